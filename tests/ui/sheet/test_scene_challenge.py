from ironsworn_desktop.campaign.track import Track, TrackKind


def challenge(player):
    return next(each for each in player.state.all(Track).values() if each.kind is TrackKind.CHALLENGE)


def test_a_bestiary_foe_starts_one_and_it_is_played_to_its_end(player):
    player.open_tab("World")
    player.click("Bestiary")
    player.click("Scene challenge against Raider")
    assert player.find("In the scene challenge: Raider").isChecked()
    player.click("Countdown of Raider", at=(0.6, 0.5))
    player.roll_next(3, 1, 10, 1, 1)
    player.click("Roll +edge (2)")
    player.click("Accept")
    assert (challenge(player).ticks, player.find("Countdown of Raider").value()) == (8, 4)
    player.press("Return")
    player.click("Accept")
    assert challenge(player).status == "done"


def test_the_countdown_is_set_by_keys_and_undone(player):
    player.click("Add scene")
    player.type("The moot")
    player.tab_to("Countdown of*")
    player.press("Right", "Right")
    assert challenge(player).countdown == 2
    player.press("Ctrl+Z")
    assert player.find("Countdown of The moot").value() == 1


def test_the_palette_adds_one_by_its_whole_name(player):
    player.press("Ctrl+K")
    player.type("new scene challenge The moot epic\n")
    assert (challenge(player).name, challenge(player).rank) == ("The moot", "epic")
