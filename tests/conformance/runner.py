"""Plays a case through `Game`, as the window would. It translates keys, and holds no rule of the game."""

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.datasworn import key_of
from ironsworn_desktop.content.moves import RollKind
from ironsworn_desktop.engine.edits import sheet, tracks
from ironsworn_desktop.engine.oracles import actions as oracles
from ironsworn_desktop.engine.play import preview, resolving, rolling, setting_up
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL, PROGRESS_ROLL
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves.companions import involved
from ironsworn_desktop.engine.rulesets.classic.moves.sojourn import FOCUS
from ironsworn_desktop.errors import RuleError
from ironsworn_desktop.rules.dice import QueuedDice
from ironsworn_desktop.rules.typed_dice import TypedDice
from tests.conformance.delve_keys import spelled_out
from tests.conformance.given import Given, known, switch_on

DO = {"op", "move", "using", "adds", "burn", "action", "challenge", "d100", "tens", "units", "odds"}
DO |= {"bond", "weapon", "turn_the_tide", "amount", "foe_rank", "meter", "debility"}
DO |= {"choose", "allocate", "focus", "vow", "abilities", "companion"}
DO |= {"tick", "facts", "again", "after", "d6"}  # ours


class Run:
    def __init__(self, game, case):
        known(case, {"id", "rule", "basis", "given", "do", "expect"}, "the case")
        case = spelled_out(case)
        self.game, self.me, self.entry = game, game.state.character.id, None
        self.reached = set()  # (move, outcome, option key or None)
        self.used = set()  # the keys of the tick boxes that counted
        game.perform(switch_on, case["given"].get("options", ()))
        self._take_up(case["do"])
        given = Given(case, self.move, self.me)
        game.dice = QueuedDice()
        game.perform(given.arrange)
        self.track = given.track
        for earlier in case["do"].get("after", ()):
            self._take_up({"op": "move"} | earlier)
            self._move()
            assert not any(move.is_begun for move in game.state.play.moves), f"unfinished: {earlier}"
        self._take_up(case["do"])
        try:
            getattr(self, f"_{self.do['op']}")()
        except RuleError as refusal:
            self.seen["refused"] = refusal.code

    def _take_up(self, do):
        self.do = known(do, DO, "do")
        self.move = self._move_id()
        self.choices = list(do.get("choose", ()))
        self.seen = {"refused": None}  # what shows only while the move is on the card
        self.asked = []
        self.decided = set()  # (move, tick box)

    def _move_id(self):
        if self.do["op"] != "move":
            return {"action_roll": ACTION_ROLL, "progress_roll": PROGRESS_ROLL}.get(self.do["op"])
        ruleset = self.game.ruleset
        moves = (*ruleset.library.moves, ids.END_THE_SCENE, *ruleset.playbook.abilities.scripts)
        wanted = self.do["move"]  # An asset's move also answers to its asset's key, and a deed to `slayer.2`.
        named = [move for move in moves if wanted in (key_of(move), move.rpartition("/")[2])]
        (move,) = named or [move for move in ruleset.library.asset_moves if f"/{wanted}." in move]
        return move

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
        track = game.state.all(Track).get(self.track)
        if track and track.kind in script.tracks:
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
            library, held = game.ruleset.library, self._turn.sheet.assets.get
            card = next(
                each
                for each in library.assets.values()
                if each.abilities[0].starts_marked and not held(each.id)
            )
            game.perform(setting_up.set_fact, "asset", card.id)
        if "companion" in do:
            game.perform(setting_up.tick, f"with_{do['companion']}")
            for fact in ("companion", "patient"):
                game.perform(setting_up.set_fact, fact, self._turn.sheet.assets.get(do["companion"]).id)

    def _tick_abilities(self, using):
        """Tick the listed abilities as they come to be offered, and untick those that start ticked."""
        while True:
            turn = self._turn
            boxes = [each for each in turn.offered if each.group and not each.is_reminder]
            wanted = self._wanted(turn, boxes, using)
            for box in boxes:
                if turn.is_ticked(box) != (box.key in wanted) and (turn.move.id, box.key) not in self.decided:
                    self.decided.add((turn.move.id, box.key))
                    self.game.perform(setting_up.tick, box.key, ticked=box.key in wanted)
                    break
            else:
                return

    def _wanted(self, turn, boxes, using):
        """`archer.0` is the ability's first box that allows the stat rolled, and `archer.0/aim` that box."""

        def allows_the_stat(box):
            stats = box.roll_with(turn) if box.roll_with else box.stats
            return using is None or not stats or using in stats

        keys = set()
        for name in self.do.get("abilities", ()):
            own = [box for box in boxes if box.group.partition("@")[0] == name]
            keys.add(next((box.key for box in (*filter(allows_the_stat, own), *own)), name))
        return keys

    def _roll(self, dice):
        game = self.game
        self._tick_abilities(dice.get("using"))
        self.used |= {
            box.key for box in self._turn.modifiers if box.is_silent
        }  # It may only forbid the roll.
        if not self._turn.is_ready:
            is_thrown = self._turn.card.roll is RollKind.ACTION and not self._turn.preset_die
            action = [dice["action"]] if "action" in dice else []
            faces = [*dice["challenge"], *dice.get("again", ())]
            # On a progress roll, an action die can only be an ability's.
            game.dice = QueuedDice([*action, *faces] if is_thrown else [*faces, *action])
            game.perform(rolling.roll, self._approach(dice.get("using")))
        turn = self._turn
        self.track = self.track or turn.move.track
        seen = {"burn_improves": preview.burn_offer(turn) is not None}
        if dice.get("burn"):
            game.perform(rolling.burn)
        self._tick_abilities(dice.get("using"))
        turn = self._turn
        self.used |= {modifier.key for modifier in turn.modifiers}
        seen["may_reroll"] = bool(turn.rerolls)
        seen["rerolls"] = [each.name.lower() for each in turn.rerolls]
        seen["companion_involved"] = bool(involved(turn))
        if roll := turn.move.roll:
            seen |= {
                "score": roll.score,
                "rolled": turn.move.using,
                "match": roll.is_match,
                "action_die_cancelled": roll.action_cancelled,
            }
        return seen | ({"outcome": turn.outcome} if turn.has_outcome else {})

    def _approach(self, using):
        """An asset's meter also answers to its bare name: `strength` for `commander/strength`."""
        keys = (key for approach in self._turn.approaches for key in approach.values)
        return next((key for key in keys if key.rpartition("/")[2] == using), using)

    def _resolve(self):
        """Answer each question from the case's keys. One that the case leaves open stays on the card."""
        game, move = self.game, self._turn.move.id
        outcome = (self._turn.move.move, self._turn.outcome if self._turn.has_outcome else None)
        faces = self.do.get("d100", self.do.get("d6", []))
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
        if "table" in question.options and "table" not in self.choices and self._has_a_lone_d100(question):
            return ("table",)
        return self._chosen(question)

    def _chosen(self, question):
        if self.choices and isinstance(self.choices[0], list):  # ours: one list for each question
            return tuple(self.choices.pop(0))
        keys = tuple(key for key in self.choices if key in question.options)
        self.choices = [key for key in self.choices if key not in keys]
        return keys

    def _has_a_lone_d100(self, question):
        """Where a table is all there is to pick, a die for it says so."""
        return len(question.options) == 1 and isinstance(self.do.get("d100"), int) and self.game.dice.values

    def _follow_on(self):
        """Play the follow-on moves that the case has dice or an allocation for."""
        for key, move_id in (
            ("focus", FOCUS),
            ("vow", ids.SWEAR_AN_IRON_VOW),
            ("allocate", ids.OUT_OF_SUPPLY),
        ):
            owed = [move for move in self.game.state.play.moves if move.move == move_id and not move.is_begun]
            for move in owed[: None if key == "allocate" else 1] if key in self.do else ():
                self.game.perform(setting_up.resume, move.id)
                self._roll(self.do[key])
                self._resolve()

    @property
    def _turn(self):
        return open_turn(self.game.scene())
