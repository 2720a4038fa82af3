import sys

import pytest

from ironsworn_desktop.campaign.track import Track, TrackStatus
from ironsworn_desktop.engine.edits import characters
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.widgets.basic import CommandWords, add_item
from tests.ui.driving import Player

PAGE = "Write in the journal"


def command(player, text):
    player.press("Ctrl+K")
    player.type(f"{text}\n")


def results(player):
    return player.find("Results").items


def last_entry(player):
    return player.window.controller.game.file.journal.entry_before(None)


def track(player, name):
    return next(each for each in player.state.all(Track).values() if each.name == name)


@pytest.mark.parametrize("text", ["face danger edge +1", "fase dangr edge +1"])
def test_a_typed_move_is_rolled_and_the_card_takes_the_keys(player, text):
    player.roll_next(4, 2, 9)
    command(player, text)
    move = player.state.play.moves[0]
    assert (move.move, move.using, move.roll.score) == ("move:classic/adventure/face_danger", "edge", 7)
    assert player.focus == "Move card"
    assert not player.sees("Results")
    player.press("1")
    assert player.focus == PAGE


def test_typed_dice_are_used(player):
    command(player, "face danger edge +1 4 2 0")
    assert player.state.play.moves[0].roll.challenge == (2, 10)
    command(player, "action theme 47 12")
    assert [draw.face for draw in last_entry(player).answer.draws] == [47, 12]
    player.roll_next(80)
    command(player, "action theme 47")
    assert [draw.face for draw in last_entry(player).answer.draws] == [47, 80]
    assert player.focus == "Move card"


def test_with_my_own_dice_the_prompt_takes_the_keys(player):
    command(player, "own dice")
    assert player.window.controller.preferences[Switch.OWN_DICE]
    command(player, "face danger edge")
    assert player.focus == "Your dice"
    player.type("420\n")
    assert player.state.play.moves[0].roll.action == 4


def test_a_stat_alone_rolls_the_move_that_is_being_set_up(player):
    command(player, "compel +1")
    command(player, "heart 4 2 0")
    move = player.state.play.moves[0]
    assert (move.move, move.roll.score) == ("move:classic/relationship/compel", 8)


def test_bad_dice_keep_the_palette_open_and_change_nothing(player):
    command(player, "face danger edge 7 2 0")
    assert player.sees("This cannot be done")
    assert (player.focus, player.window.controller.game.undo_label) == ("Palette", None)


def test_escape_gives_the_focus_back_and_forgets_the_words(player):
    player.tab_to("Momentum")
    player.press("Ctrl+K")
    player.type("face")
    player.press("Ctrl+K", "Escape")
    assert (player.focus, player.find("Palette").text()) == ("Momentum", "")
    assert not player.sees("Results")


def test_the_mouse_opens_it_and_picks_a_likely_move(player):
    player.click("Palette")
    assert results(player)[0].title == "Undertake a Journey"
    player.click("Results", at=(0.5, 0.02))
    assert player.state.play.moves[0].move == "move:classic/adventure/undertake_a_journey"
    assert player.focus == "Move card"


def test_a_click_beside_the_list_only_closes_it(player):
    player.click("Palette")
    player.click(player.window.campaign_view.palette_field.overlay, at=(0.03, 0.5))
    assert not player.sees("Results")
    assert (player.focus, player.state.character.momentum) == (PAGE, 7)


def test_the_arrows_choose_another_result(player):
    player.press("Ctrl+K")
    player.type("bell")
    player.press("Down", "Return")
    assert track(player, "Carry the iron bell to Stonetower").score == 6


def test_a_track_a_tab_and_a_character_can_be_gone_to(player):
    command(player, "notes")
    assert player.window.campaign_view.sheet.tabs.current == "notes"
    command(player, "valley")
    assert player.focus == "Free the valley"
    command(player, "moves")
    assert player.focus == "Filter the moves"
    command(player, "add a character")
    assert player.state.character.name == ""
    command(player, "ysolde")
    assert player.state.character.name == "Ysolde of Greyfen"


def test_a_new_track_without_a_name_waits_for_one(player):
    command(player, "new journey")
    player.type("To the sea\n")
    assert track(player, "To the sea").kind == "journey"


def test_a_later_menu_command_appears_with_its_shortcut_while_it_is_enabled(player):
    action, done = player.window.menuWidget().play.addAction("Ring && &toll"), []
    action.setShortcut("Ctrl+T")
    action.triggered.connect(lambda: done.append(True))
    player.press("Ctrl+K")
    player.type("ring toll")
    keys = "⌘T" if sys.platform == "darwin" else "Ctrl+T"
    assert (results(player)[0].title, results(player)[0].tag) == ("Ring & toll", keys)
    player.press("Return")
    action.setEnabled(False)
    command(player, "ring toll")
    assert done == [True]
    assert player.sees("Nothing goes by that name.")


def test_delve_switches_delve_on(player):
    command(player, "delve")
    assert "delve" in player.state.campaign.options
    assert player.state.character.name == "Ysolde of Greyfen"


@pytest.mark.parametrize("typed", ["delve", "del", "retry", "quiet", "greyfen", "character"])
def test_a_grave_command_is_not_offered_for_other_words(player, typed):
    player.press("Ctrl+K")
    player.type(typed)
    titles = [each.title for each in player.window.campaign_view.palette_field.overlay.list.items]
    assert not {"Delete Ysolde of Greyfen", "Retire Ysolde of Greyfen", "Quit"} & set(titles)


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("dark", "Preferences…"),
        ("settings", "Preferences…"),
        ("search", "Find in the journal"),
        ("afce danger", "Face Danger"),
    ],
)
def test_another_word_finds_its_own_command_and_not_one_that_rhymes(player, typed, title):
    player.press("Ctrl+K")
    player.type(typed)
    assert results(player)[0].title == title


def test_a_grave_command_is_found_by_its_own_word(player):
    command(player, "delete ysolde")
    assert player.state.character.name == ""


def test_the_shortcut_starts_afresh_after_words_that_found_nothing(player):
    command(player, "xyzzy")
    command(player, "notes")
    assert player.window.campaign_view.sheet.tabs.current == "notes"


def test_the_list_follows_an_undo(player):
    command(player, "new foe Bonewalker")
    player.press("Ctrl+K")
    player.type("mark bonewalker")
    assert results(player)[0].title == "Bonewalker"
    player.click("Undo: *")
    assert player.sees("Nothing goes by that name.")


def test_an_answer_is_brought_into_view(player):
    player.open_tab("Moves")
    player.window.campaign_view.fold(True)
    command(player, "likely 90")
    assert (player.window.campaign_view.is_folded, player.window.campaign_view.play.tabs.current) == (
        False,
        "journal",
    )


def test_an_evening_by_keys_alone(launch):
    player = Player(launch())
    player.press("Ctrl+N")
    player.type("Kira\n")

    command(player, "swear")
    player.type("Find my brother")
    player.tab_to("Rank Troublesome")
    player.press("Space")
    command(player, "heart 6 1 2")
    player.press("Return")
    assert (track(player, "Find my brother").rank, player.state.character.momentum) == ("troublesome", 4)

    command(player, "new journey To the barrow")
    command(player, "undertake wits 6 1 9")
    player.press("Return")
    assert (track(player, "To the barrow").score, player.state.campaign.meters["supply"]) == (2, 4)

    command(player, "likely Is the barrow guarded? 80")
    assert (last_entry(player).text, last_entry(player).answer.text) == (
        "Is the barrow guarded? (likely)",
        "Yes",
    )

    command(player, "new foe Bonewalker")
    command(player, "fray bonewalker heart 6 1 2")
    command(player, "strike iron 6 1 2")
    command(player, "end the fight 1 2")
    player.press("Return")
    assert track(player, "Bonewalker").status is TrackStatus.DONE

    player.press("Ctrl+J")
    player.type("The bones lay still.\n")
    command(player, "health -1")
    assert player.state.character.meters["health"] == 4
    command(player, "undo")
    assert player.state.character.meters["health"] == 5
    assert last_entry(player).text == "The bones lay still."
    player.press("Ctrl+Z")
    assert last_entry(player).text == "The bones lay "
    player.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert last_entry(player).text == "End the Fight: Bonewalker"
    assert player.clicks == 0


def test_the_initiative_is_offered_as_it_stands_once_the_outcome_is_accepted(player):
    command(player, "new foe Raider formidable")
    command(player, "enter the fray raider heart 6 1 2")
    command(player, "strike raider iron 4 1 0")
    player.press("Ctrl+K")
    player.type("initiative")
    assert results(player)[0].title == "Take the initiative"
    player.press("Return")
    assert (player.state.play.moves, player.state.fight.initiative) == ((), {player.state.character.id: True})


def test_a_drastic_command_is_guarded_whatever_its_title_begins_with(player):
    erased = []
    item = add_item(player.window.menuWidget().play, "Ysolde löschen", lambda: erased.append(True))
    item.setData(CommandWords(must_type="lösche"))
    command(player, "ysolde lösch")
    assert not erased
    player.press("Escape")
    command(player, "lösche ysolde")
    assert erased


@pytest.mark.parametrize("by_menu", [False, True])
def test_words_typed_after_a_switch_do_not_rename_the_other_character(player, by_menu):
    player.window.controller.perform(characters.add_character)
    player.type("Kira", into="Character name")
    if by_menu:
        player.menu("Character", "Ysolde of Greyfen")
    else:
        command(player, "switch ysolde")
    player.type("Dawn")
    player.window.controller.flush()
    assert [each.name for each in player.state.characters] == ["Ysolde of Greyfen", "Kira"]
    assert player.paragraph == "Dawn"


def test_a_character_is_listed_once_and_hides_no_command_of_the_same_name(player):
    player.window.controller.perform(characters.add_character)
    player.type("Burn momentum", into="Character name")
    player.window.controller.flush()
    player.press("Ctrl+K")
    player.type("burn momentum")
    tags = [each.tag for each in results(player) if each.title == "Burn momentum"]
    assert len(tags) == 2
    assert tags.count("Character") == 1
