"""Plays a Starforged or Sundered Isles case through `Game`. It translates keys, and holds no rule."""

from itertools import dropwhile, takewhile

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.datasworn import key_of
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.edits.characters import set_option
from ironsworn_desktop.engine.oracles import actions as oracles
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.engine.play import resolving, setting_up
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL, PROGRESS_ROLL
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import clocks, ids, legacies
from ironsworn_desktop.engine.rulesets.starforged.moves.heir import legacy_rolls
from ironsworn_desktop.engine.rulesets.starforged.moves.suffer import UNRESISTED
from ironsworn_desktop.engine.rulesets.sundered_isles.ids import CURSED_DIE
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.errors import RuleError
from ironsworn_desktop.rules.dice import QueuedDice
from tests.conformance.given import known
from tests.conformance.runner import Run
from tests.conformance.starforged.given import Given, card_named, choose_the_game

DO = {"op", "move", "using", "adds", "burn", "action", "challenge", "d100", "tens", "units", "odds", "choose"}
DO |= {"amount", "meter", "debility", "abilities", "oracle", "cursed_die", "clear_dice", "challenges", "rank"}
DO |= {"legacy", "resist", "companion", "vehicle", "asset", "connection", "wraps", "care", "situation"}
DO |= {"repairs", "hold"}
DO |= {"tick", "facts", "again", "after", "dice", "without"}  # ours

# Options that the card leaves out where they cannot apply. A case that picks one is refused.
SUFFER = {"momentum", "harm", "stress", "supply", "companion", "vehicle", "hold"}
HEIR_ON_A_MISS = {"aftermath", "switch_loyalties", "pandoras_box"}
FAMILIES = (
    SUFFER | {"progress"},
    {"battered", "cursed", "break_module", "destroy_module", "table"},
    {"opportunity", "progress", "discovery"},
    {"restock", "item", "restock_hold"},
    {"path", "connection", "inheritance", "see_it_through", "rebuild", "familiar_ground"} | HEIR_ON_A_MISS,
)
# The option keys of the questions that the shared format leaves out, with the answer that is taken first.
UNASKED = ("escape", "harm", "self", "0")
ONLY_ON_A_MATCH = {
    "chaos": (ids.EXPLORE_A_WAYPOINT, "miss"),
    "raise": (ids.DEVELOP_YOUR_RELATIONSHIP, "strong_hit"),
}


class WithCursedDie(QueuedDice):
    def __init__(self, faces, cursed_die):
        super().__init__(faces)
        self._cursed_die = cursed_die

    def roll(self, *sides):
        return (self._cursed_die,) if self._cursed_die and sides == (10,) else super().roll(*sides)


class StarforgedRun(Run):
    def __init__(self, game, case):
        known(case, {"id", "rule", "basis", "given", "do", "expect"}, "the case")
        self.game, self.me, self.entry = game, game.state.character.id, None
        self.reached, self.used = set(), set()
        game.perform(choose_the_game, case["given"]["ruleset"])
        given = Given(case, self.me)
        game.perform(given.arrange)
        self.track, self.clock = given.track, given.clock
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
        self.seen = {"refused": None, "outcome": None, "score": None, "match": False, "repair_points": 0}
        self.asked, self.decided = [], set()

    def _move_id(self):
        """Of two moves with one key, the adventure move and the expansion's card come first."""
        if self.do["op"] != "move":
            return {"action_roll": ACTION_ROLL, "progress_roll": PROGRESS_ROLL}.get(self.do["op"])
        ruleset, wanted = self.game.ruleset, self.do["move"]
        held = tuple(f"/{key_of(each.id)}." for each in self.game.state.character.assets)
        on_cards = (*ruleset.library.asset_moves, *ruleset.playbook.abilities.scripts)
        moves = (
            *ruleset.library.moves,
            *ruleset.playbook.scripts,
            *sorted(on_cards, key=lambda move: not any(map(move.count, held))),
        )
        return next(move for move in moves if move.endswith((f"/{wanted}", f".{wanted}")))

    # Other things than moves

    def _d100(self):
        faces = self.do.get("d100", [])
        return faces if isinstance(faces, list) else [faces]

    def _roll_oracle(self):
        if "cursed_die" in self.do:
            self.game.perform(set_option, CURSED_DIE, on=True)
        self.game.dice = WithCursedDie(self._d100(), self.do.get("cursed_die"))
        self.game.perform(oracles.roll_table, f"oracle_rollable:{self.do['oracle']}")
        answer, tables = self.game.file.journal.entry_before(None).answer, self.game.ruleset.oracles().tables
        rows = [tables[draw.table].row_for(draw.face) for draw in answer.draws]
        texts = [row.cells[0] for row in rows if not row.rolls]
        self.seen["results"] = [answer.text] if any(row.templates for row in rows) else texts

    def _advance_clock(self):
        self.game.dice = QueuedDice(self._d100())
        self.game.perform(clocks.set_odds, self.clock, Odds(self.do.get("odds", "likely")))
        step = self.game.perform(clocks.check_clock, self.clock)
        answer = next(each.after.answer for each in step.changes if getattr(each.after, "answer", None))
        self.seen |= {"answer": answer.text.lower(), "match": answer.is_match}

    def _mark_legacy(self, scene):
        legacies.mark(Sheet.showing(scene), f"{self.do['legacy']}_legacy", self.do["amount"])
        return "Mark a legacy"

    def _mark_progress(self):
        self.game.perform(tracks.mark_progress, self.track)

    # Moves

    def _move(self):
        if self.move == ids.EARN_EXPERIENCE and "legacy" in self.do:
            self.game.perform(self._mark_legacy)
            return
        super()._move()
        self.track = self.track or next(iter(self.game.state.all(Track)), None)
        if self.move == ids.CONTINUE_A_LEGACY:  # The sheet to be read is now the heir's.
            self.me = self.game.state.character.id

    _action_roll = _progress_roll = _move

    def _set_up(self):
        game, do, script = self.game, self.do, self.game.ruleset.script(self.move)
        game.perform(setting_up.start, self.move, adds=do.get("adds", 0))
        track = game.state.all(Track).get(self.track)
        begins_one = (
            self.move in (ids.SWEAR_AN_IRON_VOW, ids.BEGIN_THE_SCENE, ids.ENTER_THE_FRAY) and "rank" in do
        )
        if track and track.kind in script.tracks and not begins_one:
            game.perform(setting_up.set_up, track=self.track)
        elif "rank" in do and script.tracks:
            game.perform(setting_up.set_up, track="")
            game.perform(setting_up.plan_track, rank=do["rank"])
        if "amount" in do and script.amount:
            game.perform(setting_up.set_up, amount=do["amount"])
        for key, value in self._facts().items():
            game.perform(setting_up.set_fact, key, value)
        for key in (*filter(None, [do.get("connection")]), *do.get("tick", ())):
            game.perform(setting_up.tick, key)
        self._tick_abilities(do.get("using"))
        is_conceded = self.move == ids.TEST_YOUR_RELATIONSHIP and "challenge" not in do
        offered = [box.key for box in self._turn.offered]
        if is_conceded or (UNRESISTED in offered and not do.get("resist")):
            game.perform(setting_up.tick, "concede" if is_conceded else UNRESISTED)

    def _wanted(self, turn, boxes, using):
        """A bare `card.N` is used in full: with its first box come those of its further clauses."""
        listed = (box for box in boxes if box.group.partition("@")[0] in self.do.get("abilities", ()))
        further = {box.key for box in listed if self._is_a_further_clause(turn, box)}
        last = (name.removesuffix(".2") for name in self.do.get("abilities", ()) if name.endswith(".2"))
        further |= {f"{card}.0/unbought" for card in last}
        return super()._wanted(turn, boxes, using) | further - {*self.do.get("without", ())}

    def _is_a_further_clause(self, turn, box):
        """A box with its own trigger in the story is not, nor an alternative, nor a reroll."""
        if box.key.endswith("/unbought"):  # It stands in for the card's last ability, until that is marked.
            return False
        follows = box.alongside or (box.is_default(turn) if callable(box.is_default) else box.is_default)
        return follows and not (box.is_exclusive or box.amend or box.gives_a_reroll or turn.refusal_of(box))

    def _facts(self):
        do, library = self.do, self.game.ruleset.library
        ally = next((each.id for each in self.game.state.characters if each.id != self.me), None)
        facts = {key: card_named(library, do[key]).id for key in ("companion", "vehicle") if key in do}
        facts |= {key: do[key] for key in ("situation", "rank") if key in do}
        if self.move == ids.AID_YOUR_ALLY:
            facts["wraps"] = do.get("wraps", "secure_an_advantage")
        if self.move == ids.HEAL:
            care = do.get("care", "self")
            companions = [held.id for held in self._turn.sheet.assets.companions]
            patients = {"ally": ally, "companion": facts.get("companion") or next(iter(companions), None)}
            facts["patient"] = patients.get(care, care)
        if self.move == ids.ADVANCE and "asset" in do:
            is_upgrade = "." in do["asset"]
            facts |= (
                {"ability": do["asset"]} if is_upgrade else {"asset": card_named(library, do["asset"]).id}
            )
        elif self.move == ids.ADVANCE and "add" in self.choices:
            paths = (card for card in library.assets.values() if card.category == "Path")
            facts["asset"] = next(card.id for card in paths if not self._turn.sheet.assets.get(card.id))
        facts |= {"store": "hold"} if do.get("hold") else {}
        return facts | {key: ally if value == "ally" else value for key, value in do.get("facts", {}).items()}

    def _resolve(self):
        """Answer each question from the case's keys. One that the case leaves open stays on the card."""
        game, do, turn = self.game, self.do, self._turn
        move, outcome = turn.move.id, (turn.move.move, turn.outcome if turn.has_outcome else None)
        pairs = (do["challenges"][key.removesuffix("_legacy")] for key in ids.LEGACIES if "challenges" in do)
        faces = [*(die for pair in pairs for die in pair), *do.get("clear_dice", ()), *self._d100()]
        lone = [do["action"]] if "action" in do and not turn.move.roll else []  # an ability's
        game.dice = QueuedDice([*faces, *do.get("dice", ()), *lone])
        self.seen["results"] = []
        while game.state.play.moves and game.state.play.moves[0].id == move:
            tried = resolving.trial(game.scene(), self._turn.move)
            self._observe(tried)
            if (question := tried.question) is None:
                game.perform(resolving.accept)
            elif (keys := self._answer(question, tried)) or not question.least:
                self._observe(resolving.trial(game.scene(), tried.with_answers(keys)))
                game.perform(resolving.choose, keys)
                self.asked.append(list(question.options))
                self.reached |= {(*outcome, key) for key in keys}
            else:
                self.asked.append(list(question.options))
                return
        self.reached.add((*outcome, None))
        if any(ONLY_ON_A_MATCH.get(key) == outcome for key in self.choices if isinstance(key, str)):
            self.seen["refused"] = "option_unavailable"

    def _observe(self, tried):
        self.seen["results"] = [quote.text for quote in tried.quotes if quote.text != "Roll twice"]
        if tried.is_a(ids.CONTINUE_A_LEGACY) and (rolls := legacy_rolls(Turn(self.game.scene(), tried.move))):
            self.seen["outcomes"] = {key.removesuffix("_legacy"): roll.outcome for key, roll in rolls.items()}

    def _answer(self, question, tried):
        options, choices = question.options, self.choices
        if choices and isinstance(choices[0], list):  # ours: one list for each question
            return tuple(choices.pop(0))
        if tried.chooser != self.me and tried.is_a(ids.SOJOURN):
            return ()
        if "flawed_device" in options:
            return self._repairs(question)
        if implied := self._implied(question):
            return implied
        if self._turn.is_a(ids.PAY_THE_PRICE) and "table" in options:
            return self._way_to_pay()
        return self._chosen(question)

    def _chosen(self, question):
        options, choices = question.options, self.choices
        if choices and choices[0] not in options and any({choices[0], *options} <= each for each in FAMILIES):
            return (choices.pop(0),)
        if any(key in options for key in choices if isinstance(key, str)):  # Those before it are not needed.
            choices[:] = dropwhile(lambda key: key not in options, choices)
        keys = tuple(takewhile(lambda key: isinstance(key, str) and key in options, choices))
        keys = keys[:1] if self._comes_again(question) else keys
        del choices[: len(keys)]
        is_on_hold = self.do.get("hold") and "hold" in options
        return tuple("hold" if key == "supply" and is_on_hold else key for key in keys)

    def _comes_again(self, question):
        """Whether the move may ask the same question next, which then takes the following key."""
        is_within_a_sojourn = self._turn.is_a(ids.SOJOURN) and "restock" in question.options
        is_for_each_aboard = "harm" in question.options and self._turn.is_a(ids.WITHSTAND_DAMAGE)
        return (
            is_within_a_sojourn
            or is_for_each_aboard
            or self._turn.is_a(ids.CONTINUE_A_LEGACY, ids.PAY_THE_PRICE)
        )

    def _implied(self, question):
        """The answer to a question that the cases have no keys for, such as which card or which row."""
        do, options, turn = self.do, list(question.options), self._turn
        if self.choices[:1] == ["upgrade"]:
            del self.choices[0]
            return (do.get("asset", options[0]),)
        if self.choices[:1] == ["vignette"] and "vignette" in options and self._d100() and not self.clock:
            del self.choices[0]
            return ("table",)
        if self.choices[:1] and self.choices[0] in options:
            return ()
        if "clocks" in options and self._d100():
            return ("clocks",)
        named = (do.get("asset"), self.track, do.get("companion") if do.get("care") == "companion" else None)
        unasked = UNASKED if turn.is_a(ids.WITHSTAND_DAMAGE, ids.SOJOURN, ids.ADVANCE) else ()
        if key := next((key for key in (*named, *unasked) if key in options), None):
            return (key,)
        things = {*self.game.state.all(Track), *(held.card.key for held in turn.sheet.assets.cards)}
        is_which = all(key in things or key.startswith("row_") for key in options)
        return tuple(options[: question.least]) if is_which else ()

    def _way_to_pay(self):
        """The card offers the obvious costs at once. The oracle's words are the player's to interpret."""
        way = self.choices.pop(0) if self.choices[:1] in (["obvious"], ["oracle"], ["table"]) else "obvious"
        if way == "table" or (way == "oracle" and len(self._d100()) == 2):
            return (way,)
        return (self.choices.pop(0),) if self.choices else ()

    def _repairs(self, question):
        """Where a Sojourn repairs twice, the second takes what the first cannot pay for."""
        bought, repairs = self.do.get("amount", 0), tuple(self.do.get("repairs", ()))
        self.seen["repair_points"] += question.budget + bought
        keys = (*["buy"] * bought, *repairs)
        to_come = self._turn.move.answers and any(
            each.count("repair") > 1 for each in self._turn.move.answers
        )
        while to_come and self.seen["repair_points"] == question.budget + bought and question.left(keys) < 0:
            keys = keys[:-1]
        self.do = self.do | {"amount": 0, "repairs": repairs[len(keys) - bought :]}
        return keys

    def _follow_on(self):
        """Every follow-on move is left owed."""
