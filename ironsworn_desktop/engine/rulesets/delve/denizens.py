"""A site's denizen matrix: twelve slots on a d100."""

from collections import Counter
from typing import NamedTuple

from ironsworn_desktop.campaign.delve import Denizen, Site
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank


class Slot(NamedTuple):
    faces: range
    frequency: str
    in_sentence: str


SLOTS = (
    Slot(range(1, 28), tr("Very common"), tr("very common")),
    *(Slot(range(first, first + 14), tr("Common"), tr("common")) for first in (28, 42, 56)),
    *(Slot(range(first, first + 6), tr("Uncommon"), tr("uncommon")) for first in (70, 76, 82, 88)),
    *(Slot(range(first, first + 2), tr("Rare"), tr("rare")) for first in (94, 96, 98)),
    Slot(range(100, 101), tr("Unforeseen"), tr("unforeseen")),
)

# How much more a ready-made site counts, when denizens are suggested, for what it shares with the site.
_SAME_THEME, _SAME_DOMAIN = 25, 100


def matrix(site: Site) -> list[Denizen]:
    """A denizen for each slot, however many were saved."""
    return [*site.denizens, *[Denizen.unchecked()] * len(SLOTS)][: len(SLOTS)]


def place_of(face: int) -> int:
    return next(place for place, slot in enumerate(SLOTS) if face in slot.faces)


def name_of(denizen: Denizen, library: Library) -> str:
    """Empty for a blank slot."""
    foe = library.bestiary.get(denizen.foe)
    return denizen.name.strip() or (foe.name if foe else "")


def rank_of(denizen: Denizen, library: Library) -> Rank:
    foe = library.bestiary.get(denizen.foe)
    return (foe and foe.rank) or Rank.DANGEROUS


def suggested(site: Site, library: Library) -> list[Denizen]:
    """The matrix with its blanks filled by the foes of the most alike ready-made sites, commonest first."""
    slots = matrix(site)
    taken = {each.foe for each in slots}
    weights: Counter[str] = Counter()
    weighted_places: Counter[str] = Counter()
    for ready in library.ready_sites.values():
        similarity = (
            1 + _SAME_THEME * (ready.theme == site.theme) + _SAME_DOMAIN * (ready.domain == site.domain)
        )
        for place, (_, foe) in enumerate(ready.denizens):
            if foe in library.bestiary and foe not in taken:
                weights[foe] += similarity
                weighted_places[foe] += similarity * place
    blanks = [place for place, each in enumerate(slots) if not name_of(each, library)]
    foes = [foe for foe, _ in weights.most_common(len(blanks))]
    # A foe is common here if it is common in those sites, and the more so the more of them have it.
    foes.sort(key=lambda foe: (weighted_places[foe] / weights[foe] + 3) / weights[foe])
    for place, foe in zip(blanks, foes, strict=False):
        slots[place] = Denizen(name=library.bestiary[foe].name, foe=foe)
    return slots


def slot_text(site: Site, place: int, library: Library) -> str:
    return name_of(matrix(site)[place], library) or tr(
        "A blank slot ({frequency}): envision who is here", frequency=SLOTS[place].in_sentence
    )
