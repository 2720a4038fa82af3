"""Makes one campaign of any number of actor files."""

from collections.abc import Mapping, Sequence

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.content.sites import SiteCard
from ironsworn_desktop.engine.edits.characters import saga_of
from ironsworn_desktop.exchange.foundry.assets import card_of
from ironsworn_desktop.exchange.foundry.documents import Document, unlinked
from ironsworn_desktop.exchange.foundry.items import add_tracks, bonds_of
from ironsworn_desktop.exchange.importing.builder import Builder
from ironsworn_desktop.exchange.importing.cards import known_id
from ironsworn_desktop.exchange.importing.html_text import plain_of
from ironsworn_desktop.exchange.importing.loose import Loose, bare, flag_of, literal, text_of
from ironsworn_desktop.exchange.importing.report import Imported
from ironsworn_desktop.exchange.importing.request import Request, StarforgedError
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources
from ironsworn_desktop.i18n import tr, trn

TOOL = "Foundry VTT"

_STOCK_PICTURES = ("icons/", "systems/")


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
            add_tracks(builder, actor, None)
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
    return bool(sheet.items_of("asset")) or any(
        each.body.parts("bonds") for each in sheet.items_of("bondset")
    )


def _add_character(builder: Builder, actor: Document, shared: Sequence[Document]) -> None:
    """A party holds no assets or bonds here, so those on the `shared` sheets go to this character."""
    debilities = actor.body.part("debility")
    values = {key: actor.value(key) for key in map(str, actor.body.data)} | dict(debilities.items())
    character = builder.character(
        actor.name,
        Loose(values | {"earned": actor.body.get("xp")}),
        cards=[
            card_of(builder, item, each.name) for each in (actor, *shared) for item in each.items_of("asset")
        ],
        bonds=[name for holder in (actor, *shared) for name in bonds_of(builder, holder)],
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
    add_tracks(builder, actor, character.id)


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
