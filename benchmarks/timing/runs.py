"""For each interface, a function that takes a few steps and returns how many."""

from functools import cache
from itertools import cycle, islice

import gymnasium as gym
import numpy as np

import aero_agents
import aero_env

STEPS, DRAWN = 200, 200_000  # of a lone environment in a call; actions that are drawn, at most
SAMPLE = 256  # fights, of which a larger batch has copies with dice of their own


def drawn(space, *shape):
    """An endless round of random actions, in arrays of this shape."""
    highs = space.nvec if hasattr(space, "nvec") else space.n
    count = min(max(DRAWN // int(np.prod(shape)), 5), 20 * STEPS)
    return cycle(list(np.random.default_rng(0).integers(highs, size=(count, *shape, *space.shape))))


def make(scenario, size=None, **options):
    if size is None:
        return gym.make("Aero/Custom-v0", scenario=scenario, **options)
    return gym.make_vec("Aero/Custom-v0", size, scenario=scenario, **{"threads": 1} | options)


def make_sb3(scenario, size):
    return aero_agents.make_vec_env(scenario, size, threads=1)


@cache
def under_way(scenario):
    """Fights at every stage. A new batch has only openings, and a large one is slow to mature."""
    envs = make(scenario, SAMPLE, autoreset_mode="SameStep")
    envs.reset(seed=0)
    for index, actions in enumerate(islice(drawn(envs.single_action_space, SAMPLE), SAMPLE)):
        envs.step(actions)
        if index % 4 == 0:
            envs.reset(options={"reset_mask": np.arange(SAMPLE) == index // 4})
    return envs.snapshot()


def single(env):
    actions = drawn(env.action_space)
    env.reset(seed=0)

    def run():
        for action in islice(actions, STEPS):
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return STEPS

    return run


def parallel(scenario):
    env = aero_env.parallel_env(scenario, keep_lost=True)
    agents = env.possible_agents
    rows = islice(drawn(env.action_space(agents[0]), len(agents)), 5 * STEPS)
    actions = cycle([dict(zip(agents, row, strict=True)) for row in rows])
    env.reset(seed=0)

    def run():
        for action in islice(actions, STEPS):
            env.step(action)
            if not env.agents:
                env.reset()
        return STEPS

    return run


def batched(envs, scenario=None):
    """A Gymnasium VectorEnv or an SB3 VecEnv; given their scenario, from fights under way."""
    size = envs.num_envs
    actions = drawn(getattr(envs, "single_action_space", envs.action_space), size)
    if scenario is None:
        envs.reset(seed=0)
    else:
        envs.restore(under_way(scenario)[np.arange(size) % SAMPLE], seed=0)
    steps = max(1, STEPS // size)

    def run():
        for action in islice(actions, steps):
            envs.step(action)
        return steps * size

    return run


def vector(scenario, size, **options):
    return batched(make(scenario, size, **options), scenario)
