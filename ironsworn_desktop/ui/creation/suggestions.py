"""Asset cards for those who would rather not read them all: by the kind of character, or by a draw."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy

from ironsworn_desktop.engine.edits.creation import chosen_cards
from ironsworn_desktop.engine.edits.first_assets import Archetype, archetypes_for, draw_assets
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.form import aside
from ironsworn_desktop.ui.creation.offered_cards import OfferedCards
from ironsworn_desktop.ui.look.paint.emblems import paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import TIGHT, Colours, Type
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import Button, column, row, set_tip
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.scroll import Scroll

_LETTERING = 12


class _ArchetypeButton(PaintedButton):
    """An emblem over a name."""

    def __init__(self, archetype: Archetype) -> None:
        super().__init__(archetype.name)
        self._archetype = archetype
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        set_tip(self, archetype.about)

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(
            QFontMetrics(Type.LABEL.font(_LETTERING)).horizontalAdvance(self._archetype.name) + 6, 54
        )

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if self.isChecked() or self.is_hovered:
            paint_plate(painter, rect, colours.hover, colours.accent if self.isChecked() else colours.hover)
        ink = colours.accent if self.isChecked() else colours.muted
        paint_emblem(painter, rect.adjusted(0, 6, 0, -22), self._archetype.emblem, ink)
        paint_text(
            painter, rect.adjusted(0, 32, 0, -2), self._archetype.name, Type.LABEL.font(_LETTERING), ink
        )


class Suggestions(Scroll):
    """The archetypes in a row, the best suited first, over the cards of the one that is chosen."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(parts := column(gap=TIGHT, margins=(0, 0, 2, 0)))
        self._controller = controller
        self._order: list[Archetype] = []
        self._chosen: Archetype | None = None
        archetypes = controller.game.ruleset.creation().archetypes
        self._buttons = {each: _ArchetypeButton(each) for each in archetypes}
        for each, button in self._buttons.items():
            button.clicked.connect(partial(self._choose, each))
        self._row, self._about, self.cards = row(gap=0), aside(), OfferedCards(controller, self)
        parts.addLayout(column(self._row, self._about, self.cards, "stretch", gap=TIGHT))

    def refresh(self) -> None:
        """Other stats, or another character, bring another archetype to the front."""
        if (order := archetypes_for(self._controller.game.scene())) != self._order:
            self._order, self._chosen = order, order[0]
            for each in order:
                self._row.removeWidget(self._buttons[each])
                self._row.addWidget(self._buttons[each])
        if chosen := self._chosen:
            self._choose(chosen)

    def _choose(self, chosen: Archetype, _checked: bool = False) -> None:
        self._chosen = chosen
        for each, button in self._buttons.items():
            button.setChecked(each is chosen)
        about = chosen.about
        if chosen.stats:
            stat = in_sentence(self._controller.game.ruleset.label(chosen.stats[0]))
            about = tr("{about} Best with high {stat}.", about=about, stat=stat)
        self._about.setText(about)
        self.cards.offer(chosen.assets)


class Draw(Scroll):
    """The cards that were last drawn, which the guide's bookmark keeps."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(parts := column(gap=TIGHT, margins=(0, 0, 2, 0)))
        self._controller = controller
        self._about, self.cards = aside(), OfferedCards(controller, self)
        self._again = Button("", self.draw, "link")
        heading = row(self._about, self._again, grow=self._about)
        parts.addLayout(column(heading, self.cards, "stretch", gap=TIGHT))

    @property
    def drawn(self) -> tuple[str, ...]:
        bookmark = self._controller.state.character.guide
        return bookmark.drawn if bookmark else ()

    def draw(self) -> None:
        self._controller.perform(draw_assets, self._controller.game.dice)

    def refresh(self) -> None:
        creation = self._controller.game.ruleset.creation()
        chosen = [held for held in chosen_cards(self._controller.game.scene()) if held.id not in self.drawn]
        counts = {"drawn": creation.drawn_assets, "kept": max(creation.assets - len(chosen), 1)}
        self._about.setText(tr("Draw {drawn}, keep {kept}, and ask who such a person would be.", **counts))
        self._again.set_text(tr("Draw again") if self.drawn else tr("Draw"))
        self.cards.offer(self.drawn)
