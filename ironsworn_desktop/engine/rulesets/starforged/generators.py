"""Starforged's generators: which tables make the first look at each kind of page, and which wait."""

from collections.abc import Callable, Iterable

from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.content.datasworn import capitalised
from ironsworn_desktop.engine.oracles.book import REGION, Aspect, By, Generator, roll_on
from ironsworn_desktop.i18n import tr

REGIONS = ("terminus", "outlands", "expanse")

_CLASSES = (
    "desert",
    "furnace",
    "grave",
    "ice",
    "jovian",
    "jungle",
    "ocean",
    "rocky",
    "shattered",
    "tainted",
    "vital",
)
_LOCATIONS = ("planetside", "orbital", "deep_space")
_ENVIRONMENTS = ("space", "interior", "land", "liquid", "air")
_ZONES = ("access", "community", "engineering", "living", "medical", "operations", "production", "research")
_FACTIONS = ("dominion", "guild", "fringe_group")
# The icon of each basic form, by its first word. The jellyfish's file is misspelt.
_FORMS = {
    "amoeba": "amoeba_pseudopods",
    "amorphous": "amorphous_elemental",
    "avian": "avian_winged",
    "beast": "beast_mammal",
    "crustacean": "crustacean_shelled",
    "fish": "fish_torpedo_shaped",
    "humanoid": "humanoid",
    "insectoid": "insectoid_exoskeletal",
    "jellyfish": "jellyish_gasbag",
    "lizard": "lizard_reptilian",
    "octopoid": "octopoid_tentacled",
    "plant": "plant_fungus",
    "ray": "ray_flat_bodied",
    "snake": "snake_eel",
    "spider": "spider_web_weaver",
    "starfish": "starfish_symmetrical",
    "worm": "worm_slug_larva",
}


def on(path: str) -> str:
    return roll_on(f"oracle_rollable:starforged/{path}")


PERSON_NAME = f"{on('character/name/given_name')} {on('character/name/family_name')}"


def by(fact: str, keys: Iterable[str], choice: Callable[[str], str | By], otherwise: str = "") -> By:
    return By(fact, {key: choice(key) for key in keys}, otherwise)


def region(regions: Iterable[str]) -> Aspect:
    """It is given, and never rolled."""
    return Aspect(REGION, tr("Region"), by(REGION, regions, lambda _: ""))


def _in_region(path: str) -> By:
    return by(REGION, REGIONS, lambda key: on(f"{path}/{key}"))


def _collection(key: str) -> str:
    return f"oracle_collection:starforged/{key}"


def generators() -> tuple[Generator, ...]:
    return (
        _planet(),
        _settlement(),
        _person(),
        _ship(),
        _creature(),
        _faction(),
        _derelict(),
        _vault(),
        _star(),
    )


def _planet() -> Generator:
    def of_class(table: str) -> By:
        return by("class", _CLASSES, lambda key: on(f"planet/{key}/{table}"))

    def by_life(table: str) -> By:
        lifebearing, lifeless = (on(f"planet/{table}/{column}") for column in ("lifebearing", "lifeless"))
        living = ("scarce", "diverse", "bountiful", "overrun")
        return by("life", living, lambda _: lifebearing, lifeless)

    biomes = {"simple": 2, "diverse": 3, "complex": 4, "garden": 5}
    return Generator(
        tr("Planet"),
        PageKind.PLACE,
        id="starforged/planet",
        collection=_collection("planet"),
        name=of_class("name"),
        first_look=(
            Aspect("class", tr("Class"), on("planet/class")),
            Aspect("atmosphere", tr("Atmosphere"), of_class("atmosphere")),
            Aspect("observed", tr("From space"), of_class("observed_from_space")),
            region(REGIONS),
            Aspect(
                "settlements",
                tr("Settlements"),
                by("class", _CLASSES, lambda key: _in_region(f"planet/{key}/settlements")),
            ),
        ),
        later=(
            Aspect("feature", tr("Planetside feature"), of_class("feature")),
            Aspect("life", tr("Life"), of_class("life")),
            Aspect(
                "diversity",
                tr("Diversity"),
                By("class", {"vital": on("planet/vital/diversity")}),
                takes_offers=False,
            ),
            Aspect(
                "biomes",
                tr("Biomes"),
                by("diversity", biomes, lambda key: "; ".join([on("planet/vital/biomes")] * biomes[key])),
            ),
            Aspect("peril", tr("Peril"), by_life("peril")),
            Aspect("opportunity", tr("Opportunity"), by_life("opportunity")),
        ),
        emblem="page/planet",
        art=by("class", _CLASSES, lambda key: f"images/planet/{key}-0{{variant}}.webp"),
    )


def _settlement() -> Generator:
    return Generator(
        tr("Settlement"),
        PageKind.PLACE,
        id="starforged/settlement",
        collection=_collection("settlement"),
        name=on("settlement/name"),
        first_look=(
            Aspect("location", tr("Location"), on("settlement/location")),
            region(REGIONS),
            Aspect("population", tr("Population"), _in_region("settlement/population")),
            Aspect("first_look", tr("First look"), on("settlement/first_look")),
        ),
        later=(
            Aspect("initial_contact", tr("Initial contact"), on("settlement/initial_contact")),
            Aspect("authority", tr("Authority"), on("settlement/authority")),
            Aspect("projects", tr("Projects"), on("settlement/projects")),
            Aspect("trouble", tr("Trouble"), on("settlement/trouble")),
        ),
        emblem=By("location", {"planetside": "page/habitat"}, "page/station"),
        art=by("location", _LOCATIONS, lambda key: f"icons/location/{key}.svg"),
    )


def _person() -> Generator:
    return Generator(
        tr("Person"),
        PageKind.PERSON,
        id="starforged/person",
        collection=_collection("character"),
        name=PERSON_NAME,
        first_look=(
            Aspect("callsign", tr("Callsign"), on("character/name/callsign")),
            Aspect("first_look", tr("First look"), on("character/first_look")),
            Aspect("disposition", tr("Disposition"), on("character/initial_disposition")),
        ),
        later=(
            Aspect("role", tr("Role"), on("character/role")),
            Aspect("goal", tr("Goal"), on("character/goal")),
            Aspect("aspect", tr("Revealed aspect"), on("character/revealed_aspect")),
        ),
        emblem="page/spacer",
    )


def _ship() -> Generator:
    return Generator(
        tr("Ship"),
        PageKind.PLACE,
        id="starforged/ship",
        collection=_collection("starship"),
        name=on("starship/starship_name"),
        first_look=(
            Aspect("type", tr("Type"), on("starship/type")),
            Aspect("first_look", tr("First look"), on("starship/first_look")),
            region(REGIONS),
        ),
        later=(
            Aspect("initial_contact", tr("Initial contact"), on("starship/initial_contact")),
            Aspect("mission", tr("Mission"), _in_region("starship/mission")),
        ),
        emblem="page/starship",
    )


def _creature() -> Generator:
    """The data names no creatures, so a descriptor and the basic form stand for a name."""
    descriptor = on("core/descriptor")
    nouns = {key: capitalised(key) for key in _FORMS} | {"amorphous": "Elemental"}
    return Generator(
        tr("Creature"),
        PageKind.NOTE,
        id="starforged/creature",
        collection=_collection("creature"),
        name=by("form", _FORMS, lambda key: f"{descriptor} {nouns[key]}"),
        first_look=(
            Aspect("environment", tr("Environment"), on("creature/environment"), takes_offers=False),
            Aspect(
                "form",
                tr("Basic form"),
                by("environment", _ENVIRONMENTS, lambda key: on(f"creature/basic_form/{key}")),
            ),
            Aspect("scale", tr("Scale"), on("creature/scale")),
            Aspect("first_look", tr("First look"), on("creature/first_look")),
        ),
        later=(
            Aspect("behavior", tr("Behaviour"), on("creature/encountered_behavior")),
            Aspect("aspect", tr("Revealed aspect"), on("creature/revealed_aspect")),
        ),
        emblem="page/creature",
        art=by("form", _FORMS, lambda key: f"icons/creature/basic_form/{_FORMS[key]}.svg"),
    )


def _faction() -> Generator:
    return Generator(
        tr("Faction"),
        PageKind.NOTE,
        id="starforged/faction",
        collection=_collection("faction"),
        name=on("faction/name/template"),
        first_look=(
            Aspect("type", tr("Type"), on("faction/type"), takes_offers=False),
            Aspect("focus", tr("Focus"), by("type", _FACTIONS, lambda key: on(f"faction/{key}"))),
            Aspect(
                "leadership", tr("Leadership"), By("type", {"dominion": on("faction/dominion_leadership")})
            ),
            Aspect("influence", tr("Influence"), on("faction/influence")),
        ),
        later=(
            Aspect("projects", tr("Projects"), on("faction/projects")),
            Aspect("relationships", tr("Relationships"), on("faction/relationships")),
            Aspect("quirks", tr("Quirks"), on("faction/quirks")),
            Aspect("rumors", tr("Rumours"), on("faction/rumors")),
        ),
        emblem="page/faction",
        art=by("type", _FACTIONS, lambda key: f"icons/faction/{key}.svg"),
    )


def _derelict() -> Generator:
    def in_zone(table: str) -> By:
        return by("zone", _ZONES, lambda key: on(f"derelict/{key}/{table}"))

    return Generator(
        tr("Derelict"),
        PageKind.PLACE,
        id="starforged/derelict",
        collection=_collection("derelict"),
        name=By("type", {"settlement": on("settlement/name")}, on("starship/starship_name")),
        first_look=(
            Aspect("location", tr("Location"), on("derelict/location")),
            Aspect("type", tr("Type"), by("location", _LOCATIONS, lambda key: on(f"derelict/type/{key}"))),
            Aspect("condition", tr("Condition"), on("derelict/condition")),
            Aspect("first_look", tr("Outer first look"), on("derelict/outer_first_look")),
        ),
        later=(
            Aspect("inner_first_look", tr("Inner first look"), on("derelict/inner_first_look")),
            Aspect(
                "zone",
                tr("Zone"),
                by("type", ("starship", "settlement"), lambda key: on(f"derelict/zone/{key}")),
            ),
            Aspect("area", tr("Area"), in_zone("area")),
            Aspect("feature", tr("Feature"), in_zone("feature")),
            Aspect("peril", tr("Peril"), in_zone("peril")),
            Aspect("opportunity", tr("Opportunity"), in_zone("opportunity")),
        ),
        emblem="page/derelict",
        art=by("zone", _ZONES, lambda key: f"icons/derelict/{key}.svg", "icons/derelict/access.svg"),
    )


def _vault() -> Generator:
    def of(path: str) -> str:
        return on(f"precursor_vault/{path}")

    return Generator(
        tr("Vault"),
        PageKind.PLACE,
        id="starforged/vault",
        collection=_collection("precursor_vault"),
        name=tr("{adjective} Vault", adjective=on("space/sector_name/prefix")),
        first_look=(
            Aspect("location", tr("Location"), of("location")),
            Aspect("scale", tr("Scale"), of("scale")),
            Aspect("form", tr("Form"), of("form")),
            Aspect("shape", tr("Shape"), of("shape")),
            Aspect("material", tr("Material"), of("material")),
            Aspect("first_look", tr("Outer first look"), of("outer_first_look")),
        ),
        later=(
            Aspect("inner_first_look", tr("Inner first look"), of("interior/first_look")),
            Aspect("feature", tr("Interior feature"), of("interior/feature")),
            Aspect("peril", tr("Interior peril"), of("interior/peril")),
            Aspect("opportunity", tr("Interior opportunity"), of("interior/opportunity")),
            Aspect("purpose", tr("Purpose"), of("sanctum/purpose")),
            Aspect("sanctum_feature", tr("Sanctum feature"), of("sanctum/feature")),
            Aspect("sanctum_peril", tr("Sanctum peril"), of("sanctum/peril")),
            Aspect("sanctum_opportunity", tr("Sanctum opportunity"), of("sanctum/opportunity")),
        ),
        emblem="page/vault",
        art="icons/precursor_vault/interior.svg",
    )


def _star() -> Generator:
    return Generator(
        tr("Star"),
        PageKind.PLACE,
        id="starforged/star",
        collection="oracle_rollable:starforged/space/stellar_object",
        name=tr("{adjective} Star", adjective=on("space/sector_name/prefix")),
        first_look=(Aspect("object", tr("Stellar object"), on("space/stellar_object")),),
        later=(
            Aspect("peril", tr("Peril"), on("space/peril")),
            Aspect("opportunity", tr("Opportunity"), on("space/opportunity")),
        ),
        emblem="page/star",
    )
