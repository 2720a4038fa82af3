import pytest

from ironsworn_desktop.campaign.journal import Delta, Entry, EntryKind
from ironsworn_desktop.campaign.text.setting import Aside, Banner, Quotation, Reply, day_label, pieces_of
from ironsworn_desktop.engine.edits import journal, tracks
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.rolls import Outcome
from tests.evening import JOURNEY, VOW, play_an_evening, swear, track


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    with Game.new(tmp_path_factory.mktemp("evening") / "a.ironsworn", "A") as game:
        play_an_evening(game)
        return list(game.file.journal)


def set_out(entries, title):
    return pieces_of(next(each for each in entries if each.text.startswith(title)), named=False)


def test_a_roll_is_one_line_with_its_chief_result_first_and_its_sums_folded_away(evening):
    (line,) = set_out(evening, "Undertake")
    assert (line.title, line.outcome, line.adds) == ("Undertake a Journey", Outcome.WEAK_HIT, "+1")
    assert line.results == ("progress 0 to 2", "−1 supply", JOURNEY)
    assert line.details[1:] == (
        "4 + 1 wits = 5 vs 3, 6",
        f"+2 progress on {JOURNEY}: 0 to 2",
        "−1 supply: 5 to 4",
    )


def test_among_allies_a_line_has_the_short_name_and_unfolds_to_the_whole():
    (line,) = pieces_of(Entry(kind=EntryKind.MOVE, text="Heal", who="Old Tamsk of Greyfen"), named=True)
    assert (line.who, line.details) == ("Old Tamsk", ("Old Tamsk of Greyfen",))


def test_a_line_does_not_repeat_itself():
    entry = Entry(
        kind=EntryKind.MOVE, text="Rest", notes=["Shaken", "Alone"], changes=[Delta(what="Mark shaken")]
    )
    assert pieces_of(entry, named=False)[0].results == ("Mark shaken", "Alone")


def test_a_match_a_burn_and_the_price_show_without_unfolding(evening):
    assert set_out(evening, "Face Danger")[0].match == "Match"
    (burn,) = set_out(evening, "Gather")
    assert (burn.burn, burn.results) == ("Burned +7", ("+2 momentum",))
    line, row = set_out(evening, "Pay the Price")
    assert line.results[0] == "−2 supply"
    assert (type(row), row.face) == (Quotation, "44")


def test_an_answer_stands_apart_from_its_question_its_odds_and_its_die(evening):
    assert set_out(evening, "Are they")[0] == Reply(
        "Are they still watching?", "Yes, and a match", "likely · 77"
    )
    assert set_out(evening, "Raiders") == (Reply("Raiders", "8", "2d6+1 · (3 + 4) + 1"),)


def test_vows_are_banners_when_sworn_fulfilled_or_forsaken(evening):
    pieces = [piece for each in evening for piece in pieces_of(each, named=False)]
    assert [(each.caption, each.name) for each in pieces if isinstance(each, Banner)] == [
        ("Sworn on iron · Extreme", VOW),
        ("Vow fulfilled · Extreme", VOW),
        ("Sworn on iron · Extreme", "Free the valley"),
        ("Vow forsaken · Extreme", "Free the valley"),
    ]
    assert set_out(evening, "Fulfill")[0].results == ("+4 experience",)


def test_a_vow_that_is_named_just_after_it_is_sworn_has_that_name_on_its_banner(game):
    swear(game, "Fnid Kira")
    game.perform(tracks.rename_track, track(game, "Fnid Kira").id, "Find Kira")
    assert set_out(game.file.journal, "Swear")[1].name == "Find Kira"


def test_a_milestones_words_show(evening):
    assert set_out(evening, "Reach")[1] == Quotation("an arrow with grey fletching")


def test_a_note_that_the_player_adds_to_a_roll_shows(game):
    swear(game)
    game.perform(journal.rewrite, game.file.journal.entry_before(None), "My oath\nOn my father's axe")
    line, note, _ = set_out(game.file.journal, "My oath")
    assert (line.title, note) == ("My oath", Quotation("On my father's axe"))


@pytest.mark.parametrize(
    ("fields", "pieces"),
    [
        ({"text": "Is it safe? (likely)", "notes": ["No (3)"]}, [Reply("Is it safe?", "No", "likely · 3")]),
        ({"text": "Omens (old)", "notes": ["A crow"]}, [Reply("Omens (old)", "A crow")]),
        ({"text": "Omens"}, [Reply("Omens")]),
        (
            {"kind": EntryKind.HAND, "text": "", "changes": [Delta(what="Mark shaken")]},
            [Aside("Mark shaken")],
        ),
    ],
)
def test_an_old_or_imported_entry_is_set_from_its_wording(fields, pieces):
    assert list(pieces_of(Entry(**{"kind": EntryKind.ORACLE} | fields), named=False)) == pieces


def test_each_day_of_play_is_dated_once(evening):
    labels = map(day_label, evening, [None, *evening])
    assert [label for label in labels if label] == ["9 March 2025", "16 March 2025"]
