"""Iron Journal's hex maps: their pictures, and where their cells lie."""

import re
from base64 import b64decode
from collections.abc import Sequence
from math import sqrt
from pathlib import Path

from ironsworn_desktop.campaign.map import Map, Pin, Spot, within_map
from ironsworn_desktop.campaign.picture import MAP_SIDE, Picture
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.importing.builder import Builder
from ironsworn_desktop.exchange.importing.loose import Loose
from ironsworn_desktop.exchange.importing.request import Request
from ironsworn_desktop.i18n import tr

CELL = re.compile(r"h-(\d{1,6})-(\d{1,6})", re.IGNORECASE)
_USUAL = {"width": 825, "height": 1100, "hexSize": 10}  # in pixels; a hex's size is from centre to corner

Pinned = tuple[str, Page, str | None]  # a cell's id, the page that stands for it, and its site's track


def add_map(builder: Builder, request: Request, given: Loose, pinned: Sequence[Pinned]) -> None:
    """A map with no picture of its own and nothing on it is the tool's default, and is passed over."""
    name = given.text("name") or tr("Map")
    if any(cell.text("stat") == "route" for cell in given.parts("cells")):
        builder.left.append(tr("The map {name}: the hexes that are marked as routes.", name=name))
    is_embedded = given.text("image").startswith("data:")
    picture = _picture(builder, request, given.text("image"), name) if is_embedded else None
    if not (picture or pinned):
        return
    if not picture:
        remark = tr("The map {name} has no picture here, so its pins stand on a blank sheet.", name=name)
        builder.changed.append(remark)
    chart = builder.add(Map(name=name, picture=picture, party=_spot(given, picture, given.text("player"))))
    for cell, page, track in pinned:
        if spot := _spot(given, picture, cell):
            builder.add(Pin(map=chart.id, page=page.id, x=spot[0], y=spot[1], track=track))
        else:
            builder.left.append(tr("Where {place} lies on the map {name}.", place=page.title, name=name))


def _picture(builder: Builder, request: Request, address: str, name: str) -> Picture | None:
    """The picture in a `data:` address. No other kind of address is ever followed."""
    cause = tr("this import reads no pictures.")
    try:
        if request.take_picture:
            new = request.take_picture(b64decode(address.partition(",")[2]), Path(), MAP_SIDE)
            return Picture(blob=builder.blob(new.data).id, width=new.width, height=new.height)
    except FileError as error:
        cause = error.cause
    except ValueError:
        cause = tr("this picture is damaged.")
    builder.left.append(tr("The picture of the map {name}: {cause}", name=name, cause=cause))
    return None


def _spot(given: Loose, picture: Picture | None, cell: str) -> Spot | None:
    """A cell's centre. The hexes begin at the picture's corner, and each odd row or column is set in."""
    if not (found := CELL.fullmatch(cell)):
        return None
    width, height, size = (max(given.number(key) or 0, 0) or usual for key, usual in _USUAL.items())
    if picture and max(picture.width, picture.height) < MAP_SIDE:  # It is at its own size, as it was there.
        width, height = picture.width, picture.height
    column, row = map(int, found.groups())
    is_flat = given.flag("hexFlat")
    place, line = (row, column) if is_flat else (column, row)
    along, across = sqrt(3) * size * (place + (line % 2 + 1) / 2), size * (1.5 * line + 1)
    x, y = (across, along) if is_flat else (along, across)
    return within_map(x / width, y / height)
