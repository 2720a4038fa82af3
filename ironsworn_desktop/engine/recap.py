"""What a player who comes back needs to remember: the last passage, the open vows, and what is owed."""

from collections.abc import Iterator
from typing import NamedTuple

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.text.markdown import prose_tokens
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.deltas import title_of
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import in_sentence, tr

_FAR_BACK = 200  # entries; a passage before them is no longer where the story stands
_LONGEST_PASSAGE = 300  # letters


class Debt(NamedTuple):
    name: str
    detail: str


class Recap(NamedTuple):
    day: str | None  # of the last entry
    passage: str  # plain text
    vows: list[Track]
    debts: list[Debt]


def recap_of(scene: Scene) -> Recap:
    last = scene.journal.entry_before(None)
    vows = [track for track in scene.tracks_of(scene.character) if track.kind is TrackKind.VOW]
    debts = [*_moves(scene), *_fight(scene), *_afflictions(scene, vows)]
    return Recap(last.day if last else None, _last_passage(scene, last), vows, debts)


def _last_passage(scene: Scene, entry: Entry | None) -> str:
    for _ in range(_FAR_BACK):
        if entry is None:
            break
        if entry.kind is EntryKind.PROSE and (words := _plain(entry.text)):
            is_long = len(words) > _LONGEST_PASSAGE
            return f"… {words[-_LONGEST_PASSAGE:].split(' ', 1)[-1]}" if is_long else words
        entry = scene.journal.entry_before(entry.position)
    return ""


def _plain(markdown: str) -> str:
    """The words alone, in one paragraph."""
    parts = (
        f" {each.content}" if each.block or each.tag == "br" else each.content
        for each in prose_tokens(markdown)
    )
    return " ".join("".join(parts).split())


def _moves(scene: Scene) -> Iterator[Debt]:
    """A move that was only looked at is no debt."""
    names = {each.id: each.title for each in scene.characters} if len(scene.characters) > 1 else {}
    for move in scene.play.moves:
        if move.is_begun or move.owed_by is not None:
            standing = tr("Begun, and not yet resolved") if move.is_begun else tr("Still to be made")
            detail = DOT.join(filter(None, (names.get(move.character), standing)))
            yield Debt(title_of(move, scene.ruleset), detail)


def _fight(scene: Scene) -> Iterator[Debt]:
    if fight := scene.fight:
        words = scene.ruleset.words
        standing = {True: words.has_initiative, False: words.lacks_initiative, None: ""}
        name = tr("A fight with {foes}", foes=", ".join(foe.title for foe in scene.foes))
        yield Debt(name, standing[fight.initiative.get(scene.character.id)])


def _afflictions(scene: Scene, vows: list[Track]) -> Iterator[Debt]:
    """The debilities that ask for something to be done, and companions who will die without aid."""
    ruleset, character = scene.ruleset, scene.character
    for key, debility in ruleset.library.sheet.debilities.items():
        if key not in character.debilities:
            continue
        if vow := next((each for each in vows if each.burden == key), None):
            yield Debt(debility.label, tr("Until you fulfill “{vow}”", vow=vow.title))
        elif meters := ", ".join(in_sentence(ruleset.label(meter)) for meter in debility.blocks):
            yield Debt(debility.label, tr("Until it is cleared, {meter} cannot rise", meter=meters))
    for held in held_assets(character, ruleset.library):
        if held.is_dying:
            yield Debt(held.title, tr("Dying, and needs aid"))
