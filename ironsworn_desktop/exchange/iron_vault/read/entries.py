"""Turns a note's prose and mechanics into journal entries."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from ironsworn_desktop.campaign.answer import Answer
from ironsworn_desktop.campaign.dice_roll import DiceRoll
from ironsworn_desktop.campaign.journal import Delta, Entry, EntryKind
from ironsworn_desktop.engine.ruleset import Ruleset, Words
from ironsworn_desktop.exchange.iron_vault.nodes import Node
from ironsworn_desktop.exchange.iron_vault.read import mechanics
from ironsworn_desktop.exchange.iron_vault.read.body import Mechanics, Prose, heading_level
from ironsworn_desktop.i18n import signed, tr
from ironsworn_desktop.rules.rolls import Outcome, Roll

_OF_A_ROLL = ("add", "roll", "progress-roll")
_ORACLES = ("oracle", "oracle-group")


@dataclass
class _Draft:
    kind: EntryKind
    text: str = ""
    who: str = ""
    using: str = ""
    roll: Roll | None = None
    outcome: str = ""  # unless it is the roll's
    answer: Answer | None = None
    dice: DiceRoll | None = None
    notes: list[str] = field(default_factory=list)
    changes: list[Delta] = field(default_factory=list)

    def change(self, node: Node, words: Words) -> None:
        change = mechanics.change_of(node, words)
        if node.kind == "burn" and self.roll:
            self.roll = replace(self.roll, burned=change.before)
        if change.before is None or change.before != change.after:
            self.changes.append(change)
        elif node.kind != "burn":
            self.notes.append(tr("{what} stays as it was", what=change.what))
        if odds := node.text("odds"):
            self.notes.append(odds.replace(":", ", "))

    def entry(self) -> Entry:
        rolled = self.roll.outcome if self.roll and not self.outcome else None
        outcome = next((each for each in Outcome if each == self.outcome), rolled)
        bare = tr("Progress roll") if self.roll and self.roll.is_progress else tr("Action roll")
        text = self.text or (bare if self.kind is EntryKind.MOVE else "")
        return Entry.validated(vars(self) | {"outcome": outcome, "text": text})


class EntryReader:
    """Reads one note. `relink` rewrites the links in prose; `who` acts wherever no actor is named."""

    def __init__(self, ruleset: Ruleset, relink: Callable[[str], str], who: str = "") -> None:
        self.faults = 0  # mechanics that were kept as text
        self._ruleset = ruleset
        self._relink = relink
        self._who = who
        self._drafts: list[_Draft] = []
        self._prose: list[str] = []
        self._open: _Draft | None = None  # what a change that comes next belongs to
        self._rolled: _Draft | None = None  # what a burn or a reroll belongs to

    def entries(self, pieces: Iterable[Prose | Mechanics]) -> list[Entry]:
        for piece in pieces:
            if isinstance(piece, Prose):
                self.faults += piece.is_faulty
                if not piece.is_code and heading_level(piece.text):
                    self._end_prose()
                self._prose.append(piece.text if piece.is_code else self._relink(piece.text))
                continue
            self._end_prose()
            if not piece.is_inline:
                self._open = self._rolled = None
            for node in piece.nodes:
                self._top(node, self._who)
                # Spans cannot nest, so there a change belongs to the move that it follows.
                if not piece.is_inline and node.kind == "move":
                    self._open = None
        self._end_prose()
        return [draft.entry() for draft in self._drafts]

    def _end_prose(self) -> None:
        text = "".join(self._prose).strip("\n").rstrip()
        self._prose.clear()
        if text:
            self._begin(EntryKind.PROSE, text if text.startswith(("    ", "\t")) else text.lstrip())

    def _begin(self, kind: EntryKind, text: str = "", who: str = "") -> _Draft:
        draft = _Draft(kind, text, who)
        self._drafts.append(draft)
        self._open = draft if kind in (EntryKind.MOVE, EntryKind.HAND) else None
        return draft

    def _top(self, node: Node, who: str) -> None:
        inner = node.children
        if node.kind == "move":
            draft = self._begin(EntryKind.MOVE, _move_name(node), who)
            draft.outcome = node.text("outcome")
            for child in inner:
                self._inside(self._open or draft, child)
        elif node.kind in _ORACLES:
            self._oracle(node)
        elif dice := mechanics.dice_of(inner[0] if node.flag("dice") and inner else node):
            self._dice(node, dice)
        elif node.kind == "actor" or (node.kind == "-" and not node.flag("change")):
            if node.kind == "actor":
                who = mechanics.label(node.text("name"))
            elif node.text("text").strip():
                self._begin(EntryKind.PROSE, self._relink(node.text("text")))
            self._open = None
            for child in inner:
                self._top(child, who)
                self._open = None if child.kind == "move" else self._open
            self._open = None
        else:
            self._inside(self._owner(node, who), node)

    def _owner(self, node: Node, who: str) -> _Draft:
        """The entry for a node that stands outside any move."""
        if node.kind in ("burn", "reroll") and self._rolled:
            return self._rolled
        if node.kind in _OF_A_ROLL or (node.kind == "reroll" and node.children):
            is_waiting = self._open and self._open.kind is EntryKind.MOVE and not self._open.roll
            return self._open if self._open and is_waiting else self._begin(EntryKind.MOVE, who=who)
        return self._open or self._begin(EntryKind.HAND, who=who)

    def _oracle(self, node: Node) -> None:
        draft = self._begin(EntryKind.ORACLE, mechanics.title_of(node))
        findings = []
        for each in mechanics.oracles_in(node):
            if each.kind == "oracle":
                findings.append(mechanics.finding_of(each, labelled=each is not node))
                draft.notes += (findings[-1].line, *findings[-1].notes)
            else:
                self._inside(draft, each)
        if findings:
            draft.answer = Answer(oracle=mechanics.table_of(node), findings=tuple(findings))

    def _dice(self, node: Node, dice: DiceRoll) -> None:
        """An export wraps dice in a comment that says what they were for, along with their notes."""
        draft = self._begin(EntryKind.DICE, node.text("text"))
        draft.dice = dice
        for child in node.children[1:] if node.flag("dice") else ():
            self._inside(draft, child)

    def _inside(self, draft: _Draft, node: Node) -> None:
        try:
            self._read(draft, node)
        except ValueError:
            self.faults += 1
            draft.notes.append(node.spelled_out)
            return
        if node.kind not in (*_ORACLES, "reroll", "dice-expr"):
            for child in node.children:
                self._inside(draft, child)

    def _read(self, draft: _Draft, node: Node) -> None:
        match node.kind:
            case "roll" | "progress-roll":
                self._roll(draft, node)
            case "reroll":
                self._reroll(draft, node)
            case "add":
                if why := mechanics.label(node.text("from")):  # The roll itself shows the amount.
                    draft.notes.append(f"{signed(node.number('amount'))} {why}")
            case "oracle" | "oracle-group":
                draft.notes += mechanics.lines_of(node)
            case "dice-expr" if dice := mechanics.dice_of(node):
                draft.notes.append(dice.line)
            case "dice-expr":
                draft.notes.append(f"{node.text('expr')} = {node.text('result')}")
                draft.notes += (child.spelled_out for child in node.children)
            case "-" if node.flag("derived"):  # An export spells out what the roll itself tells here.
                pass
            case "-" if not node.flag("change"):
                draft.notes.append(node.text("text"))
            case _:
                draft.change(node, self._ruleset.words)

    def _roll(self, draft: _Draft, node: Node) -> None:
        is_progress, momentum = node.kind == "progress-roll", node.number("momentum", 0)
        roll = Roll(
            challenge=(node.number("vs1"), node.number("vs2")),
            # An export shows a die that negative momentum cancelled as 0.
            action=None if is_progress else node.number("action") or -momentum,
            base=node.number("score") - node.number("adds", 0) if is_progress else node.number("stat", 0),
            adds=node.number("adds", 0),
            momentum=momentum,
            burn_is_score=self._ruleset.burn_is_score,
        )
        if draft.roll:
            draft = self._begin(EntryKind.MOVE, draft.text, draft.who)
        draft.roll, draft.using, self._rolled = roll, node.text("stat-name").lower(), draft
        if is_progress and (track := mechanics.label(node.text("name"))):
            draft.notes.append(track)

    def _reroll(self, draft: _Draft, node: Node) -> None:
        if not draft.roll and node.children:  # A span repeats the roll, as it lies afterwards.
            self._roll(draft, node.children[0])
            draft.notes.append(tr("Rerolled"))
            return
        if not (old := draft.roll):
            raise ValueError(node.kind)
        dice = node.number("vs1", old.challenge[0]), node.number("vs2", old.challenge[1])
        draft.roll = replace(old, challenge=dice, action=node.number("action", old.action or 0) or None)
        pairs = zip((old.action, *old.challenge), (draft.roll.action, *dice), strict=True)
        draft.notes += (tr("Rerolled {old} to {new}", old=was, new=now) for was, now in pairs if was != now)


def _move_name(node: Node) -> str:
    key = node.text("id").rpartition("/")[2]
    return mechanics.label(node.text("name")) or key.replace("_", " ").title()
