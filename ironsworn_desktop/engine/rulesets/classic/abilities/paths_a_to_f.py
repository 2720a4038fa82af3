"""The paths from Alchemist to Fortune Hunter."""

from dataclasses import replace
from itertools import combinations

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    earn,
    follow_with,
    for_party,
    hold,
    later,
    mark,
    only_if,
    suffer,
    take,
    together,
    unless,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic.abilities.page import Page
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    BEARER,
    STATS,
    adjust,
    also,
    always,
    bonus,
    burned,
    change_stats,
    dice_show,
    ends_at_no_health,
    endure_stress,
    give,
    in_combat,
    needs,
    one_of,
    reward,
    roll,
    scored,
    sworn_quest,
    tag_vow,
    ticked,
)
from ironsworn_desktop.engine.rulesets.classic.ids import (
    ADVANCE,
    BATTLE,
    COMPEL,
    DRAW_THE_CIRCLE,
    ENDURE_HARM,
    ENDURE_STRESS,
    ENTER_THE_FRAY,
    FACE_DANGER,
    FACE_DEATH,
    FACE_DESOLATION,
    FORGE_A_BOND,
    FULFILL_YOUR_VOW,
    GATHER_INFORMATION,
    MAKE_CAMP,
    PAY_THE_PRICE,
    REACH_A_MILESTONE,
    RESUPPLY,
    SECURE_AN_ADVANTAGE,
    SOJOURN,
    STRIKE,
    SWEAR_AN_IRON_VOW,
)
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import BACKGROUND, BOND
from ironsworn_desktop.engine.rulesets.classic.sheet_changes import DEFIED_FATE
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome

ability = Page("path")

_EFFECTS = dict(
    zip(STATS, (tr("Deftness"), tr("Audacity"), tr("Vigor"), tr("Slyness"), tr("Clarity")), strict=True)
)


def _is_hale(turn: Turn) -> bool:
    return all(turn.sheet.meter(meter) >= 1 for meter in ("health", "spirit", "momentum"))


_DRUNK = {
    stat: ability.boon(
        f"elixir_{stat}",
        tr("add +1 to {stat}", stat=stat),
        always(using=stat, add=1),
        Lasts.UNTIL_ENDED,
        source=name,
        holds_while=_is_hale,
    )
    for stat, name in _EFFECTS.items()
}


def _dose(stats: tuple[str, ...]) -> Lasting:
    drinking = bonus(
        FACE_DANGER, roll_with=roll("iron"), hit=together(*(hold(_DRUNK[stat]) for stat in stats))
    )
    label = tr(
        "drink a dose of {effects} with Face Danger",
        effects=" + ".join(_EFFECTS[stat].lower() for stat in stats),
    )
    return ability.boon(f"dose_{'_'.join(stats)}", label, drinking, Lasts.ONE_USE, stacks=True)


_DOSES = {frozenset(stats): _dose(stats) for size in (1, 2) for stats in combinations(STATS, size)}


def _second_effects(turn: Turn) -> dict[str, str]:
    others = {stat: name for stat, name in _EFFECTS.items() if stat != turn.fact("effect")}
    return {"double": tr("A second dose"), **others} if turn.sheet.hand.has("alchemist", 1) else {}


_CREATE_ELIXIR = ability.move_id("alchemist.0", "create_elixir")
_RECIPE = (
    Fact("effect", tr("Effect"), lambda _: {stat: f"{name} ({stat})" for stat, name in _EFFECTS.items()}),
    Fact("more", tr("And"), _second_effects),
    BEARER,
)


@ability.move(_CREATE_ELIXIR, facts=_RECIPE, cost=suffer(supply=1), weak=suffer(supply=1))
def create_elixir(turn: Turn) -> Offer:
    effects = frozenset({turn.fact("effect"), turn.fact("more")}.intersection(STATS))
    return give(_DOSES[effects], count=2 if turn.fact("more") == "double" else 1)


ability("alchemist.1")
ability("alchemist.2", always(_CREATE_ELIXIR, add=1, momentum=1))


def _is_animal(card: AssetCard) -> bool:
    return card.is_companion and card.key != "kindred"


def _knows_an_animal_fully(turn: Turn) -> bool:
    return any(
        _is_animal(held.card) and len(held.marked) == len(held.card.abilities)
        for held in turn.sheet.hand.cards
    )


SECOND_BOND = together(lambda turn: turn.sheet.tick("bonds", 1), earn(1))
ability("animal_kin.0", bonus(add=1, momentum=1))
ability(
    "animal_kin.1",
    always(ADVANCE, discount=_is_animal),
    also(
        "bond",
        "",
        bonus(FORGE_A_BOND, when=_knows_an_animal_fully, automatic=Outcome.STRONG_HIT, strong=SECOND_BOND),
    ),
)
ability("animal_kin.2", bonus(once_per_fight=True, rerolls=True, momentum=1))

ability("banner_sworn.0", *sworn_quest("banner_sworn"))
ability("banner_sworn.1", bonus(SOJOURN, MAKE_CAMP, add=1, momentum=1))
ability(
    "banner_sworn.2",
    bonus(ENTER_THE_FRAY, add=1, momentum=1),
    also(
        "burn",
        tr("+1 momentum after the burn"),
        bonus(when=burned, is_default=in_combat, then=take(momentum=1)),
    ),
)


@ability.deed("battle_scarred.0", tr("Focus your energies"), once=True)
def focus_your_energies(turn: Turn) -> Offer:
    losses = {stat: Option(turn.label(stat), change_stats(**{stat: -1})) for stat in ("edge", "iron")}
    gains = {stat: Option(turn.label(stat), change_stats(4, **{stat: 2})) for stat in ("wits", "heart")}
    both = Option(tr("One to each"), change_stats(4, wits=1, heart=1))
    return together(
        choose_one(tr("Lower a stat"), **losses), choose_one(tr("Raise a stat"), **gains, both=both)
    )


ability("battle_scarred.1", always(ENDURE_STRESS, using="heart", strong=take(momentum=1)))
ability(
    "battle_scarred.2",
    bonus(ENDURE_HARM, when=ends_at_no_health, roll_with=roll("wits", "heart"), momentum=1),
)

ability("blade_bound.0", bonus(ENTER_THE_FRAY, DRAW_THE_CIRCLE, add=1, momentum=1))
ability("blade_bound.1", bonus(GATHER_INFORMATION, add=1, momentum=2, then=endure_stress(2)))
ability("blade_bound.2", bonus(STRIKE, add=1, harm=2, then=endure_stress(2), before_rolling=True))


def _filled_a_bond_box(turn: Turn) -> bool:
    before, after = (
        each.special_tracks.get("bonds", 0)
        for each in (turn.at_start.all(Character)[turn.sheet.id], turn.character)
    )
    return progress.score(after) > progress.score(before)


def _break(turn: Turn) -> Offer:
    marks = {
        key: Option(turn.label(key), mark(key)) for key in ("shaken", "corrupted") if not turn.sheet.has(key)
    }
    return choose_one(tr("Mark one"), **marks) if marks else follow_with(FACE_DESOLATION)


ability("bonded.0", always(when=ticked(BOND.key), add=lambda turn: int(turn.uses(BOND.key))))
ability(
    "bonded.1",
    always(FORGE_A_BOND, then=only_if(_filled_a_bond_box, earn(1), take(momentum=2)), is_last=True),
)
ability(
    "bonded.2",
    bonus(
        when=dice_show(Outcome.MISS),
        on_any_roll=True,
        rerolls=True,
        then=only_if(scored(Outcome.MISS), later(_break)),
    ),
)


def _offer_strength(turn: Turn, question: Question) -> Question:
    is_spent = unless(not turn.sheet.hand.meter("commander", "strength"), tr("No strength is left"))
    option = Option(tr("Your warband pays"), adjust("commander", "strength", -1), is_spent)
    return replace(question, options={**question.options, "strength": option})


_COMMANDS = (FACE_DANGER, SECURE_AN_ADVANTAGE, COMPEL, BATTLE)
ability(
    "commander.0",
    bonus(*_COMMANDS, roll_with=roll("commander/strength")),
    also("rest", "", always(MAKE_CAMP, SOJOURN, hit=adjust("commander", "strength", 1))),
    also("price", "", always(PAY_THE_PRICE, amend=_offer_strength)),
)
ability("commander.1", bonus(GATHER_INFORMATION, RESUPPLY, roll_with=roll("commander/strength")))
ability(
    "commander.2",
    always(when=lambda turn: ticked("commander.0")(turn) or ticked("commander.1")(turn), momentum=1),
)

_ADMIRED = ability.boon(
    "admired", tr("add +2 with someone from the audience, once"), bonus(add=2), Lasts.ONE_USE, source="Dancer"
)
ability("dancer.0", bonus(SECURE_AN_ADVANTAGE, using="edge", add=1, momentum=2, strong=hold(_ADMIRED)))
ability("dancer.1", bonus(FACE_DANGER, using="edge", add=1, momentum=1))


@ability.move(ability.move_id("dancer.2", "commemorate"))
def commemorate(turn: Turn) -> Offer:
    if turn.outcome is Outcome.STRONG_HIT:
        return for_party(lambda _: take(momentum=2, spirit=1))
    return one_of(momentum=1, spirit=1)


def _gods_stat(turn: Turn) -> tuple[str, ...]:
    held = turn.sheet.hand.get("devotant")
    return tuple(stat for stat in STATS if held and held.asset.options.get("stat") == stat) or STATS


ability("devotant.0", bonus(SECURE_AN_ADVANTAGE, roll_with=_gods_stat, momentum=2))
ability("devotant.1", *sworn_quest("devotant", roll_with=lambda turn: (*_gods_stat(turn), "heart")))
ability("devotant.2", bonus(SOJOURN, roll_with=_gods_stat, momentum=1))

ability(
    "empowered.0", bonus(SOJOURN, when=dice_show(Outcome.WEAK_HIT, Outcome.MISS), throws_again=True, add=1)
)
ability("empowered.1", bonus(COMPEL, add=1, momentum=1))
ability("empowered.2", bonus(FORGE_A_BOND, SWEAR_AN_IRON_VOW, add=1, hit=one_of(momentum=1, spirit=1)))


def _is_background_vow(turn: Turn) -> bool:
    """If no vow is marked as the background vow, any epic one may be it."""
    is_named = any(BACKGROUND in vow.tags for vow in turn.tracks)
    return turn.track is not None and (
        BACKGROUND in turn.track.tags if is_named else turn.track.rank is Rank.EPIC
    )


def _defy_fate(*, defied: bool) -> Offer:
    return lambda turn: turn.sheet.hand.flag("fated", DEFIED_FATE, raised=defied)


def _fate_is_spent(turn: Turn) -> Refusal | None:
    reason = tr("Not again until you Reach a Milestone on your background vow.")
    return Refusal("one_time_only", reason) if turn.sheet.hand.is_flagged("fated", DEFIED_FATE) else None


def _pairs_of_boxes_filled(turn: Turn) -> Offer:
    vow = turn.track
    return earn(vow.score // 2 - turn.at_start.all(Track)[vow.id].score // 2 if vow else 0)


ability(
    "fated.0",
    bonus(
        FACE_DEATH,
        FACE_DESOLATION,
        automatic=Outcome.STRONG_HIT,
        refusal=_fate_is_spent,
        then=_defy_fate(defied=True),
    ),
    also(
        "milestone",
        tr("your protection returns"),
        bonus(
            REACH_A_MILESTONE,
            when=lambda turn: bool(_fate_is_spent(turn)),
            is_default=_is_background_vow,
            then=_defy_fate(defied=False),
        ),
    ),
)
ability("fated.1", bonus(REACH_A_MILESTONE, is_default=_is_background_vow, then=one_of(momentum=2, spirit=1)))
ability(
    "fated.2",
    bonus(REACH_A_MILESTONE, is_default=_is_background_vow, then=later(_pairs_of_boxes_filled), is_last=True),
    also("end", "", bonus(FULFILL_YOUR_VOW, is_default=_is_background_vow, rerolls=True)),
)

_PAYMENT = later(lambda turn: adjust("fortune_hunter", "wealth", turn.track.rank.number if turn.track else 0))
_NEEDS_WEALTH = needs("fortune_hunter", "wealth")
ability(
    "fortune_hunter.0",
    bonus(SWEAR_AN_IRON_VOW, add=1, then=tag_vow("fortune_hunter")),
    reward("fortune_hunter", tr("take your payment"), _PAYMENT),
    also(
        "wealth",
        tr("leverage your wealth"),
        bonus(
            when=lambda turn: not _NEEDS_WEALTH(turn),
            add=lambda turn: turn.sheet.hand.meter("fortune_hunter", "wealth"),
            then=adjust("fortune_hunter", "wealth", -1),
        ),
    ),
)


@ability.deed("fortune_hunter.1", tr("Trade wealth for supply"), refusal=_NEEDS_WEALTH)
def trade(_turn: Turn) -> Offer:
    return together(adjust("fortune_hunter", "wealth", -1), take(supply=2))


ability(
    "fortune_hunter.2",
    bonus(
        RESUPPLY,
        when=lambda turn: dice_show(Outcome.STRONG_HIT)(turn) and turn.roll.is_match,
        instead=together(take(supply=1), adjust("fortune_hunter", "wealth", 1)),
    ),
)
