"""Fugitive, Infiltrator, Outcast, Scoundrel, Sleuth."""

from dataclasses import replace

from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    all_of,
    bonus,
    burned,
    discard,
    end_effect,
    fell_short,
    go_without,
    is_full,
    matched,
    missed,
    roll,
    rolled,
    set_control,
    silently,
    tag_vow,
    take_as,
    upgrade,
    with_box,
    your,
)
from ironsworn_desktop.engine.play.modifier import Lasts
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    hold,
    may_choose,
    only_if,
    planned_rank,
    say,
    take,
    together,
    unless,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Refusal
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    Quest,
    abilities_of,
    bonds,
    chance_meeting,
    free_upgrades,
    lose_momentum,
    on_any_move,
    or_unbought,
    quests,
    raise_rank,
    ranked,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome, Roll
from ironsworn_desktop.rules.shifts import any_is_strong, strong_is_weak

ability = abilities_of("path")

_IS_TRACKED_DOWN = is_full("fugitive", "clock")
_NEW_LIFE = free_upgrades(ability, "new_life", tr("this advance is free, in exchange for Fugitive"))


def _go_free(turn: Turn) -> None:
    upgrade("fugitive", 2)(turn)
    marked = len(held.marked) if (held := turn.sheet.assets.get("fugitive")) else 1
    exchange = Option(tr("Exchange it for another"), together(discard("fugitive"), hold(_NEW_LIFE, marked)))
    may_choose(tr("You are a fugitive no more"), exchange=exchange)(turn)


_CLEARED = bonus(
    ids.FULFILL_YOUR_VOW,
    label=tr("this clears your name"),
    when=ranked(Rank.EXTREME),
    hit=_go_free,
    is_last=True,
)
ability(
    "fugitive.0",
    bonus(
        label=tr("make it a strong hit, and fill a segment"),
        alongside=fell_short,
        refusal=lambda turn: unless(_IS_TRACKED_DOWN(turn), tr("The hunters have found you.")),
        shift=any_is_strong,
        then=together(
            adjust("fugitive", "clock", 1), only_if(_IS_TRACKED_DOWN, say(tr("The hunters have found you.")))
        ),
    ),
    or_unbought("fugitive.2", _CLEARED),
)
ability.free_action(
    "fugitive.0",
    tr("Shake off the hunters"),
    together(set_control("fugitive", "clock", 0), quests(1)),
    refusal=lambda turn: unless(not _IS_TRACKED_DOWN(turn), tr("Not until the clock is full.")),
)
ability("fugitive.1", on_any_move(label=tr("hide or flee"), add=1, momentum=1))
ability("fugitive.2", _CLEARED)

_FALSE_IDENTITY = ability.boon(
    "false_identity",
    tr("add +1 under your false identity"),
    on_any_move(add=1, miss=only_if(matched, end_effect("false_identity"))),
    Lasts.UNTIL_ENDED,
    source="Infiltrator",
)
_GADGET = ability.boon(
    "gadget",
    tr("use the device, to reroll any dice"),
    bonus(rerolls=True),
    Lasts.ONE_USE,
    source="Infiltrator",
    stacks=True,
)
ability("infiltrator.0", on_any_move(label=tr("break in"), add=1, momentum=1, match=take(momentum=1)))
ability(
    "infiltrator.1",
    bonus(
        ids.FACE_DANGER,
        ids.SECURE_AN_ADVANTAGE,
        label=tr("a false identity"),
        add=1,
        hit=hold(_FALSE_IDENTITY),
    ),
)
ability("infiltrator.2", bonus(ids.CHECK_YOUR_GEAR, label=tr("a spy's device"), add=1, hit=hold(_GADGET)))

ability(
    "outcast.0",
    bonus(
        ids.HEARTEN,
        label=tr("alone with your memories"),
        rerolls=True,
        shift=strong_is_weak,
        before_rolling=True,
    ),
)
ability.rolled(
    "outcast.1",
    "scrape_by",
    strong=take(supply=1),
    weak=choose_one(
        trade=Option(tr("Scrape by"), together(lose_momentum(1), take(supply=1))),
        go_without=Option(tr("Go without"), go_without),
    ),
    miss=together(go_without, lose_momentum(1)),
    if_dismissed=go_without,
)
ability(
    "outcast.2",
    bonus(
        ids.MAKE_A_CONNECTION,
        label=tr("someone who understands you"),
        automatic=Outcome.STRONG_HIT,
        hit=bonds(2),
    ),
    *chance_meeting("outcast.2"),
)

_GOT_AWAY = all_of(burned, rolled(Outcome.STRONG_HIT))
ability(
    "scoundrel.0",
    on_any_move(label=tr("lie, steal or cheat"), add=2, match=take_as("momentum", your("shadow"))),
)
ability(
    "scoundrel.1",
    bonus(ids.MAKE_A_CONNECTION, label=tr("through the underworld"), roll_with=roll("shadow")),
    reroll=silently(ids.MAKE_A_CONNECTION, alongside=all_of(with_box("scoundrel.1"), missed), rerolls=True),
)
ability.either(
    "scoundrel.2",
    trouble=bonus(label=tr("get away, with trouble to come"), alongside=_GOT_AWAY, momentum=1, hit=quests(2)),
    clean=bonus(label=tr("get away clean"), alongside=_GOT_AWAY, momentum=1),
)

_CASE = Quest("sleuth")


def _two_of_three(dice: Roll, third: int) -> Roll:
    """A match must be kept. Otherwise the lower two are the best."""
    first, second = dice.challenge
    if dice.is_match:
        return dice
    if third in dice.challenge:
        return replace(dice, challenge=(third, third))
    if third > max(first, second):
        return dice
    return replace(dice, challenge=(third, second) if first > second else (first, third))


def _needs_a_modest_rank(turn: Situation) -> Refusal | None:
    is_greater = planned_rank(turn).number > Rank.FORMIDABLE.number
    return Refusal("wrong_rank", tr("It must be formidable at most.")) if is_greater else None


ability(
    "sleuth.0",
    bonus(
        ids.GATHER_INFORMATION,
        label=tr("on your case, with a third challenge die"),
        facts=(_CASE.fact,),
        extra_die=_two_of_three,
        miss=only_if(matched, _CASE.act(raise_rank)),
    ),
    vow=bonus(
        ids.SWEAR_AN_IRON_VOW,
        label=tr("sworn to solve a mystery"),
        refusal=_needs_a_modest_rank,
        then=tag_vow(_CASE.tag),
    ),
)
ability("sleuth.1", on_any_move(label=tr("watch unseen"), add=1, momentum=1))
ability(
    "sleuth.2",
    bonus(
        ids.MAKE_A_CONNECTION, label=tr("an informant, for an automatic weak hit"), automatic=Outcome.WEAK_HIT
    ),
)
