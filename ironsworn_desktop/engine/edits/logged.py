"""Notes changes made by hand in the journal, quietly."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from ironsworn_desktop.campaign.journal import Delta, Entry, EntryKind
from ironsworn_desktop.campaign.message import facts_of
from ironsworn_desktop.engine.edits.opening import is_being_made
from ironsworn_desktop.engine.scene import Scene

P = ParamSpec("P")

_MOST_IN_AN_ENTRY = 8


def logged(edit: Callable[Concatenate[Scene, P], str]) -> Callable[Concatenate[Scene, P], str]:
    """A run of edits shares one entry, and five clicks on one meter read as one change.

    What the guide decides is left to the opening passage.
    """

    @wraps(edit)
    def logged_edit(scene: Scene, /, *args: P.args, **kwargs: P.kwargs) -> str:
        from ironsworn_desktop.engine.deltas import deltas
        from ironsworn_desktop.engine.play.abilities import offer_what_an_edit_earned
        from ironsworn_desktop.engine.track_history import remember

        before = scene.snapshot()
        label = edit(scene, *args, **kwargs)
        if not is_being_made(scene) and (changes := deltas(before, scene, scene.character.id)):
            remember(scene, before, _log(scene, changes))
            offer_what_an_edit_earned(before, scene)
        return label

    return logged_edit


def reword(scene: Scene, old: str, new: str) -> None:
    """Correct an event in the run of edits that ends the journal, such as a name given a moment late."""
    if not (last := _run_of_edits(scene)):
        return
    changes = list(last.changes)
    if places := [place for place, delta in enumerate(changes) if facts_of(delta.what) == facts_of(old)]:
        changes[places[-1]] = changes[places[-1]].replace(what=new)
        scene.put(last.replace(changes=changes))


def _run_of_edits(scene: Scene) -> Entry | None:
    """The last entry, if it holds this character's edits by hand, under the name that they have now.

    Words that the player has given it end the run, and so does the end of a vow.
    """
    last, character = scene.last_entry, scene.character
    if last is None or last.notes or last.vows:
        return None
    if (last.kind, last.character_id) == (EntryKind.HAND, character.id):
        return last if facts_of(last.who) == facts_of(character.title) else None
    return None


def _log(scene: Scene, changes: tuple[Delta, ...]) -> Entry:
    """Return the entry that took the changes, even if they cancelled out all that it told."""
    who, last = scene.character, _run_of_edits(scene)
    if not last or len(last.changes) >= _MOST_IN_AN_ENTRY:
        return scene.log(
            Entry(kind=EntryKind.HAND, text="", who=who.title, character_id=who.id, changes=changes)
        )
    if merged := _merged(last.changes, changes):
        return scene.put(last.replace(changes=merged))
    scene.delete(last)
    return last


def _merged(earlier: tuple[Delta, ...], later: tuple[Delta, ...]) -> list[Delta]:
    merged = list(earlier)
    for delta in later:
        start = (facts_of(delta.what), delta.before)
        same = next((old for old in merged if (facts_of(old.what), old.after) == start), None)
        if same and delta.before is not None:
            merged[merged.index(same)] = same.replace(after=delta.after)
        else:
            merged.append(delta)
    return [delta for delta in merged if delta.before is None or delta.before != delta.after]
