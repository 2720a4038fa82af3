"""The line under the latest answer: where it leads on to, the campaign's region, and the cursed die."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from ironsworn_desktop.campaign.answer import Answer
from ironsworn_desktop.engine.oracles import actions
from ironsworn_desktop.engine.oracles.generators import make_page
from ironsworn_desktop.engine.oracles.leads import Lead, Way, leads_of
from ironsworn_desktop.engine.oracles.pasted import span
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, add_item, holding, row, set_tip

_MOST_LEADS = 3
_ROOM_FOR_BOTH = 300
_CURSED_DICE = (4, 6, 8, 10, 12, 20)
_WIDEST_TRIGGER = 5  # faces


class OnwardBar(QWidget):
    """Its height never changes, so the list below stays under the pointer."""

    collection_wanted = Signal(str)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._book = controller, controller.game.ruleset.oracles()
        self._leads: list[Lead] = []
        self._buttons = [Button("", partial(self._follow, n), "chip", Type.SMALL) for n in range(_MOST_LEADS)]
        for button in self._buttons:
            button.setMinimumWidth(1)
        leads = holding(row(*self._buttons, "stretch", gap=TIGHT))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        leads.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._region = Button.with_menu("", self._fill_regions, "quiet", Type.SMALL)
        set_tip(self._region, tr("Tables with a column for each region are rolled on this one's"))
        self._cursed_die = Button.with_menu("", self._fill_cursed_die, "quiet", Type.SMALL)
        self.setLayout(row(leads, self._cursed_die, self._region, gap=0, grow=leads))
        self.setFixedHeight(26)

    def show_answer(self, answer: Answer | None) -> None:
        self._leads = leads_of(self._book, answer) if answer else []
        for place, button in enumerate(self._buttons):
            if place < len(self._leads):
                text, name = self._words(self._leads[place])
                button.set_text(text)
                button.setAccessibleName(name)
                set_tip(button, name, spoken="")
            elif button.hasFocus():
                self._region.setFocus()
            button.setVisible(place < len(self._leads))
        self._share_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _share_room(self) -> None:
        """Beside the tables there is room for the leads or for the settings."""
        has_room = self.width() >= _ROOM_FOR_BOTH or not self._leads
        self._region.setVisible(has_room)
        self._cursed_die.setVisible(has_room and self._book.has_cursed_die)

    def refresh(self) -> None:
        scene = self._controller.game.scene()
        region = self._book.regions[actions.region_of(scene)]
        self._region.set_text(f"{region} ▾")
        self._region.setAccessibleName(tr("Region: {name}", name=region))
        if die := actions.cursed_die_of(scene):
            faces = span(range(die.trigger, die.sides + 1))
            self._cursed_die.set_text(tr("Cursed d{sides}", sides=die.sides) + " ▾")
            self._cursed_die.setAccessibleName(
                tr("Cursed die: a d{sides}, on {faces}", sides=die.sides, faces=faces)
            )
            set_tip(self._cursed_die, self._cursed_die.accessibleName(), spoken="")

    def _words(self, lead: Lead) -> tuple[str, str]:
        """The button's text, and its whole name."""
        match lead.way:
            case Way.MAKE:
                kind = in_sentence(self._book.generators[lead.id].label)
                return tr("New {kind}", kind=kind), tr("Roll a new {kind}", kind=kind)
            case Way.ROLL:
                name = actions.find(self._controller.game.scene(), lead.id).name
                return name.rpartition(": ")[2], tr("Roll {name}", name=name)
            case Way.OPEN:
                collections = (each for table in self._book.tables.values() for each in table.collections)
                name = next(each.name for each in collections if each.id == lead.id)
                return f"{name} ›", tr("Open {name}", name=name)

    def _follow(self, place: int) -> None:
        match lead := self._leads[place]:
            case Lead(Way.MAKE):
                self._controller.perform(make_page, lead.id, dict(lead.given))
            case Lead(Way.ROLL):
                self._controller.perform(actions.roll_table, lead.id)
            case _:
                self.collection_wanted.emit(lead.id)

    def _fill_regions(self, menu: QMenu) -> None:
        current = actions.region_of(self._controller.game.scene())
        for key, name in self._book.regions.items():
            add_item(
                menu, name, partial(self._controller.perform, actions.set_region, key), checked=key == current
            )

    def _fill_cursed_die(self, menu: QMenu) -> None:
        """Another die keeps the number of faces that curse, short of all of them."""
        if not (die := actions.cursed_die_of(self._controller.game.scene())):
            return

        def choose(sides: int, trigger: int) -> None:
            self._controller.perform(actions.set_cursed_die, sides, trigger)

        for sides in _CURSED_DICE:
            trigger = min(max(sides - (die.sides - die.trigger), 2), sides)
            add_item(menu, f"d{sides}", partial(choose, sides, trigger), checked=sides == die.sides)
        menu.addSeparator()
        for trigger in range(die.sides, max(die.sides - _WIDEST_TRIGGER, 1), -1):
            text = tr("Cursed on {faces}", faces=span(range(trigger, die.sides + 1)))
            add_item(menu, text, partial(choose, die.sides, trigger), checked=trigger == die.trigger)
