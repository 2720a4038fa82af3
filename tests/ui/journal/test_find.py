import pytest


def search(writer, words, *, replacement=None):
    writer.click("Find")
    writer.type(words)
    if replacement is not None:
        writer.click("Replace…")
        writer.type(replacement)


def marked(writer):
    return [each.cursor.selectedText() for each in writer.page.extraSelections()]


def test_find_starts_at_the_nearest_match_and_goes_round_the_whole_journal(reader):
    search(reader, "DAY 17")
    assert reader.sees("11 found")
    visited = []
    for key in ("Return", "Return", "Shift+Return", "Shift+Return"):
        visited.append((reader.paragraph, reader.page.textCursor().selectedText()))
        assert reader.paragraph in reader.in_view()
        reader.press(key)
    assert visited == [("Day 179", "17"), ("Day 17", "Day"), ("Day 17", "17"), ("Day 17", "Day")]


def test_matches_are_highlighted_until_the_search_ends(writer):
    writer.add("The café", "No", "Cafe and cafes")
    search(writer, "cafe")
    assert marked(writer) == ["café", "Cafe", "cafe"]
    writer.press("Escape")
    assert (marked(writer), writer.focus, writer.sees("Search the journal")) == (
        [],
        "Write in the journal",
        False,
    )


def test_a_roll_is_found_too(writer):
    writer.ask()
    writer.type("Snow")
    search(writer, "guard")
    assert writer.paragraph == "Oracle: Action · Guard (24)"


def test_a_match_far_down_a_long_entry_is_brought_into_view(writer):
    writer.add("One", "Snow\n" * 60 + "A wyvern\n" + "Snow\n" * 60, "Two")
    search(writer, "wyvern")
    assert writer.page.viewport().rect().contains(writer.page.cursorRect())


def test_replace_takes_one_whole_word_at_a_time_and_keeps_a_capital(writer):
    writer.add("Teh road, teh end", "Tehran, and teh")
    search(writer, "teh", replacement="the")
    assert writer.sees("3 found")
    writer.press("Return", "Return")
    assert writer.saved() == ["The road, teh end", "Tehran, and the"]


def test_replace_all_reaches_the_whole_journal_as_one_step(reader, qtbot):
    before = reader.saved()
    search(reader, "Day", replacement="Night")
    with qtbot.waitSignal(reader.controller.hinted) as hint:
        reader.click("Replace all")
    assert hint.args[0].startswith("Replaced: 300.")
    assert reader.saved() == [text.replace("Day", "Night") for text in before]
    assert "Night 299" in reader.in_view()
    reader.press("Ctrl+Z")
    assert reader.saved() == before
    assert "Day 299" in reader.in_view()


@pytest.mark.parametrize("replacement", ["elk", "bears🔥", "great white bears"])
def test_typing_straight_after_replace_all_takes_no_words_away(writer, replacement):
    writer.add("The wolves came")
    search(writer, "wolves", replacement=replacement)
    writer.click("Replace all")
    writer.type("!")
    assert writer.saved() == [f"The {replacement}! came"]


def test_find_starts_from_the_foot_of_an_earlier_page(reader):
    reader.page.scroll_to_place(50)
    last = reader.page.rows[reader.page.rows_in_view()[-1]].text
    search(reader, "d")
    assert reader.paragraph == last
