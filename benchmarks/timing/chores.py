"""All that users do with the duel besides stepping it."""

import copy
import pickle
import tempfile
from importlib.util import find_spec
from itertools import count
from pathlib import Path

import aero_env
from aero_agents.watching import watch
from aero_env.hangar import checked_sheet

from .clock import best_rates, print_head, print_row
from .runs import make, single

LONG_DUEL = "rookie", "rookie", "duel", 1104  # which reaches the turn limit


def once(function, *arguments):
    def run():
        function(*arguments)
        return 1

    return run


def started(env):
    env.reset(seed=0)
    return env


def rendering(mode):
    """A step and its picture."""
    env = started(make("duel", render_mode=mode))
    nothing = 0 * env.action_space.sample()

    def run():
        if env.step(nothing)[2]:
            env.reset()
        env.render()
        return 1

    return run


def design_runs():
    seeds, design = count(), aero_env.load_aircraft("killerhawk")
    names = (f"design {number}" for number in count())  # so that no cache can answer
    return {
        "Reading and checking a design file": once(aero_env.load_aircraft, "killerhawk"),
        "Checking a design": once(
            lambda: checked_sheet(design.model_copy(update={"name": next(names)}))
        ),
        "Drawing a random legal design": once(lambda: aero_env.random_design(next(seeds))),
    }


def chores(plan):
    env, envs, replay = started(make("duel")), started(make("duel", 1024)), watch(*LONG_DUEL)
    with tempfile.TemporaryDirectory() as name:
        page, saved = Path(name, "fight.html"), Path(name, "fight.json")
        runs = {
            "`gym.make`": once(make, "duel"),
            "`reset`": once(env.reset),
            "`reset` of 1,024": once(envs.reset),
            "`snapshot`": once(env.snapshot),
            "`restore`": once(env.restore, env.snapshot()),
            "`copy.deepcopy`": once(copy.deepcopy, env),
            "Pickling and unpickling": once(lambda: pickle.loads(pickle.dumps(env))),
            "A step under `RecordReplay`": single(aero_env.RecordReplay(make("duel"), name)),
            f"Flying and recording {len(replay.frames)} frames": once(watch, *LONG_DUEL),
            "Writing their page": once(aero_env.save_replay, replay, page),
            "Writing their replay": once(aero_env.save_replay, replay, saved),
            "A step and its `ansi` text": rendering("ansi"),
            "A step and its `rgb_array`": rendering("rgb_array") if find_spec("pygame") else None,
            **design_runs(),
        }
        rates = best_rates(list(runs.values()), 3 * plan.seconds, 1 if plan.quick else 3)
        sizes = [f"{path.stat().st_size / 1024:.0f} KB" for path in (page, saved)]
    print_head("Each of these, in the duel.", "Task", "Microseconds")
    for task, rate in zip(runs, rates, strict=True):
        print_row(task, rate and 1e6 / rate)
    print(f"\nThe page is {sizes[0]}, and the replay {sizes[1]}.")
