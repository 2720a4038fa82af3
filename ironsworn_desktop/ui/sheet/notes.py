"""Gear and notes."""

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.models.binding import SheetMapper
from ironsworn_desktop.ui.widgets.basic import column, label
from ironsworn_desktop.ui.widgets.text import TextField


class NotesPage(QWidget):
    def __init__(self, mapper: SheetMapper) -> None:
        super().__init__()
        page = column(gap=TIGHT, margins=(0, 0, 0, TIGHT))
        for key, title, prompt, share in (
            ("gear", tr("Gear"), tr("What do you carry?"), 2),
            ("notes", tr("Notes"), tr("Anything worth remembering"), 3),
        ):
            field = TextField(title, prompt, Type.ASIDE)
            mapper.bind(field, key, field.edited)
            page.addWidget(label(title, Type.LABEL, "muted"))
            page.addWidget(field, share)
        self.setLayout(page)
