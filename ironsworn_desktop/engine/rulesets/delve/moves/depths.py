"""Going into a site, through it, and out again."""

from collections.abc import Mapping

from ironsworn_desktop.campaign.delve import Site
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.sites import SiteCard
from ironsworn_desktop.engine.edits.tracks import new_track
from ironsworn_desktop.engine.play.offers import (
    change_track,
    choose_one,
    follow_with,
    mark_progress,
    roll_on,
    suffer,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic.ids import ENDURE_HARM, ENDURE_STRESS
from ironsworn_desktop.engine.rulesets.classic.moves.adventure import reach_your_destination
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import needs_a_track, pay_the_price
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.engine.rulesets.delve.moves.dangers import MAY_PICK, SITE
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.dice import CHALLENGE_DIE, ORACLE_DIE
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

_SITES = (TrackKind.SITE,)
_ASK = "oracle"


def _cards(turn: Turn, key: str) -> Mapping[str, SiteCard]:
    library = turn.scene.ruleset.library
    return library.themes if key == "theme" else library.domains


def _nature(key: str, label: str) -> Fact:
    def options(turn: Turn) -> dict[str, str]:
        return (
            {}
            if turn.track
            else {_ASK: tr("Ask the oracle")} | {c.id: c.name for c in _cards(turn, key).values()}
        )

    return Fact(key, label, options)


def _chosen_card(turn: Turn, key: str) -> str:
    if turn.fact(key) != _ASK:
        return turn.fact(key)
    face = turn.throw(ORACLE_DIE)
    row = turn.scene.ruleset.library.tables[f"oracle_rollable:delve/site_nature/{key}"].row_for(face or 0)
    card = next((card for card in _cards(turn, key).values() if row and card.id in row.text), None)
    if card:
        turn.remark(f"{face}: {card.name}. {card.summary}")
    return card.id if card else ""


def _discover(turn: Turn) -> None:
    site = Site(
        theme=_chosen_card(turn, "theme"),
        domain=_chosen_card(turn, "domain"),
        objective=turn.fact("objective"),
    )
    track = new_track(
        turn.scene, turn.character, TrackKind.SITE, turn.move.plan.name.strip(), turn.move.plan.rank
    )
    turn.scene.put(track.replace(site=site, needs=ids.DELVE))
    turn.sheet.owe(ids.DELVE_THE_DEPTHS, track=track.id)


def _come_back(turn: Turn) -> None:
    faces = [turn.throw(CHALLENGE_DIE) or 0 for _ in range(2)]
    if turn.track and all(faces):
        turn.remark(tr("The challenge dice show {first} and {second}.", first=faces[0], second=faces[1]))
        change_track(ticks=progress.bounded(turn.track.ticks - min(faces) * progress.TICKS_PER_BOX))(turn)
    else:
        turn.remark(tr("The lower of two challenge dice is how many boxes are cleared."))


@scripts(
    ids.DISCOVER_A_SITE,
    tracks=_SITES,
    usual_track=lambda _: None,
    facts=(
        Fact("objective", tr("Your objective")),
        _nature("theme", tr("Theme")),
        _nature("domain", tr("Domain")),
    ),
)
def discover_a_site(turn: Turn) -> Offer:
    if turn.track is None:
        return _discover
    return together(
        _come_back if turn.track.ticks else nothing, follow_with(ids.DELVE_THE_DEPTHS, track=turn.track.id)
    )


def _weak_hit_row(turn: Turn, table_id: str, face: int) -> Offer:
    danger, opportunity = _danger(turn), follow_with(ids.FIND_AN_OPPORTUNITY)
    rows = (
        together(mark_progress(), danger),
        mark_progress(),
        choose_one(
            progress=Option(tr("Press on"), mark_progress()),
            opportunity=Option(tr("Look around"), opportunity),
        ),
        together(mark_progress(), opportunity),
        together(mark_progress(2), danger),
    )
    table = turn.scene.ruleset.library.tables[table_id]
    return next(offer for row, offer in zip(table.rows, rows, strict=True) if face in row.faces)


def _danger(turn: Turn) -> Offer:
    move = (
        ids.REVEAL_A_DANGER_ALT if ids.PLAIN_DANGERS in turn.scene.campaign.options else ids.REVEAL_A_DANGER
    )
    return follow_with(move, facts={SITE.key: turn.track.id} if turn.track else {})


@scripts(ids.DELVE_THE_DEPTHS, tracks=_SITES)
def delve_the_depths(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return together(mark_progress(), follow_with(ids.FIND_AN_OPPORTUNITY, facts={MAY_PICK: "yes"}))
        case Outcome.WEAK_HIT:
            stat = turn.move.using if turn.move.using in ("edge", "shadow") else "wits"
            table = ids.table_of(ids.DELVE_THE_DEPTHS, stat)
            label = tr("Roll on the table for {stat}", stat=turn.label(stat).lower())
            return choose_one(
                tr("How does it go?"),
                table=Option(label, roll_on(table, lambda face: _weak_hit_row(turn, table, face))),
            )
        case Outcome.MISS:
            return _danger(turn)


def _needs_supply(turn: Turn) -> Refusal | None:
    return None if turn.sheet.meter("supply") else Refusal("needs_supply", tr("You need at least +1 supply."))


@scripts(ids.CHECK_YOUR_GEAR, refusal=_needs_supply)
def check_your_gear(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(momentum=1)
        case Outcome.WEAK_HIT:
            return together(take(momentum=1), suffer(supply=1))
        case Outcome.MISS:
            return pay_the_price


# A site ends as a journey does.
scripts(ids.LOCATE_YOUR_OBJECTIVE, tracks=_SITES, refusal=needs_a_track)(reach_your_destination)


@scripts(ids.ESCAPE_THE_DEPTHS)
def escape_the_depths(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(momentum=1)
        case Outcome.WEAK_HIT:
            return choose_one(
                tr("Choose a cost"),
                harm=Option(tr("Weary or wounded"), follow_with(ENDURE_HARM)),
                stress=Option(tr("Shaken"), follow_with(ENDURE_STRESS)),
                delay=Option(tr("A costly delay"), nothing),
                loss=Option(tr("Something is left behind"), nothing),
                complication=Option(tr("A new complication"), nothing),
                revenge=Option(tr("A denizen wants revenge"), nothing),
            )
        case Outcome.MISS:
            return _danger(turn)
