"""The open move. A card is built for one stage of one move: before its roll, or after."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QLabel, QWidget

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.message import facts_of
from ironsworn_desktop.campaign.play import ADDS_RANGE
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.content.moves import RollKind
from ironsworn_desktop.engine.play import preview, resolving, setting_up
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.move_card.body import SIDE, Body, Parts, split_text
from ironsworn_desktop.ui.move_card.burn_button import BurnButton
from ironsworn_desktop.ui.move_card.choices import Choices
from ironsworn_desktop.ui.move_card.dice_row import DiceRow
from ironsworn_desktop.ui.move_card.initiative import InitiativeBand
from ironsworn_desktop.ui.move_card.roll_buttons import RollButtons
from ironsworn_desktop.ui.move_card.set_up import SetUp
from ironsworn_desktop.ui.move_card.tick_boxes import TickBoxes
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    CloseButton,
    column,
    holding,
    label,
    row,
    rule,
    set_role,
    show_text,
)
from ironsworn_desktop.ui.widgets.rules_text import RulesText
from ironsworn_desktop.ui.widgets.stepper import Stepper

_WIDE = 500  # From this width the burn stands beside the dice, and even a long subject beside the title.
_NARROW = 400
_WIDEST_TITLE = 280  # that the subject must make room for
_AROUND_HEADING = 70  # its margins and gaps, and the close button


class MoveCardView(QFrame):
    def __init__(self, controller: Controller, turn: Turn) -> None:
        super().__init__()
        set_role(self, "card")
        self.setAccessibleName(turn.card.name)
        self._controller, self._move_id = controller, turn.move.id
        perform, is_rolled = controller.perform, turn.move.roll is not None
        dismiss = partial(perform, resolving.dismiss, turn.move.id)
        self._subject = label("", Type.SMALL, "muted", wrap=True)
        self._verdict = label("", Type.VERDICT)
        self._refusal = label("", Type.BUTTON, "miss", wrap=True)
        self._set_up = None if is_rolled else SetUp(controller, turn)
        self._ticks = TickBoxes(controller, self._set_up.box_questions if self._set_up else None)
        self._choices = Choices(controller)
        self._band = InitiativeBand(controller, is_on_card=True)
        self._opening, self._text = RulesText(), RulesText()
        self._rule = holding(column(rule(), margins=(0, TIGHT, 0, 0)))
        self._text.set_size(15)
        for text in (self._opening, self._text):
            text.linkActivated.connect(controller.follow_link)
        self._roll_buttons = None if is_rolled else RollButtons(controller)
        self._dice = DiceRow(controller) if is_rolled else None
        self._burn = BurnButton(controller)
        self._adds = Stepper(tr("Adds"), ADDS_RANGE)
        for part in (self._adds, self._adds.number):
            explain(controller, part, "adds")
        self._adds.number.valueChanged.connect(lambda adds: perform(setting_up.set_up, adds=adds))
        self._text_switch = Button(
            "", partial(controller.preferences.toggle, Switch.HIDE_MOVE_TEXT), "quiet", Type.SMALL
        )
        self._can_hide_text = False
        self._overrule = Button(tr("Allow it anyway"), partial(perform, setting_up.overrule), "link")
        self._by_hand = Button(tr("Resolve by hand"), dismiss, "link", name=tr("Resolve by hand"))
        self._close = CloseButton(tr("Close {move}", move=turn.card.name), dismiss)
        self._accept = Button("", partial(perform, resolving.accept_with_dice), "primary")
        self._is_wide = self._is_subject_beside = False
        self._title = label(turn.card.name, Type.TITLE, wrap=True)
        self._lay_out(self._title, is_rolled=is_rolled)

    def _lay_out(self, title: QWidget, *, is_rolled: bool) -> None:
        self._verdict.setContentsMargins(0, 0, SIDE - GAP, 0)
        named = title, self._verdict, self._close
        self._heading = row(*named, gap=TIGHT, margins=(SIDE, 4, GAP, 0), grow=title)
        self._head = column(*filter(None, (self._subject, self._dice)), gap=2)
        ways_on = self._text_switch, self._by_hand, self._accept
        self._footer = holding(row(self._adds, "stretch", *ways_on, gap=TIGHT, margins=(SIDE, 0, SIDE, 4)))
        self._buttons = column(*filter(None, (self._roll_buttons, self._choices, self._burn)), gap=6)
        if is_rolled:
            self._buttons.addWidget(self._overrule, alignment=Qt.AlignmentFlag.AlignLeft)
        refusal = row(self._refusal, *(() if is_rolled else (self._overrule,)), grow=self._refusal)
        parts = Parts(
            head=self._head,
            opening=self._opening,
            set_up=column(refusal, *filter(None, (self._set_up,)), gap=6),
            ticks=self._ticks,
            buttons=self._buttons,
            text=column(self._rule, self._text, gap=6),
        )
        self.body = Body(parts, is_rolled=is_rolled)
        self.setLayout(
            column(self._band, self._heading, self.body, self._footer, gap=2, margins=(0, 0, 0, 4))
        )

    def fold(self, folded: bool) -> None:
        """A folded card shows only its name and its outcome."""
        for part in (self.body, self._footer):
            part.setHidden(folded)

    def animate(self, step: Step) -> None:
        """Show the throw, if the step has just made one for this move."""
        for change in step.of(Entry):
            if self._dice and change.id == self._move_id and change.after and change.after.roll:
                self._dice.throw(change.before.roll if change.before else None, change.after.roll)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._by_hand.set_text(tr("By hand") if self.width() < _NARROW else tr("Resolve by hand"))
        if self._is_wide != (self.width() >= _WIDE):
            self._is_wide = not self._is_wide
            self._place_burn()
            self._show_text_switch()
        self._place_subject()

    def _place_subject(self) -> None:
        title, subject, verdict = map(_one_line, (self._title, self._subject, self._verdict))
        is_beside = self._is_wide or title + subject + verdict + _AROUND_HEADING <= self.width()
        if is_beside == self._is_subject_beside:
            return
        self._is_subject_beside = is_beside
        side = Qt.AlignmentFlag.AlignRight if is_beside else Qt.AlignmentFlag.AlignLeft
        self._title.setMinimumWidth(min(title, _WIDEST_TITLE) if is_beside else 0)
        self._subject.setIndent(GAP if is_beside else 0)
        self._subject.setAlignment(Qt.AlignmentFlag.AlignVCenter | side)
        if is_beside:
            self._heading.insertWidget(1, self._subject, 100)  # The title keeps its least width.
        else:
            self._head.insertWidget(0, self._subject)

    def _place_burn(self) -> None:
        if self._dice and self._is_wide:
            self._dice.line.addWidget(self._burn)
        elif self._dice:
            self._buttons.insertWidget(1, self._burn)

    @property
    def keyed(self) -> dict[str, QAbstractButton]:
        """The buttons that a digit presses."""
        if self._roll_buttons and not self._roll_buttons.isHidden():
            return {button.key: button for button in self._roll_buttons.buttons}
        return {tile.key: tile for tile in self._choices.tiles if tile.key}

    @property
    def default(self) -> QAbstractButton | None:
        """The button that Enter presses."""
        if self._choices.default:
            return self._choices.default
        if not self._accept.isHidden():
            return self._accept
        return self.keyed["1"] if len(self.keyed) == 1 else None

    def next_unfilled(self, after: QWidget | None) -> QWidget | None:
        return self._set_up.next_unfilled(after) if self._set_up else None

    def show_turn(self, turn: Turn) -> None:
        move, refusal = turn.move, turn.refusal
        self._band.show_initiative(preview.initiative(turn.scene))
        show_text(self._subject, _subject(turn))
        show_text(self._refusal, refusal.reason if refusal else "")
        if self._set_up and self._roll_buttons:
            self._set_up.show_turn(turn)
            has_amount = turn.script.amount is not None and not turn.has_outcome
            self._set_up.setVisible(has_amount if move.is_begun else not self._set_up.is_empty)
            self._roll_buttons.setVisible(not turn.is_ready)
            if not turn.is_ready:
                self._roll_buttons.show_turn(turn)
        self._ticks.show_turn(turn)
        self._adds.show_value(move.adds)
        self._adds.setVisible(turn.card.roll is RollKind.ACTION and bool(move.roll or not turn.is_ready))
        self._close.setVisible(not move.is_begun)
        self._show_roll(turn)
        is_barred = self._show_resolution(turn)
        self._overrule.setVisible(bool(refusal) or is_barred or self._ticks.has_refusal)
        self._show_text(turn)
        self._place_subject()

    def _show_resolution(self, turn: Turn) -> bool:
        """Says whether the rules bar any of the choices."""
        resolution = preview.resolution(turn.scene, turn.move) if turn.is_ready and not turn.refusal else None
        is_price = turn.is_a(turn.scene.ruleset.price_move) or (turn.has_outcome and not turn.outcome.is_hit)
        self._choices.show_resolution(resolution and _without_initiative(resolution, turn), is_price=is_price)
        has_effect = resolution is not None and bool(resolution.effects or resolution.question)
        self._by_hand.setVisible(has_effect and turn.move.is_begun)
        self._accept.setVisible(resolution is not None and resolution.can_accept)
        set_role(self._accept, "" if self._choices.default else "primary")
        if resolution and resolution.question and not turn.move.picked:
            passing = tr("None of these") if len(resolution.choices) > 1 else tr("Go on without")
            self._accept.set_text(tr("Accept without") if resolution.effects else passing)
        elif turn.script.go_ahead and not turn.move.is_begun:
            self._accept.set_text(turn.script.go_ahead)
        else:
            self._accept.set_text(tr("Accept") if has_effect and not turn.card.pack else tr("Done"))
        return resolution is not None and any(choice.can_be_overruled for choice in resolution.choices)

    def _show_text(self, turn: Turn) -> None:
        """Before the roll, the whole move; after it, the outcome that came, unless a tick box replaces it."""
        text = turn.card.outcomes.get(turn.outcome, turn.card.text) if turn.has_outcome else turn.card.text
        if turn.has_outcome and any(modifier.instead for modifier in turn.modifiers):
            text = ""
        is_wanted = not (self._controller.preferences[Switch.HIDE_MOVE_TEXT] and turn.script.outcome)
        hints = [] if turn.is_ready else [approach.hint for approach in turn.approaches]
        parts = split_text(text if is_wanted else "", hints)
        for widget, part in zip((self._opening, self._text), parts, strict=True):
            widget.show_markdown(part)
            widget.setVisible(bool(part))
        self._rule.setHidden(self._text.isHidden())
        self._text_switch.set_text(tr("Hide text") if is_wanted else tr("Show text"))
        self._can_hide_text = bool(text and turn.script.outcome)
        self._show_text_switch()

    def _show_text_switch(self) -> None:
        """A narrow footer has room for three controls."""
        is_full = not any(each.isHidden() for each in (self._adds, self._by_hand, self._accept))
        self._text_switch.setVisible(self._can_hide_text and (self._is_wide or not is_full))

    def _show_roll(self, turn: Turn) -> None:
        if turn.move.roll and self._dice:
            self._dice.show_turn(turn)
        verdict = turn.outcome.label if turn.has_outcome else ""
        if verdict:
            set_role(self._verdict, turn.outcome.value)
        show_text(self._verdict, verdict)
        self._burn.show_offer(preview.burn_offer(turn))


def _one_line(words: QLabel) -> int:
    return words.fontMetrics().horizontalAdvance(words.text()) + TIGHT


def _without_initiative(resolution: preview.Resolution, turn: Turn) -> preview.Resolution:
    """The band tells the showing character's initiative, so the effects need not."""
    if turn.character.id != turn.scene.character.id:
        return resolution
    words = turn.scene.ruleset.words
    told = facts_of(words.take_initiative), facts_of(words.lacks_initiative)
    effects = tuple(each for each in resolution.effects if facts_of(each) not in told)
    return replace(resolution, effects=effects)


def _subject(turn: Turn) -> str:
    """The line under the title: who moves, on what, and why, as far as these are not plain."""
    move, scene = turn.move, turn.scene
    cause = scene.entry(move.owed_by) if move.owed_by and not move.is_begun else None
    parts = (
        turn.character.title if len(scene.characters) > 1 else "",
        turn.track.title if turn.track and move.is_begun else "",
        tr("After {move}", move=cause.text) if cause else "",
        tr("From {pack}", pack=turn.card.pack) if turn.card.pack else "",
        tr("Apply the text by hand") if turn.card.pack and turn.is_ready else "",
    )
    return " · ".join(filter(None, parts))
