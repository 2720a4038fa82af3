"""A player's request to print or save a sheet, cards, maps or a chronicle."""

from dataclasses import dataclass
from enum import StrEnum

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.i18n import tr

PAGE_SUFFIXES = (".pdf", ".png")
TEXT_SUFFIXES = (".md", ".html")


class PrintKind(StrEnum):
    SHEET = "sheet"
    CARDS = "cards"
    MAP = "map"
    CHRONICLE = "chronicle"

    @property
    def label(self) -> str:
        return {
            PrintKind.SHEET: tr("Sheet"),
            PrintKind.CARDS: tr("Cards"),
            PrintKind.MAP: tr("Maps"),
            PrintKind.CHRONICLE: tr("Chronicle"),
        }[self]


@dataclass(frozen=True, kw_only=True)
class PrintRequest:
    what: PrintKind = PrintKind.SHEET
    characters: tuple[Character, ...] = ()  # with none, a sheet is blank
    paper: str | None = None  # None: by locale
    mechanics: bool = True  # in a chronicle
    with_data: bool = True  # attached to a sheet's PDF
    with_art: bool = True  # on sheets and cards; without it, they take less ink
    in_colour: bool = True  # of generated maps, when they print alone

    @property
    def has_data(self) -> bool:
        return self.what is PrintKind.SHEET and bool(self.characters)

    @property
    def suffixes(self) -> tuple[str, ...]:
        return suffixes_for(self.what, is_blank=not self.characters)


def suffixes_for(what: PrintKind, *, is_blank: bool) -> tuple[str, ...]:
    if what is PrintKind.CHRONICLE:
        return (".pdf", *TEXT_SUFFIXES)
    return PAGE_SUFFIXES if what is not PrintKind.SHEET or is_blank else (*PAGE_SUFFIXES, *TEXT_SUFFIXES)
