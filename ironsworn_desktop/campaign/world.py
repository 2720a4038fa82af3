"""The campaign's own world: its truths, the pages on its people and places, and its clocks."""

import re
from typing import Annotated

from ironsworn_desktop.campaign.message import Text
from ironsworn_desktop.campaign.picture import Picture
from ironsworn_desktop.campaign.record import Limit, Record, Value
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.labelled import Labelled

SEGMENTS = range(1, 100)

_MARKUP = re.compile(r"[\\`*_~<&\[\]]")


class Truth(Record):
    """A settled truth, under its Datasworn id. `text` stands in place of an option, or adds to one."""

    option: Annotated[int, Limit(ge=0)] | None = None
    text: str = ""
    row: Annotated[int, Limit(ge=0)] | None = None  # of the option's own table, if it has one
    order: int = 0


class PageKind(Labelled):
    PERSON = "person", tr("Person"), tr("person")
    PLACE = "place", tr("Place"), tr("place")
    NOTE = "note", tr("Note"), tr("note")


class Fact(Value):
    """One thing that is known of a generated page's subject, such as a planet's atmosphere."""

    key: str
    label: Text
    text: str
    note: str = ""  # the further columns of its row
    oracle: str = ""  # the template that it was rolled from; "" once the player has written it
    is_cursed: bool = False


class Profile(Value):
    """What a generator has found out so far. A page can be shown from this alone, without the rules."""

    generator: str  # such as "starforged/planet"
    label: Text
    emblem: str = ""
    art: str = ""  # the name of a painting or an icon that comes with the app
    facts: tuple[Fact, ...] = ()

    @property
    def kind(self) -> str:
        return self.generator.rpartition("/")[2]


class Page(Record):
    name: str
    kind: PageKind = PageKind.NOTE
    notes: str = ""  # Markdown
    aliases: tuple[str, ...] = ()  # other names by which links and bonds lead here, such as former ones
    vows: tuple[str, ...] = ()  # the ids of their tracks
    picture: Picture | None = None
    home: str | None = None  # a person's: the id of a place's page
    group: str = ""  # a person's family, clan or band
    profile: Profile | None = None
    order: int = 0

    @property
    def label(self) -> str:
        return self.profile.label if self.profile else self.kind.label

    @property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(each for each in self.profile.facts if each.text.strip()) if self.profile else ()

    def fact(self, key: str) -> str:
        return next((each.text for each in self.facts if each.key == key), "")

    @property
    def text(self) -> str:
        """The facts and then the notes, as Markdown."""
        lines = ((each.label, " ".join(_MARKUP.sub(r"\\\g<0>", each.text).split())) for each in self.facts)
        facts = "\n".join(f"- **{label}:** {text}" for label, text in lines)
        return "\n\n".join(filter(None, (facts, self.notes)))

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
