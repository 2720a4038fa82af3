"""A manuscript as Markdown. It is made from the HTML, so that what was text there is escaped here."""

import re

from markdownify import ATX, MarkdownConverter

from ironsworn_desktop.exchange.importing.request import Progress
from ironsworn_desktop.exchange.text.manuscript import Manuscript
from ironsworn_desktop.exchange.text.web_page import pieces

# After a word, the signs in "add +1" and "= 5" can start nothing.
_NEEDLESS_ESCAPE = re.compile(r"(?<=\w )\\(?=[+=])")


def as_markdown(manuscript: Manuscript, progress: Progress) -> str:
    converter = MarkdownConverter(heading_style=ATX, bullets="-", escape_misc=True, strip=["a", "img"])
    converted = (converter.convert(piece).strip() for piece in pieces(manuscript, progress))
    # In code, a backslash is the player's own.
    tidied = (each if "`" in each else _NEEDLESS_ESCAPE.sub("", each) for each in converted if each)
    return "\n\n".join(tidied) + "\n"
