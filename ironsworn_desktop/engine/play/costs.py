"""The costs of bad outcomes, kept apart from other choices so that an ability can offer to pay them."""

from ironsworn_desktop.engine.play.offers import answer
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Offer
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import tr


class Cost(Question, kw_only=True):
    """A question whose options are the ways to pay for a bad outcome."""


def choose_a_cost(prompt: str = "", /, **options: Option) -> Offer:
    return answer(Cost(prompt=prompt or tr("Choose a cost"), options=options))


def may_choose_a_cost(prompt: str, /, **options: Option) -> Offer:
    return answer(Cost(prompt=prompt, options=options, least=0))


def at_a_cost(loss: Offer) -> Offer:
    """A fixed cost. The player is asked only if an ability offers another way to pay."""
    cost = Cost(prompt=tr("Choose a cost"), options={"bear_it": Option(tr("Bear it yourself"), loss)})

    def pay(turn: Turn) -> None:
        (answer(cost) if len(turn.amended(cost).options) > 1 else loss)(turn)

    return pay
