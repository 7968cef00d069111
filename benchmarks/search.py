"""The search pilot's record and time against the veteran."""

import argparse
from time import perf_counter, process_time

from aero_agents import evaluate

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("games", nargs="?", type=int, default=200)
parser.add_argument("scenario", nargs="?", default="duel")
parser.add_argument("pilots", nargs="*", default=["search"])
parser.add_argument("--quick", action="store_true", help="only show that it works")
given = parser.parse_args()
games, scenario = 2 if given.quick else given.games, given.scenario

evaluate("search:1", scenario=scenario, games=2)  # so that compiling comes before the clock
print("| Pilot | Games | Wins | Losses | Draws | Seconds | CPU seconds |")
print("|---|---|---|---|---|---|---|")
for pilot in given.pilots:
    wall, cpu = perf_counter(), process_time()
    result = evaluate(pilot, scenario=scenario, games=games)
    rates = [f"{count / games:.1%}" for count in (result.wins, result.losses, result.draws)]
    times = [f"{perf_counter() - wall:.1f}", f"{process_time() - cpu:.1f}"]
    print("|", " | ".join([f"`{pilot}`", str(games), *rates, *times]), "|", flush=True)
