"""Under a site's track: what kind of place it is, and the way to the Sites tab."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.rulesets.delve.targets import SiteTarget
from ironsworn_desktop.ui.sheet.track_words import aside_label
from ironsworn_desktop.ui.widgets.basic import Button, row
from ironsworn_desktop.ui.widgets.rows import Row


def nature_of(library: Library, theme: str, domain: str) -> str:
    """A site's theme and domain, such as "Ancient Barrow"."""
    return " ".join(card.name for card in (library.themes.get(theme), library.domains.get(domain)) if card)


class SiteLine(Row[Track]):
    def __init__(self, controller: Controller, track: Track) -> None:
        super().__init__()
        self._library = controller.game.ruleset.library
        go = partial(controller.go_to, SiteTarget(track.id))
        self._open = Button(tr("Open the site ›"), go, "link", Type.SMALL)
        self._nature = aside_label()
        self.setLayout(row(self._nature, self._open, "stretch", gap=2))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_item(self, item: Track) -> None:
        self._open.setAccessibleName(tr("Open {name}", name=item.title))
        self._nature.setText(nature_of(self._library, item.site.theme, item.site.domain) if item.site else "")
