from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.engine.edits.characters import set_option
from ironsworn_desktop.ui.look.paint import emblems


@pytest.fixture
def library(game):
    game.perform(set_option, "delve", on=True)
    return game.ruleset.library


def test_each_asset_has_an_emblem_of_its_own(library):
    found = [emblems.asset_emblem(card) for card in library.assets.values()]
    assert {emblem.partition("/")[0] for emblem in found} == {"asset"}
    assert len(set(found)) == len(found)


@pytest.mark.parametrize(("category", "emblem"), [("Combat Talent", "combat_talent"), ("Ship", "other")])
def test_a_homebrew_card_has_the_emblem_of_its_kind(category, emblem):
    card = AssetCard(id="asset:mine/path/hound", name="Hound", pack="Mine")
    assert emblems.asset_emblem(replace(card, category=category)) == f"category/{emblem}"


def test_each_foe_and_kind_of_track_has_an_emblem(library):
    foes = [article for article in library.bestiary.values() if not article.is_collection]
    assert {emblems.track_emblem("foe", foe.id).partition("/")[0] for foe in foes} == {"foe"}
    assert [emblems.track_emblem(kind) for kind in TrackKind] == [f"track/{kind}" for kind in TrackKind]


@pytest.mark.usefixtures("qapp")
def test_an_emblem_is_painted_in_its_colour_within_a_centred_square():
    image = QImage(120, 40, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        emblems.paint_emblem(painter, QRectF(image.rect()), "sheet/health", QColor("red"))
    assert [image.pixelColor(x, 20).name() for x in (35, 60, 85)] == ["#ffffff", "#ff0000", "#ffffff"]


def test_each_region_and_truth_has_an_emblem_of_its_own(library):
    regions = [key for key, article in library.atlas.items() if not article.is_collection]
    found = [emblems.setting_emblem(key) for key in (*regions, *library.truths)]
    assert {emblem.partition("/")[0] for emblem in found} == {"setting"}
    assert len(set(found)) == len(found)
    assert emblems.setting_emblem("truth:mine/tides") == "world/truth"
