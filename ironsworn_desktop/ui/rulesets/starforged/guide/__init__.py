"""Starforged's creation guide: its stages and their words."""

from functools import partial

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.engine.rulesets.starforged.creation.forge import FORGE
from ironsworn_desktop.engine.rulesets.starforged.creation.setting import Setting
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.creation.assets import AssetsForm
from ironsworn_desktop.ui.creation.form import Contents, GuidePage
from ironsworn_desktop.ui.creation.identity import NameForm, PortraitForm, WorldForm
from ironsworn_desktop.ui.creation.stats import StatsForm
from ironsworn_desktop.ui.creation.vows import FirstVowForm
from ironsworn_desktop.ui.rulesets.starforged.guide.contact import ContactForm
from ironsworn_desktop.ui.rulesets.starforged.guide.first_map import MapForm
from ironsworn_desktop.ui.rulesets.starforged.guide.paths import PathsForm
from ironsworn_desktop.ui.rulesets.starforged.guide.stories import PastForm, ShipForm


def common_pages(setting: Setting) -> dict[Stage, GuidePage]:
    """The stages whose words suit the isles too."""
    paths, past = partial(PathsForm, setting=setting), partial(PastForm, setting=setting)
    assets = partial(
        AssetsForm, story=tr("Your third card can be anything but a deed, which has to be earned.")
    )
    return {
        Stage.PATHS: GuidePage(tr("Paths"), tr("What is your trade?"), "category/path", paths, "assets"),
        Stage.BACKGROUND: GuidePage(tr("Past"), tr("What drives you?"), "sheet/momentum", past),
        Stage.ASSETS: GuidePage(tr("Asset"), tr("What else sets you apart?"), "sheet/gear", assets, "assets"),
        Stage.STATS: GuidePage(tr("Stats"), tr("What are you good at?"), "asset/brawler", StatsForm),
        Stage.PORTRAIT: GuidePage(tr("Face"), tr("What do you look like?"), "shield/star", PortraitForm),
        Stage.CONNECTION: GuidePage(tr("Friend"), tr("Who knows you here?"), "track/connection", ContactForm),
        Stage.VOW: GuidePage(tr("Vow"), tr("What calls you out?"), "track/vow", FirstVowForm),
    }


def contents() -> Contents:
    world = partial(
        WorldForm,
        story=tr(
            "Your people fled to the Forge, a wild cluster of stars. Pick what is true of it, or let the "
            "dice decide. Each truth comes with a quest."
        ),
    )
    ship = partial(
        ShipForm,
        setting=FORGE,
        story=tr("You have a starship. It is your home and your living, and your allies share it."),
        prompt=tr("Its history, and its quirks"),
    )
    name = partial(
        NameForm,
        story=tr(
            "The stations are few, and the dark between them is wide. You are one of those who put a hand "
            "to iron, make a promise, and launch."
        ),
        example=tr("Grease to the elbows, and slow to trust"),
        ideas={tr("Roll a callsign"): FORGE.roll_nickname, tr("Roll a look"): FORGE.roll_look},
    )
    sector = partial(
        MapForm,
        story=tr("Choose how far out you begin, and your first sector is charted."),
        regions={
            "terminus": tr("Busy lanes, and four settlements"),
            "outlands": tr("The frontier, and three settlements"),
            "expanse": tr("The far dark, and two settlements"),
        },
    )
    pages = common_pages(FORGE) | {
        Stage.TRUTHS: GuidePage(tr("World"), tr("What is true of the Forge?"), "world/truth", world),
        Stage.SHIP: GuidePage(tr("Ship"), tr("What do you fly?"), "asset/starship", ship, "assets"),
        Stage.NAME: GuidePage(tr("Name"), tr("Who are you?"), "sheet/notes", name),
        Stage.MAP: GuidePage(tr("Sector"), tr("Where do you begin?"), "asset/explorer", sector),
    }
    return Contents(
        pages, tr("The dice choose a new character, ship and vows, and any truths or sector that you lack.")
    )


EXTENSION = contents
