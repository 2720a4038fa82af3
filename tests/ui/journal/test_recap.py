import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from ironsworn_desktop.engine.edits import journal, sheet, tracks, world
from ironsworn_desktop.engine.play import resolving, rolling
from ironsworn_desktop.engine.recap import recap_of
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.journal.recap import RecapCard
from tests.evening import VOW, set_clock, swear, throw, track
from tests.ui.driving import Player, settle


@pytest.fixture
def left(sample_path):
    """A campaign that was left long ago, in a fight, with a price to pay."""
    with Game(sample_path) as game:
        set_clock(game, "2025-03-09 20:00")
        game.perform(tracks.mark_with_words, track(game, VOW).id, 1, "a grey <b>arrow")
        game.perform(journal.write, "I met [[Kira|the smith]], *alone*.\n\nShe ran.")
        game.perform(world.start_fight, "A wolf", Rank.DANGEROUS)
        throw(game, (1, 9, 8), rolling.roll, "heart")
        game.perform(resolving.accept)
    return sample_path


def card(window):
    settle()
    return next((each for each in window.findChildren(RecapCard) if each.isVisible()), None)


def test_coming_back_tells_the_last_passage_the_vows_and_what_is_owed(launch, left):
    shown = {each.text() for each in card(launch(left)).findChildren(QLabel)}
    assert {"Last played on 9 March 2025", "I met the smith, alone. She ran."} < shown
    assert {VOW, "Last: a grey <b>arrow"} < shown
    assert {"Pay the Price", "Your foe has the initiative", "Until it is cleared, spirit cannot rise"} < shown


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Space, Qt.Key.Key_Escape, Qt.Key.Key_1])
def test_a_key_dismisses_the_recap_and_does_not_answer_the_move_behind_it(launch, left, key):
    window = launch(left)
    moves = window.controller.state.play.moves
    QTest.keyClick(QApplication.focusWidget(), key)
    assert card(window) is None
    assert window.controller.state.play.moves == moves


def test_a_click_dismisses_the_recap(launch, left):
    window = launch(left)
    QTest.mouseClick(card(window), Qt.MouseButton.LeftButton)
    assert card(window) is None


def test_on_the_same_day_the_card_waits_until_it_is_asked_for(launch, left):
    with Game(left) as game:
        game.perform(journal.write, "Today.")
    window = launch(left)
    assert card(window) is None
    player = Player(window)
    player.press("Ctrl+K")
    player.type("recap")
    player.press("Return")
    assert card(window).accessibleDescription().startswith("Today.")


def test_a_burden_is_owed_until_its_vow_is_fulfilled(game):
    swear(game)
    game.perform(lambda scene: scene.put(track(game, VOW).replace(burden="cursed")).name)
    game.perform(sheet.set_debility, "cursed", marked=True)
    assert recap_of(game.scene()).debts == [("Cursed", f"Until you fulfill “{VOW}”")]
