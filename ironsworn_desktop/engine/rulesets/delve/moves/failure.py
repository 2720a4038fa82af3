"""The failure track."""

from ironsworn_desktop.engine.assets.ability_words import always
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts
from ironsworn_desktop.engine.play.offers import choose_one, earn, follow_with, hold, take, together, unless
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic.ids import SWEAR_AN_IRON_VOW
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import MAX_TICKS
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

OATH = Lasting(
    always(SWEAR_AN_IRON_VOW, key="oath", label=tr("reroll any dice to Swear an Iron Vow"), rerolls=True),
    Lasts.ONE_USE,
)


def _tick(ticks: int) -> Offer:
    return lambda turn: turn.sheet.tick(ids.FAILURE_TRACK, ticks)


def mark_a_miss(turn: Turn) -> None:
    """Only the final outcome counts, after any reroll or burn."""
    if turn.move.roll and turn.outcome is Outcome.MISS and not turn.is_a(ids.LEARN_FROM_YOUR_FAILURES):
        _tick(2 if turn.roll.is_progress else 1)(turn)


@scripts(ids.MARK_YOUR_FAILURE)
def mark_your_failure(_turn: Turn) -> Offer:
    return choose_one(
        tr("A miss that is accepted here is marked by itself. This is for any other."),
        action=Option(tr("A miss"), _tick(1)),
        progress=Option(tr("A miss on a progress move"), _tick(2)),
    )


def _needs_six_boxes(turn: Situation) -> Refusal | None:
    if turn.value(ids.FAILURE_TRACK) >= ids.ENOUGH_TO_LEARN:
        return None
    return Refusal("needs_six_boxes", tr("Your failure track needs six full boxes."))


def _discard(held: Held) -> Offer:
    return together(earn(2 * len(held.marked)), lambda turn: turn.sheet.assets.discard(held.id))


@scripts(ids.LEARN_FROM_YOUR_FAILURES, refusal=_needs_six_boxes)
def learn_from_your_failures(turn: Turn) -> Offer:
    lesson = together(earn(turn.outcome.dice_beaten + 1), _tick(-MAX_TICKS))
    if turn.outcome is not Outcome.STRONG_HIT:
        return lesson
    cards = {held.card.key: Option(held.title, _discard(held)) for held in turn.sheet.assets.cards}
    which = choose_one(tr("Discard which asset?"), **cards) if cards else nothing
    change = choose_one(
        discard=Option(
            tr("Adjust your approach"), which, unless(not cards, tr("You have no asset to discard"))
        ),
        vow=Option(tr("Make an oath"), together(hold(OATH), follow_with(SWEAR_AN_IRON_VOW))),
        momentum=Option(tr("Ready your next steps"), take(momentum=3)),
    )
    return together(lesson, change)
