"""The paintings and icons that come with Starforged's data, by their names there, and whose work they are."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import RESOURCES

_FOLDER = RESOURCES / "art"


@cache
def _files() -> dict[str, Path]:
    return {path.relative_to(_FOLDER).as_posix(): path for path in _FOLDER.rglob("*.*")}


def art_file(name: str) -> Path | None:
    """A name may come from a pack or an imported campaign, so it is looked up and never joined to a path."""
    return _files().get(name)


def is_painting(name: str) -> bool:
    return name.startswith("images/")


def paintings_credit() -> str:
    return tr("Planet paintings by Joshua Meehan: CC BY-NC 4.0 (creativecommons.org/licenses/by-nc/4.0).")


def icons_credit() -> str:
    return tr(
        "Starforged icons by Nathen Graey and Shawn Tomkin: CC BY 4.0 (creativecommons.org/licenses/by/4.0)."
    )


def credits_for(names: Iterable[str]) -> list[str]:
    """The credits that must go with these pictures."""
    return sorted(
        {paintings_credit() if is_painting(each) else icons_credit() for each in names if art_file(each)}
    )
