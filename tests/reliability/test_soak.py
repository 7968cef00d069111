import json
import os
import random
import subprocess
import sys

import numpy as np
import pytest
from flights import SCENARIOS
from marks import compiled

from aero_agents import soak
from aero_env.rules.common import Fate
from aero_env.rules.dark_future.terms import Level
from aero_env.scenarios.loading import load_scenario
from aero_env.sim.simulator import Simulator


def run_soak(*options, **settings):
    command = [sys.executable, "-m", "aero_agents", "soak", "--json", "--workers=1", *options]
    run = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    return json.loads(run.stdout)


@compiled
@pytest.mark.slow
def test_a_slice_of_the_duel_under_bounds_checks():
    duel = run_soak("--scenario=duel", "--steps=1000000")["duel"]
    assert duel["faults"] == []
    assert duel["steps"] >= 1_000_000
    assert min(duel["fights"], duel["illegal_orders"], duel["random_designs"]) > 0


@pytest.mark.slow
def test_a_slice_of_every_scenario_in_plain_python_which_checks_bounds_too():
    results = run_soak("--steps=1000", NUMBA_DISABLE_JIT="1")
    assert {name: each["faults"] for name, each in results.items()} == {s: [] for s in SCENARIOS}
    assert all(each["steps"] >= 5 for each in results.values())


def test_its_workers_have_bounds_checks_on(monkeypatch):
    def ask(*trial):
        import numba

        return soak.Soaked(steps=numba.config.BOUNDSCHECK or 0)

    monkeypatch.setattr(soak, "attempt", ask)
    assert soak.soak(1, ["duel"], workers=1)["duel"].steps == 1


def test_a_key_gives_the_same_trial_again():
    first, again, other = (soak.trial("duel", 2000, key) for key in "aab")
    assert first == again != other


def setting(array, value):
    def spoil(simulator, observations, masks):
        array(simulator, observations, masks)[...] = value

    return spoil


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (setting(lambda _, seen, masks: seen[1:, 5], np.nan), "is nan"),
        (setting(lambda _, seen, masks: seen[:, 0], -1.5), "is -1.5"),
        (setting(lambda _, seen, masks: masks, 0), "mask"),
        (setting(lambda simulator, *_: simulator.reports["reward"], np.inf), "reward"),
        (setting(lambda simulator, *_: simulator.reports["terminated"], True), "no outcome"),
        (setting(lambda simulator, *_: simulator.fights["turn"], 91), "does not end"),
        (setting(lambda simulator, *_: simulator.fights["craft"]["traded"], np.nan), "traded"),
    ],
)
def test_it_notices_each_kind_of_fault(monkeypatch, spoil, fault):
    def step(simulator, sound=Simulator.step):
        views = sound(simulator)
        spoil(simulator, *views)
        return views

    monkeypatch.setattr(Simulator, "step", step)
    with pytest.raises(soak.FaultError, match=fault):
        soak.fly(load_scenario("duel"), 1, 1, random.Random(0))


def test_a_jetcopters_fall_is_played_out_past_the_turn_limit_but_not_for_ever():
    simulator = Simulator(load_scenario("jetcopter-duel", turn_limit=1), 1, agents=[0, 1])
    simulator.reset(0)
    fight = simulator.fights[0]
    for _ in range(5):  # of the turn's six phases
        simulator.step()
    fight.craft[0].level, fight.craft[0].falling = Level.HIGH, Fate.DISABLED
    fight.craft[0].out_of_control = True
    simulator.step()
    assert (fight.turn, fight.over) == (2, False)
    soak.check_fights(simulator)
    while not fight.over:
        simulator.step()
    assert (fight.turn, fight.winner) == (2, 1)
    fight.turn = 4
    with pytest.raises(soak.FaultError, match="does not end"):
        soak.check_fights(simulator)
