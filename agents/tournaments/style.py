"""Figures of how a pilot flies, from samples of what its aircraft observe."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from aero_env.rules.common import Fate
from aero_env.sim.simulator import Simulator

Sums = NDArray[np.float64]  # the number of samples, then each figure's sum

EVERY = 7  # steps between samples, which so fall on every phase of a turn
MPH = {"air_power": 100}  # in a flight model's unit of speed, where that is not 1
COS_30, COS_60 = 3**0.5 / 2, 0.5

# Each is a share of the time. Every flight model observes these entries.
SHARES: dict[str, Callable[[Callable[[str], NDArray[np.float32]]], NDArray[np.bool_]]] = {
    "above_enemy": lambda seen: seen("contact.up") > 0,
    "nose_on_enemy": lambda seen: seen("contact.direction_ahead") > COS_30,
    "behind_enemy": lambda seen: seen("contact.aspect_ahead") < -COS_60,
    "has_a_shot": lambda seen: seen("contact.odds_to_hit") > 0,
    "under_threat": lambda seen: seen("contact.odds_to_be_hit") > 0,
    "out_of_control": lambda seen: seen("own.out_of_control") > 0,
}
FIGURES = ("speed", *SHARES)


def blank_sums() -> Sums:
    """For each of two sides."""
    return np.zeros((2, 1 + len(FIGURES)))


def sample(simulator: Simulator, sums: Sums) -> None:
    """Add every aircraft that is still flying."""
    briefing, fights = simulator.briefing, simulator.fights
    for seat in np.flatnonzero(briefing.flyable).tolist():
        craft = fights["craft"][:, seat]
        flying = ~fights["over"] & (craft["fate"] == Fate.FLYING)
        seen = dict(zip(simulator.observation_names, simulator.look(seat)[0].T, strict=True))
        shares = [share(seen.__getitem__)[flying].sum() for share in SHARES.values()]
        speed = craft["speed"][flying].sum() * MPH.get(briefing.MODEL, 1)
        sums[briefing.teams[seat]] += [flying.sum(), speed, *shares]


def is_possible(sums: Sequence[float]) -> bool:
    samples, speed, *shares = sums
    return samples % 1 == 0 and abs(speed) < 1e15 and all(0 <= n <= samples < 1e15 for n in shares)


def figures(sums: Sums) -> dict[str, float]:
    """One side's means; or none, if it had no aircraft."""
    return (
        dict(zip(FIGURES, (sums[1:] / sums[0]).round(3).tolist(), strict=True)) if sums[0] else {}
    )
