"""Musician, Peddler, Scholar, Socialite, Spy, Urchin."""

from ironsworn_desktop.engine.assets.ability_words import (
    always,
    bonus,
    burned,
    card_to_add,
    discard,
    end_effect,
    everyone,
    flagged,
    matched,
    missed,
    one_of,
    reminder,
    silently,
)
from ironsworn_desktop.engine.play.modifier import Lasts, Reroll
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    hold,
    mark_progress,
    may_choose,
    only_if,
    say,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.choices import one_more_recover_move
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    ADVANTAGES,
    bonds,
    discoveries,
    on_any_move,
    quests,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.connection import is_bonded
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import REWARD_RANKS, endure_stress
from ironsworn_desktop.engine.rulesets.starforged.sheet_changes import HIGHER_RESET
from ironsworn_desktop.engine.rulesets.sundered_isles.abilities.words import (
    DEALINGS,
    TASKS,
    choose_by_outcome,
    isles_abilities_of,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import weak_is_miss

ability = isles_abilities_of("path")

_COMFORT = everyone(one_of(spirit=2, momentum=2))
ability("musician.0", bonus(ids.HEARTEN, *ADVANTAGES, add=1, match=bonds(1)))
ability(
    "musician.1",
    bonus(
        ids.SOJOURN,
        label=tr("Hearten with a song, on a first visit"),
        alongside=lambda turn: not missed(turn),
        amend=one_more_recover_move,
    ),
)
ability.rolled(
    "musician.2",
    "memorialize_in_song",
    strong=together(bonds(2), _COMFORT),
    weak=choose_one(
        bonds=Option(tr("Honor the lost"), bonds(2)),
        comfort=Option(tr("Offer comfort"), _COMFORT, promise=tr("Each takes +2 spirit or +2 momentum")),
    ),
)

_SERVICES = (ids.HEAL, ids.HEARTEN, ids.REPAIR, ids.RESUPPLY)
_PAID_FOR = ability.boon(
    "services",
    tr("one recover move is an automatic strong hit"),
    always(*_SERVICES, automatic=Outcome.STRONG_HIT),
    Lasts.ONE_USE,
    source="Peddler",
)


def _trades(turn: Turn) -> dict[str, Option]:
    moves = {
        card.key: Option(card.name, follow_with(card.id)) for card in map(turn.scene.ruleset.card, _SERVICES)
    }
    return {
        "services": Option(
            tr("Trade for services"), together(hold(_PAID_FOR), choose_one(tr("Which?"), **moves))
        ),
        "bonds": Option(tr("Trade for clout"), bonds(1)),
        "quests": Option(tr("Trade for goods or coin"), quests(1)),
    }


_PEDDLE = ability.rolled(
    "peddler.0", "peddle_your_wares", strong=choose_by_outcome(_trades), weak=choose_by_outcome(_trades)
)
_RARE_FIND = may_choose(
    tr("A rare thing is to be had, now or later"), secure=Option(tr("Secure it now"), quests(2))
)
ability("peddler.1", silently(_PEDDLE, then=only_if(matched, _RARE_FIND)))
ability.free_action("peddler.1", tr("Secure a rare find"), quests(2))
ability(
    "peddler.2",
    bonus(
        ids.DEVELOP_YOUR_RELATIONSHIP,
        label=tr("by a good trade"),
        when=lambda turn: not is_bonded(turn),
        then=mark_progress(),
    ),
)

ability(
    "scholar.0",
    bonus(ids.GATHER_INFORMATION, ids.HEARTEN, add=1, momentum=1, then=only_if(matched, discoveries(1))),
)
ability("scholar.1", bonus(*ADVANTAGES, ids.COMPEL, add=1))
ability("scholar.2", reminder(ids.GATHER_INFORMATION, *ADVANTAGES))

ability("socialite.0", bonus(*DEALINGS, label=tr("charm"), add=1))
ability.rolled(
    "socialite.1",
    "make_a_grand_entrance",
    strong=together(bonds(1), take(momentum=3)),
    weak=take(momentum=2),
    miss=endure_stress(2),
)
ability(
    "socialite.2",
    bonus(ids.HEARTEN, label=tr("at an exclusive event"), rerolls=True, strong=everyone(take(momentum=1))),
)

_undercover = flagged("spy", HIGHER_RESET)


def _begin_or_end_a_mission(turn: Turn) -> None:
    was_under_way = bool(_undercover(turn))
    turn.sheet.assets.flag("spy", HIGHER_RESET, raised=not was_under_way)
    turn.remark(
        tr("The mission is over.")
        if was_under_way
        else tr("Your momentum reset is 1 higher for the mission.")
    )


_UNMASKED = together(end_effect("spys_cover"), say(tr("Your cover is blown.")))
_FALSE_IDENTITY = ability.boon(
    "spys_cover",
    tr("add +1 with your false identity"),
    bonus(*DEALINGS, add=1, miss=only_if(matched, _UNMASKED)),
    Lasts.UNTIL_ENDED,
    source="Spy",
)
ability(
    "spy.0",
    bonus(
        label=tr("on a mission, the reset is 1 higher"),
        when=lambda turn: burned(turn) and not _undercover(turn),
        then=take(momentum=1),
    ),
)
ability.free_action("spy.0", tr("Begin or end an infiltration"), _begin_or_end_a_mission)
ability(
    "spy.1",
    bonus(
        ids.FACE_DANGER,
        ids.SECURE_AN_ADVANTAGE,
        label=tr("adopt a disguise"),
        add=1,
        hit=hold(_FALSE_IDENTITY),
    ),
)
ability.either(
    "spy.2",
    lie=bonus(ids.MAKE_A_CONNECTION, rerolls=Reroll.ONE_CHALLENGE),
    truth=bonus(
        ids.FORGE_A_BOND,
        label=tr("reveal the truth"),
        raises={REWARD_RANKS: lambda turn: turn.outcome is Outcome.STRONG_HIT},
    ),
    deception=bonus(ids.FORGE_A_BOND, label=tr("maintain the deception"), rerolls=Reroll.ONE_CHALLENGE),
)


def _is_mentor(turn: Situation) -> bool:
    """The move's connection is the one that is named on the card."""
    urchin = turn.sheet.assets.get("urchin")
    mentor = urchin.asset.options.get("mentor", "").strip() if urchin else ""
    return bool(mentor and turn.track and turn.track.name.casefold() == mentor.casefold())


_GROWN = ability.boon(
    "come_of_age",
    tr("a new asset at no cost"),
    always(ids.ADVANCE, when=card_to_add, discount=lambda _: 3),
    Lasts.ONE_USE,
    source="Urchin",
    stacks=True,
)
ability(
    "urchin.0",
    sneak=bonus(
        *TASKS,
        ids.UNDERTAKE_AN_EXPEDITION,
        ids.ENTER_THE_FRAY,
        label=tr("sneak, hide or pilfer"),
        add=1,
        momentum=1,
    ),
    defy=on_any_move(
        label=tr("defy expectations"), before_rolling=True, add=1, rerolls=True, shift=weak_is_miss
    ),
)
ability(
    "urchin.1",
    bonus(
        ids.DEVELOP_YOUR_RELATIONSHIP, label=tr("your mentor"), is_default=_is_mentor, then=take(momentum=2)
    ),
    vow=bonus(ids.FULFILL_YOUR_VOW, label=tr("for your mentor"), hit=bonds(2)),
    bond=bonus(ids.FORGE_A_BOND, label=tr("your mentor"), is_default=_is_mentor, raises={REWARD_RANKS: 1}),
)
ability.free_action("urchin.2", tr("Come of age"), together(discard("urchin"), hold(_GROWN, 2)))
