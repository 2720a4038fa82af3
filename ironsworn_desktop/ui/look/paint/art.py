"""Paints the planets and icons that come with Starforged's data."""

import re
from functools import lru_cache
from math import ceil
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPolygonF
from PySide6.QtSvg import QSvgRenderer

from ironsworn_desktop.content.art import art_file, is_painting

_CLIP_PATH = re.compile(rb"<clipPath.*?</clipPath>", re.DOTALL)
_HEXAGON = ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25))


def paint_art(painter: QPainter, rect: QRectF, name: str) -> bool:
    """Centred in `rect`, and meant for a dark ground. Says whether there is such a picture."""
    if not (file := art_file(name)):
        return False
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    if is_painting(name):
        square = _fitted(QSizeF(1, 1), rect)
        painter.drawImage(square, _scaled(file, ceil(painter.deviceTransform().mapRect(square).width())))
    else:
        icon, is_clipped = _icon(file)
        box = _fitted(icon.viewBoxF().size(), rect)
        if is_clipped:
            painter.setClipPath(_hexagon(box), Qt.ClipOperation.IntersectClip)
        icon.render(painter, box)
    painter.restore()
    return True


def _fitted(size: QSizeF, rect: QRectF) -> QRectF:
    box = QRectF(QPointF(), size.scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio))
    box.moveCenter(rect.center())
    return box


def _hexagon(box: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(
        QPolygonF([box.topLeft() + QPointF(x * box.width(), y * box.height()) for x, y in _HEXAGON])
    )
    return path


@lru_cache(maxsize=64)
def _icon(file: Path) -> tuple[QSvgRenderer, bool]:
    """Qt's SVG draws a clipping path instead of clipping by it. Each here is the icon's own hexagon."""
    svg, clips = _CLIP_PATH.subn(b"", file.read_bytes())
    return QSvgRenderer(svg), bool(clips)


@lru_cache(maxsize=64)
def _scaled(file: Path, side: int) -> QImage:
    """A painter's own scaling is rough when it shrinks so far."""
    image = QImage(str(file))
    return (
        image.scaledToWidth(max(side, 1), Qt.TransformationMode.SmoothTransformation)
        if side < image.width()
        else image
    )
