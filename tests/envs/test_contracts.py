"""Every scenario keeps the contract of every interface."""

import copy
import pickle

import numpy as np
import pytest
from flights import (
    KINDS,
    SCENARIOS,
    assert_plain_python_agrees,
    fingerprint,
    fly_parallel,
    fly_sb3,
    fly_single,
    fly_vector,
    idle,
    make,
    make_vec,
    script,
)
from gymnasium.utils.env_checker import check_env
from marks import compiled
from pettingzoo.test import parallel_api_test, parallel_seed_test
from stable_baselines3.common.env_checker import check_env as check_env_for_sb3

import aero_agents
import aero_env

pytestmark = [
    pytest.mark.parametrize("scenario", SCENARIOS),
    pytest.mark.filterwarnings("error"),
    compiled,
]
both_kinds = pytest.mark.parametrize("kind", KINDS)


@both_kinds
def test_gymnasium_and_sb3_accept_the_environment(scenario, kind):
    check_env(make(scenario, actions=kind).unwrapped)
    check_env_for_sb3(make(scenario, actions=kind))


@both_kinds
def test_pettingzoo_accepts_the_parallel_environment(scenario, kind):
    parallel_api_test(aero_env.parallel_env(scenario, actions=kind), num_cycles=1000)
    parallel_seed_test(lambda: aero_env.parallel_env(scenario, actions=kind))


@both_kinds
@pytest.mark.parametrize("opponent", ["veteran", "random"])
def test_a_seed_gives_one_fight_whatever_the_batch(scenario, kind, opponent):
    options = {"scenario": scenario, "actions": kind, "opponent": opponent}
    alone = fingerprint(fly_single(70, **options))
    assert fingerprint(fly_vector(70, 0, num_envs=1, **options)) == alone
    assert fingerprint(fly_vector(70, 5, num_envs=7, **options)) == alone
    assert fingerprint(fly_vector(70, 60, num_envs=64, threads=3, **options)) == alone
    assert fingerprint(fly_sb3(70, 2, **options)) == alone
    assert fingerprint(fly_single(71, **options)) != alone


@both_kinds
def test_a_seed_gives_the_same_fight_through_pettingzoo(scenario, kind):
    alone = fly_single(3, scenario=scenario, actions=kind, opponent=idle, teammates=idle)
    assert fingerprint(fly_parallel(3, scenario, actions=kind)) == fingerprint(alone)


def test_plain_python_flies_the_same_fight_as_compiled_code(scenario):
    assert_plain_python_agrees(2, scenario=scenario, turn_limit=20)


def arrays_in(value):
    if isinstance(value, np.ndarray) and value.dtype != object:
        return [value]
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, tuple | list | np.ndarray):
        return [array for each in value for array in arrays_in(each)]
    return []


@pytest.mark.parametrize("interface", ["single", "NextStep", "SameStep", "sb3", "parallel"])
def test_returned_arrays_are_never_overwritten(scenario, interface):
    if interface == "single":
        env = make(scenario)
    elif interface == "parallel":
        env = aero_env.parallel_env(scenario)
    elif interface == "sb3":
        env = aero_agents.make_vec_env(scenario, 4, turn_limit=1)
    else:
        env = make_vec(scenario, autoreset_mode=interface, turn_limit=1)
    returned = arrays_in(env.reset())
    kept = copy.deepcopy(returned)
    for _ in range(4 if interface in ("single", "parallel") else 14):
        if interface == "parallel":
            action = {agent: env.action_space(agent).sample() for agent in env.agents}
        elif interface == "sb3":
            action = np.array([env.action_space.sample() for _ in range(4)])
        else:
            action = env.action_space.sample()
        arrays = arrays_in((env.step(action), env.action_masks()))
        returned += arrays
        kept += copy.deepcopy(arrays)
    env.reset()
    assert all(np.array_equal(now, then) for now, then in zip(returned, kept, strict=True))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_keeps_the_fight_and_its_dice(scenario, duplicate):
    envs = make_vec(scenario, opponent="random")
    envs.reset(seed=1)
    actions = script(envs.action_space, 150)
    for action in actions[:20]:
        envs.step(action)
    twin = duplicate(envs)
    ahead = [envs.step(action)[0] for action in actions[20:]]
    assert np.array_equal([twin.step(action)[0] for action in actions[20:]], ahead)


@both_kinds
@pytest.mark.parametrize("legal_only", [True, False])
def test_the_invariants_hold_in_seeded_fights(scenario, kind, legal_only):
    envs = make_vec(scenario, 200, actions=kind, opponent="rookie")
    before, infos = envs.reset(seed=0)
    names = envs.observation_names
    damage = [index for index, name in enumerate(names) if name.startswith("own.damage.")]
    ends = np.cumsum([0, *map(len, envs.action_names)])
    random = np.random.default_rng(0)
    restarting, endings = np.zeros(200, bool), 0
    for _ in range(500):
        masks = infos["action_mask"]
        assert masks[:, ends[:-1]].all()
        # Doing nothing is likelier, so that fights last long enough for damage to build up.
        weights = random.random(masks.shape) * (masks if legal_only else 1)
        weights[:, ends[:-1]] *= 2
        actions = np.stack([part.argmax(1) for part in np.hsplit(weights, ends[1:-1])], axis=1)
        actions = actions.reshape(envs.action_space.shape)
        after, rewards, terminated, truncated, infos = envs.step(actions)
        assert after in envs.observation_space
        assert np.isfinite(rewards).all()
        assert not truncated.any()
        assert (after[:, damage] <= before[:, damage])[~restarting].all()
        assert not (legal_only and infos["illegal_orders"].any())
        before, restarting, endings = after, terminated, endings + terminated.sum()
    assert endings >= 200
