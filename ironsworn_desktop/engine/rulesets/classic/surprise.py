"""How classic makes a character: the guide's stages, and what the dice can choose for each."""

from collections.abc import Sequence

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.character import Bond
from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.campaign.world import Truth
from ironsworn_desktop.content.assets import AssetCard, Blank
from ironsworn_desktop.engine.edits import creation
from ironsworn_desktop.engine.edits.characters import rename_character
from ironsworn_desktop.engine.edits.surprise import filled_in, pick, roll_open_truths, some_stats
from ironsworn_desktop.engine.oracles.actions import resolve
from ironsworn_desktop.engine.ruleset import Creation
from ironsworn_desktop.engine.rulesets.classic.archetypes import ARCHETYPES
from ironsworn_desktop.engine.rulesets.classic.introduction import introduction
from ironsworn_desktop.engine.rulesets.classic.oracles import IRONLANDER_NAME, QUICK_SETTLEMENT_NAME
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import Dice
from ironsworn_desktop.rules.progress import Rank

# One asset from each. A single combat talent cannot ask for a weapon or for clothes that another forbids.
_KINDS = (("Path",), ("Combat Talent",), ("Companion", "Ritual"))


def surprise(scene: Scene, dice: Dice) -> str:
    """Make a character, with a first vow ready to swear. Nobody types the dozens of `dice`."""
    scene.dice = dice
    rename_character(scene, a_name(scene))
    stats = some_stats(scene)
    home = _a_place(scene)
    bonds = [home, *(_someone_of(scene, place) for place in (home, _a_place(scene)))]
    character = scene.character
    scene.put(
        character.replace(
            stats=stats,
            assets=[_an_asset(scene, kinds) for kinds in _KINDS],
            bonds=[Bond(name=name) for name in bonds],
            special_tracks=character.special_tracks | {"bonds": len(bonds)},
        )
    )
    creation.set_background_vow(scene, a_background_vow(scene), pick(scene, CREATION.background_ranks))
    roll_open_truths(scene)
    creation.plan_first_vow(scene, stage=Stage.VOW, vow=a_first_vow(scene), starter="")
    scene.field = None
    return tr("Surprise me")


def a_name(scene: Scene) -> str:
    return resolve(scene, IRONLANDER_NAME, scene.dice.roll).text


def a_bond(scene: Scene) -> str:
    place = _a_place(scene)
    return pick(scene, (place, _someone_of(scene, place)))


def a_background_vow(scene: Scene) -> str:
    names = {"person": a_name(scene), "place": _a_place(scene)}
    vows = (
        tr("Avenge the burning of {place}", **names),
        tr("Find {person}, who was taken from us as a child", **names),
        tr("Win back my family's seat at {place}", **names),
        tr("Break the curse that {person} laid on my kin", **names),
        tr("End the long feud with {place}", **names),
        tr("Learn why {person} betrayed us", **names),
        tr("Lead the exiles of {place} to a new home", **names),
        tr("Bring down {person}, the tyrant of {place}", **names),
    )
    return pick(scene, vows)


def a_first_vow(scene: Scene) -> str:
    names = {"person": a_name(scene), "place": _a_place(scene)}
    vows = (
        tr("Bring {person} home from the raiders' camp", **names),
        tr("Hunt the beast that stalks {place}", **names),
        tr("Carry a cure to {place} before the snows", **names),
        tr("Learn why no word has come from {place}", **names),
        tr("Prove {person} innocent of murder", **names),
        tr("Recover the winter stores stolen from {place}", **names),
        tr("See {person} safely to {place}", **names),
        tr("Lay the restless dead of {place} to rest", **names),
    )
    return pick(scene, vows)


def _a_place(scene: Scene) -> str:
    """One of the table's endings is "fall(s)"."""
    return resolve(scene, QUICK_SETTLEMENT_NAME, scene.dice.roll).text.replace("(s)", "s")


def _someone_of(scene: Scene, place: str) -> str:
    return tr("{person} of {place}", person=a_name(scene), place=place)


def _is_open_to_anyone(card: AssetCard) -> bool:
    """A path's requirement has to be earned. A talent's is only gear, and a companion's describes it."""
    return not card.is_path or not card.requirement


def _an_asset(scene: Scene, kinds: Sequence[str]) -> Asset:
    kind = pick(scene, kinds)
    cards = scene.ruleset.library.assets.values()
    card = pick(scene, [each for each in cards if each.category == kind and _is_open_to_anyone(each)])
    return filled_in(scene, card, _filling)


def _filling(scene: Scene, blank: Blank) -> str:
    words = {
        "expertise": (tr("Tracking"), tr("Healing"), tr("Old lore"), tr("Sailing")),
        "specialty": (tr("Ironwork"), tr("Boats"), tr("Leather"), tr("Woodcarving")),
    }
    if choices := words.get(blank.key):
        return pick(scene, choices)
    return tr("Heir of {place}", place=_a_place(scene)) if blank.key == "title_lineage" else a_name(scene)


CREATION = Creation(
    stages={
        Stage.NAME: lambda scene: scene.character.name.strip(),
        Stage.PORTRAIT: lambda scene: scene.portrait_of(scene.character),
        Stage.STATS: lambda scene: len(set(scene.character.stats.values())) > 1,
        Stage.ASSETS: creation.has_starting_assets,
        Stage.BONDS: lambda scene: scene.character.bonds,
        Stage.BACKGROUND: creation.background_vow,
        Stage.TRUTHS: lambda scene: scene.all(Truth),
        Stage.VOW: lambda scene: scene.character.guide and scene.character.guide.vow.strip(),
    },
    campaign_stages=(Stage.TRUTHS,),
    assets=3,
    drawn_assets=5,
    is_open_to_anyone=_is_open_to_anyone,
    archetypes=ARCHETYPES,
    background_ranks=(Rank.EXTREME, Rank.EPIC),
    surprise=surprise,
    introduction=introduction,
    roll_name=a_name,
    roll_background_vow=a_background_vow,
    roll_first_vow=a_first_vow,
)
