"""The numbers and the moves in each simple ability's text, against what its tick boxes do in play."""

import re

import pytest

from ironsworn_desktop.content.moves import RollKind
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.ruleset import classic
from ironsworn_desktop.rules.rolls import Roll
from tests.engine.play.table import MISS, STRONG, WEAK
from tests.engine.rulesets.classic.abilities.catalogue import ABILITIES

SIMPLE = [each for each in ABILITIES if each.kind == "S"]
LIBRARY = classic().library
ACTION_MOVES = {
    card.id
    for card in (*LIBRARY.moves.values(), *LIBRARY.asset_moves.values())
    if classic().card(card.id).roll is RollKind.ACTION
}
LINK = re.compile(r"\(datasworn:(move:[^)]*)\)(?: \+(edge|heart|iron|shadow|wits))?")


def clauses(ability):
    """Each sentence that starts with "When you" or "If you" begins a bonus of its own."""
    return re.split(r"(?<=\.) (?=When you|If you)", ability.card.abilities[ability.index].text)


def moves_named(ability, clause):
    if named := {move for move, _ in LINK.findall(clause)}:
        return named | ({ids.AID_YOUR_ALLY} if ids.SECURE_AN_ADVANTAGE in named else set())
    if re.search("this ritual|prepare an elixir", clause):
        return {move.id for move in ability.card.abilities[0].moves}
    if "perform a ritual" in clause:
        return {move for move in ACTION_MOVES if "/ritual/" in move}
    assert "make a move" in clause
    return ACTION_MOVES - (
        {ids.ENTER_THE_FRAY, ids.STRIKE, ids.CLASH, ids.BATTLE} if "outside of combat" in clause else set()
    )


def promised(ability):
    """For each move: the add, and the momentum on a strong hit, a weak hit and a miss."""
    promises = {}
    for clause in clauses(ability):
        add, momentum = (
            int(found[1]) if (found := re.search(words, clause)) else 0
            for words in (r"[Aa]dd \+(\d)", r"take \+(\d) momentum")
        )
        on_weak = 0 if "strong hit" in clause else momentum
        promises |= dict.fromkeys(moves_named(ability, clause), (add, momentum, on_weak, 0))
    return promises


def given(table, move, box):
    """The box's add, and the momentum that it gives with each outcome."""
    gains = []
    for challenge in (STRONG, WEAK, MISS):
        turn = table.trial_of(move, roll=Roll(action=3, base=2, challenge=challenge))
        box.after(turn)
        gains.append(turn.character.momentum - table.me.momentum)
    return box.add, *gains


@pytest.mark.parametrize("ability", SIMPLE, ids=str)
def test_it_gives_what_its_text_says_on_the_moves_that_it_names(table, ability):
    table.take(ability.card.key, ability.index)
    found = {
        move: given(table, move, box)
        for move in (*LIBRARY.moves, *LIBRARY.asset_moves)
        for box in table.trial_of(move).offered
        if box.group == str(ability)
    }
    assert found == promised(ability)


def test_a_stat_that_the_text_names_is_needed():
    named = [
        (each, move, stat)
        for each in SIMPLE
        for move, stat in LINK.findall(each.card.abilities[each.index].text)
        if stat
    ]
    assert named
    for ability, move, stat in named:
        assert [box.stats for box in ability.boxes if move in box.moves] == [(stat,)], ability
