"""Who lives where, who belongs to which group, and how pages are tied to one another."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.links import by_name, directory, keys_in, name_key
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.i18n import tr

_MOST_NAMES = 8  # in one sentence


class People:
    """The ties of one state, by page id. Only a person has a home or a group, and only a place is a home.

    A page that changes its kind keeps both fields, so that changing it back loses nothing.
    """

    def __init__(self, state: State) -> None:
        self._state = state
        self.pages = by_name(page for page in state.all(Page).values() if page.kind is not PageKind.NOTE)
        self._residents: dict[str, list[Page]] = defaultdict(list)
        self._members: dict[str, list[Page]] = defaultdict(list)
        for page in self.pages:
            if home := self.home_of(page):
                self._residents[home.id].append(page)
            if group := self.group_of(page):
                self._members[name_key(group)].append(page)

    def home_of(self, page: Page) -> Page | None:
        home = self._state.all(Page).get(page.home or "")
        return home if home and page.kind is PageKind.PERSON and home.kind is PageKind.PLACE else None

    def group_of(self, page: Page) -> str:
        return page.group.strip() if page.kind is PageKind.PERSON else ""

    def residents_of(self, place: Page) -> Sequence[Page]:
        return self._residents.get(place.id, ())

    def members_of(self, group: str) -> Sequence[Page]:
        return self._members.get(name_key(group), ())

    @property
    def groups(self) -> list[str]:
        return [self.group_of(members[0]) for _, members in sorted(self._members.items())]

    @cached_property
    def bonded(self) -> set[str]:
        """The pages with which the character whose sheet is showing has a bond."""
        found = (self._named.get(name_key(bond.name)) for bond in self._state.character.bonds)
        return {page.id for page in found if page}

    def linked_with(self, page: Page) -> list[Page]:
        """The people and places that its notes link to, and those whose notes link to it."""
        return by_name(self._state.all(Page)[each] for each in self._links.get(page.id, ()))

    def tied_to(self, page: Page) -> set[str]:
        """The pages that are tied to it by a home, a group or a link."""
        place = self.home_of(page) or page
        others = place, *self.residents_of(place), *self.members_of(self.group_of(page))
        return {*(each.id for each in others), *self._links.get(page.id, ())} - {page.id}

    def most_tied(self, wanted: Sequence[Page], most: int) -> list[Page]:
        """At most `most` pages: the wanted ones and then those tied to them, each with its home."""

        def weight(page: Page) -> tuple[bool, int]:
            return page.id not in self.bonded, -len(self._links.get(page.id, ()))

        first = sorted(wanted, key=weight)[:most]
        near = {each for page in first for each in self.tied_to(page)}
        chosen: dict[str, Page] = {}
        for page in (*first, *sorted((each for each in self.pages if each.id in near), key=weight)):
            more = {each.id: each for each in (page, self.home_of(page)) if each}
            if len(chosen.keys() | more) <= most:
                chosen |= more
        return list(chosen.values())

    def whereabouts(self, page: Page) -> Iterator[str]:
        """Its home and group, or who lives there, in sentences."""
        if home := self.home_of(page):
            yield tr("Home: {place}.", place=home.title)
        if group := self.group_of(page):
            yield tr("Group: {group}.", group=group)
        if residents := self.residents_of(page):
            yield tr("Home of {names}.", names=_listed(residents))

    def ties_in_words(self, page: Page) -> str:
        def others(pages: Sequence[Page]) -> str:
            return _listed([each for each in pages if each.id != page.id])

        said = list(self.whereabouts(page))
        if page.id in self.bonded:
            said.insert(0, tr("Bonded with {name}.", name=self._state.character.title))
        if (home := self.home_of(page)) and (names := others(self.residents_of(home))):
            said.append(tr("Shares a home with {names}.", names=names))
        if names := others(self.members_of(self.group_of(page))):
            said.append(tr("Shares a group with {names}.", names=names))
        if names := others(self.linked_with(page)):
            said.append(tr("Linked with {names}.", names=names))
        return " ".join(said) or tr("No ties yet.")

    @cached_property
    def _named(self) -> dict[str, Page]:
        return directory(self._state)

    @cached_property
    def _links(self) -> dict[str, set[str]]:
        links: dict[str, set[str]] = defaultdict(set)
        for page in self.pages:
            for other in map(self._named.get, keys_in(page.notes)):
                if other and other.id != page.id and other.kind is not PageKind.NOTE:
                    links[page.id].add(other.id)
                    links[other.id].add(page.id)
        return links


def _listed(pages: Sequence[Page]) -> str:
    names, more = ", ".join(page.title for page in pages[:_MOST_NAMES]), len(pages) - _MOST_NAMES
    return tr("{names} and {n} more", names=names, n=more) if more > 0 else names
