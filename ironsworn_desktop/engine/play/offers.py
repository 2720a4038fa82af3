"""The words that scripts are written in. Each gives an offer: something to do to a turn."""

from collections.abc import Mapping

from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Offer, Refusal
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.rules import progress


def nothing(_turn: Turn) -> None:
    """The outcome is all story."""


def together(*offers: Offer) -> Offer:
    def each_in_turn(turn: Turn) -> None:
        for offer in offers:
            offer(turn)

    return each_in_turn


def take(**meters: int) -> Offer:
    def gain(turn: Turn) -> None:
        for key, amount in meters.items():
            turn.sheet.take(key, amount)

    return gain


def suffer(**meters: int) -> Offer:
    def lose(turn: Turn) -> None:
        for key, amount in meters.items():
            turn.sheet.suffer(key, amount)

    return lose


def mark_progress(times: int = 1) -> Offer:
    def mark(turn: Turn) -> None:
        if track := turn.track:
            turn.scene.put(track.replace(ticks=progress.marked(track.ticks, track.rank, times)))

    return mark


def unless(condition: object, reason: str) -> Refusal | None:
    """For an option's `refusal`: it is offered unless `condition` holds."""
    return Refusal("option_unavailable", reason) if condition else None


def answer(question: Question) -> Offer:
    """Ask, and do what was picked. Picks act in the order of the options, not of the picking."""

    def ask(turn: Turn) -> None:
        keys = turn.ask(question)
        for key, option in question.options.items():
            for _ in range(keys.count(key)):
                option.offer(turn)

    return ask


def choose_one(prompt: str = "", /, **options: Option) -> Offer:
    return answer(Question(prompt=prompt or tr("Choose one"), options=options))


def spread_loss(points: int, room: Mapping[str, int]) -> Offer:
    """Lose `points`, one at a time, from meters that each have the given `room`."""

    def spread(turn: Turn) -> None:
        options = {
            key: Option(turn.label(key), suffer(**{key: 1}), repeats=most)
            for key, most in room.items()
            if most
        }
        if count := min(points, sum(room.values())):
            prompt = trn("Choose where to lose {n} point", "Choose where to lose {n} points", count)
            answer(Question(prompt=prompt, options=options, least=count, most=count, is_allocation=True))(
                turn
            )

    return spread
