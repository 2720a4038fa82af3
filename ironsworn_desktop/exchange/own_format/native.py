"""Our own JSON: a whole campaign but for its undo history."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.campaign.record import Record, Value
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.edits.characters import blank_character
from ironsworn_desktop.engine.edits.packs import with_packs
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.rulesets.registry import (
    DEFAULT,
    expansions_of,
    game_name,
    options_of,
    ruleset_for,
    ruleset_named,
)
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.exchange import fields, lenient_json
from ironsworn_desktop.exchange.fields import (
    FieldError,
    FieldPath,
    known_spelling,
    must_be,
    with_known_keys,
    with_lowered_keys,
)
from ironsworn_desktop.exchange.homebrew.reader import rechecked
from ironsworn_desktop.exchange.importing import limits
from ironsworn_desktop.exchange.importing.games import (
    earned_by,
    game_named,
    most_ticks,
    odds_of,
    special_tracks_at,
)
from ironsworn_desktop.exchange.importing.loose import Loose, bare
from ironsworn_desktop.exchange.importing.party import Party, vehicle_troubles
from ironsworn_desktop.exchange.importing.report import Imported, report_on
from ironsworn_desktop.exchange.importing.request import Choice, Request
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources
from ironsworn_desktop.exchange.own_format import document, maps
from ironsworn_desktop.exchange.own_format.document import FORMAT, KIND_SYNONYMS, LISTS, VERSION, Document
from ironsworn_desktop.exchange.own_format.schema import schema
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.storage.atomic import written_whole


def read_json(path: Path) -> list[Record]:
    return records_in(lenient_json.read(path), path)


def records_in(data: Any, path: Path, remarks: list[str] | None = None) -> list[Record]:
    """All of a campaign's records, with the journal in order, ready for `campaign_file.create`.

    What had to be changed is added to `remarks`.
    """
    try:
        key, implied = game_named(_checked_heading(data).get("ruleset", DEFAULT))
        game = ruleset_named(key).key
        parts = fields.coerced(data, schema())
        parts.pop("$schema", None)  # An editor's note to itself.
        _check_counts(parts)
        remarks = [] if remarks is None else remarks
        remarks += _respell_rules(parts, game, implied)
        _respell_kinds(parts)
        return list(document.records_of(_completed(parts, remarks)))
    except ValidationError as error:
        raise FileError(path, str(fields.from_validation(error))) from error
    except PlainError as error:
        raise FileError(path, str(error)) from error


def write_json(path: Path, state: State, journal: Iterable[Entry]) -> None:
    text = json.dumps(document.document_of(state, journal), indent=2, ensure_ascii=False)
    with written_whole(path, overwrite=True) as scratch:
        scratch.write_bytes(f"{text}\n".encode())


def _checked_heading(data: Any) -> dict[str, Any]:
    """The kind of file is checked first, since a wrong one explains any strange field further down."""
    items = data.items() if isinstance(data, dict) else ()
    keys = ("format", "version", "ruleset")
    given = {key: value for word, value in items if (key := known_spelling(word, keys))}
    if not isinstance(given.get("format"), str) or not known_spelling(given["format"], [FORMAT]):
        cause = tr("this is not an Ironsworn Desktop export: its format must be “{format}”.", format=FORMAT)
        raise PlainError(cause)
    heading: dict[str, Any] = fields.coerced(given, schema())
    if heading.get("version", 0) > VERSION:
        raise PlainError(tr("this export comes from a newer version. Update the app to read it."))
    return heading


def recognises(sources: Sources) -> bool:
    return bool(_exports(sources))


def read(request: Request) -> Imported:
    """An export comes back exactly as it was, so its report is not made a page."""
    files = _exports(request.sources)
    choices = [Choice(Loose(file.json).text("name"), str(file.name)) for file in files]
    file = files[request.choose(files[0].root, choices)]
    changed: list[str] = []
    records = with_requested_packs(records_in(file.json, file.path, changed), request)
    return Imported(records, report_on(records, "Ironsworn Desktop", changed, request.sources.unread(files)))


def with_requested_packs(records: list[Record], request: Request) -> list[Record]:
    if not request.packs:
        return records
    return with_packs(records, request.packs_for(State(records).campaign.ruleset))


def _exports(sources: Sources) -> list[SourceFile]:
    return [file for file in sources.files if bare(Loose(file.json_or_none).get("format")) == bare(FORMAT)]


def _check_counts(parts: dict[str, Any]) -> None:
    maps.check_counts(parts.get("maps", []))
    limits.FLAGS.check(len(parts.get("flags", ())))
    limits.TREASURES.check(len(parts.get("ledger", {}).get("treasures", ())))
    for track in parts.get("tracks", ()):
        limits.ROLES.check(len(track.get("connection", {}).get("roles", ())))


def _respell_rules(parts: dict[str, Any], game: str, implied: Sequence[str]) -> list[str]:
    """Puts our keys for the game, its options and the region. An unknown one is kept, with a remark."""
    known = options_of(game)
    given = (known_spelling(word, known) or word for word in parts.get("options", ()))
    options = list(dict.fromkeys((*given, *implied)))
    parts |= {"ruleset": game, "options": options}
    unknown = [("options", word) for word in options if word not in known]
    if word := parts.get("region"):
        region = known_spelling(word, ruleset_named(game, options).oracles().regions)
        parts["region"] = region or word
        unknown += [] if region else [("region", word)]
    name = game_name(game)
    return [
        tr(
            "{word}, under “{key}”, means nothing in this game of {game}.",
            word=fields.quoted(word),
            key=key,
            game=name,
        )
        for key, word in unknown
    ]


def _respell_kinds(parts: dict[str, Any]) -> None:
    """Puts our keys for the other words by which a document may name its kinds of track and of clock."""
    for index, clock in enumerate(parts.get("clocks", ())):
        if word := clock.get("odds"):
            if (odds := odds_of(word)) is None:
                raise must_be(("clocks", index, "odds"), fields.one_of(Odds), word)
            clock["odds"] = odds.value
    for track in parts.get("tracks", ()):
        if "kind" in track:
            track["kind"] = KIND_SYNONYMS.get(track["kind"], track["kind"])


def _completed(written: dict[str, Any], remarks: list[str]) -> Value:
    """Adds the ruleset's defaults, and checks that the parts fit together. It checks no game rule."""
    given = Document.validated(written)
    parts = dict(vars(given))
    game, options = parts["ruleset"], parts["options"]
    parts["packs"] = [rechecked(pack, game, ("packs", n)) for n, pack in enumerate(parts["packs"])]
    packs = (part for pack in parts["packs"] for part in pack.split())
    ruleset = ruleset_for(State([Campaign(name="", ruleset=game, options=options), *packs]))
    sheet = ruleset.library.sheet
    shared = {key: meter for key, meter in sheet.meters.items() if meter.shared}
    parts["meters"] = _filled(parts["meters"], {key: each.start for key, each in shared.items()}, ("meters",))
    _check_meters(parts["meters"], {key: meter.maximum for key, meter in shared.items()}, ("meters",))
    sheets = list(zip(parts["characters"], written.get("characters", ()), strict=True))
    characters = [_character(*each, ruleset, ("characters", n)) for n, each in enumerate(sheets)]
    parts["characters"] = characters or [blank_character(sheet)]
    _check_references(parts)
    if troubles := vehicle_troubles(ruleset.library):
        party = Party(parts["characters"], ruleset.library, options)
        for character, as_written in sheets:
            if character.aboard and character.aboard == party.characters[character.id].aboard:
                party.board(character.id, character.aboard)
            felt = (known_spelling(word, troubles) for word in character.debilities)
            party.suffer(character.id, list(filter(None, felt)))
            if "aboard" not in as_written:
                party.board_the_ship(character.id)
        parts["characters"] = list(party.characters.values())
        remarks += party.remarks
    return given.unchecked(**parts)


def _character(given: Character, written: dict[str, Any], ruleset: Ruleset, place: FieldPath) -> Character:
    sheet = ruleset.library.sheet
    for word in given.meters:
        if (key := known_spelling(word, sheet.meters)) and sheet.meters[key].shared:
            raise FieldError((*place, "meters", key), tr("is the party's: put it in the top-level “meters”."))
    blank = blank_character(sheet)
    ticks = _total_ticks(given, ruleset, (*place, "special_tracks"))
    completed: dict[str, object] = {
        "stats": _filled(given.stats, blank.stats, (*place, "stats")),
        "meters": _filled(given.meters, blank.meters, (*place, "meters")),
        "debilities": tuple(dict.fromkeys(_debilities(given, ruleset, place))),
        "assets": [_asset(asset, ruleset, (*place, "assets", n)) for n, asset in enumerate(given.assets)],
        **special_tracks_at(ticks, ruleset),
    }
    if ruleset.legacies and "earned" not in written.get("experience", ()):
        completed["experience"] = given.experience.replace(earned=earned_by(ticks.values(), ruleset))
    character = Character.validated(vars(given) | completed)
    limits = ruleset.limits(character)
    _check_meters(character.meters, limits.meter_maximums, (*place, "meters"))
    _check_meters({"momentum": character.momentum}, {"momentum": limits.momentum_track[-1]}, place)
    return character


def _total_ticks(given: Character, ruleset: Ruleset, place: FieldPath) -> dict[str, int]:
    ticks = dict.fromkeys(ruleset.library.sheet.special_tracks, 0)
    if "bonds" in ticks:  # The format fills this track from the named bonds, in a game that has it.
        ticks["bonds"] = progress.bounded(len(given.bonds))
    known = [*ticks, *(key for each in expansions_of(ruleset.key) for key in each.special_tracks)]
    ticks |= with_known_keys(given.special_tracks, known, place)
    for key, times in with_known_keys(given.times_cleared, known, (*place[:-1], "times_cleared")).items():
        ticks[key] = ticks.get(key, 0) + times * progress.MAX_TICKS
    _check_meters(ticks, dict.fromkeys(ticks, most_ticks(ruleset)), place)
    return ticks


def _debilities(character: Character, ruleset: Ruleset, place: FieldPath) -> Iterator[str]:
    """Those of the sheet. A vehicle's may be listed among them."""
    own = ruleset.library.sheet.debilities
    known = [*own, *vehicle_troubles(ruleset.library)]
    for index, word in enumerate(character.debilities):
        if (key := known_spelling(word, known)) is None:
            raise must_be((*place, "debilities", index), fields.one_of(known), word)
        if key in own:
            yield key


def _asset(asset: Asset, ruleset: Ruleset, place: FieldPath) -> Asset:
    """The card may be from a pack that is not here, but Datasworn's keys are always in lower case."""
    controls = {key: _unquoted(value) for key, value in asset.controls.items()}
    parts: dict[str, dict[str, Any]] = {"options": asset.options, "controls": controls}
    lowered = {name: with_lowered_keys(part, (*place, name)) for name, part in parts.items()}
    card_id = asset.id.strip().lower()
    is_misspelt = card_id != asset.id and card_id in ruleset.library.assets
    return asset.replace(id=card_id if is_misspelt else asset.id, **lowered)


def _unquoted(control: object) -> object:
    """A control may hold any type, so the schema cannot say that "4" means 4."""
    text = control.strip().lower() if isinstance(control, str) else ""
    return json.loads(text) if re.fullmatch(r"true|false|0|-?[1-9][0-9]{0,3}", text) else control


def _filled(given: dict[str, int], defaults: dict[str, int], place: FieldPath) -> dict[str, int]:
    return defaults | with_known_keys(given, defaults, place)


def _check_meters(meters: Mapping[str, int], maximums: Mapping[str, int], place: FieldPath) -> None:
    for key, value in meters.items():
        if value > maximums[key]:
            raise must_be((*place, key), tr("at most {limit}", limit=maximums[key]), value)


def _check_references(parts: dict[str, Any]) -> None:
    """Any record's `character` field is a reference."""
    known = {None, *(character.id for character in parts["characters"])}
    lists: dict[FieldPath, Sequence[Record | Move]] = {(key,): parts[key] for key in LISTS}
    lists["play", "moves"] = parts["play"].moves
    references: dict[FieldPath, str | None] = {(): parts["character"]}
    for place, items in lists.items():
        seen = set()
        for index, item in enumerate(items):
            if item.id in seen:
                raise FieldError((*place, index, "id"), tr("repeats the id {id}.", id=fields.quoted(item.id)))
            seen.add(item.id)
            references[(*place, index)] = vars(item).get("character")
    for place, character in references.items():
        if character not in known:
            fault = tr("is {id}, and no character has that id.", id=fields.quoted(character))
            raise FieldError((*place, "character"), fault)
