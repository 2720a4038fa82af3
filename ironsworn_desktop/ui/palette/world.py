"""The world: `kira`, `fight wolf`, `havens`, `new person Kira`, `new clock The siege 8`, `fill siege`."""

from collections.abc import Callable, Iterator

from ironsworn_desktop.campaign.world import SEGMENTS, Clock, Page, PageKind
from ironsworn_desktop.engine.edits import clocks, pages, world
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.palette.matching import fit, shortlist, words_in
from ironsworn_desktop.ui.palette.query import Query
from ironsworn_desktop.ui.palette.results import Command, Result, going_to, performing
from ironsworn_desktop.ui.targets import ClockTarget, PageTarget, SettingTarget, WorldPartTarget
from ironsworn_desktop.ui.world.parts import part_names, rolling_title

_BOOK = 0.85  # A move or a track of the same name comes first.


def the_setting(query: Query, scene: Scene) -> Iterator[Result]:
    if not (query.words and query.is_plain):
        return
    library, words, tab = scene.ruleset.library, query.words, tr("World")
    for part, name in part_names(scene.ruleset).items():
        score = 0.95 * fit(words, name, also=tab)
        yield Result(name, tr("Open it"), tab, score, going_to(WorldPartTarget(part)))
    book = scene.ruleset.oracles()
    for generator in book.generators.values():
        # It comes before its tables once its whole word is typed.
        is_meant = generator.id in book.pages and set(words_in(generator.label)) <= set(words)
        score = (0.99 if is_meant else 0.93) * fit(words, generator.label, also=tr("roll generate"))
        command = _in_part("pages", pages.roll_page, generator.id)
        yield Result(rolling_title(generator), tr("Make a page by the oracle"), tab, score, command)
    for card in library.truths.values():
        score = _BOOK * fit(words, card.name, also=tr("Truth"))
        command = going_to(SettingTarget(card.id))
        yield Result(
            card.name, tr("Pick, roll or write this truth"), tr("Truth"), score, command, subject=card
        )
    score = _BOOK * fit(words, tr("truths"), tr("roll"), also=tr("all"))
    does, command = tr("Settle them by the dice"), _in_part("truths", world.roll_all_truths)
    yield Result(tr("Roll the truths"), does, tab, score, command)
    for tag, articles in ((tr("Atlas"), library.atlas), (tr("Bestiary"), library.bestiary)):
        for each in articles.values():
            score = _BOOK * fit(words, each.name, also=tag)
            yield Result(
                each.name, tr("Read about it"), tag, score, going_to(SettingTarget(each.id)), subject=each
            )
            if each.rank:
                does = tr("Enter the Fray against it: {rank}", rank=each.rank.in_sentence)
                score = max(0.95 * score, 0.95 * fit(words, each.name, tr("fight")))
                command = performing(world.start_fight, each.name, each.rank)
                yield Result(each.name, does, tag, score, command, subject=each)


def own_world(query: Query, scene: Scene) -> Iterator[Result]:
    own_pages = list(scene.all(Page).values()) if query.is_plain else []
    for page in shortlist(query.words, own_pages, lambda page: (page.title, *page.aliases)):
        score = max(fit(query.words, name, also=page.label) for name in (page.title, *page.aliases))
        command = going_to(PageTarget(page.id))
        yield Result(page.title, tr("Open the page"), page.label, 0.96 * score, command, subject=page)
    own_clocks = [] if query.numbers else list(scene.all(Clock).values())
    for clock in shortlist(query.words, own_clocks, lambda clock: (clock.title,)):
        tag = tr("Clock")
        named = 0.96 * fit(query.words, clock.title, also=tag)
        if query.is_plain:
            yield Result(clock.title, tr("Go to the clock"), tag, named, going_to(ClockTarget(clock.id)))
        filled = max(0, min(clock.filled + (query.signed or 1), clock.segments))
        if filled != clock.filled:
            does = tr("Set it to {n} of {total}", n=filled, total=clock.segments)
            score = max(0.95 * named, fit(query.words, clock.title, tr("fill tick mark"), also=tag))
            yield Result(clock.title, does, tag, score, performing(clocks.fill_clock, clock.id, filled))


def new_things(query: Query, scene: Scene) -> Iterator[Result]:
    score, rest = query.after_new
    if not score:
        return
    noun, name = "".join(rest[:1]), " ".join(rest[1:])

    def alike(word: str) -> float:
        return score * (fit(words_in(noun), word) if noun else 0.9)

    for kind in PageKind:
        title = name or tr("New {kind}", kind=kind.in_sentence)
        does = tr("Make a page for this {kind}", kind=kind.in_sentence)
        command = _in_part("pages", pages.add_page, kind, name)
        yield Result(title, does, kind.label, alike(kind.label), command)
    for oracle, page in scene.ruleset.oracles().pages.items() if not name else ():
        title = rolling_title(page)
        command = _in_part("pages", pages.roll_page, oracle)
        yield Result(title, tr("Make a page by the oracle"), tr("World"), 0.95 * alike(page.label), command)
    start, _, last = name.rpartition(" ")
    name, size = (start, int(last)) if last in map(str, SEGMENTS) else (name, 6)
    does, command = tr("Add a clock of {n}", n=size), _in_part("clocks", clocks.add_clock, name, size)
    yield Result(name or tr("New clock"), does, tr("Clock"), alike(tr("Clock")), command)


def _in_part(part: str, action: Callable[..., str], *args: object) -> Command:
    """Perform `action` with that part of the World tab in view."""
    go, perform = going_to(WorldPartTarget(part)), performing(action, *args)
    return lambda controller: (go(controller), perform(controller))
