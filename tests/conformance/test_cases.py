"""Every case in this folder and below, or in the one file that RULE_CASES names. All are model-labelled."""

import json
import os
from pathlib import Path

import pytest

from tests.conformance.expect import Result
from tests.conformance.exploring import play
from tests.conformance.runner import Run
from tests.conformance.starforged.expect import StarforgedResult
from tests.conformance.starforged.runner import StarforgedRun

FILES = (
    [Path(os.environ["RULE_CASES"])]
    if "RULE_CASES" in os.environ
    else sorted(Path(__file__).parent.rglob("*.jsonl"))
)
CASES = [
    json.loads(line)
    for file in FILES
    for line in file.read_text(encoding="utf-8").splitlines()
    if line.strip()
]


def is_classic(case):
    return case["given"].get("ruleset", "classic") == "classic"


def result_of(game, case):
    runner, result = (Run, Result) if is_classic(case) else (StarforgedRun, StarforgedResult)
    return result(play(runner, game, case))


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_the_rules_give_the_right_result(game, case):
    assert case["expect"], "a case must expect something"
    result = result_of(game, case)
    expected = {"refused": None} | case["expect"]
    assert {key: result.observed(key, value) for key, value in expected.items()} == expected, case["rule"]
