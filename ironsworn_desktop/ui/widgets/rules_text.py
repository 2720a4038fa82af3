"""Rules text, whose links lead to moves and tables."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QFocusEvent, QFont, QTextDocument
from PySide6.QtWidgets import QLabel, QScrollArea

from ironsworn_desktop.campaign.text.markdown import rules_html
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import Type, colours
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.notice import announce

_STYLE = (
    "<style>p, ul, table { margin-top: 0; margin-bottom: 5px } a { text-decoration: none }"
    "ul { -qt-list-indent: 0; margin-left: 18px } td, th { padding-right: 14px; text-align: left }</style>"
)


class RulesText(QLabel):
    def __init__(self, text: str = "", face: Type = Type.ASIDE) -> None:
        super().__init__()
        self._markdown = self._link_colour = ""
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        font = face.font()
        font.setFeature(QFont.Tag("lnum"), 1)  # An old-style zero reads as a letter.
        self.setFont(font)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        if text:
            self.show_markdown(text)

    def set_size(self, pixels: int) -> None:
        font = self.font()
        font.setPixelSize(pixels)
        self.setFont(font)

    def show_markdown(self, text: str) -> None:
        if text != self._markdown:
            self._markdown = text
            self._set_html()
            has_links = "<a href=" in self.text()
            flags = Qt.TextInteractionFlag
            self.setTextInteractionFlags(flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard)
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if has_links else Qt.FocusPolicy.NoFocus)

    def changeEvent(self, event: QEvent) -> None:
        """Qt colours the links once, as it reads the text, so a new theme needs it read again."""
        if event.type() == QEvent.Type.StyleChange and self._link_colour not in ("", colours().accent.name()):
            self._set_html()
        super().changeEvent(event)

    def _set_html(self) -> None:
        self._link_colour = colours().accent.name()
        links = f"<style>a {{ color: {self._link_colour} }}</style>"
        self.setText(_STYLE + links + rules_html(self._markdown))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would spend a Tab on the label itself, before its first link."""
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.focusNextPrevChild(event.reason() is Qt.FocusReason.TabFocusReason)

    @guarded(bool)
    def focusNextPrevChild(self, next: bool) -> bool:  # noqa: A002 - Qt's name
        has_moved = super().focusNextPrevChild(next)
        if self.hasFocus() and self.hasSelectedText():
            self._scroll_to_link()
            announce(self, tr("{name}, link", name=self.selectedText()))
        return has_moved

    def _scroll_to_link(self) -> None:
        if document := self.findChild(QTextDocument):
            block = document.findBlock(self.selectionStart())
            line = block.layout().lineForTextPosition(self.selectionStart() - block.position())
            top = document.documentLayout().blockBoundingRect(block).top()
            middle = QPoint(0, int(top + line.rect().center().y()))
            for area in self.window().findChildren(QScrollArea):
                if (page := area.widget()) and page.isAncestorOf(self):
                    area.ensureVisible(0, self.mapTo(page, middle).y(), 0, int(line.height()))
