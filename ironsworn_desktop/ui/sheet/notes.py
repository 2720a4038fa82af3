"""Notes and gear, which look like print until they are clicked."""

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.widgets.basic import column, holding, section_heading, set_role
from ironsworn_desktop.ui.widgets.section import COLUMN_GAP, Section, share_width
from ironsworn_desktop.ui.widgets.text import TextField

_LEAST_HEIGHT = 76  # on a wide sheet: a heading and two lines


def _titled_field(mapper: SheetMapper, key: str, title: str, prompt: str) -> QWidget:
    field = TextField(title, prompt, Type.ASIDE)
    set_role(field, "inline")
    field.document().setDocumentMargin(0)
    field.forget_typing()
    field.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    mapper.bind(field, key, field.edited)
    return holding(column(section_heading(title), field, gap=2, grow=field))


class NotesSection(Section):
    def __init__(self, mapper: SheetMapper) -> None:
        super().__init__()
        notes = _titled_field(mapper, "notes", tr("Notes"), tr("Anything worth remembering"))
        gear = _titled_field(mapper, "gear", tr("Gear"), tr("What do you carry?"))
        self._fields = column(notes, gear)
        share_width(self._fields, notes, gear)
        self.setLayout(self._fields)

    def fit_the_form(self) -> None:
        self._fields.setDirection(
            QBoxLayout.Direction.LeftToRight if self.is_wide else QBoxLayout.Direction.TopToBottom
        )
        self._fields.setSpacing(COLUMN_GAP if self.is_wide else GAP)
        self.setMinimumHeight(_LEAST_HEIGHT if self.is_wide else 0)
