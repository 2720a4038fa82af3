"""The session moves, none of which is rolled."""

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    for_character,
    for_party,
    may_choose,
    party_members,
    roll_on,
    say,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Fact, Offer, Scripts, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.clocks import odds_of, segments_for
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    add_next,
    own_table,
    unless_holding,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import ORACLE_DIE

scripts = Scripts()


def _running_clocks(turn: Turn) -> list[Clock]:
    return [each for each in turn.scene.in_order(Clock) if odds_of(each) and each.filled < each.segments]


def _check_clocks(turn: Turn) -> None:
    for clock in _running_clocks(turn):
        if (face := turn.throw(ORACLE_DIE, clock.title)) and (odds := odds_of(clock)):
            segments = segments_for(face, odds)
            words = {"name": clock.title, "face": face}
            turn.remark(
                tr("{name} advances ({face}).", **words)
                if segments
                else tr("{name} holds ({face}).", **words)
            )
            turn.scene.put(clock.replace(filled=min(clock.filled + segments, clock.segments)))


@scripts(ids.BEGIN_A_SESSION)
def begin_a_session(turn: Turn) -> Offer:
    flags = turn.scene.campaign.flags
    spotlight = for_party(lambda _: take(momentum=1))
    vignette = may_choose(
        tr("You may open on a vignette"),
        vignette=Option(tr("Envision one"), spotlight),
        table=Option(tr("Roll for one"), together(roll_on(own_table(turn), lambda _: nothing), spotlight)),
    )
    clocks = may_choose(tr("Time has passed"), clocks=Option(tr("Check the campaign clocks"), _check_clocks))
    return together(
        say(tr("Flagged: {topics}", topics=", ".join(flags))) if flags else nothing,
        vignette,
        clocks if _running_clocks(turn) else nothing,
    )


def _flag(topic: str, *, raised: bool) -> Offer:
    def change(turn: Turn) -> None:
        campaign = turn.scene.campaign
        others = [each for each in campaign.flags if each != topic]
        turn.scene.put(campaign.replace(flags=[*others, topic] if raised else others))
        turn.remark(
            tr("Flagged: {topics}", topics=topic) if raised else tr("No longer flagged: {topic}", topic=topic)
        )

    return change


@scripts(ids.SET_A_FLAG, facts=(Fact("topic", tr("What to avoid or soften")),))
def set_a_flag(turn: Turn) -> Offer:
    if topic := " ".join(turn.fact("topic").split()):
        return _flag(topic, raised=True)
    flags = turn.scene.campaign.flags
    lifts = {f"flag_{n}": Option(each, _flag(each, raised=False)) for n, each in enumerate(flags)}
    return may_choose(tr("Or lift a flag"), **lifts) if lifts else nothing


@scripts(ids.CHANGE_YOUR_FATE)
def change_your_fate(_turn: Turn) -> Offer:
    ways = {
        "reframe": tr("Reframe"),
        "refocus": tr("Refocus"),
        "replace": tr("Replace"),
        "redirect": tr("Redirect"),
        "reshape": tr("Reshape"),
    }
    options = {key: Option(label, nothing) for key, label in ways.items()}
    return may_choose(tr("Choose any"), len(options), **options)


@scripts(ids.TAKE_A_BREAK, facts=(Fact("who", tr("Who is bolstered?"), party_members),))
def take_a_break(turn: Turn) -> Offer:
    return choose_one(
        move_on=Option(tr("Move on"), for_character(turn.fact("who") or turn.move.character, add_next)),
        stop=Option(tr("Stop for now"), follow_with(ids.END_A_SESSION)),
    )


@scripts(ids.END_A_SESSION)
def end_a_session(turn: Turn) -> Offer:
    return may_choose(
        tr("Choose any"),
        3,
        develop=Option(
            tr("You grew closer to a connection"),
            follow_with(ids.DEVELOP_YOUR_RELATIONSHIP),
            unless_holding(turn, TrackKind.CONNECTION, tr("You have no connection")),
        ),
        milestone=Option(
            tr("You moved a quest forward"),
            follow_with(ids.REACH_A_MILESTONE),
            unless_holding(turn, TrackKind.VOW, tr("You have no vow")),
        ),
        focus=Option(tr("Name next session's focus"), take(momentum=1)),
    )
