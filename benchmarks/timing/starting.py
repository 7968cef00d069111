"""Whole processes, from their start to their end."""

import os
import subprocess
import sys
import tempfile
from time import perf_counter

from aero_env.scenarios.loading import load_scenario

from .clock import CORES, print_head, print_row, use_cores
from .stepping import title

AERO = "-m", "aero_agents"
FIRST_STEP = (
    "-c",
    "import sys, gymnasium as gym, aero_env\n"
    "env = gym.make('Aero/Custom-v0', scenario=sys.argv[1])\n"
    "env.reset(seed=0); env.step(env.action_space.sample())",
)


def seconds_of(*arguments, **variables):
    start, command = perf_counter(), [sys.executable, *map(str, arguments)]
    subprocess.run(command, env=os.environ | variables, check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - start


def starting(plan):
    tries, games, workers = (1, 100, 1) if plan.quick else (5, 100_000, len(CORES[:2]))
    print_head(f"The best of {tries}, with the rules compiled.", "Process", "Seconds")
    commands = {"`aero --help`": (*AERO, "--help"), "A duel's first step": (*FIRST_STEP, "duel")}
    if not plan.quick:
        commands["A mission's first step"] = *FIRST_STEP, "ground-attack"
    for name, command in commands.items():
        print_row(name, min(seconds_of(*command) for _ in range(tries)))
    use_cores(workers)
    seconds = seconds_of(*AERO, "rate", "veteran", "rookie", "--games", games, "--workers", workers)
    use_cores(1)
    print_row(f"`aero rate veteran rookie --games {games} --workers {workers}`, once", seconds)


def compiling(plan):
    caption = "To the first step, for the first scenario of each build."
    print_head(caption, "Build", "Scenario", "Seconds with an empty cache", "Afterwards")
    builds = {}
    for scenario in plan.scenarios:
        builds.setdefault(", ".join(sorted(load_scenario(scenario).features)), scenario)
    for build, scenario in sorted(builds.items()):
        with tempfile.TemporaryDirectory() as cache:
            times = [seconds_of(*FIRST_STEP, scenario, NUMBA_CACHE_DIR=cache) for _ in range(3)]
        print_row(build, title(scenario), times[0], min(times[1:]))
