"""Every case in this folder's files, or in the one file that RULE_CASES names. All are model-labelled."""

import json
import os
from pathlib import Path

import pytest

from tests.conformance.expect import Result
from tests.conformance.runner import Run

FILES = (
    [Path(os.environ["RULE_CASES"])]
    if "RULE_CASES" in os.environ
    else sorted(Path(__file__).parent.glob("*.jsonl"))
)
CASES = [
    json.loads(line)
    for file in FILES
    for line in file.read_text(encoding="utf-8").splitlines()
    if line.strip()
]


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_the_rules_give_the_right_result(game, case):
    assert case["expect"], "a case must expect something"
    result = Result(Run(game, case))
    expected = {"refused": None} | case["expect"]
    assert {key: result.observed(key, value) for key, value in expected.items()} == expected, case["rule"]
