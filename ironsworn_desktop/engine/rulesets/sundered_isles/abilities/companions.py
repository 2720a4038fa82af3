"""The companions."""

from dataclasses import replace

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.assets.ability_scripts import spend, unless_spent
from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    all_dice,
    always,
    bonus,
    burned,
    discard,
    fell_short,
    in_a_fight,
    in_combat,
    is_full,
    is_rolled,
    meter_of,
    missed,
    roll,
    set_control,
    silently,
    take_as,
)
from ironsworn_desktop.engine.edits.tracks import new_track
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.engine.play.costs import Cost
from ironsworn_desktop.engine.play.modifier import Lasts, Reroll
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    hold,
    later,
    may_choose,
    only_if,
    roll_on,
    say,
    take,
    together,
    waive_the_price,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Offer, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    IMPACT_FOR_GOOD,
    MANEUVERS,
    VOYAGES,
    bonds,
    is_hurt,
    on_any_move,
    ranked,
    takes_a_hit,
    unless_out,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    add_next,
    pay_the_price,
    suffer_moves,
)
from ironsworn_desktop.engine.rulesets.starforged.yes_or_no import is_yes
from ironsworn_desktop.engine.rulesets.sundered_isles.abilities.words import (
    TASKS,
    THREATS,
    VIOLENCE,
    after_a_matched_miss,
    isles_abilities_of,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import CHALLENGE_DIE, ORACLE_DIE
from ironsworn_desktop.rules.progress import TICKS_PER_BOX, Rank
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import any_is_strong

ability = isles_abilities_of("companion")


# Aboard a vehicle, the sheet itself has the albatross's higher reset.
_ILL_OMEN = hold(replace(IMPACT_FOR_GOOD, source="Albatross"))
ability(
    "albatross.0",
    bonus(
        label=tr("at sea, the reset is 1 higher"),
        when=lambda turn: burned(turn) and not turn.character.aboard,
        then=take(momentum=1),
    ),
    death=silently(
        ids.COMPANION_TAKES_A_HIT,
        when=is_hurt("albatross"),
        needs_no_health=True,
        then=only_if(lambda turn: not turn.sheet.assets.get("albatross"), _ILL_OMEN),
    ),
)
ability.free_action("albatross.0", tr("The albatross is killed"), together(discard("albatross"), _ILL_OMEN))
ability("albatross.1", bonus(ids.FINISH_AN_EXPEDITION, rerolls=Reroll.ONE_CHALLENGE))
ability(
    "albatross.2",
    bonus(
        ids.SECURE_AN_ADVANTAGE,
        label=tr("ask for a boon"),
        roll_with=roll("albatross/health"),
        momentum=1,
        match=bonds(1),
    ),
)


def _cursed_die(turn: Situation) -> int:
    return max(turn.side_dice("chattering_skull.0"), default=0)


def _skull_speaks(turn: Situation) -> bool:
    return _cursed_die(turn) == CHALLENGE_DIE


def _cursed_die_gains(turn: Situation) -> int:
    """An action die shows 6 at most, so the cursed die takes its place as an add."""
    dice, cursed = turn.move.roll, _cursed_die(turn)
    if dice is None or dice.action is None or cursed == -dice.momentum:
        return 0
    return max(cursed - (0 if dice.action_cancelled else dice.action), 0)


def _skull_is_unheeded(turn: Situation) -> bool:
    return _skull_speaks(turn) and not turn.uses("chattering_skull.0/again")


ability(
    "chattering_skull.0",
    always(
        label=tr("the cursed die"),
        on_any_roll=True,
        side_dice=(CHALLENGE_DIE,),
        hit=only_if(_skull_is_unheeded, take(momentum=1), add_next),
        miss=only_if(_skull_is_unheeded, say(tr("The skull offers a reroll of all dice."))),
    ),
    again=bonus(
        label=tr("a 10 on a miss, so reroll all dice"),
        on_any_roll=True,
        when=_skull_speaks,
        alongside=missed,
        throws_again=all_dice,
        miss=say(tr("The skull has led you astray.")),
    ),
)
ability(
    "chattering_skull.1",
    always(
        label=tr("you learn of its past"),
        on_any_roll=True,
        when=lambda turn: _skull_speaks(turn) and turn.is_match,
        then=bonds(TICKS_PER_BOX),
    ),
)
ability(
    "chattering_skull.2",
    bonus(
        label=tr("the cursed die replaces the action die"),
        once_per_fight=True,
        when=_cursed_die_gains,
        add=_cursed_die_gains,
    ),
)

_DOLPHINS_HELP = hold(
    ability.boon(
        "dolphins_help",
        tr("reroll any dice to overcome an obstacle, once"),
        on_any_move(rerolls=True),
        Lasts.ONE_USE,
        source="Dolphin",
    )
)
ability.rolled(
    "dolphin.0", "call_dolphin", strong=together(_DOLPHINS_HELP, take(momentum=2)), weak=_DOLPHINS_HELP
)
ability(
    "dolphin.1",
    bonus(
        *MANEUVERS,
        ids.GATHER_INFORMATION,
        label=tr("swim with it"),
        roll_with=roll("dolphin/health"),
        momentum=1,
    ),
)
ability("dolphin.2", after_a_matched_miss(ids.UNDERTAKE_AN_EXPEDITION))


def _feeding(turn: Turn) -> Offer:
    costs = suffer_moves(turn, 1)
    food = {key: costs[key] for key in ("supply", "hold") if key in costs}
    return choose_one(**food, companion=Option(tr("It goes hungry"), takes_a_hit("dragon", 2)))


def _dragon_is_exposed(turn: Situation) -> bool:
    return is_rolled(turn) and turn.roll.action in (1, 2)


def _only_the_dragon(turn: Turn, question: Question) -> Question:
    if _dragon_is_exposed(turn) and isinstance(question, Cost) and "companion" in question.options:
        return replace(question, options={"companion": question.options["companion"]})
    return question


def _dragon_bears_it(turn: Turn) -> None:
    turn.remark(tr("Any cost falls on the dragon."))
    dragon = turn.sheet.assets.get("dragon")
    for move in turn.scene.play.moves:
        if dragon and (move.move, move.owed_by) == (ids.COMPANION_TAKES_A_HIT, turn.move.id):
            turn.scene.put(turn.scene.play.with_move(move.replace(facts={"companion": dragon.id})))


ability("dragon.0", bonus(ids.SECURE_AN_ADVANTAGE, label=tr("let it roam"), roll_with=roll("dragon/health")))
ability.free_action("dragon.0", tr("Feed the dragon"), later(_feeding))
ability(
    "dragon.1",
    bonus(
        *VIOLENCE,
        *VOYAGES,
        label=tr("from the saddle"),
        roll_with=roll("dragon/health"),
        amend=_only_the_dragon,
        then=only_if(lambda turn: _dragon_is_exposed(turn) and fell_short(turn), _dragon_bears_it),
    ),
)
ability(
    "dragon.2",
    always(ids.COMPANION_TAKES_A_HIT, when=is_hurt("dragon"), strong=take(momentum=1), needs_no_health=True),
)

ability("jungle_cat.0", bonus(ids.STRIKE, *THREATS, add=1), clash=bonus(ids.CLASH, momentum=1))
ability(
    "jungle_cat.1",
    bonus(ids.UNDERTAKE_AN_EXPEDITION, label=tr("through wilderness"), add=1, match=take(momentum=2)),
)
ability(
    "jungle_cat.2",
    bonus(ids.ENDURE_STRESS, ids.HEARTEN, add=1, match=take_as("momentum", meter_of("jungle_cat"))),
)


def _kraken_may_turn(turn: Turn) -> None:
    if not (shown := turn.throw(ORACLE_DIE, tr("Does the Kraken turn against you?"))):
        turn.remark(tr("The clock is full: the Kraken may turn against you."))
    elif not is_yes(shown, Odds.FIFTY_FIFTY):
        turn.remark(tr("The Kraken stays true ({face}).", face=shown))
        turn.sheet.assets.adjust("kraken", "clock", -1)
    elif kraken := turn.sheet.assets.get("kraken"):
        turn.remark(tr("The Kraken turns against you ({face}).", face=shown))
        turn.sheet.assets.discard("kraken")
        new_track(turn.scene, turn.character, TrackKind.FOE, kraken.title, Rank.EPIC, id=turn.move.id)


_SUMMONING = together(adjust("kraken", "clock", 1), only_if(is_full("kraken", "clock"), _kraken_may_turn))
_LAST_WORD = follow_with(ids.TAKE_DECISIVE_ACTION, ticked={"kraken.0": True})
ability(
    "kraken.0",
    bonus(ids.TAKE_DECISIVE_ACTION, label=tr("summon it"), automatic=Outcome.STRONG_HIT, then=_SUMMONING),
)
ability.free_action(
    "kraken.0", tr("Summon the Kraken"), later(lambda turn: _LAST_WORD if in_a_fight(turn) else _SUMMONING)
)
ability("kraken.1", bonus(*THREATS, label=tr("threaten to call it"), add=2))
_KRAKENS_THANKS = choose_one(
    clear=Option(tr("Clear the clock"), set_control("kraken", "clock", 0)),
    release=Option(tr("Part with the Kraken"), together(discard("kraken"), bonds(3 * TICKS_PER_BOX))),
)
ability(
    "kraken.2",
    bonus(
        ids.FULFILL_YOUR_VOW,
        label=tr("in its service"),
        when=ranked(Rank.FORMIDABLE),
        refusal=unless_spent("kraken.2"),
        hit=together(spend("kraken.2"), _KRAKENS_THANKS),
    ),
)


_MONKEY_BUSINESS = ability.rolled(
    "monkey.0",
    "suffer_monkey_business",
    using="monkey/health",
    strong=take(momentum=2),
    weak=take(momentum=1),
    miss=may_choose(
        tr("What comes of it?"),
        companion=Option(tr("The monkey is hurt"), takes_a_hit("monkey")),
        pay=Option(tr("It makes things worse"), pay_the_price),
    ),
)
ability(
    "monkey.0",
    on_any_move(
        lambda turn: not turn.is_a(_MONKEY_BUSINESS),
        label=tr("its mischief is the cost"),
        once_per_fight=True,
        on_any_roll=True,
        alongside=missed,
        then=together(waive_the_price, follow_with(_MONKEY_BUSINESS)),
    ),
)
ability(
    "monkey.1",
    bonus(*TASKS, label=tr("send it to steal or sabotage"), roll_with=roll("monkey/health"), momentum=1),
)
ability("monkey.2", bonus(ids.RESUPPLY, label=tr("it scavenges"), add=1))


_WISDOM = "asset.ability.oracle_rollable:sundered_isles/companion/parrot.0.parrot_wisdom"
_A_THOUGHT = may_choose(
    tr("Does it bear on things?"), insight=Option(tr("It gives you an insight"), take(momentum=1))
)


def _parrot_speaks(turn: Turn) -> Offer:
    """The card's table names the one to roll on."""

    def roll_on_that(shown: int) -> Offer:
        row = turn.scene.ruleset.library.tables[_WISDOM].row_for(shown)
        table = row.rolls[0].table if row and row.rolls else None
        return roll_on(table, lambda _: _A_THOUGHT) if table else nothing

    return roll_on(_WISDOM, roll_on_that)


ability.free_action(
    "parrot.0", tr("Listen to the parrot"), later(_parrot_speaks), refusal=unless_out("parrot")
)
ability(
    "parrot.1",
    bonus(
        label=tr("a distraction makes it a strong hit"),
        on_any_roll=True,
        when=in_combat,
        alongside=missed,
        once_per_fight=True,
        shift=any_is_strong,
        is_last=True,
    ),
)
ability(
    "parrot.2", bonus(ids.FACE_DANGER, ids.ENTER_THE_FRAY, label=tr("it warns you"), add=meter_of("parrot"))
)

ability("rat.0", bonus(*MANEUVERS, label=tr("it leads the escape"), add=meter_of("rat")))
ability("rat.1", bonus(*THREATS, label=tr("a distraction"), add=1, momentum=1, match=take(momentum=1)))
ability(
    "rat.2",
    bonus(ids.EXPLORE_A_WAYPOINT, label=tr("it searches"), roll_with=roll("rat/health")),
    warned=silently(
        ids.EXPLORE_A_WAYPOINT,
        alongside=lambda turn: turn.uses("rat.2") and missed(turn),
        rerolls=Reroll.ONE_CHALLENGE,
    ),
)
