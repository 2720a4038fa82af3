"""The paths from Herbalist to Ritualist."""

from dataclasses import replace

from ironsworn_desktop.content.moves import RollKind
from ironsworn_desktop.engine.play.modifier import Lasts, Modifier
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    hold,
    later,
    mark,
    only_if,
    say,
    suffer,
    take,
    together,
    unless,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Offer, Refusal
from ironsworn_desktop.engine.play.situation import IGNORES_MOMENTUM
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic.abilities.page import Page, spend, unless_spent
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    STATS,
    also,
    always,
    bonus,
    burned,
    change_stats,
    dice_show,
    either,
    ends_at_no_health,
    endure_stress,
    is_ritual,
    is_tagged,
    one_of,
    reminder,
    roll,
    rolled_a_one,
    scored,
    strong_is_weak,
    sworn_quest,
    tag_vow,
    ticked,
    weak_is_miss,
)
from ironsworn_desktop.engine.rulesets.classic.ids import (
    ADVANCE,
    AID_YOUR_ALLY,
    COMPANION_ENDURE_HARM,
    COMPEL,
    END_THE_FIGHT,
    ENDURE_HARM,
    ENDURE_STRESS,
    FACE_DANGER,
    FACE_DEATH,
    FACE_DESOLATION,
    FULFILL_YOUR_VOW,
    GATHER_INFORMATION,
    HEAL,
    MAKE_CAMP,
    REACH_A_MILESTONE,
    REACH_YOUR_DESTINATION,
    RESUPPLY,
    SECURE_AN_ADVANTAGE,
    SOJOURN,
    SWEAR_AN_IRON_VOW,
    UNDERTAKE_A_JOURNEY,
)
from ironsworn_desktop.engine.rulesets.classic.moves.adventure import give_health
from ironsworn_desktop.engine.rulesets.classic.moves.combat import TIDE
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import rest
from ironsworn_desktop.engine.rulesets.classic.sheet_changes import DOUBT, SCRAPE_BY
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome

ability = Page("path")


def _needs_herbs(turn: Turn) -> Refusal | None:
    return None if turn.sheet.meter("supply") else Refusal("meter_empty", tr("No supply is left."))


def _restorative_meal(turn: Turn, question: Question) -> Question:
    """Allies share it only if the herbalist, who chooses first, has cooked."""
    partake = question.options.get("partake")
    is_cook = turn.sheet.id == turn.move.character
    if partake is None or not (is_cook or turn.has_chosen("partake")):
        return question
    meal = together(partake.offer, rest(1)) if is_cook else together(rest(1), take(health=1))
    return replace(question, options={**question.options, "partake": replace(partake, offer=meal)})


ability(
    "herbalist.0",
    *either(
        ("add", tr("add +2"), bonus(HEAL, add=2, refusal=_needs_herbs, before_rolling=True)),
        (
            "health",
            tr("+1 health on a hit"),
            bonus(HEAL, hit=give_health(1), refusal=_needs_herbs, before_rolling=True),
        ),
    ),
)
ability(
    "herbalist.1",
    always(
        HEAL, when=lambda turn: turn.fact("patient") != turn.move.character, hit=one_of(spirit=1, momentum=1)
    ),
)
ability("herbalist.2", always(MAKE_CAMP, amend=_restorative_meal))

_DOUBT = ability.boon(
    DOUBT,
    tr("maximum spirit is 1 lower, until a vow is fulfilled with a strong hit"),
    always(FULFILL_YOUR_VOW, strong=lambda turn: turn.sheet.release(DOUBT)),
    Lasts.UNTIL_ENDED,
    source="Honorbound",
    stacks=True,
)
ability("honorbound.0", always(when=ticked(TIDE.key), add=1, momentum=1))
ability("honorbound.1", bonus(SECURE_AN_ADVANTAGE, COMPEL, add=1, momentum=1))
ability(
    "honorbound.2",
    bonus(FULFILL_YOUR_VOW, when=dice_show(Outcome.MISS), then=only_if(scored(Outcome.MISS), hold(_DOUBT))),
)

ability("improviser.0", bonus("move:delve/delve/check_your_gear", roll_with=roll("wits"), momentum=1))
ability(
    "improviser.1",
    bonus(SECURE_AN_ADVANTAGE, FACE_DANGER, add=1, momentum=1),
    also(
        "more",
        tr("−1 supply for +1 more"),
        bonus(
            when=lambda turn: dice_show()(turn) and ticked("improviser.1")(turn), add=1, then=suffer(supply=1)
        ),
    ),
)
ability("improviser.2", bonus(add=2, strong=take(momentum=1), shift=weak_is_miss))

ability("infiltrator.0", bonus(add=1, momentum=1))
ability("infiltrator.1", bonus(GATHER_INFORMATION, SECURE_AN_ADVANTAGE, roll_with=roll("shadow"), momentum=1))
ability("infiltrator.2", bonus(RESUPPLY, roll_with=roll("shadow"), hit=one_of(momentum=1, supply=1)))

ability(
    "lorekeeper.0",
    *either(
        ("recall", tr("from memory"), bonus(SECURE_AN_ADVANTAGE, GATHER_INFORMATION, add=1, momentum=1)),
        (
            "search",
            tr("hours in the archive"),
            bonus(SECURE_AN_ADVANTAGE, GATHER_INFORMATION, add=2, momentum=1),
        ),
    ),
)
ability("lorekeeper.1", *sworn_quest("lorekeeper"))


def _pay_for_the_lore(turn: Turn) -> None:
    face = turn.throw(6)
    turn.remark(tr("The action die shows {n}.", n=face) if face else tr("Then the action die is rolled."))
    if face and face <= 3:
        choose_one(
            corrupted=Option(
                turn.label("corrupted"),
                mark("corrupted"),
                unless(turn.sheet.has("corrupted"), tr("Already marked")),
            ),
            desolation=Option(
                tr("Face it, ignoring momentum"),
                follow_with(FACE_DESOLATION, facts={IGNORES_MOMENTUM: "yes"}),
            ),
        )(turn)


@ability.deed("lorekeeper.2", tr("Browse the forbidden depths"), once=True)
def browse_the_depths(_turn: Turn) -> Offer:
    return together(change_stats(wits=1), _pay_for_the_lore)


ability("loyalist.0", always(AID_YOUR_ALLY, add=1, momentum=1))
ability("loyalist.1", bonus(ENDURE_STRESS, helps_allies=True, add=1, hit=take(momentum=1)))
ability(
    "loyalist.2",
    reminder(helps_allies=True, on_any_roll=True, when=lambda turn: turn.card.roll is RollKind.PROGRESS),
)

_WOODS = {
    "thunderwood": ("edge", "health"),
    "bloodwood": ("iron", "health"),
    "ghostwood": ("shadow", "spirit"),
    "whisperwood": ("wits", "spirit"),
}


def _masks(turn: Turn) -> list[tuple[str, str]]:
    """Until its material is chosen, the mask may be any."""
    held = turn.sheet.hand.get("masked")
    wood = held.asset.options.get("material", "") if held else ""
    return [_WOODS[wood]] if wood in _WOODS else list(_WOODS.values())


def _mask(strength: int, *, before_rolling: bool = False) -> Modifier:
    """The stronger use is in place of the weaker, so with both ticked it adds only the difference."""

    def size(turn: Turn) -> int:
        is_its_stat = any(stat == turn.move.using for stat, _ in _masks(turn))
        return is_its_stat * (strength - (strength > 1 and turn.uses("masked.0")))

    def toll(turn: Turn) -> Offer:
        return suffer(**{meter: size(turn) for stat, meter in _masks(turn) if stat == turn.move.using})

    return bonus(add=size, then=only_if(rolled_a_one, later(toll)), before_rolling=before_rolling)


ability("masked.0", _mask(1))
ability("masked.1", _mask(2, before_rolling=True))
ability(
    "masked.2",
    bonus(FACE_DEATH, FACE_DESOLATION, roll_with=lambda turn: tuple(stat for stat, _ in _masks(turn))),
)


def _needs_a_great_vow(turn: Turn) -> Refusal | None:
    rank = turn.track.rank if turn.track else turn.move.plan.rank
    lesser = (
        Refusal("wrong_rank", tr("The vow must be extreme or epic."))
        if rank.number < Rank.EXTREME.number
        else None
    )
    return unless_spent("oathbreaker.0")(turn) or lesser


def _redeem(turn: Turn) -> Offer:
    stats = {stat: Option(turn.label(stat), change_stats(**{stat: 1})) for stat in STATS}
    return together(
        choose_one(tr("You are redeemed. Raise a stat"), **stats),
        lambda turn: turn.sheet.hand.discard("oathbreaker"),
    )


_REDEMPTION = bonus(FULFILL_YOUR_VOW, is_default=is_tagged("oathbreaker"), hit=later(_redeem), is_last=True)
ability(
    "oathbreaker.0",
    bonus(
        SWEAR_AN_IRON_VOW,
        refusal=_needs_a_great_vow,
        then=together(tag_vow("oathbreaker"), spend("oathbreaker.0")),
    ),
    also(
        "milestone", "", bonus(REACH_A_MILESTONE, is_default=is_tagged("oathbreaker"), then=take(momentum=2))
    ),
    # The last ability comes by itself, at no cost, so it cannot wait to be marked.
    also(
        "redemption",
        tr("redemption"),
        replace(_REDEMPTION, when=lambda turn: not turn.sheet.hand.has("oathbreaker", 2)),
    ),
)
ability("oathbreaker.1", bonus(SECURE_AN_ADVANTAGE, COMPEL, add=1, momentum=1))
ability("oathbreaker.2", _REDEMPTION)


def _go_without(turn: Turn) -> None:
    if turn.sheet.meter("supply") == 0:
        turn.sheet.set_meter("supply", 0)  # Now it has run out.


@ability.book.scripts(SCRAPE_BY, if_dismissed=_go_without)
def scrape_by(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(supply=1)
        case Outcome.WEAK_HIT:
            trade = Option(tr("Scrape by"), together(suffer(momentum=2), take(supply=1)))
            return choose_one(trade=trade, go_without=Option(tr("Go without"), _go_without))
        case Outcome.MISS:
            return _go_without


ability("outcast.0")
ability("outcast.1", bonus(SOJOURN, rerolls=True, shift=strong_is_weak, before_rolling=True))
ability("outcast.2", always(REACH_YOUR_DESTINATION, strong=take(momentum=2)))

_DOUBTED = only_if(rolled_a_one, say(tr("Someone doubts your false identity.")))
_IDENTITIES = {
    add: ability.boon(
        f"false_identity_{add}",
        tr("add +{n} under that name", n=add),
        bonus(add=add, then=_DOUBTED),
        Lasts.UNTIL_ENDED,
    )
    for add in (1, 2)
}


@ability.move(ability.move_id("pretender.0", "establish_false_identity"))
def establish_false_identity(turn: Turn) -> Offer:
    return hold(_IDENTITIES[turn.outcome.dice_beaten])


ability("pretender.1", bonus(SOJOURN, roll_with=roll("shadow"), momentum=1))
ability("pretender.2", bonus(SECURE_AN_ADVANTAGE, rerolls=True))


def _could_cancel_a_die(turn: Turn) -> bool:
    dice = turn.move.roll
    return dice is not None and any(
        not dice.beats(die) and die < turn.character.momentum for die in dice.challenge
    )


def _one_better(outcome: Outcome, _action: int | None) -> Outcome:
    return Outcome.WEAK_HIT if outcome is Outcome.MISS else Outcome.STRONG_HIT


def _reset(turn: Turn) -> None:
    turn.sheet.set_meter("momentum", turn.sheet.limits.momentum_reset)


ability(
    "revenant.0",
    always(ENDURE_HARM, FACE_DEATH, when=ends_at_no_health, add=1, then=only_if(burned, take(momentum=2))),
)
ability("revenant.1", bonus(add=1))
ability(
    "revenant.2",
    bonus(
        END_THE_FIGHT, when=_could_cancel_a_die, shift=_one_better, then=together(_reset, endure_stress(2))
    ),
)

_PUSH_THE_HORSE = only_if(
    lambda turn: turn.sheet.hand.get("horse"),
    follow_with(COMPANION_ENDURE_HARM, amount=1, facts={"companion": "asset:classic/companion/horse"}),
)
ability(
    "rider.0",
    bonus(
        HEAL,
        FACE_DANGER,
        add=1,
        momentum=1,
        is_default=lambda turn: turn.move.facts.get("patient", "").endswith("/horse"),
    ),
)
ability("rider.1", bonus(UNDERTAKE_A_JOURNEY, when=dice_show(), add=1, then=_PUSH_THE_HORSE))
ability("rider.2", bonus(SECURE_AN_ADVANTAGE, using="wits", add=1, momentum=1))

ability("ritualist.0", bonus(SECURE_AN_ADVANTAGE, add=1, momentum=1))
ability("ritualist.1", bonus(when=is_ritual, cost=suffer(supply=1), add=1))
ability("ritualist.2", bonus(ADVANCE, discount=lambda card: card.category == "Ritual"))
