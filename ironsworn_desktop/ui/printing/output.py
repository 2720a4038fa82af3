"""Turns a printout into a PDF, a picture or ink."""

import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import CancelledError

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QImage, QImageWriter, QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QWidget

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.progress import Progress, unwatched
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.storage.file_names import safe_stem
from ironsworn_desktop.ui.look.theme import PAPER
from ironsworn_desktop.ui.printing.paper import UNITS_PER_INCH, Paper, Printout

_BEST_DPI, _LEAST_DPI = 240, 96
_TALLEST_PICTURE = 32_000  # Qt's painter, and many viewers, stop at 32,767 pixels.
_SEAM = 8  # between the pages of a picture
_INCHES_PER_METRE = 39.37


def paint_pages(
    printout: Printout, device: QPagedPaintDevice, pages: Sequence[int], progress: Progress
) -> bool:
    """Paint the pages. False if the device would not take them."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    try:
        for place, page in enumerate(pages):
            progress(place, len(pages))
            if place and not device.newPage():
                return False
            printout.paint(painter, page, QRectF(0, 0, device.width(), device.height()))
    except CancelledError:
        if isinstance(device, QPrinter):
            device.abort()  # Ending the painter would send the pages so far.
        raise
    finally:
        ended = painter.end()
    return ended


def as_pdf(
    printout: Printout, attached: Mapping[str, bytes] | None = None, progress: Progress = unwatched
) -> bytes:
    """The PDF is made in memory, because Qt would say nothing of a full disk."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.title)
    writer.setCreator("Ironsworn Desktop")
    writer.setPageSize(printout.paper.page_size)
    writer.setPageOrientation(printout.orientation)
    writer.setPageMargins(QMarginsF())
    for name, data in (attached or {}).items():
        writer.addFileAttachment(name, data)
    if not paint_pages(printout, writer, range(len(printout.pages)), progress):
        raise PlainError(tr("the PDF could not be made."))
    return bytes(buffer.data().data())


def as_png(printout: Printout) -> bytes:
    """All the pages, one under another. Many pages are drawn smaller, for as long as they can be read."""
    count, size = len(printout.pages), printout.size
    dpi = min(_BEST_DPI, int((_TALLEST_PICTURE / count - _SEAM) / size.height() * UNITS_PER_INCH))
    if dpi < _LEAST_DPI:
        raise PlainError(tr("{count} pages are too many for one picture. Save a PDF instead.", count=count))
    page = (size * (dpi / UNITS_PER_INCH)).toSize()
    pitch = page.height() + _SEAM
    pixels = QImage.Format.Format_Grayscale8 if printout.is_grey else QImage.Format.Format_RGB32
    image = QImage(page.width(), pitch * count - _SEAM, pixels)
    image.fill(PAPER.hairline)
    with QPainter(image) as painter:
        for number in range(count):
            target = QRectF(0, pitch * number, page.width(), page.height())
            painter.fillRect(target, PAPER.sheet)
            printout.paint(painter, number, target)
    image.setDotsPerMeterX(round(dpi * _INCHES_PER_METRE))
    image.setDotsPerMeterY(round(dpi * _INCHES_PER_METRE))
    buffer = QBuffer()
    if not QImageWriter(buffer, b"png").write(image):
        raise PlainError(tr("the picture could not be made."))
    return bytes(buffer.data().data())


def ask_for_printer(title: str, paper: Paper, count: int, parent: QWidget) -> QPrinter | None:
    """None if the player cancels. The `count` of pages is 0 while it is not known."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(safe_stem(title))  # “Print to file” makes a file name of it.
    printer.setPageSize(paper.page_size)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    dialog = QPrintDialog(printer, parent)
    if count:
        dialog.setMinMax(1, count)
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return printer if accepted else None


def cannot_wait(printer: QPrinter) -> bool:
    """For macOS's “Open in Preview”, Qt names a file, and opens it as soon as the event loop next runs."""
    return sys.platform == "darwin" and bool(printer.outputFileName())


def send(printout: Printout, printer: QPrinter, progress: Progress = unwatched) -> None:
    """The pages, order and copies that `printer` is set to, scaled to the paper that it holds."""
    if printout.is_landscape:
        printer.setPageOrientation(printout.orientation)
    printer.setFullPage(True)  # The pages have margins of their own.
    count, wanted = len(printout.pages), printer.pageRanges()
    pages = [page for page in range(count) if wanted.isEmpty() or wanted.contains(page + 1)]
    if not pages:
        raise PlainError(trn("There is only {n} page to print.", "There are only {n} pages to print.", count))
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    pages = pages * copies if printer.collateCopies() else [page for page in pages for _ in range(copies)]
    if not paint_pages(printout, printer, pages, progress):
        if file := printer.outputFileName():
            raise PlainError(tr("{file}: this file could not be written.", file=file))
        raise PlainError(
            tr("The printer did not take the pages. Check that it is on, or save a PDF instead.")
        )
