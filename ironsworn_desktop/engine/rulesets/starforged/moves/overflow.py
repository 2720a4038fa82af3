"""Lose Momentum and Sacrifice Resources, which pass on what their meters cannot take."""

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.play.offers import choose_one, mark, mark_on, suffer, together, unless
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Amount, Fact, Offer, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    option_among,
    sacrifice_hold,
    suffer_moves,
)
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr

scripts = Scripts()

_UNDERMINED = (TrackKind.VOW, TrackKind.JOURNEY, TrackKind.CONNECTION, TrackKind.FOE)


def _room(sheet: Sheet) -> dict[str, int]:
    """How much each suffer move can take before it must pass the cost on."""
    ship = vehicles.ship_with_hold(sheet)
    return {
        "momentum": sheet.room_to_lose("momentum"),
        "harm": sheet.meter("health"),
        "stress": sheet.meter("spirit"),
        "supply": 0 if sheet.has("unprepared") else sheet.meter("supply"),
        "hold": ship.meter(vehicles.HOLD) if ship and not ship.control(vehicles.UNEQUIPPED) else 0,
        "companion": sum(held.meter("health") for held in sheet.assets.companions),
        "vehicle": sum(held.meter(vehicles.INTEGRITY) for held in vehicles.vehicles(sheet)),
    }


def _passed_on(turn: Turn, source: str, amount: int, **more: Option) -> Offer:
    """With momentum at its least, an empty meter would only hand the cost back, so it is not offered."""
    room = _room(turn.sheet)
    has_no_momentum_to_lose = source == "momentum" or not room["momentum"]
    options = more | {
        key: Option(
            each.label,
            each.offer,
            unless(has_no_momentum_to_lose and not room[key], tr("Nothing is left there")),
        )
        for key, each in suffer_moves(turn, amount).items()
        if key != source and (room[key] or key not in ("supply", "hold"))
    }
    if all(option.refusal for option in options.values()):
        options["nothing"] = Option(tr("Nothing is left to lose"), nothing)
    return choose_one(tr("The cost must fall elsewhere"), **options)


def _lost_progress(turn: Turn) -> Option:
    tracks = (
        each for each in turn.scene.tracks_of(turn.character) if each.ticks and each.kind in _UNDERMINED
    )
    options = {track.id: Option(track.title, mark_on(track, -1)) for track in tracks}
    return option_among(tr("Lose progress"), tr("On which track?"), options, tr("No track has any"))


@scripts(ids.LOSE_MOMENTUM, amount=Amount(tr("Momentum lost")))
def lose_momentum(turn: Turn) -> Offer:
    paid = min(turn.amount, turn.sheet.room_to_lose("momentum"))
    if paid == turn.amount:
        return suffer(momentum=paid)
    rest = _passed_on(turn, "momentum", turn.amount - paid, progress=_lost_progress(turn))
    return together(suffer(momentum=paid), rest)


def _stores(turn: Situation) -> dict[str, str]:
    return (
        {"supply": tr("Your supply"), "hold": tr("The hold")} if vehicles.ship_with_hold(turn.sheet) else {}
    )


@scripts(
    ids.SACRIFICE_RESOURCES, amount=Amount(tr("Supply lost")), facts=(Fact("store", tr("From"), _stores),)
)
def sacrifice_resources(turn: Turn) -> Offer:
    store = turn.fact("store") or "supply"
    paid = min(turn.amount, _room(turn.sheet)[store])
    loss = sacrifice_hold(paid) if store == "hold" else suffer(supply=paid)
    if paid == turn.amount:
        return loss
    run_out = _unequip if store == "hold" else mark("unprepared")
    return together(loss if paid else run_out, _passed_on(turn, store, turn.amount - paid))


def _unequip(turn: Turn) -> None:
    if ship := vehicles.ship_with_hold(turn.sheet):
        turn.sheet.assets.set_control(ship.id, vehicles.UNEQUIPPED, True)
