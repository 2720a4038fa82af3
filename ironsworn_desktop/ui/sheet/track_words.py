"""The few words that a track's event can take, and the line under the boxes that shows the last of them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget
from shiboken6 import isValid

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.widgets.basic import label, row, set_role
from ironsworn_desktop.ui.widgets.text import InlineField


def aside_font() -> QFont:
    return Type.ASIDE.italic(15)


def aside_label(text: str = "", *, wrap: bool = False) -> QLabel:
    made = label(text, role="muted", wrap=wrap)
    made.setFont(aside_font())
    return made


class WordsField(InlineField):
    """Edits the words of the event at `place` in a track's history."""

    def __init__(self, controller: Controller, track_id: str, place: int = 0) -> None:
        super().__init__("", "", Type.ASIDE, lines=3)
        self.place = place
        self.setFont(aside_font())
        self.edited.connect(
            lambda words: controller.type(
                f"{track_id}/words/{self.place}", tracks.write_words, track_id, self.place, words
            )
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.finished.emit()
            self.clearFocus()
        else:
            super().keyPressEvent(event)


class LastWords(QWidget):
    def __init__(self, controller: Controller, track: Track) -> None:
        super().__init__()
        self._ruleset = controller.game.ruleset
        self._came_from: QWidget | None = None
        self.field = WordsField(controller, track.id)
        self.field.setProperty("muted", True)
        self.field.finished.connect(self._give_back_keys)
        prefix = aside_label(tr("Last:"))
        prefix.setContentsMargins(0, 1, 0, 0)
        line = row(prefix, self.field, gap=2, margins=(0, 2, 0, 0), grow=self.field)
        line.setAlignment(prefix, Qt.AlignmentFlag.AlignTop)
        self.setLayout(line)

    def show_track(self, track: Track, *, is_ready: bool) -> None:
        """A ready field is for the latest event. Otherwise the line shows the latest that has words."""
        worded = [place for place, event in enumerate(track.history) if event.words]
        is_being_cleared = self.field.hasFocus() and self.field.place < len(track.history)
        if is_ready:
            self.field.place = len(track.history) - 1
        elif worded and not is_being_cleared:
            self.field.place = worded[-1]
        elif not is_being_cleared:
            self.hide()
            return
        self.field.set_text(track.history[self.field.place].words)
        self.field.setPlaceholderText(self._ruleset.track(track.kind).words_prompt)
        self._show_blank()
        self.field.setAccessibleName(tr("Last on {name}", name=track.title))
        self.show()

    def _show_blank(self) -> None:
        """A field with no words yet looks like a blank to fill in."""
        is_blank = not self.field.text()
        set_role(self.field, "blank" if is_blank else "inline")

    def take_keys(self) -> None:
        """Enter and Esc give them back."""
        if not self.field.hasFocus():
            self._came_from = QApplication.focusWidget()
            self.field.setFocus(Qt.FocusReason.TabFocusReason)

    def _give_back_keys(self) -> None:
        came_from, self._came_from = self._came_from, None
        if came_from and isValid(came_from) and came_from.isVisible():
            came_from.setFocus()
