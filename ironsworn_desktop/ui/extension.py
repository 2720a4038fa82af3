"""The places where an expansion adds to the window. Its code is loaded only while it is switched on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING

from ironsworn_desktop.engine.rulesets.registry import expansions_of

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from ironsworn_desktop.campaign.track import Track
    from ironsworn_desktop.engine.assets.held import Held
    from ironsworn_desktop.ui.controller import Controller
    from ironsworn_desktop.ui.palette.results import Source
    from ironsworn_desktop.ui.widgets.rows import Row
    from ironsworn_desktop.ui.widgets.tabs import Tabs

MenuItems = Mapping[str, Callable[[], object]]  # by the text of a button or a menu item


class Extension:
    """An expansion's subclass is `EXTENSION` in `ui/rulesets/<its key>/extension.py`."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller

    def sheet_tabs(self) -> Mapping[str, tuple[str, Callable[[], QWidget]]]:
        return {}

    def reveal(self, _sought: str, _sheet_tabs: Tabs) -> None:
        """Show what is sought, if it is the expansion's."""

    def track_adders(self) -> MenuItems:
        """By the name of the kind of track."""
        return {}

    def below_tracks(self) -> Iterable[QWidget]:
        return ()

    def track_part(self, _track: Track) -> Callable[[Controller, Track], Row[Track]] | None:
        """What builds the part under this track's boxes. The part is kept while the answer stays the same."""
        return None

    def track_menu_items(self, _track: Track) -> MenuItems:
        return {}

    def asset_menu_items(self, _held: Held, _card: QWidget) -> MenuItems:
        return {}

    def palette_sources(self) -> Iterable[Source]:
        return ()


def extensions(controller: Controller) -> list[Extension]:
    campaign = controller.state.campaign
    keys = (each.key for each in expansions_of(campaign.ruleset) if each.key in campaign.options)
    return [
        import_module(f"ironsworn_desktop.ui.rulesets.{key}.extension").EXTENSION(controller) for key in keys
    ]
