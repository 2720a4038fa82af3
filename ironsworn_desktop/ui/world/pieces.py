"""Widgets that the parts of the World tab share: a quest starter, a credit and the way back."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QLabel, QLayout, QWidget

from ironsworn_desktop.campaign.text.links import without_links
from ironsworn_desktop.content.datasworn import Source
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.targets import JournalTarget
from ironsworn_desktop.ui.widgets.basic import Button, column, discard, holding, label, row, set_tip
from ironsworn_desktop.ui.widgets.rules_text import RulesText

_EXCERPT = 200  # characters, which is more than a line shows


def open_move(controller: Controller, action: Callable[..., str], *args: object) -> None:
    """Perform an action that opens a move, and turn to the journal for it."""
    if controller.perform(action, *args):
        controller.go_to(JournalTarget())


def excerpt(markdown: str) -> str:
    """The beginning of the player's text, as one plain line."""
    lines = (plain_words(line.lstrip("#> ")) for line in without_links(markdown[:_EXCERPT]).splitlines())
    return " · ".join(filter(None, lines))


def setting_text(controller: Controller, markdown: str) -> RulesText:
    text = RulesText(markdown)
    text.linkActivated.connect(controller.follow_link)
    return text


def caption(text: str) -> QLabel:
    return label(text, Type.LABEL, "muted")


def quest_starter(
    controller: Controller, subject: str, starter: str, on_swear: Callable[[], object]
) -> QWidget:
    swear = Button(tr("Swear this vow"), on_swear, "link", name=tr("Swear this vow: {name}", name=subject))
    heading = row(caption(tr("Quest starter")), "stretch", swear)
    parts = column(heading, setting_text(controller, starter), gap=0, margins=(GAP + TIGHT, TIGHT, GAP, GAP))
    return holding(parts, "notice")


def credit(sources: Iterable[Source]) -> QLabel:
    lines = (
        tr(
            "From {title} by {authors} ({site}), under {licence}.",
            title=source.title,
            authors=", ".join(source.authors),
            site=source.site,
            licence=source.licence_name,
        )
        for source in sources
    )
    return label("\n".join(dict.fromkeys(lines)), Type.SMALL, "muted", wrap=True)


def back_button(pressed: Callable[[], object]) -> Button:
    button = Button("‹", pressed, "quiet", Type.NUMBER, name=tr("Back"))
    button.setFixedWidth(24)
    set_tip(button, tr("Back (Esc)"))
    return button


def refill(layout: QLayout, widgets: Iterable[QWidget]) -> None:
    while item := layout.takeAt(0):
        if old := item.widget():
            discard(old)
    for widget in widgets:
        layout.addWidget(widget)
        widget.show()
