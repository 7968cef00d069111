"""Draws some runs' learning curves in one picture, as the training guide has them."""

import argparse
from pathlib import Path

from aero_agents.learning.curves import blank_curves, plot
from aero_agents.learning.run_folder import RATING, WIN_RATE, read_progress

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("runs", nargs="+", type=Path)
parser.add_argument("--out", type=Path, default=Path("learning-curves.png"))
options = parser.parse_args()

figure, wins, ratings = blank_curves()
for progress in map(read_progress, options.runs):
    plot(wins, progress.history, WIN_RATE + "veteran", 100, label=f"seed {progress.plan.seed}")
    plot(ratings, progress.history, RATING, marker="o")
wins.set_ylabel("training fights won against the veteran, %")
wins.legend(loc="lower right", frameon=False)
figure.savefig(options.out, dpi=100)
