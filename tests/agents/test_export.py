import os

import numpy as np
import pytest
from flights import make
from stable_baselines3 import DQN, PPO

import aero_agents
from aero_env import load_pilot
from aero_env.scenarios.loading import load_scenario
from aero_env.sim.games import play_games, seat_pilots

os.environ["ORT_DISABLE_TELEMETRY"] = "1"


@pytest.mark.parametrize("scenario", ["duel", "furball", "air-power-duel", "jetcopter-duel"])
def test_onnxruntime_gives_the_aces_orders(aero, tmp_path, scenario):
    import onnx
    import onnxruntime

    aero("export", "ace", "--scenario", scenario, "--out", path := tmp_path / "pilot.onnx")
    onnx.checker.check_model(path, full_check=True)
    session = onnxruntime.InferenceSession(path)
    simulator = seat_pilots(load_scenario(scenario), [load_pilot("ace"), load_pilot("veteran")], 50)
    simulator.reset(0)
    unmasked_differs = False
    for _ in range(100):
        observations, masks = simulator.look(0)
        orders = simulator.roster.formations[0].pilot.orders(observations, masks.view(bool))
        for given in (np.ones(masks.shape, bool), masks.astype(bool)):
            (actions,) = session.run(["actions"], {"observations": observations, "masks": given})
            unmasked_differs |= not np.array_equal(actions, orders)
        assert np.array_equal(actions, orders)
        simulator.step()
    assert unmasked_differs


@pytest.mark.parametrize(("kind", "actions"), [(PPO, "multi"), (DQN, "flat")])
def test_an_export_flies_the_same_fights_by_name_in_another_scenario(tmp_path, kind, actions):
    aero_agents.save_pilot(
        kind("MlpPolicy", make(actions=actions), seed=0), tmp_path / "pilot.safetensors"
    )
    aero_agents.export_onnx(tmp_path, tmp_path / "pilot.onnx")
    briefing, rookie = load_scenario("open-duel"), load_pilot("rookie")
    original, export = (
        play_games(briefing, [load_pilot(source), rookie], range(30))
        for source in (tmp_path, tmp_path / "pilot.onnx")
    )
    assert original == export


def test_what_cannot_be_exported_is_refused(aero, tmp_path):
    assert "no weights" in aero("export", "veteran", "--out", tmp_path / "a.onnx", status=2).err
    assert "no weights" in aero("export", "ace:0.5", "--out", tmp_path / "a.onnx", status=2).err
    assert "end in .onnx" in aero("export", "ace", "--out", tmp_path / "a.yaml", status=2).err
    assert not list(tmp_path.iterdir())
