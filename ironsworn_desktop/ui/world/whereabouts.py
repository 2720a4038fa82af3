"""Where a page is on the maps."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from ironsworn_desktop.campaign.map import Map, Pin
from ironsworn_desktop.engine.maps.contents import terrain_of
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.targets import MapTarget
from ironsworn_desktop.ui.widgets.basic import Button, column, holding, row
from ironsworn_desktop.ui.world.pieces import refill


class Whereabouts(QWidget):
    def __init__(self, controller: Controller, page_id: str) -> None:
        super().__init__()
        self._controller, self._page_id = controller, page_id
        self._shown: object = None
        self._is_replaced = False
        self._lines = column(gap=0)
        self.setLayout(self._lines)

    def replace_with(self, controls: QLayout) -> None:
        """Beside its own pin, a page has no need to say where it is."""
        self._is_replaced = True
        self._lines.addLayout(controls)

    def refresh(self) -> None:
        if not self._is_replaced and (links := list(self._links())) != self._shown:
            self._shown, go_to = links, self._controller.go_to
            buttons = (Button(words, partial(go_to, MapTarget(key)), "link") for words, key in links)
            refill(self._lines, (holding(row(button, "stretch")) for button in buttons))
            self.setVisible(bool(links))

    def _links(self) -> Iterator[tuple[str, str]]:
        state = self._controller.state
        pins = [pin for pin in state.all(Pin).values() if pin.page == self._page_id]
        for pin in pins:
            chart, region = state.all(Map)[pin.map], None
            with suppress(PlainError):  # The map itself says that it is damaged.
                region = (terrain := terrain_of(state, chart)) and terrain.region_at(*pin.spot)
            place = f"{region.name}, {chart.title}" if region else chart.title
            yield tr("On the map: {place}", place=shortened(place)), pin.id
        if state.all(Map) and not pins:
            yield tr("Put it on the map"), self._page_id
