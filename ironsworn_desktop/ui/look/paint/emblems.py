"""Emblems: small one-colour pictures for meters, tracks, assets and foes. See packaging/emblems.toml."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.emblems import emblem_shapes
from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.engine.bestiary import foe_of
from ironsworn_desktop.engine.ruleset import Ruleset


def paint_emblem(painter: QPainter, rect: QRectF, emblem: str, colour: QColor) -> None:
    """The emblem is square, and centred in `rect`. It stays a vector on paper."""
    side = min(rect.width(), rect.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(rect.center())
    _renderer(emblem, colour.name()).render(painter, square)


def emblems_in(table: str) -> list[str]:
    return [emblem for emblem in emblem_shapes() if emblem.startswith(f"{table}/")]


def meter_emblem(meter: str) -> str:
    return _first(f"sheet/{meter}", "sheet/meter")


def track_emblem(kind: str, foe_id: str = "") -> str:
    """A foe from the bestiary has its own emblem, which its variants share."""
    foe = foe_id.rpartition("/")[2].partition(".")[0]
    return _first(f"foe/{foe}", f"track/{kind}", "track/other")


def emblem_of_track(ruleset: Ruleset, track: Track) -> str:
    foe = foe_of(ruleset, track)
    return ruleset.track(track.kind).emblem or track_emblem(track.kind, foe.id if foe else "")


def page_emblem(kind: str) -> str:
    return _first(f"world/{kind}", "world/note")


def emblem_of(page: Page) -> str:
    return _first(page.profile.emblem if page.profile else "", page_emblem(page.kind))


def group_emblem(collection_id: str) -> str:
    """The emblem of a collection of oracles."""
    key = collection_id.rpartition("/")[2]
    return _first(f"oracle/{key}", f"page/{key}", f"world/{key}", "play/oracle")


def setting_emblem(content_id: str) -> str:
    """The emblem of a region or a truth."""
    kind = "truth" if content_id.startswith("truth") else "region"
    return _first(f"setting/{content_id.rpartition('/')[2]}", f"world/{kind}")


def asset_emblem(card: AssetCard) -> str:
    category = "_".join(card.category.casefold().split())
    return _first(f"asset/{card.key}", f"category/{category}", "category/other")


def move_emblem(card: MoveCard) -> str:
    """The emblem of a move's category or, for an asset's move, of that asset."""
    category, asset = card.category_id.rpartition("/")[2], card.id.rpartition("/")[2].partition(".")[0]
    return _first(f"move/{category}", f"asset/{asset}", "play/dice")


def _first(*emblems: str) -> str:
    return next(emblem for emblem in emblems if emblem in emblem_shapes())


@lru_cache(maxsize=512)
def _renderer(emblem: str, colour: str) -> QSvgRenderer:
    shape = emblem_shapes()[emblem].replace("currentColor", colour)
    return QSvgRenderer(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{shape}</svg>'.encode()
    )
