"""The first adventure, played in the window."""

import random

import pytest
from PySide6.QtWidgets import QAbstractButton

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.rules.dice import RandomDice
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.teaching.card import TeachingCard
from ironsworn_desktop.ui.teaching.ring import Ring
from ironsworn_desktop.ui.widgets.tile import Tile
from tests.ui.driving import Player, settle

LESSONS = (
    *("Swear a vow", "Picture the scene", "Make a move", "Write what happened"),
    *("Ask the oracle", "Pay the price", "Mark a milestone"),
)
TITLE = "The ferry at Blackwater"


class Learner(Player):
    @property
    def card(self):
        return next((each for each in self.window.findChildren(TeachingCard) if each.isVisible()), None)

    @property
    def step(self):
        return self.card and self.card.telling.title

    @property
    def ringed(self):
        settle()
        (ring,) = (each for each in self.window.findChildren(Ring) if each.isVisible())
        return ring.parentWidget()

    def on_card(self, button):
        self.click(button, within=self.card)

    def write(self, words):
        self.on_card("Write it")
        self.type(f"{words}\n")
        self.window.controller.flush()

    def skip_to(self, step):
        for _ in LESSONS:
            if self.step != step:
                self.on_card("Skip this step")
        assert self.step == step

    def cross(self, *dice):
        self.skip_to("Make a move")
        self.on_card("Face Danger")
        self.roll_next(*dice)
        self.click("Roll +edge*")
        while self.sees("Dismiss hint"):
            self.click("Dismiss hint")


@pytest.fixture
def learner(window):
    learner = Learner(window)
    learner.menu("Help", "First adventure")
    return learner


def after_the_guide(launch, seed=1):
    player = Learner(launch())
    player.window.resize(1024, 640)
    player.click("New character")
    player.window.controller.game.dice = RandomDice(random.Random(seed))
    player.click("Surprise me")
    player.click("Swear it")
    return player


def settle_the_move(player, chance):
    """Anything that the card offers, but for giving up."""
    card = player.window.campaign_view.play.slot.card
    offered = [each for each in card.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()]
    useful = [
        each
        for each in offered
        if each is card.default
        or each.accessibleName().startswith(("Roll +", "Burn"))
        or (isinstance(each, Tile) and each.accessibleName() != "Give up")
    ]
    player.click(chance.choice(useful))


@pytest.mark.parametrize("seed", range(6))
def test_whatever_the_dice_show_every_lesson_is_played_in_a_small_window(launch, seed):
    player, chance, met = after_the_guide(launch, seed), random.Random(seed), set()
    player.on_card("Play it")
    view = player.window.campaign_view
    for _ in range(60):
        met.add(player.step)
        assert player.window.size().toTuple() == (1024, 640)
        assert not view.splitter.second.verticalScrollBar().isVisible()
        assert player.card.geometry().bottom() < view.play.tabs.geometry().top()
        if player.step == TITLE:
            break
        if player.sees("Dismiss hint"):
            player.click("Dismiss hint")
        elif player.state.play.moves:
            assert player.ringed is view.play.slot.card
            settle_the_move(player, chance)
        elif player.sees("Write it"):
            player.write("Cold.")
        else:
            player.click(player.card.entrance)
            if player.step == "Ask the oracle" and player.sees("Odds of a yes"):
                player.click("Likely")
    assert met >= {*LESSONS, TITLE}
    first_vow = max(player.state.all(Track).values(), key=lambda vow: vow.order)
    assert first_vow.ticks == 8
    player.on_card("Play on")
    assert player.card is None


def test_the_offer_can_be_declined_and_is_not_made_again(launch):
    player = after_the_guide(launch)
    assert player.sees("New to the game?", player.card)
    assert player.window.campaign_view.play.slot.isAncestorOf(player.window.focusWidget())
    player.click("Leave the adventure")
    player.menu("Character", "Open the guide")
    player.click("Close the guide")
    assert player.card is None


def test_the_palette_finds_it(window):
    player = Learner(window)
    player.press("Ctrl+K")
    player.type("tutorial\n")
    assert player.step == "Picture the scene"


def test_writing_is_noticed_but_not_hurried(learner):
    assert learner.sees("“Free the valley”")
    learner.write("Sleet.")
    assert (learner.step, learner.sees("Go on when you are ready")) == ("Picture the scene", True)
    learner.on_card("Next")
    assert learner.step == "Make a move"
    assert learner.ringed.accessibleName() == "Face Danger"
    learner.click(learner.ringed)
    assert learner.sees("How do you get across")


@pytest.mark.parametrize(
    ("dice", "reading", "clicks", "story"),
    [
        ((6, 1, 2), "a strong hit", ["Accept"], "dry boots"),
        ((6, 2, 2), "a strong hit", ["Accept"], "The dice matched"),
        ((3, 1, 10), "a weak hit", ["Spend resources"], "the rope sags"),
        ((1, 9, 10), "a miss", ["Accept", "It wastes resources"], "The rope parts"),
        ((1, 5, 6), "a miss", ["Burn momentum +*", "Accept"], "dry boots"),
    ],
)
def test_the_story_follows_the_roll(learner, dice, reading, clicks, story):
    learner.cross(*dice)
    assert learner.sees(reading, learner.card)
    for click in clicks:
        learner.click(click)
    assert (learner.step, learner.sees(story, learner.card)) == ("Write what happened", True)


@pytest.mark.parametrize(
    ("dice", "clicks", "face", "step", "story"),
    [
        ((6, 1, 2), ["Accept"], 90, "Pay the price", "Yes. She comes down"),
        ((6, 1, 2), ["Accept"], 10, "Pay the price", "No. It is the thief"),
        ((1, 9, 10), ["Accept", "It wastes resources"], 10, "Mark a milestone", "No: a thief"),
    ],
)
def test_the_story_follows_the_oracle_and_the_price_is_taught_once(learner, dice, clicks, face, step, story):
    learner.cross(*dice)
    for click in clicks:
        learner.click(click)
    learner.skip_to("Ask the oracle")
    learner.on_card("Ask it")
    assert learner.ringed.accessibleName() == "Odds of a yes"
    learner.roll_next(face)
    learner.click("Likely")
    assert (learner.step, learner.sees(story, learner.card)) == (step, True)


def test_it_is_played_with_ones_own_dice(learner):
    learner.window.controller.preferences.set(Switch.OWN_DICE, True)
    learner.cross()
    learner.type("6 1 2\n")
    assert learner.sees("a strong hit", learner.card)


def test_undo_and_redo_take_the_step_with_them(learner):
    learner.cross(6, 1, 2)
    learner.click("Accept")
    for _ in range(3):
        learner.menu("Edit", "Undo*")
        assert learner.step == "Make a move"
    assert learner.sees("This one is Face Danger")
    for _ in range(3):
        learner.menu("Edit", "Redo*")
    assert learner.step == "Write what happened"


def test_a_step_that_was_done_early_is_not_asked_for(learner):
    learner.click("Mark Free the valley")
    assert learner.step == "Picture the scene"
    learner.skip_to("Pay the price")
    learner.on_card("Skip this step")
    assert learner.step == TITLE


def test_it_goes_on_after_a_restart_and_after_being_left(learner, launch, sample_path):
    learner.cross(6, 1, 2)
    learner = Learner(launch(sample_path))
    learner.click("Accept")
    assert learner.sees("dry boots")
    learner.click("Leave the adventure")
    assert not learner.window.findChildren(Ring)
    learner = Learner(launch(sample_path))
    assert learner.card is None
    learner.menu("Help", "First adventure")
    assert learner.sees("dry boots")


def test_with_no_vow_it_offers_to_swear_one(launch):
    player = Learner(launch())
    player.click("Blank sheet")
    player.menu("Help", "First adventure")
    assert (player.step, player.sees("Swear an Iron Vow", player.card)) == ("Swear a vow", True)
    player.skip_to("Mark a milestone")
    assert player.sees("Only a vow has milestones")


def test_the_keys_reach_the_card_and_are_handed_on(learner):
    learner.skip_to("Make a move")
    learner.press("Ctrl+J")
    for _ in range(5):
        if not learner.card.has_keys:
            learner.press("F6")
    assert learner.focus == "Face Danger"
    learner.press("Return")
    assert learner.focus == "Move card"
