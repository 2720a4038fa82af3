"""The printed sheet, read back from its PDF."""

import io
import re
import unicodedata

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QFontDatabase, QImage, QPainter

from ironsworn_desktop.ui.printing.output import as_pdf
from ironsworn_desktop.ui.printing.paper import Paper
from ironsworn_desktop.ui.printing.sheet import blank_sheet, character_sheet


def words(stem, count):
    return [f"{stem}{number}x" for number in range(count)]


OVERLOADED = {
    "name": " ".join(words("Name", 40)),
    "campaign": " ".join(words("Saga", 30)),
    "description": " ".join(words("Look", 150)),
    "gear": "\n".join(words("Gear", 30)),
    "notes": " ".join(words("Note", 900)),
    "bonds": [{"name": name} for name in words("Bond", 80)],
    "experience": {"earned": 9999, "spent": 12},
    "tracks": [{"name": name} for name in words("Vow", 40)]
    + [{"name": name, "status": "failed"} for name in words("Lost", 40)],
}


def delving(name="Bonewalker"):
    site = {"theme": "delve_site_theme:delve/haunted", "domain": "delve_site_domain:delve/barrow"}
    site |= {"objective": "Find the bell", "notes": name, "denizens": [{"name": name}]}
    return {
        "assets": [{"id": "asset:classic/combat_talent/archer", "rarity": {"name": "Bloodwood Bow"}}],
        "tracks": [
            {"name": "The Barrow", "kind": "site", "site": site},
            {"name": "Hold the ford", "threat": {"name": "The Ashen Clan", "menace": 9}},
        ],
        "more": {
            "options": ["delve", "delve/failure", "delve/threats", "delve/rarities"],
            "clocks": [{"name": "Winter comes", "filled": 2}, {"name": name[:900] + "."}],
        },
    }


DELVING = delving()


def one_word_everywhere(word):
    texts = dict.fromkeys(("name", "campaign", "description", "gear", "notes"), word)
    return texts | {"bonds": [{"name": word}], "tracks": [{"name": word}, {"name": word, "status": "done"}]}


def printed(game, paper=Paper.A4):
    return PdfReader(io.BytesIO(as_pdf(character_sheet(game.state, game.state.character, paper))))


def text_of(*pages):
    """Without spaces, which a PDF does not record and a reader only guesses at."""
    return unicodedata.normalize("NFKC", "".join("".join(page.extract_text() for page in pages).split()))


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_the_sample_is_printed_as_vectors_with_its_fonts(greyfen, paper, size):
    page, _further = printed(greyfen(), paper).pages
    assert (page.mediabox.width, page.mediabox.height) == size
    assert not page.images
    fonts = [font["/DescendantFonts"][0]["/FontDescriptor"] for font in page["/Resources"]["/Font"].values()]
    assert any("Alegreya" in font["/FontName"] for font in fonts)
    assert all("/FontFile2" in font for font in fonts)


@pytest.mark.parametrize("paper", Paper)
def test_the_first_page_holds_the_living_character(greyfen, paper):
    history = [{"words": "his shield split", "after": 4}]
    foe = {"name": "Raider chief", "kind": "foe", "rank": "formidable", "history": history}
    game = greyfen(description="The first of five", gear="A fine knife", tracks=[foe])
    text = text_of(printed(game, paper).pages[0])
    for phrase in (
        "Ysolde of Greyfen",
        "The first of five",
        "EDGE 2 HEART 3 IRON 1 SHADOW 1 WITS 2",
        "MAX +9 RESET +1",
        "Find who burned the longhall VOW · EXTREME · MARK 2 TICKS",
        "Across the Tempest Hills JOURNEY · FORMIDABLE",
        "Raider chief FOE · FORMIDABLE · 1 BOX PER HARM · INFLICTS 3 Last: his shield split",
        "Hound Burr Sharp:",
        "Wayfinder",
        "Archer",
        "Greyfen · Old Tamsk, the ferryman",
        "7 earned · 4 spent · 3 unspent",
        "A fine knife",
        "A yew bow",
        "BANES Maimed Corrupted",
        "The Greyfen Oath PAGE 1 OF 2",
        "Shawn Tomkin",
    ):
        assert phrase.replace(" ", "") in text


def test_abilities_to_earn_and_the_stories_of_vows_come_before_finished_foes(greyfen):
    history = [
        {"kind": "begun"},
        {"words": "crossed the ford", "after": 8},
        {"kind": "done", "experience": 2},
    ]
    tracks = [
        {"name": "Old raider", "kind": "foe", "status": "done", "finish_order": 2},
        {
            "name": "Ring the bell",
            "status": "done",
            "history": history,
            "notes": "It cracked.",
            "finish_order": 1,
        },
        {"name": "Mend the bell", "notes": "Ask the smith."},
    ]
    first, further = map(text_of, printed(greyfen(tracks=tracks)).pages)
    phrases = (
        "Mend the bell Ask the smith.",
        "Ferocious:",
        "Ring the bell VOW · DANGEROUS · FULFILLED Sworn Milestone · crossed the ford · 0 to 2",
        "Fulfilled · 2 experience It cracked.",
        "Bring the herd home",
        "Old raider FOE · DANGEROUS · DEFEATED",
    )
    places = [further.index(phrase.replace(" ", "")) for phrase in phrases]
    assert places == sorted(places)
    assert "Oldraider" not in first


def test_many_tracks_leave_the_assets_on_the_first_page(greyfen):
    first = text_of(printed(greyfen(tracks=[{"name": name} for name in words("Vow", 30)])).pages[0])
    assert all(name in first for name in ("Hound", "Wayfinder", "Archer"))


def test_a_card_longer_than_a_page_is_printed_whole(greyfen):
    abilities = [{"text": " ".join(words("Deed", 900))}, {"text": "Still unlearned"}]
    card = {"id": "own", "own": {"name": "Saga", "abilities": abilities}, "abilities": [True, False]}
    text = text_of(*printed(greyfen(assets=[card])).pages)
    assert sorted(re.findall(r"Deed\d+x", text)) == sorted(words("Deed", 900))
    assert text.count("Stillunlearned") == 1


def picture(game, page=0, paper=Paper.A4, printout=None):
    """A page on a larger ground, so that ink past its edge would show."""
    image = QImage(paper.size.toSize() * 2, QImage.Format.Format_Grayscale8)
    image.fill("white")
    printout = printout or character_sheet(game.state, game.state.character, paper)
    with QPainter(image) as painter:
        printout.paint(painter, page, QRectF(100, 100, paper.size.width(), paper.size.height()))
    return image


@pytest.mark.parametrize(
    "change",
    [
        {"momentum": -2},
        {"meters": {"health": 1, "spirit": 0}},
        {"debilities": ["cursed"]},
        {"special_tracks": {"bonds": 4}},
    ],
)
def test_values_that_are_drawn_show_on_the_page(greyfen, change):
    assert picture(greyfen()) == picture(greyfen())
    assert picture(greyfen(**change)) != picture(greyfen())


def has_a_black_patch(image, side=8):
    """Type and pencil strokes are thinner than `side`; a filled cell or box is not."""
    pixels, stride = bytes(image.constBits()), image.bytesPerLine()
    dark = pixels.translate(bytes(value < 96 for value in range(256)))
    run = b"\1" * side
    starts = (found.start() for found in re.finditer(b"(?=" + run + b")", dark))
    return any(all(dark.startswith(run, start + row * stride) for row in range(side)) for start in starts)


def test_nothing_that_a_pencil_must_change_is_black(greyfen):
    """With no marked ability, whose diamond is never rubbed out."""
    challenge = {"name": "Outrun it", "kind": "challenge", "ticks": 40, "countdown": 3}
    hound = {"id": "asset:classic/companion/hound", "abilities": [False] * 3}
    clocks = {"clocks": [{"name": "Thaw", "filled": 4}]}
    game = greyfen(name="Y", assets=[hound], tracks=[challenge], more=clocks)
    printout = character_sheet(game.state, game.state.character, Paper.A4, with_art=False)
    pages = [picture(game, page, printout=printout) for page in range(len(printout.pages))]
    assert not any(map(has_a_black_patch, pages))
    assert has_a_black_patch(picture(game))  # The shield's emblem shows that a patch would be found.


def test_without_art_the_shield_makes_no_difference_and_the_words_stay(greyfen):
    games = greyfen(), greyfen(shield={"emblem": "wolf"})
    plain = [character_sheet(each.state, each.state.character, Paper.A4, with_art=False) for each in games]
    assert picture(games[0]) != picture(games[1])
    assert picture(None, printout=plain[0]) == picture(None, printout=plain[1])
    assert "HoundBurr" in text_of(PdfReader(io.BytesIO(as_pdf(plain[0]))).pages[0])


@pytest.mark.parametrize("paper", Paper)
def test_spare_tracks_fill_the_room_and_give_way_to_real_ones(greyfen, paper):
    spares = []
    for count in (0, 2, 4):
        page, _further = printed(
            greyfen(tracks=[{"name": name} for name in words("Vow", count)]), paper
        ).pages
        spares.append(text_of(page).count("TROUBLESOME"))
    assert spares[0] >= 3
    assert spares[0] > spares[1] >= spares[2]


def test_a_blank_character_is_one_page_to_fill_in(game, qapp):
    (page,) = printed(game).pages
    assert "Unnamed" not in text_of(page)
    assert text_of(page).count("TROUBLESOME") >= 6


def test_finished_vows_join_the_first_page_if_that_saves_a_page(greyfen):
    (page,) = printed(greyfen(assets=[])).pages
    assert "Bringtheherdhome" in text_of(page)


def test_a_blank_sheet_tells_nothing_of_the_campaign(greyfen, game):
    sheets = [blank_sheet(each.state, Paper.A4) for each in (greyfen(**DELVING), game)]
    assert [len(sheet.pages) for sheet in sheets] == [1, 1]
    assert picture(None, printout=sheets[0]) == picture(None, printout=sheets[1]) != picture(game)
    assert "EDGEHEARTIRON" in text_of(*PdfReader(io.BytesIO(as_pdf(sheets[0]))).pages)


@pytest.mark.parametrize(
    ("switch", "phrase"),
    [
        ("delve", "THEME Haunted DOMAIN Barrow OBJECTIVE Find the bell"),
        ("delve", "UNFORESEEN 100"),
        ("delve/threats", "The Ashen Clan MENACE"),
        ("delve/failure", "Failure track"),
        ("delve/rarities", "Bloodwood Bow, augments Archer"),
    ],
)
def test_delve_follows_the_first_page_while_it_is_switched_on(greyfen, switch, phrase):
    first, *further = printed(greyfen(**DELVING)).pages
    assert phrase.replace(" ", "") in text_of(*further)
    assert phrase.replace(" ", "") not in text_of(first)
    others = [each for each in DELVING["more"]["options"] if each != switch]
    text = text_of(*printed(greyfen(**DELVING | {"more": DELVING["more"] | {"options": others}})).pages)
    assert phrase.replace(" ", "") not in text
    assert "Wintercomes2OF6" in text


def test_every_page_with_a_cards_text_has_its_credit(greyfen):
    cards = list(greyfen().ruleset.library.assets)[:20]
    game = greyfen(assets=[{"id": card} for card in cards], more={"clocks": [{"name": "Thaw"}] * 90})
    pages = [text_of(page) for page in printed(game).pages]
    has_cards = ["ASSETS" in page or "ABILITIESTOEARN" in page for page in pages]
    assert sum(has_cards) > 1
    assert not all(has_cards)
    assert ["TextfromIronswornAssets" in page for page in pages] == has_cards


@pytest.mark.parametrize("paper", Paper)
def test_an_overloaded_character_flows_to_further_pages_and_loses_nothing(greyfen, paper):
    pages = printed(greyfen(**OVERLOADED), paper).pages
    texts = [text_of(page) for page in pages]
    text = "".join(texts)
    counts = {"Name": 40, "Look": 150, "Gear": 30, "Note": 900, "Bond": 80, "Vow": 40, "Lost": 40}
    for stem, count in counts.items():
        assert re.findall(rf"{stem}\d+x", text) == words(stem, count)
    assert "PROGRESS,CONTINUED" in texts[1]
    assert "DEBILITIES" in texts[0]
    for number, page in enumerate(texts, 1):
        assert f"PAGE{number}OF{len(pages)}" in page
        assert "".join(words("Saga", 30)) in page


def test_blank_lines_never_cost_a_page(greyfen):
    for count in range(10, 24):
        game = greyfen(notes="\n".join(words("Note", count)), gear="Rope", assets=[])
        last = text_of(printed(game, Paper.LETTER).pages[-1])
        assert "Bringtheherdhome" in last
        assert ("NOTES" in last) == (f"Note{count - 1}x" in last)


def test_one_endless_word_is_printed_whole_wherever_it_is(greyfen):
    assert text_of(*printed(greyfen(**one_word_everywhere("ж" * 3000))).pages).count("ж") == 8 * 3000


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize(
    "fields",
    [{}, OVERLOADED, one_word_everywhere("W" * 300), one_word_everywhere("ש" * 3000), delving("W" * 900)],
)
def test_no_ink_strays_into_the_margins(greyfen, paper, fields):
    game = greyfen(**fields)
    printout = character_sheet(game.state, game.state.character, paper)
    safe = QRect(100, 100, *paper.size.toSize().toTuple()).adjusted(36, 36, -36, -36)  # 7.6 mm
    for page in range(len(printout.pages)):
        image = picture(game, page, paper, printout)
        blank = QImage(image)
        blank.fill("white")
        assert image != blank
        with QPainter(image) as painter:
            painter.fillRect(safe, "white")
        assert image == blank


def test_markup_stays_text(greyfen):
    word = '<b>A&amp;B</b>&{x}<img/src="x">'
    assert text_of(*printed(greyfen(**one_word_everywhere(word))).pages).count(word) >= 8


@pytest.mark.parametrize(
    ("system", "name"),
    [
        ("Japanese", "灰色の沼"),
        ("Arabic", "سلمى"),
        ("Hebrew", "דבורה"),
        ("Devanagari", "कमला"),
        ("Greek", "Ισόλδη"),
    ],
)
def test_names_in_other_scripts_print(greyfen, system, name):
    if not QFontDatabase.families(QFontDatabase.WritingSystem[system]):
        pytest.skip(f"no {system} font is installed")
    assert set(name) <= set(text_of(*printed(greyfen(name=name)).pages))
