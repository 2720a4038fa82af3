from itertools import pairwise
from math import dist

import pytest

from ironsworn_desktop.campaign.map import LONGEST_STROKE, Ink, Map, Pin, Route, Stroke, Waypoint
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track, TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.edits import pages, tracks
from ironsworn_desktop.engine.maps import journeys, pins, sheets
from ironsworn_desktop.engine.play import resolving, rolling
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.rules.dice import QueuedDice
from tests.maps import add_island, island

GOAL = (0.8, 0.3)
WEST, EAST, ISLET = (0.3, 0.8), (0.7, 0.8), (0.96, 0.5)


@pytest.fixture
def isle(game):
    return add_island(game)


@pytest.fixture
def journey(game, isle):
    game.perform(tracks.add_track, TrackKind.JOURNEY, "To the tower")
    return only(game, Track).id


def only(game, kind):
    (record,) = game.state.all(kind).values()
    return record


def face_for(game, table, text):
    rows = game.ruleset.oracles().tables[f"oracle_rollable:classic/place/{table}"].rows
    return next(row.faces[0] for row in rows if row.cells[0] == text)


def test_a_place_added_at_sea_starts_on_the_shore(game, isle):
    game.perform(pins.add_place, isle, (0.02, 0.12))
    assert island().is_land(*only(game, Pin).spot)


def test_another_map_leaves_no_pin_at_sea(game, isle):
    game.perform(pins.add_place, isle, (0.15, 0.15))
    game.perform(sheets.set_ground, isle, sheets.Drawn(8, island(left=800)))
    assert island(left=800).is_land(*only(game, Pin).spot)
    assert only(game, Map).seed == 8


def test_the_oracle_is_asked_again_for_a_swamp_in_the_mountains(game, isle):
    ancient, swamp, cave = (
        face_for(game, *each)
        for each in (("descriptor", "Ancient"), ("location", "Swamp"), ("location", "Cave"))
    )
    game.dice = QueuedDice([ancient, swamp, ancient, cave])
    game.perform(pins.discover, isle, (0.5, 0.5))
    assert (only(game, Page).name, only(game, Page).notes) == ("Ancient Cave", "**Region:** Veiled Mountains")
    assert only(game, Pin).emblem == "world/cave"
    assert game.file.journal.entry_before(None).text == "What is here? (Veiled Mountains)"


def test_at_sea_the_oracle_of_coastal_waters_answers(game, isle):
    faces = face_for(game, "descriptor", "Ancient"), face_for(game, "coastal_waters_location", "Wreck")
    game.dice = QueuedDice(list(faces))
    game.perform(pins.discover, isle, (0.02, 0.5))
    assert (only(game, Page).name, only(game, Pin).spot) == ("Ancient Wreck", (0.02, 0.5))


def test_a_page_outlives_its_map_and_a_pin_goes_with_its_page(game, isle):
    game.perform(pins.add_place, isle, (0.5, 0.5))
    game.perform(sheets.delete_map, isle)
    assert (len(game.state.all(Page)), len(game.state.all(Pin))) == (1, 0)
    game.undo()
    game.perform(pages.delete_page, only(game, Page).id)
    assert not game.state.all(Pin)


def test_a_very_long_line_is_thinned_and_keeps_its_ends(game, isle):
    points = [(n / 9000, 0.5) for n in range(9001)]
    game.perform(sheets.add_stroke, isle, points, Ink.RED)
    kept = only(game, Stroke).points
    assert (kept[0], kept[-1]) == (points[0], points[-1])
    assert len(kept) <= LONGEST_STROKE


def test_a_waypoint_moves_the_party_on_and_undo_takes_it_back_with_the_move(game, isle, journey):
    game.perform(journeys.set_destination, journey, isle, GOAL)
    game.dice = QueuedDice([4, 1, 10])
    game.perform(rolling.start_and_roll, ids.UNDERTAKE_A_JOURNEY, "wits", track=journey)
    game.perform(resolving.accept)
    (waypoint,) = only(game, Route).waypoints
    assert only(game, Map).party == waypoint.spot
    assert dist(waypoint.spot, GOAL) < dist((0.5, 0.5), GOAL)
    assert game.file.journal.entry(waypoint.entry_id).move_id == ids.UNDERTAKE_A_JOURNEY
    game.undo()
    assert (only(game, Map).party, only(game, Track).ticks) == ((0.5, 0.5), 0)


def test_the_party_arrives_only_when_the_journey_is_done(game, isle, journey):
    game.perform(journeys.set_destination, journey, isle, GOAL)
    for _ in range(5):
        game.perform(tracks.mark_progress, journey)
    assert 0 < dist(only(game, Map).party, GOAL) < 0.1
    game.perform(tracks.set_status, journey, TrackStatus.DONE)
    assert only(game, Map).party == GOAL


def test_a_mark_taken_back_takes_its_waypoint(game, isle, journey):
    game.perform(journeys.set_destination, journey, isle, GOAL)
    game.perform(tracks.mark_progress, journey)
    first = only(game, Map).party
    game.perform(tracks.mark_progress, journey)
    game.perform(tracks.set_ticks, journey, 15)
    assert len(only(game, Route).waypoints) == 2
    game.perform(tracks.set_ticks, journey, 8)
    assert (len(only(game, Route).waypoints), only(game, Map).party) == (1, first)


def test_a_late_destination_lays_out_the_waypoints_that_the_player_did_not_place(game, isle, journey):
    game.perform(tracks.mark_progress, journey)
    game.perform(journeys.place_waypoint, journey, -1, (0.3, 0.3))
    game.perform(tracks.mark_progress, journey)
    assert only(game, Map).party == (0.3, 0.3)
    game.perform(journeys.set_destination, journey, isle, GOAL)
    placed, laid = only(game, Route).waypoints
    assert placed.spot == (0.3, 0.3)
    assert 0.3 < laid.spot[0] < 0.8


def test_a_destination_follows_its_pin(game, isle, journey):
    game.perform(pins.add_place, isle, GOAL)
    game.perform(journeys.set_destination, journey, isle, GOAL, only(game, Pin).id)
    game.perform(pins.move_pin, only(game, Pin).id, (0.2, 0.2))
    assert only(game, Route).destination == (0.2, 0.2)


def test_a_route_and_its_party_step_out_of_a_new_sea_together(game):
    isle = add_island(game)
    game.perform(tracks.add_track, TrackKind.JOURNEY, "West")
    (journey,) = game.state.all(Track)
    game.perform(journeys.set_destination, journey, isle, (0.2, 0.2))
    game.perform(tracks.mark_progress, journey)
    game.perform(sheets.set_ground, isle, sheets.Drawn(8, east := island(left=1200)))
    route = game.state.all(Route)[journey]
    assert all(east.is_land(*spot) for spot in (route.start, route.reached, route.destination))
    assert game.state.all(Map)[isle].party == route.reached


@pytest.fixture
def fjord(game, isle):
    """A fjord cuts deep into the island's south, and an islet lies off its east."""
    coast = (
        (200, 150),
        (1800, 150),
        (1800, 1350),
        (1100, 1350),
        (1100, 500),
        (900, 500),
        (900, 1350),
        (200, 1350),
    )
    terrain = island().replace(shores=(coast, ((1880, 700), (1960, 700), (1960, 800), (1880, 800))))
    game.perform(sheets.set_ground, isle, sheets.Drawn(8, terrain))
    game.perform(journeys.move_party, isle, WEST)
    return terrain


def trail(game):
    (found,) = journeys.trails_on(game.state, only(game, Map))
    return found


def wet_share(terrain, line):
    """How much of the map's width the line spends on the water."""
    steps = [(a, b, n / 20) for a, b in pairwise(line) for n in range(20)]
    wet = (
        dist(a, b) / 20
        for a, b, share in steps
        if not terrain.is_land(a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
    )
    return sum(wet)


def test_a_journey_goes_round_a_fjord(game, isle, journey, fjord):
    game.perform(journeys.set_destination, journey, isle, EAST)
    for _ in range(4):
        assert wet_share(fjord, trail(game).ahead) == 0
        game.perform(tracks.mark_progress, journey)
    game.perform(tracks.set_status, journey, TrackStatus.DONE)
    travelled, ahead = trail(game)
    assert (travelled[0], travelled[-1], ahead, wet_share(fjord, travelled)) == (WEST, EAST, [], 0)
    assert min(each.spot[1] for each in only(game, Route).waypoints) < 0.45


def test_an_island_is_reached_by_the_shortest_crossing(game, isle, journey, fjord):
    game.perform(journeys.set_destination, journey, isle, ISLET)
    assert wet_share(fjord, trail(game).ahead) == pytest.approx(80 / 2000, abs=0.005)


def test_a_waypoint_placed_on_the_water_stays_there_and_is_sailed_to(game, isle, journey, fjord):
    game.perform(journeys.move_party, isle, (0.44, 0.8))
    game.perform(tracks.mark_progress, journey)
    game.perform(journeys.place_waypoint, journey, -1, afloat := (0.5, 0.4))
    travelled = trail(game).travelled
    assert (travelled[-1], only(game, Route).reached) == (afloat, afloat)
    assert wet_share(fjord, travelled) > 0.35


def test_only_the_latest_legs_of_a_crowded_map_are_searched_for(game, isle, journey, fjord):
    game.perform(journeys.set_destination, journey, isle, EAST)
    for count, is_found in ((200, True), (202, False)):
        route = only(game, Route).replace(waypoints=[Waypoint(spot=EAST), Waypoint(spot=WEST)] * (count // 2))
        (found,) = journeys.trails_on(State([*game.state, route], game.state.blob), only(game, Map))
        assert (len(found.travelled) > count + 1) is is_found
