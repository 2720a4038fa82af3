"""The party's ship, always in view: its meters and who is aboard, over its modules and other vehicles."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QMoveEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.rulesets.starforged import vehicles
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.emblems import asset_emblem, paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_plate
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type, colours, mix
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.rulesets.starforged.boarding import BoardButton
from ironsworn_desktop.ui.sheet.asset_chips import AssetChips
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    column,
    holding,
    live_menu,
    row,
    section_heading,
    set_shown,
    set_tip,
)
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.rail_slider import RailSlider

_HEIGHT = 46
_EMBLEM = 32
_RAIL_HEIGHT, _RAIL_WIDTHS = 22, (104, 150)
_BESIDE_RAILS, _NARROWEST_WITH_FACES = 350, 260  # the width for all else
_NARROWEST_WITH_EMBLEM = 140  # of the name
_LOW_WINDOW = 1100  # below this height the chips keep to one row
_METERS = {
    vehicles.INTEGRITY: (tr("Integrity"), "integrity"),
    vehicles.HOLD: (tr("Hold"), "hold"),
}  # and their terms


class _ShipName(PaintedButton):
    """The ship's emblem and name, under what it is or what troubles it."""

    def __init__(self) -> None:
        super().__init__("")
        self._ship: Held | None = None
        self._is_aboard = False
        self.setMinimumSize(60, _HEIGHT - 2 * TIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_ship(self, ship: Held, *, is_aboard: bool) -> None:
        self._ship, self._is_aboard = ship, is_aboard
        troubles = (in_sentence(box.label) for box in ship.troubles)
        name = ", ".join(dict.fromkeys((ship.title, ship.card.name, *troubles)))
        self.setAccessibleName(tr("See the card of {name}", name=name))
        set_tip(self, tr("{name}. It is the party's. Click for its card.", name=name), spoken="")
        self.update()

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if not (ship := self._ship):
            return
        if self.is_hovered:
            lit = mix(colours.band, colours.on_band, 0.12)
            paint_plate(painter, rect, lit, lit)
        words = rect.adjusted(TIGHT, 0, 0, 0)
        if rect.width() >= _NARROWEST_WITH_EMBLEM:
            emblem = QRectF(words.left(), 0, _EMBLEM, rect.height())
            paint_emblem(painter, emblem, asset_emblem(ship.card), colours.on_band)
            words.setLeft(emblem.right() + GAP)
        alarm = colours.miss if colours.is_dark else mix(colours.on_band, colours.miss.lighter(170), 0.75)
        caption, ink = self._caption(ship, words.width()), alarm if ship.troubles else colours.muted_on_band
        paint_line(painter, QRectF(words.left(), 0, words.width(), 15), caption, Type.LABEL.font(12), ink)
        font = Type.TITLE.font(19 if words.width() >= 130 else 16)
        paint_line(painter, words.adjusted(0, 13, 0, 0), ship.title, font, colours.on_band)

    def _caption(self, ship: Held, width: float) -> str:
        """The longer wording, if it fits."""
        if troubles := " · ".join(vehicles.TROUBLES.get(box.key, box.label) for box in ship.troubles):
            cost = tr("{troubles}: max momentum −{n}", troubles=troubles, n=len(ship.troubles))
            short, long = troubles, cost if self._is_aboard else troubles
        else:
            short, kind = tr("The party's"), tr("The party's {vehicle}", vehicle=in_sentence(ship.card.name))
            long = short if ship.title == ship.card.name else kind
        return long if QFontMetrics(Type.LABEL.font(12)).horizontalAdvance(long) <= width else short

    def paint_ring(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_plate(painter, rect, None, colours.on_band, 2)


class _MoreButton(PaintedButton):
    def __init__(self, fill: Callable[[QMenu], None]) -> None:
        super().__init__(tr("Vehicles"))
        self.setFixedSize(20, 28)
        set_tip(self, tr("Add a vehicle or a module, or bring everyone aboard."))
        menu = live_menu(QMenu(self), fill)
        self.clicked.connect(lambda: menu.popup(self.mapToGlobal(self.rect().bottomLeft())))

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if self.is_hovered:
            paint_plate(painter, rect, None, colours.on_band)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.on_band)
        for y in (-6, 0, 6):
            painter.drawEllipse(rect.center() + QPointF(0, y), 1.7, 1.7)

    def paint_ring(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_plate(painter, rect, None, colours.on_band, 2)


class _ShipBar(QWidget):
    def __init__(
        self,
        controller: Controller,
        ship: Held,
        fill_menu: Callable[[QMenu], None],
        show_card: Callable[[str], None],
    ) -> None:
        super().__init__()
        self._controller, self._ship = controller, ship
        self._name = _ShipName()
        self._name.clicked.connect(lambda: show_card(self._ship.id))
        self._rails = {key: self._rail(key, *words) for key, words in _METERS.items()}
        self._board = BoardButton(controller, ship.id)
        line = row(
            self._name,
            *self._rails.values(),
            self._board,
            _MoreButton(fill_menu),
            gap=6,
            margins=(TIGHT, TIGHT, 2, 5),
        )
        for part in (*self._rails.values(), self._board):
            line.setAlignment(part, Qt.AlignmentFlag.AlignBottom)
        self.setLayout(line)
        self.setFixedHeight(_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_ship(self, ship: Held) -> None:
        self._ship = ship
        self._name.show_ship(ship, is_aboard=self._controller.state.character.aboard == ship.id)
        if self._board.vehicle_id != ship.id:
            self._board.vehicle_id = ship.id
            self._board.refresh()
        for key, rail in self._rails.items():
            set_shown(rail, ship.card.control(key) is not None)
            if ship.card.control(key):
                rail.set_values(range(ship.maximum(key) + 1), ship.meter(key))
                rail.show_value(ship.meter(key))
                blocker = vehicles.BATTERED if key == vehicles.INTEGRITY else vehicles.UNEQUIPPED
                rail.set_limits(ship.maximum(key), is_blocked=bool(ship.control(blocker)))
        self._fit_rails()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_rails()

    @guarded(bool)
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.update()  # The rails may have moved from under their captions.
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            paint_plate(painter, QRectF(self.rect()), theme.band, theme.band)
            for key, rail in self._rails.items():
                if rail.isVisible():
                    above = QRectF(rail.x() + 2, 2, rail.width(), rail.y() - 2)
                    paint_line(painter, above, _METERS[key][0], Type.LABEL.font(12), theme.muted_on_band)

    def _fit_rails(self) -> None:
        shown, (least, most) = sum(not rail.isHidden() for rail in self._rails.values()), _RAIL_WIDTHS
        for rail in self._rails.values():
            rail.setFixedWidth(max(least, min((self.width() - _BESIDE_RAILS) // max(shown, 1), most)))
        self._board.set_brief(self.width() - shown * least < _NARROWEST_WITH_FACES)

    def _rail(self, key: str, name: str, term: str) -> RailSlider:
        rail = RailSlider(name, range(2), key, across=True)
        rail.setFixedHeight(_RAIL_HEIGHT)
        explain(self._controller, rail, f"trait/{term}")
        rail.valueChanged.connect(partial(self._set_meter, key))
        return rail

    def _set_meter(self, key: str, value: int) -> None:
        if not self._controller.perform(vehicles.set_meter, self._ship.id, key, value):
            self.show_ship(self._ship)


class ShipStrip(QWidget):
    """The bar is for the party's ship or, if it has none, for its first vehicle."""

    def __init__(self, controller: Controller, show_card: Callable[[str], None]) -> None:
        super().__init__()
        self._controller, self._show_card = controller, show_card
        self._bar: _ShipBar | None = None
        self._others: list[Held] = []
        add = Button.with_menu(tr("+ Vehicle"), self._fill_menu, "link")
        add.setAccessibleName(tr("Add a vehicle"))
        self._nothing = holding(section_heading(tr("No ship"), add))
        self._chips = AssetChips(controller, lambda: self._others, self._board_button)
        self._chips.card_wanted.connect(show_card)
        self._parts = column(self._nothing, self._chips, gap=TIGHT)
        self.setLayout(self._parts)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        controller.changed.connect(self._refresh)
        self._refresh()

    def moveEvent(self, event: QMoveEvent) -> None:
        """The strip stands near the window's foot, so it moves whenever the window's height changes."""
        self._chips.set_rows(1 if self.window().height() < _LOW_WINDOW else 2)

    def _refresh(self) -> None:
        cards = self._cards()
        ship = next((held for held in cards if held.card.is_vehicle), None)
        self._others = [held for held in cards if held is not ship]
        if ship and self._bar is None:
            self._bar = _ShipBar(self._controller, ship, self._fill_menu, self._show_card)
            self._parts.insertWidget(1, self._bar)
        if self._bar:
            set_shown(self._bar, ship is not None)
            if ship:
                self._bar.show_ship(ship)
        set_shown(self._nothing, ship is None)
        self._chips.refresh()
        set_shown(self._chips, bool(self._others))

    def _cards(self) -> list[Held]:
        cards = self._controller.game.ruleset.cards_listed(self._controller.state.character)
        return [held for held in cards if vehicles.card_group(held.card)]

    def _board_button(self, held: Held) -> QWidget | None:
        return BoardButton(self._controller, held.id, brief=True) if held.card.is_vehicle else None

    def _fill_menu(self, menu: QMenu) -> None:
        from ironsworn_desktop.ui.rulesets.starforged.vehicle_menu import fill_vehicle_menu

        fill_vehicle_menu(self._controller, self._cards(), menu)
