"""The field under the journal, in which the player writes what happens next."""

from PySide6.QtGui import QResizeEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QSizePolicy

from ironsworn_desktop.engine.edits.journal import set_draft, write
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.field import ProseField
from ironsworn_desktop.ui.look.theme import GAP
from ironsworn_desktop.ui.widgets.basic import Button, row, set_role, set_tip

_LINES = 5
_BUTTON_MARGIN = 13  # level with the last line


class Composer(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.field = ProseField(
            controller, tr("Write in the journal"), tr("What happens next?"), lines=_LINES
        )
        self.button = Button(tr("Write"), self._write, "link")
        set_role(self.field, "composer")
        set_tip(
            self.button,
            tr("Enter writes. Shift+Enter breaks the line.\nStart with # for a chapter. [[ links to a page."),
        )
        self.setLayout(row(self.field))
        # The button lies over the field's right padding, so that the two share one frame.
        self.button.setParent(self)
        self.field.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.field.document().contentsChanged.connect(self._fit)
        self.setFocusProxy(self.field)

        self.field.edited.connect(self._save_draft)
        self.field.entered.connect(self._write)
        self.field.left.connect(controller.flush)
        controller.changed.connect(self._show_draft)
        self._show_draft()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        self.button.adjustSize()
        self.button.move(
            self.width() - self.button.width() - GAP, self.height() - self.button.height() - _BUTTON_MARGIN
        )

    def _fit(self) -> None:
        # A fixed height, so that no layout around it can squeeze or stretch it.
        self.field.setFixedHeight(self.field.heightForWidth(self.width()))

    def _save_draft(self, text: str) -> None:
        self._controller.type("draft", set_draft, text)
        self.button.setEnabled(bool(text.strip()))

    def _write(self) -> None:
        if text := self.field.text().strip():
            self.field.setFocus()
            self._controller.perform(write, text)

    def _show_draft(self) -> None:
        draft = self._controller.state.play.draft
        if self._controller.is_saved and draft != self.field.text():
            self.field.set_text(draft)
            self.field.moveCursor(QTextCursor.MoveOperation.End)
        self.button.setEnabled(bool(self.field.text().strip()))
