"""The prose editor, which the journal's page and the notes fields are made of."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QMenu, QTextEdit, QToolTip

from ironsworn_desktop.campaign.text.lengths import with_long_words_broken
from ironsworn_desktop.campaign.text.links import Link, links_in
from ironsworn_desktop.campaign.text.spans import LONGEST_STYLED, Span, Style
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import Type, colours
from ironsworn_desktop.ui.prose.blocks import (
    BLOCK_BREAK,
    LINE_BREAK,
    Paragraph,
    blocks_of,
    to_blocks,
    to_markdown,
)
from ironsworn_desktop.ui.prose.highlighter import Highlighter, paint_ornaments, underlines
from ironsworn_desktop.ui.prose.links import Links
from ironsworn_desktop.ui.prose.markup import continue_list, leave_emphasis, toggle_emphasis
from ironsworn_desktop.ui.prose.spelling import spelling_of
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, add_item
from ironsworn_desktop.ui.widgets.keys import latin_key
from ironsworn_desktop.ui.widgets.text import leaves_history_to_the_window, will_come_back

LONGEST_PASTE = 200_000  # characters

_CONTROL, _SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
_NO_MODIFIER, _KEYPAD = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.KeypadModifier
_COMMAND_KEYS = {*ENTER_KEYS, Qt.Key.Key_F7}  # those that need no Ctrl
_MOVING_KEYS = range(Qt.Key.Key_Home, Qt.Key.Key_PageDown + 1)
_HISTORY_KEYS = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo


class ProseEdit(QTextEdit):
    """Each block is a paragraph of Markdown source, unless a subclass says that it is not prose."""

    edited = Signal()  # by the player

    def __init__(
        self, controller: Controller, name: str, placeholder: str = "", face: Type = Type.PROSE
    ) -> None:
        super().__init__()
        self._controller, self._face = controller, face
        self.changed_span = (0, 0, 0)  # of the last edit: its position, and how much it removed and added
        self._is_loading = self._is_restyling = self._has_changed = self._is_writing = False
        self._open: QTextCursor | None = None  # in the paragraph whose markers show
        self._typed_to: int | None = None  # the end of the last edit, until the caret leaves it
        self._spared: QTextBlock | None = None  # holds a misspelt word that is still being typed
        self._pressed_link: Link | None = None
        self._is_pressed = False
        self._colours = colours()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setFont(face.font())
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setMouseTracking(True)
        self.textCursor().setBlockFormat(self.paragraph_format())
        self.forget_typing()

        self._links = Links(self, controller, self.can_edit)
        self._spelling = spelling_of(controller)
        self.document().contentsChange.connect(self._note_change)  # before the highlighter hears of it
        self._highlighter = Highlighter(self.document(), self.is_prose, self._is_open, self._more_spans)
        self._highlighter.set_size(face.value.size)
        self.document().contentsChanged.connect(self._report_change)
        self.cursorPositionChanged.connect(self._follow_caret)
        self._links.pages_changed.connect(self._restyle_links)
        self._spelling.changed.connect(self._restyle_spelling)
        controller.acted.connect(self.forget_typing)

    # What a subclass may change.

    def is_prose(self, _block: QTextBlock) -> bool:
        return True

    def can_edit(self, _cursor: QTextCursor) -> bool:
        return not self.isReadOnly()

    def can_undo(self) -> bool:
        return self.document().isUndoAvailable()

    def can_redo(self) -> bool:
        return self.document().isRedoAvailable()

    def paragraph_format(self) -> QTextBlockFormat:
        made = QTextBlockFormat()
        made.setBottomMargin(self._face.value.size // 2)
        return made

    def selected_markdown(self) -> str:
        return to_markdown(self.textCursor().selectedText())

    def insert_markdown(self, text: str) -> None:
        cursor = self.textCursor()
        cursor.beginEditBlock()
        cursor.insertText(BLOCK_BREAK.join(to_blocks(text)))
        cursor.endEditBlock()
        self.setTextCursor(cursor)

    def new_paragraph(self) -> None:
        cursor = self.textCursor()
        cursor.insertBlock(self.paragraph_format())
        self.setTextCursor(cursor)

    def fill_menu(self, menu: QMenu, cursor: QTextCursor) -> None:
        """Fill the context menu. `cursor` is the selection, or else the place that was pointed at."""
        if self.is_prose(cursor.block()):
            self._add_suggestions(menu, cursor)
            menu.addSeparator()
            self._links.fill_menu(menu, cursor)
            menu.addSeparator()
        is_editable, is_selected, keys = (
            self.can_edit(cursor),
            cursor.hasSelection(),
            QKeySequence.StandardKey,
        )
        for group in (
            (
                (tr("Bold"), partial(self._emphasise, Style.BOLD), keys.Bold, is_editable),
                (tr("Italic"), partial(self._emphasise, Style.ITALIC), keys.Italic, is_editable),
            ),
            (
                (tr("Cut"), self.cut, keys.Cut, is_editable and is_selected),
                (tr("Copy"), self.copy, keys.Copy, is_selected),
                (tr("Paste"), self.paste, keys.Paste, is_editable and self.canPaste()),
            ),
        ):
            for title, chosen, shortcut, is_enabled in group:
                item = add_item(menu, title, chosen)
                item.setShortcut(shortcut)
                item.setEnabled(is_enabled)
            menu.addSeparator()

    # Loading and styling.

    @contextmanager
    def loading(self) -> Iterator[None]:
        """Change the document on the app's own account: it is no edit, and cannot be undone."""
        was_loading, self._is_loading = self._is_loading, True
        if not was_loading:
            self._finish_layout()
        batch = QTextCursor(self.document())
        batch.beginEditBlock()
        try:
            yield
        finally:
            batch.endEditBlock()
            self._is_loading = was_loading
            if not was_loading:
                self._finish_layout()
                self.forget_typing()
                self._typed_to = self._spared = None
                self._follow_caret()

    def forget_typing(self) -> None:
        """After this, Undo means the game's last step."""
        self.document().clearUndoRedoStacks()

    def restyle(self, block: QTextBlock) -> None:
        was_restyling, self._is_restyling = self._is_restyling, True
        try:
            self._highlighter.rehighlightBlock(block)
        finally:
            self._is_restyling = was_restyling

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._finish_layout()

    def _finish_layout(self) -> None:
        """Qt lays a document out bit by bit, and a change meanwhile may leave paragraphs with no lines."""
        self.document().documentLayout().documentSize()

    def _restyle_where(self, applies: Callable[[QTextBlock], object]) -> None:
        for block in blocks_of(self.document()):
            if self.is_prose(block) and applies(block):
                self.restyle(block)

    def _restyle_links(self) -> None:
        self._restyle_where(lambda block: block.length() <= LONGEST_STYLED + 1 and "[[" in block.text())

    def _restyle_spelling(self) -> None:
        self._restyle_where(
            lambda block: (
                underlines(block) != [(each.anchor(), each.position()) for each in self._misspellings(block)]
            )
        )

    def _is_open(self, block: QTextBlock) -> bool:
        return self._open is not None and self._open.block() == block

    def _misspelt(self, text: str) -> list[tuple[int, int]]:
        """The name in a link is the player's own, and needs no checking."""
        found = self._spelling.misspelt(text) if len(text) <= LONGEST_STYLED else []
        linked = {at for link in (links_in(text) if found else ()) for at in range(link.start, link.end)}
        return [word for word in found if word[0] not in linked]

    def _more_spans(self, block: QTextBlock, text: str) -> list[Span]:
        spans = self._links.spans(text) if "[[" in text else []
        if misspelt := self._misspelt(text):
            is_typed_in = self._typed_to is not None and block.contains(self._typed_to)
            caret = Paragraph(block).index(self._typed_to or 0) if is_typed_in else -1
            for start, end in misspelt:
                if start < caret <= end + (text[end : end + 1] in ("'", "’")):
                    self._spared = block
                else:
                    spans.append(Span(start, end, Style.MISSPELT))
        return spans

    def _note_change(self, position: int, removed: int, added: int) -> None:
        if not (self._is_loading or self._is_restyling):
            self.changed_span, self._has_changed = (position, removed, added), True
            self._typed_to, self._spared = self.textCursor().position(), None

    def _report_change(self) -> None:
        if self._has_changed and not self._is_restyling:
            self._has_changed = False
            self._spelling.load_at_a_pause()
            self._links.after_typing()
            self.edited.emit()

    def _follow_caret(self) -> None:
        """Show the markers of the caret's paragraph. During a click, the shift would make it a drag."""
        if self._is_loading or self._is_pressed:
            return
        caret = self.textCursor()
        if caret.position() != self._typed_to or not self._is_writing:
            spared, self._typed_to, self._spared = self._spared, None, None
            if spared and spared.isValid():
                self.restyle(spared)
        self._open_paragraph(caret.block() if self._is_writing else None)

    def _open_paragraph(self, block: QTextBlock | None) -> None:
        was_open = self._open.block() if self._open else None
        if block is None or was_open is None or block != was_open:
            self._open = None
            if block is not None:
                self._open = QTextCursor(block)
                self._open.setKeepPositionOnInsert(True)
            for each in (was_open, block):
                if each is not None and each.layout().formats():
                    self.restyle(each)

    # The keyboard.

    @guarded(bool)
    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if self._command(event):
                event.accept()
                return True
            if leaves_history_to_the_window(event, can_undo=self.can_undo(), can_redo=self.can_redo()):
                return False
        elif kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            completion = self._links.completion  # Here, because Tab does not reach `keyPressEvent`.
            if completion and completion.is_open and completion.press(event.key()):
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if command := self._command(event):
            command()
            self.ensureCursorVisible()
            return
        is_undo, is_redo = (event.matches(key) for key in _HISTORY_KEYS)
        if (is_undo and not self.can_undo()) or (is_redo and not self.can_redo()):
            event.ignore()
            return
        self._end_undo_step_at_a_word(event.text())
        super().keyPressEvent(event)
        if event.key() in _MOVING_KEYS:
            self._links.after_moving()

    def _command(self, event: QKeyEvent) -> Callable[[], object] | None:
        """What a key does here that it would not do in Qt's own editor."""
        key, modifiers = event.key(), event.modifiers() & ~_KEYPAD
        if modifiers != _CONTROL and key not in _COMMAND_KEYS:
            return None
        caret = self.textCursor()
        if not self.is_prose(caret.block()):
            return None
        if modifiers == _CONTROL and key in ENTER_KEYS:
            link = self._links.at(caret)
            return link and partial(self._links.follow, link)
        commands: dict[tuple[Qt.KeyboardModifier, int], Callable[[], object]] = {
            (_CONTROL, Qt.Key.Key_B): partial(self._emphasise, Style.BOLD),
            (_CONTROL, Qt.Key.Key_I): partial(self._emphasise, Style.ITALIC),
            (_CONTROL, Qt.Key.Key_L): self._link_at_caret,
            (_NO_MODIFIER, Qt.Key.Key_F7): self._go_to_misspelling,
            (_NO_MODIFIER, Qt.Key.Key_Return): self._enter,
            (_SHIFT, Qt.Key.Key_Return): self._break_line,
        }
        return commands.get((modifiers, Qt.Key.Key_Return if key in ENTER_KEYS else latin_key(event)))

    def _end_undo_step_at_a_word(self, typed: str) -> None:
        """Qt joins all typing into one step, but starts another if the document is marked as unmodified."""
        if typed.isprintable() and typed.strip():
            document = self.document()
            if document.characterAt(self.textCursor().position() - 1).isspace():
                document.setModified(False)

    def _emphasise(self, style: int) -> None:
        if self.can_edit(cursor := self.textCursor()):
            self.setTextCursor(toggle_emphasis(cursor, style))

    def _enter(self) -> None:
        if self.can_edit(cursor := self.textCursor()):
            leave_emphasis(cursor)
            self.setTextCursor(cursor)
            if not continue_list(cursor):
                self.new_paragraph()

    def _break_line(self) -> None:
        if self.can_edit(self.textCursor()):
            self.insertPlainText(LINE_BREAK)

    def _link_at_caret(self) -> None:
        if menu := self._links.link_at_caret():
            self._pop_up(menu, self.cursorRect().bottomLeft(), by_keyboard=True)

    # Spelling, and the context menu.

    def _misspellings(self, block: QTextBlock) -> list[QTextCursor]:
        paragraph = Paragraph(block)
        return (
            [paragraph.cursor(*word) for word in self._misspelt(paragraph.text)]
            if self.is_prose(block)
            else []
        )

    def _go_to_misspelling(self) -> None:
        """Open the menu on the nearest misspelt word at or before the caret, where writing leaves them."""
        self._spelling.load()
        caret = self.textCursor().position()
        words = [word for block in blocks_of(self.document()) for word in self._misspellings(block)]
        if not words:
            self._controller.hinted.emit(tr("No word here is misspelt."))
            return
        word = next((each for each in reversed(words) if each.selectionStart() <= caret), words[-1])
        self.fill_menu(menu := QMenu(self), word)
        self._pop_up(menu, self.cursorRect(word).bottomLeft(), by_keyboard=True)

    def _add_suggestions(self, menu: QMenu, cursor: QTextCursor) -> None:
        self._spelling.load()
        start, end = cursor.selectionStart(), cursor.selectionEnd()
        for word in self._misspellings(cursor.block()):
            if word.selectionStart() <= start and end <= word.selectionEnd() and self.can_edit(word):
                written = word.selectedText()
                suggestions = self._spelling.suggestions(written)
                for suggestion in suggestions:
                    add_item(menu, suggestion, partial(self._replace, word, suggestion))
                if not suggestions:
                    menu.addAction(tr("No suggestions")).setEnabled(False)
                menu.addSeparator()
                title = tr("Add “{word}” to the dictionary", word=shortened(written))
                add_item(menu, title, partial(self._spelling.add, written))

    def _replace(self, word: QTextCursor, suggestion: str) -> None:
        self.document().setModified(False)
        word.insertText(suggestion)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        cursor, point = self.textCursor(), event.pos()
        by_keyboard = event.reason() == QContextMenuEvent.Reason.Keyboard
        if by_keyboard:
            point = self.cursorRect().bottomLeft()
        elif (
            not cursor.selectionStart()
            <= (pointed := self.cursorForPosition(point)).position()
            <= cursor.selectionEnd()
        ):
            self.setTextCursor(cursor := pointed)
        self.fill_menu(menu := QMenu(self), cursor)
        self._pop_up(menu, point, by_keyboard=by_keyboard)

    def _pop_up(self, menu: QMenu, point: QPoint, *, by_keyboard: bool) -> None:
        self._links.close()
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.viewport().mapToGlobal(point))
        if by_keyboard:
            menu.setActiveAction(next(each for each in menu.actions() if each.isEnabled() and each.text()))

    # The clipboard.

    @guarded(QMimeData)
    def createMimeDataFromSelection(self) -> QMimeData:
        from ironsworn_desktop.ui.prose.clipboard import mime_data_of

        return mime_data_of(self.selected_markdown())

    @guarded(bool)
    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """A dropped file is for the window."""
        return (source.hasText() or source.hasHtml()) and not any(url.isLocalFile() for url in source.urls())

    def insertFromMimeData(self, source: QMimeData) -> None:
        from ironsworn_desktop.ui.prose.clipboard import markdown_in

        text = markdown_in(source)
        if text and self.can_edit(self.textCursor()):
            self.insert_markdown(with_long_words_broken(text[:LONGEST_PASTE], "\n"))
            self.ensureCursorVisible()
            if len(text) > LONGEST_PASTE:
                self._controller.hinted.emit(
                    tr("Only the first {count} characters were pasted.", count=f"{LONGEST_PASTE:,}")
                )

    # The mouse.

    def _link_to_click(self, point: QPoint, modifiers: Qt.KeyboardModifier) -> Link | None:
        """In the paragraph that is being written, a plain click places the caret even in a link."""
        block = self.cursorForPosition(point).block()
        follows = modifiers == _CONTROL or (modifiers == _NO_MODIFIER and not self._is_open(block))
        return self._links.under(point) if follows and self.is_prose(block) else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._links.close()
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_link = self._link_to_click(event.position().toPoint(), event.modifiers())
            self._is_pressed = True
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if not event.buttons():
            is_link = self._link_to_click(event.position().toPoint(), event.modifiers())
            self.viewport().setCursor(
                Qt.CursorShape.PointingHandCursor if is_link else Qt.CursorShape.IBeamCursor
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        link, self._pressed_link, self._is_pressed = self._pressed_link, None, False
        self._follow_caret()
        if self.textCursor().hasSelection():
            self._links.after_moving()
        elif link:
            self._links.follow(link)

    @guarded(bool)
    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            block = self.cursorForPosition(event.pos()).block()
            if self.is_prose(block) and (link := self._links.under(event.pos())):
                how = tr("Ctrl+click opens it.") if self._is_open(block) else tr("Click to open it.")
                self._links.preview(link, event.pos(), how)
                return True
            QToolTip.hideText()
        return super().viewportEvent(event)

    # Focus and painting.

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._is_writing = True
        if event.reason() != Qt.FocusReason.MouseFocusReason:  # The click is yet to place the caret.
            self._follow_caret()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._links.close()
        self._is_pressed = False
        if not will_come_back(event):
            self._is_writing = False
            self._follow_caret()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._spelling.load_at_a_pause()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._links.close()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if (
            event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange)
            and self._colours is not colours()
        ):
            self._colours = colours()
            self._highlighter.set_size(self._face.value.size)
            self._restyle_where(lambda block: block.layout().formats())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._highlighter.has_ornaments:
            area = event.rect()
            block, last = (self.cursorForPosition(QPoint(0, y)).block() for y in (area.top(), area.bottom()))
            with QPainter(self.viewport()) as painter:
                painter.translate(0, -self.verticalScrollBar().value())
                while block.isValid() and block.position() <= last.position():
                    paint_ornaments(painter, block)
                    block = block.next()
