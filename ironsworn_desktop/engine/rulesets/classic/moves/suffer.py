"""Enduring harm and stress, and facing what lies beyond them."""

from collections.abc import Callable

from ironsworn_desktop.campaign.character import Fate
from ironsworn_desktop.campaign.play import TrackPlan
from ironsworn_desktop.engine.play.allies import BURDEN
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    end_story,
    follow_with,
    later,
    marking,
    may_choose,
    only_if,
    roll_on,
    suffer,
    take,
    together,
    unless,
    unless_blocked,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Amount, Offer, Scripts, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves.combat import foes_harm, foes_rank
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

_HARM_TABLE = "move.oracle_rollable:classic/suffer/endure_harm.endure_harm"
_STRESS_TABLE = "move.oracle_rollable:classic/suffer/endure_stress.endure_stress"

# The burden that Face Death or Face Desolation can bring, and the fate of one who fails to swear it.
FATES = {"cursed": Fate.DEAD, "tormented": Fate.LOST}


def _grave_harm(face: int) -> Offer:
    death = follow_with(ids.FACE_DEATH)
    prompt = tr("What happens next?")
    if face <= 10:
        return death
    if face <= 20:
        heal = Option(tr("Help comes in time"), follow_with(ids.HEAL))
        return may_choose(prompt, heal=heal, death=Option(tr("No help comes"), death))
    if face <= 35:
        return may_choose(prompt, death=Option(tr("Your foe has no mercy"), death))
    if face <= 50:
        return may_choose(prompt, exert=Option(tr("You run or fight on"), roll_on(_HARM_TABLE, _grave_harm)))
    return nothing


def _grave_stress(face: int) -> Offer:
    if face <= 10:
        return follow_with(ids.FACE_DESOLATION)
    return follow_with(ids.FORSAKE_YOUR_VOW) if face <= 25 else nothing


class _Suffering(Frozen):
    """Endure Harm and Endure Stress are one move in two guises."""

    meter: str
    embrace: str
    debilities: tuple[str, str]
    table: str
    grave: Callable[[int], Offer]

    def cost(self, turn: Turn) -> None:
        turn.sheet.suffer(self.meter, turn.amount)

    def outcome(self, turn: Turn) -> Offer:
        match turn.outcome:
            case Outcome.STRONG_HIT:
                refusal = unless(
                    turn.sheet.meter(self.meter) == 0,
                    tr("Not at 0 {meter}", meter=in_sentence(turn.label(self.meter))),
                )
                refusal = refusal or unless_blocked(turn, self.meter)
                recovery = together(suffer(momentum=1), take(**{self.meter: 1}))
                return choose_one(
                    shake_it_off=Option(tr("Shake it off"), recovery, refusal),
                    embrace=Option(self.embrace, take(momentum=1)),
                )
            case Outcome.WEAK_HIT:
                return nothing
            case Outcome.MISS:
                is_spent = only_if(lambda turn: turn.sheet.meter(self.meter) == 0, later(self._at_zero))
                return together(suffer(momentum=1), is_spent)

    def _at_zero(self, turn: Turn) -> Offer:
        marks = {key: marking(turn, key) for key in self.debilities}
        return choose_one(**marks, table=Option(tr("Roll on the table"), roll_on(self.table, self.grave)))


_HARM = _Suffering("health", tr("Embrace the pain"), ("wounded", "maimed"), _HARM_TABLE, _grave_harm)
_STRESS = _Suffering(
    "spirit", tr("Embrace the darkness"), ("shaken", "corrupted"), _STRESS_TABLE, _grave_stress
)

scripts(ids.ENDURE_HARM, amount=Amount(tr("Harm"), foes_harm), cost=_HARM.cost)(_HARM.outcome)
scripts(ids.ENDURE_STRESS, amount=Amount(tr("Stress"), foes_rank), cost=_STRESS.cost)(_STRESS.outcome)


def _face_the_end(turn: Turn, burden: str) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return nothing
        case Outcome.WEAK_HIT:
            vow = follow_with(
                ids.SWEAR_AN_IRON_VOW, facts={BURDEN: burden}, plan=TrackPlan(rank=Rank.FORMIDABLE)
            )
            stakes = tr(
                "Swear an Iron Vow: {burden} on a hit, {fate} on a miss",
                burden=in_sentence(turn.label(burden)),
                fate=FATES[burden].in_sentence,
            )
            return choose_one(
                quest=Option(tr("Take on a quest"), vow, promise=stakes),
                sacrifice=Option(tr("Make a noble sacrifice"), end_story(FATES[burden])),
            )
        case Outcome.MISS:
            return end_story(FATES[burden])


@scripts(ids.FACE_DEATH)
def face_death(turn: Turn) -> Offer:
    return _face_the_end(turn, "cursed")


@scripts(ids.FACE_DESOLATION)
def face_desolation(turn: Turn) -> Offer:
    return _face_the_end(turn, "tormented")
