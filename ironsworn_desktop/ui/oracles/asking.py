"""The top of the Oracles tab: the odds of a yes/no question, and the latest answer or roll."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.content.oracles import Table
from ironsworn_desktop.engine.oracles.actions import ask
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import column, label, row, set_role, set_tip, show_text
from ironsworn_desktop.ui.widgets.callout import EMBLEM_ROOM, Banner, Tone
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.scroll import Scroll

_HEIGHT = 38
_SIDE = 2
_ROOM_FOR_EMBLEM = 260
_FACES: tuple[Type, ...] = (Type.NAME, Type.TITLE, Type.HEADING, Type.ASIDE, Type.SMALL)


class _OddsButton(PaintedButton):
    def __init__(self, odds: Odds, table: Table) -> None:
        super().__init__(odds.label)
        self._label = odds.label
        if table.pack:  # Any of its rows may be the yes.
            self._chance = str(table.dice)
            set_tip(self, tr("Ask the oracle, on the table from {pack}", pack=table.pack))
        else:
            yes = next(each.faces for each in table.rows if each.cells[0] == "Yes")
            self._chance = tr("{percent}%", percent=len(yes))
            if table.dice.faces[0] in yes:
                set_tip(self, tr("Ask the oracle: yes on {face} or less", face=yes[-1]))
            else:
                set_tip(self, tr("Ask the oracle: yes on {face} or more", face=yes[0]))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    @guarded(QSize)
    def minimumSizeHint(self) -> QSize:
        return QSize(QFontMetrics(Type.BUTTON.font(13)).horizontalAdvance(self._label) + GAP, _HEIGHT)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_plate(painter, rect, colours.raised, colours.line)
        line = QRectF(0, 3, rect.width(), 16)
        paint_text(painter, line, self._label, Type.BUTTON.font(13), colours.ink)
        paint_text(painter, line.translated(0, 15), self._chance, Type.SMALL.font(12), colours.muted)


class YesNoBar(QWidget):
    """`question` gives the words that are logged with the answer."""

    def __init__(self, controller: Controller, question: Callable[[], str]) -> None:
        super().__init__()
        self._controller, self._question = controller, question
        book = controller.game.ruleset.oracles()
        self.buttons = {odds: _OddsButton(odds, book.tables[table]) for odds, table in book.yes_no.items()}
        for odds, button in self.buttons.items():
            button.clicked.connect(partial(self._ask, odds))
        self.setAccessibleName(tr("Odds of a yes"))
        buttons = row(gap=TIGHT)
        for button in self.buttons.values():
            buttons.addWidget(button, button.sizeHint().width() + 2 * GAP)  # Each word has room around it.
        self.setLayout(buttons)

    def _ask(self, odds: Odds, *_: object) -> None:
        self._controller.perform(ask, odds, self._question())


class AnswerBox(Banner):
    """The box never grows with its text, so the list beside it stays under the pointer from roll to roll."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Latest answer"))
        self._asked = label("", Type.SMALL, "on_fill", wrap=True)
        self.result = label("", Type.NAME, wrap=True)
        self._others = label("", Type.SMALL, "on_fill", wrap=True)
        self._notes = label("", Type.SMALL, "on_fill", wrap=True)
        self._lines = self._asked, self.result, self._others, self._notes
        for line in self._lines:
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            line.setWordWrap(True)  # A new size policy forgets that height follows width.
            line.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._scroll = Scroll(
            column("stretch", *self._lines, "stretch", gap=0, margins=(_SIDE, TIGHT, GAP, TIGHT)),
            tr("Text of the answer"),
        )
        self._scroll.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._holder = column(self._scroll)
        self.setLayout(self._holder)
        set_role(self._scroll, "reading_on_fill")
        self._faces = _FACES

    def show_entry(self, entry: Entry | None) -> None:
        if entry and entry.answer and entry.answer.findings:
            answer = entry.answer
            first, *others = answer.findings
            faces = ", ".join(str(draw.face) for draw in answer.draws) if others else first.faces
            texts = (
                DOT.join(filter(None, (entry.text, faces))),
                first.verdict,
                DOT.join(tr("{label}: {result}", label=each.label, result=each.verdict) for each in others),
                " ".join(note for finding in answer.findings for note in finding.notes),
            )
            tone = Tone.CURSE if answer.is_cursed else Tone.MATCH if answer.is_match else Tone.ORACLE
            self._faces = _FACES
        elif entry and entry.dice:
            asked = DOT.join(filter(None, (entry.text, str(entry.dice.notation))))
            texts = asked, entry.dice.result, "", entry.dice.working
            tone, self._faces = Tone.DICE, _FACES
        else:
            texts = "", tr("Pick the odds of a yes, or click a table to roll it."), "", ""
            tone, self._faces = Tone.NONE, (Type.ASIDE, Type.SMALL)
        for line, text in zip(self._lines, texts, strict=True):
            show_text(line, text)
        self.set_tone(tone)
        set_role(self.result, "muted" if tone is Tone.NONE else "on_fill")
        self.setAccessibleDescription("\n".join(filter(None, texts)))
        self._scroll.setAccessibleDescription(self.accessibleDescription())
        self._scroll.verticalScrollBar().setValue(0)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.has_emblem = self.width() >= _ROOM_FOR_EMBLEM
        indent = EMBLEM_ROOM if self.has_emblem else GAP
        self._holder.setContentsMargins(indent, 0, 0, 0)
        inside = self.contentsRect().marginsRemoved(self._scroll.contentsMargins())
        inside.adjust(indent + _SIDE, TIGHT, -GAP, -TIGHT)
        rest = (line for line in self._lines if line is not self.result and line.text())
        room = inside.height() - sum(line.heightForWidth(inside.width()) for line in rest)

        def fits(face: Type) -> bool:
            needed = QFontMetrics(face.font()).boundingRect(
                QRect(0, 0, inside.width(), 0), Qt.TextFlag.TextWordWrap, self.result.text()
            )
            return needed.height() <= room and needed.width() <= inside.width()

        self.result.setFont(next(filter(fits, self._faces), self._faces[-1]).font())
