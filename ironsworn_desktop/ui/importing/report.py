"""Shows what an import made, what it changed and what it left behind."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from ironsworn_desktop.exchange.importing.report import Report
from ironsworn_desktop.i18n import shortened, tr, trn
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, column, holding, label, row, section_heading, table
from ironsworn_desktop.ui.widgets.dialog_frame import Dialog, fit_to_screen, framed, head
from ironsworn_desktop.ui.widgets.scroll import Scroll

_WIDTH, _TALLEST = 680, 600
_TILES_IN_A_ROW = 5
_MOST_LINES = 100  # The report's page has them all.


class ReportDialog(Dialog):
    def __init__(self, report: Report, parent: QWidget) -> None:
        super().__init__(parent, report.title)
        about = "\n".join(filter(None, (report.title, shortened(", ".join(report.characters), 160))))
        heading = head("shield/ship", shortened(report.campaign), about)
        sections = column(gap=MARGIN)
        if report.counts:
            sections.addLayout(column(section_heading(tr("Came across")), _tiles(report)))
        for (title, lines), role in zip(report.remarks, ("weak_hit", "miss"), strict=True):
            if lines:
                sections.addLayout(column(section_heading(title), _list(lines, role), gap=TIGHT))
        if not (report.changed or report.left):
            sections.addWidget(label(tr("Nothing was changed, and nothing was left behind."), wrap=True))
        sections.addStretch()
        scroll = Scroll(sections, tr("Report"))
        play = Button(tr("Play"), self.accept, "primary")
        play.setMinimumWidth(96)
        kept = tr("This report is kept among the pages of the World tab.") if report.is_kept else ""
        footer = row(label(kept, Type.SMALL, "muted"), "stretch", play)
        self.setLayout(layout := framed(heading, scroll, footer=footer))
        self.ensurePolished()
        rest = layout.totalHeightForWidth(_WIDTH) - scroll.sizeHint().height()
        wanted = rest + sections.totalHeightForWidth(_WIDTH - 4 * MARGIN) + MARGIN
        fit_to_screen(self, _WIDTH, min(wanted, _TALLEST))
        play.setFocus()


def _tiles(report: Report) -> QLayout:
    grid = QGridLayout()
    grid.setSpacing(GAP)
    for index, (count, noun) in enumerate(report.counts):
        lines = label(f"{count:,}", Type.DIE, centred=True), label(noun, Type.LABEL, "muted", centred=True)

        tile = holding(column(*lines, gap=0, margins=(TIGHT, TIGHT, TIGHT, GAP)), "card")
        grid.addWidget(tile, *divmod(index, _TILES_IN_A_ROW))
    for place in range(_TILES_IN_A_ROW):
        grid.setColumnStretch(place, 1)
    return grid


def _list(lines: Sequence[str], role: str) -> QLayout:
    shown = list(lines[:_MOST_LINES])
    if more := len(lines) - len(shown):
        shown.append(trn("And {n} more.", "And {n} more.", more))
    grid = table(GAP, TIGHT)
    for index, line in enumerate(shown):
        text = label(line, wrap=True)
        text.setMinimumWidth(1)  # A long word must not push the rest out of view.
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        grid.addWidget(label("•", role=role), index, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(text, index, 1)
    return grid
