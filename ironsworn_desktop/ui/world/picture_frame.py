"""A page's picture. A click or a paste changes it, as does a drop on its page."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QMenu, QSizePolicy

from ironsworn_desktop.campaign.picture import Picture
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.edits.pages import set_page_picture
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.picture import fitted_size, paint_picture
from ironsworn_desktop.ui.look.paint.shapes import paint_focus, paint_line
from ironsworn_desktop.ui.look.theme import TIGHT, Colours, Type
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import add_item, set_tip
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.picture_input import PictureInput

_TALLEST = 200
_EMPTY_HEIGHT = 24


class PictureFrame(PaintedButton):
    """Without a picture, it is one line that offers to add one."""

    def __init__(self, controller: Controller, page_id: str) -> None:
        super().__init__("")
        self._controller, self._id = controller, page_id
        self._picture: Picture | None = None
        self.input = PictureInput(
            self, lambda new: controller.perform(set_page_picture, page_id, new), controller.failed.emit
        )
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        set_tip(self, tr("Click to choose a picture, or drop or paste one here."))
        self.clicked.connect(self._on_click)
        controller.changed.connect(self._refresh)
        self._refresh()

    @guarded(int)
    def heightForWidth(self, width: int) -> int:
        height = fitted_size(self._picture, width, _TALLEST).height() if self._picture else 0
        return max(round(height), _EMPTY_HEIGHT)

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(_TALLEST, self.heightForWidth(_TALLEST))

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if self._picture:
            paint_picture(painter, self._shown(rect), self._controller.state, self._picture, colours)
        else:
            font = Type.SMALL.font()
            font.setUnderline(self.is_hovered)
            paint_line(painter, rect.adjusted(TIGHT, 0, 0, 0), tr("Add a picture…"), font, colours.accent)

    def paint_ring(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_focus(painter, self._shown(rect), colours)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.input.takes_key(event):
            super().keyPressEvent(event)

    def _shown(self, rect: QRectF) -> QRectF:
        if not self._picture:
            return rect
        return QRectF(rect.topLeft(), fitted_size(self._picture, rect.width(), rect.height()))

    def _on_click(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.input.fill_menu(menu, has_picture=bool(self._picture))
        if self._picture:
            remove = partial(self._controller.delete, set_page_picture, self._id, None)
            add_item(menu, tr("Remove the picture"), remove)
        elif not menu.actions()[-1].isEnabled():  # With nothing to paste, there is no choice to make.
            menu.deleteLater()
            self.input.choose()
            return
        menu.popup(self.mapToGlobal(QPoint(0, self.height())))

    def _refresh(self) -> None:
        if not (page := self._controller.state.all(Page).get(self._id)):
            return
        self.setAccessibleName(
            tr("Picture of {name}", name=page.title) if page.picture else tr("Add a picture")
        )
        if page.picture != self._picture:
            self._picture = page.picture
            self.updateGeometry()
            self.update()
