"""Keen, Leech, Talisman, Visage, Ward."""

from dataclasses import replace

from ironsworn_desktop.engine.assets.ability_words import (
    BEARER,
    adjust,
    always,
    barred,
    bonus,
    give,
    holds,
    release,
    spent_on_a_one,
)
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts, Modifier
from ironsworn_desktop.engine.play.offers import (
    answer,
    for_character,
    hold,
    later,
    take,
    together,
    unless_blocked,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Offer, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    ATTACKS,
    abilities_of,
    inflicts_harm,
    no_iron,
    seeks_to_harm,
)
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import endure_harm, endure_stress
from ironsworn_desktop.engine.rulesets.classic.sheet_changes import HEAVY_RUNE
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.rules.rolls import Outcome

ability = abilities_of("ritual")

_KEEN = ability.move_id("keen.0", "keen")
_KEEN_EDGE = ability.boon(
    "keen_edge",
    tr("+1 harm, until you roll a 1"),
    barred(always(*ATTACKS, harm=1, then=spent_on_a_one("keen_edge")), no_iron),
    Lasts.UNTIL_ENDED,
)
_KEEN_SONG = ability.boon(
    "keen_song",
    tr("add +1 and take +2 momentum as a fight begins, once"),
    barred(bonus(ids.DRAW_THE_CIRCLE, ids.ENTER_THE_FRAY, ids.BATTLE, add=1, momentum=2), no_iron),
    Lasts.ONE_USE,
    holds_while=holds(_KEEN_EDGE),
)
ability.move(_KEEN, hit=give(_KEEN_EDGE), facts=(BEARER,), weak=endure_stress(2))
ability("keen.1", always(_KEEN, hit=give(_KEEN_SONG)))
ability("keen.2", always(_KEEN, add=1, momentum=1))


def _drink(turn: Turn) -> Offer:
    """Each point of harm is a point of health or momentum; with the upgrade, for others too."""
    points = turn.harm_inflicted

    def gains() -> dict[str, Option]:
        return {
            meter: Option(turn.label(meter), take(**{meter: 1}), unless_blocked(turn, meter), repeats=points)
            for meter in ("health", "momentum")
        }

    options = gains()
    if turn.sheet.assets.has("leech", 1):
        for ally in turn.sheet.allies:
            with turn.on_behalf_of(ally.id):
                for meter, gain in gains().items():
                    label = tr("{label} ({name})", label=gain.label, name=ally.title)
                    options[f"{ally.id}/{meter}"] = replace(
                        gain, label=label, offer=for_character(ally.id, gain.offer)
                    )
        for held in turn.sheet.assets.companions:
            options[held.card.key] = Option(held.title, adjust(held.id, "health", 1), repeats=points)
    prompt = trn("The rune drinks: take {n} point", "The rune drinks: take {n} points", points)
    question = Question(prompt=prompt, options=options, least=points, most=points, is_allocation=True)
    return answer(question) if points else nothing


_LEECH = ability.move_id("leech.0", "draw_blood_rune")
_THIRST = bonus(alongside=seeks_to_harm, rerolls=True, harm=2, hit=later(_drink), is_last=True)
_RUNES = {
    Outcome.STRONG_HIT: ability.boon(
        "leech", tr("reroll any dice, inflict +2 harm and drink it, once"), _THIRST, Lasts.ONE_USE
    ),
    Outcome.WEAK_HIT: ability.boon(
        HEAVY_RUNE,
        tr("reroll any dice, inflict +2 harm and drink it, once; a debility until then"),
        _THIRST,
        Lasts.ONE_USE,
    ),
}
ability.move(_LEECH, hit=together(release(*_RUNES.values()), later(lambda turn: hold(_RUNES[turn.outcome]))))
ability("leech.1")
ability("leech.2", always(_LEECH, add=1, momentum=1))

_TALISMAN = ability.move_id("talisman.0", "fashion_talisman")


def _charm(add: int, *, is_greater: bool) -> Lasting:
    if is_greater:
        label = tr("add +{n} against any supernatural threat, until you roll a 1", n=add)
    else:
        label = tr("add +{n} against its target, until you roll a 1", n=add)
    key = f"greater_talisman_{add}" if is_greater else f"talisman_{add}"
    return ability.boon(key, label, bonus(add=add, then=spent_on_a_one(key)), Lasts.UNTIL_ENDED)


_CHARMS = {(add, greater): _charm(add, is_greater=greater) for greater in (False, True) for add in (1, 2)}
_FASHIONING = later(lambda turn: give(_CHARMS[turn.outcome.dice_beaten, turn.uses("talisman.1")]))
ability.move(_TALISMAN, hit=_FASHIONING, facts=(BEARER,))
ability(
    "talisman.1", bonus(_TALISMAN, label=tr("a charm against all supernatural threats"), before_rolling=True)
)
ability("talisman.2", always(_TALISMAN, add=1, momentum=1))

_VISAGE = ability.move_id("visage.0", "paint_visage")
_PAINTED = ability.boon(
    "visage",
    tr("add +2 and take +1 momentum through fear, until you roll a 1"),
    bonus(ids.SECURE_AN_ADVANTAGE, ids.COMPEL, add=2, momentum=1, then=spent_on_a_one("visage")),
    Lasts.UNTIL_ENDED,
)
ability.move(_VISAGE, hit=hold(_PAINTED), weak=endure_harm(2))
ability(
    "visage.1", bonus(*ATTACKS, ids.BATTLE, is_default=holds(_PAINTED), add=1, then=spent_on_a_one("visage"))
)
ability("visage.2", always(_VISAGE, add=1, momentum=1))


def _wards(power: int, odds: str) -> dict[str, Lasting]:
    def ward(kind: str, label: str, modifier: Modifier, lasts: Lasts = Lasts.ONE_USE) -> Lasting:
        return ability.boon(f"ward_{kind}_{power}", label, modifier, lasts)

    alarm = tr("+{n} momentum when a foe first crosses it", n=power)
    bane, snare = tr("+{n} harm within it, once", n=power), tr("it is {odds} to trap a foe", odds=odds)
    return {
        "momentum": ward("momentum", alarm, bonus(then=take(momentum=power))),
        "harm": ward("harm", bane, bonus(alongside=inflicts_harm, harm=power)),
        "trap": ward("trap", snare, bonus(when=lambda _: False), Lasts.UNTIL_ENDED),
    }


_WARD = ability.move_id("ward.0", "ward")
_WARDS = _wards(1, tr("likely")), _wards(2, tr("almost certain"))


def _ward(turn: Turn) -> Offer:
    labels = {"momentum": tr("Alarm"), "harm": tr("Bane"), "trap": tr("Snare")}
    options = {
        key: Option(labels[key], hold(boon)) for key, boon in _WARDS[turn.sheet.assets.has("ward", 1)].items()
    }
    count = turn.outcome.dice_beaten
    return answer(Question(prompt=tr("Choose {n}", n=count), options=options, least=count, most=count))


ability.move(_WARD, hit=later(_ward))
ability("ward.1")
ability("ward.2", always(_WARD, add=1, momentum=1))
