import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QToolTip

from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.edits import pages
from ironsworn_desktop.ui.targets import PageNameTarget
from tests.ui.prose.writing import choose, hidden, point_at, select, styled, write


@pytest.fixture(autouse=True)
def tova(controller):
    controller.perform(pages.add_page, PageKind.PERSON, "Tova", "A **wary** <img src=x> smith")
    return page_named(controller.state, "Tova")


@pytest.fixture
def followed(controller):
    targets = []
    controller.navigated.connect(targets.append)
    return targets


def without_a_page(field):
    return styled(field, lambda look: look.underlineStyle() == look.UnderlineStyle.DotLine)


def preview():
    return QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()


def test_a_link_shows_its_words_and_whether_it_has_a_page(field, controller, tova):
    write(field, "[[Tova|the smith]] of [[Nowhere]]", "<Tab>")
    assert (hidden(field), without_a_page(field)) == (["[[Tova|", "]]", "[[", "]]"], ["Nowhere"])
    controller.perform(pages.rename_page, tova.id, "Tova the Red")
    controller.perform(pages.add_page, PageKind.PLACE, "nowhere")
    assert without_a_page(field) == []


def test_pages_bonds_and_companions_complete(field, controller):
    character = controller.state.character
    companion = next(
        each for each in held_assets(character, controller.game.ruleset.library) if each.card.is_companion
    )
    names = "Tova", character.bonds[0].name, companion.title
    for name in names:
        write(field, f"[[{name[:-1].lower()}", "<Tab>")
    assert field.text() == "".join(f"[[{name}]]" for name in names)


def test_a_click_follows_a_link_except_in_the_paragraph_being_written(field, followed):
    def click(point, modifiers=Qt.KeyboardModifier.NoModifier):
        QTest.mouseClick(field.viewport(), Qt.MouseButton.LeftButton, modifiers, point)

    write(field, "See [[Tova|the smith]]", "<Return>", "Then")
    click(point_at(field, "smith") + QPoint(200, 0))
    click(point_at(field, "smith"))
    assert followed == []
    click(point_at(field, "smith"), Qt.KeyboardModifier.ControlModifier)
    write(field, "<Ctrl+Return>", "<Ctrl+End>")
    click(point_at(field, "smith"))
    assert followed == [PageNameTarget("Tova")] * 3


def test_pointing_at_a_link_previews_its_page_as_text(field):
    field.set_text("See [[Tova|the smith]]")
    point = point_at(field, "smith")
    QApplication.sendEvent(field.viewport(), QHelpEvent(QEvent.Type.ToolTip, point, field.mapToGlobal(point)))
    assert "Tova · Person\nA wary <img src=x> smith" in preview()


def test_resting_the_caret_in_a_link_previews_it(field, qtbot):
    write(field, "[[Nowhere]]", "<Left>", "<Left>", "<Left>")
    qtbot.waitUntil(lambda: "Nowhere\nNo page yet" in preview())


def test_selecting_a_name_offers_to_make_its_page(field, controller, qtbot):
    write(field, "We reach Stonefall", "<Ctrl+Shift+Left>")
    qtbot.waitUntil(lambda: bool(field.window().findChildren(QPushButton)))
    (place,) = (each for each in field.window().findChildren(QPushButton) if each.text() == "Place")
    QTest.mouseClick(place, Qt.MouseButton.LeftButton)
    assert (field.text(), page_named(controller.state, "Stonefall").kind) == (
        "We reach [[Stonefall]]",
        PageKind.PLACE,
    )


def test_the_key_links_a_name_and_makes_its_page_if_need_be(field, controller):
    field.set_text("Tova and Old Brokk")
    select(field, "Tova ")
    write(field, "<Ctrl+L>")
    select(field, "Old Brokk")
    write(field, "<Ctrl+L>")
    choose("Make a page for Old Brokk: person")
    assert field.text() == "[[Tova]] and [[Old Brokk]]"
    assert page_named(controller.state, "Old Brokk").kind is PageKind.PERSON


def test_completion_ends_when_the_caret_is_taken_out_of_the_link(field):
    write(field, "See [[tov")
    field.moveCursor(field.textCursor().MoveOperation.Start)
    write(field, "<Tab>")
    assert field.text() == "See [[tov"
