"""The names in a campaign that a link can lead to, and that count as words."""

from collections.abc import Iterator
from typing import NamedTuple

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.links import by_name, name_key
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Clock, Page
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.i18n import tr


class Named(NamedTuple):
    name: str
    kind: str  # "Place", "Bond"


def linkable(state: State, library: Library) -> list[Named]:
    """Pages in order of name, then the bonds, companions and characters that have no page."""
    pages = [
        Named(page.title, page.kind.label) for page in by_name(state.all(Page).values()) if page.name.strip()
    ]
    others: list[Named] = []
    for character in state.in_order(Character):
        others += (Named(bond.name.strip(), tr("Bond")) for bond in character.bonds)
        companions = (held for held in held_assets(character, library) if held.card.is_companion)
        others += (Named(held.title, tr("Companion")) for held in companions)
        others.append(Named(character.name.strip(), tr("Character")))
    taken = {"", *(name_key(each.name) for each in pages)}
    unique: dict[str, Named] = {}
    for each in others:
        unique.setdefault(name_key(each.name), each)
    return pages + [each for key, each in unique.items() if key not in taken]


def campaign_names(state: State) -> Iterator[str]:
    yield state.campaign.name
    for character in state.all(Character).values():
        yield character.name
        yield from (bond.name for bond in character.bonds)
        yield from (written for asset in character.assets for written in asset.options.values())
    for page in state.all(Page).values():
        yield from (page.name, *page.aliases)
    yield from (track.name for track in state.all(Track).values())
    yield from (clock.name for clock in state.all(Clock).values())
