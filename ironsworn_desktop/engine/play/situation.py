"""A move in its scene: everything that can be read off it without resolving it."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from functools import cached_property
from operator import attrgetter

from ironsworn_desktop.campaign.character import Boon, Character
from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.moves import Approach, MoveCard, RollKind
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.play.modifier import Condition, Lasts, Modifier, Reroll
from ironsworn_desktop.engine.play.script import Fact, Refusal, nothing
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import in_sentence, joined, tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.odds import Throw
from ironsworn_desktop.rules.rolls import Outcome, Roll

NEW_TRACK = ""  # as a move's track: one that is to be made for it

# Facts of a move that the engine keeps.
IGNORES_MOMENTUM = "ignores_momentum"
REROLLED = "rerolled"  # the places of the dice that have been thrown again
SIDE_DICE = "side_dice/"  # with a tick box's key: their faces


class Situation:
    def __init__(self, scene: Scene, move: Move) -> None:
        self.scene = scene
        self.move = move
        self.script = scene.ruleset.script(move.move)
        self.card: MoveCard = scene.ruleset.card(move.move)
        self.sheet = Sheet(scene, move.character, move)
        usual = self.script.usual_track(self) if move.track is None and self.script.tracks else None
        self._track_id = usual.id if usual else move.track

    @property
    def character(self) -> Character:
        return self.sheet.character

    @property
    def title(self) -> str:
        return joined(": ", (self.card.name, self.track.title if self.track else ""))

    def is_a(self, *move_ids: str) -> bool:
        also = (self.script.also_counts_as(self),) if self.script.also_counts_as else ()
        return any(move in move_ids for move in (self.move.move, *self.script.counts_as, *also))

    @property
    def in_combat(self) -> bool:
        """A combat move counts even before there is a fight, since it may be the one that starts it."""
        return self.scene.fight is not None or self.is_a(*self.scene.ruleset.playbook.combat_rolls)

    # The set-up

    @property
    def tracks(self) -> list[Track]:
        """The tracks that the move could act on."""
        return [track for track in self.scene.tracks_of(self.character) if track.kind in self.script.tracks]

    @property
    def track(self) -> Track | None:
        return self.scene.all(Track).get(self._track_id or NEW_TRACK)

    @property
    def needs_a_new_track(self) -> bool:
        return bool(self.script.tracks) and self.track is None and not self.script.may_lack_a_track

    @property
    def pinned_track(self) -> str | None:
        """The track for the saved move, so that it keeps this one when another becomes the usual one."""
        return self.track.id if self.track else self.move.track

    @property
    def amount(self) -> int:
        if self.move.amount is not None:
            return self.move.amount
        return self.script.amount.default(self) if self.script.amount else 0

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (*self.script.facts, *(fact for modifier in self.modifiers for fact in modifier.facts))

    def fact(self, key: str) -> str:
        """If what was rolled for is gone, such as a patient, nothing else takes its place."""
        given = self.move.facts.get(key)
        fact = next((fact for fact in self.script.facts if fact.key == key), None)
        if fact is None and "offered" in vars(self):  # A tick box's own fact cannot decide what is offered.
            fact = next((fact for fact in self.facts if fact.key == key), None)
        if fact is None or fact.options is None:
            return given or ""
        options = fact.options(self)
        if given is not None and given in options:
            return given
        if given is not None and self.move.roll:
            return ""
        return fact.default(self) if fact.default else next(iter(options), "")

    @cached_property
    def offered(self) -> tuple[Modifier, ...]:
        """The move's tick boxes. One that was ticked for the roll stays, whatever has changed since."""
        others = (each for source in self.scene.ruleset.playbook.modifiers for each in source(self))
        candidates = (*self.script.conditions, *self._held(), *others)
        fitting = [each for each in candidates if self._was_ticked(each) or self._can_take(each)]
        offered = [each for each in fitting if each.alongside is None]
        for modifier in reversed(fitting):  # Abilities first, since a held bonus may depend on one.
            if modifier.alongside and self._fits_alongside(modifier, modifier.alongside, offered):
                offered.append(modifier)
        return tuple(each for each in fitting if any(each is kept for kept in offered))

    def is_ticked(self, modifier: Modifier) -> bool:
        if (modifier.key in self.move.ticked and not modifier.is_silent) or modifier.is_reminder:
            return self.move.ticked.get(modifier.key, False) and not modifier.is_reminder
        return modifier.starts_ticked(self)

    def is_settled(self, modifier: Modifier) -> bool:
        """Whether it had to be decided before the roll that has now been made, or has thrown its dice."""
        if modifier.changes_the_dice:
            return self.is_ticked(modifier)
        shapes_the_roll = (
            modifier.roll_with,
            modifier.action_die,
            modifier.challenge_die,
            modifier.side_dice,
            modifier.extra_die,
            modifier.automatic,
            modifier.skips_the_roll,
        )
        is_early = modifier.before_rolling or modifier.cost is not nothing or any(shapes_the_roll)
        return is_early and self.move.roll is not None

    def suits_the_stat(self, modifier: Modifier) -> bool:
        return not modifier.stats or self.move.using is None or self.move.using in modifier.stats

    @cached_property
    def modifiers(self) -> tuple[Modifier, ...]:
        """The modifiers that are ticked and apply to this roll."""
        return tuple(each for each in self.offered if self.is_ticked(each) and self.suits_the_stat(each))

    def uses(self, key: str) -> bool:
        return any(modifier.key == key for modifier in self.modifiers)

    @property
    def companions(self) -> list[Held]:
        """The companions whose abilities count on this move."""
        used = {modifier.companion for modifier in self.modifiers}
        return [held for held in self.sheet.assets.companions if held.id in used]

    def refusal_of(self, modifier: Modifier) -> Refusal | None:
        if self.is_settled(modifier) and modifier.throws_again:
            return Refusal("thrown_again", tr("That second throw has been made."))
        if self.is_settled(modifier) and modifier.alters_roll:
            return Refusal("thrown_again", tr("The dice have been changed."))
        if self.is_settled(modifier):
            return Refusal("before_rolling", tr("This is decided before the roll."))
        return (self.unless_used(modifier.key) if modifier.once_per_fight else None) or modifier.refusal(self)

    def unless_used(self, key: str) -> Refusal | None:
        """For what works once per fight."""
        fight = self.scene.fight
        is_used = fight and (fight.has_used(self.move.character, key) or self._is_taken(key))
        return Refusal("once_per_fight", tr("Once per fight, and it has been used.")) if is_used else None

    @property
    def refusal(self) -> Refusal | None:
        """Why the rules forbid the move as it is set up, unless it is under way or the player overrules."""
        if self.move.overruled or self.move.is_begun:
            return None
        if self.track and not self.track.is_active:
            return Refusal("track_finished", tr("{name} is over.", name=self.track.title))
        barred = next(filter(None, map(self.refusal_of, self.modifiers)), None)
        return barred or self.script.refusal(self)

    # The roll

    @property
    def approaches(self) -> tuple[Approach, ...]:
        others = (key for each in self.modifiers if each.roll_with for key in each.roll_with(self))
        return tuple(Approach((key,)) for key in dict.fromkeys(others)) or self.script.approaches(self)

    def value(self, key: str) -> int:
        """The number that a stat, a meter, a track or an asset's meter (`hound/health`) adds to a roll."""
        if own_value := next((modifier.value for modifier in self.modifiers if modifier.value), None):
            return own_value(self)
        if given := self._given(key):
            return given[1]
        asset, _, meter = key.rpartition("/")
        if asset:
            return self.sheet.assets.meter(asset, meter)
        character = self.character
        if key == "progress":
            return self.track.score if self.track else 0
        if self.card.roll is RollKind.PROGRESS:
            return progress.score(character.special_tracks.get(key, 0))
        return character.stats.get(key, self.sheet.meter(key))

    def label(self, key: str) -> str:
        if given := self._given(key):
            return given[0]
        asset, _, key = key.rpartition("/")
        if (held := self.sheet.assets.get(asset)) and held.card.is_companion:
            return tr("Companion's {meter}", meter=in_sentence(self.scene.ruleset.label(key)))
        return tr("Progress") if key == "progress" else self.scene.ruleset.label(key)

    def _given(self, key: str) -> tuple[str, int] | None:
        """The label and number of a value that the script or a tick box supplies."""
        sources = (self.script.values, *(each.values for each in self.modifiers if each.values))
        return next(filter(None, (values(self).get(key) for values in sources)), None)

    def rolled_value(self, approach: Approach) -> str:
        """Which of an approach's stats and meters to roll. Of equals, the one with the best bonuses."""

        def bonuses(key: str) -> tuple[int, int]:
            earned = [each for each in self.offered if key in each.stats and self.is_ticked(each)]
            return self._sum_of_adds(earned), len(earned)

        values = sorted(approach.values, key=bonuses, reverse=True)
        return (min if approach.lowest else max)(values, key=self.value)

    @property
    def adds(self) -> int:
        if self.card.roll is not RollKind.ACTION:
            return 0
        return self.move.adds + self._sum_of_adds(self.modifiers)

    def _sum_of_adds(self, modifiers: Iterable[Modifier]) -> int:
        return sum(each.add(self) if callable(each.add) else each.add for each in modifiers)

    def raised(self, number: str) -> int:
        """What the ticked boxes add to one of the numbers in `Modifier.raises`."""
        raises = (each.raises.get(number, 0) for each in self.modifiers)
        return sum(each(self) if callable(each) else each for each in raises)

    @property
    def preset_die(self) -> int | None:
        return max((each.action_die(self) for each in self.modifiers if each.action_die), default=None)

    @property
    def preset_challenge_die(self) -> int | None:
        return min((each.challenge_die(self) for each in self.modifiers if each.challenge_die), default=None)

    def side_dice(self, key: str) -> tuple[int, ...]:
        """The faces of a tick box's own dice. Where one action die of several is kept, they are all here."""
        return tuple(
            int(face) for face in self.move.facts.get(SIDE_DICE + key, "").split() if face.isdecimal()
        )

    @property
    def rerolls(self) -> list[Reroll]:
        """The rerolls that the ticked boxes leave to the player."""
        allowed = {each.rerolls for each in self.modifiers}
        if True in allowed:
            return [Reroll.ANY]
        action = self.move.roll and self.move.roll.action
        limit = max((each.rerolls_under(self) for each in self.modifiers if each.rerolls_under), default=0)
        if action and action < limit and "0" not in self.move.facts.get(REROLLED, ""):
            allowed.add(Reroll.ACTION)
        return [each for each in Reroll if each in allowed]

    @property
    def can_burn(self) -> bool:
        """Whether this is a roll that momentum may be burned on."""
        return self.card.roll is RollKind.ACTION and not any(each.bars_burning for each in self.modifiers)

    @property
    def momentum_reset(self) -> int:
        return self.sheet.limits.shown_reset(in_a_fight=self.in_combat)

    @property
    def momentum(self) -> int:
        """The character's momentum, as far as it bears on this roll."""
        return 0 if self.move.facts.get(IGNORES_MOMENTUM) else self.character.momentum

    @property
    def roll(self) -> Roll:
        if self.move.roll is None:
            raise LookupError(f"{self.move.move} has not been rolled")
        return self.move.roll

    @property
    def automatic(self) -> Outcome | None:
        return next((modifier.automatic for modifier in self.modifiers if modifier.automatic), None)

    @property
    def has_outcome(self) -> bool:
        return self.move.roll is not None or self.automatic is not None

    @property
    def is_match(self) -> bool:
        return self.move.roll is not None and self.move.roll.is_match

    @property
    def outcome(self) -> Outcome:
        return self.automatic or self.shifted(self.roll.outcome, Throw.of(self.roll))

    def shifted(self, outcome: Outcome, throw: Throw) -> Outcome:
        """The outcome that the dice count as."""
        for modifier in sorted(self.modifiers, key=attrgetter("is_last")):
            outcome = modifier.shift(outcome, throw) if modifier.shift else outcome
        return outcome

    @property
    def is_ready(self) -> bool:
        """Whether there is something to resolve."""
        is_unrolled = self.card.roll is RollKind.NONE or any(each.skips_the_roll for each in self.modifiers)
        return self.has_outcome or is_unrolled

    def _was_ticked(self, modifier: Modifier) -> bool:
        return self.move.roll is not None and self.move.ticked.get(modifier.key, False)

    def _fits_alongside(self, modifier: Modifier, condition: Condition, others: list[Modifier]) -> bool:
        """A box that has allowed a reroll stays, since the dice that it answered are gone."""
        if self._was_ticked(modifier) and (modifier.gives_a_reroll or modifier.alters_roll):
            return True
        with_others = copy(self)
        with_others.offered = tuple(others)
        return bool(condition(with_others))

    def _can_take(self, modifier: Modifier) -> bool:
        is_own = any(modifier is each for each in self.script.conditions)
        is_rolled = self.card.roll is RollKind.ACTION or (
            modifier.on_any_roll and self.card.roll is RollKind.PROGRESS
        )
        fits = self.is_a(*modifier.moves) if modifier.moves else is_own or is_rolled
        return fits and bool(modifier.when(self))

    @property
    def boons(self) -> tuple[Boon, ...]:
        """A roll keeps the boons that it was made with, since some are spent by it."""
        if self.move.roll:
            return self.move.boons
        single = [key for key, each in self.scene.ruleset.lasting.items() if each.lasts is Lasts.ONE_USE]
        return tuple(b for b in self.character.boons if not (b.key in single and self._is_taken(b.key)))

    def _is_taken(self, key: str) -> bool:
        """Whether a roll that still waits for its choice was made with this tick box."""
        return any(
            move.roll and move.ticked.get(key)
            for move in self.scene.play.moves
            if move.character == self.move.character and move.id != self.move.id
        )

    def _held(self) -> list[Modifier]:
        lasting = self.scene.ruleset.lasting
        held = ((boon, lasting[boon.key]) for boon in self.boons if boon.key in lasting)
        return [
            replace(effect.modifier, label=joined(": ", (boon.source, effect.modifier.label)))
            for boon, effect in held
            if self.move.roll or effect.holds_while(self)
        ]
