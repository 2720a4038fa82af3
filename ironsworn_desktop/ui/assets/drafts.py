"""What a card of the player's own starts from: nothing, or another card."""

import re

from ironsworn_desktop.campaign.asset import OwnAbility, OwnCard, OwnMeter
from ironsworn_desktop.content.assets import ControlKind
from ironsworn_desktop.engine.held import Held
from ironsworn_desktop.i18n import tr

_LINK = re.compile(r"\[([^\]]*)\]\(datasworn:[^)]*\)")


def blank_card() -> OwnCard:
    return OwnCard(name=tr("New card"), category="Path", abilities=(OwnAbility(),))


def copy_of(held: Held) -> OwnCard:
    """A printed card's scripts stay behind, so each ability is a reminder on the moves that it links to."""
    card = held.card
    if held.asset.own:
        return held.asset.own
    return OwnCard(
        name=card.name,
        category=card.category,
        requirement=_LINK.sub(r"*\1*", card.requirement),
        abilities=tuple(
            OwnAbility(
                name=each.name,
                text=_LINK.sub(r"*\1*", each.text),
                moves=tuple(move for move in dict.fromkeys(each.names_moves) if f"{move})" in each.text),
            )
            for each in card.abilities
        ),
        blanks={blank.key: blank.label for blank in card.blanks},
        meters={
            each.key: OwnMeter(label=each.label, maximum=held.maximum(each.key))
            for each in card.controls
            if each.kind is ControlKind.METER
        },
        counts_as_debility=card.counts_as_debility,
    )
