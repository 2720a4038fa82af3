"""Sends a printout to one of the system's printers."""

from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QWidget

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.text.manuscript import unwatched
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.storage.file_names import safe_stem
from ironsworn_desktop.ui.printing.output import paint_pages
from ironsworn_desktop.ui.printing.paper import Paper, Printout
from ironsworn_desktop.ui.qt.jobs import Progress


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


def send(printout: Printout, printer: QPrinter, progress: Progress = unwatched) -> None:
    """The pages, order and copies that `printer` is set to, scaled to the paper that it holds."""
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
