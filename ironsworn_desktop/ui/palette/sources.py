"""Everything in a campaign that the palette finds. A new kind of thing joins by a line here."""

from ironsworn_desktop.ui.palette import assets, dice, edits, moves, oracles, tracks, world
from ironsworn_desktop.ui.palette.results import Source

SOURCES: tuple[Source, ...] = (
    moves.likely_moves,
    moves.named_moves,
    moves.stat_rolls,
    oracles.yes_or_no,
    oracles.tables,
    dice.any_dice,
    edits.meters,
    edits.debilities,
    edits.experience,
    edits.party,
    edits.fighting,
    tracks.active_tracks,
    tracks.new_tracks,
    world.own_world,
    world.new_things,
    world.the_setting,
    assets.cards,
)
