"""The modules that serve the ship's company, its stores and its sailing."""

from dataclasses import replace
from typing import Any

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.content.moves import Approach
from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    always,
    bonus,
    everyone,
    flag,
    go_without,
    is_full,
    is_rolled,
    linked_stats,
    matched,
    one_of,
    roll,
    silently,
    with_box,
)
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.engine.play.costs import Cost
from ironsworn_desktop.engine.play.modifier import Lasts, Modifier, Reroll
from ironsworn_desktop.engine.play.offers import (
    follow_with,
    hold,
    later,
    may_choose,
    only_if,
    say,
    suffer,
    take,
    together,
    unless,
    unless_blocked,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal, nothing
from ironsworn_desktop.engine.play.situation import REROLLED, Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.engine.rulesets.starforged.abilities.combat_modules import (
    AT_SPEED,
    pushed_to_the_limit,
)
from ironsworn_desktop.engine.rulesets.starforged.abilities.vehicle_words import (
    breaks,
    on_the_ship,
    roll_integrity,
    the_ship,
)
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    REPAIRS,
    VOYAGES,
    bonds,
    clear_lasting_harm,
    discoveries,
    lastingly_harmed_patient,
    lose_momentum,
    sacrifice_resources,
    unless_out,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.recover import recovery
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import sacrifice_hold
from ironsworn_desktop.engine.rulesets.starforged.moves.suffer import ignore_the_loss
from ironsworn_desktop.engine.rulesets.starforged.yes_or_no import is_yes
from ironsworn_desktop.engine.rulesets.sundered_isles.abilities.words import (
    ROLLS_SUPPLY,
    TALK,
    TASKS,
    after_a_matched_miss,
    choose_by_outcome,
    isles_abilities_of,
    stock_the_hold,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import ORACLE_DIE
from ironsworn_desktop.rules.rolls import Outcome

ability = isles_abilities_of("module")


def _taking_the_blow(module: str, **details: Any) -> Modifier:
    """The module breaks in place of all the damage, with no roll."""
    return on_the_ship(
        ids.WITHSTAND_DAMAGE,
        label=tr("it breaks, and the damage is ignored"),
        when=lambda turn: not is_rolled(turn),
        skips_the_roll=True,
        instead=breaks(module),
        **details,
    )


def _finery_is_broken(turn: Situation) -> bool:
    return unless_out("gilded_adornments")(turn) is not None


ability(
    "gilded_adornments.0",
    on_the_ship(ids.SECURE_AN_ADVANTAGE, label=tr("a showy display"), roll_with=roll_integrity(), momentum=1),
)
ability.rolled(
    "gilded_adornments.1",
    "host_reception",
    approaches=lambda _: (Approach(("heart", vehicles.INTEGRITY)),),
    strong=everyone(bonds(2)),
    weak=everyone(bonds(2)),
)
ability(
    "gilded_adornments.2",
    _taking_the_blow("gilded_adornments"),
    mended=silently(
        *REPAIRS,
        when=_finery_is_broken,
        needs_no_health=True,
        then=only_if(lambda turn: not _finery_is_broken(turn), take(momentum=2)),
    ),
)


def _indulgences(turn: Turn) -> dict[str, Option]:
    return {
        "bonds": Option(tr("Bolster your ties"), bonds(2)),
        "momentum": Option(tr("Build resolve"), take(momentum=2)),
        "hearten": Option(tr("Take comfort"), recovery("spirit", "shaken", 2)),
        "health": Option(tr("Gain strength"), take(health=2), unless_blocked(turn, "health")),
    }


def _restock_the_galley(turn: Turn) -> Offer:
    ship = vehicles.ship_with_hold(turn.sheet)
    has_room = ship and not ship.control(vehicles.UNEQUIPPED) and not is_full(ship.id, vehicles.HOLD)(turn)
    return stock_the_hold(1) if has_room else take(supply=1)


# The store is rolled before it pays.
_PROVISIONS = later(lambda turn: sacrifice_hold(2) if turn.move.using == "hold" else sacrifice_resources(2))
_FEAST = together(_PROVISIONS, everyone(choose_by_outcome(_indulgences)))
ability("improved_galley.0", on_the_ship(ids.SET_A_COURSE, is_default=True, rerolls=Reroll.ONE_CHALLENGE))
ability.rolled(
    "improved_galley.1",
    "indulge_with_provisions",
    **ROLLS_SUPPLY,
    strong=_FEAST,
    weak=_FEAST,
    miss=_PROVISIONS,
)
ability("improved_galley.2", always(ids.SOJOURN, strong=later(_restock_the_galley)))


def _share_in_the_plenty(turn: Turn) -> Offer:
    before = turn.at_start.all(Character)[turn.sheet.id]
    if ship := vehicles.ship_with_hold(turn.sheet):
        was = (Held(asset, ship.card).meter(vehicles.HOLD) for asset in before.assets if asset.id == ship.id)
        gained = ship.meter(vehicles.HOLD) - sum(was)
    else:
        gained = turn.sheet.meter("supply") - turn.at_start.meter(before, "supply")
    return everyone(take(momentum=gained // 2)) if gained > 1 else nothing


def _reserves_found(turn: Turn) -> Offer:
    return stock_the_hold(1) if vehicles.ship_with_hold(turn.sheet) else take(supply=1)


def _run_out(turn: Turn) -> None:
    if (ship := vehicles.ship_with_hold(turn.sheet)) is None:
        go_without(turn)
    elif not ship.meter(vehicles.HOLD):
        turn.sheet.assets.set_control(ship.id, vehicles.UNEQUIPPED, True)


_MISDIRECTION = ability.boon(
    "misdirection",
    tr("reroll any dice to lead the searchers off"),
    always(ids.FACE_DANGER, rerolls=True),
    Lasts.NEXT_MOVE,
    source="Improved Hold",
)


def _undergo_a_search(turn: Turn) -> None:
    if not (shown := turn.throw(ORACLE_DIE, tr("Do the compartments stay hidden?"))):
        return
    if is_yes(shown, Odds.LIKELY):
        turn.remark(tr("The compartments stay hidden ({face}).", face=shown))
        return
    turn.remark(tr("The searchers grow suspicious ({face}).", face=shown))
    distract = Option(tr("Distract them"), together(hold(_MISDIRECTION), follow_with(ids.FACE_DANGER)))
    may_choose(tr("What do you do?"), distract=distract)(turn)


ability("improved_hold.0", always(ids.RESUPPLY, ids.SOJOURN, then=later(_share_in_the_plenty), is_last=True))
ability.rolled(
    "improved_hold.1",
    "draw_reserves",
    using=vehicles.INTEGRITY,
    strong=later(_reserves_found),
    weak=_run_out,
    miss=_run_out,
    if_dismissed=_run_out,
)
ability.free_action(
    "improved_hold.2", tr("Undergo a search"), _undergo_a_search, refusal=unless_out("improved_hold")
)

ability(
    "improved_lookout.0",
    on_the_ship(ids.UNDERTAKE_AN_EXPEDITION, using="wits", is_default=True, rerolls=Reroll.ONE_CHALLENGE),
    threat=on_the_ship(ids.FACE_DANGER, rerolls=Reroll.ONE_CHALLENGE),
)
ability(
    "improved_lookout.1",
    on_the_ship(
        ids.SECURE_AN_ADVANTAGE,
        label=tr("study it from afar"),
        once_per_fight=True,
        add=1,
        momentum=1,
        match=take(momentum=1),
    ),
)
ability.free_action(
    "improved_lookout.2",
    tr("Take in the sight"),
    one_of(momentum=1, spirit=1),
    refusal=unless_out("improved_lookout"),
)


def _aid(turn: Turn) -> dict[str, Option]:
    options = {
        "bonds": Option(tr("Build loyalty"), bonds(1)),
        "rally": Option(
            tr("Rally"),
            everyone(one_of(health=1, momentum=2)),
            promise=tr("Each takes +1 health or +2 momentum"),
        ),
    }
    if ship := the_ship(turn):
        battered = unless(ship.control(vehicles.BATTERED), tr("Not while battered"))
        options["integrity"] = Option(tr("Get to work"), adjust(ship.id, vehicles.INTEGRITY, 1), battered)
    return options


def _halve_the_cost(_turn: Turn, question: Question) -> Question:
    if not isinstance(question, Cost):
        return question
    options = {
        key: replace(option, offer=suffer(**{key: 1})) if key in ("momentum", "supply") else option
        for key, option in question.options.items()
    }
    return replace(question, options=options)


ability.rolled(
    "improved_sick_bay.0",
    "aid_wounded",
    **ROLLS_SUPPLY,
    strong=choose_by_outcome(_aid),
    weak=choose_by_outcome(_aid),
)
ability(
    "improved_sick_bay.1",
    on_the_ship(ids.HEAL, label=tr("a weak hit costs less"), is_default=True, amend=_halve_the_cost),
)
ability(
    "improved_sick_bay.2",
    on_the_ship(
        ids.HEAL,
        label=tr("undo a recent, lasting harm"),
        when=lastingly_harmed_patient,
        strong=clear_lasting_harm,
    ),
)

_FIGUREHEAD, _FOUL = "lucky_figurehead", "foul_luck"
_linked_stats = linked_stats(_FIGUREHEAD)


def _luck_is_foul(turn: Situation) -> Refusal | None:
    reason = tr("Its luck is foul until you next depart a port.")
    return Refusal(_FOUL, reason) if turn.sheet.assets.is_flagged(_FIGUREHEAD, _FOUL) else None


_LUCK_HOLDS = flag(_FIGUREHEAD, _FOUL, raised=False)
_DEPART = ability.rolled(
    "lucky_figurehead.0",
    "depart_port",
    approaches=lambda turn: tuple(Approach((stat,)) for stat in _linked_stats(turn)),
    strong=together(_LUCK_HOLDS, everyone(take(momentum=2, spirit=1))),
    weak=together(_LUCK_HOLDS, everyone(take(momentum=1))),
    miss=together(flag(_FIGUREHEAD, _FOUL), everyone(lose_momentum(1))),
)
ability("lucky_figurehead.0", silently(_DEPART, bars_burning=True))
ability(
    "lucky_figurehead.1",
    after_a_matched_miss(when=lambda turn: turn.move.using in _linked_stats(turn)),
    barred_by=_luck_is_foul,
)
ability(
    "lucky_figurehead.2",
    _taking_the_blow(_FIGUREHEAD),
    after=on_the_ship(
        ids.WITHSTAND_DAMAGE,
        label=tr("it breaks, and the damage is ignored"),
        when=is_rolled,
        instead=together(ignore_the_loss, breaks(_FIGUREHEAD)),
    ),
    barred_by=_luck_is_foul,
)

_CHARTED = ability.boon(
    "charted_course",
    tr("reroll any dice on the expedition's first leg"),
    always(ids.UNDERTAKE_AN_EXPEDITION, rerolls=True),
    Lasts.ONE_USE,
    source="Map Room",
)
ability(
    "map_room.0",
    on_the_ship(
        ids.SECURE_AN_ADVANTAGE,
        ids.GATHER_INFORMATION,
        label=tr("before an expedition"),
        rerolls=True,
        hit=hold(_CHARTED),
    ),
)
ability.free_action(
    "map_room.1", tr("Gather over the maps"), everyone(take(momentum=1)), refusal=unless_out("map_room")
)
ability(
    "map_room.2",
    on_the_ship(
        ids.HEARTEN,
        roll_with=roll("wits"),
        hit=one_of(spirit=1, momentum=1),
        then=only_if(matched, discoveries(2)),
    ),
)

ability("rigged_for_speed.0", AT_SPEED)
ability.either(
    "rigged_for_speed.1",
    battle=on_the_ship(
        ids.ENTER_THE_FRAY, label=tr("battle sails"), before_rolling=True, add=1, strong=take(momentum=1)
    ),
    full=on_the_ship(ids.ENTER_THE_FRAY, label=tr("full sails"), before_rolling=True, momentum=2),
)
ability("rigged_for_speed.2", pushed_to_the_limit(tr("push the ship to its limit")))

_VAULT = "trophy_vault"


def _display_a_trophy(turn: Turn) -> None:
    if vault := turn.sheet.assets.get(_VAULT):
        listed = (str(vault.control("trophies") or ""), " ".join(turn.fact("trophy").split()))
        turn.sheet.assets.set_control(_VAULT, "trophies", ", ".join(filter(None, listed)))
        turn.sheet.assets.adjust(_VAULT, "unspent", 1)


def _all_are_spent(turn: Situation) -> Refusal | None:
    """A vault whose trophies are not listed on its card is left to the player."""
    vault = turn.sheet.assets.get(_VAULT)
    is_spent = vault and vault.control("trophies") and not vault.meter("unspent")
    return Refusal("meter_empty", tr("Every trophy's power is spent.")) if is_spent else None


def _trophy_is_spent(turn: Turn) -> bool:
    return not (turn.uses("trophy_vault.1") and turn.outcome is Outcome.STRONG_HIT)


ability(
    "trophy_vault.0",
    on_the_ship(
        *TASKS,
        *VOYAGES,
        label=tr("spend a trophy's power"),
        when=is_rolled,
        refusal=_all_are_spent,
        rerolls=True,
        then=only_if(_trophy_is_spent, adjust(_VAULT, "unspent", -1)),
    ),
)
ability.free_action(
    "trophy_vault.0", tr("Take a trophy"), _display_a_trophy, facts=(Fact("trophy", tr("The trophy")),)
)
ability(
    "trophy_vault.1",
    bonus(
        label=tr("all the dice were rerolled"),
        when=matched,
        alongside=with_box("trophy_vault.0"),
        is_default=lambda turn: turn.move.facts.get(REROLLED) == "012",
        match=bonds(2),
        miss=say(tr("The trophy's curse now haunts you.")),
    ),
)
ability("trophy_vault.2", on_the_ship(*TALK, label=tr("a tour of the vault"), add=2, momentum=1))
