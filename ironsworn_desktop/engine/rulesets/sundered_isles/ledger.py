"""The ledger of treasure: finding it, spending it a point at a time, and paying upkeep."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ironsworn_desktop.campaign.journal import Delta, Entry, EntryKind
from ironsworn_desktop.campaign.ledger import Ledger, Treasure
from ironsworn_desktop.engine.deltas import deltas, difference
from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.ruleset import InChronicle, SheetSection
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr


def ledger_section(ledger: Ledger) -> SheetSection:
    items = [(each.title, tr("worth {n}", n=each.value)) for each in ledger.treasures]
    upkeep = tr("Upkeep"), str(ledger.upkeep)
    return SheetSection(
        tr("Treasure"),
        [*items, upkeep],
        follows_assets=True,
        in_chronicle=InChronicle.WITH_PARTY if items else None,
    )


def treasure_deltas(old: Ledger, new: Ledger) -> Iterator[Delta]:
    was, now = Counter[str](), Counter[str]()
    for values, ledger in ((was, old), (now, new)):
        for treasure in ledger.treasures:
            values[treasure.name.strip()] += treasure.value
    for name in {**was, **now}:
        what = tr("treasure ({name})", name=name) if name else tr("treasure")
        yield from difference(what, was[name], now[name])


def add_blank_treasure(scene: Scene) -> str:
    """The journal hears of it once the player gives it a worth."""
    _store(scene, (*scene.campaign.ledger.treasures, Treasure(value=0)))
    return tr("Add treasure")


@logged
def add_treasure(scene: Scene, name: str, value: int) -> str:
    _store(scene, (*scene.campaign.ledger.treasures, Treasure(name=name, value=value)))
    return tr("Add treasure")


def rename_treasure(scene: Scene, index: int, name: str) -> str:
    _change(scene, index, name=name)
    scene.field = f"treasure/{index}"
    return tr("Rename treasure")


@logged
def set_value(scene: Scene, index: int, value: int) -> str:
    return tr("Set the worth of {name}", name=_change(scene, index, value=value).title)


@logged
def spend(scene: Scene, index: int) -> str:
    return tr("Spend from {name}", name=_spend_a_point(scene, index).title)


@logged
def remove_treasure(scene: Scene, index: int) -> str:
    return tr("Remove {name}", name=_remove(scene, index).title)


def set_upkeep(scene: Scene, upkeep: int) -> str:
    scene.put(scene.campaign.replace(ledger=scene.campaign.ledger.replace(upkeep=upkeep)))
    scene.field = "upkeep"
    return tr("Set upkeep")


def pay_upkeep(scene: Scene) -> str:
    """The least treasures go first, so that the great ones stay whole.

    It has an entry of its own. In a run of edits, it would cancel out the finding of what it spends.
    """
    before, ledger, who = scene.snapshot(), scene.campaign.ledger, scene.character
    if ledger.wealth < ledger.upkeep:
        short = tr(
            "Upkeep is {upkeep}, and your treasure is worth {wealth}. What trouble comes of it?",
            upkeep=ledger.upkeep,
            wealth=ledger.wealth,
        )
        raise PlainError(short)
    for _ in range(ledger.upkeep):
        values = (each.value for each in scene.campaign.ledger.treasures)
        _spend_a_point(scene, min((value, index) for index, value in enumerate(values) if value)[1])
    if changes := deltas(before, scene, who.id):
        title = tr("Pay Upkeep")
        scene.log(Entry(kind=EntryKind.MOVE, text=title, who=who.title, character_id=who.id, changes=changes))
    return tr("Pay upkeep")


def _spend_a_point(scene: Scene, index: int) -> Treasure:
    """A treasure leaves the ledger with its last point."""
    value = scene.campaign.ledger.treasures[index].value
    return _change(scene, index, value=value - 1) if value > 1 else _remove(scene, index)


def _change(scene: Scene, index: int, **changes: object) -> Treasure:
    treasures = list(scene.campaign.ledger.treasures)
    treasures[index] = treasures[index].replace(**changes)
    _store(scene, treasures)
    return treasures[index]


def _remove(scene: Scene, index: int) -> Treasure:
    treasures = list(scene.campaign.ledger.treasures)
    removed = treasures.pop(index)
    _store(scene, treasures)
    return removed


def _store(scene: Scene, treasures: Iterable[Treasure]) -> None:
    scene.put(scene.campaign.replace(ledger=scene.campaign.ledger.replace(treasures=tuple(treasures))))
