"""Finds the tick boxes, reminders and moves that a character's assets bring."""

from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase

from ironsworn_desktop.campaign.asset import OwnAbility
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.play import MAX_AMOUNT
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.content.datasworn import path_of
from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.engine.assets.held import Held, held_assets
from ironsworn_desktop.engine.play.fight import inflict
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.offers import for_character, on_hit, take
from ironsworn_desktop.engine.play.script import Refusal
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import joined, signed, tr


def asset_moves(ruleset: Ruleset, character: Character) -> list[tuple[Held, MoveCard]]:
    """The moves that the character's marked abilities let them make."""
    return [
        (held, ruleset.card(move))
        for held in held_assets(character, ruleset.library)
        for index in held.marked
        for move in (
            *(card.id for card in held.card.abilities[index].moves),
            *ruleset.playbook.abilities.free_actions.get(f"{held.id}.{index}", ()),
        )
    ]


def ability_modifiers(turn: Situation) -> Iterator[Modifier]:
    """The tick boxes of the character who moves, and those that allies bring to another's move."""
    served: set[str] = set()
    for owner in (turn.character, *turn.sheet.allies):
        is_ally = owner.id != turn.character.id
        for held in held_assets(owner, turn.scene.ruleset.library):
            for index in () if is_ally and held.card.is_shared else held.marked:
                for modifier in _scripted(turn, held, index):
                    if modifier.serves_the_party:
                        if held.is_out or (ability := f"{held.id}.{index}") in served:
                            continue
                        served.add(ability)
                    elif modifier.helps_allies != is_ally:
                        continue
                    if not modifier.moves or turn.is_a(*modifier.moves):  # Binding the others would be slow.
                        yield _bound(modifier, held, index, owner if is_ally else None)


def offer_what_an_edit_earned(before: State, scene: Scene) -> None:
    """Queue an ability's own move when an edit by hand meets its condition, such as a filled box."""
    for character in scene.party:
        sheet = Sheet(scene, character.id)
        for ability in (f"{held.id}.{index}" for held in sheet.assets.cards for index in held.marked):
            book = scene.ruleset.playbook.abilities
            if ability in book.triggers and (times := book.triggers[ability](before, sheet)):
                _owe(sheet, book.free_actions[ability][0], times)


def out_of_action(held: Held) -> Refusal:
    if held.card.is_companion:
        return Refusal("companion_out", tr("{name} is out of action.", name=held.title))
    return Refusal("asset_broken", tr("{name} is broken.", name=held.title))


def _owe(sheet: Sheet, move_id: str, times: int) -> None:
    """Edits add up to one offer, and an edit that is taken back withdraws its share."""
    play = sheet.scene.play
    owed = next((m for m in play.moves if (m.move, m.character, m.owed_by) == (move_id, sheet.id, "")), None)
    total = min(times + (owed.amount or 0 if owed else 0), MAX_AMOUNT)
    if owed:
        sheet.scene.put(play.with_move(owed.replace(amount=total)) if total > 0 else play.without(owed))
    elif total > 0:
        sheet.owe(move_id, amount=total)


def end_lapsed_boons(turn: Turn) -> None:
    for boon in turn.character.boons:
        lasting = turn.scene.ruleset.lasting.get(boon.key)
        if lasting and not lasting.holds_while(turn):
            turn.sheet.release(boon.key)


def _scripted(turn: Situation, held: Held, index: int) -> tuple[Modifier, ...]:
    if held.asset.own:
        return _from_own(held.asset.own.abilities[index])
    if (known := turn.scene.ruleset.playbook.abilities.modifiers.get(f"{held.id}.{index}")) is not None:
        return known
    patterns = [path_of(pattern) for pattern in held.card.abilities[index].names_moves]
    moves = (turn.move.move, *turn.script.counts_as)
    is_named = any(fnmatchcase(path_of(move), pattern) for move in moves for pattern in patterns)
    return (Modifier(moves=(turn.move.move,), is_reminder=True),) if is_named else ()


def _from_own(ability: OwnAbility) -> tuple[Modifier, ...]:
    effects = (
        tr("add {n}", n=signed(ability.add)) if ability.add else "",
        tr("{n} momentum on a hit", n=signed(ability.momentum)) if ability.momentum else "",
        tr("{n} harm on a hit", n=signed(ability.harm)) if ability.harm else "",
    )
    if not (any(effects) or ability.moves):
        return ()
    label = joined(", ", effects)
    after = on_hit(take(momentum=ability.momentum), inflict(ability.harm))
    return (Modifier(label=label, moves=ability.moves, add=ability.add, after=after, is_reminder=not label),)


def _bound(modifier: Modifier, held: Held, index: int, ally: Character | None) -> Modifier:
    """Give a script its card's name and text. Its key becomes `hound.0`, or `cutthroat.0/harm`."""
    ability, group = held.card.abilities[index], f"{held.card.key}.{index}" + (f"@{ally.id}" if ally else "")
    source = tr("{label} ({name})", label=held.title, name=ally.title) if ally else held.title
    bound = replace(
        modifier,
        key=f"{group}/{modifier.key}" if modifier.key else group,
        group=group,
        label=joined(": ", (source, modifier.label or ability.name)),
        text=ability.text,
        first=for_character(ally.id, modifier.first) if ally else modifier.first,
        after=for_character(ally.id, modifier.after) if ally else modifier.after,
        companion=held.id if held.card.is_companion and not ally else None,
    )
    if held.is_out and not modifier.needs_no_health:
        refusal = out_of_action(held)
        return replace(bound, refusal=lambda _: refusal, is_default=False)
    return bound
