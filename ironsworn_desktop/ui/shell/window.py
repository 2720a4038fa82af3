"""The main window: a menu bar over the welcome page or an open campaign."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenuBar, QWidget

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.step import Change, Step
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Clock, Page
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.paths import APP_NAME
from ironsworn_desktop.ui.appearance import apply_text_size
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import edition_extension, extensions
from ironsworn_desktop.ui.files.current import CurrentCampaign
from ironsworn_desktop.ui.look.style import use_game_theme
from ironsworn_desktop.ui.qt import tab_order
from ironsworn_desktop.ui.qt.file_drops import accept_files, receive_files
from ironsworn_desktop.ui.qt.first_paint import after_first_paint
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.qt.screen import room_for
from ironsworn_desktop.ui.settings import Settings, failures
from ironsworn_desktop.ui.shell.campaign_view import CampaignView
from ironsworn_desktop.ui.shell.dialogs import Dialogs
from ironsworn_desktop.ui.shell.file_commands import FileCommands
from ironsworn_desktop.ui.shell.menu_strip import MenuStrip
from ironsworn_desktop.ui.widgets.keys import resend_in_latin
from ironsworn_desktop.ui.widgets.notice import Notice

if TYPE_CHECKING:
    from ironsworn_desktop.ui.safety.watch import FileWatch
    from ironsworn_desktop.ui.shell.menus import Menus

_LAYOUT_PAUSE_MS = 250
_WATCH_DELAY_MS = 50  # after the play pane is built: it is painted first


def _deletion_text(controller: Controller, step: Step) -> str:
    """A character goes with their tracks, so the character is looked for first."""
    changes: list[Change[Character | Track | Page | Clock]]
    changes = [*step.of(Character), *step.of(Track), *step.of(Page), *step.of(Clock)]
    for change in changes:
        if change.before and not change.after:
            return tr("Deleted “{name}”.", name=shortened(change.before.title))
    notices = (extension.deletion_notice(step) for extension in extensions(controller))
    return next(filter(None, notices), tr("Done: {step}.", step=shortened(step.label)))


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.campaign_view: CampaignView | None = None
        self.settings = Settings()
        self._strip = MenuStrip(self)
        self.setMenuWidget(self._strip)
        self.notice = Notice(self)
        self.watch: FileWatch | None = None
        self.current = current = CurrentCampaign(self, self.notice, self._show_game)
        self.campaigns = FileCommands(self, current, self.notice)
        self.dialogs = Dialogs(self, current, self.notice)
        self._menus: Menus | None = None
        current.about_to_close.connect(self._leave_field)
        current.closing.connect(self._remove_view)
        current.failed.connect(self._show_failure)
        current.unreadable.connect(lambda error: self.dialogs.rescue.report(error))
        current.left_empty.connect(self.show_welcome)
        self.dialogs.text_size.changed.connect(apply_text_size)
        failures().unsaved.connect(self._report_unsaved_settings, Qt.ConnectionType.QueuedConnection)
        self._has_reported_settings = False
        self._passing_notice = ""  # one that the next step makes untrue
        self._last_step = Step("", ())
        self._last_focus: QWidget | None = None
        self._layout_pause = QTimer(self, singleShot=True, interval=_LAYOUT_PAUSE_MS)
        self._layout_pause.timeout.connect(self._save_layout)
        after_first_paint(self._strip, self._finish_loading)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        if not self.restoreGeometry(self.settings.layout("window")):
            self.resize(1280, 800)
        if self.windowState() == Qt.WindowState.WindowNoState:
            self.resize(self.size().boundedTo(room_for(self)))

    @property
    def controller(self) -> Controller:
        return self.current.controller

    def menuBar(self) -> QMenuBar:
        """Qt's own method would put a new menu bar in the strip's place."""
        return self._strip.menu_bar

    def show_welcome(self) -> None:
        from ironsworn_desktop.ui.shell.welcome import Welcome

        welcome = Welcome(self.campaigns, self.dialogs.show_preferences)
        self._set_content(welcome)
        welcome.setFocus()

    def _show_game(self, game: Game) -> Controller:
        use_game_theme(edition_extension(game.state.campaign).theme)
        self.campaign_view = view = CampaignView(game)
        view.splitter.resized.connect(self._layout_pause.start)
        view.bar.renamed.connect(self.campaigns.rename)
        controller = view.controller
        controller.changed.connect(self._follow_step)
        controller.rules_changed.connect(self._follow_rules)
        controller.typing.connect(self._refresh)
        controller.hinted.connect(self.notice.hint)
        controller.deleted.connect(self._offer_undo)
        self._set_content(view)
        self._strip.show_bar(view.bar)
        view.loaded.connect(view.offer_recap)
        view.hint_place_made.connect(self.notice.put_hints_in)
        view.loaded.connect(lambda: QTimer.singleShot(_WATCH_DELAY_MS, self, self._watch_file))
        return controller

    def _finish_loading(self) -> None:
        """What the first frame does not show. No key can be pressed between the two."""
        from ironsworn_desktop.ui.qt.hover import HoverReset
        from ironsworn_desktop.ui.shell.menus import Menus

        self._menus = Menus(
            self._strip, lambda: self.campaign_view, self.campaigns, self.dialogs, self.notice
        )
        self._menus.refresh()
        HoverReset(self)

    def _watch_file(self) -> None:
        from ironsworn_desktop.ui.safety.watch import FileWatch

        self.watch = self.watch or FileWatch(self, self.current, self.notice)
        self.current.follow_file()

    def follow_focus(self, old: QWidget | None, _new: QWidget | None) -> None:
        self._last_focus = old
        self.current.flush()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.focusWidget():
            self.setFocus()  # Or Qt would pick the first field, and stray keys would rename the campaign.
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not resend_in_latin(event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        receive_files(self, event, self.campaigns.open_any)

    def moveEvent(self, event: QMoveEvent) -> None:
        self._layout_pause.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._layout_pause.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.campaigns.name_the_file()
        self._save_layout()
        event.setAccepted(self.current.close())

    @guarded(bool)
    def focusNextPrevChild(self, next: bool) -> bool:  # noqa: A002 - Qt's name
        # Enter leaves a field without giving the focus to another, and Tab goes on from there.
        return tab_order.move_focus(self, self.focusWidget() or self._last_focus, forward=next)

    def _save_layout(self) -> None:
        self._layout_pause.stop()
        self.settings.put("window", self.saveGeometry())
        if self.campaign_view:
            self.campaign_view.splitter.save()

    def _set_content(self, content: QWidget) -> None:
        self.setCentralWidget(content)
        self._refresh()

    def _leave_field(self) -> None:
        if focused := self.focusWidget():
            focused.clearFocus()

    def _remove_view(self) -> None:
        self._save_layout()
        self.notice.put_hints_in(None)
        self._strip.show_bar(None)
        if self.campaign_view:
            self.campaign_view.hide()
        self.campaign_view = None

    def _refresh(self) -> None:
        name = self.campaign_view.controller.state.campaign.name if self.campaign_view else ""
        # Qt reads "[*]" in a title as the place for a modified mark.
        self.setWindowTitle(f"{name} — {APP_NAME}".replace("[*]", "[*][*]") if name else APP_NAME)
        if self._menus:
            self._menus.refresh()

    def _follow_step(self, step: Step) -> None:
        self._last_step = step
        self._refresh()
        if self._passing_notice and self.notice.text == self._passing_notice:
            self.notice.dismiss()
        self._passing_notice = ""

    def _follow_rules(self, step: Step) -> None:
        """Every pane is built for one set of rules."""
        if old := self.campaign_view:
            tabs = old.open_tabs
            self._remove_view()
            self.current.build_panes(old.controller.game)
            self._follow_step(step)
            self.campaign_view.reopen_tabs(tabs)
            self.campaign_view.loaded.disconnect(self.campaign_view.offer_recap)

    def _show_failure(self, error: PlainError, postscript: str) -> None:
        if isinstance(error, FileError) and error.path == self.current.path:
            self.dialogs.rescue.report(error, postscript)
        else:
            self.notice.alert(f"{error}\n{postscript}".strip())
        self._passing_notice = self.notice.text

    def _report_unsaved_settings(self, error: FileError) -> None:
        """Once, and never in place of another message: that may be of the campaign, on the same full disk."""
        if not (self._has_reported_settings or self.notice.text):
            self._has_reported_settings = True
            self.notice.hint(str(error))

    def _offer_undo(self) -> None:
        self.notice.hint(_deletion_text(self.controller, self._last_step), (tr("Undo"), self.controller.undo))
        self._passing_notice = self.notice.text
