"""Picks the theme and the text size, as the player or else the system prefers."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.ui.look.style import apply_theme
from ironsworn_desktop.ui.look.theme import DARK, LIGHT, STARK_DARK, STARK_LIGHT, Colours, Type
from ironsworn_desktop.ui.preferences import USUAL_TEXT_SIZE, Look, chosen_text_size
from ironsworn_desktop.ui.settings import Settings

_SCALE_VARIABLE = "QT_SCALE_FACTOR"
_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


@contextmanager
def scaled(text_size: int) -> Iterator[None]:
    """Make the application inside this. Programs that it opens later do not inherit the scale."""
    if text_size == USUAL_TEXT_SIZE:
        yield
        return
    desktops = os.environ.get(_SCALE_VARIABLE, "")
    os.environ[_SCALE_VARIABLE] = str(_scale_for(text_size))
    try:
        yield
    finally:
        del os.environ[_SCALE_VARIABLE]
        if desktops:
            os.environ[_SCALE_VARIABLE] = desktops


def apply_text_size() -> None:
    """Scale the running app to the chosen size."""
    from ironsworn_desktop.ui.qt.scale import set_scale

    settings = Settings()
    set_scale(_scale_for(chosen_text_size(settings)))
    _apply_preferred(settings)  # The style sheet has sizes that depend on the screen's.


def _scale_for(text_size: int) -> float:
    """The text size comes on top of any scale that the desktop has set."""
    desktops = os.environ.get(_SCALE_VARIABLE, "")
    factor = float(desktops) if desktops.replace(".", "", 1).isdecimal() else 0
    return (factor or 1) * text_size / USUAL_TEXT_SIZE


def follow_system(app: QApplication) -> None:
    app.setFont(Type.CONTROL.font())
    apply_preferences()
    app.styleHints().colorSchemeChanged.connect(lambda: _apply_preferred(Settings()))
    app.styleHints().accessibility().contrastPreferenceChanged.connect(apply_preferences)


def apply_preferences() -> None:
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
        apply_theme(app, preferred(settings, hints.colorScheme(), hints.accessibility().contrastPreference()))
