"""The guide: a page for each stage, in the play pane's place, while the sheet fills in beside it."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QFrame, QSizePolicy, QStackedWidget

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.engine.edits.characters import turn_guide_to
from ironsworn_desktop.engine.rulesets.classic import creation
from ironsworn_desktop.engine.rulesets.classic.surprise import surprise
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.page import StagePage
from ironsworn_desktop.ui.creation.stages import stages
from ironsworn_desktop.ui.creation.trail import Waymark
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, rule, set_role, set_tip
from ironsworn_desktop.ui.widgets.text import InlineField

_ROOM_TO_BROWSE = 470  # In a lower window the whole guide scrolls.


class Guide(QFrame):
    turned = Signal(str)  # the tab of the sheet on which this page's answers appear

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        set_role(self, "ground")
        self._controller = controller
        self._stage: Stage | None = None
        self._showing = ""
        self._pages: dict[Stage, StagePage] = {}
        self._marks = {stage: Waymark(entry.word) for stage, entry in stages().items()}
        for stage, mark in self._marks.items():
            mark.clicked.connect(partial(self._turn_to, stage))
        self._question = label("", Type.NAME)
        self._stack = QStackedWidget()
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._surprise = Button(
            tr("Surprise me"), lambda: controller.perform(surprise, controller.game.dice), "link"
        )
        set_tip(self._surprise, tr("The dice choose a new name, stats, assets, bonds and vows."))
        close = Button(tr("Close the guide"), lambda: self._turn_to(None), "quiet", Type.CONTROL)
        set_tip(close, tr("The Character menu opens it again."))
        self._back = Button(tr("Back"), self._go_back)
        self._next = Button("", self._go_on, "primary")
        self._next.setMinimumWidth(96)
        parts = column(
            row(*self._marks.values(), gap=TIGHT),
            self._question,
            self._stack,
            rule(),
            row(close, self._surprise, "stretch", self._back, self._next, gap=6),
            margins=(MARGIN, GAP + 2, MARGIN, 12),
        )
        parts.setStretch(2, 1)
        self.setLayout(parts)
        self.setFocusProxy(self._next)

    def refresh(self) -> None:
        scene = self._controller.game.scene()
        if (bookmark := scene.character.guide) is None:
            return
        stage = bookmark.stage
        page = self._page(stage)
        page.refresh()
        for each, mark in self._marks.items():
            mark.show_state(here=each is stage, done=creation.is_answered(scene, each))
        self._surprise.setVisible(creation.is_untried(scene))
        self._back.setVisible(stage is not Stage.NAME)
        onward = tr("Next") if creation.is_answered(scene, stage) else tr("Skip")
        self._next.set_text(tr("Swear it") if stage is Stage.VOW else onward)
        if (stage, scene.character.id) != (self._stage, self._showing):
            self._stage, self._showing = stage, scene.character.id
            self._question.setText(stages()[stage].question)
            had_keys = QApplication.focusWidget() in (self._back, self._next)
            self._stack.setCurrentWidget(page)
            self.setMinimumHeight(_ROOM_TO_BROWSE if stage is Stage.ASSETS else 0)
            self.turned.emit(stages()[stage].sheet_tab)
            if page.focusProxy() or not had_keys:
                self.take_focus()

    def take_focus(self) -> None:
        """To the page's field if it has one, so that Enter always leads on."""
        field = self._page(self._stage or Stage.NAME).focusProxy()
        (field if field and not field.isHidden() else self._next).setFocus()

    def _page(self, stage: Stage) -> StagePage:
        if stage not in self._pages:
            page = self._pages[stage] = stages()[stage].page(self._controller)
            self._stack.addWidget(page)
            if isinstance(field := page.focusProxy(), InlineField):
                # Queued: the field lets go of the keys after it signals.
                field.finished.connect(self._go_on, Qt.ConnectionType.QueuedConnection)
        return self._pages[stage]

    def _turn_to(self, stage: Stage | None) -> None:
        self._page(self._stage or Stage.NAME).leave()
        self._controller.perform(turn_guide_to, stage)

    def _go_back(self) -> None:
        self._turn_by(-1)

    def _go_on(self) -> None:
        if self._stage is Stage.VOW:
            self._controller.perform(creation.swear_first_vow)
        else:
            self._turn_by(1)

    def _turn_by(self, pages: int) -> None:
        route = creation.route(self._controller.state)
        self._turn_to(route[route.index(self._stage or Stage.NAME) + pages])
