"""The Datasworn ids of Delve's moves, and the keys of its switches."""

from collections.abc import Collection

from ironsworn_desktop.campaign import delve

DELVE = delve.DELVE
FAILURE = "delve/failure"
THREATS = "delve/threats"
RARITIES = "delve/rarities"
PLAIN_DANGERS = "delve/plain_dangers"

FAILURE_TRACK = "failure"  # among a character's special tracks
ENOUGH_TO_LEARN = 6  # full boxes of it

DISCOVER_A_SITE = "move:delve/delve/discover_a_site"
DELVE_THE_DEPTHS = "move:delve/delve/delve_the_depths"
FIND_AN_OPPORTUNITY = "move:delve/delve/find_an_opportunity"
REVEAL_A_DANGER = "move:delve/delve/reveal_a_danger"
REVEAL_A_DANGER_ALT = "move:delve/delve/reveal_a_danger_alt"
CHECK_YOUR_GEAR = "move:delve/delve/check_your_gear"
LOCATE_YOUR_OBJECTIVE = "move:delve/delve/locate_your_objective"
ESCAPE_THE_DEPTHS = "move:delve/delve/escape_the_depths"

MARK_YOUR_FAILURE = "move:delve/failure/mark_your_failure"
LEARN_FROM_YOUR_FAILURES = "move:delve/failure/learn_from_your_failures"

ADVANCE_A_THREAT = "move:delve/threat/advance_a_threat"
TAKE_A_HIATUS = "move:delve/threat/take_a_hiatus"

WIELD_A_RARITY = "move:delve/rarity/wield_a_rarity"


def danger_move(options: Collection[str]) -> str:
    return REVEAL_A_DANGER_ALT if PLAIN_DANGERS in options else REVEAL_A_DANGER


def table_of(move_id: str, key: str = "") -> str:
    """A move's own table, which bears the move's key unless it has several."""
    path = move_id.partition(":")[2]
    return f"move.oracle_rollable:{path}.{key or path.rpartition('/')[2]}"
