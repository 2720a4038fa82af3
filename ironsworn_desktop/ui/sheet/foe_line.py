"""Under a foe's boxes: the harm that it inflicts, and the way to its article in the bestiary."""

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.track_story import foe_of
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.sheet.track_words import aside_font
from ironsworn_desktop.ui.targets import SettingTarget
from ironsworn_desktop.ui.widgets.basic import Button, label, row, shortened


class FoeLine(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._ruleset, self._foe_id = controller.game.ruleset, ""
        self._harm = label(role="muted")
        self._harm.setFont(aside_font())
        self._read = Button("", lambda: controller.go_to(SettingTarget(self._foe_id)), "link", Type.SMALL)
        self.setLayout(row(self._harm, self._read, "stretch", gap=TIGHT))
        self.setMinimumSize(1, 24)

    def show_track(self, track: Track) -> None:
        foe = foe_of(self._ruleset, track)
        self.setVisible(self._ruleset.track(track.kind).takes_harm)
        self._harm.setText(tr("Inflicts {n} harm", n=track.rank.number))
        self._read.setVisible(foe is not None)
        if foe:
            self._foe_id = foe.id
            self._read.set_text(f"{shortened(foe.name, 20)} ›")
            self._read.setAccessibleName(tr("Read about {name}", name=foe.name))
