"""What a card of the player's own starts from: nothing, or another card."""

import re
from collections.abc import Iterator
from functools import partial

from ironsworn_desktop.campaign.asset import OwnAbility, OwnCard
from ironsworn_desktop.content.assets import Ability
from ironsworn_desktop.engine.assets.held import Held, written_out
from ironsworn_desktop.i18n import tr

_LINK = re.compile(r"\[([^\]]*)\]\(datasworn:[^)]*\)")


def blank_card() -> OwnCard:
    return OwnCard(name=tr("New card"), category="Path", abilities=(OwnAbility(),))


def copy_of(held: Held) -> OwnCard:
    return held.asset.own or written_out(held, partial(_LINK.sub, r"*\1*"), _linked_moves)


def _linked_moves(ability: Ability) -> Iterator[str]:
    return (move for move in dict.fromkeys(ability.names_moves) if f"{move})" in ability.text)
