from math import dist

import pytest

from ironsworn_desktop.campaign.map import LONGEST_STROKE, Ink, Map, Pin, Route, Stroke
from ironsworn_desktop.campaign.track import Track, TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.edits import pages, tracks
from ironsworn_desktop.engine.maps import journeys, pins, sheets
from ironsworn_desktop.engine.play import resolving, rolling
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.rules.dice import QueuedDice
from tests.maps import add_island, island

GOAL = (0.8, 0.3)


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
