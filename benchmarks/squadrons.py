"""Times sixteen against sixteen beside the duel, per aircraft, in one run, on one core.

python benchmarks/squadrons.py

Only the aircraft that are still flying count. In `gym.make_vec` one takes random actions and the
veteran flies the rest. In PettingZoo all take random actions, and all are observed.
"""

import tempfile
import time
from pathlib import Path

import gymnasium as gym
import numpy as np
from speed import ROUNDS, prepared, use_one_core

import aero_env

AIRCRAFT, STEPS = 2048, 300
MELEE = """
name: melee
sides:
  - {name: blue, aircraft: killerhawk, count: 16, pilot_skill: 2, gunner_skill: 2}
  - {name: red, aircraft: killerhawk, count: 16, pilot_skill: 2, gunner_skill: 2}
arena: {radius: 150}
start: {distance: [60, 100], angle_off: [0, 60]}
"""


def batched(scenario, seats):
    envs = gym.make_vec("Aero/Custom-v0", AIRCRAFT // seats, scenario=scenario, threads=1)
    actions, flown, seconds = prepared(envs.action_space, STEPS), 0, 0.0
    envs.reset(seed=0)
    for action in actions:
        flown += np.count_nonzero(envs.simulator.fights["craft"]["fate"][:, :seats] == 0)
        start = time.perf_counter()
        envs.step(action)
        seconds += time.perf_counter() - start
    return seconds / flown


def parallel(scenario, seats):
    env = aero_env.parallel_env(scenario)
    pool = prepared(env.action_space(env.possible_agents[0]), 10 * STEPS * seats)
    flown, seconds = 0, 0.0
    env.reset(seed=0)
    for _ in range(10 * STEPS):
        actions = {agent: pool.pop() for agent in env.agents}
        flown += len(actions)
        start = time.perf_counter()
        env.step(actions)
        if not env.agents:
            env.reset()
        seconds += time.perf_counter() - start
    return seconds / flown


if __name__ == "__main__":
    use_one_core()
    print("| Interface | Duel | 16 v 16 | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        melee = Path(folder, "melee.yaml")
        melee.write_text(MELEE)
        for name, cost in {"`gym.make_vec`": batched, "PettingZoo": parallel}.items():
            rounds = [(cost("duel", 2), cost(melee, 32)) for _ in range(ROUNDS)]
            few, many = 1e9 * np.min(rounds, axis=0)
            print(f"| {name} | {few:,.0f} ns | {many:,.0f} ns | {many / few:.1f} |")
