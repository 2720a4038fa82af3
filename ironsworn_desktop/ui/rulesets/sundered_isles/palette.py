"""What the palette finds of the ledger: `new treasure Black pearls 3`, `spend pearls`, `upkeep`."""

from collections.abc import Iterator

from ironsworn_desktop.campaign.ledger import MOST_VALUE
from ironsworn_desktop.engine.rulesets.sundered_isles import ids, ledger
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.palette.matching import fit, words_in
from ironsworn_desktop.ui.palette.query import Query
from ironsworn_desktop.ui.palette.results import Result, going_to, performing, with_emblem
from ironsworn_desktop.ui.targets import SheetTabTarget

_VALUES = {str(value): value for value in range(1, MOST_VALUE + 1)}


def new_treasure(query: Query, scene: Scene) -> Iterator[Result]:
    """A number after the name is its worth."""
    score, rest = query.after_new
    if ids.TREASURE in scene.campaign.options and score and rest:
        kind, *words = rest
        value = _VALUES[words.pop()] if words and words[-1] in _VALUES else 1
        name, tag = " ".join(words), tr("Treasure")
        does, command = (
            tr("Add it to the ledger, worth {n}", n=value),
            performing(ledger.add_treasure, name, value),
        )
        yield Result(name or tr("New treasure"), does, tag, score * fit(words_in(kind), tag), command)


def spending(query: Query, scene: Scene) -> Iterator[Result]:
    if ids.TREASURE not in scene.campaign.options or not query.is_plain:
        return
    book, tag = scene.campaign.ledger, tr("Treasure")
    yield Result(
        tag, tr("Open the ledger"), tr("Tab"), fit(query.words, tag), going_to(SheetTabTarget("treasure"))
    )
    for index, treasure in enumerate(book.treasures):
        if treasure.value:
            score = fit(query.words, tr("Spend"), also=f"{treasure.title} {tag}")
            does = tr("Spend a point: {before} to {after}", before=treasure.value, after=treasure.value - 1)
            yield Result(treasure.title, does, tag, score, performing(ledger.spend, index))
    does = tr("Spend {upkeep} of your {wealth}", upkeep=book.upkeep, wealth=book.wealth)
    yield Result(
        tr("Pay upkeep"),
        does,
        tag,
        fit(query.words, tr("Upkeep"), also=tr("pay")),
        performing(ledger.pay_upkeep),
    )


EXTENSION = with_emblem("sheet/treasure", new_treasure, spending)
