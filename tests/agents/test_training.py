from itertools import count

import numpy as np
import pytest
import torch
from flights import make
from runs import on_each_device, train, weights
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3 import DQN, PPO

import aero_agents
from aero_agents.learning.fused_policy import FusedPolicy
from aero_agents.learning.muon import orthogonalised
from aero_agents.learning.run import training_seed
from aero_agents.learning.run_folder import read_progress
from aero_env import InputError, load_pilot
from aero_env.core.files import CONFIGS, read_yaml
from aero_env.scenarios.loading import load_scenario
from aero_env.sim.games import play_games, seat_pilots


@on_each_device
@pytest.mark.parametrize("algorithm", ["maskable-ppo", "ppo", "dqn"])
def test_a_run_is_complete_and_follows_its_seed(tmp_path, algorithm, device):
    run = train(tmp_path / "a", algorithm=algorithm, device=device)
    config = read_yaml(run / "config.yaml").data
    assert (config["seed"], config["recipe"]["algorithm"]) == (0, algorithm)
    assert (run / "learning-curve.png").read_bytes().startswith(b"\x89PNG")
    first, *_, last = sorted(run.glob("checkpoints/*.safetensors"))
    assert not np.array_equal(weights(first), weights(last))
    assert aero_agents.evaluate(run, "random", games=10).games == 10
    other = train(tmp_path / "b", algorithm=algorithm, seed=1, steps=int(first.stem), device=device)
    assert not np.array_equal(weights(other), weights(first))


def test_the_card_has_the_command_and_no_private_folder(tmp_path):
    origin = load_pilot(train(tmp_path / "a", steps=512, seed=3)).card.origin
    assert origin["command"] == "aero train duel --seed 3 --steps 512 --recipe small.yaml"
    assert (origin["budget"], origin["seed"], origin["steps"]) == ({"steps": 512}, 3, 512)


def test_a_run_never_overwrites(tmp_path):
    pilot = (train(tmp_path / "a", steps=1) / "pilot.safetensors").read_bytes()
    with pytest.raises(InputError, match=r"already exists.*--resume"):
        train(tmp_path / "a", seed=1)
    assert pilot == (tmp_path / "a/pilot.safetensors").read_bytes()


@pytest.mark.parametrize(
    "options",
    [
        {"minutes": 1},
        {"steps": 0},
        {"seed": -1},
        {"algorithm": "sac"},
        {"device": "abacus"},
        {"recipe": "x"},
        {"init": "veteran"},
        {"init": "jet-duel-ace"},
        {"init": "ace", "algorithm": "dqn"},
        {"resume": True, "scenario": None},
        {"text": "curriculum: [{until: 0.5}, {until: 0.4}]"},
        {"text": "opponents: {jet-duel-ace: 1}"},
        {"text": "reward: {damage: 1}"},
    ],
    ids=str,
)
def test_a_refused_run_leaves_no_folder(tmp_path, options):
    with pytest.raises(InputError):
        train(tmp_path / "a", **options)
    assert not (tmp_path / "a").exists()


@pytest.mark.slow
def test_the_shipped_recipe_learns_to_beat_the_rookie(tmp_path):
    run = aero_agents.train("duel", tmp_path / "run", steps=12_000_000, quiet=True)
    result = aero_agents.evaluate(run, "rookie", games=400)
    assert result.wins > 2 * result.losses
    assert result.wins > 0.5 * result.games


def test_lessons_teach_the_veterans_orders(tmp_path):
    def agreement(lessons):
        recipe = f"curriculum: [{{until: 1, lessons: {lessons}}}]\nexam_games: 2\n"
        recipe += "ppo: {num_envs: 128, batch_size: 1024}"
        run = train(tmp_path / lessons, text=recipe, steps=100_000)
        simulator = seat_pilots(load_scenario("duel"), [load_pilot("veteran")] * 2, 200)
        pupil = load_pilot(run).bind(simulator.observation_names, simulator.sheet)
        simulator.reset(0)
        same = []
        for _ in range(30):
            orders = simulator.advice(0, pupil, slice(None))
            simulator.step()
            same.append((orders == simulator.fights["craft"]["orders"][:, 0]).all(axis=1))
        return np.mean(same)

    assert agreement(lessons="true") > max(0.5, 1.3 * agreement(lessons="false"))


def test_a_budget_in_minutes_ends_by_the_clock_with_a_season_a_minute(tmp_path, monkeypatch):
    ticks = count(step=7)
    monkeypatch.setattr("aero_agents.learning.coach.monotonic", lambda: next(ticks))
    recipe = "network: [8]\nexam_games: 2\nppo: {num_envs: 2, n_steps: 2}"
    progress = read_progress(train(tmp_path / "a", text=recipe, steps=None, minutes=3))
    assert [row["seconds"] // 60 for row in progress.history] == [1, 2, 3]


def test_training_never_draws_an_evaluation_seed_or_a_neighbours():
    seeds = sorted(training_seed(np.random.default_rng([n // 10, n % 10])) for n in range(100))
    assert seeds[0] >= 2**32
    assert np.diff(seeds).min() > 65_536


FROZEN = "exam_games: 2\nseason_steps: 640\nppo: {num_envs: 8, n_steps: 2, learning_rate: 1e-12}"


def flights_of(pilot, scenario):
    return play_games(load_scenario(scenario), [load_pilot(pilot), load_pilot("rookie")], range(20))


@on_each_device
@pytest.mark.parametrize("scenario", ["duel", "open-duel", "furball"])
def test_a_run_starts_as_the_pilot_that_it_is_given(tmp_path, scenario, device):
    """With more observations in the second, and more orders too in the third."""
    pilot = CONFIGS / "training/sparring/duel-base.safetensors"
    run = train(tmp_path / "a", scenario, FROZEN, steps=1, init=pilot, device=device)
    assert len(load_pilot(run).card.observations) == len(make(scenario).unwrapped.observation_names)
    assert flights_of(run, scenario) == flights_of(pilot, scenario)


@pytest.mark.parametrize("algorithm", ["maskable-ppo", "dqn"])
def test_a_pilot_to_start_from_brings_its_network_and_its_kind_of_action(tmp_path, algorithm):
    kind = MaskablePPO if algorithm == "maskable-ppo" else DQN
    shape = {"net_arch": [12, 7], "activation_fn": torch.nn.Tanh}
    model = kind("MlpPolicy", make(actions="flat"), policy_kwargs=shape, seed=0)
    aero_agents.save_pilot(model, pilot := tmp_path / "own.safetensors")
    run = train(tmp_path / "a", text=FROZEN, steps=1, init=pilot, algorithm=algorithm)
    assert load_pilot(run).card.activation == "tanh"
    np.testing.assert_allclose(weights(run), weights(pilot), atol=1e-5)


def test_muon_steps_evenly_in_every_direction():
    torch.manual_seed(0)
    left, right = torch.linalg.qr(torch.randn(9, 4))[0], torch.linalg.qr(torch.randn(4, 4))[0]
    lopsided = left @ torch.diag(torch.tensor([50, 10, 3, 1.0])) @ right
    evened = left.T @ orthogonalised(lopsided) @ right.T
    torch.testing.assert_close(evened, torch.eye(4), atol=0.35, rtol=0)


def some_situations(kind):
    envs = aero_agents.make_vec_env("duel", 64, seed=0, actions=kind)
    envs.reset()
    envs.action_space.seed(0)
    for _ in range(15):
        observations, *_ = envs.step(np.array([envs.action_space.sample() for _ in range(64)]))
    return envs, observations, envs.action_masks()


@pytest.mark.parametrize("kind", ["multi", "flat"])
def test_the_fused_policy_computes_what_the_stock_one_does(kind):
    envs, observations, masks = some_situations(kind)
    arguments = envs.observation_space, envs.action_space, lambda _: 0.001
    fused = FusedPolicy(*arguments, ortho_init=False)
    stock = MaskableActorCriticPolicy(*arguments)
    fused.action_net.weight.data *= 20
    stock.load_state_dict(fused.state_dict())
    seen = torch.as_tensor(observations)
    actions, _, log_probability = fused(seen, action_masks=masks)
    ours, theirs = (p.evaluate_actions(seen, actions, torch.tensor(masks)) for p in (fused, stock))
    torch.testing.assert_close((*ours, log_probability), (*theirs, theirs[1]), atol=1e-4, rtol=1e-4)
    assert torch.equal(*(p(seen, True, masks)[0] for p in (fused, stock)))

    with torch.no_grad():
        samples = fused(seen[:1].repeat(20_000, 1), action_masks=masks[:1].repeat(20_000, 0))[0]
        kinds, counts = samples.unique(dim=0, return_counts=True)
        log_odds = stock.evaluate_actions(
            seen[:1], kinds[counts.argmax()][None], torch.tensor(masks[:1])
        )[1]
    assert counts.max() / 20_000 == pytest.approx(log_odds.exp().item(), abs=0.015)


@pytest.mark.parametrize(
    ("algorithm", "kind"),
    [(MaskablePPO, "multi"), (MaskablePPO, "flat"), (PPO, "multi"), (DQN, "flat")],
)
def test_a_saved_pilot_gives_the_orders_that_its_model_would(tmp_path, algorithm, kind):
    envs, observations, masks = some_situations(kind)
    model = algorithm("MlpPolicy", make(actions=kind), seed=0)
    aero_agents.save_pilot(model, tmp_path / "pilot.safetensors")
    options = {"action_masks": masks} if algorithm is MaskablePPO else {}
    actions, _ = model.predict(observations, deterministic=True, **options)
    pilot = load_pilot(tmp_path).bind(envs.observation_names, envs.simulator.sheet)
    orders = envs.simulator.advice(0, pilot, slice(None))
    envs.step(actions)
    flying = envs.simulator.fights["steps"] > 0
    assert np.array_equal(orders[flying], envs.simulator.fights["craft"]["orders"][flying, 0])
    assert orders.any()
    assert (
        kind == "multi" or (orders[:, None] == envs.simulator.sheet.tables.flat).all(2).any(1).all()
    )
