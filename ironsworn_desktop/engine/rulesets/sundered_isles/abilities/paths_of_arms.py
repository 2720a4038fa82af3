"""Cannoneer, Cutthroat, Duelist, Harpooner, Musketeer, Pistoleer, Scattershot, Swashbuckler."""

from ironsworn_desktop.engine.assets.ability_words import (
    always,
    bonus,
    burned,
    end_effect,
    fell_short,
    holds,
    in_a_fight,
    is_rolled,
    matched,
    missed,
    roll,
    rolled_a_match,
    rolled_a_one,
    silently,
)
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.modifier import Lasts, Reroll
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    hold,
    later,
    only_if,
    say,
    take,
    together,
    waive_the_price,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Refusal
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.choices import beside
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    ADVANTAGES,
    ATTACKS,
    Degree,
    bonds,
    lose_momentum,
    mark_if_fighting,
    mark_objective,
    may_keep_momentum,
    on_any_move,
    quests,
)
from ironsworn_desktop.engine.rulesets.sundered_isles.abilities.words import (
    ROLL_SUPPLY,
    TASKS,
    THREATS,
    VIOLENCE,
    isles_abilities_of,
    note,
    one_more_supply,
    sets_a_new_objective,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import ACTION_DIE
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import keep_the_highest, weak_is_strong

ability = isles_abilities_of("path")

_RISK = Degree.among("risk", tr("Momentum at risk"), 1, 2, 3)
_SPECIAL_SHOT = ability.boon(
    "special_shot",
    tr("reroll any dice when you fire the special shot"),
    bonus(*VIOLENCE, rerolls=True),
    Lasts.ONE_USE,
    source="Cannoneer",
)
ability(
    "cannoneer.0",
    bonus(
        ids.STRIKE,
        label=tr("hold your fire"),
        facts=(_RISK.fact,),
        before_rolling=True,
        add=_RISK,
        strong=mark_objective,
        then=only_if(fell_short, later(lambda turn: lose_momentum(1 + _RISK(turn)))),
    ),
)
ability(
    "cannoneer.1",
    bonus(
        *VIOLENCE, label=tr("momentum may not reset"), when=burned, then=may_keep_momentum(take(momentum=1))
    ),
)
ability(
    "cannoneer.2",
    bonus(*ADVANTAGES, label=tr("special ammunition"), **ROLL_SUPPLY, momentum=1, hit=hold(_SPECIAL_SHOT)),
)

ability(
    "cutthroat.0",
    always(ids.STRIKE, add=1),
    tool=bonus(*TASKS, label=tr("a knife as a tool"), add=1, momentum=1),
)
ability(
    "cutthroat.1",
    bonus(
        *VIOLENCE, label=tr("an ambush or a feint"), once_per_fight=True, rerolls=True, hit=mark_if_fighting
    ),
    knifepoint=bonus(*THREATS, label=tr("at knifepoint"), add=1),
)
ability(
    "cutthroat.2",
    bonus(
        ids.TAKE_DECISIVE_ACTION,
        label=tr("no mercy"),
        rerolls=Reroll.ONE_CHALLENGE,
        then=follow_with(ids.ENDURE_STRESS, amount=2, ticked={"cutthroat.2/stress": True}),
    ),
    stress=bonus(ids.ENDURE_STRESS, label=tr("after showing no mercy"), roll_with=roll("iron")),
)

_OPENING = ability.boon(
    "duelists_opening",
    tr("add +1 if you Strike at once"),
    always(ids.STRIKE, add=1),
    Lasts.NEXT_MOVE,
    source="Duelist",
)
_DUEL = ability.boon(
    "rivals_duel",
    tr("mark 2 ticks of quests if you defeat your rival"),
    bonus(ids.TAKE_DECISIVE_ACTION, ids.BATTLE, hit=quests(2)),
    Lasts.ONE_USE,
    source="Duelist",
    stacks=True,
)
_CHALLENGED = choose_one(
    tr("A rival challenges you"),
    duel=Option(tr("Accept the duel"), hold(_DUEL)),
    decline=Option(tr("Decline"), bonds(1)),
)
ability(
    "duelist.0",
    bonus(ids.ENTER_THE_FRAY, ids.BATTLE, label=tr("a single worthy foe"), rerolls=Reroll.CHALLENGE),
    challenge=bonus(ids.FACE_DEFEAT, then=only_if(sets_a_new_objective, take(momentum=2))),
)
ability.free_action("duelist.0", tr("Challenge a worthy foe"), take(momentum=2))
ability("duelist.1", bonus(ids.GAIN_GROUND, label=tr("probe or taunt"), momentum=1, strong=hold(_OPENING)))
ability(
    "duelist.2",
    on_any_move(
        label=tr("a rival's challenge is the cost"),
        on_any_roll=True,
        alongside=rolled_a_match(Outcome.MISS),
        then=together(waive_the_price, _CHALLENGED),
    ),
)

_PULL = Option(tr("Pull the harpoon free"), end_effect("lodged_harpoon"))
_LODGED = ability.boon(
    "lodged_harpoon",
    tr("the harpoon is lodged until you Gain Ground with iron to free it"),
    silently(ids.GAIN_GROUND, using="iron", amend=beside("progress", lambda _: {"pull": _PULL})),
    Lasts.UNTIL_ENDED,
    source="Harpooner",
    holds_while=in_a_fight,
)
ability.either(
    "harpooner.0",
    large=bonus(*VIOLENCE, ids.RESUPPLY, label=tr("a large target"), add=1, momentum=1),
    person=bonus(
        *VIOLENCE,
        label=tr("a person-sized foe"),
        before_rolling=True,
        add=2,
        then=only_if(fell_short, lose_momentum(1)),
    ),
)
ability(
    "harpooner.1", bonus(ids.STRIKE, label=tr("drive it home"), hit=together(mark_objective, hold(_LODGED)))
)
ability(
    "harpooner.2",
    bonus(
        ids.RESUPPLY,
        label=tr("hunt large game"),
        add=1,
        hit=one_more_supply,
        miss=only_if(matched, say(tr("A notable threat has noticed you."))),
    ),
)

_SIGHTS = ability.boon(
    "sights_set",
    tr("add +2 on your next shot at that target"),
    bonus(*VIOLENCE, ids.RESUPPLY, add=2),
    Lasts.ONE_USE,
    source="Musketeer",
)
ability(
    "musketeer.0",
    bonus(*VIOLENCE, ids.RESUPPLY, label=tr("set your sights"), alongside=missed, then=hold(_SIGHTS)),
)
ability(
    "musketeer.1",
    bonus(
        ids.CLASH,
        label=tr("a bold shot"),
        extra_die=keep_the_highest,
        shift=weak_is_strong,
        match=mark_objective,
    ),
)
ability(
    "musketeer.2",
    bonus(ids.GAIN_GROUND, ids.REACT_UNDER_FIRE, label=tr("bayonet or parry"), add=1, momentum=1),
)

_AFTER_A_FLURRY = "flurry"  # a fact of Check Your Gear
_EMPTY = note(
    ability,
    "out_of_pistols",
    tr("no pistols for the rest of the fight"),
    source="Pistoleer",
    holds_while=in_a_fight,
)


def _out_of_pistols(turn: Situation) -> Refusal | None:
    is_out = holds(_EMPTY)(turn) and in_a_fight(turn)
    return Refusal("out_of_pistols", tr("No pistol is left for this fight.")) if is_out else None


ability("pistoleer.0", bonus(ids.ENTER_THE_FRAY, ids.BATTLE, add=1, momentum=2), barred_by=_out_of_pistols)
ability(
    "pistoleer.1",
    bonus(
        *ATTACKS,
        label=tr("a flurry of shots"),
        side_dice=(ACTION_DIE, ACTION_DIE),
        keeps=max,
        strong=mark_objective,
        then=only_if(fell_short, follow_with(ids.CHECK_YOUR_GEAR, facts={_AFTER_A_FLURRY: "yes"})),
    ),
    gear=silently(ids.CHECK_YOUR_GEAR, when=lambda turn: turn.fact(_AFTER_A_FLURRY), miss=hold(_EMPTY)),
    barred_by=_out_of_pistols,
)
ability.free_action("pistoleer.2", tr("Parlay with pistols on show"), take(momentum=2))

_SHOT = "scattershot.0"


def _is_fired(turn: Situation) -> bool:
    return turn.scene.fight is not None and turn.scene.fight.has_used(turn.sheet.id, _SHOT)


def _reload(turn: Turn) -> None:
    if ongoing := turn.scene.fight:
        used = tuple(key for key in ongoing.used.get(turn.sheet.id, ()) if key != _SHOT)
        fight.update(turn.scene, used=ongoing.used | {turn.sheet.id: used})


def _reloading(turn: Turn) -> dict[str, Option]:
    return (
        {"reload": Option(tr("Reload"), _reload, promise=tr("The scattergun is ready again"))}
        if _is_fired(turn)
        else {}
    )


ability(
    _SHOT,
    bonus(*ATTACKS, label=tr("fire its one shot"), once_per_fight=True, rerolls=True),
    reload=silently(ids.GAIN_GROUND, using="edge", amend=beside("progress", _reloading)),
)
ability(
    "scattershot.1",
    bonus(*TASKS, ids.ENTER_THE_FRAY, label=tr("blast an object, or distract"), add=1, momentum=1),
)
ability("scattershot.2", bonus(ids.TAKE_DECISIVE_ACTION, rerolls=Reroll.ONE_CHALLENGE))

_ASPECTS = Degree.among("aspects", tr("Aspects"), 3, 2, 1)
_SURROUNDINGS = ability.boon(
    "surroundings",
    tr("add +1 with an aspect of your surroundings, once each"),
    bonus(*VIOLENCE, add=1),
    Lasts.ONE_USE,
    source="Swashbuckler",
    holds_while=in_a_fight,
)


def _size_up_the_room(turn: Turn) -> Offer:
    aspects = _ASPECTS(turn)
    return together(take(momentum=aspects), hold(_SURROUNDINGS, aspects))


ability(
    "swashbuckler.0",
    on_any_move(label=tr("with outrageous style"), then=may_keep_momentum()),
    reroll=silently(
        alongside=lambda turn: turn.uses("swashbuckler.0") and is_rolled(turn) and not rolled_a_one(turn),
        rerolls=Reroll.ACTION,
    ),
)
ability(
    "swashbuckler.1",
    bonus(
        ids.ENTER_THE_FRAY,
        label=tr("use your surroundings"),
        facts=(_ASPECTS.fact,),
        then=later(_size_up_the_room),
    ),
)
ability.free_action(
    "swashbuckler.1", tr("Use your surroundings"), later(_size_up_the_room), facts=(_ASPECTS.fact,)
)
ability("swashbuckler.2", bonus(ids.REACT_UNDER_FIRE, label=tr("parry"), strong=mark_objective))
