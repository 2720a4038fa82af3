"""Paper sizes, and the pages that are laid out on them."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from PySide6.QtCore import QLocale, QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter

from ironsworn_desktop.i18n import tr

# Pages are measured in the theme's pixels. At this many to the inch, its prose is about 10 points.
UNITS_PER_INCH = 120

_LETTER_COUNTRIES = "BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE"

Drawing = Callable[[QPainter], None]


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @classmethod
    def local(cls) -> "Paper":
        """The size that is sold where the player lives. Qt's own locale takes no notice of LC_PAPER."""
        named = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER")
        country = QLocale.territoryToCode((QLocale(named) if named else QLocale.system()).territory())
        return cls.LETTER if country in _LETTER_COUNTRIES.split() else cls.A4

    @property
    def label(self) -> str:
        return tr("A4") if self is Paper.A4 else tr("Letter")

    @property
    def page_size(self) -> QPageSize:
        return QPageSize(QPageSize.PageSizeId.A4 if self is Paper.A4 else QPageSize.PageSizeId.Letter)

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.page_size.sizePixels(UNITS_PER_INCH))


@dataclass(frozen=True)
class Printout:
    title: str
    paper: Paper
    pages: Sequence[Drawing]
    is_landscape: bool = False
    is_grey: bool = True  # as a PNG

    @property
    def size(self) -> QSizeF:
        return self.paper.size.transposed() if self.is_landscape else self.paper.size

    @property
    def orientation(self) -> QPageLayout.Orientation:
        return QPageLayout.Orientation.Landscape if self.is_landscape else QPageLayout.Orientation.Portrait

    def paint(self, painter: QPainter, page: int, target: QRectF) -> None:
        """One page, as large as fits in `target`."""
        size = self.size
        scale = min(target.width() / size.width(), target.height() / size.height())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(target.center())
        painter.scale(scale, scale)
        painter.translate(-size.width() / 2, -size.height() / 2)
        self.pages[page](painter)
        painter.restore()
