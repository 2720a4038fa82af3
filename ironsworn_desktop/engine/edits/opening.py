"""The passage that brings a new character into the story, in place of a list of the guide's edits."""

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import BACKGROUND, Track, TrackKind
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import Message


def is_untried(state: State) -> bool:
    """Whether the character could be made afresh without losing anything won in play."""
    character = state.character
    if character.guide and character.guide.is_heir:
        return True
    own = [track for track in state.all(Track).values() if track.character == character.id]
    from_the_guide = (BACKGROUND in each.tags or each.kind is TrackKind.CONNECTION for each in own)
    return not character.experience.earned and all(from_the_guide) and not any(each.ticks for each in own)


def is_being_made(scene: Scene) -> bool:
    """Whether the guide is open on a new character, whose passage the player has not reworded."""
    if scene.character.guide is None or not is_untried(scene):
        return False
    passage = scene.entry(_passage_id(scene))
    return passage is None or isinstance(passage.text, Message)


def write_passage(scene: Scene) -> None:
    """A second visit to the guide rewrites the passage where it stands."""
    if is_being_made(scene) and (text := scene.ruleset.creation().introduction(scene)):
        scene.log(Entry(id=_passage_id(scene), text=text, character_id=scene.character.id))


def _passage_id(scene: Scene) -> str:
    return f"opening-{scene.character.id}"
