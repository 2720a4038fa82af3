import pytest
from PySide6.QtCore import QPointF

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.character import Boon
from ironsworn_desktop.engine.edits import assets
from ironsworn_desktop.engine.play import resolving, rolling
from ironsworn_desktop.ui.move_commands import begin_move

HOUND = "asset:classic/companion/hound"
GATHER = "move:classic/adventure/gather_information"


@pytest.fixture
def player(player):
    player.open_tab("Assets")
    player.click("Unfold Hound")
    return player


def take(player, key):
    player.window.controller.perform(assets.add_asset, f"asset:classic/{key}")


def change(player, **changes):
    def edit(scene):
        scene.put(scene.character.replace(**changes))
        return "Change"

    player.window.controller.perform(edit)


def hand(player):
    return [asset.id.rpartition("/")[2] for asset in player.state.character.assets]


def hound(player):
    return player.state.character.assets[0]


def test_marks_a_name_and_health_are_set_by_hand_and_undone(player):
    player.click("Hound: Loyal")
    player.type("s", into="Name of Hound")
    player.tab_to("Health of Burr*")
    player.press("Left")
    assert hound(player) == Asset(
        id=HOUND, abilities=(True, False, True), options={"name": "Burrs"}, controls={"health": 3}
    )
    player.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert player.find("Health of Burr").value() == 4
    assert not player.find("Hound: Loyal").isChecked()


def test_a_card_shows_its_marked_abilities_until_a_click_or_a_key_unfolds_it(player):
    player.tab_to("Fold Hound")
    player.press("Return")
    card = player.find("Hound card")
    folded = card.height()
    assert "Sharp" in card.accessibleDescription()
    assert "Loyal" not in card.accessibleDescription()
    assert player.texts(card) == ["Unfold Hound", "Health of Burr"]
    player.click("Health of Burr", at=(0.3, 0.5))
    assert hound(player).controls["health"] == 1
    player.click(card, at=(0.02, 0.5))
    assert card.height() > folded
    assert "Loyal" in card.accessibleDescription()
    assert player.sees("Companion Endure Harm", card)


def test_folding_a_card_keeps_what_was_being_typed_on_it(player):
    player.type("ow", into="Name of Hound")
    player.click("Fold Hound")
    assert (hound(player).options["name"], player.focus) == ("Burrow", "Unfold Hound")


def test_a_companions_health_changes_on_their_chip_beside_the_tracks(player):
    player.open_tab("Progress")
    player.click("Health of Burr", at=(0.1, 0.5))
    player.click("Health of Burr", at=(0.1, 0.5))
    player.click("Health of Burr", at=(0.9, 0.5))
    assert hound(player).controls["health"] == 3
    player.tab_to("Health of Burr")
    player.press("Left", "Left", "Ctrl+Z")
    assert (hound(player).controls["health"], player.find("Health of Burr").value()) == (2, 2)
    assert player.sees("Free the valley")


def test_every_chip_of_a_large_hand_is_in_view(player):
    for card in [card for card in player.window.controller.game.ruleset.library.assets if "/ritual/" in card][
        :9
    ]:
        player.window.controller.perform(assets.add_asset, card)
    player.open_tab("Progress")
    chips = [player.find(name) for name in player.texts() if name.startswith("See the card of")]
    assert len(chips) == 12
    assert all(chip.visibleRegion().boundingRect() == chip.rect() for chip in chips)


def test_a_crowded_chip_keeps_its_name_and_its_narrow_meter_still_steps(player):
    player.window.resize(1024, 640)
    player.open_tab("Progress")
    wide = player.find("Health of Burr").width()
    for card in ("sway", "ward", "bind", "augur", "scry", "totem"):
        player.window.controller.perform(assets.add_asset, f"asset:classic/ritual/{card}")
    player.open_tab("Progress")
    meter = player.find("Health of Burr")
    assert meter.width() < wide
    assert meter.x() >= meter.fontMetrics().horizontalAdvance("Burr")
    player.click(meter, at=(0.2, 0.5))
    assert hound(player).controls["health"] == 3


def test_a_folded_card_is_dragged_by_its_head_and_stays_folded(player):
    player.click("Fold Hound")
    player.drag("Unfold Wayfinder", (0, -player.find("Hound card").height()))
    assert hand(player) == ["wayfinder", "hound", "archer"]
    assert player.sees("Unfold Wayfinder")


def test_a_key_on_a_chip_takes_the_focus_to_its_unfolded_card(player):
    player.open_tab("Progress")
    player.tab_to("See the card of Archer")
    player.press("Return")
    assert player.focus == "Fold Archer"
    assert not player.find("Fold Archer").visibleRegion().isEmpty()


def test_an_upgrade_costs_two_and_the_history_tells_of_it(player):
    player.click("Buy Hound: Ferocious")
    player.click("Upgrade Burr: Ferocious*")
    assert hound(player).abilities == (True, True, False)
    player.click("XP *")
    history = player.texts(player.find("History of experience"))
    assert history == [
        "−2",
        "Upgrade Burr: Ferocious",
        "+7",
        "Earned, set by hand",
        "−4",
        "Spent, set by hand",
    ]
    player.click("Advance", within=player.find("History of experience").window())
    assert player.state.play.moves[0].move.endswith("/advance")


def test_a_card_is_bought_from_the_browser_and_shown_in_the_hand(player):
    player.click("Add an asset")
    player.type("slinger\n\n")
    player.click("Buy with XP")
    player.click("Add Slinger*")
    assert (hand(player)[-1], player.state.character.experience.unspent) == ("slinger", 0)
    assert not player.find("More for Slinger").visibleRegion().isEmpty()


def test_armour_encumbers_until_a_second_click_takes_it_off(player):
    take(player, "combat_talent/ironclad")
    player.click("Equipped of Ironclad: Geared for war")
    assert player.find("Encumbered").isChecked()
    player.click("Equipped of Ironclad: Geared for war")
    assert not player.find("Encumbered").isChecked()


def test_a_companion_endures_harm_from_their_own_card(player):
    take(player, "companion/hawk")
    player.click("Companion Endure Harm", within=player.find("Hawk card"))
    assert player.state.play.moves[0].facts == {"companion": "asset:classic/companion/hawk"}


def test_a_dying_companion_who_is_let_die_gives_back_experience(player):
    change(player, assets=[hound(player).replace(controls={"health": 0}, flags=("dying", "used hound.0"))])
    player.click("Renew what was used")
    assert hound(player).flags == ("dying",)
    assert player.sees("Burr is dying")
    player.click("Let Burr die")
    assert (hand(player), player.state.character.experience.unspent) == ([], 4)
    assert player.sees("No assets yet")


def test_cards_are_reordered_and_discarded_with_a_way_back(player):
    player.tab_to("More for Hound")
    player.press("Alt+Down")
    assert hand(player) == ["wayfinder", "hound", "archer"]
    player.click("Unfold Wayfinder")
    player.click("More for Wayfinder")
    player.choose("Discard")
    assert hand(player) == ["hound", "archer"]
    player.click("Undo", within=player.window.notice)
    assert hand(player) == ["wayfinder", "hound", "archer"]


def test_a_link_in_the_text_opens_the_move_by_mouse_and_by_menu(player):
    card = player.find("Hound card")
    face = card.face(card.width())
    y = face.slots["mark", 0].center().y()
    x = next(x for x in range(card.width()) if face.link_at(QPointF(x, y))) + 5
    player.click(card, at=(x / card.width(), y / card.height()))
    assert player.sees("Gather Information", player.window.campaign_view.play)
    player.click("More for Hound")
    player.choose("Read Clash")
    assert player.sees("Clash", player.window.campaign_view.play)


def test_a_card_that_the_rules_do_not_know_is_kept_and_can_be_discarded(player):
    change(player, assets=[Asset(id="asset:elsewhere/path/<b>bell_ringer")])
    player.click("Unfold <b>bell ringer")
    player.click("More for <b>bell ringer")
    player.choose("Discard")
    assert hand(player) == []


def test_a_ritual_is_made_from_its_card_the_moves_tab_and_the_palette(player):
    take(player, "ritual/augur")
    player.click("Augur", within=player.find("Augur card"))
    assert player.state.play.moves[0].move.endswith("augur")
    player.open_tab("Moves")
    assert player.find("Moves").items[-1][:2] == ("Your assets", "Augur")
    player.press("Ctrl+K")
    player.type("augur wits 6 1 2\n")
    assert player.sees("Strong hit")


def test_the_palette_finds_a_companion_by_name_and_a_card_not_yet_held(player):
    player.open_tab("Notes")
    player.press("Ctrl+K")
    player.type("burr\n")
    assert player.sees("Hound card")
    player.press("Ctrl+K")
    player.type("slinger\n")
    assert player.sees("Slinger card")
    assert player.sees("Add for free")


def test_a_look_at_a_card_during_a_move_ends_with_the_move(player):
    player.open_tab("Progress")
    controller, tabs = player.window.controller, player.window.campaign_view.sheet.tabs
    begin_move(controller, GATHER)
    assert tabs.current == "progress"
    assert player.find("See the card of Archer")
    player.click("See the card of Burr, Hound, which can act on this move", at=(0.1, 0.5))
    assert player.find("Hound card, which can act on this move")
    assert player.find("Archer card")
    player.roll_next(6, 1, 2)
    controller.perform(rolling.roll, "wits")
    controller.perform(lambda scene: resolving.move_on(scene) or "Go on")
    assert tabs.current == "progress"
    assert not player.sees("can act on this move")


def test_lasting_effects_and_burdens_show_under_any_tab_and_end_by_hand(player):
    player.open_tab("Notes")
    take(player, "path/oathbreaker")
    change(player, boons=[Boon(key="seeker", source="Archer", count=2)])
    assert player.sees("Oathbreaker counts as a debility")
    player.click("Lasting effect. Archer: a seeker arrow: reroll any dice, once (×2)")
    player.choose("End*")
    assert player.state.character.boons == ()
    assert not player.sees("Lasting effect")


def test_a_card_of_ones_own_adds_to_the_chosen_move_alone(player):
    player.click("Make a card of your own")
    player.type("Tracker <b>")
    player.type("When you follow a trail, add +2.", into="Ability 1: text")
    player.click("Ability 1: add")
    player.press("Up", "Up")
    player.click("Ability 1: moves")
    player.choose("Adventure*", "Gather Information")
    player.click("Done")
    assert player.sees("Tracker <b> card")
    begin_move(player.window.controller, "move:classic/adventure/face_danger")
    assert not player.sees("Tracker <b>: add +2")
    begin_move(player.window.controller, GATHER)
    assert player.sees("Tracker <b>: add +2")


def test_a_card_of_ones_own_moves_the_reset_and_lengthens_the_rail(player):
    player.click("Make a card of your own")
    player.type("Luck")
    player.click("Changes momentum")
    player.click("Add to the reset: one more")
    player.click("Add to the maximum")
    player.press("Up", "Up")
    player.click("Done")
    assert player.sees("Max +11\nReset +2")  # She is shaken.
    player.click("Momentum", at=(0.5, 0.01))
    assert player.state.character.momentum == 12
    player.click("More for Luck")
    player.choose("Discard")
    assert (player.find("Momentum").maximum(), player.find("Momentum").value()) == (10, 9)
    player.click("Undo", within=player.window.notice)
    assert player.find("Momentum").value() == 12


def test_a_companion_of_ones_own_has_a_name_and_health(player):
    player.click("Make a card of your own")
    player.type("Elk")
    player.click("Kind of card Companion")
    player.click("Counts as a debility")
    player.click("Done")
    assert player.find("Health of Elk").value() == 5
    assert player.sees("Name of Elk")
    assert player.sees("Companion Endure Harm", player.find("Elk card"))
    assert player.sees("Elk counts as a debility")


def test_a_copy_is_edited_and_its_abilities_keep_their_marks(player):
    player.click("More for Hound")
    player.choose("Copy as your own")
    player.click("Remove ability 1")
    copy = player.state.character.assets[-1]
    assert [ability.name for ability in copy.own.abilities] == ["Ferocious", "Loyal"]
    assert copy.abilities == (False, False)
    assert "datasworn:" not in copy.own.abilities[0].text
    player.press("Ctrl+Z")
    assert player.find("Ability 1: name").text() == "Sharp"
    player.click("Add an ability")
    assert player.focus == "Ability 4: text"


def test_the_palette_opens_the_browser(player):
    player.press("Ctrl+K")
    player.type("add asset\n")
    assert player.focus == "Search the assets"
