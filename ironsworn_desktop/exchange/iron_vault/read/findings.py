"""Reads the oracle nodes of a mechanics block."""

from collections.abc import Iterator

from ironsworn_desktop.campaign.answer import Draw, Finding
from ironsworn_desktop.exchange.iron_vault.nodes import Node
from ironsworn_desktop.exchange.iron_vault.read.changes import label, linked_id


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
    notes += (f"{key}: {node.text(key)}" for key in ("cursed", "replaced") if node.text(key))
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
    return Finding(label=name, text=text, notes=tuple(notes), draws=tuple(draws))


def lines_of(node: Node) -> Iterator[str]:
    """For an oracle that was asked in the middle of a move."""
    for each in oracles_in(node):
        finding = finding_of(each, labelled=True) if each.kind == "oracle" else None
        yield from (finding.line, *finding.notes) if finding else (_comment(each),)
