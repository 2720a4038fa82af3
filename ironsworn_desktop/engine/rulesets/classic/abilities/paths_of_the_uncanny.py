"""Lorekeeper, Masked, Revenant, Ritualist, Shadow-Kin, Sighted, Spirit-Bound."""

from collections.abc import Iterator

from ironsworn_desktop.engine.assets.ability_scripts import spend, unless_spent
from ironsworn_desktop.engine.assets.ability_words import (
    always,
    bonus,
    burned,
    change_stats,
    could_cancel_a_die,
    ends_at_no_health,
    roll,
    rolled_a_one,
    scored,
    tag_vow,
)
from ironsworn_desktop.engine.play.modifier import Condition, Modifier
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    earn,
    follow_with,
    later,
    marking,
    only_if,
    reset_momentum,
    suffer,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Refusal
from ironsworn_desktop.engine.play.situation import IGNORES_MOMENTUM, Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    abilities_of,
    is_ritual,
    more_experience,
    rewards,
    sworn_quest,
)
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import endure_stress
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import one_better, weak_is_miss

ability = abilities_of("path")

ability.either(
    "lorekeeper.0",
    recall=bonus(ids.SECURE_AN_ADVANTAGE, ids.GATHER_INFORMATION, label=tr("from memory"), add=1, momentum=1),
    search=bonus(
        ids.SECURE_AN_ADVANTAGE, ids.GATHER_INFORMATION, label=tr("hours in the archive"), add=2, momentum=1
    ),
)
ability("lorekeeper.1", *sworn_quest("lorekeeper"))


def _pay_for_the_lore(turn: Turn) -> None:
    face = turn.throw(6)
    turn.remark(tr("The action die shows {n}.", n=face) if face else tr("Then the action die is rolled."))
    if face and face <= 3:
        desolation = follow_with(ids.FACE_DESOLATION, facts={IGNORES_MOMENTUM: "yes"})
        facing = Option(tr("Face it, ignoring momentum"), desolation)
        choose_one(corrupted=marking(turn, "corrupted"), desolation=facing)(turn)


ability.free_action(
    "lorekeeper.2",
    tr("Browse the forbidden depths"),
    together(change_stats(wits=1), _pay_for_the_lore),
    once=True,
)


_WOODS = {
    "thunderwood": ("edge", "health"),
    "bloodwood": ("iron", "health"),
    "ghostwood": ("shadow", "spirit"),
    "whisperwood": ("wits", "spirit"),
}


_TOLLS = dict(_WOODS.values())


def _masks_stats(turn: Situation) -> tuple[str, ...]:
    """Until its material is chosen, the mask may be any."""
    held = turn.sheet.assets.get("masked")
    wood = held.asset.options.get("material", "") if held else ""
    return _WOODS[wood][:1] if wood in _WOODS else tuple(_TOLLS)


def _masks(strength: int) -> Iterator[Modifier]:
    """One box for each material, of which only the mask's own is offered."""

    def size(turn: Situation) -> int:
        """The stronger use is in place of the weaker, so with both ticked it adds only the difference."""
        return strength - (strength > 1 and turn.uses("masked.0"))

    def is_for(stats: tuple[str, ...]) -> Condition:
        return lambda turn: _masks_stats(turn) == stats

    toll = only_if(rolled_a_one, later(lambda turn: suffer(**{_TOLLS[turn.move.using or ""]: size(turn)})))
    for stats in (*((stat,) for stat in _TOLLS), tuple(_TOLLS)):
        yield bonus(alongside=is_for(stats), stats=stats, add=size, then=toll, before_rolling=strength > 1)


ability("masked.0", *_masks(1))
ability("masked.1", *_masks(2))
ability("masked.2", bonus(ids.FACE_DEATH, ids.FACE_DESOLATION, roll_with=_masks_stats))


ability(
    "revenant.0",
    always(
        ids.ENDURE_HARM,
        ids.FACE_DEATH,
        when=ends_at_no_health(ids.ENDURE_HARM),
        add=1,
        then=only_if(burned, take(momentum=2)),
    ),
)
ability("revenant.1", bonus(add=1))
ability(
    "revenant.2",
    bonus(
        ids.END_THE_FIGHT,
        when=could_cancel_a_die,
        shift=one_better,
        then=together(reset_momentum, endure_stress(2)),
    ),
)

ability("ritualist.0", bonus(ids.SECURE_AN_ADVANTAGE, add=1, momentum=1))
ability("ritualist.1", bonus(when=is_ritual, cost=suffer(supply=1), add=1))
ability("ritualist.2", bonus(ids.ADVANCE, discount=lambda card: card.category == "Ritual"))

_DARKENING = {str(n): Option(tr("Add +{n} to shadow", n=n), change_stats(4, shadow=n)) for n in (2, 1)}
_HARDENING = together(change_stats(heart=-1), choose_one(**_DARKENING))
ability.free_action("shadow_kin.0", tr("Harden your heart"), _HARDENING, once=True)
ability("shadow_kin.1", always(when=is_ritual, add=1))
ability(
    "shadow_kin.2",
    bonus(ids.FACE_DEATH, roll_with=roll("shadow")),
    always(
        ids.SWEAR_AN_IRON_VOW,
        key="quest",
        when=lambda turn: turn.fact("burden") == "cursed",
        roll_with=roll("shadow", "heart"),
        rerolls=True,
        then=tag_vow("shadow_kin"),
    ),
    *rewards("shadow_kin", tr("+2 experience"), more_experience(2)),
)

ability("sighted.0", bonus(ids.FACE_DANGER, ids.GATHER_INFORMATION, add=1, momentum=1))
ability("sighted.1", bonus(ids.COMPEL, ids.FORGE_A_BOND, ids.TEST_YOUR_BOND, add=1, momentum=1))
ability.either(
    "sighted.2",
    study=bonus(ids.SECURE_AN_ADVANTAGE, label=tr("study them"), add=1, momentum=1),
    veil=bonus(
        ids.SECURE_AN_ADVANTAGE,
        label=tr("pierce the veil"),
        add=1,
        momentum=1,
        rerolls=True,
        shift=weak_is_miss,
        before_rolling=True,
    ),
)


def _haunting(turn: Situation) -> int:
    return 1 + turn.sheet.assets.is_flagged("spirit_bound", "deepened")


def _lay_to_rest(turn: Turn) -> Offer:
    cards = turn.sheet.assets
    marked = len(held.marked) if (held := cards.get("spirit_bound")) else 0
    deepen = together(spend("spirit_bound.2"), lambda _: cards.flag("spirit_bound", "deepened"))
    return choose_one(
        let_go=Option(tr("Let them go"), together(earn(2 * marked), lambda _: cards.discard("spirit_bound"))),
        deepen=Option(
            tr("Deepen your connection"), deepen, promise=tr("Add +1 more with this asset from now on")
        ),
    )


def _needs_a_worthy_vow(turn: Situation) -> Refusal | None:
    is_lesser = turn.track is not None and turn.track.rank.number < Rank.FORMIDABLE.number
    lesser = Refusal("wrong_rank", tr("The vow must be at least formidable.")) if is_lesser else None
    return unless_spent("spirit_bound.2")(turn) or lesser


ability(
    "spirit_bound.0",
    bonus(
        ids.SECURE_AN_ADVANTAGE,
        ids.GATHER_INFORMATION,
        add=_haunting,
        momentum=2,
        then=only_if(scored(Outcome.WEAK_HIT), endure_stress(1)),
    ),
)
ability("spirit_bound.1", bonus(ids.FACE_DEATH, add=_haunting, strong=earn(1)))
ability(
    "spirit_bound.2",
    bonus(ids.FULFILL_YOUR_VOW, refusal=_needs_a_worthy_vow, hit=later(_lay_to_rest), is_last=True),
)
