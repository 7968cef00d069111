import os
import shutil
import subprocess
import sys

import gymnasium as gym
import pytest
from flights import SCENARIOS, make
from marks import compiled

from aero_env.core.jit import PACKAGE
from aero_env.core.records import Record
from aero_env.sim import kernels


def python(code, **options):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, **options)


@compiled
def test_an_edit_to_a_rule_in_another_file_is_never_served_from_the_cache(tmp_path):
    package = tmp_path / "copy"
    shutil.copytree(PACKAGE / "core", package / "core", ignore=shutil.ignore_patterns("__py*"))
    (package / "core/entry.py").write_text(
        "from .jit import kernel\nfrom .answer import answer\n@kernel\ndef ask(): return answer()"
    )

    def ask(answer):
        rule = f"from .jit import rule\n@rule\ndef answer(): return {answer}"
        (package / "core/answer.py").write_text(rule)
        environment = {k: v for k, v in os.environ.items() if k != "NUMBA_CACHE_DIR"}
        run = python(
            "from copy_.core.entry import ask; print(ask())", cwd=tmp_path, env=environment
        )
        return run.stdout.strip(), run.stderr.count("compiling")

    package = package.rename(tmp_path / "copy_")
    assert [ask(1), ask(1), ask(22)] == [("1", 1), ("1", 0), ("22", 1)]
    assert len(list(package.glob("core/__pycache__/*.nbc"))) == 1


@compiled
@pytest.mark.slow
def test_a_set_of_rules_has_one_build_whatever_the_scenario_and_options():
    layouts = set()
    for scenario in SCENARIOS:
        for options in [{}, {"actions": "flat"}, {"turn_limit": 3}]:
            env = make(scenario, **options)
            env.reset(seed=0)
            env.step(env.action_space.sample())
            layouts.add(env.unwrapped.simulator.fights.dtype)
    assert len(layouts) == 8  # three of Aeroduel, three with a module, and two other flight models
    for kernel in kernels.reset, kernels.look:
        built = [signature[0].dtype for signature in kernel.signatures]
        assert len(built) == len(set(built)) >= len(layouts)
    assert len(kernels.step.signatures) == len({each[0] for each in kernels.step.signatures})


def test_flying_imports_neither_torch_nor_graphics():
    run = python(
        "import sys, gymnasium, aero_env, aero_agents\n"
        "gymnasium.make('Aero/Duel-v0').reset()\n"
        "print(sorted({'torch', 'pygame', 'matplotlib', 'stable_baselines3'} & set(sys.modules)))"
    )
    assert run.stdout.strip() == "[]", run.stderr


def test_every_shipped_scenario_has_an_id():
    assert {"Aero/Duel-v0", "Aero/OpenDuel-v0", "Aero/Custom-v0"} <= set(gym.registry)


def test_a_field_that_numpy_would_hide_is_refused():
    with pytest.raises(TypeError, match="size"):

        class Crate(Record):
            size: int
