"""The guide's table of contents."""

from collections.abc import Callable
from typing import NamedTuple

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.assets import AssetsPage
from ironsworn_desktop.ui.creation.page import StagePage
from ironsworn_desktop.ui.creation.stats import StatsPage
from ironsworn_desktop.ui.creation.vows import BackgroundPage, FirstVowPage
from ironsworn_desktop.ui.creation.who import BondsPage, NamePage, PortraitPage
from ironsworn_desktop.ui.creation.world import WorldPage


class Chapter(NamedTuple):
    word: str
    question: str
    page: Callable[[Controller], StagePage]
    sheet_tab: str = "progress"


def stages() -> dict[Stage, Chapter]:
    return {
        Stage.NAME: Chapter(tr("Name"), tr("Who are you?"), NamePage),
        Stage.PORTRAIT: Chapter(tr("Face"), tr("What do you look like?"), PortraitPage),
        Stage.STATS: Chapter(tr("Stats"), tr("What are you good at?"), StatsPage),
        Stage.ASSETS: Chapter(tr("Assets"), tr("What sets you apart?"), AssetsPage, "assets"),
        Stage.BONDS: Chapter(tr("Bonds"), tr("Who would miss you?"), BondsPage, "bonds"),
        Stage.BACKGROUND: Chapter(tr("Past"), tr("What drives you?"), BackgroundPage),
        Stage.TRUTHS: Chapter(tr("World"), tr("What is true here?"), WorldPage),
        Stage.VOW: Chapter(tr("Vow"), tr("What calls you out?"), FirstVowPage),
    }
