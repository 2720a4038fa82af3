"""Prose for what the plugin has no field for, so that it can be read in Obsidian.

An import writes the same prose again, and takes it out of the note unless it was changed there.
"""

from collections.abc import Iterable, Iterator

from ironsworn_desktop.campaign.character import Character, Fate
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.track import Track, TrackStatus
from ironsworn_desktop.campaign.world import Truth
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.exchange.importing.loose import literal
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import in_boxes

Fact = tuple[str, str]


def about_character(character: Character, library: Library) -> str:
    return _as_markdown(_character_facts(character, library))


def about_track(track: Track, library: Library) -> str:
    return _as_markdown(_track_facts(track, library))


def about_world(truths: Iterable[Truth], tables: Iterable[OwnTable], library: Library) -> str:
    return _as_markdown(
        [*(_truth(each, library) for each in truths), *((each.title, each.text) for each in tables)]
    )


def _as_markdown(facts: Iterable[Fact]) -> str:
    lines = (
        f"**{literal(label)}:** {literal(text)}".replace("<", "\\<") for label, text in facts if text.strip()
    )
    return "\n\n".join("\n".join(line.splitlines()) for line in lines)


def _character_facts(character: Character, library: Library) -> Iterator[Fact]:
    yield tr("Fate"), "" if character.fate is Fate.ACTIVE else character.fate.label
    yield tr("Bonds"), ", ".join(bond.name for bond in character.bonds)
    yield tr("Gear"), character.gear
    for held in held_assets(character, library):
        if held.asset.own:
            abilities = enumerate(held.card.abilities)
            lines = [f"{'●' if held.is_marked(n) else '○'} {each.text}" for n, each in abilities]
            yield tr("Asset"), "\n".join((held.card.name, *lines))
        if held.asset.rarity:
            yield tr("Rarity"), f"{held.asset.rarity.name} ({held.card.name})"


def _track_facts(track: Track, library: Library) -> Iterator[Fact]:
    yield tr("Outcome"), track.status.label if track.status is TrackStatus.FAILED else ""
    if site := track.site:
        yield tr("Theme"), library.themes[site.theme].name if site.theme in library.themes else ""
        yield tr("Domain"), library.domains[site.domain].name if site.domain in library.domains else ""
        yield tr("Objective"), site.objective
        yield tr("Denizens"), ", ".join(each.name for each in site.denizens if each.name)
        yield tr("Notes"), site.notes
    if threat := track.threat:
        yield tr("Threat"), ", ".join(filter(None, (threat.name, threat.category, threat.goal)))
        yield tr("Menace"), in_boxes(threat.menace)


def _truth(truth: Truth, library: Library) -> Fact:
    card = library.truths.get(truth.id)
    options = card.options[truth.option :][:1] if card and truth.option is not None else ()
    return card.name if card else truth.id, "\n".join((*(each.text for each in options), truth.text)).strip()
