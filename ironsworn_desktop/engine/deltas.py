"""Finds what differs between two states, for a button's promise and for the journal."""

from collections import Counter
from collections.abc import Iterator

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Delta
from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track, TrackStatus
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.content.assets import ControlKind, MeterShape
from ironsworn_desktop.engine.assets.held import Held, ability_name, held_assets
from ironsworn_desktop.engine.play.modifier import Lasts
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import in_sentence, joined, tr, with_capital


def deltas(before: State, after: Scene, actor_id: str) -> tuple[Delta, ...]:
    """Every change from `before` to `after`. One on anyone's sheet but the actor's carries their name."""
    found = list(_tracks(before, after))
    for new in after.characters:
        old = before.all(Character).get(new.id)
        if old and old is not new:
            found += (_named(delta, new, actor_id) for delta in _sheet(old, new, after.ruleset))
            if old.assets != new.assets:
                found += _assets(old, new, after.ruleset, actor_id)
            found += (_named(delta, new, actor_id) for delta in _boarding(old, new, after.ruleset))
    for key, value in after.campaign.meters.items():
        found += difference(in_sentence(after.ruleset.label(key)), before.campaign.meters.get(key, 0), value)
    found += after.ruleset.campaign_deltas(before.campaign, after.campaign)
    found += _clocks(before, after)
    found += _fight(before, after, actor_id)
    found += _owed(before, after, actor_id)
    return tuple(found)


def title_of(move: Move, ruleset: Ruleset) -> str:
    """A queued move in a few words: "Endure Harm (2)", "Swear an Iron Vow +1"."""
    amount, adds = f"({move.amount})" if move.amount else "", f"{move.adds:+d}" if move.adds else ""
    return joined(" ", (ruleset.card(move.move).name, amount, adds))


def new_asset(name: str) -> str:
    return tr("New asset: {name}", name=name)


def difference(what: str, before: int, after: int, *, in_ticks: bool = False) -> Iterator[Delta]:
    if before != after:
        yield Delta(what=what, before=before, after=after, in_ticks=in_ticks)


def _named(delta: Delta, character: Character, actor_id: str) -> Delta:
    if character.id == actor_id:
        return delta
    return delta.replace(what=tr("{text} ({detail})", text=delta.what, detail=character.title))


def _sheet(old: Character, new: Character, ruleset: Ruleset) -> Iterator[Delta]:
    for key, debility in ruleset.library.sheet.debilities.items():
        if (key in old.debilities) != (key in new.debilities):
            name = in_sentence(debility.label)
            marked = key in new.debilities
            yield Delta(what=tr("Mark {name}", name=name) if marked else tr("Clear {name}", name=name))
    was = old.stats | old.meters | old.special_tracks
    for key, value in (new.stats | new.meters | new.special_tracks).items():
        if not (ruleset.legacies and key in ruleset.legacies.tracks):
            yield from difference(in_sentence(ruleset.label(key)), was.get(key, 0), value)
    yield from ruleset.sheet_deltas(old, new)
    yield from difference(tr("momentum"), old.momentum, new.momentum)
    yield from difference(tr("experience"), old.experience.unspent, new.experience.unspent)
    yield from _boons(old, new, ruleset)
    if old.fate != new.fate:
        yield Delta(what=new.fate.label)


def _boarding(old: Character, new: Character, ruleset: Ruleset) -> Iterator[Delta]:
    """Nobody leaves a vehicle that is gone."""
    if old.aboard != new.aboard:
        names = {held.id: held.title for held in held_assets(new, ruleset.library)}
        if new.aboard in names:
            yield Delta(what=tr("Board {name}", name=names[new.aboard]))
        elif old.aboard in names:
            yield Delta(what=tr("Leave {name}", name=names[old.aboard]))


def _boons(old: Character, new: Character, ruleset: Ruleset) -> Iterator[Delta]:
    for boon in new.boons:
        is_more = not any(each.key == boon.key and each.count >= boon.count for each in old.boons)
        if is_more and boon.key in ruleset.lasting:
            yield Delta(what=with_capital(ruleset.lasting[boon.key].modifier.label))
    for boon in old.boons:
        lasting = ruleset.lasting.get(boon.key)
        if lasting and lasting.lasts is Lasts.UNTIL_ENDED and all(each.key != boon.key for each in new.boons):
            yield Delta(what=tr("The effect of {name} ends", name=boon.source))


def _assets(old: Character, new: Character, ruleset: Ruleset, actor_id: str) -> Iterator[Delta]:
    """The party's shared cards are told once, as the actor's."""

    def told(character: Character) -> Iterator[Held]:
        cards = held_assets(character, ruleset.library)
        return (held for held in cards if new.id == actor_id or not held.card.is_shared)

    before = {held.id: held for held in told(old)}
    for held in told(new):
        if (was := before.pop(held.id, None)) is None:
            yield _named(Delta(what=new_asset(held.card.name)), new, actor_id)
        else:
            yield from _asset(was, held, _name_of(held, new, actor_id))
    for gone in before.values():
        yield Delta(what=tr("{name} is gone", name=_name_of(gone, new, actor_id)))


def _name_of(held: Held, owner: Character, actor_id: str) -> str:
    """An ally's card carries their name, unless it is a companion with a name of its own."""
    if owner.id == actor_id or held.title != held.card.name:
        return held.title
    return tr("{owner}'s {card}", owner=owner.title, card=held.title)


def _asset(old: Held, new: Held, name: str) -> Iterator[Delta]:
    for index in sorted({*old.marked} ^ {*new.marked}):
        if new.is_marked(index):
            yield Delta(what=tr("{name} gains {ability}", name=name, ability=ability_name(new.card, index)))
        else:
            yield Delta(what=tr("{name} loses {ability}", name=name, ability=ability_name(old.card, index)))
    for control in new.card.controls:
        if control.kind is ControlKind.METER:
            words = {"meter": in_sentence(control.label), "name": name}
            what = (
                tr("{name}'s {meter}", **words) if new.card.is_companion else tr("{meter} ({name})", **words)
            )
            if control.shape is MeterShape.CLOCK:
                what = tr("on the clock of {name}", name=name)
            yield from difference(what, old.meter(control.key), new.meter(control.key))
        elif control.is_debility or control.disables:
            was, now = bool(old.control(control.key)), bool(new.control(control.key))
            words = {"box": in_sentence(control.label), "name": name}
            if was != now:
                yield Delta(
                    what=tr("{name} is {box}", **words) if now else tr("{name} is no longer {box}", **words)
                )
    if (rarity := new.asset.rarity or old.asset.rarity) and new.asset.rarity != old.asset.rarity:
        gained = tr("New rarity: {name}", name=rarity.name)
        yield Delta(what=gained if new.asset.rarity else tr("{name} is gone", name=rarity.name))
    if new.is_dying and not old.is_dying:
        yield Delta(what=tr("{name} is dying", name=name))


def _tracks(before: State, after: Scene) -> Iterator[Delta]:
    old_tracks, new_tracks = before.all(Track), after.all(Track)
    if old_tracks is new_tracks:
        return
    for new in new_tracks.values():
        old = old_tracks.get(new.id)
        if old is None:
            kind = after.ruleset.track(new.kind).in_sentence
            yield Delta(what=tr("New {kind}: {name}", kind=kind, name=new.title))
            old = new.replace(ticks=0)
        if old is not new:
            yield from _track(old, new, after.ruleset)


def _track(old: Track, new: Track, ruleset: Ruleset) -> Iterator[Delta]:
    yield from difference(tr("progress on {name}", name=new.title), old.ticks, new.ticks, in_ticks=True)
    yield from difference(ruleset.track(new.kind).on_countdown(new.title), old.countdown, new.countdown)
    if new.threat:
        menace = tr("menace of {name}", name=new.threat.name or new.title)
        was = old.threat.menace if old.threat else 0
        yield from difference(menace, was, new.threat.menace, in_ticks=True)
    if old.rank != new.rank:
        yield Delta(what=tr("{name} is now {rank}", name=new.title, rank=new.rank.in_sentence))
    if new.connection.is_bonded and not old.connection.is_bonded:
        yield Delta(what=tr("New bond: {name}", name=new.title))
    if old.status != new.status:
        status = tr("reopened") if new.status is TrackStatus.ACTIVE else new.status.in_sentence
        yield Delta(what=tr("{name}: {status}", name=new.title, status=status))


def _clocks(before: State, after: State) -> Iterator[Delta]:
    for new in after.all(Clock).values():
        if (old := before.all(Clock).get(new.id, new)) is not new:
            yield from difference(tr("on the clock {name}", name=new.title), old.filled, new.filled)
            yield from difference(tr("segments of {name}", name=new.title), old.segments, new.segments)


def _fight(before: State, after: Scene, actor_id: str) -> Iterator[Delta]:
    if after.fight is None:
        if before.fight:
            yield Delta(what=tr("The fight is over"))
        return
    words = after.ruleset.words
    for character in after.party:
        held = after.fight.initiative.get(character.id)
        if held is not None and held != (before.fight and before.fight.initiative.get(character.id)):
            delta = Delta(what=words.take_initiative if held else words.lacks_initiative)
            yield _named(delta, character, actor_id)


def _owed(before: State, after: Scene, actor_id: str) -> Iterator[Delta]:
    # A trial run gives a follow-on move a new id each time, so moves are compared by what is owed.
    def debt(move: Move) -> tuple[object, ...]:
        return move.move, move.character, move.amount or 0, move.adds

    was, now = ([move for move in state.play.moves if move.owed_by is not None] for state in (before, after))
    moves = {debt(move): move for move in now}
    for new in (Counter(map(debt, now)) - Counter(map(debt, was))).elements():
        delta = Delta(what=tr("Then {move}", move=title_of(moves[new], after.ruleset)))
        yield _named(delta, after.all(Character)[moves[new].character], actor_id)
