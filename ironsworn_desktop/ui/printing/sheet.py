"""The character sheet: what goes on which page, and what fills the room left over."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.printing import character as parts
from ironsworn_desktop.ui.printing.flow import SECTION_GAP, Section, Strip, beside, paginate, stacked
from ironsworn_desktop.ui.printing.grid import Grid
from ironsworn_desktop.ui.printing.paper import Paper, Printout
from ironsworn_desktop.ui.printing.rails import RAIL_WIDTH, meter_rails, momentum_rail
from ironsworn_desktop.ui.printing.text import LINE, caption, lines, rule, ruled, section, width_of
from ironsworn_desktop.ui.printing.tracks import TRACK_HEIGHT, active_track, finished_track, spare_track
from ironsworn_desktop.ui.theme import PAPER, Type

_MARGIN = 54  # 11 mm, which any office printer can reach
_INDENT = RAIL_WIDTH + 28
_TALLEST_HALF = 260  # Two sections share a row only while both are this short.
_TALLEST_DESCRIPTION = 110  # under the name; a longer one would push the stats down the page
_TALLEST_FOOTER_NAME = 60

_Content = tuple[str, Callable[[float], Sequence[Strip]]]  # a title, and its strips at a given width


def character_sheet(game: Game, character: Character, paper: Paper) -> Printout:
    sheet = _Sheet(game, character, paper)
    bodies = sheet.bodies()
    pages = [partial(sheet.draw_page, bodies, number) for number in range(len(bodies))]
    return Printout(character.title, paper, pages)


class _Sheet:
    def __init__(self, game: Game, character: Character, paper: Paper) -> None:
        self._character = character
        self._state = game.state
        self._rules = game.ruleset.library.sheet
        self._width = paper.size.width() - 2 * _MARGIN
        self._grid = grid = Grid(self._width - 2 * _INDENT)

        campaign = lines(self._state.campaign.name, Type.HEADING.font(14), self._width - 120)
        self._campaign_fits = stacked(campaign).height <= _TALLEST_FOOTER_NAME
        self._campaign = stacked(campaign if self._campaign_fits else [])
        self._height = paper.size.height() - 2 * _MARGIN - self._footer(1, 1).height + 12

        name = lines(character.title, Type.TITLE.font(), grid.width)
        self._running_head = stacked([*name, Strip(12)] if len(name) == 1 else [])
        self._debilities = section(
            tr("Debilities"), [parts.debilities(character, self._rules, grid.width)], grid.width
        ).whole
        self._rails = beside(
            (0, momentum_rail(character, game.ruleset.limits(character), self._height)),
            (self._width - RAIL_WIDTH, meter_rails(game, character, self._height)),
        )

    def bodies(self) -> list[Strip]:
        """Each page's column. What is left of the last page goes to spare tracks and lines."""
        first = self._height - self._debilities.height - SECTION_GAP
        further = self._height - self._running_head.height
        pages = paginate(self._sections(), first, further)
        if len(pages) == 1:
            room = first - pages[0].height
            # Three quarters of it at most, beyond the first two tracks: notes need room too.
            tracks = int(max(min(room, 2 * TRACK_HEIGHT), room * 0.75) // TRACK_HEIGHT)
            return paginate(
                self._sections(tracks, int((room - tracks * TRACK_HEIGHT) // LINE)), first, further
            )
        spares = section(tr("Spare tracks"), [], self._grid.width).heading
        count = int((further - pages[-1].height - SECTION_GAP - spares.height) // TRACK_HEIGHT)
        if count > 0:
            pages[-1] = stacked([pages[-1], Strip(SECTION_GAP), spares, *[spare_track(self._grid)] * count])
        return pages

    def draw_page(self, bodies: Sequence[Strip], number: int, painter: QPainter) -> None:
        painter.translate(_MARGIN, _MARGIN)
        if number:
            stacked([self._running_head, bodies[number]]).draw_at(painter, _INDENT, 0)
        else:
            bodies[0].draw_at(painter, _INDENT, 0)
            self._debilities.draw_at(painter, _INDENT, self._height - self._debilities.height)
            self._rails.draw_at(painter, 0, 0)
        self._footer(number + 1, len(bodies)).draw_at(painter, 0, self._height)

    def _sections(self, spare_tracks: int = 0, spare_lines: int = 0) -> list[Section]:
        character, rules, grid, width = self._character, self._rules, self._grid, self._grid.width
        description = parts.description(character, width)
        is_brief = stacked(description).height <= _TALLEST_DESCRIPTION
        head = [*parts.name(character, width), *(description if is_brief else [])]
        active = [strip for each in self._state.tracks_of(character) for strip in active_track(each, grid)]
        over = self._state.tracks_of(character, active=False)
        campaign = "" if self._campaign_fits else self._state.campaign.name
        return [
            Section([*head, parts.stats(character, rules, width)]),
            section(tr("Progress"), active + [spare_track(grid)] * (spare_tracks + (not active)), width),
            *self._abreast(
                (tr("Bonds"), partial(parts.bonds, character, rules)),
                (tr("Experience"), partial(parts.experience, character.experience)),
            ),
            *self._gear_and_notes(spare_lines),
            section(tr("Description"), [] if is_brief else description, width),
            section(tr("Finished"), [strip for each in over for strip in finished_track(each, grid)], width),
            section(tr("Campaign"), parts.prose(campaign, width), width),
        ]

    def _abreast(self, left: _Content, right: _Content) -> list[Section]:
        grid = self._grid
        halves = [section(title, fill(grid.half), grid.half).whole for title, fill in (left, right)]
        if max(half.height for half in halves) <= _TALLEST_HALF:
            return [Section([grid.pair(*halves)])]
        return [section(title, fill(grid.width), grid.width) for title, fill in (left, right)]

    def _gear_and_notes(self, spare_lines: int) -> list[Section]:
        """Side by side, ruled to the same depth; or one after the other, if either is long."""
        grid, gear, notes = self._grid, self._character.gear, self._character.notes
        written = {tr("Gear"): parts.prose(gear, grid.half), tr("Notes"): parts.prose(notes, grid.half)}
        depth = max(1, *map(len, written.values())) + 1
        if max(stacked(strips).height for strips in written.values()) > _TALLEST_HALF:
            width = grid.width
            return [
                section(tr("Gear"), ruled(parts.prose(gear, width), width, 1), width),
                section(tr("Notes"), ruled(parts.prose(notes, width), width, 1 + spare_lines), width),
            ]
        halves = (
            section(title, ruled(strips, grid.half, depth + spare_lines - len(strips)), grid.half).whole
            for title, strips in written.items()
        )
        return [Section([grid.pair(*halves)])]

    def _footer(self, number: int, count: int) -> Strip:
        font, folio = Type.LABEL.font(12), tr("Page {number} of {count}", number=number, count=count)
        credit = tr("Based on Ironsworn by Shawn Tomkin (ironswornrpg.com), licensed under CC BY 4.0.")
        top = beside(
            (0, self._campaign), (self._width - width_of(folio, font), caption(folio, font, pitch=19))
        )
        return stacked(
            [
                Strip(16),
                rule(self._width, PAPER.ink, 1.2),
                Strip(5),
                top,
                caption(credit, Type.SMALL.font(11)),
            ]
        )
