"""Lose Momentum and Sacrifice Resources, which pass on what their meters cannot take."""

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.play.offers import choose_one, mark, mark_progress, suffer, together, unless
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Amount, Fact, Offer, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import sacrifice_hold, suffer_moves
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr

scripts = Scripts()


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
    is_cornered = source == "momentum" or not room["momentum"]
    options = more | {
        key: Option(
            each.label, each.offer, unless(is_cornered and not room[key], tr("Nothing is left there"))
        )
        for key, each in suffer_moves(turn, amount).items()
        if key != source and (room[key] or key not in ("supply", "hold"))
    }
    if all(option.refusal for option in options.values()):
        options["nothing"] = Option(tr("Nothing is left to lose"), nothing)
    return choose_one(tr("The cost must fall elsewhere"), **options)


def _with_progress(turn: Situation) -> Track | None:
    """Only a loss that momentum cannot take has to do with a track."""
    is_too_much = turn.amount > turn.sheet.room_to_lose("momentum")
    return next((track for track in turn.tracks if track.ticks and is_too_much), None)


@scripts(
    ids.LOSE_MOMENTUM,
    amount=Amount(tr("Momentum lost")),
    tracks=(TrackKind.VOW, TrackKind.JOURNEY, TrackKind.CONNECTION, TrackKind.FOE),
    usual_track=_with_progress,
    may_lack_a_track=True,
)
def lose_momentum(turn: Turn) -> Offer:
    paid = min(turn.amount, turn.sheet.room_to_lose("momentum"))
    if paid == turn.amount:
        return suffer(momentum=paid)
    has_progress = turn.track and turn.track.ticks
    progress = Option(
        tr("Lose progress"),
        mark_progress(-1),
        unless(not has_progress, tr("No track with progress is chosen")),
    )
    return together(
        suffer(momentum=paid), _passed_on(turn, "momentum", turn.amount - paid, progress=progress)
    )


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
