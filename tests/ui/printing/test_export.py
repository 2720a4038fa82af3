"""Saving a sheet as a file, and sending it to a printer."""

import os
import re
import subprocess
import sys
from concurrent.futures import CancelledError

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QImage
from PySide6.QtPrintSupport import QPrinter

from ironsworn_desktop.cli import main
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.exchange.print_request import PrintKind, PrintRequest
from ironsworn_desktop.ui.printing.export import export
from ironsworn_desktop.ui.printing.output import send
from ironsworn_desktop.ui.printing.paper import Paper
from ironsworn_desktop.ui.printing.sheet import character_sheet


def export_sheet(game, character, out, paper):
    export(PrintRequest(characters=(character,), paper=paper), game.state, (), out)


@pytest.mark.parametrize(
    ("locale", "width"), [("en_US.UTF-8", 612), ("fr_CA", 612), ("en_GB", 595), ("C", 595)]
)
def test_the_locale_picks_the_paper(greyfen, tmp_path, monkeypatch, locale, width):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LC_PAPER", locale)
    game = greyfen()
    export_sheet(game, game.state.character, tmp_path / "sheet.PDF", None)
    assert PdfReader(tmp_path / "sheet.PDF").pages[0].mediabox.width == width


def test_a_picture_holds_every_page(greyfen, tmp_path):
    game = greyfen(notes="Snow.\n" * 60)
    for name in ("sheet.pdf", "sheet.png"):
        export_sheet(game, game.state.character, tmp_path / name, "letter")
    count, image = len(PdfReader(tmp_path / "sheet.pdf").pages), QImage(tmp_path / "sheet.png")
    assert count > 1
    assert image.height() / image.width() == pytest.approx(count * 11 / 8.5, rel=0.01)
    last = image.copy(0, image.height() - 2000, image.width(), 2000).convertedTo(
        QImage.Format.Format_Grayscale8
    )
    assert min(bytes(last.constBits())) < 40


@pytest.mark.parametrize(
    ("name", "lines", "cause"),
    [("old.png", 3000, "too many for one picture"), ("old.txt", 1, ".pdf, .png, .md, .html")],
)
def test_a_refused_export_says_why_and_leaves_the_old_file(greyfen, tmp_path, name, lines, cause):
    game, out = greyfen(notes="Snow.\n" * lines), tmp_path / name
    out.write_text("old")
    with pytest.raises(FileError, match=f"{name}.*{cause}"):
        export_sheet(game, game.state.character, out, "a4")
    assert out.read_text() == "old"
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize("name", ["old.pdf", "old.md", "old.html"])
@pytest.mark.parametrize("share", [0, 0.6, 1])
def test_a_cancelled_export_leaves_the_old_file(greyfen, tmp_path, name, share):
    def cancel(done, total):
        if done >= share * total:
            raise CancelledError

    game, out = greyfen(), tmp_path / name
    out.write_text("old")
    with pytest.raises(CancelledError):
        export(PrintRequest(what=PrintKind.CHRONICLE), game.state, game.file.journal, out, cancel)
    assert out.read_text() == "old"
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize(
    ("options", "shown", "not_shown", "has_data"),
    [
        ("", "Ysolde", "Kira", True),
        ("--character kira --no-data", "Kira", "Ysolde", False),
        ("--party", "Ysolde.*Kira", "Ulf", True),
        ("--blank", "MOMENTUM", "Ysolde", False),
        ("--what cards", "Burr", "MOMENTUM", False),
        ("--what chronicle", "cairn.*FaceDanger", "MOMENTUM", False),
        ("--what chronicle --no-mechanics", "cairn", "FaceDanger", False),
    ],
)
def test_the_command_line_writes_what_is_asked_for(greyfen, tmp_path, options, shown, not_shown, has_data):
    journal = [{"text": "The cairn road."}, {"kind": "move", "text": "Face Danger"}]
    game = greyfen(allies=[{"name": "Kira"}, {"name": "Ulf", "fate": "dead"}], more={"journal": journal})
    assert main(["export", str(game.file.path), str(tmp_path / "out.pdf"), *options.split()]) == 0
    pdf = PdfReader(tmp_path / "out.pdf")
    text = "".join("".join(page.extract_text() for page in pdf.pages).split())
    assert re.search(shown, text)
    assert not_shown not in text
    assert bool(pdf.attachments) == has_data


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("b.md --what cards", "must end in one of .pdf, .png."),
        ("b.json --what sheet", "must end in one of"),
        ("b.html --blank", "must end in one of .pdf, .png."),
        ("b.pdf --what chronicle --party", "--party does not go with chronicle."),
        ("b.pdf --no-mechanics", "--no-mechanics does not go with sheet."),
        ("b.pdf --blank --character x", "not allowed with"),
    ],
)
def test_options_that_do_not_go_together_are_refused(capsys, call, cause):
    assert main(["export", "a", *call.split()]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.posix  # Windows always has one.
def test_export_needs_no_display(greyfen, tmp_path):
    env = {key: value for key, value in os.environ.items() if "DISPLAY" not in key} | {
        "QT_QPA_PLATFORM": "xcb"
    }
    campaign = greyfen(gear="तलवार").file.path
    command = [sys.executable, "-m", "ironsworn_desktop", "export", campaign, tmp_path / "sheet.pdf"]
    result = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "")
    assert "Ysolde" in PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text()


@pytest.fixture
def printer(qapp, tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "tray.pdf"))
    return printer


def test_the_printer_gets_the_pages_asked_for(greyfen, printer):
    game = greyfen(notes="Snow.\n" * 150)
    printer.setFromTo(2, 3)
    printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    send(character_sheet(game.state, game.state.character, Paper.A4), printer)
    third, second = (
        "".join(page.extract_text().split()) for page in PdfReader(printer.outputFileName()).pages
    )
    assert "PAGE3OF" in third
    assert "PAGE2OF" in second


def test_a_print_that_fails_says_so(greyfen, printer, tmp_path):
    game = greyfen()
    printer.setOutputFileName(str(tmp_path / "gone" / "tray.pdf"))
    with pytest.raises(PlainError, match=r"tray\.pdf: this file could not be written"):
        send(character_sheet(game.state, game.state.character, Paper.A4), printer)


@pytest.mark.parametrize("options", ["", "--blank", "--what cards"])
def test_no_art_takes_less_ink(greyfen, tmp_path, options):
    def ink(*more):
        words = ["--paper", "a4", *options.split(), *more]  # The system's paper would move the cards.
        assert main(["export", campaign, str(tmp_path / "out.png"), *words]) == 0
        top = QImage(str(tmp_path / "out.png")).copy(0, 0, 1900, 330)  # the head of a sheet, or of the cards
        pixels = bytes(top.constBits())
        return len(pixels) - pixels.count(255)

    campaign = str(greyfen().file.path)
    assert ink("--no-art") < 0.9 * ink()
