"""Finds the rules that a campaign is played by. A game's code is loaded when it is first asked for."""

from collections.abc import Callable, Collection
from functools import cache, lru_cache
from typing import NamedTuple

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.content.datasworn import Source, capitalised
from ironsworn_desktop.content.packs import StoredPack
from ironsworn_desktop.engine.ruleset import Expansion, Ruleset
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr

DEFAULT = "classic"  # the game that is shown while no campaign is open


class Edition(NamedTuple):
    """A game as players name it: a ruleset, perhaps under an expansion that has a world of its own."""

    key: str  # of the ruleset, or of that expansion
    title: str
    ruleset: str
    options: tuple[str, ...] = ()
    shield_emblems: tuple[str, ...] = ()  # those that an unpainted shield may bear, if not all suit the game


_OF_SPACE = ("star", "sun", "moon", "flame", "eagle", "raven")
_OF_THE_SEA = ("wave", "serpent", "star", "sun", "moon", "bell")
EDITIONS = {
    each.key: each
    for each in (
        Edition("classic", tr("Ironsworn"), "classic"),
        Edition("starforged", tr("Starforged"), "starforged", (), _OF_SPACE),
        Edition("sundered_isles", tr("Sundered Isles"), "starforged", ("sundered_isles",), _OF_THE_SEA),
    )
}


def edition_of(campaign: Campaign) -> Edition:
    """No game's code is loaded for this."""
    for each in reversed(EDITIONS.values()):
        if each.ruleset == campaign.ruleset and {*each.options} <= {*campaign.options}:
            return each
    return Edition(campaign.ruleset, campaign.ruleset, campaign.ruleset)


class _Game(NamedTuple):
    assemble: Callable[..., Ruleset]  # from the expansions' packages, and the packs
    expansions: tuple[Expansion, ...] = ()


@cache
def _classic() -> _Game:
    from ironsworn_desktop.engine.rulesets.classic.ruleset import classic
    from ironsworn_desktop.engine.rulesets.delve.expansion import DELVE

    return _Game(classic, (DELVE,))


@cache
def _starforged() -> _Game:
    from ironsworn_desktop.engine.rulesets.starforged.ruleset import starforged
    from ironsworn_desktop.engine.rulesets.sundered_isles.expansion import ISLES_CARDS, SUNDERED_ISLES

    return _Game(starforged, (SUNDERED_ISLES, ISLES_CARDS))


_GAMES = {"classic": _classic, "starforged": _starforged}


def game_name(key: str) -> str:
    """For a sentence. It loads no game, and an unknown key is spelled out."""
    names = {"classic": tr("classic Ironsworn"), "starforged": tr("Starforged")}
    return names.get(key) or capitalised(key.replace("_", " "))


def is_game(key: str) -> bool:
    return key in _GAMES


def options_of(key: str) -> list[str]:
    """The keys of the game's expansions, and of their optional rules."""
    return [option for each in expansions_of(key) for option in (each.key, *each.switches)]


def expansions_of(key: str) -> tuple[Expansion, ...]:
    return _GAMES[key]().expansions if key in _GAMES else ()


def expansions_on(key: str, options: Collection[str]) -> list[Expansion]:
    return [each for each in expansions_of(key) if each.key in options and each.part_of not in options]


def sources_of_expansions(key: str) -> tuple[Source, ...]:
    """The app holds every expansion's text, whether or not a campaign has it on."""
    return ruleset_named(key, [each.key for each in expansions_of(key)]).library.sources


def ruleset_named(key: str = DEFAULT, options: Collection[str] = ()) -> Ruleset:
    """The ruleset with no packs."""
    return _assembled(key, frozenset(options), ())


def ruleset_for(state: State) -> Ruleset:
    """The same object for as long as the campaign's rules stay the same."""
    packs = tuple(
        StoredPack(pack.read_content(state.blob), pack.sheet_rules, pack.replaces) for pack in state.packs
    )
    return _assembled(state.campaign.ruleset, frozenset(state.campaign.options), packs)


@lru_cache(maxsize=8)
def _assembled(key: str, options: frozenset[str], packs: tuple[StoredPack, ...]) -> Ruleset:
    if key not in _GAMES:
        raise PlainError(
            tr(
                "it is for the ruleset “{name}”, and this app plays classic Ironsworn and Starforged.",
                name=key,
            )
        )
    expansions = expansions_on(key, options)
    ruleset = _GAMES[key]().assemble(*(each.package(options) for each in expansions), packs=packs)
    for expansion in expansions:
        ruleset = expansion.extend(ruleset, options)
    return ruleset
