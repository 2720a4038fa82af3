"""Reads what a Starforged or Sundered Isles case expects off the game that it has been played in."""

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.track import COUNTDOWN, Track
from ironsworn_desktop.campaign.world import Clock, Page
from ironsworn_desktop.content.assets import ControlKind
from ironsworn_desktop.content.datasworn import key_of
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.rulesets.starforged import ids
from tests.conformance.expect import Result


class StarforgedResult(Result):
    face_danger = ids.FACE_DANGER

    def __init__(self, run):
        super().__init__(run)
        self.clock = run.clock

    def observed(self, key, expected):
        state = self.game.state
        me, track = state.all(Character)[self.me], state.all(Track).get(self.track)
        allies = [each for each in state.characters if each.id != self.me]
        clock = state.all(Clock).get(self.clock)
        readers = {
            "legacies": lambda: self._legacies(me, expected),
            "ally_legacies": lambda: list(map(self._legacies, allies, expected)),
            "legacies_cleared": lambda: sorted(each.removesuffix("_legacy") for each in me.times_cleared),
            "bonded": lambda: track.connection.is_bonded,
            "bolstered": lambda: track.connection.is_bolstered,
            "clock": lambda: clock.filled if clock else track.countdown,
            "segments": lambda: clock.segments if clock else COUNTDOWN,
            "controls": lambda: {card: self._controls(me, card, named) for card, named in expected.items()},
            # Ours, beyond the shared format.
            "on_trial": lambda: track.connection.is_on_trial,
            "roles": lambda: len(track.connection.roles),
            "tags": lambda: list(track.tags),
            "other_ticks": lambda: [each.ticks for each in state.in_order(Track) if each is not track],
            "reserved_xp": lambda: me.experience.reserved,
            "pages": lambda: [page.name for page in state.in_order(Page)],
            "name": lambda: track.name,
            "flags": lambda: list(state.campaign.flags),
            "aboard": lambda: me.aboard and key_of(me.aboard),
            "ally_assets": lambda: [[key_of(each.id) for each in ally.assets] for ally in allies],
        }
        return readers[key]() if key in readers else super().observed(key, expected)

    def _legacies(self, character, named):
        return {key: character.special_tracks[f"{key}_legacy"] for key in named}

    def _controls(self, character, key, named):
        (held,) = (each for each in held_assets(character, self.game.ruleset.library) if each.card.key == key)

        def value(name):
            control = held.card.control(name)
            kind = control.kind if control else ControlKind.CHECK
            readers = {
                ControlKind.METER: held.meter,
                ControlKind.CHECK: lambda name: bool(held.control(name)),
            }
            return readers.get(kind, held.control)(name)

        return {name: value(name) for name in named}
