"""The right of the window, where the guide covers the play pane until play is asked for."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.play import Play
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.targets import GuideTarget, Target
from ironsworn_desktop.ui.widgets.basic import Button, column

if TYPE_CHECKING:
    from ironsworn_desktop.ui.creation.guide import Guide


class GuidePlace(QWidget):
    swapped = Signal()  # the guide has come or gone
    turned = Signal(str)  # see `Guide.turned`

    def __init__(self, controller: Controller, play: QWidget) -> None:
        super().__init__()
        self._controller, self._play = controller, play
        self.is_guiding = False
        self._is_aside = bool(controller.state.play.moves)
        self._waits_for_dice = False
        self._page = self._open_page()
        self._column = column(play, gap=0)
        self.setLayout(self._column)
        self.setMinimumWidth(play.minimumWidth())
        self.way_back = Button(tr("Back to the guide"), lambda: controller.go_to(GuideTarget()), "link")
        self.way_back.hide()
        controller.changed.connect(self._follow)
        controller.navigated.connect(self._follow_target)
        controller.dice_wanted.connect(self._wait_for_dice)

    @cached_property
    def guide(self) -> Guide:
        from ironsworn_desktop.ui.creation.guide import Guide

        guide = Guide(self._controller)
        guide.turned.connect(self.turned)
        self._column.addWidget(guide)
        return guide

    def put_aside(self, aside: bool = True) -> None:
        self._is_aside = aside
        self.refresh()

    def refresh(self) -> None:
        is_open, was_guiding = self._page is not None, self.is_guiding
        self.is_guiding = is_open and not (self._is_aside or self._waits_for_dice)
        self.way_back.setVisible(is_open and self._is_aside)
        if self.is_guiding != was_guiding:
            self._play.setVisible(not self.is_guiding)
            self.guide.setVisible(self.is_guiding)
        if self.is_guiding:
            self.guide.refresh()
        if self.is_guiding != was_guiding and not self._waits_for_dice:
            self.swapped.emit()

    def _open_page(self) -> tuple[str, str] | None:
        character = self._controller.state.character
        return (character.id, character.guide.stage) if character.guide else None

    def _follow(self, step: Step) -> None:
        before, self._page = self._page, self._open_page()
        if self._page and self._page != before:
            self.guide.is_passing_by = not step.touches(Character)
        is_answer = any(change.after and change.after.answer for change in step.of(Entry))
        if self._page != before:
            self._is_aside = False
        elif is_answer or (step.touches(Play) and self._controller.state.play.moves):
            self._is_aside = True
        self.refresh()

    def _follow_target(self, target: Target) -> None:
        if target.shows_play:
            self.put_aside(target != GuideTarget())

    def _wait_for_dice(self, sides: tuple[int, ...]) -> None:
        self._waits_for_dice = bool(sides)
        self.refresh()
