"""The shapes of the emblems that packaging/emblems.toml lists."""

import json
from functools import cache

from ironsworn_desktop.paths import RESOURCES


@cache
def emblem_shapes() -> dict[str, str]:
    """Each emblem's SVG elements, which fill a square of 512 in `currentColor`."""
    shapes: dict[str, str] = json.loads((RESOURCES / "emblems" / "game-icons.json").read_bytes())["icons"]
    return shapes
