"""Plays a case through `Game`, as the window would. It translates keys, and holds no rule of the game."""

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.character import Bond, Character, Experience, Fate
from ironsworn_desktop.campaign.play import Fight
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.datasworn import key_of
from ironsworn_desktop.content.moves import RollKind
from ironsworn_desktop.engine.edits import characters, sheet, tracks
from ironsworn_desktop.engine.held import hand
from ironsworn_desktop.engine.oracles import actions as oracles
from ironsworn_desktop.engine.play import preview, resolving, rolling, setting_up
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL, PROGRESS_ROLL
from ironsworn_desktop.engine.play.card import open_turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves.companions import involved
from ironsworn_desktop.engine.rulesets.classic.moves.sojourn import FOCUS
from ironsworn_desktop.errors import RuleError
from ironsworn_desktop.rules.dice import QueuedDice
from ironsworn_desktop.rules.typed_dice import TypedDice

STATS = {"edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1}
GIVEN = {*STATS, "health", "spirit", "supply", "momentum", "xp", "debilities"}
GIVEN |= {"track", "bonds", "allies", "fight", "assets"}
GIVEN |= {"ally", "bond_names"}  # ours
DO = {"op", "move", "using", "adds", "burn", "action", "challenge", "d100", "tens", "units", "odds"}
DO |= {"bond", "weapon", "turn_the_tide", "amount", "foe_rank", "meter", "debility"}
DO |= {"choose", "allocate", "focus", "vow", "abilities", "companion"}
DO |= {"tick", "facts", "again"}  # ours: any other tick box by its key, and any other fact


def known(mapping, keys, where):
    assert set(mapping) <= set(keys), f"unknown keys in {where}: {sorted(set(mapping) - set(keys))}"
    return mapping


class Run:
    def __init__(self, game, case):
        known(case, {"id", "rule", "basis", "given", "do", "expect"}, "the case")
        self.game = game
        self.given, self.do = known(case["given"], GIVEN, "given"), known(case["do"], DO, "do")
        self.choices = list(self.do.get("choose", ()))
        self.me = game.state.character.id
        self.track = None
        self.seen = {"refused": None}  # what shows only while the move is on the card
        self.reached = set()  # (move, outcome, option key or None)
        self.asked = []
        self.decided = set()  # tick boxes
        self.move = self._move_id()
        game.dice = QueuedDice()
        game.perform(self._arrange)
        try:
            getattr(self, f"_{self.do['op']}")()
        except RuleError as refusal:
            self.seen["refused"] = refusal.code

    def _move_id(self):
        if self.do["op"] != "move":
            return {"action_roll": ACTION_ROLL, "progress_roll": PROGRESS_ROLL}.get(self.do["op"])
        ruleset = self.game.ruleset
        moves = (*ruleset.library.moves, *ruleset.abilities().scripts)
        wanted = self.do["move"]  # An asset's move also answers to its asset's key, and a deed to `slayer.2`.
        named = [move for move in moves if wanted in (key_of(move), move.rpartition("/")[2])]
        (move,) = named or [move for move in ruleset.library.asset_moves if f"/{wanted}." in move]
        return move

    # given

    def _arrange(self, scene):
        given = self.given
        for _ in range(given.get("allies", 0)):
            characters.add_character(scene)
            self._arrange_ally(
                scene, known(given.get("ally", {}), {"health", "spirit", "debilities"}, "ally")
            )
        characters.switch_character(scene, self.me)
        # "Advance takes any legal asset or ability", so there must be one to upgrade.
        assets = given.get("assets", {"slayer": {"abilities": [0]}} if "upgrade" in self.choices else {})
        scene.put(scene.campaign.replace(meters={"supply": given.get("supply", 5)}))
        scene.put(
            scene.character.replace(
                stats={key: given.get(key, value) for key, value in STATS.items()},
                meters={key: given.get(key, 5) for key in ("health", "spirit")},
                momentum=given.get("momentum", 2),
                debilities=given.get("debilities", ()),
                experience=Experience(earned=given.get("xp", 0)),
                special_tracks={"bonds": given.get("bonds", 0)},
                bonds=[Bond(name=name) for name in given.get("bond_names", ())],
                assets=[self._asset(scene, key, held) for key, held in assets.items()],
            )
        )
        self._arrange_tracks(scene)
        return "Arrange"

    def _arrange_ally(self, scene, given):
        meters = {key: given.get(key, 5) for key in ("health", "spirit")}
        scene.put(scene.character.replace(meters=meters, debilities=given.get("debilities", ())))

    def _asset(self, scene, key, held):
        known(
            held, {"abilities", "health", "controls", "options", "flags"}, "an asset"
        )  # the last three: ours
        (card,) = (card for card in scene.ruleset.library.assets.values() if card.key == key)
        controls = ({"health": held["health"]} if "health" in held else {}) | held.get("controls", {})
        return Asset(
            id=card.id,
            abilities=[n in held["abilities"] for n in range(3)],
            controls=controls,
            options=held.get("options", {}),
            flags=held.get("flags", ()),
        )

    def _arrange_tracks(self, scene):
        kinds = scene.ruleset.script(self.move).tracks if self.move else ()
        is_fighting = "fight" in self.given or "foe_rank" in self.do
        foe = None
        if "track" in self.given:
            kind = kinds[0] if len(kinds) == 1 else TrackKind.FOE if is_fighting else TrackKind.VOW
            track = scene.put(
                Track(name="It", kind=kind, **known(self.given["track"], {"rank", "ticks"}, "track"))
            )
            self.track, foe = track.id, track if kind is TrackKind.FOE else None
        if is_fighting:
            foe = foe or Track(name="Foe", kind=TrackKind.FOE)
            foe = scene.put(foe.replace(rank=self.do.get("foe_rank", foe.rank)))
            fight = known(self.given.get("fight", {}), {"initiative", "tide_used", "last_outcome"}, "fight")
            record = Fight(
                foes=(foe.id,),
                initiative={self.me: fight["initiative"] == "player"} if fight.get("initiative") else {},
                last_outcome={self.me: fight["last_outcome"]} if fight.get("last_outcome") else {},
                used={self.me: ("turn_the_tide",)} if fight.get("tide_used") else {},
            )
            scene.put(scene.play.replace(fight=record))

    # do

    def _mark_progress(self):
        self.game.perform(tracks.mark_progress, self.track)

    def _mark_debility(self):
        self.game.perform(sheet.set_debility, self.do["debility"], marked=True)

    def _take(self):
        self.game.perform(sheet.take, self.do["meter"], self.do["amount"])

    def _suffer(self):
        self.game.perform(sheet.suffer, self.do["meter"], self.do["amount"])
        self._follow_on()

    def _ask_oracle(self):
        do = self.do
        self.game.dice = TypedDice([str(do["d100"]) if "d100" in do else f"{do['tens']} {do['units']}"])
        self.game.perform(oracles.ask, do["odds"])
        answer = self.game.file.journal.entry_before(None).answer
        self.seen |= {"answer": answer.text.lower(), "d100": answer.draws[0].face, "match": answer.is_match}

    def _move(self):
        if self.move == self.game.ruleset.oracle_move:
            self._ask_oracle()
            return
        self._set_up()
        self.entry = self._turn.move.id
        self.seen |= self._roll(self.do)
        self._resolve()
        self._follow_on()

    _action_roll = _progress_roll = _move

    def _set_up(self):
        game, do, script = self.game, self.do, self.game.ruleset.script(self.move)
        game.perform(setting_up.start, self.move, adds=do.get("adds", 0))
        if script.tracks and self.track:
            game.perform(setting_up.set_up, track=self.track)
        if "amount" in do and script.amount:
            game.perform(setting_up.set_up, amount=do["amount"])
        elif "amount" in do:
            self.choices.append(str(do["amount"]))
        facts = {"weapon": do["weapon"]} if "weapon" in do else {}
        for key, value in (facts | do.get("facts", {})).items():
            ally = next((each.id for each in game.state.characters if each.id != self.me), None)
            game.perform(setting_up.set_fact, key, ally if value == "ally" else value)
        for key in (*(key for key in ("bond", "turn_the_tide") if do.get(key)), *do.get("tick", ())):
            game.perform(setting_up.tick, key)
        if "add" in self.choices and "asset" not in do.get("facts", {}):
            library, held = game.ruleset.library, self._turn.sheet.hand.get
            card = next(
                each
                for each in library.assets.values()
                if each.abilities[0].starts_marked and not held(each.id)
            )
            game.perform(setting_up.set_fact, "asset", card.id)
        if "companion" in do:
            game.perform(setting_up.tick, f"with_{do['companion']}")
            for fact in ("companion", "patient"):
                game.perform(setting_up.set_fact, fact, self._turn.sheet.hand.get(do["companion"]).id)
        self._tick_abilities()

    def _tick_abilities(self):
        """Tick the listed abilities as they come to be offered, and untick those that start ticked."""
        wanted = self.do.get("abilities", ())
        while True:
            turn, groups = self._turn, set()
            for modifier in (each for each in turn.offered if each.group and not each.is_reminder):
                group = modifier.group.partition("@")[0]
                is_first = group not in groups and not any(key.startswith(f"{group}/") for key in wanted)
                ticked = modifier.key in wanted or (group in wanted and is_first)
                groups.add(group)
                if turn.is_ticked(modifier) != ticked and modifier.key not in self.decided:
                    self.decided.add(modifier.key)
                    self.game.perform(setting_up.tick, modifier.key, ticked=ticked)
                    break
            else:
                return

    def _roll(self, dice):
        game = self.game
        if not self._turn.is_ready:
            action = [dice["action"]] if self._turn.card.roll is RollKind.ACTION else []
            game.dice = QueuedDice([*action, *dice["challenge"], *dice.get("again", ())])
            game.perform(rolling.roll, dice.get("using"))
        turn = self._turn
        self.track = self.track or turn.move.track
        seen = {"burn_improves": preview.burn_offer(turn) is not None}
        if dice.get("burn"):
            game.perform(rolling.burn)
        self._tick_abilities()
        turn = self._turn
        seen["companion_involved"] = bool(involved(turn))
        if roll := turn.move.roll:
            seen |= {
                "score": roll.score,
                "rolled": turn.move.using,
                "match": roll.is_match,
                "action_die_cancelled": roll.action_cancelled,
            }
        return seen | ({"outcome": turn.outcome} if turn.has_outcome else {})

    def _resolve(self):
        """Answer each question from the case's keys. One that the case leaves open stays on the card."""
        game, move = self.game, self._turn.move.id
        outcome = (self._turn.move.move, self._turn.outcome if self._turn.has_outcome else None)
        faces = self.do.get("d100", [])
        game.dice = QueuedDice(faces if isinstance(faces, list) else [faces])
        while game.state.play.moves and game.state.play.moves[0].id == move:
            question = resolving.trial(game.scene(), self._turn.move).question
            self.asked += [list(question.options)] if question else []
            if question is None:
                game.perform(resolving.accept)
            elif (keys := self._answer(question)) or not question.least:
                game.perform(resolving.choose, keys)
                self.reached |= {(*outcome, key) for key in keys}
            else:
                return
        self.reached.add((*outcome, None))

    def _answer(self, question):
        allocation = self.do.get("allocate", {})
        if question.is_allocation:
            return tuple(meter for meter, points in allocation.items() for _ in range(points))
        if self._turn.is_a(ids.FACE_A_SETBACK) and not self.choices:
            return ("exchange" if allocation else "progress",)
        if "upgrade" in self.choices:
            return (next(iter(question.options)),)
        if (focus := f"focus_{self.do.get('focus', {}).get('on')}") in question.options:
            return (focus,)
        if self.choices and isinstance(self.choices[0], list):  # ours: one list for each question
            return tuple(self.choices.pop(0))
        keys = tuple(key for key in self.choices if key in question.options)
        self.choices = [key for key in self.choices if key not in keys]
        return keys

    def _follow_on(self):
        """Play the follow-on moves that the case has dice or an allocation for."""
        for key, move_id in (
            ("focus", FOCUS),
            ("vow", ids.SWEAR_AN_IRON_VOW),
            ("allocate", ids.OUT_OF_SUPPLY),
        ):
            owed = [move for move in self.game.state.play.moves if move.move == move_id and not move.is_begun]
            if key in self.do and owed:
                self.game.perform(setting_up.resume, owed[0].id)
                self._roll(self.do[key])
                self._resolve()

    @property
    def _turn(self):
        return open_turn(self.game.scene())

    # expect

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
            # Ours, beyond the shared format.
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

    def _companion(self, character):
        cards = hand(character, self.game.ruleset.library)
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

    def _table_rolls(self):
        faces = (note.partition(":")[0] for note in self.game.file.journal.entry(self.entry).notes)
        return [int(face) for face in faces if face.isdecimal()]

    def _held(self, character):
        adds = (self.game.ruleset.lasting[boon.key].modifier.add for boon in character.boons)
        return sum(add for add in adds if not callable(add))

    def _initiative(self, character):
        fight = self.game.state.fight
        return {True: "player", False: "foe", None: None}[
            fight.initiative.get(character.id) if fight else None
        ]

    def _pending(self, expected):
        owed = [
            {"move": key_of(move.move), "amount": move.amount, "adds": move.adds}
            for move in self.game.state.play.moves
            if move.owed_by is not None and not move.is_begun
        ]
        if len(owed) != len(expected):
            return owed
        return [{key: move[key] for key in wanted} for move, wanted in zip(owed, expected, strict=True)]
