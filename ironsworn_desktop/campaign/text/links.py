"""`[[Name]]` and `[[Name|other words]]` in the player's text, and the page that a name leads to."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.world import Page

# A name may hold single brackets, even at its end: [[Kira [the Red]]].
LINK = re.compile(r"\[\[(?![ \t]*\]\])((?:[^\n\[]|\[(?!\[))+?)\]\](?!\])")
_DOUBLED = re.compile(r"(?<=\[)(?=\[)|(?<=\])(?=\])")


class Link(NamedTuple):
    name: str
    words: str  # what the reader sees
    start: int  # in the text, with the brackets
    end: int


def link_of(found: re.Match[str]) -> Link:
    """The link that `LINK` has found. In a table, Obsidian puts a backslash before the bar."""
    name, bar, words = found[1].partition("|")
    name, words = (name.removesuffix("\\") if bar else name).strip(), words.strip()
    return Link(name or words or bar, words or name or bar, *found.span())


def links_in(text: str) -> list[Link]:
    return [link_of(found) for found in LINK.finditer(text)]


def without_links(text: str) -> str:
    """The text with each link as the words that it shows."""
    return LINK.sub(lambda found: link_of(found).words, text)


def link_to(name: str, words: str = "") -> str:
    target, shown = _spelled(name), _unbroken(words or name)
    return f"[[{target}]]" if shown == target else f"[[{target}|{shown}]]"


def name_key(name: str) -> str:
    """Case and spacing make no other name. An accent does."""
    return unicodedata.normalize("NFC", _spelled(name).casefold())


def keys_in(text: str) -> set[str]:
    return {name_key(link.name) for link in links_in(text)}


def directory(state: State) -> dict[str, Page]:
    """Pages by `name_key`. A page's own name wins over another's alias, and an older page over a newer."""
    pages = state.in_order(Page)[::-1]
    found = {name_key(alias): page for page in pages for alias in page.aliases}
    found |= {name_key(page.name): page for page in pages}
    found.pop("", None)
    return found


def page_named(state: State, name: str) -> Page | None:
    return directory(state).get(name_key(name))


def keys_of(state: State, page: Page) -> set[str]:
    """The keys of all the names that lead to this page."""
    return {key for key, found in directory(state).items() if found.id == page.id}


def by_name(pages: Iterable[Page]) -> list[Page]:
    return sorted(pages, key=lambda page: (unicodedata.normalize("NFKD", page.title).casefold(), page.order))


def _spelled(name: str) -> str:
    """A bar would end the name."""
    return _unbroken(name).replace("|", "¦")


def _unbroken(words: str) -> str:
    """Doubled brackets would end the link."""
    return _DOUBLED.sub(" ", " ".join(words.split()))


def unused_name(state: State, name: str) -> str:
    """Links go by name, so a second Kira is Kira 2."""
    taken = {name_key(each) for page in state.all(Page).values() for each in (page.name, *page.aliases)}
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in names if name_key(each) not in taken)
