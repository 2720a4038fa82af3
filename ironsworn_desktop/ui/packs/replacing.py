"""Asks whether a pack may replace built-in moves, assets and oracles, and names them."""

from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, shortened
from ironsworn_desktop.ui.widgets.dialog_frame import DIALOG_MARGINS, Dialog, framed
from ironsworn_desktop.ui.widgets.scroll import SnugScroll

_WIDTH = 520
_TALLEST_LIST = 260


def replaced_names(pack: Pack) -> Iterator[tuple[str, str]]:
    """Each kind of item that the pack can replace, with their names in a line."""
    kinds = {"move": tr("Moves"), "asset": tr("Assets"), "oracle_rollable": tr("Oracles")}
    for kind, heading in kinds.items():
        if names := [name for key, name in pack.replaceable.items() if key.partition(":")[0].endswith(kind)]:
            yield heading, ", ".join(dict.fromkeys(names))


class ReplaceQuestion(Dialog):
    """`answered` gets whether the pack may replace, or None if the player would rather not add it."""

    def __init__(self, parent: QWidget, pack: Pack, answered: Callable[[bool | None], object]) -> None:
        super().__init__(parent, tr("Add a homebrew pack"))

        def answer(*, replaces: bool) -> None:
            self.accept()
            answered(replaces)

        self.rejected.connect(lambda: answered(None))
        about = trn(
            "{pack} has its own version of this. Use it in place of the built-in one?",
            "{pack} has its own versions of these. Use them in place of the built-in ones?",
            len(pack.replaceable),
            pack=shortened(pack.title),
        )
        heading = column(label(tr("Replace built-in rules?"), Type.NAME), label(about, wrap=True), gap=0)
        kinds = (
            column(label(kind, Type.LABEL, "muted"), label(names, Type.HEADING, wrap=True), gap=0)
            for kind, names in replaced_names(pack)
        )
        names = SnugScroll(column(*kinds, gap=GAP), tr("What is replaced"))
        names.setMaximumHeight(_TALLEST_LIST)
        advice = tr(
            "You apply the text of a pack’s moves and cards by hand. "
            "You can change your mind under Play › Homebrew packs."
        )
        replace = Button(tr("Replace"), lambda: answer(replaces=True), "primary")
        keep = Button(tr("Keep both"), lambda: answer(replaces=False))
        buttons = row(Button(tr("Cancel"), self.reject), "stretch", keep, replace)
        self.setLayout(framed(heading, names, label(advice, Type.SMALL, "muted", wrap=True), buttons))
        self.ensurePolished()
        names.resize(_WIDTH - 2 * DIALOG_MARGINS[0], 0)  # Its height follows its width.
        self.setFixedSize(_WIDTH, self.heightForWidth(_WIDTH))
        replace.setFocus()
