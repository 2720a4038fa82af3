"""Every term on the sheet explains itself."""

import pytest
from PySide6.QtWidgets import QAbstractSlider, QLabel, QToolTip, QWidget

from ironsworn_desktop.campaign.play import TrackPlan
from ironsworn_desktop.engine.edits.characters import set_option
from ironsworn_desktop.engine.edits.packs import add_pack
from ironsworn_desktop.engine.play import rolling
from ironsworn_desktop.engine.rulesets.classic.ids import ENTER_THE_FRAY
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.assets.card_view import CardView
from ironsworn_desktop.ui.sheet.experience import ExperiencePips
from ironsworn_desktop.ui.widgets.odds import OddsBar
from ironsworn_desktop.ui.widgets.painted_button import CheckMark
from ironsworn_desktop.ui.widgets.stat_tile import StatTile
from tests.exchange.homebrew.brewing import with_sheet

TERMS_BY_KIND = (QAbstractSlider, StatTile, CheckMark, OddsBar, ExperiencePips, CardView)
TERMS_BY_NAME = ("Rank of", "See the card", "Roll ", "Max ", "Conditions", "Banes", "Burdens")


def is_a_term(widget):
    if widget.inherits("QScrollBar") or any(isinstance(each, CardView) for each in ancestors(widget)):
        return False
    name = widget.text() if isinstance(widget, QLabel) else widget.accessibleName()
    return isinstance(widget, TERMS_BY_KIND) or name.startswith(TERMS_BY_NAME)


def ancestors(widget):
    while widget := widget.parentWidget():
        yield widget


def explains(widget, sentences):
    said = widget.accessibleDescription()
    return any(each in said and each.partition("'")[0] in widget.toolTip() for each in sentences)


def test_no_term_on_the_sheet_lacks_its_sentence(player):
    for option in (ids.DELVE, ids.FAILURE):
        player.window.controller.perform(set_option, option, on=True)
    player.click("+ Scene")
    sentences = player.window.controller.game.ruleset.terms().values()
    for tab in ("Assets", "Bonds", "Progress"):
        player.open_tab(tab)
    terms = list(filter(is_a_term, player.window.campaign_view.sheet.findChildren(QWidget)))
    assert len(terms) > 45
    assert [each.accessibleName() or each for each in terms if not explains(each, sentences)] == []


def test_the_rules_have_a_sentence_for_all_that_a_sheet_can_hold(controller):
    controller.perform(set_option, ids.DELVE, on=True)
    rules = controller.game.ruleset
    sheet = rules.library.sheet
    keys = {
        *(f"trait/{key}" for key in (*sheet.stats, *sheet.meters, *sheet.debilities, *sheet.special_tracks)),
        *(f"group/{group}" for group in sheet.debility_groups),
        *(f"rank/{rank}" for rank in Rank),
        *(f"track/{kind}" for kind in rules.track_kinds),
        *(f"category/{card.category}" for card in rules.library.assets.values()),
    }
    assert keys - rules.terms().keys() == set()


@pytest.mark.parametrize(
    ("control", "words"),
    [
        ("Momentum", ["Momentum is how well", "reset is where", "Click to set"]),
        ("Maimed", ["Maimed means", "A bane is for life", "highest momentum"]),
        ("Rank of Free the valley*", ["A vow is a quest", "a single tick"]),
    ],
)
def test_the_keyboard_can_ask_what_a_control_means(player, control, words):
    player.find(control).setFocus()
    player.press("Shift+F1")
    assert [each for each in words if each not in QToolTip.text()] == []


def test_the_move_card_explains_its_terms(player):
    def said(name):
        return player.find(name).accessibleDescription()

    player.click("Face Danger")
    assert "The odds are" in said("Roll +edge (2)")
    assert "Adds are bonuses" in said("Adds")
    player.roll_next(1, 5, 6)
    player.click("Roll +edge (2)")
    assert "on your side" in said("Action die 1")
    assert said("First challenge die 5").startswith("Not beaten.")
    assert "stand against you" in said("First challenge die 5")
    assert "Burning spends" in said("Burn momentum +*")


def test_the_band_says_what_initiative_is(player):
    player.roll_next(6, 1, 2)
    foe = TrackPlan(name="Wolf")
    player.window.controller.perform(rolling.start_and_roll, ENTER_THE_FRAY, "heart", plan=foe)
    assert "who has the upper hand" in player.find("You will have the initiative").toolTip()


def test_a_packs_meter_is_explained_in_the_packs_words(player):
    pack = with_sheet()
    pack["rules"]["condition_meters"]["chaos"]["description"] = "How <b>wild</b> the fen is."
    player.window.controller.perform(add_pack, pack_from(pack, "fenlore.json"))
    assert "How &lt;b&gt;wild&lt;/b&gt; the fen is." in player.find("Chaos").toolTip()
