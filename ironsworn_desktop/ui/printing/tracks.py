"""Progress on paper: tracks in play, spare ones for a pencil, finished ones, and clocks."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter

from ironsworn_desktop.campaign.text.markdown import prose_words
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.track_story import ending_of, event_line
from ironsworn_desktop.exchange.text.particulars import clock_text
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.look.paint.clock import paint_clock, paint_countdown
from ironsworn_desktop.ui.look.paint.emblems import emblem_of_track
from ironsworn_desktop.ui.look.paint.marks import paint_check
from ironsworn_desktop.ui.look.paint.progress import paint_progress
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, PAPER, TIGHT, Type
from ironsworn_desktop.ui.printing.flow import ColumnStyle, Strip, beside, kept_together, stacked
from ironsworn_desktop.ui.printing.text import LINE, caption, emblem, lines, prose, rule, width_of

_CLOCK_SIDE = 52
_EMBLEM_SIDE = 28
_BOXES_HEIGHT = 30
_LINES_KEPT = 4  # of a long name, with the boxes


def boxes(ticks: int, width: float) -> Strip:
    rect = QRectF(0, 2, width, _BOXES_HEIGHT)
    return Strip(_BOXES_HEIGHT + TIGHT, lambda painter: paint_progress(painter, rect, ticks, PAPER))


def check(text: str, font: QFont, side: float, pitch: float, *, marked: bool = False) -> Strip:
    def draw(painter: QPainter) -> None:
        paint_check(painter, QRectF(0, (pitch - side) / 2, side, side), PAPER.ink if marked else None, PAPER)

    words = caption(text, font, PAPER.ink if marked else PAPER.muted, pitch=pitch)
    return beside((0, Strip(pitch, draw)), (side * 1.35, words))


def track_title(title: str, facts: str, emblem_name: str, style: ColumnStyle) -> list[Strip]:
    indent = _EMBLEM_SIDE + GAP if style.with_art else 0
    words = lines(title, Type.HEADING.font(19), style.width - indent, pitch=24)
    words += lines(facts, Type.LABEL.font(11), style.width - indent, PAPER.muted, pitch=14)
    strips = [beside((indent, line)) for line in words]
    if style.with_art:
        strips[0] = stacked([emblem(emblem_name, QRectF(0, 6, _EMBLEM_SIDE, _EMBLEM_SIDE)), strips[0]])
    return strips


def _title(ruleset: Ruleset, track: Track, last_fact: str, style: ColumnStyle) -> list[Strip]:
    facts = ruleset.track(track.kind).label, track.rank.label, last_fact
    return track_title(track.title, " · ".join(facts), emblem_of_track(ruleset, track), style)


def active_track(ruleset: Ruleset, track: Track, style: ColumnStyle) -> list[Strip]:
    rules, size = ruleset.track(track.kind), track.rank.mark_label
    harm = tr("{size} per harm · inflicts {harm}", size=size, harm=track.rank.number)
    title = _title(ruleset, track, harm if rules.takes_harm else tr("mark {progress}", progress=size), style)
    countdown = [Strip(TIGHT), _countdown(rules.countdown, track.countdown)] if rules.has_countdown else []
    body = stacked([*title[-_LINES_KEPT:], boxes(track.ticks, style.width), *countdown])
    last = tr("Last: {words}", words=track.last_words) if track.last_words else ""
    words = lines(last, Type.ASIDE.italic(15), style.width, PAPER.muted)
    return kept_together([*title[:-_LINES_KEPT], body, *words, Strip(6)])


def _countdown(title: str, filled: int) -> Strip:
    font = Type.LABEL.font(12)
    arrows = Strip(16, lambda painter: paint_countdown(painter, QRectF(0, 1, 124, 14), filled, PAPER))
    return beside((0, caption(title, font, pitch=16)), (width_of(title, font) + 8, arrows))


def spare_track(width: float) -> Strip:
    font, side = Type.LABEL.font(11), 11
    widths = [side * 1.35 + width_of(rank.label, font) for rank in Rank]
    gap = (width - sum(widths)) / (len(widths) - 1)
    lefts = (sum(widths[:place]) + gap * place for place in range(len(widths)))
    ranks = beside(*zip(lefts, (check(rank.label, font, side, 16) for rank in Rank), strict=True))
    return stacked([Strip(26), rule(width), Strip(2), ranks, boxes(0, width), Strip(TIGHT)])


def track_notes(track: Track, width: float) -> list[Strip]:
    notes = prose(prose_words(track.notes), width)
    return (
        kept_together([*lines(track.title, Type.HEADING.font(), width), *notes, Strip(GAP)]) if notes else []
    )


def finished_track(ruleset: Ruleset, track: Track, style: ColumnStyle) -> list[Strip]:
    """A vow tells its story. Of any other track, only the player's own words are left."""
    rules = ruleset.track(track.kind)
    events = [each for each in track.history if each.words or track.kind is TrackKind.VOW]
    indent = _EMBLEM_SIDE + GAP if style.with_art else 0
    width = style.width - indent
    story = lines("\n".join(event_line(rules, each) for each in events), Type.ASIDE.font(15), width)
    story += lines(prose_words(track.shown_notes), Type.ASIDE.italic(15), width, PAPER.muted)
    title = _title(ruleset, track, ending_of(rules, track), style)
    return kept_together([*title, Strip(2), *(beside((indent, line)) for line in story), Strip(GAP)])


def clock_with_name(clock: Clock, width: float) -> list[Strip]:
    rect, left = QRectF(0, 0, _CLOCK_SIDE, _CLOCK_SIDE), _CLOCK_SIDE + MARGIN
    face = Strip(_CLOCK_SIDE + GAP, lambda painter: paint_clock(painter, rect, clock, PAPER))
    words = lines(clock.title, Type.HEADING.font(19), width - left, pitch=LINE)
    words.append(caption(clock_text(clock), Type.LABEL.font(12), pitch=16))
    return [beside((0, face), (left, stacked(words[:4]))), *(beside((left, line)) for line in words[4:])]
