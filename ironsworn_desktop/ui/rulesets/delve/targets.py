"""The places that Delve adds to the window."""

from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.targets import Target


class SiteTarget(Target):
    """A site, by its track's id. With no key, a new site."""


class NewSiteTarget(Target):
    """A new site, with `key` as its name."""

    rank: Rank = Rank.DANGEROUS
    shows_play = False


class RarityTarget(Target):
    """The popup for a held asset's rarity, by the asset's id."""
