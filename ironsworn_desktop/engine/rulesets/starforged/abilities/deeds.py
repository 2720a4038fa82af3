"""Bonded, Homesteader, Marked, Oathbreaker, Revenant, Survivor, Vanguard."""

from dataclasses import replace

from ironsworn_desktop.engine.assets.ability_scripts import spend, unless_spent
from ironsworn_desktop.engine.assets.ability_words import (
    REDEEMED,
    adjust,
    always,
    bonus,
    burned,
    could_cancel_a_die,
    discard,
    end_effect,
    ends_at_no_health,
    is_full,
    is_tagged,
    mark_one,
    missed,
    roll,
    rolled_a_match,
    your,
)
from ironsworn_desktop.engine.play.modifier import Lasts
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    hold,
    later,
    only_if,
    reset_momentum,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, legacies
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    IMPACT_FOR_GOOD,
    RECOVER_MOVES,
    abilities_of,
    bonds,
    fulfilling,
    lose_momentum,
    mark_objective,
    milestones,
    or_unbought,
    quests,
    reroll_under,
    swearing,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.combat import in_a_bad_spot
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import endure_stress
from ironsworn_desktop.engine.rulesets.starforged.sheet_changes import LASTING_IMPACT
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import one_better

ability = abilities_of("deed")


_BREAK = mark_one("shaken", "traumatized", otherwise=follow_with(ids.FACE_DESOLATION))


ability(
    "bonded.0",
    bonus(
        ids.SOJOURN,
        ids.HEARTEN,
        ids.TEST_YOUR_RELATIONSHIP,
        ids.DEVELOP_YOUR_RELATIONSHIP,
        label=tr("with your bond-mate"),
        rerolls=True,
        strong=take(momentum=1),
    ),
)
ability(
    "bonded.1",
    bonus(ids.SET_A_COURSE, label=tr("heading back to your bond-mate"), add=your("heart"), match=bonds(2)),
)
ability(
    "bonded.2",
    bonus(
        label=tr("think of them, to reroll any dice"),
        alongside=missed,
        rerolls=True,
        miss=_BREAK,
    ),
)

ability(
    "homesteader.0",
    swearing("homesteader", Rank.FORMIDABLE, label=tr("sworn for your home"), rerolls=True, hit=bonds(1)),
    *fulfilling("homesteader", bonds(2)),
)
ability.either(
    "homesteader.1",
    stay=bonus(ids.SOJOURN, label=tr("stay a while"), add=1, momentum=1),
    brief=bonus(
        ids.SOJOURN, label=tr("a brief visit, and an automatic weak hit"), automatic=Outcome.WEAK_HIT
    ),
)
ability("homesteader.2", bonus(ids.SET_A_COURSE, label=tr("heading home"), **reroll_under(your("spirit"))))

_STAIN = together(adjust("marked", "clock", 1), only_if(is_full("marked", "clock"), discard("marked")))
ability(
    "marked.0", bonus(ids.COMPEL, ids.MAKE_A_CONNECTION, label=tr("they know of you"), add=1, match=bonds(2))
)
ability(
    "marked.1",
    bonus(
        label=tr("stake your name, to reroll any dice"),
        alongside=missed,
        rerolls=True,
        miss=_STAIN,
    ),
)
ability(
    "marked.2",
    bonus(
        ids.GAIN_GROUND,
        label=tr("cow or command them"),
        once_per_fight=True,
        rerolls=True,
        hit=mark_objective,
    ),
)


ability.book.lasting[LASTING_IMPACT] = IMPACT_FOR_GOOD
_IS_THE_MARKED_VOW = is_tagged("oathbreaker")
_REDEMPTION = bonus(
    ids.FULFILL_YOUR_VOW,
    label=tr("redemption"),
    is_default=_IS_THE_MARKED_VOW,
    hit=REDEEMED,
    is_last=True,
)
ability(
    "oathbreaker.0",
    swearing(
        "oathbreaker",
        Rank.EXTREME,
        label=tr("sworn to redeem yourself"),
        when=lambda turn: not unless_spent("oathbreaker.0")(turn),
        then=spend("oathbreaker.0"),
    ),
    milestones("oathbreaker"),
    or_unbought("oathbreaker.2", _REDEMPTION),
    forsaken=bonus(
        ids.FORSAKE_YOUR_VOW,
        label=tr("this was your vow of redemption"),
        is_default=_IS_THE_MARKED_VOW,
        then=together(discard("oathbreaker"), hold(replace(IMPACT_FOR_GOOD, source="Oathbreaker"))),
    ),
)
ability(
    "oathbreaker.1",
    bonus(ids.SECURE_AN_ADVANTAGE, ids.COMPEL, label=tr("reaffirm your vow"), add=1, momentum=1),
)
ability("oathbreaker.2", _REDEMPTION)


def _is_worth_a_die(turn: Situation) -> bool:
    """In a bad spot, the weak hit that it would make of a miss is a miss again."""
    return could_cancel_a_die(turn) and (turn.roll.outcome.is_hit or not in_a_bad_spot(turn))


ability(
    "revenant.0",
    always(
        ids.ENDURE_HARM,
        ids.FACE_DEATH,
        label=tr("at 0 health"),
        when=ends_at_no_health(ids.ENDURE_HARM),
        add=1,
        rerolls_under=your("spirit"),
    ),
)
ability(
    "revenant.1",
    bonus(
        ids.TAKE_DECISIVE_ACTION,
        label=tr("burn momentum to cancel a die"),
        when=_is_worth_a_die,
        shift=one_better,
        first=reset_momentum,
        then=endure_stress(2),
    ),
)
ability(
    "revenant.2",
    bonus(
        ids.GATHER_INFORMATION,
        label=tr("where death has been"),
        roll_with=roll("heart"),
        momentum=1,
        match=take(momentum=1),
    ),
)


def _what_sustains_you(turn: Turn) -> Offer:
    ticks = 2 if rolled_a_match(Outcome.STRONG_HIT)(turn) else 1
    return choose_one(
        tr("On which legacy?"),
        quests=Option(turn.label(ids.QUESTS), quests(ticks)),
        bonds=Option(turn.label(ids.BONDS), bonds(ticks)),
    )


ability(
    "survivor.0",
    bonus(
        ids.ENDURE_STRESS,
        label=tr("steady yourself, for 1 momentum"),
        cost=lose_momentum(1),
        rerolls=True,
        strong=take(momentum=1),
    ),
)
ability(
    "survivor.1", bonus(label=tr("your old wound plays a part"), when=burned, then=later(_what_sustains_you))
)
ability("survivor.2")


def _haven(add: int) -> Offer:
    key = f"haven_{add}"
    recovery = bonus(*RECOVER_MOVES, add=add, miss=end_effect(key))
    label = tr("add +{n} to recover at your haven", n=add)
    return hold(ability.boon(key, label, recovery, Lasts.UNTIL_ENDED, source="Vanguard"))


ability.rolled(
    "vanguard.0",
    "seek_safe_haven",
    strong=_haven(2),
    weak=_haven(1),
    values=lambda turn: {
        ids.DISCOVERIES: (tr("Discoveries legacy"), legacies.score(turn.character, ids.DISCOVERIES))
    },
)
ability(
    "vanguard.1",
    always(label=tr("+1 momentum"), using="wits", alongside=rolled_a_match(Outcome.STRONG_HIT), momentum=1),
)
ability("vanguard.2", bonus(ids.ENDURE_STRESS, label=tr("roll +wits"), roll_with=roll("wits"), momentum=1))
