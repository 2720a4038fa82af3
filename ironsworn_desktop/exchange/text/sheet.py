"""Character sheets in words."""

from collections.abc import Iterable, Iterator, Sequence

from ironsworn_desktop.campaign.character import Character, Fate
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.exchange.text import particulars
from ironsworn_desktop.exchange.text.manuscript import (
    Block,
    Heading,
    Item,
    Listing,
    Manuscript,
    Part,
    Plain,
    Profile,
    Remark,
)
from ironsworn_desktop.exchange.text.particulars import Particulars, boxes_told
from ironsworn_desktop.i18n import signed, tr


def sheets(state: State, characters: Sequence[Character]) -> Manuscript:
    parts = [Part(each.title, list(_sheet(state, each))) for each in characters]
    return Manuscript(state.campaign.name, "", parts)


def _sheet(state: State, character: Character) -> Iterator[Block]:
    ruleset, more = ruleset_for(state), Particulars(state, character)
    rules, limits, points = ruleset.library.sheet, ruleset.limits(character), character.experience
    standing = "" if character.fate is Fate.ACTIVE else character.fate.label
    yield Profile("", standing=standing, portrait=state.portrait_of(character))
    if character.description.strip():
        yield Remark(character.description)
    stats = (Item(stat.label, str(character.stats.get(key, 0))) for key, stat in rules.stats.items())
    yield from _listed(tr("Stats"), stats)
    momentum = tr(
        "{now} (max {most}, reset {reset})",
        now=signed(character.momentum),
        most=signed(limits.maximum("momentum")),
        reset=signed(limits.momentum_reset),
    )
    meters = (Item(meter.label, str(state.meter(character, key))) for key, meter in rules.meters.items())
    experience = tr("{earned} earned · {spent} spent", earned=points.earned, spent=points.spent)
    yield from _listed(
        tr("Status"), (Item(tr("Momentum"), momentum), *meters, Item(tr("Experience"), experience))
    )
    marked = (Item(each.label) for key, each in rules.debilities.items() if key in character.debilities)
    yield from _listed(tr("Debilities"), marked)
    yield from _listed(tr("Progress"), map(_track, state.tracks_of(character)))
    yield Heading(tr("Bonds"))
    yield Plain(boxes_told(character.special_tracks.get("bonds", 0)))
    yield from _listed("", (Item(bond.name) for bond in character.bonds))
    for title, text in (tr("Gear"), character.gear), (tr("Notes"), character.notes):
        if text.strip():
            yield from (Heading(title), Plain(text))
    for held in more.assets:
        yield from _card(held)
    yield from _listed(tr("Lasting effects"), map(Item, more.effects))
    yield from _delve(more)
    yield from _listed(tr("Clocks"), (Item(each.title, particulars.clock_told(each)) for each in more.clocks))
    yield from _listed(tr("Finished"), map(_track, state.tracks_of(character, active=False)))


def _card(held: Held) -> Iterator[Block]:
    card, sources = held.card, particulars.card_sources(held)
    yield Heading(f"{card.category or tr('Asset')}: {card.name}")
    if details := DOT.join(particulars.card_details(held)):
        yield Remark(details)
    if card.requirement:
        yield Remark(particulars.card_words(held, card.requirement), sources)
    for index in range(len(card.abilities)):
        yield Plain(
            f"{'■' if held.is_marked(index) else '□'} {particulars.ability_words(held, index)}", sources
        )


def _delve(more: Particulars) -> Iterator[Block]:
    for track, site in more.sites:
        met = (slot for slot in more.denizens(site) if slot.detail)
        yield from _listed(tr("Site: {name}", name=track.title), (*more.about(site), *met))
    for vow, threat in more.threats:
        items = (*particulars.about_threat(vow, threat), Item(tr("Menace"), boxes_told(threat.menace)))
        yield from _listed(tr("Threat: {name}", name=particulars.threat_title(threat)), items)
    if more.failure is not None:
        yield from (Heading(tr("Failure")), Plain(boxes_told(more.failure)))
    yield from _listed(tr("Rarities"), more.rarities)


def _listed(title: str, items: Iterable[Item]) -> Iterator[Listing]:
    if found := list(items):
        yield Listing(title, items=found)


def _track(track: Track) -> Item:
    return Item(track.title, DOT.join((track.kind.label, particulars.track_told(track))))
