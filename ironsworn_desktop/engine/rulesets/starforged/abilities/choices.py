"""The words for abilities that change a move's questions. Each gives a modifier's `amend`."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from ironsworn_desktop.engine.assets.ability_words import adjust, is_full
from ironsworn_desktop.engine.play.costs import Cost
from ironsworn_desktop.engine.play.offers import take, together, unless_blocked
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import in_sentence, tr, trn

Amend = Callable[[Turn, Question], Question]
Options = Callable[[Turn], Mapping[str, Option]]


def beside(key: str, more: Options) -> Amend:
    """Further options in the question that has the option `key`."""

    def amend(turn: Turn, question: Question) -> Question:
        return _with(question, more(turn)) if key in question.options else question

    return amend


def other_costs(more: Options) -> Amend:
    """For "you may suffer the cost by…", on any cost and on Pay the Price."""
    return lambda turn, question: _with(question, more(turn)) if isinstance(question, Cost) else question


def in_place_of_supply(asset: str, meter: str) -> Amend:
    """On Resupply and Sojourn: some or all of the 2 supply goes to a card's meter."""

    def stock(turn: Turn) -> dict[str, Option]:
        if is_full(asset, meter)(turn):
            return {}
        name, half = in_sentence(turn.label(meter)), together(adjust(asset, meter, 1), take(supply=1))
        return {
            meter: Option(tr("Take on {meter}", meter=name), adjust(asset, meter, 2)),
            f"{meter}_and_supply": Option(
                tr("Some {meter}, and some supply", meter=name), half, unless_blocked(turn, "supply")
            ),
        }

    return beside("restock", stock)


def priced(option: Option, price: int) -> Option:
    """Something to spend repair points on."""
    return replace(option, price=price, about=trn("{n} point", "{n} points", price))


def more_repairs(more: Options) -> Amend:
    """On Repair and Sojourn. The options come before those for other devices."""

    def amend(turn: Turn, question: Question) -> Question:
        if "flawed_device" not in question.options:
            return question
        listed = list(question.options.items())
        place = list(question.options).index("device")
        options = dict((*listed[:place], *more(turn).items(), *listed[place:]))
        return replace(question, options=options, most=sum(each.repeats for each in options.values()))

    return amend


def repair_prices(prices: Callable[[Turn], Mapping[str, int]]) -> Amend:
    """On Repair and Sojourn, by such keys as `armored.broken`."""

    def amend(turn: Turn, question: Question) -> Question:
        options, wanted = question.options, prices(turn)
        return _with(question, {key: priced(options[key], wanted[key]) for key in wanted if key in options})

    return amend


def one_more_recover_move(turn: Turn, question: Question) -> Question:
    """On Sojourn, for the one who makes the move."""
    if "hearten" not in question.options or turn.sheet.id != turn.move.character:
        return question
    count = question.most + 1
    options = {key: replace(option, repeats=count) for key, option in question.options.items()}
    return replace(question, prompt=tr("Choose {n}", n=count), options=options, least=count, most=count)


def _with(question: Question, options: Mapping[str, Option]) -> Question:
    return replace(question, options={**question.options, **options})
