"""A seeded player who clicks anything that the window would offer.

A feature adds to the player's repertoire with `@action(weight)`, and to what must always hold with `@check`.
"""

import random
from collections import Counter
from contextlib import suppress
from functools import cache

from ironsworn_desktop.campaign.asset import OwnAbility, OwnCard
from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character, Fate
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track, TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import Clock, Page, PageKind
from ironsworn_desktop.content.assets import ControlKind
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.edits import assets, characters, clocks, journal, pages, sheet, tracks, world
from ironsworn_desktop.engine.oracles import actions as oracles
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.engine.play import fight, preview, resolving, rolling, setting_up
from ironsworn_desktop.engine.play.abilities import asset_moves
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL, PROGRESS_ROLL
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.engine.rulesets.classic import bonds
from ironsworn_desktop.engine.rulesets.delve.expansion import DELVE
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.errors import RuleError
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import RandomDice
from ironsworn_desktop.rules.progress import Rank

ACTIONS = {}  # function -> weight
CHECKS = []
MOST_CARDS = 8
MOST_CLICKS = 150  # to finish one move


def action(weight):
    def register(function):
        ACTIONS[function] = weight
        return function

    return register


def check(function):
    CHECKS.append(function)
    return function


@cache
def with_delve():
    return ruleset_for(State([Campaign(name="", options=[DELVE.key])]))


def skip_waiting_for_the_disk(game):
    """For games that need not outlast a power cut, where that wait would be most of their time."""
    game.file.pragma("synchronous = OFF")
    game.file.pragma("journal_mode = MEMORY")


class RandomPlayer:
    def __init__(self, path, seed):
        self.random = random.Random(seed)
        self.one_of = self.random.choice
        self.seen = Counter()  # of finished moves, by id, and of actions, by name
        self._open(path)

    def _open(self, path):
        self.game = Game(path)
        self.game.dice = RandomDice(self.random)
        skip_waiting_for_the_disk(self.game)

    def reopen(self):
        self.game.close()
        self._open(self.game.file.path)

    def act(self):
        (chosen,) = self.random.choices(list(ACTIONS), list(ACTIONS.values()))
        chosen(self)
        self.seen[chosen.__name__] += 1
        for holds in CHECKS:
            holds(self.game)

    def do(self, *call, **details):
        self.game.perform(*call, **details)

    def maybe(self, chance):
        return self.random.random() < chance

    @property
    def state(self):
        return self.game.state

    @property
    def has_bonds(self):
        """Of classic's kind: names on the sheet."""
        return "bonds" in self.game.ruleset.library.sheet.special_tracks

    @property
    def turn(self):
        return open_turn(self.game.scene()) if self.state.play.moves else None

    def click(self):
        """One step towards finishing the open move, with a button that the card shows as usable."""
        if self.maybe(0.3):
            self.tick_some_boxes()
        turn = self.turn
        if turn.refusal:
            assert turn.refusal.reason
            self.do(setting_up.overrule) if self.maybe(0.5) else self.do(resolving.dismiss, turn.move.id)
        elif not turn.is_ready:
            approach = self.one_of(turn.approaches)
            assert preview.prospect(turn.scene, turn.move, approach).label
            self.do(rolling.roll, approach.key)
        else:
            card = preview.resolution(turn.scene, turn.move)
            buttons = [(resolving.pick, choice.key) for choice in card.choices if not choice.refusal]
            buttons += [(resolving.accept,)] * card.can_accept
            assert buttons, f"stuck in {turn.move}"
            self.do(*self.one_of(buttons))
            self.seen[turn.move.move] += all(move.id != turn.move.id for move in self.state.play.moves)

    def tick_some_boxes(self):
        turn = self.turn
        boxes = [each for each in turn.offered if not (each.is_reminder or turn.is_settled(each))]
        if not turn.move.answers and not turn.move.picked:  # A tick would start the choices again.
            for box in self.random.sample(boxes, min(len(boxes), 2)):
                with suppress(RuleError):
                    self.do(setting_up.tick, box.key, ticked=self.maybe(0.8))

    def finish(self):
        move = self.state.play.moves[0]
        for _ in range(MOST_CLICKS):
            if all(each.id != move.id for each in self.state.play.moves):
                return
            self.click()
        raise AssertionError(f"no end to {move}")


def contents(game):
    """All that is saved, the journal too."""
    return {(type(record), record.id): record for record in (*game.state, *game.file.journal)}


# Moves


def begin(player):
    ruleset = player.game.ruleset
    likely = list(ruleset.next_moves(player.state))[:3]
    every = [move for move in ruleset.library.moves if move != ruleset.oracle_move]
    moves = likely if likely and player.maybe(0.25) else [*every, ACTION_ROLL, PROGRESS_ROLL]
    own = [card.id for _, card in asset_moves(ruleset, player.state.character)]
    player.do(setting_up.start, player.one_of(own if own and player.maybe(0.15) else moves))
    if player.turn.is_a(ruleset.advance_move) and player.maybe(0.5):
        player.do(setting_up.set_fact, "asset", player.one_of(list(ruleset.library.assets)))
    if player.maybe(0.4):
        adjust(player)


@action(30)
def make_a_move(player):
    if not player.state.play.moves or player.maybe(0.3):
        begin(player)
    player.finish()


@action(6)
def leave_a_move_half_done(player):
    begin(player)
    for _ in range(player.random.randrange(4)):
        if player.turn:
            player.click()


@action(4)
def adjust(player):
    if not (turn := player.turn):
        return
    ways = [(setting_up.tick, each.key) for each in turn.offered if not (turn.move.roll and each.automatic)]
    details = {"adds": player.random.randint(-2, 3)}
    if not turn.move.is_begun:
        for fact in turn.facts:
            values = fact.options(turn) if fact.options else ["Kira", "<b>"]
            ways += [(setting_up.set_fact, fact.key, value) for value in values]
        details["amount"] = player.random.randrange(7) if turn.script.amount else None
        if turn.script.tracks:
            details["track"] = player.one_of(["", *(track.id for track in turn.tracks)])
            player.do(setting_up.plan_track, rank=player.one_of(list(Rank)), count=player.one_of([1, 3, 6]))
    player.do(setting_up.set_up, **details)
    if ways:
        with suppress(RuleError):
            player.do(*player.one_of(ways))


@action(3)
def change_the_dice(player):
    if (turn := player.turn) and turn.move.roll:
        if preview.burn_offer(turn):
            player.do(rolling.burn)
        else:
            player.do(rolling.reroll, player.random.randint(turn.roll.is_progress, 2))


@action(2)
def resume(player):
    if waiting := player.state.play.moves[1:]:
        player.do(setting_up.resume, player.one_of(waiting).id)


@action(1)
def dismiss(player):
    if turn := player.turn:
        player.do(resolving.dismiss, turn.move.id)


@action(1)
def steer_the_fight(player):
    if player.state.fight:
        player.do(fight.leave) if player.maybe(0.3) else player.do(
            fight.set_initiative, held=player.maybe(0.5)
        )


# By hand


@action(4)
def edit_the_sheet(player):
    game, dice = player.game, player.random
    rules, limits = game.ruleset.library.sheet, game.ruleset.limits(game.state.character)
    meter = player.one_of(["momentum", *rules.meters])
    match dice.randrange(6 if player.has_bonds else 5):
        case 0 | 1:
            player.do(sheet.set_meter, meter, dice.randint(limits.minimum(meter), limits.maximum(meter)))
        case 2:
            player.do(player.one_of([sheet.take, sheet.suffer]), meter, dice.randint(1, 5))
        case 3:
            player.do(sheet.set_debility, player.one_of(list(rules.debilities)), marked=player.maybe(0.4))
        case 4:
            player.do(sheet.set_stat, player.one_of(list(rules.stats)), dice.randint(1, 4))
        case _ if game.state.character.bonds:
            player.do(bonds.remove_bond, 0)
        case _:
            player.do(bonds.add_bond, "Greyfen")


@action(4)
def take_a_card(player):
    library, held = player.game.ruleset.library, player.state.character.assets
    if len(held) >= MOST_CARDS:
        player.do(assets.discard_asset, player.one_of(held).id)
    if player.maybe(0.1):
        moves = player.random.sample(list(library.moves), player.one_of([0, 9]))
        ability = OwnAbility(moves=moves, add=1, momentum=1, harm=1)
        player.do(assets.add_own_card, OwnCard(name="<b>", abilities=[ability]))
        return
    card = player.one_of(list(library.assets))
    player.do(assets.add_asset, card)
    for index in range(3):
        if player.maybe(0.7):
            player.do(assets.set_ability, card, index, marked=True)


@action(2)
def edit_a_card(player):
    character = player.state.character
    if character.boons and player.maybe(0.2):
        player.do(assets.end_boon, player.one_of(character.boons).key)
    elif cards := held_assets(character, player.game.ruleset.library):
        held = player.one_of(cards)
        edits = [(assets.discard_asset,), (assets.clear_flags,)]
        for each in held.card.controls:
            edits += [
                (assets.set_control, each.key, value)
                for value in each.choices or range(held.maximum(each.key) + 1)
            ]
        edits += [(assets.fill_blank, each.key, value) for each in held.card.blanks for value in each.choices]
        edit, *values = player.one_of(edits)
        player.do(edit, held.id, *values)


@action(3)
def edit_a_track(player):
    existing = sorted(player.state.all(Track).values(), key=lambda track: track.order)
    if not existing or player.maybe(0.3):
        player.do(tracks.add_track, player.one_of(list(TrackKind)), "It", player.one_of(list(Rank)))
        return
    edit, *values = player.one_of(
        [
            (tracks.delete_track,),
            (tracks.set_ticks, player.random.randint(0, 40)),
            (tracks.set_status, player.one_of(list(TrackStatus))),
            (tracks.set_kind, player.one_of(list(TrackKind))),
        ]
    )
    player.do(edit, player.one_of(existing).id, *values)


@action(3)
def change_the_party(player):
    state = player.state
    if player.maybe(0.1):
        player.do(characters.delete_character)
    elif state.character.fate is not Fate.ACTIVE:
        player.do(characters.set_fate, Fate.ACTIVE)
    elif len(state.characters) < 3 and player.maybe(0.5):
        player.do(characters.add_character)
    else:
        player.do(characters.switch_character, player.one_of(state.characters).id)


@action(2)
def consult_an_oracle(player):
    if player.maybe(0.5):
        player.do(oracles.ask, player.one_of(list(Odds)))
    else:
        player.do(oracles.roll_table, player.one_of(oracles.catalogue(player.game.scene())).id)


@action(1)
def write(player):
    player.do(journal.write, "Snow fell.")


@action(1.5)
def shape_the_world(player):
    library, state = player.game.ruleset.library, player.state
    foes = [(each.name, each.rank, each.quest_starter) for each in library.bestiary.values() if each.rank]
    name, rank, quest = player.one_of(foes or [("Pirates", Rank.DANGEROUS, "Find their cove.")])
    truth = player.one_of(list(library.truths))
    calls = [
        (world.set_truth, truth, player.one_of([None, 0, 1, 2])),
        (world.write_truth, truth, player.one_of(["", "It is so."])),
        (world.roll_all_truths,),
        (world.start_fight, name, rank),
        (world.start_scene_challenge, name, rank),
        (world.take_up_quest, name, quest),
        (pages.roll_page, player.one_of(list(player.game.ruleset.oracles().pages))),
        (pages.add_page, player.one_of(list(PageKind)), "Kira"),
        (clocks.add_clock, "Winter", player.random.randint(1, 12)),
    ]
    for page in list(state.all(Page))[:1]:
        calls += [(pages.rename_page, page, "Asha"), (pages.delete_page, page)]
        calls += [(bonds.forge_bond, page)] * player.has_bonds
        calls += [(pages.set_home, page, "Greyfen"), (pages.set_group, page, "Wardens")]
        calls += [(pages.tie_vow, page, track) for track in list(state.all(Track))[:1]]
    for clock in list(state.all(Clock))[:1]:
        size = player.random.randint(1, 12)
        calls += [
            (clocks.fill_clock, clock, size),
            (clocks.resize_clock, clock, size),
            (clocks.delete_clock, clock),
        ]
    player.do(*player.one_of(calls))


# The file


@action(2)
def undo_and_perhaps_redo(player):
    game, before = player.game, records(player.game)
    undone = sum(game.undo() is not None for _ in range(player.random.randint(1, 4)))
    if player.maybe(0.6):
        for _ in range(undone):
            game.redo()
        assert records(game) == before


@action(0.3)
def reopen(player):
    before = contents(player.game)
    player.reopen()
    assert contents(player.game) == before


def records(game):
    return {(type(record), record.id): record for record in game.state}


# What always holds. A record checks its own fixed bounds whenever it is changed.


@check
def meters_are_in_range(game):
    for character in game.state.characters:
        debilities = len(character.debilities)
        is_overcome = "maimed" in character.debilities and any(
            held.card.key == "battle_scarred" and held.is_marked(1)
            for held in held_assets(character, game.ruleset.library)
        )
        most = (
            10 - debilities + is_overcome if game.ruleset.key == "classic" else 10
        )  # Cards lift more there.
        assert -6 <= character.momentum <= most
        assert len(set(character.debilities)) == debilities
        assert all(0 <= game.state.meter(character, key) <= 5 for key in ("health", "spirit", "supply"))


@check
def assets_keep_the_sheet_to_its_limits(game):
    for character in game.state.characters:
        limits = game.ruleset.limits(character)
        assert all(
            game.state.meter(character, key) <= limits.maximum(key)
            for key in ("momentum", "health", "spirit")
        )
        assert len({asset.id for asset in character.assets}) == len(character.assets)
        # Delve's boons outlast its switch.
        assert all(b.key in game.ruleset.lasting or b.key in with_delve().lasting for b in character.boons)


@check
def the_party_holds_its_shared_cards_alike(game):
    def shared(character):
        cards = held_assets(character, game.ruleset.library)
        return {held.id: held.asset for held in cards if held.card.is_shared}

    party = game.state.party
    assert all(shared(each) == shared(party[0]) for each in party)
    assert all(each.aboard in (None, *(asset.id for asset in each.assets)) for each in game.state.characters)


@check
def cards_keep_to_their_meters(game):
    for held in held_assets(game.state.character, game.ruleset.library):
        meters = (each.key for each in held.card.controls if each.kind is ControlKind.METER)
        assert all(0 <= held.meter(key) <= held.maximum(key) for key in meters)


@check
def each_move_is_queued_once_and_is_someones(game):
    moves = game.state.play.moves
    assert len({move.id for move in moves}) == len(moves)
    assert {move.character for move in moves} <= set(game.state.all(Character))
