"""The open move. A card is built for one stage of one move: before its roll, or after."""

from functools import partial
from operator import attrgetter

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QLayout, QWidget

from ironsworn_desktop.campaign.play import ADDS_RANGE
from ironsworn_desktop.content.moves import RollKind
from ironsworn_desktop.engine.play import preview, resolving, rolling, setting_up
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import signed, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.move_card.choices import Choices
from ironsworn_desktop.ui.move_card.dice_row import DiceRow
from ironsworn_desktop.ui.move_card.roll_buttons import RollButtons
from ironsworn_desktop.ui.move_card.set_up import SetUp
from ironsworn_desktop.ui.move_card.tick_boxes import TickBoxes
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import Button, CloseButton, column, label, row, set_role, show_text
from ironsworn_desktop.ui.widgets.rules_text import RulesText
from ironsworn_desktop.ui.widgets.scroll import Fade, SnugScroll
from ironsworn_desktop.ui.widgets.stepper import Stepper

_TEXT_IN_VIEW = 76
_SIDE = 14


class _Body(SnugScroll):
    """The part that scrolls. It asks room for only the opening of the text, so the journal stays in view."""

    def __init__(self, layout: QLayout, text: QWidget, *, is_whole: bool = False) -> None:
        super().__init__(layout)
        self._text = text
        self._is_whole = is_whole  # where the text is all that tells the player what to do
        self._margins = layout.contentsMargins().left() + layout.contentsMargins().right()
        self._fade = Fade(self, self.content, attrgetter("raised"))

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        is_cut = not (self._is_whole or self._text.isHidden())
        text = self._text.heightForWidth(self.width() - self._margins) if is_cut else 0
        return super().sizeHint() - QSize(0, text - _TEXT_IN_VIEW if text > 1.5 * _TEXT_IN_VIEW else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fade.resize(self.size())


class MoveCardView(QFrame):
    def __init__(self, controller: Controller, turn: Turn) -> None:
        super().__init__()
        set_role(self, "card")
        self.setAccessibleName(turn.card.name)
        self._controller = controller
        perform, is_rolled = controller.perform, turn.move.roll is not None
        dismiss = partial(perform, resolving.dismiss, turn.move.id)
        self._subject = label("", Type.SMALL, "muted", wrap=True)
        self._verdict = label("", Type.VERDICT)
        self._refusal = label("", Type.BUTTON, "miss", wrap=True)
        self._ticks = TickBoxes(controller)
        self._choices = Choices(controller)
        self._text = RulesText()
        self._text.linkActivated.connect(controller.follow_link)
        self._set_up = None if is_rolled else SetUp(controller, turn)
        self._roll_buttons = None if is_rolled else RollButtons(controller)
        self._dice = DiceRow(controller) if is_rolled else None
        self._burn = Button("", partial(perform, rolling.burn), "ember")
        self._adds = Stepper(tr("Adds"), ADDS_RANGE)
        self._adds.number.valueChanged.connect(lambda adds: perform(setting_up.set_up, adds=adds))
        self._text_switch = Button(
            "", partial(controller.preferences.toggle, Switch.HIDE_MOVE_TEXT), "quiet", Type.SMALL
        )
        self._overrule = Button(tr("Allow it anyway"), partial(perform, setting_up.overrule), "link")
        self._by_hand = Button(tr("Resolve by hand"), dismiss, "link")
        self._close = CloseButton(tr("Close {move}", move=turn.card.name), dismiss)
        self._accept = Button("", partial(perform, resolving.accept_with_dice), "primary")

        title = label(turn.card.name, Type.TITLE, wrap=True)
        heading = row(title, self._text_switch, self._verdict, self._close, margins=(_SIDE, 6, GAP, 0))
        heading.setStretch(0, 1)
        self._verdict.setContentsMargins(0, 0, _SIDE - GAP, 0)
        before_roll = self._set_up, self._ticks, self._roll_buttons, self._burn, self._choices
        after_roll = self._dice, self._burn, self._choices, self._ticks
        controls = (each for each in (after_roll if is_rolled else before_roll) if each)
        body = column(self._subject, self._refusal, *controls, self._text, gap=6)
        barred = self._choices if is_rolled else self._refusal
        body.setContentsMargins(_SIDE, 0, _SIDE, 0)
        footer = row(
            self._adds, "stretch", self._by_hand, self._accept, gap=TIGHT, margins=(_SIDE, 2, _SIDE, 10)
        )
        body.insertWidget(body.indexOf(barred) + 1, self._overrule, alignment=Qt.AlignmentFlag.AlignLeft)
        self.body = _Body(body, self._text, is_whole=is_rolled and bool(turn.card.pack))
        self.setLayout(column(heading, self.body, footer, gap=TIGHT))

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
        return self._set_up.next_unfilled(after) if self._set_up and not self._set_up.isHidden() else None

    def show_turn(self, turn: Turn) -> None:
        move, refusal = turn.move, turn.refusal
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
        self._adds.setVisible(turn.card.roll is RollKind.ACTION and not turn.automatic)
        self._close.setVisible(not move.is_begun)
        self._show_roll(turn)
        is_barred = self._show_resolution(turn)
        self._overrule.setVisible(bool(refusal) or is_barred or self._ticks.has_refusal)
        self._show_text(turn)

    def _show_resolution(self, turn: Turn) -> bool:
        """Says whether the rules bar any of the choices."""
        resolution = preview.resolution(turn.scene, turn.move) if turn.is_ready and not turn.refusal else None
        self._choices.show_resolution(resolution)
        has_effect = resolution is not None and bool(resolution.effects or resolution.question)
        self._by_hand.setVisible(has_effect and turn.move.is_begun)
        self._accept.setVisible(resolution is not None and resolution.can_accept)
        set_role(self._accept, "" if self._choices.default else "primary")
        if resolution and resolution.question and not turn.move.picked:
            passing = tr("None of these") if len(resolution.choices) > 1 else tr("Go on without")
            self._accept.set_text(tr("Accept without") if resolution.effects else passing)
        else:
            self._accept.set_text(tr("Accept") if has_effect and not turn.card.pack else tr("Done"))
        return resolution is not None and any(choice.refusal for choice in resolution.choices)

    def _show_text(self, turn: Turn) -> None:
        """Before the roll, the whole move; after it, the outcome that came, unless a tick box replaces it."""
        text = turn.card.outcomes.get(turn.outcome, turn.card.text) if turn.has_outcome else turn.card.text
        if turn.has_outcome and any(modifier.instead for modifier in turn.modifiers):
            text = ""
        is_wanted = not (self._controller.preferences[Switch.HIDE_MOVE_TEXT] and turn.script.outcome)
        self._text.show_markdown(text if is_wanted else "")
        self._text.setVisible(bool(text) and is_wanted)
        self._text_switch.set_text(tr("Hide text") if is_wanted else tr("Show text"))
        self._text_switch.setVisible(bool(text and turn.script.outcome))

    def _show_roll(self, turn: Turn) -> None:
        roll, burn = turn.move.roll, preview.burn_offer(turn)
        if roll and self._dice:
            self._dice.show_turn(turn)
        verdict = turn.outcome.label if turn.has_outcome else ""
        if verdict:
            set_role(self._verdict, turn.outcome.value)
        show_text(self._verdict, verdict)
        self._burn.setVisible(burn is not None)
        if burn:
            self._burn.set_text(
                tr(
                    "Burn momentum {now}: {outcome}, then reset to {reset}",
                    now=signed(burn.momentum),
                    outcome=burn.outcome.in_sentence,
                    reset=signed(burn.reset),
                )
            )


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
