"""What to ask the oracles about a spot on the map, and which answers do not suit each region."""

from ironsworn_desktop.engine.oracles.book import Combination, Survey, roll_on
from ironsworn_desktop.i18n import tr

_PLACE = "oracle_rollable:classic/place/"

_SHORE = ("Coast", "Bay/Fjord")
_WETLAND = ("Swamp", "Fen", "Marsh")
_HEIGHTS = ("Mountain", "Pass", "Foothills")
_WOODLAND = ("Forest", "Woods", "Grove", "Glade", "Thicket", "Tree")
_SETTLED = ("Village", "Steading", "Fields", "Road", "Caravan")

_MISFITS = {
    "barrier_islands": (*_WETLAND, "Forest", "Plain", "Caravan", "River", "River Ford"),
    "ragged_coast": ("Plain", "Swamp"),
    "deep_wilds": (*_HEIGHTS, *_SETTLED, "Plain", "Moor", "Waste"),
    "flooded_lands": (*_HEIGHTS, "Mine", "Cliff", "Ridge", "Ravine", "Waterfall"),
    "havens": ("Mountain", "Pass", "Waste"),
    "hinterlands": (*_SHORE, "Plain", "Swamp"),
    "tempest_hills": (*_SHORE, *_WETLAND, "Fields", "Plain"),
    "veiled_mountains": (*_SHORE, *_WETLAND, *_SETTLED, "Forest", "Plain", "Moor"),
    "shattered_wastes": (*_WETLAND, *_WOODLAND, *_SETTLED, "Moor", "Pond"),
}

_EMBLEMS = {
    "world/cave": ("Hideout", "Mine", "Lair", "Cave"),
    "setting/legacies": ("Ruin", "Cairn/Grave", "Wall"),
    "setting/mysticism": ("Anomaly",),
    "setting/defense": ("Outpost", "Fort"),
    "track/foe": ("Battlefield",),
    "shield/flame": ("Camp", "Caravan"),
    "track/other": ("Path", "Road", "Trail", "Bridge", "Ford"),
    "setting/deep_wilds": _WOODLAND,
    "setting/flooded_lands": (*_WETLAND, "Sargassum"),
    "setting/havens": ("Fields", "Plain", "Moor"),
    "world/region": (*_HEIGHTS, "Hill", "Ridge", "Ravine", "Valley", "Waste"),
    "setting/ragged_coast": (*_SHORE, "Cliff", "Rocks", "Fjord", "Cove", "Bay", "Island"),
    "shield/wave": ("Spring", "Waterfall", "Pond", "Rapids", "Lake", "River", "Estuary", "Water"),
    "shield/ship": ("Fleet", "Flotsam", "Wreck", "Harbor", "Boat"),
    "setting/shattered_wastes": ("Ice",),
}


def survey(region: str, is_land: bool) -> Survey:
    table = "location" if is_land else "coastal_waters_location"
    place = f"{roll_on(f'{_PLACE}descriptor')} {roll_on(_PLACE + table)}"
    oracle = Combination("combined:classic/what_is_here", tr("What is here?"), "", {"": place})
    return Survey(oracle, _MISFITS.get(region.rpartition("/")[2], ()) if is_land else (), _EMBLEMS)
