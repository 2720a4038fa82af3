"""Under a foe's boxes: the harm that each side deals and, for a foe from the bestiary, its tactics."""

from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.bestiary import foe_of
from ironsworn_desktop.engine.rulesets.classic.foes import FOE, set_weapon
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.sheet.track_words import aside_label
from ironsworn_desktop.ui.targets import SettingTarget
from ironsworn_desktop.ui.widgets.basic import Button, row, set_tip
from ironsworn_desktop.ui.widgets.rows import Row


class HarmLine(Row[Track]):
    def __init__(self, controller: Controller, _track: Track) -> None:
        super().__init__()
        self._controller = controller
        self._harm = aside_label()
        self._weapon = Button("", self._change_weapon, "link", Type.SMALL)
        self.setLayout(row(self._harm, self._weapon, "stretch", gap=TIGHT))
        self.setMinimumSize(1, 24)
        controller.changed.connect(self._show_weapon)
        self._show_weapon()

    def show_item(self, item: Track) -> None:
        self._harm.setText(tr("Inflicts {n} harm", n=item.rank.number))
        set_tip(self._harm, FOE.rank_hints[item.rank])

    def _show_weapon(self) -> None:
        is_deadly = self._controller.state.character.deadly_weapon
        deadly = tr("You deal 2 harm, with a deadly weapon")
        name = deadly if is_deadly else tr("You deal 1 harm, with no deadly weapon")
        self._weapon.set_text(tr("You deal {n}", n=2 if is_deadly else 1))
        self._weapon.setAccessibleName(name)
        set_tip(self._weapon, tr("{weapon}. Click to change.", weapon=name))

    def _change_weapon(self) -> None:
        self._controller.perform(set_weapon, deadly=not self._controller.state.character.deadly_weapon)


class TacticsLine(Row[Track]):
    def __init__(self, controller: Controller, _track: Track) -> None:
        super().__init__()
        self._ruleset, self._foe_id = controller.game.ruleset, ""
        self._tactics = aside_label(wrap=True)
        self._read = Button("", lambda: controller.go_to(SettingTarget(self._foe_id)), "link", Type.SMALL)
        self.setLayout(row(self._tactics, self._read, grow=self._tactics))

    def show_item(self, item: Track) -> None:
        if foe := foe_of(self._ruleset, item):
            self._foe_id = foe.id
            self._tactics.setText(DOT.join(map(plain_words, foe.tactics)))
            self._read.set_text(f"{shortened(foe.name, 20)} ›")
            self._read.setAccessibleName(tr("Read about {name}", name=foe.name))
