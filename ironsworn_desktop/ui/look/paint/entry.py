"""A journal entry that is not prose: a roll's line, an oracle's answer, a vow's banner, and small print."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ironsworn_desktop.campaign.journal import VowTurn
from ironsworn_desktop.campaign.text.setting import Aside, Banner, MoveLine, Piece, Quotation, Reply
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.ui.look.paint.dice import paint_action_die, paint_challenge_die
from ironsworn_desktop.ui.look.paint.emblems import paint_emblem
from ironsworn_desktop.ui.look.paint.rows import Compositor, Face, Row, Span
from ironsworn_desktop.ui.look.paint.shapes import paint_text, stroke
from ironsworn_desktop.ui.look.theme import GAP, PAPER, TIGHT, Type

_INDENT = 13  # from the outcome's bar
_DIE = 24
_LINE, _SMALL_LINE = 26, 19
_LEAST_RESULT = 90  # A chief result with less room than this gets a line of its own.
_EMBLEM = 26
_TITLE, _LABEL, _SMALL = Face(Type.BUTTON), Face(Type.LABEL), Face(Type.SMALL)
_ITALIC = Face(Type.PROSE, 17, is_italic=True)
_ANSWER, _LONG_ANSWER = Face(Type.TITLE, 23), Face(Type.HEADING, 19)
_VOW = Face(Type.PROSE, 21, is_italic=True)


def entry_rows(
    pieces: Sequence[Piece], setter: Compositor, width: float, *, is_unfolded: bool = False
) -> list[Row]:
    colours, rows = setter.colours, []
    for piece in pieces:
        match piece:
            case MoveLine():
                rows += _move_rows(piece, setter, width, is_unfolded=is_unfolded)
            case Reply():
                rows += _reply_rows(piece, setter, width)
            case Banner():
                rows += [Row(GAP)] * bool(rows) + list(_banner_rows(piece, setter, width))
            case Quotation():
                rows += _quotation_rows(piece, setter, width - _INDENT)
            case Aside():
                spans = [Span(piece.text, _SMALL, colours.muted)]
                rows += setter.rows(
                    spans, _INDENT, width - 2 * _INDENT, _SMALL_LINE, centred=piece.is_centred
                )
    return rows


def _move_rows(move: MoveLine, setter: Compositor, width: float, *, is_unfolded: bool) -> list[Row]:
    colours = setter.colours
    tint = colours.of(move.outcome) if move.outcome else colours.line
    head = [
        Span(move.who, _SMALL, colours.muted),
        Span(move.title, _TITLE, colours.ink),
        Span(_unbroken(move.outcome.label if move.outcome else ""), _LABEL, tint),
    ]
    marks = [Span(_unbroken(move.burn), _LABEL, colours.ember), Span(move.match, _LABEL, colours.accent)]
    full = width - _INDENT
    beside_dice = full - _dice_width(move, setter)
    room = beside_dice - setter.length(head + marks)
    if room >= 0:
        head, marks = head + marks, []
    results = () if is_unfolded else move.results
    beside, under = _placed(results, setter, room, full - setter.length(marks)) if results else ("", "")
    rows = setter.rows([*head, Span(beside, _SMALL, colours.muted)], _INDENT, beside_dice, _LINE)
    rows += setter.rows([*marks, Span(under, _SMALL, colours.muted)], _INDENT, full, _SMALL_LINE)
    for detail in move.details if is_unfolded else ():
        rows += setter.rows([Span(detail, _SMALL, colours.muted)], _INDENT, full, _SMALL_LINE)
    dice = Row(0, partial(_paint_dice, move, setter, width))
    return [dice, *(Row(row.height, partial(_paint_with_bar, row, tint)) for row in rows)]


def _placed(results: Sequence[str], setter: Compositor, room: float, full: float) -> tuple[str, str]:
    """The results that stand in the move's line, and those under it. Paper cannot unfold, so it has all.

    A result is told whole or left to the unfolded roll.
    """

    def fitting(width: float) -> int:
        ends = range(1, len(results) + 1)
        return sum(setter.width(DOT.join(results[:end]), _SMALL) < width - 1 for end in ends)

    count = fitting(room)
    if setter.colours is PAPER:
        return DOT.join(results[:count]), DOT.join(results[count:])
    if count or room >= _LEAST_RESULT:
        return DOT.join(results[:count]), ""
    return "", DOT.join(results[: fitting(full)])


def _paint_with_bar(row: Row, tint: QColor, painter: QPainter, corner: QPointF) -> None:
    painter.fillRect(QRectF(corner.x(), corner.y(), 2, row.height), tint)
    row.draw(painter, corner)


def _dice_width(move: MoveLine, setter: Compositor) -> float:
    if move.roll is None:
        return 0
    return _DIE * (2 if move.roll.is_progress else 3) + _adds_width(move, setter) + TIGHT + GAP


def _adds_width(move: MoveLine, setter: Compositor) -> int:
    return max(round(setter.width(move.adds, _SMALL)) + GAP, _DIE)


def _paint_dice(move: MoveLine, setter: Compositor, width: float, painter: QPainter, corner: QPointF) -> None:
    if (roll := move.roll) is None:
        return
    last = QRectF(corner.x() + width - _DIE, corner.y() + (_LINE - _DIE) / 2, _DIE, _DIE)
    first = last.translated(-_DIE - TIGHT, 0)
    adds = QRectF(first.left(), first.top(), -_adds_width(move, setter), _DIE).normalized()
    if not roll.is_progress:
        paint_action_die(painter, first.translated(-adds.width() - _DIE, 0), roll, setter.colours)
    paint_text(painter, adds, move.adds, setter.font(_SMALL), setter.colours.muted)
    for square, face in zip((first, last), roll.challenge, strict=True):
        paint_challenge_die(painter, square, roll, face, setter.colours)


def _quotation_rows(quotation: Quotation, setter: Compositor, width: float) -> list[Row]:
    """The die never has a line to itself: the last word goes down with it."""
    text = Span(quotation.text, _ITALIC, setter.colours.ink)
    face = Span(quotation.face, _SMALL, setter.colours.muted)
    rows = partial(setter.rows, left=_INDENT, pitch=24)
    if len(whole := rows([text, face], width=width)) == len(rows([text], width=width)):
        return whole
    return rows([text, face], width=min(width - setter.length([face]), setter.length([text]) - GAP * 2))


def _reply_rows(reply: Reply, setter: Compositor, width: float) -> list[Row]:
    """If they do not fit in one line, the question stands above its answer."""
    colours = setter.colours
    question = Span(reply.question, _ITALIC, colours.muted)
    answer = Span(reply.answer, _LONG_ANSWER if reply.is_long else _ANSWER, colours.accent)
    dice = Span(_unbroken(reply.dice), _SMALL, colours.muted)
    centred = partial(setter.rows, left=_INDENT, width=width - 2 * _INDENT, centred=True)
    pitch = _LINE if reply.is_long or not reply.answer else 30
    rows = centred((question, answer, dice), pitch=pitch)
    if len(rows) > 1 and reply.question and reply.answer:
        return centred([question], pitch=23) + centred((answer, dice), pitch=pitch)
    return rows


def _banner_rows(banner: Banner, setter: Compositor, width: float) -> Iterator[Row]:
    colours, margin = setter.colours, round(width * 0.1)
    tint = {VowTurn.FULFILLED: colours.strong_hit, VowTurn.FORSAKEN: colours.miss}.get(banner.turn)

    def rules(painter: QPainter, corner: QPointF) -> None:
        painter.setPen(stroke(tint or colours.line, 0.8))
        for drop in (3.5, 6.5):
            painter.drawLine(QLineF(margin, drop, width - margin, drop).translated(corner))

    def emblem(painter: QPainter, corner: QPointF) -> None:
        place = QRectF(corner.x(), corner.y() + 2, width, _EMBLEM)
        paint_emblem(painter, place, banner.emblem, tint or colours.ink)

    centred = partial(setter.rows, left=margin, width=width - 2 * margin, centred=True)
    yield Row(12, rules)
    yield Row(_EMBLEM + TIGHT, emblem) if banner.emblem else Row(TIGHT)
    yield from centred([Span(banner.caption, _LABEL, tint or colours.ink)], pitch=_SMALL_LINE)
    yield from centred([Span(banner.name, _VOW, colours.ink)], pitch=27)
    yield Row(TIGHT)
    yield Row(12, rules)


def _unbroken(text: str) -> str:
    return text.replace(" ", "\u00a0")
