"""A homebrew pack. It travels in the campaign, so that the file opens whole on another computer."""

from ironsworn_desktop.campaign.record import Record, Value
from ironsworn_desktop.content.packs import StoredPack, decompressed, is_large, package_in
from ironsworn_desktop.i18n import tr, trn


class Skip(Value):
    """A part of the pack's file that was left out."""

    name: str
    reason: str


class Pack(Record):
    """`content` is the part of a Datasworn package that the app reads, and `original` the whole file.

    Both are JSON, compressed with zlib, in Base64.
    """

    title: str = ""
    authors: tuple[str, ...] = ()
    url: str = ""
    licence: str = ""
    counts: dict[str, int] = {}
    skipped: tuple[Skip, ...] = ()
    content: str
    original: str = ""  # empty for a pack that format 1 stored
    sheet_rules: str = ""  # the package's meters and debilities as plain JSON, for the sheet to read at once
    replaceable: dict[str, str] = {}  # the built-in items that it can replace: id -> name
    replaces: bool = False  # whether the player lets it

    @property
    def stored(self) -> StoredPack:
        return StoredPack(self.content, self.sheet_rules, self.replaces)

    @property
    def is_slow_to_write(self) -> bool:
        return is_large(len(self.content) + len(self.original))

    @property
    def ruleset(self) -> str:
        """The key of the game that it expands. Asking unpacks it."""
        return str(package_in(self.content)["ruleset"])

    @property
    def original_text(self) -> str:
        """The pack's file as the player gave it, or nothing if that was not kept."""
        return decompressed(self.original) if self.original else ""

    @property
    def holdings(self) -> str:
        """Such as “87 assets and 76 oracle tables”."""
        count = self.counts.get
        phrases = {
            "assets": trn("{n} asset", "{n} assets", count("assets", 0)),
            "moves": trn("{n} move", "{n} moves", count("moves", 0)),
            "oracles": trn("{n} oracle table", "{n} oracle tables", count("oracles", 0)),
            "npcs": trn("{n} foe", "{n} foes", count("npcs", 0)),
            "site_themes": trn("{n} theme", "{n} themes", count("site_themes", 0)),
            "site_domains": trn("{n} domain", "{n} domains", count("site_domains", 0)),
            "delve_sites": trn("{n} site", "{n} sites", count("delve_sites", 0)),
            "rarities": trn("{n} rarity", "{n} rarities", count("rarities", 0)),
            "atlas": trn("{n} region", "{n} regions", count("atlas", 0)),
            "truths": trn("{n} truth", "{n} truths", count("truths", 0)),
            "meters": trn("{n} meter", "{n} meters", count("meters", 0)),
            "debilities": trn("{n} debility", "{n} debilities", count("debilities", 0)),
        }
        *others, last = [phrase for key, phrase in phrases.items() if count(key)] or [tr("nothing")]
        return tr("{others} and {last}", others=", ".join(others), last=last) if others else last
