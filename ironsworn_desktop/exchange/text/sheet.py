"""Character sheets in words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap

from ironsworn_desktop.campaign.character import Character, Fate
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.ruleset import Ruleset, SheetSection, boxes_text
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.engine.track_story import event_details, event_title
from ironsworn_desktop.exchange.text import manuscript, particulars
from ironsworn_desktop.exchange.text.manuscript import Block, Item
from ironsworn_desktop.i18n import signed, tr


def sheets(state: State, characters: Sequence[Character]) -> manuscript.Manuscript:
    parts = [
        manuscript.Part(each.title, list(_sheet(state, each, with_shared=with_shared)))
        for each, with_shared in particulars.sharing_once(characters)
    ]
    return manuscript.Manuscript(state.campaign.name, "", parts, ruleset_for(state).words)


def _sheet(state: State, character: Character, *, with_shared: bool) -> Iterator[Block]:
    ruleset = ruleset_for(state)
    rules, limits, points = ruleset.library.sheet, ruleset.limits(character), character.experience
    standing = "" if character.fate is Fate.ACTIVE else character.fate.label
    yield manuscript.Profile("", standing=standing, portrait=manuscript.portrait_of(state, character))
    if character.description.strip():
        yield manuscript.Remark(character.description)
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
    status = (Item(tr("Momentum"), momentum), *meters, Item(tr("Experience"), experience))
    yield from _listed(tr("Status"), status)
    marked = (Item(each.label) for key, each in rules.debilities.items() if key in character.debilities)
    troubles = starmap(Item, particulars.vehicle_troubles(ruleset, character))
    yield from _listed(ruleset.words.debilities, (*marked, *troubles))
    yield from _listed(tr("Progress"), _tracks(ruleset, ruleset.tracks_listed(state, character)))
    added = list(ruleset.sheet_sections(state, character))
    yield from _sections(each for each in added if not each.follows_assets)
    for title, text in (tr("Gear"), character.gear), (tr("Notes"), character.notes):
        if text.strip():
            yield from (manuscript.Heading(title), manuscript.Plain(text))
    for held in particulars.cards_to_print(ruleset, character, with_shared=with_shared):
        heading, *rest = _card(held)
        yield from (heading, *manuscript.figure(state, held.asset.picture, held.title), *rest)
    yield from _listed(tr("Lasting effects"), map(Item, particulars.lasting_effects(ruleset, character)))
    yield from _sections(each for each in added if each.follows_assets)
    clocks = (Item(each.title, particulars.clock_text(each)) for each in state.in_order(Clock))
    yield from _listed(tr("Clocks"), clocks)
    finished = state.tracks_of(character, active=False)
    yield from _listed(tr("Finished"), _tracks(ruleset, finished))
    for track in (*state.tracks_of(character), *finished):
        yield from _story(ruleset, track)


def _story(ruleset: Ruleset, track: Track) -> Iterator[Block]:
    """Only a track that the player has written about has its story told."""
    if not (track.notes.strip() or track.last_words):
        return
    rules = ruleset.track(track.kind)
    yield manuscript.Heading(tr("The story of {name}", name=track.title))
    if track.notes.strip():
        yield manuscript.Prose(track.notes)
    yield from _listed("", (Item(event_title(rules, each), event_details(each)) for each in track.history))


def _card(held: Held) -> Iterator[Block]:
    card, sources = held.card, particulars.card_sources(held)
    yield manuscript.Heading(f"{card.category or tr('Asset')}: {card.name}")
    if details := DOT.join(particulars.card_details(held)):
        yield manuscript.Remark(details)
    if card.requirement:
        yield manuscript.Remark(particulars.card_words(held, card.requirement), sources)
    for index in range(len(card.abilities)):
        box = "■" if held.is_marked(index) else "□"
        yield manuscript.Plain(f"{box} {particulars.ability_words(held, index)}", sources)


def _sections(sections: Iterable[SheetSection]) -> Iterator[Block]:
    for section in sections:
        if section.ticks is not None:
            yield from (manuscript.Heading(section.title), manuscript.Plain(boxes_text(section.ticks)))
        yield from _listed(section.title if section.ticks is None else "", starmap(Item, section.items))


def _listed(title: str, items: Iterable[Item]) -> Iterator[manuscript.Listing]:
    if found := list(items):
        yield manuscript.Listing(title, items=found)


def _tracks(ruleset: Ruleset, tracks: Iterable[Track]) -> Iterator[Item]:
    for track in tracks:
        kind = ruleset.track(track.kind).label
        yield Item(track.title, DOT.join((kind, particulars.track_text(ruleset, track))))
