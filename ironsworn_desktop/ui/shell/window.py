"""The main window: a menu bar over the welcome page or an open campaign."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.rulesets.registry import ruleset_named, sources_of_expansions
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.preferences import chosen_text_size
from ironsworn_desktop.ui.qt import tab_order
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.safety.safety import Safety
from ironsworn_desktop.ui.settings import APP_NAME, Settings
from ironsworn_desktop.ui.shell.deletions import what_went
from ironsworn_desktop.ui.shell.desk import Desk
from ironsworn_desktop.ui.shell.dropping import receive_files, take_files, welcome_files
from ironsworn_desktop.ui.shell.file_commands import Campaigns
from ironsworn_desktop.ui.shell.menus import Menus
from ironsworn_desktop.ui.widgets.keys import resend_in_latin
from ironsworn_desktop.ui.widgets.notice import Notice

if TYPE_CHECKING:
    from ironsworn_desktop.ui.options.text_size import TextSize

_LAYOUT_PAUSE_MS = 250
_TITLE_BAR = QSize(0, 40)  # Its true height is not known until the window shows.


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.desk: Desk | None = None
        self.settings = Settings()
        self._text_size_in_use = chosen_text_size(self.settings)
        self.campaigns = Campaigns(self)
        self.notice = Notice(self)
        self.safety = Safety(self)
        self.menus = Menus(self)
        self._last_failure = PlainError()
        self._warned_of_loss = False
        self._passing_notice = ""  # one that the next step makes untrue
        self._last_step = Step("", ())
        self._last_focus: QWidget | None = None
        self._layout_pause = QTimer(self, singleShot=True, interval=_LAYOUT_PAUSE_MS)
        self._layout_pause.timeout.connect(self._save_layout)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        if not self.restoreGeometry(self.settings.layout("window")):
            self.resize((self.screen().availableSize() - _TITLE_BAR).boundedTo(QSize(1280, 800)))

    @property
    def open_desk(self) -> Desk:
        """For commands that are offered only while a campaign is open."""
        if self.desk is None:
            raise LookupError("no campaign is open")
        return self.desk

    @property
    def controller(self) -> Controller:
        return self.open_desk.controller

    @cached_property
    def text_size(self) -> TextSize:
        from ironsworn_desktop.ui.options.text_size import TextSize

        return TextSize(self, self._text_size_in_use)

    def show_welcome(self) -> None:
        from ironsworn_desktop.ui.shell.welcome import Welcome

        welcome = Welcome(self.campaigns, self.show_preferences)
        self._hold(welcome)
        welcome.setFocus()

    def show_game(self, game: Game) -> None:
        if not self.put_desk_away():
            game.close()
            return
        self.notice.clear()
        self._lay_desk(game)

    def _lay_desk(self, game: Game) -> None:
        self.desk = desk = Desk(game)
        desk.splitter.restoreState(self.settings.layout("splitter"))
        desk.splitter.resized.connect(self._layout_pause.start)
        desk.bar.renamed.connect(self.campaigns.rename)
        controller = desk.controller
        controller.changed.connect(self._follow_step)
        controller.rules_changed.connect(self._follow_rules)
        controller.typing.connect(self._follow)
        controller.failed.connect(self.show_failure)
        controller.hinted.connect(self.notice.hint)
        controller.deleted.connect(self._offer_undo)
        self._hold(desk)
        self.safety.look_after(desk)
        self.settings.remember(game.file.path)

    def show_about(self) -> None:
        from ironsworn_desktop.ui.shell.about import About

        ruleset = self.controller.game.ruleset if self.desk else ruleset_named(Campaign(name="").ruleset)
        built_in = (*ruleset.library.sources, *sources_of_expansions(ruleset.key))
        About(built_in, ruleset.library.homebrew_sources, self).open()

    def show_packs(self) -> None:
        from ironsworn_desktop.ui.packs.dialog import PacksDialog

        PacksDialog(self).open()

    def show_preferences(self) -> None:
        from ironsworn_desktop.ui.options.dialog import PreferencesDialog

        PreferencesDialog(self).open()

    def show_shortcuts(self) -> None:
        from ironsworn_desktop.ui.options.shortcuts import ShortcutList

        ShortcutList(self).open()

    def show_rules(self) -> None:
        from ironsworn_desktop.ui.reference.summary import RulesSummary

        summary = self.findChild(RulesSummary) or RulesSummary(self)
        summary.show()
        summary.raise_()
        summary.activateWindow()

    def save_typing(self) -> None:
        if self.desk:
            self.desk.controller.flush()

    def follow_focus(self, old: QWidget | None, _new: QWidget | None) -> None:
        self._last_focus = old
        self.save_typing()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.focusWidget():
            self.setFocus()  # Or Qt would pick the first field, and stray keys would rename the campaign.
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not resend_in_latin(event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        welcome_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        receive_files(self, event, partial(take_files, self))

    def moveEvent(self, event: QMoveEvent) -> None:
        self._layout_pause.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._layout_pause.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.campaigns.name_the_file()
        self._save_layout()
        event.setAccepted(self.put_desk_away())

    @guarded(bool)
    def focusNextPrevChild(self, next: bool) -> bool:  # noqa: A002 - Qt's name
        # Enter leaves a field without giving the focus to another, and Tab goes on from there.
        return tab_order.move_focus(self, self.focusWidget() or self._last_focus, forward=next)

    def _save_layout(self) -> None:
        self._layout_pause.stop()
        self.settings.put("window", self.saveGeometry())
        if self.desk:
            self.settings.put("splitter", self.desk.splitter.saveState())

    def _hold(self, page: QWidget) -> None:
        self.setCentralWidget(page)
        self.notice.raise_()
        self._follow()

    def put_desk_away(self) -> bool:
        """Typed text that cannot be saved stops this once, so that the player can copy it out."""
        if self.desk is None:
            return True
        if focused := self.focusWidget():
            focused.clearFocus()
        if not self.desk.controller.flush() and not self._warned_of_loss:
            self._warned_of_loss = True
            self.show_failure(
                self._last_failure, tr("Your last typing is not saved. Copy it before you leave.")
            )
            return False
        self._save_layout()
        self.desk.hide()
        self.safety.take_leave()
        self.desk.controller.close()
        self.desk = None
        self.safety.follow()
        return True

    def _follow(self) -> None:
        name = self.controller.state.campaign.name if self.desk else ""
        # Qt reads "[*]" in a title as the place for a modified mark.
        self.setWindowTitle(f"{name} — {APP_NAME}".replace("[*]", "[*][*]") if name else APP_NAME)
        self.menus.refresh()
        self._warned_of_loss = False

    def _follow_step(self, step: Step) -> None:
        self._last_step = step
        self._follow()
        if self._passing_notice and self.notice.text == self._passing_notice:
            self.notice.dismiss()
        self._passing_notice = ""

    def _follow_rules(self, step: Step) -> None:
        """Every pane is built for one set of rules."""
        old = self.open_desk
        tabs = old.sheet.tabs.current, old.play.tabs.current
        self._save_layout()
        old.hide()
        self._lay_desk(old.controller.game)
        self._follow_step(step)
        for key, place in zip(tabs, (self.open_desk.sheet.tabs, self.open_desk.play.tabs), strict=True):
            if key in place:
                place.open(key)

    def show_failure(self, error: PlainError, postscript: str = "") -> None:
        self._last_failure = error
        if isinstance(error, FileError) and error.path == self.controller.game.file.path:
            self.safety.rescue.meet(error, postscript)
        else:
            self.notice.alert(f"{error}\n{postscript}".strip())
        self._passing_notice = self.notice.text

    def _offer_undo(self) -> None:
        self.notice.hint(what_went(self._last_step), (tr("Undo"), self.controller.undo))
        self._passing_notice = self.notice.text
