"""The chronicle as a book, read back from its PDF."""

import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.exchange.print_request import PrintKind, PrintRequest
from ironsworn_desktop.ui.printing.book import styles
from ironsworn_desktop.ui.printing.book.breaks import Measured, paginate
from ironsworn_desktop.ui.printing.book.paragraph import Paragraph
from ironsworn_desktop.ui.printing.export import printout_of
from ironsworn_desktop.ui.printing.output import as_pdf
from tests.evening import VOW, play_an_evening, swear

ODD = '[[A]]: "b" <i>'
ACTION = {"table": "oracle_rollable:classic/action_and_theme/action", "face": 1, "text": "Scheme"}
ORACLE = {"oracle": ACTION["table"], "findings": [{"text": "Scheme", "draws": [ACTION]}]}


def book(game, paper="a4"):
    return printout_of(PrintRequest(what=PrintKind.CHRONICLE, paper=paper), game.state, game.file.journal)


def pages_of(game):
    return ["".join(each.extract_text().split()) for each in PdfReader(io.BytesIO(as_pdf(book(game)))).pages]


def test_the_contents_lead_to_each_chapter_even_when_they_run_long(greyfen):
    journal = [{"text": f"# Tale{n}x\n" + "Snow fell.\n\n" * (90 if n % 9 == 0 else 1)} for n in range(30)]
    pages = pages_of(greyfen(more={"journal": journal}))
    assert "ThechronicleofYsoldeofGreyfen" in pages[0]
    assert "Tale29x" not in pages[1]
    for n in range(30):
        rows = (re.search(rf"Tale{n}x{n + 1}(\d\d?)(Tale|\d$)", page) for page in pages[1:3])
        folio = int(next(filter(None, rows))[1])
        assert pages[folio - 1].startswith(f"CHAPTER{n + 1}Tale{n}x")
        assert pages[folio - 1].endswith(str(folio))
    assert pages[5].startswith("THEGREYFENOATH")
    assert pages[6].startswith("TALE0X")


def test_no_word_is_lost_or_repeated_at_a_page_break(greyfen):
    words = [f"Word{n}x" for n in range(3000)]
    journal = [{"text": " ".join(words[start : start + 750])} for start in range(0, 3000, 750)]
    assert re.findall(r"Word\d+x", "".join(pages_of(greyfen(more={"journal": journal})))) == words


def test_names_stay_as_typed_and_links_become_names(greyfen):
    journal = [{"text": "I met [[Old Tamsk]] *and* <b>ran."}, {"kind": "move", "text": ODD}]
    text = "".join(pages_of(greyfen(tracks=[{"name": ODD}], more={"journal": journal})))
    assert text.count(ODD.replace(" ", "")) == 2
    assert "ImetOldTamskand<b>ran." in text


def test_only_pages_with_rules_text_carry_its_credit(greyfen):
    journal = [{"text": "# One"}, {"text": "# Two"}, {"kind": "oracle", "text": "Action", "answer": ORACLE}]
    truths = [{"id": "truth:classic/iron", "option": 1}]
    pages = pages_of(greyfen(more={"journal": journal, "truths": truths}))
    assert ["TextfromIronsworn" in page for page in pages] == [False, False, False, True, False, True]
    assert "CCBY-NC-SA4.0" in pages[3]
    assert "CCBY4.0" in pages[5]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_ink_strays_into_the_margins(greyfen, paper):
    word = "W" * 700
    texts = (f"# {word}", word, ">" * 40 + " deep", "## Head\n" * 60, f"```\n{word}\n```", "ש" * 3000)
    journal = [*({"text": text} for text in texts), {"kind": "move", "text": word, "notes": [word] * 9}]
    game = greyfen(campaign=word, name=word, description=word, more={"journal": journal})
    printout = book(game, paper)
    for page in range(len(printout.pages)):
        image = QImage(printout.paper.size.toSize(), QImage.Format.Format_Grayscale8)
        image.fill("white")
        blank = QImage(image)
        with QPainter(image) as painter:
            printout.paint(painter, page, QRectF(image.rect()))
        assert image != blank
        with QPainter(image) as painter:
            painter.fillRect(QRect(image.rect()).adjusted(140, 80, -140, -80), "white")
        assert image == blank


@given(st.lists(st.tuples(st.booleans(), st.integers(1, 50)), min_size=1, max_size=40))
def test_no_heading_and_no_single_line_is_stranded(story):
    text = []
    for is_headed, count in story:
        text += [Measured(Paragraph((), styles.HEADING), 1)] * is_headed
        text.append(Measured(Paragraph((), styles.BODY), count))
    counts = {id(paragraph): count for paragraph, count in text}
    pages = paginate(text, 1000)
    assert sum(len(each.lines) for page in pages for each in page) == sum(count for _, count in text)
    for page in pages:
        last = page[-1]
        assert last.paragraph.style is not styles.HEADING
        assert last.top + len(last.lines) * last.paragraph.style.line_height <= 1000
        assert all(len(each.lines) >= min(2, counts[id(each.paragraph)]) for each in page)
        assert len(pages) == 1 or sum(len(each.lines) for each in page) > 1


def test_a_roll_longer_than_a_page_runs_on_and_loses_nothing(greyfen):
    notes = [f"Note{n}x" for n in range(120)]
    journal = [{"kind": "move", "text": "Strike", "notes": notes, "is_edited": True}]
    pages = [re.findall(r"Note\d+x", page) for page in pages_of(greyfen(more={"journal": journal}))]
    assert [note for page in pages for note in page] == notes
    assert len(list(filter(None, pages))) == 4


@pytest.mark.parametrize("kind", ["move", "oracle", "dice", "hand"])
def test_an_entry_with_nothing_to_say_stops_no_book(game, kind):
    broken = [{"key": key} for key in ("{0}: {1}", "{face}: {result}", "{question} ({odds})")]
    entries = [Entry(kind=kind, text=text, notes=[text]) for text in ("", " ", *broken)]
    entries += [Entry(kind=kind, text=""), Entry(text="Onward")]
    printout = printout_of(PrintRequest(what=PrintKind.CHRONICLE), game.state, entries)
    assert "Onward" in PdfReader(io.BytesIO(as_pdf(printout))).pages[-1].extract_text()


def test_the_book_is_set_as_the_journal_is(game):
    play_an_evening(game)
    text = "".join(pages_of(game))
    for phrase in (
        "The High Pass 9 MARCH 2025 Snow",
        "Undertake a Journey WEAK HIT progress 0 to 2 · −1 supply",
        "Are they still watching? Yes, and a match likely · 77",
        f"SWORN ON IRON · EXTREME {VOW}",
        "BURNED +7",
        "an arrow with grey fletching",
        "game-icons.net",
    ):
        assert phrase.replace(" ", "") in text


def test_saving_ink_leaves_out_the_banners_emblems(game):
    swear(game)
    requests = (PrintRequest(what=PrintKind.CHRONICLE, with_art=art) for art in (True, False))
    rich, plain = (as_pdf(printout_of(each, game.state, game.file.journal)) for each in requests)
    curves = [
        PdfReader(io.BytesIO(pdf)).pages[-1].get_contents().get_data().count(b" c") for pdf in (rich, plain)
    ]
    assert curves[0] > curves[1]
    assert "game-icons" not in PdfReader(io.BytesIO(plain)).pages[0].extract_text()


def test_each_roll_is_whole_on_one_page(greyfen):
    journal = [
        {"kind": "move", "text": f"Start{n}x", "notes": [*"abcde", f"End{n}x"], "is_edited": True}
        for n in range(30)
    ]
    pages = [page for page in pages_of(greyfen(more={"journal": journal})) if "Start" in page]
    assert len(pages) > 3
    assert all(re.findall(r"Start(\d+)x", page) == re.findall(r"End(\d+)x", page) for page in pages)


def test_people_with_no_notes_are_listed_and_fill_their_pages(greyfen):
    people = [{"name": f"Kin{n:02}x", "kind": "person"} for n in range(50)]
    pages = [re.findall(r"Kin\d+x", page) for page in pages_of(greyfen(more={"pages": people}))]
    assert [name for page in pages for name in page] == [each["name"] for each in people]
    assert len(list(filter(None, pages))) == 3
