"""What opens beside the map: a pin's page, a label's words, or the list of all that is on it."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.map import Label, Map, Passage, Pin, Spot, Stroke
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.maps import sheets
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.emblems import emblem_of_track, setting_emblem
from ironsworn_desktop.ui.look.paint.map_marks import look_of
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.map.canvas import MapCanvas
from ironsworn_desktop.ui.map.marks import Kind, Mark
from ironsworn_desktop.ui.map.menus import fill_mark_menu
from ironsworn_desktop.ui.targets import MapTarget, TrackTarget
from ironsworn_desktop.ui.widgets.basic import Button, column, row
from ironsworn_desktop.ui.widgets.item_list import Line, LineList
from ironsworn_desktop.ui.widgets.text import InlineField
from ironsworn_desktop.ui.world.page import PageView
from ironsworn_desktop.ui.world.pieces import back_button


class PinPage(QWidget):
    def __init__(self, controller: Controller, mark: Mark, back: Callable[[], object]) -> None:
        super().__init__()
        self._controller, self._id = controller, mark.id
        page = PageView(controller, controller.state.all(Page)[self._pin.page], back)
        options = Button.with_menu(
            tr("Change the pin"), lambda menu: fill_mark_menu(menu, controller, mark), "link"
        )
        self._onward = Button("", lambda: controller.go_to(MapTarget(self._pin.leads_to or "")), "link")
        self._track = Button("", lambda: controller.go_to(TrackTarget(self._pin.track or "")), "link")
        page.whereabouts.replace_with(row(options, self._onward, self._track, "stretch", gap=TIGHT))
        self.setLayout(column(page))
        self.setFocusProxy(page)
        self.refresh()

    @property
    def _pin(self) -> Pin:
        return self._controller.state.all(Pin)[self._id]

    def refresh(self) -> None:
        state = self._controller.state
        onward, track = (
            state.all(Map).get(self._pin.leads_to or ""),
            state.all(Track).get(self._pin.track or ""),
        )
        self._onward.set_text(tr("Open {name}", name=shortened(onward.title, 24)) if onward else "")
        self._onward.setHidden(onward is None)
        self._track.set_text(tr("Go to its track"))
        self._track.setHidden(track is None)


class LabelBar(QWidget):
    """It stands in the place of the tools' bar."""

    def __init__(self, controller: Controller, mark: Mark, back: Callable[[], object]) -> None:
        super().__init__()
        self._controller, self._id = controller, mark.id
        self._text = InlineField(tr("Words of the label"), tr("Write the label"), Type.HEADING, lines=1)
        self._text.edited.connect(lambda text: controller.type("label", sheets.write_label, mark.id, text))
        self._text.finished.connect(back)
        options = Button.with_menu(tr("Ink"), lambda menu: fill_mark_menu(menu, controller, mark), "link")
        self.setLayout(row(back_button(back), self._text, options, gap=TIGHT, grow=self._text))
        self.setFocusProxy(self._text)
        self.refresh()

    def refresh(self) -> None:
        if self._controller.is_saved:
            self._text.set_text(self._controller.state.all(Label)[self._id].text)


class MarkList(LineList[Mark]):
    """The map follows the current line."""

    menu_wanted = Signal(object, object, QPoint)  # as the canvas's

    def __init__(self, controller: Controller, canvas: MapCanvas) -> None:
        self._lines: dict[Mark, Line] = {}
        super().__init__(tr("On this map"), lambda mark: mark, lambda mark: self._lines.get(mark, Line("")))
        self._controller, self._canvas = controller, canvas
        self.selectionModel().currentChanged.connect(self._follow)

    def refresh(self) -> None:
        self._lines = {mark: self._line(mark, spot) for mark, spot in self._canvas.spots.items()}
        marks = sorted(self._lines, key=lambda mark: (mark.kind.value, self._alphabetical(mark)))
        selected = self._canvas.selected
        self.show_items(marks)
        if selected:
            self.select(marks.index(selected))
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._canvas.select(self.current)
        if not self._canvas.edits_selection(event):
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if mark := self.current:
            self.menu_wanted.emit(self._canvas.spots[mark], mark, event.globalPos())

    def _follow(self) -> None:
        if self.hasFocus() and (mark := self.current) and mark in self._canvas.spots:
            self._canvas.select(mark)
            self._canvas.reveal(self._canvas.spots[mark])

    def _alphabetical(self, mark: Mark) -> str:
        return self._lines[mark].title.casefold() if mark.kind in (Kind.PIN, Kind.LABEL, Kind.PASSAGE) else ""

    def _line(self, mark: Mark, spot: Spot) -> Line:
        state, terrain = self._controller.state, self._canvas.ground.terrain
        region = terrain.region_at(*spot) if terrain else None
        where = region.name if region else _compass_point(spot)
        match mark.kind:
            case Kind.PARTY:
                return Line(tr("The party"), tag=where, emblem="setting/defense")
            case Kind.PIN:
                page = state.all(Page)[(pin := state.all(Pin)[mark.id]).page]
                return Line(page.title, tag=where, emblem=look_of(state, pin, page).emblem)
            case Kind.WAYPOINT:
                journey = state.all(Track)[mark.id]
                title = tr("{name}: waypoint {n}", name=journey.title, n=mark.number + 1)
                return Line(title, tag=where, emblem=emblem_of_track(self._controller.game.ruleset, journey))
            case Kind.LABEL | Kind.LINE:
                return Line(_drawing_title(state, mark), tag=where, emblem="sheet/notes")
            case Kind.PASSAGE:
                return Line(
                    _passage_title(state, state.all(Passage)[mark.id]), tag=where, emblem="track/other"
                )
            case Kind.REGION:
                names = (each.name for each in self._canvas.ground.regions if each.article == mark.id)
                return Line(next(names), tag=tr("Region"), emblem=setting_emblem(mark.id))


def _drawing_title(state: State, mark: Mark) -> str:
    if mark.kind is Kind.LABEL:
        return state.all(Label)[mark.id].text or tr("Empty label")
    return tr("A line in {ink}", ink=state.all(Stroke)[mark.id].ink.in_sentence)


def _passage_title(state: State, passage: Passage) -> str:
    def name(pin_id: str) -> str:
        return state.all(Page)[state.all(Pin)[pin_id].page].title

    if passage.end:
        return tr("Passage: {start} to {end}", start=name(passage.start), end=name(passage.end))
    return tr("Passage: {start} to the map's edge", start=name(passage.start))


def _compass_point(spot: Spot) -> str:
    rows = (
        (tr("North-west"), tr("North"), tr("North-east")),
        (tr("West"), tr("Middle"), tr("East")),
        (tr("South-west"), tr("South"), tr("South-east")),
    )
    return rows[min(int(spot[1] * 3), 2)][min(int(spot[0] * 3), 2)]
