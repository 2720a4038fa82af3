"""Each ability of Starforged and Sundered Isles is scripted and has cases, or is named in the manual."""

import json
import os
import re
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import pytest

from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.rulesets.registry import ruleset_named
from ironsworn_desktop.engine.rulesets.sundered_isles.abilities.book import isles_abilities
from tests.conformance.exploring import played
from tests.conformance.starforged.runner import StarforgedRun

pytestmark = pytest.mark.skipif("RULE_CASES" in os.environ, reason="another file of cases is being run")


class Package(NamedTuple):
    key: str
    title: str
    cases: str
    abilities: int
    least_scripted: int
    moves: int


PACKAGES = (
    Package("starforged", "Starforged", "abilities.jsonl", abilities=261, least_scripted=245, moves=12),
    Package(
        "sundered_isles",
        "Sundered Isles",
        "isles_abilities.jsonl",
        abilities=180,
        least_scripted=165,
        moves=14,
    ),
)
each_package = pytest.mark.parametrize("package", PACKAGES, ids=[each.key for each in PACKAGES])


class Listed(NamedTuple):
    card: AssetCard
    index: int
    boxes: tuple[Modifier, ...]

    @property
    def name(self):
        return f"{self.card.key}.{self.index}"

    @property
    def is_scripted(self):
        return not (self.boxes and all(box.is_reminder for box in self.boxes))


@cache
def rules():
    return ruleset_named("starforged", ["sundered_isles"])


def abilities_of(package):
    scripts = rules().playbook.abilities.modifiers
    return [
        Listed(card, index, scripts[f"{card.id}.{index}"])
        for card in rules().library.assets.values()
        if card.id.startswith(f"asset:{package.key}/")
        for index in range(len(card.abilities))
    ]


def cases_of(package):
    lines = (Path(__file__).with_name("starforged") / package.cases).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def ability_in(case):
    return case["id"].rpartition("-")[0]


@each_package
def test_the_manual_gives_the_count_and_names_the_reminders(package):
    abilities = abilities_of(package)
    reminders = [each for each in abilities if not each.is_scripted]
    scripted = len(abilities) - len(reminders)
    assert (len(abilities), scripted >= package.least_scripted) == (package.abilities, True)
    manual = (Path(__file__).parents[2] / "docs" / "abilities.md").read_text(encoding="utf-8")
    section = manual.partition(f"\n## {package.title}\n")[2].partition("\n## ")[0]
    assert f"{scripted} of the {len(abilities)} abilities" in section
    named = re.findall(r"^- ([A-Z][\w' ]+ \d): ", section, re.MULTILINE)
    assert sorted(named) == sorted(f"{each.card.name} {each.index + 1}" for each in reminders)


@each_package
def test_each_move_on_a_card_has_a_script(package):
    moves = [move.id for each in abilities_of(package) for move in each.card.abilities[each.index].moves]
    assert len(moves) == package.moves
    assert [move for move in moves if rules().script(move).outcome is None] == []


@each_package
def test_each_scripted_ability_has_a_case(package):
    named = set(map(ability_in, cases_of(package)))
    assert [each.name for each in abilities_of(package) if each.is_scripted and each.name not in named] == []


@each_package
def test_each_box_counts_in_a_case_and_each_free_action_is_taken_in_one(package, tmp_path):
    """The cases of an ability with a single part are all of that part, and are not played again."""
    actions = rules().playbook.abilities.free_actions
    parts = {
        each.name: {f"{each.name}/{box.key}".rstrip("/") for box in each.boxes if not box.is_reminder}
        | {*actions.get(f"{each.card.id}.{each.index}", ())}
        | {move.id for move in each.card.abilities[each.index].moves}
        for each in abilities_of(package)
    }
    missing = {part: name for name, own in parts.items() if len(own) > 1 for part in own}

    # A part's case is usually under its own ability's name, but may be under another's of the card.
    cases = cases_of(package)
    own = (case for case in cases if ability_in(case) in missing.values())
    others = (case for case in cases if any(name[:-1] == ability_in(case)[:-1] for name in missing.values()))
    for _, run in played(tmp_path, StarforgedRun, chain(own, others)):
        made = (move for move, _, _ in run.reached)
        for part in (*(re.sub("@[^/]*", "", key) for key in run.used), *made):
            missing.pop(part, None)
    assert sorted(missing) == []


def test_no_lasting_effect_of_the_isles_takes_the_key_of_one_of_starforgeds():
    assert isles_abilities().lasting.keys() & ruleset_named("starforged").lasting.keys() == set()
