"""Searches for a better Doctrine by self-play, and plays it against the veteran of today.

python benchmarks/tune_veteran.py [SECONDS] [SCENARIO]
"""

import sys
import time

import numba
import numpy as np

from aero_env.core.compiler import OPTIONS
from aero_env.pilots.aeroduel.rookie import fly_rookie
from aero_env.pilots.aeroduel.veteran import DOCTRINE, Doctrine, fly_veteran
from aero_env.rules.aeroduel.sequence import play_phase
from aero_env.scenarios.aeroduel.setup import set_up
from aero_env.scenarios.aeroduel.victory import is_decided
from aero_env.scenarios.loading import load_scenario
from aero_env.scenarios.victory import Outcome, verdict
from aero_env.sim.simulator import Simulator

PAIRS, GAMES, STEP = 24, 50, 2.0  # of trials; for each against each rival; in standard deviations
SIGNED = [Doctrine._fields.index(name) for name in ("lowest_handling", "lead", "closing")]


@numba.njit(**OPTIONS)
def play(fights, settings, fleet, doctrine, rival, against_rookie, seed, outcomes):
    fight, setup = fights[0], settings[0].setup
    for game in range(len(outcomes)):
        set_up(fight, setup, fleet, seed + game)
        while not is_decided(fight, setup):
            fly_veteran(fight, setup, fight.craft[0], fight.seats[0].dice, doctrine)
            if against_rookie:
                fly_rookie(fight, setup, fight.craft[1])
            else:
                fly_veteran(fight, setup, fight.craft[1], fight.seats[1].dice, rival)
            play_phase(fight)
        outcomes[game] = verdict(fight, 0)[0]


def rates(simulator, habits, rival, games, seed):
    """Of wins, losses and draws. A rival of None is the rookie."""
    outcomes = np.zeros(games, np.int64)
    doctrines = [
        Doctrine(*map(float, each)) for each in (habits, habits if rival is None else rival)
    ]
    play(
        simulator.fights,
        simulator.settings,
        simulator.fleet,
        *doctrines,
        rival is None,
        seed,
        outcomes,
    )
    return np.bincount(outcomes, minlength=len(Outcome))[1:] / games


def tune(simulator, seconds):
    """An evolution strategy with mirrored trials and ranked scores. A draw is worth little."""
    random = np.random.default_rng(0)
    habits = np.array(DOCTRINE)
    spread, past = 0.25 * abs(habits), [habits]
    lowest = 0.02 * spread
    lowest[SIGNED] = -np.inf
    rates(simulator, habits, None, 1, 0)
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        trials = random.standard_normal((PAIRS, len(habits)))
        trials = np.vstack([trials, -trials])
        rivals = [None, habits, *(past[n] for n in random.integers(len(past), size=2))]
        seed = int(random.integers(2**32, 2**40))
        scores = [
            sum(rates(simulator, trial, rival, GAMES, seed) @ (1, 0, 0.3) for rival in rivals)
            for trial in np.maximum(habits + trials * spread, lowest)
        ]
        ranks = np.argsort(np.argsort(scores)) / (len(scores) - 1) - 0.5
        habits = np.maximum(habits + STEP * spread * (ranks @ trials) / len(trials), lowest)
        past.append(habits)
    return np.mean(past[-20:], axis=0)


if __name__ == "__main__":
    simulator = Simulator(load_scenario(sys.argv[2] if sys.argv[2:] else "duel"), 1, range(0))
    habits = tune(simulator, float(sys.argv[1]) if sys.argv[1:] else 120)
    print({name: float(f"{x:.3g}") for name, x in zip(Doctrine._fields, habits, strict=True)})
    for name, rival in [("the veteran", DOCTRINE), ("the rookie", None), ("itself", habits)]:
        print(f"wins, losses and draws against {name}:", rates(simulator, habits, rival, 4000, 0))
