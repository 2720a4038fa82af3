"""A stored picture, for screen and paper. It is read and decoded when first painted, at the size shown."""

from math import ceil

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPixmap, QPixmapCache

from ironsworn_desktop.campaign.blob import LazyBlob
from ironsworn_desktop.campaign.picture import PICTURE_SIDE, Picture
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.theme import PAPER, RADIUS, Colours, Type

_CACHE_KILOBYTES = 64 * 1024
_SIZE_STEP = 32  # Sizes are rounded up, so that dragging a pane's edge does not decode at each pixel.
_HEADROOM = 0.25  # the share of a tall picture's spare height that is cut from its top: faces are high up


def paint_picture(painter: QPainter, rect: QRectF, state: State, picture: Picture, colours: Colours) -> None:
    """The picture fills `rect`, and is cropped if their shapes differ."""
    covering = QSizeF(picture.width, picture.height).scaled(
        rect.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding
    )
    longest_side = max(covering.width(), covering.height()) * painter.device().devicePixelRatioF()
    image = image_of(state.lazy_blob(picture.blob), longest_side, colours)
    paint_framed(painter, rect, image, colours)


def paint_framed(painter: QPainter, rect: QRectF, image: QImage, colours: Colours) -> None:
    outline = QPainterPath()
    outline.addRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), RADIUS, RADIUS)
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    if image.isNull():
        painter.setFont(Type.SMALL.font())
        painter.setPen(colours.muted)
        words = tr("This picture cannot be read.")
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, words)
    else:
        paint_cropped(painter, rect, image)
    painter.restore()
    painter.strokePath(outline, stroke(colours.hairline))
    painter.restore()


def paint_cropped(painter: QPainter, rect: QRectF, image: QImage) -> None:
    kept = rect.size().scaled(QSizeF(image.size()), Qt.AspectRatioMode.KeepAspectRatio)
    left, top = (image.width() - kept.width()) / 2, (image.height() - kept.height()) * _HEADROOM
    painter.drawImage(rect, image, QRectF(left, top, kept.width(), kept.height()))


def fitted_size(picture: Picture, width: float, height: float) -> QSizeF:
    """The size at which the whole picture fits the room. A small one is not enlarged."""
    scale = min(1, width / picture.width, height / picture.height)
    return QSizeF(max(1, round(picture.width * scale)), max(1, round(picture.height * scale)))


def image_of(blob: LazyBlob, longest_side: float, colours: Colours) -> QImage:
    """Null if the picture is missing or damaged. Paper, which a job may paint, gets it whole and uncached."""
    from ironsworn_desktop.ui.look.picture_intake import decoded

    side = PICTURE_SIDE if colours is PAPER else ceil(longest_side / _SIZE_STEP) * _SIZE_STEP
    key, cached = f"{blob.name}/{side}", QPixmap() if colours is not PAPER else None
    if cached is not None and QPixmapCache.find(key, cached):
        return cached.toImage()
    try:
        image = decoded(blob.read(), side)
    except FileError:  # The file's own check tells the player, and offers a backup.
        return QImage()
    if cached is not None and not image.isNull():
        QPixmapCache.setCacheLimit(_CACHE_KILOBYTES)
        QPixmapCache.insert(key, QPixmap.fromImage(image))
    return image
