"""Pay the Price. Ask the Oracle has no script: it is answered beside the card, without leaving a move."""

from dataclasses import replace

from ironsworn_desktop.campaign.play import MAX_AMOUNT
from ironsworn_desktop.engine.play.costs import may_choose_a_cost
from ironsworn_desktop.engine.play.offers import (
    for_character,
    later,
    party_members,
    roll_on,
    say,
    suffer,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Amount, Fact, Offer, Scripts, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves.combat import BARED, foes_rank, has_boasted
from ironsworn_desktop.engine.rulesets.classic.moves.companions import harm_to
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import endure_harm, endure_stress
from ironsworn_desktop.i18n import tr

scripts = Scripts()

_TABLE = "move.oracle_rollable:classic/fate/pay_the_price.pay_the_price"
_LIKELY = "move.oracle_rollable:classic/fate/ask_the_oracle.likely"
_SUGGESTED = {
    "momentum": range(51, 60),
    "harm": range(60, 69),
    "stress": range(69, 77),
    "supply": range(86, 91),
    "companion": range(95, 99),
}
_MOST_ROLLS = 6  # The table can ask for more rolls without end.


def _costs(turn: Turn) -> dict[str, Option]:
    amount, payer = turn.amount, turn.sheet.of(turn.fact("who") or turn.move.character)
    harm = min(amount + (has_boasted(turn, BARED) or BARED in turn.move.facts), MAX_AMOUNT)
    costs = {
        "harm": Option(tr("It is harmful"), endure_harm(harm)),
        "stress": Option(tr("It is stressful"), endure_stress(amount)),
        "supply": Option(tr("It wastes resources"), suffer(supply=amount)),
        "momentum": Option(tr("It sets you back"), suffer(momentum=amount)),
        **{f"companion_{held.card.key}": harm_to(held, amount) for held in payer.assets.companions},
    }
    return {key: replace(cost, offer=for_character(payer.id, cost.offer)) for key, cost in costs.items()}


def _cost_of(face: int = 0) -> Offer:
    """The cost that suits the table's row comes first."""

    def choose(turn: Turn) -> Offer:
        costs = sorted(
            _costs(turn).items(), key=lambda cost: face not in _SUGGESTED.get(cost[0].partition("_")[0], ())
        )
        return may_choose_a_cost(tr("What does it cost? It may be all story."), **dict(costs))

    return later(choose)


def _roll_the_table(depth: int = 1, *, is_worse: bool = False) -> Offer:
    """A second "make it worse" is rolled no further: the player thinks of something dreadful."""

    def result(face: int) -> Offer:
        again = 1 if face <= 2 and not is_worse else 2 if face >= 99 else 0
        if again and depth < _MOST_ROLLS:
            return together(*[_roll_the_table(depth + 1, is_worse=face <= 2)] * again)
        return _cost_of(face)

    return roll_on(_TABLE, result)


@scripts(
    ids.PAY_THE_PRICE,
    amount=Amount(tr("How much"), foes_rank),
    facts=(Fact("who", tr("It falls on"), party_members),),
)
def pay_the_price(turn: Turn) -> Offer:
    oracle = Option(
        tr("Ask the oracle"),
        roll_on(_LIKELY, lambda _: _cost_of()),
        promise=tr("Think of two outcomes. Is it the likely one?"),
    )
    return together(
        say(tr("The outcome is dire.")) if turn.fact("dire") else nothing,
        may_choose_a_cost(
            tr("What does it cost? It may be all story."),
            **_costs(turn),
            table=Option(tr("Roll on the table"), _roll_the_table()),
            oracle=oracle,
        ),
    )
