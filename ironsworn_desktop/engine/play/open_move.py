"""The move on the card, which every action of play starts from."""

from dataclasses import replace
from typing import Any

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.edits.tracks import new_track
from ironsworn_desktop.engine.play.entry import write_entry
from ironsworn_desktop.engine.play.script import Refusal
from ironsworn_desktop.engine.play.situation import REROLLED
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError, RuleError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import ACTION_DIE, CHALLENGE_DIE, thrown_for

# A die's place is 0 for the action die, and 1 or 2 for a challenge die.
SIDES = (ACTION_DIE, CHALLENGE_DIE, CHALLENGE_DIE)


def open_turn(scene: Scene) -> Turn:
    if not scene.play.moves:
        raise PlainError(tr("No move is open."))
    return Turn(scene, scene.play.moves[0])


def revise(scene: Scene, **details: Any) -> Turn:
    """Change the open move. What was chosen before no longer stands, and a roll's adds are counted again."""
    turn = Turn(scene, open_turn(scene).move.replace(answers=(), picked=(), choosers=(), **details))
    if turn.move.roll:
        turn = Turn(scene, turn.move.replace(roll=replace(turn.roll, adds=turn.adds)))
        write_entry(turn)
    scene.put(scene.play.with_move(turn.move))
    return turn


def planned_track(turn: Turn) -> Track:
    """Make the track that the move's plan describes."""
    plan, kind = turn.move.plan, turn.script.tracks[0]
    rank = turn.scene.ruleset.track(kind).group_rank(plan.rank, plan.count)
    return new_track(turn.scene, turn.character, kind, plan.name.strip(), rank)


def enforce(turn: Turn, refusal: Refusal | None) -> None:
    if refusal and not turn.move.overruled:
        raise RuleError(refusal.code, refusal.reason)


def throw_again(scene: Scene, *places: int) -> None:
    with thrown_for(tr("Reroll")):
        faces = dict(zip(places, scene.dice.roll(*(SIDES[place] for place in places)), strict=True))
    move = open_turn(scene).move
    rerolled = "".join(sorted({*move.facts.get(REROLLED, ""), *map(str, places)}))
    scene.put(scene.play.with_move(move.replace(facts=move.facts | {REROLLED: rerolled})))
    turn_dice(scene, faces, by_hand=False)


def turn_dice(scene: Scene, faces: dict[int, int], *, by_hand: bool) -> None:
    turn = open_turn(scene)
    old = (turn.roll.action, *turn.roll.challenge)
    if any(old[place] is None for place in faces):
        raise PlainError(tr("A progress roll has no action die."))
    challenge = faces.get(1, turn.roll.challenge[0]), faces.get(2, turn.roll.challenge[1])
    numbers = {
        "old": ", ".join(str(old[place]) for place in faces),
        "new": ", ".join(map(str, faces.values())),
    }
    note = tr("Turned {old} to {new}", **numbers) if by_hand else tr("Rerolled {old} to {new}", **numbers)
    dice = replace(turn.roll, action=faces.get(0, turn.roll.action), challenge=challenge)
    revise(scene, roll=dice, notes=(*turn.move.notes, note))
