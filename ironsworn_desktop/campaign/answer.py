"""An oracle's answer, as the journal keeps it."""

from ironsworn_desktop.campaign.message import Text
from ironsworn_desktop.campaign.record import Value
from ironsworn_desktop.i18n import joined, tr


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

    @property
    def faces(self) -> str:
        return ", ".join(str(draw.face) for draw in self.draws)

    @property
    def verdict(self) -> str:
        is_match = any(draw.is_match for draw in self.draws)
        return tr("{result}, and a match", result=self.text) if is_match else self.text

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
    def lines(self) -> tuple[str, ...]:
        return tuple(line for finding in self.findings for line in (finding.line, *finding.notes))
