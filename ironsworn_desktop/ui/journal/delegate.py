"""Measures and paints the journal's rows."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.ui.journal.model import JournalModel
from ironsworn_desktop.ui.journal.typeset import EntryLayout
from ironsworn_desktop.ui.look.paint.shapes import paint_plate
from ironsworn_desktop.ui.look.theme import Colours, colours, mix
from ironsworn_desktop.ui.models.sheet import Index
from ironsworn_desktop.ui.qt.guard import guarded

_MENU_BUTTON = 22
_INSET = 5  # keeps the text off the edge of the current row
_LONGEST_LINE = 720


def menu_button_rect(row: QRect) -> QRect:
    """The place of a row's three dots, which open its menu. They stay in view beside a long entry."""
    top = min(max(row.top() + 2, 0), row.bottom() - _MENU_BUTTON)
    return QRect(
        row.left() + _INSET + _text_width(row.width()), max(top, row.top()), _MENU_BUTTON, _MENU_BUTTON
    )


def _text_width(row_width: int) -> int:
    return min(row_width - _INSET - _MENU_BUTTON, _LONGEST_LINE)


class EntryDelegate(QStyledItemDelegate):
    def __init__(self, model: JournalModel) -> None:
        super().__init__(model)
        self._model = model
        self._layouts: dict[str, EntryLayout] = {}
        self._appearance: tuple[Colours, bool, tuple[str, ...]] | None = None
        self.phrases: tuple[str, ...] = ()  # to highlight
        self.edited: str | None = None  # the id of the entry that lies under an editor

    def heights(self, width: int) -> list[int]:
        """The height of each of the model's rows. Entries that have left the model are forgotten here."""
        appearance = (colours(), self._model.names_actors, self.phrases)
        if appearance != self._appearance:
            self._appearance, self._layouts = appearance, {}
        self._layouts = {entry.id: self.layout_of(entry) for entry in self._model.entries}
        return [layout.height(_text_width(width)) for layout in self._layouts.values()]

    @guarded(lambda: None)
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, theme, row = self._model.entries[index.row()], colours(), option.rect
        if entry.id == self.edited:
            return
        has_focus = option.state & QStyle.StateFlag.State_HasFocus
        if has_focus:
            paint_plate(painter, QRectF(row), theme.sheet, theme.sheet)
        elif self._model.journal_filter.phrases and index.row():  # Hits are not neighbours in the story.
            painter.fillRect(row.left(), row.top(), row.width(), 1, mix(theme.page, theme.line, 0.4))
        self.layout_of(entry).paint(painter, QRectF(row).adjusted(_INSET, 0, 0, 0), QRectF(painter.window()))
        if has_focus or option.state & QStyle.StateFlag.State_MouseOver:
            _paint_menu_button(painter, QRectF(menu_button_rect(row)), theme, has_focus=bool(has_focus))

    def link_at(self, row: int, point: QPointF) -> str:
        """`point` is counted from the row's corner."""
        return self.layout_of(self._model.entries[row]).link_at(point - QPointF(_INSET, 0))

    def layout_of(self, entry: Entry) -> EntryLayout:
        known = self._layouts.get(entry.id)
        if known and known.entry is entry:
            return known
        return EntryLayout(entry, colours(), named=self._model.names_actors, phrases=self.phrases)


def _paint_menu_button(painter: QPainter, rect: QRectF, theme: Colours, *, has_focus: bool) -> None:
    edge = theme.accent if has_focus else mix(theme.page, theme.line, 0.6)
    paint_plate(painter, rect.adjusted(2, 1, -1, -1), theme.sheet, edge)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.accent if has_focus else theme.muted)
    for step in (-4.5, 0, 4.5):
        painter.drawEllipse(rect.center() + QPointF(step + 0.5, 0), 1.3, 1.3)
