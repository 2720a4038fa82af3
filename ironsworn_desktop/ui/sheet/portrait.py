"""The frame that shows the portrait or the shield. A click changes it, and so does a dropped picture."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QMenu

from ironsworn_desktop.campaign.picture import PORTRAIT_SIDE
from ironsworn_desktop.engine.edits.characters import remove_portrait, set_portrait
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.face import face_of, paint_face
from ironsworn_desktop.ui.look.paint.shapes import paint_pill
from ironsworn_desktop.ui.look.theme import Colours
from ironsworn_desktop.ui.widgets.basic import add_item, set_tip
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton

if TYPE_CHECKING:
    from ironsworn_desktop.ui.widgets.picture_input import PictureInput


class PortraitFrame(PaintedButton):
    """The code for pictures is imported only when there is one, to keep start-up short."""

    def __init__(self, controller: Controller, name: str, side: int) -> None:
        super().__init__(name)
        self._controller = controller
        self._face = face_of(controller.state, controller.state.character)
        self.setFixedSize(side, side)
        self.setAcceptDrops(True)
        set_tip(self, tr("Click to paint your shield or choose a picture, or drop or paste one here."))
        self.clicked.connect(self._on_click)
        controller.changed.connect(self._refresh)

    def choose(self) -> None:
        self._input.choose()

    def remove(self) -> None:
        self._controller.perform(remove_portrait)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_face(painter, rect, self._face, colours)
        if self.is_hovered:
            paint_pill(painter, rect, None, colours.accent, 2)

    def paint_ring(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_pill(painter, rect, None, colours.sheet, 5)
        paint_pill(painter, rect, None, colours.accent, 3)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._input.takes_key(event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._input.accept(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._input.drop(event)

    def _on_click(self) -> None:
        corner = self.mapToGlobal(QPoint(0, self.height()))
        if self._face.portrait is None:
            from ironsworn_desktop.ui.sheet.shield_popup import ShieldPopup

            ShieldPopup(self._controller, self, self.choose).open_at(corner)
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._input.fill_menu(menu, has_picture=True)
        add_item(menu, tr("Remove the portrait"), self.remove)
        menu.popup(corner)

    @cached_property
    def _input(self) -> "PictureInput":
        from ironsworn_desktop.ui.widgets.picture_input import PictureInput

        controller = self._controller
        return PictureInput(
            self,
            lambda new: controller.perform(set_portrait, new.data),
            controller.failed.emit,
            PORTRAIT_SIDE,
        )

    def _refresh(self) -> None:
        state = self._controller.state
        if (face := face_of(state, state.character)) != self._face:
            self._face = face
            self.update()
