"""A chip for each ally: their face, name, momentum, own meters and initiative. A click shows their sheet."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from ironsworn_desktop.campaign.character import Character, without_epithet
from ironsworn_desktop.engine.edits.characters import switch_character
from ironsworn_desktop.i18n import in_sentence, signed, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.emblems import meter_emblem, paint_emblem
from ironsworn_desktop.ui.look.paint.face import Face, face_of, paint_face
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_pill, stroke
from ironsworn_desktop.ui.look.theme import TIGHT, Colours, Type
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import discard, set_tip
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton

CHIP = QSize(160, 44)
NARROWEST_CHIP = 94
SNUG_CHIP = 126  # the narrowest that has a face
_EMBLEM = 13


class _Ally(NamedTuple):
    id: str
    name: str
    face: Face
    meters: dict[str, str]  # values as they are shown, by the meter's key
    has_initiative: bool | None  # None: they are in no fight


class _AllyChip(PaintedButton):
    def __init__(self, controller: Controller, character: Character) -> None:
        super().__init__("")
        self._controller = controller
        self._ally = self._read(character)
        self.setFixedHeight(CHIP.height())
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: controller.perform(switch_character, self._ally.id))
        self._describe()

    def show_ally(self, character: Character) -> None:
        if (ally := self._read(character)) != self._ally:
            self._ally = ally
            self._describe()
            self.update()

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return CHIP

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_pill(painter, rect, colours.raised, colours.line)
        words = rect.adjusted(12, 2, -9, -4)
        if rect.width() >= SNUG_CHIP:
            side = 36 if rect.width() >= CHIP.width() - 16 else 28
            paint_face(painter, QRectF(4, (rect.height() - side) / 2, side, side), self._ally.face, colours)
            words.setLeft(side + 8)
        name = QRectF(words.left(), words.top(), words.width(), 21)
        if self._ally.has_initiative is not None:
            name.setRight(name.right() - 20)
            self._paint_initiative(painter, QRectF(name.right() + 1, name.top() + 3, 17, 17), colours)
        font, whole = Type.HEADING.font(17), self._ally.name
        fits = QFontMetrics(font).horizontalAdvance(whole) <= name.width()
        paint_line(painter, name, whole if fits else without_epithet(whole), font, colours.ink)
        self._paint_meters(painter, words.adjusted(0, name.height(), 0, 0), colours)

    def paint_ring(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_pill(painter, rect, None, colours.accent, 2)

    def _paint_initiative(self, painter: QPainter, badge: QRectF, colours: Colours) -> None:
        """Crossed swords for whoever has it, and a battered shield for whoever has not."""
        held = self._ally.has_initiative
        colour = colours.strong_hit if held else colours.miss
        painter.setPen(stroke(colour))
        painter.setBrush(colour)
        painter.drawEllipse(badge)
        emblem = "play/initiative" if held else "play/price"
        paint_emblem(painter, badge.adjusted(2.5, 2.5, -2.5, -2.5), emblem, colours.page)

    def _paint_meters(self, painter: QPainter, line: QRectF, colours: Colours) -> None:
        font, meters = Type.NUMBER.font(15), self._ally.meters
        widths = [_EMBLEM + 2 + QFontMetrics(font).horizontalAdvance(text) for text in meters.values()]
        gap, left = min(10, (line.width() - sum(widths)) / len(widths)), line.left()
        for (key, text), width in zip(meters.items(), widths, strict=True):
            emblem = QRectF(left, line.top(), _EMBLEM, line.height())
            paint_emblem(painter, emblem, meter_emblem(key), colours.of_meter(key))
            is_spent = text == "0" and key != "momentum"
            number = QRectF(emblem.right() + 2, line.top(), width, line.height())
            paint_line(painter, number, text, font, colours.miss if is_spent else colours.ink)
            left += width + gap

    def _read(self, character: Character) -> _Ally:
        state, rules = self._controller.state, self._controller.game.ruleset.library.sheet
        own = [meter.key for meter in rules.built_in_meters if not meter.shared]
        meters = {"momentum": signed(character.momentum)}
        meters |= {key: str(state.meter(character, key)) for key in own}
        initiative = state.fight.initiative.get(character.id) if state.fight else None
        return _Ally(character.id, character.title, face_of(state, character), meters, initiative)

    def _describe(self) -> None:
        ally, ruleset = self._ally, self._controller.game.ruleset
        facts = [f"{in_sentence(ruleset.label(key))} {text}" for key, text in ally.meters.items()]
        if ally.has_initiative is not None:
            words = ruleset.words
            facts.append(words.ally_has_initiative if ally.has_initiative else words.ally_lacks_initiative)
        self.setAccessibleName(f"{ally.name}: {', '.join(facts)}")
        advice = tr("Click to turn to their sheet.")
        set_tip(self, f"{self.accessibleName()}\n{advice}")
        self.setAccessibleDescription(advice)


class AllyChips(QWidget):
    """A chip keeps its place, and the focus, when the sheets are switched."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._chips: list[_AllyChip] = []
        self._across = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(TIGHT)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignVCenter)

    def show_allies(self, allies: list[Character], across: int) -> None:
        is_rearranged = (len(allies), across) != (len(self._chips), self._across)
        for chip in self._chips[len(allies) :]:
            discard(chip)
        self._chips = self._chips[: len(allies)]
        self._chips += [_AllyChip(self._controller, ally) for ally in allies[len(self._chips) :]]
        self._across = across
        for place, (chip, ally) in enumerate(zip(self._chips, allies, strict=True)):
            chip.show_ally(ally)
            if is_rearranged:
                self._grid.removeWidget(chip)
                self._grid.addWidget(chip, *divmod(place, across))
