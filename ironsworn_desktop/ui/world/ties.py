"""A page's ties to vows, and its other names."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.edits import pages
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import extensions
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    CloseButton,
    column,
    holding,
    label,
    row,
    section_heading,
)
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.long_menu import Item, add_items
from ironsworn_desktop.ui.world.pieces import refill


class Ties(QWidget):
    """A game with more to tie a page to gives a subclass, by `Extension.page_ties`."""

    heading, nothing_to_tie = tr("Vows"), tr("No vow to tie it to")

    def __init__(self, controller: Controller, page_id: str, buttons: Sequence[Button] = ()) -> None:
        super().__init__()
        self._controller, self._id = controller, page_id
        self._buttons = buttons  # each ties the page by its name
        self._shown: object = None
        self._lines = column(gap=0)
        tie = Button.with_menu(tr("Tie to…"), self._fill_menu, "link")
        self.setLayout(column(section_heading(self.heading), self._lines, Flow(*buttons, tie), gap=2))

    @property
    def _page(self) -> Page:
        return self._controller.state.all(Page)[self._id]

    def follow_name(self, name: str) -> None:
        """Take note of the page's name as it is typed, before it is saved."""
        for button in self._buttons:
            button.setEnabled(bool(name.strip()))

    def refresh(self, notes: Sequence[str] = ()) -> None:
        """`notes` stand above the vows."""
        self.follow_name(self._page.name)
        vows = [track for track in map(self._controller.state.all(Track).get, self._page.vows) if track]
        if (shown := (notes, vows, self._page.aliases)) != self._shown:
            self._shown = shown
            refill(self._lines, self._build_lines(notes, vows))

    def _build_lines(self, notes: Sequence[str], vows: list[Track]) -> Iterator[QWidget]:
        for note in notes:
            yield label(note, Type.ASIDE, wrap=True)
        for vow in vows:
            standing = tr("{n} of 10", n=vow.score) if vow.is_active else vow.status.in_sentence
            untie = partial(self._controller.perform, pages.tie_vow, self._id, vow.id, tied=False)
            text = tr("Vow: {name} ({standing})", name=vow.title, standing=standing)
            yield _removable(text, tr("Untie {name}", name=vow.title), untie)
        for alias in self._page.aliases:
            forget = partial(self._controller.perform, pages.forget_alias, self._id, alias)
            text = tr("Also known as {name}", name=alias)
            yield _removable(text, tr("Forget the name {name}", name=alias), forget)

    def _menu_items(self) -> Iterator[Item]:
        state, perform = self._controller.state, self._controller.perform
        for vow in state.tracks_of(state.character):
            if vow.kind is TrackKind.VOW:
                tied = vow.id in self._page.vows
                toggle = partial(perform, pages.tie_vow, self._id, vow.id, tied=not tied)
                yield Item(tr("Vow: {name}", name=vow.title), toggle, tied)

    def _fill_menu(self, menu: QMenu) -> None:
        add_items(menu, self._menu_items())
        if menu.isEmpty():
            menu.addAction(self.nothing_to_tie).setEnabled(False)


def ties_for(controller: Controller, page_id: str) -> Ties:
    offered = (extension.page_ties(page_id) for extension in extensions(controller))
    return next((ties for ties in offered if isinstance(ties, Ties)), None) or Ties(controller, page_id)


def _removable(text: str, removal: str, remove: Callable[[], object]) -> QWidget:
    return holding(row(label(text, Type.ASIDE, wrap=True), CloseButton(removal, remove)))
