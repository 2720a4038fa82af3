"""The oracle's latest answer, or the latest roll of any dice, as large as its room allows."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import STRETCH, column, label, set_role, show_text
from ironsworn_desktop.ui.widgets.scroll import Scroll

_SIDE = 12
_FACES: tuple[Type, ...] = (Type.NAME, Type.TITLE, Type.HEADING, Type.ASIDE, Type.SMALL)


class AnswerBox(QFrame):
    """The box never grows with its text, so the list beside it stays under the pointer from roll to roll."""

    def __init__(self) -> None:
        super().__init__()
        set_role(self, "card")
        self.setAccessibleName(tr("Latest answer"))
        self._asked = label("", Type.SMALL, "muted", wrap=True)
        self.result = label("", Type.NAME, wrap=True)
        self._others = label("", Type.ASIDE, wrap=True)
        self._notes = label("", Type.SMALL, "muted", wrap=True)
        self._lines = self._asked, self.result, self._others, self._notes
        for line in self._lines:
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            line.setWordWrap(True)  # A new size policy forgets that height follows width.
            line.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._scroll = Scroll(
            column(STRETCH, *self._lines, STRETCH, gap=0, margins=(_SIDE, TIGHT, GAP, TIGHT)),
            tr("Text of the answer"),
        )
        self._scroll.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(self._scroll))
        self._faces = _FACES

    def show_entry(self, entry: Entry | None) -> None:
        if entry and entry.answer and entry.answer.findings:
            answer = entry.answer
            first, *others = answer.findings
            faces = ", ".join(str(draw.face) for draw in answer.draws)
            texts = (
                DOT.join(filter(None, (entry.text, faces))),
                first.verdict,
                DOT.join(tr("{label}: {result}", label=each.label, result=each.text) for each in others),
                " ".join(note for finding in answer.findings for note in finding.notes),
            )
            role, self._faces = "accent" if answer.is_match else "", _FACES
        elif entry and entry.dice:
            asked = DOT.join(filter(None, (entry.text, str(entry.dice.notation))))
            texts = asked, entry.dice.result, "", entry.dice.working
            role, self._faces = "", _FACES
        else:
            texts = "", tr("Pick the odds of a yes, or click a table to roll it."), "", ""
            role, self._faces = "muted", (Type.ASIDE, Type.SMALL)
        for line, text in zip(self._lines, texts, strict=True):
            show_text(line, text)
        set_role(self.result, role)
        self.setAccessibleDescription("\n".join(filter(None, texts)))
        self._scroll.setAccessibleDescription(self.accessibleDescription())
        self._scroll.verticalScrollBar().setValue(0)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        inside = self.contentsRect().marginsRemoved(self._scroll.contentsMargins())
        inside.adjust(_SIDE, TIGHT, -GAP, -TIGHT)
        rest = (line for line in self._lines if line is not self.result and line.text())
        room = inside.height() - sum(line.heightForWidth(inside.width()) for line in rest)

        def fits(face: Type) -> bool:
            needed = QFontMetrics(face.font()).boundingRect(
                QRect(0, 0, inside.width(), 0), Qt.TextFlag.TextWordWrap, self.result.text()
            )
            return needed.height() <= room and needed.width() <= inside.width()

        self.result.setFont(next(filter(fits, self._faces), self._faces[-1]).font())
