"""A recent campaign on the welcome page: its faces, its characters' names, and when it was last played."""

from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, QRectF
from PySide6.QtGui import QPainter

from ironsworn_desktop.engine.rulesets.registry import EDITIONS, Edition, edition_of
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.faults import MissingError
from ironsworn_desktop.storage.preview import read_preview
from ironsworn_desktop.ui.extension import game_extension
from ironsworn_desktop.ui.look.paint.emblems import paint_emblem
from ironsworn_desktop.ui.look.paint.face import Face, face_of, paint_face
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_pill, paint_plate
from ironsworn_desktop.ui.look.theme import Colours, Type
from ironsworn_desktop.ui.widgets.basic import set_tip
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton

_HEIGHT = 92
_FACE, _ALLY = 60, 26
_MOST_ALLIES = 2
_WEEK = 7


def last_played(moment: datetime, today: QDate) -> str:
    local = moment.astimezone()
    day = QDate(local.year, local.month, local.day)
    days = day.daysTo(today)
    if days <= 1:
        return tr("Played yesterday") if days == 1 else tr("Played today")
    if days < _WEEK:
        return tr("Played {n} days ago", n=days)
    return tr("Played on {date}", date=QLocale().toString(day, tr("d MMMM yyyy")))


class RecentCard(PaintedButton):
    """A file that cannot be read keeps its card, since opening it leads to its backups."""

    def __init__(self, path: Path) -> None:
        super().__init__("")
        self._faces: list[Face] = []
        self._game: Edition | None = None
        try:
            preview = read_preview(path)
        except FileError as error:
            fault = tr("Not found") if isinstance(error, MissingError) else tr("Cannot be read")
            self._lines = path.stem, str(path.parent), fault
        else:
            self._faces = [face_of(preview.state, each) for each in preview.party[: 1 + _MOST_ALLIES]]
            self._game = EDITIONS.get(edition_of(preview.state.campaign).key)
            names = ", ".join(each.title for each in preview.party)
            self._lines = preview.name, names, last_played(preview.last_played, QDate.currentDate())
        self.setAccessibleName(" · ".join(self._lines))
        set_tip(self, f"{self._game.title}\n{path}" if self._game else str(path))
        self.setFixedHeight(_HEIGHT)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_plate(painter, rect, colours.raised, colours.line)
        face = QRectF(12, (_HEIGHT - _FACE) / 2, _FACE, _FACE)
        if self._faces:
            paint_face(painter, face, self._faces[0], colours)
        else:
            paint_pill(painter, face, colours.sheet, colours.hairline)
            paint_emblem(painter, face.adjusted(15, 15, -15, -15), "play/price", colours.line)
        for place, ally in enumerate(self._faces[1:]):
            small = QRectF(face.right() - 14, face.bottom() - _ALLY + 3 - 36 * place, _ALLY, _ALLY)
            paint_pill(painter, small.adjusted(-2, -2, 2, 2), colours.raised, colours.raised)
            paint_face(painter, small, ally, colours)
        title, names, when = self._lines
        line = QRectF(face.right() + 20, 20 if self._game else 13, rect.width() - face.right() - 30, 24)
        if game := self._game:
            accent = game_extension(game.key).theme.in_place_of(colours).accent
            paint_line(painter, line.translated(0, -17), game.title, Type.LABEL.font(), accent)
        paint_line(painter, line, title, Type.HEADING.font(20), colours.ink)
        paint_line(painter, line.translated(0, 21), names, Type.ASIDE.font(), colours.muted)
        ink = colours.muted if self._faces else colours.miss
        paint_line(painter, line.translated(0, 42), when, Type.LABEL.font(), ink)
