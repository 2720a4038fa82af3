"""What the card puts first, what gives way when it is low, and what moves."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QLabel

from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.ui.move_card.body import split_text
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.widgets.callout import Callout, Tone
from ironsworn_desktop.ui.widgets.motion import Motion
from tests.ui.driving import settle
from tests.ui.move_card.test_moves import start


def card(player):
    settle()
    return player.window.campaign_view.play.slot.card


def place(player, widget):
    """Within the part of the card that scrolls."""
    return QRect(widget.mapTo(card(player).body, QPoint()), widget.size())


def is_in_view(player, widget):
    return widget.isVisible() and card(player).body.rect().contains(place(player, widget))


def words(player, text):
    return next(each for each in card(player).findChildren(QLabel) if text in each.text())


def banners(player):
    shown = (each for each in card(player).findChildren(Callout) if each.isVisible())
    return {each.tone: player.texts(each) for each in shown}


def moving(player):
    """The names of what is in motion on the card, which is then put to rest."""
    motions = [each for each in card(player).findChildren(Motion) if each.is_running]
    for motion in motions:
        motion.stop()
    return sorted(each.parent().accessibleName() or each.parent().tone.name for each in motions)


def test_the_trigger_comes_first_and_a_tall_card_shows_the_whole_move(player):
    player.window.resize(1920, 1080)
    start(player, ids.FACE_DANGER)
    trigger, outcomes = words(player, "you attempt something risky"), words(player, "dramatic and costly")
    assert place(player, trigger).bottom() < place(player, player.find("Roll +edge (2)")).top()
    assert is_in_view(player, trigger)
    assert is_in_view(player, outcomes)


def test_only_a_list_that_the_buttons_repeat_word_for_word_is_left_out():
    text = "When you go...\n\n  * Fast: Roll +edge.\n  * Slow: Roll +wits.\n\nOn a hit."
    assert split_text(text, ["Fast", "Slow"]) == ("When you go...", "On a hit.")
    assert "Slow" in split_text(text, ["Fast"])[1]
    assert "or +1" in split_text(text.replace("+wits", "+wits or +1"), ["Fast", "Slow"])[1]
    assert split_text("First.\n\n" + text, ["Fast", "Slow"]) == ("First.\n\nWhen you go...", "On a hit.")
    assert split_text("First.\n\n  * Ranks\n\n" + text, ["Fast", "Slow"])[0] == "First."


def test_a_low_card_shows_the_outcomes_words(player):
    player.window.resize(1024, 640)
    start(player, ids.SWEAR_AN_IRON_VOW)
    player.roll_next(2, 3, 9)
    player.click("Roll +heart*")
    assert is_in_view(player, words(player, "<strong>weak hit</strong>"))


def test_a_tables_place_in_the_text_leaves_no_blank():
    assert split_text("Roll.\n\n{{table>oracle_rollable:a/b}}", []) == ("Roll.", "")


@pytest.mark.parametrize("size", [(1024, 640), (1280, 800)])
def test_text_never_pushes_a_roll_or_a_choice_out_of_sight(player, size):
    player.window.resize(*size)
    for move in (ids.GATHER_INFORMATION, ids.FACE_DANGER):
        start(player, move)
        assert all(is_in_view(player, button) for button in card(player).keyed.values())
    player.roll_next(3, 2, 6)
    player.press("1")
    assert all(is_in_view(player, player.find(name)) for name in ("Spend resources", "Burn momentum +7*"))


def test_each_outcomes_chance_is_on_hover(player):
    start(player, ids.FACE_DANGER)
    button = player.find("Roll +heart (3)")
    for said in (button.toolTip(), button.accessibleDescription()):
        assert "Strong 33.2% · weak 43.7% · miss 23.2%" in said
        assert "With a burn: " in said


def test_choices_that_cannot_apply_come_last_and_the_rest_keep_their_digits(player):
    player.roll_next(6, 1, 2)
    start(player, ids.SOJOURN)
    player.press("Return")
    tiles = sorted(card(player).keyed.values(), key=lambda tile: (tile.y(), tile.x()))
    assert "".join(tile.key for tile in tiles) == "24678135"
    assert [tile.isEnabled() for tile in tiles] == [True] * 5 + [False] * 3
    player.press("2")
    assert player.sees("Hearten: picked")


def test_a_match_the_price_and_the_tables_row_are_banners(player):
    player.roll_next(1, 9, 9, 62)
    start(player, ids.FACE_DANGER)
    player.press("1")
    assert banners(player) == {Tone.MATCH: ["A match: a complication"], Tone.PRICE: ["Then Pay the Price"]}
    player.press("Return", "Return")
    assert banners(player) == {Tone.PRICE: ["Pay the Price · 62", "It is harmful."]}


def test_dice_tumble_and_a_match_flares_only_when_they_are_thrown(player, monkeypatch):
    monkeypatch.setattr(Motion, "setDuration", lambda self, _: super(Motion, self).setDuration(60_000))
    controller = player.window.controller
    controller.preferences.set(Switch.NO_MOTION, False)
    player.roll_next(4, 2, 9, 2)
    player.click("Edge 2")
    assert moving(player) == ["Action die 4", "First challenge die 2", "Second challenge die 9"]
    player.click("Adds: one more")
    controller.perform(sheet.set_meter, "health", 1)
    assert moving(player) == []
    player.click("Second challenge die 9")
    player.choose("Reroll this die")
    assert moving(player) == ["MATCH", "Second challenge die 2"]
    controller.undo()
    controller.redo()
    player.tab_to("Action die 4")
    player.press("5")
    assert moving(player) == []
