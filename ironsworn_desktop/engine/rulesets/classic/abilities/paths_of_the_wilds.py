"""Animal Kin, Herbalist, Outcast, Rider, Waterborn, Wayfinder, Wildblood."""

from dataclasses import replace

from ironsworn_desktop.engine.assets.ability_words import (
    always,
    bonus,
    burned,
    go_without,
    is_rolled,
    one_of,
    roll,
)
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    for_character,
    hold,
    later,
    mark_progress,
    only_if,
    suffer,
    take,
    together,
    unless_blocked,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Offer, Refusal
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    SECOND_BOND,
    abilities_of,
    is_animal,
    sworn_quest,
)
from ironsworn_desktop.engine.rulesets.classic.moves.adventure import give_health
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import rest
from ironsworn_desktop.engine.rulesets.classic.sheet_changes import SCRAPE_BY
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import strong_is_weak

ability = abilities_of("path")


def _knows_an_animal_fully(turn: Situation) -> bool:
    return any(
        is_animal(held.card) and len(held.marked) == len(held.card.abilities)
        for held in turn.sheet.assets.cards
    )


ability("animal_kin.0", bonus(add=1, momentum=1))
ability(
    "animal_kin.1",
    always(ids.ADVANCE, discount=is_animal),
    bond=bonus(
        ids.FORGE_A_BOND, when=_knows_an_animal_fully, automatic=Outcome.STRONG_HIT, strong=SECOND_BOND
    ),
)
ability("animal_kin.2", bonus(once_per_fight=True, rerolls=True, momentum=1))


def _needs_herbs(turn: Situation) -> Refusal | None:
    return None if turn.sheet.meter("supply") else Refusal("meter_empty", tr("No supply is left."))


def _pay_for_food_later(_turn: Turn, question: Question) -> Question:
    """The cost of partaking depends on the herbalist, who may be the last to choose."""
    if (partake := question.options.get("partake")) is None:
        return question
    return replace(question, options={**question.options, "partake": replace(partake, offer=rest(1))})


def _serve_the_meal(turn: Turn) -> None:
    diners = [turn.sheet.of(each.id) for each in turn.scene.party if turn.has_chosen("partake", each.id)]
    cook = next((sheet for sheet in diners if sheet.assets.has("herbalist", 2)), None)
    for diner in diners:
        if diner is cook:
            meal = together(suffer(supply=1), rest(1))
        else:
            meal = take(health=1) if cook else suffer(supply=1)
        for_character(diner.id, meal)(turn)


ability.either(
    "herbalist.0",
    add=bonus(ids.HEAL, label=tr("add +2"), add=2, refusal=_needs_herbs, before_rolling=True),
    health=bonus(
        ids.HEAL,
        label=tr("+1 health on a hit"),
        hit=give_health(1),
        refusal=_needs_herbs,
        before_rolling=True,
    ),
)
ability(
    "herbalist.1",
    always(
        ids.HEAL,
        when=lambda turn: turn.fact("patient") != turn.move.character,
        hit=one_of(spirit=1, momentum=1),
    ),
)
ability(
    "herbalist.2",
    always(ids.MAKE_CAMP, serves_the_party=True, amend=_pay_for_food_later, hit=_serve_the_meal),
)


@ability.book.scripts(SCRAPE_BY, if_dismissed=go_without)
def scrape_by(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(supply=1)
        case Outcome.WEAK_HIT:
            exchange = together(suffer(momentum=2), take(supply=1))
            trade = Option(tr("Scrape by"), exchange, unless_blocked(turn, "supply"))
            return choose_one(trade=trade, go_without=Option(tr("Go without"), go_without))
        case Outcome.MISS:
            return go_without


ability("outcast.0")
ability("outcast.1", bonus(ids.SOJOURN, rerolls=True, shift=strong_is_weak, before_rolling=True))
ability("outcast.2", always(ids.REACH_YOUR_DESTINATION, strong=take(momentum=2)))

_PUSH_THE_HORSE = only_if(
    lambda turn: turn.sheet.assets.get("horse"),
    follow_with(ids.COMPANION_ENDURE_HARM, amount=1, facts={"companion": "asset:classic/companion/horse"}),
)
ability(
    "rider.0",
    bonus(
        ids.HEAL,
        ids.FACE_DANGER,
        add=1,
        momentum=1,
        is_default=lambda turn: turn.move.facts.get("patient", "").endswith("/horse"),
    ),
)
ability("rider.1", bonus(ids.UNDERTAKE_A_JOURNEY, when=is_rolled, add=1, then=_PUSH_THE_HORSE))
ability("rider.2", bonus(ids.SECURE_AN_ADVANTAGE, using="wits", add=1, momentum=1))


def _fair_waters(key: str, move: str) -> Lasting:
    return ability.boon(
        key, tr("reroll any dice"), always(move, rerolls=True), Lasts.NEXT_MOVE, source="Waterborn"
    )


_ANCHORAGE = together(hold(_fair_waters("anchorage", ids.MAKE_CAMP)), follow_with(ids.MAKE_CAMP))
_BOUNTY = together(hold(_fair_waters("bounty", ids.RESUPPLY)), follow_with(ids.RESUPPLY))


def _landfall(turn: Turn) -> Offer:
    return choose_one(
        wind=Option(tr("The wind is at your back"), mark_progress()),
        anchor=Option(tr("Find safe anchor"), _ANCHORAGE),
        bounty=Option(tr("Reap the bounty"), _BOUNTY, unless_blocked(turn, "supply")),
    )


ability(
    "waterborn.0", bonus(ids.FACE_DANGER, ids.GATHER_INFORMATION, ids.SECURE_AN_ADVANTAGE, add=1, momentum=1)
)
ability("waterborn.1", bonus(ids.UNDERTAKE_A_JOURNEY, add=1, strong=later(_landfall)))
ability("waterborn.2", bonus(ids.ENTER_THE_FRAY, rerolls=True))

ability(
    "wayfinder.0",
    always(ids.UNDERTAKE_A_JOURNEY, strong=take(momentum=1), then=only_if(burned, take(momentum=1))),
)
ability("wayfinder.1", bonus(ids.SECURE_AN_ADVANTAGE, ids.GATHER_INFORMATION, add=1, momentum=1))
ability("wayfinder.2", *sworn_quest("wayfinder"))


def _one_more_comfort(_turn: Turn, question: Question) -> Question:
    if "recuperate" not in question.options:
        return question
    prompt = tr("{prompt}, and one more", prompt=question.prompt)
    return replace(
        question, prompt=prompt, most=question.most + 1, least=question.least and question.least + 1
    )


ability("wildblood.0", bonus(ids.FACE_DANGER, ids.SECURE_AN_ADVANTAGE, ids.GATHER_INFORMATION, add=1))
ability("wildblood.1", bonus(ids.FACE_DANGER, ids.SECURE_AN_ADVANTAGE, add=1, momentum=1))
ability("wildblood.2", bonus(ids.MAKE_CAMP, roll_with=roll("wits"), amend=_one_more_comfort))
