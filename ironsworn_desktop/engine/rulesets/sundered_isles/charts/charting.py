"""The maps of Sundered Isles, as the Map tab offers them."""

from dataclasses import replace

from ironsworn_desktop.campaign.terrain import SeaChart
from ironsworn_desktop.engine.maps.launching import name_for
from ironsworn_desktop.engine.oracles.book import OracleBook
from ironsworn_desktop.engine.rulesets.starforged.sectors.charting import SECTORS
from ironsworn_desktop.engine.rulesets.sundered_isles.charts.drawing import draw_chart
from ironsworn_desktop.engine.rulesets.sundered_isles.charts.launch import discover, launch_chart
from ironsworn_desktop.i18n import tr

SEA_CHARTS = replace(
    SECTORS,
    launch=launch_chart,
    discover=discover,
    has_passages=False,
    emblems={
        "page/island": tr("Island"),
        "page/volcano": tr("Volcano"),
        "page/port": tr("Port"),
        "world/place": tr("Settlement"),
        "setting/defense": tr("Fort"),
        "page/ship": tr("Ship"),
        "page/shipwreck": tr("Shipwreck"),
        "page/ruin": tr("Ruin"),
        "world/cave": tr("Cave"),
        "page/treasure": tr("Treasure"),
        "foe/kraken": tr("Beast"),
        "foe/tempest": tr("Storm"),
        "page/faction": tr("Faction"),
        "track/foe": tr("Battle"),
        "shield/skull": tr("Danger"),
        "track/vow": tr("Vow"),
    },
    offer=tr("Draw my chart"),
    launched=tr("A chart with named islands"),
    drawn=tr("Unexplored waters"),
)


def draw_waters(book: OracleBook, seed: int) -> SeaChart:
    return draw_chart(seed, name_for(book, "oracle_collection:sundered_isles/misc/local_seas", seed))
