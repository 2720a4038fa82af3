import pytest

from ironsworn_desktop.campaign.journal import Entry, position_between
from ironsworn_desktop.campaign.text.search import JournalFilter, hits, phrases_in
from ironsworn_desktop.engine.edits.journal import delete, rewrite, write


def found(game, query):
    return [entry.text for entry in game.file.journal.page_after("", 99, JournalFilter(phrases_in(query)))]


@pytest.mark.parametrize(
    ("text", "query", "marked"),
    [
        ("At the Café", "cafe", ["Café"]),
        ("At the cafe\u0301 door", "CAFÉ do", ["cafe", "do"]),
        ("Bjørn of Straße", "strasse bjorn", ["Bjørn", "Straße"]),
        ("Kira’s axe", "Kira's", ["Kira’s"]),
        ("Kira’s axe", "kira", ["Kira"]),
        ("An iron vow", "iron-vow", ["iron vow"]),
        ("A vow of iron", "iron-vow", []),
        ("Environs", "iron", []),
        ("她立下铁誓之后", "铁誓", ["铁誓"]),
        ("誓铁", "铁誓", []),
        ("철의 맹세를 했다", "맹세", ["맹세"]),
        ("คำสาบานเหล็ก", "สาบาน", ["สาบาน"]),
        ("Ёлка в лесу", "елка", ["Ёлка"]),
        ("The 🐺 came", "🐺", ["🐺"]),
        ("Near or not", 'NEAR( OR "NOT*', ["Near", "or", "not"]),
    ],
)
def test_what_a_search_finds_and_marks(game, text, query, marked):
    game.perform(write, text)
    phrases = phrases_in(query)
    assert found(game, query) == ([text] if marked else [])
    assert JournalFilter(phrases).keeps(Entry(text=text)) == bool(marked)
    assert [text[start:end] for start, end in hits(text, phrases)] == marked


def test_search_and_outline_follow_edits_deletions_and_undo(game):
    journal = game.file.journal
    game.perform(write, "# Wolves")
    game.perform(rewrite, journal.entry_before(None), "# Bears")
    assert (found(game, "wol"), found(game, "bear")) == ([], ["# Bears"])
    game.perform(delete, journal.entry_before(None))
    assert (found(game, "bear"), journal.chapters()) == ([], [])
    game.undo()
    game.undo()
    assert (found(game, "wol"), journal.chapters()) == (["# Wolves"], [("000000001", "Wolves")])


def test_hits_are_paged_in_reading_order_however_they_were_inserted(game):
    journal, journal_filter = game.file.journal, JournalFilter(("day",))
    game.perform(write, "day 1")
    game.perform(write, "day 5")
    position = "000000002"
    for day in (4, 3, 2):
        position = position_between("000000001", position)
        game.perform(rewrite, Entry(text="", position=position), f"day {day}")
    entries = list(journal)
    assert [entry.text[-1] for entry in entries] == list("12345")
    for index, entry in enumerate(entries):
        assert journal.page_after(entry.position, 2, journal_filter) == entries[index + 1 : index + 3]
        assert journal.page_before(entry.position, 2, journal_filter) == entries[max(0, index - 2) : index]
    assert (journal.count_hits(journal_filter, 99), journal.count_hits(journal_filter, 3)) == (5, 3)
