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
    unless,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Fact, Offer, Scripts, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.clocks import odds_of, segments_for
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import add_next, own_table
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
    options = {
        "vignette": Option(tr("Envision a vignette"), for_party(lambda _: take(momentum=1))),
        "table": Option(tr("Roll for inspiration"), roll_on(own_table(turn), lambda _: nothing)),
    }
    if _running_clocks(turn):
        options["clocks"] = Option(tr("Check the campaign clocks"), _check_clocks)
    return together(
        say(tr("Flagged: {topics}", topics=", ".join(flags))) if flags else nothing,
        may_choose(tr("Set the scene"), len(options), **options),
    )


@scripts(ids.SET_A_FLAG, facts=(Fact("topic", tr("What to avoid or soften")),))
def set_a_flag(turn: Turn) -> Offer:
    def flag(turn: Turn) -> None:
        campaign = turn.scene.campaign
        turn.scene.put(campaign.replace(flags=tuple(dict.fromkeys((*campaign.flags, topic)))))

    topic = " ".join(turn.fact("topic").split())
    return together(flag, say(tr("Flagged: {topics}", topics=topic))) if topic else nothing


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
    kinds = {track.kind for track in turn.scene.tracks_of(turn.character)}
    return may_choose(
        tr("Choose any"),
        3,
        develop=Option(
            tr("You grew closer to a connection"),
            follow_with(ids.DEVELOP_YOUR_RELATIONSHIP),
            unless(TrackKind.CONNECTION not in kinds, tr("You have no connection")),
        ),
        milestone=Option(
            tr("You moved a quest forward"),
            follow_with(ids.REACH_A_MILESTONE),
            unless(TrackKind.VOW not in kinds, tr("You have no vow")),
        ),
        focus=Option(tr("Name next session's focus"), take(momentum=1)),
    )
