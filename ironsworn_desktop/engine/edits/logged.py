"""Notes changes made by hand in the journal, quietly."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from ironsworn_desktop.campaign.journal import Delta, Entry, EntryKind
from ironsworn_desktop.engine.scene import Scene

P = ParamSpec("P")

_MOST_IN_AN_ENTRY = 8


def logged(edit: Callable[Concatenate[Scene, P], str]) -> Callable[Concatenate[Scene, P], str]:
    """A run of edits shares one entry, and five clicks on one meter read as one change."""

    @wraps(edit)
    def logged_edit(scene: Scene, /, *args: P.args, **kwargs: P.kwargs) -> str:
        from ironsworn_desktop.engine.deltas import deltas
        from ironsworn_desktop.engine.play.abilities import offer_what_an_edit_earned

        before = scene.snapshot()
        label = edit(scene, *args, **kwargs)
        if changes := deltas(before, scene, scene.character.id):
            _log(scene, changes)
            offer_what_an_edit_earned(before, scene)
        return label

    return logged_edit


def reword(scene: Scene, old: str, new: str) -> None:
    """Correct an event in the run of edits that ends the journal, such as a name given a moment late."""
    last = scene.last_entry
    if not last or (last.kind, last.who) != (EntryKind.HAND, scene.character.title):
        return
    changes = list(last.changes)
    if places := [place for place, delta in enumerate(changes) if delta.what == old]:
        changes[places[-1]] = changes[places[-1]].replace(what=new)
        scene.put(last.replace(changes=changes))


def _log(scene: Scene, changes: tuple[Delta, ...]) -> None:
    who, last = scene.character.title, scene.last_entry
    if not last or (last.kind, last.who) != (EntryKind.HAND, who) or len(last.changes) >= _MOST_IN_AN_ENTRY:
        scene.log(Entry(kind=EntryKind.HAND, text="", who=who, changes=changes))
    elif merged := _merged(last.changes, changes):
        scene.put(last.replace(changes=merged))
    else:
        scene.delete(last)


def _merged(earlier: tuple[Delta, ...], later: tuple[Delta, ...]) -> list[Delta]:
    merged = list(earlier)
    for delta in later:
        same = next((old for old in merged if old.what == delta.what and old.after == delta.before), None)
        if same and delta.before is not None:
            merged[merged.index(same)] = same.replace(after=delta.after)
        else:
            merged.append(delta)
    return [delta for delta in merged if delta.before is None or delta.before != delta.after]
