from ironsworn_desktop.engine.rulesets.delve import ids


def test_switching_delve_on_keeps_the_window_playable_and_can_be_undone(player):
    player.open_tab("Notes")
    player.menu("Play", "Rules", "Ironsworn: Delve")
    assert ids.DELVE_THE_DEPTHS in player.window.controller.game.ruleset.library.moves
    player.type("Torches", into="Gear")
    player.click("Wounded")
    assert (player.state.character.gear, "wounded" in player.state.character.debilities) == ("Torches", True)
    player.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert ids.DELVE_THE_DEPTHS not in player.window.controller.game.ruleset.library.moves
    assert not player.find("Wounded").isChecked()
