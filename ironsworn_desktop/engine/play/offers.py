"""The words that scripts are written in. Each gives an offer: something to do to a turn."""

from collections.abc import Callable, Mapping
from typing import Any

from ironsworn_desktop.campaign.character import Boon, Fate
from ironsworn_desktop.campaign.track import Track, TrackStatus
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.oracles import D100
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts, Modifier
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Offer, Refusal, Rule
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.rules import progress

NEXT_MOVE = Lasting(
    Modifier(key="next_move", label=tr("add +1 on your next move"), add=1, is_default=True), Lasts.NEXT_MOVE
)

# Joining offers


def together(*offers: Offer) -> Offer:
    def each_in_turn(turn: Turn) -> None:
        for offer in offers:
            offer(turn)

    return each_in_turn


def later(rule: Rule) -> Offer:
    """Work the offer out only when its time comes, after those before it have acted."""
    return lambda turn: rule(turn)(turn)


def only_if(condition: Callable[[Turn], object], *offers: Offer) -> Offer:
    return lambda turn: together(*offers)(turn) if condition(turn) else None


def on_hit(*offers: Offer) -> Offer:
    """A move that is settled with no roll is no hit."""
    return only_if(lambda turn: turn.has_outcome and turn.outcome.is_hit, *offers)


def for_character(character_id: str, *offers: Offer) -> Offer:
    def on_their_sheet(turn: Turn) -> None:
        with turn.on_behalf_of(character_id):
            together(*offers)(turn)

    return on_their_sheet


def for_party(rule: Rule) -> Offer:
    """The one who made the move first, then each ally."""
    return later(
        lambda turn: together(
            *(for_character(each.id, later(rule)) for each in (turn.character, *turn.sheet.allies))
        )
    )


# The sheet


def take(**meters: int) -> Offer:
    def gain(turn: Turn) -> None:
        for key, amount in meters.items():
            turn.gaining.take(key, amount)

    return gain


def suffer(**meters: int) -> Offer:
    def lose(turn: Turn) -> None:
        for key, amount in meters.items():
            turn.sheet.suffer(key, amount)

    return lose


def mark(debility: str) -> Offer:
    return lambda turn: turn.sheet.mark(debility)


def clear(debility: str) -> Offer:
    return lambda turn: turn.sheet.mark(debility, marked=False)


def earn(experience: int) -> Offer:
    return lambda turn: turn.sheet.earn(experience, turn.title)


def hold(lasting: Lasting, count: int = 1) -> Offer:
    """Keep a bonus for a later move. A second of the same kind replaces the first, unless they stack."""

    def keep(turn: Turn) -> None:
        sheet = turn.gaining if lasting.lasts is Lasts.NEXT_MOVE else turn.sheet
        key, boons, before = lasting.modifier.key, sheet.character.boons, sheet.limits
        kept = sum(boon.count for boon in boons if boon.key == key and lasting.stacks)
        boon = Boon(key=key, source=lasting.source or turn.card.name, count=kept + count)
        sheet.update(boons=[*(each for each in boons if each.key != key), boon])
        if sheet.limits != before:
            sheet.keep_to_limits()

    return keep


def reset_momentum(turn: Turn) -> None:
    turn.sheet.set_meter("momentum", turn.momentum_reset)


def heal_companions(health: int) -> Offer:
    def heal(turn: Turn) -> None:
        for companion in turn.sheet.assets.companions:
            turn.sheet.assets.adjust(companion.id, "health", health)

    return heal


def end_story(fate: Fate) -> Offer:
    """The character's story ends, and with it all that they owed."""

    def end(turn: Turn) -> None:
        turn.scene.put(turn.scene.campaign.replace(character=turn.scene.character.id))
        turn.sheet.update(fate=fate)
        play = turn.scene.play
        kept = [move for move in play.moves if move.character != turn.sheet.id or move.id == turn.move.id]
        turn.scene.put(play.replace(moves=kept))

    return end


# The move's track


def needs_a_track(turn: Situation) -> Refusal | None:
    if turn.track:
        return None
    kind = turn.scene.ruleset.track(turn.script.tracks[0]).in_sentence
    return Refusal("needs_track", tr("There is no {kind} for this move.", kind=kind))


def planned_rank(turn: Situation) -> progress.Rank:
    """Of the move's track, or of the one that is to be made for it."""
    return turn.track.rank if turn.track else turn.move.plan.rank


def furthest_track(turn: Situation) -> Track | None:
    """The first vow on the sheet is often the background vow, which is the last to be fulfilled."""
    return max(turn.tracks, key=lambda track: track.ticks, default=None)


def for_all_sharing(track: Track, offer: Offer) -> Offer:
    """A shared track's outcome goes to each of the party."""
    return for_party(lambda _: offer) if track.character is None else offer


def change_track(**changes: Any) -> Offer:
    def change(turn: Turn) -> None:
        if turn.track:
            turn.scene.put(turn.track.replace(**changes))

    return change


def mark_progress(times: int = 1) -> Offer:
    def mark_it(turn: Turn) -> None:
        if track := turn.track:
            change_track(ticks=progress.marked(track.ticks, track.rank, times))(turn)

    return mark_it


def mark_on(track: Track, times: int = 1) -> Offer:
    """Mark progress on another track than the move's, or take it back."""

    def mark_it(turn: Turn) -> None:
        now = turn.scene.all(Track)[track.id]
        turn.scene.put(now.replace(ticks=progress.marked(now.ticks, now.rank, times)))

    return mark_it


complete = change_track(status=TrackStatus.DONE)
abandon = change_track(status=TrackStatus.FAILED)


# What comes next


def follow_with(move_id: str, **details: Any) -> Offer:
    return lambda turn: turn.sheet.owe(move_id, **details)


def waive_the_price(turn: Turn) -> None:
    """For a cost that takes the place of the move's own Pay the Price."""
    play, price = turn.scene.play, (turn.scene.ruleset.price_move, turn.move.id)
    turn.scene.put(play.replace(moves=[move for move in play.moves if (move.move, move.owed_by) != price]))


def set_aside(turn: Turn) -> None:
    """For a standing rule: the move's own outcome is not applied."""
    turn.is_set_aside = True


def say(text: str) -> Offer:
    return lambda turn: turn.remark(text)


def roll_on(table_id: str, result: Callable[[int], Offer]) -> Offer:
    """Roll a d100, quote the table's row, and do what `result` gives for that number.

    A pack's table has other rows than `result` knows, so its own dice are thrown and its row is only quoted.
    """

    def roll(turn: Turn) -> None:
        table = turn.scene.ruleset.library.tables[table_id]
        dice = table.dice if table.pack else D100
        if faces := turn.throw_together(dice.count, dice.sides, table.name):
            row = table.row_for(face := sum(faces) + dice.plus)
            turn.quote(table.name, face, plain_words(row.text) if row else "")
            if not table.pack:
                result(face)(turn)

    return roll


# Choices


def unless(condition: object, reason: str) -> Refusal | None:
    """For an option's `refusal`: it is offered unless `condition` holds."""
    return Refusal("option_unavailable", reason) if condition else None


def unless_blocked(turn: Situation, meter: str) -> Refusal | None:
    """For an option whose only gain is this meter."""
    debility = turn.sheet.limits.blocked.get(meter)
    return unless(debility, tr("Not while {state}", state=debility and in_sentence(debility.label)))


def marking(turn: Situation, key: str) -> Option:
    """The option to mark a debility."""
    return Option(turn.label(key), mark(key), unless(turn.sheet.has(key), tr("Already marked")))


def answer(question: Question) -> Offer:
    """Ask, and do what was picked. Picks act in the order of the options, not of the picking."""

    def ask(turn: Turn) -> None:
        asked = turn.amended(question)
        keys = turn.ask(asked)
        for key, option in asked.options.items():
            for _ in range(keys.count(key)):
                option.offer(turn)

    return ask


def choose_one(prompt: str = "", /, **options: Option) -> Offer:
    return answer(Question(prompt=prompt or tr("Choose one"), options=options))


def may_choose(prompt: str, most: int = 1, /, **options: Option) -> Offer:
    return answer(Question(prompt=prompt, options=options, least=0, most=most))


def party_members(turn: Situation) -> dict[str, str]:
    """For a fact that names one of the party. With no ally there is nothing to ask."""
    return {each.id: each.title for each in (turn.character, *turn.sheet.allies) if turn.sheet.allies}


def picks_for(turn: Situation, count: int, options: Mapping[str, Option]) -> Question:
    """A choice that each of the party makes. An ally who is not there may pass."""
    count = min(count, len(options))
    is_ally = turn.sheet.id != turn.move.character
    if is_ally:
        prompt = tr("{name} may choose {n}", name=turn.character.title, n=count)
    else:
        prompt = tr("Choose {n}", n=count)
    return Question(prompt=prompt, options=options, least=0 if is_ally else count, most=count)
