"""What a Starforged party owns in Foundry: its ship with its hold, and its treasury."""

from collections.abc import Sequence

from ironsworn_desktop.campaign.ledger import MOST_VALUE, Ledger, Treasure
from ironsworn_desktop.exchange.foundry.documents import Document
from ironsworn_desktop.exchange.importing import limits
from ironsworn_desktop.exchange.importing.builder import Builder, facts
from ironsworn_desktop.exchange.importing.cards import GivenCard, known_card
from ironsworn_desktop.exchange.importing.games import FLAGSHIP, ISLES, STARSHIP, TREASURE, usual_ship
from ironsworn_desktop.exchange.importing.loose import bare, number_of, text_of
from ironsworn_desktop.exchange.importing.party import vehicle_troubles
from ironsworn_desktop.i18n import tr

_FULL_HOLD = 5


def add_ship(builder: Builder, actors: Sequence[Document]) -> None:
    """A starship actor's troubles, and a sheet's hold, go on the card of the party's ship."""
    given = (GivenCard(id=item.card_id, name=item.name) for each in actors for item in each.items_of("asset"))
    held = {card.id for each in given if (card := known_card(each, builder.library))}
    usual = usual_ship(builder.options)
    has_ship, ships = bool(held & {STARSHIP, FLAGSHIP}), [each for each in actors if each.kind == "starship"]
    for actor in ships:
        troubles = [key for key in vehicle_troubles(builder.library) if actor.body.flag("debility", key)]
        if has_ship:
            builder.ship |= dict.fromkeys(troubles, True)
        else:
            values: dict[str, object] = {"name": actor.name, **dict.fromkeys(troubles, True)}
            builder.share_cards(actor.name, [GivenCard(id=usual, values=values, meter=actor.value("health"))])
            held.add(usual)
    _add_hold(builder, actors, has_hold=FLAGSHIP in held)


def _add_hold(builder: Builder, actors: Sequence[Document], *, has_hold: bool) -> None:
    """Every sheet has the meter, in any game. The party's sheet is believed first."""
    sheets = [each for kind in ("shared", "character") for each in actors if each.kind == kind]
    for sheet in (each for each in sheets if number_of(each.value("hold")) is not None):
        what = tr("{name}: hold", name=sheet.name)
        hold = builder.number(sheet.value("hold"), range(_FULL_HOLD + 1), _FULL_HOLD, what)
        if has_hold and (shared := builder.ship.setdefault("supply", hold)) != hold:
            builder.changed.append(
                tr("{what} was {was}. The party shares {n}.", what=what, was=hold, n=shared)
            )
        elif not has_hold and hold != _FULL_HOLD and ISLES in builder.options:
            builder.left.append(tr("{what} was {n}, and the party has no ship with one.", what=what, n=hold))


def add_treasury(builder: Builder, actors: Sequence[Document]) -> None:
    entries = [(each, item) for each in actors for item in each.items_of("ledgerentry")]
    if not (entries or any(each.kind == "treasury" for each in actors)):
        return
    limits.TREASURES.check(len(entries))
    treasures = []
    for actor, item in entries:
        what = tr("{name}: value", name=item.name)
        value = builder.number(item.value("value"), range(MOST_VALUE + 1), 0, what)
        treasures.append(Treasure(name=item.name, value=value))
        others = {
            key: text_of(v) for key, v in item.body.items() if bare(key) not in ("value", "description")
        }
        builder.keep(actor.name, item.name, f"{facts(others)}\n\n{item.markdown('description')}".strip())
    builder.options.add(TREASURE)
    builder.campaign["ledger"] = Ledger(treasures=tuple(treasures))
