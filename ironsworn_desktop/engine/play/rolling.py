"""Actions that throw the open move's dice, or change how they lie."""

from dataclasses import replace
from typing import Any

from ironsworn_desktop.content.moves import Approach, RollKind
from ironsworn_desktop.engine.play.abilities import end_lapsed_boons
from ironsworn_desktop.engine.play.entry import write_entry
from ironsworn_desktop.engine.play.modifier import Lasts, Modifier
from ironsworn_desktop.engine.play.open_move import SIDES, enforce, open_turn, revise, throw_again, turn_dice
from ironsworn_desktop.engine.play.setting_up import make_track, start
from ironsworn_desktop.engine.play.situation import SIDE_DICE
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError, RuleError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import CHALLENGE_DIE, checked, thrown_for
from ironsworn_desktop.rules.odds import ExtraDie
from ironsworn_desktop.rules.rolls import Roll


def approach_for(turn: Turn, using: str | None) -> Approach | None:
    """`using` is an approach's key or one of its stats; None means the first."""
    return next((each for each in turn.approaches if using in (None, each.key, *each.values)), None)


def paid(turn: Turn, approach: Approach) -> Turn:
    """Pay the move's costs, and only then see which value is rolled."""
    amount = turn.amount if turn.script.amount else turn.move.amount
    facts = turn.move.facts | {fact.key: turn.fact(fact.key) for fact in turn.facts}
    move = turn.move.replace(
        track=turn.pinned_track, amount=amount, facts=facts, using=turn.rolled_value(approach)
    )
    ticked = {modifier.key: turn.is_ticked(modifier) for modifier in turn.offered}
    end_lapsed_boons(turn)
    paying = Turn(turn.scene, move)
    paying.pay()
    end_lapsed_boons(turn)
    return Turn(turn.scene, paying.move.replace(using=turn.rolled_value(approach), ticked=ticked))


def roll(scene: Scene, using: str | None = None) -> str:
    turn = open_turn(scene)
    approach = approach_for(turn, using)
    if turn.is_ready or approach is None:
        raise PlainError(tr("{move} cannot be rolled that way.", move=turn.card.name))
    enforce(turn, turn.refusal)
    before = scene.snapshot()
    if turn.needs_a_new_track:
        make_track(scene)
    turn = paid(open_turn(scene), approach)
    with thrown_for(turn.title):
        dice = _throw(turn)
    scene.put(scene.play.with_move(turn.move))
    turn = revise(scene, roll=dice, boons=turn.boons)
    for modifier in turn.modifiers:
        if modifier.side_dice:
            turn = _throw_side_dice(turn, modifier)
        if modifier.extra_die:
            turn = _throw_extra_die(turn, modifier.label, modifier.extra_die)
    write_entry(turn, before)
    _spend_boons(turn)
    return tr("Roll {move}", move=turn.card.name) if turn.card.text else turn.card.name


def start_and_roll(scene: Scene, /, move_id: str, using: str | None = None, **details: Any) -> str:
    """Start and roll in one step. A move that cannot be rolled so, or is forbidden, waits on the card."""
    label = start(scene, move_id, **details)
    turn = open_turn(scene)
    if turn.is_ready or turn.refusal or approach_for(turn, using) is None:
        return label
    scene.field = None
    return roll(scene, using)


def reroll(scene: Scene, *places: int) -> str:
    throw_again(scene, *places)
    return tr("Reroll")


def set_die(scene: Scene, place: int, face: int) -> str:
    turn_dice(scene, {place: checked(face, SIDES[place])}, by_hand=True)
    return tr("Set a die")


def burn(scene: Scene) -> str:
    turn = open_turn(scene)
    momentum = turn.momentum
    if turn.roll.is_progress:
        raise RuleError("no_burn_on_progress_roll", tr("Momentum is ignored on a progress roll."))
    if not turn.can_burn:
        raise RuleError("no_burn", tr("Momentum cannot be burned on this roll."))
    if momentum <= 0 or turn.roll.burned is not None:
        raise RuleError("no_momentum", tr("There is no momentum to burn."))
    before = scene.snapshot()
    turn.sheet.set_meter("momentum", turn.momentum_reset)
    end_lapsed_boons(turn)
    write_entry(revise(scene, roll=replace(turn.roll, burned=momentum)), before)
    return tr("Burn momentum")


def _throw(turn: Turn) -> Roll:
    """Only the dice that are not preset are thrown."""
    base, is_progress = turn.value(turn.move.using or ""), turn.card.roll is RollKind.PROGRESS
    presets = (turn.preset_die, turn.preset_challenge_die, None)
    places = [place for place in range(is_progress, len(SIDES)) if not presets[place]]
    thrown = dict(zip(places, turn.scene.dice.roll(*(SIDES[place] for place in places)), strict=True))
    challenge = presets[1] or thrown[1], thrown[2]
    if is_progress:
        return Roll(challenge=challenge, base=base)
    return Roll(
        challenge=challenge,
        action=presets[0] or thrown[0],
        base=base,
        momentum=turn.momentum,
        burn_is_score=turn.scene.ruleset.burn_is_score,
    )


def _throw_side_dice(turn: Turn, modifier: Modifier) -> Turn:
    with thrown_for(modifier.label):
        faces = tuple(turn.scene.dice.roll(*modifier.side_dice))
    dice = turn.roll
    if modifier.keeps and dice.action:
        faces = (dice.action, *faces)
        dice = replace(dice, action=modifier.keeps(faces))
        note = tr("The action dice show {faces}", faces=", ".join(map(str, faces)))
    else:
        note = tr("{text}: {faces}", text=modifier.label, faces=", ".join(map(str, faces)))
    facts = turn.move.facts | {SIDE_DICE + modifier.key: " ".join(map(str, faces))}
    return revise(turn.scene, roll=dice, facts=facts, notes=(*turn.move.notes, note))


def _throw_extra_die(turn: Turn, source: str, use: ExtraDie) -> Turn:
    with thrown_for(source):
        (face,) = turn.scene.dice.roll(CHALLENGE_DIE)
    dice = use(turn.roll, face)
    replaced = (old for old, new in zip(turn.roll.challenge, dice.challenge, strict=True) if old != new)
    if old := next(replaced, None):
        note = tr("The extra die shows {new}, and replaces the {old}", new=face, old=old)
    else:
        note = tr("The extra die shows {new}, and changes nothing", new=face)
    return revise(turn.scene, roll=dice, notes=(*turn.move.notes, note))


def _spend_boons(turn: Turn) -> None:
    """A bonus for the next move is gone as soon as that move is rolled, however long it then waits."""
    lasting = turn.scene.ruleset.lasting
    lapsed = [key for key, each in lasting.items() if each.lasts is Lasts.NEXT_MOVE]
    turn.sheet.update(boons=[boon for boon in turn.character.boons if boon.key not in lapsed])
