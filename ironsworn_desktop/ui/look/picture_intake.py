"""Takes in a picture: small enough, upright, and nothing but its pixels. Any thread may do this."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter

from ironsworn_desktop.campaign.picture import MAP_SIDE, PICTURE_SIDE, NewPicture
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr

MOST_MEGABYTES = 50
MOST_PIXELS = MAP_SIDE**2
SUFFIXES = ("jpg", "jpeg", "jfif", "png", "webp", "gif", "bmp")

_JPEG_QUALITY = 88
_JPEG_SCAN, _JPEG_END = b"\xff\xda", b"\xff\xd9"


class _Reader(QImageReader):
    """Reads bytes by their content, and turns the picture as its camera says."""

    def __init__(self, data: bytes) -> None:
        super().__init__()
        self._source = QBuffer()
        self._source.setData(QByteArray(data))
        self.setDevice(self._source)
        self.setAutoTransform(True)
        self.kind = bytes(self.format().data()).decode()

    @property
    def pixels(self) -> int:
        return self.size().width() * self.size().height()

    def read_within(self, longest_side: int) -> QImage:
        """A JPEG shrinks as it is decoded."""
        self.setScaledSize(_fitted(self.size(), longest_side))
        return self.read()


def read_picture(path: Path, longest_side: int = PICTURE_SIDE) -> NewPicture:
    try:
        if path.exists() and not path.is_file():  # A pipe or a device may never end.
            raise _not_a_picture(path)
        _check_bytes(path, path.stat().st_size)
        data = path.read_bytes()
    except OSError as error:
        raise FileError(path, tr("this cannot be read: {cause}.", cause=error.strerror)) from error
    return take_picture(data, path, longest_side)


def take_picture(data: bytes, path: Path, longest_side: int = PICTURE_SIDE) -> NewPicture:
    """`path` is only for the refusal, which comes before any decoding if the picture is too large."""
    _check_bytes(path, len(data))
    reader = _Reader(data)
    if reader.kind not in SUFFIXES:
        raise _not_a_picture(path)
    _check_pixels(path, reader.size())
    is_cut_short = reader.kind in ("jpg", "jpeg", "jfif") and _ends_early(data)
    if is_cut_short or (image := reader.read_within(longest_side)).isNull():
        raise FileError(path, tr("this picture is damaged."))
    return _encoded(image)


def take_image(image: QImage, path: Path, longest_side: int = PICTURE_SIDE) -> NewPicture:
    """For a picture that comes already decoded, as the clipboard's does."""
    if image.isNull():
        raise FileError(path, tr("this picture is damaged."))
    _check_pixels(path, image.size())
    size = _fitted(image.size(), longest_side)
    return _encoded(image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))


def decoded(data: bytes, longest_side: int) -> QImage:
    """A stored picture, which is null if damaged. The limits hold, since JSON may have brought it."""
    reader = _Reader(data)
    if reader.kind not in SUFFIXES or reader.pixels > MOST_PIXELS:
        return QImage()
    return reader.read_within(longest_side)


def _not_a_picture(path: Path) -> FileError:
    return FileError(path, tr("this is not a JPEG, PNG, WebP, GIF or BMP picture."))


def _check_bytes(path: Path, size: int) -> None:
    if size > MOST_MEGABYTES * 2**20:
        raise FileError(path, tr("at over {n} MB, this is too large for a picture.", n=MOST_MEGABYTES))


def _check_pixels(path: Path, size: QSize) -> None:
    if size.width() * size.height() > MOST_PIXELS:
        cause = tr(
            "at {width} by {height} pixels, this picture is too large. The most is {n} million pixels.",
            width=size.width(),
            height=size.height(),
            n=MOST_PIXELS // 10**6,
        )
        raise FileError(path, cause)


def _ends_early(jpeg: bytes) -> bool:
    """Qt would fill in the rest with grey. Segments are skipped whole, since one may hold a thumbnail."""
    place = 2
    while jpeg[place : place + 1] == b"\xff" and jpeg[place : place + 2] != _JPEG_SCAN:
        is_padding = jpeg[place + 1 : place + 2] == b"\xff"
        place += 1 if is_padding else 2 + int.from_bytes(jpeg[place + 2 : place + 4])
    return jpeg.find(_JPEG_END, place) < 0


def _fitted(size: QSize, longest_side: int) -> QSize:
    if max(size.width(), size.height()) <= longest_side:
        return size
    return size.scaled(longest_side, longest_side, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))


def _is_opaque(image: QImage) -> bool:
    """A screenshot has an alpha channel, and no use for it."""
    if not image.hasAlphaChannel():
        return True
    solid = QImage(image.size(), QImage.Format.Format_Alpha8)
    solid.fill(255)
    return image.convertToFormat(QImage.Format.Format_Alpha8) == solid


def _encoded(image: QImage) -> NewPicture:
    """Only the pixels are passed on: a copy would keep the original's comments and colour profile."""
    is_opaque = _is_opaque(image)
    image.convertTo(QImage.Format.Format_RGB32 if is_opaque else QImage.Format.Format_ARGB32)
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    bare = QImage(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format())
    target = QBuffer()
    writer = QImageWriter(target, b"jpeg" if is_opaque else b"png")
    if is_opaque:
        writer.setQuality(_JPEG_QUALITY)
    writer.write(bare)
    return NewPicture(bytes(target.data().data()), image.width(), image.height())
