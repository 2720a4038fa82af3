"""Reads the notes of progress tracks and clocks."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from ironsworn_desktop.campaign.track import COUNTDOWN, Track, TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.exchange.importing.loose import bare
from ironsworn_desktop.exchange.iron_vault.prose import about_track
from ironsworn_desktop.exchange.iron_vault.read.builder import VaultBuilder, target_of
from ironsworn_desktop.exchange.iron_vault.read.front_matter import spelled_out
from ironsworn_desktop.exchange.iron_vault.read.notes import Note
from ironsworn_desktop.exchange.iron_vault.vocabulary import EXPEDITION, ODDS, TRACK_TYPES
from ironsworn_desktop.i18n import tr

_KINDS = {bare(word): kind for kind, name in TRACK_TYPES.items() for word in (name, kind.value)} | {
    "": TrackKind.OTHER,
    bare(EXPEDITION): TrackKind.JOURNEY,
    "objective": TrackKind.FOE,
    "scene": TrackKind.CHALLENGE,
    "fight": TrackKind.FOE,
}
_STATES = ("complete", "incomplete")
_OF_A_CLOCK = ("name", "segments", "progress", "tags")
_CLOCK_WORD = re.compile(r"\b(?:countdown|tension|clock)\b", re.IGNORECASE)


def countdowns(tracks: Sequence[Note], clocks: Sequence[Note]) -> dict[Note, Note]:
    """Each scene challenge's clock: the one of four segments that is named after it, or exported with it."""
    free: defaultdict[str, list[Note]] = defaultdict(list)
    for clock in clocks:
        if clock.fields.number("segments") == COUNTDOWN:
            key = clock.ours.text("countdown_of") if clock.ours else bare(_CLOCK_WORD.sub("", clock.name))
            free[key].append(clock)
    paired = {}
    for track in tracks:
        key = track.ours.text("id") or bare(track.name)
        if _kind(track) is TrackKind.CHALLENGE and key and free[key]:
            paired[track] = free[key].pop(0)
    return paired


def add_track(builder: VaultBuilder, note: Note, owners: Mapping[str, str], countdown: Note | None) -> Track:
    """`owners` gives characters' ids by `target_of` a link to them."""
    fields = note.fields
    known = ["name", "rank", "difficulty", "progress", "tags"]
    link = spelled_out(fields.get("character"))
    owner = owners.get(target_of(link)) if link else None
    kind = _kind(note) if note.ours or _kind(note) in builder.ruleset.track_kinds else None
    known += ["character"] * bool(owner) + ["track-type"] * bool(kind)
    ended = TrackStatus.FAILED if note.ours.flag("failed") else TrackStatus.DONE
    track = builder.track(
        note.name,
        kind or TrackKind.OTHER,
        fields.get("rank") or fields.get("difficulty"),
        fields.get("progress"),
        status=ended if _is_complete(note) else TrackStatus.ACTIVE,
        character=owner,
    )
    if note.ours:
        track = track.replace(site=None, noun="")  # The export says whether it has either.
    else:
        builder.remark_on_completion(track)
    track = builder.replace_last(_counted_down(builder, builder.restored(track, note), note, countdown))
    if link and not owner:
        remark = tr("{name} is the party's, as there is no character {link}.", name=track.title, link=link)
        builder.changed.append(remark)
    builder.keep_properties(track.title, _others(note, known))
    prose = builder.prose(note, about_track(track, builder.library) if note.ours else "")
    if countdown:
        prose = f"{prose}\n\n{builder.prose(countdown)}".strip()
    of_site = track.site.notes if track.site else ""
    return builder.replace_last(track.with_notes("\n\n".join(filter(None, (of_site, prose)))))


def add_clock(builder: VaultBuilder, note: Note) -> None:
    fields = note.fields
    clock = builder.clock(note.name, fields.get("segments"), fields.get("progress"), fields.get(ODDS))
    others = _others(note, (*_OF_A_CLOCK, ODDS) if clock.odds else _OF_A_CLOCK)
    if _is_complete(note) and clock.filled < clock.segments:
        others.append(("tags", "complete"))
    builder.replace_last(builder.restored(clock, note))
    builder.keep_properties(clock.title, others)
    _add_page(builder, clock.title, builder.prose(note))


def _kind(track: Note) -> TrackKind | None:
    return _KINDS.get(bare(track.fields.get("track-type")))


def _counted_down(builder: VaultBuilder, track: Track, note: Note, clock: Note | None) -> Track:
    if not clock:
        if track.kind is TrackKind.CHALLENGE and track.is_active and not note.ours:
            remark = tr("No clock is named after {name}, so its countdown is empty.", name=track.title)
            builder.changed.append(remark)
        return track
    if not clock.ours:
        remark = tr("The clock {clock} is the countdown of {name}.", clock=clock.name, name=track.title)
        builder.changed.append(remark)
    builder.keep_properties(clock.name, _others(clock, _OF_A_CLOCK))
    what = tr("{name}: filled segments", name=clock.name)
    filled = builder.number(clock.fields.get("progress"), range(COUNTDOWN + 1), 0, what)
    return track.replace(countdown=filled)


def _is_complete(note: Note) -> bool:
    return "complete" in map(bare, note.words("tags"))


def _others(note: Note, known: Sequence[str]) -> list[tuple[str, object]]:
    tags = [tag for tag in note.words("tags") if bare(tag) not in _STATES]
    others = (each for each in note.others(*known) if tuple(map(bare, each)) != (bare(ODDS), "noroll"))
    return [*others, ("tags", tags)]


def _add_page(builder: VaultBuilder, name: str, prose: str) -> None:
    if prose:
        builder.page(name, PageKind.NOTE, prose)
        builder.changed.append(tr("What was written under {name} is now a page of that name.", name=name))
