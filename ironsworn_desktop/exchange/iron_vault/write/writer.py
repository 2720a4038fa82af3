"""Writes a campaign as an Iron Vault campaign folder."""

import os
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from re import Match
from unicodedata import normalize

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.delve import DELVE
from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.picture import Picture, is_png
from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.links import LINK, directory, link_of, name_key
from ironsworn_desktop.campaign.text.markdown import alt_text
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Clock, Page, Truth
from ironsworn_desktop.content.datasworn import package_of, walk
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.replacing import MAY_REPLACE
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.importing.games import CLASSIC, ISLES, ISLES_CARDS, STARFORGED, with_all_cards
from ironsworn_desktop.exchange.importing.sources import is_hidden
from ironsworn_desktop.exchange.iron_vault import prose
from ironsworn_desktop.exchange.iron_vault.nodes import closed
from ironsworn_desktop.exchange.iron_vault.vocabulary import (
    BREAK,
    HOMEBREW,
    KIND,
    OURS,
    note_stem,
    picture_stem,
)
from ironsworn_desktop.exchange.iron_vault.write import properties
from ironsworn_desktop.exchange.iron_vault.write.blocks import block_of
from ironsworn_desktop.exchange.iron_vault.write.pack_files import pack_file
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.faults import os_errors

File = tuple[str, bytes]  # its path within the folder, and its content

_CUSTOM_CONTENT = "Custom Content"
_SHEET = ("info", "stats", "meters", "special-tracks", "impacts", "assets")


def write_vault(path: Path, state: State, journal: Iterable[Entry]) -> None:
    """`path` is a folder that is empty, or not there yet."""
    _write_folder(path, _Vault(state).files(journal))


class _Vault:
    def __init__(self, state: State) -> None:
        self._state = state
        packs = (pack.read_content(state.blob).package for pack in state.packs)
        self._packages = (
            *with_all_cards(state.campaign.ruleset, state.campaign.options).library.given,
            *packs,
        )
        self._library = Library(*self._packages)
        self._taken = Counter[str]()
        # Pages choose first, since it is to them that the player's links lead.
        self._pages = {page.id: self._stem(page.title) for page in self._state.in_order(Page)}
        self._characters = {each.id: self._stem(each.title) for each in state.characters}
        oracles = ((table, prose.oracle_markdown(table)) for table in state.in_order(OwnTable))
        # The plugin takes a note called "_index" for the properties of its folder.
        self._oracles = {t.id: (self._stem(t.title.lstrip("_")), body) for t, body in oracles if body}
        self._directory = directory(state)
        self._pictures: dict[str, bytes] = {}  # by file name, as the notes come to need them

    def files(self, journal: Iterable[Entry]) -> Iterator[File]:
        yield self._campaign()
        keys = properties.field_keys(self._packages)
        replacements = _replacements(self._state)
        for character in self._state.characters:
            yield from self._character(_with_own_card_ids(character, replacements), keys)
        for track in self._state.in_order(Track):
            fields = properties.of_track(
                track, self._characters.get(track.character or ""), self._state.campaign.ruleset
            )
            generated = prose.about_track(track, self._library)
            parts = _widget("track"), generated, self._linked(track.notes)
            yield _note(f"Progress/{self._stem(track.title)}", fields, *parts)
            if track.kind is TrackKind.CHALLENGE:
                fields = properties.of_countdown(track)
                yield _note(f"Clocks/{self._stem(fields['name'])}", fields, _widget("clock"))
        for clock in self._state.in_order(Clock):
            yield _note(f"Clocks/{self._stem(clock.title)}", properties.of_clock(clock), _widget("clock"))
        for page in self._state.in_order(Page):
            yield _note(
                f"World/{self._pages[page.id]}",
                properties.of_page(page),
                self._embed(page.picture),
                prose.about_page(page),
                self._linked(page.notes),
            )
        for table_id, (stem, body) in self._oracles.items():
            fields = {"type": prose.ORACLE, "name": self._state.all(OwnTable)[table_id].title}
            yield _note(f"{_CUSTOM_CONTENT}/Tables/{stem}", fields, body)
        for pack in self._state.packs:
            text = pack_file(pack.inline(self._state.blob))
            yield f"{HOMEBREW}/{self._stem(pack.id)}.json", text.encode(errors="backslashreplace")
        yield from self._journal(journal)
        yield from ((f"Pictures/{name}", data) for name, data in self._pictures.items())

    def _picture_file(self, picture: Picture | None) -> str:
        """Add the picture to the folder, and give its file's name. That is empty if there is none."""
        if not (picture and (data := self._state.blob(picture.blob))):
            return ""
        name = picture_stem(picture.blob) + (".png" if is_png(data) else ".jpg")
        self._pictures[name] = data
        return name

    def _embed(self, picture: Picture | None, caption: str = "") -> str:
        name, words = self._picture_file(picture), alt_text(caption)
        return f"![{words}](../Pictures/{name})" if name else words

    def _stem(self, name: str) -> str:
        """A file name that no other note has, in any folder or letter case, so that a link needs no path."""
        stem = plain = normalize("NFC", note_stem(name))
        while self._taken[_folded(stem)]:
            self._taken[_folded(plain)] += 1
            stem = f"{plain} {self._taken[_folded(plain)]}"
        self._taken[_folded(stem)] = 1
        return stem

    def _linked(self, text: str) -> str:
        def link(found: Match[str]) -> str:
            name, words, *_ = link_of(found)
            page = self._directory.get(name_key(name))
            stem = self._pages[page.id] if page else name
            return found[0] if stem == name else f"[[{stem}|{words}]]"

        return LINK.sub(link, text)

    def _campaign(self) -> File:
        campaign = self._state.campaign
        truths, tables = self._state.in_order(Truth), self._state.in_order(OwnTable)
        packs = self._state.packs
        ours = properties.of_campaign(campaign)
        ours["truths"] = [each.as_data(exclude_defaults=True) for each in truths]
        ours["tables"] = [each.as_data(exclude_defaults=True) for each in tables]
        # The plugin hands an oracle note's properties to Datasworn, so ours cannot stand there.
        ours["table_notes"] = {table_id: stem for table_id, (stem, _) in self._oracles.items()}
        ours["packs_alongside"] = [pack.id for pack in packs if not pack.replaces]
        fields = {
            "name": campaign.name,
            KIND: "campaign",
            "ironvault": {"playset": _playset(self._state), "customContentFolder": _CUSTOM_CONTENT},
            OURS: ours,
        }
        noteless = (table for table in tables if table.id not in self._oracles)
        return _note(
            self._stem(campaign.name), fields, prose.about_world(campaign, truths, noteless, self._library)
        )

    def _character(self, character: Character, keys: properties.Keys) -> Iterator[File]:
        stem = f"Characters/{self._characters[character.id]}"
        yield _note(
            stem,
            properties.of_character(character, self._state, self._library, keys),
            *(_widget(f"character-{part}") for part in _SHEET),
            prose.about_character(character, self._library),
            self._linked(character.notes),
        )
        for asset in character.assets:
            self._picture_file(asset.picture)
        if (portrait := self._state.portrait_of(character)) and (data := self._state.blob(portrait.picture)):
            yield stem + (".png" if is_png(data) else ".jpg"), data

    def _journal(self, journal: Iterable[Entry]) -> Iterator[File]:
        """A note for each chapter."""
        move_ids = {move.name: move.id for move in reversed(list(self._library.moves.values()))}
        characters = self._state.characters
        actor = characters[0].title if len(characters) == 1 else ""
        chapters: list[tuple[str, list[str]]] = []
        follows_prose = False
        for entry in journal:
            if entry.chapter or not chapters:
                chapters.append((entry.chapter or tr("Journal"), []))
            parts, is_prose = chapters[-1][1], entry.kind is EntryKind.PROSE
            if is_prose and follows_prose and parts:
                parts.append(BREAK)
            if entry.kind is EntryKind.PICTURE:
                parts.append(self._embed(entry.picture, entry.text))
            else:
                parts.append(
                    closed(self._linked(entry.text)) if is_prose else block_of(entry, move_ids, actor)
                )
            follows_prose = is_prose
        for number, (title, parts) in enumerate(chapters, 1):
            stem = self._stem(f"{number:0{len(str(len(chapters))) + 1}d} {title}")
            yield _note(f"Journals/{stem}", {OURS: {"journal": True}}, *parts)


def _replacements(state: State) -> dict[str, str]:
    """For each built-in card whose place a pack has taken, the id of the pack's card."""
    return {
        replaced: card["_id"]
        for pack in state.packs
        if pack.replaces
        for card, _ in walk(pack.read_content(state.blob).package.get("assets"))
        for replaced in card.get(MAY_REPLACE) or ()
    }


def _with_own_card_ids(character: Character, replacements: Mapping[str, str]) -> Character:
    """A replacement goes by the built-in card's id here, and by its own there."""
    assets, held = [], {asset.id for asset in character.assets}
    for asset in character.assets:
        own_id = replacements.get(asset.id, asset.id)
        assets.append(asset if own_id in held else asset.replace(id=own_id))
        held.add(own_id)
    return character.replace(assets=assets)


def _folded(stem: str) -> str:
    return stem.upper().casefold()  # Windows compares names in upper case, and macOS in lower.


def _widget(name: str) -> str:
    return f"```iron-vault-{name}\n```"


def _note(stem: str, fields: properties.Fields, *parts: str) -> File:
    return f"{stem}.md", properties.with_front_matter(fields, "\n\n".join(filter(None, parts))).encode()


def _playset(state: State) -> dict[str, object]:
    game, options = state.campaign.ruleset, state.campaign.options
    key = "classic_delve" if game == CLASSIC and DELVE in options else game
    lines: list[str] = []
    if game == STARFORGED and ISLES in options:
        key = "sundered_isles__assets_all"
        # That holds only the Starforged cards that suit the isles.
        held = (asset.id for character in state.characters for asset in character.assets)
        lines += [f"asset:{STARFORGED}/**"] * any(package_of(each) == STARFORGED for each in held)
    elif game == STARFORGED and ISLES_CARDS in options:
        lines += f"asset:{ISLES}/**", f"oracle_rollable:{ISLES}/**"
    if lines := [*lines, *(f"*:{pack.id}/**" for pack in state.packs)]:
        return {"type": "globs", "lines": [f"@include({key})", *lines]}
    return {"type": "registry", "key": key}


def _write_folder(path: Path, files: Iterable[File]) -> None:
    """Writes the folder whole or not at all, and never over anything."""
    with os_errors(path):
        real = Path(os.path.realpath(path))  # A link stays a link.
        if real.exists() and not real.is_dir():
            raise FileError(path, tr("this is a file. An Iron Vault export needs a new or empty folder."))
        if real.exists() and _has_content(real):
            raise FileError(path, tr("this folder is not empty. Choose a new or empty one."))
        # An empty folder is filled, not replaced: it may be a disk's root, or a shell's working folder.
        scratch = (real if real.exists() else real.parent) / f".{new_id()}.part"
        scratch.mkdir()
        try:
            for name, content in files:
                _write(scratch / name, content)
            if scratch.parent == real:
                _empty_into_parent(scratch)
            else:
                scratch.rename(real)
        except UnicodeEncodeError as error:
            cause = tr("this system cannot spell a note's name. Use a UTF-8 locale.")
            raise FileError(path, cause) from error
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def _has_content(folder: Path) -> bool:
    """Hidden files do not count: the player sees an empty folder, and no note is named as they are."""
    return not all(is_hidden(each.name) for each in folder.iterdir())


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _empty_into_parent(scratch: Path) -> None:
    """The campaign's note goes last, since it is what makes the folder a campaign."""
    if _has_content(scratch.parent):
        raise FileExistsError
    with ExitStack() as undo:
        for part in sorted(scratch.iterdir(), key=Path.is_file):
            undo.callback(part.rename(scratch.parent / part.name).rename, part)
        undo.pop_all()
