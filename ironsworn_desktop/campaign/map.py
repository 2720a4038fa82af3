"""Maps, and what lies on them. A position is a fraction of the map's width and of its height."""

from typing import Annotated

from ironsworn_desktop.campaign.blob import BlobName
from ironsworn_desktop.campaign.character import Ticks
from ironsworn_desktop.campaign.picture import Picture
from ironsworn_desktop.campaign.record import Limit, Record, Value
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.labelled import Labelled

FEWEST_HEXES, MOST_HEXES = 4, 100
LONGEST_LABEL = 80
LONGEST_STROKE = 2000  # points

Share = Annotated[float, Limit(ge=0, le=1)]
Spot = tuple[Share, Share]


def within_map(x: float, y: float) -> Spot:
    return round(min(max(x, 0), 1), 5), round(min(max(y, 0), 1), 5)


class Ink(Labelled):
    BLACK = "black", tr("Black"), tr("black")
    RED = "red", tr("Red"), tr("red")
    BLUE = "blue", tr("Blue"), tr("blue")
    GREEN = "green", tr("Green"), tr("green")


class HexGrid(Value):
    across: Annotated[float, Limit(ge=FEWEST_HEXES, le=MOST_HEXES)] = 24.0  # side to side, in the map's width
    origin: Spot = (0.5, 0.5)  # the centre of any one hex
    is_flat_topped: bool = False


class Map(Record):
    """Its ground is its `picture`, or else its generated `terrain`, or else a blank sheet."""

    name: str
    seed: int | None = None  # from which the terrain was drawn
    terrain: BlobName | None = None
    picture: Picture | None = None
    grid: HexGrid | None = None
    party: Spot | None = None  # where the party's marker stands
    order: int = 0

    @property
    def title(self) -> str:
        return self.name.strip() or tr("Unnamed map")


class OnMap(Record):
    map: str


class Pin(OnMap):
    page: str
    x: Share
    y: Share
    emblem: str = ""  # if it is not the usual one for its page or its track
    track: str | None = None  # the site or foe that it stands for
    pictured: str | None = None  # a page whose painting it shows, such as a settlement's planet
    leads_to: str | None = None  # another map

    @property
    def spot(self) -> Spot:
        return self.x, self.y


class Label(OnMap):
    text: Annotated[str, Limit(max_length=LONGEST_LABEL)]
    x: Share
    y: Share
    ink: Ink = Ink.BLACK

    @property
    def spot(self) -> Spot:
        return self.x, self.y


class Stroke(OnMap):
    """A freehand line."""

    points: Annotated[tuple[Spot, ...], Limit(min_length=2, max_length=LONGEST_STROKE)]
    ink: Ink = Ink.BLACK


class Waypoint(Value):
    spot: Spot
    ticks: Ticks = 0  # the journey's, once it was reached
    stride: Share = 0.0  # how much it covers of the way that was left
    is_placed: bool = False  # by the player, so that it stays where it is
    entry_id: str | None = None  # its passage in the journal


class Route(OnMap):
    """The way that a journey has gone. Its `id` is that of the journey's track."""

    start: Spot
    waypoints: tuple[Waypoint, ...] = ()
    destination: Spot | None = None
    destination_pin: str | None = None  # if it is bound for a pin, which it follows

    @property
    def reached(self) -> Spot:
        return self.waypoints[-1].spot if self.waypoints else self.start


class Passage(OnMap):
    """A charted way from one pin to another, or else off the map."""

    start: str
    end: str | None = None
    exit: Spot = (1.0, 0.5)  # where it meets the map's edge, if it has no `end`


ON_MAPS: tuple[type[OnMap], ...] = (Pin, Label, Stroke, Route, Passage)
