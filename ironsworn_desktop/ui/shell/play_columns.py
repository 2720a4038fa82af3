"""How the play pane is laid out: in one column, or with the move and the oracles beside the journal."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSplitter, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import GAP, TIGHT
from ironsworn_desktop.ui.move_card.slot import CardSlot
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.settings import Settings
from ironsworn_desktop.ui.widgets.basic import column, holding, set_role
from ironsworn_desktop.ui.widgets.tabs import Tabs

Pages = Mapping[str, tuple[str, Callable[[], QWidget]]]

SIDE_TABS = ("oracles", "moves")

_EDGE = 12
_ROOM_FOR_TWO, _LOWEST_WINDOW = 820, 680
_SIDE_WIDTH, _NARROWEST_SIDE, _NARROWEST_PAGE = 396, 370, 400
_WRITING_WIDTH = 760
_PAGE_HEIGHT = 290  # eight lines, and the journal's tools under them
_LOWEST_PAGE = 80
_LOWEST_WITH_CARD = 360  # for all but the page
_CARD_HEIGHT = 250  # The card has this much before the journal has its lines.
_PAGE_IN_USE_HEIGHT = 220  # for a tab that was asked for, which comes before the card


class PlayColumns(QSplitter):
    """`move_area` holds the `card`. It stands under the journal's page, or above the side column's tabs."""

    rearranged = Signal()

    def __init__(self, pages: Pages, move_area: QWidget, card: CardSlot) -> None:
        super().__init__(handleWidth=_EDGE)
        set_role(self, "columns")
        self.setAccessibleName(tr("Journal and move"))
        self._move_area, self._card = move_area, card
        self.is_wide = self.is_writing_mode = False
        self._side_width = Settings().number("side_width", _SIDE_WIDTH)
        self._is_side_folded = Settings().flag("side_folded")
        self._side_tab = SIDE_TABS[0]
        self.under_page = column()

        def page(stack: QWidget) -> QWidget:
            return holding(
                column(stack, self.under_page, margins=(_EDGE, GAP, _EDGE, GAP), grow=stack), "page"
            )

        self.tabs = Tabs(tr("Parts of play"), pages, page)
        self.side_tabs = Tabs(tr("Oracles and moves"), {})
        self._story_column = column(self.tabs, move_area, margins=(0, TIGHT, 0, 0), grow=self.tabs)
        self._side_column = column(self.side_tabs, margins=(0, _EDGE, 0, 0), grow=self.side_tabs)
        self._story, self.side = holding(self._story_column), holding(self._side_column)
        for part, narrowest in ((self._story, _NARROWEST_PAGE - 2 * _EDGE), (self.side, _NARROWEST_SIDE)):
            part.setMinimumWidth(narrowest)
            part.installEventFilter(self)
            self.addWidget(part)
        self.side.hide()
        self.side_tabs.stack.setMinimumHeight(_PAGE_IN_USE_HEIGHT)
        self.setCollapsible(0, False)
        self.setStretchFactor(0, 1)
        self.setContentsMargins(_EDGE - TIGHT, 0, _EDGE, _EDGE)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.tabs.opened.connect(self._follow_tab)
        self.splitterMoved.connect(self._follow_drag)

    @property
    def has_room_for_side(self) -> bool:
        return not self.side.isHidden()

    def tabs_with(self, key: str) -> Tabs:
        return self.side_tabs if key in self.side_tabs else self.tabs

    def put_on_top(self, part: QWidget) -> None:
        """Give a part room of its own above the journal's tabs."""
        self._story_column.insertWidget(0, part)

    def set_writing_mode(self, on: bool) -> None:
        """In writing mode there is one column, in the middle, without its tabs."""
        self.is_writing_mode = on
        self.tabs.bar.setVisible(not on)
        self._arrange()

    def fold_side(self, folded: bool) -> None:
        """With the side column folded, all that it held stands in the journal's column."""
        self._is_side_folded = folded
        Settings().put("side_folded", folded)
        self._arrange()

    @guarded(QSize)
    def minimumSizeHint(self) -> QSize:
        """In a window that is too low for a card that can be used, the pane scrolls."""
        least = _LOWEST_WITH_CARD + self.tabs.stack.minimumHeight() if self._card.isVisibleTo(self) else 0
        return super().minimumSizeHint().expandedTo(QSize(0, least))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.width():  # A pane that is folded away stays as it was.
            self._arrange()

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._limit_card()
        return False

    def _limit_card(self) -> None:
        """The card and the page of tabs in its column share what the other parts leave."""
        if self.is_wide:
            tabs, for_page, for_card = self.side_tabs, _PAGE_IN_USE_HEIGHT, _CARD_HEIGHT
        elif self.tabs.current == "journal":
            hint = 0 if self.under_page.isEmpty() else self.under_page.minimumSize().height() + GAP
            tabs, for_page, for_card = self.tabs, _PAGE_HEIGHT - hint, _CARD_HEIGHT  # The card stays put.
        else:
            tabs, for_page, for_card = self.tabs, _PAGE_IN_USE_HEIGHT, 0
        self.tabs.stack.setMinimumHeight(_LOWEST_PAGE if for_card else _PAGE_IN_USE_HEIGHT)
        if (card := self._card).isVisible():
            most = card.height() + tabs.height() - tabs.minimumSizeHint().height()
            fair = most + tabs.stack.minimumHeight() - for_page
            if fair < for_card:  # The page cannot have its height anyway, so the card shows all its controls.
                fair = max(card.needed_height(), for_card)
            elif not for_card:  # A map or a page comes before the rules text.
                fair = min(fair, card.needed_height())
            card.setMaximumHeight(max(min(fair, most), card.minimumSizeHint().height()))

    def _follow_tab(self) -> None:
        if self.tabs.current in SIDE_TABS:
            self._side_tab = self.tabs.current
        self._limit_card()

    def _follow_drag(self) -> None:
        if width := self.sizes()[1]:
            self._side_width = width
            Settings().put("side_width", width)
        if self._is_side_folded != (not width):
            self.fold_side(not width)

    def _arrange(self) -> None:
        focused = self.window().focusWidget() or self  # Qt moves the focus on as the side column hides.
        has_room = self.width() >= _ROOM_FOR_TWO and self.window().height() >= _LOWEST_WINDOW
        self.side.setVisible(has_room and not self.is_writing_mode)
        beside = max((self.width() - _WRITING_WIDTH) // 2, 0) if self.is_writing_mode else 0
        self._story_column.setContentsMargins(beside, _EDGE if self.is_writing_mode else TIGHT, beside, 0)
        is_wide = self.has_room_for_side and not self._is_side_folded
        side = self._side_width if is_wide else 0
        self.setSizes([max(self.contentsRect().width() - self.handleWidth() - side, 1), side])
        if is_wide != self.is_wide:
            self.is_wide = is_wide
            self._move_parts(focused)

    def _move_parts(self, focused: QWidget) -> None:
        """The control that has the keys keeps them, and stays in view."""
        if is_inside := self.isAncestorOf(focused) and focused is not self:
            self.window().setFocus()  # Or Qt would hand the keys on as the control changes its parent.
        if self.is_wide:
            story_tab = "journal" if self.tabs.current in SIDE_TABS else self.tabs.current
            self.tabs.hand_over(SIDE_TABS, self.side_tabs)
            self.side_tabs.open(self._side_tab)
            self._side_column.insertWidget(0, self._move_area)
        else:
            self._side_tab = self.side_tabs.current
            story_tab = self._side_tab if self.side_tabs.isAncestorOf(focused) else self.tabs.current
            focused = self.tabs.bar if focused is self.side_tabs.bar else focused
            self.side_tabs.hand_over(SIDE_TABS, self.tabs)
            self._story_column.addWidget(self._move_area)
        self.tabs.open(story_tab)
        self._move_area.show()
        self.rearranged.emit()
        if is_inside:
            (focused if focused.isVisibleTo(self) else self.tabs.open(story_tab)).setFocus()
