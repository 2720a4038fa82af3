"""What the editor does with `[[links]]`: styles, completes, previews, follows and makes them."""

import re
from collections.abc import Callable
from functools import partial
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtWidgets import QMenu, QTextEdit, QToolTip, QWidget

from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.text.links import Link, directory, link_to, links_in, name_key
from ironsworn_desktop.campaign.text.markdown import prose_words
from ironsworn_desktop.campaign.text.spans import Span, Style, words_span
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.prose.blocks import paragraph_at
from ironsworn_desktop.ui.prose.names import Named, linkable
from ironsworn_desktop.ui.targets import PageNameTarget
from ironsworn_desktop.ui.widgets.basic import Button, add_item, discard, holding, label, row
from ironsworn_desktop.ui.widgets.notice import announce

if TYPE_CHECKING:
    from ironsworn_desktop.ui.prose.completion import Completion

FOLLOW_KEYS, LINK_KEYS = "Ctrl+Return", "Ctrl+L"

_OPEN_LINK = re.compile(r"\[\[((?:(?!\[\[|\]\])[^|\n])*)\Z")
_NAME = re.compile(r"[^\W_](?:[^\n\[\]|*_.!?,;:]{0,58}[^\W_])?")
_MOST_WORDS = 5  # in a selection that is offered a page unasked
_PREVIEW = 280  # characters
_REST_MS = 350  # before a preview or an offer appears by the caret


class Links(QObject):
    pages_changed = Signal()  # a name has gained or lost its page

    def __init__(
        self, editor: QTextEdit, controller: Controller, can_edit: Callable[[QTextCursor], bool]
    ) -> None:
        super().__init__(editor)
        self._editor, self._controller, self._can_edit = editor, controller, can_edit
        self._pages = directory(controller.state)
        self.completion: Completion | None = None
        self._offer: QWidget | None = None
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._show_by_caret)
        controller.changed.connect(self._follow_pages)

    def spans(self, text: str) -> list[Span]:
        found: list[Span] = []
        for link in links_in(text):
            start, end = words_span(text, link)
            style = Style.LINK if name_key(link.name) in self._pages else Style.LINK | Style.MISSING
            found += (
                Span(link.start, start, Style.MARKER),
                Span(start, end, style),
                Span(end, link.end, Style.MARKER),
            )
        return found

    def at(self, cursor: QTextCursor) -> Link | None:
        paragraph, at = paragraph_at(cursor)
        return next((link for link in links_in(paragraph.text) if link.start <= at <= link.end), None)

    def under(self, point: QPoint) -> Link | None:
        """The link whose own letters are at a point of the viewport."""
        editor = self._editor
        scrolled = point + QPoint(editor.horizontalScrollBar().value(), editor.verticalScrollBar().value())
        if editor.document().documentLayout().hitTest(scrolled, Qt.HitTestAccuracy.ExactHit) < 0:
            return None
        cursor = editor.cursorForPosition(point)
        paragraph, at = paragraph_at(cursor)
        link = self.at(cursor)
        if link and not link.start + 2 < at < link.end - 2:  # At its edge, the point may be on either side.
            inner = editor.cursorRect(
                paragraph.cursor(words_span(paragraph.text, link)[at <= link.start + 2])
            )
            edge = editor.cursorRect(cursor)
            if inner.top() == edge.top() and (point.x() - edge.x()) * (inner.x() - edge.x()) < 0:
                return None
        return link

    def follow(self, link: Link) -> None:
        self.close()
        self._controller.go_to(PageNameTarget(link.name))

    def preview(self, link: Link, point: QPoint, how: str) -> str:
        """Show the start of a link's page at a point of the viewport, and return its words."""
        if page := self._pages.get(name_key(link.name)):
            title, kind = page.title, page.label
            words = shortened(prose_words(page.text[: 2 * _PREVIEW]), _PREVIEW)
        else:
            kinds = (each.kind for each in self._names() if name_key(each.name) == name_key(link.name))
            title, kind, words = link.name, next(kinds, ""), tr("No page yet. Open the link to make one.")
        body = escape(words).replace("\n", "<br>")
        head = f"<b>{escape(shortened(title, 80))}</b>{f' · {escape(kind)}' if kind else ''}"
        html = f'<table width="280"><tr><td>{"<br>".join(filter(None, (head, body)))}'
        viewport = self._editor.viewport()
        QToolTip.showText(
            viewport.mapToGlobal(point),
            f"{html}<br><i>{escape(how)}</i></td></tr></table>",
            viewport,
            QRect(),
        )
        return ". ".join(filter(None, (title, kind, words)))

    def after_typing(self) -> None:
        """Open, narrow or close the list of names."""
        self._rest.stop()
        cursor = self._editor.textCursor()
        if "[[" not in cursor.block().text():
            self.close()
            return
        paragraph, at = paragraph_at(cursor)
        if typed := _OPEN_LINK.match(paragraph.text, max(paragraph.text.rfind("[[", 0, at), 0), at):
            from ironsworn_desktop.ui.prose.completion import Completion

            self.completion = self.completion or Completion(self._editor, self._names)
            self.completion.offer(typed[1])
        else:
            self.close()

    def after_moving(self) -> None:
        """Once the caret rests, its link is previewed, or the name that it selects is offered a page."""
        self.close()
        self._rest.start()

    def close(self) -> None:
        self._rest.stop()
        if self.completion:
            self.completion.close()
        if self._offer:
            discard(self._offer)
            self._offer = None

    def fill_menu(self, menu: QMenu, cursor: QTextCursor) -> None:
        if link := self.at(cursor):
            opening = add_item(menu, tr("Open {name}", name=shortened(link.name)), partial(self.follow, link))
            opening.setShortcut(QKeySequence(FOLLOW_KEYS))
        elif name := self._name_in(cursor):
            if name_key(name) in self._pages:
                linking = add_item(
                    menu, tr("Link to {name}", name=shortened(name)), partial(self._link, cursor)
                )
                linking.setShortcut(QKeySequence(LINK_KEYS))
                return
            for kind in PageKind:
                title = tr("Make a page for {name}: {kind}", name=shortened(name), kind=kind.in_sentence)
                add_item(menu, title, partial(self._link, cursor, kind))

    def link_at_caret(self) -> QMenu | None:
        """Link the selection, or the word at the caret. If it has no page, return the menu that makes one."""
        cursor = self._editor.textCursor()
        if not self._can_edit(cursor) or self.at(cursor):
            return None
        if not cursor.hasSelection():
            cursor.select(QTextCursor.SelectionType.WordUnderCursor)
        if name := self._name_in(cursor):
            if name_key(name) not in self._pages:
                self.fill_menu(menu := QMenu(self._editor), cursor)
                return menu
            self._link(cursor)
        elif not self._editor.textCursor().hasSelection():
            self._editor.insertPlainText("[[")
            self.after_typing()
        return None

    def _names(self) -> list[Named]:
        return linkable(self._controller.state, self._controller.game.ruleset.library)

    def _name_in(self, cursor: QTextCursor) -> str:
        """The selected words, if they could be a page's name and are not yet in a link."""
        name = cursor.selectedText().strip(" ")
        is_name = _NAME.fullmatch(name) and name.isprintable()
        return name if is_name and self._can_edit(cursor) and not self.at(cursor) else ""

    def _link(self, cursor: QTextCursor, kind: PageKind | None = None) -> None:
        """With a `kind`, the page is made too."""
        selected = cursor.selectedText()
        name = selected.strip(" ")
        self.close()
        from ironsworn_desktop.engine.edits.pages import add_page

        if kind is None or self._controller.perform(add_page, kind, name):
            self._editor.document().setModified(False)  # Undo takes back the link alone.
            cursor.insertText(selected.replace(name, link_to(name)))
            self._editor.setTextCursor(cursor)
            self.close()

    def _show_by_caret(self) -> None:
        cursor = self._editor.textCursor()
        if not self._editor.hasFocus():
            return
        name = self._name_in(cursor)
        if name and not name[0].islower() and len(name.split()) <= _MOST_WORDS:
            self._offer_page(cursor, name)
        elif (
            not cursor.hasSelection()
            and (link := self.at(cursor))
            and link.start < paragraph_at(cursor)[1] < link.end
        ):
            how = tr("{keys} opens it.", keys=_native(FOLLOW_KEYS))
            announce(self._editor, f"{self.preview(link, self._editor.cursorRect().center(), how)} {how}")

    def _offer_page(self, cursor: QTextCursor, name: str) -> None:
        from ironsworn_desktop.ui.prose.completion import float_by_caret

        if name_key(name) in self._pages:
            words, choices = tr("It has a page"), {tr("Link it"): partial(self._link, cursor)}
        else:
            words, choices = (
                tr("Make its page"),
                {kind.label: partial(self._link, cursor, kind) for kind in PageKind},
            )
        buttons = [Button(text, chosen, "link") for text, chosen in choices.items()]
        for button in buttons:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        keys = label(_native(LINK_KEYS), Type.SMALL, "muted")
        parts = row(label(words, Type.SMALL), *buttons, keys, gap=TIGHT, margins=(GAP, 2, GAP, 2))
        self._offer = offer = holding(parts, "palette")
        offer.setParent(self._editor.window())
        self.destroyed.connect(offer.deleteLater)
        offer.adjustSize()
        start = QTextCursor(cursor)
        start.setPosition(cursor.selectionStart())
        float_by_caret(offer, self._editor, start, above=True)
        announce(self._editor, f"{words}: {keys.text()}")

    def _follow_pages(self, step: Step) -> None:
        if step.touches(Page):
            known, self._pages = self._pages, directory(self._controller.state)
            if known.keys() != self._pages.keys():
                self.pages_changed.emit()


def _native(keys: str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText).replace("Return", "Enter")
