"""The prose editor as a field for notes."""

from math import ceil

from PySide6.QtCore import Property, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QScrollArea, QSizePolicy

from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.prose.blocks import BLOCK_BREAK, to_blocks, to_markdown
from ironsworn_desktop.ui.prose.edit import ProseEdit
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import set_role
from ironsworn_desktop.ui.widgets.text import will_come_back


class ProseField(ProseEdit):
    """Notes that look like print until they are clicked. The field is as tall as its text."""

    written = Signal(str)  # by the player, not by `set_text`

    def __init__(
        self,
        controller: Controller,
        name: str,
        placeholder: str = "",
        face: Type = Type.ASIDE,
        lines: int = 1,
    ) -> None:
        """`lines` is the least height."""
        super().__init__(controller, name, placeholder, face)
        self._lines, self._text = lines, ""
        set_role(self, "notes")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        with self.loading():
            self.document().setDocumentMargin(2)
            margins = self.document().rootFrame().frameFormat()
            margins.setLeftMargin(GAP)  # for the bar of a quote
            margins.setRightMargin(GAP)
            self.document().rootFrame().setFrameFormat(margins)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        self.edited.connect(self._report)
        self.cursorPositionChanged.connect(self._show_caret)

    def text(self) -> str:
        """The text as it was set, to the character, until the player changes it."""
        return self._text

    def set_text(self, text: str) -> None:
        if text != self._text:
            self._text, caret = text, self.textCursor()
            position = caret.position()
            with self.loading():
                caret.select(QTextCursor.SelectionType.Document)
                caret.insertText(BLOCK_BREAK.join(to_blocks(text.replace("\r\n", "\n"))))
            caret.setPosition(min(position, caret.position()))
            self.setTextCursor(caret)

    value = Property(str, text, set_text, user=True)

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        least = self._lines * self.fontMetrics().height() + 2 * self.document().documentMargin()
        frame = self.contentsMargins()
        return QSize(60, ceil(max(self.document().size().height(), least)) + frame.top() + frame.bottom())

    @guarded(QSize)
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_caret()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if not will_come_back(event):
            self._controller.flush()

    def _report(self) -> None:
        if (text := to_markdown(self.document().toRawText())) != self._text:
            self._text = text
            self.written.emit(text)

    def _show_caret(self) -> None:
        """The field does not scroll, so the pane around it must."""
        pane = self.parentWidget()
        while pane and not isinstance(pane, QScrollArea):
            pane = pane.parentWidget()
        if isinstance(pane, QScrollArea) and self.hasFocus() and (content := pane.widget()):
            caret = self.viewport().mapTo(content, self.cursorRect().center())
            pane.ensureVisible(caret.x(), caret.y(), 0, self.fontMetrics().height())
