"""The generators of Sundered Isles."""

from collections.abc import Callable

from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.oracles.book import REGION, Aspect, By, Generator, roll_on
from ironsworn_desktop.engine.rulesets.starforged.generators import by, region
from ironsworn_desktop.i18n import tr

REGIONS = ("myriads", "margins", "reaches")

_SHIP_SIZES = ("small", "medium", "large", "colossal", "flotilla", "fleet", "armada")
_WRECK_SITES = ("sea", "shore", "sea_cave", "swamp", "river", "inland")
_THEMES = (
    "affluence",
    "craft",
    "discovery",
    "faith",
    "loyalty",
    "mysticism",
    "rebellion",
    "secrecy",
    "war",
    "curses",
)

On = Callable[[str], str]  # from a table's path to a template's placeholder for it


def placeholders(library: Library) -> On:
    """A table that replaces one of Starforged's goes by that one's id."""
    return lambda path: roll_on(library.id_in_play(f"oracle_rollable:sundered_isles/{path}"))


def person_name(on: On) -> str:
    return f"{on('character/name/given_name')} {on('character/name/family_name')}"


def generators(on: On) -> tuple[Generator, ...]:
    each = _island, _settlement, _person, _ship, _faction, _shipwreck, _cave, _ruin, _treasure
    return tuple(make(on) for make in each)


def _in_region(on: On, path: str) -> By:
    return by(REGION, REGIONS, lambda key: on(f"{path}/{key}"))


def _collection(key: str) -> str:
    return f"oracle_collection:sundered_isles/{key}"


def _island(on: On) -> Generator:
    return Generator(
        tr("Island"),
        PageKind.PLACE,
        id="sundered_isles/island",
        collection=_collection("island"),
        name=on("island/name"),
        first_look=(
            Aspect("size", tr("Size"), on("island/landscape/size")),
            Aspect("terrain", tr("Terrain"), on("island/landscape/terrain")),
            region(REGIONS),
            Aspect("vitality", tr("Vitality"), _in_region(on, "island/landscape/vitality")),
            Aspect("habitation", tr("Habitation"), _in_region(on, "island/visible_habitation")),
            Aspect("nearby", tr("Nearby islands"), _in_region(on, "island/nearby_islands")),
        ),
        later=(
            Aspect("coastline", tr("Coastline"), on("island/coastline_aspects")),
            Aspect("offshore", tr("Seen from offshore"), on("island/offshore_observations")),
        ),
        emblem=By("terrain", {"volcanic": "page/volcano"}, "page/island"),
    )


def _settlement(on: On) -> Generator:
    sites = ("shore", "inland", "waterside")
    return Generator(
        tr("Settlement"),
        PageKind.PLACE,
        id="sundered_isles/settlement",
        collection=_collection("settlement"),
        name=on("settlement/name"),
        first_look=(
            Aspect("location", tr("Location"), on("settlement/location")),
            region(REGIONS),
            Aspect("size", tr("Size"), _in_region(on, "settlement/size")),
            Aspect("aesthetics", tr("Aesthetics"), on("settlement/aesthetics")),
            Aspect("first_look", tr("First look"), on("settlement/first_look")),
        ),
        later=(
            Aspect("faction", tr("Controlled by"), _in_region(on, "settlement/identity/controlling_faction")),
            Aspect("disposition", tr("Disposition"), on("settlement/identity/disposition")),
            Aspect("authority", tr("Authority"), on("settlement/identity/authority")),
            Aspect("focus", tr("Focus"), by("location", sites, lambda key: on(f"settlement/focus/{key}"))),
            Aspect("details", tr("Details"), on("settlement/details")),
        ),
        emblem=By("location", {"inland": "world/place"}, "page/port"),
    )


def _person(on: On) -> Generator:
    return Generator(
        tr("Person"),
        PageKind.PERSON,
        id="sundered_isles/person",
        collection=_collection("character"),
        name=person_name(on),
        first_look=(
            Aspect("moniker", tr("Moniker"), on("character/name/moniker")),
            Aspect("first_look", tr("First look"), on("character/first_look")),
            Aspect("disposition", tr("Disposition"), on("character/disposition")),
        ),
        later=(
            Aspect("role", tr("Role"), on("character/roles")),
            Aspect("goal", tr("Goal"), on("character/goals")),
            Aspect("details", tr("Details"), on("character/details")),
            Aspect("accessories", tr("Accessories"), on("character/trademark_accessories")),
            Aspect("weapon", tr("Weapon"), on("character/trademark_weapons")),
        ),
        emblem="page/sailor",
    )


def _ship(on: On) -> Generator:
    return Generator(
        tr("Ship"),
        PageKind.PLACE,
        id="sundered_isles/ship",
        collection=_collection("ship"),
        name=on("ship/name"),
        first_look=(
            Aspect("size", tr("Size"), on("ship/size")),
            Aspect("status", tr("Status"), on("ship/position/status")),
            Aspect("range", tr("Range"), on("ship/position/range")),
            Aspect("first_look", tr("First look"), on("ship/first_look")),
            region(REGIONS),
        ),
        later=(
            Aspect("faction", tr("Controlled by"), _in_region(on, "ship/controlling_faction")),
            Aspect("mission", tr("Mission"), by("size", _SHIP_SIZES, lambda key: on(f"ship/mission/{key}"))),
            Aspect("symbol", tr("Symbol"), on("ship/symbol")),
            Aspect("details", tr("Details"), on("ship/details")),
            Aspect("cargo", tr("Cargo"), on("ship/cargo")),
        ),
        emblem="page/ship",
    )


def _faction(on: On) -> Generator:
    def of(kind: str, table: str) -> By:
        return By("type", {kind: on(f"faction/{kind}/{table}")})

    def themed_name(theme: str) -> str:
        return " ".join(on(f"faction/name/themes/{theme}/{part}") for part in ("aspect", "persona"))

    culture = on("faction/name/culture")
    names = {kind: f"{culture} {on(f'faction/name/identity_{kind}')}" for kind in ("society", "empire")}
    return Generator(
        tr("Faction"),
        PageKind.NOTE,
        id="sundered_isles/faction",
        collection=_collection("faction"),
        name=By("type", names | {"organization": by("theme", _THEMES, themed_name)}),
        first_look=(
            Aspect("type", tr("Type"), on("faction/type")),
            Aspect("influence", tr("Influence"), on("faction/influence")),
            Aspect("overseers", tr("Overseers"), of("society", "overseers")),
            Aspect("purpose", tr("Purpose"), of("organization", "type")),
            Aspect("theme", tr("Theme"), By("type", {"organization": on("faction/name/themes/type")})),
            Aspect("leadership", tr("Leadership"), of("empire", "leadership")),
        ),
        later=(
            Aspect("chronicles", tr("Chronicles"), of("society", "chronicles")),
            Aspect("touchstones", tr("Touchstones"), of("society", "touchstones")),
            Aspect("methods", tr("Methods"), of("organization", "methods")),
            Aspect("secrets", tr("Secrets"), of("organization", "secrets")),
            Aspect("tactics", tr("Tactics"), of("empire", "tactics")),
            Aspect("vulnerabilities", tr("Vulnerabilities"), of("empire", "vulnerabilities")),
            Aspect("relationship", tr("Relationship"), on("faction/relationship")),
        ),
        emblem=By("type", {"empire": "setting/leaders"}, "page/faction"),
    )


def _shipwreck(on: On) -> Generator:
    position = by("location", _WRECK_SITES, lambda key: on(f"shipwreck/orientation/position/{key}"))
    return Generator(
        tr("Shipwreck"),
        PageKind.PLACE,
        id="sundered_isles/shipwreck",
        collection=_collection("shipwreck"),
        name=tr("Wreck of the {ship}", ship=on("ship/name")),
        first_look=(
            Aspect("location", tr("Location"), on("shipwreck/location")),
            Aspect("position", tr("Position"), position),
            Aspect("scale", tr("Scale"), on("shipwreck/orientation/scale")),
            Aspect("wholeness", tr("Wholeness"), on("shipwreck/orientation/wholeness")),
            Aspect("first_look", tr("First look"), on("shipwreck/first_look")),
        ),
        later=(
            Aspect("details", tr("Details"), on("shipwreck/details")),
            Aspect("peril", tr("Peril"), on("shipwreck/peril")),
            Aspect("opportunity", tr("Opportunity"), on("shipwreck/opportunity")),
        ),
        emblem="page/shipwreck",
    )


def _cave(on: On) -> Generator:
    def by_type(path: str) -> By:
        return By("type", {"sea": on(path.format("sea")), "inland": on(path.format("inland_cave"))})

    return Generator(
        tr("Cave"),
        PageKind.PLACE,
        id="sundered_isles/cave",
        collection=_collection("cave"),
        name=tr("{adjective} Cave", adjective=on("misc/local_seas/prefix")),
        first_look=(
            Aspect("type", tr("Type"), on("cave/type")),
            Aspect("threshold", tr("Threshold"), on("cave/threshold")),
        ),
        later=(
            Aspect("scale", tr("Scale"), by_type("cave/scale/{}")),
            Aspect("feature", tr("Feature"), by_type("cave/{}/feature")),
            Aspect("peril", tr("Peril"), by_type("cave/{}/peril")),
            Aspect("opportunity", tr("Opportunity"), by_type("cave/{}/opportunity")),
            Aspect("threat", tr("Lurking threat"), on("cave/lurking_threat")),
            Aspect("heart", tr("Heart"), by_type("cave/{}/heart")),
        ),
        emblem="world/cave",
    )


def _ruin(on: On) -> Generator:
    return Generator(
        tr("Ruin"),
        PageKind.PLACE,
        id="sundered_isles/ruin",
        collection=_collection("ruin"),
        name=tr("{people} Ruins", people=on("faction/name/culture")),
        first_look=(
            Aspect("location", tr("Location"), on("ruin/location")),
            Aspect("condition", tr("Condition"), on("ruin/condition")),
            Aspect("scope", tr("Scope"), on("ruin/scope")),
            Aspect("first_look", tr("First look"), on("ruin/first_look")),
        ),
        later=(
            Aspect("mystery", tr("Mystery"), on("ruin/mystery")),
            Aspect("cipher", tr("Cipher"), on("ruin/cipher")),
            Aspect("feature", tr("Feature"), on("ruin/feature")),
            Aspect("peril", tr("Peril"), on("ruin/peril")),
            Aspect("opportunity", tr("Opportunity"), on("ruin/opportunity")),
        ),
        emblem="page/ruin",
    )


def _treasure(on: On) -> Generator:
    value = by("repository", ("small", "medium", "large", "vast"), lambda key: on(f"treasure/value/{key}"))
    return Generator(
        tr("Treasure"),
        PageKind.NOTE,
        id="sundered_isles/treasure",
        collection=_collection("treasure"),
        name=tr("Treasure of the {ship}", ship=on("ship/name")),
        first_look=(
            Aspect("location", tr("Location"), on("treasure/location")),
            Aspect("repository", tr("Repository"), on("treasure/repository"), takes_offers=False),
            Aspect("aspects", tr("Aspects"), on("treasure/aspects")),
        ),
        later=(
            Aspect("value", tr("Value"), value, takes_offers=False),
            Aspect("items", tr("Precious items"), on("treasure/precious_items")),
            Aspect("token", tr("Token"), on("treasure/tokens")),
        ),
        emblem="page/treasure",
    )
