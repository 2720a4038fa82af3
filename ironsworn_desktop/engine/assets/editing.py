"""Changes to the assets that one character holds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.engine.assets.held import DYING, Held, held_assets

if TYPE_CHECKING:
    from ironsworn_desktop.engine.sheet import Sheet


class HeldAssets:
    """An asset is named by its id or, in a ruleset's own scripts, by the id's last word."""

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

    def change(self, name: str, /, **changes: Any) -> None:
        if held := self.get(name):
            self._store(
                [
                    each.replace(**changes) if each.id == held.id else each
                    for each in self._sheet.character.assets
                ]
            )

    def discard(self, name: str) -> None:
        """A move that was owed on the card's behalf lapses with it."""
        if held := self.get(name):
            self._store([each for each in self._sheet.character.assets if each.id != held.id])
            play = self._sheet.scene.play
            lapsed = (
                m for m in play.moves if m.character == self._sheet.id and m.facts.get("companion") == held.id
            )
            for move in lapsed:
                self._sheet.scene.put(self._sheet.scene.play.without(move))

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

    def adjust(self, name: str, key: str, by: int) -> None:
        if held := self.get(name):
            self.set_control(name, key, max(0, min(held.meter(key) + by, held.maximum(key))))

    def _store(self, assets: list[Asset]) -> None:
        """A card can lower a maximum, and the value then falls with it."""
        limits = self._sheet.limits
        self._sheet.update(assets=assets)
        if self._sheet.limits != limits:
            self._sheet.keep_to_limits()
