"""The campaign's flags: the topics that its players avoid or soften."""

from functools import partial
from operator import itemgetter

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.engine.edits import flags
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.widgets.basic import Button, CloseButton, column, empty_state, row
from ironsworn_desktop.ui.widgets.emblem import Emblem
from ironsworn_desktop.ui.widgets.rows import Row, RowsView
from ironsworn_desktop.ui.widgets.scroll import Scroll
from ironsworn_desktop.ui.widgets.text import InlineField, LineField

_EMBLEM = "page/faction"

Flag = tuple[int, str]  # its place, and its words


class _FlagRow(Row[Flag]):
    def __init__(self, controller: Controller, flag: Flag) -> None:
        super().__init__()
        place = flag[0]
        self._words = InlineField(tr("Flag {n}", n=place + 1), tr("A topic"), Type.PROSE)
        self._words.edited.connect(
            lambda text: controller.type(f"flag {place}", flags.reword_flag, place, text)
        )
        self._remove = CloseButton("", partial(controller.delete, flags.remove_flag, place))
        self.setLayout(row(Emblem(_EMBLEM, 20, lambda theme: theme.miss), self._words, self._remove))

    def show_item(self, item: Flag) -> None:
        self._words.set_text(item[1])
        self._remove.setAccessibleName(tr("Remove {name}", name=item[1]))


class FlagsView(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._model: ItemList[Flag] = ItemList(self, itemgetter(0), itemgetter(1))
        self._new = LineField(tr("New flag"), tr("A topic to avoid or soften"), Type.ASIDE)
        self._new.returnPressed.connect(self._add)
        advice = tr(
            "Flag whatever the story should leave out or only touch on. Each session begins with the list."
        )
        self._empty = empty_state(tr("No flags yet"), advice, _EMBLEM)
        rows = RowsView(self._model, partial(_FlagRow, controller), gap=TIGHT)
        scroll = Scroll(column(self._empty, rows, "stretch", gap=0, margins=(TIGHT, 0, TIGHT, 0)))
        self.setLayout(column(row(self._new, Button(tr("Add flag"), self._add, "compact")), scroll, gap=GAP))
        self.setFocusProxy(self._new)
        controller.changed.connect(self._refresh)
        self._refresh()

    def _add(self) -> None:
        if self._controller.perform(flags.add_flag, self._new.text()):
            self._new.setText("")
            self._new.setFocus()

    def _refresh(self) -> None:
        if self._controller.is_saved:
            self._model.show(list(enumerate(self._controller.state.campaign.flags)))
        self._empty.setVisible(not self._model.items)
