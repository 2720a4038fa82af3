"""One connection: their name, roles and rank, over their boxes and moves."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent
from PySide6.QtGui import QEnterEvent

from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.rulesets.starforged import connections, ids
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.odds import progress_odds
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.move_commands import begin_move, roll_progress
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.sheet.track_title import EMBLEM_SIDE, TrackTitle
from ironsworn_desktop.ui.sheet.track_words import aside_font
from ironsworn_desktop.ui.targets import PageNameTarget
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    column,
    discard,
    holding,
    label,
    row,
    set_role,
    set_shown,
    set_tip,
    show_text,
)
from ironsworn_desktop.ui.widgets.lazy_rows import LazyRow
from ironsworn_desktop.ui.widgets.odds import describe_odds
from ironsworn_desktop.ui.widgets.progress_boxes import ProgressBoxes
from ironsworn_desktop.ui.widgets.text import InlineField

if TYPE_CHECKING:
    from ironsworn_desktop.ui.sheet.track_story import TrackStory

_BOXES_HEIGHT = 22
_NARROWEST_BOXES = 150
_FORGE_WIDTH = 50


class ConnectionRow(LazyRow[Track]):
    def __init__(self, controller: Controller, track: Track) -> None:
        super().__init__()
        self._controller, self.track = controller, track
        self._story: TrackStory | None = None
        self._roles: list[InlineField] = []
        self.boxes = ProgressBoxes("")
        self.boxes.setFixedHeight(_BOXES_HEIGHT)
        self.boxes.setMinimumWidth(_NARROWEST_BOXES)
        self.boxes.valueChanged.connect(self._set_ticks)
        explain(controller, self.boxes, "boxes")
        self._parts = column(self.boxes, gap=0)
        self.setLayout(self._parts)

    def _build(self) -> None:
        controller, track = self._controller, self.track
        self._role_lines = column("stretch", gap=0, margins=(0, 2, 0, 0))
        self.title = TrackTitle(controller, track.id, holding(self._role_lines))
        self.title.opener.toggled.connect(self._open_story)
        self._standing = label("", Type.LABEL)
        self._standing.setIndent(EMBLEM_SIDE + TIGHT + 2)
        develop, test = (
            partial(begin_move, controller, move, track=track.id)
            for move in (ids.DEVELOP_YOUR_RELATIONSHIP, ids.TEST_YOUR_RELATIONSHIP)
        )
        self._moves = {
            ids.DEVELOP_YOUR_RELATIONSHIP: Button(tr("Develop"), develop, "link"),
            ids.TEST_YOUR_RELATIONSHIP: Button(tr("Test"), test, "link"),
            ids.FORGE_A_BOND: Button(tr("Forge"), lambda: roll_progress(controller, self.track), "link"),
        }
        self._bonded = label(tr("Bonded"), Type.LABEL, "strong_hit", centred=True)
        for part in (self._moves[ids.FORGE_A_BOND], self._bonded):  # They take turns at one place.
            part.setMinimumWidth(_FORGE_WIDTH)
        self._page = Button(
            tr("Page ›"),
            lambda: controller.go_to(PageNameTarget(self.track.name.strip())),
            "link",
            Type.SMALL,
        )
        self._parts.removeWidget(self.boxes)
        line = row(self.boxes, TIGHT, *self._moves.values(), self._bonded, self._page, gap=0, grow=self.boxes)
        self._parts.addWidget(self.title)
        self._parts.addLayout(line)
        self._parts.addWidget(self._standing)
        controller.changed.connect(self._show_page)
        self.show_item(track)

    def show_item(self, item: Track) -> None:
        self.track, name, connection = item, item.title, item.connection
        self.boxes.setAccessibleName(name)
        self.boxes.setPageStep(item.rank.ticks_per_mark)
        self.boxes.show_value(item.ticks)
        if not self.is_filled:
            return
        self.title.show_track(item)
        self._show_roles(connection.roles or ("",))
        show_text(self._standing, connections.standing(connection, with_bond=False))
        set_role(self._standing, "miss" if connection.is_on_trial else "strong_hit")
        for move, button in self._moves.items():
            title = self._controller.game.ruleset.library.moves[move].name
            button.setAccessibleName(tr("{move}: {name}", move=title, name=name))
            has_odds = move == ids.FORGE_A_BOND and not self._controller.preferences[Switch.HIDE_ODDS]
            set_tip(button, f"{title}. {describe_odds(progress_odds(item.score))}" if has_odds else title)
        set_shown(self._moves[ids.FORGE_A_BOND], not connection.is_bonded)
        set_shown(self._bonded, connection.is_bonded)
        self._show_page()
        if self._story:
            self._story.show_track(item)

    def enterEvent(self, event: QEnterEvent) -> None:
        if self.is_filled:
            self.title.show_tools(shown=True)

    def leaveEvent(self, event: QEvent) -> None:
        if self.is_filled:
            self.title.show_tools(shown=False)

    def _show_roles(self, roles: tuple[str, ...]) -> None:
        while len(self._roles) > len(roles):
            discard(self._roles.pop())
        for place in range(len(self._roles), len(roles)):
            field = InlineField("", tr("Second role") if place else tr("Role"), Type.ASIDE, lines=2)
            field.setFont(aside_font())
            field.setProperty("muted", True)
            field.edited.connect(partial(self._write_role, place))
            self._role_lines.insertWidget(place, field)
            self._roles.append(field)
        for place, (field, role) in enumerate(zip(self._roles, roles, strict=True)):
            field.set_text(role)
            name = self.track.title
            field.setAccessibleName(
                tr("Role {n} of {name}", n=place + 1, name=name) if place else tr("Role of {name}", name=name)
            )

    def _write_role(self, place: int, role: str) -> None:
        self._controller.type(
            f"{self.track.id}/role/{place}", connections.write_role, self.track.id, place, role
        )

    def _show_page(self) -> None:
        name = self.track.name.strip()
        page = page_named(self._controller.state, name)
        words = (
            tr("Open the page of {name}", name=page.title)
            if page
            else tr("Make a page for {name}", name=name)
        )
        self._page.setAccessibleName(words)
        set_tip(self._page, words, spoken="")
        self._page.setEnabled(bool(name))
        set_role(self._page, "link" if page else "quiet")

    def _open_story(self, is_open: bool) -> None:
        if is_open:
            from ironsworn_desktop.ui.sheet.track_story import TrackStory

            self._story = TrackStory(self._controller, self.track)
            self._parts.addWidget(holding(column(self._story, margins=(GAP, TIGHT, GAP, TIGHT)), "story"))
            self._story.show_track(self.track)
        elif self._story:
            discard(self._story.parentWidget() or self._story)
            self._story = None

    def _set_ticks(self, ticks: int) -> None:
        if not self._controller.perform(tracks.set_ticks, self.track.id, ticks):
            self.boxes.show_value(self.track.ticks)
