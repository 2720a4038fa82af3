from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.engine.edits.assets import add_asset


def test_a_rarity_that_the_data_lacks_is_made_at_its_cost(delver):
    delver.window.controller.perform(add_asset, "asset:classic/ritual/totem")
    delver.window.controller.perform(sheet.set_experience, "earned", 9)
    delver.press("Ctrl+K")
    delver.type("rarity totem\n")
    assert delver.sees("A rarity for Totem costs 4 experience.")
    delver.type("Amber eye", into="Name your rarity")
    delver.click("Spend 4 experience")
    assert delver.state.character.assets[-1].rarity.name == "Amber eye"
    assert delver.state.character.experience.unspent == 1
