from PySide6.QtGui import QTextDocument

from ironsworn_desktop.ui.look import style, theme
from ironsworn_desktop.ui.widgets.rules_text import RulesText


def test_a_link_follows_the_theme_into_the_dark(qapp, qtbot):
    def link_colour():
        text.grab()
        return text.findChild(QTextDocument).find("Heal").charFormat().foreground().color()

    qtbot.addWidget(text := RulesText("[Heal](datasworn:a)"))
    text.show()
    assert link_colour() == theme.LIGHT.accent
    try:
        style.apply_theme(qapp, theme.DARK)
        assert link_colour() == theme.DARK.accent
    finally:
        style.apply_theme(qapp, theme.LIGHT)
