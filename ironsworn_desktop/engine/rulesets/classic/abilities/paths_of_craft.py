"""Alchemist, Dancer, Improviser, Storyweaver, Wright."""

from dataclasses import replace
from itertools import combinations

from ironsworn_desktop.engine.assets.ability_words import (
    BEARER,
    STATS,
    always,
    bonus,
    give,
    is_rolled,
    one_of,
    roll,
    ticked,
    with_box,
)
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts, Modifier
from ironsworn_desktop.engine.play.offers import for_character, for_party, hold, later, suffer, take, together
from ironsworn_desktop.engine.play.questions import Question
from ironsworn_desktop.engine.play.script import Fact, Offer
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.abilities.words import abilities_of
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import BOND
from ironsworn_desktop.engine.rulesets.classic.moves.sojourn import FOCUS
from ironsworn_desktop.i18n import joined, tr
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import weak_is_miss

ability = abilities_of("path")

# By stat: an elixir's name, alone and inside a sentence.
_ELIXIRS = {
    "edge": (tr("Deftness"), tr("deftness")),
    "heart": (tr("Audacity"), tr("audacity")),
    "iron": (tr("Vigor"), tr("vigor")),
    "shadow": (tr("Slyness"), tr("slyness")),
    "wits": (tr("Clarity"), tr("clarity")),
}
_EFFECTS = {stat: name for stat, (name, _) in _ELIXIRS.items()}


def _is_hale(turn: Situation) -> bool:
    return all(turn.sheet.meter(meter) >= 1 for meter in ("health", "spirit", "momentum"))


_DRUNK = {
    stat: ability.boon(
        f"elixir_{stat}",
        tr("add +1 to {stat}", stat=stat),
        always(using=stat, add=1),
        Lasts.UNTIL_ENDED,
        source=name,
        holds_while=_is_hale,
    )
    for stat, name in _EFFECTS.items()
}


def _dose(stats: tuple[str, ...]) -> Lasting:
    drinking = bonus(
        ids.FACE_DANGER, roll_with=roll("iron"), hit=together(*(hold(_DRUNK[stat]) for stat in stats))
    )
    effects = joined(" + ", (_ELIXIRS[stat][1] for stat in stats))
    label = tr("drink a dose of {effects} with Face Danger", effects=effects)
    return ability.boon(f"dose_{'_'.join(stats)}", label, drinking, Lasts.ONE_USE, stacks=True)


_DOSES = {frozenset(stats): _dose(stats) for size in (1, 2) for stats in combinations(STATS, size)}


def _second_effects(turn: Situation) -> dict[str, str]:
    others = {stat: name for stat, name in _EFFECTS.items() if stat != turn.fact("effect")}
    return {"double": tr("A second dose"), **others} if turn.sheet.assets.has("alchemist", 1) else {}


_CREATE_ELIXIR = ability.move_id("alchemist.0", "create_elixir")
_RECIPE = (
    Fact("effect", tr("Effect"), lambda _: {stat: f"{name} ({stat})" for stat, name in _EFFECTS.items()}),
    Fact("more", tr("And"), _second_effects),
    BEARER,
)


def _create_elixir(turn: Turn) -> Offer:
    effects = frozenset({turn.fact("effect"), turn.fact("more")}.intersection(STATS))
    return give(_DOSES[effects], count=2 if turn.fact("more") == "double" else 1)


ability.move(
    _CREATE_ELIXIR, hit=later(_create_elixir), facts=_RECIPE, cost=suffer(supply=1), weak=suffer(supply=1)
)
ability("alchemist.1")
ability("alchemist.2", always(_CREATE_ELIXIR, add=1, momentum=1))

_ADMIRED = ability.boon(
    "admired", tr("add +2 with someone from the audience, once"), bonus(add=2), Lasts.ONE_USE, source="Dancer"
)
ability("dancer.0", bonus(ids.SECURE_AN_ADVANTAGE, using="edge", add=1, momentum=2, strong=hold(_ADMIRED)))
ability("dancer.1", bonus(ids.FACE_DANGER, using="edge", add=1, momentum=1))


def _commemorate(turn: Turn) -> Offer:
    if turn.outcome is Outcome.STRONG_HIT:
        return for_party(lambda _: take(momentum=2, spirit=1))
    return one_of(momentum=1, spirit=1)


ability.move(ability.move_id("dancer.2", "commemorate"), hit=later(_commemorate))


def _supply_for_one_more(box: str, label: str = "") -> Modifier:
    """Offered after a roll that was made with `box` ticked."""
    return bonus(
        label=label, when=lambda turn: is_rolled(turn) and ticked(box)(turn), add=1, then=suffer(supply=1)
    )


def _improvises(turn: Situation) -> bool:
    """The move that the card names is an expansion's."""
    held = turn.sheet.assets.get("improviser")
    return held is not None and turn.is_a(*held.card.abilities[0].names_moves)


ability("improviser.0", bonus(when=_improvises, roll_with=roll("wits"), momentum=1))
ability(
    "improviser.1",
    bonus(ids.SECURE_AN_ADVANTAGE, ids.FACE_DANGER, add=1, momentum=1),
    more=_supply_for_one_more("improviser.1", label=tr("−1 supply for +1 more")),
)
ability("improviser.2", bonus(add=2, strong=take(momentum=1), shift=weak_is_miss, before_rolling=True))


def _share_a_story(turn: Turn, question: Question) -> Question:
    """Allies who chose to relax before the storyweaver did hear the story once it is told."""
    if (relax := question.options.get("relax")) is None:
        return question
    earlier = [each.id for each in turn.sheet.allies if turn.has_chosen("relax", each.id)]
    if any(turn.sheet.of(each).assets.has("storyweaver", 1) for each in earlier):
        listeners = [turn.sheet.id]
    elif turn.sheet.assets.has("storyweaver", 1):
        listeners = [turn.sheet.id, *earlier]
    else:
        return question
    story = (for_character(each, one_of(spirit=1, momentum=1)) for each in listeners)
    relax = replace(relax, offer=together(relax.offer, *story), refusal=None)  # The shaken gain momentum.
    return replace(question, options={**question.options, "relax": relax})


ability("storyweaver.0", bonus(ids.SECURE_AN_ADVANTAGE, ids.COMPEL, ids.FORGE_A_BOND, add=1, momentum=1))
ability("storyweaver.1", always(ids.MAKE_CAMP, serves_the_party=True, amend=_share_a_story))
ability("storyweaver.2", always(ids.SOJOURN, FOCUS, alongside=with_box(BOND.key), add=1))

_GIFT = ability.boon(
    "gift",
    tr("reroll any dice with them, once"),
    bonus(ids.COMPEL, ids.FORGE_A_BOND, ids.TEST_YOUR_BOND, rerolls=True),
    Lasts.ONE_USE,
    stacks=True,
)
ability("wright.0", bonus(ids.SECURE_AN_ADVANTAGE, ids.FACE_DANGER, add=1, momentum=1))
ability("wright.1", _supply_for_one_more("wright.0"))
ability.free_action("wright.2", tr("Give your work as a gift"), hold(_GIFT))
