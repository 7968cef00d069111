"""A network flies all its seats in one batch, and gives what it would give seat by seat."""

import copy

import numpy as np
import pytest
from flights import make_vec

from aero_env import load_pilot
from aero_env.pilots.ace import ace_of
from aero_env.scenarios.loading import load_scenario
from aero_env.sim import formations
from aero_env.sim.games import games_in, play_games, seat_pilots

pytestmark = pytest.mark.compiled


def by_hand(network):
    """The same pilot as a policy of one's own, which is asked about every fight for each seat."""

    def policy(observations, masks):
        values = observations.astype(float)
        for depth, (weights, biases) in enumerate(network.layers):
            values = (np.maximum(values, 0) if depth else values) @ weights.T + biases
        totals = np.floor(observations * 1024).sum(axis=1).astype(int)
        return values + network.whims[totals % len(network.whims)]

    return policy


@pytest.mark.parametrize("scenario", ["duel", "furball", "corporate-air-war", "air-power-duel"])
def test_it_flies_the_fights_of_its_arithmetic(scenario, monkeypatch):
    monkeypatch.setattr(formations, "ROWS", 16)  # so that a step takes several batches
    briefing, ace = load_scenario(scenario), ace_of(scenario)
    own = load_pilot(by_hand(ace))
    assert play_games(briefing, [ace, ace], range(24)) == play_games(briefing, [own] * 2, range(24))


def test_it_is_asked_once_a_step_and_only_about_aircraft_with_a_choice(monkeypatch):
    simulator = seat_pilots(load_scenario("furball"), [ace_of("furball")] * 2, 4)
    (formation,), asked = simulator.roster.formations, []
    orders = formation.pilot.orders
    monkeypatch.setattr(formation.pilot, "orders", lambda *v: asked.append(len(v[0])) or orders(*v))
    simulator.reset(0)
    expected = []
    while not (over := simulator.fights["over"]).all():
        expected.append((simulator.fights["craft"]["legal"][~over, :8] > 1).any(axis=2).sum())
        simulator.step()
    assert asked == [rows for rows in expected if rows]
    assert asked[-1] < asked[0] == 32


def test_another_pilot_takes_a_seat_from_it():
    briefing, ace, rookie = load_scenario("duel"), ace_of("duel"), load_pilot("rookie")
    simulators = [seat_pilots(briefing, pilots, 8) for pilots in ([ace, ace], [ace, rookie])]
    simulators[0].seat_pilot(1, rookie)
    for simulator in simulators:
        simulator.reset(0)
        for _ in range(50):
            simulator.step()
    assert np.array_equal(simulators[0].look(1)[0], simulators[1].look(1)[0])
    simulators[0].seat_pilot(0, rookie)
    assert simulators[0].roster.formations == []


def test_it_flies_only_the_fights_that_it_is_given():
    briefing, pilots = load_scenario("duel"), [ace_of("duel"), load_pilot("rookie")]
    simulator = seat_pilots(briefing, [pilots[1]] * 2, 8)
    simulator.seat_pilot(1, pilots[0], slice(0, None, 2))
    simulator.reset(0)
    while not simulator.fights["over"].all():
        simulator.step()
    alone = [play_games(briefing, [pilots[1], pilots[seed % 2]], [seed])[0] for seed in range(8)]
    assert games_in(simulator) == alone


def test_a_copy_of_the_environment_has_its_own():
    envs = make_vec(opponent="ace")
    envs.reset(seed=0)
    nothing, twin = np.zeros((4, 4), int), copy.deepcopy(envs)
    first, second = ([each.step(nothing)[0] for _ in range(30)] for each in (envs, twin))
    assert np.array_equal(first, second)
