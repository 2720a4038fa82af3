"""Reads a character's note."""

import re
from collections.abc import Iterator
from typing import Any

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.character import STAT_RANGE, Character, Experience
from ironsworn_desktop.campaign.picture import PORTRAIT_SIDE
from ironsworn_desktop.campaign.portrait import Portrait
from ironsworn_desktop.engine.limits import limits_of
from ironsworn_desktop.exchange.importing.builder import POINTS
from ironsworn_desktop.exchange.importing.cards import GivenCard
from ironsworn_desktop.exchange.importing.games import STARFORGED, earned_by
from ironsworn_desktop.exchange.importing.loose import Loose, bare, number_of, text_of
from ironsworn_desktop.exchange.importing.party import vehicle_troubles
from ironsworn_desktop.exchange.iron_vault.prose import about_character
from ironsworn_desktop.exchange.iron_vault.read.builder import VaultBuilder
from ironsworn_desktop.exchange.iron_vault.read.front_matter import spelled_out
from ironsworn_desktop.exchange.iron_vault.read.notes import Note
from ironsworn_desktop.exchange.iron_vault.vocabulary import FAILURE, SPECIAL_TRACKS, within_range
from ironsworn_desktop.i18n import tr

_TITLES = ("callsign", "pronouns")
_NUMBER = re.compile(r"-?[0-9]{1,2}")


def add_character(builder: VaultBuilder, note: Note) -> Character:
    sheet, fields = builder.library.sheet, note.fields
    plain = (*sheet.stats, *sheet.meters, *sheet.debilities, *vehicle_troubles(builder.library))
    labels = SPECIAL_TRACKS[builder.ruleset.key]
    renamed = {"spent": "xp_spent", **{key: f"{label}_Progress" for key, label in labels.items()}}
    values = {key: fields.get(key) for key in plain} | {key: fields.get(v) for key, v in renamed.items()}
    values["earned"] = _earned(builder, note)
    values |= {key: 0 for key in sheet.stats if values[key] is None}  # as the plugin shows it
    for key, value in note.ours.part("beyond").items():
        number = number_of(value)
        if number is not None and number in STAT_RANGE and within_range(number) == fields.number(key):
            values[key] = number
    cards = [_card(each) for each in fields.values("assets") if each]
    character = builder.character(note.name, Loose(values), cards=cards, boards=not note.ours)
    character = builder.restored(character, note)
    written = list(map(bare, fields.data))
    history = {"history": note.ours.values("history"), "reserved": note.ours.get("reserved") or 0}
    titles = _TITLES if builder.ruleset.key == STARFORGED else ()
    character = character.replace(
        debilities=sorted(character.debilities, key=lambda key: written.index(bare(key))),
        description=", ".join(filter(None, map(fields.text, (*titles, "description")))),
        experience=builder.checked(Experience, history, note, vars(character.experience))
        or character.experience,
        assets=list(_assets(builder, character, note)),
    )
    # Only all the assets together tell how high momentum goes.
    track, what = limits_of(character, builder.library).momentum_track, f"{character.title}: momentum"
    momentum = builder.number(fields.get("momentum"), track, character.momentum, what)
    character = character.replace(momentum=momentum)
    if "initiative" in fields:
        builder.initiative[character.id] = fields.flag("initiative")
    known = ["name", "description", "momentum", "assets", "initiative", "xp_added", *titles, *plain]
    known += (*renamed.values(), *(f"{label}_XPEarned" for label in (*labels.values(), FAILURE)))
    known += [f"{FAILURE}_Progress"] * (fields.number(f"{FAILURE}_Progress") == 0)
    others = [(key, value) for key, value in note.others(*known) if value != "false"]
    others += (
        (key, value)
        for key in known
        if isinstance(value := fields.get(key), dict | list) and key != "assets"  # They hold one value each.
    )
    if isinstance(stray := fields.get("assets"), str):
        others.append(("assets", stray))
    texts = {key: text for key, value in others if (text := spelled_out(value))}
    listed = "\n".join(f"{key}: {text}" for key, text in texts.items())  # A sheet's notes are plain text.
    if listed:
        keys = ", ".join(texts)
        remark = tr("{name}: these are kept in the sheet's notes: {keys}.", name=character.title, keys=keys)
        builder.changed.append(remark)
    prose = builder.prose(note, about_character(character, builder.library) if note.ours else "")
    # An export of ours puts the portrait beside the note, and what its text embeds is only text.
    portrait, prose = (None, prose) if note.ours else builder.pictures.take_first(note, prose, PORTRAIT_SIDE)
    character = builder.replace_last(character.replace(notes="\n\n".join(filter(None, (listed, prose)))))
    if portrait:
        builder.add(Portrait(character=character.id, picture=portrait.blob))
    return character


def _earned(builder: VaultBuilder, note: Note) -> object:
    """The plugin counts experience for every special track. The rules give it only for legacies."""
    fields, ruleset = note.fields, builder.ruleset
    if not ruleset.legacies:
        return fields.get("xp_added")
    earned = builder.number(fields.get("xp_added"), POINTS, 0, f"{note.name}: xp_added")
    for label in (*SPECIAL_TRACKS[ruleset.key].values(), FAILURE):
        by_ticks = earned_by([max(fields.number(f"{label}_Progress") or 0, 0)], ruleset)
        earned += builder.number(fields.get(f"{label}_XPEarned"), POINTS, by_ticks, f"{note.name}: {label}")
    return earned - (note.ours.number("unearned") or 0)


def _card(item: object) -> GivenCard:
    asset = Loose(item)
    controls = {key: _typed(value) for key, value in asset.part("controls").items()}
    return GivenCard(
        id=asset.text("id") or text_of(item),
        name=asset.text("name"),
        marks=asset.values("abilities"),
        values=dict(asset.part("options").items()) | controls,
    )


def _typed(control: object) -> object:
    """On an unknown card, only its value tells a meter from a blank."""
    if isinstance(control, str) and _NUMBER.fullmatch(control):
        return int(control)
    return {"true": True, "false": False}.get(control, control) if isinstance(control, str) else control


def _assets(builder: VaultBuilder, character: Character, note: Note) -> Iterator[Asset]:
    """The plugin's list decides which cards are held, but for those that it could not be given."""
    held, seen = {asset.id: asset for asset in character.assets}, set()
    for extras in note.ours.parts("hand"):
        given: dict[str, Any] = {key: value for key, value in extras.items() if key != "apart"}
        if "controls" in given:
            given["controls"] = {key: _typed(value) for key, value in extras.part("controls").items()}
        theirs = held.pop(extras.text("id"), None)
        if (theirs or extras.flag("apart")) and extras.text("id") not in seen:
            seen.add(extras.text("id"))
            if asset := builder.checked(Asset, given, note, vars(theirs) if theirs else {}) or theirs:
                yield asset.replace(picture=asset.picture and builder.pictures.exported(note, asset.picture))
    yield from held.values()
