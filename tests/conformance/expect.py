"""Reads what a case expects off the game that it has been played in."""

from ironsworn_desktop.campaign.character import Character, Fate
from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.assets import ControlKind
from ironsworn_desktop.content.datasworn import key_of
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.rulesets.classic import ids


class Result:
    face_danger = ids.FACE_DANGER

    def __init__(self, run):
        self.game, self.do, self.me, self.seen = run.game, run.do, run.me, run.seen
        self.track, self.asked, self.entry = run.track, run.asked, run.entry

    def observed(self, key, expected):
        if key in self.seen:
            return self.seen[key]
        if key == "pending":
            return self._pending(expected)
        state, ruleset = self.game.state, self.game.ruleset
        me, track = state.all(Character)[self.me], state.all(Track).get(self.track)
        allies = [each for each in state.characters if each.id != self.me]
        readers = {
            **{
                meter: lambda meter=meter: state.meter(me, meter)
                for meter in ("health", "spirit", "supply", "momentum")
            },
            "max_momentum": lambda: ruleset.limits(me).maximum("momentum"),
            "reset": lambda: ruleset.limits(me).momentum_reset,
            "xp": lambda: me.experience.unspent,
            "debilities": lambda: sorted(me.debilities),
            "bonds": lambda: me.special_tracks["bonds"],
            "alive": lambda: me.fate not in (Fate.DEAD, Fate.LOST),
            "next_add": lambda: self._held(me),
            "companion_health": lambda: self._companion(me).meter("health"),
            "companion_status": lambda: self._status(self._companion(me)),
            "ticks": lambda: track.ticks,
            "rank": lambda: track.rank,
            "track_status": lambda: track.status,
            "initiative": lambda: self._initiative(me),
            "tide_used": lambda: state.play.fight.has_used(self.me, "turn_the_tide"),
            "ally_debilities": lambda: [sorted(ally.debilities) for ally in allies],
            "failure": lambda: me.special_tracks.get("failure", 0),
            # Ours, beyond the shared format.
            "menace": lambda: track.threat.menace,
            "sites": lambda: [
                [key_of(each.site.theme), key_of(each.site.domain)]
                for each in state.tracks_of(me)
                if each.site
            ],
            "told": lambda: [words for words in expected if any(words in note for note in self._notes())],
            **{stat: lambda stat=stat: me.stats[stat] for stat in me.stats},
            "max_health": lambda: ruleset.limits(me).maximum("health"),
            "max_spirit": lambda: ruleset.limits(me).maximum("spirit"),
            "assets": lambda: {held.card.key: held.marked for held in held_assets(me, ruleset.library)},
            "asset_meters": lambda: self._asset_meters(me),
            "countdown": lambda: track.countdown,
            "ally_xp": lambda: [ally.experience.unspent for ally in allies],
            "fate": lambda: me.fate,
            "asked": lambda: self.asked,
            "table_rolls": self._table_rolls,
            "fighting": lambda: state.fight is not None,
            "boasts": lambda: sorted(state.fight.boasts),
            "bond_names": lambda: [bond.name for bond in me.bonds],
            "boons": lambda: sorted(boon.key for boon in me.boons),
            "ally_next_add": lambda: [self._held(ally) for ally in allies],
            "ally_initiative": lambda: [self._initiative(ally) for ally in allies],
            **{
                f"ally_{meter}": lambda meter=meter: [state.meter(ally, meter) for ally in allies]
                for meter in ("health", "spirit", "momentum")
            },
        }
        assert key in readers, f"unknown key in expect, or nothing to observe: {key}"
        return readers[key]()

    def _asset_meters(self, character):
        return {
            control.key: held.meter(control.key)
            for held in held_assets(character, self.game.ruleset.library)
            for control in held.card.controls
            if control.kind is ControlKind.METER
        }

    def _companion(self, character):
        cards = held_assets(character, self.game.ruleset.library)
        named = (held for held in cards if self.do.get("companion") in (None, held.card.key))
        return next((held for held in named if held.card.is_companion), None)

    def _status(self, companion):
        return (
            "dead"
            if companion is None
            else "dying"
            if companion.is_dying
            else "out"
            if companion.is_out
            else "ok"
        )

    def _notes(self):
        return self.game.file.journal.entry(self.entry).notes

    def _table_rolls(self):
        faces = (note.partition(":")[0] for note in self._notes())
        return [int(face) for face in faces if face.isdecimal()]

    def _held(self, character):
        turn = Situation(self.game.scene(), Move(move=self.face_danger, character=character.id))
        held = (self.game.ruleset.lasting[boon.key] for boon in character.boons)
        adds = (each.modifier.add for each in held if each.stacks or not callable(each.modifier.add))
        return sum(add(turn) if callable(add) else add for add in adds)

    def _initiative(self, character):
        fight = self.game.state.fight
        return {True: "player", False: "foe", None: None}[
            fight.initiative.get(character.id) if fight else None
        ]

    def _pending(self, expected):
        owed = [
            {
                "move": key_of(move.move),
                "amount": move.amount,
                "adds": move.adds,
                "rank": move.plan.rank,
                "who": "you" if move.character == self.me else "ally",
            }
            for move in self.game.state.play.moves
            if move.owed_by is not None and not move.is_begun
        ]
        if len(owed) != len(expected):
            return owed
        return [{key: move[key] for key in wanted} for move, wanted in zip(owed, expected, strict=True)]
