"""Scores the palette on phrases that its vocabulary was not built from. Run with `-s` for the figures."""

from pathlib import Path

from ironsworn_desktop.content.moves import MoveCard
from tests.engine.situations import scene_in
from tests.ui.palette.test_meanings import listed

PHRASES = Path(__file__).parents[2] / "fixtures" / "held-out-phrases.tsv"


def test_most_unseen_phrases_find_a_right_move(game):
    lines = PHRASES.read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    scenes = {situation: scene_in(game, situation) for situation in {row[0] for row in rows}}
    first = in_three = 0
    for situation, phrase, keys in rows:
        subjects = [result.subject for result in listed(phrase, scenes[situation])[:3]]
        right = [isinstance(each, MoveCard) and each.key in keys.split() for each in subjects]
        first += any(right[:1])
        in_three += any(right)
    print(f"Of {len(rows)} phrases, right first: {first}; in the first three rows: {in_three}")
    assert len(rows) == 120
    assert first >= 114
    assert in_three >= 116
