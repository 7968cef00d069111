"""Steps/s of `aero train` beside stock MaskablePPO's, with the same network and settings."""

import argparse
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from ruamel.yaml import YAML
from sb3_contrib import MaskablePPO

import aero_agents
from aero_agents.learning.learner import settings_for
from aero_agents.learning.run_folder import read_progress
from aero_agents.training import load_recipe, recipe_for


def stock(scenario, recipe, steps):
    """On our own VecEnv, against the veteran."""
    env = aero_agents.make_vec_env(scenario, recipe.ppo.num_envs, reward=recipe.reward, threads=1)
    model = MaskablePPO("MlpPolicy", env, **settings_for(recipe, 0, "cpu"))
    start = perf_counter()
    model.learn(steps)
    return model.num_timesteps / (perf_counter() - start)


def ours(scenario, recipe, steps):
    """From the first rollout to the last update, as the run's own clock has it."""
    with TemporaryDirectory() as folder:
        file, run = Path(folder, "recipe.yaml"), Path(folder, "run")
        YAML().dump(recipe.model_dump(mode="json"), file)
        aero_agents.train(scenario, run, steps=steps, recipe=file, quiet=True)
        progress = read_progress(run)
    return progress.steps / progress.seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="duel")
    parser.add_argument("--quick", action="store_true", help="one rollout of each")
    options = parser.parse_args()
    steps, rounds = (1, 1) if options.quick else (1_000_000, 3)

    league = load_recipe(recipe_for(options.scenario))[0].changed(curriculum=[])
    alike = league.changed(opponents={"veteran": 1})
    trials = {
        "`aero train`, against the veteran": (ours, alike),
        "`aero train`, with its league": (ours, league),
        "Stock MaskablePPO, against the veteran": (stock, alike),
    }
    rates = [
        [trainer(options.scenario, recipe, steps) for trainer, recipe in trials.values()]
        for _ in range(rounds)
    ]
    medians = [median(column) for column in zip(*rates, strict=True)]
    print("| Trainer | Steps/s | Ratio |\n|---|---|---|")
    for name, rate in zip(trials, medians, strict=True):
        print(f"| {name} | {rate:,.0f} | {rate / medians[-1]:.2f} |")


if __name__ == "__main__":
    main()
