"""A move's entry in the journal, which is rewritten as the move goes on."""

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.deltas import deltas
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import in_sentence


def write_entry(turn: Turn, before: State | None = None) -> Entry:
    """Whatever has changed since `before` is added to what the entry already tells."""
    scene, move = turn.scene, turn.move
    known = scene.entry(move.id)
    why = (modifier.label for modifier in turn.modifiers if modifier.is_noted and not modifier.is_silent)
    return scene.log(
        Entry(
            id=move.id,
            kind=EntryKind.MOVE,
            text=turn.title,
            who=turn.character.title,
            using=in_sentence(turn.label(move.using)) if move.using else "",
            roll=move.roll,
            outcome=turn.outcome if turn.has_outcome else None,
            notes=(*why, *move.notes, *turn.chosen, *scene.remarks),
            changes=(
                *(known.changes if known else ()),
                *(deltas(before, scene, move.character) if before else ()),
            ),
            move_id=move.move,
            character_id=turn.character.id,
            track_id=turn.track.id if turn.track else None,
        )
    )
