"""Puts Starforged together."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.datasworn import Json
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.packs import StoredPack
from ironsworn_desktop.engine.ruleset import Legacies, Ruleset
from ironsworn_desktop.engine.rulesets.starforged import ids, sheet_changes, suggestions, vehicles
from ironsworn_desktop.engine.rulesets.starforged.data import package
from ironsworn_desktop.engine.rulesets.starforged.words import TRACK_KINDS, WORDS

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ironsworn_desktop.campaign.character import Character
    from ironsworn_desktop.campaign.journal import Delta
    from ironsworn_desktop.campaign.state import State
    from ironsworn_desktop.campaign.terrain import Drawing
    from ironsworn_desktop.content.assets import AssetCard
    from ironsworn_desktop.engine.intents.vocabulary import Vocabulary
    from ironsworn_desktop.engine.maps.charting import Charting
    from ironsworn_desktop.engine.oracles.book import OracleBook
    from ironsworn_desktop.engine.play.playbook import Playbook
    from ironsworn_desktop.engine.ruleset import Creation, SheetSection, Summary
    from ironsworn_desktop.engine.teaching.lessons import Adventure, Hint


def _playbook(library: Library) -> Playbook:
    from ironsworn_desktop.engine.rulesets.starforged.playbook import playbook

    return playbook(library)


def _oracles(library: Library) -> OracleBook:
    from ironsworn_desktop.engine.rulesets.starforged.oracles import oracle_book

    return oracle_book(library)


def _creation() -> Creation:
    from ironsworn_desktop.engine.rulesets.starforged.creation.forge import CREATION

    return CREATION


def _draw_map(oracles: Callable[[], OracleBook], seed: int) -> Drawing:
    from ironsworn_desktop.engine.rulesets.starforged.sectors.charting import draw_sector

    return draw_sector(oracles(), seed)


def _charting() -> Charting:
    from ironsworn_desktop.engine.rulesets.starforged.sectors.charting import SECTORS

    return SECTORS


def _unmet_requirement(card: AssetCard, character: Character, library: Library) -> str:
    from ironsworn_desktop.engine.rulesets.starforged.legacies import unmet_requirement

    return unmet_requirement(card, character, library)


def _legacy_experience(ticks: int) -> int:
    from ironsworn_desktop.engine.rulesets.starforged.legacies import experience_for

    return experience_for(ticks)


def _sheet_deltas(library: Library, old: Character, new: Character) -> Iterable[Delta]:
    from ironsworn_desktop.engine.rulesets.starforged.legacies import sheet_deltas

    return sheet_deltas(library, old, new)


def _sheet_sections(library: Library, state: State, character: Character) -> Iterable[SheetSection]:
    from ironsworn_desktop.engine.rulesets.starforged.sheet_sections import sheet_sections

    return sheet_sections(library, state, character)


def _summary() -> Summary:
    from ironsworn_desktop.engine.rulesets.starforged.summary import SUMMARY

    return SUMMARY


def _vocabulary() -> Vocabulary:
    from ironsworn_desktop.engine.rulesets.starforged.intents.book import VOCABULARY

    return VOCABULARY


def _terms() -> dict[str, str]:
    from ironsworn_desktop.engine.rulesets.starforged.terms import TERMS

    return TERMS


def _hints() -> tuple[Hint, ...]:
    from ironsworn_desktop.engine.rulesets.starforged.hints import HINTS

    return HINTS


def _adventure() -> Adventure:
    from ironsworn_desktop.engine.rulesets.starforged.first_adventure import ADVENTURE

    return ADVENTURE


def starforged(*expansions: Json, packs: tuple[StoredPack, ...] = ()) -> Ruleset:
    library = Library(package(), *expansions, packs=packs)
    oracles = cache(partial(_oracles, library))
    return Ruleset(
        key=ids.STARFORGED,
        library=library,
        words=WORDS,
        track_kinds=TRACK_KINDS,
        read_playbook=partial(_playbook, library),
        oracles=oracles,
        draw_map=partial(_draw_map, oracles),
        charting=_charting,
        creation=_creation,
        summary=_summary,
        vocabulary=_vocabulary,
        terms=_terms,
        hints=_hints,
        adventure=_adventure,
        next_moves=partial(suggestions.next_moves, library),
        moves_for=suggestions.moves_for,
        overflow={"momentum": ids.LOSE_MOMENTUM, "supply": ids.SACRIFICE_RESOURCES},
        each_pays_overflow=False,
        has_flags=True,
        burn_is_score=True,
        legacies=Legacies(ids.LEGACIES, _legacy_experience),
        sheet_deltas=partial(_sheet_deltas, library),
        tracks_apart=(TrackKind.CONNECTION,),
        is_ship=vehicles.is_ship,
        card_group=vehicles.card_group,
        sheet_sections=partial(_sheet_sections, library),
        exhaustion={"supply": "unprepared"},
        adjust_limits=sheet_changes.adjust_limits,
        rescue=sheet_changes.rescue,
        unmet_requirement=_unmet_requirement,
        advance_move=ids.ADVANCE,
        companion_harm_move=ids.COMPANION_TAKES_A_HIT,
        oracle_move=ids.ASK_THE_ORACLE,
        price_move=ids.PAY_THE_PRICE,
    )
