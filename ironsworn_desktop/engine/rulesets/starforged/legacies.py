"""The three legacy tracks, and the experience that their boxes give."""

import re
from collections.abc import Iterator

from ironsworn_desktop.campaign.character import MAX_EXPERIENCE, Character
from ironsworn_desktop.campaign.journal import Delta
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.deltas import difference
from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import in_sentence, joined, tr
from ironsworn_desktop.rules.progress import BOXES, MAX_TICKS, TICKS_PER_BOX, Rank

_REWARDS = (0, 1, 2, 4, 8, 12, 16)  # in ticks, from below troublesome to above epic


def reward_for(rank: Rank, steps: int = 0) -> int:
    """The ticks for a track of this rank, or of one so many ranks higher."""
    return _REWARDS[max(0, min(rank.number + steps, len(_REWARDS) - 1))]


def score(character: Character, legacy: str) -> int:
    return min(character.total_ticks(legacy) // TICKS_PER_BOX, BOXES)


def experience_for(ticks: int) -> int:
    """Two points for each of a legacy's first ten boxes, and one for each after them."""
    boxes = ticks // TICKS_PER_BOX
    return boxes + min(boxes, BOXES)


def points_per_box(character: Character, legacy: str) -> int:
    ticks = character.total_ticks(legacy)
    return experience_for(ticks + TICKS_PER_BOX) - experience_for(ticks)


def mark(sheet: Sheet, legacy: str, ticks: int) -> None:
    """Earn Experience is part of it. Negative ticks take back the experience that they gave."""
    character = sheet.character
    before = character.total_ticks(legacy)
    after = max(0, min(before + ticks, MAX_EXPERIENCE))
    cleared, rest = divmod(after, MAX_TICKS)
    times_cleared = {key: n for key, n in (character.times_cleared | {legacy: cleared}).items() if n}
    sheet.update(special_tracks=character.special_tracks | {legacy: rest}, times_cleared=times_cleared)
    points = experience_for(after) - experience_for(before)
    if points > 0:
        sheet.earn(points, tr("The {legacy} legacy", legacy=in_sentence(sheet.scene.ruleset.label(legacy))))
    elif points < 0:
        experience = character.experience
        sheet.update(experience=experience.replace(earned=max(experience.earned + points, 0)))


@logged
def set_legacy(scene: Scene, legacy: str, ticks: int) -> str:
    """Set the boxes that show. Experience follows them, and the last one clears the track."""
    mark(Sheet.showing(scene), legacy, ticks - scene.character.special_tracks.get(legacy, 0))
    return tr("Set {name}", name=in_sentence(scene.ruleset.label(legacy)))


@logged
def mark_ticks(scene: Scene, legacy: str, ticks: int) -> str:
    mark(Sheet.showing(scene), legacy, ticks)
    return tr("Mark {name}", name=in_sentence(scene.ruleset.label(legacy)))


@logged
def set_times_cleared(scene: Scene, legacy: str, times: int) -> str:
    mark(Sheet.showing(scene), legacy, (times - scene.character.times_cleared.get(legacy, 0)) * MAX_TICKS)
    return tr("Set {name}", name=in_sentence(scene.ruleset.label(legacy)))


def sheet_deltas(library: Library, old: Character, new: Character) -> Iterator[Delta]:
    for key in ids.LEGACIES:
        name = in_sentence(library.sheet.special_tracks[key].label)
        legacy = tr("the {name} legacy", name=name)
        yield from difference(legacy, old.total_ticks(key), new.total_ticks(key), in_ticks=True)
        if new.times_cleared.get(key, 0) > old.times_cleared.get(key, 0):
            yield Delta(what=tr("The {name} legacy is full, and begins again", name=name))
    reserve = tr("experience reserved for vehicles")
    yield from difference(reserve, old.experience.reserved, new.experience.reserved)


def unmet_requirement(card: AssetCard, character: Character, library: Library) -> str:
    """Of a deed that counts boxes; the story settles the rest. The patterns fit the data's own English."""
    requirement = plain_words(card.requirement).casefold()
    if not (counted := re.search(r"fill (\d+) [a-z ]*boxes", requirement)):
        return ""
    needed, boxes = (
        int(counted[1]),
        {key: character.total_ticks(key) // TICKS_PER_BOX for key in ids.LEGACIES},
    )
    named = [key for key in ids.LEGACIES if key[:4] in requirement]
    if not named and sum(boxes.values()) < needed:
        return tr("You have filled {n} of {needed} legacy boxes.", n=sum(boxes.values()), needed=needed)
    short = (
        tr(
            "Your {legacy} legacy has {n} of {needed} boxes.",
            legacy=in_sentence(library.sheet.special_tracks[key].label),
            n=boxes[key],
            needed=needed,
        )
        for key in named
        if boxes[key] < needed
    )
    return joined(" ", short)
