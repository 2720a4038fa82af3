"""A manuscript as one web page that needs nothing else: no script, no font and no network."""

import re
from base64 import b64encode
from collections.abc import Iterator
from html import escape

from ironsworn_desktop.campaign.text.markdown import prose_html
from ironsworn_desktop.exchange.importing.request import Progress
from ironsworn_desktop.exchange.text.manuscript import (
    Block,
    Heading,
    Listing,
    Manuscript,
    Mechanic,
    Part,
    Profile,
    Prose,
    Remark,
    Subject,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import RESOURCES

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_HEADING_TAG = re.compile(r"<(/?)h(\d)>")


def as_html(manuscript: Manuscript, progress: Progress) -> str:
    style = (RESOURCES / "export.css").read_text(encoding="utf-8")
    return "\n".join(
        (
            '<!doctype html>\n<html>\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            f"<title>{escape(manuscript.title)}</title>\n<style>\n{style}</style>\n</head>",
            f'<body class="{"book" if manuscript.has_contents else "sheet"}">',
            *pieces(manuscript, progress),
            "</body>\n</html>\n",
        )
    )


def pieces(manuscript: Manuscript, progress: Progress) -> Iterator[str]:
    """The page's body, one whole element at a time."""
    subtitle = _element("p", manuscript.subtitle, "remark")
    yield f"<header>{_element('h1', manuscript.title)}{subtitle}</header>"
    if manuscript.has_contents:
        rows = (
            f'<li><a href="#part-{number}">{_text(_full_title(part))}</a></li>'
            for number, part in enumerate(manuscript.parts, 1)
        )
        yield f"<nav>{_element('h2', tr('Contents'))}<ul>{''.join(rows)}</ul></nav>"
    for number, (part, blocks) in enumerate(manuscript.with_progress(progress), 1):
        kicker = f"<small>{_text(part.kicker)}<span>: </span></small>" if part.kicker else ""
        yield f'<h2 id="part-{number}">{kicker}{_text(part.title)}</h2>'
        yield from map(_block, blocks)
    yield f"<footer><hr>{''.join(_element('p', credit) for credit in manuscript.credits)}</footer>"


def _block(block: Block) -> str:
    match block:
        case Prose():
            # The page's own headings are the first two levels.
            return _HEADING_TAG.sub(lambda tag: f"<{tag[1]}h{max(3, int(tag[2]))}>", prose_html(block.text))
        case Heading():
            return _heading(block)
        case Profile():
            return _profile(block)
        case Listing():
            rows = (
                f"<li><b>{_text(name)}</b>{f'<span> — </span>{_text(detail)}' if detail else ''}</li>"
                for name, detail in block.items
            )
            return f'{_element("h3", block.text, "label")}<ul class="listing">{"".join(rows)}</ul>'
        case Mechanic(wording=wording):
            head = f"<b>{_text(wording.label)}</b> {_text(wording.summary)}"
            body = "<br>".join((head, *map(_text, wording.results)))
            return f'<blockquote class="mechanic"><p>{body}</p></blockquote>'
    role = "remark" if isinstance(block, Remark) else ""
    return "".join(_element("p", paragraph, role) for paragraph in re.split(r"\n\s*\n", block.text))


def _heading(heading: Heading) -> str:
    if isinstance(heading, Subject):
        return f"<h3>{_text(heading.text)} <small><span>— </span>{_text(heading.kind)}</small></h3>"
    return _element("h3", heading.text)


def _profile(profile: Profile) -> str:
    picture = ""
    if portrait := profile.portrait:
        # Encoded afresh: the stored text may hold more than Base64's own characters.
        kind, data = "png" if portrait.is_png else "jpeg", b64encode(portrait.data)
        picture = f'<img alt="{escape(tr("Portrait"))}" src="data:image/{kind};base64,{data.decode()}">'
    words = _element("h3", profile.text) + _element("p", profile.standing, "label")
    return f'<div class="profile">{picture}{words}</div>' if picture or words else ""


def _full_title(part: Part) -> str:
    return f"{part.kicker}: {part.title}" if part.kicker else part.title


def _element(tag: str, text: str, role: str = "") -> str:
    opening = f'{tag} class="{role}"' if role else tag
    return f"<{opening}>{_text(text)}</{tag}>" if text.strip() else ""


def _text(text: str) -> str:
    return "<br>".join(escape(line.strip(), quote=False) for line in text.strip().splitlines())
