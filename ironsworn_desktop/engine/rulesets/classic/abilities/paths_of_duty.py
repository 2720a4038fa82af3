"""Bonded, Devotant, Empowered, Fated, Honorbound, Loyalist, Oathbreaker."""

from dataclasses import replace

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.assets.ability_scripts import spend, unless_spent
from ironsworn_desktop.engine.assets.ability_words import (
    REDEEMED,
    all_dice,
    always,
    background_vows,
    bonus,
    end_effect,
    fell_short,
    for_a_shared_vow,
    is_background_vow,
    is_progress_move,
    is_tagged,
    lacks_ability,
    linked_stats,
    mark_one,
    missed,
    one_of,
    scored,
    tag_vow,
    ticked,
    with_box,
)
from ironsworn_desktop.engine.play.modifier import Lasts
from ironsworn_desktop.engine.play.offers import (
    earn,
    follow_with,
    hold,
    later,
    only_if,
    planned_rank,
    take,
    together,
)
from ironsworn_desktop.engine.play.script import Amount, Offer, Refusal, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.abilities.words import abilities_of, sworn_quest
from ironsworn_desktop.engine.rulesets.classic.moves.combat import TIDE
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import BOND
from ironsworn_desktop.engine.rulesets.classic.sheet_changes import DEFIED_FATE, DOUBT
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import keep_the_best

ability = abilities_of("path")


def _bond_boxes_filled(before: State, sheet: Sheet) -> int:
    was, now = (
        progress.score(each.special_tracks.get("bonds", 0))
        for each in (before.all(Character).get(sheet.id, sheet.character), sheet.character)
    )
    return now - was


def _lessons(boxes: int) -> Offer:
    return together(earn(boxes), take(momentum=2 * boxes)) if boxes else nothing


_BREAK = mark_one("shaken", "corrupted", otherwise=follow_with(ids.FACE_DESOLATION))


ability("bonded.0", always(alongside=with_box(BOND.key), add=1))
_FILLING_A_BOX = always(
    ids.FORGE_A_BOND,
    then=later(lambda turn: _lessons(_bond_boxes_filled(turn.at_start, turn.sheet))),
    is_last=True,
)
ability("bonded.1", _FILLING_A_BOX, replace(_FILLING_A_BOX, helps_allies=True))
ability.trigger("bonded.1", _bond_boxes_filled)
ability.free_action(
    "bonded.1",
    tr("Learn from your bonds"),
    later(lambda turn: _lessons(turn.amount)),
    amount=Amount(tr("Boxes filled")),
)
ability(
    "bonded.2",
    bonus(alongside=missed, rerolls=True, then=only_if(scored(Outcome.MISS), _BREAK)),
)


_gods_stat = linked_stats("devotant", "stat")
ability("devotant.0", bonus(ids.SECURE_AN_ADVANTAGE, roll_with=_gods_stat, momentum=2))
ability("devotant.1", *sworn_quest("devotant", roll_with=lambda turn: (*_gods_stat(turn), "heart")))
ability("devotant.2", bonus(ids.SOJOURN, roll_with=_gods_stat, momentum=1))

ability(
    "empowered.0",
    bonus(ids.SOJOURN, alongside=fell_short, throws_again=all_dice, add=1),
)
ability("empowered.1", bonus(ids.COMPEL, add=1, momentum=1))
ability(
    "empowered.2", bonus(ids.FORGE_A_BOND, ids.SWEAR_AN_IRON_VOW, add=1, hit=one_of(momentum=1, spirit=1))
)


def _defy_fate(*, defied: bool) -> Offer:
    return lambda turn: turn.sheet.assets.flag("fated", DEFIED_FATE, raised=defied)


def _fate_is_spent(turn: Situation) -> Refusal | None:
    reason = tr("Not again until you Reach a Milestone on your background vow.")
    return Refusal("one_time_only", reason) if turn.sheet.assets.is_flagged("fated", DEFIED_FATE) else None


def _pairs_of_boxes_filled(before: State, *vows: Track) -> int:
    return sum(vow.score // 2 - before.all(Track).get(vow.id, vow).score // 2 for vow in vows)


def _fated_experience(turn: Turn) -> Offer:
    return earn(_pairs_of_boxes_filled(turn.at_start, turn.track)) if turn.track else nothing


ability(
    "fated.0",
    bonus(
        ids.FACE_DEATH,
        ids.FACE_DESOLATION,
        automatic=Outcome.STRONG_HIT,
        refusal=_fate_is_spent,
        then=_defy_fate(defied=True),
    ),
    milestone=bonus(
        ids.REACH_A_MILESTONE,
        label=tr("your protection returns"),
        when=lambda turn: bool(_fate_is_spent(turn)),
        is_default=is_background_vow,
        then=_defy_fate(defied=False),
    ),
)
ability(
    "fated.1", bonus(ids.REACH_A_MILESTONE, is_default=is_background_vow, then=one_of(momentum=2, spirit=1))
)
_NEARER = bonus(
    ids.REACH_A_MILESTONE, is_default=is_background_vow, then=later(_fated_experience), is_last=True
)
ability(
    "fated.2",
    _NEARER,
    for_a_shared_vow(_NEARER),
    end=bonus(ids.FULFILL_YOUR_VOW, is_default=is_background_vow, rerolls=True),
)
ability.trigger("fated.2", lambda before, sheet: _pairs_of_boxes_filled(before, *background_vows(sheet)))
ability.free_action(
    "fated.2",
    tr("Draw nearer to your fate"),
    later(lambda turn: earn(turn.amount)),
    amount=Amount(tr("Pairs of boxes filled")),
)


_DOUBT = ability.boon(
    DOUBT,
    tr("maximum spirit is 1 lower, until a vow is fulfilled with a strong hit"),
    always(ids.FULFILL_YOUR_VOW, strong=end_effect(DOUBT)),
    Lasts.UNTIL_ENDED,
    source="Honorbound",
    stacks=True,
)
ability("honorbound.0", always(when=ticked(TIDE.key), add=1, momentum=1))
ability("honorbound.1", bonus(ids.SECURE_AN_ADVANTAGE, ids.COMPEL, add=1, momentum=1))
ability(
    "honorbound.2",
    bonus(
        ids.FULFILL_YOUR_VOW,
        label=tr("reroll one challenge die, the higher"),
        alongside=missed,
        throws_again=lambda turn: (1 + turn.roll.challenge.index(max(turn.roll.challenge)),),
        then=only_if(scored(Outcome.MISS), hold(_DOUBT)),
    ),
)


# Unlike other assets' gains on this move, this momentum stays with the one who aids.
ability("loyalist.0", always(ids.AID_YOUR_ALLY, add=1, hit=lambda turn: turn.sheet.take("momentum", 1)))
ability("loyalist.1", bonus(ids.ENDURE_STRESS, helps_allies=True, add=1, momentum=1))
ability(
    "loyalist.2",
    bonus(
        label=tr("roll one more challenge die"),
        helps_allies=True,
        on_any_roll=True,
        when=is_progress_move,
        before_rolling=True,
        extra_die=keep_the_best,
    ),
)


def _needs_a_great_vow(turn: Situation) -> Refusal | None:
    is_lesser = planned_rank(turn).number < Rank.EXTREME.number
    lesser = Refusal("wrong_rank", tr("The vow must be extreme or epic.")) if is_lesser else None
    return unless_spent("oathbreaker.0")(turn) or lesser


_REDEMPTION = bonus(ids.FULFILL_YOUR_VOW, is_default=is_tagged("oathbreaker"), hit=REDEEMED, is_last=True)
ability(
    "oathbreaker.0",
    bonus(
        ids.SWEAR_AN_IRON_VOW,
        refusal=_needs_a_great_vow,
        then=together(tag_vow("oathbreaker"), spend("oathbreaker.0")),
    ),
    milestone=bonus(ids.REACH_A_MILESTONE, is_default=is_tagged("oathbreaker"), then=take(momentum=2)),
    # The last ability comes by itself, at no cost, so it cannot wait to be marked.
    redemption=replace(_REDEMPTION, label=tr("redemption"), when=lacks_ability("oathbreaker", 2)),
)
ability("oathbreaker.1", bonus(ids.SECURE_AN_ADVANTAGE, ids.COMPEL, add=1, momentum=1))
ability("oathbreaker.2", _REDEMPTION)
