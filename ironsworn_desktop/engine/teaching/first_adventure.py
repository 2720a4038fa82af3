"""A first adventure: one short scene that goes once round the game. Each game tells its own story."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import BACKGROUND, Track, TrackKind
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.teaching.lessons import (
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


@dataclass(frozen=True, kw_only=True)
class Moves:
    """The ids of the moves that the adventure teaches."""

    swear: str
    crossings: tuple[str, ...]  # Face Danger, and then other ways that a player may well find
    price: str
    milestone: str


@dataclass(frozen=True, kw_only=True)
class Story:
    """Someone knows something, beyond an obstacle. In the mappings, None is for no roll, or no answer."""

    title: str
    emblem: str
    invitation: Callable[[str], str]  # given the character's name
    arrival: Callable[[str], str]  # given a sentence on why they have come
    obstacle: str
    ways_across: str
    crossed: Mapping[Outcome | None, str]
    mystery: str
    question: str
    short_question: str
    trouble: Mapping[bool | None, str]  # by the oracle's answer
    trouble_in_short: Mapping[bool, str]
    news: Mapping[bool | None, str]
    ending: Callable[[str], str]  # given the character's name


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


def _paid_before_asking(play: Playthrough) -> bool:
    """If so, the lesson that would have told the oracle's answer was over before there was one."""
    price, answer = play.entry("price"), play.entry("oracle")
    return bool(price and answer and price.position < answer.position)


def _is_a_yes(play: Playthrough) -> bool | None:
    """None unless the oracle has said yes or no. A yes takes most of the table when it is likely."""
    entry, book = play.entry("oracle"), play.scene.ruleset.oracles()
    if not (entry and entry.answer and entry.answer.oracle in book.yes_no.values()):
        return None
    table = book.tables[entry.answer.oracle]
    yes = max(book.tables[book.yes_no[Odds.LIKELY]].rows, key=lambda row: len(row.faces)).text
    rows = (table.row_for(draw.face) for draw in entry.answer.draws)
    return None if table.pack else any(row and row.text == yes for row in rows)


@dataclass(frozen=True)
class FirstAdventure:
    story: Story
    moves: Moves

    def _swear(self, play: Playthrough) -> Prompt:
        story = tr("Every saga begins with a hand on cold iron, and a promise that will be hard to keep.")
        if _is_open(play, self.moves.swear):
            task = tr("Check the words and the rank of your vow, then roll to learn how the quest begins.")
            return _read_the_dice(play) or Prompt(story, task, UseCard())
        task = tr("Think of something that you must see done, such as finding a lost brother.")
        return Prompt(story, task, MakeMove(self.moves.swear))

    def _has_sworn(self, play: Playthrough) -> bool:
        return bool(_vow(play.scene) or play.entry("milestone")) and not _is_open(play, self.moves.swear)

    def _picture(self, play: Playthrough) -> Prompt:
        vow = _vow(play.scene)
        why = tr("You have sworn it: “{vow}”.", vow=vow.title.rstrip(".")) if vow else tr("You need news.")
        task = tr(
            "Write a line or two: what does {name} see, hear or dread?", name=play.scene.character.title
        )
        return Prompt(self.story.arrival(why), task, Write())

    def _cross(self, play: Playthrough) -> Prompt:
        if _is_open(play, *self.moves.crossings):
            return _read_the_dice(play) or Prompt(self.story.obstacle, self.story.ways_across, UseCard())
        task = tr("When the story turns risky, a move decides what happens. This one is Face Danger.")
        return Prompt(self.story.obstacle, task, MakeMove(self.moves.crossings[0]))

    def _tell(self, play: Playthrough) -> Prompt:
        crossing = play.entry("move")
        if crossing and crossing.roll and crossing.roll.is_match:
            task = tr("Write how it went. The dice matched, so put in something that you did not expect.")
        else:
            task = tr("The dice say how well it went, and you say what it looked like. Write it your way.")
        return Prompt(self.story.crossed[crossing.outcome if crossing else None], task, Write())

    def _ask(self, _play: Playthrough) -> Prompt:
        task = tr(
            "{question} When you do not know, ask the oracle: pick how likely a yes feels.",
            question=self.story.short_question,
        )
        return Prompt(self.story.mystery, task, AskOracle(self.story.question))

    def _pay(self, play: Playthrough) -> Prompt:
        story = self.story.trouble[_is_a_yes(play)]
        if _is_open(play, self.moves.price):
            task = tr(
                "Trouble has a price. Pick the one that fits the story, or let the table choose for you."
            )
            return Prompt(story, task, UseCard())
        task = tr("After a miss, or a bad turn like this one, you Pay the Price. What does it cost you?")
        return Prompt(story, task, MakeMove(self.moves.price))

    def _mark(self, play: Playthrough) -> Prompt:
        answer = _is_a_yes(play)
        story = self.story.news[answer]
        if answer is not None and _paid_before_asking(play):
            story = f"{self.story.trouble_in_short[answer]} {story}"
        if (vow := _vow(play.scene)) is None:
            task = tr("Only a vow has milestones. Swear one on what she has told you.")
            return Prompt(story, task, MakeMove(self.moves.swear))
        if _is_open(play, self.moves.milestone):
            task = tr("No dice this time: you have earned it. Accept, and watch the vow's boxes.")
            return Prompt(story, task, UseCard())
        task = tr("That is a real step towards your vow, and hard won. Reach a Milestone to mark it.")
        return Prompt(story, task, MakeMove(self.moves.milestone, vow.id))

    def _marks_a_vow(self, scene: Scene, entry: Entry) -> bool:
        """By the move, or by hand."""
        gains = (delta for delta in entry.changes if (delta.after or 0) > (delta.before or 0))
        marked = {delta.progress_track for delta in gains}
        return entry.move_id == self.moves.milestone or any(vow.title in marked for vow in _vows(scene))

    def _lessons(self) -> tuple[Lesson, ...]:
        moves = self.moves
        return (
            Lesson(
                key="vow",
                title=tr("Swear a vow"),
                emblem="track/vow",
                prompt=self._swear,
                moves=(moves.swear,),
                is_needless=self._has_sworn,
            ),
            Lesson(
                key="scene",
                title=tr("Picture the scene"),
                emblem="world/region",
                prompt=self._picture,
                is_writing=True,
                is_needless=lambda play: play.entry("move"),
            ),
            Lesson(
                key="move",
                title=tr("Make a move"),
                emblem="play/dice",
                prompt=self._cross,
                moves=moves.crossings,
                is_done_by=lambda _, entry: entry.move_id in moves.crossings,
            ),
            Lesson(
                key="tell",
                title=tr("Write what happened"),
                emblem="sheet/notes",
                prompt=self._tell,
                is_writing=True,
            ),
            Lesson(
                key="oracle",
                title=tr("Ask the oracle"),
                emblem="play/oracle",
                prompt=self._ask,
                is_done_by=lambda _, entry: entry.answer and entry.move_id != moves.price,
            ),
            Lesson(
                key="price",
                title=tr("Pay the price"),
                emblem="play/price",
                prompt=self._pay,
                moves=(moves.price,),
                is_done_by=lambda _, entry: entry.move_id == moves.price,
            ),
            Lesson(
                key="milestone",
                title=tr("Mark a milestone"),
                emblem="track/vow",
                prompt=self._mark,
                moves=(moves.milestone,),
                is_done_by=self._marks_a_vow,
            ),
        )

    def adventure(self) -> Adventure:
        story = self.story
        invite = tr("New to the game? Learn it by playing one short scene. It takes about ten minutes.")
        sum_up = tr(
            "That is the whole game: picture, move, write, and ask when you do not know. F1 has it in short."
        )
        return Adventure(
            title=story.title,
            emblem=story.emblem,
            invitation=lambda scene: Prompt(story.invitation(scene.character.title), invite),
            lessons=self._lessons(),
            ending=lambda scene: Prompt(story.ending(scene.character.title), sum_up),
        )
