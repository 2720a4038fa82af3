"""What a game adds to its maps, beyond drawing them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import field
from typing import TYPE_CHECKING, Protocol

from ironsworn_desktop.campaign.map import Spot
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import Dice

if TYPE_CHECKING:
    from ironsworn_desktop.engine.maps.sheets import Drawn
    from ironsworn_desktop.engine.scene import Scene


class Launch(Protocol):
    def __call__(self, scene: Scene, dice: Dice, *, replacing: str = "", drawn: Drawn | None = None) -> str:
        """Add a map with its first places, in place of the map `replacing`. It is drawn now, unless given."""
        ...


class Charting(Frozen, kw_only=True):
    launch: Launch | None = None
    discover: Callable[[Scene, str, Spot], str] | None = None  # "What is here?", if not by the book's survey
    has_passages: bool = False
    emblems: Mapping[str, str] | None = (
        None  # those offered for a pin, with their names, if not the usual ones
    )
    # The kinds of track that can be pinned, each with its title in the menu.
    pinned_tracks: Mapping[TrackKind, str] = field(
        default_factory=lambda: {TrackKind.SITE: tr("Pin a site"), TrackKind.FOE: tr("Pin a foe")}
    )
    journeys: str = tr("Journeys")  # over the list of those on a printed map
    erase_route: str = tr("Erase this journey's route")
    offer: str = tr("Draw my map")  # on the button that makes a first map
    launched: str = ""  # in the menu of new maps: one with its first places
    drawn: str = tr("Drawn for me")  # and one with none
