"""Beginning in the Forge: its tables, the kinds of last asset, and ideas for a background vow."""

from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.engine.edits.first_assets import Archetype
from ironsworn_desktop.engine.oracles.generators import roll_name
from ironsworn_desktop.engine.rulesets.starforged.creation.setting import Setting, a_name, rolled
from ironsworn_desktop.engine.rulesets.starforged.creation.stages import creation_in
from ironsworn_desktop.engine.rulesets.starforged.vehicles import is_command_vehicle, is_incidental
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr

_TABLES = "oracle_rollable:starforged"


def cards(category: str, keys: str, package: str = "starforged") -> tuple[str, ...]:
    return tuple(f"asset:{package}/{category}/{key}" for key in keys.split())


def _is_free(card: AssetCard) -> bool:
    return is_command_vehicle(card) or is_incidental(card)


def _background_vows(scene: Scene) -> tuple[str, ...]:
    names = {
        "person": a_name(scene),
        "place": roll_name(scene, "settlement"),
        "ship": roll_name(scene, "ship"),
    }
    return (
        tr("Learn who opened the airlocks at {place}", **names),
        tr("Find the {ship}, lost with my family aboard", **names),
        tr("Buy back every contract that {person} holds", **names),
        tr("Find a living world for the refugees of {place}", **names),
        tr("Clear my name of the loss of the {ship}", **names),
        tr("Follow the signal that took {person} from me", **names),
        tr("Break the guild's hold on {place}", **names),
        tr("Finish the chart that {person} died making", **names),
    )


FORGE = Setting(
    backgrounds=f"{_TABLES}/campaign_launch/background_assets",
    backstories=f"{_TABLES}/campaign_launch/backstory_prompts",
    looks=f"{_TABLES}/character/first_look",
    nicknames=f"{_TABLES}/character/name/callsign",
    ship_stories=(
        f"{_TABLES}/campaign_launch/starship_history",
        f"{_TABLES}/campaign_launch/starship_quirks",
    ),
    ships=cards("command_vehicle", "starship"),
    is_free=_is_free,
    is_open_to_anyone=lambda card: card.category != "Deed" and not _is_free(card),
    archetypes=(
        Archetype(
            tr("Scout"),
            tr("A ship that sees first, and leaves first."),
            "asset/sensor_array",
            (),
            cards("module", "sensor_array engine_upgrade stealth_tech research_lab overseer"),
        ),
        Archetype(
            tr("Hauler"),
            tr("A ship that earns her keep, and patches you up."),
            "asset/expanded_hold",
            (),
            cards("module", "expanded_hold grappler workshop medbay internal_refit"),
        ),
        Archetype(
            tr("Gunship"),
            tr("A ship that nobody hails twice."),
            "asset/heavy_cannons",
            (),
            cards("module", "heavy_cannons missile_array shields reinforced_hull"),
        ),
        Archetype(
            tr("Craft"),
            tr("Something small, for where the ship cannot go."),
            "asset/shuttle",
            (),
            cards("support_vehicle", "shuttle snub_fighter rover hoverbike exosuit skiff"),
        ),
        Archetype(
            tr("Crew"),
            tr("Another voice on the long watches."),
            "asset/utility_bot",
            (),
            cards("companion", "sidekick utility_bot survey_bot protocol_bot combat_bot"),
        ),
        Archetype(
            tr("Creature"),
            tr("It came aboard, and would not leave."),
            "asset/glowcat",
            (),
            cards("companion", "glowcat sprite voidglider banshee rockhorn symbiote"),
        ),
        Archetype(
            tr("Fighter"),
            tr("A third path, for when the talking stops."),
            "asset/gunslinger",
            (),
            cards("path", "gunslinger blademaster sniper brawler armored"),
        ),
    ),
    fillings={
        "expertise": (tr("Engines"), tr("Medicine"), tr("Piloting"), tr("Haggling")),
        "one": (tr("Steel arm"), tr("Optic implant"), tr("Filtered lungs")),
        "ideology": (tr("Free passage for all"), tr("No one left adrift")),
        "last_of": (tr("A drowned colony"), tr("A disbanded order"), tr("A forgotten people")),
    },
    background_vows=_background_vows,
    a_first_vow=lambda scene: rolled(scene, f"{_TABLES}/campaign_launch/inciting_incident"),
)
CREATION = creation_in(FORGE)
