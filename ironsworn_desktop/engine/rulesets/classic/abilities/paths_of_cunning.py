"""Fortune Hunter, Infiltrator, Pretender, Trickster."""

from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    bonus,
    needs,
    one_of,
    roll,
    rolled_a_match,
    rolled_a_one,
    tag_vow,
)
from ironsworn_desktop.engine.play.modifier import Lasts
from ironsworn_desktop.engine.play.offers import hold, later, only_if, say, take, together
from ironsworn_desktop.engine.play.script import Refusal
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.abilities.words import SECOND_BOND, abilities_of, rewards
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import weak_is_miss

ability = abilities_of("path")

_PAYMENT = later(lambda turn: adjust("fortune_hunter", "wealth", turn.track.rank.number if turn.track else 0))
_NEEDS_WEALTH = needs("fortune_hunter", "wealth")
ability(
    "fortune_hunter.0",
    bonus(ids.SWEAR_AN_IRON_VOW, add=1, then=tag_vow("fortune_hunter")),
    *rewards("fortune_hunter", tr("take your payment"), _PAYMENT),
    wealth=bonus(
        label=tr("leverage your wealth"),
        when=lambda turn: not _NEEDS_WEALTH(turn),
        add=lambda turn: turn.sheet.assets.meter("fortune_hunter", "wealth"),
        then=adjust("fortune_hunter", "wealth", -1),
    ),
)


def _can_trade(turn: Situation) -> Refusal | None:
    if turn.sheet.has("unprepared"):
        return Refusal("unprepared", tr("Supply cannot rise while you are unprepared."))
    return _NEEDS_WEALTH(turn)


ability.free_action(
    "fortune_hunter.1",
    tr("Trade wealth for supply"),
    together(adjust("fortune_hunter", "wealth", -1), take(supply=2)),
    refusal=_can_trade,
)
ability(
    "fortune_hunter.2",
    bonus(
        ids.RESUPPLY,
        alongside=rolled_a_match(Outcome.STRONG_HIT),
        instead=together(take(supply=1), adjust("fortune_hunter", "wealth", 1)),
    ),
)

ability("infiltrator.0", bonus(add=1, momentum=1))
ability(
    "infiltrator.1",
    bonus(ids.GATHER_INFORMATION, ids.SECURE_AN_ADVANTAGE, roll_with=roll("shadow"), momentum=1),
)
ability("infiltrator.2", bonus(ids.RESUPPLY, roll_with=roll("shadow"), hit=one_of(momentum=1, supply=1)))

_DOUBTED = only_if(rolled_a_one, say(tr("Someone doubts your false identity.")))
_IDENTITIES = {
    add: ability.boon(
        f"false_identity_{add}",
        tr("add +{n} under that name", n=add),
        bonus(add=add, then=_DOUBTED),
        Lasts.UNTIL_ENDED,
    )
    for add in (1, 2)
}
ability.move(
    ability.move_id("pretender.0", "establish_false_identity"),
    hit=later(lambda turn: hold(_IDENTITIES[turn.outcome.dice_beaten])),
)
ability("pretender.1", bonus(ids.SOJOURN, roll_with=roll("shadow"), momentum=1))
ability("pretender.2", bonus(ids.SECURE_AN_ADVANTAGE, rerolls=True))

ability("trickster.0", bonus(ids.FACE_DANGER, ids.SECURE_AN_ADVANTAGE, ids.COMPEL, add=1))
ability("trickster.1", bonus(ids.GATHER_INFORMATION, roll_with=roll("shadow"), momentum=2))
ability.either(
    "trickster.2",
    secret=bonus(ids.FORGE_A_BOND, label=tr("keep your secret"), roll_with=roll("shadow")),
    truth=bonus(
        ids.FORGE_A_BOND,
        label=tr("reveal the truth"),
        strong=SECOND_BOND,
        shift=weak_is_miss,
        before_rolling=True,
    ),
)
