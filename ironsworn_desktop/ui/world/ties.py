"""A page's ties to bonds and vows."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.campaign.text.links import directory, keys_of, name_key
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.edits import pages
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    add_item,
    close_button,
    column,
    holding,
    label,
    row,
    shortened,
)
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.world.pieces import caption, play, refill


class Ties(QWidget):
    def __init__(self, controller: Controller, page_id: str) -> None:
        super().__init__()
        self._controller, self._id = controller, page_id
        self._shown: object = None
        self._lines = column(gap=0)
        self._forge = Button(tr("Forge a Bond"), partial(play, controller, pages.forge_bond, page_id), "link")
        self._mark = Button(
            tr("Add as a bond"), partial(controller.perform, pages.add_as_bond, page_id), "link"
        )
        self._tie = Button(tr("Tie to…"), role="link")
        self._tie.opens(self._fill_menu)
        offers = Flow(self._forge, self._mark, self._tie)
        self.setLayout(column(caption(tr("Bonds and vows")), self._lines, offers, gap=2))

    @property
    def _page(self) -> Page:
        return self._controller.state.all(Page)[self._id]

    def offer_bond(self, name: str) -> None:
        """A bond needs a name, which may still be waiting to be saved."""
        for button in (self._forge, self._mark):
            button.setEnabled(bool(name.strip()))

    def refresh(self) -> None:
        state, page = self._controller.state, self._page
        keys = keys_of(state, page)
        bonded = [each for each in state.characters if any(name_key(b.name) in keys for b in each.bonds)]
        vows = [track for track in map(state.all(Track).get, page.vows) if track]
        for button in (self._forge, self._mark):
            button.setVisible(state.character not in bonded)
        self.offer_bond(page.name)
        names = [each.title for each in bonded]
        if (shown := (names, vows, page.aliases)) != self._shown:
            self._shown = shown
            refill(self._lines, self._told(names, vows))

    def _told(self, bonded: list[str], vows: list[Track]) -> Iterator[QWidget]:
        for name in bonded:
            yield label(tr("{name} has this bond.", name=name), Type.ASIDE, wrap=True)
        for vow in vows:
            standing = tr("{n} of 10", n=vow.score) if vow.is_active else vow.status.in_sentence
            untie = partial(self._controller.perform, pages.tie_vow, self._id, vow.id, tied=False)
            told = tr("Vow: {name} ({standing})", name=vow.title, standing=standing)
            yield _removable(told, tr("Untie {name}", name=vow.title), untie)
        for alias in self._page.aliases:
            forget = partial(self._controller.perform, pages.forget_alias, self._id, alias)
            yield _removable(
                tr("Also known as {name}", name=alias), tr("Forget the name {name}", name=alias), forget
            )

    def _fill_menu(self, menu: QMenu) -> None:
        state, perform = self._controller.state, self._controller.perform
        for vow in state.tracks_of(state.character):
            if vow.kind is TrackKind.VOW:
                tied = vow.id in self._page.vows
                toggle = partial(perform, pages.tie_vow, self._id, vow.id, tied=not tied)
                add_item(menu, tr("Vow: {name}", name=shortened(vow.title)), toggle, checked=tied)
        known = directory(state)
        for bond in state.character.bonds:
            if bond.name.strip() and name_key(bond.name) not in known:
                tie = partial(perform, pages.add_alias, self._id, bond.name)
                add_item(menu, tr("Bond: {name}", name=shortened(bond.name)), tie)
        if menu.isEmpty():
            menu.addAction(tr("No vow or bond to tie it to")).setEnabled(False)


def _removable(text: str, removal: str, remove: Callable[[], object]) -> QWidget:
    return holding(row(label(text, Type.ASIDE, wrap=True), close_button(removal, remove)))
