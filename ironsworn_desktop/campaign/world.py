"""The campaign's own world: its truths, the pages on its people and places, and its clocks."""

from typing import Annotated

from ironsworn_desktop.campaign.picture import Picture
from ironsworn_desktop.campaign.record import Limit, Record
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.labelled import Labelled

SEGMENTS = range(1, 100)


class Truth(Record):
    """A settled truth, under its Datasworn id. `text` stands in place of an option, or adds to one."""

    option: Annotated[int, Limit(ge=0)] | None = None
    text: str = ""
    order: int = 0


class PageKind(Labelled):
    PERSON = "person", tr("Person"), tr("person")
    PLACE = "place", tr("Place"), tr("place")
    NOTE = "note", tr("Note"), tr("note")


class Page(Record):
    name: str
    kind: PageKind = PageKind.NOTE
    notes: str = ""  # Markdown
    aliases: tuple[str, ...] = ()  # other names by which links and bonds lead here, such as former ones
    vows: tuple[str, ...] = ()  # the ids of their tracks
    picture: Picture | None = None
    home: str | None = None  # a person's: the id of a place's page
    group: str = ""  # a person's family, clan or band
    order: int = 0

    @property
    def title(self) -> str:
        return self.name.strip() or tr("Unnamed {kind}", kind=self.kind.in_sentence)


class Clock(Record):
    name: str
    segments: Annotated[int, Limit(ge=SEGMENTS[0], le=SEGMENTS[-1])] = 6
    filled: Annotated[int, Limit(ge=0)] = 0
    odds: str = ""  # a campaign clock's chance of advancing when it is checked, such as "likely"
    order: int = 0

    def __post_init__(self) -> None:
        if self.filled > self.segments:
            raise ValueError(tr("more segments are filled than there are"))

    @property
    def title(self) -> str:
        return self.name.strip() or tr("Unnamed clock")
