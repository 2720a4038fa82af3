"""Fields for the player's own words."""

from collections.abc import Callable
from functools import cache
from math import ceil

from PySide6.QtCore import Property, QEvent, QMimeData, QObject, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QFocusEvent,
    QFontMetricsF,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QTextCursor,
    QTextDocument,
    QTextOption,
    QWheelEvent,
)
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy

from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import Type, colours
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, set_role, set_tip


def leaves_history_to_the_window(event: QEvent, *, can_undo: bool, can_redo: bool) -> bool:
    """Qt's fields claim Undo and Redo even when they have nothing to undo."""
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and (
            (event.matches(QKeySequence.StandardKey.Undo) and not can_undo)
            or (event.matches(QKeySequence.StandardKey.Redo) and not can_redo)
        )
    )


class _HistoryKeys(QObject):
    """Keeps a field from claiming Undo and Redo in vain. It watches only once the field has had the focus."""

    def __init__(self, field: QLineEdit | QPlainTextEdit, history: QLineEdit | QTextDocument) -> None:
        super().__init__(field)
        self._history = history
        field.installEventFilter(self)

    @classmethod
    def watch(cls, field: QLineEdit | QPlainTextEdit, history: QLineEdit | QTextDocument) -> None:
        if field.findChild(cls) is None:
            cls(field, history)

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.ShortcutOverride and leaves_history_to_the_window(
            event, can_undo=self._history.isUndoAvailable(), can_redo=self._history.isRedoAvailable()
        )


def will_come_back(event: QFocusEvent) -> bool:
    """Whether the focus has left only for a menu or another window."""
    reasons = Qt.FocusReason
    return event.reason() in (
        reasons.PopupFocusReason,
        reasons.MenuBarFocusReason,
        reasons.ActiveWindowFocusReason,
    )


def _is_a_file(event: QDragEnterEvent) -> bool:
    """A dropped file is for the window, and its address is not wanted in a field."""
    return any(url.isLocalFile() for url in event.mimeData().urls())


class LineField(QLineEdit):
    """A short entry that is not saved as it is typed: a search, or a name about to be added."""

    def __init__(self, name: str, placeholder: str = "", face: Type = Type.CONTROL) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder or name)
        self.setFont(face.font())

    def focusInEvent(self, event: QFocusEvent) -> None:
        _HistoryKeys.watch(self, self)
        super().focusInEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _is_a_file(event):
            event.ignore()
        else:
            super().dragEnterEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if (
            event.reason() is Qt.FocusReason.MenuBarFocusReason
        ):  # Qt would drop the selection on the way to Cut.
            event = QFocusEvent(event.type(), Qt.FocusReason.PopupFocusReason)
        super().focusOutEvent(event)


class TextField(QPlainTextEdit):
    """Wrapping plain text. With `lines`, it is as tall as its text, up to that many lines."""

    edited = Signal(str)  # by the player, not by `set_text`

    def __init__(self, name: str, placeholder: str = "", face: Type = Type.PROSE, lines: int = 0) -> None:
        super().__init__()
        self._lines = lines
        self._measured: object = None  # what the heights are of
        self._measure: Callable[[int], int]
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setFont(face.font())
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(2)
        self.forget_typing()  # Qt counts a margin as something to undo.
        self.textChanged.connect(self._report)
        if lines:
            policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
            policy.setHeightForWidth(True)
            self.setSizePolicy(policy)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def text(self) -> str:
        # `toPlainText` would turn no-break spaces into plain ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def set_text(self, text: str) -> None:
        if text != self.text():
            with QSignalBlocker(self):
                self.setPlainText(text)
            self.updateGeometry()

    value = Property(str, text, set_text, user=True)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _is_a_file(event):
            event.ignore()
        else:
            super().dragEnterEvent(event)

    def forget_typing(self) -> None:
        """After this, Undo means the game's last step."""
        self.document().clearUndoRedoStacks()

    def focusInEvent(self, event: QFocusEvent) -> None:
        _HistoryKeys.watch(self, self.document())
        super().focusInEvent(event)

    @guarded(int)
    def heightForWidth(self, width: int) -> int:
        shown = self.text(), self.font(), self.contentsMargins()
        if shown != self._measured:
            # One layout asks about a few widths dozens of times.
            self._measured, self._measure = shown, cache(self._make_ruler())
        return self._measure(width)

    def _make_ruler(self) -> Callable[[int], int]:
        """A function from the field's width to the height of the text that it now holds."""
        margins = self.contentsMargins()
        ruler = QTextDocument()
        ruler.setDefaultFont(self.font())
        ruler.setDocumentMargin(self.document().documentMargin())
        ruler.setDefaultTextOption(self.document().defaultTextOption())
        ruler.setPlainText("\n" * (self._lines - 1))
        tallest = ruler.size().height()
        ruler.setPlainText(self.text())

        def height(width: int) -> int:
            ruler.setTextWidth(width - margins.left() - margins.right())
            return ceil(min(ruler.size().height(), tallest)) + margins.top() + margins.bottom() + 1

        return height

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() if self._lines else super().sizeHint()

    @guarded(QSize)
    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.fontMetrics().height() + 8)

    def _report(self) -> None:
        self.updateGeometry()
        self.edited.emit(self.text())


class InlineField(TextField):
    """A name that looks like print until it is clicked. It wraps, but holds no line breaks."""

    finished = Signal()

    def __init__(self, name: str, placeholder: str, face: Type, lines: int = 4) -> None:
        super().__init__(name, placeholder, face, lines)
        set_role(self, "inline")
        self.document().setDocumentMargin(0)
        self.forget_typing()
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.verticalScrollBar().rangeChanged.connect(self._update_tip)
        self.document().contentsChanged.connect(self._update_tip)

    @property
    def is_cut_short(self) -> bool:
        return self.verticalScrollBar().maximum() > 0

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.is_cut_short and not self.hasFocus():
            mark = QRectF(self.viewport().width() - 22, self.viewport().height() - 18, 22, 16)
            with QPainter(self.viewport()) as painter:
                paint_plate(painter, mark, colours().raised, colours().line)
                paint_text(painter, mark.translated(0, -4), "…", Type.BUTTON.font(), colours().ink)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if not will_come_back(event):
            self.moveCursor(QTextCursor.MoveOperation.Start)
            self.forget_typing()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.moveCursor(QTextCursor.MoveOperation.End)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.finished.emit()
            self.clearFocus()
        else:
            super().keyPressEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(" ".join(source.text().splitlines()))

    @guarded(QSize)
    def minimumSizeHint(self) -> QSize:
        return QSize(
            60, ceil(QFontMetricsF(self.font()).height()) + 5
        )  # what `heightForWidth` gives one line

    def _update_tip(self) -> None:
        set_tip(self, self.text() if self.is_cut_short else "")
