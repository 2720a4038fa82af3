"""The Sites tab: one site's card at a time, or a theme or a domain to read."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.sites import SiteCard
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.oracles.pasted import span
from ironsworn_desktop.engine.rulesets.delve.edits import sites
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.delve.extension import NEW_SITE, SITE
from ironsworn_desktop.ui.delve.site_card import SiteView
from ironsworn_desktop.ui.delve.site_line import nature_of
from ironsworn_desktop.ui.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    add_item,
    column,
    discard,
    empty_state,
    holding,
    label,
    row,
    shortened,
)
from ironsworn_desktop.ui.widgets.rules_text import RulesText
from ironsworn_desktop.ui.widgets.scroll import Scroll, SheetScroll
from ironsworn_desktop.ui.world.pieces import back_button


def card_text(card: SiteCard) -> str:
    """Markdown."""
    lines = [f"_{card.summary}_" if card.summary else "", "", card.description]
    for title, table in ((tr("Features"), card.features), (tr("Dangers"), card.dangers)):
        lines += ("", f"| {table.dice} | {title} |", "|-|-|")
        lines += (
            "| {} | {} |".format(span(each.faces), each.text.replace("|", "\\|")) for each in table.rows
        )
    return "\n".join(lines)


class SitesPage(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._library = controller, controller.game.ruleset.library
        self._known = {track.id for track in sites.all_sites(controller.state)}
        self._wanted = ""
        self.card: SiteView | None = None
        self._empty = empty_state(
            tr("No sites yet"), tr("Add a site of your own below, or take a ready-made one.")
        )
        self._place = column(self._empty, "stretch", gap=0, margins=(0, 0, TIGHT, 0))
        self._scroll = SheetScroll(self._place)
        add = Button(f"+ {TrackKind.SITE.label}", self._add, "link")
        add.setAccessibleName(tr("Add site"))
        ready = Button(tr("Ready-made sites"), role="link")
        ready.opens(self._fill_ready_made)
        self._others = Button("", role="quiet", face=Type.SMALL)
        self._others.opens(self._fill_others)
        self._playing = holding(column(self._scroll, row(add, ready, "stretch", self._others), gap=TIGHT))
        self._title, self._text = label("", Type.TITLE), RulesText()
        self._text.followed.connect(controller.sought)
        self._leaf = Scroll(column(self._text, "stretch", margins=(TIGHT, 0, GAP, 0)), tr("Text of the card"))
        heading = row(back_button(self._stop_reading), self._title, "stretch", gap=TIGHT)
        self._reading = holding(column(heading, self._leaf, gap=TIGHT))
        self.setLayout(column(self._playing, self._reading))
        self._reading.hide()
        controller.changed.connect(self._refresh)
        self._refresh()

    def reveal(self, sought: str) -> None:
        if card := self._library.themes.get(sought) or self._library.domains.get(sought):
            self._title.setText(card.name)
            self._text.show_markdown(card_text(card))
            self._playing.hide()
            self._reading.show()
            self._leaf.verticalScrollBar().setValue(0)
            self._leaf.setFocus()
        elif sought == NEW_SITE:
            self._add()
        else:
            self._open(sought.removeprefix(SITE))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._reading.isVisible():
            self._stop_reading()
        else:
            super().keyPressEvent(event)

    def _stop_reading(self) -> None:
        self._reading.hide()
        self._playing.show()

    def _open(self, track_id: str) -> None:
        self._wanted = track_id
        self._stop_reading()
        self._refresh()

    def _add(self) -> None:
        self._stop_reading()
        if self._controller.perform(tracks.add_track, TrackKind.SITE) and self.card:
            self.card.name.setFocus()

    def _refresh(self) -> None:
        """A site that has just been made comes to the front."""
        listed = {track.id: track for track in sites.all_sites(self._controller.state)}
        self._wanted = next(iter(listed.keys() - self._known), self._wanted)
        self._known = set(listed)
        self._show(listed.get(self._wanted) or next(iter(listed.values()), None))
        self._others.set_text(tr("All sites ({n})", n=len(listed)))
        self._others.setVisible(len(listed) > 1)

    def _show(self, track: Track | None) -> None:
        if self.card and (track is None or track.id != self.card.track.id):
            discard(self.card)
            self.card = None
        self._empty.setVisible(track is None)
        if track and self.card is None:
            self._wanted, self.card = track.id, SiteView(self._controller, track)
            self._place.insertWidget(0, self.card)
            self.card.show_track(track)
            self.card.show()
            self._scroll.verticalScrollBar().setValue(0)
        elif track and self.card and track != self.card.track:
            self.card.show_track(track)

    def _fill_ready_made(self, menu: QMenu) -> None:
        for site in self._library.ready_sites.values():
            text = f"{site.name} · {nature_of(self._library, site.theme, site.domain)} · {site.rank.label}"
            add_item(menu, text, partial(self._controller.perform, sites.add_ready_made, site.id))

    def _fill_others(self, menu: QMenu) -> None:
        for track in sites.all_sites(self._controller.state):
            text = shortened(track.title) + ("" if track.is_active else f" · {track.status.label}")
            add_item(menu, text, partial(self._open, track.id), checked=track.id == self._wanted)
