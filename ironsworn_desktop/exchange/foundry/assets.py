"""Foundry's asset cards. Each is a whole copy that the player may have edited, and it keeps its id if so."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from ironsworn_desktop.campaign.asset import OwnAbility
from ironsworn_desktop.content.assets import Ability, AssetCard, ControlKind
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.exchange.foundry.documents import Document, unlinked
from ironsworn_desktop.exchange.importing.builder import Builder, facts
from ironsworn_desktop.exchange.importing.cards import GivenCard, highest, known_card
from ironsworn_desktop.exchange.importing.html_text import markdown_of
from ironsworn_desktop.exchange.importing.loose import bare, number_of
from ironsworn_desktop.i18n import tr

_ALIKE = 0.9  # the share of an ability's words that two printings of one card have in common


def card_of(builder: Builder, item: Document, holder: str) -> GivenCard:
    """An edited card is the player's own. Where ours is used, wording that differs is kept in the notes."""
    given = _given(item, {bare(card.category) for card in builder.library.assets.values()})
    if (card := known_card(given, builder.library)) is None:
        return given
    if _is_edited(given, card):
        return replace(given, id="", is_custom=True, category=given.category or card.category)
    builder.keep(holder, tr("Foundry's wording of {card}", card=card.name), "\n\n".join(_unlike(given, card)))
    return _with_clocks(given, item, card)


def _with_clocks(given: GivenCard, item: Document, card: AssetCard) -> GivenCard:
    """There a clock belongs to an ability, and here to the card."""
    numbers = [n for n, ability in enumerate(item.body.parts("abilities"), 1) if ability.flag("hasClock")]
    if not (numbers and card.control("clock")):
        return given
    label = tr("Clock {n}", n=numbers[0])
    return replace(given, values={"clock" if key == label else key: v for key, v in given.values.items()})


def _given(item: Document, categories: set[str]) -> GivenCard:
    body, meter = item.body, item.body.part("track")
    # Until October 2022 a card had no category, and was named "Companion / Hound".
    category, _, name = (part.strip() for part in item.name.partition("/"))
    if not name or bare(category) not in categories:
        category, name = "", item.name
    abilities = body.parts("abilities")
    values: dict[str, object] = {each.text("name"): each.text("value") for each in body.parts("fields")}
    values |= {each.text("name"): each.flag("ticked") for each in body.parts("conditions")}
    for number, ability in enumerate(abilities, 1):
        if ability.flag("hasClock"):
            values[tr("Clock {n}", n=number)] = ability.number("clockTicks")
    options = body.parts("exclusiveOptions")
    chosen = (each.text("name") for each in options if each.flag("selected") or each.flag("selecteed"))
    return GivenCard(
        id=item.card_id,
        name=name,
        category=body.text("category") or category,
        requirement=item.markdown("requirement", "description"),
        abilities=[
            OwnAbility(name=each.text("name"), text=markdown_of(unlinked(each.text("description"))))
            for each in abilities
        ],
        marks=[each.get("enabled") for each in abilities],
        values=values,
        choice=next(chosen, ""),
        # A meter that is switched off holds filler.
        meter=meter.get("value" if "value" in meter else "current") if meter.flag("enabled") else None,
        meter_label=meter.text("name"),
        meter_maximum=meter.get("max"),
    )


def _is_edited(given: GivenCard, card: AssetCard) -> bool:
    if _has_longer_meter(given, card):
        return True
    if not any(each.text for each in given.abilities):
        return False
    if len(given.abilities) != len(card.abilities):
        return True
    pairs = [(_words(a), _words(b)) for a, b in zip(given.abilities, card.abilities, strict=True)]
    alike = [_are_alike(theirs, ours) for theirs, ours in pairs]
    same_numbers = all(_numbers(theirs) == _numbers(ours) for theirs, ours in pairs)
    if any(alike):
        return not (all(alike) and same_numbers)
    # With no ability in our words it may be a translation, which keeps the numbers and sometimes the name.
    return not (same_numbers or bare(given.name) == bare(card.name))


def _has_longer_meter(given: GivenCard, card: AssetCard) -> bool:
    meter = next((each for each in card.controls if each.kind is ControlKind.METER), None)
    if meter is None or given.meter is None:
        return False
    return (number_of(given.meter_maximum) or 0) > highest(meter, card)


def _unlike(given: GivenCard, card: AssetCard) -> Iterator[str]:
    """The name and the texts that the file words in its own way, as Markdown."""
    if given.name and bare(given.name) != bare(card.name):
        yield facts({tr("Name"): given.name})
    if given.requirement and bare(given.requirement) != bare(plain_words(card.requirement)):
        yield given.requirement
    for theirs, ours in zip(given.abilities, card.abilities, strict=False):
        if theirs.text and _words(theirs) != _words(ours):
            yield ": ".join(filter(None, (theirs.name, theirs.text)))


def _words(ability: OwnAbility | Ability) -> list[str]:
    """Old cards have a button, which leaves only "+wits", where the rules say "roll +wits"."""
    words = re.findall(r"\d+|[^\W\d_]+", f"{ability.name} {plain_words(ability.text)}".casefold())
    return [word for word in words if word != "roll"]


def _are_alike(theirs: list[str], ours: list[str]) -> bool:
    matcher = SequenceMatcher(a=theirs, b=ours, autojunk=False)
    return matcher.real_quick_ratio() >= _ALIKE and matcher.ratio() >= _ALIKE


def _numbers(words: list[str]) -> list[str]:
    return sorted(filter(str.isdigit, words))
