"""Tells a screen reader what each step did, in one message. Errors and hints are told by their notice."""

from collections.abc import Iterator

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.text.wording import dice_lines
from ironsworn_desktop.engine.deltas import deltas
from ironsworn_desktop.engine.play import preview
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller, StepKind
from ironsworn_desktop.ui.widgets.notice import announce, is_heard

_MOST_CHOICES = 6  # Beyond that, Tab is a better way through them.


class Announcer(QObject):
    def __init__(self, controller: Controller, source: QWidget) -> None:
        super().__init__(controller)
        self._game, self._source = controller.game, source
        self._ruleset = controller.game.ruleset
        controller.done.connect(self._announce)

    def _announce(self, step: Step, kind: StepKind) -> None:
        if kind is not StepKind.DELETE and is_heard():  # A deletion has its notice.
            sentences = dict.fromkeys(each.rstrip(".") for each in self._sentences(step, kind) if each)
            if sentences:
                announce(
                    self._source, " ".join(each if each[-1] in "?!:" else f"{each}." for each in sentences)
                )

    def _sentences(self, step: Step, kind: StepKind) -> list[str]:
        heading = {
            StepKind.UNDO: tr("Undone: {step}", step=step.label),
            StepKind.REDO: tr("Redone: {step}", step=step.label),
        }.get(kind, "")
        now = self._game.scene()
        if now.ruleset is not self._ruleset:  # The sheet before cannot be read by these rules.
            return [heading or step.label]
        before = Scene(
            self._game.state.after(step.reversed()), self._game.file.journal, now.ruleset, now.dice
        )
        changes = [delta.text for delta in deltas(before, now, now.character.id)]
        if kind is StepKind.UNDO:
            return [heading, *changes]
        results = [*_results(step), *changes]
        is_same_move = bool(now.play.moves) and _open_id(before) == _open_id(now)
        if not (results or is_same_move):
            heading = heading or step.label
        known = list(_offer(before)) if is_same_move else []
        return [heading, *results, *(each for each in _offer(now) if each not in known)]


def _open_id(scene: Scene) -> str:
    return scene.play.moves[0].id if scene.play.moves else ""


def _results(step: Step) -> Iterator[str]:
    """The entries that the step added to the journal. A move's entry is rewritten as the move goes on."""
    for change in step.of(Entry):
        old, new = change.before, change.after
        if new is None or new.kind not in (EntryKind.MOVE, EntryKind.ORACLE, EntryKind.DICE):
            continue
        if old is None or (old.roll, old.outcome) != (new.roll, new.outcome):
            yield f"{new.text}: {new.outcome.label}" if new.outcome else new.text
            yield from dice_lines(new.roll, new.using) if new.roll else ()
            yield from (new.dice.line,) if new.dice else ()
        yield from (note for note in new.notes if old is None or note not in old.notes)


def _offer(scene: Scene) -> Iterator[str]:
    """The choice that the move card waits for."""
    if not scene.play.moves:
        return
    turn = open_turn(scene)
    if turn.refusal:
        yield turn.refusal.reason
    if burn := preview.burn_offer(turn):
        yield tr("Burning momentum would make it a {outcome}", outcome=burn.outcome.in_sentence)
    if turn.is_ready and not turn.refusal:
        resolution = preview.resolution(turn.scene, turn.move)
        yield from resolution.remarks
        if resolution.effects:
            yield tr("On accepting: {effects}", effects=", ".join(resolution.effects))
        if resolution.question:
            yield resolution.question.prompt
            yield _choices(resolution.choices)


def _choices(choices: tuple[preview.Choice, ...]) -> str:
    if len(choices) > _MOST_CHOICES:
        return tr("{n} choices", n=len(choices))
    return "; ".join(f"{key}, {each.label}" for key, each in enumerate(choices, start=1) if not each.refusal)
