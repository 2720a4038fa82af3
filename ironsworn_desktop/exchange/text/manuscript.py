"""The content of a sheet or a chronicle, before it has a format. All is plain text but `Prose`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.picture import Picture
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.setting import Banner, Piece
from ironsworn_desktop.content import art
from ironsworn_desktop.content.datasworn import Source
from ironsworn_desktop.engine.ruleset import Words
from ironsworn_desktop.exchange.progress import Progress
from ironsworn_desktop.i18n import tr

_PAINTING_SIDE = 150


@dataclass(frozen=True)
class Block:
    text: str
    sources: tuple[Source, ...] = ()  # of the rules text in it


class Heading(Block):
    pass


class Plain(Block):
    pass


class Remark(Block):
    """Text set apart from the words around it, as a description is."""


class Dateline(Block):
    """The date above a day of play."""


class Prose(Block):
    """A player's Markdown."""


@dataclass(frozen=True, kw_only=True)
class Profile(Block):
    """A character's name, with their face."""

    standing: str
    portrait: bytes  # a JPEG or a PNG, or empty


@dataclass(frozen=True, kw_only=True)
class Figure(Block):
    """A picture. `text` says what it shows, and is printed under it if `has_caption`."""

    picture: Picture
    data: bytes
    has_caption: bool
    is_small: bool  # as a page's or a card's is, beside the journal's
    art: str = ""  # its name, if it comes with the app


@dataclass(frozen=True, kw_only=True)
class MapFigure(Block):
    """A map, painted with all that lies on it. `text` is its name."""

    data: bytes  # a JPEG
    has_caption: bool = True


@dataclass(frozen=True, kw_only=True)
class Subject(Heading):
    """The name of a person or a place, which heads their notes or stands alone."""

    kind: str
    whereabouts: str  # its home and group, or who lives there
    has_notes: bool


class Item(NamedTuple):
    name: str
    detail: str = ""


@dataclass(frozen=True, kw_only=True)
class Listing(Block):
    """Items under a heading, which may be empty."""

    items: Sequence[Item]


@dataclass(frozen=True, kw_only=True)
class Mechanic(Block):
    """A move, an oracle or a change by hand."""

    pieces: Sequence[Piece]


@dataclass(frozen=True)
class Part:
    """A chapter, or one character's sheet."""

    title: str
    blocks: Sequence[Block]
    number: int | None = None  # of a chapter

    @property
    def kicker(self) -> str:
        """The line above the title."""
        return tr("Chapter {number}", number=self.number) if self.number else ""


@dataclass(frozen=True)
class Manuscript:
    title: str
    subtitle: str
    parts: Sequence[Part]
    words: Words  # the game's, for its title and its credit
    has_contents: bool = False
    has_maps: bool = False

    @property
    def credits(self) -> list[str]:
        sources = (source for part in self.parts for block in part.blocks for source in block.sources)
        figures = (block for part in self.parts for block in part.blocks if isinstance(block, Figure))
        return [self.words.credit, *credits_for(sources), *art.credits_for(each.art for each in figures)]

    @property
    def emblems(self) -> set[str]:
        blocks = (block for part in self.parts for block in part.blocks if isinstance(block, Mechanic))
        return {each.emblem for block in blocks for each in block.pieces if isinstance(each, Banner)} - {""}

    @property
    def art_credit(self) -> str:
        return emblems_credit() if self.has_maps or self.emblems else ""

    def with_progress(self, progress: Progress) -> Iterator[tuple[Part, Iterator[Block]]]:
        """Each part and its blocks, for work that can be watched and cancelled."""
        total, before = sum(len(part.blocks) for part in self.parts), 0

        def blocks(part: Part, start: int) -> Iterator[Block]:
            for done, block in enumerate(part.blocks, start):
                progress(done, total)
                yield block

        for part in self.parts:
            yield part, blocks(part, before)
            before += len(part.blocks)


def portrait_of(state: State, character: Character) -> bytes:
    portrait = state.portrait_of(character)
    return state.blob(portrait.picture) if portrait else b""


def figure(state: State, picture: Picture | None, text: str, *, has_caption: bool = False) -> Iterator[Block]:
    """The picture's block, if there is a picture. Of one that the campaign has lost, the caption remains."""
    if picture and (data := state.blob(picture.blob)):
        yield Figure(
            text,
            picture=picture,
            data=data,
            has_caption=has_caption and bool(text.strip()),
            is_small=not has_caption,
        )
    elif has_caption and text.strip():
        yield Remark(text)


def painting(name: str, text: str) -> Iterator[Block]:
    """The block of a painting that comes with the app, if `name` is one."""
    if art.is_painting(name) and (file := art.art_file(name)):
        size = Picture.unchecked(blob="", width=_PAINTING_SIDE, height=_PAINTING_SIDE)
        yield Figure(text, picture=size, data=file.read_bytes(), has_caption=False, is_small=True, art=name)


def emblems_credit() -> str:
    return tr("Emblems from game-icons.net, by Lorc, Delapouite and others, licensed under CC BY 3.0.")


def credits_for(sources: Iterable[Source]) -> list[str]:
    return sorted({_credit(source) for source in set(sources)})


def _credit(source: Source) -> str:
    work = source.title
    if source.authors:
        work = tr("{title} by {authors}", title=work, authors=", ".join(source.authors))
    if source.site:
        work = f"{work} ({source.site})"
    if source.licence:
        return tr("Text from {work}, licensed under {licence}.", work=work, licence=source.licence_name)
    return tr("Text from {work}.", work=work)
