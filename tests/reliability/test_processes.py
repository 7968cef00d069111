"""The same fights, whichever process or thread flies them."""

import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import gymnasium as gym
import numpy as np
import pytest
from flights import fingerprint, fly_single, make_vec, script
from sb3_contrib.common.maskable.utils import get_action_masks
from stable_baselines3.common.vec_env import DummyVecEnv, SubprocVecEnv

SHORT = {"turn_limit": 4, "opponent": "veteran"}  # so that each slot restarts
METHODS = ["fork", "forkserver", "spawn"]
new_duel = partial(gym.make, "aero_env:Aero/Duel-v0", **SHORT)


def fly(envs, steps=50):
    seen = [envs.reset(seed=11)[0]]
    for action in script(envs.single_action_space, steps):
        observations, rewards, terminated, _, _ = envs.step(np.array([action] * envs.num_envs))
        seen += [observations, rewards, terminated]
    envs.close()
    return np.concatenate(seen, axis=None)


def fly_sb3(envs, steps=50):
    envs.seed(11)
    seen = [envs.reset()]
    for action in script(envs.action_space, steps):
        seen += [*envs.step(np.array([action] * envs.num_envs))[:3], get_action_masks(envs)]
    envs.close()
    return np.concatenate(seen, axis=None)


@pytest.mark.parametrize("method", METHODS)
def test_async_vector_env_plays_as_the_native_one_does(method):
    native = fly(make_vec(num_envs=2, **SHORT))
    assert np.array_equal(fly(gym.vector.AsyncVectorEnv([new_duel] * 2, context=method)), native)


@pytest.mark.parametrize("method", METHODS)
def test_subproc_vec_env_plays_as_one_process_does(method):
    alone = fly_sb3(DummyVecEnv([new_duel]))
    assert np.array_equal(fly_sb3(SubprocVecEnv([new_duel], method)), alone)


def test_a_batch_whose_threads_have_run_flies_on_in_a_forked_child():
    envs = make_vec(num_envs=8, threads=3, **SHORT)
    expected, fork = fly(envs), multiprocessing.get_context("fork")
    child = fork.Process(target=lambda: np.testing.assert_array_equal(fly(envs), expected))
    child.start()
    child.join(120)
    child.kill()
    assert child.exitcode == 0


def test_a_fight_goes_on_in_a_spawned_process():
    env = new_duel().unwrapped
    env.reset(seed=3)
    env.step(action := np.array([0, 0, 0, 1]))
    copy = pickle.loads(pickle.dumps(env))
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert np.array_equal(pool.apply(copy.step, [action])[0], env.step(action)[0])


def test_threads_with_an_environment_each_do_not_disturb_one_another():
    def flight(seed):
        batch = fly(make_vec(num_envs=6, threads=2, turn_limit=2 + seed))
        return fingerprint(fly_single(seed, seed)), batch.tobytes()

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(flight, range(6))) == list(map(flight, range(6)))
