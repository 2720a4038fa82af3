"""The deeds."""

from dataclasses import replace

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    always,
    bonus,
    card_to_add,
    discard,
    meter_of,
    missed,
    needs,
    roll,
    set_control,
    silently,
)
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.play.modifier import Lasts, Modifier
from ironsworn_desktop.engine.play.offers import (
    answer,
    choose_one,
    earn,
    hold,
    later,
    mark_progress,
    may_choose,
    only_if,
    together,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.choices import beside, other_costs
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    VOYAGES,
    Degree,
    bonds,
    discoveries,
    free_upgrades,
    lose_momentum,
    needs_experience,
    on_any_move,
    reroll_under,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.connection import able_to_help, absent_during
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import ABSORBED
from ironsworn_desktop.engine.rulesets.sundered_isles.abilities.words import (
    THREATS,
    VIOLENCE,
    bearing_the_price,
    brings_two_more,
    card_to_upgrade,
    cards_advanced,
    isles_abilities_of,
    note,
    raise_a_stat,
    two_of,
)
from ironsworn_desktop.i18n import tr

ability = isles_abilities_of("deed")

_OUT = "specialist_out"
_SPECIALIST_OUT = note(ability, _OUT, tr("a specialist is out of action"), source="Cohort", stacks=True)
_SPECIALIST = Fact("specialist", tr("Which specialist?"), able_to_help, is_long=True)


def _any_is_out(turn: Situation) -> bool:
    return any(sheet.holds(_OUT) for sheet in turn.sheet.party)


def _put_out_of_action(turn: Turn) -> None:
    """Ending the effect by hand leaves the tags behind, so they are cleared before it is held again."""
    tag, chosen = absent_during(_OUT), turn.fact(_SPECIALIST.key)
    for track in list(turn.scene.all(Track).values()):
        if track.id == chosen:
            turn.scene.put(track.replace(tags=sorted({*track.tags, tag})))
            turn.remark(tr("{name} is out of action.", name=track.title))
        elif tag in track.tags and not _any_is_out(turn):
            turn.scene.put(track.replace(tags=[each for each in track.tags if each != tag]))
    hold(_SPECIALIST_OUT)(turn)


def _needs_a_specialist(turn: Situation) -> Refusal | None:
    """Until the second ability is marked, there is only one."""
    has_another = turn.sheet.assets.has("cohort", 1) and able_to_help(turn)
    reason = tr("No specialist is fit for duty.")
    return Refusal(_OUT, reason) if turn.sheet.holds(_OUT) and not has_another else None


_BEARS_IT = Modifier(
    label=tr("a specialist is put out of action instead"), facts=(_SPECIALIST,), instead=_put_out_of_action
)
ability(
    "cohort.0",
    replace(_BEARS_IT, moves=(ids.PAY_THE_PRICE,)),
    damage=replace(_BEARS_IT, moves=(ids.WITHSTAND_DAMAGE,), alongside=missed),
    barred_by=_needs_a_specialist,
)
ability.free_action("cohort.1", tr("Take on a specialist"), earn(-1), refusal=needs_experience)
ability(
    "cohort.2",
    bonus(ids.SECURE_AN_ADVANTAGE, label=tr("reroll one die for each specialist"), rerolls=True),
    barred_by=_needs_a_specialist,
)

_DAMNED = "damned"  # a flag on the cards that came with the curse


def _mark_as_damned(turn: Turn) -> None:
    for held in cards_advanced(turn):
        turn.sheet.assets.flag(held.id, _DAMNED)


_REMADE = ability.boon(
    "remade",
    tr("a new, damned asset at no cost"),
    always(ids.ADVANCE, when=card_to_add, discount=lambda _: 3, then=_mark_as_damned),
    Lasts.ONE_USE,
    source="Damned",
    stacks=True,
)
_RESTORED = free_upgrades(ability, "curse_broken", tr("a new asset or ability at no cost"))


def _own_cards(turn: Turn) -> list[Held]:
    return [held for held in turn.sheet.assets.cards if not held.card.is_shared and held.card.key != "damned"]


def _be_remade(turn: Turn) -> Offer:
    former = {held.card.key: Option(held.title, discard(held.id)) for held in _own_cards(turn)}
    loss = Question(
        prompt=tr("Discard two or more"), options=former, least=min(len(former), 2), most=len(former)
    )
    return together(answer(loss) if former else nothing, hold(_REMADE, 3))


def _break_the_curse(turn: Turn) -> Offer:
    """Each marked ability that is given up pays for one Advance."""
    exchanges = {
        held.card.key: Option(
            held.title, together(discard(held.id), hold(_RESTORED, max(len(held.marked), 1)))
        )
        for held in _own_cards(turn)
    }
    exchange = may_choose(tr("Exchange any damned assets"), len(exchanges), **exchanges)
    return together(discard("damned"), exchange if exchanges else nothing, raise_a_stat)


ability(
    "damned.0",
    bonus(
        ids.ADVANCE,
        label=tr("upgrade a damned asset for 1 experience"),
        when=lambda turn: not card_to_add(turn),
        is_default=lambda turn: (held := card_to_upgrade(turn)) and _DAMNED in held.asset.flags,
        discount=lambda _: 1,
    ),
)
ability.free_action("damned.0", tr("Be remade"), later(_be_remade), once=True)
ability("damned.1", bonus(ids.SOJOURN, label=tr("where you are accepted"), rerolls=True))
ability.free_action("damned.2", tr("Break the curse"), later(_break_the_curse))

_FLEET = "fleet_commander"
_power = meter_of(_FLEET, "power")
_FLEET_SUFFERS = together(
    adjust(_FLEET, "power", -1), only_if(lambda turn: not _power(turn), set_control(_FLEET, "wrecked", True))
)


def _is_wrecked(turn: Situation) -> bool:
    fleet = turn.sheet.assets.get(_FLEET)
    return bool(fleet and fleet.control("wrecked"))


def _fleet_pays(turn: Turn) -> dict[str, Option]:
    return {"power": Option(tr("The fleet bears it"), _FLEET_SUFFERS, needs(_FLEET, "power")(turn))}


def _refit(turn: Turn) -> dict[str, Option]:
    if not turn.sheet.assets.get(_FLEET):
        return {}
    salvage = only_if(_is_wrecked, earn(-2), set_control(_FLEET, "wrecked", False))
    is_too_dear = _is_wrecked(turn) and turn.character.experience.unspent < 2
    refusal = Refusal("not_enough_xp", tr("A wrecked fleet takes 2 experience.")) if is_too_dear else None
    return {
        "refit": Option(
            tr("Refit the fleet"), together(salvage, adjust(_FLEET, "power", 2)), refusal, repeats=2
        )
    }


ability(
    "fleet_commander.0",
    bonus(
        *VIOLENCE,
        *VOYAGES,
        label=tr("as a fleet"),
        roll_with=roll("fleet_commander/power"),
        amend=other_costs(_fleet_pays),
    ),
    price=bearing_the_price(tr("the fleet bears it"), _FLEET_SUFFERS, refusal=needs(_FLEET, "power")),
    refit=silently(ids.SOJOURN, serves_the_party=True, amend=beside("hearten", _refit)),
    upgrade=brings_two_more(ability, _FLEET, "power", tr("Enlarge the fleet")),
)
ability("fleet_commander.2", always(ids.UNDERTAKE_AN_EXPEDITION, **reroll_under(_power)))

ability.free_action(
    "old_salt.0", tr("Set sail"), later(lambda turn: choose_one(**two_of("momentum", "spirit")(turn)))
)
ability.free_action("old_salt.0", tr("Make landfall"), lose_momentum(1), key="landfall")
ability(
    "old_salt.1",
    bonus(ids.SECURE_AN_ADVANTAGE, ids.FACE_DANGER, label=tr("currents and weather"), add=1, momentum=1),
)
_AFFINITY = choose_one(
    discoveries=Option(tr("An insight"), discoveries(1)), bonds=Option(tr("An affinity"), bonds(1))
)
ability("old_salt.2", on_any_move(label=tr("a sea creature"), add=1, match=_AFFINITY))

_OFFSET = Degree.among("offset", tr("Offset up to"), 3, 2, 1)


def _offset(turn: Situation) -> int:
    return min(_OFFSET(turn), turn.amount)


ability(
    "undead.0",
    bonus(
        ids.ENDURE_HARM,
        label=tr("lose momentum in place of health"),
        facts=(_OFFSET.fact,),
        raises={ABSORBED: _offset},
        cost=later(lambda turn: lose_momentum(_offset(turn))),
    ),
    spirit=silently(ids.ENDURE_HARM, roll_with=roll("spirit")),
)
ability("undead.1", bonus(*THREATS, label=tr("terrify or confound"), rerolls=True, momentum=2))
ability(
    "undead.2",
    bonus(
        ids.UNDERTAKE_AN_EXPEDITION,
        label=tr("among the dead"),
        roll_with=roll("spirit"),
        strong=mark_progress(),
    ),
)
