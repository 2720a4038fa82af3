"""Gives a document the ruleset's defaults, and checks that its parts fit together. It checks no game rule."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.campaign.record import Record, Value
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.edits.characters import blank_character
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.rulesets.registry import expansions_of, ruleset_for
from ironsworn_desktop.exchange.coercion import known_spelling, with_known_keys
from ironsworn_desktop.exchange.homebrew.reader import rechecked
from ironsworn_desktop.exchange.own_format.document import LISTS
from ironsworn_desktop.exchange.own_format.fields import FieldError, FieldPath, must_be, one_of, quoted
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress


def completed(document: Value, ruleset: Ruleset) -> Value:
    fields = dict(vars(document))
    packs = [rechecked(pack, ("packs", n)) for n, pack in enumerate(fields["packs"])]
    ruleset = ruleset_for(State([Campaign(name="", ruleset=ruleset.key), *packs]))
    sheet = ruleset.library.sheet
    shared = {key: meter for key, meter in sheet.meters.items() if meter.shared}
    meters = _filled(fields["meters"], {key: meter.start for key, meter in shared.items()}, ("meters",))
    _check_meters(meters, {key: meter.maximum for key, meter in shared.items()}, ("meters",))
    characters = [_character(each, ruleset, ("characters", n)) for n, each in enumerate(fields["characters"])]
    fields |= {"ruleset": ruleset.key, "meters": meters, "characters": characters or [blank_character(sheet)]}
    fields["packs"] = packs
    _check_references(fields)
    return document.validated(fields)


def _character(given: Character, ruleset: Ruleset, place: FieldPath) -> Character:
    sheet = ruleset.library.sheet
    for word in given.meters:
        if (key := known_spelling(word, sheet.meters)) and sheet.meters[key].shared:
            raise FieldError((*place, "meters", key), tr("is the party's: put it in the top-level “meters”."))
    blank = blank_character(sheet)
    ticks = blank.special_tracks
    if "bonds" in ticks:  # The format fills this track from the named bonds, in a game that has it.
        ticks = ticks | {"bonds": progress.bounded(len(given.bonds))}
    optional = [key for each in expansions_of(ruleset.key) for key in each.special_tracks]
    character = given.replace(
        stats=_filled(given.stats, blank.stats, (*place, "stats")),
        meters=_filled(given.meters, blank.meters, (*place, "meters")),
        special_tracks=ticks
        | with_known_keys(given.special_tracks, [*ticks, *optional], (*place, "special_tracks")),
        debilities=tuple(dict.fromkeys(_debilities(given, ruleset, place))),
        assets=[_asset(asset, (*place, "assets", n)) for n, asset in enumerate(given.assets)],
    )
    limits = ruleset.limits(character)
    _check_meters(character.meters, limits.meter_maximums, (*place, "meters"))
    _check_meters({"momentum": character.momentum}, {"momentum": limits.momentum_track[-1]}, place)
    return character


def _debilities(character: Character, ruleset: Ruleset, place: FieldPath) -> Iterator[str]:
    known = ruleset.library.sheet.debilities
    for index, word in enumerate(character.debilities):
        if (key := known_spelling(word, known)) is None:
            raise must_be((*place, "debilities", index), one_of(known), word)
        yield key


def _asset(asset: Asset, place: FieldPath) -> Asset:
    """The card may be from a pack that is not here, but Datasworn's keys are always in lower case."""
    controls = {key: _unquoted(value) for key, value in asset.controls.items()}
    parts: dict[str, dict[str, Any]] = {"options": asset.options, "controls": controls}
    lowered = {
        name: with_known_keys(part, {key.strip().lower() for key in part}, (*place, name))
        for name, part in parts.items()
    }
    return asset.replace(**lowered)


def _unquoted(control: object) -> object:
    """A control may hold any type, so the schema cannot say that "4" means 4."""
    is_literal = isinstance(control, str) and re.fullmatch(r"true|false|0|-?[1-9][0-9]{0,3}", control)
    return json.loads(str(control)) if is_literal else control


def _filled(given: dict[str, int], defaults: dict[str, int], place: FieldPath) -> dict[str, int]:
    return defaults | with_known_keys(given, defaults, place)


def _check_meters(meters: Mapping[str, int], maximums: Mapping[str, int], place: FieldPath) -> None:
    for key, value in meters.items():
        if value > maximums[key]:
            raise must_be((*place, key), tr("at most {limit}", limit=maximums[key]), value)


def _check_references(fields: dict[str, Any]) -> None:
    """Any record's `character` field is a reference."""
    known = {None, *(character.id for character in fields["characters"])}
    lists: dict[FieldPath, Sequence[Record | Move]] = {(key,): fields[key] for key in LISTS}
    lists["play", "moves"] = fields["play"].moves
    references: dict[FieldPath, str | None] = {(): fields["character"]}
    for place, items in lists.items():
        seen = set()
        for index, item in enumerate(items):
            if item.id in seen:
                raise FieldError((*place, index, "id"), tr("repeats the id {id}.", id=quoted(item.id)))
            seen.add(item.id)
            references[(*place, index)] = vars(item).get("character")
    for place, character in references.items():
        if character not in known:
            fault = tr("is {id}, and no character has that id.", id=quoted(character))
            raise FieldError((*place, "character"), fault)
