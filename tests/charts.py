"""Star maps and sea charts for tests. Each is drawn once."""

from functools import cache
from random import Random

from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.engine.maps.sheets import Drawn
from ironsworn_desktop.engine.rulesets.registry import ruleset_named
from ironsworn_desktop.rules.dice import RandomDice


@cache
def sky():
    return Drawn(7, ruleset_named("starforged").draw_map(7))


@cache
def waters(seed):
    return Drawn(seed, ruleset_named("starforged", ["sundered_isles"]).draw_map(seed))


def launch(game, seed, drawn):
    """`seed` decides the rolls, and where a sector's settlements lie."""
    game.perform(game.ruleset.charting().launch, RandomDice(Random(seed)), drawn=drawn._replace(seed=seed))
    return game.state.in_order(Map)[-1]
