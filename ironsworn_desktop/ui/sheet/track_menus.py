"""A track's two menus: its rank and kind, and all else that can be done with it."""

from functools import partial

from PySide6.QtWidgets import QMenu

from ironsworn_desktop.campaign.track import Track, TrackKind, TrackStatus
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import extensions
from ironsworn_desktop.ui.move_commands import begin_move, roll_progress
from ironsworn_desktop.ui.widgets.basic import add_item


def fill_rank_menu(controller: Controller, track_id: str, menu: QMenu) -> None:
    track, ruleset, perform = (
        controller.state.all(Track)[track_id],
        controller.game.ruleset,
        controller.perform,
    )
    own_rules = ruleset.track(track.kind)
    for rank in Rank:
        text = f"{rank.label} · {rank.mark_label}"
        if own_rules.takes_harm:
            foes = own_rules.rank_hints[rank]
            text = tr("{rank} per harm · inflicts {harm} · {foes}", rank=text, harm=rank.number, foes=foes)
        add_item(menu, text, partial(perform, tracks.set_rank, track.id, rank), checked=rank is track.rank)
    if track.kind in ruleset.tracks_apart:
        return
    menu.addSeparator()
    for kind, rules in ruleset.track_kinds.items():
        if rules.button or kind is TrackKind.OTHER:
            choose = partial(perform, tracks.set_kind, track.id, kind)
            add_item(menu, rules.label, choose, checked=kind is track.kind)


def fill_track_menu(controller: Controller, track_id: str, menu: QMenu) -> None:
    state, ruleset, perform = controller.state, controller.game.ruleset, controller.perform
    track = state.all(Track)[track_id]
    for card in ruleset.track_moves(track.kind):
        add_item(menu, card.name, partial(begin_move, controller, card.id, track=track.id))
    if not ruleset.track(track.kind).progress_move:
        add_item(menu, tr("Make a progress roll"), partial(roll_progress, controller, track))
    for extension in extensions(controller):
        for text, action in extension.track_menu_items(track).items():
            add_item(menu, text, action)
    menu.addSeparator()
    add_item(menu, tr("Finish as done"), partial(perform, tracks.set_status, track.id, TrackStatus.DONE))
    add_item(menu, tr("Finish as failed"), partial(perform, tracks.set_status, track.id, TrackStatus.FAILED))
    menu.addSeparator()
    order = [each.id for each in ruleset.tracks_listed(state, state.character, track.kind)]
    place = order.index(track.id)
    for text, to in ((tr("Move to the top"), 0), (tr("Move up"), place - 1), (tr("Move down"), place + 1)):
        move = add_item(menu, text, partial(perform, tracks.move_track, track.id, to))
        move.setEnabled(to != place and 0 <= to < len(order))
    is_shared = track.character is None
    share = partial(perform, tracks.set_shared, track.id, shared=not is_shared)
    add_item(menu, tr("Shared with the party"), share, checked=is_shared)
    menu.addSeparator()
    add_item(menu, tr("Delete"), partial(controller.delete, tracks.delete_track, track.id))
