"""Devotant, Fated, Haunted, Seer, Vestige."""

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import BACKGROUND, Track
from ironsworn_desktop.engine.assets.ability_words import (
    all_of,
    always,
    background_vows,
    bonus,
    discard,
    flag,
    flagged,
    for_a_shared_vow,
    for_anyone,
    is_background_vow,
    is_rolled,
    is_tagged,
    linked_stats,
    matched,
    missed,
    one_of,
    roll,
    silently,
    upgrade,
    with_box,
)
from ironsworn_desktop.engine.play.modifier import Lasts, Reroll
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    hold,
    later,
    only_if,
    roll_on,
    say,
    take,
    together,
    unless,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Amount, Offer, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    THRESHOLDS,
    abilities_of,
    bonds,
    fulfilling,
    on_a_progress_move,
    on_any_move,
    or_unbought,
    quests,
    ranked,
    swearing,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import endure_stress
from ironsworn_desktop.engine.rulesets.starforged.sheet_changes import AS_IMPACT
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import CHALLENGE_DIE
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome

ability = abilities_of("path")

_linked_stat = linked_stats("devotant")
_BLESSING = one_of(momentum=1, spirit=1)


ability(
    "devotant.0",
    bonus(
        ids.SECURE_AN_ADVANTAGE,
        ids.GAIN_GROUND,
        label=tr("call on your faith"),
        roll_with=_linked_stat,
        hit=_BLESSING,
        match=_BLESSING,
    ),
)
ability(
    "devotant.1",
    swearing(
        "devotant", label=tr("sworn for your faith"), roll_with=_linked_stat, hit=one_of(momentum=2, spirit=2)
    ),
    *fulfilling("devotant", bonds(2), Rank.FORMIDABLE),
)
ability(
    "devotant.2", bonus(ids.HEARTEN, label=tr("through your faith"), roll_with=_linked_stat, strong=_BLESSING)
)


def _boxes_filled(before: State, *vows: Track) -> int:
    return sum(vow.score - before.all(Track).get(vow.id, vow).score for vow in vows)


_NEARER = bonus(
    ids.REACH_A_MILESTONE,
    label=tr("on your background vow"),
    is_default=is_background_vow,
    then=later(lambda turn: quests(_boxes_filled(turn.at_start, turn.track)) if turn.track else nothing),
    is_last=True,
)
_HAS_DEFIED_FATE = flagged("fated", AS_IMPACT)
ability(
    "fated.0",
    _NEARER,
    for_a_shared_vow(_NEARER),
    end=bonus(
        ids.FULFILL_YOUR_VOW,
        label=tr("your fate: an automatic strong hit"),
        is_default=is_tagged(BACKGROUND),
        automatic=Outcome.STRONG_HIT,
        then=say(tr("Your story ends here, with a last sacrifice.")),
    ),
)
ability.trigger("fated.0", lambda before, sheet: _boxes_filled(before, *background_vows(sheet)))
ability.free_action(
    "fated.0",
    tr("Draw nearer to your fate"),
    later(lambda turn: quests(turn.amount)),
    amount=Amount(tr("Boxes filled")),
)
ability(
    "fated.1",
    bonus(
        *THRESHOLDS,
        label=tr("not yet your time"),
        automatic=Outcome.STRONG_HIT,
        refusal=lambda turn: unless(
            _HAS_DEFIED_FATE(turn), tr("Not again until you Reach a Milestone on your background vow.")
        ),
        then=together(flag("fated", AS_IMPACT), say(tr("Fated now counts as an impact."))),
    ),
    milestone=bonus(
        ids.REACH_A_MILESTONE,
        label=tr("your protection returns"),
        when=_HAS_DEFIED_FATE,
        is_default=is_background_vow,
        then=flag("fated", AS_IMPACT, raised=False),
    ),
)
ability(
    "fated.2",
    on_a_progress_move(
        label=tr("for your background vow"), is_default=is_background_vow, strong=take(momentum=2)
    ),
    reroll=silently(
        on_any_roll=True,
        alongside=all_of(with_box("fated.2"), is_rolled, lambda turn: CHALLENGE_DIE in turn.roll.challenge),
        rerolls=Reroll.ONE_CHALLENGE,
    ),
)

_BOLSTERED = only_if(flagged("haunted", "bolstered"), take(momentum=1))


def _lay_to_rest(turn: Turn) -> None:
    upgrade("haunted", 2)(turn)
    marked = len(held.marked) if (held := turn.sheet.assets.get("haunted")) else 0
    choose_one(
        let_go=Option(tr("Let them go"), together(bonds(2 * marked), discard("haunted"))),
        bolster=Option(
            tr("Hold them closer"),
            flag("haunted", "bolstered"),
            promise=tr("+1 momentum on a hit with this asset, from now on"),
        ),
    )(turn)


_AT_REST = bonus(
    ids.FULFILL_YOUR_VOW,
    label=tr("in service to the spirit"),
    when=lambda turn: ranked(Rank.EXTREME)(turn) and not flagged("haunted", "bolstered")(turn),
    hit=_lay_to_rest,
    is_last=True,
)
ability(
    "haunted.0",
    on_any_move(label=tr("ask the spirit"), add=1, hit=_BOLSTERED, weak=endure_stress(1), match=bonds(1)),
    or_unbought("haunted.2", _AT_REST),
)
ability(
    "haunted.1",
    bonus(ids.FACE_DEATH, label=tr("the spirit guides you"), add=1, hit=_BOLSTERED, strong=bonds(2)),
)
ability("haunted.2", _AT_REST)

_PROPHECY = ability.boon(
    "prophecy",
    tr("the prophecy comes true, for an automatic strong hit"),
    bonus(automatic=Outcome.STRONG_HIT),
    Lasts.ONE_USE,
    source="Seer",
)


def _vision(*tables: str) -> Offer:
    return together(
        *(roll_on(f"oracle_rollable:starforged/core/{table}", lambda _: nothing) for table in tables)
    )


_DREAM = choose_one(
    tr("What do you see?"),
    action=Option(tr("An action and a theme"), _vision("action", "theme")),
    descriptor=Option(tr("A descriptor and a focus"), _vision("descriptor", "focus")),
    own=Option(tr("What the oracle has told you already"), nothing),
)
ability.free_action("seer.0", tr("Dream a prophecy"), together(_DREAM, hold(_PROPHECY)))
ability(
    "seer.1", bonus(ids.GATHER_INFORMATION, label=tr("by meditation"), roll_with=roll("spirit"), momentum=1)
)
ability(
    "seer.2",
    *for_anyone(
        bonus(
            ids.SOJOURN,
            ids.UNDERTAKE_AN_EXPEDITION,
            label=tr("a sudden insight"),
            alongside=matched,
            then=take(momentum=2),
        )
    ),
)

ability(
    "vestige.0",
    always(
        *THRESHOLDS, label=tr("reroll any dice"), rerolls=True, match=together(take(momentum=2), bonds(2))
    ),
)
ability(
    "vestige.1",
    bonus(ids.SECURE_AN_ADVANTAGE, ids.COMPEL, label=tr("share your heritage"), add=1, momentum=1),
)
ability(
    "vestige.2",
    bonus(label=tr("your relic rerolls the action die"), alongside=missed, rerolls=Reroll.ACTION),
)
