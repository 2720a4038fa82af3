"""Editing an entry where it stands, and making room for a new one."""

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QTextCursor

from ironsworn_desktop.campaign.journal import Entry, EntryKind, position_between
from ironsworn_desktop.engine.edits.journal import editable_text, rewrite
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.field import ProseField
from ironsworn_desktop.ui.journal.scroll import AnchoredView
from ironsworn_desktop.ui.look.theme import GAP, Type

CHAPTER = "# "
_LINES = 200


class EntryEditor(QObject):
    def __init__(self, controller: Controller, view: AnchoredView) -> None:
        super().__init__(view)
        self._controller = controller
        self._view = view
        self.field: ProseField | None = None
        # An action, or an undo, may have changed the very entry.
        controller.acted.connect(self.finish)

    def edit(self, entry: Entry) -> None:
        if any(move.id == entry.id for move in self._controller.state.play.moves):
            self._controller.hinted.emit(tr("This move is still open. Finish it, then edit its entry."))
        elif self.finish():
            self._open(entry, editable_text(entry))

    def insert(self, before: Entry | None, text: str = "") -> None:
        """Open a new entry just before another; with None, at the end. It is saved once it has words."""
        if self.finish():
            position = before.position if before else None
            earlier = self._view.rows.journal.entry_before(position)
            between = position_between(earlier.position if earlier else None, position)
            self._open(Entry(text="", position=between), text)

    def insert_after(self, entry: Entry) -> None:
        self.insert(next(iter(self._view.rows.journal.page_after(entry.position, 1)), None))

    def finish(self) -> bool:
        """Save and close. Text that cannot be saved stays open, and the answer is False."""
        field, view = self.field, self._view
        if field is None:
            return True
        if not self._controller.flush():
            return False
        row = view.rows.row_of(view.delegate.edited or "")
        self.field = view.delegate.edited = None
        if field.hasFocus():
            view.setFocus()
        field.hide()
        if row is not None:
            view.setIndexWidget(view.rows.index(row), None)  # type: ignore[arg-type]
        view.rows.unpin()
        return True

    def _open(self, entry: Entry, text: str) -> None:
        view, is_prose = self._view, entry.kind is EntryKind.PROSE
        if not view.rows.has_loaded(entry.position):
            view.go_to(entry.position)
        view.rows.pin(entry)
        placeholder = tr("What happened here?") if is_prose else tr("A title, then a note on each line")
        name, face = tr("Journal entry"), Type.PROSE if is_prose else Type.CONTROL
        self.field = field = ProseField(self._controller, name, placeholder, face, lines=_LINES)
        field.set_text(text)
        field.moveCursor(QTextCursor.MoveOperation.End)
        field.edited.connect(lambda text: self._controller.type(entry.id, rewrite, entry, text))
        field.textChanged.connect(self._fit)
        field.cursorPositionChanged.connect(self._fit)
        for signal in (field.entered, field.escaped, field.left):
            signal.connect(self.finish)
        view.delegate.edited = entry.id
        index = view.rows.index(view.rows.row_at(entry.position))
        view.setIndexWidget(index, field)
        view.setCurrentIndex(index)
        field.setFocus(Qt.FocusReason.OtherFocusReason)
        self._fit()

    def _fit(self) -> None:
        if field := self.field:
            self._view.lay_out()
            field.verticalScrollBar().setValue(0)
            field.ensureCursorVisible()
            caret = field.cursorRect()
            top = field.viewport().mapTo(self._view.viewport(), QPoint(0, caret.top())).y()
            self._view.scroll_to_span(top - GAP, top + caret.height() + 2 * GAP)
