"""Tracks: `bell`, `roll bell 2 0`, `mark bell: found the smith`, `new vow Free the valley epic`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.play.bare_rolls import PROGRESS_ROLL
from ironsworn_desktop.engine.ruleset import TrackRules
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.track_story import event_title
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.palette.matching import Words, fit, shortlist, words_in
from ironsworn_desktop.ui.palette.moves import offer
from ironsworn_desktop.ui.palette.query import Query
from ironsworn_desktop.ui.palette.results import Result, going_to, performing
from ironsworn_desktop.ui.targets import TrackTarget

if TYPE_CHECKING:  # Searching needs no Qt.
    from ironsworn_desktop.ui.controller import Controller

_MOST_WITH_MOVES = 4  # tracks. If more fit, only the best has its moves tried: the rest would be far down.


def likely_tracks(typed: Words, scene: Scene, among: Sequence[Track]) -> Sequence[Track]:
    labels = {kind: scene.ruleset.track(kind).label for kind in TrackKind}
    return shortlist(typed, among, lambda track: (track.title, labels[track.kind]))


def active_tracks(query: Query, scene: Scene) -> Iterator[Result]:
    """A track's name alone lists all that can be done with it, the harmless first."""
    likely = likely_tracks(query.words, scene, scene.tracks_of(scene.character))
    fits = {track.id: _fit_of_name(query, scene, track) for track in likely}
    fitting = [track_id for track_id, score in fits.items() if score]
    with_moves = fitting if len(fitting) <= _MOST_WITH_MOVES else [max(fitting, key=fits.__getitem__)]
    for track in likely:
        kind, named = scene.ruleset.track(track.kind).label, fits[track.id]
        if query.is_plain:
            score = max(named, fit(query.words, track.title, tr("go show")))
            does = tr("Go to it on the sheet")
            yield Result(track.title, does, kind, score, going_to(TrackTarget(track.id)), subject=track)
        if query.signed is None or not query.numbers:
            by_verb = _fit_of(query, track, kind, tr("mark progress inflict harm"))
            score = max(0.95 * named if query.is_plain else 0, by_verb)
            yield from _marking(query, scene, track, score)
        named = named if track.id in with_moves else 0
        if query.signed is None and (score := max(0.9 * named, _fit_of(query, track, kind, tr("roll")))):
            card = scene.ruleset.progress_move(track.kind) or scene.ruleset.card(PROGRESS_ROLL)
            yield offer(scene, card.id, score, card.approaches[0], " ".join(query.numbers), track=track.id)
        for card in scene.ruleset.track_moves(track.kind) if named and query.is_plain else ():
            yield offer(scene, card.id, 0.85 * named, track=track.id)


def track_words(query: Query, scene: Scene) -> Iterator[Result]:
    """After a colon come a few words, for a new mark or for the track's last event."""
    command, _, words = (part.strip() for part in query.text.partition(":"))
    typed = words_in(command)
    for track in likely_tracks(typed, scene, scene.tracks_of(scene.character)) if words else ():
        rules = scene.ruleset.track(track.kind)
        named = fit(typed, track.title, also=rules.label)
        if track.history and not track.history[-1].words:
            does = tr("Write “{words}” at: {event}", words=words, event=event_title(rules, track.history[-1]))
            write = performing(tracks.write_words, track.id, len(track.history) - 1, words)
            yield Result(track.title, does, rules.label, named, write)
        verbs = tr("mark progress inflict harm"), rules.marked
        score = max(0.95 * named, *(fit(typed, track.title, verb, also=rules.label) for verb in verbs))
        mark = performing(tracks.mark_with_words, track.id, rules.marks(scene.character), words)
        yield Result(track.title, tr("Mark progress: “{words}”", words=words), rules.label, score, mark)


def new_tracks(query: Query, scene: Scene) -> Iterator[Result]:
    for kind, rules in scene.ruleset.track_kinds.items():
        if rules.button:
            yield from adding(query, rules, partial(_add, kind))


def adding(query: Query, kind: TrackRules, add: Callable[[str, Rank, Controller], None]) -> Iterator[Result]:
    """The rank may stand before the kind or after the name."""
    score, rest = query.after_new
    if not score:
        return
    ranks, rank = {words_in(each.label): each for each in Rank}, Rank.DANGEROUS
    for end in (0, -1):
        if rest and words_in(rest[end]) in ranks:
            rank = ranks[words_in(rest.pop(end))]
            break
    whole = words_in(kind.label)  # A kind of two words may be typed as both, or as either.
    length = len(whole) if words_in(" ".join(rest[: len(whole)])) == whole else 1
    typed, name = words_in(" ".join(rest[:length])), " ".join(rest[length:]).rstrip(",")
    does = tr("Add this {kind} to the sheet: {rank}", kind=kind.in_sentence, rank=rank.in_sentence)
    title = name or tr("New {kind}", kind=kind.in_sentence)
    alike = (fit(typed, kind.label) or fit(typed, kind.button)) if typed else 0.95
    yield Result(title, does, kind.label, score * alike, partial(add, name, rank))


def _fit_of_name(query: Query, scene: Scene, track: Track) -> float:
    kind = scene.ruleset.track(track.kind).label
    return 0.97 * max(fit(query.words, track.title, also=kind), 0.9 * fit(query.words, kind))


def _fit_of(query: Query, track: Track, kind: str, verbs: str) -> float:
    """The verb alone fits any track."""
    by_verb = fit(query.words, verbs.split(maxsplit=1)[0], also=f"{verbs} {kind}")
    return max(fit(query.words, track.title, verbs, also=kind), 0.9 * by_verb)


def _marking(query: Query, scene: Scene, track: Track, score: float) -> Iterator[Result]:
    if len(query.numbers) > 1:
        return
    rules = scene.ruleset.track(track.kind)
    usual = rules.marks(scene.character)
    times = next(each for each in (query.signed, query.number, usual) if each is not None)
    verb = tr("Inflict {n} harm", n=times) if rules.takes_harm else tr("Mark progress")
    does = tr(
        "{verb}: {before} to {after} boxes",
        verb=tr("Take back progress") if times < 0 else verb,
        before=progress.in_boxes(track.ticks),
        after=progress.in_boxes(progress.marked(track.ticks, track.rank, times)),
    )
    command = performing(tracks.mark_progress, track.id, times)
    yield Result(track.title, does, rules.label, score, command, subject=track)


def _add(kind: TrackKind, name: str, rank: Rank, controller: Controller) -> None:
    known = set(controller.state.all(Track))
    controller.perform(tracks.add_track, kind, name, rank)
    for track_id in controller.state.all(Track).keys() - known:
        controller.go_to(TrackTarget(track_id, focus=not name))
