"""A site's twelve denizens, typed or chosen from the bestiary."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from ironsworn_desktop.campaign.delve import Denizen, Site
from ironsworn_desktop.engine.oracles.pasted import span
from ironsworn_desktop.engine.rulesets.delve import denizens
from ironsworn_desktop.engine.rulesets.delve.edits import sites
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.targets import SettingTarget
from ironsworn_desktop.ui.widgets.basic import Button, add_item, label, no_mnemonic
from ironsworn_desktop.ui.widgets.text import InlineField


class Matrix(QWidget):
    def __init__(self, controller: Controller, track_id: str) -> None:
        super().__init__()
        self._controller, self._id = controller, track_id
        self._library = controller.game.ruleset.library
        self._shown: list[Denizen] = []
        self._slots: list[tuple[InlineField, Button]] = []
        grid = QGridLayout(self)
        grid.setContentsMargins(2, 0, 0, 0)
        grid.setHorizontalSpacing(GAP)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        for place, slot in enumerate(denizens.SLOTS):
            blank = tr("Blank ({frequency})", frequency=slot.in_sentence)
            name = InlineField(tr("Denizen {faces}", faces=span(slot.faces)), blank, Type.ASIDE, 2)
            name.edited.connect(partial(self._rename, place))
            foe = Button("", role="quiet", face=Type.LABEL)
            foe.setAccessibleName(tr("Foe for {faces}", faces=span(slot.faces)))
            foe.opens(partial(self._fill_menu, place))
            for across, part in enumerate((label(span(slot.faces), Type.LABEL, "muted"), name, foe)):
                grid.addWidget(part, place, across)
            self._slots.append((name, foe))

    def show_site(self, site: Site) -> None:
        self._shown = denizens.matrix(site)
        for (name, button), denizen in zip(self._slots, self._shown, strict=True):
            foe = self._library.bestiary.get(denizen.foe)
            name.set_text(denizen.name or (foe.name if foe else ""))
            button.set_text(foe.rank.label if foe and foe.rank else tr("Bestiary"))

    def _rename(self, place: int, name: str) -> None:
        self._controller.type(f"{self._id}/{place}", sites.name_denizen, self._id, place, name)

    def _choose(self, place: int, foe_id: str) -> None:
        self._controller.perform(sites.choose_denizen, self._id, place, foe_id)

    def _fill_menu(self, place: int, menu: QMenu) -> None:
        controller, bestiary = self._controller, self._library.bestiary
        controller.flush()
        denizen, choose = self._shown[place], partial(self._choose, place)
        if name := denizens.name_of(denizen, self._library):
            fight = partial(controller.perform, sites.fight_denizen, self._id, place)
            add_item(menu, tr("Fight {name}", name=name), fight)
            if foe := bestiary.get(denizen.foe):
                add_item(
                    menu,
                    tr("Read about {name}", name=foe.name),
                    partial(controller.go_to, SettingTarget(foe.id)),
                )
            add_item(menu, tr("Clear the slot"), partial(choose, ""))
            menu.addSeparator()
        groups: dict[str | None, QMenu] = {}
        for article in bestiary.values():
            if article.is_collection:
                groups[article.id] = menu.addMenu(no_mnemonic(article.name))
                continue
            group = groups[article.id] = groups.get(article.parent, menu)  # A variant goes beside its foe.
            if article.rank:
                add_item(group, f"{article.name} · {article.rank.label}", partial(choose, article.id))
