"""Everything in a campaign that the palette finds. A new kind of thing joins by a line here."""

from ironsworn_desktop.ui.palette import assets, dice, edits, moves, oracles, tracks, world
from ironsworn_desktop.ui.palette.results import Source, with_emblem

SOURCES: tuple[Source, ...] = (
    *with_emblem("play/dice", moves.likely_moves, moves.named_moves, moves.stat_rolls),
    *with_emblem("play/oracle", oracles.yes_or_no, oracles.tables),
    *with_emblem("play/dice", dice.any_dice),
    *with_emblem("sheet/notes", edits.meters, edits.debilities),
    *with_emblem("sheet/experience", edits.experience),
    *with_emblem("world/person", edits.party),
    *with_emblem("play/initiative", edits.fighting),
    *with_emblem("track/other", tracks.active_tracks, tracks.track_words, tracks.new_tracks),
    *with_emblem("world/note", world.own_world, world.new_things),
    *with_emblem("world/region", world.the_setting),
    *with_emblem("category/other", assets.cards),
)
