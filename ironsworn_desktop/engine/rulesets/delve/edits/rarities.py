"""Gaining and losing the rarity that augments an asset."""

from ironsworn_desktop.campaign.delve import Rarity
from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.errors import RuleError
from ironsworn_desktop.i18n import tr

COSTS = range(3, 6)  # in experience


@logged
def buy_rarity(scene: Scene, asset_id: str, rarity: Rarity, cost: int) -> str:
    """At no cost, it is added by hand."""
    sheet, unspent = Sheet.showing(scene), scene.character.experience.unspent
    if cost and cost > unspent:
        reason = tr("It costs {cost} experience, and you have {n}.", cost=cost, n=unspent)
        raise RuleError("not_enough_xp", reason)
    sheet.earn(-cost, tr("Rarity: {name}", name=rarity.name))
    sheet.assets.change(asset_id, rarity=rarity)
    return tr("Gain {name}", name=rarity.name)


@logged
def lose_rarity(scene: Scene, asset_id: str) -> str:
    Sheet.showing(scene).assets.change(asset_id, rarity=None)
    return tr("Delete the rarity")
