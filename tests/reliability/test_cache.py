"""The cache of compiled kernels, tried on a small one in a copy of the core package."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from marks import compiled

from aero_env.core.jit import PACKAGE

pytestmark = [compiled, pytest.mark.slow]

NOBODY = 65534
as_root = pytest.mark.skipif(os.getuid() != 0, reason="only root can act as another user")

# With this, the compiler keeps the rule a function of its own, as it does a real one.
PADDING = "    if offset > 99: offset = offset % record.values[0] + offset // record.values[1]\n"
ENTRY = """
import numpy as np
from .jit import kernel, rule

@rule
def last(record, offset):
{}
    return record.values[len(record.values) - 1 + offset]

@kernel
def read_last(records, offset):
    return max(last(records[0], offset), last(records[1], offset))

def ask(length, offset=0):
    records = np.zeros(3, [("values", np.int64, (length,))])
    records["values"] = np.arange(1, length + 1)
    return read_last(records, offset)
"""
IMPORT = "from copy_.core.entry import ask"
# Python itself may lie in a private folder, so its libraries are read first.
BECOME = """
import fcntl, os, secrets, numba, numba.extending, numba.misc.appdirs, numpy
numba.njit(lambda values: values[0])(numpy.ones(1))
os.setgroups([]); os.setgid({0}); os.setuid({0})
"""


class Install:
    def __init__(self, root):
        self.root, self.cache = root, root / "site/copy_/core/__pycache__"
        shutil.copytree(PACKAGE / "core", self.cache.parent, ignore=shutil.ignore_patterns("__py*"))
        (self.cache.parent / "entry.py").write_text(ENTRY.format(""))
        for name, mode in {".": 0o755, "home": 0o555, "tmp": 0o1777}.items():
            (root / name).mkdir(exist_ok=True)
            (root / name).chmod(mode)

    def start(self, code, user=None, **settings):
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("NUMBA_", "XDG_"))}
        places = {"HOME": str(self.root / "home"), "TMPDIR": str(self.root / "tmp")}
        return subprocess.Popen(
            [sys.executable, "-Bc", f"{BECOME.format(user) if user else ''}{IMPORT}\n{code}"],
            cwd=self.root / "site",
            env=kept | places | settings,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, code="print(ask(3))", **options):
        return finish(self.start(code, **options))

    def make_read_only(self):
        """Root can write anywhere, so it gives way to the user that this returns."""
        self.cache.parent.chmod(0o555)
        return NOBODY if os.getuid() == 0 else None

    def builds(self):
        return sorted(self.root.rglob("*.nbc"))


def finish(process):
    """What it printed, and whether it compiled."""
    printed, notices = process.communicate(timeout=600)
    assert process.returncode == 0, notices
    return printed.strip(), "compiling" in notices


@pytest.fixture
def install():
    with tempfile.TemporaryDirectory() as folder:  # pytest's own is closed to other users
        yield Install(Path(folder))


def test_of_many_processes_one_compiles_each_build_and_none_gets_anothers(install):
    (install.cache.parent / "entry.py").write_text(ENTRY.format(PADDING * 12))
    lengths = [3, 5, 3, 5]
    results = [*map(finish, [install.start(f"print(ask({length}))") for length in lengths])]
    assert [int(answer) for answer, _ in results] == lengths
    assert sum(compiled for _, compiled in results) == 2
    assert install.run("print(ask(3), ask(5))") == ("3 5", False)


def test_threads_and_a_fork_during_a_compile_all_get_their_answers(install):
    code = """
import os, signal, time
from concurrent.futures import ThreadPoolExecutor
from numba.core import event
from threading import Event

class Started(event.Listener):
    flag, on_start, on_end = Event(), lambda self, _: self.flag.set(), lambda self, _: None

event.register("numba:compile", Started())
answers = ThreadPoolExecutor(4).map(ask, [3, 3, 3, 3])
Started.flag.wait()
if os.fork() == 0:
    signal.alarm(120)
    os._exit(ask(7))
print(*answers, os.waitstatus_to_exitcode(os.wait()[1]))
"""
    assert install.run(code) == ("3 3 3 3 7", True)


def test_a_damaged_build_is_compiled_again_and_replaced(install):
    code = "print(*map(ask, range(2, 7)))"
    install.run(code)
    empty, short, flipped, swapped, sound = install.builds()
    empty.write_bytes(b"")
    short.write_bytes(short.read_bytes()[:-100])
    flipped.write_bytes(flipped.read_bytes().replace(b"\x7fELF", b"\x7fELG")[:-1] + b"?")
    swapped.write_bytes(sound.read_bytes())
    assert [install.run(code), install.run(code)] == [("2 3 4 5 6", True), ("2 3 4 5 6", False)]


def test_a_build_that_cannot_be_saved_still_runs(install):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    assert install.run(f"{limit}; print(ask(3))") == ("3", True)
    assert [path.suffix for path in install.cache.iterdir()] == [".lock"]


def test_bounds_checks_fire_in_a_rule_and_have_a_build_of_their_own(install):
    code = "try: print(ask(3, offset=1))\nexcept IndexError: print('caught')"
    assert install.run(code) == ("1", True)  # the next record's first value
    assert install.run(code, NUMBA_BOUNDSCHECK="1") == ("caught", True)
    assert len(install.builds()) == 2


def test_a_user_whose_install_and_home_are_read_only_compiles_once(install):
    user = install.make_read_only()
    assert [install.run(user=user), install.run(user=user)] == [("3", True), ("3", False)]
    (build,) = install.builds()
    assert build.parent.parent == install.root / "tmp"

    build.parent.chmod(0o777)  # and now there is no safe place at all
    assert install.run(user=user) == ("3", True)


@as_root
def test_roots_builds_serve_every_user_and_another_users_serve_nobody_else(install):
    assert [install.run(), install.run(user=NOBODY)] == [("3", True), ("3", False)]
    os.chown(*install.builds(), NOBODY, -1)
    assert install.run() == ("3", True)
    os.chown(install.cache, NOBODY, -1)
    assert install.run() == ("3", True)


def test_a_build_that_others_can_write_to_is_not_loaded(install):
    install.run()
    install.builds()[0].chmod(0o664)
    assert install.run() == ("3", True)
