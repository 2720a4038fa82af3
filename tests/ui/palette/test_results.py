from unittest.mock import Mock

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.edits.assets import add_asset
from ironsworn_desktop.engine.edits.tracks import add_track
from ironsworn_desktop.engine.oracles.actions import catalogue
from ironsworn_desktop.ui.palette import moves
from ironsworn_desktop.ui.palette.results import Result, search
from ironsworn_desktop.ui.palette.sources import SOURCES
from ironsworn_desktop.ui.rulesets.classic.palette import new_bond

BELL = "Carry the iron bell to Stonetower"


@pytest.fixture
def scene(controller):
    scene = controller.game.scene()
    add_track(scene, TrackKind.FOE, "Raider chief")
    add_track(scene, TrackKind.FOE, "Wolf 2")
    scene.put(OwnTable(name="Fjörd weather", text="Fog\nSleet"))
    return scene


def first(text, scene):
    result = search(text, scene, (*SOURCES, new_bond))[0]
    return result.title, result.does


@pytest.mark.parametrize(
    ("text", "title", "does"),
    [
        ("face danger", "Face Danger", "Open it on the card"),
        ("face danger +2", "Face Danger", "Open it on the card · adds +2"),
        ("face danger edge +1", "Face Danger", "Roll +edge +1"),
        ("fase dangr egde +1", "Face Danger", "Roll +edge +1"),
        ("+1 edge fd", "Face Danger", "Roll +edge +1"),
        ("face danger edge +1 4 2 0", "Face Danger", "Roll +edge +1, with your dice: 4, 2, 10"),
        ("gather 420", "Gather Information", "Roll +wits, with your dice: 4, 2, 10"),
        ("strike raider iron", "Strike", "Roll +iron · Raider chief"),
        ("strike wolf 2 edge", "Strike", "Roll +edge · Wolf 2"),
        ("endure harm 3", "Endure Harm", "Open it on the card · harm: 3"),
        ("endure harm 3 4 2 0", "Endure Harm", "Roll +iron or health · harm: 3, with your dice: 4, 2, 10"),
        ("milestone bell", "Reach a Milestone", f"Open it on the card · {BELL}"),
        ("read heal", "Heal", "Read it in the Moves tab"),
        ("iron +1", "Action roll", "Roll +iron +1"),
        ("likely", "Likely: yes or no?", "Ask the oracle: likely"),
        ("unlikely 47", "Unlikely: yes or no?", "Ask the oracle: unlikely, with your dice: 47"),
        ("50/50 is the bridge guarded?", "is the bridge guarded?", "Ask the oracle: 50/50"),
        ("small chance Is Åsa here? 00", "Is Åsa here?", "Ask the oracle: small chance, with your dice: 100"),
        ("likely more than 3", "more than 3", "Ask the oracle: likely"),
        ("is it guarded? almost certain", "is it guarded?", "Ask the oracle: almost certain"),
        ("a trap?", "a trap?", "Ask the oracle: 50/50"),
        ("action theme", "Action and Theme", "Roll these tables together"),
        ("region 4 7", "Region", "Roll on this table, with your dice: 47"),
        ("pay the price 47", "Pay the Price", "Roll on this table, with your dice: 47"),
        ("fjord", "Fjörd weather", "Roll on this table"),
        ("open region", "Region", "Show it in the Oracles tab"),
        ("bell", BELL, "Go to it on the sheet"),
        ("mark bell", BELL, "Mark progress: 4 to 6 boxes"),
        ("mark bell -1", BELL, "Take back progress: 4 to 2 boxes"),
        ("harm raider 3", "Raider chief", "Inflict 3 harm: 0 to 6 boxes"),
        ("roll bell", "Fulfill Your Vow", f"Roll its progress of 4 · {BELL}"),
        ("new vow Find the 7 keys epic", "Find the 7 keys", "Add this vow to the sheet: epic"),
        ("add troublesome foe Rat", "Rat", "Add this foe to the sheet: troublesome"),
        ("new bond Kira the Formidable", "Kira the Formidable", "Add this bond, and mark a tick of bonds"),
        ("momentum 5", "Set momentum to +5", "Momentum: +7 to +5"),
        ("set momentum -2", "Set momentum to −2", "Momentum: +7 to −2"),
        ("health -1", "−1 health", "Health: 4 to 3"),
        ("spirit -1", "−1 spirit", "Momentum: +7 to +6"),
        ("spirit +1", "+1 spirit", "Spirit cannot rise while shaken"),
        ("supply 0", "Set supply to 0", "Mark unprepared · Supply: 3 to 0"),
        ("wounded", "Wounded", "Mark wounded"),
        ("shaken", "Shaken", "Clear shaken"),
        ("xp -2", "−2 experience", "Spent: 4 to 6"),
    ],
)
def test_what_enter_would_do(scene, text, title, does):
    assert first(text, scene) == (title, does)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("face danger edge 7 2 0", "A d6 cannot show 7."),
        ("face danger edge +12", "Adds go from −9 to +9."),
        ("region 470", "A d100 cannot show 470."),
        ("health 9", "Health goes from 0 to 5."),
        ("xp -4", "Only 3 is unspent."),
    ],
)
def test_what_cannot_be_done_says_why(scene, text, reason):
    result = search(text, scene, SOURCES)[0]
    assert (result.does, result.command) == (reason, None)


def test_every_move_and_oracle_comes_first_under_its_own_name(scene):
    moves = [card.name for card in scene.ruleset.library.moves.values()]
    names = moves + [listing.name for listing in catalogue(scene)]
    assert [first(name, scene)[0] for name in names] == names


@pytest.mark.parametrize(
    ("text", "does"),
    [
        ("augur", "Open it on the card"),
        ("augur wits +1", "Roll +wits +1"),
        ("augur 4 2 0", "Roll +wits, with your dice: 4, 2, 10"),
        ("read augur", "Read it in the Moves tab"),
    ],
)
def test_a_cards_own_move_is_typed_like_any_other(scene, text, does):
    add_asset(scene, "asset:classic/ritual/augur")
    assert first(text, scene) == ("Augur", does)


def test_nothing_typed_lists_the_likely_moves(scene):
    titles = [result.title for result in search("", scene, SOURCES)]
    assert titles[:2] == ["Enter the Fray", "Face Danger"]


def test_another_source_can_join(scene):
    def hound(query, _scene):
        yield Result("Hound", "Show the asset", "Asset", float(query.words == ("hound",)), print)

    assert search("hound", scene, (*SOURCES, hound))[0].title == "Hound"


WORDS = "new vow bell mark roll strike iron endure harm health set momentum likely ? xp action theme the"
NUMBERS = "0 3 47 420 9999 +1 -1 +0 -9999 +9999 ² ٣ + -"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(f"{WORDS} {NUMBERS}".split()) | st.text(max_size=3), max_size=4))
def test_no_typing_fails_or_changes_the_campaign(scene, words):
    before = scene.changes
    assert all(result.title and result.does for result in search(" ".join(words), scene, SOURCES))
    assert scene.changes == before


def test_among_hundreds_of_tracks_the_named_one_is_found_and_few_moves_are_tried(scene, monkeypatch):
    for number in range(300):
        scene.put(Track(name=f"Wolf {number} of the pack", kind=TrackKind.FOE, order=number))
    add_track(scene, TrackKind.FOE, "Wolf")
    assert first("wolf", scene) == ("Wolf", "Go to it on the sheet")
    assert first("strike wolf 73 iron", scene) == ("Strike", "Roll +iron · Wolf 73 of the pack")
    assert first("mark bel", scene)[0] == first("ctibts", scene)[0] == BELL
    assert "Across the Tempest Hills" in [each.title for each in search("journey", scene, SOURCES)]

    monkeypatch.setattr(moves, "started", started := Mock(wraps=moves.started))
    for text in ("w", "wolf", "roll", "strike wolf"):
        started.reset_mock()
        search(text, scene, SOURCES)
        assert 0 < started.call_count < 40
