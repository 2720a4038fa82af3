"""Lays Delve over classic Ironsworn."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.datasworn import Json, built_in
from ironsworn_desktop.engine.ruleset import Expansion, Ruleset, SheetSection, TrackRules
from ironsworn_desktop.engine.rulesets.classic import ids as classic_ids
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import WORTH_ROLLING

if TYPE_CHECKING:
    from ironsworn_desktop.engine.intents.vocabulary import Vocabulary
    from ironsworn_desktop.engine.oracles.book import OracleBook
    from ironsworn_desktop.engine.play.playbook import Playbook

_SITE = TrackRules(
    label=tr("Site"),
    in_sentence=tr("site"),
    progress_move=ids.LOCATE_YOUR_OBJECTIVE,
    progress_button=tr("Locate"),
    move_buttons={ids.DELVE_THE_DEPTHS: tr("Delve")},
    begun=tr("Discovered"),
    done=tr("Objective found"),
    failed=tr("Abandoned"),
    words_prompt=tr("What did you find?"),
)
_MOVES_OF_A_SWITCH = {"failure": ids.FAILURE, "threat": ids.THREATS, "rarity": ids.RARITIES}


def _package(options: frozenset[str]) -> Json:
    package = built_in("delve")
    moves = {
        key: each
        for key, each in package["moves"].items()
        if _MOVES_OF_A_SWITCH.get(key, ids.DELVE) in options
    }
    if ids.PLAIN_DANGERS not in options:
        kept = {
            key: move
            for key, move in moves["delve"]["contents"].items()
            if move["_id"] != ids.REVEAL_A_DANGER_ALT
        }
        moves["delve"] = moves["delve"] | {"contents": kept}
    return package | {"moves": moves}


def _terms() -> dict[str, str]:
    from ironsworn_desktop.engine.rulesets.delve.terms import TERMS

    return TERMS


def _extend(base: Ruleset, options: frozenset[str]) -> Ruleset:
    def read_playbook() -> Playbook:
        from ironsworn_desktop.engine.rulesets.delve.playbook import extended

        return extended(base.playbook, options)

    @cache
    def oracles() -> OracleBook:
        from ironsworn_desktop.engine.rulesets.delve.oracles import extended

        return extended(base.oracles())

    def vocabulary() -> Vocabulary:
        from ironsworn_desktop.engine.rulesets.delve.intents import extended

        return extended(base.vocabulary(), options)

    def moves_for(state: State, track: Track) -> Iterator[str]:
        if track.kind is TrackKind.SITE:
            yield ids.DELVE_THE_DEPTHS
            if track.score >= WORTH_ROLLING:
                yield ids.LOCATE_YOUR_OBJECTIVE
        yield from base.moves_for(state, track)

    def next_moves(state: State) -> Iterator[str]:
        usual = list(base.next_moves(state))
        current = next(
            (each for each in state.tracks_of(state.character) if each.kind is not TrackKind.VOW), None
        )
        if usual and current and current.kind is TrackKind.SITE and not state.fight:
            yield from moves_for(state, current)
            yield from (classic_ids.FACE_DANGER, ids.CHECK_YOUR_GEAR, ids.ESCAPE_THE_DEPTHS)
        yield from usual

    def sheet_sections(state: State, character: Character) -> Iterator[SheetSection]:
        from ironsworn_desktop.engine.rulesets.delve.sheet_sections import DelveSheet

        yield from base.sheet_sections(state, character)
        yield from DelveSheet(state, character, base.library).sections()

    return replace(
        base,
        read_playbook=read_playbook,
        oracles=oracles,
        vocabulary=vocabulary,
        terms=lambda: {**base.terms(), **_terms()},
        moves_for=moves_for,
        next_moves=next_moves,
        sheet_sections=sheet_sections,
        track_kinds={**base.track_kinds, TrackKind.SITE: _SITE},
    )


DELVE = Expansion(
    key=ids.DELVE,
    label=tr("Ironsworn: Delve"),
    switches={
        ids.FAILURE: tr("The failure track"),
        ids.THREATS: tr("Threats"),
        ids.RARITIES: tr("Rarities"),
        ids.PLAIN_DANGERS: tr("Dangers without theme and domain"),
    },
    special_tracks=(ids.FAILURE_TRACK,),
    package=_package,
    extend=_extend,
)
