"""The frame that shows the portrait, and takes a new one by click or by drop."""

from pathlib import Path

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QPainter
from PySide6.QtWidgets import QMenu

from ironsworn_desktop.campaign.portrait import Portrait
from ironsworn_desktop.engine.edits.characters import remove_portrait, set_portrait
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.shapes import paint_plate
from ironsworn_desktop.ui.look.theme import Colours
from ironsworn_desktop.ui.qt.file_drops import accept_files, files_in
from ironsworn_desktop.ui.widgets.basic import add_item, set_tip
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton


class PortraitFrame(PaintedButton):
    """The code for pictures is imported only when there is one, to keep start-up short."""

    def __init__(self, controller: Controller, name: str, side: int) -> None:
        super().__init__(name)
        self._controller = controller
        self._portrait: Portrait | None = None
        self._square = QImage()
        self.setFixedSize(side, side)
        self.setAcceptDrops(True)
        set_tip(self, tr("Click to choose a picture, or drop one here."))
        self.clicked.connect(self._on_click)
        controller.changed.connect(self._refresh)
        self._refresh()

    def choose(self) -> None:
        from PySide6.QtWidgets import QFileDialog

        from ironsworn_desktop.ui.look.portrait_image import SUFFIXES
        from ironsworn_desktop.ui.qt.file_dialogs import Place, usual_folder

        folder = str(usual_folder(Place.PicturesLocation))
        patterns = " ".join(f"*.{suffix}" for suffix in SUFFIXES)
        kinds = tr("Pictures ({patterns});;All files (*)", patterns=patterns)
        name, _ = QFileDialog.getOpenFileName(self.window(), tr("Choose a portrait"), folder, kinds)
        if name:
            self._load(Path(name))

    def remove(self) -> None:
        self._controller.perform(remove_portrait)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if self._square.isNull():
            _paint_placeholder(painter, rect, colours)
        else:
            from ironsworn_desktop.ui.look.portrait_image import paint_portrait

            paint_portrait(painter, rect, self._square, colours)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        accept_files(event)
        if paths := files_in(event.mimeData()):
            self._load(paths[0])

    def _on_click(self) -> None:
        if self._portrait is None:
            self.choose()
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        add_item(menu, tr("Choose another picture…"), self.choose)
        add_item(menu, tr("Remove the portrait"), self.remove)
        menu.popup(self.mapToGlobal(QPoint(0, self.height())))

    def _load(self, path: Path) -> None:
        from ironsworn_desktop.ui.look.portrait_image import read_picture

        try:
            self._controller.perform(set_portrait, read_picture(path))
        except PlainError as error:
            self._controller.failed.emit(error)

    def _refresh(self) -> None:
        state = self._controller.state
        if (portrait := state.portrait_of(state.character)) is self._portrait:
            return
        from ironsworn_desktop.ui.look.portrait_image import image_of, squared

        self._portrait, self._square = portrait, squared(image_of(portrait))
        if not self._square.isNull():
            # A painter's own scaling is grainy below half size.
            pixels = round((self.width() - 2) * self.devicePixelRatioF())
            self._square = self._square.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
        self.update()


def _paint_placeholder(painter: QPainter, rect: QRectF, colours: Colours) -> None:
    """A head and shoulders."""
    paint_plate(painter, rect, colours.raised, colours.hairline)
    painter.save()
    painter.setClipRect(rect.adjusted(1, 1, -1, -1))
    painter.scale(rect.width(), rect.height())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours.hairline)
    painter.drawEllipse(QRectF(0.33, 0.2, 0.34, 0.39))
    painter.drawEllipse(QRectF(0.14, 0.65, 0.72, 0.7))
    painter.restore()
