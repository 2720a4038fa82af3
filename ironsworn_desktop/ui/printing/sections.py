"""The sections in a sheet's columns."""

from collections.abc import Iterable, Mapping
from itertools import chain
from operator import attrgetter

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.exchange.text.particulars import cards_to_print, lasting_effects
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.extension import load_extensions
from ironsworn_desktop.ui.printing.assets import abilities_to_earn, asset, spare_asset
from ironsworn_desktop.ui.printing.character import experience
from ironsworn_desktop.ui.printing.extension import PrintExtension
from ironsworn_desktop.ui.printing.flow import ColumnStyle, Section, Strip
from ironsworn_desktop.ui.printing.text import prose, ruled, section, spare_line
from ironsworn_desktop.ui.printing.tracks import (
    active_track,
    clock_with_name,
    finished_track,
    spare_track,
    track_notes,
)


class Sections:
    """The attributes are the living character, which belongs on the first page."""

    def __init__(self, state: State, character: Character, style: ColumnStyle) -> None:
        self._state, self._character, self._style = state, character, style
        self._ruleset = ruleset = ruleset_for(state)
        self._cards, width = cards_to_print(ruleset, character, with_shared=style.with_shared), style.width
        self._extensions: list[PrintExtension] = [
            each(state, character, style) for each in load_extensions(state.campaign, "printing")
        ]
        tracks = (active_track(ruleset, each, style) for each in ruleset.tracks_listed(state, character))
        self.progress = self._section(tr("Progress"), tracks, spare_track(width))
        cards = (
            asset(held, ruleset.words, style) for held in self._cards if not ruleset.card_group(held.card)
        )
        spare = spare_asset(width)
        blanks = [[spare] * self._extensions[0].blank_cards]
        self.assets = self._section(tr("Assets"), blanks if style.is_blank else cards, spare)
        self.standing = _with_strips(
            self._prose(tr("Lasting effects"), "\n".join(lasting_effects(ruleset, character))),
            *(each for extension in self._extensions for each in extension.before_experience()),
            section(tr("Experience"), experience(character.experience, width), width),
            *(each for extension in self._extensions for each in extension.after_experience()),
        )
        self.gear = self._notebook(tr("Gear"), character.gear)
        self.notes = self._notebook(tr("Notes"), character.notes)

    def under_stats(self, width: float) -> list[Strip]:
        return [strip for extension in self._extensions for strip in extension.under_stats(width)]

    def beside_debilities(self) -> list[tuple[str, dict[str, bool]]]:
        return [column for extension in self._extensions for column in extension.beside_debilities()]

    def further(self, texts: Mapping[str, str]) -> list[Section]:
        """What may wait for another page, beginning with `texts` under their titles."""
        state, width = self._state, self._style.width
        return _with_strips(
            *(self._prose(title, text) for title, text in texts.items()),
            *(each for extension in self._extensions for each in extension.after_notes()),
            self._section(tr("Clocks"), (clock_with_name(each, width) for each in state.in_order(Clock))),
            self._section(
                tr("Notes on tracks"), (track_notes(each, width) for each in state.tracks_of(self._character))
            ),
            self._section(tr("Abilities to earn"), (abilities_to_earn(held, width) for held in self._cards)),
        )

    def finished(self) -> list[Section]:
        """The latest comes first."""
        over = self._state.tracks_of(self._character, active=False)
        told = [
            (track.kind is TrackKind.VOW, finished_track(self._ruleset, track, self._style))
            for track in sorted(over, key=attrgetter("finish_order"), reverse=True)
        ]
        return _with_strips(
            self._section(tr("Finished vows"), (strips for is_vow, strips in told if is_vow)),
            self._section(tr("Other finished tracks"), (strips for is_vow, strips in told if not is_vow)),
        )

    def _section(self, title: str, items: Iterable[list[Strip]], spare: Strip | None = None) -> Section:
        return section(title, list(chain.from_iterable(items)), self._style.width, spare)

    def _prose(self, title: str, text: str) -> Section:
        return self._section(title, [prose(text, self._style.width)])

    def _notebook(self, title: str, text: str) -> Section:
        width = self._style.width
        return self._section(title, [ruled(prose(text, width), width)], spare_line(width))


def _with_strips(*sections: Section) -> list[Section]:
    return [each for each in sections if each.strips]
