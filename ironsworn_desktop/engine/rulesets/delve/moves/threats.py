"""Threats, whose menace races a vow's progress."""

from ironsworn_desktop.campaign.delve import Threat
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.play.offers import (
    change_track,
    choose_one,
    clear,
    follow_with,
    heal_companions,
    may_choose,
    needs_a_track,
    reset_momentum,
    roll_on,
    say,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic.ids import FORSAKE_YOUR_VOW, REACH_A_MILESTONE
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.dice import is_double

scripts = Scripts()

_ALL = 99  # more than any meter holds


def _threatened(turn: Situation) -> list[Track]:
    tracks = turn.scene.tracks_of(turn.character)
    return [track for track in tracks if track.threat and track.kind is TrackKind.VOW]


def _mark_menace(times: int) -> Offer:
    def mark(turn: Turn) -> None:
        if vow := turn.track:
            threat = vow.threat or Threat()
            menace = progress.marked(threat.menace, vow.rank, times)
            change_track(threat=threat.replace(menace=menace))(turn)
            if menace == progress.MAX_TICKS:
                turn.sheet.owe(FORSAKE_YOUR_VOW, track=vow.id)

    return mark


@scripts(
    ids.ADVANCE_A_THREAT,
    tracks=(TrackKind.VOW,),
    usual_track=lambda turn: next(iter(_threatened(turn) or turn.tracks), None),
    refusal=needs_a_track,
)
def advance_a_threat(turn: Turn) -> Offer:
    def result(face: int) -> Offer:
        surprise = tr("A match: something surprising about the threat comes out.")
        twist = say(surprise) if is_double(face) else nothing
        if face > 30:
            return together(twist, _mark_menace(1 if face <= 70 else 2))
        race = choose_one(
            tr("You may try to prevent it. This can wait while you do."),
            prevented=Option(
                tr("You prevent it"), follow_with(REACH_A_MILESTONE, track=turn.track and turn.track.id)
            ),
            menace=Option(tr("It goes ahead"), _mark_menace(1)),
        )
        return together(twist, race)

    roll = Option(tr("Roll on the table"), roll_on(ids.table_of(ids.ADVANCE_A_THREAT), result))
    return choose_one(tr("What does the threat do?"), table=roll)


def _recover(turn: Turn) -> None:
    for meter in turn.scene.ruleset.library.sheet.built_in_meters:
        turn.sheet.take(meter.key, _ALL)
    heal_companions(_ALL)(turn)


@scripts(
    ids.TAKE_A_HIATUS,
    refusal=lambda turn: None if _threatened(turn) else Refusal("needs_threat", tr("No threat is active.")),
)
def take_a_hiatus(turn: Turn) -> Offer:
    conditions = turn.scene.ruleset.library.sheet.debility_groups["Conditions"]
    rest = may_choose(
        tr("Do any of these"),
        3,
        conditions=Option(tr("Clear your conditions"), together(*(clear(each.key) for each in conditions))),
        meters=Option(tr("Recover in full"), _recover),
        momentum=Option(tr("Reset your momentum"), reset_momentum),
    )
    return together(rest, *(follow_with(ids.ADVANCE_A_THREAT, track=vow.id) for vow in _threatened(turn)))
