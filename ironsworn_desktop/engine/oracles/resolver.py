"""Rolls a table and all that its rows lead to. It changes nothing."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import zip_longest

from ironsworn_desktop.campaign.answer import Answer, CursedDie, Draw, Finding
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.oracles import COLUMNS, D100, Duplicates, Pool, Row, SubRoll, Table
from ironsworn_desktop.engine.oracles.book import Combination
from ironsworn_desktop.i18n import joined, tr
from ironsworn_desktop.rules.dice import is_double, thrown_for

Throw = Callable[..., tuple[int, ...]]  # such as `Dice.roll`
Cells = tuple[str, ...]

MAX_DEPTH = 8
MAX_DRAWS = 30
MAX_RETHROWS = 40

_SLOT = re.compile(r"\{\{(text[23]?)>([^}]*)\}\}")


def consult(
    oracle: Table | Combination,
    tables: Mapping[str, Table],
    throw: Throw,
    cursed_die: CursedDie | None = None,
    *,
    takes_offers: bool = False,
) -> Answer:
    """`tables` are those that `oracle` may lead to.

    `takes_offers` is for a generator: optional rolls are made too, and no result is given twice.
    """
    if isinstance(oracle, Table):
        rolling = _Rolling({**tables, oracle.id: oracle}, throw, cursed_die, takes_offers)
        findings = [rolling.finding(rolling.roll(oracle, SubRoll(), ()) or ())]
    else:
        findings = []
        for label, template in oracle.parts.items():
            rolling = _Rolling(tables, throw, cursed_die, takes_offers)
            findings.append(rolling.finding(rolling.fill((template,), {}, ()), label))
    return Answer(oracle=oracle.id, findings=tuple(findings))


def tables_in(template: str) -> list[str]:
    return [slot[2] for slot in _SLOT.finditer(template)]


class _Rolling:
    """The rolls behind one finding. Throughout, `above` holds the rows that led to a roll."""

    def __init__(
        self, tables: Mapping[str, Table], throw: Throw, cursed_die: CursedDie | None, takes_offers: bool
    ) -> None:
        self._tables, self._throw = tables, throw
        self._cursed_die, self._takes_offers = cursed_die, takes_offers
        self._cursed_face: int | None = None  # One throw of it serves the whole finding.
        self._is_cursed = False
        self._added: set[str] = set()  # A curse adds to "Roll twice" once, and not to each of its rolls.
        self._draws: list[Draw] = []
        self._tries = 0  # A draw that finds no row counts too.
        self._notes: list[str] = []
        self._seen: defaultdict[str, list[Row]] = defaultdict(list)

    def finding(self, cells: Cells, label: str = "") -> Finding:
        text, *details = cells or ("",)
        notes = dict.fromkeys(note for note in (*details, *self._notes) if note and note != text)
        return Finding(
            label=label,
            text=text or tr("No result"),
            notes=tuple(notes),
            draws=tuple(self._draws),
            cursed_die=self._cursed_face,
            is_cursed=self._is_cursed,
        )

    def roll(self, table: Table, how: SubRoll, above: tuple[Row, ...]) -> Cells | None:
        """None if the roll adds nothing; a note then says why."""
        if len(above) > MAX_DEPTH or self._tries >= MAX_DRAWS:
            self._notes.append(tr("The tables kept asking for more rolls, so the rolling stopped here."))
            return None
        self._tries += 1
        if (face := self._face_on(table, how)) is None:
            return None
        cursed = self._cursed_version(table)
        if cursed and not cursed.adds_to_result:
            return self._read(cursed, face, how, above)
        cells = self._read(table, face, how, above)
        if cursed and cells and (added := self.roll(cursed, SubRoll(), above)):
            return _by_column([cells, added])
        return cells

    def _cursed_version(self, table: Table) -> Table | None:
        """Throws the cursed die, if the table has a use for it."""
        if not (self._cursed_die and (cursed := self._tables.get(table.cursed_by))):
            return None
        if self._cursed_face is None:
            with thrown_for(tr("Cursed die")):
                (self._cursed_face,) = self._throw(self._cursed_die.sides)
            self._is_cursed = self._cursed_face >= self._cursed_die.trigger
        if not self._is_cursed or (cursed.adds_to_result and cursed.id in self._added):
            return None
        self._added.add(cursed.id)
        return cursed

    def _read(self, table: Table, face: int, how: SubRoll, above: tuple[Row, ...]) -> Cells | None:
        if not (row := table.row_for(face)):
            self._notes.append(tr("The dice found no row of {table}.", table=table.name))
            return None
        is_match = table.has_matches and (how.dice or table.dice) == D100 and is_double(face)
        self._draws.append(Draw(table=table.id, face=face, text=row.cells[0], is_match=is_match))
        if is_match:
            self._notes.append(tr("Expect an extreme result or a twist."))
        seen = self._seen[table.id]
        if row in seen and how.duplicates is Duplicates.WORSEN:
            self._notes.append(how.if_same or tr("The same result came up twice: make it worse."))
            return None
        if not any(each.table in (None, table.id) for each in row.rolls):
            seen.append(row)
        if row.repeated and row in above:
            return (row.repeated,)
        cells = self._follow(table, row, (*above, row))
        offers = row.offers if self._takes_offers else ()
        taken = [
            each for offer in offers for each in self._results(offer.table or table.id, offer, (*above, row))
        ]
        return (f"{cells[0]}: {_by_column(taken)[0]}", *cells[1:]) if taken else cells

    def fill(self, templates: Cells, rolled: dict[str, list[Cells]], above: tuple[Row, ...]) -> Cells:
        """Slots use up `rolled`, then roll for themselves. Different columns of a table share one roll."""
        taken: Counter[str] = Counter()

        def result(slot: re.Match[str]) -> str:
            results, column = rolled.setdefault(slot[2], []), COLUMNS.index(slot[1])
            if taken[slot[0]] == len(results):
                results.append(next(self._results(slot[2], SubRoll(), above), ()))
            cells = results[taken[slot[0]]]
            taken[slot[0]] += 1
            return cells[column] if column < len(cells) else ""

        filled = tuple(plain_words(_SLOT.sub(result, template)) for template in templates)
        for table_id, results in rolled.items():
            del results[: max(taken[f"{{{{{column}>{table_id}}}}}"] for column in COLUMNS)]
        return filled

    def _face_on(self, table: Table, how: SubRoll) -> int | None:
        """A face that no row covers is thrown again, and so is a duplicate while other rows are left."""
        dice = how.dice or table.dice
        rows = [row for row in table.rows if _can_show(dice, row) and not row.is_rethrown]
        if how.duplicates is Duplicates.REROLL or self._takes_offers:
            rows = [row for row in rows if row not in self._seen[table.id]] or rows
        for _ in range(MAX_RETHROWS if rows else 0):
            with thrown_for(table.name):
                face = dice.total(self._throw)
            if (row := table.row_for(face)) and row in rows:
                return face
        self._notes.append(tr("The dice found no row of {table}.", table=table.name))
        return None

    def _follow(self, table: Table, row: Row, above: tuple[Row, ...]) -> Cells:
        self._notes.append(row.note)
        rolled: dict[str, list[Cells]] = {}
        for how in row.rolls:
            table_id = how.table or table.id
            rolled.setdefault(table_id, []).extend(self._results(table_id, how, above))
        filled = self.fill(row.templates, rolled, above)
        own = tuple(new or old for new, old in zip_longest(filled, row.cells, fillvalue=""))
        further = [cells for results in rolled.values() for cells in results]
        if further and not any(filled):
            self._notes.extend(own[1:])
            return _by_column(further)
        return _by_column([own, *further])

    def _results(self, table_id: str, how: SubRoll, above: tuple[Row, ...]) -> Iterator[Cells]:
        if not (table := self._tables.get(table_id)):
            self._notes.append(tr("This asks for a table that is missing: {table}", table=table_id))
            return
        for _ in range(min(how.times, MAX_DRAWS + 1)):
            if cells := self.roll(table, how, above):
                yield cells


def _can_show(dice: Pool, row: Row) -> bool:
    return max(row.faces.start, dice.faces.start) < min(row.faces.stop, dice.faces.stop)


def _by_column(results: list[Cells]) -> Cells:
    """Column by column. Sentences follow each other; anything else is set off by a semicolon."""

    def join(texts: list[str]) -> str:
        leading = (text if text.endswith((".", "!", "?")) else f"{text};" for text in texts[:-1])
        return joined(" ", (*leading, *texts[-1:]))

    return tuple(join([text for text in column if text]) for column in zip_longest(*results, fillvalue=""))
