"""Makes a pack's cards work as the built-in cards of their category do."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ironsworn_desktop.content.datasworn import Json, walk
from ironsworn_desktop.exchange.homebrew.shapes import BOXES
from ironsworn_desktop.exchange.importing.loose import bare

KEY_IN_FILE = "key_in_file"

_EFFECTS = ("is_impact", "disables_asset")


class Categories:
    """Real packs spell `out_of_action` with spaces, leave Broken off a module, and do not share a vehicle."""

    def __init__(self, packages: Iterable[Json]) -> None:
        self._cards: defaultdict[str, list[Json]] = defaultdict(list)
        for package in packages:
            for card, _ in walk(package.get("assets")):
                self._cards[bare(card["category"])].append(card)
        self._has_boxes = any(any(_boxes(card)) for cards in self._cards.values() for card in cards)

    def fit(self, card: Json) -> None:
        if not self._has_boxes:
            _flatten(card)
        elif peers := self._cards.get(bare(card["category"])):
            card["shared"] = bool(card.get("shared")) or all(peer.get("shared") for peer in peers)
            boxes = [(key, box, within) for peer in peers for key, box, within in _boxes(peer)]
            for key, (box, within) in {key: (box, within) for key, box, within in reversed(boxes)}.items():
                if 2 * sum(each == key for each, *_ in boxes) > len(peers):
                    _fit_box(card, key, box, within)


def _boxes(holder: Json, within: str = "") -> Iterator[tuple[str, Json, str]]:
    """Each box that the rules act on, with its key and that of the meter that it belongs to."""
    for key, control in (holder.get("controls") or {}).items():
        if control["field_type"] in BOXES and any(map(control.get, _EFFECTS)):
            yield key, control, within
        yield from _boxes(control, key)


def _fit_box(card: Json, key: str, usual: Json, within: str) -> None:
    """The card gets the box as its peers have it, in place of its own version."""
    if within and within not in card["controls"]:
        return
    box = {"label": usual["label"], "choices": {}, "field_type": usual["field_type"], "value": False}
    box |= {effect: bool(usual.get(effect)) for effect in _EFFECTS}
    path = f"{within}/{key}".removeprefix("/")
    for meter, holder in (("", card), *card["controls"].items()):
        for own in [each for each in holder.get("controls", ()) if bare(each) == bare(key)]:
            given = holder["controls"].pop(own).get(KEY_IN_FILE) or f"{meter}/{own}".removeprefix("/")
            box |= {KEY_IN_FILE: given} if given != path else {}
    (card["controls"][within] if within else card).setdefault("controls", {})[key] = box


def _flatten(card: Json) -> None:
    """A game whose own cards have no such boxes has no rules for them, nor for sharing a card."""
    card.pop("shared", None)
    for part in (card, *card["abilities"]):
        part.get("enhance_asset", {}).pop("count_as_impact", None)
        for control in part["controls"].values():
            for field in ("controls", *_EFFECTS):
                control.pop(field, None)
