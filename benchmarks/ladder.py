"""Plays the referee's pilots against each other, without swapping seats.

python benchmarks/ladder.py [GAMES] [SCENARIO]
"""

import sys
from collections import Counter
from statistics import fmean

from aero_env import load_pilot
from aero_env.scenarios.briefing import load_scenario
from aero_env.scenarios.victory import Outcome
from aero_env.sim.games import play_games

PAIRINGS = [
    ("rookie", "random"),
    ("veteran", "random"),
    ("veteran", "rookie"),
    ("veteran", "veteran"),
]

count = int(sys.argv[1]) if sys.argv[1:] else 2000
briefing = load_scenario(sys.argv[2] if sys.argv[2:] else "duel")
print("| First seat | Second seat | First wins | Second wins | Draws | Wins by fire | Turns |")
print("|---|---|---|---|---|---|---|")
for names in PAIRINGS:
    games = play_games(briefing, [load_pilot(name) for name in names], range(count))
    outcomes = Counter(game.outcome for game in games)
    rates = [outcomes[outcome] / count for outcome in (Outcome.WIN, Outcome.LOSS, Outcome.DRAW)]
    rates.append(fmean(game.by_fire for game in games if game.outcome != Outcome.DRAW))
    turns = fmean(game.steps for game in games) / 5
    print("|", " | ".join([*names, *(f"{rate:.1%}" for rate in rates), f"{turns:.0f}"]), "|")
