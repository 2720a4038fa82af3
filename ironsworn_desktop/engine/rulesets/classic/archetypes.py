"""The kinds of character for which the guide suggests assets."""

from ironsworn_desktop.engine.edits.first_assets import Archetype
from ironsworn_desktop.i18n import tr


def _cards(paths: str) -> tuple[str, ...]:
    return tuple(f"asset:classic/{path}" for path in paths.split())


ARCHETYPES = (
    Archetype(
        tr("Warrior"),
        tr("You stand in the gate so that others need not."),
        "shield/sword",
        ("iron", "heart"),
        _cards(
            "combat_talent/swordmaster combat_talent/shield_bearer combat_talent/ironclad "
            "path/veteran path/honorbound"
        ),
    ),
    Archetype(
        tr("Hunter"),
        tr("You read the snow, and seldom need a second arrow."),
        "shield/bow",
        ("edge", "wits"),
        _cards("combat_talent/archer companion/hound path/wildblood path/slayer combat_talent/fletcher"),
    ),
    Archetype(
        tr("Leader"),
        tr("When the hall falls quiet, it is you they look at."),
        "shield/horn",
        ("heart", "iron"),
        _cards("path/commander path/empowered companion/kindred path/bonded combat_talent/sunderer"),
    ),
    Archetype(
        tr("Wanderer"),
        tr("You know the fords, the passes, and when to leave."),
        "track/journey",
        ("wits", "edge"),
        _cards("path/wayfinder companion/horse combat_talent/long_arm path/outcast companion/hawk"),
    ),
    Archetype(
        tr("Mystic"),
        tr("You ask what others dare not, and something answers."),
        "shield/moon",
        ("wits", "shadow"),
        _cards("path/sighted ritual/augur ritual/scry ritual/ward companion/raven"),
    ),
    Archetype(
        tr("Healer"),
        tr("You are sent for at night, and you always come."),
        "asset/herbalist",
        ("wits", "heart"),
        _cards("path/herbalist path/alchemist path/animal_kin ritual/talisman companion/owl"),
    ),
    Archetype(
        tr("Rogue"),
        tr("You have three names, and a way into every storehouse."),
        "asset/infiltrator",
        ("shadow", "edge"),
        _cards("path/infiltrator path/trickster combat_talent/cutthroat path/pretender ritual/shadow_walk"),
    ),
    Archetype(
        tr("Skald"),
        tr("You carry the names of the dead, and sing for your supper."),
        "asset/storyweaver",
        ("heart", "wits"),
        _cards("path/storyweaver path/lorekeeper ritual/keen path/dancer combat_talent/slinger"),
    ),
)
