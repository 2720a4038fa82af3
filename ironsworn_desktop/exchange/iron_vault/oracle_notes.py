"""A table of the player's own as the Markdown of the plugin's oracle notes."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.content.oracles import Pool, Table
from ironsworn_desktop.engine.oracles.pasted import ListError, table_of
from ironsworn_desktop.engine.oracles.pasted.dice import DigitPool, totals
from ironsworn_desktop.i18n import tr

ORACLE = "oracle_rollable"  # the `type` property of an oracle note

Row = tuple[str, str]  # its faces as they are written, and its result


def oracle_markdown(own: OwnTable) -> str:
    """The body of the table's note. A list that cannot be rolled has none."""
    try:
        dice, rows = _written(table_of(own))
    except ListError:
        return ""
    cells = ((f"dice: {dice}", tr("Result")), ("---", "---"), *rows)
    return "\n".join("| {} | {} |".format(faces, text.replace("|", "\\|")) for faces, text in cells)


def _written(table: Table) -> tuple[str, list[Row]]:
    """We throw again where no row comes up. The plugin needs a row for each face, but has any die."""
    dice = table.dice
    row_at = {face: row for row in table.rows for face in row.faces}
    faces = totals(dice)
    if dice.count == 1 and len({len(row.faces) for row in table.rows}) == 1 and len(row_at) < len(faces):
        return f"1d{len(table.rows)}", [(str(n), row.text) for n, row in enumerate(table.rows, 1)]
    rows = [
        (written, row.text if row else tr("Roll again"))
        for row, run in groupby(faces, row_at.get)
        for written in _faces_written(dice, list(run))
    ]
    if isinstance(dice, DigitPool):
        return ";".join([f"1d{dice.sides}"] * dice.count), rows
    return f"{dice.count}d{dice.sides}" + (f"{dice.plus:+}" if dice.plus else ""), rows


def _faces_written(dice: Pool, faces: Sequence[int]) -> Iterator[str]:
    """The plugin writes 21 to 23 on a d66 as `2;1-3`."""
    if not isinstance(dice, DigitPool):
        yield face_range(faces)
        return
    for tens, run in groupby(faces, lambda face: face // 10):
        yield ";".join((*str(tens), face_range([face % 10 for face in run])))


def face_range(faces: Sequence[int]) -> str:
    return f"{faces[0]}-{faces[-1]}" if len(faces) > 1 else str(faces[0])
