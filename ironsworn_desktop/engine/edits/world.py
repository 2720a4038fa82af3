"""Settling the world's truths, and taking its foes and quests into play."""

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.play import TrackPlan
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.campaign.world import Truth
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.edits.tracks import new_track
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.play.situation import NEW_TRACK
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import thrown_for
from ironsworn_desktop.rules.progress import Rank


def set_truth(scene: Scene, truth_id: str, option: int | None) -> str:
    """Pick an option, counted from 0, or none. What the player wrote stays."""
    _update(scene, truth_id, option=option, row=None)
    return tr("Choose the truth of {name}", name=scene.ruleset.library.truths[truth_id].name)


def set_truth_row(scene: Scene, truth_id: str, row: int | None) -> str:
    """Pick a row of the chosen option's own table, or none."""
    _update(scene, truth_id, row=row)
    return tr("Choose the truth of {name}", name=scene.ruleset.library.truths[truth_id].name)


def roll_truth_row(scene: Scene, truth_id: str) -> str:
    card, truth = scene.ruleset.library.truths[truth_id], scene.all(Truth).get(truth_id)
    if truth and truth.option is not None and (table := card.options[truth.option].table):
        with thrown_for(table.name):
            row = table.row_for(table.dice.total(scene.dice.roll))
        set_truth_row(scene, truth_id, table.rows.index(row) if row else None)
    return tr("Roll the truth of {name}", name=card.name)


def write_truth(scene: Scene, truth_id: str, text: str) -> str:
    _update(scene, truth_id, text=text)
    scene.field = f"{truth_id}/text"
    return tr("Write the truth of {name}", name=scene.ruleset.library.truths[truth_id].name)


def roll_truth(scene: Scene, truth_id: str) -> str:
    card = scene.ruleset.library.truths[truth_id]
    with thrown_for(card.name):
        face = card.dice.total(scene.dice.roll)
    set_truth(scene, truth_id, next((n for n, each in enumerate(card.options) if face in each.faces), None))
    return roll_truth_row(scene, truth_id)


def roll_all_truths(scene: Scene) -> str:
    """Roll the truths not yet settled; if all are, those that the player did not write."""
    cards, settled = scene.ruleset.library.truths, scene.all(Truth)
    still_open = [each for each in cards if each not in settled]
    for truth_id in still_open or [each for each in cards if not settled[each].text]:
        roll_truth(scene, truth_id)
    return tr("Roll the truths")


def start_fight(scene: Scene, name: str, rank: Rank) -> str:
    """Make the foe's track, and open the move that begins a fight."""
    begin_track(scene, TrackKind.FOE, TrackPlan(name=name, rank=rank))
    setting_up.make_track(scene)
    return tr("Fight {name}", name=name)


def start_scene_challenge(scene: Scene, name: str, rank: Rank) -> str:
    """Make a scene challenge against the foe, and open its first move."""
    track = new_track(scene, scene.character, TrackKind.CHALLENGE, name, rank)
    begin(scene, scene.ruleset.track(track.kind).opening_move, track=track.id)
    return tr("Scene challenge: {name}", name=name)


def take_up_quest(scene: Scene, subject: str, starter: str) -> str:
    """Quote a quest starter in the journal, where it is in view while the vow is put into words."""
    label = begin_track(scene, TrackKind.VOW, TrackPlan(name=tr("Quest: {name}", name=subject)))
    scene.log(Entry(text=f"> {plain_words(starter)}"))
    return label


def begin_track(scene: Scene, kind: TrackKind, plan: TrackPlan) -> str:
    return begin(scene, scene.ruleset.track(kind).opening_move, track=NEW_TRACK, plan=plan)


def begin(scene: Scene, move_id: str, **details: object) -> str:
    """Open a move in a step of its own."""
    label = setting_up.start(scene, move_id, **details)
    scene.field = None
    return label


def _update(scene: Scene, truth_id: str, **changes: object) -> None:
    """A truth has a record only while it is settled."""
    order = list(scene.ruleset.library.truths).index(truth_id)
    known = scene.all(Truth).get(truth_id)
    truth = (known or Truth(id=truth_id, order=order)).replace(**changes)
    if truth.option is not None or truth.text:
        scene.put(truth)
    elif known:
        scene.delete(known)
