"""What the card says beforehand is what then happens: its buttons, and its odds."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.datasworn import key_of
from ironsworn_desktop.engine.deltas import deltas
from ironsworn_desktop.engine.play import preview, rolling
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.ruleset import classic
from ironsworn_desktop.rules.dice import QueuedDice
from ironsworn_desktop.rules.rolls import Outcome
from tests.engine.play.table import STRONG, WEAK

RULES = classic()
MOVES = [move for move in RULES.library.moves if move in RULES.playbook.scripts]
NUMBER = re.compile(r"\S+ (.+): (\S+) to (\S+)")


def net(effects):
    """Each number's first and last value, and the other events. Initiative is told apart."""
    numbers, events = {}, set()
    for effect in effects:
        if found := NUMBER.fullmatch(effect):
            what, before, after = found.groups()
            numbers[what] = (numbers.get(what, (before,))[0], after)
        elif "initiative" not in effect:
            events.add(effect)
    return {what: ends for what, ends in numbers.items() if ends[0] != ends[1]}, events


def holds_initiative(table):
    fight = table.game.state.fight
    return fight and fight.initiative[table.me.id]


def check_button(table, card, choice):
    before, held, move = table.game.state, holds_initiative(table), table.turn.move
    promised = [*card.effects, *(choice.effects if choice else ())]
    table.game.dice = QueuedDice()
    table.pick(choice.key) if choice else table.accept()
    if table.game.state.play.moves[:1] and table.turn.move.id == move.id:
        assert table.card.question, "a move stays open only to ask something"
        remarks = table.card.remarks
        assert net([*table.card.effects, *remarks]) == net([*promised, *remarks])
    else:
        happened = [delta.text for delta in deltas(before, table.game.scene(), move.character)]
        (numbers, events), (real_numbers, real_events) = net(promised), net(happened)
        assert (numbers, events - set(table.entry.notes)) == (real_numbers, real_events)
        told = [effect == "Take the initiative" for effect in promised if effect.endswith("initiative")]
        assert holds_initiative(table) in (None, [held, *told][-1])
    table.game.undo()


@pytest.mark.parametrize("move", MOVES, ids=key_of)
def test_each_button_does_what_it_says(table, move):
    """Options that throw a die, or that describe themselves in words, promise no numbers."""
    for kind in (TrackKind.VOW, TrackKind.JOURNEY, TrackKind.FOE):
        table.add_track(kind, kind.label, ticks=20)
    table.play(ids.CLASH, WEAK)
    table.dismiss()
    table.set(health=2, spirit=3, supply=1, momentum=9)
    table.start(move, overruled=True, amount=2 if RULES.script(move).amount else None)
    is_rolled = not table.turn.is_ready
    for dice in (STRONG, WEAK, (10, 10)) if is_rolled else (None,):
        if is_rolled:
            table.roll(dice)
        card = table.card
        if card.can_accept:
            check_button(table, card, None)
        for choice in card.choices:
            if choice.key != "table" and not card.question.options[choice.key].promise:
                check_button(table, card, choice)
        if is_rolled:
            table.game.undo()


def counted(table, using, sides):
    """The share of each outcome over every throw: as rolled, and burning whenever that is offered."""
    plain, burning, throws = Counter(), Counter(), list(product(*(range(1, each + 1) for each in sides)))
    for faces in throws:
        table.game.dice = QueuedDice(faces)
        scene = table.game.scene()
        rolling.roll(scene, using)
        plain[scene.last_entry.outcome] += Fraction(1, len(throws))
        if preview.burn_offer(open_turn(scene)):
            rolling.burn(scene)
        burning[scene.last_entry.outcome] += Fraction(1, len(throws))
    return plain, burning


@pytest.mark.parametrize(
    ("move", "meters", "details"),
    [
        (ids.FACE_DANGER, {"momentum": 7}, {"adds": 2}),
        (ids.GATHER_INFORMATION, {"momentum": -4}, {"ticked": {"bond": True}}),
        (ids.COMPEL, {}, {"ticked": {"bond": True}}),  # rolled with shadow, which a bond does not help
        (ids.ENDURE_HARM, {"health": 1, "momentum": 0}, {"amount": 4}),  # the harm turns momentum negative
        (ids.ENDURE_STRESS, {"spirit": 2, "momentum": 9}, {"amount": 4}),
        (ids.MAKE_CAMP, {}, {"adds": 4}),
        (ids.FULFILL_YOUR_VOW, {"momentum": 10}, {}),
    ],
)
def test_the_odds_on_the_card_are_those_of_really_rolling(table, move, meters, details):
    table.add_track(TrackKind.VOW, "Vow", ticks=27)
    table.play(ids.SECURE_AN_ADVANTAGE, STRONG, "control")
    table.set(**meters)
    table.start(move, **details)
    prospect = preview.prospect(table.game.scene(), table.turn.move, table.turn.approaches[-1])
    plain, burning = counted(table, prospect.key, (10, 10) if prospect.is_progress else (6, 10, 10))
    for shown, count in ((prospect.odds, plain), (prospect.odds_burning or prospect.odds, burning)):
        assert [Fraction(shown.of(outcome), shown.throws) for outcome in Outcome] == [
            count[outcome] for outcome in Outcome
        ]
