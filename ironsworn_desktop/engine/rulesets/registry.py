"""Finds the rules that a campaign is played by."""

from functools import lru_cache

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.content.datasworn import Source
from ironsworn_desktop.content.packs import StoredPack
from ironsworn_desktop.engine.ruleset import Expansion, Ruleset
from ironsworn_desktop.engine.rulesets.classic.ruleset import classic
from ironsworn_desktop.engine.rulesets.delve.expansion import DELVE
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr

DEFAULT = "classic"  # the game that is shown while no campaign is open

_RULESETS = {"classic": classic}
_EXPANSIONS = {"classic": (DELVE,)}


def expansions_of(key: str) -> tuple[Expansion, ...]:
    return _EXPANSIONS.get(key, ())


def sources_of_expansions(key: str) -> tuple[Source, ...]:
    """The app holds every expansion's text, whether or not a campaign has it on."""
    options = frozenset(each.key for each in expansions_of(key))
    return _assembled(key, options, ()).library.sources


def ruleset_named(key: str = DEFAULT) -> Ruleset:
    """The ruleset with nothing switched on."""
    return _assembled(key, frozenset(), ())


def ruleset_for(state: State) -> Ruleset:
    """The same object for as long as the campaign's rules stay the same."""
    packs = tuple(pack.stored for pack in state.packs)
    return _assembled(state.campaign.ruleset, frozenset(state.campaign.options), packs)


@lru_cache(maxsize=8)
def _assembled(key: str, options: frozenset[str], packs: tuple[StoredPack, ...]) -> Ruleset:
    if key not in _RULESETS:
        raise PlainError(
            tr("it is for the ruleset “{name}”, and this app plays classic Ironsworn.", name=key)
        )
    expansions = [each for each in expansions_of(key) if each.key in options]
    ruleset = _RULESETS[key](*(each.package(options) for each in expansions), packs=packs)
    for expansion in expansions:
        ruleset = expansion.extend(ruleset, options)
    return ruleset
