import json

import pytest

from ironsworn_desktop.campaign.journal import EntryKind
from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.campaign.world import PageKind, Truth
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.exchange.importing.request import SeveralCampaignsError
from ironsworn_desktop.rules.progress import Rank
from tests.exchange.importing.saves import (
    AWKWARD,
    STATS,
    Arrival,
    boxes,
    journal_campaign,
    journal_lists,
    logged,
    saved,
)


@pytest.fixture
def arrive(tmp_path):
    return lambda *campaigns, **options: Arrival(saved(tmp_path / "save.json", campaigns), **options)


def with_sheet(**changes):
    campaign = journal_campaign()
    campaign["character"] |= changes
    return campaign


def test_the_sheet_comes_across(arrive):
    came = arrive(journal_campaign())
    hero = came.character
    assert (came.state.campaign.name, hero.name, hero.stats) == ("Salt and Iron", "Éowa", STATS)
    assert (hero.meters, came.state.campaign.meters) == ({"health": 3, "spirit": 4}, {"supply": 1})
    assert (hero.momentum, hero.debilities, hero.experience.unspent) == (-3, ("shaken",), 6)
    limits = ruleset_for(came.state).limits(hero)
    assert (limits.maximum("momentum"), limits.momentum_reset) == (9, 1)
    assert (hero.special_tracks, [bond.name for bond in hero.bonds]) == ({"bonds": 6}, ["Sefa"])
    assert (hero.gear, hero.notes) == ("Net\nSpear", "Location: Reedmouth")


def test_a_vow_keeps_its_notes(arrive):
    came = arrive(with_sheet(vows=[{"name": "Mend the net", "difficulty": 2, "notes": "Sefa has twine."}]))
    assert came.tracks["Mend the net"].notes == "Sefa has twine."


def test_a_known_card_is_ours_and_any_other_is_the_players_own(arrive):
    came = arrive(journal_campaign())
    raven, own = came.character.assets
    assert (raven.id, raven.own) == ("asset:classic/companion/raven", None)
    assert (raven.abilities, raven.options) == ((False, True, False), {"name": "Soot"})
    assert raven.controls == {"health": 1}
    assert (own.own.name, own.own.category, own.own.abilities[0].text) == (
        "Tidecaller",
        "Ritual",
        "Ability **1**",
    )
    assert (own.controls, own.own.meters["meter"].maximum) == ({"meter": 2}, 7)
    assert "The asset Tidecaller is now a card of your own." in came.report.changed


def test_a_second_copy_of_a_card_is_kept(arrive):
    raven = journal_campaign()["character"]["assets"][0]
    first, second = arrive(with_sheet(assets=[raven, raven | {"input": {"text": "Ink"}}])).character.assets
    assert (first.options, second.options, second.own.name) == ({"name": "Soot"}, {"name": "Ink"}, "Raven")
    assert second.controls == {"health": 1}


def test_a_card_is_found_in_a_pack_that_is_given_too(arrive):
    card = {"_id": "asset:tides/ritual/tidecaller", "name": "Tidecaller", "category": "Ritual"}
    assets = {
        "ritual": {"name": "Rituals", "contents": {"tidecaller": card | {"abilities": [{"text": "A"}]}}}
    }
    heading = {"_id": "tides", "datasworn_version": "0.1.0", "type": "expansion", "ruleset": "classic"}
    pack = pack_from(heading | {"assets": assets}, "tides.json")
    came = arrive(journal_campaign(), packs={"tides.json": pack})
    assert (came.character.assets[1].id, came.character.assets[1].own) == (card["_id"], None)
    assert all(part in came.records for part in pack.split())
    assert "**Ability 2:** marked" in came.pages["Notes from Iron Journal"].notes


def test_vows_and_tracks_come_across_but_for_blank_ones(arrive):
    came = arrive(journal_campaign())
    assert list(came.tracks) == [AWKWARD, "Down the river", "Salt Deep"]
    vow, river, _ = came.tracks.values()
    assert (vow.kind, vow.rank, vow.ticks, vow.character) == (TrackKind.VOW, Rank.EPIC, 5, came.character.id)
    assert (vow.threat.name, vow.threat.menace) == ("The tide", 8)
    assert (river.kind, river.rank, river.ticks) == (TrackKind.OTHER, Rank.DANGEROUS, 8)
    assert came.state.campaign.options == ("delve", "delve/threats")


def test_hidden_menace_is_a_note_and_switches_nothing_on(arrive):
    vow = boxes("Wait", 1, menace={"name": "Rot", "boxes": [True]})
    came = arrive(with_sheet(vows=[vow]) | {"maps": []})
    assert (came.tracks["Wait"].threat, came.state.campaign.options) == (None, ())
    assert came.pages["Notes from Iron Journal"].notes == "## Wait: Menace\n**Threat:** Rot\n**Boxes:** 1"


@pytest.mark.parametrize("layout", [{}, {"maps": [], **journal_lists()}], ids=["map cells", "flat lists"])
def test_the_world_comes_across_from_both_layouts(arrive, layout):
    came = arrive(journal_campaign(**layout))
    sefa, town, deep = came.pages["Sefa"], came.pages["Reedmouth"], came.tracks["Salt Deep"]
    assert (sefa.kind, town.kind) == (PageKind.PERSON, PageKind.PLACE)
    assert sefa.notes.startswith("**Role:** Ferrier")
    assert sefa.notes.endswith("Owes me 2\\*3 coins")
    assert town.notes == "**Region:** Flooded Lands\n**Trouble:** Fever"
    assert (deep.kind, deep.rank, deep.ticks) == (TrackKind.SITE, Rank.EXTREME, 6)
    assert (deep.site.theme, deep.site.domain) == (
        "delve_site_theme:delve/haunted",
        "delve_site_domain:delve/sea_cave",
    )
    assert [each.name for each in deep.site.denizens] == ["Bonewalker", *[""] * 10, "My brother"]
    assert deep.site.denizens[0].foe == "npc:classic/horrors/bonewalker"
    truths = {key: truth.text for key, truth in came.state.all(Truth).items()}
    assert truths == {"truth:classic/old_world": "It drowned.", "truth:classic/firstborn": "Gone."}


def test_the_journal_runs_from_the_oldest_chapter(arrive):
    texts = [entry.text for entry in arrive(journal_campaign()).entries]
    assert texts == ["# First", "We *rowed*.", "# Later", "Action roll"]


@pytest.mark.parametrize(
    ("kind", "line", "told"),
    [
        ("actionroll", "Weak Hit: 4 + 2 + 1 = 7 vs 3 | 9", "Weak hit: Action roll · 4 + 2 + 1 = 7 vs 3, 9"),
        (
            "actionroll",
            "Miss: 4 + 2 + 0 = 2 vs 3 | 9",
            "Miss: Action roll · 4 (cancelled by momentum −4) + 2 = 2 vs 3, 9",
        ),
        ("actionroll", "Weak Hit: 3 + 2 +  = 5 vs 3 | 9", "Weak hit: Action roll · 3 + 2 = 5 vs 3, 9"),
        ("actionroll", "Weak Hit: 3 + 2 +&nbsp; = 5 vs 3 | 9", "Weak hit: Action roll · 3 + 2 = 5 vs 3, 9"),
        ("actionroll", "Weak Hit: 3 +  + 1 = 4 vs 3 | 9", "Weak hit: Action roll · 3 + 0 + 1 = 4 vs 3, 9"),
        ("actionroll", "Miss: 3 +  +  = 3 vs 3 | 9", "Miss: Action roll · 3 + 0 = 3 vs 3, 9"),
        (
            "actionroll",
            "Miss: 3 + 2 +  = 2 vs 3 | 9",
            "Miss: Action roll · 3 (cancelled by momentum −3) + 2 = 2 vs 3, 9",
        ),
        (
            "actionroll",
            "Strong Hit: 1 + 2 + -1 = 2 vs 3 | 5",
            "Strong hit: Action roll · Strong Hit: 1 + 2 + -1 = 2 vs 3 | 5",
        ),
        (
            "progressroll",
            f"Progress Roll: {AWKWARD} :Strong Hit = 8 vs 1 | 7",
            f"Strong hit: Progress roll: {AWKWARD} · progress 8 vs 1, 7",
        ),
        (
            "progress",
            f"Mark Progress: {AWKWARD} :2.5 boxes",
            f"By hand: Mark progress · {AWKWARD}: 2.5 boxes",
        ),
        ("moveoracleroll", "Pay the Price: It&nbsp;is harmful.", "Oracle: Pay the Price · It is harmful."),
    ],
)
def test_a_logged_line_becomes_an_entry_between_its_prose(arrive, kind, line, told):
    came = arrive(journal_campaign(journal=[{"content": f"Before{logged(kind, line)}<div>After</div>"}]))
    assert list(map(plain_text, came.entries)) == ["Before", told, "After"]


@pytest.mark.parametrize("line", ["Weak Hit: I forget", "Miss: 9 + 2 + 0 = 11 vs 30 | 9"])
def test_a_line_that_was_typed_over_stays_prose(arrive, line):
    (entry,) = arrive(journal_campaign(journal=[{"content": logged("actionroll", line)}])).entries
    assert (entry.kind, entry.text.replace("\\", "")) == (EntryKind.PROSE, f"**[{line}]**")


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ('A <img src="file:///etc/a.png"><script>b()</script>gull', "A gull"),
        ('<a href="https://example.com/x">map</a>', "map (https://example.com/x)"),
        ("&lt;Kira&gt; said *no*<br>twice", "<Kira> said \\*no\\*\ntwice"),
        ("<ul><li>rope</li><li>salt</li></ul>", "- rope\n- salt"),
        pytest.param("<div>" * 2000 + "deep", "deep", id="deep"),
    ],
)
def test_html_gives_its_words_and_loads_nothing(arrive, html, text):
    came = arrive(journal_campaign(journal=[{"content": html}]))
    assert [entry.text for entry in came.entries] == [text]
    assert ("1 picture in the journal." in came.report.left) == ("<img" in html)


def test_the_journal_saved_as_a_web_page_comes_across_alone(tmp_path):
    chapter = '<div class="entry"><h3>{}</h3><div class="content">{}</div></div>'
    (path := tmp_path / "Tale.html").write_text(
        f"<html>{chapter.format('One', 'A')}{chapter.format('Two', 'B')}"
    )
    came = Arrival(path)
    assert [entry.text for entry in came.entries] == ["# One", "A", "# Two", "B"]
    assert "The files hold no character, so the sheet is blank." in came.report.left


def test_each_liberty_is_reported_and_the_report_is_a_page(arrive):
    tracks = {"health": {"value": "9"}, "momentum": {"value": "high", "max": 12}}
    came = arrive(with_sheet(tracks=tracks, stats=STATS | {"iron": None}, vows=[boxes("Gaps\0", 9, 2, 2)]))
    assert (came.character.meters["health"], came.character.momentum) == (5, 2)
    for remark in (
        "Éowa: iron was missing, and is now 1.",
        "Éowa: health was “9”, and is now 5.",
        "Éowa: momentum was “high”, and is now 2.",
        "Momentum's maximum was 12. Here it follows from debilities, and is 9.",
        "Gaps: part-filled boxes were joined. Its score was 0, and is 1.",
        "Gaps had no rank that is known here, and is dangerous.",
    ):
        assert remark in came.report.changed
        assert f"- {remark}" in came.pages["Imported from Iron Journal"].notes


SEVERAL = journal_campaign("Saga", "Ash"), journal_campaign("Saga", "Birch"), journal_campaign("1", "Cedar")


@pytest.mark.parametrize(
    ("pick", "hero"), [("2", "Birch"), ("#1", "Ash"), ("1", "Cedar"), (" BIRCH", "Birch")]
)
def test_a_campaign_is_picked_by_name_number_or_character(arrive, pick, hero):
    assert arrive(*SEVERAL, pick=pick).character.name == hero


@pytest.mark.parametrize(
    ("pick", "lead"), [(None, "it holds 3 campaigns"), ("saga", "fits more than one"), ("Elm", "none of its")]
)
def test_without_one_clear_choice_the_campaigns_are_listed(arrive, pick, lead):
    with pytest.raises(SeveralCampaignsError, match=lead) as refusal:
        arrive(*SEVERAL, pick=pick)
    assert "1. Saga (Ash, 2 journal entries); 2. Saga (Birch, " in str(refusal.value)


def loosened(value):
    if isinstance(value, dict):
        return {key.upper(): loosened(each) for key, each in value.items()}
    return list(map(loosened, value)) if isinstance(value, list) else str(value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_as_people_have_it_reads_like_a_clean_one(arrive, tmp_path, encoding):
    text = json.dumps(loosened(journal_campaign() | {"new": {"key": 1}}), indent=1, ensure_ascii=False)
    (path := tmp_path / "Sauvegardé.TXT").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    clean, messy = arrive(journal_campaign()), Arrival(path)
    assert messy.report == clean.report
    ids = {"id": True, "assets": {1: {"id"}}}
    assert messy.character.as_data(exclude=ids) == clean.character.as_data(exclude=ids)
