"""A journal entry in plain words, for the screen, screen readers, search and exports."""

from typing import NamedTuple

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.i18n import signed, tr
from ironsworn_desktop.rules.rolls import Roll

DOT = " · "


class EntryText(NamedTuple):
    """The parts of an entry that is not prose. Any but the label may be empty."""

    label: str  # "Weak hit", "Oracle"
    title: str
    details: tuple[str, ...]  # who, and the dice
    results: tuple[str, ...]  # the notes, and what changed

    @property
    def summary(self) -> str:
        return DOT.join(filter(None, (self.title, *self.details)))


def entry_text(entry: Entry, *, named: bool = True) -> EntryText:
    """`named` is false where it goes without saying who acted."""
    who = (entry.who,) if named and entry.who else ()
    dice = dice_lines(entry.roll, entry.using) if entry.roll else ()
    rolled = (entry.dice.line,) if entry.dice else ()
    results = (*entry.notes, *(change.text for change in entry.changes))
    return EntryText(_label(entry), entry.text, (*who, *dice, *rolled), results)


def plain_text(entry: Entry, *, named: bool = True) -> str:
    """Prose as it was typed; anything else in one line."""
    if entry.kind is EntryKind.PROSE:
        return entry.text
    parts = entry_text(entry, named=named)
    return f"{parts.label}: {DOT.join(filter(None, (parts.title, *parts.details, *parts.results)))}"


def dice_lines(roll: Roll, using: str = "") -> tuple[str, ...]:
    """First "3 + 2 edge = 5 vs 2, 6", then a burn and a match, if there were any."""
    lines = [tr("{score} vs {dice}", score=_score(roll, using), dice=_challenge_dice(roll))]
    if roll.burned is not None:
        lines.append(tr("burned momentum {momentum}", momentum=signed(roll.burned)))
    if roll.is_match:
        lines.append(tr("match: a twist") if roll.outcome.is_hit else tr("match: a complication"))
    return tuple(lines)


def _label(entry: Entry) -> str:
    if entry.outcome:
        return entry.outcome.label
    labels = {
        EntryKind.ORACLE: tr("Oracle"),
        EntryKind.DICE: tr("Dice"),
        EntryKind.HAND: tr("By hand"),
        EntryKind.PICTURE: tr("Picture"),
    }
    return labels.get(entry.kind, tr("Move"))


def _score(roll: Roll, using: str) -> str:
    adds = [_term(roll.adds)] if roll.adds else []
    if roll.action is None:
        terms = [tr("progress {boxes}", boxes=roll.base), *adds]
    else:
        terms = [_action_die(roll), f"{_term(roll.base)} {using}".strip(), *adds]
    if len(terms) > 1:
        terms.append(f"= {roll.total}".replace("-", "−"))
    if roll.burn_is_score and roll.burned is not None:
        terms.append(tr("(burned to {score})", score=roll.score))
    elif roll.total > roll.score:
        terms.append(tr("(capped at {score})", score=roll.score))
    return " ".join(terms)


def _term(number: int) -> str:
    return f"{'−' if number < 0 else '+'} {abs(number)}"


def _action_die(roll: Roll) -> str:
    if roll.action_cancelled:
        return tr("{face} (cancelled by momentum {n})", face=roll.action, n=signed(roll.momentum))
    return str(roll.action)


def _challenge_dice(roll: Roll) -> str:
    if all(map(roll.cancels, roll.challenge)):
        first, second = roll.challenge
        return tr("{first}, {second} (both cancelled by the burn)", first=first, second=second)
    return ", ".join(
        tr("{face} (cancelled by the burn)", face=face) if roll.cancels(face) else str(face)
        for face in roll.challenge
    )
