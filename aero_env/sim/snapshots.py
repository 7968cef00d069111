"""Snapshots of fights, to go back to or to plan from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.jit import kernel
from ..scenarios.briefing import Briefing
from ..scenarios.seeds import redraw_dice
from .kernels import Integers, Masks, Observations, Records, Restart
from .simulator import Simulator

Seeds = int | Sequence[int | None] | None
NO_PART_OF_A_FIGHT = {"reward", "opponent"}  # among a scenario's keys


@dataclass(frozen=True, eq=False, repr=False)
class Snapshot:
    """Some fights at one moment, dice and all. Indexing it gives a snapshot of those chosen."""

    briefing: Briefing
    layout: np.dtype[Any]
    rows: NDArray[np.uint8]  # NumPy copies bytes far faster than nested records
    memories: dict[int, Records]  # of recurrent pilots, by seat

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: int | slice | Sequence[int] | NDArray[Any]) -> Snapshot:
        slots = np.arange(len(self))[index].reshape(-1)
        memories = {seat: memory[slots] for seat, memory in self.memories.items()}
        return replace(self, rows=self.rows[slots], memories=memories)

    def __repr__(self) -> str:
        return f"<Snapshot of {len(self)} x {self.briefing.scenario.name}>"


def rows_of(fights: Records) -> NDArray[np.uint8]:
    return fights.view(np.uint8).reshape(len(fights), -1)


def take_snapshot(simulator: Simulator) -> Snapshot:
    fights = simulator.fights
    memories = {seat: pilot.memory.copy() for seat, pilot in simulator.roster.recurrent()}
    return Snapshot(simulator.briefing, fights.dtype, rows_of(fights).copy(), memories)


def briefing_for_both(own: Briefing, other: Briefing) -> Briefing:
    """A position may have added designs to the end of either's hangars."""
    if own is other:
        return own
    first, second = (each.scenario.model_dump(exclude=NO_PART_OF_A_FIGHT) for each in (own, other))
    if first["name"] != second["name"]:
        raise InputError(f"the snapshot is of {second['name']}, and this is {first['name']}")
    if keys := [key for key in first | second if first.get(key) != second.get(key)]:
        raise InputError(f"the snapshot's scenario differs from this one in its {keys[0]}")
    pairs = list(zip(own.hangars, other.hangars, strict=True))
    if any(mine[: len(theirs)] != theirs[: len(mine)] for mine, theirs in pairs):
        raise InputError("the snapshot's scenario differs from this one in its aircraft")
    hangars = tuple(max(pair, key=len) for pair in pairs)
    return own if hangars == own.hangars else replace(own, hangars=hangars)


def check_fit(simulator: Simulator, snapshot: Snapshot) -> None:
    size, settings = len(simulator.fights), simulator.settings[0]
    if snapshot.layout != simulator.fights.dtype:
        raise InputError("the snapshot was taken under other rules")
    if len(snapshot) not in (1, size):
        wanted = "1" if size == 1 else f"1 or {size}"
        raise InputError(f"the snapshot holds {len(snapshot)} fights, not {wanted}; index it")
    fights = snapshot.rows.reshape(-1).view(snapshot.layout)
    if settings.restart == Restart.SAME_STEP and fights["over"].any():
        raise InputError("the snapshot holds a finished fight, which this environment never does")
    steps = fights["agent_steps" if simulator.in_turn else "steps"]
    if settings.max_steps and (steps[~fights["over"]] >= settings.max_steps).any():
        raise InputError(f"the snapshot is past max_episode_steps, {settings.max_steps}")


@kernel
def redraw(fights: Records, seeds: Integers) -> None:
    for slot in range(len(fights)):
        if seeds[slot] >= 0:
            redraw_dice(fights[slot], seeds[slot])


def restore(simulator: Simulator, snapshot: Snapshot, seed: Seeds) -> tuple[Observations, Masks]:
    """The simulator keeps its own pilots. With a seed, slot i has new dice from seed + i."""
    if not isinstance(snapshot, Snapshot):
        raise InputError(f"restore() takes what snapshot() returned, not {snapshot!r:.80}")
    briefing = briefing_for_both(simulator.briefing, snapshot.briefing)
    check_fit(simulator, snapshot)
    fights, seeds = simulator.fights, simulator.spread(seed)

    seats = fights["seats"]
    own = seats["pilot"], seats["lapses"], fights["agent_seats"], fights["log"]["on"]
    kept = [field.copy() for field in own]
    rows_of(fights)[:] = snapshot.rows
    for field, values in zip(own, kept, strict=True):
        field[:] = values
    if seed is not None:
        redraw(fights, seeds)
    for seat, pilot in simulator.roster.recurrent():
        pilot.forget(slice(None))
        if seat in snapshot.memories and snapshot.memories[seat].dtype == pilot.memory.dtype:
            pilot.memory[:] = snapshot.memories[seat]
    simulator.briefing = briefing
    return simulator.begin(~fights["over"])
