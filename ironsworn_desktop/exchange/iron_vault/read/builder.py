"""The shared builder, with what every kind of note needs of it: links, prose and our own fields."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from re import Match
from typing import Any, TypeVar

from pydantic import ValidationError

from ironsworn_desktop.campaign.journal import EntryKind
from ironsworn_desktop.campaign.record import Record, Value
from ironsworn_desktop.campaign.text.links import LINK, link_to, name_key
from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.exchange.importing.builder import Builder, facts
from ironsworn_desktop.exchange.importing.request import Request
from ironsworn_desktop.exchange.iron_vault.read import body
from ironsworn_desktop.exchange.iron_vault.read.body import Prose
from ironsworn_desktop.exchange.iron_vault.read.entries import EntryReader
from ironsworn_desktop.exchange.iron_vault.read.front_matter import spelled_out
from ironsworn_desktop.exchange.iron_vault.read.notes import Note
from ironsworn_desktop.exchange.iron_vault.read.pictures import VaultPictures
from ironsworn_desktop.exchange.iron_vault.vocabulary import OURS, TOOL, our_fields
from ironsworn_desktop.i18n import tr

R = TypeVar("R", bound=Record)
V = TypeVar("V", bound=Value)


def target_of(link: str) -> str:
    """The key of the note that is meant. Paths go stale when folders move, so only the last part counts."""
    path = link.strip("[] ").partition("|")[0].partition("#")[0].rstrip("\\")
    return name_key(path.rpartition("/")[2]).removesuffix(".md")


class Wikilinks:
    """Turns Obsidian's links, which go by file, into ours, which go by name."""

    def __init__(self, notes: Iterable[Note], pages: Mapping[Note, Sequence[str]]) -> None:
        """`pages` gives each page's name, and then its aliases."""
        self._names = {note: names[0] for note, names in pages.items()}
        self._notes = {name_key(note.stem): note for note in (*notes, *reversed(list(pages)))}
        self._claimed = {name_key(name): note for note, names in pages.items() for name in names[1:]}
        self._claimed |= {name_key(names[0]): note for note, names in reversed(list(pages.items()))}

    def rewritten(self, text: str) -> str:
        return LINK.sub(self._link, text)

    def _link(self, found: Match[str]) -> str:
        """The words that were shown stay as they are."""
        target, _, shown = found[1].partition("|")
        path, _, section = target.rstrip("\\").partition("#")
        note = self._notes.get(target_of(target))
        if found.string[found.start() - 1 : found.start()] == "!" or not (note or shown):
            return found[0]
        last = path.rpartition("/")[2].removesuffix(".md")
        name = self._names.get(note, note.name) if note else last
        words = shown.strip() or last.strip()
        if not shown and section:
            return f"{link_to(name)} > {section}"
        if not name.strip():
            return words
        if name_key(words) == name_key(name) or (note and self._claimed.get(name_key(words)) is note):
            return link_to(words)
        return link_to(name, words)


class VaultBuilder(Builder):
    def __init__(self, request: Request, links: Wikilinks, game: str, options: Collection[str]) -> None:
        super().__init__(request, TOOL, game, options)
        self.links = links
        self.pictures = VaultPictures(request)
        self._ids: set[tuple[type, str]] = set()

    def restored(self, record: R, note: Note) -> R:
        """The record, with the fields that an export of ours put in its note."""
        kind = type(record)
        wanted = our_fields(kind) - {"order"}
        given = {key: value for key, value in note.ours.items() if key in wanted and value is not None}
        whole = (self.checked(kind, given, note, vars(record)) if given else None) or record
        return whole if self.claim_id(whole) else whole.replace(id=record.id)

    def claim_id(self, record: Record) -> bool:
        """Whether the record is the first with its id. A note may have been copied in Obsidian."""
        is_first = (type(record), record.id) not in self._ids
        self._ids.add((type(record), record.id))
        return is_first

    def checked(self, kind: type[V], given: object, note: Note, base: Mapping[str, Any] = {}) -> V | None:
        """A value from data that an export of ours wrote. Data that was spoiled since is kept as text."""
        if isinstance(given, dict):
            with suppress(ValidationError):
                return kind.validated({**base, **given})
        self.keep(note.stem, OURS, literal(spelled_out(given)))
        return None

    def prose(self, note: Note, generated: str = "") -> str:
        """A note's body as Markdown, less the prose that an export added. Mechanics are told in words."""
        pieces = body.pieces(_without(generated, note.body)) if generated else note.pieces
        parts = []
        for piece in pieces:
            if isinstance(piece, Prose):
                parts.append(piece.text if piece.is_code else self.links.rewritten(piece.text))
                continue
            entries = EntryReader(self.ruleset, self.links.rewritten).entries([piece])
            texts = (e.text if e.kind is EntryKind.PROSE else literal(plain_text(e)) for e in entries)
            parts.append(" ".join(texts) if piece.is_inline else "".join(f"{line}\n" for line in texts))
            self.changed.append(tr("The mechanics in {name} are now plain text.", name=note.file.name))
        return "".join(parts).strip()

    def keep_properties(self, subject: str, properties: Iterable[tuple[str, object]]) -> None:
        self.keep(subject, tr("other properties"), self.listed(properties))

    def listed(self, properties: Iterable[tuple[str, object]]) -> str:
        return facts({key: self.links.rewritten(spelled_out(value)) for key, value in properties})


def _without(generated: str, text: str) -> str:
    """An editor may since have added spaces at the ends of lines, or taken them off."""
    if generated in text:
        return text.replace(generated, "", 1)
    wanted, trimmed = ("\n".join(map(str.rstrip, each.split("\n"))) for each in (generated, text))
    return trimmed.replace(wanted, "", 1) if wanted in trimmed else text
