"""What `pytest --quick` does with the builds that it does not compile."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from flights import SCENARIOS, make, make_vec

import aero_env

TESTS = Path(__file__).parent
TRIAL = """
import subprocess, sys
import pytest
from flights import make, make_vec
from aero_env.sim import kernels

def test_brief():
    make("storm").reset()
    assert not kernels.reset.signatures

def test_long():
    make_vec("storm", 1000).reset()

@pytest.mark.compiled
def test_marked():
    make("storm").reset()

def test_child():
    code = "import gymnasium, aero_env; gymnasium.make('Aero/Storm-v0').reset()"
    subprocess.run([sys.executable, "-c", code], check=True)
"""


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_scenario_flies_briefly_through_each_interface(scenario):
    """No scenario may drop out of the quick run unseen."""
    try:
        single, batch, both = make(scenario), make_vec(scenario, 1), aero_env.parallel_env(scenario)
        seen = single.reset(seed=0)[0], batch.reset(seed=0)[0][0]
        both.reset(seed=0)
        for _ in range(2):
            assert np.array_equal(*seen)
            assert seen[0] in single.observation_space
            assert both.state() in both.state_space
            seen = single.step(both.no_action)[0], batch.step([both.no_action])[0][0]
            both.step(dict.fromkeys(both.agents, both.no_action))
    except pytest.skip.Exception:
        pytest.fail("it is too large for the quick run's allowance")


@pytest.mark.slow
def test_another_build_is_flown_plain_or_skipped_or_refused(tmp_path):
    (tmp_path / "test_trial.py").write_text(TRIAL)
    options = ["-c", TESTS.parent / "pyproject.toml", "-p", "conftest", "--quick", "-rA"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", *options, tmp_path], capture_output=True, text=True
    )
    assert "1 failed, 1 passed, 2 skipped" in run.stdout, run.stdout + run.stderr
    assert "test_child (call) needs another build" in run.stdout
