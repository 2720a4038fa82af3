"""A Foundry actor's items other than assets: bonds, tracks and clocks."""

import re

from ironsworn_desktop.campaign.track import COUNTDOWN, TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.exchange.foundry.documents import Document, unlinked
from ironsworn_desktop.exchange.importing.builder import Builder, rank_of
from ironsworn_desktop.exchange.importing.html_text import markdown_of
from ironsworn_desktop.exchange.importing.loose import bare, number_of
from ironsworn_desktop.i18n import tr

_KINDS = {bare(kind): kind for kind in (TrackKind.VOW, TrackKind.JOURNEY, TrackKind.FOE)}
_FOE_ID = re.compile(r"^npc[:.]|^[^/]+/(npcs|encounters)/", re.IGNORECASE)
_READ_ELSEWHERE = ("asset", "bondset", "delvetheme", "delvedomain")
_NOT_THE_PLAYERS = ("move", "sfmove")  # copies of the rules


def bonds_of(builder: Builder, actor: Document) -> list[str]:
    """A bond's notes become its page."""
    bonds = [bond for item in actor.items_of("bondset") for bond in item.body.parts("bonds")]
    for bond in bonds:
        if notes := markdown_of(unlinked(bond.text("notes"))):
            builder.page(bond.get("name"), PageKind.PERSON, notes)
    return [bond.text("name") for bond in bonds]


def add_tracks(builder: Builder, actor: Document, owner: str | None) -> None:
    """An item of a type that is not known here is kept as a note."""
    for item in actor.items:
        if item.kind in ("progress", "vow"):
            _add_progress(builder, item, owner, is_foe=actor.kind == "foe")
        elif item.kind not in _READ_ELSEWHERE + _NOT_THE_PLAYERS:
            builder.keep(actor.name, item.name, item.markdown("description") or tr("It has no description."))


def _add_progress(builder: Builder, item: Document, owner: str | None, *, is_foe: bool) -> None:
    body, vows = item.body, []
    has_track = "hasTrack" not in body or body.flag("hasTrack") or not body.flag("hasClock")
    kind = TrackKind.FOE if is_foe else _kind_of(builder, item)
    countdown = 0
    if body.flag("hasClock") and has_track and kind is TrackKind.OTHER:
        kind, countdown = _scene_challenge(builder, item)
    elif body.flag("hasClock"):
        builder.clock(item.name, body.get("clockMax"), body.get("clockTicks"))
    if has_track:
        has_threat = body.text("threat") or body.number("menace")
        track = builder.track(
            item.name,
            kind,
            body.get("rank"),
            body.get("current"),
            countdown=countdown,
            character=owner,
            status=TrackStatus.DONE if body.flag("completed") else TrackStatus.ACTIVE,
            threat=builder.threat(body.get("threat"), body.get("menace")) if has_threat else None,
        )
        vows = [track.id] if kind is TrackKind.VOW else []
    if notes := item.markdown("description"):
        builder.page(item.name, PageKind.NOTE, notes, vows=vows)
        builder.changed.append(tr("The description of {name} is now a page.", name=item.name))


def _kind_of(builder: Builder, item: Document) -> TrackKind:
    """A foe dragged from the compendium has no subtype of its own. Its id tells, or its name and rank."""
    if kind := _KINDS.get(bare(item.body.get("subtype")) or item.kind):
        return kind
    if item.card_id:
        return TrackKind.FOE if _FOE_ID.search(item.card_id) else TrackKind.OTHER
    name, rank = bare(item.name), rank_of(item.body.get("rank"))
    if rank and any(foe.rank is rank and bare(foe.name) == name for foe in builder.library.bestiary.values()):
        return TrackKind.FOE
    return TrackKind.OTHER


def _scene_challenge(builder: Builder, item: Document) -> tuple[TrackKind, int]:
    """The kind and countdown of a track that has a clock. A clock of another size stays a clock."""
    segments, filled = item.body.get("clockMax"), item.body.get("clockTicks")
    if number_of(segments) in (COUNTDOWN, None):
        what = tr("{name}: countdown", name=item.name)
        return TrackKind.CHALLENGE, builder.number(filled, range(COUNTDOWN + 1), 0, what)
    builder.clock(item.name, segments, filled)
    remark = tr(
        "{name} is a track and a clock, since a scene challenge counts down from {n}.",
        name=item.name,
        n=COUNTDOWN,
    )
    builder.changed.append(remark)
    return TrackKind.OTHER, 0
