"""Under a vow: the threat that races it, and its menace."""

from functools import partial
from operator import attrgetter

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from ironsworn_desktop.campaign.delve import Threat
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.engine.rulesets.delve.edits import threats
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.rulesets.delve.marks import Marks
from ironsworn_desktop.ui.sheet.track_title import EMBLEM_SIDE, TitleButton
from ironsworn_desktop.ui.sheet.track_words import aside_font
from ironsworn_desktop.ui.widgets.basic import Button, add_item, column, label, row, set_tip
from ironsworn_desktop.ui.widgets.emblem import Emblem
from ironsworn_desktop.ui.widgets.rows import Row
from ironsworn_desktop.ui.widgets.text import InlineField


class ThreatPart(Row[Track]):
    def __init__(self, controller: Controller, vow: Track) -> None:
        super().__init__()
        self._controller, self._id, self._threat = controller, vow.id, Threat.unchecked()
        perform = controller.perform
        self._name = InlineField("", tr("Name the threat"), Type.ASIDE)
        self._name.edited.connect(
            lambda text: controller.type(f"{vow.id}/threat", threats.write, vow.id, "name", text)
        )
        self._goal = InlineField("", tr("What is its goal?"), Type.ASIDE)
        self._goal.setFont(aside_font())
        self._goal.edited.connect(
            lambda text: controller.type(f"{vow.id}/goal", threats.write, vow.id, "goal", text)
        )
        self._category = TitleButton.with_menu("", self._fill_categories, "quiet", Type.LABEL)
        self._category.set_tint(attrgetter("miss"))
        self._more = Button.with_menu("•••", self._fill_menu, "quiet", Type.SMALL)
        self._roll = Button(tr("Roll a goal"), self._roll_goal, "link", Type.SMALL)
        self._mark = Button(tr("Mark"), partial(perform, threats.mark_menace, vow.id), "compact")
        self._advance = Button(
            tr("Advance"), partial(begin_move, controller, ids.ADVANCE_A_THREAT, track=vow.id), "compact"
        )
        set_tip(self._advance, tr("Advance a Threat"))
        self._marks = Marks(
            lambda ticks: perform(threats.set_menace, vow.id, ticks),
            attrgetter("miss"),
            self._mark,
            self._advance,
        )
        explain(controller, self._marks.boxes, "menace")
        heading = label(tr("Threat"), Type.LABEL, "miss")
        emblem = Emblem("track/threat", EMBLEM_SIDE, attrgetter("miss"))
        title = row(emblem, 6, heading, TIGHT, self._name, self._category, self._more, gap=0)
        goal = row(self._goal, self._roll, gap=TIGHT)
        goal.setAlignment(self._goal, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(column(title, self._marks, goal, gap=0))

    def show_item(self, item: Track) -> None:
        self._threat = threat = item.threat or Threat.unchecked()
        self._name.set_text(threat.name)
        self._goal.set_text(threat.goal)
        self._category.set_text(shortened(threat.category, 24) or tr("Category"))
        self._marks.show_ticks(threat.menace)
        self._marks.boxes.setPageStep(item.rank.ticks_per_mark)
        set_tip(self._mark, tr("Mark menace: {size}", size=item.rank.mark_label))
        set_tip(self._category, threat.category)
        names = {
            self._name: tr("Threat to {vow}", vow=item.title),
            self._goal: tr("Goal of the threat to {vow}", vow=item.title),
            self._category: tr("Category of the threat to {vow}", vow=item.title),
            self._more: tr("More for the threat to {vow}", vow=item.title),
            self._roll: tr("Roll a goal for the threat to {vow}", vow=item.title),
            self._marks.boxes: tr("Menace to {vow}", vow=item.title),
            self._mark: tr("Mark menace to {vow}", vow=item.title),
            self._advance: tr("Advance the threat to {vow}", vow=item.title),
        }
        for widget, name in names.items():
            widget.setAccessibleName(name)

    def _roll_goal(self) -> None:
        """This part is on the sheet at start-up, when the oracles are not yet loaded."""
        from ironsworn_desktop.engine.rulesets.delve.edits.threat_rolls import roll_goal

        self._controller.perform(roll_goal, self._id)

    def _fill_categories(self, menu: QMenu) -> None:
        from ironsworn_desktop.engine.rulesets.delve.edits.threat_rolls import roll_category
        from ironsworn_desktop.engine.rulesets.delve.oracles import threat_categories

        perform = self._controller.perform
        add_item(menu, tr("Ask the oracle"), partial(perform, roll_category, self._id))
        menu.addSeparator()
        for name in threat_categories(self._controller.game.ruleset.library.tables):
            choose = partial(perform, threats.set_category, self._id, name)
            add_item(menu, name, choose, checked=name in self._threat.category)

    def _fill_menu(self, menu: QMenu) -> None:
        add_item(menu, tr("Take a Hiatus"), partial(begin_move, self._controller, ids.TAKE_A_HIATUS))
        menu.addSeparator()
        add_item(
            menu, tr("Delete the threat"), partial(self._controller.delete, threats.remove_threat, self._id)
        )
