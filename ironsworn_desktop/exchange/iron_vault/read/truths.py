"""Reads the plugin's truth blocks, each of which is followed by the truth's text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ironsworn_desktop.campaign.text.links import without_links
from ironsworn_desktop.campaign.world import Truth
from ironsworn_desktop.content.datasworn import key_of
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.world import TruthCard
from ironsworn_desktop.exchange.importing.cards import known_id
from ironsworn_desktop.exchange.importing.loose import bare
from ironsworn_desktop.exchange.iron_vault.nodes import segments
from ironsworn_desktop.exchange.iron_vault.read import body
from ironsworn_desktop.exchange.iron_vault.read.builder import VaultBuilder
from ironsworn_desktop.exchange.iron_vault.read.notes import Note
from ironsworn_desktop.i18n import tr

_LANGUAGE = "iron-vault-truth"
_WORD = re.compile(r"\w+")
_END_OF_A_SENTENCE = re.compile(r"[^\w\s]++(?:\s+|\Z)|[ \t]*(?:\n|\Z)")


class WrittenTruth(NamedTuple):
    name: str  # a truth's id or its name
    note: Note  # whose body is this truth's text alone


def take_truths(notes: Iterable[Note]) -> tuple[list[Note], list[WrittenTruth]]:
    """The notes without their truths, and the truths. A note that held nothing else is gone."""
    kept, truths = [], []
    for note in notes:
        is_our_page = bool(note.ours) and not note.kind and not note.ours.flag("journal")
        if is_our_page or _LANGUAGE not in note.body.lower():
            kept.append(note)
            continue
        rest, found = _split(note)
        truths += found
        if not found or note.fields or any(line.strip() and not body.heading_level(line) for line in rest):
            kept.append(replace(note, body="\n".join(rest)))
    return kept, truths


def settled(builder: VaultBuilder, written: Sequence[WrittenTruth]) -> list[Truth]:
    """A block with no text under it leaves its truth open."""
    cards = list(builder.library.truths.values())
    by_name = {bare(name): card for card in reversed(cards) for name in (card.name, key_of(card.id))}
    truths: dict[str, Truth] = {}
    for name, note in written:
        if not (text := builder.prose(note)):
            continue
        card = builder.library.truths.get(known_id(name, builder.library.truths)) or by_name.get(
            bare(name.rpartition("/")[2])
        )
        if card and card.id not in truths:
            truths[card.id] = _truth(card, _plain(text))
        else:
            builder.keep(tr("Truths"), card.name if card else name, text)
    return list(truths.values())


def _split(note: Note) -> tuple[list[str], list[WrittenTruth]]:
    """A truth's text runs to the next heading or truth. The heading above its block goes with it."""
    rest: list[str] = []
    texts: list[tuple[str, list[str]]] = []
    lines, title = rest, ""
    for segment in segments(note.body):
        inside = [line.strip(" \t>") for line in segment.inside if line.strip(" \t>")]
        if segment.language == _LANGUAGE and inside:
            while rest and not rest[-1].strip():
                rest.pop()
            title = rest.pop() if lines is rest and rest and body.heading_level(rest[-1]) else ""
            texts.append((inside[0], lines := []))
            continue
        if level := body.heading_level(segment.lines[0]):
            if 0 < body.heading_level(title) < level:  # such as the plugin's "Old Truth:"
                rest += ("", title)
            lines, title = rest, ""
        lines += segment.lines
    return rest, [WrittenTruth(name, replace(note, body="\n".join(text))) for name, text in texts]


def _plain(markdown: str) -> str:
    """A truth holds plain text."""
    return "\n".join(map(plain_words, without_links(markdown).split("\n")))


def _truth(card: TruthCard, text: str) -> Truth:
    """Text that begins with an option's words is that option, and whatever follows adds to it."""
    words = list(_WORD.finditer(text))
    tellings = (
        (index, row, option.told(row))
        for index, option in enumerate(card.options)
        for row in (*range(len(option.table.rows) if option.table else 0), None)
    )
    for index, row, told in tellings:
        wanted = _WORD.findall(_plain(told).casefold())
        opening = words[: len(wanted)]
        is_same = wanted and [word[0].casefold() for word in opening] == wanted
        if is_same and (end := _END_OF_A_SENTENCE.match(text, opening[-1].end())):
            return Truth(id=card.id, option=index, row=row, text=text[end.end() :].strip())
    return Truth(id=card.id, text=text)
