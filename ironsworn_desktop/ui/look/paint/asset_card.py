"""An asset card, laid out to a width and painted, for screen and paper."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from html import escape
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QTextDocument

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.markdown import prose_html, rules_html
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.content.assets import Control, ControlKind, MeterShape
from ironsworn_desktop.engine.assets.held import Held, momentum_changes
from ironsworn_desktop.engine.ruleset import Words
from ironsworn_desktop.i18n import shortened, tr, with_capital
from ironsworn_desktop.ui.look.paint.asset_marks import paint_diamond, paint_mark
from ironsworn_desktop.ui.look.paint.clock import paint_clock
from ironsworn_desktop.ui.look.paint.emblems import asset_emblem, meter_emblem, paint_emblem
from ironsworn_desktop.ui.look.paint.marks import paint_check
from ironsworn_desktop.ui.look.paint.picture import paint_picture
from ironsworn_desktop.ui.look.paint.rail import Rail, paint_rail
from ironsworn_desktop.ui.look.paint.shapes import paint_document, paint_line, stroke
from ironsworn_desktop.ui.look.theme import CARD_RADIUS, GAP, PAPER, TIGHT, Colours, Type

# A slot is ("blank", key), ("mark", n), ("under", n), ("control", key), or one of these.
Slot = tuple[str, str | int]
HEAD: Slot = ("head", 0)
CORNER: Slot = ("corner", 0)
FOOT: Slot = ("foot", 0)

_Drawing = Callable[[QPainter], None]

_PADDING, _FOOT_PADDING = 12, 5
_BAND = 48
_EMBLEM = 30
_DIAMOND_PITCH = 12
_MOST_DIAMONDS = 6  # in a row; a card of the player's own may have more abilities
_MARK = 24
_ROW = 26
_DIAL = 48
_BOX_INDENT = 26
_CORNER_WIDTH = 28
_TALLEST_PICTURE, _TALLEST_STRIP = 170, 84
_WIDEST_CELL = 56
_STYLE = "p, ul, ol { margin-top: 3px; margin-bottom: 0 } ul, ol { -qt-list-indent: 0; margin-left: 16px }"


class HeadColours(NamedTuple):
    fill: QColor
    lettering: QColor
    caption: QColor


def head_colours(colours: Colours, *, is_lit: bool = False) -> HeadColours:
    """A card's head is dark in every theme, but white on paper, to spare ink."""
    if colours is PAPER:
        return HeadColours(colours.page, colours.ink, colours.muted)
    if is_lit:
        return HeadColours(colours.accent, colours.page, colours.page)
    return HeadColours(colours.band, colours.on_band, colours.muted_on_band)


def controls_shown(held: Held, *, is_folded: bool) -> list[Control]:
    """In the order in which they stand: the boxes come last."""
    controls = held.controls_in_play if is_folded else held.card.controls
    return sorted(controls, key=lambda control: control.kind is ControlKind.CHECK)


def ability_markdown(held: Held, index: int) -> str:
    ability = held.card.abilities[index]
    return f"**{ability.name.strip()}:** {ability.text}" if ability.name.strip() else ability.text


class CardStyle(NamedTuple):
    colours: Colours
    words: Words
    text_size: int = 15
    is_folded: bool = False  # only the marked abilities and the controls show
    lit: Collection[int] = ()  # the abilities that can act on the open move
    has_emblem: bool = True
    pictures: State | None = None  # from which the card's picture is read; without it, none shows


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
        self._held, self._width, self._style = held, room.width(), style
        self._colours, self._size = style.colours, style.text_size
        self._head = head_colours(style.colours, is_lit=bool(style.lit))
        self._overlays = overlays or {}
        self._drawings: list[_Drawing] = []
        self._texts: list[tuple[QPointF, QTextDocument]] = []
        self._abilities: dict[int, QRectF] = {}
        self.slots: dict[Slot, QRectF] = {}
        self._y = 6.0
        self._add_head()
        self._add_picture()
        if style.is_folded:
            self._add_summary()
        else:
            self._add_whole_text()
        self._add_controls(controls_shown(held, is_folded=style.is_folded), room.height())
        self._leave_room(FOOT, _PADDING)
        self.height = ceil(self._y + _FOOT_PADDING)

    def link_at(self, point: QPointF) -> str:
        links = (text.documentLayout().anchorAt(point - corner) for corner, text in self._texts)
        return next(filter(None, links), "")

    def paint(self, painter: QPainter) -> None:
        """Paint the card from the painter's origin."""
        colours, head = self._colours, self.slots[HEAD]
        outline, band = QPainterPath(), QPainterPath()
        outline.addRoundedRect(QRectF(0.5, 0.5, self._width - 1, self.height - 1), CARD_RADIUS, CARD_RADIUS)
        band.addRect(0, 0, self._width, head.height())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(outline, colours.page)
        for index in self._abilities.keys() & set(self._style.lit):
            painter.fillRect(self._abilities[index], colours.hover)
        painter.strokePath(outline, self._edge())
        if colours is PAPER:
            painter.setPen(stroke(colours.ink))
            painter.drawLine(QLineF(1, head.bottom(), self._width - 1, head.bottom()))
        else:
            painter.setPen(stroke(self._head.fill))
            painter.setBrush(self._head.fill)
            painter.drawPath(outline.intersected(band))
        if self._style.has_emblem:
            emblem = QRectF(_PADDING - 1, 0, _EMBLEM, _BAND)
            paint_emblem(painter, emblem, asset_emblem(self._held.card), self._head.lettering)
        for draw in self._drawings:
            draw(painter)

    def _edge(self) -> QPen:
        colours = self._colours
        if self._held.is_out or self._style.lit:
            return stroke(colours.miss if self._held.is_out else colours.accent, 1.5)
        return stroke(colours.line if colours is PAPER else colours.hairline)

    def _add_head(self) -> None:
        """The diamonds stand for the abilities, and make way for a control in the corner."""
        held, card = self._held, self._held.card
        left = _PADDING + (_EMBLEM + GAP if self._style.has_emblem else 0)
        self.slots[CORNER] = QRectF(self._width - _CORNER_WIDTH - GAP, 10, _CORNER_WIDTH, 28)
        right = _CORNER_WIDTH + _PADDING
        has_corner = CORNER in self._overlays and not self._style.is_folded
        if not has_corner:
            right = min(len(card.abilities), _MOST_DIAMONDS) * _DIAMOND_PITCH + _PADDING + TIGHT
            self._drawings.append(self._paint_diamonds)
        notes = (
            card.category or tr("Asset"),
            tr("The party's") if card.is_shared else "",
            held.condition,
            self._style.words.counts_as_debility if card.counts_as_debility else "",
            tr("Can act") if self._style.lit else "",
        )
        caption = escape(" · ".join(filter(None, notes)))
        name = escape(card.name)
        if held.title != card.name:
            name += f' <i style="font-size: 17px; font-weight: 400">{escape(shortened(held.title, 30))}</i>'
        self._y += self._add_html(caption, Type.LABEL.font(12), self._head.caption, left, right) - 4
        self._y += self._add_html(name, Type.TITLE.font(20), self._head.lettering, left, right)
        width = self.slots[CORNER].left() if has_corner else self._width
        self.slots[HEAD] = QRectF(0, 0, width, max(ceil(self._y) + 2, _BAND))
        self._y = self.slots[HEAD].bottom() + TIGHT + 1

    def _add_picture(self) -> None:
        """A folded or printed card has room only for a strip of its picture."""
        picture, state = self._held.asset.picture, self._style.pictures
        if picture and state:
            is_strip = self._style.is_folded or self._colours is PAPER
            width = self._width - 2 * _PADDING
            tallest = _TALLEST_STRIP if is_strip else _TALLEST_PICTURE
            rect = QRectF(
                _PADDING, self._y + TIGHT, width, min(ceil(width * picture.height / picture.width), tallest)
            )
            self._drawings.append(lambda painter: paint_picture(painter, rect, state, picture, self._colours))
            self._y = rect.bottom() + TIGHT

    def _paint_diamonds(self, painter: QPainter) -> None:
        count = len(self._held.card.abilities)
        left = self._width - _PADDING - (min(count, _MOST_DIAMONDS) - 0.5) * _DIAMOND_PITCH
        top = (_BAND - (count - 1) // _MOST_DIAMONDS * _DIAMOND_PITCH) / 2
        for index in range(count):
            down, across = divmod(index, _MOST_DIAMONDS)
            centre = QPointF(left + across * _DIAMOND_PITCH, top + down * _DIAMOND_PITCH)
            paint_diamond(painter, centre, 4, self._head.lettering, filled=self._held.is_marked(index))

    def _add_summary(self) -> None:
        """What the player has written and marked. A companion's name is in the head."""
        held = self._held
        for blank in held.card.blanks:
            written = held.asset.options.get(blank.key, "").strip()
            if written and written != held.title:
                line = f"{with_capital(blank.label)}: {blank.choices.get(written, written)}"
                self._add_aside(shortened(line, 80))
        for index in held.marked:
            self._add_ability_text(index, _PADDING)
        if not held.marked and (held.card.abilities or not held.card.is_vehicle):
            self._add_aside(tr("No ability is marked yet."))

    def _add_whole_text(self) -> None:
        held, card, colours = self._held, self._held.card, self._colours
        self._y += 2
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
            self._add_aside(tr("These rules have no such card, so it is kept as it came: {id}", id=held.id))
        if card.pack and card.source:
            credit = " · ".join(filter(None, (card.pack, ", ".join(card.source.authors))))
            small = Type.SMALL.font(self._size - 4)
            self._y += self._add_html(escape(credit), small, colours.muted, _PADDING, _PADDING) + TIGHT

    def _add_aside(self, text: str) -> None:
        self._y += self._add_text(escape(text), _PADDING, italic=True, is_faint=True) + TIGHT

    def _add_ability(self, index: int) -> None:
        marked, is_overlaid = self._held.is_marked(index), ("mark", index) in self._overlays
        top = self._y + (self._line_height - _MARK) / 2 + 2
        slot = self.slots["mark", index] = QRectF(_PADDING - 5, top, _MARK, _MARK)
        if not is_overlaid:
            self._drawings.append(lambda painter: paint_mark(painter, slot, self._colours, marked=marked))
        self._add_ability_text(index, slot.right() + 2, is_faint=is_overlaid and not marked)
        self._leave_room(("under", index), slot.right() - 3, gap=0)
        self._y += 2

    def _add_ability_text(self, index: int, left: float, *, is_faint: bool = False) -> None:
        top, html = self._y, self._html(ability_markdown(self._held, index))
        self._y += 2
        self._y += max(self._add_text(html, left, is_faint=is_faint), self._line_height) + 3
        self._abilities[index] = QRectF(1, top, self._width - 2, self._y - top)

    @property
    def _line_height(self) -> float:
        return QFontMetricsF(Type.ASIDE.font(self._size)).height()

    def _add_controls(self, controls: list[Control], least_height: float) -> None:
        """The boxes stand side by side. On a card with room to spare, the controls sink to its foot."""
        box_rows = self._box_rows([each for each in controls if each.kind is ControlKind.CHECK])
        others = [each for each in controls if each.kind is not ControlKind.CHECK]
        rows = [_DIAL if each.shape is MeterShape.CLOCK else _ROW for each in others] + [_ROW] * len(box_rows)
        self._y += TIGHT if controls else 0
        self._y = max(self._y, least_height - _FOOT_PADDING - sum(rows) - TIGHT * len(rows))
        for control in others:
            self._add_control(control)
        for boxes in box_rows:
            for control, left, width in boxes:
                self._add_box(control, QRectF(left, self._y, width, _ROW))
            self._y += _ROW + TIGHT

    def _add_control(self, control: Control) -> None:
        slot: Slot = ("control", control.key)
        if control.kind is not ControlKind.METER:
            self._add_entry(slot, control.label, control.choices, str(self._held.control(control.key) or ""))
        elif control.shape is MeterShape.CLOCK:
            self._add_clock(slot, control)
        elif control.shape is MeterShape.COUNTER and slot not in self._overlays:
            self._add_entry(slot, control.label, {}, str(self._held.meter(control.key) or ""))
        else:
            self._add_meter(slot, control)

    def _box_rows(self, boxes: list[Control]) -> list[list[tuple[Control, float, float]]]:
        """Each box with its left edge and its width."""
        metrics, start, end = QFontMetricsF(Type.BUTTON.font()), _PADDING - 3.0, self._width - _PADDING
        rows: list[list[tuple[Control, float, float]]] = []
        left = end
        for box in boxes:
            width = min(ceil(metrics.horizontalAdvance(box.label)) + _BOX_INDENT + TIGHT, end - start)
            if left + width > end:
                rows.append([])
                left = start
            rows[-1].append((box, left, width))
            left += width + GAP
        return rows

    def _add_box(self, control: Control, rect: QRectF) -> None:
        slot, colours = ("control", control.key), self._colours
        self.slots[slot] = rect

        def draw(painter: QPainter) -> None:
            box = QRectF(rect.left() + 3, rect.center().y() - 8, 16, 16)
            paint_check(painter, box, colours.ink if self._held.control(control.key) else None, colours)
            paint_line(
                painter, rect.adjusted(_BOX_INDENT, 0, 0, 0), control.label, Type.CONTROL.font(), colours.ink
            )

        if slot not in self._overlays:
            self._drawings.append(draw)

    def _add_clock(self, slot: Slot, control: Control) -> None:
        held, top = self._held, self._y
        face = self.slots[slot] = QRectF(_PADDING - TIGHT, top, _DIAL, _DIAL)
        if slot not in self._overlays:
            clock = Clock.unchecked(
                id="", name="", segments=held.maximum(control.key), filled=held.meter(control.key)
            )
            inside = face.adjusted(TIGHT, TIGHT, -TIGHT, -TIGHT)
            self._drawings.append(lambda painter: paint_clock(painter, inside, clock, self._colours))
        self._y += GAP
        words = self._add_html(
            escape(control.label), Type.LABEL.font(), self._colours.muted, face.right() + TIGHT, _PADDING
        )
        self._y = max(self._y + words, face.bottom()) + TIGHT

    def _add_meter(self, slot: Slot, control: Control) -> None:
        """Health is known by its emblem, and any other meter by its label."""
        held, key, colours = self._held, control.key, self._colours
        if key == "health" and self._style.has_emblem:
            emblem = QRectF(_PADDING, self._y, 17, _ROW)
            tint = colours.of_meter(key)
            self._drawings.append(lambda painter: paint_emblem(painter, emblem, meter_emblem(key), tint))
            rect = self._take_row(slot, emblem.right() + GAP)
        else:
            rect = self._add_row(slot, control.label, self._rail_labels)
        most = held.maximum(key)
        rect.setWidth(min(rect.width(), (most + 1) * _WIDEST_CELL))
        if slot not in self._overlays:
            rail = Rail(values=range(most + 1), value=held.meter(key), maximum=most, meter=key, across=True)
            self._drawings.append(lambda painter: paint_rail(painter, rect, rail, colours))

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

    @property
    def _rail_labels(self) -> list[str]:
        meters = (each for each in self._held.card.controls if each.kind is ControlKind.METER)
        return [each.label for each in meters if each.shape is not MeterShape.CLOCK]

    def _add_row(self, slot: Slot, label: str, in_line_with: Collection[str] = ()) -> QRectF:
        font, most = Type.LABEL.font(), self._width / 3
        metrics = QFontMetricsF(font)
        words = metrics.elidedText(label, Qt.TextElideMode.ElideRight, most)
        widest = min(max(metrics.horizontalAdvance(each) for each in (label, *in_line_with)), most)
        left = _PADDING + max(round(widest), 40) + GAP
        box = QRectF(_PADDING, self._y, left, _ROW)

        def draw(painter: QPainter) -> None:
            painter.setFont(font)
            painter.setPen(self._colours.muted)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, words)

        self._drawings.append(draw)
        return self._take_row(slot, left)

    def _take_row(self, slot: Slot, left: float) -> QRectF:
        width = int(self._width - left - _PADDING)
        height = max(self._overlays[slot](width), _ROW) if slot in self._overlays else _ROW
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
