"""Times aero-env beside its peers, and prints Markdown tables.

python benchmarks/speed.py [PART...] [--scenario NAME_OR_FILE]... [--seconds S] [--quick]

Actions are random and drawn beforehand, and resets count. All runs on one core unless a row says
otherwise. Rows that are compared take turns, and each keeps its best round.
"""

import argparse
import os
import platform
import re
from importlib.metadata import version
from pathlib import Path
from time import perf_counter

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"  # before NumPy loads

from timing import chores, memory, peers, starting, stepping
from timing.clock import CORES, Plan, use_cores

from aero_env.core.files import shipped

PARTS = {
    "headline": stepping.headline,
    "scenarios": stepping.scenarios,
    "batches": stepping.batches,
    "memory": memory.memory,
    "chores": chores.chores,
    "starting": starting.starting,
    "peers": peers.peers,
    "compiling": starting.compiling,
}
USUAL = [part for part in PARTS if part != "compiling"]
QUICK = [part for part in USUAL if part != "peers"]
UNTUNED = Path(__file__).with_name("scenarios")  # written as a user might, and never profiled


def arguments():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"{', '.join(USUAL)}; or, if named, compiling")
    add("--scenario", action="append", help="a name or a file, in place of all; it may repeat")
    add("--seconds", type=float, default=0.1, help="for each cell of the large tables (0.1)")
    add("--gigabytes", type=float, default=2, help="larger batches are left out (2)")
    add("--steps", type=int, default=10**8, help="over which memory must not grow (100000000)")
    add("--quick", action="store_true", help="only show that it works: the figures mean little")
    given = parser.parse_args()
    if unknown := [part for part in given.parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")
    return given


def machine():
    processors = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", processors.read_text() if processors.exists() else "")
    tools = ", ".join(f"{name} {version(name)}" for name in ("numba", "numpy", "gymnasium"))
    processor = named[1] if named else platform.machine()
    return f"{processor}, {len(CORES)} cores; Python {platform.python_version()}, {tools}."


def main():
    given, start = arguments(), perf_counter()
    if given.quick:
        plan = Plan(["duel", UNTUNED / "mismatch.yaml"], 0.003, 0.15, 10**5, quick=True)
        parts = [part for part in given.parts or QUICK if part in QUICK]
    else:
        everything = [*shipped("scenarios"), *sorted(UNTUNED.glob("*.yaml"))]
        plan = Plan(given.scenario or everything, given.seconds, given.gigabytes, given.steps)
        parts = given.parts or USUAL
    use_cores(1)
    print(machine())
    for part in parts:
        print(f"\n## {part.capitalize()}", flush=True)
        PARTS[part](plan)
    print(f"\nThis took {perf_counter() - start:.0f} s.")


if __name__ == "__main__":
    main()
