"""Armored Prow, Chase Guns, Harpoon Cannon, Improved Armory and Gunnery, Ironclad Hull, Submersible Mode."""

from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    always,
    bonus,
    end_effect,
    fell_short,
    lacks_ability,
    meter_of,
    needs,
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
    for_character,
    hold,
    later,
    may_choose,
    on_hit,
    only_if,
    take,
    together,
    unless,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.choices import more_repairs, priced, repair_prices
from ironsworn_desktop.engine.rulesets.starforged.abilities.combat_modules import ALL_OR_NOTHING
from ironsworn_desktop.engine.rulesets.starforged.abilities.vehicle_words import (
    breaks,
    integrity,
    on_the_ship,
    roll_integrity,
    strike_from_hiding,
    withstand_damage,
)
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    ADVANTAGES,
    DEFENCES,
    MANEUVERS,
    REPAIRS,
    Degree,
    mark_objective,
    quests,
    unless_out,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.combat import enter_the_fray
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    ABSORBED,
    pay_the_price,
    suffer_moves,
)
from ironsworn_desktop.engine.rulesets.sundered_isles.abilities.words import (
    ROLL_SUPPLY,
    VIOLENCE,
    isles_abilities_of,
    sets_a_new_objective,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import TICKS_PER_BOX
from ironsworn_desktop.rules.rolls import Outcome

ability = isles_abilities_of("module")

_FORCE = Degree.among("force", tr("Force"), 1, 2, 3)


def _integrity_or_heart(turn: Situation) -> tuple[str, ...]:
    values = {roll_integrity()(turn)[0]: integrity(turn), "heart": turn.character.stats["heart"]}
    return tuple(key for key, value in values.items() if value == max(values.values()))


ability(
    "armored_prow.0",
    on_the_ship(*DEFENCES, label=tr("through an obstacle"), add=1),
    damage=on_the_ship(ids.WITHSTAND_DAMAGE, label=tr("from sailing through an obstacle"), add=1),
)
ability(
    "armored_prow.1",
    on_the_ship(
        ids.STRIKE,
        label=tr("ram"),
        facts=(_FORCE.fact,),
        before_rolling=True,
        add=_FORCE,
        strong=mark_objective,
        then=only_if(fell_short, later(lambda turn: withstand_damage(_FORCE(turn)))),
    ),
)
ability(
    "armored_prow.2",
    on_the_ship(
        *ADVANTAGES, label=tr("ramming speed"), roll_with=_integrity_or_heart, strong=take(momentum=1)
    ),
)

_RANGE_KEPT = ability.boon(
    "range_kept",
    tr("add +1 to Strike while you stay in control"),
    always(ids.STRIKE, add=1),
    Lasts.UNTIL_ENDED,
    source="Chase Guns",
    holds_while=fight.has_initiative,
)
_RANGE_FOUND = ability.boon(
    "range_found",
    tr("add +1 if you Strike at once, and again while you stay in control"),
    always(ids.STRIKE, add=1, then=hold(_RANGE_KEPT)),
    Lasts.NEXT_MOVE,
    source="Chase Guns",
)
ability("chase_guns.0", on_the_ship(ids.STRIKE, label=tr("in a chase"), strong=take(momentum=1)))
ability(
    "chase_guns.1",
    on_the_ship(
        ids.GAIN_GROUND,
        label=tr("find the range"),
        once_per_fight=True,
        add=1,
        strong=hold(_RANGE_FOUND),
        match=mark_objective,
    ),
)
ability(
    "chase_guns.2",
    on_the_ship(
        ids.CLASH, label=tr("a parting shot"), once_per_fight=True, rerolls=True, strong=take(momentum=2)
    ),
    defeat=on_the_ship(
        ids.FACE_DEFEAT,
        label=tr("flee, with a parting shot"),
        then=only_if(sets_a_new_objective, follow_with(ids.CLASH, ticked={"chase_guns.2": True})),
    ),
)

_LINE_PARTS = only_if(rolled_a_one, end_effect("grappled"), pay_the_price)
_GRAPPLE = hold(
    ability.boon(
        "grappled",
        tr("add +1 against the grappled target, until you roll a 1"),
        bonus(*VIOLENCE, add=1, then=_LINE_PARTS),
        Lasts.UNTIL_ENDED,
        source="Harpoon Cannon",
    )
)
ability("harpoon_cannon.0", on_the_ship(*ADVANTAGES, when=lacks_ability("harpoon_cannon", 1), hit=_GRAPPLE))
ability.either(
    "harpoon_cannon.1",
    close=on_the_ship(*ADVANTAGES, label=tr("in close quarters"), add=2, hit=_GRAPPLE),
    far=on_the_ship(*ADVANTAGES, label=tr("at a distance"), momentum=1, hit=_GRAPPLE),
)
ability("harpoon_cannon.2", on_the_ship(ids.GAIN_GROUND, label=tr("entangle"), strong=take(momentum=1)))

_RALLY = together(on_hit(take(momentum=1)), only_if(rolled_a_match(Outcome.STRONG_HIT), take(momentum=1)))


def _allies_join(turn: Turn) -> Offer:
    """They take the outcome as their own, with no roll."""
    outcome = together(
        fight.initiative(held=turn.outcome is Outcome.STRONG_HIT), later(enter_the_fray), _RALLY
    )
    allies = {
        f"ally_{place}": Option(ally.title, for_character(ally.id, outcome))
        for place, ally in enumerate(turn.sheet.allies)
    }
    return may_choose(tr("Who joins you?"), len(allies), **allies) if allies else nothing


ability(
    "improved_armory.0",
    on_the_ship(
        ids.ENTER_THE_FRAY,
        label=tr("rally the crew"),
        **ROLL_SUPPLY,
        then=together(_RALLY, later(_allies_join)),
    ),
)
ability("improved_armory.1", bonus(ids.RESUPPLY, add=1))
ability.free_action(
    "improved_armory.2",
    tr("Light the fuse"),
    together(quests(TICKS_PER_BOX), follow_with(ids.OVERCOME_DESTRUCTION)),
    refusal=unless_out("improved_armory"),
)


def _cost_of_a_broadside(turn: Turn) -> Offer:
    costs = suffer_moves(turn, 1)
    return choose_one(
        tr("Choose a cost"), **{key: costs[key] for key in ("momentum", "supply", "hold") if key in costs}
    )


ability(
    "improved_gunnery.0",
    on_the_ship(
        ids.COMPEL,
        ids.ENTER_THE_FRAY,
        label=tr("open the gunports"),
        add=1,
        momentum=1,
        match=take(momentum=1),
    ),
)
ability.either(
    "improved_gunnery.1",
    coordinated=on_the_ship(ids.STRIKE, label=tr("coordinated fire"), before_rolling=True, add=1, momentum=1),
    hell=on_the_ship(
        ids.STRIKE,
        label=tr("unleash hell"),
        before_rolling=True,
        hit=mark_objective,
        then=later(_cost_of_a_broadside),
    ),
)
ability("improved_gunnery.2", ALL_OR_NOTHING)

_HULL = "ironclad_hull"
_hull = meter_of(_HULL, "hull")
_DENTED = together(adjust(_HULL, "hull", -1), only_if(lambda turn: not _hull(turn), breaks(_HULL)))


def _plating(turn: Turn) -> dict[str, Option]:
    module = turn.sheet.assets.get(_HULL)
    if module is None or not (lost := module.maximum("hull") - _hull(turn)):
        return {}
    plate = Option(
        module.title,
        adjust(_HULL, "hull", 1),
        unless(module.is_out, tr("Not while broken")),
        allowed_with="ironclad_hull.broken",
        repeats=lost,
    )
    return {"ironclad_hull.hull": priced(plate, 1)}


ability(
    "ironclad_hull.0",
    on_the_ship(
        ids.WITHSTAND_DAMAGE,
        label=tr("the hull takes it"),
        refusal=needs(_HULL, "hull"),
        raises={ABSORBED: _hull},
        cost=_DENTED,
    ),
    repair=silently(*REPAIRS, needs_no_health=True, amend=more_repairs(_plating)),
    mend=silently(*REPAIRS, needs_no_health=True, amend=repair_prices(lambda _: {"ironclad_hull.broken": 3})),
)
ability(
    "ironclad_hull.1",
    on_the_ship(
        *DEFENCES,
        label=tr("let it take the hit"),
        roll_with=roll("ironclad_hull/hull"),
        strong=take(momentum=1),
        match=take(momentum=2),
    ),
)
ability(
    "ironclad_hull.2",
    on_the_ship(ids.UNDERTAKE_AN_EXPEDITION, roll_with=roll("ironclad_hull/hull"), rerolls_under=_hull),
)

_SUNKEN_WONDER = ability.boon(
    "sunken_wonder",
    tr("reroll any dice if you now Explore a Waypoint"),
    always(ids.EXPLORE_A_WAYPOINT, rerolls=True),
    Lasts.NEXT_MOVE,
    source="Submersible Mode",
)
_UNDETECTED = ability.boon(
    "still_submerged",
    tr("add +1 on your next Strike"),
    always(ids.STRIKE, add=1),
    Lasts.ONE_USE,
    source="Submersible Mode",
)


ability(
    "submersible_mode.0",
    on_the_ship(*(move for move in MANEUVERS if move != ids.ENTER_THE_FRAY), label=tr("stay unseen"), add=1),
    ambush=on_the_ship(ids.ENTER_THE_FRAY, add=1, strong=mark_objective),
)
ability(
    "submersible_mode.1",
    on_the_ship(
        ids.UNDERTAKE_AN_EXPEDITION,
        label=tr("travel submerged"),
        using="shadow",
        rerolls=Reroll.ACTION,
        match=hold(_SUNKEN_WONDER),
    ),
)
ability.either(
    "submersible_mode.2",
    true=strike_from_hiding(_UNDETECTED, label=tr("strike true"), rerolls=True),
    hard=strike_from_hiding(_UNDETECTED, label=tr("strike hard"), hit=mark_objective),
)
