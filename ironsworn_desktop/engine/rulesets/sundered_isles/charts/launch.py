"""The starting chart, with its first islands and a port, and the finding of further islands."""

from ironsworn_desktop.campaign.answer import Answer
from ironsworn_desktop.campaign.map import Map, Pin, Spot
from ironsworn_desktop.campaign.terrain import Island, Relief, SeaChart
from ironsworn_desktop.campaign.text.links import link_to
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.maps.contents import pins_on, terrain_of
from ironsworn_desktop.engine.maps.launching import add_map_note, begin_map, first_places
from ironsworn_desktop.engine.maps.pins import survey
from ironsworn_desktop.engine.maps.sheets import Drawn
from ironsworn_desktop.engine.oracles.generators import generate, make_page
from ironsworn_desktop.engine.oracles.leads import leads_of
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import Dice

_ISLAND = "sundered_isles/island"
_TERRAINS = {
    Relief.MARSHY: "sodden",
    Relief.FLAT: "flat",
    Relief.HILLY: "rolling",
    Relief.RUGGED: "rugged",
    Relief.MOUNTAINOUS: "mountainous",
    Relief.VOLCANIC: "volcanic",
}
_SIZES = {"large": 380, "medium": 230, "small": 0}  # the least length of each, in map units


def launch_chart(scene: Scene, dice: Dice, *, replacing: str = "", drawn: Drawn | None = None) -> str:
    own_dice, scene.dice = scene.dice, dice
    chart = begin_map(scene, replacing, drawn)
    waters = terrain_of(scene, chart)
    assert isinstance(waters, SeaChart)
    islands = waters.islands[: first_places(scene)]
    pages = [
        _pin(
            scene,
            chart,
            each.middle,
            generate(scene, _ISLAND, _as_drawn(waters, each, is_home=each is islands[0])),
        )
        for each in islands
    ]
    port = generate(
        scene, "settlement", {"location": "shore"}, also=("faction", "disposition", "authority", "focus")
    )
    notes = str(tr("{port} is the port of {island}.", port=link_to(port.name), island=link_to(pages[0].name)))
    scene.put(pages[0].replace(notes=notes))
    _pin(scene, chart, islands[0].harbour, scene.put(port.replace(notes=notes)))
    scene.put(chart.replace(party=islands[0].harbour))
    add_map_note(
        scene,
        chart,
        tr("**Islands:** {names}", names=", ".join(link_to(page.name) for page in pages)),
        tr("**Port:** {name}", name=link_to(port.name)),
    )
    scene.dice = own_dice
    return tr("Chart {name}", name=chart.title)


def discover(scene: Scene, map_id: str, spot: Spot) -> str:
    """Land that has no name yet is an island, as the chart draws it. Open water holds none."""

    def is_an_island(answer: Answer) -> bool:
        return any(lead.id == _ISLAND for lead in leads_of(scene.ruleset.oracles(), answer))

    chart = scene.all(Map)[map_id]
    waters = terrain_of(scene, chart)
    if not isinstance(waters, SeaChart):
        return survey(scene, map_id, spot)
    island = waters.island_at(*spot)
    named = (
        pin for pin, page in pins_on(scene, map_id) if page.profile and page.profile.generator == _ISLAND
    )
    if not waters.is_land(*spot) or (island and any(waters.island_at(*pin.spot) == island for pin in named)):
        return survey(scene, map_id, spot, is_misfit=is_an_island)
    make_page(scene, _ISLAND, _as_drawn(waters, island) if island else {"size": "small"})
    return tr("Discover {name}", name=_pin(scene, chart, spot, scene.in_order(Page)[-1]).title)


def _as_drawn(waters: SeaChart, island: Island, *, is_home: bool = False) -> dict[str, str]:
    """The facts of an island that its drawing settles."""
    length = max(max(each) - min(each) for each in zip(*waters.shores[island.shore], strict=True))
    size = next(key for key, least in _SIZES.items() if length >= least)
    facts = {"size": size, "terrain": _TERRAINS[island.relief], "nearby": "group"}
    return facts | {"habitation": "settlement"} if is_home else facts


def _pin(scene: Scene, chart: Map, spot: Spot, page: Page) -> Page:
    scene.put(Pin(map=chart.id, page=page.id, x=spot[0], y=spot[1]))
    return page
