"""One map in use: its canvas, the tool in hand under it, and whatever is open beside it."""

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QSplitter

from ironsworn_desktop.campaign.map import HexGrid, Ink, Label, Map, Pin, Route, Spot
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.maps import journeys, pins, sheets
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.map_overlay import point_in
from ironsworn_desktop.ui.look.theme import GAP, TIGHT
from ironsworn_desktop.ui.map import bars, marks
from ironsworn_desktop.ui.map.beside import LabelBar, MarkList, PinPage
from ironsworn_desktop.ui.map.canvas import MapCanvas
from ironsworn_desktop.ui.map.marks import Kind, Mark
from ironsworn_desktop.ui.map.menus import fill_mark_menu, fill_spot_menu
from ironsworn_desktop.ui.targets import JournalTarget, SettingTarget
from ironsworn_desktop.ui.widgets.basic import column, discard, holding, set_role

_ROOM_BESIDE, _LEAST_ROOM_BESIDE = 700, 580  # A low tab makes do with the second.
_SIDE_WIDTH, _SIDE_HEIGHT = 330, 340


class Workspace(QSplitter):
    list_toggled = Signal(bool)

    def __init__(self, controller: Controller) -> None:
        super().__init__(handleWidth=GAP, childrenCollapsible=False)
        set_role(self, "columns")
        self.setAccessibleName(tr("Map and page"))
        self._controller, self.map_id, self._ink = controller, "", Ink.RED
        self._tool: bars.Tool | None = None
        self._opened: tuple[Mark, PinPage | LabelBar] | None = None
        self._is_listing = False
        self.canvas = canvas = MapCanvas()
        self._journey, self._list = (
            bars.JourneyBar(controller.game.ruleset.track(TrackKind.JOURNEY)),
            MarkList(controller, canvas),
        )
        self._under, self._beside = column(canvas, self._journey, gap=TIGHT, grow=canvas), column(self._list)
        self._side = holding(self._beside)
        self._side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        canvas.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        canvas.setMinimumSize(160, 44)
        self.addWidget(holding(self._under))
        self.addWidget(self._side)
        self._side.hide()
        self.setFocusProxy(canvas)

        canvas.clicked.connect(self._click)
        canvas.double_clicked.connect(lambda spot: controller.perform(pins.add_place, self.map_id, spot))
        canvas.drawn.connect(lambda line: controller.perform(sheets.add_stroke, self.map_id, line, self._ink))
        canvas.moved.connect(lambda mark, spot: marks.move(controller, mark, spot))
        canvas.removal_wanted.connect(lambda mark: marks.remove(controller, mark))
        canvas.menu_wanted.connect(self._open_menu)
        self._list.menu_wanted.connect(self._open_menu)
        self._list.chosen.connect(self.open)
        self._journey.destination_wanted.connect(
            lambda track: self._take(bars.DestinationTool(self._hand(), track))
        )

    def show_map(self, chart: Map) -> None:
        state = self._controller.state
        is_same, self.map_id = chart.id == self.map_id, chart.id
        self.canvas.show_map(state, chart)
        subjects = {"": chart, **state.all(Page), **state.all(Track)} if self._tool else {}
        if self._tool and not (is_same and self._tool.subject in subjects):
            self._take(None)
        if self._opened and self._opened[0] not in self.canvas.spots:
            self._close()
        for part in (self._tool, self._opened and self._opened[1], self._is_listing and self._list):
            if part:
                part.refresh()
        self._journey.show_map(state, chart)
        self._arrange()

    def follow(self, step: Step) -> None:
        """Open what the player has just added, and keep the party in view."""
        made = [Mark(Kind.PIN, each.id) for each in step.of(Pin) if not each.before]
        made += [Mark(Kind.LABEL, each.id) for each in step.of(Label) if not each.before]
        if (
            len(made) == 1
            and not any(not each.before for each in step.of(Map))
            and made[0] in self.canvas.spots
        ):
            self.open(made[0])
        elif step.touches(Route) and step.touches(Track) and (party := self._hand().chart.party):
            self.canvas.reveal(party)

    def open(self, mark: Mark) -> None:
        """Lead to whatever the mark stands for."""
        controller = self._controller
        if not controller.flush():
            return
        self._take(None)
        self._close()
        self._journey.stop_waiting()
        self.canvas.select(mark)
        if mark.kind is Kind.REGION:
            controller.go_to(SettingTarget(mark.id))
        elif mark.kind is Kind.WAYPOINT:
            entry_id = controller.state.all(Route)[mark.id].waypoints[mark.number].entry_id
            if entry_id and controller.game.file.journal.entry(entry_id):
                controller.go_to(JournalTarget(entry_id))
            else:
                controller.hinted.emit(tr("The journal has no passage on this waypoint."))
        elif mark.kind in (Kind.PIN, Kind.LABEL):
            is_pin = mark.kind is Kind.PIN
            opened = (PinPage if is_pin else LabelBar)(controller, mark, self._go_back)
            (self._beside if is_pin else self._under).addWidget(opened)
            self._opened = mark, opened
            opened.show()
            self._arrange()
            opened.setFocus()
            QTimer.singleShot(0, self, self._reveal_selection)  # The canvas has yet to make room.

    def show_list(self, *, shown: bool) -> None:
        self._is_listing = shown
        self._take(None)
        self._close()
        if shown:
            self._list.refresh()
        self._arrange()
        (self._list if shown else self.canvas).setFocus()
        self.list_toggled.emit(shown)

    def add_place(self) -> None:
        def open_menu(spot: Spot) -> None:
            point = point_in(self.canvas.sheet_on_screen, spot).toPoint()
            self._open_menu(spot, None, self.canvas.mapToGlobal(point))

        self._take(bars.PlaceTool(self._hand(), self._ink, open_menu))

    def pin_page(self, page: Page) -> None:
        self._take(bars.PinTool(self._hand(), page.id, page.title))

    def add_passage(self) -> None:
        self._take(bars.PassageTool(self._hand(), self.canvas.select))

    def draw(self) -> None:
        pen = bars.PenTool(self._hand(), self._ink)
        pen.ink_chosen.connect(self._dip)
        self._take(pen)
        self._dip(self._ink)

    def fit_hexes(self) -> None:
        if self._hand().chart.grid or self._controller.perform(sheets.set_grid, self.map_id, HexGrid()):
            self._take(bars.HexTool(self._hand()))

    def put_away(self) -> None:
        """Leave nothing open, as the map is gone."""
        self._take(None)
        self._close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self._tool:
            self._take(None)
        elif self._opened:
            self._go_back()
        elif self._is_listing:
            self.show_list(shown=False)
        else:
            self.canvas.select(None)
            self._journey.stop_waiting()
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= _ROOM_BESIDE or self.width() >= max(2 * self.height(), _LEAST_ROOM_BESIDE)
        way = Qt.Orientation.Horizontal if is_wide else Qt.Orientation.Vertical
        super().resizeEvent(event)
        if way is not self.orientation():
            self.setOrientation(way)
            self._share_room()

    def _hand(self) -> bars.Hand:
        return bars.Hand(self._controller, self.map_id, lambda: self._take(None))

    def _take(self, tool: bars.Tool | None) -> None:
        old, self._tool = self._tool, tool
        if tool or (old and old.isAncestorOf(self.window().focusWidget() or self)):
            self.canvas.setFocus()
        if old:
            discard(old)
        if tool:
            self._go_back()
            self._close()
            self._under.addWidget(tool)
        self.canvas.aim(is_aiming=tool is not None)
        self._arrange()

    def _dip(self, ink: Ink) -> None:
        self._ink = ink
        self.canvas.aim(is_aiming=True, pen=ink)

    def _click(self, spot: Spot, mark: Mark | None) -> None:
        self.canvas.select(None)
        if self._tool:
            self._tool.use(spot, mark)
        elif mark:
            if self._opened and self._opened[0] != mark:
                self._go_back()
            self.open(self._waypoint_under(mark) or mark)
        elif self._opened:
            self._go_back()
        elif self._journey.awaits_click and self._journey.journey:
            self._controller.perform(journeys.place_waypoint, self._journey.journey.id, -1, spot)
        elif self.canvas.has_sight:
            self._open_menu(spot, None, self.canvas.mapToGlobal(self.canvas.sight.toPoint()))

    def _waypoint_under(self, mark: Mark) -> Mark | None:
        """The party's marker hides the latest waypoint, so a click on it goes through."""
        spots = self.canvas.spots
        under = (
            each for each in reversed(spots) if each.kind is Kind.WAYPOINT and spots[each] == spots[mark]
        )
        return next(under, None) if mark.kind is Kind.PARTY else None

    def _open_menu(self, spot: Spot, mark: Mark | None, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if mark and mark.kind is not Kind.REGION:
            self.canvas.select(mark)
            fill_mark_menu(menu, self._controller, mark)
        else:
            fill_spot_menu(menu, self._controller, self.map_id, spot, self._ink)
        menu.popup(place)

    def _go_back(self) -> None:
        """A label that was left without words is not kept."""
        if self._opened and self._controller.flush():
            mark = self._opened[0]
            self._close()
            if mark.kind is Kind.LABEL and not self._controller.state.all(Label)[mark.id].text.strip():
                self._controller.perform(sheets.erase, Label, mark.id)

    def _close(self) -> None:
        if self._opened:
            (_, opened), self._opened = self._opened, None
            had_focus = opened.isAncestorOf(self.window().focusWidget() or self)
            if had_focus:
                self.canvas.setFocus()
            discard(opened)
            self._arrange()
            if had_focus and self._is_listing:
                self._list.setFocus()

    def _arrange(self) -> None:
        has_page = self._opened is not None and self._opened[0].kind is Kind.PIN
        has_list = self._is_listing and not has_page and not self._tool
        self._list.setVisible(has_list)
        self._journey.setVisible(bool(self._journey.journey and not self._tool and not self._opened))
        if self._side.isHidden() == (has_page or has_list):
            self._side.setVisible(self._side.isHidden())
            self._share_room()

    def _share_room(self) -> None:
        if self.orientation() is Qt.Orientation.Horizontal:
            self.setSizes([self.width() - _SIDE_WIDTH, _SIDE_WIDTH])
        else:
            side = min(self.height() // 2, _SIDE_HEIGHT)
            self.setSizes([self.height() - side, side])

    def _reveal_selection(self) -> None:
        if self.canvas.selected:
            self.canvas.reveal(self.canvas.spots[self.canvas.selected])
