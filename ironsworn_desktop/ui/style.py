"""Dresses Qt's own widgets in the theme, light or dark as the system is."""

from collections.abc import Iterator
from contextlib import contextmanager
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.ui.theme import DARK, LIGHT, RADIUS, Colours, Type, mix


def follow_system(app: QApplication) -> None:
    def follow() -> None:
        dress(app, DARK if app.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT)

    app.setStyle("Fusion")
    app.setFont(Type.CONTROL.font())
    app.styleHints().colorSchemeChanged.connect(follow)
    follow()


def dress(app: QApplication, colours: Colours) -> None:
    tokens = vars(colours) | {
        "hairline": colours.hairline,
        "hover": colours.hover,
        "accent_hover": mix(colours.accent, colours.ink, 0.3),
        "ember_hover": mix(colours.ember, colours.ink, 0.25),
    }
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    app.setPalette(_palette(colours))
    app.setStyleSheet(sheet.substitute({name: c.name() for name, c in tokens.items()}, radius=f"{RADIUS}px"))


@contextmanager
def postponed(app: QApplication) -> Iterator[None]:
    """Build widgets undressed: under a style sheet, Qt restyles a whole tree whenever it gets a parent."""
    sheet = app.styleSheet()
    app.setStyleSheet("")
    try:
        yield
    finally:
        app.setStyleSheet(sheet)


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colours.raised, colours.sheet)
    for colour, roles in (
        (colours.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (colours.raised, (role.Base, role.ToolTipBase)),
        (colours.sheet, (role.AlternateBase, role.HighlightedText)),
        (colours.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
        (colours.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, colours.line)
    return palette
