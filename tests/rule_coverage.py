"""Measures the share of the rules' branches that their tests take, and fails below 95%."""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import coverage
import pytest

LEAST = 0.95
TESTS = Path(__file__).parent
FOLDERS = ["rules", "star_frontiers", "missions"]
# These fly whole fights by the dozen, which takes too long without the compiler.
LEFT_OUT = ["star_frontiers/test_scenarios.py", "missions/test_pilots.py", "missions/test_guide.py"]


def main():
    os.environ["NUMBA_DISABLE_JIT"] = "1"
    measure = coverage.Coverage(data_file=None, branch=True, include="*/aero_env/rules/*")
    with measure.collect():
        ignored = [f"--ignore={TESTS / name}" for name in LEFT_OUT]
        status = pytest.main(["-q", *(str(TESTS / name) for name in FOLDERS), *ignored])
    measure.report(show_missing=True, skip_covered=True)
    with TemporaryDirectory() as folder:
        measure.json_report(outfile=f"{folder}/coverage.json")
        totals = json.loads(Path(folder, "coverage.json").read_bytes())["totals"]
    taken, branches = totals["covered_branches"], totals["num_branches"]
    print(f"{taken:,} of the rules' {branches:,} branches are taken: {taken / branches:.1%}")
    return status or int(taken < LEAST * branches)


if __name__ == "__main__":
    sys.exit(main())
