"""The app's name in the sky over the game's scenery, for the welcome page and About."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.engine.rulesets.registry import DEFAULT
from ironsworn_desktop.paths import APP_NAME, RESOURCES
from ironsworn_desktop.ui.extension import GameExtension, game_extension
from ironsworn_desktop.ui.look.paint.shapes import paint_fade
from ironsworn_desktop.ui.look.theme import MARGIN, Type, colours
from ironsworn_desktop.ui.widgets.basic import column, label, row
from ironsworn_desktop.ui.widgets.scenery import Scenery

_SEED = "the Ironlands"


def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icon.svg"))


class Masthead(QWidget):
    def __init__(self, line: str, size: int) -> None:
        """`size` is that of the name's type."""
        super().__init__()
        self._scenery = Scenery(self, game_extension(DEFAULT).paint_scenery)
        self.emblem = label()
        self.emblem.setPixmap(app_icon().pixmap(size * 3 // 2))
        title, self._line = label(APP_NAME), label(line, Type.PROSE, "muted")
        title.setFont(Type.NAME.font(size))
        words = column(title, self._line, gap=0)
        name = row("stretch", self.emblem, words, "stretch", gap=MARGIN)
        name.setAlignment(words, Qt.AlignmentFlag.AlignVCenter)
        parts = column("stretch", name, margins=(MARGIN, MARGIN, MARGIN, size))
        parts.addStretch(7)
        self.setLayout(parts)
        self._parts, self._size, self._is_low = parts, size, False

    def set_low(self, low: bool) -> None:
        """A low masthead has only its words."""
        self._is_low = low
        self._parts.setContentsMargins(MARGIN, 0 if low else MARGIN, MARGIN, 0 if low else self._size)

    def show_game(self, game: type[GameExtension]) -> None:
        self._scenery = Scenery(self, game.paint_scenery)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The scenery rises out of the plain sheet, which lies behind the words."""
        if self._is_low:
            return
        words_end = self._line.geometry().bottom()
        view = self.rect().adjusted(0, words_end * 3 // 4, 0, 0)
        with QPainter(self) as painter:
            self._scenery.paint(painter, view, _SEED)
            sky = QRectF(0, view.top(), view.width(), max(words_end * 0.6, view.height() * 0.4))
            paint_fade(painter, sky, colours().sheet, solid_at=sky.top())
