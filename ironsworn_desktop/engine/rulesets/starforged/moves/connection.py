"""The connection moves, and the help that a connection gives."""

from typing import Any

from ironsworn_desktop.campaign.play import TrackPlan
from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.track import Connection, Track, TrackKind
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.content.moves import Approach
from ironsworn_desktop.engine.edits.tracks import new_track
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.offers import (
    abandon,
    change_track,
    choose_one,
    follow_with,
    furthest_track,
    later,
    mark_progress,
    may_choose,
    needs_a_track,
    on_hit,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    mark_legacy,
    pay_the_price,
    rank_fact,
    recommit,
    reward,
)
from ironsworn_desktop.i18n import joined, tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

_CONNECTION = (TrackKind.CONNECTION,)
_NAMES = (
    "oracle_rollable:starforged/character/name/given_name",
    "oracle_rollable:starforged/character/name/family_name",
)
_ROLES = "oracle_rollable:starforged/character/role"
PROVES = "proves"  # a fact of Swear an Iron Vow: the connection whose trial the vow is
REBUILT = "rebuilt"  # a fact of Make a Connection: it was a former character's

# Their help


def absent_during(boon_key: str) -> str:
    """The tag of a connection who is of no help while any of the party has this lasting effect."""
    return f"absent/{boon_key}"


def able_to_help(turn: Situation) -> dict[str, str]:
    absences = {absent_during(boon.key) for each in turn.scene.party for boon in each.boons}
    return {
        track.id: joined(", ", (track.title, *track.connection.roles))
        for track in turn.scene.tracks_of(turn.character)
        if track.kind is TrackKind.CONNECTION
        and not track.connection.is_on_trial
        and absences.isdisjoint(track.tags)
    }


def _named_by(turn: Situation, fact: str) -> Connection:
    track = turn.scene.all(Track).get(turn.fact(fact))
    return track.connection if track else Connection()


AIDS = Modifier(
    key="aids",
    label=tr("A connection helps, within their role"),
    when=lambda turn: able_to_help(turn) and turn.script.tracks != _CONNECTION,
    facts=(Fact("helper", tr("Who helps?"), able_to_help, is_long=True),),
    add=lambda turn: 1 + _named_by(turn, "helper").is_bolstered,
    after=on_hit(take(momentum=1)),
)

SWORN_TO = Modifier(
    key="sworn_to",
    label=tr("Sworn to a connection: add +1, or +2 with a bond"),
    when=able_to_help,
    facts=(Fact("sworn_to", tr("To whom?"), able_to_help, is_long=True),),
    add=lambda turn: 1 + _named_by(turn, "sworn_to").is_bonded,
)


def is_bonded(turn: Situation) -> bool:
    """Of the move's own connection."""
    return turn.track is not None and turn.track.connection.is_bonded


def _change(**changes: Any) -> Offer:
    return later(
        lambda turn: (
            change_track(connection=turn.track.connection.replace(**changes)) if turn.track else nothing
        )
    )


# The moves


def _connect(turn: Turn) -> None:
    """The track is made only now, since a miss makes none. Someone with no page gets one."""
    name, role = (" ".join(turn.fact(key).split()) for key in ("name", "role"))
    rank, connection = Rank(turn.fact("rank")), Connection(roles=(role,) if role else ())
    new_track(
        turn.scene, turn.character, TrackKind.CONNECTION, name, rank, id=turn.move.id, connection=connection
    )
    if name and page_named(turn.scene, name) is None:
        order = turn.scene.next_order(Page)
        turn.scene.put(Page(id=turn.move.id, name=name, kind=PageKind.PERSON, notes=role, order=order))


_REBUILDING = Modifier(
    key=REBUILT,
    label=tr("Rebuilt from a former life: an automatic strong hit"),
    when=lambda turn: REBUILT in turn.move.facts,
    is_default=True,
    automatic=Outcome.STRONG_HIT,
    after=mark_legacy(ids.BONDS, 2),
)


@scripts(
    ids.MAKE_A_CONNECTION,
    facts=(
        Fact("name", tr("Their name"), tables=_NAMES),
        Fact("role", tr("Their role"), tables=(_ROLES,)),
        rank_fact(lambda _: Rank.DANGEROUS),
    ),
    conditions=(_REBUILDING,),
)
def make_a_connection(turn: Turn) -> Offer:
    return _connect if turn.outcome.is_hit else pay_the_price


_NOT_YET_BONDED = Modifier(
    key="unbonded",
    label=tr("No bond yet: mark progress, with no roll"),
    when=lambda turn: turn.move.roll is None and not is_bonded(turn),
    is_default=True,
    is_noted=False,
    skips_the_roll=True,
)


@scripts(
    ids.DEVELOP_YOUR_RELATIONSHIP,
    tracks=_CONNECTION,
    refusal=needs_a_track,
    conditions=(_NOT_YET_BONDED,),
    approaches=lambda _: (Approach(("rank",)),),
    values=lambda turn: {"rank": (tr("Their rank"), turn.track.rank.number if turn.track else 0)},
)
def develop_your_relationship(turn: Turn) -> Offer:
    if not turn.has_outcome:
        return mark_progress()
    match turn.outcome:
        case Outcome.STRONG_HIT if turn.is_match and turn.track and turn.track.rank is not Rank.EPIC:
            risen = {"raise": Option(tr("Raise their rank"), change_track(rank=turn.track.rank.raised()))}
            return together(
                mark_legacy(ids.BONDS, 2), may_choose(tr("Has their standing grown?"), 1, **risen)
            )
        case Outcome.STRONG_HIT:
            return mark_legacy(ids.BONDS, 2)
        case Outcome.WEAK_HIT:
            return take(momentum=2)
        case Outcome.MISS:
            return nothing


@scripts(
    ids.TEST_YOUR_RELATIONSHIP,
    tracks=_CONNECTION,
    refusal=needs_a_track,
    conditions=(
        Modifier(key="bond", label=tr("You share a bond: add +1"), when=is_bonded, is_default=True, add=1),
        Modifier(key="concede", label=tr("You let it go: a miss, with no roll"), automatic=Outcome.MISS),
    ),
)
def test_your_relationship(turn: Turn) -> Offer:
    if turn.outcome.is_hit:
        return follow_with(ids.DEVELOP_YOUR_RELATIONSHIP, track=turn.pinned_track)
    vow = follow_with(
        ids.SWEAR_AN_IRON_VOW, plan=TrackPlan(rank=Rank.FORMIDABLE), facts={PROVES: turn.pinned_track or ""}
    )
    return choose_one(
        lose=Option(tr("Lose the connection"), together(abandon, pay_the_price)),
        prove=Option(tr("Prove your loyalty"), together(_change(is_on_trial=True), vow)),
    )


def _needs_no_bond(turn: Situation) -> Refusal | None:
    if is_bonded(turn):
        return Refusal("bonded", tr("You share a bond already."))
    if turn.track and turn.track.connection.is_on_trial:
        return Refusal("on_trial", tr("You must prove your loyalty first."))
    return needs_a_track(turn)


def _furthest_unbonded(turn: Situation) -> Track | None:
    unbonded = (track for track in turn.tracks if not track.connection.is_bonded)
    return max(unbonded, key=lambda track: track.ticks, default=furthest_track(turn))


@scripts(ids.FORGE_A_BOND, tracks=_CONNECTION, usual_track=_furthest_unbonded, refusal=_needs_no_bond)
def forge_a_bond(turn: Turn) -> Offer:
    roles = turn.track.connection.roles if turn.track else ()
    influence = choose_one(
        bolster=Option(
            tr("Bolster their influence"), _change(is_bolstered=True), promise=tr("Their help adds +2")
        ),
        expand=Option(
            tr("Expand their influence"),
            _change(roles=(*(roles or ("",)), "")),
            promise=tr("Give them a second role"),
        ),
    )
    bond = together(_change(is_bonded=True), reward(ids.BONDS), influence)
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return bond
        case Outcome.WEAK_HIT:
            return choose_one(
                tr("They ask something more of you"),
                comply=Option(tr("Do it"), bond),
                swear=Option(tr("Swear to do it"), together(bond, follow_with(ids.SWEAR_AN_IRON_VOW))),
                refuse=Option(tr("Refuse"), nothing),
            )
        case Outcome.MISS:
            return may_choose(tr("You are at odds"), recommit=Option(tr("Recommit"), recommit))
