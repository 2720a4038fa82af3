"""Scene challenges: progress against a countdown, and the roll that ends it."""

from collections.abc import Iterator
from dataclasses import replace

from ironsworn_desktop.campaign.track import COUNTDOWN, Track, TrackKind
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.moves import Approach, MoveCard, RollKind
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.offers import (
    abandon,
    complete,
    follow_with,
    later,
    mark_on,
    needs_a_track,
    together,
)
from ironsworn_desktop.engine.play.script import Offer, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import pay_the_price
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

MOST_SCENE_BOXES = 6  # Any other scene gets its box when the move is begun from its track.


def scene_boxes(turn: Situation) -> Iterator[Modifier]:
    """A tick box for each scene challenge that the move could be part of. Anyone in the party can join in."""
    if not turn.is_a(ids.FACE_DANGER, ids.SECURE_AN_ADVANTAGE):
        return
    scenes = [each for each in turn.scene.tracks_of(turn.character) if each.kind is TrackKind.CHALLENGE]
    running = (each.id for each in scenes if each.countdown < COUNTDOWN and not turn.scene.fight)
    usual = next(running, None) if turn.move.track is None else turn.move.track
    for place, scene in enumerate(scenes):
        key = f"scene_{scene.id}"
        if place >= MOST_SCENE_BOXES and scene.id != usual and key not in turn.move.ticked:
            continue
        box = Modifier(
            key=key,
            label=tr("In the scene challenge: {name}", name=scene.title),
            is_default=scene.id == usual,
            is_exclusive=True,
        )
        if turn.is_a(ids.FACE_DANGER):
            yield replace(box, instead=_face_danger(scene))
        else:
            yield replace(box, after=_secure_an_advantage(scene.id))


def _face_danger(scene: Track) -> Offer:
    def outcome(turn: Turn) -> Offer:
        match turn.outcome:
            case Outcome.STRONG_HIT:
                return mark_on(scene)
            case Outcome.WEAK_HIT:
                return together(mark_on(scene), _count_down(scene.id))
            case Outcome.MISS:
                return together(pay_the_price, _count_down(scene.id))

    return later(outcome)


def _secure_an_advantage(scene_id: str) -> Offer:
    return later(lambda turn: nothing if turn.outcome.is_hit else _count_down(scene_id))


def _count_down(scene_id: str) -> Offer:
    """The segment that fills the countdown ends the scene."""

    def fill(turn: Turn) -> None:
        scene = turn.scene.all(Track)[scene_id]
        scene = turn.scene.put(scene.replace(countdown=min(scene.countdown + 1, COUNTDOWN)))
        is_owed = any(
            (each.move, each.track) == (ids.END_THE_SCENE, scene_id) for each in turn.scene.play.moves
        )
        if scene.countdown == COUNTDOWN and not is_owed:
            turn.sheet.owe(ids.END_THE_SCENE, track=scene_id)

    return fill


def _ending_card(_library: Library) -> MoveCard:
    outcomes = {
        Outcome.STRONG_HIT: tr("The scene goes your way."),
        Outcome.WEAK_HIT: tr("The scene goes your way, for a minor price."),
        Outcome.MISS: tr("The scene goes against you, and the price is dire."),
    }
    return MoveCard(
        id=ids.END_THE_SCENE,
        name=tr("End the Scene"),
        text=tr(
            "When the countdown is full, or sooner if you choose, roll the challenge dice against your "
            "progress. A strong hit wins the scene, a weak hit wins it for a minor price, and a miss "
            "loses it."
        ),
        roll=RollKind.PROGRESS,
        approaches=(Approach(("progress",)),),
        outcomes=outcomes,
    )


@scripts(ids.END_THE_SCENE, card=_ending_card, tracks=(TrackKind.CHALLENGE,), refusal=needs_a_track)
def end_the_scene(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return complete
        case Outcome.WEAK_HIT:
            return together(complete, follow_with(ids.PAY_THE_PRICE, amount=1))
        case Outcome.MISS:
            return together(abandon, follow_with(ids.PAY_THE_PRICE, amount=3, facts={"dire": "yes"}))
