"""The games as files name them, and the rules by which each game's files are read and written."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from ironsworn_desktop.campaign.character import MAX_EXPERIENCE
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.maps.hexes import Hex
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.rulesets.registry import options_of, ruleset_named
from ironsworn_desktop.exchange.importing.loose import bare
from ironsworn_desktop.i18n import untranslated
from ironsworn_desktop.rules.progress import MAX_TICKS

# Spelled out here, so that a classic file loads nothing of Starforged.
CLASSIC, STARFORGED = "classic", "starforged"
ISLES, ISLES_CARDS = "sundered_isles", "sundered_isles_cards"
CURSED_DIE, TREASURE = "cursed_die", "treasure"
STARSHIP = "asset:starforged/command_vehicle/starship"
FLAGSHIP = "asset:sundered_isles/command_vehicle/flagship"


# By the books' titles, less the word Ironsworn. Sundered Isles is sold as a game, and played as an expansion.
_TITLES = {
    CLASSIC: (CLASSIC, ()),
    "delve": (CLASSIC, ("delve",)),
    STARFORGED: (STARFORGED, ()),
    bare(ISLES): (STARFORGED, (ISLES,)),
}


def game_named(name: str) -> tuple[str, tuple[str, ...]]:
    """The ruleset's key, and the options that the name implies. An unknown name comes back as it is."""
    word = bare(name)
    return _TITLES.get(CLASSIC if word == "ironsworn" else word.replace("ironsworn", ""), (name, ()))


def with_all_cards(game: str, options: Collection[str] = ()) -> Ruleset:
    """The game with every expansion's cards, since a sheet may hold any. `options` choose the setting."""
    return ruleset_named(game, [key for key in options_of(game) if key != ISLES or ISLES in options])


def usual_ship(options: Collection[str]) -> str:
    return FLAGSHIP if ISLES in options else STARSHIP


def most_ticks(ruleset: Ruleset) -> int:
    """That a special track can have had in all."""
    return MAX_EXPERIENCE if ruleset.legacies else MAX_TICKS


def special_tracks_at(ticks: Mapping[str, int], ruleset: Ruleset) -> dict[str, dict[str, int]]:
    """A character's fields for these ticks in all. A legacy is cleared each time that it fills."""
    if not ruleset.legacies:
        return {"special_tracks": dict(ticks), "times_cleared": {}}
    return {
        "special_tracks": {key: total % MAX_TICKS for key, total in ticks.items()},
        "times_cleared": {key: total // MAX_TICKS for key, total in ticks.items() if total >= MAX_TICKS},
    }


def earned_by(ticks: Iterable[int], ruleset: Ruleset) -> int:
    """The experience that special tracks with these ticks have given."""
    return min(sum(map(ruleset.legacies.experience, ticks)), MAX_EXPERIENCE) if ruleset.legacies else 0


def odds_of(value: object) -> Odds | None:
    """A clock's odds of advancing, in any tool's words."""
    return next((odds for odds in Odds if bare(value) in (bare(odds), bare(untranslated(odds.label)))), None)


def is_in_datasworn(card_id: str) -> bool:
    """An incidental vehicle is a card only here."""
    return "/incidental_vehicle/" not in card_id


def star_map(
    name: str, places: Sequence[tuple[Page, Hex]], passages: Collection[Hex], party: Hex | None
) -> Iterator[Record]:
    """A sector's map with its pins. `passages` are the hexes that they run through."""
    from ironsworn_desktop.engine.rulesets.starforged.sectors.imported import chains, sector_records

    return sector_records(name, places, chains([cell for _, cell in places], passages), party=party)
