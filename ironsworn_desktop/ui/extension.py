"""How a game and its expansions add to the window. A ruleset's code is loaded only while it is in play.

Each has a package `ui/rulesets/<its key>`, whose modules each define `EXTENSION`:

    extension   a subclass of `Extension`; for a game, of `GameExtension`
    palette     a tuple of the palette's sources
    printing    a subclass of `PrintExtension`
    guide       for a game, a function that gives the creation guide's `Contents`
"""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.rulesets.registry import edition_of, expansions_on
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import IRON_AND_EMBER, Colours, Theme
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.targets import Target
from ironsworn_desktop.ui.widgets.rows import Row
from ironsworn_desktop.ui.widgets.scroll import Scroll
from ironsworn_desktop.ui.widgets.tabs import TabRow

MenuItems = Mapping[str, Callable[[], object]]  # by the text of a button or a menu item
SheetTabs = Mapping[str, tuple[str, Callable[[], QWidget]]]  # key -> the title, and what builds the tab
TrackPart = Callable[[Controller, Track], Row[Track]]


class Extension:
    def __init__(self, controller: Controller) -> None:
        self.controller = controller

    def sheet_tabs(self, _mapper: SheetMapper) -> SheetTabs:
        """A game's tabs stand before Notes, and an expansion's after it.

        On a wide sheet, a game's pages stand under the tracks, and an expansion's open in their place.
        """
        return {}

    def show_target(self, _target: Target, _sheet_tabs: TabRow) -> None:
        """Bring the target into view, if it belongs to this ruleset."""

    def track_adders(self) -> Mapping[TrackKind, Callable[[], object]]:
        return {}

    def below_tracks(self, scroll: Scroll) -> Iterable[QWidget]:
        return ()

    def above_debilities(self, _show_card: Callable[[str], None]) -> Iterable[QWidget]:
        """Strips that are always in view. `_show_card` does what a click on an asset's chip does."""
        return ()

    def beside_debilities(self) -> Iterable[QWidget]:
        """Further columns of check boxes."""
        return ()

    def track_aside(self, _track: Track) -> TrackPart | None:
        """As `track_part`, for a few words that share a line with the track's odds."""
        return None

    def track_part(self, _track: Track) -> TrackPart | None:
        """What builds the part under this track's boxes. The part is kept while the answer stays the same."""
        return None

    def track_menu_items(self, _track: Track) -> MenuItems:
        return {}

    def asset_menu_items(self, _held: Held, _card: QWidget) -> MenuItems:
        return {}

    def page_ties(self, _page_id: str) -> QWidget | None:
        """A subclass of the World tab's `Ties`, if the ruleset has more than vows to tie a page to."""
        return None

    def deletion_notice(self, _step: Step) -> str:
        """A sentence on what the step removed, if that belongs to this ruleset."""
        return ""


class GameExtension(Extension):
    """Each `Edition` has one."""

    tagline: ClassVar[str]  # under its title, where a game is chosen
    theme: ClassVar[Theme] = IRON_AND_EMBER
    sample: ClassVar[Path]  # a campaign to look around in
    sample_teaser: ClassVar[str]  # a line about it, for the welcome screen
    shows_experience: ClassVar[bool] = False  # its own section does, on a wide sheet
    experience_advice: ClassVar[str] = tr("Fulfil a vow to earn experience.")
    reserved_experience: ClassVar[str] = ""  # the label of `Experience.reserved`, if the game has it

    @staticmethod
    def paint_scenery(_painter: QPainter, _rect: QRectF, _seed: str, _colours: Colours) -> None:
        """The game's art, behind a name and on the welcome page. The same seed gives the same view."""

    @staticmethod
    def lists_foe(_article_id: str) -> bool:
        """Whether the bestiary lists it. Links and the palette lead to any foe."""
        return True


def load_extension(ruleset_key: str, module: str) -> Any:
    return import_module(f"ironsworn_desktop.ui.rulesets.{ruleset_key}.{module}").EXTENSION


def load_extensions(campaign: Campaign, module: str) -> list[Any]:
    """The game's extension, then that of each expansion that is switched on."""
    expansions = (each.key for each in expansions_on(campaign.ruleset, campaign.options) if not each.part_of)
    return [load_extension(key, module) for key in (campaign.ruleset, *expansions)]


def extensions(controller: Controller) -> list[Extension]:
    return [each(controller) for each in load_extensions(controller.state.campaign, "extension")]


def edition_extension(campaign: Campaign) -> type[GameExtension]:
    return game_extension(edition_of(campaign).key)


def game_extension(game_key: str) -> type[GameExtension]:
    found: type[GameExtension] = load_extension(game_key, "extension")
    return found
