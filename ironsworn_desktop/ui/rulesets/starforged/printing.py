"""Legacies, the party's vehicles and connections on the printed sheet."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.engine.rulesets.starforged import ids, legacies, vehicles
from ironsworn_desktop.engine.rulesets.starforged.connections import roles_text, standing
from ironsworn_desktop.engine.rulesets.starforged.sheet_sections import cleared_text, crew_text
from ironsworn_desktop.exchange.text.particulars import cards_to_print
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.emblems import track_emblem
from ironsworn_desktop.ui.look.paint.progress import paint_progress
from ironsworn_desktop.ui.look.paint.rail import Rail, paint_rail
from ironsworn_desktop.ui.look.theme import GAP, PAPER, TIGHT, Type
from ironsworn_desktop.ui.printing.assets import asset
from ironsworn_desktop.ui.printing.extension import PrintExtension
from ironsworn_desktop.ui.printing.flow import Section, Strip, beside, kept_together, stacked
from ironsworn_desktop.ui.printing.text import LINE, caption, lines, section, spare_line, width_of
from ironsworn_desktop.ui.printing.tracks import boxes, check, spare_track, track_title
from ironsworn_desktop.ui.rulesets.starforged.legacy_pips import PIPS_HEIGHT, paint_legacy_pips

_LEGACY_HEIGHT = 25
_LEGACY_GAP = 14
_LABEL_WIDTH = 64
_MODULE_INDENT = 14


class PrintedStarforged(PrintExtension):
    blank_cards = 3

    def under_stats(self, width: float) -> list[Strip]:
        pitch = (width + _LEGACY_GAP) / len(ids.LEGACIES)
        tracks = (self._legacy(key, pitch - _LEGACY_GAP) for key in ids.LEGACIES)
        return [beside(*((place * pitch, track) for place, track in enumerate(tracks))), Strip(GAP)]

    def beside_debilities(self) -> list[tuple[str, dict[str, bool]]]:
        vehicle = vehicles.boarded(self.character, self._ruleset.library)
        marked = {box.key for box in vehicle.troubles} if vehicle else set()
        keys = (key for key in vehicles.TROUBLES if key != vehicles.UNEQUIPPED or self._has_holds)
        return [(tr("Vehicle, while aboard"), {vehicles.TROUBLES[key]: key in marked for key in keys})]

    def before_experience(self) -> list[Section]:
        cards = cards_to_print(self._ruleset, self.character, with_shared=self.style.with_shared)
        strips = [strip for held in cards if vehicles.card_group(held.card) for strip in self._card(held)]
        title, width = tr("The party's vehicles"), self.style.width
        return [
            section(tr("Ship"), [self._blank_ship()], width)
            if self.style.is_blank
            else section(title, strips, width)
        ]

    def after_experience(self) -> list[Section]:
        people = self._ruleset.tracks_listed(self.state, self.character, TrackKind.CONNECTION)
        strips = [strip for track in people for strip in self._connection(track)]
        spare = spare_track(self.style.width) if self.style.is_blank else None
        return [section(tr("Connections"), strips or ([spare] * 2 if spare else []), self.style.width)]

    @property
    def _ruleset(self) -> Ruleset:
        return ruleset_for(self.state)

    @property
    def _has_holds(self) -> bool:
        return any(
            card.control(vehicles.HOLD) for card in self._ruleset.library.assets.values() if card.is_vehicle
        )

    def _legacy(self, key: str, width: float) -> Strip:
        character, font = self.character, Type.LABEL.font(11)
        ticks, times = character.special_tracks.get(key, 0), character.times_cleared.get(key, 0)

        def draw(painter: QPainter) -> None:
            paint_progress(painter, QRectF(0, 0, width, _LEGACY_HEIGHT), ticks, PAPER)
            under = QRectF(0, _LEGACY_HEIGHT + 2, width, PIPS_HEIGHT)
            paint_legacy_pips(painter, under, ticks, legacies.points_per_box(character, key), PAPER)

        cleared = cleared_text(character, key) if times > 1 else tr("Cleared")
        name = caption(
            tr("{name} legacy", name=self._ruleset.label(key)), Type.SECTION.font(), PAPER.ink, pitch=20
        )
        mark = check(cleared, font, 11, 20, marked=times > 0)
        head = beside((0, name), (width - width_of(cleared, font) - 15, mark))
        return stacked([head, Strip(1), Strip(_LEGACY_HEIGHT + PIPS_HEIGHT + 2, draw)])

    def _card(self, held: Held) -> list[Strip]:
        indent = 0 if held.card.is_vehicle else _MODULE_INDENT
        style = self.style._replace(width=self.style.width - indent)
        card = [beside((indent, strip)) for strip in asset(held, self._ruleset.words, style)]
        crew = lines(crew_text(self.state, held), Type.ASIDE.italic(15), style.width, PAPER.muted)
        return kept_together([*crew, *card])

    def _blank_ship(self) -> Strip:
        width = self.style.width
        rail = Rail(values=range(6), value=None, maximum=5, across=True)
        cells = Strip(
            LINE + TIGHT,
            lambda painter: paint_rail(painter, QRectF(0, 3, width - _LABEL_WIDTH, LINE - 2), rail, PAPER),
        )
        line = spare_line(width - _LABEL_WIDTH)
        rows = {
            tr("Name"): line,
            tr("Integrity"): cells,
            **({tr("Hold"): cells} if self._has_holds else {}),
            tr("Modules"): line,
        }
        font = Type.LABEL.font(12)
        labelled = (
            beside((0, caption(label, font, pitch=LINE + TIGHT)), (_LABEL_WIDTH, part))
            for label, part in rows.items()
        )
        return stacked([*labelled, spare_line(width)])

    def _connection(self, track: Track) -> list[Strip]:
        facts = roles_text(track.connection), track.rank.label, standing(track.connection)
        title = track_title(track.title, DOT.join(filter(None, facts)), track_emblem(track.kind), self.style)
        return kept_together([*title, boxes(track.ticks, self.style.width), Strip(6)])


EXTENSION = PrintedStarforged
