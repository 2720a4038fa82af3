"""Empath, Firebrand, Kinetic, Looper, Shade."""

from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    always,
    bonus,
    is_rolled,
    missed,
    needs,
    roll,
    rolled_a_match,
    set_control,
    silently,
    without_box,
)
from ironsworn_desktop.engine.play.modifier import Lasts
from ironsworn_desktop.engine.play.offers import hold, later, reset_momentum, say, take, together
from ironsworn_desktop.engine.play.script import Fact, Offer
from ironsworn_desktop.engine.play.situation import REROLLED, Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    Degree,
    abilities_of,
    lose_momentum,
    mark_if_fighting,
    mark_objective,
    needs_full_momentum,
    on_any_move,
    while_it_lasts,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    endure_harm,
    endure_stress,
    pay_the_price,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.suffer import ignore_the_loss
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

ability = abilities_of("path")

_INSIGHT = ability.boon(
    "insight", tr("add +1 with them, in this scene"), on_any_move(add=1), Lasts.UNTIL_ENDED, source="Empath"
)
_READ_HEART = ability.rolled(
    "empath.0", "read_heart", strong=together(take(momentum=2), hold(_INSIGHT)), weak=take(momentum=1)
)


def _those_to_soothe(turn: Situation) -> dict[str, str]:
    allies = {ally.id: ally.title for ally in turn.sheet.allies}
    return {"other": tr("Someone else"), **allies} if allies else {}


def _soothe(turn: Turn) -> None:
    for sheet in turn.sheet.party:
        if sheet.id == turn.fact("soothed"):
            sheet.take("spirit", 2)


ability("empath.1", bonus(_READ_HEART, label=tr("sway them"), momentum=1, hit=mark_if_fighting))
ability(
    "empath.2",
    bonus(
        ids.FACE_DANGER,
        label=tr("soothe someone"),
        facts=(Fact("soothed", tr("Who is soothed?"), _those_to_soothe),),
        roll_with=roll("spirit"),
        momentum=1,
        hit=_soothe,
    ),
)


def _change_fire(by: int) -> Offer:
    return adjust("firebrand", "fire", by)


ability.rolled(
    "firebrand.0",
    "gather_energy",
    strong=_change_fire(3),
    weak=_change_fire(2),
    miss=together(_change_fire(2), endure_harm(2)),
)
ability(
    "firebrand.0",
    bonus(label=tr("1 fire, for +2"), add=2, cost=_change_fire(-1), **while_it_lasts("firebrand.0", "fire")),
)
ability(
    "firebrand.1",
    bonus(
        ids.ENDURE_HARM,
        label=tr("the harm becomes fire"),
        alongside=rolled_a_match(Outcome.STRONG_HIT),
        instead=together(ignore_the_loss, later(lambda turn: _change_fire(min(turn.amount, 3)))),
    ),
)
ability(
    "firebrand.2",
    bonus(
        ids.GAIN_GROUND,
        ids.STRIKE,
        label=tr("all your fire, for an automatic strong hit"),
        refusal=needs("firebrand", "fire", 3),
        automatic=Outcome.STRONG_HIT,
        hit=mark_objective,
        then=set_control("firebrand", "fire", 0),
    ),
)

ability("kinetic.0", on_any_move(label=tr("2 momentum, for +2"), add=2, cost=lose_momentum(2)))
ability(
    "kinetic.1",
    on_any_move(
        label=tr("3 momentum, for +2"),
        when=is_rolled,
        alongside=without_box("kinetic.0"),
        add=2,
        first=lose_momentum(3),
    ),
)
ability(
    "kinetic.2",
    on_any_move(
        label=tr("reset momentum, for an automatic strong hit"),
        when=lambda turn: not needs_full_momentum(turn),
        cost=reset_momentum,
        automatic=Outcome.STRONG_HIT,
        hit=mark_if_fighting,
    ),
)

# The link is a flag on the card for each meter noted: "link", whose it is, the meter, and its value.
_LINKED = ("health", "supply")
_GAPS = {"minutes": (tr("Minutes"), 4), "hours": (tr("Hours"), 3), "days": (tr("Days"), 2)}


def _link(turn: Turn) -> None:
    noted = [f"link {sheet.id} {key} {sheet.meter(key)}" for sheet in turn.sheet.party for key in _LINKED]
    turn.sheet.assets.change("looper", flags=noted)
    turn.remark(tr("The party's health and supply are noted."))


def _return_to_the_link(turn: Turn) -> None:
    if not any(each.startswith("link ") for asset in turn.character.assets for each in asset.flags):
        turn.remark(tr("No link was noted: set health and supply by hand."))
    for sheet in turn.sheet.party:
        for key in _LINKED:
            for value in range(sheet.limits.maximum(key) + 1):
                if turn.sheet.assets.is_flagged("looper", f"link {sheet.id} {key} {value}"):
                    sheet.set_meter(key, value)


ability(
    "looper.0",
    bonus(
        ids.ENDURE_HARM,
        ids.COMPANION_TAKES_A_HIT,
        ids.WITHSTAND_DAMAGE,
        label=tr("loop back, to reroll any dice"),
        alongside=missed,
        first=lose_momentum(2),
        rerolls=True,
        strong=take(momentum=1),
    ),
)
ability.free_action("looper.1", tr("Link to this moment"), _link)
ability.rolled(
    "looper.1",
    "loop_back",
    using=" ".join(_GAPS),
    values=lambda _: _GAPS,
    conditions=(silently(key="no_burning", bars_burning=True),),
    strong=_return_to_the_link,
    weak=together(_return_to_the_link, endure_stress(2)),
    miss=together(_return_to_the_link, pay_the_price),
)
ability(
    "looper.2",
    always(label=tr("+1 on an ability's reroll"), when=lambda turn: REROLLED in turn.move.facts, add=1),
)

_VEIL = Degree("veil", tr("Action die"), {5: "5", 6: tr("6, in darkness")})
ability(
    "shade.0",
    on_any_move(
        label=tr("veiled"),
        facts=(_VEIL.fact,),
        action_die=_VEIL,
        miss=say(tr("You are revealed, and have no veil until this is over.")),
    ),
)
ability.rolled(
    "shade.1",
    "shroud_in_darkness",
    strong=say(tr("The dark spreads beyond where you stand.")),
    weak=say(tr("The dark covers only where you stand.")),
    miss=say(tr("No darkness comes, and you are noticed.")),
)
ability.free_action("shade.2", tr("Drop your veil"), take(momentum=2))
