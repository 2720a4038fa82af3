from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.text.lengths import is_too_long_to_edit, parts_of

SNOW = "Snow fell on the road. "
SAGA = f"{SNOW * 6000}\n\nA wyvern came.\n\n{SNOW * 6000}".strip()


def test_a_very_long_entry_is_an_excerpt_that_is_found_copied_and_divided_whole(writer):
    writer.add("Before", SAGA, "After")
    assert writer.page.document().characterCount() < 1000
    writer.click("Find")
    writer.type("wyvern")
    assert writer.sees("1 found")
    writer.press("Escape", "Ctrl+C")
    assert QApplication.clipboard().text() == SAGA
    writer.press("Return")
    assert " ".join(writer.saved()).split() == f"Before {SAGA} After".split()
    assert writer.page.caret.row.is_prose
    writer.press("Ctrl+Z")
    assert writer.saved() == ["Before", SAGA, "After"]
    assert writer.page.document().characterCount() < 1000
    writer.page.selectAll()
    assert SAGA in writer.page.selected_markdown()


def test_only_the_matches_near_the_view_are_marked_and_scrolling_marks_others(writer):
    writer.add(SNOW * 2000)
    writer.click("Find")
    writer.type("snow")
    seen = []
    for place in ("", None):
        writer.page.scroll_to(place)
        seen.append({each.cursor.selectionStart() for each in writer.page.extraSelections()})
    assert all(0 < len(marks) < 300 for marks in seen)
    assert 0 in seen[0]
    assert len(SNOW) * 1999 in seen[1]


def test_a_pasted_word_of_thousands_of_letters_is_broken_into_lines(writer):
    QApplication.clipboard().setText("ab" * 2500)
    writer.press("Ctrl+V")
    assert [len(line) for line in writer.saved()[0].split("\n")] == [2000, 2000, 1000]


def test_one_endless_word_is_too_long_to_edit_but_its_parts_and_chinese_are_not():
    word = "ab" * 6000
    assert is_too_long_to_edit(word)
    assert "".join(parts_of(word)) == word
    assert not any(map(is_too_long_to_edit, (*parts_of(word), "铁誓" * 6000)))
