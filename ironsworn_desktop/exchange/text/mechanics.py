"""Rolls, answers and banners as HTML."""

from collections.abc import Iterable
from html import escape

from ironsworn_desktop.campaign.text.setting import Aside, Banner, MoveLine, Piece, Quotation, Reply
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.content.emblems import emblem_shapes

_DIE_SHAPES = {
    "d6": '<rect x="3" y="3" width="18" height="18" rx="3.5"/>',
    "d10": '<path d="M12 .8 22.6 8.6 21.2 17 12 23.2 2.8 17 1.4 8.6Z"/>',
}


def shared_shapes(emblems: Iterable[str]) -> str:
    """The dice and these emblems, which stand once in a page however often they are shown."""
    shapes = _DIE_SHAPES | {emblem: emblem_shapes()[emblem] for emblem in sorted(emblems)}
    groups = "".join(f'<g id="{name}">{shape}</g>' for name, shape in shapes.items())
    return f'<svg class="shapes" aria-hidden="true"><defs>{groups}</defs></svg>'


def rich_html(piece: Piece) -> str:
    match piece:
        case MoveLine():
            return _move(piece)
        case Reply():
            answer = element("strong", piece.answer, "long" if piece.is_long else "")
            return (
                f'<p class="reply">{element("i", piece.question)} {answer} {element("small", piece.dice)}</p>'
            )
        case Banner():
            shape = f'<svg viewBox="0 0 512 512" aria-hidden="true"><use href="#{piece.emblem}"/></svg>'
            words = element("p", piece.caption, "label") + element("p", piece.name)
            return f'<div class="banner {piece.turn}">{shape if piece.emblem else ""}{words}</div>'
        case Quotation():
            return f'<p class="quotation">{element("i", piece.text)} {element("small", piece.face)}</p>'
        case Aside():
            return element("p", piece.text, "aside centred" if piece.is_centred else "aside")


def text_html(text: str) -> str:
    return "<br>".join(escape(line.strip(), quote=False) for line in text.strip().splitlines())


def _move(move: MoveLine) -> str:
    words = (
        element("span", move.who),
        element("b", move.title),
        element("span", move.outcome.label if move.outcome else "", "label"),
        element("span", move.burn, "label burned"),
        element("span", move.match, "label match"),
        DOT.join(element("span", result) for result in move.results),
    )
    role, line = (
        f"move {move.outcome or ''}".strip(),
        f"<span>{' '.join(filter(None, words))}</span>{_dice(move)}",
    )
    if not move.details:
        return f'<div class="{role}"><div>{line}</div></div>'
    details = "<br>".join(map(text_html, move.details))
    return f'<details class="{role}"><summary>{line}</summary>{details}</details>'


def _dice(move: MoveLine) -> str:
    """They are only a picture: the sums are among the details."""
    if (roll := move.roll) is None:
        return ""
    action = _die("d6", roll.action, "action", is_struck=roll.action_cancelled) if roll.action else ""
    challenge = (
        _die("d10", face, "beaten" if roll.beats(face) else "holds", is_struck=roll.cancels(face))
        for face in roll.challenge
    )
    shown = "".join((action, element("span", move.adds), *challenge))
    return f'<span class="dice" aria-hidden="true">{shown}</span>'


def _die(shape: str, face: int, role: str, *, is_struck: bool) -> str:
    strike = '<path d="M4 20 20 4"/>' if is_struck else ""
    return (
        f'<svg class="{"burned" if is_struck else role}" viewBox="0 0 24 24">'
        f'<use href="#{shape}"/>{strike}<text x="12" y="16.5">{face}</text></svg>'
    )


def element(tag: str, text: str, role: str = "") -> str:
    opening = f'{tag} class="{role}"' if role else tag
    return f"<{opening}>{text_html(text)}</{tag}>" if text.strip() else ""
