"""The Map tab: the choice of a map, its name and its tools, or the offer of a first one."""

from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QStackedLayout, QWidget

from ironsworn_desktop.campaign.map import ON_MAPS, Map, Pin
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.maps import sheets
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller, StepKind
from ironsworn_desktop.ui.look.paint.face import Face, face_of
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.map.marks import Kind, Mark
from ironsworn_desktop.ui.map.sources import Sources
from ironsworn_desktop.ui.map.workspace import Workspace
from ironsworn_desktop.ui.map.zoom_view import ZOOM_STEP
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    add_item,
    column,
    empty_state,
    holding,
    label,
    row,
    set_tip,
    show_text,
)
from ironsworn_desktop.ui.widgets.long_menu import Item, add_items
from ironsworn_desktop.ui.widgets.picture_input import accept_picture, holds_picture
from ironsworn_desktop.ui.widgets.text import InlineField


class MapPanel(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._map_id = controller, ""
        self._face: Face | None = None
        self._charting = controller.game.ruleset.charting()
        self._fresh_id = ""  # a map that was launched here, while nothing has been done to the world since
        self._sources = Sources(controller, self)
        self.workspace = Workspace(controller)
        self._name = InlineField(tr("Name of the map"), tr("Name"), Type.TITLE, lines=1)
        self._list = Button(tr("List"), self._toggle_list, "link", name=tr("List of pins"))
        self._list.setCheckable(True)
        self._another = Button(tr("Another"), self._draw_another, "floating")
        set_tip(self._another, tr("Draw a different map in place of this one"))
        self._offer, tools = self._build_offer(), self._build_tools()
        self._in_use = holding(column(tools, self._status(), gap=TIGHT, grow=tools))
        self._in_use.setFocusProxy(tools)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._offer)
        self._pages.addWidget(self._in_use)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAcceptDrops(True)

        self._name.edited.connect(
            lambda name: controller.type("map name", sheets.rename_map, self._map_id, name)
        )
        self._sources.launched.connect(self._on_launched)
        self.workspace.list_toggled.connect(self._list.setChecked)
        controller.changed.connect(self._on_change)
        controller.done.connect(self._on_done)

    @property
    def _chart(self) -> Map | None:
        state = self._controller.state
        return state.all(Map).get(self._map_id) or next(iter(state.in_order(Map)), None)

    def show_place(self, key: str) -> None:
        """Show a map or a pin, or ask where a page is."""
        state = self._controller.state
        pin = state.all(Pin).get(key)
        self._switch_to(pin.map if pin else key if key in state.all(Map) else self._map_id)
        self.setFocus()
        if pin:
            self.workspace.open(Mark(Kind.PIN, pin.id))
        elif self._chart and (page := state.all(Page).get(key)):
            self.workspace.pin_page(page)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_picture(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if accept_picture(event):
            self._receive(event.mimeData())

    def _status(self) -> QWidget:
        """Says that a map is being drawn or read."""
        status = label("", Type.ASIDE, "muted", centred=True)
        status.hide()
        self._sources.working.connect(partial(show_text, status))
        return status

    def _build_offer(self) -> QWidget:
        make = self._sources.launch if self._charting.launch else self._sources.generate
        draw = Button(self._charting.offer, make, "primary")
        own = Button(tr("Use my own picture…"), self._sources.choose_picture, "link")
        blank = Button(tr("Blank sheet"), partial(self._controller.perform, sheets.add_map), "link")
        advice = tr("Have one drawn that no other campaign has, or drop a picture here.")
        choices = (row("stretch", draw, "stretch"), row("stretch", own, blank, "stretch"), self._status())
        offer = holding(column("stretch", empty_state(tr("No map yet"), advice), *choices, "stretch"))
        draw.setVisible(self._sources.can_generate)
        offer.setFocusProxy(draw if self._sources.can_generate else own)
        return offer

    def _build_tools(self) -> QWidget:
        workspace, canvas = self.workspace, self.workspace.canvas
        more = Button.with_menu("•••", self._fill_menu, "quiet")
        more.setAccessibleName(tr("Maps"))
        place, draw = (
            Button(tr("+ Place"), workspace.add_place, "link"),
            Button(tr("Draw"), workspace.draw, "link"),
        )
        passage = (
            [Button(tr("+ Passage"), workspace.add_passage, "link")] if self._charting.has_passages else []
        )
        head = row(self._name, place, *passage, draw, self._list, more, gap=TIGHT, grow=self._name)
        zooms = (
            Button("−", lambda: canvas.zoom_by(1 / ZOOM_STEP), "floating", name=tr("Zoom out")),
            Button("+", lambda: canvas.zoom_by(ZOOM_STEP), "floating", name=tr("Zoom in")),
        )
        corner = row(self._another, "stretch", *zooms, gap=TIGHT)
        canvas.setLayout(column("stretch", corner, margins=(GAP, GAP, GAP, GAP)))
        tools = holding(column(head, workspace, gap=TIGHT, grow=workspace))
        tools.setFocusProxy(workspace)
        return tools

    def _fill_menu(self, menu: QMenu) -> None:
        controller, sources, map_id = self._controller, self._sources, self._map_id
        maps = controller.state.in_order(Map)
        add_items(
            menu, (Item(each.title, partial(self._switch_to, each.id), each.id == map_id) for each in maps)
        )
        new = menu.addMenu(tr("New map"))
        if self._charting.launch:
            add_item(new, self._charting.launched, sources.launch)
        if sources.can_generate:
            add_item(new, self._charting.drawn, sources.generate)
        add_item(new, tr("My own picture…"), sources.choose_picture)
        paste = add_item(new, tr("Paste a picture"), self._paste)
        paste.setEnabled(holds_picture(QGuiApplication.clipboard().mimeData()))
        add_item(new, tr("Blank sheet"), partial(controller.perform, sheets.add_map))
        menu.addSeparator()
        add_item(menu, tr("Show the whole map"), self.workspace.canvas.show_whole)
        add_item(menu, tr("Hexes"), self.workspace.fit_hexes)
        menu.addSeparator()
        if sources.can_generate:
            add_item(menu, tr("Draw another in its place"), partial(sources.generate, map_id))
        add_item(menu, tr("Put a picture in its place…"), partial(sources.choose_picture, map_id))
        add_item(menu, tr("Delete this map"), partial(controller.delete, sheets.delete_map, map_id))

    def _draw_another(self) -> None:
        if self._map_id == self._fresh_id:
            self._sources.launch(self._map_id)
        else:
            self._sources.generate(self._map_id)

    def _on_launched(self) -> None:
        self._fresh_id = self._map_id
        self._refresh()

    def _toggle_list(self) -> None:
        self.workspace.show_list(shown=self._list.isChecked())

    def _paste(self) -> None:
        self._receive(QGuiApplication.clipboard().mimeData() or QMimeData())

    def _receive(self, mime: QMimeData) -> None:
        """A picture goes onto a blank sheet, and otherwise makes a new map."""
        chart = self._chart
        self._sources.receive(mime, chart.id if chart and not (chart.picture or chart.terrain) else None)

    def _switch_to(self, map_id: str) -> None:
        if self._controller.flush():
            self._map_id = map_id
            self._refresh()

    def _on_change(self, step: Step) -> None:
        self._map_id = next((change.id for change in step.of(Map) if not change.before), self._map_id)
        if step.touches(Map, Page, Track, *ON_MAPS):
            self._fresh_id = ""
        state = self._controller.state
        is_stale = step.touches(Map, Page, Track, *ON_MAPS) or face_of(state, state.character) != self._face
        if is_stale and self.isVisible():
            self._refresh()

    def _on_done(self, step: Step, kind: StepKind) -> None:
        if kind is StepKind.ACT and self.isVisible() and self._chart:
            self.workspace.follow(step)

    def _refresh(self) -> None:
        state, chart = self._controller.state, self._chart
        page, had_focus = (
            self._in_use if chart else self._offer,
            self.isAncestorOf(self.window().focusWidget() or self.window()),
        )
        self._map_id, self._face = chart.id if chart else "", face_of(state, state.character)
        self.setFocusProxy(page)
        if page is not self._pages.currentWidget():
            self._pages.setCurrentWidget(page)
            if had_focus:
                page.setFocus()
        if chart is None:
            self.workspace.put_away()
            return
        if self._controller.is_saved:
            self._name.set_text(chart.name)
        self.workspace.show_map(chart)
        is_bare = all(mark.kind in (Kind.PARTY, Kind.REGION) for mark in self.workspace.canvas.spots)
        is_redrawn = is_bare and chart.terrain is not None and self._sources.can_generate
        self._another.setVisible(is_redrawn or chart.id == self._fresh_id)
