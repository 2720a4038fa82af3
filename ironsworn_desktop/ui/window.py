"""The main window: a menu bar over the welcome page or an open campaign."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.engine.rulesets.registry import ruleset_named
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui import tab_order
from ironsworn_desktop.ui.campaigns import Campaigns
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.desk import Desk
from ironsworn_desktop.ui.guard import guarded
from ironsworn_desktop.ui.menus import Menus
from ironsworn_desktop.ui.settings import APP_NAME, Settings
from ironsworn_desktop.ui.welcome import Welcome
from ironsworn_desktop.ui.widgets.notice import Notice


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.desk: Desk | None = None
        self.settings = Settings()
        self.campaigns = Campaigns(self)
        self.notice = Notice(self)
        self.menus = Menus(self)
        self._warned_of_loss = False
        self._offers_undo = False
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        if not self.restoreGeometry(self.settings.layout("window")):
            self.resize(self.screen().availableSize().boundedTo(QSize(1280, 800)))

    @property
    def open_desk(self) -> Desk:
        """For commands that are offered only while a campaign is open."""
        if self.desk is None:
            raise LookupError("no campaign is open")
        return self.desk

    @property
    def controller(self) -> Controller:
        return self.open_desk.controller

    def show_welcome(self) -> None:
        welcome = Welcome(self.campaigns)
        self._hold(welcome)
        welcome.setFocus()

    def show_game(self, game: Game) -> None:
        if not self._put_desk_away():
            game.close()
            return
        self.desk = desk = Desk(game)
        desk.splitter.restoreState(self.settings.layout("splitter"))
        desk.bar.renamed.connect(self.campaigns.rename)
        controller = desk.controller
        controller.changed.connect(self._follow)
        controller.typing.connect(self.menus.refresh)
        controller.failed.connect(self._show_failure)
        controller.hinted.connect(self.notice.hint)
        controller.deleted.connect(self._offer_undo)
        self.notice.hide()
        self._hold(desk)
        desk.take_focus()
        self.settings.remember(game.file.path)

    def show_about(self) -> None:
        from ironsworn_desktop.ui.about import About

        ruleset = self.controller.game.ruleset if self.desk else ruleset_named(Campaign(name="").ruleset)
        About(ruleset.library.sources, self).open()

    def save_typing(self) -> None:
        if self.desk:
            self.desk.controller.flush()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._put_desk_away())
        self.settings.put("window", self.saveGeometry())

    @guarded(bool)
    def focusNextPrevChild(self, next: bool) -> bool:  # noqa: A002 - Qt's name
        tab_order.follow_layout(self.centralWidget() or self, self.notice)
        return super().focusNextPrevChild(next)

    def _hold(self, page: QWidget) -> None:
        self.setCentralWidget(page)
        self.notice.raise_()
        self._follow()

    def _put_desk_away(self) -> bool:
        """Typed text that cannot be saved stops this once, so that the player can copy it out."""
        if self.desk is None:
            return True
        if focused := self.focusWidget():
            focused.clearFocus()
        if not self.desk.controller.flush() and not self._warned_of_loss:
            self._warned_of_loss = True
            self.notice.alert(
                f"{self.notice.text}\n{tr('Your last typing is not saved. Copy it before you leave.')}"
            )
            return False
        self.settings.put("splitter", self.desk.splitter.saveState())
        self.desk.hide()
        self.desk.controller.close()
        self.desk = None
        return True

    def _follow(self) -> None:
        name = self.controller.state.campaign.name if self.desk else ""
        # Qt reads "[*]" in a title as the place for a modified mark.
        self.setWindowTitle(f"{name} — {APP_NAME}".replace("[*]", "[*][*]") if name else APP_NAME)
        self.menus.refresh()
        self._warned_of_loss = False
        if self._offers_undo:  # It would now undo something else.
            self._offers_undo = False
            self.notice.hide()

    def _show_failure(self, error: PlainError) -> None:
        self.notice.alert(str(error))

    def _offer_undo(self) -> None:
        self.notice.hint(f"{self.controller.game.undo_label}.", (tr("Undo"), self.controller.undo))
        self._offers_undo = True
