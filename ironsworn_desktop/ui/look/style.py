"""Applies a theme's colours to Qt's own widgets."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from string import Template

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.ui.look import theme
from ironsworn_desktop.ui.look.theme import CARD_RADIUS, RADIUS, Colours, Theme, Type, mix, set_colours
from ironsworn_desktop.ui.qt.all_widgets import all_widgets

ARGUMENTS = ("-style", "Fusion")  # for the application: `setStyle` would load QStyle and its many enums

_FILE_CHOOSER = QSize(720, 440)


_game_theme = [theme.IRON_AND_EMBER]
_is_postponed = [False]


def use_game_theme(game_theme: Theme) -> None:
    """Change to a game's colours, as light, dark or stark as the present ones."""
    app = QApplication.instance()
    if game_theme is _game_theme[0] or not isinstance(app, QApplication):
        return
    _game_theme[0] = game_theme
    apply_theme(app, theme.colours())


def apply_theme(app: QApplication, chosen: Colours) -> None:
    """`LIGHT` and `DARK` stand for those of the game in play."""
    set_colours(colours := _game_theme[0].in_place_of(chosen))
    if _is_postponed[0]:
        app.setPalette(_palette(colours))
        return
    with fonts_kept(all_widgets()):
        app.setStyleSheet("")  # From one sheet straight to another, Qt may restyle deleted widgets and crash.
        app.setPalette(_palette(colours))
        app.setStyleSheet(_style_sheet(app, colours))


@contextmanager
def fonts_kept(widgets: Iterable[QWidget]) -> Iterator[None]:
    """As it restyles a widget, Qt puts back the font that the widget had when it was first styled."""
    has_own = Qt.WidgetAttribute.WA_SetFont
    fonts = {each: QFont(each.font()) for each in widgets if each.testAttribute(has_own)}
    yield
    for widget, font in fonts.items():
        if widget.font() != font:
            widget.setFont(font)


def _style_sheet(app: QApplication, colours: Colours) -> str:
    bar = colours.ground if colours.is_dark else colours.band
    tokens = vars(colours) | {
        "muted_on_band": colours.muted_on_band,
        "bar": bar,
        "bar_hover": mix(bar, colours.on_band, 0.16),
        "bar_line": mix(bar, colours.on_band, 0.5),
        "hover": colours.hover,
        "accent_hover": colours.accent_hover,
    }
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    font = {"control_family": Type.CONTROL.value.family, "control_size": f"{Type.CONTROL.value.size}px"}
    # In the stark colours, a page is like the ground.
    border = {"page_border": f"1px solid {colours.line.name()}" if colours.is_stark else "none"}
    return sheet.substitute({name: c.name() for name, c in tokens.items()} | _sizes(app) | font | border)


def _sizes(app: QApplication) -> dict[str, str]:
    chooser = _FILE_CHOOSER.boundedTo(app.primaryScreen().availableSize() * 0.9)
    sizes = {
        "radius": RADIUS,
        "card_radius": CARD_RADIUS,
        "chooser_width": chooser.width(),
        "chooser_height": chooser.height(),
    }
    return {name: f"{size}px" for name, size in sizes.items()}


def postpone(app: QApplication) -> None:
    """Build widgets with no style sheet: under one, Qt restyles a whole tree whenever it gets a parent."""
    _is_postponed[0] = True
    app.setStyleSheet("")


def end_postponement(app: QApplication) -> None:
    """Call this before anything shows."""
    if _is_postponed[0]:
        _is_postponed[0] = False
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
