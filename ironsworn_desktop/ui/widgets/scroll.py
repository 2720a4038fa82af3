"""Scroll areas that run one way only."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSizePolicy, QWidget

from ironsworn_desktop.ui.guard import guarded


class Scroll(QScrollArea):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.content = QWidget()
        self.content.setLayout(layout)
        self.setWidget(self.content)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)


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
