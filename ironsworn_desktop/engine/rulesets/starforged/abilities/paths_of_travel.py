"""Ace, Explorer, Naturalist, Navigator, Voidborn."""

from ironsworn_desktop.engine.assets.ability_words import (
    always,
    bonus,
    everyone,
    face,
    fell_short,
    flag,
    flagged,
    for_anyone,
    in_a_fight,
    is_rolled,
    is_tagged,
    on_option,
    one_of,
    tag_vow,
)
from ironsworn_desktop.engine.play.modifier import Lasts
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    hold,
    later,
    only_if,
    say,
    take,
    together,
    unless,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.vehicle_words import piloted, roll_integrity
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    abilities_of,
    discoveries,
    lose_momentum,
    on_any_move,
)
from ironsworn_desktop.engine.rulesets.starforged.sheet_changes import PLANETSIDE
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.shifts import any_is_strong

ability = abilities_of("path")

_SET_ASIDE = {die: f"firing_position_{die}" for die in (4, 5, 6)}


def _leave_position(turn: Turn) -> None:
    for sheet in turn.sheet.party:
        for key in _SET_ASIDE.values():
            sheet.release(key)


_FIRING_POSITIONS = {
    die: ability.boon(
        key,
        tr("Strike from the vehicle with an action die of {n}", n=die),
        always(ids.STRIKE, action_die=face(die), weak=_leave_position, miss=_leave_position),
        Lasts.UNTIL_ENDED,
        source="Ace",
        holds_while=in_a_fight,
    )
    for die, key in _SET_ASIDE.items()
}


def _take_position(turn: Turn) -> Offer:
    position = _FIRING_POSITIONS.get(turn.roll.action or 0) if is_rolled(turn) else None
    return everyone(hold(position)) if position else nothing


ability(
    "ace.0",
    bonus(
        ids.FACE_DANGER, ids.REACT_UNDER_FIRE, label=tr("fly clear"), add=1, momentum=1, first=_leave_position
    ),
)
ability(
    "ace.1",
    bonus(
        ids.GAIN_GROUND,
        label=tr("outmaneuver them"),
        add=1,
        first=_leave_position,
        strong=later(_take_position),
    ),
)
ability(
    "ace.2",
    bonus(
        ids.ENDURE_STRESS,
        label=tr("while piloting"),
        when=piloted,
        roll_with=roll_integrity(piloted),
        strong=take(momentum=1),
    ),
)

ability(
    "explorer.0",
    always(ids.EXPLORE_A_WAYPOINT, label=tr("+1 momentum on a hit"), momentum=1),
    finish=always(ids.FINISH_AN_EXPEDITION, label=tr("1 more tick on a hit"), hit=discoveries(1)),
)
ability("explorer.1", bonus(ids.HEARTEN, label=tr("before a wonder"), add=1, momentum=1))
ability.free_action(
    "explorer.1",
    tr("Behold a wonder"),
    choose_one(
        inspiration=Option(tr("Be inspired"), take(momentum=1)),
        hearten=Option(tr("Linger over it"), follow_with(ids.HEARTEN, ticked={"explorer.1": True})),
    ),
)
ability(
    "explorer.2",
    bonus(
        ids.SECURE_AN_ADVANTAGE,
        label=tr("study a new place from safety"),
        add=1,
        momentum=1,
        match=take(momentum=1),
    ),
)

ability(
    "naturalist.0",
    bonus(
        ids.SECURE_AN_ADVANTAGE,
        ids.GATHER_INFORMATION,
        label=tr("your knowledge of living things"),
        add=1,
        momentum=1,
        match=discoveries(1),
    ),
)
ability("naturalist.1", on_any_move(label=tr("a risk with a creature"), rerolls=True, cost=lose_momentum(2)))
ability(
    "naturalist.2",
    bonus(ids.FACE_DANGER, label=tr("against the elements"), add=1, momentum=1),
    forage=bonus(ids.RESUPPLY, label=tr("live off the land"), hit=take(supply=1)),
)

ability.either(
    "navigator.0",
    fast=bonus(ids.SET_A_COURSE, label=tr("the fast way"), strong=take(momentum=2), match=discoveries(1)),
    safe=always(ids.SET_A_COURSE, label=tr("the safe way"), add=1, match=discoveries(1)),
)
ability(
    "navigator.1",
    bonus(
        ids.SECURE_AN_ADVANTAGE,
        ids.FACE_DANGER,
        ids.GATHER_INFORMATION,
        label=tr("by your charts"),
        add=1,
        momentum=1,
    ),
)
ability(
    "navigator.2",
    *for_anyone(
        bonus(
            ids.UNDERTAKE_AN_EXPEDITION,
            label=tr("find another way, for a strong hit"),
            when=lambda turn: not is_tagged("navigator")(turn),
            alongside=fell_short,
            shift=any_is_strong,
            then=tag_vow("navigator"),
        )
    ),
)

_IS_PLANETSIDE, _AT_HOME = flagged("voidborn", PLANETSIDE), one_of(spirit=1, momentum=1)
ability.free_action(
    "voidborn.0",
    tr("Go planetside"),
    together(
        flag("voidborn", PLANETSIDE),
        lose_momentum(1),
        say(tr("Your momentum reset is as usual, until you return to space.")),
    ),
    key="planetside",
    refusal=lambda turn: unless(_IS_PLANETSIDE(turn), tr("You are planetside already.")),
)
ability.free_action(
    "voidborn.0",
    tr("Return to space"),
    together(flag("voidborn", PLANETSIDE, raised=False), say(tr("Your momentum reset is 1 higher."))),
    key="space",
    refusal=lambda turn: unless(not _IS_PLANETSIDE(turn), tr("You are in space already.")),
)
ability(
    "voidborn.1",
    bonus(
        ids.SOJOURN,
        ids.MAKE_A_CONNECTION,
        label=tr("in a community in space"),
        add=1,
        amend=on_option(hearten=only_if(lambda turn: turn.sheet.id == turn.move.character, _AT_HOME)),
    ),
    hearten=bonus(ids.HEARTEN, label=tr("in a community in space"), strong=_AT_HOME),
)
ability(
    "voidborn.2", on_any_move(label=tr("agile in low gravity"), add=1, momentum=1, match=take(momentum=1))
)
