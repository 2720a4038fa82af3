"""What the palette finds of Starforged: `new connection Kira`, `board`, `quests +2`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.edits.assets import set_control
from ironsworn_desktop.engine.rulesets.starforged import ids, legacies, vehicles
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.rules.progress import Rank, in_boxes, spelt_out
from ironsworn_desktop.ui.palette.matching import fit
from ironsworn_desktop.ui.palette.query import Query
from ironsworn_desktop.ui.palette.results import Result, performing, with_emblem
from ironsworn_desktop.ui.palette.tracks import adding

if TYPE_CHECKING:  # Searching needs no Qt.
    from ironsworn_desktop.ui.controller import Controller


def new_connection(query: Query, scene: Scene) -> Iterator[Result]:
    return adding(query, scene.ruleset.track(TrackKind.CONNECTION), _add_connection)


def legacy_marks(query: Query, scene: Scene) -> Iterator[Result]:
    """A number counts ticks, or boxes if that word is typed."""
    if query.numbers and query.number is None:
        return
    count = query.signed or query.number or 1
    for key in ids.LEGACIES:
        name, before = scene.ruleset.label(key), scene.character.total_ticks(key)
        also = tr("mark legacy tick ticks")
        by_name = max(fit(query.words, name, also=also), 0.85 * fit(query.words, tr("Legacy"), also=also))
        in_full_boxes = fit(query.words, name, tr("box boxes"), also=also)
        ticks = count * 4 if in_full_boxes else count
        words = {"marks": spelt_out(abs(ticks)), "name": in_sentence(name)}
        title = (
            tr("Mark {marks} on the {name} legacy", **words)
            if ticks > 0
            else tr("Take {marks} from the {name} legacy", **words)
        )
        does = tr(
            "{before} to {after} boxes", before=in_boxes(before), after=in_boxes(max(before + ticks, 0))
        )
        score = (0.85 if query.is_plain else 1) * (in_full_boxes or by_name)
        yield Result(title, does, tr("Legacy"), score, performing(legacies.mark_ticks, key, ticks))


def boarding(query: Query, scene: Scene) -> Iterator[Result]:
    if not query.is_plain:
        return
    for held in vehicles.vehicles(Sheet.showing(scene)):
        is_aboard, names = (
            held.id == scene.character.aboard,
            f"{held.title} {held.card.name} {tr('ship vehicle')}",
        )
        verbs = (tr("Leave"), tr("Disembark")) if is_aboard else (tr("Board"),)
        title = tr("Leave {name}", name=held.title) if is_aboard else tr("Board {name}", name=held.title)
        does = (
            tr("Its troubles no longer count for you")
            if is_aboard
            else tr("Its troubles count while you are aboard")
        )
        score = max(fit(query.words, verb, also=names) for verb in verbs)
        yield Result(
            title,
            does,
            tr("Vehicle"),
            score,
            performing(vehicles.board, None if is_aboard else held.id),
            subject=held.card,
        )
        if len(scene.party) > 1:
            score = 0.9 * fit(query.words, tr("Board"), also=f"{names} {tr('everyone all party')}")
            command = performing(vehicles.board, held.id, with_allies=True)
            title = tr("Everyone boards {name}", name=held.title)
            yield Result(
                title, tr("Bring the whole party aboard"), tr("Vehicle"), score, command, subject=held.card
            )
        elif is_aboard:
            score = 0.9 * fit(query.words, tr("Board"), also=names)
            yield Result(
                held.title, tr("You are aboard already"), tr("Vehicle"), score, None, subject=held.card
            )


def vehicle_edits(query: Query, scene: Scene) -> Iterator[Result]:
    """`integrity -1`, `hold 3`, `battered`, `broken medbay`. The boarded vehicle comes first."""
    sheet = Sheet.showing(scene)
    meters = {vehicles.INTEGRITY: tr("Integrity"), vehicles.HOLD: tr("Hold")}
    for held in (*vehicles.vehicles(sheet), *vehicles.modules(sheet)):
        names = f"{held.title} {held.card.name} {tr('set mark clear')}"
        for key, name in meters.items():
            if held.card.control(key) and (query.signed or query.number is not None):
                before = held.meter(key)
                wanted = query.number if query.number is not None else before + (query.signed or 0)
                after = max(0, min(wanted, held.maximum(key)))
                does = tr("{meter}: {before} to {after}", meter=name, before=before, after=after)
                command = performing(vehicles.set_meter, held.id, key, after)
                yield Result(
                    held.title,
                    does,
                    tr("Vehicle"),
                    fit(query.words, name, also=names),
                    command,
                    subject=held.card,
                )
        for box in held.card.controls if query.is_plain else ():
            if box.is_debility or box.disables:
                marks, name = not held.control(box.key), in_sentence(box.label)
                does = tr("Mark {name}", name=name) if marks else tr("Clear {name}", name=name)
                score, command = (
                    fit(query.words, vehicles.TROUBLES.get(box.key, box.label), also=names),
                    performing(set_control, held.id, box.key, marks),
                )
                yield Result(held.title, does, held.card.category, score, command, subject=held.card)


def new_vehicles(query: Query, scene: Scene) -> Iterator[Result]:
    for card in scene.ruleset.library.assets.values() if query.is_plain and query.after_new[0] else ():
        if vehicles.is_incidental(card):
            score = fit(query.words, card.name, tr("new add"), also=card.category)
            does, command = tr("Add it at no cost, and board it"), performing(vehicles.add_vehicle, card.id)
            yield Result(card.name, does, tr("Vehicle"), score, command, subject=card)


def _add_connection(name: str, rank: Rank, controller: Controller) -> None:
    from ironsworn_desktop.ui.rulesets.starforged.connections import add_connection

    add_connection(name, rank, controller)


EXTENSION = (
    *with_emblem("track/connection", new_connection),
    *with_emblem("move/legacy", legacy_marks),
    boarding,
    vehicle_edits,
    new_vehicles,
)
