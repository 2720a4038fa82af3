"""Reads a Datasworn expansion into a record that a campaign can hold."""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from ironsworn_desktop.campaign.pack import InlinePack, from_base64, in_base64
from ironsworn_desktop.content.datasworn import Json, capitalised
from ironsworn_desktop.content.packs import compressed, decompressed, packed
from ironsworn_desktop.engine.edits.packs import check_game
from ironsworn_desktop.engine.rulesets.registry import is_game, options_of, ruleset_named
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.exchange import lenient_json
from ironsworn_desktop.exchange.fields import FieldError, FieldPath, must_be, quoted
from ironsworn_desktop.exchange.homebrew.filtering import PackFilter, validated
from ironsworn_desktop.exchange.homebrew.merging import BuiltIn
from ironsworn_desktop.exchange.homebrew.shapes import SECTIONS, Heading
from ironsworn_desktop.exchange.importing.games import game_named
from ironsworn_desktop.exchange.text_files import read_text
from ironsworn_desktop.i18n import tr, trn

MAX_MEGABYTES = 50

_TYPES = ("expansion", "ruleset")
_VERSIONS = re.compile(r"0\.[12](\.\d+.*)?")
_PACK_KEYS = re.compile(r'"datasworn_version"\s*:|"type"\s*:\s*"(?:expansion|ruleset)"')
_YAML_PACK_KEYS = re.compile(
    r"^(?:datasworn_version *:|type *: *[\"']?(?:expansion|ruleset)\b)", re.MULTILINE
)
_MOST_SKIPS = 200


def is_pack(path: Path) -> bool:
    """A pack that is broken or too large counts too, so that it is refused as a pack."""
    has_signs = False
    with suppress(FileError):
        text = read_text(path, lenient_json.MAX_MEGABYTES)
        if has_signs := bool(_PACK_KEYS.search(text) or _YAML_PACK_KEYS.search(text)):
            data = lenient_json.read(path, MAX_MEGABYTES)  # Another tool's save may hold a pack further in.
            return isinstance(data, dict) and ("datasworn_version" in data or data.get("type") in _TYPES)
    return has_signs


def read_pack(path: Path, game: str | None = None) -> InlinePack:
    """Items that could not be read are listed in the record's `skipped`. With no `game`, any will do."""
    text = read_text(path, MAX_MEGABYTES)
    try:
        data = lenient_json.parse(text, path)
    except FileError as error:
        if path.suffix.lower() in (".yaml", ".yml") or _YAML_PACK_KEYS.search(text):
            cause = tr("this pack is in YAML. It must be built into JSON first, with Datasworn’s tools.")
            raise FileError(path, cause) from error
        raise
    return pack_from(data, path, text, game)


def pack_from(data: Any, name: Path | str, text: str = "", game: str | None = None) -> InlinePack:
    """`data` is parsed JSON. `name` and `text` are those of the file that it came in."""
    try:
        pack = _filtered(data, game)
        return pack.replace(
            original=in_base64(compressed([text or json.dumps(data, ensure_ascii=False, indent=2)]))
        )
    except PlainError as error:
        raise FileError(Path(name), str(error)) from error


def rechecked(pack: InlinePack, game: str, place: FieldPath) -> InlinePack:
    """A pack in an exported campaign may have been edited since, and is trusted no more than a new one."""
    field = "content"
    try:
        if lenient_json.has_too_many_values(decompressed(from_base64(pack.content))):
            raise PlainError(lenient_json.too_many_values())
        fresh = _filtered(pack.package(), game)
        field = "original"
        pack.original_text()
    except PlainError as error:
        raise FieldError((*place, field), tr("is wrong: {reason}", reason=error)) from error
    skipped = (*pack.skipped, *fresh.skipped)
    return fresh.replace(skipped=skipped, original=pack.original, replaces=pack.replaces)


@cache
def _built_in(game: str) -> BuiltIn:
    return BuiltIn(*ruleset_named(game, options_of(game)).library.given)


def _filtered(data: Any, wanted: str | None) -> InlinePack:
    heading = _heading(data)
    game = _game(data, heading, wanted)
    kept = PackFilter(heading, _built_in(game))
    sections = {name: kept.section(name, data.get(name)) for name in SECTIONS}
    rules = kept.sheet_rules(data.get("rules"))
    if kept.skipped and not kept.counts:
        raise PlainError(tr("nothing in this pack can be used: {reason}", reason=kept.skipped[0].reason))
    if (more := len(kept.skipped) - _MOST_SKIPS) > 1:
        del kept.skipped[_MOST_SKIPS:]
        kept.skip(trn("{n} more item", "{n} more items", more), tr("There are too many to list."))
    kind = {"datasworn_version": "0.1.0", "type": "expansion", "ruleset": game}
    return InlinePack(
        id=heading["_id"],
        title=heading["title"],
        authors=tuple(author["name"] for author in heading["authors"]),
        url=heading["url"],
        licence=heading["license"],
        counts=kept.counts,
        skipped=tuple(kept.skipped),
        content=in_base64(packed(heading | kind | sections | ({"rules": rules} if rules else {}))),
        sheet_rules=json.dumps(rules, ensure_ascii=False) if rules else "",
        replaceable=kept.replaceable,
    )


def _heading(data: Any) -> Json:
    """The kind of file is checked first, since a wrong one explains any strange field further down."""
    if not isinstance(data, dict) or "datasworn_version" not in data:
        raise PlainError(tr("this is not a Datasworn pack: it has no datasworn_version."))
    if lenient_json.is_too_deep(data):
        raise PlainError(lenient_json.too_deep())
    if not _VERSIONS.fullmatch(str(version := data["datasworn_version"]).strip()):
        shown = quoted(version)
        cause = tr("it is in Datasworn version {version}, and this app reads 0.1 and 0.2.", version=shown)
        raise PlainError(cause)
    heading = validated(Heading, data, ())
    heading["title"] = heading["title"] or heading["_id"]
    return heading


def _game(data: Json, heading: Json, wanted: str | None) -> str:
    title = heading["title"]
    if data.get("type") == "ruleset":
        cause = tr("“{title}” is a whole ruleset, not an expansion for Ironsworn or Starforged.", title=title)
        raise PlainError(cause)
    if (ruleset := data.get("ruleset")) is None:
        raise FieldError(("ruleset",), tr("is missing."))
    if not isinstance(ruleset, str):
        raise must_be(("ruleset",), tr("text"), ruleset)
    if not is_game(game := game_named(ruleset)[0]):
        cause = tr(
            "“{title}” is for the ruleset {name}, and this app plays classic Ironsworn and Starforged.",
            title=title,
            name=quoted(capitalised(ruleset.replace("_", " "))),
        )
        raise PlainError(cause)
    check_game(title, game, wanted or game)
    if heading["_id"] in _built_in(game).packages - {game}:
        raise PlainError(tr("“{title}” is built in. Switch it on under Play › Rules.", title=title))
    return game
