"""Starforged's maps, as the Map tab offers them."""

from ironsworn_desktop.campaign.terrain import Starfield
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.maps.charting import Charting
from ironsworn_desktop.engine.maps.launching import name_for
from ironsworn_desktop.engine.oracles.book import OracleBook
from ironsworn_desktop.engine.rulesets.starforged.sectors.launch import launch_sector
from ironsworn_desktop.engine.rulesets.starforged.sectors.sky import draw_sky
from ironsworn_desktop.i18n import tr

SECTORS = Charting(
    launch=launch_sector,
    has_passages=True,
    emblems={
        "page/habitat": tr("Settlement"),
        "page/station": tr("Station"),
        "page/planet": tr("Planet"),
        "page/star": tr("Star"),
        "page/starship": tr("Starship"),
        "page/derelict": tr("Derelict"),
        "page/vault": tr("Vault"),
        "page/creature": tr("Creature"),
        "page/asteroids": tr("Asteroids"),
        "page/comet": tr("Comet"),
        "page/storm": tr("Storm"),
        "page/faction": tr("Faction"),
        "track/foe": tr("Battle"),
        "shield/skull": tr("Danger"),
        "track/vow": tr("Vow"),
    },
    pinned_tracks={TrackKind.FOE: tr("Pin an objective")},
    journeys=tr("Expeditions"),
    erase_route=tr("Erase this expedition's route"),
    offer=tr("Chart a sector"),
    launched=tr("A sector with settlements"),
    drawn=tr("An empty sector"),
)


def draw_sector(book: OracleBook, seed: int) -> Starfield:
    return draw_sky(seed, name_for(book, "oracle_collection:starforged/space/sector_name", seed))
