"""Makes one campaign of any number of actor files."""

import re
from collections.abc import Mapping, Sequence

from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.campaign.track import COUNTDOWN, TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.content.sites import SiteCard
from ironsworn_desktop.engine.edits.characters import saga_of
from ironsworn_desktop.exchange.foundry.assets import card_of
from ironsworn_desktop.exchange.foundry.documents import Document, unlinked
from ironsworn_desktop.exchange.importing.builder import Builder, rank_of
from ironsworn_desktop.exchange.importing.cards import known_id
from ironsworn_desktop.exchange.importing.html_text import markdown_of, plain_of
from ironsworn_desktop.exchange.importing.loose import Loose, bare, flag_of, number_of, text_of
from ironsworn_desktop.exchange.importing.report import Imported
from ironsworn_desktop.exchange.importing.request import Request, StarforgedError
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources
from ironsworn_desktop.i18n import tr, trn

TOOL = "Foundry VTT"

_STOCK_PICTURES = ("icons/", "systems/")
_KINDS = {bare(kind): kind for kind in (TrackKind.VOW, TrackKind.JOURNEY, TrackKind.FOE)}
_FOE_ID = re.compile(r"^npc[:.]|^[^/]+/(npcs|encounters)/", re.IGNORECASE)
_READ_ELSEWHERE = ("asset", "bondset", "delvetheme", "delvedomain")
_NOT_THE_PLAYERS = ("move", "sfmove")  # copies of the rules


def recognises(sources: Sources) -> bool:
    return bool(_actors(sources))


def read(request: Request) -> Imported:
    builder, found = Builder(request, TOOL), _actors(request.sources)
    actors = _classic(builder, found)
    characters, shared = ([each for each in actors if each.kind == kind] for kind in ("character", "shared"))
    builder.name = saga_of(characters[0].name) if characters else actors[0].name
    for sheet in shared:
        builder.share_meters(Loose({"supply": sheet.value("supply")}), sheet.name)
    for index, actor in enumerate(characters):
        _add_character(builder, actor, () if index else shared)
    if not characters and any(_has_belongings(sheet) for sheet in shared):
        _add_character(builder, Document(Loose()), shared)
    for actor in request.each(actors):
        if actor.kind == "site":
            _add_site(builder, actor)
        elif actor.kind != "character" and (notes := actor.markdown("biography", "description", "notes")):
            builder.page(actor.name, PageKind.NOTE, notes)
        if actor.kind != "character":
            _add_tracks(builder, actor, None)
        _report_what_stays(builder, actor)
    builder.left.append(tr("The journal and the chat: Foundry puts neither in an actor's file."))
    builder.left += request.sources.unread(found)
    return builder.finish()


def _actors(sources: Sources) -> dict[SourceFile, Document]:
    documents = ((file, Document(Loose(file.json_or_none))) for file in sources.files)
    return {file: document for file, document in documents if document.is_ironsworn_actor}


def _classic(builder: Builder, found: dict[SourceFile, Document]) -> list[Document]:
    """A world may hold both games. With no classic character, what is shared is Starforged's too."""
    later = [file for file, actor in found.items() if actor.is_starforged]
    actors = [actor for file, actor in found.items() if file not in later]
    if later and not any(actor.kind == "character" for actor in actors):
        raise StarforgedError(later[0].path, TOOL)
    builder.left += (tr("{name} is a Starforged save.", name=file.name) for file in later)
    return actors


def _has_belongings(sheet: Document) -> bool:
    has_bonds = any(each.body.parts("bonds") for each in sheet.items_of("bondset"))
    return has_bonds or bool(sheet.items_of("asset"))


def _add_character(builder: Builder, actor: Document, shared: Sequence[Document]) -> None:
    """A party holds no assets or bonds here, so those on the `shared` sheets go to this character."""
    debilities = actor.body.part("debility")
    values = {key: actor.value(key) for key in map(str, actor.body.data)} | dict(debilities.items())
    holders = (actor, *shared)
    character = builder.character(
        actor.name,
        Loose(values | {"earned": actor.body.get("xp")}),
        cards=[card_of(builder, item, each.name) for each in holders for item in each.items_of("asset")],
        bonds=[name for holder in holders for name in _bonds_of(builder, holder)],
        description=", ".join(filter(None, (actor.body.text("callsign"), actor.body.text("pronouns")))),
        notes=actor.plain("biography", "notes"),
    )
    builder.remark_on_lone_experience(character)
    builder.changed += (
        tr("The assets and bonds of {sheet} went to {name}.", sheet=sheet.name, name=character.title)
        for sheet in filter(_has_belongings, shared)
    )
    others = (
        debilities.text(f"{key}name") or key
        for key, marked in debilities.items()
        if flag_of(marked) and bare(key) not in character.debilities and not bare(key).endswith("name")
    )
    builder.keep(character.title, tr("Other debilities"), literal(", ".join(others)))
    _add_tracks(builder, actor, character.id)


def _add_site(builder: Builder, actor: Document) -> None:
    site = builder.site(
        actor.name,
        _site_card(builder, actor, "delvetheme", builder.library.themes),
        _site_card(builder, actor, "delvedomain", builder.library.domains),
        [_row_text(each) for each in actor.body.parts("denizens")],
        objective=actor.plain("objective"),
        notes=actor.plain("description", "notes"),
    )
    builder.track(actor.name, TrackKind.SITE, actor.body.get("rank"), actor.body.get("current"), site=site)


def _site_card(builder: Builder, site: Document, kind: str, cards: Mapping[str, SiteCard]) -> str:
    """The id of the site's theme or domain, or else its name. Tables under another name go to the notes."""
    item = next(iter(site.items_of(kind)), Document(Loose()))
    if not any(bare(card.name) == bare(item.name) for card in cards.values()):
        for table, label in (
            ("features", tr("Features of {card}", card=item.name)),
            ("dangers", tr("Dangers of {card}", card=item.name)),
        ):
            rows = (f"- {literal(_row_with_range(row))}" for row in item.body.parts(table) if _row_text(row))
            builder.keep(site.name, label, "\n".join(rows))
    return known_id(item.card_id, cards) or item.name


def _row_text(row: Loose) -> str:
    """An old table's rows, such as its denizens, have a `description` in place of `text`."""
    return " ".join(plain_of(unlinked(row.text("text") or row.text("description"))).split())


def _row_with_range(row: Loose) -> str:
    ends = map(text_of, row.values("range") or (row.get("low"), row.get("high")))
    return ": ".join(filter(None, ("–".join(dict.fromkeys(ends)), _row_text(row))))


def _report_what_stays(builder: Builder, actor: Document) -> None:
    picture = actor.data.text("img")
    if count := actor.pictures + bool(picture and not picture.startswith(_STOCK_PICTURES)):
        builder.left.append(trn("{n} picture of {name}.", "{n} pictures of {name}.", count, name=actor.name))
    if actor.data.parts("effects"):
        builder.left.append(tr("The active effects on {name}.", name=actor.name))
    if bare(actor.body.get("combatPosition")) not in ("", "none"):
        builder.left.append(tr("Whether {name} has the initiative.", name=actor.name))


def _bonds_of(builder: Builder, actor: Document) -> list[str]:
    """A bond's notes become its page."""
    bonds = [bond for item in actor.items_of("bondset") for bond in item.body.parts("bonds")]
    for bond in bonds:
        if notes := markdown_of(unlinked(bond.text("notes"))):
            builder.page(bond.get("name"), PageKind.PERSON, notes)
    return [bond.text("name") for bond in bonds]


def _add_tracks(builder: Builder, actor: Document, owner: str | None) -> None:
    """An item of a type that is not known here is kept as a note."""
    for item in actor.items:
        if item.kind in ("progress", "vow"):
            _add_progress(builder, item, owner, is_foe=actor.kind == "foe")
        elif item.kind not in _READ_ELSEWHERE + _NOT_THE_PLAYERS:
            builder.keep(actor.name, item.name, item.markdown("description") or tr("It has no description."))


def _add_progress(builder: Builder, item: Document, owner: str | None, *, is_foe: bool) -> None:
    body = item.body
    has_track = "hasTrack" not in body or body.flag("hasTrack") or not body.flag("hasClock")
    kind = TrackKind.FOE if is_foe else _kind_of(builder, item)
    countdown = 0
    if body.flag("hasClock") and has_track and kind is TrackKind.OTHER:
        kind, countdown = _scene_challenge(builder, item)
    elif body.flag("hasClock"):
        builder.clock(item.name, body.get("clockMax"), body.get("clockTicks"))
    if has_track:
        has_threat = body.text("threat") or body.number("menace")
        builder.track(
            item.name,
            kind,
            body.get("rank"),
            body.get("current"),
            countdown=countdown,
            character=owner,
            status=TrackStatus.DONE if body.flag("completed") else TrackStatus.ACTIVE,
            threat=builder.threat(body.get("threat"), body.get("menace")) if has_threat else None,
            notes=item.plain("description"),
        )
    elif notes := item.markdown("description"):
        builder.page(item.name, PageKind.NOTE, notes)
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
