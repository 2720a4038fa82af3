"""Artist, Augmented, Gearhead, Healer, Lore Hunter, Scavenger, Tech, Trader."""

from typing import Any

from ironsworn_desktop.engine.assets.ability_words import (
    all_dice,
    all_of,
    always,
    bonus,
    end_effect,
    everyone,
    flag,
    flagged,
    for_anyone,
    matched,
    missed,
    one_of,
    roll,
    roll_a_die,
    rolled,
    rolled_a_match,
    silently,
    spent_on_a_one,
    with_box,
    without_box,
    your,
)
from ironsworn_desktop.engine.play.modifier import Condition, Lasts, Modifier, Reroll
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    hold,
    later,
    only_if,
    say,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Refusal
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.choices import more_repairs, priced
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    REPAIRS,
    abilities_of,
    bonds,
    discoveries,
    fulfilling,
    is_an_action,
    lose_momentum,
    mark_if_fighting,
    milestones,
    on_any_move,
    quests,
    sacrifice_resources,
    swearing,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import weak_is_miss

ability = abilities_of("path")

ability(
    "artist.0",
    bonus(
        label=tr("make or perform art"),
        when=lambda turn: is_an_action(turn) or turn.is_a(ids.HEARTEN),
        rerolls_under=your("spirit"),
        strong=one_of(momentum=1, spirit=1),
    ),
)
ability(
    "artist.1", bonus(ids.GATHER_INFORMATION, ids.SECURE_AN_ADVANTAGE, label=tr("study their art"), add=2)
)
ability.rolled("artist.2", "commemorate", strong=bonds(2), weak=bonds(1))

# By the key of its blank on the card. A broken augment is a flag of that name.
_AUGMENTS = {"one": tr("The first augment"), "two": tr("The second augment")}


def _is_broken(augment: str) -> Condition:
    return flagged("augmented", augment)


def _break(augment: str) -> Offer:
    return together(flag("augmented", augment), say(tr("{name} is broken.", name=_AUGMENTS[augment])))


def _sound_augments(turn: Situation) -> list[str]:
    fitted = list(_AUGMENTS)[: 1 + turn.sheet.assets.has("augmented", 1)]
    return [augment for augment in fitted if not _is_broken(augment)(turn)]


def _aided_by(augment: str, **details: Any) -> Modifier:
    broken = Refusal("asset_broken", tr("{name} is broken.", name=_AUGMENTS[augment]))
    return bonus(
        add=1,
        match=take(momentum=2),
        miss=only_if(matched, _break(augment)),
        refusal=lambda turn: broken if _is_broken(augment)(turn) else None,
        **details,
    )


def _augment_repairs(turn: Turn) -> dict[str, Option]:
    def mending(augment: str) -> Option:
        mend = together(
            flag("augmented", augment, raised=False), say(tr("{name} works again.", name=_AUGMENTS[augment]))
        )
        return priced(Option(tr("{name}: mend it", name=_AUGMENTS[augment]), mend), 3)

    return {f"augmented.{augment}": mending(augment) for augment in _AUGMENTS if _is_broken(augment)(turn)}


def _sacrifice_an_augment(turn: Turn) -> Offer:
    options = {augment: Option(_AUGMENTS[augment], _break(augment)) for augment in _sound_augments(turn)}
    if len(options) > 1:
        return choose_one(tr("Which breaks?"), **options)
    return together(*(option.offer for option in options.values()))


ability(
    "augmented.0",
    _aided_by("one", label=tr("your augment helps")),
    repair=silently(*REPAIRS, amend=more_repairs(_augment_repairs)),
)
ability("augmented.1", _aided_by("two", label=tr("the second augment"), alongside=without_box("augmented.0")))
ability(
    "augmented.2",
    bonus(
        ids.ENDURE_HARM,
        ids.FACE_DEATH,
        label=tr("an augment breaks instead"),
        when=_sound_augments,
        skips_the_roll=True,
        instead=later(_sacrifice_an_augment),
    ),
)

_DEVICE = ability.boon(
    "device",
    tr("use the device, for an automatic strong hit"),
    bonus(
        automatic=Outcome.STRONG_HIT,
        then=together(mark_if_fighting, everyone(end_effect("device"))),
    ),
    Lasts.ONE_USE,
    source="Gearhead",
)
ability("gearhead.0", on_any_move(label=tr("work on equipment"), add=1, momentum=1))
ability(
    "gearhead.1",
    bonus(
        ids.GATHER_INFORMATION,
        label=tr("study a machine"),
        rerolls=True,
        then=only_if(matched, discoveries(1)),
    ),
)
ability("gearhead.2", bonus(ids.SECURE_AN_ADVANTAGE, label=tr("build a device"), hit=everyone(hold(_DEVICE))))


def _tend(health: int) -> Offer:
    """Nobody at 0 health gains."""

    def tend(turn: Turn) -> None:
        if turn.sheet.meter("health"):
            turn.sheet.take("health", health)
        for companion in turn.sheet.assets.companions:
            if companion.meter("health"):
                turn.sheet.assets.adjust(companion.id, "health", health)

    return everyone(tend)


ability(
    "healer.0",
    always(
        ids.HEAL,
        label=tr("you give the care"),
        when=lambda turn: turn.fact("patient") != "received",
        add=1,
        hit=only_if(lambda turn: turn.fact("patient") != "self", one_of(spirit=1, momentum=1)),
    ),
)
ability(
    "healer.1",
    bonus(ids.GATHER_INFORMATION, label=tr("medical evidence"), add=1, momentum=1, match=discoveries(1)),
)
ability.free_action(
    "healer.2",
    tr("Give basic care"),
    together(sacrifice_resources(1), roll_a_die(lambda shown: _tend(2 if shown >= 5 else 1))),
)

ability(
    "lore_hunter.0",
    swearing("lore_hunter", Rank.FORMIDABLE, label=tr("sworn to recover lore or a relic"), rerolls=True),
    milestones("lore_hunter"),
    *fulfilling("lore_hunter", discoveries(2)),
)
ability(
    "lore_hunter.1",
    on_any_move(label=tr("long research"), rerolls=Reroll.CHALLENGE, then=only_if(matched, discoveries(1))),
)
ability(
    "lore_hunter.2",
    bonus(ids.SECURE_AN_ADVANTAGE, ids.GAIN_GROUND, label=tr("recall obscure lore"), add=1, momentum=1),
)

_MAKESHIFT = ability.boon(
    "makeshift",
    tr("add +1 with what you cobbled together"),
    on_any_move(add=1, then=spent_on_a_one("makeshift")),
    Lasts.UNTIL_ENDED,
    source="Scavenger",
)
ability(
    "scavenger.0",
    bonus(
        ids.GATHER_INFORMATION,
        ids.RESUPPLY,
        label=tr("pick over a wreck or ruin"),
        add=1,
        momentum=1,
        match=together(take(momentum=2), discoveries(2)),
    ),
)
ability(
    "scavenger.1", bonus(ids.SECURE_AN_ADVANTAGE, label=tr("cobble something together"), hit=hold(_MAKESHIFT))
)
ability(
    "scavenger.2",
    always(
        ids.CHECK_YOUR_GEAR,
        label=tr("the higher of wits and supply"),
        roll_with=lambda turn: (max("supply", "wits", key=lambda key: your(key)(turn)),),
        momentum=1,
    ),
)

_PROGRAM = ability.boon(
    "program",
    tr("run the program, to reroll any dice"),
    bonus(rerolls=True),
    Lasts.ONE_USE,
    source="Tech",
    stacks=True,
)
ability(
    "tech.0",
    on_any_move(label=tr("work an electronic system"), add=1),
    again=bonus(
        label=tr("press your luck: reroll all dice, with +2"),
        alongside=all_of(with_box("tech.0"), rolled(Outcome.WEAK_HIT)),
        throws_again=all_dice,
        add=1,
    ),
)
ability(
    "tech.1",
    bonus(
        ids.WITHSTAND_DAMAGE,
        label=tr("reroll all dice, with wits"),
        alongside=missed,
        throws_again=all_dice,
        add=lambda turn: your("wits")(turn) - turn.roll.base,
        shift=weak_is_miss,
        first=lose_momentum(2),
    ),
)
ability(
    "tech.2",
    bonus(
        ids.FACE_DANGER,
        ids.SECURE_AN_ADVANTAGE,
        label=tr("write a program"),
        add=2,
        momentum=1,
        hit=hold(_PROGRAM),
    ),
)

_PRIZE = ability.boon(
    "prize",
    tr("use your prize, for an automatic strong hit"),
    bonus(automatic=Outcome.STRONG_HIT),
    Lasts.ONE_USE,
    source="Trader",
    stacks=True,
)
_SECURE_THE_PRIZE = ability.free_action("trader.2", tr("Secure the prize"), together(quests(2), hold(_PRIZE)))
ability(
    "trader.0",
    bonus(
        ids.SOJOURN,
        ids.COMPEL,
        label=tr("roll +supply, and spend 1"),
        roll_with=roll("supply"),
        first=sacrifice_resources(1),
    ),
)
ability(
    "trader.1",
    bonus(ids.MAKE_A_CONNECTION, label=tr("with a merchant"), add=1),
    barter=bonus(
        ids.RESUPPLY,
        label=tr("barter with your merchant"),
        rerolls_under=your("supply"),
        strong=one_of(momentum=1, supply=1),
    ),
)
ability(
    "trader.2",
    *for_anyone(
        bonus(
            ids.SOJOURN,
            label=tr("go after a prize"),
            alongside=rolled_a_match(Outcome.STRONG_HIT),
            then=follow_with(_SECURE_THE_PRIZE),
        )
    ),
)
