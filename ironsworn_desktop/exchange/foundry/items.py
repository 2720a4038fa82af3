"""What a Foundry actor holds: assets, bonds, tracks and clocks."""

from ironsworn_desktop.campaign.asset import OwnAbility
from ironsworn_desktop.campaign.track import TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.exchange.foundry.documents import Document, unlinked
from ironsworn_desktop.exchange.importing.builder import Builder
from ironsworn_desktop.exchange.importing.cards import GivenCard
from ironsworn_desktop.exchange.importing.html_text import markdown_of
from ironsworn_desktop.exchange.importing.loose import bare
from ironsworn_desktop.i18n import tr

_KINDS = {bare(kind): kind for kind in (TrackKind.VOW, TrackKind.JOURNEY, TrackKind.FOE)}
_READ_ELSEWHERE = ("asset", "bondset", "delvetheme", "delvedomain")
_NOT_THE_PLAYERS = ("move", "sfmove")  # copies of the rules


def card_of(item: Document) -> GivenCard:
    body, meter = item.body, item.body.part("track")
    abilities = body.parts("abilities")
    values: dict[str, object] = {each.text("name"): each.text("value") for each in body.parts("fields")}
    values |= {each.text("name"): each.flag("ticked") for each in body.parts("conditions")}
    for number, ability in enumerate(abilities, 1):
        if ability.flag("hasClock"):
            values[tr("Clock {n}", n=number)] = ability.number("clockTicks")
    options = body.parts("exclusiveOptions")
    chosen = (each.text("name") for each in options if each.flag("selected") or each.flag("selecteed"))
    return GivenCard(
        id=item.card_id,
        name=item.name,
        category=body.text("category"),
        requirement=item.markdown("requirement", "description"),
        abilities=[
            OwnAbility(name=each.text("name"), text=markdown_of(unlinked(each.text("description"))))
            for each in abilities
        ],
        marks=[each.get("enabled") for each in abilities],
        values=values,
        choice=next(chosen, ""),
        # A meter that is switched off holds filler.
        meter=meter.get("value" if "value" in meter else "current") if meter.flag("enabled") else None,
        meter_label=meter.text("name"),
        meter_maximum=meter.get("max"),
    )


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
    kind = _KINDS.get("foe" if is_foe else bare(body.get("subtype")) or item.kind, TrackKind.OTHER)
    if body.flag("hasClock"):
        builder.clock(item.name, body.get("clockMax"), body.get("clockTicks"))
    if "hasTrack" not in body or body.flag("hasTrack") or not body.flag("hasClock"):
        has_threat = body.text("threat") or body.number("menace")
        track = builder.track(
            item.name,
            kind,
            body.get("rank"),
            body.get("current"),
            character=owner,
            status=TrackStatus.DONE if body.flag("completed") else TrackStatus.ACTIVE,
            threat=builder.threat(body.get("threat"), body.get("menace")) if has_threat else None,
        )
        vows = [track.id] if kind is TrackKind.VOW else []
    if notes := item.markdown("description"):
        builder.page(item.name, PageKind.NOTE, notes, vows=vows)
        builder.changed.append(tr("The description of {name} is now a page.", name=item.name))
