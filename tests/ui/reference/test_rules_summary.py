from PySide6.QtWidgets import QApplication, QLabel

from ironsworn_desktop.ui.reference.summary import RulesSummary
from tests.ui.driving import Player


def test_f1_shows_the_foes_table_on_the_welcome_page(launch):
    player = Player(launch())
    player.press("F1")
    cells = player.texts(player.find("Foes by rank"))[4:]
    assert [(cells[n], cells[n + 2], cells[n + 3]) for n in range(0, 20, 4)] == [
        ("Troublesome", "3 boxes", "1 harm"),
        ("Dangerous", "2 boxes", "2 harm"),
        ("Formidable", "1 box", "3 harm"),
        ("Extreme", "2 ticks", "4 harm"),
        ("Epic", "1 tick", "5 harm"),
    ]


def test_play_goes_on_beside_one_summary(player):
    player.menu("Help", "Rules summary")
    player.menu("Help", "Rules summary")
    assert len(player.window.findChildren(RulesSummary)) == 1
    assert QApplication.activeModalWidget() is None


def test_a_heading_leads_to_its_section(player):
    player.press("F1")
    table = player.find("Foes by rank")
    assert table.visibleRegion().isEmpty()
    player.click("Fights")
    assert not table.visibleRegion().isEmpty()


def test_f1_opens_with_how_a_turn_goes(player):
    player.press("F1")
    labels = player.window.findChild(RulesSummary).findChildren(QLabel)
    in_view = [each.text() for each in labels if not each.visibleRegion().isEmpty()]
    assert in_view.index("Picture it") < in_view.index("Make a move") < in_view.index("Mark a milestone")
