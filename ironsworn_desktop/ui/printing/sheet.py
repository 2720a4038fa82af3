"""The character sheet: what goes on which page, and what fills the room left over."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from math import inf

from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.exchange.text.manuscript import credits_for
from ironsworn_desktop.exchange.text.particulars import lasting_effects
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.extension import load_extensions
from ironsworn_desktop.ui.look.portrait_image import image_of
from ironsworn_desktop.ui.look.theme import GAP, PAPER, Type
from ironsworn_desktop.ui.printing import character as parts
from ironsworn_desktop.ui.printing.assets import asset
from ironsworn_desktop.ui.printing.extension import PrintExtension
from ironsworn_desktop.ui.printing.flow import SECTION_GAP, Grid, Section, Strip, beside, paginate, stacked
from ironsworn_desktop.ui.printing.paper import Drawing, Paper, Printout
from ironsworn_desktop.ui.printing.rails import RAIL_WIDTH, meter_rails, momentum_rail, pack_meters
from ironsworn_desktop.ui.printing.text import LINE, caption, lines, prose, rule, ruled, section, width_of
from ironsworn_desktop.ui.printing.tracks import (
    TRACK_HEIGHT,
    active_track,
    clocks,
    finished_track,
    spare_track,
)

_MARGIN = 54  # 11 mm, which any office printer can reach
_INDENT = RAIL_WIDTH + 28
_NOTE_LINES = 16  # at most, in half the width; longer gear or notes take the whole
_TALLEST_DESCRIPTION = 110  # under the name; a longer one would push the stats down the page
_TALLEST_FOOTER_NAME = 60


def character_sheet(state: State, character: Character, paper: Paper) -> Printout:
    return Printout(character.title, paper, _Sheet(state, character, paper).pages())


def blank_sheet(state: State, paper: Paper) -> Printout:
    """An empty sheet of one page, for a pencil."""
    nobody = Character(name="")
    bare = State([state.campaign.replace(name="", options=()), nobody, *state.packs])
    return Printout(tr("Blank sheet"), paper, _Sheet(bare, nobody, paper, is_blank=True).pages())


def _titled(groups: Iterable[Mapping[str, list[Strip]]], width: float) -> list[Section]:
    return [section(title, strips, width) for group in groups for title, strips in group.items() if strips]


class _Sheet:
    def __init__(self, state: State, character: Character, paper: Paper, *, is_blank: bool = False) -> None:
        self._character = character
        self._state = state
        self._portrait = image_of(state.portrait_of(character))
        self._ruleset = ruleset_for(state)
        self._rules = self._ruleset.library.sheet
        self._width = paper.size.width() - 2 * _MARGIN
        self._grid = grid = Grid(self._width - 2 * _INDENT)
        self._extensions: list[PrintExtension] = [
            each(state, character, grid) for each in load_extensions(state.campaign, "printing")
        ]
        self._further = self._further_sections()

        campaign = lines(self._state.campaign.name, Type.HEADING.font(14), self._width - 120)
        self._campaign_fits = stacked(campaign).height <= _TALLEST_FOOTER_NAME
        self._campaign = stacked(campaign if self._campaign_fits else [])
        self._height = paper.size.height() - 2 * _MARGIN - self._footer(1, 1).height + 12

        name = lines(character.title, Type.TITLE.font(), grid.width)
        self._running_head = stacked([*name, Strip(12)] if len(name) == 1 else [])
        self._debilities = section(
            self._ruleset.words.debilities, [parts.debilities(character, self._rules, grid.width)], grid.width
        ).whole
        self._meters = pack_meters(state, character, grid, is_blank=is_blank)
        self._rails = beside(
            (0, momentum_rail(state, character, self._height, is_blank=is_blank)),
            (self._width - RAIL_WIDTH, meter_rails(state, character, self._height, is_blank=is_blank)),
        )

    def pages(self) -> list[Drawing]:
        bodies = self._bodies()
        return [partial(self._draw_page, bodies, number) for number in range(len(bodies))]

    def _bodies(self) -> list[Strip]:
        """Each page's column. The first page is full before anything that belongs after it begins."""
        first = self._height - self._debilities.height - SECTION_GAP
        credit = self._credit(stacked(each.whole for each in self._further))
        further = self._height - self._running_head.height - credit.height
        pages = paginate(self._sections(), first, further)
        if len(pages) == 1:
            rest = paginate(self._further, further, further) if self._further else []
            pages = [self._filled_out(first - pages[0].height), *rest]
        else:
            pages = paginate(self._sections() + self._further, first, further)
        spares = section(tr("Spare tracks"), [], self._grid.width).heading
        count = int((further - pages[-1].height - SECTION_GAP - spares.height) // TRACK_HEIGHT)
        if len(pages) > 1 and count > 0:
            pages[-1] = stacked([pages[-1], Strip(SECTION_GAP), spares, *[spare_track(self._grid)] * count])
        return pages

    def _filled_out(self, room: float) -> Strip:
        # Beyond the first two, spare tracks take three quarters of the room at most: notes need some too.
        tracks = int(max(min(room, 2 * TRACK_HEIGHT), room * 0.75) // TRACK_HEIGHT)
        spare_lines, rest = divmod(room - tracks * TRACK_HEIGHT, LINE)
        sections = self._sections(tracks, int(spare_lines))
        return paginate(sections, inf, inf, SECTION_GAP + rest / len(sections))[0]

    def _credit(self, body: Strip) -> Strip:
        credit = lines(
            "\n".join(credits_for(body.sources)), Type.SMALL.font(11), self._grid.width, PAPER.muted
        )
        return stacked([Strip(GAP), *credit] if credit else [])

    def _draw_page(self, bodies: Sequence[Strip], number: int, painter: QPainter) -> None:
        painter.translate(_MARGIN, _MARGIN)
        if number:
            stacked([self._running_head, bodies[number]]).draw_at(painter, _INDENT, 0)
            credit = self._credit(bodies[number])
            credit.draw_at(painter, _INDENT, self._height - credit.height)
        else:
            bodies[0].draw_at(painter, _INDENT, 0)
            self._debilities.draw_at(painter, _INDENT, self._height - self._debilities.height)
            self._rails.draw_at(painter, 0, 0)
        self._footer(number + 1, len(bodies)).draw_at(painter, 0, self._height)

    def _sections(self, spare_tracks: int = 0, spare_lines: int = 0) -> list[Section]:
        character, rules, grid, width = self._character, self._rules, self._grid, self._grid.width
        room = parts.room_beside(self._portrait, width)
        brief = parts.description(character, room)
        is_brief = stacked(brief).height <= _TALLEST_DESCRIPTION
        name = parts.name(character, self._ruleset.words.title, room)
        head = parts.with_portrait(self._portrait, name + brief if is_brief else name)
        tracks = self._state.tracks_of(character)
        active = [strip for each in tracks for strip in active_track(self._ruleset, each, grid)]
        over = self._state.tracks_of(character, active=False)
        finished = [strip for each in over for strip in finished_track(self._ruleset, each, grid)]
        campaign = "" if self._campaign_fits else self._state.campaign.name
        sections = [
            Section([*head, parts.stats(character, rules, width)]),
            section(tr("Meters"), self._meters, width),
            section(tr("Progress"), active + [spare_track(grid)] * (spare_tracks + (not active)), width),
            *self._experience(),
            *self._gear_and_notes(spare_lines),
            section(tr("Description"), [] if is_brief else parts.description(character, width), width),
            section(tr("Finished"), finished, width),
            section(tr("Campaign"), prose(campaign, width), width),
        ]
        return [each for each in sections if each.strips]

    def _experience(self) -> list[Section]:
        grid = self._grid
        left = _titled((each.beside_experience() for each in self._extensions), grid.half)
        right = section(tr("Experience"), parts.experience(self._character.experience, grid.half), grid.half)
        below = _titled((each.below_experience() for each in self._extensions), grid.width)
        return [Section([grid.pair(stacked(each.whole for each in left), right.whole)]), *below]

    def _further_sections(self) -> list[Section]:
        """The sections that never begin on a first page with room to spare."""
        width, cards = self._grid.width, held_assets(self._character, self._ruleset.library)
        assets = {
            tr("Assets"): [strip for held in cards for strip in asset(held, width)],
            tr("Lasting effects"): prose("\n".join(lasting_effects(self._ruleset, self._character)), width),
        }
        last = {tr("Clocks"): clocks(self._state.in_order(Clock), self._grid)}
        return _titled((assets, *(each.after_assets() for each in self._extensions), last), width)

    def _gear_and_notes(self, spare_lines: int) -> list[Section]:
        """Gear and notes side by side, ruled to the same depth; or one after the other, if either is long."""
        half, width = self._grid.half, self._grid.width
        gear, notes = prose(self._character.gear, half), prose(self._character.notes, half)
        depth = max(1, len(gear), len(notes))
        if depth > _NOTE_LINES:
            gear, notes = prose(self._character.gear, width), prose(self._character.notes, width)
            return [
                section(tr("Gear"), ruled(gear, width, 0 if gear else 1), width),
                section(tr("Notes"), ruled(notes, width, spare_lines), width),
            ]
        depth += spare_lines
        left = section(tr("Gear"), ruled(gear, half, depth - len(gear)), half)
        right = section(tr("Notes"), ruled(notes, half, depth - len(notes)), half)
        return [self._grid.side_by_side(left, right)]

    def _footer(self, number: int, count: int) -> Strip:
        font, folio = Type.LABEL.font(12), tr("Page {number} of {count}", number=number, count=count)
        top = beside(
            (0, self._campaign), (self._width - width_of(folio, font), caption(folio, font, pitch=19))
        )
        credit = caption(self._ruleset.words.credit, Type.SMALL.font(11))
        return stacked([Strip(16), rule(self._width, PAPER.ink, 1.2), Strip(5), top, credit])
