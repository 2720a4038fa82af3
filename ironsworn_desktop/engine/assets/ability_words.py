"""The words that any game's abilities are written in."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ironsworn_desktop.campaign.character import STAT_RANGE
from ironsworn_desktop.campaign.track import BACKGROUND, Track, TrackKind
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.moves import RollKind
from ironsworn_desktop.engine.play.fight import inflict
from ironsworn_desktop.engine.play.modifier import Condition, Lasting, Modifier
from ironsworn_desktop.engine.play.offers import (
    change_track,
    choose_one,
    for_character,
    for_party,
    hold,
    later,
    mark,
    on_hit,
    only_if,
    party_members,
    planned_rank,
    take,
    together,
    unless_blocked,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import in_sentence, signed, tr
from ironsworn_desktop.rules.dice import ACTION_DIE
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome

STATS = ("edge", "heart", "iron", "shadow", "wits")

RefusalCheck = Callable[[Situation], Refusal | None]


def bonus(  # noqa: PLR0913 - each is a phrase that the cards use
    *moves: str,
    momentum: int = 0,
    harm: int = 0,
    hit: Offer = nothing,
    strong: Offer = nothing,
    match: Offer = nothing,
    weak: Offer = nothing,
    miss: Offer = nothing,
    then: Offer = nothing,
    using: str = "",
    **details: Any,
) -> Modifier:
    """With no moves, any action roll. `momentum` and `harm` come on a hit, `then` whatever the outcome.

    `match` comes on a strong hit with a match.
    """
    gains = (take(momentum=momentum) if momentum else nothing, inflict(harm) if harm else nothing, hit)
    after = together(
        on_hit(*gains),
        only_if(scored(Outcome.STRONG_HIT), strong, only_if(matched, match)),
        only_if(scored(Outcome.WEAK_HIT), weak),
        only_if(scored(Outcome.MISS), miss),
        then,
    )
    return replace(Modifier(moves=moves, stats=tuple(using.split()), after=after), **details)


def always(*moves: str, **details: Any) -> Modifier:
    """A bonus that hangs on nothing in the story, and so starts ticked."""
    return bonus(*moves, is_default=True, **details)


def silently(*moves: str, **details: Any) -> Modifier:
    """A rule that leaves nothing to decide beforehand, and so has no box."""
    return always(*moves, is_silent=True, **details)


def for_anyone(modifier: Modifier) -> tuple[Modifier, Modifier]:
    """For "when you or an ally…"."""
    return modifier, replace(modifier, helps_allies=True)


def barred(modifier: Modifier, bar: RefusalCheck) -> Modifier:
    """While `bar` refuses, the box does not start ticked, and only overruling can tick it."""
    return replace(
        modifier,
        refusal=lambda turn: bar(turn) or modifier.refusal(turn),
        is_default=lambda turn: not bar(turn) and modifier.starts_ticked(turn),
    )


def reminder(*moves: str, **details: Any) -> Modifier:
    return Modifier(moves=moves, is_reminder=True, **details)


def roll(*values: str) -> Callable[[Situation], tuple[str, ...]]:
    return lambda _: values


def linked_stats(asset: str, blank: str = "linked_stat") -> Callable[[Situation], tuple[str, ...]]:
    """Any stat, until one is chosen on the card."""

    def stats(turn: Situation) -> tuple[str, ...]:
        held = turn.sheet.assets.get(asset)
        chosen = held.asset.options.get(blank) if held else None
        return (chosen,) if chosen in STATS else STATS

    return stats


def card_to_add(turn: Situation) -> AssetCard | None:
    """On Advance."""
    card = turn.scene.ruleset.library.assets.get(turn.move.facts.get("asset", ""))
    return card if card and not turn.sheet.assets.get(card.id) else None


def meter_of(asset: str, meter: str = "health") -> Callable[[Situation], int]:
    return lambda turn: turn.sheet.assets.meter(asset, meter)


def your(trait: str) -> Callable[[Situation], int]:
    """One of the character's stats or meters."""
    return lambda turn: (
        turn.character.stats[trait] if trait in turn.character.stats else turn.sheet.meter(trait)
    )


def face(number: int) -> Callable[[Situation], int]:
    return lambda _: number


def all_dice(turn: Situation) -> tuple[int, ...]:
    """For `throws_again`."""
    return (1, 2) if turn.roll.is_progress else (0, 1, 2)


# Conditions


def scored(outcome: Outcome) -> Condition:
    return lambda turn: turn.has_outcome and turn.outcome is outcome


def is_rolled(turn: Situation) -> bool:
    return turn.move.roll is not None


def rolled(*outcomes: Outcome) -> Condition:
    """For `alongside`: what the dice count as, which depends on the other boxes."""
    return lambda turn: is_rolled(turn) and turn.outcome in outcomes


missed = rolled(Outcome.MISS)
fell_short = rolled(Outcome.WEAK_HIT, Outcome.MISS)


def all_of(*conditions: Condition) -> Condition:
    return lambda turn: all(condition(turn) for condition in conditions)


def without_box(key: str) -> Condition:
    """For `alongside`."""
    return lambda turn: not turn.uses(key)


def matched(turn: Situation) -> bool:
    return turn.is_match


def rolled_a_match(outcome: Outcome) -> Condition:
    """For `alongside`, or in an offer."""
    return lambda turn: turn.is_match and turn.outcome is outcome


def in_combat(turn: Situation) -> bool:
    return turn.in_combat


def in_a_fight(turn: Situation) -> bool:
    """Unlike `in_combat`, only while one is under way."""
    return turn.scene.fight is not None


def is_progress_move(turn: Situation) -> bool:
    return turn.card.roll is RollKind.PROGRESS


def has_ability(asset: str, index: int) -> Condition:
    return lambda turn: turn.sheet.assets.has(asset, index)


def lacks_ability(asset: str, index: int) -> Condition:
    return lambda turn: not turn.sheet.assets.has(asset, index)


def flagged(asset: str, flag: str) -> Condition:
    return lambda turn: turn.sheet.assets.is_flagged(asset, flag)


def is_full(asset: str, meter: str) -> Condition:
    return lambda turn: (held := turn.sheet.assets.get(asset)) and held.meter(meter) == held.maximum(meter)


def could_cancel_a_die(turn: Situation) -> bool:
    dice = turn.move.roll
    return dice is not None and any(
        not dice.beats(die) and die < turn.character.momentum for die in dice.challenge
    )


def with_box(*keys: str) -> Condition:
    """For `alongside`: one of these boxes counts on the roll."""
    return lambda turn: any(map(turn.uses, keys))


def burned(turn: Situation) -> bool:
    return is_rolled(turn) and turn.roll.burned is not None


def rolled_a_one(turn: Situation) -> bool:
    return is_rolled(turn) and turn.roll.action == 1


def ends_at_no_health(harm_move: str) -> Condition:
    """Harm is taken before its roll, so it counts already."""
    return lambda turn: (
        turn.sheet.meter("health") <= (turn.amount if turn.is_a(harm_move) and not is_rolled(turn) else 0)
    )


def ticked(key: str) -> Condition:
    return lambda turn: turn.move.ticked.get(key, False)


def holds(*boons: Lasting) -> Condition:
    return lambda turn: any(turn.sheet.holds(boon.modifier.key) for boon in boons)


# Refusals


def needs(asset: str, meter: str, least: int = 1) -> RefusalCheck:
    def refusal(turn: Situation) -> Refusal | None:
        name, level = in_sentence(turn.scene.ruleset.label(meter)), turn.sheet.assets.meter(asset, meter)
        if not level:
            return Refusal("meter_empty", tr("No {meter} is left.", meter=name))
        return (
            Refusal("meter_empty", tr("It takes {n} {meter}.", n=least, meter=name))
            if level < least
            else None
        )

    return refusal


def needs_rank(least: Rank) -> RefusalCheck:
    """Of the move's track, or of the one that is planned."""

    def refusal(turn: Situation) -> Refusal | None:
        reason = tr("It must be {rank} or greater.", rank=least.in_sentence)
        return Refusal("wrong_rank", reason) if planned_rank(turn).number < least.number else None

    return refusal


# Offers


def gaining(turn: Situation, meter: str, amount: int) -> Option:
    label = tr("Take {n} {meter}", n=signed(amount), meter=in_sentence(turn.label(meter)))
    return Option(label, take(**{meter: amount}), unless_blocked(turn, meter))


def one_of(**meters: int) -> Offer:
    """For such words as "take +1 supply or +1 momentum"."""

    def choose(turn: Turn) -> Offer:
        options = {key: gaining(turn, key, amount) for key, amount in meters.items()}
        is_ally = turn.sheet.id != turn.move.character
        return choose_one(tr("{name} chooses one", name=turn.character.title) if is_ally else "", **options)

    return later(choose)


def adjust(asset: str, meter: str, by: int) -> Offer:
    return lambda turn: turn.sheet.assets.adjust(asset, meter, by)


def set_control(asset: str, control: str, value: bool | int) -> Offer:
    return lambda turn: turn.sheet.assets.set_control(asset, control, value)


def flag(asset: str, name: str, *, raised: bool = True) -> Offer:
    return lambda turn: turn.sheet.assets.flag(asset, name, raised=raised)


def upgrade(asset: str, index: int) -> Offer:
    return lambda turn: turn.sheet.assets.mark(asset, index)


def discard(asset: str) -> Offer:
    return lambda turn: turn.sheet.assets.discard(asset)


def go_without(turn: Turn) -> None:
    """A last roll for supply has failed, so it has now run out."""
    if turn.sheet.meter("supply") == 0:
        turn.sheet.set_meter("supply", 0)


def take_as(meter: str, amount: Callable[[Situation], int]) -> Offer:
    """For such words as "take +momentum equal to its health"."""
    return later(lambda turn: take(**{meter: amount(turn)}))


def everyone(*offers: Offer) -> Offer:
    return for_party(lambda _: together(*offers))


def each_ally(*offers: Offer) -> Offer:
    return later(lambda turn: together(*(for_character(ally.id, *offers) for ally in turn.sheet.allies)))


def roll_a_die(result: Callable[[int], Offer]) -> Offer:
    """Roll the action die alone."""

    def throw(turn: Turn) -> None:
        shown = turn.throw(ACTION_DIE)
        turn.remark(
            tr("The action die shows {n}.", n=shown) if shown else tr("Then the action die is rolled.")
        )
        if shown:
            result(shown)(turn)

    return throw


def change_stats(most: int = STAT_RANGE[-1], **changes: int) -> Offer:
    """No stat is raised past `most`."""

    def change(turn: Turn) -> None:
        stats = turn.character.stats
        raised = {key: min(stats[key] + by, max(most, stats[key])) for key, by in changes.items()}
        turn.sheet.update(stats=stats | {key: max(value, STAT_RANGE[0]) for key, value in raised.items()})

    return change


def mark_one(*debilities: str, otherwise: Offer) -> Offer:
    """`otherwise` is for one who has them all already."""

    def choose(turn: Turn) -> Offer:
        marks = {key: Option(turn.label(key), mark(key)) for key in debilities if not turn.sheet.has(key)}
        return choose_one(tr("Mark one"), **marks) if marks else otherwise

    return later(choose)


def stats_to_raise(turn: Situation) -> dict[str, Option]:
    return {stat: Option(turn.label(stat), change_stats(**{stat: 1})) for stat in STATS}


# Oathbreaker's end, in either game.
REDEEMED = together(
    later(lambda turn: choose_one(tr("You are redeemed. Raise a stat"), **stats_to_raise(turn))),
    discard("oathbreaker"),
)


def end_effect(key: str) -> Offer:
    return lambda turn: turn.sheet.release(key)


def release(*boons: Lasting) -> Offer:
    return together(*(end_effect(boon.modifier.key) for boon in boons))


def spent_on_a_one(key: str) -> Offer:
    return only_if(rolled_a_one, end_effect(key))


# A lasting effect that an ally may carry instead.
BEARER = Fact("bearer", tr("For whom?"), party_members)


def give(boon: Lasting, count: int = 1) -> Offer:
    return later(lambda turn: for_character(turn.fact(BEARER.key) or turn.sheet.id, hold(boon, count)))


def on_option(**extras: Offer) -> Callable[[Turn, Question], Question]:
    """For `amend`: more happens when one of these options is chosen."""

    def amend(_turn: Turn, question: Question) -> Question:
        options = {
            key: replace(option, offer=together(option.offer, extras[key])) if key in extras else option
            for key, option in question.options.items()
        }
        return replace(question, options=options)

    return amend


# Vows that an asset has marked


def tag_vow(tag: str) -> Offer:
    return later(lambda turn: change_track(tags=sorted({*turn.track.tags, tag})) if turn.track else nothing)


def is_tagged(tag: str) -> Condition:
    return lambda turn: turn.track is not None and tag in turn.track.tags


def background_vows(sheet: Sheet) -> list[Track]:
    """If no vow is marked as the background vow, any epic one may be it."""
    vows = [track for track in sheet.scene.tracks_of(sheet.character) if track.kind is TrackKind.VOW]
    return [vow for vow in vows if BACKGROUND in vow.tags] or [vow for vow in vows if vow.rank is Rank.EPIC]


def is_background_vow(turn: Situation) -> bool:
    return turn.track in background_vows(turn.sheet)


def is_shared(turn: Situation) -> bool:
    return turn.track is not None and turn.track.character is None


def for_a_shared_vow(modifier: Modifier) -> Modifier:
    """The same box, on the move of an ally who shares the vow."""
    return replace(modifier, helps_allies=True, when=is_shared)
