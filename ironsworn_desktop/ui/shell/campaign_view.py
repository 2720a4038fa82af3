"""Everything in the window that belongs to one open campaign."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QMenuBar, QWidget

from ironsworn_desktop.campaign.play import Play
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.faults import DamagedError
from ironsworn_desktop.ui.controller import Controller, StepKind
from ironsworn_desktop.ui.extension import load_extensions
from ironsworn_desktop.ui.glossary import glossary_of
from ironsworn_desktop.ui.palette.field import PaletteField
from ironsworn_desktop.ui.qt.first_paint import after_first_paint
from ironsworn_desktop.ui.sheet.pane import SheetPane
from ironsworn_desktop.ui.sheet.progress import ProgressPage
from ironsworn_desktop.ui.shell.guide_place import GuidePlace
from ironsworn_desktop.ui.shell.top_bar import TopBar
from ironsworn_desktop.ui.targets import JournalTarget, SheetTabTarget, Target, TrackTarget
from ironsworn_desktop.ui.taught import Taught
from ironsworn_desktop.ui.widgets.basic import Button, column, holding
from ironsworn_desktop.ui.widgets.panes import Panes
from ironsworn_desktop.ui.widgets.progress_boxes import ProgressBoxes
from ironsworn_desktop.ui.widgets.scroll import finish_layouts
from ironsworn_desktop.ui.widgets.text import LineField, TextField

if TYPE_CHECKING:
    from ironsworn_desktop.ui.palette.overlay import Overlay
    from ironsworn_desktop.ui.palette.results import Result, Source
    from ironsworn_desktop.ui.shell.play_pane import PlayPane
    from ironsworn_desktop.ui.shell.tutor import Tutor

_PLAY_WIDTH = 400
_PREPARING_DELAY_MS = 50  # after the play pane is built: it is painted first


class CampaignView(QWidget):
    loaded = Signal()  # the play pane too, which follows the first frame
    hint_place_made = Signal(object)  # a layout, on the journal's page

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.controller = Controller(game, self)
        self.palette_field = PaletteField(game.ruleset.words.palette_prompt, self._palette_overlay)
        self.palette_field.chosen.connect(self._run_command)
        self.bar = TopBar(self.controller, self.palette_field)  # The window sets it beside the menus.
        # Before the sheet hears of it, which may want to come forward instead.
        self.controller.navigated.connect(self._show_target)
        self.sheet = SheetPane(self.controller)
        self._play_place = holding(column(), "ground")
        self._play_place.setMinimumWidth(_PLAY_WIDTH)
        self._character_id = game.state.character.id
        self.is_loaded = False  # the play pane too
        self._guide_place = GuidePlace(self.controller, self._play_place)
        self._guide_place.swapped.connect(self._follow_the_guide)
        self._guide_place.turned.connect(self._open_tab_for_guide)
        self.bar.add_button(self._guide_place.way_back)
        self.splitter = Panes(tr("Sheet and play"), self.sheet, self._guide_place)
        self._unfold = Button(tr("Show the play pane"), lambda: self.fold(False), "link")
        self._unfold.hide()
        self.bar.add_button(self._unfold)
        self.bar.pane_chosen.connect(self._show_pane)
        self.splitter.resized.connect(self._follow_the_panes)
        self.sheet.tabs.opened.connect(self._show_the_tab)
        self.setLayout(column(self.splitter))
        self.controller.changed.connect(self._unfold_for_a_move)
        self.controller.dice_wanted.connect(self._unfold_for_dice)
        self.controller.acted.connect(self._forget_typing)
        self.controller.acted.connect(self._follow_character)
        self.controller.done.connect(self._wake_tutor)
        after_first_paint(self, self.finish_loading, 1)

    @cached_property
    def play(self) -> PlayPane:
        from ironsworn_desktop.ui.shell.announcer import Announcer
        from ironsworn_desktop.ui.shell.play_pane import PlayPane

        Announcer(self.controller, self.window())
        pane = PlayPane(self.controller)
        cast("QLayout", self._play_place.layout()).addWidget(pane)
        pane.show()
        pane.journal.writing_mode_toggled.connect(lambda: self.set_writing_mode(not self.is_writing_mode))
        pane.tabs.opened.connect(self._follow_play_tab)
        self.hint_place_made.emit(pane.columns.under_page)
        return pane

    @cached_property
    def tutor(self) -> Tutor:
        from ironsworn_desktop.ui.shell.tutor import Tutor

        self.controller.done.disconnect(self._wake_tutor)
        return Tutor(self.controller, self.play, self.palette_field, self.write)

    def begin_adventure(self) -> None:
        self._guide_place.put_aside()
        self.fold(False)
        self.tutor.teacher.begin()
        self.tutor.card.entrance.setFocus()

    def _wake_tutor(self, step: Step, kind: StepKind) -> None:
        """With no adventure under way, there is nothing to teach before the first action."""
        if not self.isHidden():
            self.tutor.teacher.follow_step(step, kind)

    def finish_loading(self) -> None:
        """The sheet is on the screen before the play pane, and all the rules behind it, are loaded."""
        if not self.isHidden():  # It is hidden once its campaign has closed.
            self._guide_place.refresh()
            _ = self.play
            glossary_of(self.controller).open()
            if Taught().progress_of(self.controller.state.character.id):
                _ = self.tutor
            if not self.palette_field.is_open:  # Quick fingers can open it as soon as the sheet shows.
                self.take_focus()
            finish_layouts()  # Or rows that came after the first frame would be painted squeezed.
            self.is_loaded = True
            self.loaded.emit()
            QTimer.singleShot(_PREPARING_DELAY_MS, self, self.controller.game.prepare_to_act)

    def offer_recap(self) -> None:
        """Only after a day or more away, and only if the journal is in view."""
        with suppress(DamagedError):  # The watch on the file reports that, and offers a backup.
            if self.controller.game.is_a_new_day and self.play.journal.isVisible() and not self.is_folded:
                self.show_recap()

    def show_recap(self) -> None:
        from ironsworn_desktop.ui.journal.recap import RecapCard

        self._guide_place.put_aside()
        self.fold(False)
        self.play.open("journal")
        for old in self.findChildren(RecapCard):
            old.dismiss()
        RecapCard(self.controller, self.play.tabs, self.play)

    def take_focus(self) -> None:
        """A blank sheet waits for a name, an open move for its answer, and anything else for the story."""
        state = self.controller.state
        if self._guide_place.is_guiding:
            self._guide_place.guide.take_focus()
        elif not (state.character.name or state.play.moves):
            self.sheet.header.name.setFocus()
        elif not self.is_folded:
            (
                self.play.slot if state.play.moves else self.play.tabs.stack.currentWidget() or self.play
            ).setFocus()

    def write(self) -> None:
        self._guide_place.put_aside()
        self.fold(False)
        self.play.focus_page()
        self.play.journal.go_to_end()

    def search_journal(self, *, replacing: bool = False) -> None:
        self._guide_place.put_aside()
        self.fold(False)
        self.play.tabs.open("journal")
        self.play.journal.finder.open(replacing=replacing)

    def find_again(self, direction: int) -> None:
        self._guide_place.put_aside()
        self.fold(False)
        self.play.focus_page()
        self.play.journal.finder.step(direction)

    @property
    def is_writing_mode(self) -> bool:
        return self.splitter.is_second_alone

    def set_writing_mode(self, on: bool) -> None:
        """Hide all but the page and the open move. Whatever needs another part of the window ends it."""
        if on == self.is_writing_mode:
            return
        if on:
            self._guide_place.put_aside()
            self.fold(False)
            self.play.focus_page()
        self.splitter.show_second_alone(on)
        self.play.set_writing_mode(on)
        if on:
            self.take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.is_writing_mode:
            self.set_writing_mode(False)
        else:
            super().keyPressEvent(event)

    def _follow_play_tab(self) -> None:
        if self.play.tabs.current != "journal":
            self.set_writing_mode(False)

    def _show_track(self, track_id: str, *, focus: bool = True) -> None:
        """The keys go to its boxes, or to its name if it has none yet."""
        row = cast("ProgressPage", self.sheet.tabs.open("progress")).reveal(track_id)
        if row and focus and (target := row.findChild(ProgressBoxes) if row.track.name else row.name):
            target.setFocus(Qt.FocusReason.TabFocusReason)

    def focus_next_pane(self) -> None:
        """The sheet, the journal's tabs, the move card, the page, the third column's tabs, and round."""
        self.set_writing_mode(False)
        play, side_tabs = self.play, self.play.columns.side_tabs
        stops = [
            (self.sheet, self.sheet.tabs.entrance),
            (self.tutor.card, self.tutor.card.entrance),
            (play.tabs, play.tabs.bar),
            (play.slot, play.slot),
            (play.journal, play.journal),
        ]
        if play.columns.is_wide:
            stops.append((side_tabs, side_tabs.bar))
        if self._guide_place.is_guiding:
            stops.append((self._guide_place.guide, self._guide_place.guide))
        stops = [(pane, target) for pane, target in stops if self._is_reachable(pane)]
        focused = QApplication.focusWidget() or self
        here = max((place for place, (pane, _) in enumerate(stops) if pane.isAncestorOf(focused)), default=-1)
        stops[(here + 1) % len(stops)][1].setFocus(Qt.FocusReason.TabFocusReason)

    @property
    def open_tabs(self) -> list[str]:
        return [self.sheet.tabs.current, self.play.columns.side_tabs.current, self.play.tabs.current]

    def reopen_tabs(self, keys: list[str]) -> None:
        sheet_tab, *play_tabs = keys
        if sheet_tab in self.sheet.tabs and sheet_tab != self.sheet.tabs.current:
            self.sheet.tabs.open(sheet_tab)
        for key in filter(None, play_tabs):
            self.play.open(key)

    @property
    def is_folded(self) -> bool:
        return self.splitter.is_folded

    def fold(self, folded: bool) -> None:
        if folded:
            self.set_writing_mode(False)
        self.splitter.fold(folded)

    def fold_third_column(self) -> None:
        """Fold it, or bring it back."""
        self.set_writing_mode(False)
        self.play.columns.fold_side(self.play.columns.is_wide)

    def _show_target(self, target: Target) -> None:
        if not isinstance(target, JournalTarget):
            self.set_writing_mode(False)
        if target.shows_play:
            self.fold(False)
        elif isinstance(target, TrackTarget):
            self._show_track(target.key, focus=target.focus)
        elif isinstance(target, SheetTabTarget):
            self.sheet.tabs.open(target.key)

    def _palette_overlay(self) -> Overlay:
        from ironsworn_desktop.ui.palette.commands import window_commands
        from ironsworn_desktop.ui.palette.overlay import Overlay

        def unfold(tabs: QWidget) -> None:
            if self.play.isAncestorOf(tabs):
                self.fold(False)

        def sources() -> list[Source]:
            menus = self.window().findChild(QMenuBar)
            tabs = self.play.tabs, self.play.columns.side_tabs, self.sheet.tabs
            added = load_extensions(self.controller.state.campaign, "palette")
            return [*chain.from_iterable(added), window_commands(menus, tabs, unfold)]

        return Overlay(self.controller, self.palette_field, self.splitter, sources)

    def _run_command(self, result: Result) -> None:
        """Run a command of the palette, with its outcome in view."""
        from ironsworn_desktop.ui.palette.results import View

        if result.view is View.ANSWERS:
            self.fold(False)
            self.play.show_answers()
        elif result.view is View.MOVE_CARD:
            self.play.show_story()
        if result.command and result.command(self.controller) and result.view is View.MOVE_CARD:
            self.fold(False)
            # A card that was open already does not take the focus by itself.
            if not self.play.slot.isAncestorOf(self.focusWidget()):
                self.play.slot.setFocus()

    def _is_reachable(self, part: QWidget) -> bool:
        """A pane that shows by turns comes forward when it gets the focus. A folded one stays away."""
        if not self.splitter.second.isAncestorOf(part):
            return True
        return part.isVisibleTo(self._guide_place) and (self.splitter.is_single or not self.is_folded)

    def _follow_the_panes(self) -> None:
        is_single = self.splitter.is_single
        self._unfold.setVisible(self.is_folded and not is_single)
        self.bar.show_panes(("sheet" if self.is_folded else "play") if is_single else None)

    def _show_pane(self, pane: str) -> None:
        self.fold(pane == "sheet")
        if pane == "play" and self.controller.state.play.moves:
            self.take_focus()

    def _show_the_tab(self) -> None:
        self.set_writing_mode(False)
        self.splitter.show_first()
        self.splitter.first.reveal(self.sheet.tabs)

    def _open_tab_for_guide(self, tab: str) -> None:
        self.sheet.tabs.show_page(tab)  # The guide stays in view.

    def _follow_the_guide(self) -> None:
        self.set_writing_mode(False)
        self.fold(False)
        self.take_focus()

    def _unfold_for_a_move(self, step: Step) -> None:
        if step.touches(Play) and self.controller.state.play.moves:
            self.fold(False)

    def _unfold_for_dice(self, sides: tuple[int, ...]) -> None:
        if sides:
            self.fold(False)

    def _follow_character(self) -> None:
        """After a switch, the next words must not go into the other character's fields."""
        before, self._character_id = self._character_id, self.controller.state.character.id
        field = self.window().focusWidget()
        is_typing = isinstance(field, TextField | LineField) and self.sheet.isAncestorOf(field)
        if is_typing and before != self._character_id:
            self.window().setFocus()
            self.take_focus()

    def _forget_typing(self) -> None:
        """A click takes no focus, so Undo would otherwise reach past it to older typing."""
        if isinstance(field := QApplication.focusWidget(), TextField):
            field.forget_typing()
