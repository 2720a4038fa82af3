"""A game's rules in short, in a window that can stay open beside the sheet."""

from PySide6.QtWidgets import QDialog, QWidget

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.ruleset import Figure, Ruleset
from ironsworn_desktop.engine.rulesets.registry import DEFAULT, ruleset_named
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Roll
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, TIGHT, Type
from ironsworn_desktop.ui.reference.figures import example_roll, example_track, foes_table, outcomes
from ironsworn_desktop.ui.widgets.basic import Button, column, fit_to_screen, holding, label, row, rule
from ironsworn_desktop.ui.widgets.scroll import Scroll

_SIDE = 28


def _widget(part: str | Roll | Figure, ruleset: Ruleset) -> QWidget:
    match part:
        case Figure.OUTCOMES:
            return outcomes()
        case Figure.TRACK:
            return example_track(26)
        case Figure.FOES:
            return foes_table(ruleset.track(TrackKind.FOE))
        case Roll():
            return example_roll(part)
        case _:
            return label(part, Type.PROSE, wrap=True)


class RulesSummary(QDialog):
    def __init__(self, parent: QWidget, game: str = DEFAULT) -> None:
        super().__init__(parent)
        self.game = game
        ruleset = ruleset_named(game)
        self.setWindowTitle(tr("Rules summary"))
        sections = column(gap=MARGIN + GAP, margins=(_SIDE, MARGIN, _SIDE, _SIDE))
        self._scroll = Scroll(sections, tr("Rules summary"))
        contents = row(gap=TIGHT, margins=(_SIDE - 5, 0, _SIDE, GAP))
        for title, parts in ruleset.summary().items():
            body = (_widget(part, ruleset) for part in parts)
            section = holding(column(label(title, Type.TITLE, "accent"), *body))
            sections.addWidget(section)
            contents.addWidget(self._link(title, section))
        contents.addStretch()
        heading = row(label(tr("The rules in short"), Type.NAME), margins=(_SIDE, MARGIN, _SIDE, 0))
        self.setLayout(column(heading, contents, rule(), self._scroll, gap=0))
        self.setMinimumSize(620, 320)
        fit_to_screen(self, 700, 720)
        self._scroll.setFocus()

    def _link(self, title: str, section: QWidget) -> Button:
        return Button(title, lambda: self._scroll.verticalScrollBar().setValue(section.y() - GAP), "link")
