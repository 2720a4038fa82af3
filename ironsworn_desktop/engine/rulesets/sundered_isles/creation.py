"""Beginning in the isles: Starforged's stages with the isles' tables, after a realm and its factions."""

from dataclasses import replace

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.world import Article
from ironsworn_desktop.engine.edits.first_assets import Archetype
from ironsworn_desktop.engine.edits.surprise import pick
from ironsworn_desktop.engine.maps.contents import party_page
from ironsworn_desktop.engine.oracles.generators import generate, roll_name
from ironsworn_desktop.engine.rulesets.starforged.creation import stages
from ironsworn_desktop.engine.rulesets.starforged.creation.forge import FORGE, cards
from ironsworn_desktop.engine.rulesets.starforged.creation.setting import Setting, a_name
from ironsworn_desktop.engine.rulesets.starforged.vehicles import is_incidental
from ironsworn_desktop.engine.rulesets.sundered_isles.ids import SUNDERED_ISLES
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import Dice

FACTION_KINDS = {"society": tr("A society"), "organization": tr("An organization"), "empire": tr("An empire")}

_TABLES = f"oracle_rollable:{SUNDERED_ISLES}"
_UNDERWAY = f"{_TABLES}/getting_underway"
_REALM_PAGE = "realm"


def realms(scene: Scene) -> list[Article]:
    """The seafaring one comes first."""
    return [
        each
        for each in scene.ruleset.library.atlas.values()
        if each.id.startswith(f"atlas_entry:{SUNDERED_ISLES}/realms/")
    ]


def realm_page(scene: Scene) -> Page | None:
    return scene.all(Page).get(_REALM_PAGE)


def choose_realm(scene: Scene, realm: Article) -> str:
    """The choice is a page in the World tab, for the player to write on."""
    scene.put(Page(id=_REALM_PAGE, name=realm.name, notes=plain_words(realm.summary)))
    return tr("Choose the realm")


def factions(scene: Scene) -> list[Page]:
    return [page for page in scene.in_order(Page) if page.profile and page.profile.kind == "faction"]


def roll_faction(scene: Scene, kind: str) -> str:
    return tr("Roll {name}", name=generate(scene, "faction", given={"type": kind}).title)


def roll_factions(scene: Scene) -> str:
    for kind in FACTION_KINDS:
        roll_faction(scene, kind)
    return tr("Roll the factions")


def _surprise(scene: Scene, dice: Dice) -> str:
    """The realm is the sea, which the chart and the ships take for granted."""
    scene.dice = dice
    if not realm_page(scene):
        choose_realm(scene, realms(scene)[0])
    if not factions(scene):
        roll_factions(scene)
    return stages.surprise(scene, dice, ISLES)


def _names(scene: Scene) -> dict[str, str]:
    port, powers = party_page(scene), factions(scene)
    return {
        "person": a_name(scene),
        "ship": roll_name(scene, "ship"),
        "isle": roll_name(scene, "island"),
        "port": port.name if port else roll_name(scene, "settlement"),
        "faction": pick(scene, powers).name if powers else tr("the empire"),
    }


def _background_vows(scene: Scene) -> tuple[str, ...]:
    names = _names(scene)
    return (
        tr("Win {isle} back from {faction}", **names),
        tr("Find the {ship}, which sailed with my mother aboard", **names),
        tr("Lift the curse that {person} laid on my name", **names),
        tr("Free everyone whom {faction} pressed into service", **names),
        tr("Raise the drowned bells of {isle}", **names),
        tr("Bring {person} to answer for the mutiny", **names),
        tr("Found a free port that bows to no flag", **names),
        tr("Sail beyond {isle}, where every chart ends", **names),
    )


def _a_first_vow(scene: Scene) -> str:
    names = _names(scene)
    vows = (
        tr("Snatch {person} from the gallows at {port}", **names),
        tr("Run medicine past the blockade of {port}", **names),
        tr("Reach the wreck of the {ship} before {faction}", **names),
        tr("Learn why the light on {isle} has gone dark", **names),
        tr("Hunt the thing that takes the boats of {port}", **names),
        tr("Return what {person} stole from {isle}", **names),
        tr("Carry {person} to {isle} unseen", **names),
        tr("Take the {ship}, and free those in her hold", **names),
    )
    return pick(scene, vows)


def _is_open_to_anyone(card: AssetCard) -> bool:
    """A sailing ship takes no modules, and much of Starforged's deck belongs among the stars."""
    is_of_the_isles = bool(card.pack) or card.id.startswith(f"asset:{SUNDERED_ISLES}/")
    return is_of_the_isles and card.category in ("Path", "Companion", "Support Vehicle")


def _cards(category: str, keys: str) -> tuple[str, ...]:
    return cards(category, keys, SUNDERED_ISLES)


ISLES = Setting(
    backgrounds=f"{_UNDERWAY}/create_your_character/your_persona",
    backstories=f"{_UNDERWAY}/create_your_character/your_backstory",
    looks=f"{_TABLES}/character/first_look",
    nicknames=f"{_TABLES}/character/name/moniker",
    ship_stories=(f"{_UNDERWAY}/take_command/ship_history", f"{_UNDERWAY}/take_command/crew"),
    ships=(
        *_cards("incidental_vehicle", "sailing_ship small_sailing_ship large_sailing_ship"),
        *_cards("command_vehicle", "flagship"),
    ),
    is_free=is_incidental,
    is_open_to_anyone=_is_open_to_anyone,
    archetypes=(
        Archetype(
            tr("Captain"),
            tr("They grumble, and then they follow you."),
            "asset/pirate_captain",
            (),
            _cards("path", "crew_commander pirate_captain shipwright cannoneer"),
        ),
        Archetype(
            tr("Blades"),
            tr("You are first over the rail."),
            "asset/swashbuckler",
            (),
            _cards("path", "swashbuckler duelist cutthroat harpooner"),
        ),
        Archetype(
            tr("Powder"),
            tr("You keep it dry, and you count your shots."),
            "asset/pistoleer",
            (),
            _cards("path", "pistoleer musketeer scattershot"),
        ),
        Archetype(
            tr("Uncanny"),
            tr("The crew touch iron when you pass."),
            "asset/windbinder",
            (),
            _cards("path", "windbinder sorcerer waterborn shapechanger necromancer"),
        ),
        Archetype(
            tr("Creature"),
            tr("It came aboard, and would not leave."),
            "asset/parrot",
            (),
            _cards("companion", "parrot monkey rat albatross dolphin jungle_cat"),
        ),
        Archetype(
            tr("Boat"),
            tr("Something small, for where the ship cannot go."),
            "asset/longboat",
            (),
            _cards("support_vehicle", "longboat captains_boat diving_bell flying_machine"),
        ),
    ),
    fillings={
        **FORGE.fillings,
        "field_one": (tr("Natural history"), tr("Astronomy"), tr("Dead languages")),
        "form": (tr("Shark"), tr("Panther"), tr("Sea eagle")),
        "trigger": (tr("The smell of blood"), tr("Both moons full"), tr("Fear")),
    },
    background_vows=_background_vows,
    a_first_vow=_a_first_vow,
)
_STARFORGED = stages.creation_in(ISLES)
CREATION = replace(
    _STARFORGED,
    stages={
        Stage.REALM: realm_page,
        Stage.TRUTHS: _STARFORGED.stages[Stage.TRUTHS],
        Stage.FACTIONS: factions,
        **_STARFORGED.stages,
    },
    campaign_stages=(Stage.REALM, Stage.FACTIONS, *_STARFORGED.campaign_stages),
    surprise=_surprise,
)
