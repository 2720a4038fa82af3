"""An asset card, laid out to a width and painted, for screen and paper."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from html import escape
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QTextDocument

from ironsworn_desktop.campaign.text.markdown import prose_html, rules_html
from ironsworn_desktop.content.assets import Control, ControlKind
from ironsworn_desktop.engine.assets.held import Held, momentum_changes
from ironsworn_desktop.engine.ruleset import Words
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.asset_marks import paint_emblem, paint_mark, paint_meter
from ironsworn_desktop.ui.look.paint.shapes import paint_document, stroke
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type

# A slot is ("blank", key), ("mark", n), ("under", n), ("control", key), or one of these.
Slot = tuple[str, str | int]
CORNER: Slot = ("corner", 0)
FOOT: Slot = ("foot", 0)

_Drawing = Callable[[QPainter], None]

_PADDING = 12
_ROUNDING = 7
_BAND = 48
_MARK = 24
_ROW = 26
_CORNER_WIDTH = 46
_STYLE = "p, ul, ol { margin-top: 3px; margin-bottom: 0 } ul, ol { -qt-list-indent: 0; margin-left: 16px }"


def band_colours(colours: Colours) -> tuple[QColor, QColor]:
    """The fill and the lettering of a card's head, which is dark in every theme."""
    return (colours.ground, colours.ink) if colours.is_dark else (colours.ink, colours.sheet)


def condition(held: Held) -> str:
    return tr("Dying") if held.is_dying else tr("Out of action") if held.is_out else ""


def ability_markdown(held: Held, index: int) -> str:
    ability = held.card.abilities[index]
    return f"**{ability.name.strip()}:** {ability.text}" if ability.name.strip() else ability.text


class CardStyle(NamedTuple):
    colours: Colours
    words: Words
    text_size: int = 15


class CardFace:
    """A slot in `overlays` is left empty for a real control, whose height for a width is given there.

    The card fills `room`, and is taller if its text needs that: on paper, lower `text_size` until it fits.
    """

    def __init__(
        self,
        held: Held,
        room: QSizeF,
        style: CardStyle,
        *,
        overlays: Mapping[Slot, Callable[[int], int]] | None = None,
    ) -> None:
        colours, words, self._size = style
        self._held, self._width, self._colours = held, room.width(), colours
        self._overlays = overlays or {}
        self._drawings: list[_Drawing] = []
        self._texts: list[tuple[QPointF, QTextDocument]] = []
        self._abilities: list[QRectF] = []
        self.slots: dict[Slot, QRectF] = {}
        self._band = self._y = self._add_head(words)
        self._y += GAP
        card = held.card
        for blank in card.blanks:
            self._add_entry(
                ("blank", blank.key), blank.label, blank.choices, held.asset.options.get(blank.key)
            )
        if card.requirement:
            self._y += self._add_text(self._html(card.requirement), _PADDING, italic=True) + TIGHT
        if changes := momentum_changes(card):
            changed = " · ".join(change.replace(" ", "\u00a0") for change in changes)
            bold = Type.BUTTON.font(self._size - 1)
            self._y += self._add_html(escape(changed), bold, colours.ink, _PADDING, _PADDING) + TIGHT
        for index in range(len(card.abilities)):
            self._add_ability(index)
        if not card.abilities and not card.source and not held.asset.own:
            unknown = tr("These rules have no such card, so it is kept as it came: {id}", id=held.id)
            self._y += self._add_text(escape(unknown), _PADDING, italic=True) + TIGHT
        if card.pack and card.source:
            credit = " · ".join(filter(None, (card.pack, ", ".join(card.source.authors))))
            small = Type.SMALL.font(self._size - 4)
            self._y += self._add_html(escape(credit), small, colours.muted, _PADDING, _PADDING) + TIGHT
        self._y = max(self._y, room.height() - GAP - len(card.controls) * (_ROW + TIGHT))
        for control in card.controls:
            self._add_control(control)
        self._leave_room(FOOT, _PADDING)
        self.height = ceil(self._y + GAP)

    def link_at(self, point: QPointF) -> str:
        links = (text.documentLayout().anchorAt(point - corner) for corner, text in self._texts)
        return next(filter(None, links), "")

    def paint(self, painter: QPainter, highlighted: Collection[int] = ()) -> None:
        """Paint the card from the painter's origin. The abilities in `highlighted` stand out."""
        colours, whole = self._colours, QRectF(0.5, 0.5, self._width - 1, self.height - 1)
        outline, band = QPainterPath(), QPainterPath()
        outline.addRoundedRect(whole, _ROUNDING, _ROUNDING)
        band.addRect(0, 0, self._width, self._band)
        fill, lettering = band_colours(colours)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(outline, colours.raised)
        painter.fillPath(outline.intersected(band), fill)
        for rect in (self._abilities[index] for index in highlighted):
            painter.fillRect(rect, colours.hover)
            painter.fillRect(QRectF(rect.left(), rect.top(), 3, rect.height()), colours.accent)
        painter.strokePath(outline, stroke(colours.miss, 1.5) if self._held.is_out else stroke(colours.line))
        paint_emblem(painter, QPointF(_PADDING + 14, _BAND / 2), self._held.card.category, lettering)
        for draw in self._drawings:
            draw(painter)

    def _add_head(self, words: Words) -> float:
        held, left, lettering = self._held, _PADDING + 38, band_colours(self._colours)[1]
        right = _CORNER_WIDTH + GAP if CORNER in self._overlays else _PADDING
        self.slots[CORNER] = QRectF(self._width - _CORNER_WIDTH - TIGHT, 10, _CORNER_WIDTH, 28)
        debility = words.counts_as_debility if held.card.counts_as_debility else ""
        caption = " · ".join(filter(None, (held.card.category or tr("Asset"), condition(held), debility)))
        self._y = 5.0
        self._y += self._add_html(escape(caption), Type.LABEL.font(12), lettering, left, right) - 4
        self._y += self._add_html(escape(held.card.name), Type.TITLE.font(), lettering, left, right)
        return max(self._y + 2, _BAND)

    def _add_ability(self, index: int) -> None:
        top, marked = self._y, self._held.is_marked(index)
        line = QFontMetricsF(Type.ASIDE.font(self._size)).height()
        slot = self.slots["mark", index] = QRectF(_PADDING - 5, top + (line - _MARK) / 2 + 2, _MARK, _MARK)
        if ("mark", index) not in self._overlays:
            self._drawings.append(lambda painter: paint_mark(painter, slot, self._colours, marked=marked))
        is_faint = not marked and ("mark", index) in self._overlays
        self._y += 2
        html = self._html(ability_markdown(self._held, index))
        self._y += max(self._add_text(html, slot.right() + 2, is_faint=is_faint), line) + 3
        self._abilities.append(QRectF(1, top, self._width - 2, self._y - top))
        self._leave_room(("under", index), slot.right() - 3, gap=0)
        self._y += 3

    def _add_control(self, control: Control) -> None:
        held, slot, value = self._held, ("control", control.key), self._held.control(control.key)
        if control.kind is ControlKind.METER:
            rect = self._add_row(slot, control.label)
            value, most = held.meter(control.key), held.maximum(control.key)
            if slot not in self._overlays:
                self._drawings.append(
                    partial(paint_meter, rect=rect, level=(value, most), colours=self._colours)
                )
        elif control.kind is ControlKind.CHECK:
            self._add_entry(slot, control.label, {}, tr("Yes") if value else "")
        else:
            self._add_entry(slot, control.label, control.choices, str(value or ""))

    def _add_entry(self, slot: Slot, label: str, choices: Mapping[str, str], value: str | None) -> None:
        """A line to write on, or a few words to choose from."""
        top, rect = self._y, self._add_row(slot, label)
        if slot not in self._overlays:
            words = (
                (f"<b><u>{escape(text)}</u></b>" if key == value else escape(text))
                for key, text in choices.items()
            )
            self._y = top + 2
            self._y += self._add_text(" · ".join(words) or escape(value or ""), rect.left())
            rect.setBottom(max(rect.bottom(), self._y))
            self._y = rect.bottom() + TIGHT
        if not choices:
            self._drawings.append(partial(self._paint_rule, QLineF(rect.bottomLeft(), rect.bottomRight())))

    def _add_row(self, slot: Slot, label: str) -> QRectF:
        font = Type.LABEL.font()
        metrics = QFontMetricsF(font)
        words = metrics.elidedText(label, Qt.TextElideMode.ElideRight, self._width / 3)
        left = _PADDING + max(round(metrics.horizontalAdvance(words)), 40) + GAP
        width = int(self._width - left - _PADDING)
        height = max(self._overlays[slot](width), _ROW) if slot in self._overlays else _ROW
        box = QRectF(_PADDING, self._y, left, _ROW)

        def draw(painter: QPainter) -> None:
            painter.setFont(font)
            painter.setPen(self._colours.muted)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, words)

        self._drawings.append(draw)
        self.slots[slot] = QRectF(left, self._y, width, height)
        self._y += height + TIGHT
        return self.slots[slot]

    def _leave_room(self, slot: Slot, left: float, gap: int = TIGHT) -> None:
        width = int(self._width - left - _PADDING)
        height = self._overlays[slot](width) if slot in self._overlays else 0
        self.slots[slot] = QRectF(left, self._y + gap, width, height)
        self._y += height + 2 * gap if height else 0

    def _html(self, markdown: str) -> str:
        return prose_html(markdown) if self._held.asset.own else rules_html(markdown)

    def _add_text(self, html: str, left: float, *, italic: bool = False, is_faint: bool = False) -> float:
        font = Type.ASIDE.font(self._size)
        font.setItalic(italic)
        font.setFeature(QFont.Tag("lnum"), 1)  # An old-style zero reads as a letter.
        return self._add_html(
            html, font, self._colours.muted if is_faint else self._colours.ink, left, _PADDING
        )

    def _add_html(self, html: str, font: QFont, colour: QColor, left: float, right: float) -> float:
        text, corner = QTextDocument(), QPointF(left, self._y)
        text.setDocumentMargin(0)
        text.setDefaultFont(font)
        text.setDefaultStyleSheet(
            f"{_STYLE} a {{ text-decoration: none; color: {self._colours.accent.name()} }}"
        )
        text.setHtml(html)
        text.setTextWidth(self._width - left - right)
        self._texts.append((corner, text))
        self._drawings.append(partial(paint_document, corner=corner, text=text, colour=colour))
        return text.size().height()

    def _paint_rule(self, line: QLineF, painter: QPainter) -> None:
        painter.setPen(stroke(self._colours.hairline))
        painter.drawLine(line.translated(0, 0.5))
