"""The guide's stages, and Surprise me, for a `Setting`."""

from functools import partial

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.campaign.world import Truth
from ironsworn_desktop.content.assets import Blank
from ironsworn_desktop.engine.edits import creation
from ironsworn_desktop.engine.edits.characters import rename_character
from ironsworn_desktop.engine.edits.first_assets import deck
from ironsworn_desktop.engine.edits.stages import is_answered
from ironsworn_desktop.engine.edits.surprise import filled_in, pick, roll_open_truths, some_stats
from ironsworn_desktop.engine.oracles.generators import roll_name
from ironsworn_desktop.engine.ruleset import Creation
from ironsworn_desktop.engine.rulesets.starforged.creation import contact, first_map, paths, ship
from ironsworn_desktop.engine.rulesets.starforged.creation.introduction import introduction
from ironsworn_desktop.engine.rulesets.starforged.creation.setting import Setting, a_name
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import Dice
from ironsworn_desktop.rules.progress import Rank


def creation_in(setting: Setting) -> Creation:
    return Creation(
        stages={
            Stage.TRUTHS: lambda scene: scene.all(Truth),
            Stage.PATHS: lambda scene: len(paths.chosen_paths(scene)) >= paths.PATHS,
            Stage.BACKGROUND: creation.background_vow,
            Stage.SHIP: lambda scene: ship.ship_name(scene).strip(),
            Stage.ASSETS: creation.has_starting_assets,
            Stage.STATS: lambda scene: len(set(scene.character.stats.values())) > 1,
            Stage.NAME: lambda scene: scene.character.name.strip(),
            Stage.PORTRAIT: lambda scene: scene.portrait_of(scene.character),
            Stage.MAP: first_map.latest_map,
            Stage.CONNECTION: contact.has_a_connection,
            Stage.VOW: lambda scene: scene.character.guide and scene.character.guide.vow.strip(),
        },
        campaign_stages=(Stage.TRUTHS, Stage.SHIP, Stage.MAP, Stage.CONNECTION),
        assets=paths.PATHS + 1,
        is_free=setting.is_free,
        outfit=partial(ship.provide_ship, card_id=setting.ships[0]),
        drawn_assets=3,
        is_open_to_anyone=setting.is_open_to_anyone,
        archetypes=setting.archetypes,
        background_ranks=(Rank.EPIC, Rank.EXTREME),
        surprise=partial(surprise, setting=setting),
        introduction=introduction,
        roll_name=a_name,
        roll_background_vow=setting.a_background_vow,
        roll_first_vow=setting.a_first_vow,
    )


def surprise(scene: Scene, dice: Dice, setting: Setting) -> str:
    """Make a character afresh, and whatever the campaign lacks. Nobody types the dozens of `dice`."""
    scene.dice = dice
    is_founder = scene.character is scene.characters[0]
    roll_open_truths(scene)
    rename_character(scene, a_name(scene))
    setting.roll_look(scene)
    scene.put(scene.character.replace(stats=some_stats(scene), notes=setting.a_backstory(scene)))
    for held in creation.chosen_cards(scene):
        Sheet.showing(scene).assets.discard(held.id)
    ship.provide_ship(scene, setting.ships[0])
    _deal_cards(scene, setting)
    if is_founder or not is_answered(scene, Stage.SHIP):
        ship.name_ship(scene, roll_name(scene, "ship"))
        ship.write_ship_story(scene, setting.a_ship_story(scene))
    if not is_answered(scene, Stage.MAP):
        first_map.chart_region(
            scene, scene.campaign.region or pick(scene, [*scene.ruleset.oracles().regions])
        )
    if is_founder or not is_answered(scene, Stage.CONNECTION):
        contact.roll_contact(scene)
    creation.set_background_vow(scene, setting.a_background_vow(scene), Rank.EPIC)
    creation.plan_first_vow(scene, stage=Stage.VOW, vow=setting.a_first_vow(scene), starter="")
    scene.field = None
    return tr("Surprise me")


def _deal_cards(scene: Scene, setting: Setting) -> None:
    """A background's two paths, and a card of any kind."""

    def filling(scene: Scene, blank: Blank) -> str:
        words = setting.fillings.get(blank.key)
        return pick(scene, words) if words else a_name(scene).split()[0]

    hand = Sheet.showing(scene).assets
    unheld = [
        each
        for each in paths.backgrounds(scene, setting.backgrounds)
        if not any(hand.get(card.id) for card in each.paths)
    ]
    for card in pick(scene, unheld).paths:
        hand.add(filled_in(scene, card, filling))
    cards = deck(scene)
    kind = pick(scene, sorted({card.category for card in cards}))
    hand.add(filled_in(scene, pick(scene, [card for card in cards if card.category == kind]), filling))
