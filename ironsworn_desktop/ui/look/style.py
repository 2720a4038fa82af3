"""Dresses Qt's own widgets in the theme, and sizes them, as the player or else the system prefers."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from string import Template

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.ui.look import theme
from ironsworn_desktop.ui.look.theme import (
    DARK,
    LIGHT,
    RADIUS,
    STARK_DARK,
    STARK_LIGHT,
    Colours,
    Type,
    mix,
    set_colours,
)
from ironsworn_desktop.ui.preferences import USUAL_TEXT_SIZE, Look
from ironsworn_desktop.ui.settings import Settings

PLACE_VARIABLE = "IRONSWORN_DESKTOP_PLACE"  # set when the app starts itself again at another size

ARGUMENTS = ("-style", "Fusion")  # for the application: `setStyle` would load QStyle and its many enums

_SCALE_VARIABLE = "QT_SCALE_FACTOR"
_FILE_CHOOSER = QSize(720, 440)
_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


@contextmanager
def scaled(text_size: int) -> Iterator[None]:
    """Make the application inside this. Programs that it opens later do not inherit the scale."""
    if text_size == USUAL_TEXT_SIZE:
        yield
        return
    desktops = os.environ.get(_SCALE_VARIABLE, "")
    factor = float(desktops) if desktops.replace(".", "", 1).isdecimal() else 1
    os.environ[_SCALE_VARIABLE] = str(factor * text_size / USUAL_TEXT_SIZE)
    try:
        yield
    finally:
        del os.environ[_SCALE_VARIABLE]
        if desktops:
            os.environ[_SCALE_VARIABLE] = desktops


def follow_system(app: QApplication) -> None:
    app.setFont(Type.CONTROL.font())
    redress()
    app.styleHints().colorSchemeChanged.connect(lambda: _apply_preferred(Settings()))
    app.styleHints().accessibility().contrastPreferenceChanged.connect(redress)


def redress() -> None:
    """Apply the preferred theme. The system is told of it too, for the title bar and its own dialogs."""
    settings = Settings()
    scheme = _SCHEMES.get(settings.word(Look.THEME), Qt.ColorScheme.Unknown)
    QApplication.styleHints().setColorScheme(scheme)
    _apply_preferred(settings)


def preferred(settings: Settings, scheme: Qt.ColorScheme, contrast: Qt.ContrastPreference) -> Colours:
    """`scheme` and `contrast` are the system's."""
    is_dark = _SCHEMES.get(settings.word(Look.THEME), scheme) == Qt.ColorScheme.Dark
    chosen = settings.word(Look.CONTRAST)
    if chosen == "high" or (chosen != "normal" and contrast == Qt.ContrastPreference.HighContrast):
        return STARK_DARK if is_dark else STARK_LIGHT
    return DARK if is_dark else LIGHT


def _apply_preferred(settings: Settings) -> None:
    if isinstance(app := QApplication.instance(), QApplication):
        hints = app.styleHints()
        dress(app, preferred(settings, hints.colorScheme(), hints.accessibility().contrastPreference()))


def dress(app: QApplication, colours: Colours) -> None:
    set_colours(colours)
    app.setStyleSheet("")  # From one sheet straight to another, Qt may restyle deleted widgets, and crash.
    app.setPalette(_palette(colours))
    app.setStyleSheet(_style_sheet(app, colours))


def _style_sheet(app: QApplication, colours: Colours) -> str:
    tokens = vars(colours) | {
        "hairline": colours.hairline,
        "hover": colours.hover,
        "accent_hover": colours.accent_hover,
        "ember_hover": mix(colours.ember, colours.ink, 0.25),
    }
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    return sheet.substitute({name: c.name() for name, c in tokens.items()} | _sizes(app))


def _sizes(app: QApplication) -> dict[str, str]:
    chooser = _FILE_CHOOSER.boundedTo(app.primaryScreen().availableSize() * 0.9)
    sizes = {"radius": RADIUS, "chooser_width": chooser.width(), "chooser_height": chooser.height()}
    return {name: f"{size}px" for name, size in sizes.items()}


@contextmanager
def postponed(app: QApplication) -> Iterator[None]:
    """Build widgets with no style sheet: under one, Qt restyles a whole tree whenever it gets a parent."""
    app.setStyleSheet("")
    try:
        yield
    finally:
        app.setStyleSheet(_style_sheet(app, theme.colours()))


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
