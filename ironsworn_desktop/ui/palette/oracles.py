"""Oracles: `action theme`, `region 47`, `likely`, `50/50 is the bridge guarded?`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ironsworn_desktop.engine.oracles.actions import Listing, ask, catalogue, find, resolve, roll_table
from ironsworn_desktop.engine.oracles.book import Combination, Odds
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import OutOfDiceError
from ironsworn_desktop.rules.typed_dice import TypedDice
from ironsworn_desktop.ui.palette.matching import fit, mentions, words_in
from ironsworn_desktop.ui.palette.query import Query
from ironsworn_desktop.ui.palette.results import Result, View, going_to, performing
from ironsworn_desktop.ui.targets import OracleTarget

# Numbers are dice only where they cannot be part of the question.
_DICE_AT_THE_END = re.compile(r"(|.*\?) ?((?:\d+ ?)+)", re.ASCII)


def tables(query: Query, scene: Scene) -> Iterator[Result]:
    listings = catalogue(scene) if query.signed is None else []
    by_group = {
        group: fit(query.words, group, also=tr("oracle table")) for group in {each.group for each in listings}
    }
    also, opening = tr("roll oracle table"), tr("open show read")
    may_open = query.is_plain and mentions(query.words, opening)
    for listing in listings:
        by_name = fit(query.words, listing.name, also=f"{listing.group} {also}")
        # A move comes before the table of the same name, and the region's column before the others.
        if score := (0.98 if listing.is_listed else 0.9) * max(by_name, 0.8 * by_group[listing.group]):
            yield _rolling(scene, listing, score, query.numbers)
        if may_open and (score := fit(query.words, listing.name, opening)):
            command = going_to(OracleTarget(listing.id))
            yield Result(listing.name, tr("Show it in the Oracles tab"), tr("Oracle"), score, command)


def yes_or_no(query: Query, scene: Scene) -> Iterator[Result]:
    """The odds stand before the question, or after its question mark."""
    tokens = query.text.split()
    asked, mark, after = query.text.rpartition("?")
    splits = [(" ".join(tokens[:count]), " ".join(tokens[count:])) for count in (1, 2)]
    splits.append((after, asked + mark))
    has_odds = False
    for odds in Odds:
        score, rest = max(((_fit_of(odds, typed, rest), rest) for typed, rest in splits), key=_by_score)
        if score:
            has_odds = True
            yield _asking(scene, odds, rest, score)
    any_odds = 0.9 if mark else 0.95 * fit(query.words, tr("yes no"), also=tr("ask oracle or"))
    if not has_odds:
        for odds in sorted(Odds, key=lambda odds: odds is not Odds.FIFTY_FIFTY):
            yield _asking(scene, odds, query.text if mark else "", any_odds)


def _by_score(split: tuple[float, str]) -> tuple[float, int]:
    return split[0], -len(split[1])


def _fit_of(odds: Odds, typed: str, rest: str) -> float:
    """Before a question, the odds must be all but spelt out: "like" and "a" begin many a sentence."""
    words = words_in(typed)
    score = max(fit(words, name, also=tr("ask")) for name in (odds.label, odds.value))
    if not rest or rest.isdecimal():
        return score
    return 0.95 * score if set(words) & set(words_in(f"{odds.label} {odds.value}")) or len(typed) > 4 else 0


def _asking(scene: Scene, odds: Odds, question: str, score: float) -> Result:
    question, throw = dice.groups() if (dice := _DICE_AT_THE_END.fullmatch(question)) else (question, "")
    does = tr("Ask the oracle: {odds}", odds=odds.in_sentence)
    command = performing(ask, odds, question, throw=throw)
    title = question or tr("{odds}: yes or no?", odds=odds.label)
    book = scene.ruleset.oracles()
    pool = book.tables[book.yes_no[odds]].dice
    result = Result(title, does, tr("Oracle"), score, command, View.ANSWERS)
    return result.with_dice(throw, (pool.sides,) * pool.count)


def _rolling(scene: Scene, listing: Listing, score: float, numbers: tuple[str, ...]) -> Result:
    """A combined roll takes one number for each of its tables."""
    result = Result(listing.name, "", tr("Oracle"), score, None)
    try:
        is_combined = isinstance(find(scene, listing.id), Combination)
        throws = numbers if is_combined or not numbers else (" ".join(numbers),)
        faces, is_whole = _faces_read(scene, listing.id, throws)
    except PlainError as error:
        return result.barred(str(error))
    does = tr("Roll these tables together") if is_combined else tr("Roll on this table")
    command = performing(_roll_with, listing.id, throws[:-1], throw="".join(throws[-1:]))
    result = Result(listing.name, does, tr("Oracle"), score, command, View.ANSWERS)
    if not faces:
        return result
    result = result.showing(faces)
    return result if is_whole else replace(result, does=tr("{does}, and the rest as usual", does=result.does))


def _faces_read(scene: Scene, table_id: str, throws: tuple[str, ...]) -> tuple[list[int], bool]:
    """The faces that the oracle would use, and whether it needs no more."""
    dice, faces = TypedDice(throws), list[int]()

    def throw(*sides: int) -> tuple[int, ...]:
        faces.extend(thrown := dice.roll(*sides))
        return thrown

    try:
        resolve(scene, table_id, throw)
    except OutOfDiceError:
        return faces, False
    return faces, True


def _roll_with(scene: Scene, table_id: str, earlier_throws: tuple[str, ...]) -> str:
    scene.dice = TypedDice(earlier_throws, then=scene.dice)
    return roll_table(scene, table_id)
