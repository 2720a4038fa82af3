"""The shapes of the emblems that packaging/emblems.toml lists."""

from functools import cache

from ironsworn_desktop.paths import RESOURCES


@cache
def emblem_shapes() -> dict[str, str]:
    """Each emblem's SVG elements, which fill a square of 512 in `currentColor`."""
    with (RESOURCES / "emblems" / "game-icons.tsv").open("rb") as lines:
        next(lines)  # the build's digest
        return dict(line[:-1].decode().split("\t", 1) for line in lines)
