"""The Preferences dialog. Every choice takes effect as it is made."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui import appearance
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, TIGHT, Type
from ironsworn_desktop.ui.options.spelling import SpellingChoice
from ironsworn_desktop.ui.preferences import TEXT_SIZES, Look, Preferences, Switch, TextSize
from ironsworn_desktop.ui.settings import Settings
from ironsworn_desktop.ui.taught import Taught
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, section_heading, set_tip, table
from ironsworn_desktop.ui.widgets.dialog_frame import Dialog, fit_to_screen, framed, head
from ironsworn_desktop.ui.widgets.painted_button import CheckMark
from ironsworn_desktop.ui.widgets.scroll import Scroll
from ironsworn_desktop.ui.widgets.segments import Segments


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences | None, text_size: TextSize) -> None:
        """`preferences` are those that the open campaign follows, if one is open."""
        super().__init__(parent, tr("Preferences"))
        self._preferences, self._text_size = preferences or Preferences(self), text_size
        self._sizes = Segments(tr("Text size"), titled=False)
        self._sizes.chosen.connect(lambda size: text_size.choose(int(size)))
        text_size.changed.connect(self._show_size)
        self._show_size()
        sections = column(
            section_heading(tr("Look")),
            self._looks(),
            GAP,
            section_heading(tr("Play")),
            self._switches(),
            GAP,
            section_heading(tr("Spelling")),
            SpellingChoice(self._preferences),
            "stretch",
        )
        close = Button(tr("Close"), self.accept, "primary")
        heading = head("shield/anvil", tr("Preferences"), tr("These hold for every campaign."))
        self.setLayout(framed(heading, Scroll(sections), footer=row("stretch", close)))
        fit_to_screen(self, 580, 600)
        close.setFocus()

    def _looks(self) -> QLayout:
        themes = {"light": tr("Light"), "dark": tr("Dark")}
        contrasts = {"normal": tr("Normal"), "high": tr("High")}
        rows = {
            tr("Theme"): self._choice(tr("Theme"), Look.THEME, themes),
            tr("Contrast"): self._choice(tr("Contrast"), Look.CONTRAST, contrasts),
            tr("Text size"): self._sizes,
        }
        grid = table(MARGIN, GAP)
        for line, (name, choice) in enumerate(rows.items()):
            grid.addWidget(label(name), line, 0)
            grid.addWidget(choice, line, 1)
        return grid

    def _choice(self, name: str, look: Look, options: Mapping[str, str]) -> Segments:
        stored = Settings().word(look)
        choice = Segments(name, titled=False)
        choice.show_options({"": tr("As the system"), **options}, stored if stored in options else "")
        choice.chosen.connect(partial(self._choose, look))
        return choice

    def _choose(self, look: Look, value: str) -> None:
        Settings().put(look, value)
        appearance.apply_preferences()

    def _show_size(self) -> None:
        sizes = {str(size): tr("{size}%", size=size) for size in TEXT_SIZES}
        self._sizes.show_options(sizes, str(self._text_size.chosen))

    def _switches(self) -> QLayout:
        grid = table(MARGIN, TIGHT)
        for line, (switch, (text, effect)) in enumerate(_switch_texts().items()):
            box = CheckMark(text)
            set_tip(box, effect)
            box.setChecked(self._preferences[switch])
            box.toggled.connect(partial(self._preferences.set, switch))
            grid.addWidget(box, line, 0)
            grid.addWidget(label(effect, Type.SMALL, "muted", wrap=True), line, 1)
        again = Button(tr("Show the hints again"), role="compact")
        about = label(
            tr("For the first burn, the first match and other firsts."), Type.SMALL, "muted", wrap=True
        )
        again.clicked.connect(lambda: Taught().forget())
        again.clicked.connect(lambda: about.setText(tr("Each will be shown once more.")))
        grid.addWidget(again, line + 1, 0, Qt.AlignmentFlag.AlignLeft)
        grid.addWidget(about, line + 1, 1)
        return grid


def _switch_texts() -> dict[Switch, tuple[str, str]]:
    return {
        Switch.OWN_DICE: (tr("Use my own dice"), tr("You roll, and type in what they show.")),
        Switch.HIDE_ODDS: (tr("Hide the odds"), tr("Roll without knowing your chances.")),
        Switch.HIDE_MOVE_TEXT: (tr("Hide the text on the move card"), tr("For when you know the moves.")),
        Switch.HIDE_MECHANICS: (tr("Hide the mechanics in the journal"), tr("Read the story alone.")),
        Switch.NO_MOTION: (tr("No motion"), tr("Dice, ticks and rails change at once.")),
    }
