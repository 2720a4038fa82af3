"""Puts classic Ironsworn together."""

from functools import cache

from ironsworn_desktop.content.datasworn import built_in
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.play import bare_rolls
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves import overflow
from ironsworn_desktop.engine.rulesets.classic.oracles import oracle_book


@cache
def classic() -> Ruleset:
    return Ruleset(
        key="classic",
        library=Library(built_in("classic")),
        scripts=bare_rolls.scripts | overflow.scripts,
        oracles=cache(lambda: oracle_book(classic().library)),
        overflow={"momentum": ids.FACE_A_SETBACK, "supply": ids.OUT_OF_SUPPLY},
        exhaustion={"supply": "unprepared"},
    )
