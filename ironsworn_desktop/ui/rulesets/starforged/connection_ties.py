"""A page's tie to a connection of its name, beside its ties to vows."""

from collections.abc import Sequence

from ironsworn_desktop.campaign.text.links import keys_of, name_key
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.edits.world import begin
from ironsworn_desktop.engine.rulesets.starforged import connections, ids
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.rulesets.starforged.connections import add_connection
from ironsworn_desktop.ui.widgets.basic import Button
from ironsworn_desktop.ui.world.pieces import open_move
from ironsworn_desktop.ui.world.ties import Ties


def _make_a_connection(scene: Scene, page_id: str) -> str:
    return begin(scene, ids.MAKE_A_CONNECTION, facts={"name": scene.all(Page)[page_id].name.strip()})


class ConnectionTies(Ties):
    heading = tr("Ties")

    def __init__(self, controller: Controller, page_id: str) -> None:
        buttons = (
            Button(
                tr("Make a Connection"), lambda: open_move(controller, _make_a_connection, page_id), "link"
            ),
            Button(tr("Add as a connection"), self._add, "link"),
        )
        super().__init__(controller, page_id, buttons)

    def refresh(self, notes: Sequence[str] = ()) -> None:
        state = self._controller.state
        keys = keys_of(state, self._page)
        people = self._controller.game.ruleset.tracks_listed(state, state.character, TrackKind.CONNECTION)
        tied = [track for track in people if name_key(track.name) in keys]
        for button in self._buttons:
            button.setVisible(not tied and self._page.kind is PageKind.PERSON)
        facts = (
            (
                tr("{rank} connection", rank=each.rank.label),
                connections.roles_text(each.connection),
                connections.standing(each.connection),
            )
            for each in tied
        )
        super().refresh([*notes, *(DOT.join(filter(None, each)) for each in facts)])

    def _add(self) -> None:
        if self._controller.flush():
            add_connection(self._page.name.strip(), Rank.DANGEROUS, self._controller)
