"""Keeps what the app can read of a homebrew package, item by item, and says why the rest was left out."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import ValidationError

from ironsworn_desktop.campaign.pack import Skip
from ironsworn_desktop.content.assets import WHOLE_OUTCOMES
from ironsworn_desktop.content.datasworn import Json
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.homebrew import shapes
from ironsworn_desktop.exchange.homebrew.merging import BuiltIn, fill_enhanced_moves
from ironsworn_desktop.exchange.own_format.fields import FieldError, FieldPath, from_validation, must_be
from ironsworn_desktop.i18n import tr

_LONGEST_NAME = 80
_PROBE = "probe"


class Section(NamedTuple):
    shape: type[shapes.Item]
    kind: str  # how its items' ids begin
    collection_kind: str = ""  # if they stand in collections


SECTIONS = {
    "moves": Section(shapes.Move, "move", "move_category"),
    "assets": Section(shapes.Asset, "asset", "asset_collection"),
    "oracles": Section(shapes.Table, "oracle_rollable", "oracle_collection"),
    "npcs": Section(shapes.Foe, "npc", "npc_collection"),
    "atlas": Section(shapes.Article, "atlas_entry", "atlas_collection"),
    "truths": Section(shapes.Truth, "truth"),
    "site_themes": Section(shapes.SiteCard, "delve_site_theme"),
    "site_domains": Section(shapes.SiteCard, "delve_site_domain"),
    "delve_sites": Section(shapes.Site, "delve_site"),
    "rarities": Section(shapes.Rarity, "rarity"),
}


def validated(shape: type[shapes.Shape], given: Any, place: FieldPath) -> Json:
    try:
        return shape.model_validate(given).model_dump(by_alias=True, exclude_none=True)
    except ValidationError as error:
        raise from_validation(error, place) from error


class ItemFilter:
    """Filters a pack's items. A second pass changes nothing, so a campaign's export comes back as it went."""

    def __init__(self, heading: Json, built_in: BuiltIn) -> None:
        self._id, self._title = heading["_id"], heading["title"]
        self._source = {key: value for key, value in heading.items() if key != "_id"}
        self._built_in = built_in
        self._ids: set[str] = set()
        self.counts: Counter[str] = Counter()
        self.skipped: list[Skip] = []
        self.replaceable: dict[str, str] = {}

    def section(self, name: str, given: Any) -> Json:
        return self._filter(members_of(given, (name,)), are_collections=bool(SECTIONS[name].collection_kind))

    def skip(self, name: object, reason: str) -> None:
        whole = (text.encode(errors="replace").decode() for text in (str(name)[:_LONGEST_NAME], reason))
        self.skipped.append(Skip(name=next(whole), reason=next(whole)))

    def _filter(self, members: list[tuple[FieldPath, Any]], *, are_collections: bool) -> Json:
        kept = {}
        for place, given in members:
            try:
                key = validated(shapes.Part, {"name": place[-1]}, place[:-1])["name"]
                if read := (self._collection if are_collections else self._item)(given, place):
                    kept[key] = read
            except PlainError as error:
                name = given.get("name") if isinstance(given, dict) else None
                self.skip(name if name and isinstance(name, str) else place[-1], str(error))
        return kept

    def _collection(self, given: Any, place: FieldPath) -> Json | None:
        section = str(place[0])
        if isinstance(given, dict) and not given.get("name"):
            given = given | {"name": str(place[-1]).replace("_", " ").title()}
        collection = self._with_id_and_credit(
            shapes.Collection, given, place, SECTIONS[section].collection_kind
        )
        collection["enhances"] += shapes.Collection.model_validate(given).replaces
        self._built_in.merge(collection, section, self._title, is_outermost=len(place) == 2)
        collection = validated(shapes.Collection, collection, place)
        contents, inner = (members_of(given.get(key), (*place, key)) for key in ("contents", "collections"))
        collection["contents"] = self._filter(contents, are_collections=False)
        collection["collections"] = self._filter(inner, are_collections=True)
        for asset in collection["contents"].values() if section == "assets" else ():
            asset["category"] = asset["category"] or collection["name"].removesuffix(" Assets")
        return collection if collection["contents"] or collection["collections"] else None

    def _item(self, given: Any, place: FieldPath) -> Json:
        section = str(place[0])
        item = self._with_id_and_credit(SECTIONS[section].shape, given, place, SECTIONS[section].kind)
        self._built_in.rename_namesake(item, section, self._title)
        for part, kind, path in _inner_parts(item, section):
            if not part["_id"].startswith(f"{kind}:"):
                part["_id"] = f"{kind}:{item['_id'].partition(':')[2]}.{path}"
            part["_source"] = item["_source"]
        for ability in item.get("abilities", ()):
            fill_enhanced_moves(ability, self._built_in.moves)
        replaced = self._built_in.find_replaced(item)
        item = validated(
            SECTIONS[section].shape, item, place
        )  # What was just added is held to the bounds too.
        for ability in item.get("abilities", ()):
            for move in ability["moves"].values():
                move[WHOLE_OUTCOMES] = True
        self._claim(_read(item, section, place), place)
        self.counts[section] += 1
        self.replaceable |= replaced
        return item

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


def members_of(given: Any, place: FieldPath) -> list[tuple[FieldPath, Any]]:
    if given and not isinstance(given, dict):
        raise must_be(place, tr("an object in braces"), given)
    return [((*place, key), member) for key, member in (given or {}).items()]


def _inner_parts(item: Json, section: str) -> Iterator[tuple[Json, str, str]]:
    """Each part with an id of its own, how that begins, and how it ends."""
    for key, table in item.get("oracles", {}).items():
        yield table, "move.oracle_rollable", key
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
    try:
        return (Library({section: members}).read_everything() - {_PROBE}) | {item["_id"]}
    except (LookupError, TypeError, ValueError, PlainError) as error:
        raise FieldError(place, tr("cannot be read ({cause}).", cause=error)) from error
