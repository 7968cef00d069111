"""`pytest --quick` compiles the duel's build of the rules, and no other.

In the test's own process, another build runs as plain Python. That is thousands of times slower,
so a test that flies for long is left to the full run. In a child process, another build is an
error.
"""

import os
from functools import cache
from pathlib import Path

import pytest
from numba.core.dispatcher import Dispatcher

ALLOWANCE = 150  # for one test: aircraft, summed over its calls of kernels
LEFT = "left to `make test-all`"
# Numba calls the entry points of this group before it first compiles, in any process.
PLUGIN = "[numba_extensions]\ninit = quick:refuse_other_builds\n"


@cache
def duel_layouts():
    from numba import from_dtype

    from aero_env.scenarios.loading import load_scenario
    from aero_env.sim.simulator import Simulator

    duel = Simulator(load_scenario("duel"), 1, [0])
    return [from_dtype(records.dtype) for records in (duel.fights, duel.fleet)]


def is_kernel(dispatcher):
    """Rules and Numba's own functions have dispatchers too."""
    is_ours = dispatcher.py_func.__module__.startswith("aero_env.")
    return is_ours and dispatcher.targetoptions.get("nogil")


def divert_other_builds(substitute):
    """A kernel's first argument is an array of fights or of aircraft, whose layout is the build."""
    compile_ = Dispatcher.compile

    def compile_the_duel(dispatcher, signature):
        if is_kernel(dispatcher) and signature[0].dtype not in duel_layouts():
            return substitute(dispatcher.py_func)
        return compile_(dispatcher, signature)

    Dispatcher.compile = compile_the_duel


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
            is_fights = "seat_count" in records.dtype.names
            self.left -= records["seat_count"].clip(1).sum() if is_fights else 1
            if self.left < 0:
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
