"""A manuscript as Markdown. It is made from the HTML, so that what was text there is escaped here."""

from markdownify import ATX, MarkdownConverter

from ironsworn_desktop.exchange.importing.request import Progress
from ironsworn_desktop.exchange.text.manuscript import Manuscript
from ironsworn_desktop.exchange.text.web_page import pieces


def as_markdown(manuscript: Manuscript, progress: Progress) -> str:
    converter = MarkdownConverter(heading_style=ATX, bullets="-", escape_misc=True, strip=["a", "img"])
    converted = (converter.convert(piece).strip() for piece in pieces(manuscript, progress))
    return "\n\n".join(filter(None, converted)) + "\n"
