"""The relationship moves, but for Sojourn."""

from dataclasses import replace

from ironsworn_desktop.campaign.character import Bond, Fate
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    for_character,
    may_choose,
    meet_fate,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves.adventure import secure_an_advantage
from ironsworn_desktop.engine.rulesets.classic.moves.combat import boast, unfought_foe
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import (
    BOND,
    SPIRIT_OR_MOMENTUM,
    pay_the_price,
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


@scripts(ids.DRAW_THE_CIRCLE, tracks=(TrackKind.FOE,), usual_track=unfought_foe, conditions=(BOND,))
def draw_the_circle(turn: Turn) -> Offer:
    prices = {
        "first_strike": (tr("Grant first strike"), fight.lose_initiative),
        "bare_yourself": (tr("Bare yourself"), boast("bare_yourself", tr("Your foe inflicts +1 harm"))),
        "hold_no_iron": (tr("Hold no iron"), boast("hold_no_iron", tr("You inflict 1 harm"))),
        "bloody_yourself": (tr("Bloody yourself"), follow_with(ids.ENDURE_HARM, amount=1)),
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


def mark_bond(turn: Turn) -> None:
    if name := turn.fact("with").strip():
        turn.sheet.update(bonds=(*turn.character.bonds, Bond(name=name)))
    turn.sheet.tick("bonds", 1)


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
            return together(mark_bond, choose_one(**SPIRIT_OR_MOMENTUM))
        case Outcome.WEAK_HIT:
            return _their_demand(met=mark_bond, refused=pay_the_price)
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
            return choose_one(**SPIRIT_OR_MOMENTUM)
        case Outcome.WEAK_HIT:
            return _their_demand(met=nothing, refused=broken)
        case Outcome.MISS:
            return broken


def _aiding_card(library: Library) -> MoveCard:
    aid, secure = library.moves[ids.AID_YOUR_ALLY], library.moves[ids.SECURE_AN_ADVANTAGE]
    return replace(
        secure, id=aid.id, name=aid.name, category=aid.category, text=f"{aid.text}\n\n{secure.text}"
    )


@scripts(
    ids.AID_YOUR_ALLY,
    card=_aiding_card,
    counts_as=(ids.SECURE_AN_ADVANTAGE,),
    facts=(
        Fact("ally", tr("Which ally?"), lambda turn: {ally.id: ally.title for ally in turn.sheet.allies}),
    ),
    refusal=lambda turn: None if turn.sheet.allies else Refusal("needs_ally", tr("There is no ally to aid.")),
)
def aid_your_ally(turn: Turn) -> Offer:
    ally = turn.fact("ally") or turn.move.character
    shared_initiative = for_character(ally, fight.initiative(held=turn.outcome is Outcome.STRONG_HIT))
    if turn.outcome is Outcome.MISS:
        return together(shared_initiative, pay_the_price)
    return together(shared_initiative, for_character(ally, secure_an_advantage(turn)))


@scripts(ids.WRITE_YOUR_EPILOGUE)
def write_your_epilogue(_turn: Turn) -> Offer:
    return meet_fate(Fate.RETIRED)
