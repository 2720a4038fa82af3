"""One active track: its name, its rank, its boxes and its buttons."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from ironsworn_desktop.campaign.track import Track, TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.ruleset import TrackRules
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import TrackPart, extensions
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.move_commands import begin_move, roll_progress
from ironsworn_desktop.ui.sheet.track_moves import TrackMoves
from ironsworn_desktop.ui.widgets.basic import Button, add_item, column, discard, row, set_tip
from ironsworn_desktop.ui.widgets.progress_boxes import ProgressBoxes
from ironsworn_desktop.ui.widgets.rows import Grip, Row
from ironsworn_desktop.ui.widgets.text import InlineField

if TYPE_CHECKING:
    from ironsworn_desktop.ui.world.page_links import PageLinks


class TrackRow(Row[Track]):
    def __init__(self, controller: Controller, track: Track) -> None:
        super().__init__()
        self._controller, self.track = controller, track
        self.name = InlineField("", "", Type.HEADING)
        self.name.edited.connect(lambda name: controller.type(track.id, tracks.rename_track, track.id, name))
        self._rank = Button.with_menu("", self._fill_rank_menu, "quiet", Type.LABEL)
        self._more = Button.with_menu("•••", self._fill_menu, "quiet", Type.SMALL)
        self._boxes = ProgressBoxes("")
        self._boxes.valueChanged.connect(self._set_ticks)
        self._mark = Button("", self._mark_progress, "compact")
        self._mark.setMinimumWidth(92)
        self._roll = Button("", lambda: roll_progress(controller, self.track), "compact")
        self.moves = TrackMoves(controller, track.id, self._roll)
        self._roll.setMinimumWidth(62)

        self.grip = Grip()
        title = row(self.name, self._rank, self._more, self.grip, gap=0)
        for button in (self._rank, self._more, self.grip):
            title.setAlignment(button, Qt.AlignmentFlag.AlignTop)
            button.setFixedHeight(28)
        progress = row(self._boxes, gap=TIGHT, grow=self._boxes)
        progress.addStretch()
        progress.addLayout(row(self._mark, self._roll, gap=TIGHT))
        self._pages: PageLinks | None = None
        self._extras: dict[TrackPart, Row[Track]] = {}
        self._parts = column(title, progress, self.moves, gap=0)
        self.setLayout(self._parts)
        controller.changed.connect(self._show_pages)

    def show_item(self, item: Track) -> None:
        self.track = track = item
        name, rules = track.title, self._rules
        self.name.set_text(track.name)
        self.name.setAccessibleName(tr("Name of {name}", name=name))
        self.name.setPlaceholderText(tr("Name this {kind}", kind=rules.in_sentence))
        self._rank.set_text(f"{rules.label} · {track.rank.label}")
        self._rank.setAccessibleName(tr("Rank of {name}: {rank}", name=name, rank=track.rank.label))
        self._more.setAccessibleName(tr("More for {name}", name=name))
        self._boxes.setAccessibleName(name)
        self._boxes.setPageStep(track.rank.ticks_per_mark)
        self._boxes.show_value(track.ticks)
        self._mark.set_text(tr("Inflict harm") if rules.takes_harm else tr("Mark"))
        self._mark.setAccessibleName(
            tr("Inflict harm on {name}", name=name) if rules.takes_harm else tr("Mark {name}", name=name)
        )
        set_tip(self._mark, tr("Each mark is {size}. With Shift, take it back.", size=track.rank.mark_label))
        self._roll.set_text(tr("Roll {score}", score=track.score))
        self._roll.setAccessibleName(tr("Roll {name}", name=name))
        self.moves.refresh()
        self._show_extras()
        self._show_pages()

    @property
    def _rules(self) -> TrackRules:
        return self._controller.game.ruleset.track(self.track.kind)

    def _show_extras(self) -> None:
        wanted = [build for each in extensions(self._controller) if (build := each.track_part(self.track))]
        if self._rules.has_countdown:
            from ironsworn_desktop.ui.sheet.countdown import Countdown

            wanted.append(Countdown)
        for gone in self._extras.keys() - wanted:
            discard(self._extras.pop(gone))
        for build in wanted:
            if build not in self._extras:
                self._extras[build] = build(self._controller, self.track)
                self._parts.insertWidget(
                    self._parts.indexOf(self.moves) + len(self._extras), self._extras[build]
                )
            self._extras[build].show_item(self.track)

    def _show_pages(self) -> None:
        tied = [page for page in self._controller.state.all(Page).values() if self.track.id in page.vows]
        if tied and not self._pages:
            from ironsworn_desktop.ui.world.page_links import PageLinks

            self._pages = PageLinks(self._controller)
            self._parts.addWidget(self._pages)
        if self._pages:
            self._pages.show_pages(tied)

    def _set_ticks(self, ticks: int) -> None:
        if not self._controller.perform(tracks.set_ticks, self.track.id, ticks):
            self._boxes.show_value(self.track.ticks)

    def _mark_progress(self) -> None:
        times = self._rules.marks(self._controller.state.character)
        takes_back = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
        self._controller.perform(tracks.mark_progress, self.track.id, -times if takes_back else times)

    def _fill_rank_menu(self, menu: QMenu) -> None:
        track, perform = self.track, self._controller.perform
        for rank in Rank:
            text = f"{rank.label} · {rank.mark_label}"
            if self._rules.takes_harm:
                foes = self._rules.rank_hints[rank]
                text = tr(
                    "{rank} per harm · inflicts {harm} · {foes}", rank=text, harm=rank.number, foes=foes
                )
            add_item(
                menu, text, partial(perform, tracks.set_rank, track.id, rank), checked=rank is track.rank
            )
        menu.addSeparator()
        for kind, rules in self._controller.game.ruleset.track_kinds.items():
            if rules.button or kind is TrackKind.OTHER:
                choose = partial(perform, tracks.set_kind, track.id, kind)
                add_item(menu, rules.label, choose, checked=kind is track.kind)

    def _fill_menu(self, menu: QMenu) -> None:
        track, state, perform = self.track, self._controller.state, self._controller.perform
        for card in self._controller.game.ruleset.track_moves(track.kind):
            add_item(menu, card.name, partial(begin_move, self._controller, card.id, track=track.id))
        for extension in extensions(self._controller):
            for text, action in extension.track_menu_items(track).items():
                add_item(menu, text, action)
        menu.addSeparator()
        add_item(menu, tr("Finish as done"), partial(perform, tracks.set_status, track.id, TrackStatus.DONE))
        add_item(
            menu, tr("Finish as failed"), partial(perform, tracks.set_status, track.id, TrackStatus.FAILED)
        )
        menu.addSeparator()
        order = [each.id for each in state.tracks_of(state.character)]
        place = order.index(track.id)
        for text, to in (
            (tr("Move to the top"), 0),
            (tr("Move up"), place - 1),
            (tr("Move down"), place + 1),
        ):
            move = add_item(menu, text, partial(perform, tracks.move_track, track.id, to))
            move.setEnabled(to != place and 0 <= to < len(order))
        is_shared = track.character is None
        share = partial(perform, tracks.set_shared, track.id, shared=not is_shared)
        add_item(menu, tr("Shared with the party"), share, checked=is_shared)
        menu.addSeparator()
        add_item(menu, tr("Delete"), partial(self._controller.delete, tracks.delete_track, track.id))
