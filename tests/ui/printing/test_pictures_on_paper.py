"""Pictures in the PDF, the web page and the Markdown."""

from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.engine.edits import assets, journal, pages
from ironsworn_desktop.exchange.print_request import PrintKind, PrintRequest
from ironsworn_desktop.ui.printing.export import export
from tests.pictures import new_picture

CAPTION = 'The <b>"ford"</b> at] *dusk*'
PAGE, CARD, ENTRY = new_picture("red"), new_picture("lime"), new_picture("blue")


@pytest.fixture
def save(greyfen, tmp_path):
    game = greyfen()
    game.perform(pages.add_page, PageKind.PERSON, "Kira")
    game.perform(pages.set_page_picture, page_named(game.state, "Kira").id, PAGE)
    game.perform(assets.set_asset_picture, game.state.character.assets[0].id, CARD)
    game.perform(journal.add_picture, ENTRY)
    game.perform(journal.rewrite, game.file.journal.entry_before(None), CAPTION)

    def save(what, suffix, **options):
        """On another thread, as the window does it."""
        request = PrintRequest(what=PrintKind(what), characters=(game.state.character,), **options)
        with ThreadPoolExecutor() as job:
            out = tmp_path / f"out{suffix}"
            job.submit(export, request, game.state, list(game.file.journal), out).result()
        return out

    return save


def address(picture):
    return f"data:image/png;base64,{b64encode(picture.data).decode()}"


@pytest.mark.parametrize(
    ("what", "options", "count"),
    [("chronicle", {"mechanics": False}, 2), ("chronicle", {"with_art": False}, 0), ("cards", {}, 1)],
)
def test_a_pdf_holds_its_pictures(save, what, options, count):
    pdf = PdfReader(save(what, ".pdf", **options))
    assert sum(len(page.images) for page in pdf.pages) == count
    words = " ".join(word for page in pdf.pages for word in page.extract_text().split())
    assert (CAPTION in words) == (what == "chronicle")


@pytest.mark.parametrize("suffix", [".html", ".md"])
def test_the_text_formats_hold_their_pictures_and_a_caption_stays_text(save, suffix):
    def as_html(what):
        text = save(what, suffix).read_text(encoding="utf-8")
        return MarkdownIt().render(text) if suffix == ".md" else text

    book = as_html("chronicle")
    assert all(f'src="{address(each)}"' in book for each in (PAGE, ENTRY))
    assert "&lt;/b&gt; at] *dusk*</" in book
    assert f'src="{address(CARD)}"' in as_html("sheet")
