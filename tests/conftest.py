import sys

import numba
import pytest
from quick import Quick

from aero_agents.cli import main


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="compile only the duel; skip slow tests")


def pytest_configure(config):
    if config.option.quick:
        config.pluginmanager.register(Quick())


def pytest_runtest_setup(item):
    if numba.config.DISABLE_JIT and item.get_closest_marker("compiled"):
        pytest.skip("the JIT is off")


@pytest.fixture
def aero(capsys, monkeypatch):
    """Runs the command, checks its exit status, and returns what it printed."""

    def run(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["aero", *map(str, arguments)])
        monkeypatch.setattr(sys, "path", list(sys.path))
        monkeypatch.setenv("COLUMNS", "120")
        with pytest.raises(SystemExit) as ending:
            main()
        printed = capsys.readouterr()
        assert ending.value.code == status, printed.err
        return printed

    return run
