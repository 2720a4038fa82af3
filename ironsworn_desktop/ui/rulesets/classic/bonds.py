"""Named bonds, and the track that they fill."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ironsworn_desktop.i18n import shortened, tr, trn
from ironsworn_desktop.rules import progress
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.targets import PageNameTarget
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    column,
    discard,
    holding,
    label,
    row,
    section_heading,
    set_tip,
)
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.progress_boxes import ProgressBoxes
from ironsworn_desktop.ui.widgets.scroll import SnugSheetScroll
from ironsworn_desktop.ui.widgets.section import Section

if TYPE_CHECKING:
    from ironsworn_desktop.ui.rulesets.classic.bond_fields import BondFields

_LINKS_HEIGHT, _FIELDS_HEIGHT = 78, 130  # on a wide sheet; more names scroll


class _Links(SnugSheetScroll):
    """The bonds' names on a few lines. Each leads to its page, or to the offer to make one."""

    def __init__(self, controller: Controller) -> None:
        flow = Flow(gap=0)
        super().__init__(flow)
        self._controller, self._flow = controller, flow
        self._names: list[str] = []
        self._parts: list[QWidget] = []

    def show_names(self, names: list[str]) -> None:
        if names == self._names:
            return
        for part in self._parts:
            discard(part)
        self._names, self._parts = names, []
        for place, name in enumerate(names, start=1):
            go = partial(self._controller.go_to, PageNameTarget(name))
            link = Button(shortened(name, 28), go, "name", Type.ASIDE, name=tr("Bond with {name}", name=name))
            dot = [label("·", Type.ASIDE, "muted")] if place < len(names) else []
            self._parts.append(part := holding(row(link, *dot, gap=1, margins=(0, 0, 1, 0))))
            self._flow.addWidget(part)
            part.show()


class BondsSection(Section):
    """Under a tab, the names stand ready to be edited. On a wide sheet they are links at first."""

    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        self._controller = controller
        self._is_editing = False
        self._boxes = boxes = ProgressBoxes(tr("Bonds"))
        boxes.setPageStep(1)
        explain(controller, boxes, "trait/bonds")
        mapper.bind(boxes, "bonds", boxes.valueChanged)
        self._count = label("", Type.SMALL, "muted")
        self._links = _Links(controller)
        self._links.setMaximumHeight(_LINKS_HEIGHT)
        self._links.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._fields: BondFields | None = None
        self._empty = label(tr("No named bonds yet. Each marks a tick."), Type.SMALL, "muted")
        self._edit = Button("", lambda: self._set_editing(not self._is_editing), "link")
        more = Button(tr("+ Bond"), self._ask_for_a_name, "link", name=tr("Add a bond"))
        self._heading = holding(section_heading(tr("Bonds"), more, self._edit))
        track = row(boxes, self._count, grow=boxes)
        track.addStretch()
        self._parts = column(self._heading, track, self._empty, self._links, "stretch", gap=TIGHT)
        self.setLayout(self._parts)
        controller.changed.connect(self._refresh)

    def fit_the_form(self) -> None:
        self._is_editing = bool(
            self._fields and self._fields.isAncestorOf(self.window().focusWidget() or self)
        )
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.is_wide and self._is_editing:
            self._set_editing(False)
        else:
            super().keyPressEvent(event)

    def _set_editing(self, editing: bool) -> None:
        if not editing and self.isAncestorOf(self.window().focusWidget() or self.window()):
            self._boxes.setFocus()
        self._is_editing = editing
        self._refresh()

    def _ask_for_a_name(self) -> None:
        self._set_editing(True)
        self._show_fields().new.setFocus()

    def _show_fields(self) -> BondFields:
        if self._fields is None:
            from ironsworn_desktop.ui.rulesets.classic.bond_fields import BondFields

            self._fields = BondFields(self._controller)
            self._parts.insertWidget(self._parts.count() - 1, self._fields)
        down = QSizePolicy.Policy.Fixed if self.is_wide else QSizePolicy.Policy.Maximum
        self._fields.names.setSizePolicy(QSizePolicy.Policy.Preferred, down)
        self._fields.names.setMaximumHeight(_FIELDS_HEIGHT if self.is_wide else self.maximumHeight())
        self._fields.show()
        return self._fields

    def _refresh(self) -> None:
        character = self._controller.state.character
        ticks = character.special_tracks.get("bonds", 0)
        score = progress.score(ticks)
        self._count.setText(trn("{n} bond · score {score}", "{n} bonds · score {score}", ticks, score=score))
        set_tip(self._boxes, self._count.text())
        has_fields = self._is_editing or not self.is_wide
        if has_fields:
            self._show_fields()
        else:
            self._links.show_names([bond.name.strip() for bond in character.bonds if bond.name.strip()])
            if self._fields:
                self._fields.hide()
        self._edit.set_text(tr("Done") if self._is_editing else tr("Edit"))
        self._edit.setAccessibleName(tr("Done with bonds") if self._is_editing else tr("Edit bonds"))
        self._edit.setVisible(self._is_editing or bool(character.bonds))
        self._heading.setVisible(self.is_wide)
        self._count.setHidden(self.is_wide)
        self._empty.setHidden(bool(character.bonds))
        self._links.setHidden(has_fields)
