"""Companion Endure Harm, and the rule that a 1 on the action die puts a companion in harm's way."""

from collections.abc import Iterator

from ironsworn_desktop.content.moves import Approach
from ironsworn_desktop.engine.assets.ability_words import rolled_a_one
from ironsworn_desktop.engine.assets.held import DYING, Held
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.offers import (
    follow_with,
    may_choose,
    say,
    suffer,
    together,
    waive_the_price,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Amount, Fact, Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves.combat import foes_harm
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import endure_stress
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()


def harm_to(companion: Held, amount: int) -> Option:
    harm = follow_with(ids.COMPANION_ENDURE_HARM, amount=amount, facts={"companion": companion.id})
    return Option(tr("{name} is hurt", name=companion.title), harm)


def at_your_side(turn: Situation) -> Iterator[Modifier]:
    """On a bare roll, the player can say that a companion took part."""
    for held in turn.sheet.assets.companions:
        key = f"with_{held.card.key}"
        if turn.is_a(ACTION_ROLL) or key in turn.move.ticked:
            yield Modifier(key=key, label=tr("With the help of {name}", name=held.title), companion=held.id)


def involved(turn: Situation) -> list[Held]:
    return turn.companions if rolled_a_one(turn) and not turn.is_a(ids.COMPANION_ENDURE_HARM) else []


def involve_companions(turn: Turn) -> None:
    if not involved(turn) or turn.outcome is Outcome.STRONG_HIT:
        return
    names = ", ".join(held.title for held in involved(turn))
    turn.remark(tr("A 1 on the action die: the bad outcome involves {name}.", name=names))
    owed = {move.move for move in turn.scene.play.moves if move.owed_by == turn.move.id}
    is_slight = turn.outcome.is_hit and ids.PAY_THE_PRICE not in owed
    harms = {held.card.key: harm_to(held, 1 if is_slight else foes_harm(turn)) for held in involved(turn)}
    options = {
        f"companion_{key}": Option(each.label, together(waive_the_price, each.offer))
        for key, each in harms.items()
    }
    may_choose(tr("Is that harm?"), **options)(turn)


def _companion(turn: Situation) -> Held | None:
    return turn.sheet.assets.get(turn.fact("companion"))


def _take_the_harm(turn: Turn) -> None:
    if companion := _companion(turn):  # It goes on showing the health from before the harm.
        turn.sheet.assets.adjust(companion.id, "health", -turn.amount)
        turn.sheet.suffer("momentum", max(turn.amount - companion.meter("health"), 0))


@scripts(
    ids.COMPANION_ENDURE_HARM,
    amount=Amount(tr("Harm"), foes_harm),
    facts=(
        Fact(
            "companion", tr("Companion"), lambda turn: {c.id: c.title for c in turn.sheet.assets.companions}
        ),
    ),
    approaches=lambda turn: (Approach(("heart", f"{turn.fact('companion')}/health")),),
    refusal=lambda turn: (
        None if _companion(turn) else Refusal("needs_companion", tr("You have no companion."))
    ),
    cost=_take_the_harm,
)
def companion_endure_harm(turn: Turn) -> Offer:
    if (companion := _companion(turn)) is None:
        return nothing
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return lambda _: turn.sheet.assets.adjust(companion.id, "health", 1)
        case Outcome.WEAK_HIT:
            sidelined = say(tr("{name} cannot help until healed.", name=companion.title))
            return together(sidelined if companion.is_out else nothing, _grief(1))
        case Outcome.MISS if companion.is_out:
            return together(
                suffer(momentum=1), _at_deaths_door(companion), _grief(3 if rolled_a_one(turn) else 2)
            )
        case Outcome.MISS:
            return together(suffer(momentum=1), _grief(1))


def _grief(stress: int) -> Offer:
    endure = Option(tr("It weighs on you"), endure_stress(stress))
    return may_choose(tr("Does it shake you?"), stress=endure)


def _at_deaths_door(companion: Held) -> Offer:
    def fall(turn: Turn) -> None:
        if rolled_a_one(turn):
            turn.remark(tr("{name} is dead.", name=companion.title))
            turn.sheet.earn(len(companion.marked), tr("The death of {name}", name=companion.title))
            turn.sheet.assets.discard(companion.id)
        else:
            turn.remark(tr("Without aid, {name} dies in an hour or two.", name=companion.title))
            turn.sheet.assets.flag(companion.id, DYING)

    return fall
