"""The editor in the window."""

from PySide6.QtGui import QAccessible

from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.engine.edits import pages, tracks
from ironsworn_desktop.ui.targets import PageNameTarget
from tests.ui.prose.writing import write


def open_tova(player):
    player.window.controller.perform(pages.add_page, PageKind.PERSON, "Tova")
    player.window.controller.go_to(PageNameTarget("Tova"))
    player.tab_to("Notes on the page")
    return player.find("Notes on the page")


def test_in_notes_the_burn_key_makes_bold_and_undo_reaches_the_campaign_last(player):
    notes, before = open_tova(player), player.state.character
    refusals = []
    player.window.controller.failed.connect(refusals.append)
    player.window.controller.hinted.connect(refusals.append)
    write(notes, "A wary")
    player.press("Ctrl+B", "Tab")
    assert (page_named(player.state, "Tova").notes, player.state.character, refusals) == (
        "A **wary**",
        before,
        [],
    )
    player.tab_to("Notes on the page")
    player.press("Ctrl+Z", "Ctrl+Z")
    assert notes.text() == "A "
    player.press("Ctrl+Z", "Ctrl+Z")
    assert page_named(player.state, "Tova") is None


def test_a_screen_reader_gets_the_text_and_the_caret(field):
    write(field, "One", "<Return>", "two")
    text = QAccessible.queryAccessibleInterface(field).textInterface()
    assert (text.text(0, text.characterCount()), text.cursorPosition()) == ("One\ntwo", 7)


def test_a_page_lists_the_tracks_whose_notes_mention_it(player):
    track = player.state.in_order(Track)[0]
    player.window.controller.perform(tracks.write_notes, track.id, "For [[tova|the smith]]")
    open_tova(player)
    assert [mention.line.title for mention in player.find("Mentions").items] == [track.title]
