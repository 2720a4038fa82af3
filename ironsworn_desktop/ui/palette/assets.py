"""Assets: `hound`, `burr`, `add asset`."""

from collections.abc import Iterator

from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.palette.matching import fit
from ironsworn_desktop.ui.palette.query import Query
from ironsworn_desktop.ui.palette.results import Result, going_to
from ironsworn_desktop.ui.targets import AssetTarget


def cards(query: Query, scene: Scene) -> Iterator[Result]:
    """A held asset comes before one in the browser, and a move of the same name before both."""
    if not (query.is_plain and query.words):
        return
    library, also, verbs = scene.ruleset.library, tr("asset card"), tr("add buy read")
    held = {each.id: each for each in held_assets(scene.character, library)}
    for each in held.values():
        score = max(fit(query.words, name, also=also) for name in (each.title, each.card.name))
        command = going_to(AssetTarget(each.id))
        yield Result(
            each.title,
            tr("Go to its card on the sheet"),
            tr("Asset"),
            0.97 * score,
            command,
            subject=each.card,
        )
    for card in library.assets.values():
        score = fit(query.words, card.name, also=f"{also} {card.category} {verbs}")
        if score and card.id not in held:
            does, command = tr("Read the card, to add or buy it"), going_to(AssetTarget(card.id))
            yield Result(card.name, does, card.category, 0.85 * score, command, subject=card)
    score = fit(query.words, tr("Assets"), also=tr("add new buy browse cards"))
    yield Result(tr("Assets"), tr("Browse all the cards"), tr("Asset"), score, going_to(AssetTarget()))
