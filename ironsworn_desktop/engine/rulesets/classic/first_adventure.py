"""Classic's first adventure: one evening at a river, which goes once round the game."""

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import BACKGROUND, Track, TrackKind
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.teaching import (
    Adventure,
    AskOracle,
    Lesson,
    MakeMove,
    Playthrough,
    Prompt,
    UseCard,
    Write,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

# A player may well find another way over the river.
_CROSSINGS = (
    ids.FACE_DANGER,
    ids.SECURE_AN_ADVANTAGE,
    ids.GATHER_INFORMATION,
    ids.UNDERTAKE_A_JOURNEY,
    ids.COMPEL,
)


def _vows(state: State) -> list[Track]:
    return [track for track in state.tracks_of(state.character) if track.kind is TrackKind.VOW]


def _vow(state: State) -> Track | None:
    """The newest vow; the background vow only if there is no other."""
    return max(_vows(state), key=lambda vow: (BACKGROUND not in vow.tags, vow.order), default=None)


def _is_open(play: Playthrough, *move_ids: str) -> bool:
    return play.open_move is not None and play.open_move.move in move_ids


def _read_the_dice(play: Playthrough) -> Prompt | None:
    if not (play.open_move and play.open_move.roll):
        return None
    readings = {
        Outcome.STRONG_HIT: tr("Both challenge dice are beaten: a strong hit. Take what the card gives you."),
        Outcome.WEAK_HIT: tr(
            "One challenge die is beaten: a weak hit. You manage it, but not cleanly. Settle it on the card."
        ),
        Outcome.MISS: tr(
            "Neither challenge die is beaten: a miss. That is a turn in the story, and not its end. "
            "Go on from the card."
        ),
    }
    return Prompt("", readings[open_turn(play.scene).outcome], UseCard())


def _swear(play: Playthrough) -> Prompt:
    story = tr("Every saga begins with a hand on cold iron, and a promise that will be hard to keep.")
    if _is_open(play, ids.SWEAR_AN_IRON_VOW):
        task = tr("Check the words and the rank of your vow, then roll to learn how the quest begins.")
        return _read_the_dice(play) or Prompt(story, task, UseCard())
    task = tr("Think of something that you must see done, such as finding a lost brother.")
    return Prompt(story, task, MakeMove(ids.SWEAR_AN_IRON_VOW))


def _has_sworn(play: Playthrough) -> bool:
    return bool(_vow(play.scene) or play.entry("milestone")) and not _is_open(play, ids.SWEAR_AN_IRON_VOW)


def _picture(play: Playthrough) -> Prompt:
    vow = _vow(play.scene)
    why = tr("You have sworn it: “{vow}”.", vow=vow.title.rstrip(".")) if vow else tr("You need news.")
    story = tr(
        "{why} They say that the ferrywoman at Blackwater knows something. You get there at dusk, in sleet. "
        "Her lamp burns on the far bank, but the boat is gone, and only its rope still spans the river.",
        why=why,
    )
    task = tr("Write a line or two: what does {name} see, hear or dread?", name=play.scene.character.title)
    return Prompt(story, task, Write())


def _cross(play: Playthrough) -> Prompt:
    story = tr("The rope is furred with ice, and the water is loud beneath it. You take hold anyway.")
    if _is_open(play, *_CROSSINGS):
        task = tr(
            "How do you get across: by speed, by strength, by reading the river? Pick the roll that fits."
        )
        return _read_the_dice(play) or Prompt(story, task, UseCard())
    task = tr("When the story turns risky, a move decides what happens. This one is Face Danger.")
    return Prompt(story, task, MakeMove(ids.FACE_DANGER))


def _tell(play: Playthrough) -> Prompt:
    crossing = play.entry("move")
    stories = {
        Outcome.STRONG_HIT: tr(
            "You drop onto the far bank with dry boots, and the river roars on without you."
        ),
        Outcome.WEAK_HIT: tr(
            "Halfway over, the rope sags into the current. You reach the bank, but it has cost you."
        ),
        Outcome.MISS: tr(
            "The rope parts. The river throws you out on the far side, a long, cold walk below the lamp."
        ),
        None: tr("One way or another, the river is behind you."),
    }
    if crossing and crossing.roll and crossing.roll.is_match:
        task = tr("Write how it went. The dice matched, so put in something that you did not expect.")
    else:
        task = tr("The dice say how well it went, and you say what it looked like. Write it your way.")
    return Prompt(stories[crossing.outcome if crossing else None], task, Write())


def _ask(_play: Playthrough) -> Prompt:
    return Prompt(
        tr("The hut stands open. Soup is on the fire, with nobody to stir it. A board creaks in the loft."),
        tr("Is it the ferrywoman? When you do not know, ask the oracle: pick how likely a yes feels."),
        AskOracle(tr("Is it the ferrywoman in the loft?")),
    )


def _is_the_ferrywoman(play: Playthrough) -> bool | None:
    """None unless the oracle has said yes or no."""
    entry, book = play.entry("oracle"), play.scene.ruleset.oracles()
    if not (entry and entry.answer and entry.answer.oracle in book.yes_no.values()):
        return None
    table = book.tables[entry.answer.oracle]
    return None if table.pack else any(draw.face in table.rows[-1].faces for draw in entry.answer.draws)


def _pay(play: Playthrough) -> Prompt:
    stories = {
        True: tr("Yes. She comes down the ladder with a boat hook, and swings before she asks your name."),
        False: tr("No. It is the thief who cut her boat loose. He drops on you, and is gone into the sleet."),
        None: tr("Someone comes down from the loft all at once, and the soup goes flying."),
    }
    story = stories[_is_the_ferrywoman(play)]
    if _is_open(play, ids.PAY_THE_PRICE):
        task = tr("Trouble has a price. Pick the one that fits the story, or let the table choose for you.")
        return Prompt(story, task, UseCard())
    task = tr("After a miss, or a bad turn like this one, you Pay the Price. What does it cost you?")
    return Prompt(story, task, MakeMove(ids.PAY_THE_PRICE))


def _mark(play: Playthrough) -> Prompt:
    stories = {
        True: tr(
            "Then she sees the iron that you swore on, and fetches a second bowl. "
            "By the time the fire is low, she has told you all she knows."
        ),
        False: tr(
            "With the thief gone, you find the ferrywoman tied up in the boat shed, cold and furious. "
            "Over what is left of the soup, she tells you all she knows."
        ),
        None: tr("When all is quiet, the ferrywoman bars the door, and tells you all she knows."),
    }
    answer = _is_the_ferrywoman(play)
    story = stories[answer]
    if answer is not None and _paid_before_asking(play):
        yes, no = tr("Yes, and she has a boat hook."), tr("No: a thief, who bolts into the sleet.")
        story = f"{yes if answer else no} {story}"
    if (vow := _vow(play.scene)) is None:
        task = tr("Only a vow has milestones. Swear one on what she has told you.")
        return Prompt(story, task, MakeMove(ids.SWEAR_AN_IRON_VOW))
    if _is_open(play, ids.REACH_A_MILESTONE):
        task = tr("No dice this time: you have earned it. Accept, and watch the vow's boxes.")
        return Prompt(story, task, UseCard())
    task = tr("That is a real step towards your vow, and hard won. Reach a Milestone to mark it.")
    return Prompt(story, task, MakeMove(ids.REACH_A_MILESTONE, vow.id))


def _paid_before_asking(play: Playthrough) -> bool:
    """If so, the lesson that would have told the oracle's answer was over before there was one."""
    price, answer = play.entry("price"), play.entry("oracle")
    return bool(price and answer and price.position < answer.position)


def _marks_a_vow(scene: Scene, entry: Entry) -> bool:
    """By the move, or by hand."""
    gains = (delta for delta in entry.changes if (delta.after or 0) > (delta.before or 0))
    marked = {delta.progress_track for delta in gains}
    return entry.move_id == ids.REACH_A_MILESTONE or any(vow.title in marked for vow in _vows(scene))


ADVENTURE = Adventure(
    title=tr("The ferry at Blackwater"),
    emblem="setting/barrier_islands",
    invitation=lambda scene: Prompt(
        tr("A cold river, a missing boat, and {name} on the wrong side of it.", name=scene.character.title),
        tr("New to Ironsworn? Learn it by playing one short scene. It takes about ten minutes."),
    ),
    lessons=(
        Lesson(
            key="vow",
            title=tr("Swear a vow"),
            emblem="track/vow",
            prompt=_swear,
            moves=(ids.SWEAR_AN_IRON_VOW,),
            is_needless=_has_sworn,
        ),
        Lesson(
            key="scene",
            title=tr("Picture the scene"),
            emblem="world/region",
            prompt=_picture,
            is_writing=True,
            is_needless=lambda play: play.entry("move"),
        ),
        Lesson(
            key="move",
            title=tr("Make a move"),
            emblem="play/dice",
            prompt=_cross,
            moves=_CROSSINGS,
            is_done_by=lambda _, entry: entry.move_id in _CROSSINGS,
        ),
        Lesson(
            key="tell", title=tr("Write what happened"), emblem="sheet/notes", prompt=_tell, is_writing=True
        ),
        Lesson(
            key="oracle",
            title=tr("Ask the oracle"),
            emblem="play/oracle",
            prompt=_ask,
            is_done_by=lambda _, entry: entry.answer and entry.move_id != ids.PAY_THE_PRICE,
        ),
        Lesson(
            key="price",
            title=tr("Pay the price"),
            emblem="play/price",
            prompt=_pay,
            moves=(ids.PAY_THE_PRICE,),
            is_done_by=lambda _, entry: entry.move_id == ids.PAY_THE_PRICE,
        ),
        Lesson(
            key="milestone",
            title=tr("Mark a milestone"),
            emblem="track/vow",
            prompt=_mark,
            moves=(ids.REACH_A_MILESTONE,),
            is_done_by=_marks_a_vow,
        ),
    ),
    ending=lambda scene: Prompt(
        tr(
            "By morning the river has dropped. What did she tell you, and where does it send {name}? "
            "That is yours to say.",
            name=scene.character.title,
        ),
        tr("That is the whole game: picture, move, write, and ask when you do not know. F1 has it in short."),
    ),
)
