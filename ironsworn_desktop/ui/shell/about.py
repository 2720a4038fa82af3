"""About the app, and whose work it holds."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QWidget

from ironsworn_desktop import __version__
from ironsworn_desktop.content.art import icons_credit, paintings_credit
from ironsworn_desktop.content.datasworn import Source
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.shell.masthead import Masthead
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, section_heading
from ironsworn_desktop.ui.widgets.dialog_frame import SIDE, Dialog, fit_to_screen
from ironsworn_desktop.ui.widgets.scroll import Scroll

_MASTHEAD_HEIGHT = 210


def _work(source: Source) -> str:
    """Homebrew may name no author, address or licence."""
    authors = ", ".join(source.authors)
    work = tr("{title}, by {authors}", title=source.title, authors=authors) if authors else source.title
    work += f" ({source.site})" if source.site else ""
    return f"{work}: {source.licence_name}" if source.licence else work


def _works(sources: Iterable[Source]) -> str:
    return "\n".join(sorted(set(map(_work, sources))))


def _credits(sources: Iterable[Source], packs: Iterable[Source]) -> dict[str, str]:
    homebrew = _works(packs)
    return {
        **({tr("Homebrew in this campaign"): homebrew} if homebrew else {}),
        tr("Rules text"): _works(sources)
        + "\n\n"
        + tr(
            "The text was reformatted, and comes by way of the Datasworn project. "
            "In Ironsworn and Delve, moves, assets, "
            "oracles, themes and domains are under CC BY 4.0 (creativecommons.org/licenses/by/4.0). Foes, "
            "truths, the atlas, ready-made sites and rarities are under "
            "CC BY-NC-SA 4.0 (creativecommons.org/licenses/by-nc-sa/4.0), so this build "
            "is for non-commercial use. This app is not an official Ironsworn product."
        )
        + "\n\n"
        + tr(
            "Starforged and Sundered Isles are also by Shawn Tomkin. All of Starforged's text, and the moves "
            "of Sundered Isles, are under CC BY 4.0. The assets, oracles, truths and realms of "
            "Sundered Isles are under CC BY-NC-SA 4.0."
        ),
        tr("Paintings and icons"): f"{paintings_credit()}\n{icons_credit()}",
        tr("Fonts"): tr(
            "Alegreya, by Juan Pablo del Peral, and Barlow and Barlow Condensed, by Jeremy Tribby: "
            "SIL Open Font License 1.1."
        ),
        tr("Emblems"): tr(
            "From game-icons.net, by Lorc, Delapouite and its other contributors, and recoloured: "
            "CC BY 3.0 (creativecommons.org/licenses/by/3.0)."
        ),
        tr("Spelling"): tr(
            "Hunspell, by László Németh and others (Mozilla Public License 1.1), through chunspell. The "
            "English dictionaries are from SCOWL, by Kevin Atkinson and others (MIT and BSD licences)."
        ),
        tr("Software"): tr(
            "This app is under the MIT License. It is built on Qt {qt} and PySide6 (LGPL 3), Python "
            "(PSF License), pypdf (BSD License), and pydantic, markdown-it-py, markdownify, Beautiful Soup, "
            "PyYAML and ckdl (MIT License), and PyStemmer with Snowball (MIT and BSD Licenses).",
            qt=qVersion(),
        ),
    }


class About(Dialog):
    def __init__(self, sources: Iterable[Source], packs: Iterable[Source], parent: QWidget) -> None:
        super().__init__(parent, tr("About Ironsworn Desktop"))
        masthead = Masthead(tr("Version {version}. It never uses the network.", version=__version__), 32)
        masthead.setMaximumHeight(_MASTHEAD_HEIGHT)
        sections = column(gap=2, margins=(6, 6, 6, 0))  # clear of the focus ring
        for title, text in _credits(sources, packs).items():
            paragraph = label(text, wrap=True)
            paragraph.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            sections.addLayout(column(section_heading(title), paragraph, 10, gap=2))
        sections.addStretch()
        footer = row("stretch", Button(tr("Close"), self.accept, "primary"))
        scroll = Scroll(sections, tr("Credits and licences"))
        body = column(scroll, footer, gap=12, margins=(SIDE, 12, SIDE, 12))
        parts = column(masthead, body, gap=0, grow=body)
        parts.setStretch(0, 1)
        self.setLayout(parts)
        fit_to_screen(self, 660, 600)
