import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.ui.journal.typeset import EntryLayout
from ironsworn_desktop.ui.look.theme import LIGHT
from tests.evening import play_an_evening, swear

pytestmark = pytest.mark.usefixtures("qapp")
EDGE = 20


def layout_of(entry, **options):
    return EntryLayout(entry, LIGHT, **{"named": False, "phrases": ()} | options)


def picture(layout, width):
    height = layout.height(width)
    image = QImage(width + 2 * EDGE, height + 2 * EDGE, QImage.Format.Format_RGB32)
    image.fill(LIGHT.page)
    with QPainter(image) as painter:
        layout.paint(painter, QRectF(EDGE, EDGE, width, height))
    return image


def test_a_roll_is_one_line_until_it_is_unfolded_or_a_search_finds_its_sums(game):
    play_an_evening(game)
    entry = next(each for each in game.file.journal if each.text.startswith("Undertake"))
    assert layout_of(entry).can_unfold
    assert layout_of(entry).height(480) == layout_of(entry).height(760) < 40
    unfolded = layout_of(entry, is_unfolded=True).height(760)
    assert unfolded == layout_of(entry, phrases=("wits",)).height(760) > 80


@pytest.mark.parametrize("width", [380, 760])
def test_every_entry_stays_inside_its_place(game, width):
    play_an_evening(game)
    swear(game, "W" * 200)
    game.perform(lambda scene: scene.log(Entry(kind=EntryKind.MOVE, text="<img> " * 40, who="Y" * 90)).text)
    for entry in (each for each in game.file.journal if each.kind is not EntryKind.PROSE):
        image = picture(layout_of(entry, named=True), width)
        blank = image.copy()
        blank.fill(LIGHT.page)
        assert image != blank
        with QPainter(image) as painter:
            painter.fillRect(image.rect().adjusted(EDGE, EDGE, 1 - EDGE, -EDGE), LIGHT.page)
        assert image == blank, entry.text


def test_a_result_too_long_for_a_folded_roll_is_left_out_and_not_cut():
    bare = Entry(kind=EntryKind.MOVE, text="Face Danger")
    short, long = (bare.replace(notes=(note,)) for note in ("Safe", "Momentum is at its maximum " * 3))
    assert picture(layout_of(long), 380) == picture(layout_of(bare), 380) != picture(layout_of(short), 380)
    assert layout_of(long).can_unfold
