"""Reads one node of a mechanics block as a change, an oracle's finding or a roll of any dice."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from ironsworn_desktop.campaign.answer import CursedDie, Draw, Finding
from ironsworn_desktop.campaign.dice_roll import DiceGroup, DiceRoll
from ironsworn_desktop.campaign.journal import Delta
from ironsworn_desktop.engine.ruleset import Words
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.importing.loose import number_of
from ironsworn_desktop.exchange.iron_vault.nodes import Node
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.dice_notation import parse_notation
from ironsworn_desktop.rules.progress import TICKS_PER_BOX, Rank

_WIKILINK = re.compile(r"\[\[([^\[\]|]*)(?:\|(.*))?\]\]")
_LINK = re.compile(r"\[([^\[\]]*)\]\((?:datasworn:|id:|(?=[a-z_.]+:(?!//)))([^()\s]*)\)")


def label(text: str) -> str:
    """`text` without the link that a name, or a word in an oracle's answer, is wrapped in."""
    if link := _WIKILINK.fullmatch(text):
        return link[2] or PurePosixPath(link[1]).name.removesuffix(".md")
    return _LINK.sub(r"\1", text)


def linked_id(text: str) -> str:
    link = _LINK.fullmatch(text)
    return link[2] if link else ""


def change_of(node: Node, words: Words) -> Delta:
    """Raises ValueError if the node tells of no change that we know."""
    name = label(node.text("name"))
    if node.kind == "-":
        return Delta(what=node.text("text"))
    if node.kind in ("initiative", "position"):
        return Delta(what=_initiative(node.text("to"), words))
    if node.kind == "impact":
        name, is_marked = in_sentence(name), node.flag("marked")
        return Delta(what=tr("Mark {name}", name=name) if is_marked else tr("Clear {name}", name=name))
    if status := node.text("status").lower():
        return Delta(what=_event(node, name, status))
    return _count(node, name)


def _count(node: Node, name: str) -> Delta:
    on_track = node.text("what") or tr("progress on {name}", name=name)
    if node.kind == "progress":
        parts = node.number("from-boxes", 0) * TICKS_PER_BOX + node.number("from-ticks", 0)
        before = node.number("from", parts)
        after = progress.marked(before, Rank(node.text("rank").lower()), node.number("steps", 1))
        return Delta(what=on_track, before=before, after=after, in_ticks=True)
    what = {
        "meter": _meter(name),
        "burn": tr("momentum"),
        "xp": tr("experience"),
        "track": on_track,
        "clock": tr("segments of {name}", name=name),
    }
    if node.kind not in what:
        raise ValueError(node.kind)
    before, after = node.number("from"), node.number("to")
    return Delta(what=what[node.kind], before=before, after=after, in_ticks=node.kind == "track")


def _meter(name: str) -> str:
    """An asset's meter is named as in “Starship / Integrity”."""
    if (card := name.rpartition(" / "))[0]:
        return tr("{meter} ({name})", meter=in_sentence(card[2]), name=card[0])
    return in_sentence(name) if name.istitle() else name


def _event(node: Node, name: str, status: str) -> str:
    match node.kind, status:
        case "track", "added":
            return tr("New track: {name}", name=name)
        case "track", "removed":  # as the plugin's older versions say of a track that is completed
            return tr("{name}: finished", name=name)
        case "clock", "added":
            return tr("New clock: {name}", name=name)
        case "asset", "added":
            return tr("New asset: {name}", name=name)
        case "asset", "upgraded" if node.text("ability"):
            return tr("{name}: ability {number} marked", name=name, number=node.number("ability"))
        case "track" | "clock" | "asset", _:
            return f"{name}: {status}"
    raise ValueError(node.kind)


def _initiative(state: str, words: Words) -> str:
    match state.lower().replace("-", " "):
        case "has initiative" | "in control":
            return words.take_initiative
        case "no initiative" | "in a bad spot" | "bad spot":
            return words.lacks_initiative
        case "out of combat":
            return tr("The fight is over")
    raise ValueError(state)


def table_of(node: Node) -> str:
    return node.text("id") or linked_id(node.text("name"))


def title_of(node: Node) -> str:
    """Without the collection that the plugin names a table by, or the name that it gives an unnamed group."""
    name = node.text("name")
    if linked_id(name):
        return label(name).rpartition(" / ")[2]
    group, _, entity = name.partition(": New ")
    return label(group if group == entity else name)


def _comment(node: Node) -> str:
    return node.text("text") if node.kind == "-" and not node.children else node.spelled_out


def oracles_in(node: Node) -> Iterator[Node]:
    if node.kind == "oracle-group":
        for child in node.children:
            yield from oracles_in(child)
    else:
        yield node


def finding_of(node: Node, *, labelled: bool) -> Finding:
    """The rolls that a result led to are part of it."""
    text, face = label(node.text("result")), node.text("roll")
    draws, notes = [], []
    if face.isdecimal() and len(face) < 7:
        row = node.text("row") or text
        draws.append(Draw(table=table_of(node), face=int(face), text=row, is_match=node.flag("match")))
    elif face:
        notes.append(face)
    cursed_die = number_of(node.text("cursed")) or None
    is_cursed = node.flag("replaced") or (cursed_die or 0) >= CursedDie().trigger
    notes += [f"cursed: {node.text('cursed')}"] if node.text("cursed") and not cursed_die else []
    for child in (each for below in node.children for each in oracles_in(below)):
        if child.kind != "oracle":
            notes.append(_comment(child))
            continue
        inner = finding_of(child, labelled=True)
        if inner.text in text or child.flag("part"):
            draws += inner.draws
        else:
            notes.append(inner.line)
        notes += inner.notes
    name = label(node.text("name")).rpartition(" / ")[2] if labelled else ""
    return Finding(
        label=name,
        text=text,
        notes=tuple(notes),
        draws=tuple(draws),
        cursed_die=cursed_die,
        # The player may have chosen another trigger, so an export says whether the die told.
        is_cursed=node.flag("is-cursed") if node.text("is-cursed") else is_cursed,
    )


def lines_of(node: Node) -> Iterator[str]:
    """For an oracle that was asked in the middle of a move."""
    for each in oracles_in(node):
        finding = finding_of(each, labelled=True) if each.kind == "oracle" else None
        yield from (finding.line, *finding.notes) if finding else (_comment(each),)


def dice_of(node: Node) -> DiceRoll | None:
    """None for another kind of node, for dice that we cannot write, and for faces that miss the result."""
    if node.kind != "dice-expr":
        return None
    try:
        notation, total = parse_notation(node.text("expr")), node.number("result")
        thrown = [[each.number(key) for key in each.fields if key.isdigit()] for each in node.children]
        groups = (
            DiceGroup(sides=t.sides, faces=tuple(faces), as_digits=t.as_digits, is_subtracted=t.is_subtracted)
            # Inline mechanics give only the result, which tells the face of a single die.
            for t, faces in zip(notation.terms, thrown or [[total - notation.modifier]], strict=True)
        )
        dice = DiceRoll(groups=tuple(groups), modifier=notation.modifier)
    except (PlainError, ValueError):
        return None
    return dice if (dice.notation, dice.total) == (notation, total) else None
