import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QPushButton

from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.engine.edits.pages import add_page
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.ui.options.spelling import SpellingChoice
from ironsworn_desktop.ui.prose import dictionaries
from ironsworn_desktop.ui.prose.spelling import spelling_of
from tests.ui.prose.writing import choose, menu_items, underlined, write

AFFIXES = b"SET ISO8859-1\nSFX S Y 1\nSFX S 0 s .\n"
WORDS = "2\nloup/S\népée\n".encode("latin-1")


@pytest.fixture
def checked(field, controller):
    spelling_of(controller).load()
    return field


def dictionary(folder, affixes=AFFIXES, words=WORDS):
    if affixes is not None:
        (folder / "fr_FR.aff").write_bytes(affixes)
    (folder / "fr_FR.dic").write_bytes(words)
    return folder / "fr_FR.dic"


def test_the_dictionary_loads_at_the_first_pause(field, qtbot):
    write(field, "teh wolf")
    assert underlined(field) == []
    qtbot.waitUntil(lambda: underlined(field) == ["teh"])


def test_a_word_is_not_underlined_until_it_is_left(checked):
    write(checked, "the wolff")
    assert underlined(checked) == []
    write(checked, " didn'")
    assert underlined(checked) == ["wolff"]
    write(checked, "<Home>")
    assert underlined(checked) == ["wolff", "didn"]


def test_names_and_the_games_terms_are_words(checked, controller):
    checked.set_text("Ironlanders don’t fear the _varou_ of Zwarthel’s 2d6 [[Qxz]] שלום at www.qxz.example")
    assert underlined(checked) == ["Zwarthel’s"]
    controller.perform(add_page, PageKind.PLACE, "Zwarthel")
    assert underlined(checked) == []


def test_the_keyboard_corrects_a_word_and_leaves_the_caret_where_it_was(checked, controller):
    controller.perform(add_page, PageKind.PLACE, "Zwarthel")
    write(checked, "We recieve word of Zwartel and", "<F7>")
    assert menu_items()[0] == "Zwarthel"
    write(checked, "<Return>", "<F7>", "<Return>", " go")
    assert checked.text() == "We receive word of Zwarthel and go"


def test_an_added_word_is_kept(checked):
    write(checked, "skaldry")
    event = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint())
    QApplication.sendEvent(checked, event)
    choose("Add “skaldry” to the dictionary")
    write(checked, " and Skaldry ")
    assert (underlined(checked), dictionaries.own_words()) == ([], ["skaldry"])


def test_preferences_add_a_dictionary_refuse_a_bad_one_and_turn_checking_off(
    checked, controller, qtbot, tmp_path, monkeypatch
):
    checked.set_text("bicycle loups épée œuf")
    qtbot.addWidget(choice := SpellingChoice(controller.preferences))
    current, adding = choice.findChildren(QPushButton)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "fr_FR.dic"), ""))
    dictionary(tmp_path, words=b"<html>")
    adding.click()
    assert "fr_FR.dic: this cannot be used" in choice.findChild(QLabel).text()
    dictionary(tmp_path)
    adding.click()
    assert (current.text(), underlined(checked)) == ("français", ["bicycle", "œuf"])
    current.menu().aboutToShow.emit()
    current.menu().actions()[-1].trigger()
    assert (current.text(), underlined(checked)) == ("Not checked", [])


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r", b" \t\n"])
@pytest.mark.parametrize("chosen", ["fr_FR.DIC", "FR_fr.Aff"])
def test_a_dictionary_is_read_however_its_names_are_cased_and_its_lines_end(tmp_path, line_end, chosen):
    for name, content in (("fr_FR.DIC", WORDS), ("FR_fr.Aff", AFFIXES)):
        (tmp_path / name).write_bytes(content.replace(b"\n", line_end))
    name = dictionaries.install(tmp_path / chosen)
    french = dictionaries.Dictionary(dictionaries.available()[name])
    assert [french.accepts(word) for word in ("loups", "épée", "wolf")] == [True, True, False]


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"affixes": None}, "fr_FR.aff: this file is missing"),
        ({"affixes": b"\0\1"}, "fr_FR.aff: .* not text"),
        ({"affixes": b"SET KLINGON"}, "fr_FR.aff: .* KLINGON, is unknown"),
        ({"affixes": "SET UTF-8".encode("utf-16")}, "fr_FR.aff: .* in UTF-16"),
        ({"words": b""}, "fr_FR.dic: .* number of words"),
        ({"words": "1\nloup".encode("utf-16")}, "fr_FR.dic: .* in UTF-16"),
        ({"words": b"3\n"}, "fr_FR.dic: .* no word"),
    ],
)
def test_a_bad_dictionary_is_refused_with_its_file_and_the_cause(tmp_path, files, fault):
    with pytest.raises(FileError, match=fault):
        dictionaries.install(dictionary(tmp_path, **files))
    assert list(dictionaries.available()) == ["en_GB", "en_US"]
