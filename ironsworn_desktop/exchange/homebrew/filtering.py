"""Keeps what the app can read of a homebrew package, item by item, and says why the rest was left out."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from ironsworn_desktop.campaign.pack import Skip
from ironsworn_desktop.content.assets import WHOLE_OUTCOMES
from ironsworn_desktop.content.datasworn import Json
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.fields import FieldError, FieldPath, from_validation, known_spelling, must_be
from ironsworn_desktop.exchange.homebrew import shapes
from ironsworn_desktop.exchange.homebrew.merging import BuiltIn, fill_enhanced_moves
from ironsworn_desktop.exchange.homebrew.shapes import SECTIONS
from ironsworn_desktop.i18n import tr

_LONGEST_NAME = 80
_PROBE = "probe"
_MOST_ON_A_SHEET = {"meters": 6, "debilities": 12}
_KEY = re.compile(r"[^\W\d_]\w{0,39}")
# Values that the sheet and its rolls know by key, beyond those in the ruleset's own block.
_RESERVED = ("momentum", "progress", "failure", "earned", "spent", "name", "description", "gear", "notes")


def validated(shape: type[shapes.Shape], given: Any, place: FieldPath) -> Json:
    try:
        return shape.model_validate(given).model_dump(by_alias=True, exclude_none=True)
    except ValidationError as error:
        raise from_validation(error, place) from error


class PackFilter:
    """Filters a pack's items. A second pass changes nothing, so a campaign's export comes back as it went."""

    def __init__(self, heading: Json, built_in: BuiltIn) -> None:
        self._id, self._title = heading["_id"], heading["title"]
        self._source = {key: value for key, value in heading.items() if key != "_id"}
        self._built_in = built_in
        self._ids: set[str] = set()
        sheet = built_in.sheet
        self._sheet_keys = {*_RESERVED, *sheet.stats, *sheet.meters, *sheet.debilities, *sheet.special_tracks}
        self.counts: Counter[str] = Counter()
        self.skipped: list[Skip] = []
        self.replaceable: dict[str, str] = {}

    def section(self, name: str, given: Any) -> Json:
        return self._filter(_members_of(given, (name,)), are_collections=bool(SECTIONS[name].collection_kind))

    def sheet_rules(self, given: Any) -> Json:
        """The meters and debilities of a `rules` block. Empty if the pack adds nothing to the sheet."""
        if not isinstance(given, dict):
            return {}
        for part in ("stats", "special_tracks"):
            if given.get(part):
                self.skip(f"rules.{part}", tr("A pack cannot add stats or special tracks."))
        meters = self._traits(shapes.Meter, "meters", given, ("rules", "condition_meters"))
        groups = {}
        for place, group in self._members_or_skip(given, ("rules", "impacts")):
            with self._skipping(place[-1]):
                heading = validated(shapes.Labelled, _labelled(group, place), place)
                key = _checked_key(place)
                if key in groups:
                    raise FieldError(place, tr("is given twice."))
                if contents := self._traits(shapes.Impact, "debilities", group, (*place, "contents")):
                    groups[key] = heading | {"contents": contents}
        return {key: part for key, part in (("condition_meters", meters), ("impacts", groups)) if part}

    def skip(self, name: object, reason: str) -> None:
        name, why = (text.encode(errors="replace").decode() for text in (str(name)[:_LONGEST_NAME], reason))
        self.skipped.append(Skip(name=name, reason=why))

    @contextmanager
    def _skipping(self, name: object) -> Iterator[None]:
        try:
            yield
        except PlainError as error:
            self.skip(name, str(error))

    def _filter(self, members: list[tuple[FieldPath, Any]], *, are_collections: bool) -> Json:
        kept = {}
        for place, given in members:
            name = given.get("name") if isinstance(given, dict) else None
            with self._skipping(name if name and isinstance(name, str) else place[-1]):
                key = _checked_key(place)
                if read := (self._collection if are_collections else self._item)(given, place):
                    kept[key] = read
        return kept

    def _collection(self, given: Any, place: FieldPath) -> Json | None:
        section = str(place[0])
        kind = SECTIONS[section].collection_kind
        if isinstance(given, dict) and not given.get("name"):
            given = given | {"name": str(place[-1]).replace("_", " ").title()}
        collection = self._with_id_and_credit(shapes.Collection, given, place, kind)
        collection["enhances"] += shapes.Collection.model_validate(given).replaces
        self._built_in.merge(collection, section, self._title, is_outermost=len(place) == 2)
        collection = validated(shapes.Collection, collection, place)
        contents, inner = (_members_of(given.get(key), (*place, key)) for key in ("contents", "collections"))
        collection["contents"] = self._filter(contents, are_collections=False)
        collection["collections"] = self._filter(inner, are_collections=True)
        for asset in collection["contents"].values() if section == "assets" else ():
            asset["category"] = asset["category"] or collection["name"].removesuffix(" Assets")
            self._built_in.categories.fit(asset)
        return collection if collection["contents"] or collection["collections"] else None

    def _item(self, given: Any, place: FieldPath) -> Json:
        section = str(place[0])
        shape = SECTIONS[section].shape
        item = self._with_id_and_credit(shape, given, place, SECTIONS[section].kind)
        self._built_in.rename_namesake(item, section, self._title)
        for part, kind, path in _inner_parts(item, section):
            if not part["_id"].startswith(f"{kind}:"):
                part["_id"] = f"{kind}:{item['_id'].partition(':')[2]}.{path}"
            part["_source"] = item["_source"]
        for ability in item.get("abilities", ()):
            fill_enhanced_moves(ability, self._built_in.moves)
        replaced = self._built_in.find_replaced(item)
        item = validated(shape, item, place)  # What was just added is held to the bounds too.
        for ability in item.get("abilities", ()):
            for move in ability["moves"].values():
                move[WHOLE_OUTCOMES] = True
        self._claim(_read(item, section, place), place)
        self.counts[section] += 1
        self.replaceable |= replaced
        return item

    def _traits(self, shape: type[shapes.Trait], kind: str, parent: Json, within: FieldPath) -> Json:
        kept, most = {}, _MOST_ON_A_SHEET[kind]
        for place, given in self._members_or_skip(parent, within):
            with self._skipping(place[-1]):
                key = str(place[-1])
                if not _KEY.fullmatch(key):
                    raise FieldError(place, tr("must have a short key of letters, digits and underscores."))
                if known_spelling(key, self._sheet_keys):
                    raise FieldError(place, tr("has a key that the sheet uses already."))
                if self.counts[kind] == most:
                    raise FieldError(place, tr("is past the {n} that a pack may add.", n=most))
                kept[key] = validated(shape, _labelled(given, place), place)
                self._sheet_keys.add(key)
                self.counts[kind] += 1
        return kept

    def _members_or_skip(self, parent: Json, place: FieldPath) -> list[tuple[FieldPath, Any]]:
        with self._skipping(place[-1]):
            return _members_of(parent.get(str(place[-1])), place)
        return []

    def _claim(self, ids: set[str], place: FieldPath) -> None:
        if taken := min(ids & self._built_in.ids, default=None):
            raise FieldError((*place, "_id"), tr("is {id}, which is built in and stays as it is.", id=taken))
        if taken := min(ids & self._ids, default=None):
            raise FieldError((*place, "_id"), tr("is {id}, which the pack has used already.", id=taken))
        self._ids |= ids

    def _with_id_and_credit(self, shape: type[shapes.Item], given: Any, place: FieldPath, kind: str) -> Json:
        """Real packs often leave out an item's id and its credit."""
        item = validated(shape, given, place)
        if not item["_id"].startswith(f"{kind}:"):
            item["_id"] = f"{kind}:" + "/".join((self._id, *map(str, place[1::2])))
        own = {key: value for key, value in item.pop("_source", {}).items() if value}
        return item | {"_source": self._source | own}


def _checked_key(place: FieldPath) -> str:
    return str(validated(shapes.Part, {"name": place[-1]}, place[:-1])["name"])


def _members_of(given: Any, place: FieldPath) -> list[tuple[FieldPath, Any]]:
    if given and not isinstance(given, dict):
        raise must_be(place, tr("an object in braces"), given)
    return [((*place, key), member) for key, member in (given or {}).items()]


def _inner_parts(item: Json, section: str) -> Iterator[tuple[Json, str, str]]:
    """Each part with an id of its own, how that begins, and how it ends."""
    for key, table in item.get("oracles", {}).items():
        yield table, "move.oracle_rollable", key
    for index, option in enumerate(item["options"] if section == "truths" else ()):
        for key, table in option.get("oracles", {}).items():
            yield table, "truth.option.oracle_rollable", f"{index}.{key}"
    for key, variant in item.get("variants", {}).items():
        yield variant, "npc.variant", key
    for index, ability in enumerate(item["abilities"] if section == "assets" else ()):
        for key, move in ability["moves"].items():
            yield move, "asset.ability.move", f"{index}.{key}"
        for key, table in ability["oracles"].items():
            yield table, "asset.ability.oracle_rollable", f"{index}.{key}"


def _read(item: Json, section: str, place: FieldPath) -> set[str]:
    """Reads the item as the window will later, and gives the ids that it takes."""
    members = {_PROBE: item}
    if SECTIONS[section].collection_kind:
        members = {_PROBE: {"_id": _PROBE, "name": _PROBE, "contents": members}}
    library = Library({section: members})
    try:
        return (library.read_everything() - {_PROBE}) | {item["_id"]}
    except (LookupError, TypeError, ValueError, PlainError) as error:
        raise FieldError(place, tr("cannot be read ({cause}).", cause=error)) from error
    finally:
        vars(library).clear()  # It is a cycle, and collecting a large pack's would hold the window.


def _labelled(given: Any, place: FieldPath) -> Any:
    """A meter, a debility or a group with no label goes by its key."""
    if isinstance(given, dict) and not given.get("label"):
        return given | {"label": str(place[-1]).replace("_", " ")}
    return given
