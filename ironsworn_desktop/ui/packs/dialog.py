"""The campaign's homebrew packs: whose they are, what they hold, and what was left out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLabel, QLayout, QSizePolicy, QWidget

from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.content.datasworn import Source, capitalised
from ironsworn_desktop.engine.edits.packs import remove_pack, set_replacing
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.ui.files.current import CurrentCampaign
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, TIGHT, Type
from ironsworn_desktop.ui.packs.adding import (
    Report,
    add_packs,
    ask_for_packs,
    cards_kept,
    replaced_names,
)
from ironsworn_desktop.ui.qt.file_drops import accept_files, receive_files
from ironsworn_desktop.ui.widgets.basic import Button, column, discard, empty_state, holding, label, row, rule
from ironsworn_desktop.ui.widgets.dialog_frame import Dialog, fit_to_screen, framed, head
from ironsworn_desktop.ui.widgets.job import Job
from ironsworn_desktop.ui.widgets.notice import Banner, Notice
from ironsworn_desktop.ui.widgets.painted_button import CheckMark
from ironsworn_desktop.ui.widgets.scroll import Scroll


def add_and_report(parent: QWidget, current: CurrentCampaign, notice: Notice, paths: list[Path]) -> None:
    """Add packs without the dialog."""
    if paths:
        add_packs(parent, current, paths, partial(_report_in_notice, parent, current, notice), parent)


def _report_in_notice(parent: QWidget, current: CurrentCampaign, notice: Notice, report: Report) -> None:
    if report.has_failure:
        notice.alert(report.text)
    else:
        notice.hint(report.text, (tr("Show packs"), lambda: PacksDialog(parent, current, notice).open()))


class PacksDialog(Dialog):
    def __init__(self, parent: QWidget, current: CurrentCampaign, notice: Notice) -> None:
        super().__init__(parent, tr("Homebrew packs"))
        self._parent, self._current, self._notice = parent, current, notice
        self._is_closed = False
        self.setAcceptDrops(True)
        self._undo = Button(tr("Undo"), self._undo_last)
        self._banner = Banner(self._undo)
        self._shown: list[QWidget] = []
        self._switches: dict[str, CheckMark] = {}
        self._list = column("stretch", gap=12)
        scroll = Scroll(self._list, tr("Packs"))
        self._add = Button(tr("Add a pack…"), lambda: self._add_packs(ask_for_packs(self)), "primary")
        about = tr("They are saved in this campaign, so it opens whole on any computer.")
        heading = head("sheet/supply", self.windowTitle(), about)
        advice = _words(tr("To update a pack, add its newer file."), Type.SMALL, "muted")
        footer = row(self._add, advice, Button(tr("Close"), self.accept), gap=12)
        self.setLayout(framed(heading, self._banner, scroll, footer=footer))
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo_last)
        fit_to_screen(self, 680, 560)
        self._refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        receive_files(self, event, self._add_packs)

    def done(self, result: int) -> None:
        """A pack that is still being read is added all the same, and the notice says how that went."""
        self._is_closed = True
        for job in self.findChildren(Job):
            job.setParent(self._parent, job.windowFlags())
        super().done(result)

    def _add_packs(self, paths: list[Path]) -> None:
        if paths:
            add_packs(self._parent, self._current, paths, self._report, self)

    def _report(self, report: Report) -> None:
        if self._is_closed:
            _report_in_notice(self._parent, self._current, self._notice, report)
        else:
            self._show_message(report.text, is_failure=report.has_failure)

    def _set_replacing(self, pack: Pack, replaces: bool) -> None:
        action = partial(set_replacing, pack_id=pack.id, replaces=replaces)
        if not self._current.controller.change_rules(action):
            self._show_message(str(self._current.last_failure), is_failure=True)
        elif replaces:
            self._show_message(tr("The versions of {pack} are in use.", pack=pack.title), can_undo=True)
        else:
            self._show_message(tr("The built-in versions are back."), can_undo=True)
        if switch := self._switches.get(pack.id):
            switch.setFocus()

    def _remove(self, pack: Pack) -> None:
        before = self._current.controller.state
        if self._current.controller.change_rules(partial(remove_pack, pack_id=pack.id)):
            kept = cards_kept(before, self._current.controller.state)
            self._show_message(f"{tr('Removed {pack}.', pack=pack.title)} {kept}".strip(), can_undo=True)
        else:
            self._show_message(str(self._current.last_failure), is_failure=True)

    def _undo_last(self) -> None:
        if self._undo.isVisible():
            self._current.controller.undo()
            self._banner.hide()
            self._refresh()

    def _show_message(self, text: str, *, is_failure: bool = False, can_undo: bool = False) -> None:
        self._undo.setVisible(can_undo)
        self._banner.show_message(_breakable(text), is_failure=is_failure)
        self._refresh()

    def _refresh(self) -> None:
        self._add.setFocus()
        for widget in self._shown:
            discard(widget)
        packs = sorted(
            self._current.controller.state.all(Pack).values(), key=lambda pack: pack.title.casefold()
        )
        advice = tr(
            "Drop a Datasworn expansion here. Its assets, moves, oracles, foes, themes and domains "
            "then appear beside the built-in ones."
        )
        self._switches = {pack.id: self._switch(pack) for pack in packs if pack.replaceable}
        cards = [_card(pack, partial(self._remove, pack), self._switches.get(pack.id)) for pack in packs]
        self._shown = cards or [empty_state(tr("No packs yet"), advice, "sheet/supply")]
        for place, widget in enumerate(self._shown):
            self._list.insertWidget(place, widget)

    def _switch(self, pack: Pack) -> CheckMark:
        switch = CheckMark(tr("Use its versions in place of the built-in ones"))
        switch.setAccessibleName(
            tr("Use the versions of {pack} in place of the built-in ones", pack=pack.title)
        )
        switch.setChecked(pack.replaces)
        switch.clicked.connect(lambda: self._set_replacing(pack, not pack.replaces))
        return switch


def _card(pack: Pack, remove: Callable[[], None], switch: QWidget | None) -> QWidget:
    source = Source(pack.title, pack.authors, pack.url, pack.licence)
    authors = (
        tr("By {authors}", authors=", ".join(pack.authors)) if pack.authors else tr("No author is named")
    )
    button = Button(tr("Remove"), remove, "link", name=tr("Remove {pack}", pack=pack.title))
    parts = column(
        row(_words(pack.title, Type.TITLE), button),
        _words(capitalised(pack.holdings), Type.CONTROL),
        _words(" · ".join(filter(None, (authors, source.licence_name, source.site))), Type.SMALL, "muted"),
        gap=2,
        margins=(MARGIN, GAP, MARGIN, 12),
    )
    if switch:
        names = (_words(f"{kind}: {names}", Type.SMALL, "muted") for kind, names in replaced_names(pack))
        parts.addLayout(column(GAP, rule(), TIGHT, switch, *names, gap=2))
    if pack.skipped:
        parts.addLayout(_skipped(pack))
    card = holding(parts, "card")
    card.setAccessibleName(pack.title)
    return card


def _skipped(pack: Pack) -> QLayout:
    title = label(trn("{n} part skipped", "{n} parts skipped", len(pack.skipped)), Type.LABEL, "weak_hit")
    lines = (
        column(_words(skip.name, Type.BUTTON), _words(skip.reason, Type.SMALL, "muted"), gap=0)
        for skip in pack.skipped
    )
    return column(GAP, rule(), TIGHT, title, *lines, gap=TIGHT)


def _words(text: str, face: Type, role: str = "") -> QLabel:
    """However long a pack's words are, they do not widen the dialog."""
    words = label(_breakable(text), face, role, wrap=True)
    policy = words.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    policy.setHorizontalStretch(1)
    words.setSizePolicy(policy)
    return words


def _breakable(text: str) -> str:
    return text.replace("/", "/\u200b").replace(".", ".\u200b")
