"""Sheets and chronicles as Markdown and HTML, read back as their readers would."""

import base64
import re

import pytest
from bs4 import BeautifulSoup
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.edits.packs import add_pack
from ironsworn_desktop.engine.edits.sheet import set_debility, set_meter
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.exchange.print_request import PrintKind, PrintRequest
from ironsworn_desktop.exchange.text.export import export_text
from tests.evening import VOW, play_an_evening
from tests.exchange.homebrew.brewing import with_sheet

ODD = '[[A]]: "b" <i>'
PICTURE = base64.b64encode(b"\xff\xd8\xff a face \xff\xd9").decode()


@pytest.fixture(params=[".md", ".html"])
def read_back(request, tmp_path):
    def read(game, what, state=None):
        state, out = state or game.state, tmp_path / f"out{request.param}"
        export_text(PrintRequest(what=what, characters=tuple(state.party)), state, game.file.journal, out)
        text = out.read_text(encoding="utf-8")
        html = MarkdownIt("gfm-like", {"linkify": False}).render(text) if request.param == ".md" else text
        return BeautifulSoup(html, "html.parser")

    return read


def test_the_sheet_holds_the_whole_character(greyfen, read_back):
    text = read_back(greyfen(gear="A knife", allies=[{"name": "Kira"}]), PrintKind.SHEET).get_text()
    for phrase in (
        "Heart — 3",
        "Momentum — +7 (max +9, reset +1)",
        "Shaken",
        "Find who burned the longhall — Vow · Extreme · 2½ of 10 boxes",
        "Old Tamsk, the ferryman",
        "A knife",
        "Name: Burr · Health 4 of 4",
        "■ Sharp: When you Gather Information",
        "□ Ferocious",
        "Kira",
        "Text from Ironsworn Assets Master Set by Shawn Tomkin",
    ):
        assert phrase in text


def test_the_chronicle_keeps_its_order_and_its_markup(greyfen, read_back):
    journal = [{"text": "Before."}, {"text": "# The *pass*\nI met [[Kira]], *alone*.\n\n# Later"}]
    page = read_back(greyfen(more={"journal": journal}), PrintKind.CHRONICLE)
    titles = [each.get_text() for each in page("h2")]
    assert titles == ["Contents", "The cast", "Prologue", "Chapter 1: The pass"]
    assert "I met Kira, alone." in page.get_text()
    assert page.em.get_text() == "alone"
    assert len(page("h1")) == 1


def test_the_chronicle_sets_rolls_answers_banners_and_dates_apart(game, read_back):
    play_an_evening(game)
    page = read_back(game, PrintKind.CHRONICLE)
    text = " ".join(page.get_text().split())
    assert re.search(r"Undertake a Journey\W+Weak hit\W+progress 0 to 2 · −1 supply", text)
    assert re.search(rf"Sworn on iron · Extreme\W*{VOW}", text)
    assert re.findall(r"\d+ March 2025", text) == ["9 March 2025", "16 March 2025"]
    assert page.find(["i", "em"], string="Are they still watching?")
    assert page.find("strong", string="Yes, and a match")


def test_the_web_page_draws_its_own_dice_and_emblems_and_unfolds_a_roll(game, tmp_path):
    play_an_evening(game)
    export_text(PrintRequest(what=PrintKind.CHRONICLE), game.state, game.file.journal, tmp_path / "book.html")
    page = BeautifulSoup((tmp_path / "book.html").read_text(encoding="utf-8"), "html.parser")
    assert {use["href"][1:] for use in page("use")} == {shape["id"] for shape in page.defs("g", id=True)}
    roll = page.find("details", class_="weak_hit")
    assert [(die["class"], die.get_text()) for die in roll("svg")] == [
        (["action"], "4"),
        (["beaten"], "3"),
        (["holds"], "6"),
    ]
    assert "4 + 1 wits = 5 vs 3, 6" in roll.get_text().removeprefix(roll.summary.get_text())
    assert "game-icons.net" in page.footer.get_text()


def test_a_player_who_numbers_chapters_gets_no_second_number(greyfen, read_back):
    page = read_back(greyfen(more={"journal": [{"text": "# Chapter 7"}]}), PrintKind.CHRONICLE)
    assert page("h2")[-1].get_text() == "Chapter 7"


@pytest.mark.parametrize("what", [PrintKind.SHEET, PrintKind.CHRONICLE])
def test_nothing_that_a_player_typed_loads_or_runs(greyfen, read_back, what):
    word = '<script>x</script><img src="a.png"> ![a](b.png) [c](d.html) &amp;'
    fields = dict.fromkeys(("name", "campaign", "description", "notes"), word)
    journal = [{"text": f"# {word}"}, {"text": word}, {"kind": "move", "text": word, "notes": [word]}]
    page = read_back(greyfen(**fields, more={"journal": journal}), what)
    assert not page(["script", "img", "link"])
    assert all(link["href"].startswith("#") for link in page("a"))
    assert page.get_text().count(word) >= 4


def test_a_vows_name_reads_the_same(greyfen, read_back):
    game = greyfen()

    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(st.text("[]<>*_`#-+=\\&|~!().:\"' a1", min_size=1).map(lambda text: " ".join(text.split())))
    @example(ODD)
    def check(name):
        page = read_back(game, PrintKind.SHEET, State([*game.state, vow := Track(name=name)]))
        assert any(each.get_text().startswith(f"{vow.title} — Vow") for each in page("li"))

    check()


def test_the_web_page_holds_its_portraits_and_its_contents_lead_somewhere(greyfen, tmp_path):
    game = greyfen(more={"portraits": [{"character": greyfen().state.character.id, "picture": PICTURE}]})
    export_text(PrintRequest(what=PrintKind.CHRONICLE), game.state, game.file.journal, tmp_path / "book.html")
    text = (tmp_path / "book.html").read_text(encoding="utf-8")
    page = BeautifulSoup(text, "html.parser")
    assert page.img["src"] == f"data:image/jpeg;base64,{PICTURE}"
    assert [link["href"][1:] for link in page.nav("a")] == [each["id"] for each in page("h2", id=True)]
    assert not re.search(r"https?:|url\(|@import", text)


def test_the_chronicle_lists_people_and_places_that_have_no_notes(greyfen, read_back):
    pages = [
        {"name": "Sefa", "kind": "person"},
        {"name": "Reedmouth", "kind": "place", "notes": " "},
        {"name": "Ulf", "kind": "person", "notes": "A liar."},
        {"name": "", "kind": "person"},
        {"name": "Shopping", "kind": "note"},
    ]
    appendix = read_back(greyfen(more={"pages": pages}), PrintKind.CHRONICLE)("h2")[-1]
    assert appendix.get_text() == "People and places"
    names = [each.get_text() for each in appendix.find_all_next("h3")]
    assert names == ["Reedmouth — Place", "Sefa — Person", "Ulf — Person"]
    assert appendix.find_next("p").get_text() == "A liar."


def test_the_chronicle_says_why_a_die_is_cancelled(greyfen, read_back):
    rolls = [{"momentum": -4}, {"burned": 7}]
    dice = {"action": 4, "base": 2, "challenge": [6, 9]}
    journal = [{"kind": "move", "text": "Strike", "roll": dice | each} for each in rolls]
    text = read_back(greyfen(more={"journal": journal}), PrintKind.CHRONICLE).get_text()
    assert "4 (cancelled by momentum −4) + 2 = 2 vs 6, 9" in text
    assert "4 + 2 = 6 vs 6 (cancelled by the burn), 9 · burned momentum +7" in text


@pytest.mark.parametrize("what", [PrintKind.SHEET, PrintKind.CHRONICLE])
def test_a_scene_challenge_shows_its_countdown(greyfen, read_back, what):
    moot = {"name": "The moot", "kind": "challenge", "rank": "formidable", "ticks": 8, "countdown": 3}
    rows = [each.get_text() for each in read_back(greyfen(tracks=[moot]), what)("li")]
    (row,) = (each for each in rows if "countdown" in each)
    assert row.startswith("The moot — ")
    assert row.endswith("Formidable · 2 of 10 boxes · countdown 3 of 4")


def test_the_sheet_shows_a_packs_own_meters_and_debilities(greyfen, read_back):
    game, pack = greyfen(), with_sheet()
    pack["rules"]["impacts"]["omens"]["contents"]["hunted"]["label"] = "marked by the hunt"
    game.perform(add_pack, pack_from(pack, "fenlore.json"))
    game.perform(set_meter, "chaos", 4)
    game.perform(set_debility, "hunted", marked=True)
    rows = {each.get_text() for each in read_back(game, PrintKind.SHEET)("li")}
    assert {"Chaos — 4", "Renown — 12", "Shaken", "Marked by the hunt"} < rows
    assert "Frostbitten" not in rows
