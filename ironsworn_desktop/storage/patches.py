"""Patches that turn one JSON value into another. A patch's size depends on the change alone.

A patch names fields, not places in the stored text, so it still fits a record that has since gained a field.
"""

import json
from collections.abc import Iterator
from typing import Any

from ironsworn_desktop.campaign.typed_words import shared_length

Patch = dict[str, Any]

_TEXT_ANCHOR = 32  # Letters in a row that must match before two texts count as being in step again.


def patch_between(old: Any, new: Any) -> Patch:
    match old, new:
        case dict(), dict():
            return _between_objects(old, new)
        case list(), list():
            return _between_lists(old, new)
        case str(), str() if len(new) > _TEXT_ANCHOR:
            spans = _differing_spans(old, new, _TEXT_ANCHOR)
            return {"splice": [[gone.start, gone.stop, new[come.start : come.stop]] for gone, come in spans]}
        case _:
            return {"set": new}


def patched(old: Any, patch: Patch) -> Any:
    """`old` with `patch` applied. `old` itself stays as it is."""
    if "set" in patch:
        return patch["set"]
    if "keys" in patch:
        new = old | {key: patched(old.get(key), inner) for key, inner in patch["keys"].items()}
        for key in patch.get("drop", ()):
            del new[key]
        return {key: new[key] for key in patch.get("order", new)}
    if "items" in patch:
        old = list(old)
        for index, inner in patch["items"]:
            old[index] = patched(old[index], inner)
    pieces, kept_from = [], 0
    for start, stop, piece in patch["splice"]:
        pieces += [old[kept_from:start], piece]
        kept_from = stop
    pieces.append(old[kept_from:])
    return "".join(pieces) if isinstance(old, str) else [item for piece in pieces for item in piece]


def _between_objects(old: dict[str, Any], new: dict[str, Any]) -> Patch:
    changed = (key for key in new if key not in old or old[key] != new[key])
    patch: Patch = {"keys": {key: patch_between(old.get(key), new[key]) for key in changed}}
    if dropped := [key for key in old if key not in new]:
        patch["drop"] = dropped
    if [key for key in old | new if key in new] != list(new):
        patch["order"] = list(new)
    return patch


def _between_lists(old: list[Any], new: list[Any]) -> Patch:
    letters: dict[str, str] = {}  # With a letter for each distinct item, lists compare as texts do.
    old_text, new_text = (
        "".join(letters.setdefault(json.dumps(item), chr(len(letters))) for item in side)
        for side in (old, new)
    )
    items, splices = [], []
    for gone, come in _differing_spans(old_text, new_text, 1):
        if len(gone) == len(come):
            items += [[at, patch_between(old[at], new[to])] for at, to in zip(gone, come, strict=True)]
        else:
            splices.append([gone.start, gone.stop, new[come.start : come.stop]])
    return {"items": items, "splice": splices}


def _differing_spans(
    old: str, new: str, anchor: int, old_start: int = 0, new_start: int = 0
) -> Iterator[tuple[range, range]]:
    """Each span of `old` that must give way, and the span of `new` that takes its place, in order.

    The texts are cut where both hold the same `anchor` letters, and each half is compared by itself.
    `difflib` finds smaller spans, but takes seconds over long notes.
    """
    head = shared_length(old, new)
    tail = shared_length(old[head:][::-1], new[head:][::-1])
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    old_start, new_start = old_start + head, new_start + head
    for quarters in (2, 1, 3) if len(old) >= anchor else ():
        cut = (len(old) - anchor) * quarters // 4
        if (match := _nearest(new, old[cut : cut + anchor], cut)) is not None:
            yield from _differing_spans(old[:cut], new[:match], anchor, old_start, new_start)
            yield from _differing_spans(old[cut:], new[match:], anchor, old_start + cut, new_start + match)
            return
    if old or new:
        yield range(old_start, old_start + len(old)), range(new_start, new_start + len(new))


def _nearest(text: str, piece: str, place: int) -> int | None:
    found = text.find(piece, place), text.rfind(piece, 0, place + len(piece))
    return min((each for each in found if each >= 0), key=lambda each: abs(each - place), default=None)
