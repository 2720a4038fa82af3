"""Puts classic Ironsworn together."""

from __future__ import annotations

from functools import cache, partial
from typing import TYPE_CHECKING

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.datasworn import Json, built_in
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.packs import StoredPack
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.rulesets.classic import ids, sheet_changes, suggestions

if TYPE_CHECKING:
    from ironsworn_desktop.engine.oracles.book import OracleBook
    from ironsworn_desktop.engine.play.playbook import Playbook


def _playbook() -> Playbook:
    from ironsworn_desktop.engine.rulesets.classic.playbook import PLAYBOOK

    return PLAYBOOK


def _oracles(library: Library) -> OracleBook:
    from ironsworn_desktop.engine.rulesets.classic.oracles import oracle_book

    return oracle_book(library)


def classic(*expansions: Json, packs: tuple[StoredPack, ...] = ()) -> Ruleset:
    library = Library(built_in("classic"), *expansions, packs=packs)
    return Ruleset(
        key="classic",
        library=library,
        read_playbook=_playbook,
        oracles=cache(partial(_oracles, library)),
        overflow={"momentum": ids.FACE_A_SETBACK, "supply": ids.OUT_OF_SUPPLY},
        exhaustion={"supply": "unprepared"},
        adjust_limits=sheet_changes.adjust_limits,
        rescue=sheet_changes.rescue,
        burdens=sheet_changes.BURDENS,
        next_moves=suggestions.next_moves,
        moves_for=suggestions.moves_for,
        progress_moves={
            TrackKind.VOW: ids.FULFILL_YOUR_VOW,
            TrackKind.JOURNEY: ids.REACH_YOUR_DESTINATION,
            TrackKind.FOE: ids.END_THE_FIGHT,
            TrackKind.CHALLENGE: ids.END_THE_SCENE,
        },
        advance_move=ids.ADVANCE,
        oracle_move=ids.ASK_THE_ORACLE,
    )
