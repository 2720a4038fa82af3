"""Asset cards on paper."""

import io

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from ironsworn_desktop.engine.assets.held import fresh
from ironsworn_desktop.exchange.print_request import PrintKind, PrintRequest
from ironsworn_desktop.ui.printing.export import printout_of
from ironsworn_desktop.ui.printing.output import as_pdf

POKER = (300, 420)  # 63.5 by 88.9 mm, at 120 to the inch
ESSAY = {"id": "own", "own": {"name": "Essay " * 20, "abilities": [{"text": "And so on. " * 200}] * 3}}


def cards_of(game, character, paper):
    return printout_of(
        PrintRequest(what=PrintKind.CARDS, characters=(character,), paper=paper), game.state, ()
    )


def ink_outside_the_cards(printout, page):
    """Each card's own room is painted out, and so are the lines to cut along."""
    image = QImage(printout.paper.size.toSize(), QImage.Format.Format_Grayscale8)
    image.fill("white")
    blank, (width, height) = QImage(image), POKER
    left, top = (image.width() - 3 * width) // 2, (image.height() - 3 * height) // 2
    with QPainter(image) as painter:
        printout.paint(painter, page, QRectF(image.rect()))
    assert image.pixelColor(left - 15, top).lightness() < 250, "there is no cut mark at the corner"
    with QPainter(image) as painter:
        for x in range(left, left + 4 * width, width):
            painter.fillRect(QRect(x - 2, 0, 5, image.height()), "white")
            for y in range(top, top + 4 * height, height):
                painter.fillRect(QRect(0, y - 2, image.width(), 5), "white")
                if x < left + 3 * width and y < top + 3 * height:
                    painter.fillRect(QRect(x + 7, y + 7, width - 14, height - 13), "white")
    return image != blank


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_all_the_cards_fit_nine_to_a_page_each_with_its_credit(greyfen, paper):
    game = greyfen()
    cards = list(game.ruleset.library.assets.values())
    assert len(cards) == 78
    printout = cards_of(game, game.state.character.replace(assets=[fresh(card) for card in cards]), paper)
    pages = ["".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(as_pdf(printout))).pages]
    assert [page.count("CCBY4.0") for page in pages] == [9] * 8 + [6]
    for place, card in enumerate(cards):
        assert card.name.replace(" ", "") in pages[place // 9]
    assert not any(ink_outside_the_cards(printout, page) for page in range(len(pages)))


def test_a_players_own_essay_shrinks_to_fit_and_credits_nobody(greyfen):
    game = greyfen(assets=[ESSAY])
    printout = cards_of(game, game.state.character, "a4")
    assert not ink_outside_the_cards(printout, 0)
    text = "".join(PdfReader(io.BytesIO(as_pdf(printout))).pages[0].extract_text().split())
    assert text.count("Andsoon.") == 600
    assert "licensed" not in text
