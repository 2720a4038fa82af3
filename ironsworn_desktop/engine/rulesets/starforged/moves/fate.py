"""Pay the Price. Ask the Oracle has no script: it is answered beside the card, without leaving a move."""

from dataclasses import replace

from ironsworn_desktop.engine.play.costs import may_choose_a_cost
from ironsworn_desktop.engine.play.offers import for_character, later, party_members, roll_on, together
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Amount, Fact, Offer, Scripts, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import own_table, suffer_moves
from ironsworn_desktop.i18n import tr

scripts = Scripts()

_SUGGESTED = {
    "companion": range(51, 57),
    "vehicle": range(63, 69),
    "supply": range(69, 75),
    "harm": range(75, 82),
    "stress": range(82, 89),
    "momentum": range(89, 96),
}
_ROLL_TWICE = range(96, 101)
_MOST_ROLLS = 6  # The table can ask for more rolls without end.
_ACTION, _THEME = "oracle_rollable:starforged/core/action", "oracle_rollable:starforged/core/theme"


def _costs(turn: Turn) -> dict[str, Option]:
    payer = turn.fact("who") or turn.move.character
    with turn.on_behalf_of(payer):
        costs = suffer_moves(turn, turn.amount)
    return {key: replace(cost, offer=for_character(payer, cost.offer)) for key, cost in costs.items()}


def _cost_of(face: int = 0) -> Offer:
    """The cost that suits the table's row comes first."""

    def choose(turn: Turn) -> Offer:
        costs = sorted(_costs(turn).items(), key=lambda cost: face not in _SUGGESTED.get(cost[0], ()))
        return may_choose_a_cost(tr("What does it cost? It may be all story."), **dict(costs))

    return later(choose)


def _roll_the_table(depth: int = 1) -> Offer:
    def result(face: int) -> Offer:
        if face in _ROLL_TWICE and depth < _MOST_ROLLS:
            return together(*[_roll_the_table(depth + 1)] * 2)
        return _cost_of(face)

    return later(lambda turn: roll_on(own_table(turn), result))


@scripts(
    ids.PAY_THE_PRICE, amount=Amount(tr("How much")), facts=(Fact("who", tr("It falls on"), party_members),)
)
def pay_the_price(turn: Turn) -> Offer:
    inspiration = together(roll_on(_ACTION, lambda _: nothing), roll_on(_THEME, lambda _: _cost_of()))
    return may_choose_a_cost(
        tr("What does it cost? It may be all story."),
        **_costs(turn),
        table=Option(tr("Roll on the table"), _roll_the_table()),
        oracle=Option(tr("Ask the oracle"), inspiration, promise=tr("An action and a theme, to interpret")),
    )
