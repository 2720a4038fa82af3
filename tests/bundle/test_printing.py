"""Print…, through Qt's own print dialog, to a PDF printer on a CUPS server that only this test knows."""

import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from pypdf import PdfReader

from tests.bundle.packages import EXECUTABLE
from tests.bundle.screen import export, focus_window, running, serving, wait_until, xdotool
from tests.stage import TRACK

DRIVER = "/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd"
SERVER = """
Listen {folder}/socket
Browsing No
<Policy default>
<Limit All>
Order deny,allow
</Limit>
</Policy>
"""
FILES = """
FileDevice Yes
ServerRoot {folder}
StateDir {folder}
CacheDir {folder}/cache
RequestRoot {folder}/spool
TempDir {folder}/spool
Printcap {folder}/printcap
AccessLog stderr
ErrorLog stderr
PageLog stderr
"""


def lpadmin(folder, *options):
    subprocess.run(["/usr/sbin/lpadmin", "-h", folder / "socket", *options], check=True)


@pytest.fixture
def cups():
    """The server's folder. What its only printer is sent ends up in `tray`."""
    with TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o755)  # Under root, the filters run as another user.
        for each in ("cache", "spool"):
            (folder / each).mkdir()
        (folder / "cupsd.conf").write_text(SERVER.format(folder=folder), encoding="utf-8")
        (folder / "files.conf").write_text(FILES.format(folder=folder), encoding="utf-8")
        with serving("/usr/sbin/cupsd", "-f", "-c", folder / "cupsd.conf", "-s", folder / "files.conf"):
            wait_until((folder / "socket").exists, "CUPS")
            lpadmin(folder, "-p", "PDF", "-E", "-v", f"file://{folder}/tray", "-P", DRIVER)
            lpadmin(folder, "-d", "PDF")
            yield folder


def printed(campaign, cups, paper):
    """The sample campaign's sheet, set for A4, on a printer that holds `paper`."""
    lpadmin(cups, "-p", "PDF", "-o", f"PageSize={paper}")
    tray = cups / "tray"
    with running(EXECUTABLE, campaign, CUPS_SERVER=cups / "socket"):
        for title, keys in (
            ("Greyfen.*Ironsworn", "ctrl+p"),
            ("^Print and export", "Return"),
            ("^Print$", "Return"),
        ):
            focus_window(title)
            xdotool("key", keys)
        wait_until(lambda: tray.exists() and b"%%EOF" in tray.read_bytes(), "the pages")
    job = tray.read_bytes()  # The driver wraps the PDF in commands for the printer.
    pdf = campaign.with_name("printed.pdf")
    pdf.write_bytes(job[job.index(b"%PDF") : job.rindex(b"%%EOF") + 5])
    return pdf


def words_in(pdf):
    """Each word, and how far down its page it starts, in points."""
    boxes = subprocess.check_output(["pdftotext", "-raw", "-bbox", pdf, "-"], encoding="utf-8")
    found = re.findall(r'<word .*yMin="([\d.]+)".*>(.+)</word>', boxes)
    return [word for _, word in found], [float(top) for top, _ in found]


@pytest.mark.parametrize(("paper", "height"), [("A4", 842), ("Letter", 792)])
def test_the_pages_reach_the_printer_whole_and_shrink_only_for_shorter_paper(campaign, cups, paper, height):
    pdf = printed(campaign, cups, paper)
    (words, tops), (saved_words, saved_tops) = words_in(pdf), words_in(export(campaign, ".pdf"))
    assert PdfReader(pdf).pages[0].mediabox.height == pytest.approx(height, abs=1)
    assert TRACK in " ".join(words)
    assert words == saved_words
    assert tops == pytest.approx([top * height / 842 for top in saved_tops], abs=1)
