"""An oracle's answer, as the journal keeps it."""

from typing import Annotated

from ironsworn_desktop.campaign.message import Text
from ironsworn_desktop.campaign.record import Limit, Value
from ironsworn_desktop.i18n import joined, tr


class CursedDie(Value):
    """Thrown beside a roll on a table that has a cursed version."""

    sides: Annotated[int, Limit(ge=2, le=100)] = 10
    trigger: Annotated[int, Limit(ge=1, le=100)] = 10  # this face or a higher one curses the roll


class Draw(Value):
    """One roll on one table."""

    table: str
    face: int
    text: Text  # the row that came up
    is_match: bool = False


class Finding(Value):
    """One result, and every roll that went into it. In a combined roll, `label` says which part it is."""

    label: Text = ""
    text: Text
    notes: tuple[Text, ...] = ()
    draws: tuple[Draw, ...] = ()
    cursed_die: int | None = None  # its face, if it was thrown
    is_cursed: bool = False

    @property
    def faces(self) -> str:
        cursed_die = tr("cursed die {face}", face=self.cursed_die) if self.cursed_die else ""
        return joined("; ", (", ".join(str(draw.face) for draw in self.draws), cursed_die))

    @property
    def verdict(self) -> str:
        result = tr("{result} (cursed)", result=self.text) if self.is_cursed else self.text
        is_match = any(draw.is_match for draw in self.draws)
        return tr("{result}, and a match", result=result) if is_match else result

    @property
    def line(self) -> str:
        result = joined(" ", (self.verdict, f"({self.faces})" if self.draws else ""))
        return tr("{label}: {result}", label=self.label, result=result) if self.label else result


class Answer(Value):
    oracle: str  # the id of the table or the combined roll
    findings: tuple[Finding, ...]

    @property
    def text(self) -> str:
        """The results alone, such as a name."""
        return ", ".join(finding.text for finding in self.findings)

    @property
    def draws(self) -> tuple[Draw, ...]:
        return tuple(draw for finding in self.findings for draw in finding.draws)

    @property
    def is_match(self) -> bool:
        return any(draw.is_match for draw in self.draws)

    @property
    def is_cursed(self) -> bool:
        return any(finding.is_cursed for finding in self.findings)

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(line for finding in self.findings for line in (finding.line, *finding.notes))
