"""Plays the referee's pilots against each other, without swapping sides."""

import argparse
from collections import Counter
from statistics import fmean

from aero_env import load_pilot
from aero_env.core.files import shipped
from aero_env.scenarios.loading import load_scenario
from aero_env.scenarios.victory import Outcome
from aero_env.sim.games import play_games

PAIRINGS = [("rookie", "random"), ("veteran", "random"), ("veteran", "rookie"), ("veteran",) * 2]
REVERSED = [("random", "veteran"), ("rookie", "veteran")]  # where the sides differ
ALONE = [("random",), ("rookie",), ("veteran",)]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("games", nargs="?", type=int, default=2000)
parser.add_argument("scenarios", nargs="*", default=shipped("scenarios"))
parser.add_argument("--quick", action="store_true", help="only show that it works")
given = parser.parse_args()
COUNT, SCENARIOS = (20, ["duel", "landing"]) if given.quick else (given.games, given.scenarios)


def play(briefing, names):
    return play_games(briefing, [load_pilot(name) for name in names], range(COUNT))


def record(games):
    outcomes = Counter(game.outcome for game in games)
    return " / ".join(f"{100 * outcomes[each] / COUNT:.0f}" for each in (Outcome.WIN, Outcome.LOSS))


def cells_for_two(briefing):
    played = [play(briefing, names) for names in PAIRINGS]
    forces = [[briefing.hangars[seat] for seat in briefing.seats_of(team)] for team in (0, 1)]
    others = [record(play(briefing, names)) if forces[0] != forces[1] else "" for names in REVERSED]
    by_fire = fmean(game.by_fire for game in played[-1] if game.outcome != Outcome.DRAW)
    steps = fmean(game.steps for game in played[-1])
    return [*map(record, played), *others, f"{by_fire:.0%}", f"{steps:.0f}"]


def cells_for_one(briefing):
    return [record(play(briefing, names)) for names in ALONE]


def table(briefings, headings, cells):
    print("| Scenario |", " | ".join(headings), "|\n|---|" + "---|" * len(headings))
    for briefing in briefings:
        print(f"| `{briefing.scenario.name}` |", " | ".join(cells(briefing)), "|", flush=True)
    print()


briefings = [load_scenario(name) for name in SCENARIOS]
headings = [*map(" v ".join, PAIRINGS + REVERSED), "By fire", "Steps"]
table([each for each in briefings if len(each.sides) == 2], headings, cells_for_two)
table([each for each in briefings if len(each.sides) == 1], [n for (n,) in ALONE], cells_for_one)
