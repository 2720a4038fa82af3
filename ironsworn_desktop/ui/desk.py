"""Everything in the window that belongs to one open campaign."""

from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from ironsworn_desktop.campaign.play import Play
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.play_pane import PlayPane
from ironsworn_desktop.ui.sheet.pane import SheetPane
from ironsworn_desktop.ui.top_bar import TopBar
from ironsworn_desktop.ui.widgets.basic import column
from ironsworn_desktop.ui.widgets.text import TextField


class Desk(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.controller = Controller(game, self)
        self.bar = TopBar(self.controller)
        self.sheet = SheetPane(self.controller)
        self.play = PlayPane(self.controller)
        self.splitter = QSplitter(handleWidth=1)
        self.splitter.setAccessibleName(tr("Sheet and play"))
        for pane in (self.sheet, self.play):
            self.splitter.addWidget(pane)
        self.splitter.setCollapsible(0, False)
        self.splitter.setSizes([6800, 6000])
        self.setLayout(column(self.bar, self.splitter, gap=0))
        self.controller.changed.connect(self._unfold_for_a_move)
        self.controller.acted.connect(self._forget_typing)

    def take_focus(self) -> None:
        """A blank sheet waits for a name, an open move for its answer, and anything else for the story."""
        state = self.controller.state
        if state.play.moves:
            self.play.slot.setFocus()
        else:
            (self.play.composer if state.character.name else self.sheet.header.name).setFocus()

    @property
    def is_folded(self) -> bool:
        return self.splitter.sizes()[1] == 0

    def fold(self, folded: bool) -> None:
        if folded != self.is_folded:
            self.splitter.setSizes([1, 0] if folded else [6800, 6000])

    def _unfold_for_a_move(self, step: Step) -> None:
        if step.touches(Play) and self.controller.state.play.moves:
            self.fold(False)

    def _forget_typing(self) -> None:
        """A click takes no focus, so Undo would otherwise reach past it to older typing."""
        if isinstance(field := QApplication.focusWidget(), TextField):
            field.forget_typing()
