"""The guide: a form for each stage, in the play pane's place, while the sheet fills in beside it."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QLayout, QSizePolicy, QStackedWidget

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.engine.edits import creation
from ironsworn_desktop.engine.edits.characters import turn_guide_to
from ironsworn_desktop.engine.edits.opening import is_untried
from ironsworn_desktop.engine.edits.stages import is_answered, open_stage, route
from ironsworn_desktop.engine.rulesets.registry import edition_of
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.form import Contents, GuidePage, StageForm
from ironsworn_desktop.ui.extension import edition_extension, load_extension
from ironsworn_desktop.ui.look.paint.emblems import paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_fade, paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, TIGHT, Colours, Type, colours
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import Button, column, holding, label, row, set_role, set_tip
from ironsworn_desktop.ui.widgets.emblem import Emblem
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.scenery import Scenery
from ironsworn_desktop.ui.widgets.text import InlineField

_ROOM_TO_BROWSE = 470  # In a lower window the whole guide scrolls.
_NARROWEST_STEP = 22
_SCENERY, _ROOM_FOR_SCENERY = 170, 600


class _StageButton(PaintedButton):
    """A word over a bar, which is filled once that stage has an answer."""

    def __init__(self, page: GuidePage) -> None:
        super().__init__(tr("Step: {name}", name=page.word))
        self._word, self._emblem = page.word, page.emblem
        self._is_here = self._is_done = self._is_crowded = False
        self.word_width = QFontMetrics(Type.LABEL.font()).horizontalAdvance(self._word) + TIGHT
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_crowded(self, crowded: bool) -> None:
        """In a crowded row, an emblem stands for the word."""
        self._is_crowded = crowded
        self.setToolTip(self._word if crowded else "")
        self.updateGeometry()

    def show_state(self, *, here: bool, done: bool) -> None:
        self._is_here, self._is_done = here, done
        states = [tr("This step.")] * here + [tr("Answered.")] * done
        self.setAccessibleDescription(" ".join(states))
        self.update()

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(_NARROWEST_STEP if self._is_crowded else self.word_width, 32)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if self._is_here or self.is_hovered:
            paint_plate(painter, rect, colours.hover, colours.hover)
        ink = colours.accent if self._is_here else colours.muted
        if self._is_crowded:
            paint_emblem(painter, rect.adjusted(0, 3, 0, -9), self._emblem, ink)
        else:
            paint_text(painter, rect.adjusted(0, 0, 0, -6), self._word, Type.LABEL.font(), ink)
        fill = colours.accent if self._is_done else None
        bar = rect.adjusted(0, rect.height() - 6, 0, 0)
        paint_plate(painter, bar, fill, colours.accent if self._is_here or fill else colours.line)


class _Page(QFrame):
    """The page that the forms stand on. Under a short form, it shows the game's scenery."""

    def __init__(self, controller: Controller, layout: QLayout) -> None:
        super().__init__()
        self._scenery = Scenery(self, edition_extension(controller.state.campaign).paint_scenery)
        self._seed: str | None = None
        set_role(self, "leaf")
        self.setLayout(layout)

    def show_scenery(self, seed: str | None) -> None:
        self._seed = seed
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._seed is not None and self.height() >= _ROOM_FOR_SCENERY:
            view = self.rect().adjusted(0, self.height() - _SCENERY, 0, 0)
            with QPainter(self) as painter:
                self._scenery.paint(painter, view, self._seed)
                sky = QRectF(view).adjusted(0, 0, 0, -_SCENERY / 2)
                paint_fade(painter, sky, colours().page, solid_at=sky.top())


class Guide(QFrame):
    turned = Signal(str)  # the tab of the sheet on which this form's answers appear

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        set_role(self, "sheet")
        self._controller = controller
        self._stage: Stage | None = None
        self._showing = ""
        self.is_passing_by = False  # the player came here by switching character, and may be typing still
        self._forms: dict[Stage, StageForm] = {}
        contents: Contents = load_extension(edition_of(controller.state.campaign).key, "guide")()
        self._pages, surprise = contents.pages, controller.game.ruleset.creation().surprise
        self._buttons = {
            stage: _StageButton(self._pages[stage]) for stage in controller.game.ruleset.creation().stages
        }
        for stage, button in self._buttons.items():
            button.clicked.connect(partial(self._turn_to, stage))
        self._question = label("", Type.TITLE)
        self._emblem = Emblem(self._pages[Stage.NAME].emblem, 28, lambda theme: theme.on_band)
        self._stack = QStackedWidget()
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._surprise = Button(
            tr("Surprise me"), lambda: controller.perform(surprise, controller.game.dice), "link"
        )
        set_tip(self._surprise, contents.surprise_tip)
        close = Button(tr("Close the guide"), lambda: self._turn_to(None), "quiet", Type.CONTROL)
        set_tip(close, tr("The Character menu opens it again."))
        self._back = Button(tr("Back"), partial(self._turn_by, -1))
        self._next = Button("", self._go_on, "primary")
        self._next.setMinimumWidth(96)
        edges = (MARGIN, GAP, MARGIN, GAP)
        steps = row(*self._buttons.values(), gap=TIGHT)
        heading = holding(row(self._emblem, self._question, "stretch", gap=12, margins=edges), "head")
        self._page = _Page(controller, column(steps, self._stack, margins=edges, grow=self._stack))
        footer = row(close, self._surprise, "stretch", self._back, self._next, gap=6, margins=edges)
        self.setLayout(column(heading, self._page, footer, gap=0, grow=self._page))
        self.setFocusProxy(self._next)

    def refresh(self) -> None:
        scene = self._controller.game.scene()
        if scene.character.guide is None:
            return
        stage = open_stage(scene)
        form = self._form(stage)
        form.refresh()
        for each, button in self._buttons.items():
            button.show_state(here=each is stage, done=is_answered(scene, each))
        self._surprise.setVisible(is_untried(scene))
        self._back.setVisible(stage is not route(scene)[0])
        onward = tr("Next") if is_answered(scene, stage) else tr("Skip")
        self._next.set_text(tr("Swear it") if stage is Stage.VOW else onward)
        if (stage, scene.character.id) != (self._stage, self._showing):
            self._stage, self._showing = stage, scene.character.id
            self._question.setText(self._pages[stage].question)
            self._emblem.set_emblem(self._pages[stage].emblem)
            had_focus = QApplication.focusWidget() in (self._back, self._next)
            self._stack.setCurrentWidget(form)
            self._page.show_scenery(scene.character.id if form.is_short else None)
            self.setMinimumHeight(_ROOM_TO_BROWSE if form.needs_room else 0)
            self.turned.emit(self._pages[stage].sheet_tab)
            if form.focusProxy() or self.is_passing_by or not had_focus:
                self.take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        needed = sum(button.word_width + TIGHT for button in self._buttons.values()) + 2 * MARGIN
        for button in self._buttons.values():
            button.set_crowded(needed - TIGHT > self.width())

    def take_focus(self) -> None:
        """Focus the form's field if it has one, so that Enter always leads on."""
        if self.is_passing_by:
            self._page.setFocus()
            return
        field = self._form(self._stage or Stage.NAME).focusProxy()
        if field and not field.isHidden():
            field.setFocus(Qt.FocusReason.TabFocusReason)  # The caret then stands after its words.
        else:
            self._next.setFocus()

    def _form(self, stage: Stage) -> StageForm:
        if stage not in self._forms:
            form = self._forms[stage] = self._pages[stage].form(self._controller)
            self._stack.addWidget(form)
            if isinstance(field := form.focusProxy(), InlineField):
                # Queued: the field lets go of the keys after it signals.
                field.finished.connect(self._go_on, Qt.ConnectionType.QueuedConnection)
        return self._forms[stage]

    def _turn_to(self, stage: Stage | None) -> None:
        self._form(self._stage or Stage.NAME).leave()
        self._controller.perform(turn_guide_to, stage)

    def _go_on(self) -> None:
        if self._stage is Stage.VOW:
            self._controller.perform(creation.swear_first_vow)
        else:
            self._turn_by(1)

    def _turn_by(self, by: int) -> None:
        stages = route(self._controller.game.scene())
        self._turn_to(stages[stages.index(self._stage or Stage.NAME) + by])
