"""What a new Ironlander tells of their assets and bonds."""

from collections.abc import Iterator

from ironsworn_desktop.engine.assets.held import Held, held_assets
from ironsworn_desktop.engine.edits.introduction import company_kept, inline, introduce, listed, paths_walked
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr


def introduction(scene: Scene) -> str:
    bonds = listed(inline(bond.name) for bond in scene.character.bonds)
    callings = _callings(held_assets(scene.character, scene.ruleset.library))
    return introduce(scene, *callings, bonds and tr("My bonds are with {names}.", names=bonds))


def _callings(assets: list[Held]) -> Iterator[str]:
    def named(*categories: str) -> list[str]:
        return [inline(held.card.name) for held in assets if held.card.category in categories]

    yield paths_walked(assets)
    if talents := listed(tr("the {card}", card=card) for card in named("Combat Talent")):
        yield tr("When it comes to blows, mine is the way of {cards}.", cards=talents)
    if rituals := listed(named("Ritual")):
        yield tr("Of the old rituals I know {cards}.", cards=rituals)
    yield company_kept(assets)
    others = {held.card.category for held in assets if not held.card.is_companion}
    if rest := listed(named(*others - {"Path", "Combat Talent", "Ritual"})):
        yield tr("I can also call on {cards}.", cards=rest)
