"""The welcome screen, which shows while no campaign is open."""

from collections.abc import Callable

from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel

from ironsworn_desktop.engine.rulesets.registry import DEFAULT
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import APP_NAME, RESOURCES
from ironsworn_desktop.ui.extension import game_extension
from ironsworn_desktop.ui.look.theme import MARGIN, Type
from ironsworn_desktop.ui.shell.file_commands import FileCommands
from ironsworn_desktop.ui.widgets.basic import Button, column, holding, label, row, set_role
from ironsworn_desktop.ui.widgets.scroll import Scroll

_OPTION_WIDTH = 290


def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icon.svg"))


def emblem(size: int) -> QLabel:
    picture = label(centred=True)
    picture.setPixmap(app_icon().pixmap(size, size))
    return picture


class Welcome(QFrame):
    def __init__(self, files: FileCommands, show_preferences: Callable[[], object]) -> None:
        super().__init__()
        set_role(self, "ground")
        title = label(APP_NAME, Type.NAME, centred=True)
        title.setFont(Type.NAME.font(44))
        motto = label(tr("Swear your vows. The sheet keeps the count."), Type.PROSE, "muted", centred=True)
        saving = tr("Everything is saved as you play, in the Ironsworn folder of your documents.")
        saved = label(saving, Type.SMALL, "muted", centred=True)
        new = Button(tr("New character"), files.new, "primary")
        sample = Button(tr("Sample campaign"), files.open_sample)
        surprise = Button(tr("Surprise me"), files.surprise)
        blank = Button(tr("Blank sheet"), lambda: files.new(guided=False))
        guided = tr("A few questions make a character. You need not know the rules.")
        by_hand = tr("You have a character already. Type them straight into the sheet.")
        self._options = options = row(
            _option(tr("Begin your saga"), guided, new, surprise),
            _option(tr("Move from paper"), by_hand, blank),
            _option(tr("Look around first"), game_extension(DEFAULT).sample_teaser, sample),
            gap=MARGIN,
        )
        other = row(
            "stretch",
            Button(tr("Open a campaign…"), files.ask_and_open, "link"),
            Button(tr("Import from another app…"), files.ask_and_import, "link"),
            Button(tr("Preferences…"), show_preferences, "link"),
            "stretch",
            gap=MARGIN,
        )
        self.emblem = emblem(112)
        logo = row("stretch", self.emblem, "stretch")
        centred = row("stretch", options, "stretch")
        parts = column("stretch", logo, title, motto, MARGIN, centred, MARGIN, other, saved, "stretch")
        parts.setContentsMargins(0, MARGIN, 0, MARGIN)
        self.setLayout(column(Scroll(parts)))
        self.setMinimumSize(560, 280)
        self.setFocusProxy(new)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= self._options.count() * (_OPTION_WIDTH + MARGIN)
        directions = QBoxLayout.Direction
        self._options.setDirection(directions.LeftToRight if is_wide else directions.TopToBottom)
        self.emblem.setVisible(is_wide)


def _option(title: str, text: str, *buttons: Button) -> QFrame:
    for button in buttons:
        button.setMinimumHeight(36)
    words = label(title, Type.TITLE), label(text, Type.ASIDE, "muted", wrap=True)
    card = holding(column(*words, "stretch", row(*buttons), margins=(20, MARGIN, 20, 20)), "card")
    card.setFixedWidth(_OPTION_WIDTH)
    return card
