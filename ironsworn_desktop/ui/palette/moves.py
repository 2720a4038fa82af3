"""Moves and bare rolls: `face danger edge +1`, `strike raider iron`, `endure harm 3`, `wits`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from ironsworn_desktop.campaign.play import ADDS_RANGE
from ironsworn_desktop.content.moves import Approach, MoveCard, RollKind
from ironsworn_desktop.engine.assets.status import held_moves
from ironsworn_desktop.engine.deltas import title_of
from ironsworn_desktop.engine.play import resolving, rolling, setting_up
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL
from ironsworn_desktop.engine.play.open_move import SIDES, open_turn
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import in_sentence, signed, tr
from ironsworn_desktop.ui.palette.matching import fit, mentions, shortlist
from ironsworn_desktop.ui.palette.query import Query
from ironsworn_desktop.ui.palette.results import Result, View, going_to, performing
from ironsworn_desktop.ui.targets import MoveTextTarget, OracleTarget

_LIKELY = 0.02  # enough to settle a tie, and no more
_MOST_AMOUNT = 20  # more than this is a d100


def likely_moves(query: Query, scene: Scene) -> Iterator[Result]:
    """While nothing is typed: the moves that wait, then those that the situation suggests."""
    for move in scene.play.moves[1:] if query.is_plain else ():
        title = title_of(move, scene.ruleset)
        score = fit(query.words, title, also=tr("waiting resume")) if query.text else 1
        command = performing(setting_up.resume, move.id)
        does, card = tr("Bring it back to the card"), scene.ruleset.card(move.move)
        yield Result(title, does, tr("Waiting"), score, command, View.MOVE_CARD, card)
    if not query.text:
        for move_id in (*_next_moves(scene), scene.ruleset.oracle_move):
            yield replace(offer(scene, move_id, 1), tag=tr("Likely next"))


def named_moves(query: Query, scene: Scene) -> Iterator[Result]:
    known = (*scene.ruleset.library.moves.values(), *held_moves(scene))
    cards = [card for card in known if mentions(query.words, card.name)]
    likely = _next_moves(scene) if cards else []
    for card in cards:
        for result in _ways_to_make(query, scene, card):
            yield replace(result, score=result.score + _LIKELY * (card.id in likely))
        if query.is_plain:
            score = fit(query.words, card.name, tr("read text rules"))
            command = going_to(MoveTextTarget(card.id))
            yield Result(card.name, tr("Read it in the Moves tab"), tr("Move"), score, command, subject=card)


def stat_rolls(query: Query, scene: Scene) -> Iterator[Result]:
    """A stat alone rolls the move that is being set up, as a click on the sheet does; or else no move."""
    turn = open_turn(scene) if scene.play.moves else None
    sheet, throw = scene.ruleset.library.sheet, " ".join(query.numbers)
    for key in (*sheet.stats, *(key for key, meter in sheet.meters.items() if meter.is_rollable)):
        if not (score := fit(query.words, scene.ruleset.label(key), also=tr("roll"))):
            continue
        score *= 0.9 if key in sheet.meters else 1  # `supply +1` is more often a gain
        adds = {} if query.signed is None else {"adds": query.signed}
        if turn and not (turn.is_ready or turn.refusal) and (approach := rolling.approach_for(turn, key)):
            does = _roll_text(turn, approach, adds.get("adds", turn.move.adds))
            command = performing(_roll_as_set_up, key, throw=throw, **adds)
            result = Result(
                turn.card.name, does, tr("On the card"), score, command, View.MOVE_CARD, turn.card
            )
            yield _bad_adds(result, adds) or result.with_dice(throw, SIDES)
        yield offer(scene, ACTION_ROLL, score, Approach((key,)), throw, **adds)


def offer(
    scene: Scene,
    move_id: str,
    score: float,
    approach: Approach | None = None,
    throw: str = "",
    **details: Any,
) -> Result:
    """A result that rolls the move with `approach` or, without one, opens it."""
    card = scene.ruleset.card(move_id)
    result = Result(card.name, "", tr("Move"), score, None, subject=card)
    if move_id == scene.ruleset.oracle_move:
        does = tr("Go to the yes/no question. Or type it here: likely is the bridge guarded?")
        return replace(result, does=does, command=going_to(OracleTarget()))
    if barred := _bad_adds(result, details):
        return barred
    turn, result = started(scene, move_id, **details), replace(result, view=View.MOVE_CARD)
    if approach and not turn.refusal and not turn.is_ready:
        command = performing(rolling.start_and_roll, move_id, approach.key, throw=throw, **details)
        result = replace(result, does=_roll_text(turn, approach, turn.move.adds), command=command)
        return result.with_dice(throw, SIDES[turn.card.roll is RollKind.PROGRESS :])
    adds = tr("adds {n}", n=signed(turn.move.adds)) if turn.move.adds else ""
    refusal = turn.refusal.reason if turn.refusal else ""
    does = _joined(tr("Open it on the card"), *_set_up_text(turn), adds, refusal)
    return replace(result, does=does, command=performing(setting_up.start, move_id, **details))


def _ways_to_make(query: Query, scene: Scene, card: MoveCard) -> Iterator[Result]:
    turn, numbers = started(scene, card.id), query.numbers
    details: dict[str, Any] = {}
    if turn.script.amount and len(numbers) in (1, 2, 4) and int(numbers[0]) <= _MOST_AMOUNT:
        is_half_a_throw = len(numbers) == 2 and len(numbers[1]) != len(SIDES)
        if not is_half_a_throw:
            details["amount"], numbers = int(numbers[0]), numbers[1:]
    if query.signed is not None:
        details["adds"] = query.signed
    if (numbers and turn.is_ready) or ("adds" in details and turn.card.roll is not RollKind.ACTION):
        return
    tracks = shortlist(query.words, turn.tracks, lambda track: (track.title,))
    for approach, track in product((None, *turn.approaches), (None, *tracks)):
        named = [" ".join(map(turn.label, approach.values))] if approach else []
        named += [track.title] if track else []
        if score := fit(query.words, card.name, *named, also=tr("roll make")):
            chosen = details | ({"track": track.id} if track else {})
            for each in turn.approaches if numbers and not approach else (approach,):
                yield offer(scene, card.id, score, each, " ".join(numbers), **chosen)


def _next_moves(scene: Scene) -> list[str]:
    ahead = scene.fork()
    resolving.move_on(ahead)
    return list(scene.ruleset.next_moves(ahead))


def started(scene: Scene, move_id: str, **details: Any) -> Turn:
    """The move as it would stand on the card."""
    trial = scene.fork()
    setting_up.start(trial, move_id, **details)
    return open_turn(trial)


def _roll_as_set_up(scene: Scene, using: str, **details: Any) -> str:
    setting_up.set_up(scene, **details)
    scene.field = None
    return rolling.roll(scene, using)


def _bad_adds(result: Result, details: dict[str, Any]) -> Result | None:
    if details.get("adds", 0) in ADDS_RANGE:
        return None
    least, most = signed(ADDS_RANGE[0]), signed(ADDS_RANGE[-1])
    return result.barred(tr("Adds go from {least} to {most}.", least=least, most=most))


def _roll_text(turn: Turn, approach: Approach, adds: int) -> str:
    stats = tr(" or ").join(in_sentence(turn.label(key)) for key in approach.values)
    if turn.card.roll is RollKind.PROGRESS:
        roll = tr("Roll its progress of {n}", n=turn.value(approach.values[0]))
    else:
        roll = tr("Roll +{stat} {adds}", stat=stats, adds=signed(adds) if adds else "").strip()
    is_new = turn.script.tracks and turn.track is None
    new = (
        tr("a new {kind}", kind=turn.scene.ruleset.track(turn.script.tracks[0]).in_sentence) if is_new else ""
    )
    return _joined(roll, *_set_up_text(turn), new)


def _set_up_text(turn: Turn) -> Iterator[str]:
    if turn.track:
        yield turn.track.title
    if turn.script.amount:
        yield f"{in_sentence(turn.script.amount.label)}: {turn.amount}"


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
