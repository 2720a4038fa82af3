"""`[[Name]]` in the player's text, and the page that a name leads to."""

import re
import unicodedata
from collections.abc import Iterable

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.world import Page

# A name may hold single brackets, even at its end: [[Kira [the Red]]].
LINK = re.compile(r"\[\[(?![ \t]*\]\])((?:[^\n\[]|\[(?!\[))+?)\]\](?!\])")
_DOUBLED = re.compile(r"(?<=\[)(?=\[)|(?<=\])(?=\])")


def link_to(name: str) -> str:
    return f"[[{_spelled(name)}]]"


def name_key(name: str) -> str:
    """Case and spacing make no other name. An accent does."""
    return unicodedata.normalize("NFC", _spelled(name).casefold())


def keys_in(text: str) -> set[str]:
    return set(map(name_key, LINK.findall(text)))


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
    """Doubled brackets would end the link."""
    return _DOUBLED.sub(" ", " ".join(name.split()))
