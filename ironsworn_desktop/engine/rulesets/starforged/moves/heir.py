"""Continue a Legacy: the character who makes the move leaves the story, and a new one enters it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ironsworn_desktop.campaign.character import Character, Fate
from ironsworn_desktop.campaign.guide import Bookmark, Stage
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.moves import MoveCard, RollKind
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.edits.characters import blank_character, count_as_given, join_party
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    end_story,
    for_character,
    hold,
    later,
    say,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Scripts, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, legacies, vehicles
from ironsworn_desktop.engine.rulesets.starforged.moves.connection import REBUILT
from ironsworn_desktop.engine.rulesets.starforged.moves.discoveries import FAMILIAR_GROUND
from ironsworn_desktop.engine.rulesets.starforged.moves.quest import INHERITED
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import option_among
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.rules.dice import CHALLENGE_DIE
from ironsworn_desktop.rules.progress import TICKS_PER_BOX
from ironsworn_desktop.rules.rolls import Outcome, Roll

scripts = Scripts()


def _card(library: Library) -> MoveCard:
    """Its three rolls are thrown by its script."""
    return replace(library.moves[ids.CONTINUE_A_LEGACY], roll=RollKind.NONE, approaches=(), outcomes={})


def legacy_rolls(turn: Turn) -> dict[str, Roll]:
    """Empty until all the dice are down."""
    faces = {key: turn.throw_together(2, CHALLENGE_DIE, turn.label(key)) for key in ids.LEGACIES}
    if not all(faces.values()):
        return {}
    return {
        key: Roll(challenge=(first, second), base=legacies.score(turn.character, key))
        for key, (first, second) in faces.items()
    }


def _heir(turn: Turn) -> Sheet:
    """The heir takes the move's id, so that every run of the script makes the same one."""
    return turn.sheet.of(turn.move.id)


def _enter_the_heir(turn: Turn) -> None:
    """With no ally to keep it, nothing of the party's is the heir's unless they inherit it."""
    scene, former = turn.scene, turn.character
    end_story(Fate.RETIRED if former.fate is Fate.ACTIVE else former.fate)(turn)
    if not turn.sheet.allies:
        fight.leave(scene)
        for track in scene.tracks_of(former):
            scene.put(track.replace(character=former.id))
    heir = blank_character(scene.ruleset.library.sheet)
    scene.put(
        heir.replace(
            id=turn.move.id,
            order=scene.next_order(Character),
            guide=Bookmark(stage=Stage.PATHS, is_heir=True),
        )
    )
    join_party(_heir(turn))
    count_as_given(_heir(turn))
    scene.put(scene.campaign.replace(character=turn.move.id))


def _tracks(turn: Turn, kind: TrackKind) -> list[Track]:
    return [track for track in turn.scene.tracks_of(turn.character) if track.kind is kind]


def _one_of(label: str, choices: Iterable[tuple[str, str, Offer]]) -> Option:
    """Each choice is a key, a name and an offer. The names are listed under the label."""
    options = {key: Option(name, offer) for key, name, offer in choices}
    names = shortened(", ".join(option.label for option in options.values()), 200)
    return replace(option_among(label, label, options, tr("None is left to take")), promise=names)


def _cards(turn: Turn, label: str, fits: Callable[[Held], bool]) -> Option:
    def pass_on(held: Held) -> Offer:
        def inherit(turn: Turn) -> None:
            _heir(turn).assets.add(held.asset)
            count_as_given(_heir(turn))

        return inherit

    cards = (held for held in turn.sheet.assets.cards if fits(held) and not _heir(turn).assets.get(held.id))
    return _one_of(label, ((held.card.key, held.title, pass_on(held)) for held in cards))


def _by_track(turn: Turn, label: str, kind: TrackKind, offer: Callable[[Track], Offer]) -> Option:
    """No track is passed on twice."""
    owed = {move.facts.get(REBUILT) for move in turn.scene.play.moves}
    taken = owed | {each.removeprefix(turn.move.id) for each in turn.scene.all(Track) if turn.move.id in each}
    tracks = (
        track for track in _tracks(turn, kind) if track.id not in taken and turn.move.id not in track.id
    )
    return _one_of(label, ((track.id, track.title, offer(track)) for track in tracks))


def _share(connection: Track) -> Offer:
    def share(turn: Turn) -> None:
        turn.scene.put(connection.replace(character=None))

    return share


def _see_through(vow: Track) -> Offer:
    def take_up(turn: Turn) -> None:
        ticks = vow.score // 2 * TICKS_PER_BOX
        own = Track(
            id=turn.move.id + vow.id, name=vow.name, rank=vow.rank, ticks=ticks, character=_heir(turn).id
        )
        turn.scene.put(own.replace(order=vow.order))
        _heir(turn).owe(ids.SWEAR_AN_IRON_VOW, track=own.id, facts={INHERITED: "yes"})

    return take_up


def _rebuild(connection: Track) -> Offer:
    role = next(iter(connection.connection.roles), "")
    facts = {REBUILT: connection.id, "name": connection.name, "role": role, "rank": connection.rank.value}
    return lambda turn: _heir(turn).owe(ids.MAKE_A_CONNECTION, facts=facts)


def _inheritance(turn: Turn) -> Option:
    ship = _cards(turn, tr("Accept an inheritance"), lambda held: vehicles.is_command_vehicle(held.card))
    extra = _cards(
        turn,
        tr("And which module or support vehicle?"),
        lambda held: vehicles.is_module(held.card) or vehicles.is_support_vehicle(held.card),
    )
    return replace(ship, offer=together(ship.offer, extra.offer, _board))


def _board(turn: Turn) -> None:
    if ship := vehicles.command_vehicle(_heir(turn)):
        _heir(turn).assets.board(ship.id)


def _options(turn: Turn, outcome: Outcome) -> dict[str, Option]:
    """A better outcome may also choose what a worse one offers."""
    strong = {
        "path": _cards(
            turn, tr("Follow their path"), lambda held: held.card.category.casefold() in ("path", "companion")
        ),
        "connection": _by_track(turn, tr("Share a connection"), TrackKind.CONNECTION, _share),
        "inheritance": _inheritance(turn),
    }
    weak = {
        "see_it_through": _by_track(turn, tr("See it through"), TrackKind.VOW, _see_through),
        "rebuild": _by_track(turn, tr("Rebuild a connection"), TrackKind.CONNECTION, _rebuild),
        "familiar_ground": Option(
            tr("Explore familiar ground"),
            for_character(turn.move.id, hold(FAMILIAR_GROUND)),
            promise=tr("2 ticks of discoveries, when you first visit it"),
        ),
    }
    miss = {
        "aftermath": Option(tr("Deal with the aftermath"), nothing),
        "switch_loyalties": Option(tr("Switch loyalties"), nothing),
        "pandoras_box": Option(tr("Open Pandora's box"), nothing),
    }
    return (strong if outcome is Outcome.STRONG_HIT else {}) | (weak if outcome.is_hit else {}) | miss


def _bequest(legacy: str, roll: Roll) -> Offer:
    def bequeath(turn: Turn) -> Offer:
        words = {"legacy": turn.label(legacy), "outcome": roll.outcome.in_sentence}
        first, second = roll.challenge
        told = tr(
            "{legacy}, {score} vs {first}, {second}: {outcome}",
            score=roll.score,
            first=first,
            second=second,
            **words,
        )
        return together(
            say(told), choose_one(tr("{legacy}: {outcome}", **words), **_options(turn, roll.outcome))
        )

    return later(bequeath)


@scripts(ids.CONTINUE_A_LEGACY, card=_card, go_ahead=tr("Roll the three legacies"))
def continue_a_legacy(turn: Turn) -> Offer:
    rolls = legacy_rolls(turn)
    bequests = (_bequest(key, roll) for key, roll in rolls.items())
    return together(_enter_the_heir, *bequests) if rolls else nothing
