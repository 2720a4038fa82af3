from tests.ui.driving import settle


def test_the_windows_first_message_fills_its_frame(player):
    notice = player.window.notice
    notice.alert("The file is locked. " * 6, ("Save elsewhere", print))
    settle()
    remedy = player.find("Save elsewhere")
    assert notice.layout().geometry().size() == notice.size()
    assert remedy.size() == remedy.sizeHint()
