"""Going through a site, and out again."""

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.play.costs import at_a_cost, choose_a_cost
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    mark_progress,
    needs_a_track,
    roll_on,
    suffer,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic.ids import ENDURE_HARM, ENDURE_STRESS
from ironsworn_desktop.engine.rulesets.classic.moves.adventure import reach_your_destination
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import pay_the_price
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.engine.rulesets.delve.moves.dangers import MAY_PICK, SITE
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

_SITES = (TrackKind.SITE,)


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
    move = ids.danger_move(turn.scene.campaign.options)
    return follow_with(move, facts={SITE.key: turn.track.id if turn.track else turn.fact(SITE.key)})


@scripts(ids.DELVE_THE_DEPTHS, tracks=_SITES)
def delve_the_depths(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return together(mark_progress(), follow_with(ids.FIND_AN_OPPORTUNITY, facts={MAY_PICK: "yes"}))
        case Outcome.WEAK_HIT:
            stat = turn.move.using if turn.move.using in ("edge", "shadow") else "wits"
            table = ids.table_of(ids.DELVE_THE_DEPTHS, stat)
            label = tr("Roll on the table for {stat}", stat=in_sentence(turn.label(stat)))
            return choose_one(
                tr("How does it go?"),
                table=Option(label, roll_on(table, lambda face: _weak_hit_row(turn, table, face))),
            )
        case Outcome.MISS:
            return _danger(turn)


def _needs_supply(turn: Situation) -> Refusal | None:
    return None if turn.sheet.meter("supply") else Refusal("needs_supply", tr("You need at least +1 supply."))


@scripts(ids.CHECK_YOUR_GEAR, refusal=_needs_supply)
def check_your_gear(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(momentum=1)
        case Outcome.WEAK_HIT:
            return together(take(momentum=1), at_a_cost(suffer(supply=1)))
        case Outcome.MISS:
            return pay_the_price


# A site ends as a journey does.
scripts(ids.LOCATE_YOUR_OBJECTIVE, tracks=_SITES, refusal=needs_a_track)(reach_your_destination)


@scripts(ids.ESCAPE_THE_DEPTHS, facts=(SITE,))
def escape_the_depths(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(momentum=1)
        case Outcome.WEAK_HIT:
            return choose_a_cost(
                harm=Option(tr("Weary or wounded"), follow_with(ENDURE_HARM)),
                stress=Option(tr("Shaken"), follow_with(ENDURE_STRESS)),
                delay=Option(tr("A costly delay"), nothing),
                loss=Option(tr("Something is left behind"), nothing),
                complication=Option(tr("A new complication"), nothing),
                revenge=Option(tr("A denizen wants revenge"), nothing),
            )
        case Outcome.MISS:
            return _danger(turn)
