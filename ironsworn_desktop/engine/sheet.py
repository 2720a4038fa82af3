"""Gains and losses by the rules: caps, blocks, and what a loss spills into."""

from collections.abc import Iterable
from typing import Any, Self

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.character import MAX_EXPERIENCE, Character, Fate, Lesson
from ironsworn_desktop.campaign.play import MAX_AMOUNT, Move
from ironsworn_desktop.engine.assets.held import DYING, OUT_OF_ACTION, Held, held_assets
from ironsworn_desktop.engine.limits import Limits
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.rules import progress


class Sheet:
    """One character's sheet in a scene. `during` is the move being resolved, if there is one."""

    def __init__(self, scene: Scene, character_id: str, during: Move | None = None) -> None:
        self.scene = scene
        self.id = character_id
        self._during = during

    @classmethod
    def showing(cls, scene: Scene) -> Self:
        """The sheet that is on the screen, which is the one that edits by hand change."""
        return cls(scene, scene.character.id)

    @property
    def character(self) -> Character:
        return self.scene.all(Character)[self.id]

    @property
    def limits(self) -> Limits:
        return self.scene.limits(self.character)

    @property
    def assets(self) -> "HeldAssets":
        return HeldAssets(self)

    @property
    def allies(self) -> list[Character]:
        return [character for character in self.scene.party if character.id != self.id]

    @property
    def party(self) -> list["Sheet"]:
        """This sheet, and then each ally's."""
        return [self, *(self.of(ally.id) for ally in self.allies)]

    def of(self, character_id: str) -> "Sheet":
        return Sheet(self.scene, character_id, self._during)

    def update(self, **changes: Any) -> None:
        self.scene.put(self.character.replace(**changes))

    def meter(self, key: str) -> int:
        return self.scene.meter(self.character, key)

    def room_to_lose(self, key: str) -> int:
        return self.meter(key) - self.limits.minimum(key)

    def set_meter(self, key: str, value: int) -> None:
        self._store_meter(key, value)
        if value == 0 and (debility := self.scene.ruleset.exhaustion.get(key)):
            self.mark(debility)

    def _store_meter(self, key: str, value: int) -> None:
        campaign = self.scene.campaign
        if key == "momentum":
            self.update(momentum=value)
        elif key in campaign.meters:
            self.scene.put(campaign.replace(meters=campaign.meters | {key: value}))
        else:
            self.update(meters=self.character.meters | {key: value})

    def take(self, key: str, amount: int) -> None:
        limits, value, label = self.limits, self.meter(key), self.scene.ruleset.label(key)
        if key in limits.blocked and not (self._during and self._during.overruled):
            state = in_sentence(limits.blocked[key].label)
            self.scene.remarks.append(tr("{meter} cannot rise while {state}", meter=label, state=state))
        elif value < limits.maximum(key):
            self.set_meter(key, min(value + amount, limits.maximum(key)))
        elif amount and not self.scene.has_remark(remark := tr("{meter} is at its maximum", meter=label)):
            self.scene.remarks.append(remark)

    def suffer(self, key: str, amount: int) -> None:
        lost = min(amount, self.room_to_lose(key))
        if amount and lost == self.meter(key) and self._is_rescued(key, amount - lost):
            return
        if amount:
            self.set_meter(key, self.meter(key) - lost)
        if lost == amount:
            return
        if move := self.scene.ruleset.overflow.get(key):
            # Each is queued straight behind the open move, so the last one queued comes first.
            is_shared = key in self.scene.campaign.meters and self.scene.ruleset.each_pays_overflow
            for payer in reversed(self.party if is_shared else [self]):
                payer.owe_more(move, amount - lost, at_once=key in self.scene.ruleset.exhaustion)
        else:
            self.suffer("momentum", amount - lost)

    def has(self, debility: str) -> bool:
        return debility in self.character.debilities

    def mark(self, debility: str, *, marked: bool = True) -> None:
        """Mark or clear a debility, for the whole party if it is a shared one."""
        shared = self.scene.ruleset.library.sheet.debilities[debility].shared
        for sheet in self.party if shared and self.character.fate is Fate.ACTIVE else [self]:
            if sheet.has(debility) != marked:
                sheet.update(debilities=sorted(set(sheet.character.debilities) ^ {debility}))
                if marked:
                    sheet.keep_to_limits()

    def keep_to_limits(self) -> None:
        """A maximum that falls takes the value down with it."""
        for key in ("momentum", *self.character.meters):
            if self.meter(key) > self.limits.maximum(key):
                self.set_meter(key, self.limits.maximum(key))

    def tick(self, special_track: str, ticks: int) -> None:
        tracks = self.character.special_tracks
        total = progress.bounded(tracks.get(special_track, 0) + ticks)
        self.update(special_tracks=tracks | {special_track: total})

    def earn(self, points: int, why: str) -> None:
        """Negative points are spent."""
        experience, side = self.character.experience, "earned" if points > 0 else "spent"
        if points:
            total = min(getattr(experience, side) + abs(points), MAX_EXPERIENCE)
            history = (*experience.history, Lesson(points=points, why=why))
            self.update(experience=experience.replace(history=history, **{side: total}))

    def holds(self, boon_key: str) -> bool:
        return any(boon.key == boon_key for boon in self.character.boons)

    def release(self, boon_key: str, *, once: bool = False) -> None:
        """End a boon; with `once`, only one of several."""
        boons = self.character.boons
        fewer = [
            each.replace(count=each.count - 1)
            for each in boons
            if once and each.key == boon_key and each.count > 1
        ]
        self.update(boons=[*(each for each in boons if each.key != boon_key), *fewer])

    def owe(self, move_id: str, *, at_once: bool = False, **details: Any) -> None:
        """Queue a move behind the one being resolved and, unless `at_once`, behind all else it led to."""
        cause = self._during.id if self._during else ""
        moves = list(self.scene.play.moves)
        ahead = (
            place
            for place, move in enumerate(moves, start=1)
            if cause and (move.id == cause or (move.owed_by == cause and not at_once))
        )
        moves.insert(max(ahead, default=0), Move(move=move_id, character=self.id, owed_by=cause, **details))
        self.scene.put(self.scene.play.replace(moves=moves))

    def queue_next(self, move: Move) -> None:
        """Put a waiting move straight behind the one being resolved."""
        first, *rest = self.scene.play.without(move).moves
        self.scene.put(self.scene.play.replace(moves=(first, move, *rest)))

    def _is_rescued(self, key: str, excess: int) -> bool:
        """Someone in the party may get one roll before the meter counts as run out.

        Until that roll is made, whatever the meter cannot take costs them momentum.
        """
        for sheet in self.party:
            move = self.scene.ruleset.rescue(sheet, key)
            waiting = (each.move for each in self.scene.play.moves if each != self._during)
            if move and (self.meter(key) or move in waiting):
                runs_out_now = self.meter(key) > 0
                self._store_meter(key, 0)
                sheet.suffer("momentum", excess)
                if runs_out_now:
                    sheet.owe(move, at_once=True)
                return True
        return False

    def owe_more(self, move_id: str, amount: int, *, at_once: bool) -> None:
        """Losses add up to one debt, until the player turns to it."""
        for move in self.scene.play.moves:
            is_same_debt = (move.move, move.character) == (move_id, self.id) and move.owed_by is not None
            if is_same_debt and not move.is_begun and move != self._during:
                total = min((move.amount or 0) + amount, MAX_AMOUNT)
                self.scene.put(self.scene.play.with_move(move.replace(amount=total, picked=())))
                return
        self.owe(move_id, at_once=at_once, amount=amount)


class HeldAssets:
    """Changes to one sheet's assets. Each is named by its id or, in a ruleset's scripts, by its last word."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet

    @property
    def cards(self) -> list[Held]:
        return held_assets(self._sheet.character, self._sheet.scene.ruleset.library)

    @property
    def companions(self) -> list[Held]:
        return [held for held in self.cards if held.card.is_companion]

    def get(self, name: str) -> Held | None:
        return next((held for held in self.cards if name in (held.id, held.card.key)), None)

    def has(self, name: str, ability: int) -> bool:
        held = self.get(name)
        return held is not None and held.is_marked(ability)

    def meter(self, name: str, key: str) -> int:
        held = self.get(name)
        return held.meter(key) if held else 0

    def is_flagged(self, name: str, flag: str) -> bool:
        held = self.get(name)
        return held is not None and flag in held.asset.flags

    def add(self, asset: Asset) -> None:
        if all(asset.id != each.id for each in self._sheet.character.assets):
            self._store([*self._sheet.character.assets, asset])

    def take(self, asset: Asset) -> None:
        """Add a card that the player has chosen. A new ship is boarded by all who are on no vehicle."""
        is_new = self.get(asset.id) is None
        self.add(asset)
        held, sheet = self.get(asset.id), self._sheet
        if is_new and held and sheet.scene.ruleset.is_ship(held.card):
            for each in sheet.party:
                if each.character.aboard is None and each.assets.get(asset.id):
                    each.assets.board(asset.id)

    def change(self, name: str, /, **changes: Any) -> None:
        if held := self.get(name):
            assets = self._sheet.character.assets
            self._store([each.replace(**changes) if each.id == held.id else each for each in assets])

    def discard(self, name: str) -> None:
        """A move that was owed on the card's behalf lapses with it."""
        if held := self.get(name):
            self._store([each for each in self._sheet.character.assets if each.id != held.id])
            scene = self._sheet.scene
            for move in scene.play.moves:
                if (move.character, move.facts.get("companion")) == (self._sheet.id, held.id):
                    scene.put(scene.play.without(move))

    def mark(self, name: str, ability: int, *, marked: bool = True) -> None:
        if held := self.get(name):
            count = max(len(held.card.abilities), len(held.asset.abilities))
            self.change(name, abilities=[marked if n == ability else held.is_marked(n) for n in range(count)])

    def flag(self, name: str, flag: str, *, raised: bool = True) -> None:
        if held := self.get(name):
            self.change(name, flags=sorted({*held.asset.flags, flag} - (set() if raised else {flag})))

    def set_control(self, name: str, key: str, value: bool | int | str | None) -> None:
        if held := self.get(name):
            self.change(name, controls=held.asset.controls | {key: value})
            if key == "health" and value:
                self.flag(name, DYING, raised=False)
                if held.control(OUT_OF_ACTION):
                    self.set_control(name, OUT_OF_ACTION, False)

    def adjust(self, name: str, key: str, by: int) -> None:
        if held := self.get(name):
            self.set_control(name, key, max(0, min(held.meter(key) + by, held.maximum(key))))

    def board(self, vehicle_id: str | None) -> None:
        """None is to be on no vehicle."""
        self._update(self._sheet, aboard=vehicle_id)

    def take_up_shared(self) -> None:
        """On joining the party, hold its shared cards as its members do, and bring it any that it lacks."""
        if ally := next(iter(self._sheet.allies), None):
            theirs = [held.asset for held in self._sheet.of(ally.id).assets.cards if held.card.is_shared]
            self._store(_merged(self._sheet.character.assets, theirs))
            if self._sheet.character.aboard is None:
                self.board(ally.aboard)

    def _store(self, assets: list[Asset]) -> None:
        """What befalls a shared card befalls each ally's copy."""
        sheet = self._sheet
        were_shared = {held.id for held in self.cards if held.card.is_shared}
        self._hold(sheet, assets)
        if sheet.character.fate is Fate.ACTIVE:
            shared = [held.asset for held in self.cards if held.card.is_shared]
            gone = were_shared - {each.id for each in shared}
            for ally in sheet.allies if shared or gone else ():
                self._hold(sheet.of(ally.id), [a for a in _merged(ally.assets, shared) if a.id not in gone])

    def _hold(self, sheet: Sheet, assets: list[Asset]) -> None:
        aboard = sheet.character.aboard
        self._update(sheet, assets=assets, aboard=aboard if any(a.id == aboard for a in assets) else None)

    @staticmethod
    def _update(sheet: Sheet, **changes: Any) -> None:
        """A card can lower a maximum, and the value then falls with it."""
        limits = sheet.limits
        sheet.update(**changes)
        if sheet.limits != limits:
            sheet.keep_to_limits()


def _merged(held: Iterable[Asset], newer: Iterable[Asset]) -> list[Asset]:
    return list(({each.id: each for each in held} | {each.id: each for each in newer}).values())
