"""Aiding an ally, and opposing one."""

from collections.abc import Iterator
from dataclasses import replace

from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.allies import WHICH_ALLY, aided, needs_an_ally
from ironsworn_desktop.engine.play.entry import write_entry
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts, Modifier
from ironsworn_desktop.engine.play.offers import choose_one, for_character, hold, say, set_aside, together
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Refusal, Scripts
from ironsworn_desktop.engine.play.situation import NEW_TRACK, Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves.adventure import advantage
from ironsworn_desktop.engine.rulesets.classic.moves.combat import lacks_initiative
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import TAKE_CONTROL, pay_the_price
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

# Aid

AIDED = Lasting(
    Modifier(
        key="aided",
        label=tr("add +1 on your next move, for each aid"),
        add=lambda turn: sum(boon.count for boon in turn.boons if boon.key == "aided"),
        is_default=True,
    ),
    Lasts.NEXT_MOVE,
    stacks=True,
)


def _aiding_card(library: Library) -> MoveCard:
    aid, secure = library.moves[ids.AID_YOUR_ALLY], library.moves[ids.SECURE_AN_ADVANTAGE]
    return replace(
        secure, id=aid.id, name=aid.name, category=aid.category, text=f"{aid.text}\n\n{secure.text}"
    )


def _can_aid(turn: Situation) -> Refusal | None:
    if turn.sheet.allies and lacks_initiative(turn):
        return Refusal("needs_initiative", tr("In a fight, you need the initiative to aid an ally."))
    return needs_an_ally(turn)


def _share_initiative(turn: Turn) -> None:
    """One strong hit among those who aid an ally keeps the initiative for them, until they next roll."""
    if (ongoing := turn.scene.fight) is None:
        return
    if turn.outcome is Outcome.STRONG_HIT:
        fight.update(turn.scene, aided=sorted({*ongoing.aided, turn.sheet.id}))
        fight.take_initiative(turn)
    elif turn.sheet.id not in ongoing.aided:
        fight.lose_initiative(turn)


@scripts(
    ids.AID_YOUR_ALLY,
    card=_aiding_card,
    counts_as=(ids.SECURE_AN_ADVANTAGE,),
    facts=(WHICH_ALLY,),
    refusal=_can_aid,
    beneficiary=aided,
)
def aid_your_ally(turn: Turn) -> Offer:
    shared_initiative = for_character(aided(turn), _share_initiative)
    if turn.outcome is Outcome.MISS:
        return together(shared_initiative, pay_the_price)
    control = replace(TAKE_CONTROL, offer=hold(AIDED))
    return together(shared_initiative, for_character(aided(turn), advantage(turn.outcome, control)))


# Opposing. The first Face Danger waits, rolled, behind the ally's, which settles both.

_OPPOSE = "oppose_"  # with the ally's id, the key of the first move's tick box
_OPPOSES = "opposes"  # a fact of the ally's move: the first move's id


def opposing_boxes(turn: Situation) -> Iterator[Modifier]:
    if turn.move.move != ids.FACE_DANGER:
        return
    if first := _first_move(turn):
        label = tr("Against {name}: {result}", name=first.character.title, result=_result(first))
        yield Modifier(key=_OPPOSES, label=label, is_default=True)
        return
    for ally in turn.sheet.allies:
        label = tr("You oppose {name}, who rolls too", name=ally.title)
        yield Modifier(key=_OPPOSE + ally.id, label=label, is_exclusive=True)


def settle_opposition(turn: Turn) -> None:
    if (first := _first_move(turn)) and turn.uses(_OPPOSES):
        _compare(first, turn)(turn)
    elif opponent := next((each for each in turn.sheet.allies if turn.uses(_OPPOSE + each.id)), None):
        if all(move.facts.get(_OPPOSES) != turn.move.id for move in turn.scene.play.moves):
            turn.sheet.of(opponent.id).owe(
                ids.FACE_DANGER, at_once=True, facts={_OPPOSES: turn.move.id}, track=NEW_TRACK
            )
        turn.is_set_aside = turn.waits = True


def _first_move(turn: Situation) -> Situation | None:
    waiting = (move for move in turn.scene.play.moves if move.id == turn.move.facts.get(_OPPOSES))
    return next((first for move in waiting if (first := Situation(turn.scene, move)).has_outcome), None)


def _strength(turn: Situation) -> tuple[int, int]:
    return turn.outcome.dice_beaten, turn.move.roll.score if turn.move.roll else 0


def _result(turn: Situation) -> str:
    return tr("{outcome}, score {score}", outcome=turn.outcome.label, score=_strength(turn)[1])


def _compare(first: Situation, second: Turn) -> Offer:
    neither = together(_close(first.move), set_aside)
    if not (first.outcome.is_hit or second.outcome.is_hit):
        return together(neither, for_character(first.move.character, pay_the_price), pay_the_price)
    if _strength(first) == _strength(second):
        return together(neither, say(tr("A stalemate: neither move is resolved.")))
    winner = max(first, second, key=_strength).character.title

    def resolve_the_second(turn: Turn) -> None:
        turn.is_set_aside = False

    def option(whose: Situation, offer: Offer) -> Option:
        return Option(tr("{name}'s move", name=whose.character.title), offer, promise=_result(whose))

    choice = choose_one(
        tr("The winner picks the one move that is resolved"),
        first=option(first, _release(first.move)),
        second=option(second, together(_close(first.move), resolve_the_second)),
    )
    return together(set_aside, say(tr("{name} wins", name=winner)), choice)


def _close(first: Move) -> Offer:
    def close(turn: Turn) -> None:
        write_entry(Turn(turn.scene, first.replace(notes=(*first.notes, tr("Not resolved")))))
        turn.scene.put(turn.scene.play.without(first))

    return close


def _release(first: Move) -> Offer:
    """The first move goes on as any Face Danger would."""
    ticked = {key: is_ticked and not key.startswith(_OPPOSE) for key, is_ticked in first.ticked.items()}
    return lambda turn: turn.sheet.queue_next(first.replace(ticked=ticked))
