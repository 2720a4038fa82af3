"""The words that any game's abilities are written in."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ironsworn_desktop.campaign.character import STAT_RANGE
from ironsworn_desktop.engine.play.fight import inflict
from ironsworn_desktop.engine.play.modifier import Condition, Lasting, Modifier
from ironsworn_desktop.engine.play.offers import (
    change_track,
    choose_one,
    for_character,
    hold,
    later,
    on_hit,
    only_if,
    party_members,
    take,
    together,
    unless_blocked,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import in_sentence, signed, tr
from ironsworn_desktop.rules.odds import Throw
from ironsworn_desktop.rules.rolls import Outcome

RefusalCheck = Callable[[Situation], Refusal | None]


def bonus(  # noqa: PLR0913 - each is a phrase that the cards use
    *moves: str,
    momentum: int = 0,
    harm: int = 0,
    hit: Offer = nothing,
    strong: Offer = nothing,
    then: Offer = nothing,
    using: str = "",
    **details: Any,
) -> Modifier:
    """With no moves, any action roll. `momentum` and `harm` come on a hit, `then` whatever the outcome."""
    gains = (take(momentum=momentum) if momentum else nothing, inflict(harm) if harm else nothing, hit)
    after = together(on_hit(*gains, only_if(scored(Outcome.STRONG_HIT), strong)), then)
    return replace(Modifier(moves=moves, stats=tuple(using.split()), after=after), **details)


def always(*moves: str, **details: Any) -> Modifier:
    """A bonus that hangs on nothing in the story, and so starts ticked."""
    return bonus(*moves, is_default=True, **details)


def barred(modifier: Modifier, bar: RefusalCheck) -> Modifier:
    """While `bar` refuses, the box does not start ticked, and only overruling can tick it."""
    usual = modifier.is_default
    return replace(
        modifier,
        refusal=lambda turn: bar(turn) or modifier.refusal(turn),
        is_default=lambda turn: not bar(turn) and (usual(turn) if callable(usual) else usual),
    )


def reminder(*moves: str, **details: Any) -> Modifier:
    return Modifier(moves=moves, is_reminder=True, **details)


def roll(*values: str) -> Callable[[Situation], tuple[str, ...]]:
    return lambda _: values


# Conditions


def scored(outcome: Outcome) -> Condition:
    return lambda turn: turn.has_outcome and turn.outcome is outcome


def is_rolled(turn: Situation) -> bool:
    return turn.move.roll is not None


def rolled(*outcomes: Outcome) -> Condition:
    """For `alongside`: what the dice count as, which depends on the other boxes."""
    return lambda turn: is_rolled(turn) and turn.outcome in outcomes


def with_box(*keys: str) -> Condition:
    """For `alongside`: one of these boxes counts on the roll."""
    return lambda turn: any(map(turn.uses, keys))


def burned(turn: Situation) -> bool:
    return is_rolled(turn) and turn.roll.burned is not None


def rolled_a_one(turn: Situation) -> bool:
    return is_rolled(turn) and turn.roll.action == 1


def ticked(key: str) -> Condition:
    return lambda turn: turn.move.ticked.get(key, False)


def holds(*boons: Lasting) -> Condition:
    return lambda turn: any(turn.sheet.holds(boon.modifier.key) for boon in boons)


# Refusals


def needs(asset: str, meter: str) -> RefusalCheck:
    def refusal(turn: Situation) -> Refusal | None:
        reason = tr("No {meter} is left.", meter=in_sentence(turn.label(meter)))
        return None if turn.sheet.assets.meter(asset, meter) else Refusal("meter_empty", reason)

    return refusal


# Shifts


def weak_is_miss(outcome: Outcome, _throw: Throw) -> Outcome:
    return Outcome.MISS if outcome is Outcome.WEAK_HIT else outcome


def strong_is_weak(outcome: Outcome, _throw: Throw) -> Outcome:
    return Outcome.WEAK_HIT if outcome is Outcome.STRONG_HIT else outcome


# Offers


def one_of(**meters: int) -> Offer:
    """For such words as "take +1 supply or +1 momentum"."""

    def choose(turn: Turn) -> Offer:
        labels = {
            key: tr("Take {n} {meter}", n=signed(n), meter=in_sentence(turn.label(key)))
            for key, n in meters.items()
        }
        gains = {key: take(**{key: n}) for key, n in meters.items()}
        options = {key: Option(labels[key], gains[key], unless_blocked(turn, key)) for key in meters}
        is_ally = turn.sheet.id != turn.move.character
        return choose_one(tr("{name} chooses one", name=turn.character.title) if is_ally else "", **options)

    return later(choose)


def adjust(asset: str, meter: str, by: int) -> Offer:
    return lambda turn: turn.sheet.assets.adjust(asset, meter, by)


def change_stats(most: int = STAT_RANGE[-1], **changes: int) -> Offer:
    """No stat is raised past `most`."""

    def change(turn: Turn) -> None:
        stats = turn.character.stats
        raised = {key: min(stats[key] + by, max(most, stats[key])) for key, by in changes.items()}
        turn.sheet.update(stats=stats | {key: max(value, STAT_RANGE[0]) for key, value in raised.items()})

    return change


def release(*boons: Lasting) -> Offer:
    def end(turn: Turn) -> None:
        for boon in boons:
            turn.sheet.release(boon.modifier.key)

    return end


def spent_on_a_one(key: str) -> Offer:
    return only_if(rolled_a_one, lambda turn: turn.sheet.release(key))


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


def is_shared(turn: Situation) -> bool:
    return turn.track is not None and turn.track.character is None


def for_a_shared_vow(modifier: Modifier) -> Modifier:
    """The same box, on the move of an ally who shares the vow."""
    return replace(modifier, helps_allies=True, when=is_shared)
