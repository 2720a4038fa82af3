"""The words that only Starforged's abilities, and its expansion's, are written in."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from ironsworn_desktop.campaign.track import BACKGROUND, Track, TrackKind
from ironsworn_desktop.content.moves import Approach
from ironsworn_desktop.engine.assets.ability_scripts import AbilityScripts
from ironsworn_desktop.engine.assets.ability_words import (
    RefusalCheck,
    all_of,
    always,
    bonus,
    burned,
    for_a_shared_vow,
    for_anyone,
    in_combat,
    is_progress_move,
    is_tagged,
    lacks_ability,
    needs,
    needs_rank,
    roll_a_die,
    rolled_a_match,
    tag_vow,
    ticked,
)
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.abilities import out_of_action
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL
from ironsworn_desktop.engine.play.modifier import Condition, Lasting, Lasts, Modifier
from ironsworn_desktop.engine.play.offers import (
    follow_with,
    mark_on,
    only_if,
    planned_rank,
    suffer,
    take,
    together,
)
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.engine.rulesets.starforged.abilities.vehicle_words import integrity
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    REWARD_RANKS,
    mark_legacy,
    pay_the_price,
)
from ironsworn_desktop.engine.rulesets.starforged.sheet_changes import LASTING_IMPACT
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome

ATTACKS = (ids.STRIKE, ids.CLASH)
SUFFER_ROLLS = (ids.ENDURE_HARM, ids.ENDURE_STRESS, ids.COMPANION_TAKES_A_HIT, ids.WITHSTAND_DAMAGE)
RECOVER_MOVES = (ids.SOJOURN, ids.HEAL, ids.HEARTEN, ids.RESUPPLY, ids.REPAIR)
VOYAGES = (ids.UNDERTAKE_AN_EXPEDITION, ids.SET_A_COURSE)
ADVANTAGES = (ids.SECURE_AN_ADVANTAGE, ids.GAIN_GROUND)
DEFENCES = (ids.FACE_DANGER, ids.REACT_UNDER_FIRE)
REPAIRS = (ids.REPAIR, ids.SOJOURN)
THRESHOLDS = (ids.FACE_DEATH, ids.FACE_DESOLATION)
# For "when you make a move to…", where it means only some of them.
ANY_TASK = (ACTION_ROLL, ids.FACE_DANGER, ids.SECURE_AN_ADVANTAGE, ids.GAIN_GROUND, ids.REACT_UNDER_FIRE)
MANEUVERS = (*ANY_TASK, *VOYAGES, ids.ENTER_THE_FRAY)


class CardScripts(AbilityScripts):
    def rolled(  # noqa: PLR0913 - one for each outcome
        self,
        ability: str,
        key: str,
        *,
        strong: Offer,
        weak: Offer,
        miss: Offer = pay_the_price,
        using: str = "",
        **details: Any,
    ) -> str:
        """The ability's own move, whose id is returned.

        `using` lists what may be rolled, where the card's data will not do. "integrity" is the ship's.
        """
        move_id = self.move_id(ability, key)
        outcomes = {Outcome.STRONG_HIT: strong, Outcome.WEAK_HIT: weak, Outcome.MISS: miss}
        usual: dict[str, Any] = {"refusal": unless_out(ability.partition(".")[0]), "values": _own_values}
        if using:
            usual["approaches"] = lambda _: tuple(Approach((each,)) for each in using.split())
        self.book.scripts(move_id, **usual | details)(lambda turn: outcomes[turn.outcome])
        self.book.modifiers.setdefault(self._id(ability), ())
        return move_id


def abilities_of(category: str, package: str = ids.STARFORGED) -> CardScripts:
    return CardScripts(package, category, miss=pay_the_price)


def _own_values(turn: Situation) -> dict[str, tuple[str, int]]:
    fixed = {key: (each.label, each.number) for key, each in turn.card.operands.items() if each.number}
    return fixed | {vehicles.INTEGRITY: (turn.scene.ruleset.label(vehicles.INTEGRITY), integrity(turn))}


# Conditions and refusals


def out_of_combat(turn: Situation) -> bool:
    return not in_combat(turn)


def is_an_action(turn: Situation) -> bool:
    """For "when you make a move to…": what befalls you, a rest or a vow is no such move."""
    return not turn.is_a(*SUFFER_ROLLS, *THRESHOLDS, ids.SWEAR_AN_IRON_VOW, ids.HEARTEN)


def ranked(least: Rank) -> Condition:
    return lambda turn: planned_rank(turn).number >= least.number


def is_hurt(companion: str) -> Condition:
    """On Companion Takes a Hit."""
    return lambda turn: turn.fact("companion").endswith(f"/{companion}")


def lastingly_harmed_patient(turn: Situation) -> Sheet | None:
    """On Heal."""
    who = turn.move.character if turn.fact("patient") in ("self", "received") else turn.fact("patient")
    return next(
        (each for each in turn.sheet.party if each.id == who and each.has("permanently_harmed")), None
    )


def unless_out(asset: str) -> RefusalCheck:
    """For a card's move or free action, while the card is broken or out of action."""
    return lambda turn: (
        out_of_action(held) if (held := turn.sheet.assets.get(asset)) and held.is_out else None
    )


def needs_full_momentum(turn: Situation) -> Refusal | None:
    is_full = turn.character.momentum >= turn.sheet.limits.maximum("momentum")
    return None if is_full else Refusal("needs_momentum", tr("Your momentum must be at its max."))


def needs_experience(turn: Situation) -> Refusal | None:
    is_short = turn.character.experience.unspent < 1
    return Refusal("not_enough_xp", tr("It costs 1 experience, and you have none.")) if is_short else None


# Offers

mark_objective = fight.inflict(1)
mark_if_fighting = only_if(in_combat, mark_objective)


def quests(ticks: int) -> Offer:
    return mark_legacy(ids.QUESTS, ticks)


def bonds(ticks: int) -> Offer:
    return mark_legacy(ids.BONDS, ticks)


def discoveries(ticks: int) -> Offer:
    return mark_legacy(ids.DISCOVERIES, ticks)


def lose_momentum(amount: int) -> Offer:
    return suffer(momentum=amount)


def sacrifice_resources(amount: int) -> Offer:
    return suffer(supply=amount)


def clear_lasting_harm(turn: Turn) -> None:
    if patient := lastingly_harmed_patient(turn):
        patient.mark("permanently_harmed", marked=False)


def takes_a_hit(companion: str, amount: int | None = None) -> Offer:
    def owe(turn: Turn) -> None:
        if held := turn.sheet.assets.get(companion):
            turn.sheet.owe(ids.COMPANION_TAKES_A_HIT, amount=amount, facts={"companion": held.id})

    return owe


def tracks_of_kind(turn: Situation, kind: TrackKind, tag: str = "") -> list[Track]:
    """Those with the tag come first, and the background vow last."""
    tracks = (track for track in turn.scene.tracks_of(turn.character) if track.kind is kind)
    return sorted(tracks, key=lambda track: (tag not in track.tags, BACKGROUND in track.tags))


def raise_rank(track: Track) -> Offer:
    def raise_it(turn: Turn) -> None:
        turn.scene.put(turn.scene.all(Track)[track.id].replace(rank=track.rank.raised()))

    return raise_it


def may_keep_momentum(otherwise: Offer = nothing) -> Offer:
    """After a burn, an action die of 5 or 6 undoes the reset."""

    def keep(turn: Turn) -> None:
        turn.sheet.take("momentum", max((turn.roll.burned or 0) - turn.momentum_reset, 0))

    return only_if(burned, roll_a_die(lambda shown: keep if shown >= 5 else otherwise))


IMPACT_FOR_GOOD = Lasting(
    Modifier(key=LASTING_IMPACT, label=tr("counts as an impact, for good"), when=lambda _: False),
    Lasts.UNTIL_ENDED,
    stacks=True,
)

# What a box asks once it is ticked


class Degree(Frozen):
    """How much the player puts into an ability. It is the first number until they say."""

    key: str
    label: str
    options: Mapping[int, str]

    @classmethod
    def among(cls, key: str, label: str, *numbers: int) -> "Degree":
        return cls(key, label, {n: str(n) for n in numbers})

    @property
    def fact(self) -> Fact:
        return Fact(self.key, self.label, lambda _: {str(n): words for n, words in self.options.items()})

    def __call__(self, turn: Situation) -> int:
        return next((n for n in self.options if str(n) == turn.fact(self.key)), next(iter(self.options)))


class Quest(Frozen):
    """The vow that an ability acts on during another move. One that is marked with `tag` comes first."""

    tag: str

    @property
    def fact(self) -> Fact:
        def vows(turn: Situation) -> dict[str, str]:
            return {vow.id: vow.title for vow in tracks_of_kind(turn, TrackKind.VOW, self.tag)}

        return Fact(f"{self.tag}_quest", tr("Which quest?"), vows, is_long=True)

    def act(self, offer: Callable[[Track], Offer]) -> Offer:
        def on_it(turn: Turn) -> None:
            if vow := turn.scene.all(Track).get(turn.fact(self.fact.key)):
                offer(vow)(turn)

        return on_it

    def mark(self, times: int = 1) -> Offer:
        return self.act(lambda vow: mark_on(vow, times))


# Tick boxes


def reroll_under(limit: Callable[[Situation], int], also: Condition = lambda _: True) -> dict[str, Any]:
    """The details of a box that only rerolls a low action die, and so appears only once there is one."""

    def is_low(turn: Situation) -> object:
        return (dice := turn.move.roll) and dice.action and dice.action < limit(turn) and also(turn)

    return {"rerolls_under": limit, "alongside": is_low}


def while_it_lasts(ability: str, meter: str) -> dict[str, Any]:
    """The details of a box that spends from a card's meter, and is not offered while that is empty."""
    asset = ability.partition(".")[0]
    return {
        "when": lambda turn: (
            is_an_action(turn) and (turn.sheet.assets.meter(asset, meter) or ticked(ability)(turn))
        ),
        "refusal": needs(asset, meter),
    }


def or_unbought(ability: str, box: Modifier) -> Modifier:
    """For "gain this ability at no cost": the same box, for the card's first ability to offer until then."""
    asset, _, index = ability.partition(".")
    return replace(box, key="unbought", when=all_of(box.when, lacks_ability(asset, int(index))))


def on_any_move(when: Condition = lambda _: True, **details: Any) -> Modifier:
    """For "when you make a move to…". See `is_an_action`."""
    return bonus(when=lambda turn: is_an_action(turn) and when(turn), **details)


def on_a_progress_move(when: Condition = lambda _: True, **details: Any) -> Modifier:
    return bonus(on_any_roll=True, when=lambda turn: is_progress_move(turn) and when(turn), **details)


def higher_reward(move: str, tag: str, **details: Any) -> Modifier:
    """For "make the legacy reward one rank higher". It starts ticked on a track that has the tag."""
    label = tr("the legacy reward is one rank higher")
    return bonus(
        move, key="reward", label=label, raises={REWARD_RANKS: 1}, is_default=is_tagged(tag), **details
    )


def swearing(tag: str, least: Rank = Rank.TROUBLESOME, then: Offer = nothing, **details: Any) -> Modifier:
    """A vow that the asset will have more to say about, and so marks with `tag`."""
    return bonus(
        ids.SWEAR_AN_IRON_VOW, refusal=needs_rank(least), then=together(tag_vow(tag), then), **details
    )


def fulfilling(tag: str, gain: Offer, least: Rank = Rank.TROUBLESOME) -> tuple[Modifier, Modifier]:
    """What a hit on that vow gives, whoever makes the move. It can be ticked on an unmarked vow too."""
    box = bonus(
        ids.FULFILL_YOUR_VOW,
        key="reward",
        label=tr("the reward for its vow"),
        hit=gain,
        is_default=is_tagged(tag),
        when=ranked(least),
    )
    shared = for_a_shared_vow(box)
    return box, replace(shared, when=lambda turn: shared.when(turn) and box.when(turn))


def milestones(tag: str) -> Modifier:
    """For "when you Reach a Milestone on that quest, take +2 momentum"."""
    return bonus(
        ids.REACH_A_MILESTONE,
        key="milestone",
        label=tr("on its vow, +2 momentum"),
        is_default=is_tagged(tag),
        then=take(momentum=2),
    )


def chance_meeting(ability: str) -> tuple[Modifier, Modifier]:
    """On anyone's Sojourn, a strong hit with a match leads to Make a Connection with the ability ticked."""
    meeting = follow_with(ids.MAKE_A_CONNECTION, ticked={ability: True})
    return for_anyone(
        bonus(
            ids.SOJOURN,
            key="meeting",
            label=tr("meet someone"),
            alongside=rolled_a_match(Outcome.STRONG_HIT),
            then=meeting,
        )
    )


def free_upgrades(ability: AbilityScripts, key: str, label: str) -> Lasting:
    """Each one held pays for an Advance, such as towards a card that is given in exchange."""
    return ability.boon(key, label, always(ids.ADVANCE, discount=lambda _: 3), Lasts.ONE_USE, stacks=True)
