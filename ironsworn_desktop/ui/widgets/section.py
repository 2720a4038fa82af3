"""A part of the sheet, which stands under a tab of its own or, on a wide sheet, beside the others."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from ironsworn_desktop.ui.widgets.basic import holding, row, section_heading

COLUMN_GAP = 20


def share_width(box: QBoxLayout, major: QWidget, minor: QWidget) -> None:
    """Split a box three to two, whatever its widgets hold, so that nothing moves as they fill."""
    for widget, share in ((major, 3), (minor, 2)):
        box.setStretchFactor(widget, share)
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)


class Section(QWidget):
    room_changed = Signal()  # `needs_whole_sheet` has another answer

    _form: bool | None = None  # whether the sheet is wide, once it has said

    @property
    def is_wide(self) -> bool:
        return bool(self._form)

    @property
    def needs_whole_sheet(self) -> bool:
        """Whether it shows something, such as a browser, that a column is too narrow for."""
        return False

    def set_wide(self, wide: bool) -> None:
        """On a wide sheet, no tab names the section, and it shares the height with others."""
        if wide != self._form:
            self._form = wide
            self.fit_the_form()

    def fit_the_form(self) -> None:
        """Follow `is_wide`. It is called before the section first shows, and at each change."""

    def make_way(self) -> None:
        """Put away what needs the whole sheet, since another section is wanted."""


class SectionButtons:
    """A section's buttons: in its `heading` on a wide sheet, and in its `footer` when a tab names it."""

    def __init__(self, title: str, adders: QWidget, *others: QWidget) -> None:
        self._adders, self._others = adders, others
        self._heading_line = section_heading(title)
        self.heading = holding(self._heading_line)
        self.heading.hide()
        self.footer = row(adders, "stretch", *others)

    def place(self, *, is_wide: bool) -> None:
        self.heading.setVisible(is_wide)
        old, new = (self.footer, self._heading_line) if is_wide else (self._heading_line, self.footer)
        for part in (self._adders, *self._others):
            old.removeWidget(part)
            new.insertWidget(0 if part is self._adders and not is_wide else -1, part)
