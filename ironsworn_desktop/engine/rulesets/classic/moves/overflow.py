"""The two moves that take a loss which its meter could not."""

from collections.abc import Mapping

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.play.offers import answer, choose_one, mark_progress, suffer, together, unless
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Amount, Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.i18n import tr, trn

scripts = Scripts()

_EXCHANGED = ("health", "spirit", "supply")


def _room(turn: Situation, *meters: str) -> dict[str, int]:
    return {key: turn.sheet.room_to_lose(key) for key in meters}


def _spread_loss(points: int, room: Mapping[str, int]) -> Offer:
    """Lose `points`, one at a time, from meters that each have the given `room`."""

    def spread(turn: Turn) -> None:
        options = {
            key: Option(turn.label(key), suffer(**{key: 1}), repeats=most)
            for key, most in room.items()
            if most
        }
        if count := min(points, sum(room.values())):
            prompt = trn("Choose where to lose {n} point", "Choose where to lose {n} points", count)
            question = Question(prompt=prompt, options=options, least=count, most=count, is_allocation=True)
            answer(question)(turn)

    return spread


@scripts(ids.OUT_OF_SUPPLY, amount=Amount(tr("Further supply lost"), lambda _: 0))
def out_of_supply(turn: Turn) -> Offer:
    """When it is owed, supply ran out back then, and may have been made good since."""
    room = _room(turn, "health", "spirit", "momentum")
    return together(
        _run_out if turn.move.owed_by is None else nothing,
        _spread_loss(turn.amount, room),
        suffer(momentum=max(turn.amount - sum(room.values()), 0)),
    )


def _run_out(turn: Turn) -> None:
    """Each of the party pays a further loss."""
    turn.sheet.set_meter("supply", 0)
    for ally in turn.sheet.allies if turn.amount else ():
        turn.sheet.of(ally.id).owe(ids.OUT_OF_SUPPLY, amount=turn.amount)


def _with_progress(turn: Situation) -> Track | None:
    return next((track for track in turn.tracks if track.ticks), None)


def _needs_something_to_lose(turn: Situation) -> Refusal | None:
    can_pay = sum(_room(turn, *_EXCHANGED).values()) >= turn.amount or (turn.track and turn.track.ticks)
    if can_pay or not _with_progress(turn):
        return None
    return Refusal("needs_track", tr("Choose a quest, journey or fight that has progress to lose."))


@scripts(
    ids.FACE_A_SETBACK,
    amount=Amount(tr("Momentum lost past −6")),
    tracks=(TrackKind.VOW, TrackKind.JOURNEY, TrackKind.FOE),
    usual_track=_with_progress,
    refusal=_needs_something_to_lose,
)
def face_a_setback(turn: Turn) -> Offer:
    room = _room(turn, *_EXCHANGED)
    left = sum(room.values())
    falls_short = left < turn.amount and (not left or _with_progress(turn))
    options = {
        "exchange": Option(
            tr("Pay in health, spirit or supply"),
            _spread_loss(turn.amount, room),
            unless(falls_short, tr("Too little is left to pay with")),
        ),
        "progress": Option(
            tr("Lose progress"),
            mark_progress(-turn.amount),
            unless(
                not (turn.track and turn.track.ticks),
                tr("No quest, journey or fight with progress is chosen"),
            ),
        ),
    }
    if all(option.refusal for option in options.values()):
        options["nothing"] = Option(tr("Nothing is left to lose"), nothing)
    return choose_one(**options)
