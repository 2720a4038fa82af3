"""Lays Sundered Isles over Starforged, whole or as its cards and tables alone."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from ironsworn_desktop.content.datasworn import Json
from ironsworn_desktop.content.replacing import KEEPS_ORIGINALS, REPLACES_TRUTHS
from ironsworn_desktop.engine.ruleset import Creation, Expansion, Ruleset
from ironsworn_desktop.engine.rulesets.sundered_isles import ids
from ironsworn_desktop.engine.rulesets.sundered_isles.data import package
from ironsworn_desktop.engine.rulesets.sundered_isles.sheet import with_deck_filters, with_isles_sheet
from ironsworn_desktop.engine.rulesets.sundered_isles.sheet_changes import with_sheet_changes
from ironsworn_desktop.i18n import tr

if TYPE_CHECKING:
    from ironsworn_desktop.campaign.terrain import Drawing
    from ironsworn_desktop.engine.intents.vocabulary import Vocabulary
    from ironsworn_desktop.engine.maps.charting import Charting
    from ironsworn_desktop.engine.oracles.book import OracleBook
    from ironsworn_desktop.engine.play.playbook import Playbook
    from ironsworn_desktop.engine.ruleset import Summary
    from ironsworn_desktop.engine.teaching.lessons import Adventure


def _cards_and_tables(_options: frozenset[str]) -> Json:
    return package() | {"moves": {}, "truths": {}, "atlas": {}, "npcs": {}, KEEPS_ORIGINALS: True}


def _mix_in(base: Ruleset, _options: frozenset[str]) -> Ruleset:
    base = with_sheet_changes(with_deck_filters(base))

    def read_playbook() -> Playbook:
        from ironsworn_desktop.engine.rulesets.sundered_isles.playbook import with_cards

        return with_cards(base.playbook)

    def oracles() -> OracleBook:
        from ironsworn_desktop.engine.rulesets.sundered_isles.oracles import mixed_book

        return mixed_book(base.library)

    return replace(base, read_playbook=read_playbook, oracles=cache(oracles))


def _with_sea_charts(isles: Ruleset) -> Ruleset:
    def draw_map(seed: int) -> Drawing:
        from ironsworn_desktop.engine.rulesets.sundered_isles.charts.charting import draw_waters

        return draw_waters(isles.oracles(), seed)

    def charting() -> Charting:
        from ironsworn_desktop.engine.rulesets.sundered_isles.charts.charting import SEA_CHARTS

        return SEA_CHARTS

    return replace(isles, draw_map=draw_map, charting=charting)


def _adventure() -> Adventure:
    from ironsworn_desktop.engine.rulesets.sundered_isles.first_adventure import ADVENTURE

    return ADVENTURE


def _in_its_own_words(base: Ruleset) -> Ruleset:
    def summary() -> Summary:
        from ironsworn_desktop.engine.rulesets.sundered_isles.teaching import SUMMARY

        return {**base.summary(), **SUMMARY}

    def terms() -> dict[str, str]:
        from ironsworn_desktop.engine.rulesets.sundered_isles.teaching import TERMS

        return {**base.terms(), **TERMS}

    def vocabulary() -> Vocabulary:
        from ironsworn_desktop.engine.rulesets.sundered_isles.intents import INTENTS

        return replace(base.vocabulary(), intents=(*base.vocabulary().intents, *INTENTS))

    return replace(base, summary=summary, terms=terms, vocabulary=vocabulary, adventure=_adventure)


def _creation() -> Creation:
    from ironsworn_desktop.engine.rulesets.sundered_isles.creation import CREATION

    return CREATION


def _extend(base: Ruleset, options: frozenset[str]) -> Ruleset:
    mixed = with_isles_sheet(_in_its_own_words(_mix_in(base, options)), options)

    def read_playbook() -> Playbook:
        from ironsworn_desktop.engine.rulesets.sundered_isles.playbook import with_moves

        return with_moves(mixed.playbook)

    def oracles() -> OracleBook:
        from ironsworn_desktop.engine.rulesets.sundered_isles.oracles import isles_book

        return isles_book(base.library, has_cursed_die=ids.CURSED_DIE in options)

    isles = replace(mixed, creation=_creation, read_playbook=read_playbook, oracles=cache(oracles))
    return _with_sea_charts(isles)


SUNDERED_ISLES = Expansion(
    key=ids.SUNDERED_ISLES,
    label=tr("Sundered Isles"),
    switches={ids.CURSED_DIE: tr("The cursed die"), ids.TREASURE: tr("A ledger of treasure")},
    package=lambda _: package() | {REPLACES_TRUTHS: True},
    extend=_extend,
)

ISLES_CARDS = Expansion(
    key=ids.ISLES_CARDS,
    label=tr("Only the cards and tables of Sundered Isles"),
    switches={},
    part_of=ids.SUNDERED_ISLES,
    package=_cards_and_tables,
    extend=_mix_in,
)
