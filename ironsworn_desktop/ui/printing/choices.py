"""The Print dialog's choices, which are remembered from one time to the next."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QLayout, QMenu, QWidget

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.exchange.print_request import PrintKind, PrintRequest
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import MARGIN, TIGHT, Type
from ironsworn_desktop.ui.printing.paper import Paper
from ironsworn_desktop.ui.settings import Settings
from ironsworn_desktop.ui.widgets.basic import Button, add_item, column, holding, label, row, section_heading
from ironsworn_desktop.ui.widgets.painted_button import CheckMark

_PARTY, _BLANK = ":party", ":blank"
_NAME_WIDTH = 190


def remembered_sheet(state: State) -> PrintRequest:
    """The sheet in view, on the paper last chosen, with its art and data unless they were declined."""
    settings = Settings()
    paper = settings.word("print/paper")
    return PrintRequest(
        characters=(state.character,),
        paper=paper if paper in list(Paper) else Paper.local(),
        mechanics=not settings.flag("print/no_mechanics"),
        with_data=not settings.flag("print/no_data"),
        with_art=not settings.flag("print/no_art"),
        in_colour=not settings.flag("print/no_colour"),
    )


class Choices(QWidget):
    changed = Signal()  # in a way that shows on the pages

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._settings = state, Settings()
        what = self._settings.word("print/what")
        self._request = replace(
            remembered_sheet(state), what=PrintKind(what) if what in list(PrintKind) else PrintKind.SHEET
        )
        self._whose = self._settings.word("print/whose")

        kinds = {each.label: partial(self._choose, "what", each) for each in PrintKind}
        papers = {each.label: partial(self._choose, "paper", each) for each in Paper}
        what_field = field(tr("What"), one_of(self, kinds, list(PrintKind).index(self._request.what)))
        self._who = Button.with_menu("", self._list_whose)
        self._who.setAccessibleName(tr("Whose"))
        self._who_field = field(tr("Whose"), row(self._who))
        paper_field = field(
            tr("Paper"), one_of(self, papers, list(Paper).index(Paper(self._request.paper or "")))
        )
        self._mechanics = self._check(tr("Moves, rolls and oracles"), "mechanics")
        self._art = self._noted(
            tr("Shield, landscape and emblems"), "with_art", tr("Leave them out to save ink.")
        )
        self._colour = self._noted(
            tr("Full colour"), "in_colour", tr("Without it, a generated map is pale, to save ink.")
        )
        note = tr(
            "Drop that PDF on the window to bring the character back, with their tracks, portrait and any "
            "pack that they use. The journal is not attached."
        )
        self._data = self._noted(tr("Attach the data to a PDF"), "with_data", note)
        parts = what_field, self._who_field, paper_field, self._mechanics, self._art, self._colour, self._data
        self.setLayout(column(*parts, gap=MARGIN - TIGHT))
        self._refresh()

    @property
    def request(self) -> PrintRequest:
        state, whose = self._state, self._chosen()
        everyone = {_BLANK: (), _PARTY: tuple(state.party), **{each.id: (each,) for each in state.characters}}
        return replace(self._request, characters=everyone[whose])

    def _offered(self) -> dict[str, str]:
        offered = {each.id: each.title for each in self._state.characters}
        if len(self._state.party) > 1:
            offered[_PARTY] = tr("The whole party")
        if self._request.what is PrintKind.SHEET:
            offered[_BLANK] = tr("A blank sheet")
        return offered

    def _chosen(self) -> str:
        return self._whose if self._whose in self._offered() else self._state.character.id

    def _list_whose(self, menu: QMenu) -> None:
        for key, name in self._offered().items():
            choose = partial(self._choose_whose, key)
            add_item(menu, self._shortened(name, 400), choose, checked=key == self._chosen())

    def _check(self, text: str, key: str) -> CheckMark:
        check = CheckMark(text)
        check.setChecked(getattr(self._request, key))
        check.toggled.connect(partial(self._choose, key))
        return check

    def _noted(self, text: str, key: str, note: str) -> QWidget:
        check = self._check(text, key)
        check.setAccessibleDescription(note)
        return holding(column(check, label(note, Type.SMALL, "muted", wrap=True), gap=0))

    def _choose_whose(self, whose: str) -> None:
        self._whose = whose
        # One character is not remembered: next time, the sheet in view is the likelier wish.
        self._settings.put("print/whose", whose if whose in {_PARTY, _BLANK} else "")
        self._refresh()
        self.changed.emit()

    def _choose(self, key: str, value: Any) -> None:
        request = self._request = replace(self._request, **{key: value})
        self._settings.put("print/what", str(request.what))
        if key == "paper":
            self._settings.put("print/paper", str(request.paper))
        self._settings.put("print/no_mechanics", not request.mechanics)
        self._settings.put("print/no_data", not request.with_data)
        self._settings.put("print/no_art", not request.with_art)
        self._settings.put("print/no_colour", not request.in_colour)
        self._refresh()
        if key != "with_data":
            self.changed.emit()

    def _refresh(self) -> None:
        name, is_book = self._offered()[self._chosen()], self._request.what is PrintKind.CHRONICLE
        self._who.set_text(f"{self._shortened(name, _NAME_WIDTH)}  ▾")
        self._who.setAccessibleDescription(name)
        is_map = self._request.what is PrintKind.MAP
        self._art.setHidden(is_map)
        self._colour.setHidden(not is_map)
        self._who_field.setHidden(is_book or is_map or len(self._offered()) == 1)
        self._mechanics.setHidden(not is_book)
        self._data.setHidden(not self.request.has_data)

    def _shortened(self, text: str, width: int) -> str:
        return self._who.fontMetrics().elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, width)


def field(title: str, controls: QLayout) -> QWidget:
    widget = holding(column(section_heading(title), controls, gap=TIGHT))
    widget.setAccessibleName(title)
    return widget


def one_of(owner: QWidget, choices: Mapping[str, Callable[[], None]], chosen: int) -> QLayout:
    group = QButtonGroup(owner)
    for place, text in enumerate(choices):
        button = Button(text)
        button.setCheckable(True)
        button.setChecked(place == chosen)
        group.addButton(button, place)
    # Not `clicked`: the arrow keys move the choice without one.
    group.idToggled.connect(lambda place, is_on: is_on and list(choices.values())[place]())
    return row(*group.buttons(), gap=TIGHT)
