"""The Sites tab: one site at a time, or a theme, a domain or a ready-made site to read."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget
from shiboken6 import isValid

from ironsworn_desktop.campaign.delve import Denizen
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.sites import ReadySite, SiteCard
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.oracles.pasted import span
from ironsworn_desktop.engine.rulesets.delve import denizens
from ironsworn_desktop.engine.rulesets.delve.edits import sites
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.rulesets.delve.site_line import nature_of
from ironsworn_desktop.ui.rulesets.delve.site_view import SiteView
from ironsworn_desktop.ui.rulesets.delve.targets import NewSiteTarget
from ironsworn_desktop.ui.targets import OtherRulesTarget, Target
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    add_item,
    column,
    discard,
    empty_state,
    holding,
    label,
    row,
)
from ironsworn_desktop.ui.widgets.long_menu import Item, add_items
from ironsworn_desktop.ui.widgets.rules_text import RulesText
from ironsworn_desktop.ui.widgets.scroll import Scroll, SheetScroll
from ironsworn_desktop.ui.world.pieces import back_button


def card_text(card: SiteCard) -> str:
    """A theme or a domain, as Markdown."""
    lines = [f"_{card.summary}_" if card.summary else "", "", card.description]
    for title, table in ((tr("Features"), card.features), (tr("Dangers"), card.dangers)):
        lines += ("", f"| {table.dice} | {title} |", "|-|-|")
        lines += (
            "| {} | {} |".format(span(each.faces), each.text.replace("|", "\\|")) for each in table.rows
        )
    return "\n".join(lines)


def ready_site_text(site: ReadySite, library: Library) -> str:
    """A ready-made site, as Markdown."""
    names = (denizens.name_of(Denizen(name=name, foe=foe), library) for name, foe in site.denizens)
    met = ", ".join(dict.fromkeys(filter(None, names)))
    lines = f"_{_kind_of(site, library)}_", site.description, f"**{tr('Denizens')}:** {met}" if met else ""
    return "\n\n".join(lines)


def _kind_of(site: ReadySite, library: Library) -> str:
    return " · ".join(filter(None, (nature_of(library, site.theme, site.domain), site.rank.label)))


class SitesTab(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._library = controller, controller.game.ruleset.library
        self._known = {track.id for track in sites.all_sites(controller.state)}
        self._wanted = self._being_read = ""
        self._came_from: QWidget | None = None
        self._view: SiteView | None = None
        self._empty = empty_state(
            tr("No sites yet"), tr("Add a site of your own below, or take a ready-made one."), "track/site"
        )
        self._place = column(self._empty, "stretch", gap=0, margins=(0, 0, TIGHT, 0))
        self._scroll = SheetScroll(self._place)
        add = Button(f"+ {TrackKind.SITE.label}", self.add, "link", name=tr("Add site"))
        ready = Button.with_menu(tr("Ready-made sites"), self._fill_ready_made, "link")
        self._others = Button.with_menu("", self._fill_others, "quiet", Type.SMALL)
        self._take = Button(tr("Add this site"), self._add_ready_made, "primary")
        self._title, self._text = label("", Type.TITLE, wrap=True), RulesText()
        self._text.linkActivated.connect(controller.follow_link)
        self._text_scroll = Scroll(
            column(self._text, "stretch", margins=(TIGHT, 0, GAP, 0)), tr("Text of the card")
        )
        heading = row(back_button(self._go_back), self._title, self._take, gap=TIGHT, grow=self._title)
        self._reading = holding(column(heading, self._text_scroll, gap=TIGHT))
        footer = row(add, ready, "stretch", self._others)
        self.setLayout(column(self._scroll, self._reading, footer, gap=TIGHT))
        self._reading.hide()
        controller.changed.connect(self._refresh)
        self._refresh()

    def show_target(self, target: Target) -> None:
        if isinstance(target, NewSiteTarget):
            self.add(target.key, target.rank)
        elif card := self._library.themes.get(target.key) or self._library.domains.get(target.key):
            self._read(card, card_text(card))
        elif site := self._library.ready_sites.get(target.key):
            self._read(site, ready_site_text(site, self._library))
        elif target.key:
            self._open(target.key)
        else:
            self.add()

    def add(self, name: str = "", rank: Rank = Rank.DANGEROUS) -> None:
        if self._controller.perform(tracks.add_track, TrackKind.SITE, name, rank) and self._view:
            (self._view.objective if name else self._view.name).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._reading.isVisible():
            self._go_back()
        else:
            super().keyPressEvent(event)

    def _read(self, card: SiteCard | ReadySite, text: str) -> None:
        if self._reading.isHidden():
            self._came_from = QApplication.focusWidget()
        self._being_read = card.id
        self._title.setText(card.name)
        self._text.show_markdown(text)
        self._take.setVisible(isinstance(card, ReadySite))
        self._scroll.hide()
        self._reading.show()
        self._text_scroll.verticalScrollBar().setValue(0)
        self._text_scroll.setFocus()

    def _go_back(self) -> None:
        self._stop_reading()
        if self._came_from and isValid(self._came_from) and self._came_from.isVisible():
            self._came_from.setFocus()

    def _stop_reading(self) -> None:
        self._reading.hide()
        self._scroll.show()

    def _open(self, track_id: str) -> None:
        self._wanted = track_id
        self._stop_reading()
        self._refresh()

    def _add_ready_made(self) -> None:
        if self._controller.perform(sites.add_ready_made, self._being_read) and self._view:
            self._view.objective.setFocus()

    def _refresh(self) -> None:
        """A site that has just been made comes to the front."""
        listed = {track.id: track for track in sites.all_sites(self._controller.state)}
        if made := listed.keys() - self._known:
            self._wanted = made.pop()
            self._stop_reading()
        self._known = set(listed)
        self._show(listed.get(self._wanted) or next(iter(listed.values()), None))
        self._others.set_text(tr("All sites ({n})", n=len(listed)))
        self._others.setVisible(len(listed) > 1)

    def _show(self, track: Track | None) -> None:
        if self._view and (track is None or track.id != self._view.track.id):
            discard(self._view)
            self._view = None
        self._empty.setVisible(track is None)
        if track and self._view is None:
            self._wanted, self._view = track.id, SiteView(self._controller, track)
            self._place.insertWidget(0, self._view)
            self._view.show_track(track)
            self._view.show()
            self._scroll.verticalScrollBar().setValue(0)
        elif track and self._view and track != self._view.track:
            self._view.show_track(track)

    def _fill_ready_made(self, menu: QMenu) -> None:
        for site in self._library.ready_sites.values():
            read = partial(self.show_target, OtherRulesTarget(site.id))
            add_item(menu, f"{site.name} · {_kind_of(site, self._library)}", read)

    def _fill_others(self, menu: QMenu) -> None:
        add_items(menu, map(self._item_of, sites.all_sites(self._controller.state)))

    def _item_of(self, site: Track) -> Item:
        text = shortened(site.title) + ("" if site.is_active else f" · {site.status.label}")
        return Item(text, partial(self._open, site.id), site.id == self._wanted)
