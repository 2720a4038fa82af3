"""Sojourn, and its second roll."""

from dataclasses import replace

from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.engine.play.offers import (
    clear,
    follow_with,
    for_party,
    later,
    picks_for,
    say,
    take,
    together,
    unless,
    unless_blocked,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Offer, Scripts, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import (
    BOND,
    pay_the_price,
    rest,
    unless_rest_is_blocked,
)
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.rules.rolls import Outcome

FOCUS = "roll:classic/sojourn_focus"

scripts = Scripts()

_BOND = replace(BOND, label=tr("You share a bond: add +1, and choose one more"))
_RECOVERIES = {
    "recuperate": (tr("Recuperate"), "health"),
    "consort": (tr("Consort"), "spirit"),
    "provision": (tr("Provision"), "supply"),
    "plan": (tr("Plan"), "momentum"),
}
_RECOVERY = 2
_CLEARED_BY = {"health": "mend", "spirit": "hearten", "supply": "equip"}


def _recover(key: str, amount: int) -> Offer:
    if key == "recuperate":
        return rest(amount)
    return take(**{_RECOVERIES[key][1]: amount}) if key in _RECOVERIES else nothing


def _recovery(turn: Turn, key: str) -> Option:
    """A recovery that a condition blocks can be picked along with the option that clears it."""
    label, meter = _RECOVERIES[key]
    refusal = unless_rest_is_blocked(turn) if key == "recuperate" else unless_blocked(turn, meter)
    return Option(label, _recover(key, _RECOVERY), refusal, allowed_with=_CLEARED_BY.get(meter, ""))


def _clearing(turn: Turn, label: str, debility: str, meter: str) -> Option:
    refusal = unless(not turn.sheet.has(debility), tr("Not {state}", state=in_sentence(turn.label(debility))))
    return Option(label, together(clear(debility), take(**{meter: 1})), refusal)


@scripts(ids.SOJOURN, conditions=(_BOND,))
def sojourn(turn: Turn) -> Offer:
    return pay_the_price if turn.outcome is Outcome.MISS else for_party(lambda _: _stay)


def _stay(turn: Turn) -> None:
    """The recovery that is focused on is held back until its own roll, which may forfeit it."""
    options = {
        "mend": _clearing(turn, tr("Mend"), "wounded", "health"),
        "hearten": _clearing(turn, tr("Hearten"), "shaken", "spirit"),
        "equip": _clearing(turn, tr("Equip"), "unprepared", "supply"),
        **{key: _recovery(turn, key) for key in _RECOVERIES},
        "quest": Option(tr("Take a quest"), follow_with(ids.SWEAR_AN_IRON_VOW, adds=1)),
    }
    picks = turn.ask(picks_for(turn, turn.outcome.dice_beaten + turn.uses(BOND.key), options))
    gamble = tr("Roll +heart for +2 or +1 more; a miss loses it")
    focuses = {
        f"focus_{key}": Option(tr("Focus: {action}", action=options[key].label), nothing, promise=gamble)
        for key in _RECOVERIES
        if key in picks
    }
    prompt = tr("You may focus on one recovery")
    focus = turn.ask(Question(prompt=prompt, options=focuses, least=0)) if focuses else ()
    for key, option in options.items():
        if f"focus_{key}" in focus:
            turn.sheet.owe(
                FOCUS, at_once=True, facts={"recovery": key}, ticked={BOND.key: turn.uses(BOND.key)}
            )
        elif key in picks:
            option.offer(turn)


def _focus_card(library: Library) -> MoveCard:
    return replace(library.moves[ids.SOJOURN], id=FOCUS, name=tr("Sojourn: focus"), outcomes={})


@scripts(
    FOCUS,
    card=_focus_card,
    conditions=(BOND,),
    if_dismissed=later(lambda turn: _recover(turn.fact("recovery"), _RECOVERY)),
)
def focus(turn: Turn) -> Offer:
    if turn.outcome is Outcome.MISS:
        return say(tr("It goes badly, and that recovery is lost."))
    return _recover(turn.fact("recovery"), _RECOVERY + turn.outcome.dice_beaten)
