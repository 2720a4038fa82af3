"""Scroll areas that run one way only."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QSizePolicy, QWidget

from ironsworn_desktop.ui.guard import guarded

_LAYOUT_DEPTH = 3  # a row, its list and the content each ask their parent for room in turn


class Scroll(QScrollArea):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.content = QWidget()
        self.content.setLayout(layout)
        self.setWidget(self.content)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def reveal(self, widget: QWidget) -> None:
        """Scroll to a widget that has just been added or moved, once the layouts have given it a place."""

        def scroll() -> None:
            for _ in range(_LAYOUT_DEPTH):
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self.ensureWidgetVisible(widget, 0, 0)

        QTimer.singleShot(0, widget, scroll)


class SnugScroll(Scroll):
    """As tall as what it holds, and scrolls only when there is no room for that."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(
            0, max(self.content.heightForWidth(self.width()), self.content.minimumSizeHint().height())
        )

    @guarded(QSize)
    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A scroll area watches its content of its own accord."""
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().eventFilter(watched, event)
