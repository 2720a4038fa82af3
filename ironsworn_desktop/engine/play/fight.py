"""A fight: who has the initiative, and what has been used in it."""

from typing import Any

from ironsworn_desktop.campaign.play import Fight
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.play.script import Offer
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress

_SET_BY_HAND = "initiative_by_hand"  # a fact of a move


def update(scene: Scene, **changes: Any) -> None:
    if scene.fight:
        scene.put(scene.play.replace(fight=scene.fight.replace(**changes)))


def join(turn: Turn) -> None:
    """Start a fight with the move's foe, or turn to them in this one. Foes not yet harmed are in it too."""
    if (foe := turn.track) and foe.is_active:
        fight = turn.scene.fight or Fight()
        fresh = (
            t.id for t in turn.scene.tracks_of(turn.character) if t.kind is TrackKind.FOE and not t.ticks
        )
        foes = dict.fromkeys((foe.id, *fight.foes, *fresh))
        turn.scene.put(turn.scene.play.replace(fight=fight.replace(foes=tuple(foes))))


def current_foe(turn: Situation) -> Track | None:
    """The foe last fought, or else the first on the sheet."""
    foes = (track for track in turn.scene.tracks_of(turn.character) if track.kind is TrackKind.FOE)
    return next(iter(turn.scene.foes), None) or next(foes, None)


def unfought_foe(turn: Situation) -> Track | None:
    """A character who has yet to join an ally's fight faces that ally's foe."""
    if turn.scene.fight and has_initiative(turn) is None:
        return current_foe(turn)
    return next((foe for foe in turn.tracks if not foe.ticks and foe not in turn.scene.foes), None)


def inflict(harm: int) -> Offer:
    """A point of harm is one mark on the move's foe or, for a move that has none, on the current foe."""

    def mark(turn: Turn) -> None:
        foe = turn.track if turn.script.tracks == (TrackKind.FOE,) else current_foe(turn)
        turn.harm_inflicted += harm
        if foe:
            turn.scene.put(foe.replace(ticks=progress.marked(foe.ticks, foe.rank, harm)))

    return mark


def has_initiative(turn: Situation) -> bool | None:
    """None outside a fight, and before a character's first move in one."""
    return turn.scene.fight.initiative.get(turn.sheet.id) if turn.scene.fight else None


def initiative(*, held: bool) -> Offer:
    def settle(turn: Turn) -> None:
        if fight := turn.scene.fight:
            update(turn.scene, initiative=fight.initiative | {turn.sheet.id: held})

    return settle


take_initiative = initiative(held=True)
lose_initiative = initiative(held=False)


def use(turn: Turn, key: str) -> None:
    """Spend something that works once per fight."""
    if fight := turn.scene.fight:
        update(turn.scene, used=fight.used | {turn.sheet.id: (*fight.used.get(turn.sheet.id, ()), key)})


def take_initiative_once(turn: Turn, key: str) -> None:
    if turn.scene.fight and not turn.scene.fight.has_used(turn.sheet.id, key):
        use(turn, key)
        take_initiative(turn)


def end(turn: Turn) -> None:
    leave(turn.scene)


def set_initiative(scene: Scene, *, held: bool) -> str:
    """Set the showing character's initiative by hand. Their outcome on the card will not change it back."""
    if scene.fight:
        update(scene, initiative=scene.fight.initiative | {scene.character.id: held})
    for move in scene.play.moves[:1]:
        if move.is_begun and move.character == scene.character.id:
            facts = move.facts | {_SET_BY_HAND: "held" if held else "lost"}
            scene.put(scene.play.with_move(move.replace(facts=facts)))
    words = scene.ruleset.words
    return words.take_initiative_step if held else words.lose_initiative_step


def keep_as_set_by_hand(turn: Turn) -> None:
    if fact := turn.move.facts.get(_SET_BY_HAND):
        initiative(held=fact == "held")(turn)


def leave(scene: Scene) -> str:
    """The foes' tracks stay, for another day."""
    scene.put(scene.play.replace(fight=None))
    return tr("Leave the fight")
