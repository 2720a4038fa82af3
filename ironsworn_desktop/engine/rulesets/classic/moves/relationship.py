"""The relationship moves, but for Sojourn."""

from collections.abc import Iterator
from dataclasses import replace

from ironsworn_desktop.campaign.character import Bond, Fate
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    end_story,
    follow_with,
    for_character,
    may_choose,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Fact, Offer, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves.combat import BARED, boast
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import (
    BOND,
    endure_harm,
    pay_the_price,
    spirit_or_momentum,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()


@scripts(
    ids.COMPEL, conditions=(replace(BOND, label=tr("You share a bond: add +1 to heart"), stats=("heart",)),)
)
def compel(turn: Turn) -> Offer:
    if turn.outcome is Outcome.MISS:
        return pay_the_price
    asking = Option(tr("Ask what they know"), follow_with(ids.GATHER_INFORMATION, adds=1))
    return together(take(momentum=1), may_choose(tr("You may go on"), gather_information=asking))


@scripts(ids.DRAW_THE_CIRCLE, tracks=(TrackKind.FOE,), usual_track=fight.unfought_foe, conditions=(BOND,))
def draw_the_circle(turn: Turn) -> Offer:
    prices = {
        "first_strike": (tr("Grant first strike"), fight.lose_initiative),
        "bare_yourself": (tr("Bare yourself"), boast(BARED, tr("Your foe inflicts +1 harm"))),
        "hold_no_iron": (tr("Hold no iron"), boast("hold_no_iron", tr("You inflict 1 harm"))),
        "bloody_yourself": (tr("Bloody yourself"), endure_harm(1)),
        "to_the_death": (tr("To the death"), boast("to_the_death", tr("Only a death can end this fight"))),
    }
    boasts = {key: Option(label, together(take(momentum=1), price)) for key, (label, price) in prices.items()}
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return together(take(momentum=1), may_choose(tr("You may make up to two boasts"), 2, **boasts))
        case Outcome.WEAK_HIT:
            return together(fight.take_initiative, may_choose(tr("You may make one boast"), **boasts))
        case Outcome.MISS:
            return pay_the_price


def _add_bond(turn: Turn) -> None:
    if name := turn.fact("with").strip():
        turn.sheet.update(bonds=(*turn.character.bonds, Bond(name=name)))
    turn.sheet.tick("bonds", 1)


def bonding_boxes(turn: Situation) -> Iterator[Modifier]:
    for ally in turn.sheet.allies if turn.is_a(ids.FORGE_A_BOND) else ():
        yield Modifier(
            key=f"bond_{ally.id}", label=tr("{name} took part, and marks the bond too", name=ally.title)
        )


def _mark_the_bond(turn: Turn) -> None:
    """For you, and for each ally who took part."""
    _add_bond(turn)
    for ally in turn.sheet.allies:
        if turn.uses(f"bond_{ally.id}"):
            for_character(ally.id, _add_bond)(turn)


def _key_of(bond: Bond) -> str:
    """By name, since places in the list can shift while the move waits."""
    return f"with {bond.name}"


def _clear_bond(turn: Turn) -> None:
    bonds = list(turn.character.bonds)
    if tested := next((bond for bond in bonds if _key_of(bond) == turn.fact("bond")), None):
        bonds.remove(tested)
    turn.sheet.update(bonds=bonds)
    turn.sheet.tick("bonds", -1)


def _their_demand(*, met: Offer, refused: Offer) -> Offer:
    return choose_one(
        tr("They ask something of you. This can wait while you play on."),
        comply=Option(tr("Do as they ask"), met),
        swear=Option(tr("Swear to do it"), together(met, follow_with(ids.SWEAR_AN_IRON_VOW))),
        refuse=Option(tr("Refuse, or fail"), refused),
    )


_AFTER_A_VOW = Modifier(
    key="after_vow", label=tr("You have fulfilled a vow for them: reroll any dice"), rerolls=True
)


@scripts(ids.FORGE_A_BOND, facts=(Fact("with", tr("With whom?")),), conditions=(_AFTER_A_VOW,))
def forge_a_bond(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return together(_mark_the_bond, choose_one(**spirit_or_momentum(turn)))
        case Outcome.WEAK_HIT:
            return _their_demand(met=_mark_the_bond, refused=pay_the_price)
        case Outcome.MISS:
            return pay_the_price


def _bonds(turn: Situation) -> dict[str, str]:
    return {_key_of(bond): bond.name for bond in turn.character.bonds} | {"other": tr("Another")}


_LET_IT_GO = Modifier(key="give_up", label=tr("You let the bond go, without a roll"), automatic=Outcome.MISS)


@scripts(ids.TEST_YOUR_BOND, facts=(Fact("bond", tr("Which bond?"), _bonds),), conditions=(_LET_IT_GO,))
def test_your_bond(turn: Turn) -> Offer:
    broken = together(_clear_bond, pay_the_price)
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return choose_one(**spirit_or_momentum(turn))
        case Outcome.WEAK_HIT:
            return _their_demand(met=nothing, refused=broken)
        case Outcome.MISS:
            return broken


@scripts(ids.WRITE_YOUR_EPILOGUE)
def write_your_epilogue(_turn: Turn) -> Offer:
    return end_story(Fate.RETIRED)
