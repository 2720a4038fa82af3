"""Construct, Jinx, Necromancer, Shapechanger, Sorcerer, Windbinder."""

from dataclasses import replace

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    all_dice,
    always,
    bonus,
    card_to_add,
    discard,
    each_ally,
    everyone,
    flag,
    in_a_fight,
    is_full,
    is_rolled,
    matched,
    one_of,
    release,
    roll,
    rolled,
    set_control,
    silently,
    upgrade,
    with_box,
)
from ironsworn_desktop.engine.assets.held import BROKEN, Held, ability_name
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.modifier import Reroll
from ironsworn_desktop.engine.play.offers import (
    answer,
    clear,
    follow_with,
    hold,
    later,
    mark_on,
    may_choose,
    only_if,
    picks_for,
    say,
    take,
    together,
    unless_blocked,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Refusal, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.choices import more_repairs, priced
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    ADVANTAGES,
    MANEUVERS,
    REPAIRS,
    VOYAGES,
    bonds,
    discoveries,
    lose_momentum,
    milestones,
    on_a_progress_move,
    or_unbought,
    ranked,
    swearing,
    tracks_of_kind,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import endure_stress
from ironsworn_desktop.engine.rulesets.sundered_isles.abilities.words import (
    DEALINGS,
    THREATS,
    VIOLENCE,
    bearing_a_cost,
    bearing_the_price,
    card_to_upgrade,
    cards_advanced,
    isles_abilities_of,
    note,
)
from ironsworn_desktop.engine.rulesets.sundered_isles.sheet_changes import ALLYS_JINX, FORTUNE
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import ACTION_DIE
from ironsworn_desktop.rules.progress import TICKS_PER_BOX, Rank
from ironsworn_desktop.rules.rolls import Outcome

ability = isles_abilities_of("path")


def _own_repairs(turn: Turn) -> dict[str, Option]:
    """Wounded comes before health, which cannot rise until it is cleared."""
    sheet, name, options = turn.sheet, turn.character.title, {}
    if not sheet.assets.has("construct", 0):
        return {}
    if sheet.has("wounded"):
        options["construct.wounded"] = priced(
            Option(tr("{name}: clear wounded", name=name), clear("wounded")), 2
        )
    if lost := sheet.limits.maximum("health") - sheet.meter("health"):
        health = Option(
            name, take(health=1), unless_blocked(turn, "health"), "construct.wounded", repeats=lost
        )
        options["construct.health"] = priced(health, 1)
    return options


def _cannot_be_healed(turn: Situation) -> Refusal | None:
    is_patient = turn.fact("patient") in ("self", "received")
    return Refusal("machine", tr("A construct regains health only by Repair.")) if is_patient else None


def _is_path(card: AssetCard) -> bool:
    return card.is_path and card.key not in ("construct", "augmented")


def _fitting(turn: Situation) -> Held | None:
    """The path that is named in the Construct's blank."""
    construct = turn.sheet.assets.get("construct")
    name = construct.asset.options.get("fitting", "").strip().casefold() if construct else ""
    return next((held for held in turn.sheet.assets.cards if held.card.name.casefold() == name), None)


def _fitting_is_sound(turn: Situation) -> bool:
    return (fitting := _fitting(turn)) is not None and not fitting.is_out


def _adds_a_path(turn: Situation) -> bool:
    return (card := card_to_add(turn)) is not None and _is_path(card)


def _install(turn: Turn) -> None:
    """The new path takes the place of any old one, with as many abilities."""
    assets, old = turn.sheet.assets, _fitting(turn)
    for new in cards_advanced(turn):
        if construct := assets.get("construct"):
            assets.change("construct", options=construct.asset.options | {"fitting": new.card.name})
        if old:
            assets.discard(old.id)
            _upgrades(new, len(old.marked) - len(new.marked))(turn)


def _upgrades(held: Held, count: int) -> Offer:
    options = {
        str(index): Option(
            ability_name(held.card, index), upgrade(held.id, index), promise=plain_words(each.text)
        )
        for index, each in enumerate(held.card.abilities)
        if not held.is_marked(index)
    }
    return later(lambda turn: answer(picks_for(turn, count, options))) if count > 0 and options else nothing


def _break_the_fitting(turn: Turn) -> None:
    if fitting := _fitting(turn):
        turn.sheet.assets.flag(fitting.id, BROKEN)
        turn.remark(tr("{name} is broken.", name=fitting.title))


def _mend_the_fitting(turn: Turn) -> dict[str, Option]:
    if (fitting := _fitting(turn)) is None or BROKEN not in fitting.asset.flags:
        return {}
    mend = Option(tr("{name}: mend it", name=fitting.title), flag(fitting.id, BROKEN, raised=False))
    return {f"{fitting.card.key}.broken": priced(mend, 2)}


ability(
    "construct.0",
    silently(*REPAIRS, serves_the_party=True, amend=more_repairs(_own_repairs)),
    heal=silently(ids.HEAL, refusal=_cannot_be_healed),
)
ability(
    "construct.1",
    bonus(
        *DEALINGS,
        ids.REPAIR,
        label=tr("with another machine"),
        roll_with=roll("spirit"),
        then=only_if(matched, bonds(1)),
    ),
)
ability(
    "construct.2",
    always(
        ids.ADVANCE,
        label=tr("install it as your fitting, at no cost"),
        when=lambda turn: _adds_a_path(turn) and not _fitting(turn),
        discount=lambda _: 3,
        then=_install,
    ),
    swap=bonus(
        ids.ADVANCE,
        label=tr("swap your fitting for it, for 1 experience"),
        when=lambda turn: _adds_a_path(turn) and _fitting(turn),
        discount=lambda _: 2,
        then=_install,
    ),
    upgrade=bonus(
        ids.ADVANCE,
        label=tr("upgrade your fitting for 1 experience"),
        when=lambda turn: (
            _fitting(turn) and not card_to_add(turn) and card_to_upgrade(turn) in (None, _fitting(turn))
        ),
        is_default=card_to_upgrade,
        discount=_is_path,
    ),
    price=bearing_the_price(tr("your fitting breaks"), _break_the_fitting, when=_fitting_is_sound),
    cost=bearing_a_cost("fitting", tr("Your fitting breaks"), _break_the_fitting, when=_fitting_is_sound),
    repair=silently(*REPAIRS, serves_the_party=True, amend=more_repairs(_mend_the_fitting)),
)


def _is_jinxed(sheet: Sheet) -> bool:
    jinx = sheet.assets.get("jinx")
    return bool(jinx and jinx.control("jinxed"))


_SHARED_JINX = note(
    ability,
    ALLYS_JINX,
    tr("an ally's ill luck counts as an impact"),
    source="Jinx",
    holds_while=lambda turn: any(map(_is_jinxed, turn.sheet.party)),
)
_FORTUNE = note(
    ability, FORTUNE, tr("momentum's reset is 1 higher, and its max too, up to 10"), source="Jinx"
)


def _lift_the_jinx(ticks: int) -> Offer:
    return together(
        set_control("jinx", "jinxed", False), each_ally(release(_SHARED_JINX)), everyone(bonds(ticks))
    )


def _luck_turns(turn: Turn) -> Offer:
    if turn.outcome is Outcome.MISS:
        return together(set_control("jinx", "jinxed", True), each_ally(hold(_SHARED_JINX)))
    is_lifted = turn.outcome is Outcome.STRONG_HIT and _is_jinxed(turn.sheet)
    return _lift_the_jinx(1) if is_lifted and not with_box("jinx.2", "jinx.0/unbought")(turn) else nothing


_SNAKE_EYES = always(
    label=tr("fortune favors you"),
    on_any_roll=True,
    alongside=lambda turn: is_rolled(turn) and turn.roll.challenge == (1, 1) and _is_jinxed(turn.sheet),
    first=together(_lift_the_jinx(TICKS_PER_BOX), discard("jinx"), hold(_FORTUNE)),
)
ability(
    "jinx.0",
    silently(on_any_roll=True, when=matched, first=later(_luck_turns)),
    or_unbought("jinx.2", _SNAKE_EYES),
)
ability(
    "jinx.1",
    on_a_progress_move(
        label=tr("reroll all dice, with a score 1 lower"),
        alongside=rolled(Outcome.WEAK_HIT),
        throws_again=all_dice,
        alters_roll=lambda turn: replace(turn.roll, base=max(turn.roll.base - 1, 0)),
    ),
)
ability("jinx.2", _SNAKE_EYES)

_crumbled = is_full("necromancer", "clock")
_DECAY = together(adjust("necromancer", "clock", 1), only_if(_crumbled, say(tr("The corpse crumbles."))))


def _corpse_stands(turn: Situation) -> bool:
    return not _crumbled(turn)


ability(
    "necromancer.0",
    bonus(ids.GATHER_INFORMATION, label=tr("question the dead"), roll_with=roll("heart"), momentum=1),
)
ability(
    "necromancer.1",
    always(ids.FACE_DEATH, first=bonds(2)),
    guide=bonus(ids.AID_YOUR_ALLY, label=tr("guide them as they face death"), then=bonds(2)),
)
ability.either(
    "necromancer.2",
    animate=bonus(
        ids.FACE_DANGER,
        label=tr("animate a corpse"),
        using="heart",
        hit=set_control("necromancer", "clock", 0),
    ),
    aid=bonus(*VIOLENCE, *THREATS, label=tr("the corpse aids you"), when=_corpse_stands, add=2, then=_DECAY),
    price=bearing_the_price(tr("the corpse bears it"), _DECAY, when=_corpse_stands),
    cost=bearing_a_cost("corpse", tr("The corpse bears it"), _DECAY, when=_corpse_stands),
)


def _in_harmony(turn: Situation) -> bool:
    faces = turn.side_dice("shapechanger.0/true") or turn.side_dice("shapechanger.0/contrary")
    return len(set(faces)) == 1


ability.either(
    "shapechanger.0",
    change=bonus(ids.FACE_DANGER, label=tr("the change comes on"), roll_with=roll("health")),
    true=bonus(label=tr("changed, and true to that form"), side_dice=(ACTION_DIE,), keeps=max),
    contrary=bonus(label=tr("changed, and contrary to it"), side_dice=(ACTION_DIE,), keeps=min),
)
ability.free_action("shapechanger.0", tr("Return to your own form"), lose_momentum(2))
ability("shapechanger.1", always(label=tr("in harmony"), when=_in_harmony, momentum=1))
ability.free_action("shapechanger.2", tr("Become your ideal self"), one_of(health=1, spirit=1))

ability(
    "sorcerer.0",
    bonus(
        *ADVANTAGES,
        label=tr("a minor spell"),
        roll_with=roll("spirit"),
        strong=take(momentum=1),
        weak=endure_stress(1),
        then=only_if(matched, discoveries(1)),
    ),
)
ability(
    "sorcerer.1",
    bonus(
        ids.ADVANCE,
        label=tr("a supernatural asset costs 1 experience"),
        when=lambda turn: (card := card_to_add(turn)) and (card.pack or "core.supernatural" in card.tags),
        is_default=lambda turn: (card := card_to_add(turn)) and not card.pack,
        discount=lambda _: 2,
    ),
)
ability(
    "sorcerer.2",
    swearing("sorcerer", Rank.EXTREME, rerolls=True),
    milestones("sorcerer"),
    ritual=bonus(
        ids.FULFILL_YOUR_VOW,
        label=tr("risk your soul on the ritual"),
        when=ranked(Rank.EXTREME),
        rerolls=Reroll.CHALLENGE,
        then=follow_with(ids.FACE_DESOLATION),
    ),
)


def _winds_are(winds: str) -> Offer:
    return lambda turn: turn.sheet.assets.set_control("windbinder", "winds", winds)


def _has_fine_winds(sheet: Sheet) -> bool:
    binder = sheet.assets.get("windbinder")
    return binder is not None and binder.control("winds") == "fine"


def _wreak_havoc(turn: Turn) -> Offer:
    if in_a_fight(turn):
        return fight.inflict(2)
    vows = {vow.id: Option(vow.title, mark_on(vow)) for vow in tracks_of_kind(turn, TrackKind.VOW)}
    return may_choose(tr("Which quest does it serve?"), 1, **vows) if vows else nothing


_BIND = ability.rolled(
    "windbinder.0",
    "bind_the_winds",
    strong=together(_winds_are("fine"), everyone(take(momentum=2))),
    weak=together(_winds_are("fair"), take(momentum=2)),
    miss=together(_winds_are("foul"), everyone(lose_momentum(2))),
)
_FINE_WINDS = bonus(*MANEUVERS, label=tr("fine winds"), add=1, is_default=lambda turn: turn.is_a(*VOYAGES))
ability(
    "windbinder.0",
    replace(_FINE_WINDS, when=lambda turn: _has_fine_winds(turn.sheet)),
    replace(
        _FINE_WINDS,
        helps_allies=True,
        when=lambda turn: not _has_fine_winds(turn.sheet) and any(map(_has_fine_winds, turn.sheet.party)),
    ),
)
ability("windbinder.1", always(_BIND, add=1))
ability(
    "windbinder.2",
    bonus(
        _BIND,
        label=tr("summon a cyclone"),
        once_per_fight=True,
        automatic=Outcome.MISS,
        then=later(_wreak_havoc),
    ),
)
