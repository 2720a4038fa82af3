"""The top strip's part for an open campaign: its name, the palette, undo, and whether all is saved."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.shapes import paint_line
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, Type, colours
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import Button, holding, label, row, set_role, set_tip
from ironsworn_desktop.ui.widgets.text import LineField

_PALETTE_WIDTH = 540
_NAME_WIDTH, _NAME_PADDING = 140, 4
_UNDO_PADDING = 18
_ROOMY = 900


class _CampaignName(LineField):
    """Ends in an ellipsis when it is too long, unless it is being edited."""

    def paintEvent(self, event: QPaintEvent) -> None:
        words = QRectF(self.rect()).adjusted(_NAME_PADDING, 0, -_NAME_PADDING, 0)
        if self.hasFocus() or self.fontMetrics().horizontalAdvance(self.text()) <= words.width():
            super().paintEvent(event)
        else:
            with QPainter(self) as painter:
                paint_line(painter, words, self.text(), self.font(), colours().on_band)


class TopBar(QFrame):
    renamed = Signal(str)
    pane_chosen = Signal(str)

    def __init__(self, controller: Controller, palette: QWidget) -> None:
        super().__init__()
        self._controller = controller
        self.name = _CampaignName(tr("Campaign name"), face=Type.TAB)
        set_role(self.name, "inline")
        set_tip(self.name, tr("Click to rename the campaign."))
        self.name.editingFinished.connect(self._rename)
        self.name.returnPressed.connect(self.name.clearFocus)
        self._undo = Button("", controller.undo, "quiet", Type.SMALL)
        self._saved = label("", Type.SMALL, "muted")
        self._saved.setMinimumWidth(58)
        self._saved.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._dice = Button("", lambda: controller.preferences.toggle(Switch.OWN_DICE), "quiet", Type.SMALL)
        set_tip(self._dice, tr("Click to switch between the app's dice and typing in your own."))
        self._parts = row("stretch", self._undo, self._dice, self._saved)
        self._status = holding(self._parts)
        self._panes: dict[str, Button] = {}
        self._pane: str | None = None
        self._extras: list[Button] = []
        self._palette = palette
        self._thirds = thirds = row(self.name, palette, self._status, margins=(MARGIN, 0, 0, 0))
        for place, share in enumerate((100, 100, 1)):  # The first two grow as far as they may.
            thirds.setStretch(place, share)
        self.setLayout(thirds)
        self.setFixedHeight(34)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # The panes set the width.
        controller.changed.connect(self._refresh)
        controller.preferences.changed.connect(self._refresh)
        controller.typing.connect(self._show_saved)
        controller.failed.connect(self._show_failure)
        self._refresh()

    def show_panes(self, pane: str | None) -> None:
        """Offer the way between panes that show by turns, of which `pane` does now. The rest makes room."""
        if pane is None and self._pane is None:
            return
        self._pane = pane
        if not self._panes:
            for place, (key, text) in enumerate({"sheet": tr("Sheet"), "play": tr("Play")}.items()):
                self._panes[key] = button = Button(text, partial(self._choose, key), "chip")
                button.setCheckable(True)
                self._thirds.insertWidget(place, button)
        for key, button in self._panes.items():
            button.setVisible(pane is not None)
            button.setChecked(key == pane)
        self._share_out()
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_out()
        self._fit_status()

    def add_button(self, button: Button) -> None:
        """Add a button that shows at times."""
        self._parts.addWidget(button)
        self._extras.append(button)
        button.installEventFilter(self)

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self._fit_status()
        return False

    def _fit_status(self) -> None:
        """The choice of dice gives way to rarer buttons. Undo names as much of its step as fits."""
        is_crowded = self.width() < _ROOMY and any(not each.isHidden() for each in self._extras)
        self._dice.setHidden(self._pane is not None or is_crowded)
        taken = self.name.maximumWidth() + self._palette.maximumWidth() + 2 * MARGIN + _UNDO_PADDING
        others = self._status.findChildren(QWidget)
        taken += sum(
            max(each.sizeHint().width(), each.minimumWidth()) + GAP
            for each in others
            if each is not self._undo and not each.isHidden()
        )
        step, measure = self._controller.game.undo_label or "", self._undo.fontMetrics().horizontalAdvance
        wordings = (
            () if self._pane else (tr("Undo: {step}", step=shortened(step, n)) for n in (40, 28, 18, 12))
        )
        self._undo.set_text(
            next((each for each in wordings if measure(each) <= self.width() - taken), tr("Undo"))
        )

    def _share_out(self) -> None:
        """The palette stands in the middle of the window if it can, whatever the words on either side."""
        whole = self.window().width()
        palette = _PALETTE_WIDTH if self._pane else min(whole // 4 + 30, _PALETTE_WIDTH)
        name = (whole - palette) // 2 - self.x() - MARGIN - GAP
        self._palette.setMaximumWidth(palette)
        self.name.setMaximumWidth(_NAME_WIDTH if self._pane else max(name, _NAME_WIDTH))

    def _choose(self, pane: str) -> None:
        self.show_panes(pane)
        self.pane_chosen.emit(pane)

    def _refresh(self) -> None:
        step = self._controller.game.undo_label
        set_tip(self._undo, tr("Undo: {step}", step=shortened(step or "", 200)))
        self._undo.setVisible(step is not None)
        self._dice.set_text(
            tr("Dice: my own") if self._controller.preferences[Switch.OWN_DICE] else tr("Dice: the app's")
        )
        self._show_saved()
        self._fit_status()
        if not self.name.isModified():
            self._show_name()

    def _show_name(self) -> None:
        if self.name.text() != self._controller.state.campaign.name:
            self.name.setText(self._controller.state.campaign.name)
            self.name.setCursorPosition(0)

    def _show_saved(self) -> None:
        self._saved.setText(tr("Saved") if self._controller.is_saved else tr("Saving…"))
        set_role(self._saved, "muted")

    def _show_failure(self) -> None:
        if not self._controller.is_saved:
            self._saved.setText(tr("Not saved"))
            set_role(self._saved, "miss")

    def _rename(self) -> None:
        if self.name.isModified():
            self.name.setModified(False)
            self.renamed.emit(self.name.text())
            self._show_name()
