"""The button that shows who is aboard a vehicle, and boards or leaves it."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetrics, QPainter

from ironsworn_desktop.engine.rulesets.starforged import vehicles
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.face import Face, face_of, paint_face
from ironsworn_desktop.ui.look.paint.shapes import paint_pill, paint_text
from ironsworn_desktop.ui.look.theme import GAP, Colours, Type
from ironsworn_desktop.ui.widgets.basic import set_tip
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton

_HEIGHT = 24
_FACE, _FACE_PITCH = 20, 11
_MOST_FACES = 4


class BoardButton(PaintedButton):
    """It is filled while the character is aboard. A `brief` one keeps its size, and has no faces."""

    def __init__(self, controller: Controller, vehicle_id: str, *, brief: bool = False) -> None:
        super().__init__("")
        self._controller, self.vehicle_id, self._is_brief = controller, vehicle_id, brief
        self._faces: list[Face] = []
        self.setCheckable(True)
        self.clicked.connect(self._toggle)
        explain(controller, self, "aboard")
        controller.changed.connect(self.refresh)
        self.refresh()

    def set_brief(self, brief: bool) -> None:
        if brief != self._is_brief:
            self._is_brief = brief
            self.refresh()

    def refresh(self) -> None:
        state, ruleset = self._controller.state, self._controller.game.ruleset
        crew = [each for each in state.party if each.aboard == self.vehicle_id]
        self._faces = [] if self._is_brief else [face_of(state, each) for each in crew[:_MOST_FACES]]
        self.setChecked(state.character.aboard == self.vehicle_id)
        cards = ruleset.cards_listed(state.character)
        name = next((held.title for held in cards if held.id == self.vehicle_id), "")
        self.setAccessibleName(tr("Aboard {name}", name=name))
        names = ", ".join(each.title for each in crew)
        who = tr("Aboard: {names}.", names=names) if crew else tr("Nobody is aboard.")
        set_tip(self, f"{who} {tr('Click to leave.') if self.isChecked() else tr('Click to board.')}")
        word = max(map(QFontMetrics(Type.LABEL.font()).horizontalAdvance, (tr("Aboard"), tr("Board"))))
        self.setFixedSize(QSize(self._faces_width + word + 2 * GAP - 2, _HEIGHT))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        is_aboard = self.isChecked()
        fill = (colours.accent_hover if self.is_hovered else colours.accent) if is_aboard else colours.raised
        paint_pill(painter, rect, fill, colours.page if is_aboard else colours.line)
        for place, face in enumerate(self._faces):
            paint_face(painter, QRectF(2 + place * _FACE_PITCH, 2, _FACE, _FACE), face, colours)
        word, ink = (tr("Aboard"), colours.page) if is_aboard else (tr("Board"), colours.ink)
        paint_text(painter, rect.adjusted(self._faces_width, 0, 0, 0), word, Type.LABEL.font(), ink)

    def paint_ring(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_pill(painter, rect, None, colours.accent, 2)
        paint_pill(painter, rect.adjusted(2, 2, -2, -2), None, colours.page, 2)

    @property
    def _faces_width(self) -> int:
        return _FACE - 2 + (len(self._faces) - 1) * _FACE_PITCH if self._faces else 0

    def _toggle(self, boards: bool) -> None:
        self._controller.perform(vehicles.board, self.vehicle_id if boards else None)
        self.refresh()
