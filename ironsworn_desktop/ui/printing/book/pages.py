"""The book's pages: its title, its contents, and each part from a new page."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, pairwise

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from ironsworn_desktop.content import art
from ironsworn_desktop.exchange.progress import Progress
from ironsworn_desktop.exchange.text.manuscript import (
    Block,
    Dateline,
    Figure,
    Heading,
    Listing,
    Manuscript,
    Mechanic,
    Part,
    Profile,
    Prose,
    Remark,
    Subject,
    credits_for,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.picture import fitted_size
from ironsworn_desktop.ui.printing.book import styles
from ironsworn_desktop.ui.printing.book.breaks import Measured, Placed, height_of, measured, paginate
from ironsworn_desktop.ui.printing.book.mechanics import mechanics
from ironsworn_desktop.ui.printing.book.paragraph import (
    TEXT_WIDTH,
    Emphasis,
    Ornament,
    Paragraph,
    Picture,
    Plate,
    Run,
    plain,
)
from ironsworn_desktop.ui.printing.book.prose import prose
from ironsworn_desktop.ui.printing.maps import MapPlate, PrintedMap
from ironsworn_desktop.ui.printing.paper import Drawing, Paper

_TOP, _BOTTOM = 160, 180
_TITLE_TOP = 110  # of a part's title
_HEADER_OFFSET = 66
_FOOTER_OFFSET = 30
_TALLEST_FIGURE, _TALLEST_IN_APPENDIX = 480, 260
_PLATE_ROOM = QSizeF(860, 630)
_LOWEST_PLATE = 420  # to which a map shrinks, to have its journeys on its page
_NO_BREAK = "\u00a0"


def book(manuscript: Manuscript, paper: Paper, progress: Progress) -> list[Drawing]:
    """A page's number is its place in the file, so that a viewer's numbers agree with the contents."""
    height = paper.size.height() - _TOP - _BOTTOM
    parts = [_pages(_part(part, blocks), height) for part, blocks in manuscript.with_progress(progress)]
    front = _title_pages(manuscript, height)
    # The contents take as many pages whatever their numbers are.
    first = len(front) + len(_contents(manuscript.parts, [0] * len(parts), height)) + 1
    page_numbers = list(accumulate(map(len, parts), initial=first))[:-1]
    titled = [
        (tr("Contents"), _contents(manuscript.parts, page_numbers, height)),
        *zip((part.title for part in manuscript.parts), parts, strict=True),
    ]
    for title, pages in titled:
        for place, page in enumerate(pages):
            number = len(front) + 1
            head = [_running_head(title if number % 2 else manuscript.title)] if place else []
            front.append([*head, *page, *_foot(page, number, height)])
    return [partial(_draw, page, paper) for page in front]


def _title_pages(manuscript: Manuscript, height: float) -> list[list[Placed]]:
    """The longer the title, the smaller its type."""
    for size in 76, 58, 40, 26:
        title = Paragraph(
            plain(manuscript.title), replace(styles.BOOK_TITLE, size=size, line_height=size + 12)
        )
        if title.line_count() <= 3:
            break
    text = (
        Paragraph(plain(manuscript.words.title), replace(styles.KICKER, after=18)),
        title,
        Ornament((), replace(styles.BREAK, before=22, after=22)),
        Paragraph(plain(manuscript.subtitle), styles.SUBTITLE),
    )
    pages = paginate(measured(text), height, height / 5)
    credit = f"{manuscript.credits[0]}\n{manuscript.art_credit}"
    pages[-1].append(_whole(Paragraph(plain(credit), styles.CREDIT), height + _FOOTER_OFFSET))
    return pages


def _contents(parts: Sequence[Part], page_numbers: Sequence[int], height: float) -> list[list[Placed]]:
    rows = (
        Paragraph(plain(part.title), styles.CONTENTS, str(part.number or ""), str(page_number))
        for part, page_number in zip(parts, page_numbers, strict=True)
    )
    return paginate(measured((*_opening(tr("Contents")), *rows)), height, _TITLE_TOP)


def _opening(title: str, kicker: str = "") -> list[Paragraph]:
    return [
        Paragraph(plain(kicker), styles.KICKER),
        Paragraph(plain(title), styles.TITLE),
        Ornament((), styles.UNDER_TITLE),
    ]


def _part(part: Part, blocks: Iterable[Block]) -> list[Measured]:
    text = measured(_opening(part.title, part.kicker))
    for block in blocks:
        for paragraph in _paragraphs(block):
            style, previous = paragraph.style, text[-1].paragraph.style
            if style is styles.BODY and previous in (styles.BODY, styles.INDENTED):
                style = styles.INDENTED
            text += measured([replace(paragraph, style=style, sources=block.sources)])
    return text


def _pages(text: list[Measured], height: float) -> list[list[Placed]]:
    """A part's title stands at the top of its page if that saves another."""
    text = _with_plates_fitted(text, height)
    return min((paginate(text, height, top) for top in (_TITLE_TOP, 0)), key=len)


def _with_plates_fitted(text: list[Measured], height: float) -> list[Measured]:
    """Each map leaves room for what follows it, and the first for the title too."""
    fitted = list(text)
    places = [place for place, each in enumerate(text) if isinstance(each.paragraph, Plate)]
    for place, end in pairwise([*places, len(text)]):
        plate = text[place].paragraph
        assert isinstance(plate, Plate)
        excess = height_of(text[0 if place == places[0] else place : end]) - height
        if excess > 0 and (lower := plate.style.line_height - excess) >= _LOWEST_PLATE:
            fitted[place] = Measured(_plate(plate.printed, QSizeF(_PLATE_ROOM.width(), lower)), 1)
    return fitted


def _paragraphs(block: Block) -> Iterator[Paragraph]:
    match block:
        case Prose():
            yield from prose(block.text)
        case Heading():
            yield from (
                _subject(block)
                if isinstance(block, Subject)
                else [Paragraph(plain(block.text), styles.HEADING)]
            )
        case Remark():
            yield Paragraph(plain(block.text), styles.DESCRIPTION)
        case Profile() | Figure():
            yield from _profile(block) if isinstance(block, Profile) else _figure(block)
        case MapPlate():
            yield from (_plate(block.printed, _PLATE_ROOM), Paragraph(plain(block.text), styles.CAPTION))
        case Listing():
            yield Paragraph(plain(block.text), replace(styles.LABEL, before=18))
            for name, detail in block.items:
                note = Run(detail.upper().replace(" ", _NO_BREAK), Emphasis.LABEL)
                yield Paragraph([*plain(name), Run("   "), note], styles.VOW)
        case Mechanic():
            yield from mechanics(block.pieces)
        case Dateline():
            yield Paragraph(plain(block.text), styles.DATELINE)
        case _:
            yield from (Paragraph(plain(each), styles.BODY) for each in re.split(r"\n\s*\n", block.text))


def _subject(subject: Subject) -> Iterator[Paragraph]:
    runs = [*plain(subject.text), Run("   "), Run(subject.kind.upper(), Emphasis.LABEL)]
    yield Paragraph(
        runs, replace(styles.HEADING, keep_with_next=subject.has_notes or bool(subject.whereabouts))
    )
    if subject.whereabouts:
        yield Paragraph(
            plain(subject.whereabouts), replace(styles.WHEREABOUTS, keep_with_next=subject.has_notes)
        )


def _profile(profile: Profile) -> Iterator[Paragraph]:
    name = styles.NAME
    if profile.portrait:
        yield Picture((), styles.PORTRAIT, data=profile.portrait, width=styles.PORTRAIT.line_height)
        name = replace(name, before=0)
    yield Paragraph(plain(profile.text), name)
    if profile.standing:
        yield Paragraph(plain(profile.standing), styles.LABEL)


def _plate(printed: PrintedMap, room: QSizeF) -> Plate:
    size = printed.size_in(room)
    style = replace(styles.FIGURE, line_height=round(size.height()), after=6, keep_with_next=True)
    return Plate((), style, printed=printed, size=size)


def _figure(figure: Figure) -> Iterator[Paragraph]:
    size = fitted_size(
        figure.picture, TEXT_WIDTH, _TALLEST_IN_APPENDIX if figure.is_small else _TALLEST_FIGURE
    )
    style = replace(
        styles.SMALL_FIGURE if figure.is_small else styles.FIGURE,
        line_height=round(size.height()),
        keep_with_next=figure.has_caption,
    )
    yield Picture(
        (),
        replace(style, after=6) if figure.has_caption else style,
        data=figure.data,
        width=size.width(),
        art=figure.art,
    )
    if figure.has_caption:
        yield Paragraph(plain(figure.text), styles.CAPTION)


def _running_head(title: str) -> Placed:
    metrics = QFontMetricsF(styles.RUNNING_HEAD.font())
    words = metrics.elidedText(" ".join(title.split()), Qt.TextElideMode.ElideRight, TEXT_WIDTH * 0.9)
    return Placed(Paragraph(plain(words), styles.RUNNING_HEAD), range(1), -_HEADER_OFFSET)


def _foot(page: Sequence[Placed], number: int, height: float) -> Iterator[Placed]:
    top = height + _FOOTER_OFFSET
    yield Placed(Paragraph(plain(str(number)), styles.PAGE_NUMBER), range(1), top)
    sources = (source for placed in page for source in placed.paragraph.sources)
    pictures = (placed.paragraph.art for placed in page if isinstance(placed.paragraph, Picture))
    if credit_lines := [*credits_for(sources), *art.credits_for(pictures)]:
        yield _whole(
            Paragraph(plain("\n".join(credit_lines)), styles.CREDIT), top + styles.PAGE_NUMBER.line_height + 6
        )


def _whole(paragraph: Paragraph, top: float) -> Placed:
    return Placed(paragraph, range(paragraph.line_count()), top)


def _draw(page: Sequence[Placed], paper: Paper, painter: QPainter) -> None:
    for paragraph, lines, top in page:
        painter.save()
        painter.translate((paper.size.width() - TEXT_WIDTH) / 2, _TOP + top)
        paragraph.draw(painter, lines)
        painter.restore()
