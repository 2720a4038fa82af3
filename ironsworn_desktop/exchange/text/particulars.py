"""The parts of a sheet that read the same on paper and as text."""

from collections.abc import Iterable, Iterator

from ironsworn_desktop.campaign.character import Character, Fate
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import COUNTDOWN, Track
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.content.assets import ControlKind, MeterShape
from ironsworn_desktop.content.datasworn import Source
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.assets.held import Held, momentum_changes
from ironsworn_desktop.engine.assets.status import boon_text, debilitating, debility_text
from ironsworn_desktop.engine.ruleset import Ruleset, boxes_text
from ironsworn_desktop.i18n import in_sentence, tr


def sharing_once(characters: Iterable[Character]) -> Iterator[tuple[Character, bool]]:
    """Each character, and whether the party's cards print with them. A former member has their own."""
    is_first = True
    for character in characters:
        is_of_the_party = character.fate is Fate.ACTIVE
        yield character, is_first or not is_of_the_party
        is_first &= not is_of_the_party


def cards_to_print(ruleset: Ruleset, character: Character, *, with_shared: bool) -> list[Held]:
    return [held for held in ruleset.cards_listed(character) if with_shared or not held.card.is_shared]


def vehicle_troubles(ruleset: Ruleset, character: Character) -> Iterator[tuple[str, str]]:
    """The troubles that count because the character is aboard, each with its vehicle's name."""
    for held in debilitating(ruleset, character):
        if held.card.is_vehicle:
            yield from ((box.label, held.title) for box in held.troubles)


def lasting_effects(ruleset: Ruleset, character: Character) -> list[str]:
    """A vehicle's troubles are not among them, since they stand with the debilities."""
    boons = [boon_text(ruleset, boon) for boon in character.boons]
    cards = (
        held for held in debilitating(ruleset, character) if not (held.card.is_vehicle and held.troubles)
    )
    return boons + [debility_text(ruleset, held, held.title) for held in cards]


def track_text(ruleset: Ruleset, track: Track) -> str:
    """The track's rank, and how far it has come or how it ended."""
    if not track.is_active:
        return DOT.join((track.rank.label, track.status.label))
    facts = [track.rank.label, boxes_text(track.ticks)]
    if (rules := ruleset.track(track.kind)).has_countdown:
        word = in_sentence(rules.countdown)
        facts.append(
            tr(
                "{countdown} {filled} of {segments}",
                countdown=word,
                filled=track.countdown,
                segments=COUNTDOWN,
            )
        )
    return DOT.join(facts)


def clock_text(clock: Clock) -> str:
    return tr("{filled} of {segments}", filled=clock.filled, segments=clock.segments)


def card_details(held: Held) -> Iterator[str]:
    """What is written and marked on the card, its abilities aside."""
    card = held.card
    for blank in card.blanks:
        if value := held.asset.options.get(blank.key):
            yield f"{blank.label}: {blank.choices.get(value, value)}"
    for control in held.controls_in_play:
        if control.shape is MeterShape.COUNTER:
            yield f"{control.label}: {held.meter(control.key)}"
        elif control.kind is ControlKind.METER:
            value, most = str(held.meter(control.key)), held.maximum(control.key)
            yield tr("{meter} {value} of {most}", meter=control.label, value=value, most=most)
        elif (state := held.control(control.key)) and not control.disables:
            yield control.label if state is True else control.choices.get(str(state), str(state))
    yield from momentum_changes(card)
    if held.is_out:
        yield held.condition


def card_words(held: Held, markdown: str) -> str:
    """A card's text, with a line for each paragraph or bullet. A player's own reads as it was typed."""
    if held.asset.own:
        return markdown.strip()
    rows = (row.strip() for row in markdown.splitlines())
    return "\n".join(("• " if row.startswith("* ") else "") + plain_words(row) for row in rows if row)


def ability_words(held: Held, index: int) -> str:
    ability = held.card.abilities[index]
    return ": ".join(filter(None, (ability.name.strip(), card_words(held, ability.text))))


def card_sources(held: Held) -> tuple[Source, ...]:
    return (held.card.source,) if held.card.source else ()
