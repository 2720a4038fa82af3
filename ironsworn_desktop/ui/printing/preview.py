"""The pages as they will print, lying on the window's ground."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.ui.look.paint.shapes import paint_focus, stroke
from ironsworn_desktop.ui.look.theme import MARGIN, PAPER, colours
from ironsworn_desktop.ui.printing.paper import Paper, Printout

_NOTHING = Printout("", Paper.A4, ())


class Preview(QAbstractScrollArea):
    """Only the pages in view are painted, so a long printout costs no more than a short one."""

    def __init__(self) -> None:
        super().__init__()
        self.printout = _NOTHING
        self._is_close = False
        self._painted: dict[tuple[int, QSize], QPixmap] = {}  # the pages in view, so that scrolling is smooth
        self.setAccessibleName(tr("Preview"))
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.verticalScrollBar().setSingleStep(3 * MARGIN)

    @property
    def count(self) -> int:
        return len(self.printout.pages)

    @property
    def summary(self) -> str:
        count, paper = self.count, self.printout.paper.label
        return trn("{n} page of {paper}", "{n} pages of {paper}", count, paper=paper) if count else ""

    def show_printout(self, printout: Printout | None) -> None:
        self.printout = printout or _NOTHING
        self._painted.clear()
        self.setAccessibleDescription(self.summary)
        self.verticalScrollBar().setValue(0)
        self._fit()

    def look_closely(self, is_close: bool) -> None:
        """Fill the width with the page, or else show it whole."""
        pages_down = self.verticalScrollBar().value() / self._pitch()
        self._is_close = is_close
        self._fit()
        self.verticalScrollBar().setValue(round(pages_down * self._pitch()))

    def page_rect(self, page: int) -> QRectF:
        size, top = self._page_size(), MARGIN + page * self._pitch() - self.verticalScrollBar().value()
        return QRectF((self.viewport().width() - size.width()) // 2, top, size.width(), size.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        view = QRectF(self.viewport().rect())
        with QPainter(self.viewport()) as painter:
            painter.fillRect(view, colours().ground)
            earlier, self._painted = self._painted, {}
            for page in range(self.verticalScrollBar().value() // self._pitch(), self.count):
                if not (rect := self.page_rect(page)).intersects(view):
                    break
                key = page, (rect.size() * self.devicePixelRatioF()).toSize()
                self._painted[key] = earlier.get(key) or self._pixmap(*key)
                painter.drawPixmap(rect.toRect(), self._painted[key])
                painter.setPen(stroke(colours().hairline))
                painter.drawRect(rect)
            if self.hasFocus():
                paint_focus(painter, view, colours())

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()

    def _pixmap(self, page: int, size: QSize) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(PAPER.sheet)
        with QPainter(pixmap) as painter:
            self.printout.paint(painter, page, QRectF(pixmap.rect()))
        return pixmap

    def _page_size(self) -> QSizeF:
        # The whole area, not the viewport: a scroll bar that changed the size could flicker for ever.
        room = QSizeF(self.width() - 3 * MARGIN, self.height() - 2 * MARGIN).expandedTo(QSizeF(1, 1))
        if self._is_close:
            room.setHeight(2 * room.width())
        return QSizeF(self.printout.size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize())

    def _pitch(self) -> int:
        return round(self._page_size().height()) + MARGIN

    def _fit(self) -> None:
        bar = self.verticalScrollBar()
        bar.setRange(0, max(0, MARGIN + self.count * self._pitch() - self.height()))
        bar.setPageStep(min(self._pitch(), self.height() - MARGIN))
        self.viewport().update()
