"""The form on which the region is chosen, and the first map is drawn."""

from collections.abc import Mapping
from functools import partial

from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.text.markdown import prose_words
from ironsworn_desktop.engine.maps.contents import party_page
from ironsworn_desktop.engine.oracles.actions import region_of
from ironsworn_desktop.engine.rulesets.starforged.creation import first_map
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.form import StageForm, aside, prose
from ironsworn_desktop.ui.look.theme import TIGHT
from ironsworn_desktop.ui.map.preview import MapPreview
from ironsworn_desktop.ui.widgets.basic import Button, column, empty_state, holding, row, show_text
from ironsworn_desktop.ui.widgets.tile import Tile


def _report(scene: Scene, chart: Map) -> str:
    """The gist of the map's own page, which follows its region there, and where the party is."""
    page, home = page_named(scene, chart.name), party_page(scene)
    lines = [prose_words(line) for line in page.notes.splitlines()[1:2]] if page else []
    if home and (trouble := home.fact("trouble")):
        lines.append(tr("You are at {place}. Its trouble: {trouble}", place=home.title, trouble=trouble))
    elif home:
        lines.append(tr("You are at {place}", place=home.title))
    return "\n".join(lines)


class MapForm(StageForm):
    needs_room = True

    def __init__(self, controller: Controller, story: str, regions: Mapping[str, str]) -> None:
        """`regions` has a few words on each, by its key."""
        super().__init__(controller)
        names = controller.game.ruleset.oracles().regions
        self._tiles = {key: Tile(names[key], about) for key, about in regions.items()}
        for key, tile in self._tiles.items():
            tile.setCheckable(True)
            tile.clicked.connect(partial(self._chart, key))
        self._preview, self._where = MapPreview(), aside()
        blank = empty_state(tr("Nothing is charted yet"), tr("Pick a region above."), "move/adventure")
        self._blank = holding(column("stretch", blank, "stretch"))
        self._again = Button("", lambda: self._chart(region_of(controller.game.scene())), "link")
        foot = row(self._where, self._again, grow=self._where)
        picture = column(self._preview, self._blank, gap=0)
        self.setLayout(
            column(prose(story), row(*self._tiles.values(), gap=TIGHT), picture, foot, grow=picture)
        )

    def refresh(self) -> None:
        scene = self.controller.game.scene()
        chart = first_map.latest_map(scene)
        for key, tile in self._tiles.items():
            tile.setChecked(bool(chart) and key == region_of(scene))
        self._preview.setVisible(bool(chart))
        self._again.setVisible(bool(chart))
        self._blank.setHidden(bool(chart))
        self._again.set_text(tr("Draw it again") if first_map.can_be_redrawn(scene) else tr("Draw another"))
        show_text(self._where, _report(scene, chart) if chart else "")
        if chart:
            self._preview.show_map(self.controller.state, chart)

    def _chart(self, region: str, _checked: bool = False) -> None:
        self.roll(partial(first_map.chart_region, region=region))
