"""Progress tracks: ten boxes of four ticks, marked by rank."""

from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.rules.labelled import Labelled

WORTH_ROLLING = 7  # full boxes, from which a progress move is suggested
BOXES = 10
TICKS_PER_BOX = 4
MAX_TICKS = BOXES * TICKS_PER_BOX


class Rank(Labelled):
    TROUBLESOME = "troublesome", tr("Troublesome"), tr("troublesome")
    DANGEROUS = "dangerous", tr("Dangerous"), tr("dangerous")
    FORMIDABLE = "formidable", tr("Formidable"), tr("formidable")
    EXTREME = "extreme", tr("Extreme"), tr("extreme")
    EPIC = "epic", tr("Epic"), tr("epic")

    @classmethod
    def numbered(cls, number: object) -> "Rank | None":
        return next((rank for rank in cls if rank.number == number), None)

    @property
    def number(self) -> int:
        """1 to 5: the harm that such a foe inflicts, and what such a vow is worth."""
        return list(Rank).index(self) + 1

    @property
    def ticks_per_mark(self) -> int:
        return (12, 8, 4, 2, 1)[self.number - 1]

    def raised(self, steps: int = 1) -> "Rank":
        return list(Rank)[min(self.number + steps, len(Rank)) - 1]

    @property
    def mark_label(self) -> str:
        return {
            Rank.TROUBLESOME: tr("3 boxes"),
            Rank.DANGEROUS: tr("2 boxes"),
            Rank.FORMIDABLE: tr("1 box"),
            Rank.EXTREME: tr("2 ticks"),
            Rank.EPIC: tr("1 tick"),
        }[self]


def bounded(ticks: int) -> int:
    return max(0, min(ticks, MAX_TICKS))


def marked(ticks: int, rank: Rank, times: int = 1) -> int:
    """The ticks after marking progress; negative `times` takes marks back."""
    return bounded(ticks + times * rank.ticks_per_mark)


def score(ticks: int) -> int:
    """Only full boxes count."""
    return ticks // TICKS_PER_BOX


def in_boxes(ticks: int) -> str:
    """Ticks as boxes and quarters: 10 is 2½."""
    boxes, rest = divmod(ticks, TICKS_PER_BOX)
    return f"{boxes or ''}{' ¼½¾'[rest].strip()}" or "0"


def spelt_out(ticks: int) -> str:
    """Ticks as boxes and ticks: 6 is "1 box and 2 ticks"."""
    full, rest = divmod(ticks, TICKS_PER_BOX)
    boxes, loose = trn("{n} box", "{n} boxes", full), trn("{n} tick", "{n} ticks", rest)
    return tr("{boxes} and {ticks}", boxes=boxes, ticks=loose) if full and rest else boxes if full else loose
