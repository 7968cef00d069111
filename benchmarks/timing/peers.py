"""The duel beside other ways to simulate two aircraft, which are installed apart from aero-env."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from .clock import best_rates, print_head, print_row
from .runs import make, parallel, single, vector

PACKAGES = "PyFlyt==0.29.0", "jsbsim==1.3.3"
THEIR_PYTHON = "python3.11"  # the last for which PyFlyt's PyBullet has a wheel
BENCHMARKS = Path(__file__).resolve().parents[1]
HOME = BENCHMARKS.parent / "build" / "peers"
PYTHON = HOME / ("Scripts" if os.name == "nt" else "bin") / "python"
PHASE = 0.2  # seconds


def peer_rates(seconds):
    if not HOME.exists():
        subprocess.run([THEIR_PYTHON, "-m", "venv", HOME], check=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "-q", *PACKAGES], check=True, stdout=sys.stderr)
    command = [PYTHON, "-m", "timing.peer_flights", str(seconds)]
    said = subprocess.check_output(command, cwd=BENCHMARKS, text=True)
    return json.loads(next(line for line in said.splitlines() if line.startswith("[[")))


def peers(plan):
    if not shutil.which(THEIR_PYTHON):
        sys.exit(f"the peers need {THEIR_PYTHON} on the PATH")
    ours = {
        "The duel, `gym.make`": single(make("duel")),
        "The duel, PettingZoo": parallel("duel"),
        "The duel, `gym.make_vec` of 1,024": vector("duel", 1024),
    }
    theirs = peer_rates(30 * plan.seconds)
    rates = zip(ours, best_rates(list(ours.values()), 10 * plan.seconds), strict=True)
    caption = (
        f"Two aircraft each, with {' and '.join(PACKAGES)}. The peers integrate equations of "
        "motion, where the duel plays tabletop rules. JSBSim has no weapons or rewards here."
    )
    print_head(caption, "Simulator", "Steps/s", "Seconds in a step", "Aircraft-seconds/s")
    for name, rate, step in [*((name, rate, PHASE) for name, rate in rates), *theirs]:
        print_row(name, rate, step, 2 * rate * step)
