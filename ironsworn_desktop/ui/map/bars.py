"""The lines under the map: the tool in hand, and the journey under way."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QDoubleSpinBox, QLayout, QWidget

from ironsworn_desktop.campaign.map import (
    FEWEST_HEXES,
    MOST_HEXES,
    HexGrid,
    Ink,
    Map,
    Pin,
    Route,
    Spot,
    Waypoint,
)
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.maps import journeys, passages, pins, sheets
from ironsworn_desktop.engine.maps.contents import journeys_under_way
from ironsworn_desktop.engine.ruleset import TrackRules
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.emblems import track_emblem
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.map.marks import Kind, Mark
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row
from ironsworn_desktop.ui.widgets.emblem import Emblem
from ironsworn_desktop.ui.widgets.painted_button import CheckMark
from ironsworn_desktop.ui.widgets.segments import Segments


class Hand(Frozen):
    """What a tool works with."""

    controller: Controller
    map_id: str
    put_down: Callable[[], object]

    @property
    def chart(self) -> Map:
        return self.controller.state.all(Map)[self.map_id]


class Tool(QWidget):
    """While one is in hand, clicks on the map are its own."""

    subject = ""  # the id of the page or the track that it is for, if any

    def __init__(
        self, hand: Hand, prompt: str, controls: QWidget | QLayout | None = None, leave: str = tr("Cancel")
    ) -> None:
        super().__init__()
        self._hand = hand
        self._prompt = label(prompt, Type.ASIDE, "muted", wrap=True)
        done = Button(leave, hand.put_down, "link")
        words = row(self._prompt, done, grow=self._prompt)
        if controls:
            self.setLayout(column(controls, words, gap=TIGHT))
        else:
            self.setLayout(words)

    def use(self, spot: Spot, mark: Mark | None) -> None:
        """Take a click."""

    def refresh(self) -> None:
        """Follow a change to the campaign."""


class PlaceTool(Tool):
    def __init__(self, hand: Hand, ink: Ink, open_menu: Callable[[Spot], object]) -> None:
        perform, map_id = hand.controller.perform, hand.map_id
        self._uses: dict[str, Callable[[Spot], object]] = {
            tr("Place"): lambda spot: perform(pins.add_place, map_id, spot),
            tr("What is here?"): lambda spot: perform(pins.discover, map_id, spot),
            tr("Label"): lambda spot: perform(sheets.add_label, map_id, spot, ink),
            tr("Other"): open_menu,
        }
        self._choices = Segments(tr("Add:"), titled=False)
        super().__init__(hand, tr("Click the spot, or right-click at any time."), self._choices)
        self._choices.chosen.connect(self._choose)
        self._choose(next(iter(self._uses)))

    def use(self, spot: Spot, _mark: Mark | None) -> None:
        self._hand.put_down()
        self._uses[self._chosen](spot)

    def _choose(self, choice: str) -> None:
        self._chosen = choice
        self._choices.show_options({name: name for name in self._uses}, choice)


class PinTool(Tool):
    def __init__(self, hand: Hand, page_id: str, name: str) -> None:
        super().__init__(hand, tr("Click where {name} is.", name=name))
        self.subject = page_id

    def use(self, spot: Spot, _mark: Mark | None) -> None:
        self._hand.put_down()
        self._hand.controller.perform(pins.pin_page, self._hand.map_id, spot, self.subject)


class PassageTool(Tool):
    """The first click is on a pin. The second is on another, or on the way to the map's edge."""

    def __init__(self, hand: Hand, select: Callable[[Mark], object]) -> None:
        super().__init__(hand, tr("Click the pin where the passage begins."))
        self._select, self._start = select, ""

    def use(self, spot: Spot, mark: Mark | None) -> None:
        controller = self._hand.controller
        pin = mark.id if mark and mark.kind is Kind.PIN else ""
        if self._start not in controller.state.all(Pin) or pin == self._start:
            if mark and pin:
                self._start = pin
                self._select(mark)
                self._prompt.setText(tr("Click another pin, or any spot to lead off the map that way."))
            return
        self._hand.put_down()
        if pin:
            controller.perform(passages.add_passage, self._start, pin)
        else:
            controller.perform(passages.add_exit, self._start, spot)


class DestinationTool(Tool):
    def __init__(self, hand: Hand, journey: Track) -> None:
        super().__init__(hand, tr("Click a pin, or any spot, where {name} will end.", name=journey.title))
        self.subject = journey.id

    def use(self, spot: Spot, mark: Mark | None) -> None:
        controller = self._hand.controller
        pin = controller.state.all(Pin)[mark.id] if mark and mark.kind is Kind.PIN else None
        self._hand.put_down()
        end = (pin.spot, pin.id) if pin else (spot, None)
        controller.perform(journeys.set_destination, self.subject, self._hand.map_id, *end)


class PenTool(Tool):
    ink_chosen = Signal(object)

    def __init__(self, hand: Hand, ink: Ink) -> None:
        self._inks = Segments(tr("Ink:"), titled=False)
        super().__init__(
            hand, tr("Drag to draw. Right-click a line to change it."), self._inks, leave=tr("Done")
        )
        self._inks.chosen.connect(self._choose)
        self._choose(ink)

    def _choose(self, ink: str) -> None:
        self._inks.show_options({each.value: each.label for each in Ink}, str(Ink(ink).value))
        self.ink_chosen.emit(Ink(ink))


class HexTool(Tool):
    def __init__(self, hand: Hand) -> None:
        self._across = QDoubleSpinBox(minimum=FEWEST_HEXES, maximum=MOST_HEXES, singleStep=0.25)
        self._across.setKeyboardTracking(False)
        self._across.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        self._across.setAccessibleName(tr("Hexes across the map"))
        self._flat = CheckMark(tr("Flat tops"))
        larger = Button("−", lambda: self._across.stepBy(-2), "compact", name=tr("Fewer hexes"))
        smaller = Button("+", lambda: self._across.stepBy(2), "compact", name=tr("More hexes"))
        remove = Button(tr("Remove"), self._remove, "link", name=tr("Remove the hexes"))
        prompt = tr("Click a hex's middle, then set how many go across.")
        controls = row(larger, self._across, smaller, GAP, self._flat, "stretch", remove, gap=TIGHT)
        super().__init__(hand, prompt, controls, leave=tr("Done"))
        self.refresh()
        self._across.valueChanged.connect(lambda across: self._fit(across=across))
        self._flat.toggled.connect(lambda is_flat: self._fit(is_flat_topped=is_flat))

    def use(self, spot: Spot, _mark: Mark | None) -> None:
        self._fit(origin=spot)

    def refresh(self) -> None:
        grid = self._hand.chart.grid or HexGrid()
        with QSignalBlocker(self._across), QSignalBlocker(self._flat):
            self._across.setValue(grid.across)
            self._flat.setChecked(grid.is_flat_topped)

    def _fit(self, **changes: object) -> None:
        grid = (self._hand.chart.grid or HexGrid()).replace(**changes)
        self._hand.controller.perform(sheets.set_grid, self._hand.map_id, grid)

    def _remove(self) -> None:
        self._hand.put_down()
        self._hand.controller.perform(sheets.set_grid, self._hand.map_id, None)


class JourneyBar(QWidget):
    destination_wanted = Signal(object)  # the journey's Track

    def __init__(self, rules: TrackRules) -> None:
        super().__init__()
        self.journey: Track | None = None
        self._latest: Waypoint | None = None
        self._accepted: Waypoint | None = None
        hint = tr("Click the map to place this waypoint.")
        self._name, self._hint = (
            label("", Type.HEADING, wrap=True),
            label(hint, Type.SMALL, "muted", wrap=True),
        )
        self._bind = Button("", lambda: self.destination_wanted.emit(self.journey), "link")
        words = column(self._name, self._hint, gap=0)
        emblem = Emblem(rules.emblem or track_emblem(TrackKind.JOURNEY), 24, lambda theme: theme.accent)
        self.setLayout(row(emblem, words, self._bind, grow=words))

    @property
    def awaits_click(self) -> bool:
        """Whether the latest waypoint goes wherever the player clicks."""
        return self._latest is not None and not self._latest.is_placed and self._latest != self._accepted

    def stop_waiting(self) -> None:
        """The player has turned to something else, so a stray click must not move the party."""
        self._accepted = self._latest
        self._hint.hide()

    def show_map(self, state: State, chart: Map) -> None:
        """Of several journeys, the one that stands where the party does."""
        routes = {key: route for key, route in state.all(Route).items() if route.map == chart.id}
        here = [
            each for each in journeys_under_way(state) if each.id in routes or each.id not in state.all(Route)
        ]
        at_the_party = (each for each in here if each.id in routes and routes[each.id].reached == chart.party)
        self.journey = next(at_the_party, here[-1] if here else None)
        route = routes.get(self.journey.id) if self.journey else None
        self._latest = route.waypoints[-1] if route and route.waypoints else None
        self._name.setText(shortened(self.journey.title) if self.journey else "")
        self._hint.setVisible(self.awaits_click)
        self._bind.set_text(
            tr("Change destination") if route and route.destination else tr("Set destination")
        )
