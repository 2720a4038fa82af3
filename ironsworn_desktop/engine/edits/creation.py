"""The guide's actions, which make a new character."""

from collections.abc import Mapping, Sequence
from typing import Any

from ironsworn_desktop.campaign.guide import Bookmark, Stage
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.play import TrackPlan
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import BACKGROUND, Track, TrackKind
from ironsworn_desktop.content.assets import Blank
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.assets.held import Held, held_assets
from ironsworn_desktop.engine.edits.characters import turn_guide_to
from ironsworn_desktop.engine.edits.tracks import new_track
from ironsworn_desktop.engine.edits.world import begin_track
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.rules.progress import Rank

Stats = Mapping[str, int]
Array = tuple[int, ...]  # highest first

STANDARD: Array = (3, 2, 2, 1, 1)
GENTLE: Array = (4, 3, 3, 2, 2)
GRIM: Array = (3, 2, 1, 1, 0)


def array_of(stats: Stats) -> Array:
    return tuple(sorted(stats.values(), reverse=True))


def dealt(stats: Stats, array: Array) -> Stats:
    """The best stat stays the best, and so on down."""
    return {**stats, **dict(zip(sorted(stats, key=lambda key: -stats[key]), array, strict=False))}


def assigned(stats: Stats, array: Array, key: str, value: int, chosen: Sequence[str] = ()) -> Stats:
    """If the array has no `value` to spare, two stats swap. Those `chosen` last are the last to give way."""
    holders = [each for each in stats if each != key and stats[each] == value]
    is_filler = array_of(stats) != array and value == min(array, default=value)
    if is_filler or value not in array or len(holders) < array.count(value):
        return {**stats, key: value}
    recency = {each: place for place, each in enumerate(chosen)}
    return {**stats, key: value, min(holders, key=lambda each: recency.get(each, -1)): stats[key]}


def set_stats(scene: Scene, stats: Stats) -> str:
    scene.put(scene.character.replace(stats=stats))
    return tr("Set stats")


def background_vow(state: State) -> Track | None:
    return next((track for track in state.tracks_of(state.character) if BACKGROUND in track.tags), None)


def set_background_vow(scene: Scene, name: str, rank: Rank) -> str:
    """The vow is sworn without a roll. One that has no words and no progress leaves the sheet."""
    vow = background_vow(scene) or new_track(scene, scene.character, TrackKind.VOW, name, rank)
    if vow.rank is rank:
        scene.field = f"{scene.character.id}/background"
    vow = scene.put(vow.replace(name=name, rank=rank, tags=tuple(dict.fromkeys((*vow.tags, BACKGROUND)))))
    if not (name.strip() or vow.ticks):
        scene.delete(vow)
    return tr("Write the background vow")


def plan_first_vow(scene: Scene, /, **details: Any) -> str:
    scene.put(scene.character.replace(guide=(scene.character.guide or Bookmark()).replace(**details)))
    scene.field = f"{scene.character.id}/first vow"
    return tr("Write the first vow")


def take_up_starter(scene: Scene, starter: str) -> str:
    plan_first_vow(scene, stage=Stage.VOW, starter=plain_words(starter))
    scene.field = None
    return tr("Take up a quest")


def swear_first_vow(scene: Scene) -> str:
    bookmark = scene.character.guide or Bookmark()
    turn_guide_to(scene, None)
    begin_track(scene, TrackKind.VOW, TrackPlan(name=bookmark.vow.strip(), rank=bookmark.rank))
    if bookmark.starter:
        scene.log(Entry(text=f"> {bookmark.starter}"))
    return tr("Begin play")


def blanks_called_for(held: Held) -> list[Blank]:
    """An ability's own blank waits until that ability is marked."""
    return [each for each in held.card.blanks if each.ability is None or held.is_marked(each.ability)]


def unfinished(held: Held) -> list[str]:
    """The blanks and the choice that a newly taken card still asks for."""
    options = held.asset.options
    empty = (each for each in blanks_called_for(held) if not options.get(each.key, "").strip())
    blanks = [in_sentence(each.label) for each in empty]
    return blanks + ([tr("first ability")] if held.card.abilities and not held.marked else [])


def chosen_cards(scene: Scene) -> list[Held]:
    """The cards that count towards a new character's hand."""
    given, is_free = (scene.character.guide or Bookmark()).given, scene.ruleset.creation().is_free
    cards = held_assets(scene.character, scene.ruleset.library)
    return [held for held in cards if held.id not in given and not is_free(held.card)]


def has_starting_assets(scene: Scene) -> bool:
    cards = chosen_cards(scene)
    return len(cards) >= scene.ruleset.creation().assets and not any(map(unfinished, cards))
