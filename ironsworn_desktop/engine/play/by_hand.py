"""The script of a move that has none: it rolls what its card offers, and leaves the outcome to the player."""

from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.assets import ControlKind
from ironsworn_desktop.content.moves import Approach, MoveCard, Operand, RollKind
from ironsworn_desktop.content.sheet_rules import SheetRules
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.play.script import Amount, Script
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.i18n import in_sentence, joined, tr

_PROGRESS = "progress"
_KINDS = (TrackKind.OTHER, *(kind for kind in TrackKind if kind is not TrackKind.OTHER))


def by_hand(card: MoveCard, sheet: SheetRules) -> Script:
    if card.roll is RollKind.NONE:
        return Script(move=card.id)
    is_progress = card.roll is RollKind.PROGRESS
    usual = (_PROGRESS,) if is_progress else sheet.stats
    offered = card.approaches or tuple(Approach((key,)) for key in usual)
    keys = {key for approach in offered for key in approach.values}
    known = sheet.special_tracks if is_progress else (*sheet.stats, *sheet.meters, "momentum")
    strange = sorted(keys - {_PROGRESS, *known, *card.operands})

    def values(turn: Situation) -> dict[str, tuple[str, int]]:
        found = {key: (turn.scene.ruleset.label(key), turn.amount) for key in strange}
        for key, operand in card.operands.items():
            found |= _values_of(turn, key, operand)
        return found

    def approaches(turn: Situation) -> tuple[Approach, ...]:
        """An asset's value gives one approach for each card that holds it."""
        found = []
        for approach in offered:
            spread = tuple(
                each
                for key in approach.values
                for each in (_values_of(turn, key, card.operands[key]) if key in card.operands else (key,))
            )
            groups = [spread] if len(approach.values) > 1 else [(key,) for key in spread]
            found += [replace(approach, values=group) for group in groups]
        return tuple(found)

    label = ", ".join(key.replace("_", " ") for key in strange)
    return Script(
        move=card.id,
        tracks=_KINDS if _PROGRESS in keys else (),
        usual_track=_usual_track,
        amount=Amount(tr("Your {value}", value=label), lambda _: 0) if strange else None,
        approaches=approaches,
        values=values,
    )


def in_place_of(built_in: Script, card: MoveCard, sheet: SheetRules) -> Script:
    """The script of a pack's `card` that replaces a scripted move.

    It keeps only what the move is made for: its track, the ally whom it aids, and an amount that is owed.
    The built-in costs, conditions and outcomes go, since the pack's text may have changed any of them.
    """
    script = replace(by_hand(card, sheet), card=lambda _: card, counts_as=built_in.counts_as)
    if built_in.tracks:
        script = replace(script, tracks=built_in.tracks, usual_track=built_in.usual_track)
    if built_in.beneficiary:
        script = replace(script, beneficiary=built_in.beneficiary, facts=built_in.facts)
    return replace(script, amount=script.amount or built_in.amount)


def _usual_track(turn: Situation) -> Track | None:
    """A vow or a fight has a progress move of its own, so it is rolled only when the player picks it."""
    return next((track for track in turn.tracks if track.kind is TrackKind.OTHER), None)


def _values_of(turn: Situation, key: str, operand: Operand) -> dict[str, tuple[str, int]]:
    """With no card that holds it, it counts as 0, and the player can make that up in adds."""
    if operand.number is not None:
        return {key: (operand.label, operand.number)}
    held = {
        f"{each.id}/{key}": (joined(": ", (each.title, in_sentence(operand.label))), number)
        for each in _holders(turn, operand)
        if (number := _held_value(turn, each, operand)) is not None
    }
    return held or {key: (operand.label, 0)}


def _holders(turn: Situation, operand: Operand) -> Iterator[Held]:
    cards = turn.sheet.assets.cards
    if operand.assets:
        return (held for held in cards if any(fnmatchcase(held.id, each) for each in operand.assets))
    moves = ((held, move.id) for held in cards for each in held.card.abilities for move in each.moves)
    owners = [held for held, move_id in moves if move_id == turn.card.id]
    return iter(owners or cards)


def _held_value(turn: Situation, held: Held, operand: Operand) -> int | None:
    control = held.card.control(operand.control)
    if control and control.kind is ControlKind.METER:
        return held.meter(control.key)
    chosen = held.control(control.key) if control else held.asset.options.get(operand.option)
    return turn.character.stats.get(str(chosen))
