"""Paints what the page shows besides its text: the mechanics, the chapters' numbers and the prompt."""

from bisect import bisect_right
from operator import itemgetter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QTextCursor

from ironsworn_desktop.campaign.text.chapters import chapter_label
from ironsworn_desktop.campaign.text.setting import date_text
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.journal.blocks import CAPTION_HEIGHT, GUTTER, Blocks, is_heading
from ironsworn_desktop.ui.journal.stretch import Stretch
from ironsworn_desktop.ui.look.paint.shapes import paint_fade, paint_plate
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, Type, colours, mix

_DOTS = 18


def dots_rect(row: QRectF) -> QRectF:
    """The place of the three dots beside a roll, which open its menu."""
    return QRectF(row.right() + GUTTER - _DOTS, row.top(), _DOTS, min(row.height(), 32))


class PagePainter:
    def __init__(self, stretch: Stretch, blocks: Blocks) -> None:
        self._stretch, self._blocks = stretch, blocks
        self.has_caret = True  # False while its paragraph is off the page
        self.hovered: str | None = None  # a row's id

    def caption(self, index: int) -> str:
        """The words above a row: its chapter's number, and the date if it starts a day of play."""
        day = self._stretch.new_days()[index]
        return DOT.join(filter(None, (self._chapter_number(index), day and date_text(day))))

    def prompt(self) -> str:
        """The words in the empty paragraph that ends the page."""
        stretch = self._stretch
        if stretch.has_later or not stretch.rows[-1].is_blank:
            return ""
        if stretch.is_cut_short:
            return tr("This part cannot be read. Other chapters may still open.")
        is_first = len(stretch.rows) == 1 and not stretch.prose_only
        return tr("Your saga starts here. What happens?") if is_first else tr("What happens next?")

    def rows_to_paint(self, area: QRectF, near: int) -> list[int]:
        """The rows in `area` that show more than their text. A keystroke's area is `near` its row."""
        rows, blocks, found = self._stretch.rows, self._blocks, []
        top, bottom, first = area.top(), area.bottom() + CAPTION_HEIGHT, max(near - 1, 0)
        if not top - area.height() < blocks.top(first) <= top + 1:
            first = blocks.index_at(top)
        for index in range(first, len(rows)):
            if (y := blocks.top(index)) > bottom:
                break
            row = rows[index]
            if not row.is_prose or row.is_blank or (y > top + 1 and blocks[index].blockFormat().topMargin()):
                found.append(index)
        return found

    def paint(self, painter: QPainter, indexes: list[int], cursor: QTextCursor, *, has_focus: bool) -> None:
        rows, blocks = self._stretch.rows, self._blocks
        for index in indexes:
            row = rows[index]
            painter.save()
            if row.entry and not row.is_prose:
                self._paint_plate(painter, index, cursor, has_focus=has_focus)
                blocks.layout_of(row, row.entry).paint(painter, blocks.rect(index))
            elif (
                row is rows[-1] and (prompt := self.prompt()) and not blocks[index].layout().preeditAreaText()
            ):
                font = Type.PROSE.font()
                font.setItalic(True)
                painter.setFont(font)
                painter.setPen(colours().muted)
                painter.drawText(blocks.rect(index).adjusted(3, 0, 0, 0), Qt.TextFlag.TextSingleLine, prompt)
            if caption := self.caption(index):
                self._paint_caption(painter, index, caption)
            painter.restore()

    def paint_top_edge(self, painter: QPainter, scrolled: int) -> None:
        if scrolled:
            edge = QRectF(0, scrolled, self._blocks.width + 2 * GUTTER, MARGIN)
            paint_fade(painter, edge, colours().page, solid_at=0)

    def _chapter_number(self, index: int) -> str:
        rows = self._stretch.rows
        if not is_heading(rows[index]) or self._stretch.are_chapters_numbered:
            return ""
        earlier = next((row.entry.position for row in reversed(rows[:index]) if row.entry), "")
        return chapter_label(bisect_right(self._stretch.chapters, earlier, key=itemgetter(0)) + 1)

    def _paint_caption(self, painter: QPainter, index: int, caption: str) -> None:
        rect = self._blocks.rect(index)
        painter.setFont(Type.LABEL.font())
        painter.setPen(colours().muted)
        painter.drawText(
            QRectF(rect.left(), rect.top() - CAPTION_HEIGHT, rect.width(), CAPTION_HEIGHT),
            Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop,
            caption,
        )

    def _paint_plate(self, painter: QPainter, index: int, cursor: QTextCursor, *, has_focus: bool) -> None:
        row, block, rect, theme = (
            self._stretch.rows[index],
            self._blocks[index],
            self._blocks.rect(index),
            colours(),
        )
        plate, end = rect.adjusted(-GAP, 0, GAP - 2, 0), block.position() + block.length() - 1
        is_current = has_focus and self.has_caret and not cursor.hasSelection() and cursor.block() == block
        painter.fillRect(plate, theme.page)  # over the caret, and the words that stand in for the picture
        if is_current:
            paint_plate(painter, plate, theme.sheet, theme.accent)
        elif (
            cursor.selectionStart() < end
            and block.position() < cursor.selectionEnd()
            and cursor.hasSelection()
        ):
            paint_plate(painter, plate, tint := mix(theme.page, theme.accent, 0.2), tint)
        if is_current or row.id == self.hovered:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.muted)
            for step in (-5, 0, 5):
                painter.drawEllipse(dots_rect(rect).center() + QPointF(0, step), 1.5, 1.5)
