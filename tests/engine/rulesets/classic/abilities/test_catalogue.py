"""Each ability is scripted or a reminder, and the manual says which."""

from collections import Counter
from pathlib import Path

import pytest

from tests.engine.rulesets.classic.abilities.catalogue import ABILITIES, CARDS

REMINDERS = {
    "communion.1": {"commune"},
    "divination.1": {"cast_runes"},
    "raven.2": {"secure_an_advantage", "aid_your_ally", "gather_information", "compel"},
    "scry.1": {"scry"},
    "totem.1": {"focus_totem"},
}


def test_all_but_a_few_abilities_are_scripted():
    assert Counter(each.kind for each in ABILITIES) == {"S": 74, "R": 65, "M": 23, "H": 66, "N": 6}
    reminders = [each for each in ABILITIES if not each.is_scripted]
    assert sorted(map(str, reminders)) == sorted(REMINDERS)
    assert Counter(each.kind for each in reminders) == {"N": 5}


def test_each_of_the_23_asset_moves_has_a_script(game):
    moves = [move.id for each in ABILITIES for move in each.card.abilities[each.index].moves]
    assert len(moves) == 23
    assert all(game.ruleset.script(move).outcome for move in moves)


@pytest.mark.parametrize("ability", REMINDERS)
def test_a_reminder_shows_on_its_moves_and_no_others(table, ability):
    key, _, index = ability.partition(".")
    table.take(key, int(index))
    library, shown_on = table.game.ruleset.library, set()
    for card in (*library.moves.values(), *library.asset_moves.values()):
        for reminder in (each for each in table.trial_of(card.id).offered if each.is_reminder):
            assert reminder.text == CARDS[key].abilities[int(index)].text
            shown_on.add(card.key)
    assert shown_on == REMINDERS[ability]


def test_the_manual_gives_the_count_and_names_the_reminders():
    manual = (Path(__file__).parents[5] / "docs" / "abilities.md").read_text(encoding="utf-8")
    reminders = [each for each in ABILITIES if not each.is_scripted]
    assert f"{len(ABILITIES) - len(reminders)} of the {len(ABILITIES)} abilities" in manual
    listed = [
        line
        for line in manual.partition("## Reminders")[2].partition("##")[0].splitlines()
        if line[:2] == "- "
    ]
    assert sorted(line.partition(":")[0] for line in listed) == sorted(
        f"- {each.card.name} {each.index + 1}" for each in reminders
    )
