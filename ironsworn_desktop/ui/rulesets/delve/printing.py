"""Sites, threats, the failure track and rarities on the printed sheet."""

from ironsworn_desktop.campaign.delve import Site, Threat
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.rulesets.delve.sheet_sections import (
    DelveSheet,
    Details,
    threat_details,
    threat_title,
)
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.emblems import track_emblem
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, Type
from ironsworn_desktop.ui.printing.extension import PrintExtension
from ironsworn_desktop.ui.printing.flow import Section, Strip, beside, kept_together
from ironsworn_desktop.ui.printing.text import LINE, caption, prose, rule, section
from ironsworn_desktop.ui.printing.tracks import boxes, track_title

_LABELS_WIDTH = 76
_DENIZENS_ACROSS = 3


class PrintedDelve(PrintExtension):
    def after_notes(self) -> list[Section]:
        sheet = DelveSheet(self.state, self.character, ruleset_for(self.state).library)
        failure = []
        if sheet.failure_ticks is not None:
            title = track_title(tr("Failure track"), tr("mark on a miss"), "track/failure", self.style)
            failure = kept_together([*title, boxes(sheet.failure_ticks, self.style.width)])
        groups = {
            tr("Sites"): [strip for track, site in sheet.sites for strip in self._site(sheet, track, site)],
            tr("Threats"): [strip for vow, threat in sheet.threats for strip in self._threat(vow, threat)],
            tr("Failure"): failure,
            tr("Rarities"): prose("\n".join(map(", ".join, sheet.rarities)), self.style.width),
        }
        return [section(title, strips, self.style.width) for title, strips in groups.items()]

    def _site(self, sheet: DelveSheet, track: Track, site: Site) -> list[Strip]:
        """Its boxes are on the first page, under Progress."""
        strips = track_title(track.title, track.rank.label, track_emblem(track.kind), self.style)
        strips += [*self._labelled(sheet.site_details(site)), Strip(GAP)]
        slots, pitch = sheet.denizens(site), (self.style.width + GAP) / _DENIZENS_ACROSS
        for start in range(0, len(slots), _DENIZENS_ACROSS):
            row = slots[start : start + _DENIZENS_ACROSS]
            names = [prose(name, pitch - GAP) or [Strip(LINE)] for _, name in row]
            labels = [caption(slot, Type.LABEL.font(11), pitch=16) for slot, _ in row]
            depth = max(map(len, names))
            columns = [
                [label, *name, *[Strip(0)] * (depth - len(name)), rule(pitch - GAP), Strip(6)]
                for label, name in zip(labels, names, strict=True)
            ]
            strips += (
                beside(*((pitch * place, cell) for place, cell in enumerate(cells)))
                for cells in zip(*columns, strict=True)
            )
        return kept_together([*strips, Strip(MARGIN)])

    def _threat(self, vow: Track, threat: Threat) -> list[Strip]:
        title = track_title(threat_title(threat), tr("Menace"), "track/threat", self.style)
        menace = [*title, boxes(threat.menace, self.style.width)]
        return kept_together([*menace, *self._labelled(threat_details(vow, threat)), Strip(GAP)])

    def _labelled(self, details: Details) -> list[Strip]:
        strips = []
        for label, text in details:
            name = caption(label, Type.LABEL.font(12), pitch=LINE + 2)
            for place, line in enumerate(prose(text, self.style.width - _LABELS_WIDTH)):
                strips.append(beside((0, Strip(0) if place else Strip(0, name.draw)), (_LABELS_WIDTH, line)))
        return strips


EXTENSION = PrintedDelve
