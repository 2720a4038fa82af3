"""The parts of a sheet that read the same on paper and as text."""

from collections.abc import Iterator

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import COUNTDOWN, Track
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.content.assets import ControlKind
from ironsworn_desktop.content.datasworn import Source
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.assets.held import Held, momentum_changes
from ironsworn_desktop.engine.assets.status import boon_text, debilitating
from ironsworn_desktop.engine.ruleset import Ruleset, boxes_text
from ironsworn_desktop.i18n import tr


def lasting_effects(ruleset: Ruleset, character: Character) -> list[str]:
    boons = [boon_text(ruleset, boon) for boon in character.boons]
    cards = debilitating(ruleset, character)
    return boons + [ruleset.words.card_counts_as_debility(held.title) for held in cards]


def track_text(ruleset: Ruleset, track: Track) -> str:
    """The track's rank, and how far it has come or how it ended."""
    if not track.is_active:
        return DOT.join((track.rank.label, track.status.label))
    facts = [track.rank.label, boxes_text(track.ticks)]
    if ruleset.track(track.kind).has_countdown:
        facts.append(tr("countdown {filled} of {segments}", filled=track.countdown, segments=COUNTDOWN))
    return DOT.join(facts)


def clock_text(clock: Clock) -> str:
    return tr("{filled} of {segments}", filled=clock.filled, segments=clock.segments)


def card_details(held: Held) -> Iterator[str]:
    """What is written and marked on the card, its abilities aside."""
    card = held.card
    for blank in card.blanks:
        if value := held.asset.options.get(blank.key):
            yield f"{blank.label}: {blank.choices.get(value, value)}"
    for control in card.controls:
        if control.kind is ControlKind.METER:
            value, most = str(held.meter(control.key)), held.maximum(control.key)
            yield tr("{meter} {value} of {most}", meter=control.label, value=value, most=most)
        elif state := held.control(control.key):
            yield control.label if state is True else control.choices.get(str(state), str(state))
    yield from momentum_changes(card)
    if held.is_out:
        yield tr("Dying") if held.is_dying else tr("Out of action")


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
