"""Maps on paper, alone and in the chronicle."""

import re
from base64 import b64decode

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtPrintSupport import QPrinter

from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.cli import main
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.maps import journeys, pins, sheets
from ironsworn_desktop.exchange.print_request import PrintKind, PrintRequest
from ironsworn_desktop.ui.look import theme
from ironsworn_desktop.ui.look.map_colours import map_colours
from ironsworn_desktop.ui.look.picture_intake import take_image
from ironsworn_desktop.ui.printing.dialog import PrintDialog
from ironsworn_desktop.ui.printing.export import printout_of
from ironsworn_desktop.ui.printing.output import send
from tests.maps import add_island
from tests.ui.printing.test_dialog import button, click, shown


@pytest.fixture
def mapped(greyfen):
    """The sample, with an island that has a pin and a journey."""
    game = greyfen()
    chart = add_island(game)
    game.perform(pins.add_place, chart, (0.3, 0.7))
    game.perform(journeys.set_destination, journey_of(game).id, chart, (0.7, 0.6))
    return game


def journey_of(game):
    return next(each for each in game.state.in_order(Track) if each.kind is TrackKind.JOURNEY)


def exported(game, out, *options):
    assert main(["export", str(game.file.path), str(out), *options]) == 0
    return out


def add_green_picture(game, tmp_path):
    image = QImage(300, 600, QImage.Format.Format_RGB32)
    image.fill(QColor(Qt.GlobalColor.green))
    game.perform(sheets.add_map, take_image(image, tmp_path))


def damage(game):
    def action(scene):
        scene.put(scene.in_order(Map)[0].replace(terrain=scene.add_blob(b"no map")))
        return "Damage"

    game.perform(action)


def test_a_pdf_has_a_page_for_each_map_turned_to_suit_the_first(mapped, tmp_path):
    add_green_picture(mapped, tmp_path)
    mapped.perform(sheets.add_map)
    pages = PdfReader(exported(mapped, tmp_path / "maps.pdf", "--what", "map", "--paper", "letter")).pages
    assert [(page.mediabox.width, page.mediabox.height) for page in pages] == [(792, 612)] * 3
    for page, chart in zip(pages, mapped.state.in_order(Map), strict=True):
        assert chart.title in " ".join(page.extract_text().split())
    assert [len(page.images) for page in pages] == [0, 1, 0]


@pytest.mark.parametrize(("options", "colours"), [((), theme.LIGHT), (("--no-art",), theme.PAPER)])
def test_a_png_is_the_first_map_in_colour_or_pale(mapped, tmp_path, options, colours):
    add_green_picture(mapped, tmp_path)
    image = QImage(exported(mapped, tmp_path / "map.png", "--what", "map", "--paper", "a4", *options))
    assert image.width() / image.height() == pytest.approx(297 / 210, rel=0.01)
    assert image.pixelColor(image.width() // 2, image.height() // 6) == map_colours(colours).land


def test_a_tall_picture_prints_upright(greyfen, tmp_path):
    add_green_picture(game := greyfen(), tmp_path)
    image = QImage(exported(game, tmp_path / "map.png", "--what", "map"))
    assert image.height() > image.width()
    assert image.pixelColor(image.rect().center()).hue() == pytest.approx(120, abs=3)


def test_a_journey_and_a_pin_are_printed(greyfen, mapped, tmp_path):
    add_island(bare := greyfen())
    plain, marked = (QImage(exported(game, tmp_path / "map.png", "--what", "map")) for game in (bare, mapped))
    for left in (0.25, 0.55):  # around the pin, and around the destination
        part = [round(side) for side in (left * plain.width(), plain.height() / 2, 500, 400)]
        assert marked.copy(*part) != plain.copy(*part)


def test_a_printer_is_turned_for_a_wide_map(mapped, tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    send(printout_of(PrintRequest(what=PrintKind.MAP), mapped.state, ()), printer)
    box = PdfReader(tmp_path / "printed.pdf").pages[0].mediabox
    assert box.width > box.height


def test_with_no_map_the_command_says_so_and_writes_nothing(greyfen, tmp_path, capsys):
    assert main(["export", str(greyfen().file.path), str(tmp_path / "maps.pdf"), "--what", "map"]) == 1
    assert "There is no map to print: The Greyfen Oath has none yet." in capsys.readouterr().err
    assert not list(tmp_path.glob("*maps.pdf*"))


def test_the_dialog_previews_the_maps(qtbot, mapped):
    qtbot.addWidget(dialog := PrintDialog(mapped))
    dialog.show()
    click(qtbot, dialog, "Maps")
    page = dialog.preview.page_rect(0)
    assert page.width() > page.height()
    assert not button(dialog, "Save as HTML").isVisible()
    spot = round(page.center().x()), round(page.top() + page.height() / 6)
    for colours in (theme.LIGHT, theme.PAPER):
        assert dialog.preview.grab().toImage().pixelColor(*spot) == map_colours(colours).land
        click(qtbot, dialog, "Full colour")


def test_the_dialog_has_room_for_its_four_kinds(qtbot, greyfen):
    qtbot.addWidget(dialog := PrintDialog(greyfen()))
    dialog.resize(600, 320)
    dialog.show()
    qtbot.waitExposed(dialog)
    last = button(dialog, "Chronicle")
    assert last.visibleRegion().boundingRect().width() == last.width() >= last.sizeHint().width()


def test_the_dialog_says_when_there_is_no_map(qtbot, greyfen):
    qtbot.addWidget(dialog := PrintDialog(greyfen()))
    dialog.show()
    click(qtbot, dialog, "Maps")
    assert "There is no map to print" in shown(dialog)
    assert not button(dialog, "Print…").isEnabled()


def test_the_book_has_the_map_and_its_journeys(mapped, tmp_path):
    pages = PdfReader(exported(mapped, tmp_path / "book.pdf", "--what", "chronicle")).pages
    (page,) = (page for page in pages if "The Isle" in " ".join(page.extract_text().split()))
    assert journey_of(mapped).title in " ".join(page.extract_text().split())
    assert not page.images


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_map_shrinks_to_keep_its_journeys_on_its_page(mapped, tmp_path, paper):
    (chart,) = mapped.state.all(Map)
    for number in range(6):
        mapped.perform(tracks.add_track, TrackKind.JOURNEY, f"Errand {number}")
        (errand,) = (each for each in mapped.state.all(Track).values() if each.name == f"Errand {number}")
        mapped.perform(journeys.set_destination, errand.id, chart, (0.2, 0.2))
    book = PdfReader(exported(mapped, tmp_path / "book.pdf", "--what", "chronicle", "--paper", paper))
    (page,) = (text for page in book.pages if "The Isle" in (text := " ".join(page.extract_text().split())))
    assert ("The map" in page, page.count("Errand")) == (True, 6)


@pytest.mark.parametrize("name", ["book.html", "book.md"])
def test_a_chronicle_in_text_carries_a_picture_of_the_map(mapped, tmp_path, name):
    text = exported(mapped, tmp_path / name, "--what", "chronicle").read_text(encoding="utf-8")
    (data,) = re.findall(r"data:image/jpeg;base64,([\w+/=]+)", text)
    assert QImage.fromData(b64decode(data)).size().toTuple() == (2400, 1800)
    assert "Under way" in text
    without = exported(mapped, tmp_path / name, "--what", "chronicle", "--no-art")
    assert "The Isle" not in without.read_text(encoding="utf-8")


def test_a_damaged_map_is_named_and_does_not_stop_the_book(mapped, tmp_path, capsys):
    damage(mapped)
    assert main(["export", str(mapped.file.path), str(tmp_path / "maps.pdf"), "--what", "map"]) == 1
    assert "“The Isle” cannot be shown. This map is damaged" in capsys.readouterr().err
    book = exported(mapped, tmp_path / "book.html", "--what", "chronicle").read_text(encoding="utf-8")
    assert "“The Isle” cannot be shown." in book
    assert "The high pass" in book
