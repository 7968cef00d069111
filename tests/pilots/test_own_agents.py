import numpy as np
import pytest
import torch
from flights import make, make_vec
from sb3_contrib import MaskablePPO, RecurrentPPO
from stable_baselines3 import DQN, PPO
from stable_baselines3.common.vec_env import VecNormalize

import aero_agents
import aero_env
from aero_env import InputError, PilotError, load_pilot
from aero_env.sim.games import seat_pilots

NOTHING = [0, 0, 0, 0]


class Counter:
    """Its state is the number of orders that it has given in a fight."""

    initial_state = 0

    def __init__(self):
        self.counts = []

    def __call__(self, observations, masks, state):
        self.counts.append(state.tolist())
        return np.zeros(masks.shape), state + 1


def last_orders(env, seat=1):
    return env.unwrapped.simulator.fights[0].craft[seat].orders.tolist()


def test_scores_give_the_best_legal_choice_of_each_part():
    def eager(observations, masks):
        scores = np.zeros(masks.shape)
        scores[:, [names.index("pitch=climb"), names.index("fire=at_any_odds")]] = 1
        return scores

    env = make(opponent=eager)
    names = [name for part in env.action_names for name in part]
    env.reset(seed=0)
    env.step(NOTHING)
    assert last_orders(env) == [0, 2, 0, 3]
    env.step(NOTHING)  # only a turn's first phase allows a change of pitch
    assert last_orders(env)[1] == 0


def test_a_policy_that_names_its_observations_and_actions_gets_only_those():
    def climber(observations, masks):
        calls.append((observations, masks))
        return [1]

    calls, climber.observation_names = [], ["own.altitude", "own.speed"]
    climber.action_names = [["nothing", "pitch=climb throttle=accelerate_5"]]
    env, red = make(opponent=climber), make(side="red")
    env.reset(seed=0)
    env.step(NOTHING)
    seen = dict(zip(red.observation_names, red.reset(seed=0)[0], strict=True))
    assert calls[0][0].tolist() == [[seen["own.altitude"], seen["own.speed"]]]
    assert (calls[0][1].tolist(), last_orders(env)) == ([[True, True]], [1, 2, 0, 0])
    climber.observation_names = ["own.mood"]
    with pytest.raises(InputError, match=r"pilot climber: it needs the observation 'own\.mood'"):
        make(opponent=climber)


def test_a_reset_clears_the_state_even_with_the_same_seed():
    env = make(opponent=(counter := Counter()))
    for steps in (3, 1, 2):
        env.reset(seed=0)
        for _ in range(steps):
            env.step(NOTHING)
    assert counter.counts == [[0], [1], [2], [0], [0], [1]]


@pytest.mark.parametrize(("mode", "length"), [("SameStep", 5), ("NextStep", 6)])
def test_an_autoreset_or_a_partial_reset_clears_only_that_fights_state(mode, length):
    envs = make_vec(num_envs=2, opponent=(counter := Counter()), turn_limit=1, autoreset_mode=mode)
    envs.reset(seed=0)
    for step in range(14):
        if step == 2:
            envs.reset(seed=0, options={"reset_mask": np.array([False, True])})
        envs.step([NOTHING] * 2)
    first = [step % length for step in range(14)]
    assert np.transpose(counter.counts).tolist() == [first, [0, 1, *first[:-2]]]


def test_the_state_starts_anew_under_sb3_pettingzoo_and_evaluation():
    envs = aero_agents.make_vec_env(opponent=(sb3 := Counter()), turn_limit=1)
    parallel = aero_env.parallel_env(pilots={"red": (zoo := Counter())}, turn_limit=1)
    envs.reset()
    for _ in range(10):
        envs.step(np.array([NOTHING]))
        if not parallel.agents:
            parallel.reset()
        parallel.step({"blue": NOTHING})
    aero_agents.evaluate(evaluated := Counter(), games=2, turn_limit=1)
    assert sb3.counts == zoo.counts == evaluated.counts == [[0], [1], [2], [3], [4]] * 2


def test_each_seat_has_its_own_state():
    aero_agents.evaluate(counter := Counter(), counter, games=1, side="blue", turn_limit=1)
    assert counter.counts == [[count] for count in range(5) for _ in "ab"]


def test_the_state_follows_its_fight_when_aircraft_move_in_turn():
    def counts(seed, size):
        envs = make_vec("air-power-duel", size, opponent=Counter(), turn_limit=2)
        envs.reset(seed=seed)
        for _ in range(18):
            envs.step(np.zeros(envs.action_space.shape, int))
        return envs.simulator.roster.recurrent()[0][1].memory["after"].tolist()

    together = counts(0, 4)
    assert together == [counts(seed, 1)[0] for seed in range(4)]
    assert len(set(together)) > 1


def test_a_refused_action_and_a_restore_keep_the_state_in_step():
    env = make(opponent=(counter := Counter()))
    env.reset(seed=0)
    env.step(NOTHING)
    snapshot = env.snapshot()
    with pytest.raises(InputError, match="outside the space"):
        env.step([99, 0, 0, 0])
    env.step(NOTHING)
    env.step(NOTHING)
    env.restore(snapshot)
    env.step(NOTHING)
    assert counter.counts == [[0], [1], [1], [2], [1]]


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (lambda: 1 / 0, "raised ZeroDivisionError"),
        (lambda: (np.full((1, 44), np.nan), [0]), "not numbers"),
        (lambda: ([[0], [0, 0]], [0]), "not an array"),
        (lambda: (torch.zeros(1, 44, requires_grad=True), [0]), "not an array"),
        (lambda: [NOTHING], r"should return \(actions, state\)"),
        (lambda: ([NOTHING], [[0]]), r"state of int64 of shape \(1,\)"),
        (lambda: ([NOTHING], [0.5]), "not float64"),
    ],
)
def test_a_pilot_that_fails_is_named(answer, message):
    def wayward(observations, masks, state):
        return answer()

    wayward.initial_state = 0
    with pytest.raises(PilotError, match=f"the pilot wayward .*{message}"):
        aero_agents.evaluate(wayward, games=2)


@pytest.mark.parametrize(
    "trait", [("actions", "many"), ("action_names", [[]]), ("initial_state", "zeros")]
)
def test_a_bad_trait_is_refused(trait):
    setattr(counter := Counter(), *trait)
    with pytest.raises(InputError, match=f"the pilot Counter: .*{trait[0]}"):
        load_pilot(counter)


def test_a_command_names_the_pilot_as_it_was_given(aero, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "crashing.py").write_text("def fly(observations, masks): raise KeyError('wing')")
    (tmp_path / "unloadable.py").write_text("raise RuntimeError('no weights')")
    assert "crashing:fly raised KeyError: 'wing'" in aero("eval", "crashing:fly", status=2).err
    assert "unloadable:fly: RuntimeError" in aero("eval", "unloadable:fly", status=2).err


def model_of(algorithm, policy="MlpPolicy", normalized=False, **options):
    envs = aero_agents.make_vec_env("duel", 2, seed=0, **options)
    if normalized:
        envs = VecNormalize(envs)
        envs.reset()
    settings = {"buffer_size": 10} if algorithm is DQN else {"n_steps": 32}
    return algorithm(policy, envs, seed=0, **settings)


@pytest.mark.parametrize(
    ("algorithm", "options"),
    [
        (PPO, {"normalized": True}),
        (MaskablePPO, {}),
        (DQN, {"actions": "flat"}),
        (RecurrentPPO, {"policy": "MlpLstmPolicy"}),
    ],
)
def test_an_sb3_model_flies_as_its_own_predictions_do(algorithm, options):
    model, kind = model_of(algorithm, **options), options.get("actions", "multi")
    by_hand = make_vec(num_envs=3, side="red", opponent="rookie", actions=kind)
    as_pilot = seat_pilots(by_hand.simulator.briefing, [load_pilot("rookie"), load_pilot(model)], 3)
    for _ in range(2):
        (observations, _), state = by_hand.reset(seed=0), None
        as_pilot.reset(0)
        for _ in range(8):
            masks = {"action_masks": by_hand.action_masks()} if algorithm is MaskablePPO else {}
            seen = model.env.normalize_obs(observations) if algorithm is PPO else observations
            actions, state = model.predict(seen, state, deterministic=True, **masks)
            observations, *_ = by_hand.step(actions)
            as_pilot.step()
            assert np.array_equal(as_pilot.look(1)[0], observations)


def test_only_a_loaded_model_without_memory_is_saved(tmp_path):
    with pytest.raises(InputError, match="no memory"):
        aero_agents.save_pilot(model_of(RecurrentPPO, "MlpLstmPolicy"), tmp_path / "pilot")
    with pytest.raises(InputError, match="load the model yourself"):
        aero_agents.save_pilot("model.zip", tmp_path / "pilot")
