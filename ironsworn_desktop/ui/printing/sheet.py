"""The character sheet: what goes on which page, and what fills the room left over."""

from collections.abc import Iterable, Sequence
from functools import partial
from operator import attrgetter

from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.ledger import Ledger
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.rulesets.registry import edition_of, ruleset_for
from ironsworn_desktop.exchange.text.manuscript import credits_for
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import GAP, PAPER, Type
from ironsworn_desktop.ui.printing.character import debilities, stats
from ironsworn_desktop.ui.printing.flow import (
    GUTTER,
    Column,
    ColumnStyle,
    Section,
    Strip,
    beside,
    flowed,
    stacked,
)
from ironsworn_desktop.ui.printing.head import head
from ironsworn_desktop.ui.printing.paper import Drawing, Paper, Printout
from ironsworn_desktop.ui.printing.rails import RAIL_WIDTH, Rails
from ironsworn_desktop.ui.printing.sections import Sections
from ironsworn_desktop.ui.printing.text import caption, lines, rule, section, spare_line, width_of
from ironsworn_desktop.ui.printing.tracks import (
    spare_track,
)

_MARGIN = 54  # 11 mm, which any office printer can reach
_INDENT = RAIL_WIDTH + 22
_TALLEST_FOOTER_NAME = 60


def character_sheet(
    state: State, character: Character, paper: Paper, *, with_art: bool = True, with_shared: bool = True
) -> Printout:
    sheet = _Sheet(
        state, character, paper, ColumnStyle(_column_width(paper), with_art, with_shared=with_shared)
    )
    return Printout(character.title, paper, sheet.pages())


def blank_sheet(state: State, paper: Paper, *, with_art: bool = True) -> Printout:
    """An empty sheet of one page, for a pencil."""
    nobody = Character(name="")
    campaign = state.campaign
    options = campaign.options if edition_of(campaign).options else ()  # Only an edition shapes the sheet.
    bare = State(
        [campaign.replace(name="", options=options, ledger=Ledger()), nobody, *state.packs], state.blob
    )
    sheet = _Sheet(bare, nobody, paper, ColumnStyle(_column_width(paper), with_art, is_blank=True))
    return Printout(tr("Blank sheet"), paper, sheet.pages())


def _column_width(paper: Paper) -> float:
    return (paper.size.width() - 2 * (_MARGIN + _INDENT) - GUTTER) / 2


class _Sheet:
    def __init__(self, state: State, character: Character, paper: Paper, style: ColumnStyle) -> None:
        with_art, is_blank = style.with_art, style.is_blank
        self._character = character
        self._width = paper.size.width() - 2 * _MARGIN
        self._body_width = width = self._width - 2 * _INDENT
        self._style = style
        self._ruleset = ruleset = ruleset_for(state)
        self._rails = Rails(state, character, is_blank, with_art)
        self._sections = Sections(state, character, self._style)

        campaign = stacked(lines(state.campaign.name, Type.HEADING.font(14), self._width - 120))
        has_campaign = campaign.height <= _TALLEST_FOOTER_NAME
        self._campaign = campaign if has_campaign else Strip(0)
        self._height = paper.size.height() - 2 * _MARGIN - self._footer(1, 1).height + 12

        top = head(state, character, width, with_art=with_art, is_blank=is_blank)
        self._top = stacked(
            [
                top.strip,
                stats(character, ruleset.library.sheet, width),
                Strip(10),
                *self._sections.under_stats(width),
            ]
        )
        marks = debilities(character, ruleset.library.sheet, width, self._sections.beside_debilities())
        self._debilities = section(ruleset.words.debilities, [marks], width).whole
        name = lines(character.title, Type.TITLE.font(), width)
        self._running_head = stacked([*name, Strip(12)] if len(name) == 1 else [])
        self._too_long = {
            tr("Name"): "" if top.has_name else character.name,
            tr("Description"): "" if top.has_description else character.description,
            tr("Campaign"): "" if has_campaign else state.campaign.name,
        }

    def pages(self) -> list[Drawing]:
        bodies = [self._side_by_side(pair) for pair in self._columns()]
        return [partial(self._draw_page, body, number, len(bodies)) for number, body in enumerate(bodies, 1)]

    def _columns(self) -> list[Sequence[Column]]:
        """Each page's two columns. The further sections join the first page only if that saves a page."""
        further, finished = self._sections.further(self._too_long), self._sections.finished()
        first, left_over = self._first_page(further, finished)
        if not left_over:
            return [first]
        first, left_over = self._first_page([], [])
        rest = left_over + further + finished
        height = self._height - self._running_head.height - self._credit(rest).height
        columns = flowed(rest, height)
        columns += [Column(height)] * (len(columns) % 2)
        width = self._style.width
        if not columns[-1].sections:
            columns[-2].take(section(tr("Spare tracks"), [], width, spare_track(width)))
        columns[-1].take(section(tr("The story goes on"), [], width, spare_line(width)))
        return [first, *zip(columns[::2], columns[1::2], strict=True)]

    def _first_page(
        self, further: list[Section], finished: list[Section]
    ) -> tuple[Sequence[Column], list[Section]]:
        """Tracks at the left and assets at the right, then the rest where it fits; and what is left over."""
        sections, width = self._sections, self._style.width
        foot = (
            self._debilities.height
            + self._credit([sections.assets, *sections.standing, *further]).height
            + GAP
        )
        left, right = (Column(self._height - self._top.height - foot) for _ in range(2))
        meters = section(tr("Meters"), self._rails.pack_meters(width), width)
        running_on = [left.take(meters) if meters.strips else None, left.take(sections.progress)]
        more_assets = right.take(sections.assets)
        left_over: list[Section] = []
        for each, columns in (
            *((each, (right, left)) for each in (*running_on, *sections.standing)),
            (more_assets, (left, right)),
            (sections.gear, (right, left)),
            (sections.notes, (left, right)),
            *((each, (left, right)) for each in further),
            *((each, (right,)) for each in finished),  # last of all, as the page is read
        ):
            if each and (rest := _place(each, columns)):
                left_over.append(rest)
        return (left, right), [each for each in left_over if not each.is_only_spare]

    def _side_by_side(self, columns: Sequence[Column]) -> Strip:
        return beside(
            *((n * (self._style.width + GUTTER), each.filled_out()) for n, each in enumerate(columns))
        )

    def _credit(self, sections: Iterable[Section]) -> Strip:
        return self._credit_for(stacked(each.whole for each in sections))

    def _credit_for(self, body: Strip) -> Strip:
        text = "\n".join(credits_for(body.sources))
        credit = lines(text, Type.SMALL.font(10), self._body_width, PAPER.muted)
        return stacked([Strip(GAP), *credit] if credit else [])

    def _draw_page(self, body: Strip, number: int, count: int, painter: QPainter) -> None:
        painter.translate(_MARGIN, _MARGIN)
        is_first, credit = number == 1, self._credit_for(body)
        stacked([self._top if is_first else self._running_head, body]).draw_at(painter, _INDENT, 0)
        foot = stacked([self._debilities, credit]) if is_first else credit
        foot.draw_at(painter, _INDENT, self._height - foot.height)
        if is_first:
            self._rails.momentum(self._height).draw_at(painter, 0, 0)
            self._rails.meters(self._height).draw_at(painter, self._width - RAIL_WIDTH, 0)
        self._footer(number, count).draw_at(painter, 0, self._height)

    def _footer(self, number: int, count: int) -> Strip:
        font, folio = Type.LABEL.font(12), tr("Page {number} of {count}", number=number, count=count)
        top = beside(
            (0, self._campaign), (self._width - width_of(folio, font), caption(folio, font, pitch=19))
        )
        credit = caption(self._ruleset.words.credit, Type.SMALL.font(11))
        return stacked([Strip(12), rule(self._width, PAPER.line), Strip(5), top, credit])


def _place(section: Section, columns: Sequence[Column]) -> Section | None:
    """Put the section in the first column that holds it whole, or else begin it in the roomiest."""
    roomiest = max(columns, key=attrgetter("room"))
    return next((column for column in columns if column.fits(section)), roomiest).take(section)
