"""Expanded Hold, Internal Refit, Medbay, Overseer, Research Lab, Sensor Array, Vehicle Bay, Workshop."""

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    all_dice,
    all_of,
    always,
    bonus,
    everyone,
    fell_short,
    go_without,
    is_tagged,
    meter_of,
    missed,
    needs,
    one_of,
    silently,
    tag_vow,
    take_as,
    ticked,
    upgrade,
)
from ironsworn_desktop.engine.assets.held import Held, ability_name, fresh
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.engine.play.modifier import Modifier, Reroll
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    earn,
    later,
    may_choose,
    take,
    together,
    unless,
    unless_blocked,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Amount, Fact, Offer, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.engine.rulesets.starforged.abilities.choices import (
    beside,
    in_place_of_supply,
    repair_prices,
)
from ironsworn_desktop.engine.rulesets.starforged.abilities.vehicle_words import (
    integrity,
    on_the_ship,
    roll_integrity,
    the_ship,
)
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    REPAIRS,
    Degree,
    Quest,
    abilities_of,
    clear_lasting_harm,
    discoveries,
    fulfilling,
    is_an_action,
    lastingly_harmed_patient,
    mark_objective,
    milestones,
    needs_experience,
    on_any_move,
    out_of_combat,
    quests,
    ranked,
    reroll_under,
    sacrifice_resources,
    swearing,
    tracks_of_kind,
    unless_out,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import own_table
from ironsworn_desktop.engine.rulesets.starforged.moves.wrecks import grave_damage
from ironsworn_desktop.engine.rulesets.starforged.sheet_changes import SCRAPE_BY
from ironsworn_desktop.engine.rulesets.starforged.yes_or_no import is_yes
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import ORACLE_DIE
from ironsworn_desktop.rules.progress import TICKS_PER_BOX, Rank

ability = abilities_of("module")

_CARGO = meter_of("expanded_hold", "cargo")
_DROPPED = Degree.among("dropped", tr("Cargo to drop"), 1, 2, 3)


def _change_cargo(by: int) -> Offer:
    return adjust("expanded_hold", "cargo", by)


def _may_roll_supply(turn: Situation) -> bool:
    return any("supply" in approach.values for approach in turn.approaches)


def _pay_in_cargo(turn: Turn) -> Offer:
    paid = min(turn.amount, _CARGO(turn))
    return together(_change_cargo(-paid), sacrifice_resources(turn.amount - paid))


def _shift_cargo(turn: Turn) -> Offer:
    """For supply that another move has just given or taken."""
    stowed = min(turn.amount, turn.sheet.meter("supply") - 1, 3 - _CARGO(turn))
    drawn = min(turn.amount, _CARGO(turn), turn.sheet.limits.maximum("supply") - turn.sheet.meter("supply"))
    return choose_one(
        stow=Option(
            tr("Supply just gained becomes cargo"),
            together(sacrifice_resources(max(stowed, 0)), _change_cargo(max(stowed, 0))),
            unless(stowed < 1, tr("None can be stowed")),
        ),
        draw=Option(
            tr("Cargo pays for supply just lost"),
            together(_change_cargo(-drawn), take(supply=drawn)),
            unless(drawn < 1, tr("None can be drawn")) or unless_blocked(turn, "supply"),
        ),
    )


ability(
    "expanded_hold.0",
    on_the_ship(
        label=tr("add your cargo to supply"),
        using="supply",
        when=_CARGO,
        alongside=_may_roll_supply,
        is_default=True,
        add=_CARGO,
    ),
    pay=bonus(
        ids.SACRIFICE_RESOURCES, label=tr("cargo pays first"), when=_CARGO, instead=later(_pay_in_cargo)
    ),
    resupply=silently(ids.RESUPPLY, ids.SOJOURN, amend=in_place_of_supply("expanded_hold", "cargo")),
)
ability.free_action(
    "expanded_hold.0",
    tr("Shift cargo"),
    later(_shift_cargo),
    amount=Amount(tr("How much")),
    refusal=unless_out("expanded_hold"),
)
ability(
    "expanded_hold.1",
    bonus(
        label=tr("sweeten the deal, and reroll all dice"),
        when=all_of(is_an_action, out_of_combat, _CARGO),
        alongside=fell_short,
        throws_again=all_dice,
        add=_CARGO,
        then=_change_cargo(-1),
    ),
)
ability(
    "expanded_hold.2",
    on_the_ship(
        label=tr("drop cargo"),
        when=lambda turn: is_an_action(turn) and (_CARGO(turn) or ticked("expanded_hold.2")(turn)),
        refusal=lambda turn: needs("expanded_hold", "cargo", _DROPPED(turn))(turn),
        facts=(_DROPPED.fact,),
        cost=later(lambda turn: _change_cargo(-_DROPPED(turn))),
        add=_DROPPED,
        momentum=2,
    ),
)


def _find_no_reserves(turn: Turn) -> None:
    """An outcast in the party still gets to scrape by."""
    outcast = next((sheet for sheet in turn.sheet.party if sheet.assets.has("outcast", 1)), None)
    if outcast and not turn.sheet.meter("supply"):
        outcast.owe(SCRAPE_BY, at_once=True)
    else:
        go_without(turn)


ability(
    "internal_refit.0",
    on_the_ship(
        ids.UNDERTAKE_AN_EXPEDITION,
        label=tr("the first leg"),
        when=all_of(ranked(Rank.DANGEROUS), lambda turn: not is_tagged("internal_refit")(turn)),
        is_default=lambda turn: not (turn.track and turn.track.ticks),
        rerolls=True,
        hit=everyone(one_of(momentum=2, spirit=1)),
        then=tag_vow("internal_refit"),
    ),
)
ability.rolled(
    "internal_refit.1",
    "draw_reserves",
    using="integrity",
    strong=take(supply=1),
    weak=_find_no_reserves,
    miss=_find_no_reserves,
    if_dismissed=go_without,
)
ability(
    "internal_refit.2",
    on_the_ship(
        ids.ENTER_THE_FRAY,
        label=tr("repel boarders"),
        rerolls=True,
        strong=take_as("momentum", integrity),
        match=mark_objective,
    ),
)


ability(
    "medbay.0",
    on_the_ship(ids.HEAL, label=tr("reroll the action die"), is_default=True, **reroll_under(integrity)),
)
ability(
    "medbay.1",
    bonus(
        ids.HEAL,
        label=tr("treat the lasting harm at once"),
        when=lastingly_harmed_patient,
        strong=clear_lasting_harm,
    ),
)
ability(
    "medbay.2",
    on_the_ship(
        ids.FACE_DANGER,
        ids.GATHER_INFORMATION,
        label=tr("a procedure or an examination"),
        rerolls=True,
        momentum=1,
    ),
)


def _take_either_row(turn: Turn) -> None:
    table, ship = turn.scene.ruleset.library.tables[own_table(turn)], the_ship(turn)
    faces = turn.throw_together(2, ORACLE_DIE, table.name)

    def result(number: int, ship: Held) -> Option:
        text = plain_words(row.text) if (row := table.row_for(number)) else ""
        quoted = together(lambda turn: turn.quote(table.name, number, text), grave_damage(ship, number))
        return Option(str(number), quoted, promise=text)

    if ship and faces:
        first, second = (result(face, ship) for face in faces)
        choose_one(tr("Take either result"), first=first, second=second)(turn)


_ROLL_TWICE = {"table": Option(tr("Roll twice on the table"), _take_either_row)}
ability(
    "overseer.0",
    on_the_ship(
        ids.SECURE_AN_ADVANTAGE,
        ids.GAIN_GROUND,
        label=tr("talk it through"),
        roll_with=roll_integrity(),
        momentum=1,
    ),
)
ability(
    "overseer.1",
    on_the_ship(
        ids.WITHSTAND_DAMAGE,
        label=tr("two rolls on the table"),
        when=lambda turn: integrity(turn) <= 1,
        alongside=missed,
        is_default=True,
        amend=beside("table", lambda _: _ROLL_TWICE),
    ),
)
ability(
    "overseer.2",
    bonus(ids.FACE_DANGER, label=tr("it takes the controls"), roll_with=roll_integrity(), momentum=1),
)


def _project(tag: str, reward: Offer) -> tuple[Modifier, ...]:
    """A long-term vow. To obtain what it needs is to Reach a Milestone."""
    quest = Quest(tag)
    work = on_the_ship(
        ids.FACE_DANGER,
        key="work",
        label=tr("work on the project"),
        when=lambda turn: tracks_of_kind(turn, TrackKind.VOW),
        facts=(quest.fact,),
        add=1,
        hit=quest.mark(),
        match=quest.mark(),
    )
    # The card is the party's, so whoever fulfills the vow has the box already.
    return (
        swearing(tag, Rank.EXTREME, label=tr("a long project"), rerolls=True),
        milestones(tag),
        work,
        fulfilling(tag, reward)[0],
    )


ability(
    "research_lab.0",
    on_the_ship(
        ids.SECURE_AN_ADVANTAGE, ids.GATHER_INFORMATION, label=tr("analyze it in the lab"), add=1, momentum=1
    ),
)
ability("research_lab.1", on_the_ship(ids.FACE_DANGER, label=tr("contain a specimen"), rerolls=True))
ability("research_lab.2", *_project("research_lab", discoveries(TICKS_PER_BOX)))

_SCANS = (ids.SECURE_AN_ADVANTAGE, ids.GATHER_INFORMATION)
ability(
    "sensor_array.0",
    on_the_ship(
        ids.UNDERTAKE_AN_EXPEDITION,
        label=tr("reroll one challenge die"),
        using="wits",
        is_default=True,
        rerolls=Reroll.ONE_CHALLENGE,
    ),
)
ability.either(
    "sensor_array.1",
    manual=on_the_ship(*_SCANS, label=tr("scan by hand"), add=1, momentum=1),
    automated=on_the_ship(
        *_SCANS, label=tr("integrity is the action die"), when=integrity, action_die=integrity, momentum=1
    ),
)
ability(
    "sensor_array.2",
    on_the_ship(
        ids.ENTER_THE_FRAY,
        ids.FACE_DANGER,
        label=tr("against a hidden threat"),
        roll_with=roll_integrity(),
        rerolls=True,
        momentum=1,
    ),
)


def _cheap_repairs(turn: Turn) -> dict[str, int]:
    docked = (held.card for held in turn.sheet.assets.cards if vehicles.is_support_vehicle(held.card))
    return {f"{card.key}.{vehicles.BATTERED}": 1 for card in docked}


def _wrecks(turn: Situation) -> dict[str, str]:
    cards = filter(vehicles.is_support_vehicle, turn.scene.ruleset.library.assets.values())
    return {card.id: card.name for card in cards if not turn.sheet.assets.get(card.id)}


def _restore(card: AssetCard) -> Offer:
    wreck = fresh(card).replace(controls={vehicles.INTEGRITY: 0, vehicles.BATTERED: True})
    upgrades = {
        str(index): Option(ability_name(card, index), upgrade(card.id, index), promise=plain_words(each.text))
        for index, each in enumerate(card.abilities)
        if not each.starts_marked
    }
    return together(
        earn(-1),
        lambda turn: turn.sheet.assets.add(wreck),
        may_choose(tr("Which other abilities did it have?"), len(upgrades), **upgrades)
        if upgrades
        else nothing,
    )


def _salvage(turn: Turn) -> None:
    card = turn.scene.ruleset.library.assets.get(turn.fact("wreck"))
    if card and (answer := turn.throw(ORACLE_DIE, tr("Can it be salvaged?"))):
        if is_yes(answer, Odds.FIFTY_FIFTY):
            turn.remark(tr("It can be salvaged ({face}).", face=answer))
            _restore(card)(turn)
        else:
            turn.remark(tr("Nothing can be salvaged ({face}).", face=answer))


ability(
    "vehicle_bay.0",
    always(ids.ADVANCE, label=tr("support vehicles cost 1 less"), discount=vehicles.is_support_vehicle),
    repair=silently(*REPAIRS, amend=repair_prices(_cheap_repairs)),
)
ability.free_action(
    "vehicle_bay.1",
    tr("Salvage a support vehicle"),
    _salvage,
    facts=(Fact("wreck", tr("Which vehicle?"), _wrecks, is_long=True),),
    refusal=lambda turn: unless_out("vehicle_bay")(turn) or needs_experience(turn),
)
ability("vehicle_bay.2", on_any_move(label=tr("a perilous launch or landing"), rerolls=True, momentum=1))

ability(
    "workshop.0",
    on_the_ship(
        ids.REPAIR,
        label=tr("in the field"),
        when=lambda turn: turn.fact("situation") not in ("facility", "under_fire"),
        is_default=True,
        add=1,
    ),
)
ability("workshop.1", on_the_ship(label=tr("at the workbench"), when=is_an_action, **reroll_under(integrity)))
ability("workshop.2", *_project("workshop", quests(TICKS_PER_BOX)))
