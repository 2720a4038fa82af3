import pytest

from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.ui.widgets.basic import Button, holding, row


@pytest.mark.parametrize(("width", "words"), [(1024, "Undo"), (1920, "Undo: WWW*")])
def test_a_long_undo_squeezes_nothing_and_is_whole_in_its_tip(player, width, words):
    def long_step(scene):
        sheet.set_debility(scene, "wounded", marked=True)
        return "W" * 60

    player.window.controller.perform(long_step)
    player.window.resize(width, 640)
    undo, dice = player.find(words), player.find("Dice: the app's")
    assert undo.width() == undo.sizeHint().width()
    assert dice.width() == dice.sizeHint().width()
    assert "W" * 60 in undo.toolTip()


@pytest.mark.parametrize("role", ["", "quiet", "primary"])
def test_a_narrow_button_shows_the_start_of_its_text(qtbot, role):
    texts = (
        "Fire & ice, and all that follows",
        "Fire & ice, and all the rest of the world",
        "Hail & ice, and all that follows",
    )
    buttons = [Button(text, role=role) for text in texts]
    for button in buttons:
        button.setFixedWidth(90)
    qtbot.addWidget(top := holding(row(*buttons)))
    top.show()
    top.setFocus()
    first, other_end, other_start = (button.grab().toImage() for button in buttons)
    assert first == other_end
    assert first != other_start
