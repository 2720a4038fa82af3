"""A homebrew pack. It travels in the campaign, so that the file opens whole on another computer."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import fields
from typing import Any
from weakref import WeakValueDictionary

from ironsworn_desktop.campaign.blob import Blob, BlobName
from ironsworn_desktop.campaign.record import Record, Value
from ironsworn_desktop.content.packs import PackContent, damaged_pack, decompressed, is_large, unpacked
from ironsworn_desktop.i18n import tr, trn

_IN_MEMORY: WeakValueDictionary[str, PackContent] = WeakValueDictionary()  # by the names of their blobs


class Skip(Value):
    """A part of the pack's file that was left out."""

    name: str
    reason: str


class PackSummary(Record):
    """What is known of a pack without unpacking it."""

    title: str = ""
    authors: tuple[str, ...] = ()
    url: str = ""
    licence: str = ""
    counts: dict[str, int] = {}
    skipped: tuple[Skip, ...] = ()
    sheet_rules: str = ""  # the package's meters and debilities as plain JSON, for the sheet to read at once
    replaceable: dict[str, str] = {}  # the built-in items that it can replace: id -> name
    replaces: bool = False  # whether the player lets it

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

    def _summary(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(PackSummary)}


class Pack(PackSummary):
    """A pack as a campaign stores it: the texts of an `InlinePack` are blobs."""

    content: BlobName
    original: BlobName | None = None

    def read_content(self, read_blob: Callable[[str], bytes]) -> PackContent:
        """The same object for as long as any ruleset holds it, and the blob is read only if none does."""
        if known := _IN_MEMORY.get(self.content):
            return known
        if not (data := read_blob(self.content)):
            raise damaged_pack()
        return _IN_MEMORY.setdefault(self.content, PackContent(data))

    def inline(self, read_blob: Callable[[str], bytes]) -> "InlinePack":
        return InlinePack.unchecked(
            **self._summary(),
            content=in_base64(self.read_content(read_blob).data),
            original=in_base64(read_blob(self.original)) if self.original else "",
        )


class InlinePack(PackSummary):
    """`content` is the part of a Datasworn package that the app reads, and `original` the whole file.

    Both are JSON, compressed with zlib, in Base64.
    """

    content: str
    original: str = ""  # empty for a pack that format 1 stored

    def split(self) -> tuple[Pack, *tuple[Blob, ...]]:
        """Raises ValueError if a text is not Base64."""
        texts = {"content": self.content} | ({"original": self.original} if self.original else {})
        blobs = {key: Blob.of(b64decode(text)) for key, text in texts.items()}
        names = {key: blob.id for key, blob in blobs.items()}
        return Pack.validated(self._summary() | names), *blobs.values()

    @property
    def is_large(self) -> bool:
        return is_large((len(self.content) + len(self.original)) * 3 // 4)

    def package(self) -> Any:
        """The content, unpacked afresh."""
        return unpacked(from_base64(self.content))

    def original_text(self) -> str:
        """The pack's file as the player gave it, or nothing if that was not kept."""
        return decompressed(from_base64(self.original)) if self.original else ""


def in_base64(data: bytes) -> str:
    return b64encode(data).decode()


def from_base64(text: str) -> bytes:
    try:
        return b64decode(text)
    except ValueError as error:
        raise damaged_pack() from error
