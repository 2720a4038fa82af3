from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdownify import MarkdownConverter
from PySide6.QtGui import QImage, QPainter, QTextLayout

from ironsworn_desktop.campaign.text.markdown import prose_html
from ironsworn_desktop.exchange.text.plain_markdown import paragraphs_markdown
from ironsworn_desktop.ui.printing.book import paragraph, styles
from ironsworn_desktop.ui.printing.book.paragraph import NEW_LINE, Emphasis, Paragraph, Run

WORDS = {
    "prose": ["snow ", "fell, ", "unremittingly ", "a ", "😀 ", f"end.{NEW_LINE}", "half-lit "],
    "one word": ["snow", "hill"],
    "both ways": ["snow ", "ירד, "],
    "leftwards": ["שלג ", "ירד, ", "בדרך. "],
}


def drawn(runs):
    whole = Paragraph(runs, styles.INDENTED)
    image = QImage(700, 30 * whole.line_count(), QImage.Format.Format_Grayscale8)
    image.fill(255)
    with QPainter(image) as painter:
        whole.draw(painter, range(1, whole.line_count()))
    return image


@pytest.mark.parametrize("kind", WORDS)
def test_a_long_paragraph_is_laid_out_in_parts_and_looks_as_it_would_whole(qapp, monkeypatch, kind):
    chance, lengths = Random(1), []
    marks = Emphasis.NONE, Emphasis.ITALIC, Emphasis.BOLD
    runs = [Run(word, chance.choice(marks)) for word in chance.choices(WORDS[kind], k=1500)]

    class Watched(QTextLayout):
        def __init__(self, text, font):
            super().__init__(text, font)
            lengths.append(len(text))

    monkeypatch.setattr(paragraph, "QTextLayout", Watched)
    in_parts = drawn(runs)
    assert max(lengths) in (3000, 3001)
    monkeypatch.setattr(paragraph, "_LONGEST_LAYOUT", 100_000)
    assert in_parts == drawn(runs)


@given(
    st.lists(st.sampled_from([*"a *_\n-#\\=|.\t", "**", "~~", "\n\n", "1.", "[[Kira]]", "<b>"])).map("".join)
)
def test_paragraphs_are_written_as_the_converter_would_write_them(prose):
    written = paragraphs_markdown(f"*Snow* {prose}")
    converted = MarkdownConverter(escape_misc=True).convert(prose_html(f"*Snow* {prose}")).strip()
    assert written in (converted, None)
    assert written or "\n" in prose
