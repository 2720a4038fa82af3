"""Saves a sheet or a chronicle as Markdown or HTML."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from html import escape
from pathlib import Path

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.picture import is_png
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.markdown import alt_text, prose_html
from ironsworn_desktop.exchange.print_request import PrintKind, PrintRequest
from ironsworn_desktop.exchange.progress import Progress, unwatched
from ironsworn_desktop.exchange.text import manuscript
from ironsworn_desktop.exchange.text.chronicle import chronicle
from ironsworn_desktop.exchange.text.mechanics import element, rich_html, shared_shapes, text_html
from ironsworn_desktop.exchange.text.plain_markdown import mechanics_markdown, paragraphs_markdown
from ironsworn_desktop.exchange.text.sheet import sheets
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.storage.atomic import written_whole

# After a word, the signs in "add +1" and "= 5" can start nothing, nor can a plus before a digit.
_NEEDLESS_ESCAPE = re.compile(r"(?<=\w )\\(?=[+=])|\\(?=\+\d)")
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_ROLES = {manuscript.Remark: "remark", manuscript.Dateline: "label dateline"}
_HEADING_TAG = re.compile(r"<(/?)h(\d)>")


class _Markdown(str):
    """A piece of the page that is not HTML, and needs no converting."""

    __slots__ = ()


def export_text(
    request: PrintRequest,
    /,
    state: State,
    journal: Iterable[Entry],
    out: Path,
    progress: Progress = unwatched,
) -> None:
    """If this fails or is cancelled, any file that was at `out` is still there."""
    if request.what is PrintKind.CHRONICLE:
        document = chronicle(state, journal, mechanics=request.mechanics, with_art=request.with_art)
    else:
        document = sheets(state, request.characters)
    write_text(document, out, progress)


def write_text(document: manuscript.Manuscript, out: Path, progress: Progress) -> None:
    render = _as_markdown if out.suffix.lower() == ".md" else _as_html
    with written_whole(out, overwrite=True) as scratch:
        scratch.write_bytes(render(document, progress).encode())
        progress(1, 1)


def _as_markdown(document: manuscript.Manuscript, progress: Progress) -> str:
    """What `plain_markdown` does not write is made from the HTML, so that what was text there is escaped."""
    from markdownify import ATX, MarkdownConverter  # It takes 100 ms to load, and no other format needs it.

    converter = MarkdownConverter(heading_style=ATX, bullets="-", escape_misc=True, strip=["a", "img"])
    numbers: dict[bytes, int] = {}  # The pictures' bytes stand at the end, out of the text's way.

    def image(data: bytes, words: str) -> str:
        number = numbers.setdefault(data, len(numbers) + 1)
        return _Markdown(f"![{alt_text(words)}][picture-{number}]")

    def render(block: manuscript.Block) -> Iterator[str]:
        if isinstance(block, manuscript.Figure | manuscript.MapFigure):
            yield image(block.data, block.text)
            yield f"<p>{element('i', block.text)}</p>" if block.has_caption else ""
            return
        if isinstance(block, manuscript.Profile) and block.portrait:
            yield image(block.portrait, tr("Portrait"))
        yield _plain_block(block)

    pieces = _pieces(document, progress, render)
    converted = (each if isinstance(each, _Markdown) else converter.convert(each).strip() for each in pieces)
    # In code, a backslash is the player's own.
    tidied = [
        _NEEDLESS_ESCAPE.sub("", each) if "\\" in each and "`" not in each else each
        for each in converted
        if each
    ]
    addresses = (f"[picture-{number}]: {_address(data)}" for data, number in numbers.items())
    return "\n\n".join((*tidied, *addresses)) + "\n"


def _as_html(document: manuscript.Manuscript, progress: Progress) -> str:
    """One web page that needs nothing else: no script, no font and no network."""
    style = (RESOURCES / "export.css").read_text(encoding="utf-8")
    head = (
        '<!doctype html>\n<html>\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f"<title>{escape(document.title)}</title>\n<style>\n{style}</style>\n</head>",
    )
    body = f'<body class="{"book" if document.has_contents else "sheet"}">'
    shapes = [shared_shapes(document.emblems)] if document.has_contents else []
    pieces = _pieces(document, progress, lambda block: [_block(block)], document.art_credit)
    return "\n".join((*head, body, *shapes, *pieces, "</body>\n</html>\n"))


def _pieces(
    document: manuscript.Manuscript,
    progress: Progress,
    render: Callable[[manuscript.Block], Iterable[str]],
    art_credit: str = "",
) -> Iterator[str]:
    """The page's body, one whole element at a time."""
    subtitle = element("p", document.subtitle, "remark")
    yield f"<header>{element('h1', document.title)}{subtitle}</header>"
    if document.has_contents:
        titles = (f"{part.kicker}: {part.title}" if part.kicker else part.title for part in document.parts)
        rows = (f'<li><a href="#part-{n}">{text_html(title)}</a></li>' for n, title in enumerate(titles, 1))
        yield f"<nav>{element('h2', tr('Contents'))}<ul>{''.join(rows)}</ul></nav>"
    for number, (part, blocks) in enumerate(document.with_progress(progress), 1):
        kicker = f"<small>{text_html(part.kicker)}<span>: </span></small>" if part.kicker else ""
        yield f'<h2 id="part-{number}">{kicker}{text_html(part.title)}</h2>'
        yield from (piece for block in blocks for piece in render(block))
    credit_lines = (element("p", credit) for credit in (*document.credits, art_credit))
    yield f"<footer><hr>{''.join(credit_lines)}</footer>"


def _plain_block(block: manuscript.Block) -> str:
    """Markdown has no style sheet, so what sets a block apart must be in its elements."""
    if isinstance(block, manuscript.Mechanic):
        return _Markdown(mechanics_markdown(block.pieces))
    if isinstance(block, manuscript.Prose) and (paragraphs := paragraphs_markdown(block.text)):
        return _Markdown(paragraphs)
    return f"<p>{element('i', block.text)}</p>" if isinstance(block, manuscript.Dateline) else _block(block)


def _block(block: manuscript.Block) -> str:
    match block:
        case manuscript.Prose():
            # The page's own headings are the first two levels.
            return _HEADING_TAG.sub(lambda tag: f"<{tag[1]}h{max(3, int(tag[2]))}>", prose_html(block.text))
        case manuscript.Heading():
            return _heading(block)
        case manuscript.Profile() | manuscript.Figure() | manuscript.MapFigure():
            return _profile(block) if isinstance(block, manuscript.Profile) else _figure(block)
        case manuscript.Listing():
            rows = (
                f"<li><b>{text_html(name)}</b>{f'<span> — </span>{text_html(detail)}' if detail else ''}</li>"
                for name, detail in block.items
            )
            return f'{element("h3", block.text, "label")}<ul class="listing">{"".join(rows)}</ul>'
        case manuscript.Mechanic():
            return "".join(map(rich_html, block.pieces))
    role = _ROLES.get(type(block), "")
    return "".join(element("p", paragraph, role) for paragraph in re.split(r"\n\s*\n", block.text))


def _heading(heading: manuscript.Heading) -> str:
    if isinstance(heading, manuscript.Subject):
        name = f"<h3>{text_html(heading.text)} <small><span>— </span>{text_html(heading.kind)}</small></h3>"
        return name + element("p", heading.whereabouts, "remark")
    return element("h3", heading.text)


def _profile(profile: manuscript.Profile) -> str:
    picture = _image(profile.portrait, tr("Portrait")) if profile.portrait else ""
    words = element("h3", profile.text) + element("p", profile.standing, "label")
    return f'<div class="profile">{picture}{words}</div>' if picture or words else ""


def _figure(figure: manuscript.Figure | manuscript.MapFigure) -> str:
    role = "map" if isinstance(figure, manuscript.MapFigure) else "painting" if figure.art else ""
    opening = f'figure class="{role}"' if role else "figure"
    caption = element("figcaption", figure.text) if figure.has_caption else ""
    return f"<{opening}>{_image(figure.data, figure.text)}{caption}</figure>"


def _image(data: bytes, words: str) -> str:
    return f'<img alt="{escape(words)}" src="{_address(data)}">'


def _address(data: bytes) -> str:
    kind = "png" if is_png(data) else "webp" if data.startswith(b"RIFF") else "jpeg"
    return f"data:image/{kind};base64,{b64encode(data).decode()}"
