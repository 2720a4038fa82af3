"""What fate has to say, set loud on a coloured ground: an oracle's answer, a match, the price to pay."""

from enum import Enum

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame

from ironsworn_desktop.ui.look.paint.emblems import paint_emblem
from ironsworn_desktop.ui.look.theme import CARD_RADIUS, GAP, Colours, Type, colours, mix
from ironsworn_desktop.ui.widgets.basic import column, label, show_text
from ironsworn_desktop.ui.widgets.motion import Motion

_EMBLEM = 28
EMBLEM_ROOM = _EMBLEM + 2 * GAP + 2
_LONG = 28  # Words of more letters than this are set a size smaller.


class Tone(Enum):
    """A banner's emblem, and the token of its colour."""

    NONE = "play/oracle", ""  # nothing to say yet, so no plate
    ORACLE = "play/oracle", "accent"
    DICE = "play/dice", "accent"
    MATCH = "play/match", "spirit"
    CURSE = "shield/skull", "miss"
    PRICE = "play/price", "miss"

    def __init__(self, emblem: str, token: str) -> None:
        self.emblem, self.token = emblem, token


class Banner(QFrame):
    """A filled plate with an emblem at its left, from which it can flare. Its labels' role is `on_fill`."""

    def __init__(self) -> None:
        super().__init__()
        self.tone = Tone.NONE
        self.has_emblem = True
        self.flare = Motion(self)

    def set_tone(self, tone: Tone) -> None:
        self.tone = tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, is_blank = colours(), self.tone is Tone.NONE
        emblem = QRectF(GAP + 1, (self.height() - _EMBLEM) // 2, _EMBLEM, _EMBLEM)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.BrushStyle.NoBrush if is_blank else getattr(theme, self.tone.token))
            painter.drawRoundedRect(QRectF(self.rect()), CARD_RADIUS, CARD_RADIUS)
            if self.flare.is_running:
                self._paint_flare(painter, emblem.center(), theme)
            if self.has_emblem:
                paint_emblem(painter, emblem, self.tone.emblem, theme.line if is_blank else theme.page)

    def _paint_flare(self, painter: QPainter, origin: QPointF, theme: Colours) -> None:
        """Light spreads from the emblem across the plate, and dies away."""
        spread = self.flare.progress
        lit = QRectF(0, 0, origin.x() + (self.width() - origin.x()) * spread, self.height())
        painter.setBrush(mix(getattr(theme, self.tone.token), theme.page, 0.75 * (1 - spread)))
        painter.drawRoundedRect(lit, CARD_RADIUS, CARD_RADIUS)


class Callout(Banner):
    """A banner of a few words, under a caption if need be. With nothing to say it takes no room."""

    def __init__(self) -> None:
        super().__init__()
        self._caption = label("", Type.LABEL, "on_fill", wrap=True)
        self._words = label("", Type.TITLE, "on_fill", wrap=True)
        self._words.setMinimumHeight(_EMBLEM)
        self.setLayout(column(self._caption, self._words, gap=0, margins=(EMBLEM_ROOM, 3, GAP, 2)))

    def show_words(self, tone: Tone, words: str, caption: str = "") -> None:
        self.set_tone(tone)
        show_text(self._caption, caption)
        self._words.setText(words)
        self._words.setFont((Type.HEADING if len(words) > _LONG else Type.TITLE).font())
        self.setVisible(bool(words))
