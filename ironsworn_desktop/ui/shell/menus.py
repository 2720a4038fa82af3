"""The menu bar's items."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from ironsworn_desktop.engine.edits.characters import set_option
from ironsworn_desktop.engine.rulesets.registry import EDITIONS, expansions_of
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.files.folders import show_in_folder
from ironsworn_desktop.ui.glossary import show_focused_tip
from ironsworn_desktop.ui.move_commands import burn
from ironsworn_desktop.ui.palette.field import SHORTCUT
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.settings import Settings
from ironsworn_desktop.ui.sheet.party import fill_party_menu
from ironsworn_desktop.ui.shell.campaign_view import CampaignView
from ironsworn_desktop.ui.shell.clipboard_items import add_clipboard_items
from ironsworn_desktop.ui.shell.dialogs import Dialogs
from ironsworn_desktop.ui.shell.file_commands import FileCommands
from ironsworn_desktop.ui.shell.menu_strip import MenuStrip
from ironsworn_desktop.ui.widgets.basic import CommandWords, add_item, live_menu, no_mnemonic
from ironsworn_desktop.ui.widgets.notice import Notice

Key = QKeySequence.StandardKey


class Menus:
    def __init__(
        self,
        strip: MenuStrip,
        view: Callable[[], CampaignView | None],
        files: FileCommands,
        dialogs: Dialogs,
        notice: Notice,
    ) -> None:
        self._open_view, self._files, self._dialogs, self._notice = view, files, dialogs, notice
        self._need_a_campaign: list[QAction] = []
        self._fill_file(strip.file, strip.window().close)
        edit = strip.edit
        self._undo = self._add(edit, "", lambda: self._view.controller.undo(), Key.Undo)
        self._redo = self._add(edit, "", lambda: self._view.controller.redo(), Key.Redo)
        self._undo.setData(CommandWords(name=tr("Undo")))
        self._redo.setData(CommandWords(name=tr("Redo")))
        edit.addSeparator()
        add_clipboard_items(edit)
        edit.addSeparator()
        find = self._add(edit, tr("&Find in the journal"), lambda: self._view.search_journal(), Key.Find)
        find.setData(CommandWords(synonyms=tr("search")))
        self._add(edit, tr("Find the &next"), lambda: self._view.find_again(1), "F3")
        self._add(edit, tr("Find the pre&vious"), lambda: self._view.find_again(-1), "Shift+F3")
        self._add(
            edit, tr("R&eplace in the journal"), lambda: self._view.search_journal(replacing=True), "Ctrl+R"
        )
        edit.addSeparator()
        preferences = self._add(edit, tr("&Preferences…"), dialogs.show_preferences, "Ctrl+,", always=True)
        preferences.setData(CommandWords(synonyms=tr("settings dark light contrast")))
        preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        self._fill_play(strip.play)
        live_menu(strip.character, lambda menu: fill_party_menu(self._view.controller, menu))
        self._fill_view(strip.view)
        help_menu = strip.help
        self._add(help_menu, tr("&Rules summary"), dialogs.show_rules, "F1", always=True)
        learn = self._add(help_menu, tr("&First adventure"), lambda: self._view.begin_adventure())
        learn.setData(CommandWords(synonyms=tr("tutorial learn how to play")))
        explain = self._add(help_menu, tr("&Explain this control"), self._explain, "Shift+F1")
        explain.setData(CommandWords(in_palette=False))
        self._add(help_menu, tr("&Keyboard shortcuts"), dialogs.show_shortcuts, "Ctrl+/", always=True)
        about = self._add(help_menu, tr("&About Ironsworn Desktop"), dialogs.show_about, always=True)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    @property
    def _view(self) -> CampaignView:
        """The campaign's view, for the commands that are offered only while a campaign is open."""
        if view := self._open_view():
            return view
        raise LookupError("no campaign is open")

    def refresh(self) -> None:
        view = self._open_view()
        for action in self._need_a_campaign:
            action.setEnabled(view is not None)
        undo, redo = (
            (view.controller.game.undo_label, view.controller.game.redo_label) if view else (None, None)
        )
        if view and not view.controller.is_saved:
            undo, redo = tr("Typing"), None
        self._undo.setText(tr("&Undo: {step}", step=no_mnemonic(shortened(undo))) if undo else tr("&Undo"))
        self._redo.setText(tr("&Redo: {step}", step=no_mnemonic(shortened(redo))) if redo else tr("&Redo"))
        self._undo.setEnabled(undo is not None)
        self._redo.setEnabled(redo is not None)

    def _add(
        self, menu: QMenu, text: str, do: Callable[[], object], key: Key | str = "", *, always: bool = False
    ) -> QAction:
        action = add_item(menu, "", do)
        action.setText(text)
        action.setShortcuts([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
        if not always:
            self._need_a_campaign.append(action)
        return action

    def _fill_file(self, menu: QMenu, close: Callable[[], object]) -> None:
        files = self._files
        self._add(menu, tr("&New campaign"), files.new, Key.New, always=True)
        live_menu(menu.addMenu(tr("Ne&w campaign of")), self._fill_games)
        self._add(menu, tr("&Open…"), files.ask_and_open, Key.Open, always=True)
        live_menu(menu.addMenu(tr("Open &recent")), self._fill_recent)
        self._add(menu, tr("Open the sa&mple campaign"), files.open_sample, always=True)
        self._add(menu, tr("&Import…"), files.ask_and_import, always=True)
        menu.addSeparator()
        self._add(menu, tr("R&ename campaign"), self._rename)
        self._add(menu, tr("Save a &copy…"), files.save_copy)
        self._add(menu, tr("Restore a &backup…"), lambda: self._dialogs.rescue.show_backups(), always=True)
        self._add(menu, tr("Show in &folder"), lambda: show_in_folder(self._view.controller.game.file.path))
        menu.addSeparator()
        self._add(menu, tr("&Print and export…"), files.print_sheet, Key.Print)
        self._add(menu, tr("Export sheet as P&DF…"), partial(files.export_sheet, ".pdf"))
        self._add(menu, tr("Export sheet as PN&G…"), partial(files.export_sheet, ".png"))
        self._add(menu, tr("Export campaign as &JSON…"), files.export_json)
        self._add(menu, tr("Export to Iron &Vault…"), files.export_vault)
        menu.addSeparator()
        self._add(menu, tr("C&lose campaign"), files.close).setData(CommandWords(must_type=tr("close")))
        leave = self._add(menu, tr("&Quit"), close, Key.Quit, always=True)
        leave.setShortcuts(
            leave.shortcuts() if QKeySequence("Ctrl+Q") in leave.shortcuts() else [QKeySequence("Ctrl+Q")]
        )
        leave.setData(CommandWords(must_type=tr("quit")))
        leave.setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_games(self, menu: QMenu) -> None:
        for edition in EDITIONS.values():
            item = add_item(menu, edition.title, partial(self._files.new, edition))
            item.setData(CommandWords(must_type=tr("new")))

    def _fill_recent(self, menu: QMenu) -> None:
        for path in Settings().recent:
            add_item(menu, f"{path.stem} · {path.parent}", partial(self._files.open, path))
        if menu.isEmpty():
            menu.addAction(tr("No campaigns yet")).setEnabled(False)

    def _add_switch(self, menu: QMenu, text: str, switch: Switch) -> None:
        action = self._add(menu, text, lambda: self._view.controller.preferences.toggle(switch))
        action.setCheckable(True)
        menu.aboutToShow.connect(
            lambda: action.setChecked(bool(self._open_view() and self._view.controller.preferences[switch]))
        )

    def _fill_play(self, menu: QMenu) -> None:
        self._add(menu, tr("Open the &palette"), lambda: self._view.palette_field.open(), SHORTCUT)
        self._add(menu, tr("&Write in the journal"), lambda: self._view.write(), "Ctrl+J")
        recap = self._add(menu, tr("The &story so far"), lambda: self._view.show_recap())
        recap.setData(CommandWords(synonyms=tr("recap previously")))
        self._add(menu, tr("Go to the &next pane"), lambda: self._view.focus_next_pane(), "F6")
        self._add(menu, tr("&Burn momentum"), lambda: burn(self._view.controller), "Ctrl+B")
        menu.addSeparator()
        self._add_switch(menu, tr("Use my own &dice"), Switch.OWN_DICE)
        self._need_a_campaign.append(live_menu(menu.addMenu(tr("&Rules")), self._fill_rules).menuAction())
        self._add(menu, tr("&Add a homebrew pack…"), self._files.ask_and_add_packs)
        self._add(menu, tr("&Homebrew packs…"), self._dialogs.show_packs)

    def _fill_rules(self, menu: QMenu) -> None:
        campaign = self._view.controller.state.campaign

        def add(key: str, text: str) -> QAction:
            is_on = key in campaign.options
            return add_item(
                menu,
                text,
                lambda: self._view.controller.change_rules(partial(set_option, key=key, on=not is_on)),
                checked=is_on,
            )

        for expansion in expansions_of(campaign.ruleset):
            switch = add(expansion.key, expansion.label)
            if expansion.part_of in campaign.options:  # The whole holds its part.
                switch.setChecked(True)
                switch.setEnabled(False)
            menu.addSeparator()
            for key, text in expansion.switches.items():
                add(key, text).setEnabled(expansion.key in campaign.options)
            menu.addSeparator()

    def _fill_view(self, menu: QMenu) -> None:
        writing = self._add(
            menu,
            tr("&Writing mode"),
            lambda: self._view.set_writing_mode(not self._view.is_writing_mode),
            "Ctrl+Shift+J",
        )
        writing.setData(CommandWords(synonyms=tr("focus distraction zen")))
        writing.setCheckable(True)
        menu.aboutToShow.connect(
            lambda: writing.setChecked(bool(self._open_view() and self._view.is_writing_mode))
        )
        menu.addSeparator()
        self._add_switch(menu, tr("Hide the &odds"), Switch.HIDE_ODDS)
        self._add_switch(menu, tr("Hide the &text on the move card"), Switch.HIDE_MOVE_TEXT)
        self._add_switch(menu, tr("Hide the &mechanics in the journal"), Switch.HIDE_MECHANICS)
        menu.addSeparator()
        pane = self._add(menu, tr("&Play pane"), lambda: self._view.fold(not self._view.is_folded))
        pane.setCheckable(True)
        menu.aboutToShow.connect(
            lambda: pane.setChecked(bool(self._open_view() and not self._view.is_folded))
        )
        third = self._add(menu, tr("T&hird column"), lambda: self._view.fold_third_column())
        third.setCheckable(True)
        menu.aboutToShow.connect(partial(self._refresh_third_column, third))
        menu.addSeparator()
        larger = self._add(menu, tr("&Larger text"), lambda: self._step_text_size(1), always=True)
        larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])  # Plus often needs Shift.
        self._add(menu, tr("&Smaller text"), lambda: self._step_text_size(-1), "Ctrl+-", always=True)
        self._add(menu, tr("&Usual text size"), lambda: self._step_text_size(0), "Ctrl+0", always=True)

    def _refresh_third_column(self, item: QAction) -> None:
        columns = view.play.columns if (view := self._open_view()) else None
        item.setEnabled(bool(columns and columns.has_room_for_side))
        item.setChecked(bool(columns and columns.is_wide))

    def _step_text_size(self, by: int) -> None:
        self._dialogs.text_size.step(by)
        self._notice.hint(tr("Text size: {size}%", size=self._dialogs.text_size.chosen))

    def _explain(self) -> None:
        if not show_focused_tip():
            self._notice.hint(tr("Point at anything on the sheet, or Tab to it and ask again."))

    def _rename(self) -> None:
        field = self._view.bar.name
        field.setFocus()
        field.selectAll()
