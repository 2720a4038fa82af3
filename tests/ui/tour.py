"""Every page, tab, card stage and dialog of the app, so that a test can check them all.

    for name, top in tour(window):  # `top` is the window, or the dialog or pop-up that is over it

No stop goes by English words or by places, so the tour works in any language and at any size.
"""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog, QPushButton

from ironsworn_desktop.campaign.asset import Rarity
from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.edits import clocks, pages, tracks
from ironsworn_desktop.engine.edits.characters import (
    add_character,
    rename_character,
    set_option,
    switch_character,
    turn_guide_to,
)
from ironsworn_desktop.engine.edits.first_assets import draw_assets
from ironsworn_desktop.engine.maps import pins, sheets
from ironsworn_desktop.engine.oracles.actions import roll_table
from ironsworn_desktop.engine.play import rolling, setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.delve import ids as delve
from ironsworn_desktop.engine.rulesets.delve.edits import rarities, sites, threats
from ironsworn_desktop.exchange.importing.report import Report
from ironsworn_desktop.exchange.importing.request import SeveralCampaignsError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import QueuedDice
from ironsworn_desktop.ui import targets
from ironsworn_desktop.ui.importing.importer import Chooser
from ironsworn_desktop.ui.importing.report import ReportDialog
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.printing.dialog import PrintDialog
from ironsworn_desktop.ui.rulesets.delve.rarity import open_rarity
from ironsworn_desktop.ui.rulesets.delve.targets import SiteTarget
from ironsworn_desktop.ui.safety.versions import BackupsDialog, ConflictDialog
from ironsworn_desktop.ui.sheet.experience import ExperiencePips
from ironsworn_desktop.ui.sheet.portrait import PortraitFrame
from tests.maps import island
from tests.ui.driving import settle

STRONG_HIT, WEAK_HIT, MISS = (6, 1, 2), (3, 2, 9), (1, 5, 6)
REGION = "oracle_rollable:classic/place/region"
NAME = "Tamsk"  # whatever the player writes on the way


def tour(window, stops=None):
    """`window` shows the sample campaign. Each stop is undone before the next, and the last closes it."""
    _enrich(window)
    for name in stops or STOPS:
        steps = []
        controller = window.controller
        controller.acted.connect(count := partial(steps.append, name))
        way_back = STOPS[name](window)
        settle()
        yield name, uppermost(window)
        while (top := uppermost(window)) is not window:
            top.close()
            settle()
        if callable(way_back):
            way_back()
        if window.campaign_view:
            controller.acted.disconnect(count)
            _tidy(window, len(steps))


def uppermost(window):
    dialogs = [each for each in window.findChildren(QDialog) if each.isVisible()]
    return QApplication.activePopupWidget() or (dialogs[-1] if dialogs else window)


def _enrich(window):
    for option in (delve.DELVE, delve.FAILURE, delve.THREATS, delve.RARITIES):
        _do(window, set_option, option, on=True)
    _do(window, sites.add_ready_made, next(iter(_library(window).ready_sites)))
    _do(window, pages.add_page, PageKind.PERSON, NAME, NAME)
    _do(window, clocks.add_clock, NAME)
    _do(window, threats.add_threat, _track(window, TrackKind.VOW).id)
    _do(window, rarities.buy_rarity, window.controller.state.character.assets[-1].id, Rarity(name=NAME), 0)


def _tidy(window, steps):
    controller = window.controller
    controller.cancel_throw()
    controller.preferences.set(Switch.OWN_DICE, False)
    controller.game.dice.values.clear()
    for _ in range(steps):
        controller.undo()
    window.notice.hide()
    window.campaign_view.palette_field.clearFocus()
    _sheet_tab(window, "progress")
    _play_tab(window, "journal")
    settle()


def _ignore(*_):
    pass


def _do(window, action, *args, **details):
    assert window.controller.perform(action, *args, **details), window.notice.text
    settle()


def _library(window):
    return window.controller.game.ruleset.library


def _track(window, kind):
    state = window.controller.state
    return next(track for track in state.tracks_of(state.character) if track.kind is kind)


def _button(within, words):
    buttons = within.findChildren(QPushButton)
    return next(each for each in buttons if words in (each.text(), each.accessibleDescription()))


def _ties(window):
    _do(window, pages.set_home, next(iter(window.controller.state.all(Page))), NAME + " " + NAME)
    window.controller.go_to(targets.WorldPartTarget("pages"))
    (button := _button(window, tr("Ties"))).click()
    return button.click


def _going_to(kind, key=""):
    return lambda window: window.controller.go_to(kind(key(window) if callable(key) else key))


def _sheet_tab(window, key):
    return window.campaign_view.sheet.tabs.open(key)


def _play_tab(window, key):
    window.campaign_view.fold(False)
    return window.campaign_view.play.open(key)


def _move(window, move, stat=None, dice=(), kind=None):
    _do(window, setting_up.start, move, **({"track": _track(window, kind).id} if kind else {}))
    if dice:
        window.controller.game.dice.values.extend(dice)
        _do(window, rolling.roll, stat)


def _own_dice(window):
    window.controller.preferences.set(Switch.OWN_DICE, True)
    window.controller.perform(rolling.start_and_roll, ids.FACE_DANGER, "edge")


def _answer(window):
    _play_tab(window, "oracles")
    window.controller.game.dice.values.append(47)
    _do(window, roll_table, REGION)


def _own_table(window):
    _play_tab(window, "oracles").catalogue.new_table_wanted.emit()


def _track_story(window):
    vow = _track(window, TrackKind.VOW)
    window.controller.perform(tracks.mark_with_words, vow.id, 1, NAME)
    opener = _sheet_tab(window, "progress").reveal(vow.id).title.opener
    opener.click()
    return opener.click


def _finished(window):
    state = window.controller.state
    count = len(state.tracks_of(state.character, active=False))
    switch = _button(_sheet_tab(window, "progress"), tr("Finished ({n})", n=count))
    switch.click()
    return switch.click


def _experience(window):
    _sheet_tab(window, "progress")
    window.campaign_view.splitter.first.verticalScrollBar().setValue(0)
    next(each for each in window.findChildren(ExperiencePips) if each.isVisible()).click()


def _allies(window):
    showing = window.controller.state.character.id
    for name in (NAME, NAME * 2):
        _do(window, add_character)
        _do(window, rename_character, name)
    _do(window, switch_character, showing)


def _rarity(window):
    page = _sheet_tab(window, "assets")
    open_rarity(window.controller, window.controller.state.character.assets[-1].id, page)


def _print(window):
    dialog = PrintDialog(window.controller.game, window)
    dialog.finished.connect(lambda: QTimer.singleShot(0, dialog.deleteLater))
    dialog.open()


def _report(window):
    counts = ((3, NAME),) * 7
    report = Report(
        campaign=NAME, tool=NAME, characters=(NAME,), counts=counts, changed=(NAME,), left=(NAME,)
    )
    ReportDialog(report, window).open()


def _chooser(window):
    Chooser(SeveralCampaignsError(Path(NAME), "", [(NAME, NAME)] * 7), window, _ignore).open()


def _backups(window):
    BackupsDialog(window, [], "", _ignore).open()


def _conflict(window):
    path = window.controller.game.file.path
    ConflictDialog(window, path, path, _ignore, _ignore).open()


def _guide(window, stage):
    _do(window, turn_guide_to, stage)


def _drawn_assets(window):
    _guide(window, Stage.ASSETS)
    _do(window, draw_assets, QueuedDice([1, 15, 30, 45, 60]))


def _welcome(window):
    window.current.close()
    window.show_welcome()


def _first(things):
    """The id of the first of them that has no others under it."""
    return lambda window: next(key for key in things(_library(window)) if "collection" not in key)


def _map(window, then):
    controller = window.controller
    controller.perform(sheets.add_map, sheets.Drawn(7, island().replace(title=NAME)))
    (map_id,) = controller.state.all(Map)
    controller.perform(pins.add_place, map_id, (0.4, 0.4))
    then(_play_tab(window, key="map").workspace)


STOPS = {
    **{f"sheet: {key}": partial(_sheet_tab, key=key) for key in ("progress", "assets", "bonds", "notes")},
    "head: allies": _allies,
    "head: shield": lambda window: window.campaign_view.sheet.findChild(PortraitFrame).click(),
    "sheet: site": lambda window: window.controller.go_to(SiteTarget(_track(window, TrackKind.SITE).id)),
    "sheet: new site": lambda window: window.controller.go_to(SiteTarget()),
    "sheet: an unfolded card": _going_to(
        targets.AssetTarget, lambda w: w.controller.state.character.assets[0].id
    ),
    "sheet: experience": _experience,
    "sheet: rarity": _rarity,
    "sheet: a track's story": _track_story,
    "sheet: finished tracks": _finished,
    "sheet: a card of your own": lambda window: _button(
        _sheet_tab(window, "assets"), tr("+ Your own")
    ).click(),
    "sheet: asset browser": _going_to(targets.AssetTarget),
    **{f"play: {key}": partial(_play_tab, key=key) for key in ("journal", "moves", "oracles")},
    "play: search": lambda window: window.campaign_view.search_journal(),
    "play: an answer": _answer,
    "play: a table of your own": _own_table,
    "play: a move's text": _going_to(targets.MoveTarget, ids.FACE_DANGER),
    "play: a table": _going_to(targets.OracleTarget, REGION),
    **{
        f"world: {part}": _going_to(targets.WorldPartTarget, part)
        for part in ("pages", "clocks", "truths", "atlas", "bestiary")
    },
    "map: the offer": partial(_play_tab, key="map"),
    "map: the list": partial(_map, then=lambda workspace: workspace.show_list(shown=True)),
    "map: a pin's page": partial(_map, then=lambda workspace: workspace.open([*workspace.canvas.spots][1])),
    "map: adding": partial(_map, then=lambda workspace: workspace.add_place()),
    "map: hexes": partial(_map, then=lambda workspace: workspace.fit_hexes()),
    "world: ties": _ties,
    "world: a page": _going_to(targets.PageTarget, lambda w: next(iter(w.controller.state.all(Page)))),
    "world: a missing page": _going_to(targets.PageNameTarget, NAME + NAME),
    "world: a truth": _going_to(targets.SettingTarget, _first(lambda library: library.truths)),
    "world: a region": _going_to(targets.SettingTarget, _first(lambda library: library.atlas)),
    "world: a foe": _going_to(targets.SettingTarget, _first(lambda library: library.bestiary)),
    "card: set up": partial(_move, move=ids.FACE_DANGER),
    "card: strong hit": partial(_move, move=ids.FACE_DANGER, stat="edge", dice=STRONG_HIT),
    "card: choices": partial(_move, move=ids.FACE_DANGER, stat="edge", dice=WEAK_HIT),
    "card: burn": partial(_move, move=ids.FACE_DANGER, stat="edge", dice=MISS),
    "card: a new vow": partial(_move, move=ids.SWEAR_AN_IRON_VOW),
    "card: a new foe": partial(_move, move=ids.ENTER_THE_FRAY),
    "card: harm": partial(_move, move=ids.ENDURE_HARM),
    "card: a progress move": partial(_move, move=ids.FULFILL_YOUR_VOW, kind=TrackKind.VOW),
    "card: delving": partial(_move, move=delve.DELVE_THE_DEPTHS, kind=TrackKind.SITE),
    "card: own dice": _own_dice,
    "palette": lambda window: window.campaign_view.palette_field.open(),
    "notice": lambda window: window.notice.alert(f"{NAME} " * 20, (NAME, _ignore)),
    **{f"guide: {stage}": partial(_guide, stage=stage) for stage in Stage},
    "guide: drawn assets": _drawn_assets,
    "dialog: about": lambda window: window.dialogs.show_about(),
    "dialog: rules summary": lambda window: window.dialogs.show_rules(),
    "dialog: preferences": lambda window: window.dialogs.show_preferences(),
    "dialog: shortcuts": lambda window: window.dialogs.show_shortcuts(),
    "dialog: packs": lambda window: window.dialogs.show_packs(),
    "dialog: print": _print,
    "dialog: import": lambda window: window.campaigns.ask_and_import(),
    "dialog: which campaign": _chooser,
    "dialog: import report": _report,
    "dialog: backups": _backups,
    "dialog: two versions": _conflict,
    "welcome": _welcome,
}
