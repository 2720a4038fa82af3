"""Draw the app's SVG icon in the forms that each system wants."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageReader, QImageWriter

SVG = Path(__file__).parents[1] / "resources/icon.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)
# Apple's name for each size that it accepts as a PNG. The first two are 16 and 32 on a dense screen.
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    reader = QImageReader(str(SVG))
    reader.setScaledSize(QSize(size, size))
    buffer = QBuffer()
    if not QImageWriter(buffer, b"png").write(reader.read()):
        raise ValueError(f"{SVG} cannot be drawn: {reader.errorString()}")
    return bytes(buffer.data().data())


def write_icon(path: Path) -> Path:
    """An .ico or an .icns. Both are lists of PNGs, but Qt would write only one size."""
    path.write_bytes({".ico": _ico, ".icns": _icns}[path.suffix]())
    return path


def _ico() -> bytes:
    index, images = struct.pack("<3H", 0, 1, len(SIZES)), b""
    for size in SIZES:
        image, start = png(size), 6 + 16 * len(SIZES) + len(images)
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), start)
        images += image
    return index + images


def _icns() -> bytes:
    def block(name: bytes, content: bytes) -> bytes:
        return name + struct.pack(">I", 8 + len(content)) + content

    return block(b"icns", b"".join(block(name, png(size)) for name, size in ICNS_SIZES.items()))
