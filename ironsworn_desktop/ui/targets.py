"""Places in the window that a link, a button or the palette can lead to, by `Controller.go_to`."""

from typing import ClassVar
from urllib.parse import unquote

from ironsworn_desktop.frozen import Frozen


class Target(Frozen):
    """The class is the kind of place, and `key` picks one of that kind. An expansion adds subclasses."""

    key: str = ""
    shows_play: ClassVar[bool] = True  # going there unfolds the play pane, and puts the guide aside


class GuideTarget(Target):
    """The guide that makes a character."""


class SheetTabTarget(Target):
    """One of the sheet's tabs, such as "notes"."""

    shows_play = False


class TrackTarget(Target):
    """A progress track on the sheet, by id."""

    focus: bool = True
    shows_play = False


class AssetTarget(Target):
    """An asset, by id: on the sheet if it is held, else in the browser. With no key, the browser's list."""


class JournalTarget(Target):
    """A journal entry, by id. With no key, the journal where it was left."""


class MapTarget(Target):
    """A map or a pin, by id. The id of a page asks where on the map it is."""


class MoveTarget(Target):
    """A move's text, by id. The move that asks the oracle leads to the Oracles tab instead."""


class MoveTextTarget(Target):
    """A move's text, by id, whichever move it is."""


class MoveCategoryTarget(Target):
    """A category in the list of moves, by id."""


class OracleTarget(Target):
    """An oracle table or collection, by id. With no key, the Oracles tab as it was left."""


class WorldTarget(Target):
    """Any place on the World tab."""


class WorldPartTarget(WorldTarget):
    """One of the World tab's parts, such as "clocks"."""


class PageTarget(WorldTarget):
    """A page of the player's world, by id."""


class PageNameTarget(WorldTarget):
    """The page that a name leads to, or the offer to make that page."""


class ClockTarget(WorldTarget):
    """A clock, by id."""


class SettingTarget(WorldTarget):
    """A truth, a region or a foe in the rules data, by id."""


class OtherRulesTarget(Target):
    """An item of the rules data that only an expansion can show, such as a site's theme, by id."""


_BY_DATASWORN_TYPE: dict[str, type[Target]] = {
    "asset": AssetTarget,
    "move": MoveTarget,
    "move_category": MoveCategoryTarget,
    "oracle_rollable": OracleTarget,
    "oracle_collection": OracleTarget,
    "truth": SettingTarget,
    "atlas_entry": SettingTarget,
    "atlas_collection": SettingTarget,
    "npc": SettingTarget,
    "npc_collection": SettingTarget,
}


def parse_link(href: str) -> Target:
    """The target of a link in rendered text: `name:QUOTED NAME`, or `datasworn:ID`."""
    scheme, _, rest = href.partition(":")
    if scheme == "name":
        return PageNameTarget(unquote(rest))
    # An embedded item's type is dotted, as in `asset.ability.move`. The setting shows its own embedded items.
    types = rest.partition(":")[0].split(".")
    outer, inner = (_BY_DATASWORN_TYPE.get(types[end], OtherRulesTarget) for end in (0, -1))
    return (outer if outer is SettingTarget else inner)(rest)
