"""The campaign as a book: its cast, its truths, the journal in chapters, and its people and places."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from ironsworn_desktop.campaign.character import Character, Fate
from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.people import People
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.chapters import are_numbered
from ironsworn_desktop.campaign.text.links import by_name
from ironsworn_desktop.campaign.text.markdown import heading_text
from ironsworn_desktop.campaign.text.setting import day_label, pieces_of
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import Track, TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import Page, PageKind, Truth
from ironsworn_desktop.content.datasworn import Source
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.maps.contents import art_credits, routes_on
from ironsworn_desktop.engine.oracles.resolver import tables_in
from ironsworn_desktop.engine.ruleset import InChronicle, Ruleset
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.engine.track_story import ending_of
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.text import manuscript
from ironsworn_desktop.exchange.text.manuscript import Block, Item, Part
from ironsworn_desktop.exchange.text.particulars import track_text
from ironsworn_desktop.i18n import tr, trn

_MOST_NAMES_IN_A_SUBTITLE = 4

ShowMap = Callable[[State, Map], Block]


def chronicle(
    state: State,
    journal: Iterable[Entry],
    *,
    mechanics: bool = True,
    with_art: bool = True,
    show_map: ShowMap | None = None,
) -> manuscript.Manuscript:
    """Painting a map takes Qt, so the book has maps only if it is given `show_map`."""
    ruleset = ruleset_for(state)
    library = ruleset.library
    maps = list(_maps(state, ruleset, show_map)) if show_map and with_art else []
    parts = [
        Part(tr("The cast"), list(_cast(state, ruleset, with_art=with_art))),
        Part(tr("The truths of the world"), list(_truths(state, library))),
        Part(trn("The map", "The maps", len(state.all(Map))), maps),
    ]
    entries = (entry for entry in journal if mechanics or entry.kind in (EntryKind.PROSE, EntryKind.PICTURE))
    sources = library.sources_by_id()
    chapters = _chapters(entries, state, sources, with_art=with_art)
    appendix = Part(tr("People and places"), list(_people_and_places(state, sources, with_art=with_art)))
    return manuscript.Manuscript(
        state.campaign.name,
        _subtitle(state, ruleset),
        [*(part for part in parts if part.blocks), *chapters, *([appendix] if appendix.blocks else [])],
        ruleset.words,
        has_contents=True,
        has_maps=bool(maps),
    )


def _subtitle(state: State, ruleset: Ruleset) -> str:
    names = [each.title for each in state.characters if each.name.strip()]
    if not 0 < len(names) <= _MOST_NAMES_IN_A_SUBTITLE:
        return ruleset.words.chronicle
    *others, last = names
    everyone = tr("{others} and {last}", others=", ".join(others), last=last) if others else last
    return tr("The chronicle of {names}", names=everyone)


def _cast(state: State, ruleset: Ruleset, *, with_art: bool) -> Iterator[Block]:
    tracks = state.in_order(Track)
    vows = [track for track in tracks if track.kind is TrackKind.VOW]
    is_alone = len(state.characters) == 1
    for character in state.characters:
        standing = "" if character.fate is Fate.ACTIVE else character.fate.label
        portrait = manuscript.portrait_of(state, character) if with_art else b""
        yield manuscript.Profile(character.title, standing=standing, portrait=portrait)
        if character.description.strip():
            yield manuscript.Remark(character.description)
        if own := [_vow(vow) for vow in vows if is_alone or vow.character == character.id]:
            yield manuscript.Listing(tr("Vows"), items=own)
        yield from _added(state, ruleset, character, InChronicle.WITH_CHARACTER)
    if added := list(_added(state, ruleset, (state.party or state.characters)[0], InChronicle.WITH_PARTY)):
        yield from (
            added if is_alone else (manuscript.Profile(tr("The party"), standing="", portrait=b""), *added)
        )
    if shared := [_vow(vow) for vow in vows if not is_alone and vow.character is None]:
        yield manuscript.Listing(tr("Vows sworn together"), items=shared)
    if challenges := [each for each in tracks if ruleset.track(each.kind).has_countdown and each.is_active]:
        items = [Item(each.title, track_text(ruleset, each)) for each in challenges]
        yield manuscript.Listing(tr("Scene challenges under way"), items=items)


def _added(state: State, ruleset: Ruleset, character: Character, place: InChronicle) -> Iterator[Block]:
    for section in ruleset.sheet_sections(state, character):
        if section.in_chronicle is place and section.items:
            yield manuscript.Listing(section.title, items=[Item(*each) for each in section.items])


def _vow(vow: Track) -> Item:
    ends = {TrackStatus.DONE: tr("Fulfilled"), TrackStatus.FAILED: tr("Forsaken")}
    return Item(vow.title, DOT.join(filter(None, (vow.rank.label, ends.get(vow.status)))))


def _truths(state: State, library: Library) -> Iterator[Block]:
    """The chosen truths, in the rulebook's order. One whose pack has gone keeps what the player wrote."""
    truths = state.all(Truth)
    for key in dict.fromkeys(each for each in (*library.truths, *truths) if each in truths):
        truth, card, blocks = truths[key], library.truths.get(key), []
        if card and truth.option is not None and truth.option < len(card.options):
            paragraphs = card.options[truth.option].told(truth.row).split("\n\n")
            blocks.append(manuscript.Plain("\n\n".join(map(plain_words, paragraphs)), (card.source,)))
        if truth.text.strip():
            blocks.append(manuscript.Plain(truth.text))
        if blocks:
            yield manuscript.Heading(card.name if card else tr("Another truth"))
            yield from blocks


def _maps(state: State, ruleset: Ruleset, show_map: ShowMap) -> Iterator[Block]:
    """Each map, and the journeys drawn on it. A damaged one must not cost the player their book."""
    for chart in state.in_order(Map):
        try:
            yield show_map(state, chart)
            yield from map(manuscript.Remark, art_credits(state, chart.id))
        except PlainError as error:
            yield manuscript.Remark(str(error))
        if journeys := [_journey(ruleset, track) for _, track in routes_on(state, chart.id)]:
            yield manuscript.Listing(ruleset.charting().journeys, items=journeys)


def _journey(ruleset: Ruleset, journey: Track) -> Item:
    standing = tr("Under way") if journey.is_active else ending_of(ruleset.track(journey.kind), journey)
    return Item(journey.title, DOT.join((journey.rank.label, standing)))


def _chapters(
    entries: Iterable[Entry], state: State, sources: Mapping[str, Source], *, with_art: bool
) -> list[Part]:
    named = len(state.characters) > 1
    opening: list[Block] = []
    chapters: list[tuple[str, list[Block]]] = []
    blocks, previous = opening, None
    for entry in entries:
        text = entry.text
        if entry.chapter:
            blocks = []
            chapters.append((heading_text(entry.chapter) or entry.chapter, blocks))
            text = text.lstrip().partition("\n")[2]
        if day := day_label(entry, previous):
            blocks.append(manuscript.Dateline(day))
        previous = entry
        if entry.kind is EntryKind.PICTURE:
            blocks += manuscript.figure(state, entry.picture if with_art else None, text, has_caption=True)
        elif entry.kind is not EntryKind.PROSE:
            tables = (draw.table for draw in entry.answer.draws) if entry.answer else ()
            quoted = tuple(sources[table] for table in tables if table in sources)
            pieces = pieces_of(entry, named=named, with_art=with_art)
            blocks.append(manuscript.Mechanic(text, quoted, pieces=pieces))
        elif text.strip():
            blocks.append(manuscript.Prose(text))
    is_numbered = are_numbered(title for title, _ in chapters)
    parts = [
        Part(title, blocks, None if is_numbered else number)
        for number, (title, blocks) in enumerate(chapters, 1)
    ]
    return [Part(tr("Prologue") if parts else tr("The journal"), opening), *parts] if opening else parts


def _people_and_places(state: State, sources: Mapping[str, Source], *, with_art: bool) -> Iterator[Block]:
    """Of the notes, only those that an oracle made: factions, creatures and the like."""
    people = People(state)
    for page in by_name(
        each for each in state.all(Page).values() if each.profile or each.kind is not PageKind.NOTE
    ):
        has_notes = bool(page.text.strip())
        whereabouts = " ".join(people.whereabouts(page))
        above: list[Block] = []
        if with_art and page.profile and not page.picture:
            above += manuscript.painting(page.profile.art, page.title)
        above += manuscript.figure(state, page.picture if with_art else None, page.title)
        if has_notes or above or whereabouts or page.name.strip():
            yield manuscript.Subject(
                page.title, kind=page.label, whereabouts=whereabouts, has_notes=has_notes or bool(above)
            )
            yield from above
            if has_notes:
                tables = (table for fact in page.facts for table in tables_in(fact.oracle))
                yield manuscript.Prose(page.text, tuple(sources[each] for each in tables if each in sources))
