"""Makes a campaign out of a vault's notes."""

from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from pydantic import ValidationError

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.portrait import InlinePortrait
from ironsworn_desktop.campaign.text.links import name_key
from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import PageKind, Truth
from ironsworn_desktop.engine.rulesets.registry import expansions_on
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.exchange.importing.games import CURSED_DIE, ISLES
from ironsworn_desktop.exchange.importing.loose import Loose, text_of
from ironsworn_desktop.exchange.importing.report import Imported
from ironsworn_desktop.exchange.importing.request import Request
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources
from ironsworn_desktop.exchange.iron_vault.prose import about_page, about_world
from ironsworn_desktop.exchange.iron_vault.read.builder import VaultBuilder, Wikilinks
from ironsworn_desktop.exchange.iron_vault.read.characters import add_character
from ironsworn_desktop.exchange.iron_vault.read.entries import EntryReader
from ironsworn_desktop.exchange.iron_vault.read.notes import Note, chosen_campaign, is_vault, journals_among
from ironsworn_desktop.exchange.iron_vault.read.playset import Playset
from ironsworn_desktop.exchange.iron_vault.read.tables import add_tables, is_oracle
from ironsworn_desktop.exchange.iron_vault.read.tracks import add_clock, add_track, countdowns
from ironsworn_desktop.exchange.iron_vault.read.truths import settled, take_truths
from ironsworn_desktop.exchange.iron_vault.vocabulary import KINDS, note_stem, our_fields
from ironsworn_desktop.i18n import tr, trn


def recognises(sources: Sources) -> bool:
    return is_vault(sources)


def read(request: Request) -> Imported:
    notes, files, left = chosen_campaign(request)
    oracles = dict.fromkeys(filter(is_oracle, notes))
    notes, written_truths = take_truths(note for note in notes if note not in oracles)
    heads, sheets, tracked, clocks = (_in_order([n for n in notes if n.kind == kind]) for kind in KINDS)
    head, root = next(iter(heads), None), request.sources.roots[0]
    ours, playset = head.ours if head else Loose(), Playset(head.fields if head else Loose())
    game = playset.game([note.fields for note in sheets])
    loose = [note for note in notes if note.kind not in KINDS]
    journals = dict.fromkeys(journals_among(notes))
    pages = {note: _names(note) for note in _in_order(loose) if note not in journals}

    recorded = _recorded_options(ours, playset, game)
    builder = VaultBuilder(request, Wikilinks(notes, pages), game, recorded or playset.expansions(game))
    builder.name = head.name if head else sheets[0].name if sheets and root.is_file() else root.stem
    builder.left += left
    builder.changed += (
        tr("{name} is kept as text: {cause}", name=note.file.name, cause=note.fault)
        for note in notes
        if note.fault
    )
    _add_packs(builder, files, ours)
    characters = {note: add_character(builder, note) for note in sheets}
    owners = {name_key(note.name): each.id for note, each in characters.items()}
    owners |= {name_key(note.stem): each.id for note, each in characters.items()}
    tracks = _add_tracks(builder, request, tracked, clocks, owners)
    actor = characters[sheets[0]].title if len(sheets) == 1 else ""
    for note in request.each(list(journals)):
        _add_journal(builder, note, actor)
    for truth in settled(builder, written_truths):
        builder.claim_id(truth)
        builder.add(truth)
    exported = _add_world(builder, head) if head else []
    add_tables(builder, list(oracles), exported, ours.part("table_notes"))
    _add_pages(builder, pages, tracks)
    _remark_on_pages_among(builder, pages, journals)
    _add_pictures(builder, request.sources)
    tried = builder.pictures.tried
    _add_files(builder, [file for file in files if not (file in tried or file.is_pack)], characters)
    if builder.campaign.get("character") not in [each.id for each in characters.values()]:
        builder.campaign["character"] = None
    if recorded is not None:  # A site, for one, may outlast its rules being switched off.
        builder.options = recorded
    return builder.finish()


def _recorded_options(ours: Loose, playset: Playset, game: str) -> set[str] | None:
    """Those that an export of ours recorded, unless the playset has been changed since."""
    recorded, played = set(map(text_of, ours.values("options"))), playset.expansions(game)
    return recorded if ours and {each.key for each in expansions_on(game, recorded)} == played else None


def _in_order(notes: list[Note]) -> list[Note]:
    """The player's order, where an export of ours recorded it."""
    return sorted(
        notes, key=lambda note: (not note.ours, note.ours.number("order") or 0, note.ours.text("id"))
    )


def _names(note: Note) -> list[str]:
    """A page's name, and its aliases. The name that an export recorded holds until the file is renamed."""
    name = note.ours.text("name")
    is_renamed = name and not name_key(note.stem).startswith(name_key(note_stem(name)))
    is_recorded = "name" in note.ours and not is_renamed
    return [name if is_recorded else note.stem, *filter(None, map(text_of, note.words("aliases")))]


def _add_tracks(
    builder: VaultBuilder, request: Request, notes: list[Note], clocks: list[Note], owners: Mapping[str, str]
) -> list[Track]:
    paired = countdowns(notes, clocks)
    tracks = [add_track(builder, note, owners, paired.get(note)) for note in request.each(notes)]
    taken = set(paired.values())
    for clock in clocks:
        if clock not in taken:
            add_clock(builder, clock)
    return tracks


def _add_journal(builder: VaultBuilder, note: Note, actor: str) -> None:
    reader = EntryReader(builder.ruleset, builder.links.rewritten, actor)
    entries = [part for each in reader.entries(note.pieces) for part in builder.pictures.split(note, each)]
    if not note.ours and not (entries and entries[0].chapter):
        entries.insert(0, Entry(text=f"# {literal(note.stem)}"))
    for entry in entries:
        builder.add(entry)
    findings = (each for entry in entries if entry.answer for each in entry.answer.findings)
    if ISLES in builder.options and not note.ours and any(each.cursed_die for each in findings):
        builder.options.add(CURSED_DIE)
    builder.keep_properties(note.stem, note.others())
    if reader.faults:
        remark = trn(
            "{name}: {n} piece of mechanics could not be read, and is kept as text.",
            "{name}: {n} pieces of mechanics could not be read, and are kept as text.",
            reader.faults,
            name=note.file.name,
        )
        builder.changed.append(remark)


def _add_world(builder: VaultBuilder, head: Note) -> list[OwnTable]:
    """Gives the tables that an export of ours recorded, which the oracle notes may overrule."""
    truths = [truth for each in head.ours.values("truths") if (truth := builder.checked(Truth, each, head))]
    tables = [own for each in head.ours.values("tables") if (own := builder.checked(OwnTable, each, head))]
    for truth in filter(builder.claim_id, truths):
        builder.add(truth)
    builder.keep_properties(head.name, head.others("name", "ironvault"))
    noteless = (table for table in tables if table.id not in head.ours.part("table_notes").data)
    generated = about_world(_restored_campaign(builder, head), truths, noteless, builder.library)
    if prose := builder.prose(head, generated):
        builder.page(head.name, PageKind.NOTE, prose)
    return tables


def _add_pages(builder: VaultBuilder, pages: Mapping[Note, list[str]], tracks: Sequence[Track]) -> None:
    known = {track.id for track in tracks}
    for note, (name, *aliases) in pages.items():
        page = builder.restored(builder.page(name, PageKind.NOTE, aliases=aliases), note)
        picture, prose = builder.pictures.take_first(note, builder.prose(note, about_page(page)))
        text = f"{builder.listed(note.others('aliases'))}\n\n{prose}".strip()
        vows = [vow for vow in page.vows if vow in known]
        builder.replace_last(page.replace(notes=text, picture=picture, vows=vows))


def _remark_on_pages_among(builder: VaultBuilder, pages: Iterable[Note], journals: Iterable[Note]) -> None:
    """A note that lies beside a journal may be a part of the story that nothing gives away."""
    folders = {note.folder for note in journals}
    builder.changed += (
        tr("{name} holds no moves, so it is a page of the world and not a chapter.", name=note.file.name)
        for note in pages
        if note.folder in folders and not note.ours
    )


def _add_pictures(builder: VaultBuilder, sources: Sources) -> None:
    """A vault's pictures often lie outside the campaign's folder, and are part of it all the same."""
    pictures = builder.pictures
    outdated = set(sources.unread(set(sources.files) - pictures.tried))
    builder.left = [line for line in builder.left if line not in outdated] + pictures.left
    for blob in pictures.blobs.values():
        builder.add(blob)


def _add_files(builder: VaultBuilder, files: list[SourceFile], characters: Mapping[Note, Character]) -> None:
    """An export puts a portrait beside its character's note. Other pictures count only if embedded."""
    owners = {(n.folder, n.stem): character for n, character in characters.items() if n.ours}
    for file in files:
        if owner := owners.pop(((file.root, file.name.parent), file.name.stem), None):
            with suppress(ValidationError):
                for record in InlinePortrait(
                    character=owner.id, picture=b64encode(file.read()).decode()
                ).split():
                    builder.add(record)
                continue
        builder.left.append(
            file.not_read(
                file.fault
                or tr(
                    "it is not a note, a Datasworn pack or a picture that one of its pages or chapters shows."
                )
            )
        )


def _restored_campaign(builder: VaultBuilder, head: Note) -> Campaign:
    """A campaign with the fields that an export of ours put in its note."""
    blank, wanted = Campaign(name=""), our_fields(Campaign) - {"options"}
    given = {key: value for key, value in head.ours.items() if key in wanted and value is not None}
    campaign = builder.checked(Campaign, given, head, vars(blank)) or blank
    builder.campaign = {key: getattr(campaign, key) for key in wanted}
    return campaign


def _add_packs(builder: VaultBuilder, files: Iterable[SourceFile], ours: Loose) -> None:
    """In the plugin, what a pack replaces is replaced. An export of ours lists the packs that may not."""
    alongside = set(map(text_of, ours.values("packs_alongside")))
    for file in (each for each in files if each.is_pack):
        try:
            pack = pack_from(file.json, file.path, file.text, builder.ruleset.key)
        except FileError as error:
            builder.left.append(file.not_read(error.cause))
            continue
        if not builder.claim_id(pack):
            builder.left.append(tr("{name} repeats the pack “{title}”.", name=file.name, title=pack.title))
            continue
        builder.add_pack(pack.replace(replaces=pack.id not in alongside))
        builder.changed.append(
            tr("The pack “{title}” is in the campaign, with {what}.", title=pack.title, what=pack.holdings)
        )
        builder.left += (f"{pack.title}: {skip.name}: {skip.reason}" for skip in pack.skipped)
