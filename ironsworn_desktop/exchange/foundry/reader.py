"""Makes one campaign of any number of actor files."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.campaign.track import COUNTDOWN, TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.content.datasworn import capitalised
from ironsworn_desktop.content.sites import SiteCard
from ironsworn_desktop.engine.edits.characters import saga_of
from ironsworn_desktop.engine.rulesets.registry import game_name
from ironsworn_desktop.exchange.foundry.assets import card_of
from ironsworn_desktop.exchange.foundry.belongings import add_ship, add_treasury
from ironsworn_desktop.exchange.foundry.documents import Document, unlinked
from ironsworn_desktop.exchange.importing.builder import POINTS, Builder, facts, rank_of
from ironsworn_desktop.exchange.importing.cards import GivenCard, known_card, known_id
from ironsworn_desktop.exchange.importing.games import CLASSIC, FLAGSHIP, ISLES, STARFORGED, STARSHIP
from ironsworn_desktop.exchange.importing.html_text import markdown_of, plain_of
from ironsworn_desktop.exchange.importing.loose import Loose, bare, flag_of, number_of, text_of
from ironsworn_desktop.exchange.importing.party import vehicle_troubles
from ironsworn_desktop.exchange.importing.profiles import add_profiled
from ironsworn_desktop.exchange.importing.report import Imported
from ironsworn_desktop.exchange.importing.request import Request
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources
from ironsworn_desktop.i18n import tr, trn

TOOL = "Foundry VTT"

_STOCK_PICTURES = ("icons/", "systems/")
_KINDS = {
    bare(kind): kind for kind in (TrackKind.VOW, TrackKind.JOURNEY, TrackKind.FOE, TrackKind.CONNECTION)
}
_KINDS |= {"bond": TrackKind.CONNECTION, "expedition": TrackKind.JOURNEY, "combat": TrackKind.FOE}
# What a location's `klass` tells.
_CLASSED_BY = {
    "planet": "class",
    "star": "object",
    "settlement": "location",
    "derelict": "type",
    "vault": "location",
}
_FOE_ID = re.compile(r"^npc[:.]|^[^/]+/(npcs|encounters)/", re.IGNORECASE)
_READ_ELSEWHERE = ("asset", "bondset", "delvetheme", "delvedomain", "ledgerentry")
_NOT_THE_PLAYERS = ("move", "sfmove")  # copies of the rules


def recognises(sources: Sources) -> bool:
    return bool(_actors(sources))


def read(request: Request) -> Imported:
    found = _actors(request.sources)
    game = _game(found.values())
    actors = [actor for actor in found.values() if actor.game in (game, None)]
    is_isles = game == STARFORGED and any(actor.is_of_the_isles for actor in actors)
    builder = Builder(request, TOOL, game, [ISLES] * is_isles)
    builder.left += (
        tr("{name} is for {game}. Import it by itself.", name=file.name, game=game_name(actor.game))
        for file, actor in found.items()
        if actor.game and actor.game != game
    )
    characters = [each for each in actors if each.kind == "character"]
    shared = [each for each in actors if each.kind in ("shared", "starship")]
    builder.name = saga_of(characters[0].name) if characters else actors[0].name
    for sheet in shared:
        builder.share_meters(Loose({"supply": sheet.value("supply")}), sheet.name)
    for index, actor in enumerate(characters):
        _add_character(builder, actor, () if index else shared)
    if not characters and any(_has_belongings(sheet) for sheet in shared):
        _add_character(builder, Document(Loose()), shared)
    if game == STARFORGED:
        add_ship(builder, actors)
        add_treasury(builder, actors)
    for actor in request.each(actors):
        if actor.kind != "character":
            _add_other(builder, actor)
        _report_what_stays(builder, actor)
    builder.left.append(tr("The journal and the chat: Foundry puts neither in an actor's file."))
    builder.left += request.sources.unread(found)
    return builder.finish()


def _actors(sources: Sources) -> dict[SourceFile, Document]:
    documents = ((file, Document(Loose(file.json_or_none))) for file in sources.files)
    return {file: document for file, document in documents if document.is_ironsworn_actor}


def _game(actors: Collection[Document]) -> str:
    """A world may hold both games. A classic character decides it, and then any sign of Starforged."""
    has_classic = any(actor.kind == "character" and actor.game == CLASSIC for actor in actors)
    return STARFORGED if not has_classic and any(actor.game == STARFORGED for actor in actors) else CLASSIC


def _add_other(builder: Builder, actor: Document) -> None:
    notes = actor.markdown("biography", "description", "notes")
    if actor.kind == "site":
        _add_site(builder, actor)
    elif actor.kind == "location":
        _add_location(builder, actor, notes)
    elif notes:
        builder.page(actor.name, PageKind.NOTE, notes)
    _add_tracks(builder, actor, None)


def _add_location(builder: Builder, actor: Document, notes: str) -> None:
    kind, klass = bare(actor.body.get("subtype")), capitalised(actor.body.text("klass"))
    if kind in _CLASSED_BY:
        add_profiled(builder, f"{STARFORGED}/{kind}", actor.name, {_CLASSED_BY[kind]: klass}, notes)
    else:
        about = facts({tr("Kind"): capitalised(actor.body.text("subtype")), tr("Class"): klass})
        builder.page(actor.name, PageKind.PLACE, f"{about}\n\n{notes}")


def _has_belongings(sheet: Document) -> bool:
    has_bonds = any(each.body.parts("bonds") for each in sheet.items_of("bondset"))
    return has_bonds or bool(sheet.items_of("asset"))


def _add_character(builder: Builder, actor: Document, shared: Sequence[Document]) -> None:
    """The bonds of the `shared` sheets go to this character, as do their cards that a party cannot hold."""
    values = {key: actor.value(key) for key in map(str, actor.body.data)}
    values |= dict(actor.body.part("debility").items()) | _experience(builder, actor)
    cards = [card_of(builder, item, actor.name) for item in actor.items_of("asset")]
    bonds, givers = _bonds_of(builder, actor), []
    for sheet in shared:
        more, named = _unshared_cards(builder, sheet), _bonds_of(builder, sheet)
        cards, bonds = cards + more, bonds + named
        givers += [sheet.name] * bool(more or named)
    others = _other_debilities(builder, actor)
    character = builder.character(
        actor.name,
        Loose(values),
        cards=[*cards, *(_as_a_card(name) for key, name in others.items() if _is_impact(builder, key))],
        bonds=bonds if "bonds" in builder.library.sheet.special_tracks else (),
        description=", ".join(filter(None, (actor.body.text("callsign"), actor.body.text("pronouns")))),
        notes=actor.plain("biography", "notes"),
    )
    if not builder.ruleset.legacies:
        builder.remark_on_lone_experience(character)
    if not character.bonds:
        builder.keep(character.title, tr("Bonds"), literal(", ".join(filter(None, bonds))))
    builder.changed += (
        tr("The assets and bonds of {sheet} went to {name}.", sheet=giver, name=character.title)
        for giver in givers
    )
    unplaced = (name for key, name in others.items() if not _is_impact(builder, key))
    builder.keep(character.title, tr("Other debilities"), literal(", ".join(unplaced)))
    if (position := bare(actor.body.get("combatPosition"))) in ("incontrol", "inabadspot"):
        builder.initiative[character.id] = position == "incontrol"
    _add_tracks(builder, actor, character.id)


def _experience(builder: Builder, actor: Document) -> dict[str, object]:
    """Each legacy has its own count of what was spent. `xp` is classic's."""
    if not builder.ruleset.legacies:
        return {"earned": actor.body.get("xp")}
    if points := actor.body.number("xp"):
        builder.left.append(
            tr("The {n} experience on the classic sheet of {name}.", n=points, name=actor.name)
        )
    legacies = actor.body.part("legacies")
    names = {key: key.removesuffix("_legacy") for key in builder.library.sheet.special_tracks}
    spent = sum(
        builder.number(legacies.get(f"{name}XpSpent"), POINTS, 0, f"{actor.name}: {name}XpSpent")
        for name in names.values()
    )
    return {key: legacies.get(name) for key, name in names.items()} | {"spent": spent}


def _unshared_cards(builder: Builder, sheet: Document) -> list[GivenCard]:
    """The sheet's other cards go to the party."""
    shared: list[GivenCard] = []
    others: list[GivenCard] = []
    for given in (card_of(builder, item, sheet.name) for item in sheet.items_of("asset")):
        card = known_card(given, builder.library)
        is_unnamed = not Loose(given.values).text("name")
        if card and card.id in (STARSHIP, FLAGSHIP) and sheet.kind == "starship" and is_unnamed:
            shared.append(replace(given, values={**given.values, "name": sheet.name}))
        else:
            (shared if card and card.is_shared else others).append(given)
    builder.share_cards(sheet.name, shared)
    return others


def _other_debilities(builder: Builder, actor: Document) -> dict[str, str]:
    """By key, the names of those that are marked and that the game lacks."""
    known = set(map(bare, (*builder.library.sheet.debilities, *vehicle_troubles(builder.library))))
    debilities = actor.body.part("debility")
    return {
        key: debilities.text(f"{key}name") or key
        for key, marked in debilities.items()
        if flag_of(marked) and bare(key) not in known and not bare(key).endswith("name")
    }


def _is_impact(builder: Builder, key: str) -> bool:
    """Starforged's sheet has two blank impacts, for the player to name."""
    return builder.ruleset.key == STARFORGED and bare(key).startswith("custom")


def _as_a_card(impact: str) -> GivenCard:
    return GivenCard(name=impact, is_custom=True, category=tr("Impact"), counts_as_debility=True)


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
        track = builder.track(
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
        builder.remark_on_completion(track)
    elif notes := item.markdown("description"):
        builder.page(item.name, PageKind.NOTE, notes)
        builder.changed.append(tr("The description of {name} is now a page.", name=item.name))


def _kind_of(builder: Builder, item: Document) -> TrackKind:
    """A foe dragged from the compendium has no subtype of its own. Its id tells, or its name and rank."""
    kind = _KINDS.get(bare(item.body.get("subtype")) or item.kind)
    if kind and kind in builder.ruleset.track_kinds:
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
