"""Rolls, answers and ordinary paragraphs as Markdown. Converting them from HTML would be slow."""

import re
from collections.abc import Iterable

from ironsworn_desktop.campaign.text.markdown import prose_tokens
from ironsworn_desktop.campaign.text.setting import Aside, Banner, MoveLine, Piece, Quotation, Reply
from ironsworn_desktop.campaign.text.wording import DOT

_BREAK = "  \n"
_SPACES = re.compile(r"\t[ \t]*| [ \t]+")
_MARKUP = re.compile(r"[][\\&<>`~=+|*_]")
_BLOCK_MARKERS = (  # in each, the backslash goes between the two groups
    re.compile(r"(\s|^)(-+(?:\s|$))"),
    re.compile(r"(\s|^)(#{1,6}(?:\s|$))"),
    re.compile(r"((?:\s|^)[0-9]{1,9})([.)](?:\s|$))"),
)
_MAY_MARK_A_BLOCK = re.compile(r"[-#]|[0-9][.)]")
_MARKERS = {"em": "*", "strong": "**", "s": "~~", "br": _BREAK}


def paragraphs_markdown(prose: str) -> str | None:
    """A player's prose, or None if it has more structure than paragraphs and emphasis."""
    paragraphs: list[list[str]] = []
    for token in prose_tokens(prose):
        if token.type == "paragraph_open":
            paragraphs.append([])
        elif token.type == "text":
            paragraphs[-1].append(_escaped(token.content))
        elif token.tag in _MARKERS:
            paragraphs[-1].append(_MARKERS[token.tag])
        elif token.type != "paragraph_close":
            return None
    return "\n\n".join(filter(None, ("".join(each).rstrip().lstrip(" \n") for each in paragraphs))).strip()


def mechanics_markdown(pieces: Iterable[Piece]) -> str:
    lines = "\n\n".join(filter(None, (_piece(piece).strip() for piece in pieces))).splitlines()
    return "\n".join(f"> {line}" if line else ">" for line in lines)


def _piece(piece: Piece) -> str:
    match piece:
        case MoveLine():
            told = (piece.outcome.label if piece.outcome else "", *piece.results, piece.sums)
            return DOT.join(filter(None, (_text(piece.who), _text(piece.title, "**"), *map(_text, told))))
        case Reply():
            return f"{_text(piece.question, '*')} {_text(piece.answer, '**')}".rstrip() + _after_a_dot(
                piece.dice
            )
        case Banner():
            return f"◆ {_text(piece.caption, '**')} ◆{_BREAK}{_text(piece.name, '*')}"
        case Quotation():
            return f"{_text(piece.text, '*')}{_after_a_dot(piece.face)}"
        case Aside():
            return _text(piece.text)


def _after_a_dot(text: str) -> str:
    return text and f"{DOT}{_text(text)}"


def _text(text: str, marker: str = "") -> str:
    lines = _BREAK.join(_escaped(line.strip()) for line in text.strip().splitlines())
    return lines and f"{marker}{lines}{marker}"


def _escaped(text: str) -> str:
    """The same characters are escaped as by markdownify, which writes the rest of the file."""
    text = _MARKUP.sub(lambda markup: f"\\{markup[0]}", _SPACES.sub(" ", text))
    for marker in _BLOCK_MARKERS if _MAY_MARK_A_BLOCK.search(text) else ():
        text = marker.sub(r"\1\\\2", text)
    return text
