"""`pytest --quick` compiles the duel's build of the rules, and no other.

In the test's own process, another build runs as plain Python. That is thousands of times slower,
so a test that flies for long is left to the full run. In a child process, another build is an
error.
"""

import os
from functools import cache
from pathlib import Path

import pytest
from numba import from_dtype, types

from aero_env.core.cache import Kernel
from aero_env.scenarios.loading import load_scenario
from aero_env.sim.simulator import Simulator

ALLOWANCE = 150  # for one test: aircraft, summed over its calls of kernels
MOST_FIGHTS = 8  # in a batch
LEFT = "left to `make test-all`"
# Numba calls the entry points of this group before it first compiles, in any process.
PLUGIN = "[numba_extensions]\ninit = quick:refuse_other_builds\n"


@cache
def duel_layouts():
    duel = Simulator(load_scenario("duel"), 1, [0])
    return [from_dtype(records.dtype) for records in (duel.fights, duel.fleet)]


def divert_other_builds(substitute):
    """A kernel of the rules takes fights or aircraft first, and their layout is the build."""
    compile_any = Kernel.compile

    def compile_the_duel(kernel, signature):
        layout = getattr(signature[0], "dtype", None) if signature else None
        if isinstance(layout, types.Record) and layout not in duel_layouts():
            return substitute(kernel.py_func)
        return compile_any(kernel, signature)

    Kernel.compile = compile_the_duel


def refuse(kernel):
    test = os.environ.get("PYTEST_CURRENT_TEST")
    raise SystemExit(f"{test} needs another build than the duel's in a child process: mark it slow")


def refuse_other_builds():
    if not Quick.is_here:
        divert_other_builds(refuse)


class Quick:
    """The plugin."""

    is_here = False

    def __init__(self):
        Quick.is_here, self.left = True, ALLOWANCE
        divert_other_builds(self.metered)

    def metered(self, kernel):
        def plain(records, *others):
            seats = records["seat_count"] if "seat_count" in records.dtype.names else []
            self.left -= sum(seats)
            if self.left <= 0 or len(seats) > MOST_FIGHTS:
                pytest.skip(f"it needs another build, compiled: {LEFT}")
            return kernel(records, *others)

        return plain

    def pytest_collection_modifyitems(self, items):
        for item in items:
            if item.get_closest_marker("slow"):
                item.add_marker(pytest.mark.skip(f"it is slow: {LEFT}"))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item):
        self.left = 0 if item.get_closest_marker("compiled") else ALLOWANCE

    @pytest.fixture(scope="session", autouse=True)
    @classmethod
    def guarded_children(cls, tmp_path_factory):
        folder = tmp_path_factory.mktemp("guard")
        (package := folder / "quick-0.dist-info").mkdir()
        (package / "METADATA").write_text("Name: quick\nVersion: 0\n")
        (package / "entry_points.txt").write_text(PLUGIN)
        with pytest.MonkeyPatch.context() as patch:
            for path in (folder, Path(__file__).parent):
                patch.setenv("PYTHONPATH", str(path), prepend=os.pathsep)
            yield
