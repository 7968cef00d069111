"""Tabletop dogfight rules as reinforcement-learning environments.

Importing this registers the Gymnasium ids. The engine loads only when something uses it.
"""

from __future__ import annotations  # so that `inspect` needs none of the lazy imports

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import gymnasium

import aero_configs

from .core.errors import InputError, PilotError

if TYPE_CHECKING:
    from pettingzoo import AECEnv

    from .envs.debrief import debrief
    from .envs.parallel import AeroParallelEnv
    from .envs.wrappers import RecordParallelReplay, RecordReplay
    from .hangar import load_aircraft, random_design, save_aircraft
    from .pilots.loader import load_pilot
    from .pilots.search import Search
    from .replay.export import save_replay
    from .replay.replay import load_replay
    from .sim.snapshots import Snapshot

__all__ = [
    "InputError",
    "PilotError",
    "RecordParallelReplay",
    "RecordReplay",
    "Search",
    "Snapshot",
    "aec_env",
    "debrief",
    "env_id",
    "load_aircraft",
    "load_pilot",
    "load_replay",
    "parallel_env",
    "random_design",
    "save_aircraft",
    "save_replay",
]

LAZY = {
    "RecordParallelReplay": ".envs.wrappers",
    "RecordReplay": ".envs.wrappers",
    "Search": ".pilots.search",
    "Snapshot": ".sim.snapshots",
    "debrief": ".envs.debrief",
    "load_aircraft": ".hangar",
    "load_pilot": ".pilots.loader",
    "load_replay": ".replay.replay",
    "random_design": ".hangar",
    "save_aircraft": ".hangar",
    "save_replay": ".replay.export",
}


def __getattr__(name: str) -> Any:
    if name not in LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(LAZY[name], __name__), name)


def parallel_env(scenario: str | Path = "duel", **options: Any) -> AeroParallelEnv:
    """A PettingZoo ParallelEnv of a shipped scenario or a scenario file."""
    from .envs.parallel import AeroParallelEnv

    return AeroParallelEnv(scenario, **options)


def aec_env(scenario: str | Path = "air-power-duel", **options: Any) -> AECEnv:
    """A PettingZoo AECEnv. Where aircraft move at once, they choose in turn and then all move."""
    from pettingzoo.utils import parallel_to_aec

    from .envs.aec import AeroAecEnv

    together = parallel_env(scenario, **options)
    return AeroAecEnv(together) if together.simulator.in_turn else parallel_to_aec(together)


def env_id(scenario: str) -> str:
    """The Gymnasium id of a shipped scenario: jet-duel is Aero/JetDuel-v0."""
    return f"Aero/{scenario.title().replace('-', '')}-v0"


def register(name: str, **options: str) -> None:
    # The environments check their own calls, and Gymnasium's wrappers would double a step's time.
    gymnasium.register(
        env_id(name),
        entry_point="aero_env.envs.single:AeroEnv",
        vector_entry_point="aero_env.envs.vector:AeroVectorEnv",
        order_enforce=False,
        disable_env_checker=True,
        kwargs=options,
    )


register("custom")
for path in sorted(Path(aero_configs.__file__).with_name("scenarios").glob("*.yaml")):
    register(path.stem, scenario=path.stem)
