"""Puts classic Ironsworn together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from typing import TYPE_CHECKING

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Delta
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.datasworn import Json, built_in
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.packs import StoredPack
from ironsworn_desktop.engine.ruleset import (
    Creation,
    Ruleset,
    SheetSection,
    Summary,
    TrackRules,
    Words,
    vow_rules,
)
from ironsworn_desktop.engine.rulesets.classic import ids, sheet_changes, suggestions
from ironsworn_desktop.engine.rulesets.classic.foes import FOE
from ironsworn_desktop.i18n import tr

if TYPE_CHECKING:
    from ironsworn_desktop.campaign.terrain import Terrain
    from ironsworn_desktop.engine.intents.vocabulary import Vocabulary
    from ironsworn_desktop.engine.oracles.book import OracleBook
    from ironsworn_desktop.engine.play.playbook import Playbook
    from ironsworn_desktop.engine.teaching.lessons import Adventure, Hint

_WORDS = Words(
    title=tr("Ironsworn"),
    debilities=tr("Debilities"),
    counts_as_debility=tr("Counts as a debility"),
    card_counts_as_debility=lambda name: tr("{name} counts as a debility", name=name),
    has_initiative=tr("You have the initiative"),
    lacks_initiative=tr("Your foe has the initiative"),
    will_have_initiative=tr("You will have the initiative"),
    will_lack_initiative=tr("Your foe will have the initiative"),
    ally_has_initiative=tr("has the initiative"),
    ally_lacks_initiative=tr("lacks the initiative"),
    take_initiative=tr("Take the initiative"),
    lose_initiative=tr("Lose the initiative"),
    take_initiative_step=tr("Take initiative"),
    lose_initiative_step=tr("Lose initiative"),
    no_tracks=tr("Add a vow, a journey or a foe, then click its boxes to mark progress."),
    no_assets=tr("A new character takes three: paths, companions, talents or rituals."),
    chronicle=tr("A chronicle of the Ironlands"),
    credit=tr("Based on Ironsworn by Shawn Tomkin (ironswornrpg.com), licensed under CC BY 4.0."),
)

_TRACK_KINDS = {
    TrackKind.VOW: vow_rules(
        swear=ids.SWEAR_AN_IRON_VOW, milestone=ids.REACH_A_MILESTONE, fulfill=ids.FULFILL_YOUR_VOW
    ),
    TrackKind.JOURNEY: TrackRules(
        label=tr("Journey"),
        in_sentence=tr("journey"),
        button=tr("Journey"),
        progress_move=ids.REACH_YOUR_DESTINATION,
        progress_button=tr("Arrive"),
        move_buttons={ids.UNDERTAKE_A_JOURNEY: tr("Travel on")},
        begun=tr("Set out"),
        marked=tr("Waypoint"),
        done=tr("Arrived"),
        failed=tr("Abandoned"),
        words_prompt=tr("What is the waypoint?"),
    ),
    TrackKind.FOE: FOE,
    TrackKind.CHALLENGE: TrackRules(
        label=tr("Scene challenge"),
        in_sentence=tr("scene challenge"),
        button=tr("Scene"),
        button_in_sentence=tr("scene"),
        opening_move=ids.FACE_DANGER,
        progress_move=ids.END_THE_SCENE,
        progress_button=tr("End the scene"),
        has_countdown=True,
    ),
    TrackKind.OTHER: TrackRules(label=tr("Other"), in_sentence=tr("other")),
}


def _playbook(library: Library) -> Playbook:
    from ironsworn_desktop.engine.rulesets.classic.playbook import playbook

    return playbook(library)


def _creation() -> Creation:
    from ironsworn_desktop.engine.rulesets.classic.surprise import CREATION

    return CREATION


def _summary() -> Summary:
    from ironsworn_desktop.engine.rulesets.classic.summary import SUMMARY

    return SUMMARY


def _vocabulary() -> Vocabulary:
    from ironsworn_desktop.engine.rulesets.classic.intents.book import VOCABULARY

    return VOCABULARY


def _terms() -> dict[str, str]:
    from ironsworn_desktop.engine.rulesets.classic.terms import TERMS

    return TERMS


def _hints() -> tuple[Hint, ...]:
    from ironsworn_desktop.engine.rulesets.classic.hints import HINTS

    return HINTS


def _adventure() -> Adventure:
    from ironsworn_desktop.engine.rulesets.classic.first_adventure import ADVENTURE

    return ADVENTURE


def _draw_map(seed: int) -> Terrain:
    from ironsworn_desktop.engine.rulesets.classic.ironlands.drawing import draw_ironlands

    return draw_ironlands(seed)


def _unmet_requirement(card: AssetCard, character: Character, library: Library) -> str:
    from ironsworn_desktop.engine.rulesets.classic.requirements import unmet_requirement

    return unmet_requirement(card, character, library)


def _oracles(library: Library) -> OracleBook:
    from ironsworn_desktop.engine.rulesets.classic.oracles import oracle_book

    return oracle_book(library)


def _sheet_sections(_state: State, character: Character) -> Iterator[SheetSection]:
    names = [(bond.name, "") for bond in character.bonds]
    yield SheetSection(tr("Bonds"), names, character.special_tracks.get("bonds", 0))


def _bond_deltas(old: Character, new: Character) -> Iterator[Delta]:
    for bond in Counter(new.bonds) - Counter(old.bonds):
        yield Delta(what=tr("New bond: {name}", name=bond.name))
    for bond in Counter(old.bonds) - Counter(new.bonds):
        yield Delta(what=tr("Lose the bond with {name}", name=bond.name))


def classic(*expansions: Json, packs: tuple[StoredPack, ...] = ()) -> Ruleset:
    library = Library(built_in("classic"), *expansions, packs=packs)
    return Ruleset(
        key="classic",
        library=library,
        words=_WORDS,
        track_kinds=_TRACK_KINDS,
        read_playbook=partial(_playbook, library),
        oracles=cache(partial(_oracles, library)),
        creation=_creation,
        summary=_summary,
        vocabulary=_vocabulary,
        terms=_terms,
        hints=_hints,
        adventure=_adventure,
        draw_map=_draw_map,
        companion_refund=1,
        overflow={"momentum": ids.FACE_A_SETBACK, "supply": ids.OUT_OF_SUPPLY},
        exhaustion={"supply": "unprepared"},
        adjust_limits=sheet_changes.adjust_limits,
        rescue=sheet_changes.rescue,
        burdens=sheet_changes.BURDENS,
        unmet_requirement=_unmet_requirement,
        next_moves=suggestions.next_moves,
        moves_for=suggestions.moves_for,
        sheet_sections=_sheet_sections,
        sheet_deltas=_bond_deltas,
        advance_move=ids.ADVANCE,
        companion_harm_move=ids.COMPANION_ENDURE_HARM,
        oracle_move=ids.ASK_THE_ORACLE,
        price_move=ids.PAY_THE_PRICE,
    )
