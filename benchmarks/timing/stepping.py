"""Steps a second, by scenario, interface, opponent and size of batch."""

from pathlib import Path

import gymnasium as gym
import numpy as np

from aero_env import InputError, load_pilot
from aero_env.rules.common import Fate

from .clock import CORES, best_rates, print_head, print_row, use_cores
from .runs import batched, make, make_sb3, parallel, single, under_way, vector

BATCH, SIZES = 1024, (1, 16, 256, 4096, 65536)
CARTPOLE, CARTPOLES = "CartPole-v1, `gym.make`", "CartPole-v1, `gym.make_vec` of 1,024"
DUELS, MANY_DUELS = "`gym.make_vec` of 1,024", "`gym.make_vec` of 4,096"


def title(scenario):
    return f"`{Path(scenario).name}`"


def meet_ace(env):
    """Put the ace in place of its opponent, and say whether there is one that can fly here."""
    simulator, briefing = env.simulator, env.simulator.briefing
    if len(briefing.sides) == 1:
        return False
    try:
        simulator.seat_side(1 - briefing.teams[briefing.first_seat], load_pilot("ace"))
    except InputError:
        return False
    return True


def against_ace(env, runner, *arguments):
    return runner(env, *arguments) if meet_ace(env) else None


def on_two_cores(run):
    def spread_run():
        use_cores(2)
        done = sum(run() for _ in range(20))  # so that moving between cores is a small part
        use_cores(1)
        return done

    return spread_run if len(CORES) > 1 else None


def headline(plan):
    rows = {  # each with the row that it is compared with
        CARTPOLE: (single(gym.make("CartPole-v1")), None),
        "`gym.make`": (single(make("duel")), CARTPOLE),
        "`gym.make`, flat actions": (single(make("duel", actions="flat")), CARTPOLE),
        "PettingZoo": (parallel("duel"), CARTPOLE),
        CARTPOLES: (batched(gym.make_vec("CartPole-v1", BATCH)), None),
        DUELS: (vector("duel", BATCH), CARTPOLES),
        "SB3's VecEnv of 1,024": (batched(make_sb3("duel", BATCH), "duel"), DUELS),
        f"{DUELS}, against the ace": (against_ace(make("duel", BATCH), batched, "duel"), DUELS),
        MANY_DUELS: (vector("duel", 4096), DUELS),
        f"{MANY_DUELS}, two cores": (on_two_cores(vector("duel", 4096, threads=2)), MANY_DUELS),
    }
    runs = [run for run, _ in rows.values()]
    rates = dict(zip(rows, best_rates(runs, 15 * plan.seconds, rounds=15), strict=True))
    caption = "The duel, against the veteran unless a row says otherwise."
    print_head(caption, "Interface", "Steps/s", "Ratio", "To")
    for name, (_, other) in rows.items():
        print_row(name, rates[name], other and rates[name] and rates[name] / rates[other], other)


def craft_in_play(scenario):
    """The mean, over fights at every stage."""
    snapshot = under_way(scenario)
    fights = snapshot.rows.reshape(-1).view(snapshot.layout)
    fates = fights["craft"]["fate"][:, : len(snapshot.briefing.names)]
    return np.count_nonzero(fates == Fate.FLYING) / len(fights)


def scenarios(plan):
    caption = (
        "Steps/s. A PettingZoo step moves every agent, and an Air Power step is one order of the "
        "agent's. The ratios are of 1,024 fights' speed to the duel's: for each craft, and for "
        "each that is still in play."
    )
    columns = "`gym.make`", "With the ace", "PettingZoo", "1,024 fights", "With the ace"
    print_head(caption, "Scenario", *columns, "Craft", "Ratio", "In play", "Ratio", "KB")
    duels, in_a_duel = vector("duel", BATCH), craft_in_play("duel")
    for scenario in plan.scenarios:
        runs = [
            single(make(scenario)),
            against_ace(make(scenario), single),
            parallel(scenario),
            vector(scenario, BATCH),
            against_ace(make(scenario, BATCH), batched, scenario),
        ]
        *rates, duel_rate = best_rates([*runs, duels], plan.seconds)
        fights, ratio = under_way(scenario), rates[3] / duel_rate
        craft, in_play = len(fights.briefing.names), craft_in_play(scenario)
        ratios = craft, ratio * craft / 2, in_play, ratio * in_play / in_a_duel
        print_row(title(scenario), *rates, *ratios, fights.layout.itemsize / 1024)
        under_way.cache_clear()


def batch_rates(plan, scenario, maker, size):
    """Against the scenario's own opponent, and then the ace."""
    if size * under_way(scenario).layout.itemsize > plan.gigabytes * 2**30:
        return None, None
    envs = maker(scenario, size)
    run = batched(envs, scenario)
    (scripted,) = best_rates([run], plan.seconds / 2, rounds=2)
    return scripted, *best_rates([run if meet_ace(envs) else None], plan.seconds / 2, rounds=2)


def batches(plan):
    caption = f"Steps/s by the size of the batch. None over {plan.gigabytes:g} GB is made."
    print_head(caption, "Scenario", "Interface", "Opponent", *SIZES)
    for scenario in plan.scenarios:
        for interface, maker in {"`gym.make_vec`": make, "SB3": make_sb3}.items():
            rates = zip(*(batch_rates(plan, scenario, maker, size) for size in SIZES), strict=True)
            for opponent, row in zip(("scripted", "ace"), rates, strict=True):
                if any(row):
                    print_row(title(scenario), interface, opponent, *row)
        under_way.cache_clear()
