"""Assets: `hound`, `burr`, `add asset`, and a card's own moves: `augur wits`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ironsworn_desktop.engine.held import hand
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.play.card import open_turn
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.standing import moves_in_hand
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.palette.matching import fit, mentions
from ironsworn_desktop.ui.palette.moves import offer
from ironsworn_desktop.ui.palette.query import Query
from ironsworn_desktop.ui.palette.results import Result, seeking

if TYPE_CHECKING:
    from ironsworn_desktop.ui.desk import Desk


def moves(query: Query, scene: Scene) -> Iterator[Result]:
    for card in moves_in_hand(scene):
        if not mentions(query.words, card.name):
            continue
        trial = scene.fork()
        setting_up.start(trial, card.id)
        turn = open_turn(trial)
        adds: dict[str, Any] = {} if query.signed is None else {"adds": query.signed}
        for approach in (*([] if query.numbers else [None]), *turn.approaches):
            named = [" ".join(map(turn.label, approach.values))] if approach else []
            if score := fit(query.words, card.name, *named, also=tr("roll make")):
                yield offer(scene, card.id, score, approach, " ".join(query.numbers), **adds)


def cards(query: Query, scene: Scene) -> Iterator[Result]:
    """A card in the hand comes before one in the browser, and a move of the same name before both."""
    if not (query.is_plain and query.words):
        return
    library, also = scene.ruleset.library, tr("asset card")
    held = {each.id: each for each in hand(scene.character, library)}
    for each in held.values():
        score = max(fit(query.words, name, also=also) for name in (each.title, each.card.name))
        yield Result(
            each.title, tr("Go to its card on the sheet"), tr("Asset"), 0.97 * score, seeking(each.id)
        )
    for card in library.assets.values():
        if card.id not in held:
            score = fit(query.words, card.name, also=f"{also} {card.category} {tr('add buy read')}")
            yield Result(
                card.name,
                tr("Read the card, to add or buy it"),
                card.category,
                0.85 * score,
                seeking(card.id),
            )
    score = fit(query.words, tr("Assets"), also=tr("add new buy browse cards"))
    yield Result(tr("Assets"), tr("Browse all the cards"), tr("Asset"), score, _browse)


def _browse(desk: "Desk") -> None:
    from ironsworn_desktop.ui.beginning import NEW_ASSETS  # Searching loads no Qt.

    desk.controller.sought.emit(NEW_ASSETS)
