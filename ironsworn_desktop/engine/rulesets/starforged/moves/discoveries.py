"""Make a Discovery and Confront Chaos, and the ticks that wait until the story comes to them."""

from ironsworn_desktop.content.moves import MoveCard, RollKind
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts, Modifier
from ironsworn_desktop.engine.play.offers import choose_one, for_party, hold, roll_on, together
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Amount, Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    mark_legacy,
    own_table,
    pick_from_own_table,
)
from ironsworn_desktop.i18n import tr

scripts = Scripts()

_ASPECTS = range(1, 4)


def _reminder(key: str, label: str) -> Lasting:
    """It shows on the sheet, and is no tick box on any roll."""
    return Lasting(Modifier(key=key, label=label, when=lambda _: False), Lasts.ONE_USE, stacks=True)


_WONDER = _reminder(ids.WONDER, tr("2 ticks of discoveries to claim"))
_ASPECT = _reminder(ids.ASPECT, tr("1 tick of discoveries to claim"))
FAMILIAR_GROUND = _reminder(ids.FAMILIAR_GROUND, tr("2 ticks of discoveries to claim on familiar ground"))
REMINDERS = (_WONDER, _ASPECT, FAMILIAR_GROUND)


def _for_everyone(ticks: int) -> Offer:
    return for_party(lambda _: mark_legacy(ids.DISCOVERIES, ticks))


def _uncover(turn: Turn, results: int, ticks_each: int, reminder: Lasting) -> Offer:
    rolled = together(*[roll_on(own_table(turn), lambda _: nothing)] * results)
    return together(
        choose_one(
            table=Option(tr("Roll on the table"), rolled),
            pick=Option(tr("Choose from the table"), pick_from_own_table(results)),
        ),
        choose_one(
            tr("Do you engage with it?"),
            engage=Option(tr("Now"), _for_everyone(results * ticks_each)),
            later=Option(
                tr("Later"), hold(reminder, results), promise=tr("A reminder, to claim the ticks then")
            ),
        ),
    )


@scripts(ids.MAKE_A_DISCOVERY)
def make_a_discovery(turn: Turn) -> Offer:
    return _uncover(turn, 1, 2, _WONDER)


@scripts(ids.CONFRONT_CHAOS, amount=Amount(tr("Aspects"), allowed=_ASPECTS))
def confront_chaos(turn: Turn) -> Offer:
    return _uncover(turn, max(_ASPECTS[0], min(turn.amount, _ASPECTS[-1])), 1, _ASPECT)


_CLAIM = MoveCard(
    id=ids.CLAIM_A_DISCOVERY,
    name=tr("Claim a Discovery"),
    roll=RollKind.NONE,
    text=tr("Mark the ticks that you put off, now that the story has come to them."),
)


def _claims(turn: Situation) -> dict[str, Option]:
    def claim(key: str, label: str, ticks: Offer) -> Option:
        return Option(label, together(lambda turn: turn.sheet.release(key, once=True), ticks))

    claims = {
        ids.WONDER: (tr("Engage with the discovery"), _for_everyone(2)),
        ids.ASPECT: (tr("Confront one aspect of the chaos"), _for_everyone(1)),
        ids.FAMILIAR_GROUND: (tr("Visit the familiar ground"), mark_legacy(ids.DISCOVERIES, 2)),
    }
    return {key: claim(key, *each) for key, each in claims.items() if turn.sheet.holds(key)}


def _needs_a_claim(turn: Situation) -> Refusal | None:
    return None if _claims(turn) else Refusal("nothing_to_claim", tr("No discovery is waiting for you."))


@scripts(ids.CLAIM_A_DISCOVERY, card=lambda _: _CLAIM, refusal=_needs_a_claim)
def claim_a_discovery(turn: Turn) -> Offer:
    claims = _claims(turn)
    return choose_one(**claims) if claims else nothing
