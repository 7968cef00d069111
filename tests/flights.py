"""Flies whole fights through each interface, and returns what the first seat saw in one form."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

import gymnasium as gym
import numpy as np

import aero_agents
import aero_env
from aero_env.core.files import shipped

SCENARIOS = shipped("scenarios")
KINDS = ["multi", "flat"]


def make(scenario="duel", **options):
    return gym.make(aero_env.env_id(scenario), **options)


def make_vec(scenario="duel", num_envs=4, **options):
    return gym.make_vec(aero_env.env_id(scenario), num_envs, **options)


def script(space, steps=460, seed=0):
    """Actions that are mostly 'do nothing', so that fights last, and often illegal otherwise."""
    space.seed(seed)
    random = np.random.default_rng(seed)
    return [space.sample() * (random.random(space.shape) < 0.3) for _ in range(steps)]


def fly_single(seed, actions_seed=0, **options):
    env = make(**options)
    trace = [(env.reset(seed=seed)[0], 0.0)]
    for action in script(env.action_space, seed=actions_seed):
        observation, reward, terminated, truncated, info = env.step(action)
        trace.append((observation, reward))
        if terminated or truncated:
            return trace, info
    raise AssertionError("the fight did not end")


def fly_vector(seed, slot, **options):
    envs = make_vec(**options)
    trace = [(envs.reset(seed=seed - slot)[0][slot], 0.0)]
    for action in script(envs.single_action_space):
        observations, rewards, terminated, _, infos = envs.step([action] * envs.num_envs)
        trace.append((observations[slot], rewards[slot]))
        if terminated[slot]:
            return trace, {key: infos[key][slot] for key in ("outcome", "cause")}
    raise AssertionError("the fight did not end")


def fly_sb3(seed, slot, scenario="duel", **options):
    envs = aero_agents.make_vec_env(scenario, 4, seed=seed - slot, **options)
    trace = [(envs.reset()[slot], 0.0)]
    for action in script(envs.action_space):
        observations, rewards, dones, infos = envs.step(np.array([action] * 4))
        trace.append((infos[slot].get("terminal_observation", observations[slot]), rewards[slot]))
        if dones[slot]:
            return trace, infos[slot]
    raise AssertionError("the fight did not end")


def fly_parallel(seed, scenario="duel", **options):
    """Every aircraft but the first does nothing, as under `idle`."""
    env = aero_env.parallel_env(scenario, keep_lost=True, **options)
    first, nothing = env.possible_agents[0], env.no_action

    def step(action):
        seen, rewards, _, _, infos = env.step(dict.fromkeys(env.agents, nothing) | {first: action})
        return wait(seen[first], rewards[first], infos[first])

    def wait(observation, reward, info):
        """Where aircraft move in turn, until it is the first's move."""
        if env.agents and env.simulator.in_turn and env.simulator.fights[0].mover != 0:
            observation, more, info = step(nothing)
            reward += more
        return observation, reward, info

    trace = [(wait(env.reset(seed=seed)[0][first], 0.0, {})[0], 0.0)]
    for action in script(env.action_space(first)):
        observation, reward, info = step(action)
        trace.append((observation, reward))
        if not env.agents:
            return trace, info
    raise AssertionError("the fight did not end")


def idle(observations, masks):
    return np.zeros(len(observations), int)


idle.actions = "flat"


def fingerprint(flight):
    trace, info = flight
    seen = np.array([observation for observation, _ in trace]) + 0.0  # -0.0 and 0.0 are alike
    rewards = np.array([reward for _, reward in trace], np.float32)
    return (
        hashlib.sha256(seen.tobytes() + rewards.tobytes()).hexdigest(),
        info["outcome"],
        info["cause"],
    )


def fingerprints(count, **options):
    return [fingerprint(fly_single(seed, seed, **options)) for seed in range(count)]


def assert_plain_python_agrees(count, **options):
    compiled = fingerprints(count, **options)
    code = f"from flights import fingerprints; print(fingerprints({count}, **{options}))"
    plain = subprocess.run(
        [sys.executable, "-W", "error", "-c", code],
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
        cwd=Path(__file__).parent,
        capture_output=True,
        text=True,
    )
    assert plain.stdout.strip() == str(compiled), plain.stderr
