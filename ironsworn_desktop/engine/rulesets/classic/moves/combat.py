"""The combat moves, and the rule that any move in a fight wins or loses the initiative."""

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL, PROGRESS_ROLL
from ironsworn_desktop.engine.play.costs import choose_a_cost
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.offers import (
    abandon,
    choose_one,
    complete,
    follow_with,
    later,
    needs_a_track,
    take,
    together,
    waive_the_price,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.foes import weapon_harm
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import (
    endure_harm,
    endure_stress,
    pay_the_price,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

_FOE = (TrackKind.FOE,)
_USUAL_HARM = 2
BARED = "bare_yourself"  # a boast; also a fact of the price for a duel that is lost, and so over


def settle_initiative(turn: Turn) -> None:
    """A strong hit takes the initiative and anything less loses it, unless the move then says otherwise."""
    if not turn.has_outcome or turn.is_a(ACTION_ROLL, PROGRESS_ROLL):
        return
    if turn.script.tracks == _FOE:
        fight.join(turn)
    if ongoing := turn.scene.fight:
        fight.update(
            turn.scene,
            last_outcome=ongoing.last_outcome | {turn.sheet.id: turn.outcome},
            aided=[each for each in ongoing.aided if each != turn.sheet.id],
        )
        fight.initiative(held=turn.outcome is Outcome.STRONG_HIT)(turn)


def boast(key: str, meaning: str) -> Offer:
    def make(turn: Turn) -> None:
        if turn.scene.fight:
            fight.update(turn.scene, boasts=(*turn.scene.fight.boasts, key), duellist=turn.sheet.id)
        turn.remark(meaning)

    return make


def has_boasted(turn: Situation, key: str) -> bool:
    duel = turn.scene.fight
    return duel is not None and key in duel.boasts and duel.duellist in (None, turn.move.character)


def foes_rank(turn: Situation) -> int:
    """The stress that the current foe inflicts; with no foe, the usual amount."""
    foe = turn.track if turn.script.tracks == _FOE else next(iter(turn.scene.foes), None)
    return foe.rank.number if foe else _USUAL_HARM


def foes_harm(turn: Situation) -> int:
    return foes_rank(turn) + has_boasted(turn, BARED)


_WEAPON = Fact(
    "weapon",
    tr("Weapon"),
    lambda turn: {
        "deadly": tr("Deadly, but set aside: 1 harm")
        if has_boasted(turn, "hold_no_iron")
        else tr("Deadly: 2 harm"),
        "simple": tr("Simple or none: 1 harm"),
    },
    default=lambda turn: "deadly" if turn.character.deadly_weapon else "simple",
)


def inflict_harm(extra: int = 0) -> Offer:
    def inflict(turn: Turn) -> None:
        given = [each.base_harm for each in turn.modifiers if each.base_harm is not None]
        usual = 1 if has_boasted(turn, "hold_no_iron") else weapon_harm(turn.character)
        harm = max((each(turn) if callable(each) else each for each in given), default=usual)
        fight.inflict(harm + extra)(turn)

    return inflict


def _draw_weapon(turn: Turn) -> None:
    turn.sheet.update(deadly_weapon=turn.fact("weapon") == "deadly")


@scripts(ids.ENTER_THE_FRAY, tracks=_FOE, usual_track=fight.unfought_foe)
def enter_the_fray(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(momentum=2)
        case Outcome.WEAK_HIT:
            return choose_one(
                bolster=Option(tr("Bolster your position"), take(momentum=2)),
                prepare=Option(tr("Prepare to act"), fight.take_initiative),
            )
        case Outcome.MISS:
            return pay_the_price


def lacks_initiative(turn: Situation) -> bool:
    return fight.has_initiative(turn) is False and not turn.uses(TIDE.key)


def _needs_initiative(turn: Situation) -> Refusal | None:
    if lacks_initiative(turn):
        return Refusal("needs_initiative", tr("Your foe has the initiative: Clash, or Turn the Tide."))
    return None


def _needs_foes_initiative(turn: Situation) -> Refusal | None:
    if fight.has_initiative(turn):
        return Refusal("has_initiative", tr("You have the initiative: Strike instead."))
    return None


_ATTACK = {"tracks": _FOE, "usual_track": fight.current_foe, "facts": (_WEAPON,), "cost": _draw_weapon}


@scripts(ids.STRIKE, refusal=_needs_initiative, **_ATTACK)
def strike(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return inflict_harm(+1)
        case Outcome.WEAK_HIT:
            return inflict_harm()
        case Outcome.MISS:
            return pay_the_price


@scripts(ids.CLASH, refusal=_needs_foes_initiative, **_ATTACK)
def clash(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            advantage = choose_one(
                bolster=Option(tr("Bolster your position"), take(momentum=1)),
                opening=Option(tr("Find an opening"), fight.inflict(1)),
            )
            return together(inflict_harm(), advantage)
        case Outcome.WEAK_HIT:
            return together(inflict_harm(), pay_the_price)
        case Outcome.MISS:
            return pay_the_price


def _dire_price(turn: Turn) -> None:
    """The move's own price, if it has one, is the dire one: nobody pays twice."""
    waive_the_price(turn)
    turn.sheet.owe(ids.PAY_THE_PRICE, facts={"dire": "yes"})


TIDE = Modifier(
    key="turn_the_tide",
    label=tr("Turn the Tide: steal the initiative and add +1; +1 momentum on a hit, a dire price on a miss"),
    when=lambda turn: (
        turn.scene.fight is not None
        and (fight.has_initiative(turn) is False or turn.move.ticked.get("turn_the_tide", False))
        and turn.move.roll is None
        and not turn.is_a(ACTION_ROLL, ids.ENDURE_HARM, ids.ENDURE_STRESS, ids.COMPANION_ENDURE_HARM)
    ),
    once_per_fight=True,
    add=1,
    after=later(lambda turn: take(momentum=1) if turn.outcome.is_hit else _dire_price),
)


def _needs_the_tide(turn: Situation) -> Refusal | None:
    if turn.scene.fight is None:
        return Refusal("needs_fight", tr("You are not in a fight."))
    if fight.has_initiative(turn):
        return Refusal("has_initiative", tr("You have the initiative already."))
    return turn.refusal_of(TIDE)


@scripts(ids.TURN_THE_TIDE, refusal=_needs_the_tide)
def turn_the_tide(turn: Turn) -> Offer:
    cards = map(turn.scene.ruleset.card, (ids.STRIKE, ids.FACE_DANGER, ids.SECURE_AN_ADVANTAGE, ids.COMPEL))
    details = {"ticked": {TIDE.key: True}, "overruled": turn.move.overruled}
    return choose_one(
        tr("Risk it all on which move? Any other has a box to tick for this."),
        **{card.key: Option(card.name, follow_with(card.id, **details)) for card in cards},
    )


def _needs_a_strong_hit(turn: Situation) -> Refusal | None:
    ongoing = turn.scene.fight
    if ongoing and ongoing.last_outcome.get(turn.sheet.id) is not Outcome.STRONG_HIT:
        return Refusal("needs_strong_hit", tr("You can end a fight only straight after a strong hit."))
    return needs_a_track(turn)


@scripts(ids.END_THE_FIGHT, tracks=_FOE, usual_track=fight.current_foe, refusal=_needs_a_strong_hit)
def end_the_fight(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return complete
        case Outcome.WEAK_HIT:
            cost = choose_a_cost(
                harm=Option(tr("Worse than you thought"), endure_harm(foes_harm(turn))),
                stress=Option(tr("You are overcome"), endure_stress(foes_rank(turn))),
                danger=Option(tr("A new danger"), nothing),
                collateral=Option(tr("Collateral damage"), nothing),
                objective=Option(tr("An objective is lost"), nothing),
                vengeance=Option(tr("Marked for vengeance"), nothing),
            )
            return together(complete, cost)
        case Outcome.MISS:
            bared = {BARED: "yes"} if has_boasted(turn, BARED) else {}
            price = follow_with(ids.PAY_THE_PRICE, amount=foes_rank(turn), facts=bared)
            return together(price, abandon, fight.end)


@scripts(ids.BATTLE)
def battle(turn: Turn) -> Offer:
    return take(momentum=2) if turn.outcome is Outcome.STRONG_HIT else pay_the_price
