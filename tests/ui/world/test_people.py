"""Homes and groups, the cards, and the ring of ties."""

from itertools import combinations

import pytest
from PySide6.QtWidgets import QAbstractButton

from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.rulesets.classic.bonds import add_bond
from ironsworn_desktop.ui.targets import PageTarget

VILLAGE = (
    Page(id="red", name="Redford", kind=PageKind.PLACE),
    Page(id="asha", name="Asha", kind=PageKind.PERSON, home="red", group="Wardens"),
    Page(id="bran", name="Bran", kind=PageKind.PERSON, home="red", notes="Owes [[Tova]]."),
    Page(id="tova", name="Tova", kind=PageKind.PERSON, group="Wardens"),
    Page(id="ulf", name="Ulf", kind=PageKind.PERSON),
)


def put(player, pages):
    def action(scene):
        for page in pages:
            scene.put(page)
        return "Add pages"

    player.window.controller.perform(action)


@pytest.fixture
def village(player):
    put(player, VILLAGE)
    player.window.controller.perform(add_bond, "Asha")
    player.open_tab("World")
    return player


def open_page(player):
    return player.find("Name of the page").text()


def cards(player):
    model = player.find("Pages").model()
    return [model.index(row).data() for row in range(model.rowCount())]


def faces(player):
    found = player.find("Who is tied to whom").findChildren(QAbstractButton)
    return {face.accessibleName(): face for face in found if face.isVisible()}


def test_a_home_is_completed_and_its_page_lists_who_lives_there(village):
    village.window.controller.go_to(PageTarget("ulf"))
    village.type("red\n", into="Home")
    assert village.find("Home").text() == "Redford"
    village.click("Choose a group")
    village.choose("Wardens")
    assert village.state.all(Page)["ulf"] == VILLAGE[-1].replace(home="red", group="Wardens")
    village.click("Open the page of Redford")
    village.click("Open the page of Ulf")
    assert open_page(village) == "Ulf"


def test_a_new_home_is_made_without_leaving_the_page_and_one_undo_takes_it_back(village):
    village.window.controller.go_to(PageTarget("ulf"))
    village.type("Highcairn", into="Home")
    village.press("Tab")
    assert (open_page(village), page_named(village.state, "Highcairn").kind) == ("Ulf", PageKind.PLACE)
    village.press("Ctrl+Z")
    assert (village.find("Home").text(), page_named(village.state, "Highcairn")) == ("", None)


def test_going_back_sets_the_home_that_was_typed(village):
    village.window.controller.go_to(PageTarget("ulf"))
    village.type("Highcairn", into="Home")
    village.click("Back")
    assert "Ulf, Highcairn, Person" in cards(village)


def test_a_page_can_be_deleted_while_its_home_is_half_typed(village):
    village.window.controller.go_to(PageTarget("ulf"))
    village.type("High", into="Home")
    village.click("Delete this page")
    assert {page.id for page in village.state.all(Page).values()} == {"red", "asha", "bran", "tova"}


def test_cards_tell_home_group_and_bond_and_open_by_keyboard(village):
    assert cards(village) == [
        "Asha, Redford · Wardens, Bonded, Person",
        "Bran, Redford, Owes Tova., Person",
        "Tova, Wardens, Person",
        "Ulf, Person",
        "Redford, Home of 2 people, Place",
    ]
    village.type("wardens\n", into="Filter the pages")
    assert len(cards(village)) == 2
    village.press("End", "Return")
    assert open_page(village) == "Tova"


def test_the_ring_tells_each_tie_and_opens_a_page_by_click_or_key(village):
    village.click("Show the ties")
    assert {name: face.accessibleDescription() for name, face in faces(village).items()} == {
        "Redford": "Home of Asha, Bran.",
        "Asha": f"Bonded with {village.state.character.title}. Home: Redford. Group: Wardens. "
        "Shares a home with Bran. Shares a group with Tova.",
        "Bran": "Home: Redford. Shares a home with Asha. Linked with Tova.",
        "Tova": "Group: Wardens. Shares a group with Asha. Linked with Bran.",
        "Ulf": "No ties yet.",
    }
    village.click(faces(village)["Tova"])
    assert open_page(village) == "Tova"
    village.press("Escape", "Down", "Right")
    assert [name for name, face in faces(village).items() if face.is_faded] == ["Ulf"]
    village.press("Return")
    assert open_page(village) == "Asha"


def test_a_crowd_does_not_crowd_the_ring_and_the_filter_finds_the_rest(village):
    put(village, [Page(name=f"Thrall {n}", kind=PageKind.PERSON) for n in range(300)])
    village.click("Show the ties")
    shown = faces(village)
    assert (len(shown), "Asha" in shown, village.sees("291 more not shown")) == (14, True, True)
    centres = [face.geometry().center() for face in shown.values()]
    assert min((a - b).manhattanLength() for a, b in combinations(centres, 2)) > shown["Asha"].height()
    village.type("tova", into="Filter the pages")
    assert set(faces(village)) == {"Tova", "Asha", "Bran", "Redford"}
