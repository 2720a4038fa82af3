"""The part of the move card that scrolls, and how its text gives way to its controls."""

import re
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from ironsworn_desktop.campaign.text.markdown import rules_html
from ironsworn_desktop.ui.move_card.tick_boxes import TickBoxes
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import column
from ironsworn_desktop.ui.widgets.scroll import Fade, SnugScroll

SIDE = 14
_SCROLL_BAR = 10  # It stands in the margin, so that nothing wraps anew when it comes and goes.
_GAP = 5
_SLIVER = 30  # Less height than this is of no use to text.
_WAY_TO_ROLL = re.compile(r"\s*\* (.+): Roll \+\w+\.?")


def split_text(text: str, hints: list[str]) -> tuple[str, str]:
    """A move's opening and the rest. Roll buttons that repeat its first list take the list's place."""
    paragraphs = [each for each in text.split("\n\n") if rules_html(each).strip()]
    first_list = next((place for place, each in enumerate(paragraphs) if each.lstrip().startswith("* ")), 0)
    ways = map(_WAY_TO_ROLL.fullmatch, paragraphs[first_list].splitlines()) if first_list else ()
    if hints and [way and way[1] for way in ways] == hints:
        return "\n\n".join(paragraphs[:first_list]), "\n\n".join(paragraphs[first_list + 1 :])
    return "".join(paragraphs[:1]), "\n\n".join(paragraphs[1:])


class Parts(NamedTuple):
    """What a body holds, from the top down when it has room before the roll."""

    head: QLayout
    opening: QWidget
    set_up: QLayout
    ticks: TickBoxes
    buttons: QLayout
    text: QLayout


class Body(SnugScroll):
    """Short of height, it drops the abilities' words, then moves the opening and the boxes down."""

    def __init__(self, parts: Parts, *, is_rolled: bool) -> None:
        stack = column(gap=0, margins=(SIDE, 0, SIDE - _SCROLL_BAR, 0))
        super().__init__(stack)
        self._stack, self._ticks, self._is_rolled = stack, parts.ticks, is_rolled
        self._order: list[_Part] = []
        self._head, self._opening, self._set_up = _Part(parts.head), _Part(parts.opening), _Part(parts.set_up)
        self._boxes, self._buttons, self._text = _Part(parts.ticks), _Part(parts.buttons), _Part(parts.text)
        self._fade = Fade(self, attrgetter("raised"))
        self._ends_cleanly = False  # what is in view ends with a control, which must not be faded
        self.verticalScrollBar().valueChanged.connect(self._show_fade)
        self._put_in_order(keeps_opening=True, keeps_boxes=not is_rolled)

    def needed_height(self) -> int:
        """The height of the controls, and of the trigger or the outcome that came."""
        controls, opening, _, _ = self._heights()
        return controls + opening

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(0, sum(self._heights()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.content.setFixedWidth(max(self.width() - _SCROLL_BAR, 0))
        super().resizeEvent(event)
        self._fade.resize(self.size())
        self._arrange()

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self._arrange()
        return super().eventFilter(watched, event)

    def _heights(self) -> tuple[int, int, int, int]:
        """Those of the controls, the opening, the abilities' words and the remaining text."""
        width = self.width() - 2 * SIDE
        abilities = self._ticks.text_height(width)
        needed = self._head, self._set_up, self._boxes, self._buttons
        controls = sum(part.height_at(width) for part in needed)
        controls -= 0 if self._ticks.is_terse else abilities
        return controls, self._opening.height_at(width), abilities, self._text.height_at(width)

    def _arrange(self) -> None:
        controls, opening, abilities, _ = heights = self._heights()
        spare = self.height() - controls
        keeps_opening, keeps_abilities = spare >= opening, spare >= opening + abilities
        self._ticks.set_terse(terse=not keeps_abilities)
        self._put_in_order(keeps_opening=keeps_opening, keeps_boxes=spare >= 0 and not self._is_rolled)
        spare -= opening * keeps_opening + abilities * keeps_abilities
        self._ends_cleanly = 0 <= spare < _SLIVER and self.height() < sum(heights)
        below = self._text if keeps_opening else self._opening
        for part in (self._opening, self._text):
            part.setContentsMargins(0, spare if self._ends_cleanly and part is below else 0, 0, 0)
        self._show_fade()

    def _show_fade(self) -> None:
        self._fade.setHidden(self._ends_cleanly and not self.verticalScrollBar().value())

    def _put_in_order(self, *, keeps_opening: bool, keeps_boxes: bool) -> None:
        order = [self._head, self._opening, self._set_up, self._boxes, self._buttons, self._text]
        for part, stays in ((self._boxes, keeps_boxes), (self._opening, keeps_opening)):
            if not stays:
                order.remove(part)
                order.insert(-1, part)
        if order != self._order:
            self._order = order
            for part in order:
                self._stack.removeWidget(part)
                self._stack.addWidget(part)


class _Part(QWidget):
    """Some of the body, with a gap beneath it unless it is empty."""

    def __init__(self, content: QLayout | QWidget) -> None:
        super().__init__()
        self._layout = column(content)
        self.setLayout(self._layout)

    def height_at(self, width: int) -> int:
        """This also opens or closes the gap, since Qt gives no signal when a layout empties."""
        layout = self._layout
        gap = 0 if layout.isEmpty() else _GAP
        if layout.contentsMargins().bottom() != gap:
            layout.setContentsMargins(0, 0, 0, gap)
        return layout.heightForWidth(width) if layout.hasHeightForWidth() else layout.sizeHint().height()
