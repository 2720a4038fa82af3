from hypothesis import example, given
from hypothesis import strategies as st

from ironsworn_desktop.campaign.journal import Entry, position_between
from ironsworn_desktop.engine.edits.journal import Passage, revise
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage.campaign_file import create


@given(st.lists(st.integers(0, 60), max_size=60))
@example([0] * 200)
@example([0, 1, *range(1, 200)])
@example([*range(20), 10, 9, 22])
def test_an_entry_can_always_go_between_two_others(places):
    positions = []
    for wanted in places:
        place = min(wanted, len(positions))
        before, after = [None, *positions, None][place : place + 2]
        positions.insert(place, position_between(before, after))
    assert positions == sorted(set(positions))


def test_a_long_journal_reads_in_order_whole_or_by_page(game, tmp_path):
    texts = [str(n) for n in range(1001)]
    create(tmp_path / "Long.ironsworn", [*game.state, *(Entry(text=text) for text in texts)])
    with Game(tmp_path / "Long.ironsworn") as long:
        journal = long.file.journal
        last = journal.page_before(None, 2)
        assert [entry.text for entry in journal] == texts
        assert [entry.text for entry in journal.page_before(last[0].position, 3) + last] == texts[-5:]
        assert len(journal) == 1001


def test_a_long_paste_in_the_middle_keeps_its_order_with_short_keys(game):
    game.perform(revise, [Passage("first", "First."), Passage("last", "Last.")], "ends")
    texts = [str(n) for n in range(500)]
    game.perform(revise, [Passage(text, text, "last") for text in texts], "paste")
    assert [entry.text for entry in game.file.journal][-502:] == ["First.", *texts, "Last."]
    assert max(len(entry.position) for entry in game.file.journal) < 20
