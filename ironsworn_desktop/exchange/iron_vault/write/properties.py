"""The front matter of exported characters, tracks, clocks and pages."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import yaml

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.delve import DELVE
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import COUNTDOWN, Track, TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import Clock, Page
from ironsworn_desktop.content.datasworn import Json, walk
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.assets.held import Held, held_assets
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.exchange.homebrew.categories import KEY_IN_FILE
from ironsworn_desktop.exchange.importing.games import STARFORGED, earned_by, is_in_datasworn, odds_of
from ironsworn_desktop.exchange.importing.party import vehicle_troubles
from ironsworn_desktop.exchange.iron_vault import vocabulary
from ironsworn_desktop.exchange.iron_vault.vocabulary import KIND, OURS
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress

Fields = dict[str, Any]
Keys = Mapping[str, Mapping[str, str]]

_XP_PER_BOX = 2  # Classic bonds earn none, but the plugin refuses a sheet that says so.


def field_keys(packages: Iterable[Json]) -> Keys:
    """For each card that the plugin knows, what it calls each field: `0/expertise`, `integrity/battered`."""
    cards = (card for package in packages for card, _ in walk(package.get("assets")))
    return {card["_id"]: dict(_keys_of(card)) for card in cards if is_in_datasworn(card["_id"])}


def _keys_of(holder: Json, prefix: str = "") -> Iterator[tuple[str, str]]:
    for part in ("options", "controls"):
        for key, field in (holder.get(part) or {}).items():
            yield key, field.get(KEY_IN_FILE) or prefix + key
            yield from _keys_of(field, f"{prefix}{key}/")
    for index, ability in enumerate(holder.get("abilities", ())):
        yield from _keys_of(ability, f"{index}/")


def of_character(character: Character, state: State, library: Library, keys: Keys) -> Fields:
    ruleset = ruleset_for(state)
    numbers = character.stats | {key: state.meter(character, key) for key in library.sheet.meters}
    fields: Fields = {"name": character.name, KIND: "character"}
    if character.description:
        fields["description"] = character.description
    longer = {
        key for key, meter in library.sheet.meters.items() if meter.maximum > vocabulary.HIGHEST
    }  # a pack's
    shown = {
        key: value if key in longer else vocabulary.within_range(value) for key, value in numbers.items()
    }
    fields |= shown
    fields["momentum"] = character.momentum
    fields |= dict.fromkeys(character.debilities, True)
    if state.fight and character.id in state.fight.initiative:
        fields["initiative"] = state.fight.initiative[character.id]
    cards = held_assets(character, library)
    for vehicle in (held for held in cards if held.id == character.aboard):
        fields |= {key: True for key in vehicle_troubles(library) if vehicle.control(key)}
    for key, label in vocabulary.SPECIAL_TRACKS[ruleset.key].items():
        if key in character.special_tracks or DELVE in state.campaign.options:
            ticks = character.total_ticks(key)
            fields[f"{label}_Progress"] = ticks
            fields[f"{label}_XPEarned"] = earned_by([ticks], ruleset) or _XP_PER_BOX * progress.score(ticks)
    by_legacies = earned_by(map(character.total_ticks, library.sheet.special_tracks), ruleset)
    added = character.experience.earned - by_legacies
    known = [held for held in cards if not held.asset.own and held.id in keys]
    return fields | {
        "xp_added": max(added, 0),
        "xp_spent": character.experience.spent,
        "assets": [_asset(held, keys[held.id]) for held in known],
        OURS: _ours(
            character,
            beyond={key: value for key, value in numbers.items() if value != shown[key]},
            history=[lesson.as_data() for lesson in character.experience.history],
            reserved=character.experience.reserved,
            unearned=max(-added, 0),  # The plugin takes no negative `xp_added`.
            hand=[_asset_extras(held, is_known=held in known) for held in cards],
        ),
    }


def of_track(track: Track, owner: str | None, game: str) -> Fields:
    """`owner` is the name of a character's note."""
    is_expedition = game == STARFORGED and track.kind is TrackKind.JOURNEY
    return {
        "name": track.name,
        KIND: "progress",
        "rank": track.rank.value,
        "progress": track.ticks,
        "tags": ["incomplete" if track.is_active else "complete"],
        "track-type": vocabulary.EXPEDITION if is_expedition else vocabulary.TRACK_TYPES[track.kind],
        **({"character": f"[[{owner}]]"} if owner else {}),
        OURS: _ours(track, failed=track.status is TrackStatus.FAILED),
    }


def of_clock(clock: Clock) -> Fields:
    is_complete = clock.filled == clock.segments
    fields = _clock(clock.name, clock.segments, clock.filled, is_complete=is_complete)
    if odds := odds_of(clock.odds):
        fields[vocabulary.ODDS] = "50 50" if odds is Odds.FIFTY_FIFTY else odds.replace("_", " ")
    return fields | {OURS: _ours(clock)}


def of_campaign(campaign: Campaign) -> Fields:
    """The part that only we read."""
    return _ours(campaign) | {"options": list(campaign.options)}


def of_countdown(challenge: Track) -> Fields:
    """In the plugin, a scene challenge's countdown is a clock of its own."""
    name = tr("{name} countdown", name=challenge.title)
    fields = _clock(name, COUNTDOWN, challenge.countdown, is_complete=not challenge.is_active)
    return fields | {OURS: {"countdown_of": challenge.id}}


def _clock(name: str, segments: int, filled: int, *, is_complete: bool) -> Fields:
    tags = ["complete" if is_complete else "incomplete"]
    return {"name": name, KIND: "clock", "segments": segments, "progress": filled, "tags": tags}


def of_page(page: Page) -> Fields:
    aliases = {"aliases": list(page.aliases)} if page.aliases else {}
    return aliases | {OURS: _ours(page) | {"name": page.name}}


def _ours(record: Record, **more: object) -> Fields:
    fields = record.as_data(include=vocabulary.our_fields(type(record)), exclude_defaults=True)
    return fields | {key: value for key, value in more.items() if value}


def _asset(held: Held, keys: Mapping[str, str]) -> Fields:
    return {
        "id": held.id,
        "abilities": [held.is_marked(index) for index in range(len(held.card.abilities))],
        "controls": {keys.get(key, key): value for key, value in held.asset.controls.items()},
        "options": {keys.get(key, key): value for key, value in held.asset.options.items()},
    }


def _asset_extras(held: Held, *, is_known: bool) -> Fields:
    """The plugin could not draw a card of the player's own, so the whole of that goes here."""
    theirs = {"abilities", "controls", "options"} if is_known else None
    return held.asset.as_data(exclude=theirs, exclude_defaults=True) | ({} if is_known else {"apart": True})


def with_front_matter(fields: Mapping[str, Any], body: str) -> str:
    matter = yaml.dump(dict(fields), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30)
    return f"---\n{matter}---\n\n{body}\n"


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    """Obsidian reads YAML 1.2, in which `1e3` is a number, so only plain words go without quotes."""
    is_plain = re.fullmatch(r"[^\W\d][\w '/-]*", text)
    return dumper.represent_scalar("tag:yaml.org,2002:str", str(text), style=None if is_plain else '"')


_Dumper.add_representer(str, _text)
_Dumper.add_multi_representer(str, _text)
