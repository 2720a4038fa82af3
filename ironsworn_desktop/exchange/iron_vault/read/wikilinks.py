"""Turns Obsidian's links, which go by file, into ours, which go by name."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from re import Match

from ironsworn_desktop.campaign.text.links import LINK, link_to, name_key
from ironsworn_desktop.exchange.iron_vault.read.notes import Note


def target_of(link: str) -> str:
    """The key of the note that is meant. Paths go stale when folders move, so only the last part counts."""
    path = link.strip("[] ").partition("|")[0].partition("#")[0].rstrip("\\")
    return name_key(path.rpartition("/")[2]).removesuffix(".md")


class Wikilinks:
    def __init__(self, notes: Iterable[Note], pages: Mapping[Note, Sequence[str]]) -> None:
        """`pages` gives each page's name, and then its aliases."""
        self.aliases: defaultdict[Note, list[str]] = defaultdict(list)  # that the links call for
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
        if name_key(words) == name_key(name) or (note and self._leads_to(words, note)):
            return link_to(words)
        return f"{words} ({link_to(name)})" if shown else link_to(words)

    def _leads_to(self, words: str, note: Note) -> bool:
        """Words that no page has claimed become an alias of this one."""
        key = name_key(words)
        if note in self._names and key not in self._claimed:
            self._claimed[key] = note
            self.aliases[note].append(words)
        return self._claimed.get(key) is note
