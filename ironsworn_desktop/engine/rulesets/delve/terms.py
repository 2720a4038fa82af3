"""What the words that Delve adds to the sheet mean."""

from ironsworn_desktop.i18n import tr

TERMS = {
    "track/site": tr(
        "A site is a perilous place, explored area by area until you look for what you came for."
    ),
    "trait/failure": tr(
        "Failure gathers your misses, until you stop to learn from them and earn experience."
    ),
    "menace": tr("Menace is how near a threat is to its goal: if it fills, your vow is lost."),
}
