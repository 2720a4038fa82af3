"""Reads the notes of progress tracks and clocks."""

from collections.abc import Mapping

from ironsworn_desktop.campaign.track import Track, TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.exchange.importing.loose import bare
from ironsworn_desktop.exchange.iron_vault.asides import about_track
from ironsworn_desktop.exchange.iron_vault.assembly import Assembly
from ironsworn_desktop.exchange.iron_vault.front_matter import spelled_out
from ironsworn_desktop.exchange.iron_vault.notes import Note
from ironsworn_desktop.exchange.iron_vault.vocabulary import TRACK_TYPES
from ironsworn_desktop.exchange.iron_vault.wikilinks import target_of
from ironsworn_desktop.i18n import tr

_KINDS = {bare(word): kind for kind, name in TRACK_TYPES.items() for word in (name, kind.value)} | {
    "": TrackKind.OTHER,
    "expedition": TrackKind.JOURNEY,
    "fight": TrackKind.FOE,
}
_STATES = ("complete", "incomplete")


def add_track(assembly: Assembly, note: Note, owners: Mapping[str, str]) -> Track:
    """`owners` gives characters' ids by `target_of` a link to them."""
    fields = note.fields
    known = ["name", "rank", "difficulty", "progress", "tags"]
    link = spelled_out(fields.get("character"))
    owner = owners.get(target_of(link)) if link else None
    kind = _KINDS.get(bare(fields.get("track-type")))
    known += ["character"] * bool(owner) + ["track-type"] * bool(kind)
    ended = TrackStatus.FAILED if note.ours.flag("failed") else TrackStatus.DONE
    track = assembly.track(
        note.name,
        kind or TrackKind.OTHER,
        fields.get("rank") or fields.get("difficulty"),
        fields.get("progress"),
        status=ended if _is_complete(note) else TrackStatus.ACTIVE,
        character=owner,
    )
    if note.ours:
        track = track.replace(site=None)  # The export says whether it has one.
    track = assembly.revise(assembly.restored(track, note))
    if link and not owner:
        remark = tr("{name} is the party's, as there is no character {link}.", name=track.title, link=link)
        assembly.changed.append(remark)
    assembly.keep(track.title, tr("other properties"), assembly.listed(_others(note, known)))
    prose = assembly.prose(note, about_track(track, assembly.library) if note.ours else "")
    _add_page(assembly, track.title, prose, (track.id,) if track.kind is TrackKind.VOW else ())
    return track


def add_clock(assembly: Assembly, note: Note) -> None:
    clock = assembly.clock(note.name, note.fields.get("segments"), note.fields.get("progress"))
    others = _others(note, ["name", "segments", "progress", "tags"])
    if _is_complete(note) and clock.filled < clock.segments:
        others.append(("tags", "complete"))
    assembly.revise(assembly.restored(clock, note))
    assembly.keep(clock.title, tr("other properties"), assembly.listed(others))
    _add_page(assembly, clock.title, assembly.prose(note), ())


def _is_complete(note: Note) -> bool:
    return "complete" in map(bare, note.words("tags"))


def _others(note: Note, known: list[str]) -> list[tuple[str, object]]:
    tags = [tag for tag in note.words("tags") if bare(tag) not in _STATES]
    return [*note.others(*known), ("tags", tags)]


def _add_page(assembly: Assembly, name: str, prose: str, vows: tuple[str, ...]) -> None:
    if prose:
        assembly.page(name, PageKind.NOTE, prose, vows=vows)
        assembly.changed.append(tr("What was written under {name} is now a page of that name.", name=name))
