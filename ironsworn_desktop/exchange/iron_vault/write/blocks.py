"""Writes a journal entry as a mechanics block.

The plugin ignores a field that it does not know, so a few of ours go along, for the way back.
"""

from collections.abc import Iterator, Mapping

from ironsworn_desktop.campaign.answer import Answer, Draw, Finding
from ironsworn_desktop.campaign.dice_roll import DiceRoll
from ironsworn_desktop.campaign.journal import Delta, Entry, EntryKind
from ironsworn_desktop.exchange.iron_vault.nodes import Node, block
from ironsworn_desktop.i18n import signed, tr, untranslated, with_capital
from ironsworn_desktop.rules.rolls import Roll


def block_of(entry: Entry, move_ids: Mapping[str, str], usual_actor: str) -> str:
    """`move_ids` holds the id of each of the rules' moves, by its name."""
    if entry.kind is EntryKind.ORACLE:
        return block([_oracle(entry)])
    nodes = tuple(_contents(entry))
    if entry.kind is EntryKind.MOVE:
        move_id = _linked_move(entry, move_ids)
        fields = {"name": f"[{entry.text}](datasworn:{move_id})" if move_id else entry.text}
        if entry.outcome != (entry.roll and entry.roll.outcome):
            fields["outcome"] = entry.outcome.value if entry.outcome else "none"
        nodes = (Node("move", fields, nodes),)
    elif entry.dice:
        nodes = (_dice(entry.dice), *nodes)
        if entry.text or len(nodes) > 1:
            nodes = (Node("-", {"text": entry.text, "dice": True}, nodes),)
        return block(nodes)
    elif entry.text:
        nodes = (_comment(entry.text), *nodes)
    return block(nodes if entry.who == usual_actor else [Node("actor", {"name": entry.who}, nodes)])


def _linked_move(entry: Entry, move_ids: Mapping[str, str]) -> str | None:
    """A title that is a move's name alone links to that move. An old or imported entry has no id for it."""
    if entry.move_id is None or entry.is_edited:
        return move_ids.get(entry.text)
    return entry.move_id if not entry.track_id and entry.move_id in move_ids.values() else None


def _contents(entry: Entry) -> Iterator[Node]:
    burned = entry.roll.burned if entry.roll else None
    burn = next((each for each in entry.changes if each.is_momentum and each.before == burned), None)
    if entry.roll:
        yield _roll(entry.roll, entry.using)
        if entry.roll.action_cancelled:
            momentum, die = signed(entry.roll.momentum), entry.roll.action
            why = tr("Momentum {momentum} cancelled the action die ({die}).", momentum=momentum, die=die)
            yield Node("-", {"text": why, "derived": True})
    if burned is not None and not burn:
        yield Node("burn", {"from": burned, "to": burned})
    yield from map(_comment, entry.notes)
    for change in entry.changes:
        yield Node("burn", {"from": burned, "to": change.after}) if change is burn else _change(change)


def _roll(roll: Roll, using: str) -> Node:
    """The plugin works the outcome out, so it is given the numbers that counted."""
    shared = {"vs1": roll.challenge[0], "vs2": roll.challenge[1], "momentum": roll.momentum or None}
    if roll.is_progress:
        ours = {"adds": roll.adds or None, "stat-name": using or None}
        return Node("progress-roll", {"score": roll.total, **shared, **ours})
    action = 0 if roll.action_cancelled else roll.action
    name = with_capital(using) if using else ""
    fields = {"stat-name": name, "action": action, "stat": roll.base, "adds": roll.adds}
    return Node("roll", fields | shared)


def _change(change: Delta) -> Node:
    if change.before is None or change.after is None or change.legacy_change:
        return Node("-", {"text": change.text, "change": True})
    numbers = {"from": change.before, "to": change.after}
    if not change.in_ticks:
        return Node("meter", {"name": change.what, **numbers})
    name = change.progress_track
    is_plain = name is not None and "[" not in name
    return Node("track", {"name": name or change.what, **numbers, "what": None if is_plain else change.what})


def _comment(text: str) -> Node:
    return Node("-", {"text": text})


def _oracle(entry: Entry) -> Node:
    answer = entry.answer
    if not answer or not _is_as_rolled(answer, entry) or not all(each.draws for each in answer.findings):
        return Node("oracle-group", {"name": entry.text}, tuple(_contents(entry)))
    if len(answer.findings) == 1 and not answer.findings[0].label and not entry.changes:
        return _finding(answer.findings[0], entry.text)
    findings = (_finding(each, each.label) for each in answer.findings)
    fields = {"name": entry.text, "id": answer.oracle or None}
    return Node("oracle-group", fields, (*findings, *map(_change, entry.changes)))


def _is_as_rolled(answer: Answer, entry: Entry) -> bool:
    """Whether the notes still tell the answer. Those of the first release are English text, not messages."""
    return [*map(untranslated, answer.lines)] == [*map(untranslated, entry.notes)]


def _finding(finding: Finding, name: str) -> Node:
    first, *others = finding.draws
    row = first.text if first.text != finding.text else None
    fields = _draw(first) | {"result": finding.text, "row": row}
    if finding.cursed_die or finding.is_cursed:
        fields |= {"cursed": finding.cursed_die, "is-cursed": finding.is_cursed}
    parts = (Node("oracle", {"name": name, **_draw(each), "part": True}) for each in others)
    return Node("oracle", {"name": name, **fields}, (*parts, *map(_comment, finding.notes)))


def _draw(draw: Draw) -> dict[str, object]:
    return {"roll": draw.face, "result": draw.text, "id": draw.table or None, "match": draw.is_match or None}


def _dice(dice: DiceRoll) -> Node:
    rolls = []
    for group in dice.groups:
        faces = {str(n): face for n, face in enumerate(group.faces)}
        rolls.append(Node("rolls", faces | {"dice": f"{len(group.faces)}d{group.sides}"}))
    expression = str(dice.notation).replace("−", "-")
    return Node("dice-expr", {"expr": expression, "result": dice.total}, tuple(rolls))
