"""A game's rules in short, in a window that can stay open beside the sheet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QLayout, QVBoxLayout, QWidget

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.ruleset import Figure, Ruleset, Steps, TrackRules
from ironsworn_desktop.i18n import signed, tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome, Roll
from ironsworn_desktop.ui.look.paint.dice import paint_action_die, paint_challenge_die
from ironsworn_desktop.ui.look.paint.progress import paint_progress
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, TIGHT, Colours, Type, colours
from ironsworn_desktop.ui.widgets.basic import Button, column, holding, label, row, rule, table
from ironsworn_desktop.ui.widgets.dialog_frame import band, fit_to_screen, head
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.scroll import Scroll

_DIE = 48
_PLATE = (MARGIN, 12, MARGIN, 12)
_SIDE = 28


class _Picture(QWidget):
    def __init__(
        self, name: str, size: tuple[int, int], paint: Callable[[QPainter, QRectF, Colours], None]
    ) -> None:
        super().__init__()
        self._paint = paint
        self.setAccessibleName(name)
        self.setFixedSize(*size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(painter, QRectF(self.rect()), colours())


def example_roll(roll: Roll) -> QWidget:
    def action_die(painter: QPainter, rect: QRectF, theme: Colours) -> None:
        paint_action_die(painter, rect, roll, theme)

    def challenge_die(face: int, painter: QPainter, rect: QRectF, theme: Colours) -> None:
        paint_challenge_die(painter, rect, roll, face, theme)

    if roll.burn_is_score and roll.burned:
        parts = [_captioned(label(signed(roll.burned), Type.DIE, "ember"), tr("momentum"), "ember")]
    else:
        parts = [
            _captioned(_Picture(str(roll.action), (_DIE, _DIE), action_die), tr("action die")),
            _captioned(label(f"+ {roll.base}", Type.DIE), tr("stat")),
            _captioned(label(f"+ {roll.adds}", Type.DIE), tr("adds")),
        ]
    parts += (
        _captioned(label(f"= {roll.score}", Type.STAT), tr("score")),
        _captioned(label(tr("vs"), role="muted"), ""),
    )
    for face in roll.challenge:
        die = _Picture(str(face), (_DIE, _DIE), partial(challenge_die, face))
        if roll.cancels(face):
            parts.append(_captioned(die, tr("burned"), "ember"))
        elif roll.beats(face):
            parts.append(_captioned(die, tr("beaten"), "strong_hit"))
        else:
            parts.append(_captioned(die, tr("holds"), "miss"))
    verdict = label(roll.outcome.label, Type.VERDICT, roll.outcome.value)
    return holding(row(*parts, "stretch", verdict, gap=14, margins=_PLATE), "card")


def numbered(steps: Steps) -> QWidget:
    grid = table(MARGIN, GAP)
    grid.setContentsMargins(*_PLATE)
    for line, (name, about) in enumerate(steps.lines.items()):
        number = label(str(line + 1), Type.NUMBER, "accent", centred=True)
        number.setFixedWidth(12)
        grid.addLayout(
            row(number, label(name, Type.HEADING), "stretch", gap=12),
            line,
            0,
        )
        grid.addWidget(label(about, wrap=True), line, 1)
    return holding(grid, "card")


def outcomes() -> QWidget:
    meanings = {
        Outcome.STRONG_HIT: tr("Both dice are beaten.\nIt goes your way."),
        Outcome.WEAK_HIT: tr("One die is beaten.\nYou get there, at a cost."),
        Outcome.MISS: tr("Neither is beaten.\nThings turn against you."),
    }
    parts = row(gap=MARGIN)
    for outcome, meaning in meanings.items():
        name = label(outcome.label, Type.TAB, outcome.value)
        parts.addLayout(column(name, label(meaning, wrap=True), "stretch", gap=0), 1)
    return holding(parts)


def example_track(ticks: int) -> QWidget:
    text = tr("{boxes} boxes: a score of {n}", boxes=progress.in_boxes(ticks), n=progress.score(ticks))
    boxes = _Picture(
        text, (340, 32), lambda painter, rect, theme: paint_progress(painter, rect, ticks, theme)
    )
    return holding(row(boxes, "stretch", label(text, role="muted"), margins=_PLATE), "card")


def foes_table(rules: TrackRules) -> QWidget:
    grid = table(MARGIN + GAP, TIGHT + 1)
    grid.setContentsMargins(*_PLATE)
    for place, title in enumerate((tr("Rank"), tr("Enemy"), tr("Progress per harm"), tr("Inflicts"))):
        grid.addWidget(label(title, Type.LABEL, "muted"), 0, place)
    for rank in Rank:
        grid.addWidget(rule(), 2 * rank.number - 1, 0, 1, -1)
        cells = (
            label(rank.label, Type.BUTTON),
            label(rules.rank_hints[rank], wrap=True),
            label(rank.mark_label),
            label(tr("{n} harm", n=rank.number)),
        )
        for place, cell in enumerate(cells):
            grid.addWidget(cell, 2 * rank.number, place)
    card = holding(grid, "card")
    card.setAccessibleName(tr("Foes by rank"))
    return card


def _captioned(part: QWidget, caption: str, role: str = "muted") -> QVBoxLayout:
    part.setFixedHeight(_DIE)
    pair = column(gap=0)
    for each in (part, label(caption, Type.SMALL, role)):
        pair.addWidget(each, alignment=Qt.AlignmentFlag.AlignHCenter)
    return pair


def _heading(title: str) -> QLayout:
    line = rule()
    return row(label(title, Type.TITLE), line, gap=12, grow=line)


def _widget(part: str | Steps | Roll | Figure, ruleset: Ruleset) -> QWidget:
    match part:
        case Figure.OUTCOMES:
            return outcomes()
        case Figure.TRACK:
            return example_track(26)
        case Figure.FOES:
            return foes_table(ruleset.track(TrackKind.FOE))
        case Steps():
            return numbered(part)
        case Roll():
            return example_roll(part)
        case _:
            return label(part, Type.PROSE, wrap=True)


class RulesSummary(QDialog):
    def __init__(self, parent: QWidget, ruleset: Ruleset) -> None:
        super().__init__(parent)
        self.ruleset = ruleset
        self.setWindowTitle(tr("Rules summary"))
        sections = column(gap=MARGIN + GAP, margins=(_SIDE, MARGIN, _SIDE, _SIDE))
        self._scroll = Scroll(sections, tr("Rules summary"))
        contents = Flow()
        for title, parts in ruleset.summary().items():
            body = (_widget(part, ruleset) for part in parts)
            section = holding(column(_heading(title), *body))
            sections.addWidget(section)
            contents.addWidget(self._link(title, section))
        heading = band(head("asset/lorekeeper", tr("The rules in short")))
        links = column(holding(contents), margins=(_SIDE - 5, 6, _SIDE, 6))
        page = holding(column(self._scroll), "leaf")
        self.setLayout(column(heading, links, rule(), page, gap=0, grow=page))
        self.setMinimumSize(620, 320)
        fit_to_screen(self, 700, 720)
        self._scroll.setFocus()

    def _link(self, title: str, section: QWidget) -> Button:
        return Button(title, lambda: self._scroll.verticalScrollBar().setValue(section.y() - GAP), "link")
