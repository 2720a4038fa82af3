"""The plugin's words for our things, for both directions."""

from collections.abc import Mapping

from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.exchange.importing.games import CLASSIC, STARFORGED
from ironsworn_desktop.storage.file_names import safe_stem

TOOL = "Iron Vault"
KIND = "iron-vault-kind"
KINDS = ("campaign", "character", "progress", "clock")
OURS = "ironsworn-desktop"  # The plugin keeps a key that it does not know. This one holds all it cannot.
HOMEBREW = "Homebrew"  # the vault's folder of packs, unless the plugin's settings name another
BREAK = "%% next entry %%"  # an Obsidian comment, which keeps two of our prose entries apart

TRACK_TYPES: Mapping[TrackKind, str] = {
    TrackKind.VOW: "Vow",
    TrackKind.JOURNEY: "Journey",
    TrackKind.FOE: "Combat",
    TrackKind.CONNECTION: "Connection",
    TrackKind.CHALLENGE: "Scene Challenge",
    TrackKind.SITE: "Delve",
    TrackKind.OTHER: "Other",
}
EXPEDITION = "Expedition"  # a journey's type in Starforged
ODDS = "default-odds"
FAILURE = "FailureTrack"
SPECIAL_TRACKS: Mapping[str, Mapping[str, str]] = {
    CLASSIC: {"bonds": "Bonds", "failure": FAILURE},
    STARFORGED: {"quests_legacy": "Quests", "bonds_legacy": "Bonds", "discoveries_legacy": "Discoveries"},
}
HIGHEST = 5  # of the plugin's stats and meters, which begin at 0

# The fields that the plugin's own keys and a note's body stand for. The others go under `OURS`.
_THEIRS = {
    "Character": (
        "name description stats meters momentum debilities experience "
        "special_tracks times_cleared assets notes"
    ),
    "Campaign": "id name ruleset meters",
    "Track": "name kind rank ticks status character notes",
    "Clock": "name segments filled odds",
    "Page": "picture name notes aliases",
}


def our_fields(kind: type[Record]) -> set[str]:
    return kind.__dataclass_fields__.keys() - _THEIRS[kind.__name__].split()


def within_range(value: int) -> int:
    return max(0, min(value, HIGHEST))


def picture_stem(blob: str) -> str:
    """An exported picture is named for its hash, by which an import knows that it is unchanged."""
    return blob[:16]


def note_stem(name: str) -> str:
    """Obsidian cannot link to a name that has any of these."""
    return safe_stem(name.translate(dict.fromkeys(map(ord, "[]#^"), " ")))
