"""Reads a mechanics node as a change in the journal."""

import re
from pathlib import PurePosixPath

from ironsworn_desktop.campaign.journal import Delta
from ironsworn_desktop.exchange.iron_vault.nodes import Node
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.rules import progress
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


def change_of(node: Node) -> Delta:
    """Raises ValueError if the node tells of no change that we know."""
    name = label(node.text("name"))
    if node.kind == "-":
        return Delta(what=node.text("text"))
    if node.kind in ("initiative", "position"):
        return Delta(what=_initiative(node.text("to")))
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
        "meter": in_sentence(name) if name.istitle() else name,
        "burn": tr("momentum"),
        "xp": tr("experience"),
        "track": on_track,
        "clock": tr("segments of {name}", name=name),
    }
    if node.kind not in what:
        raise ValueError(node.kind)
    before, after = node.number("from"), node.number("to")
    return Delta(what=what[node.kind], before=before, after=after, in_ticks=node.kind == "track")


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


def _initiative(state: str) -> str:
    match state.lower().replace("-", " "):
        case "has initiative" | "in control":
            return tr("Take the initiative")
        case "no initiative" | "in a bad spot" | "bad spot":
            return tr("Your foe has the initiative")
        case "out of combat":
            return tr("The fight is over")
    raise ValueError(state)
