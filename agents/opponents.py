"""Who the learner flies against: each opponent has its own share of the fights."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from aero_env.pilots.loader import Pilot
from aero_env.pilots.network import Network
from aero_env.sim.simulator import Simulator

from .recipe import SELF

REMEMBERED = 8  # copies of the learner that self-play draws from


class Opponents:
    def __init__(
        self,
        simulator: Simulator,
        shares: Mapping[str, float],
        pilots: Mapping[str, Pilot],
        seed: int,
    ) -> None:
        self.simulator, self.seat = simulator, 1 - simulator.agents.start
        # Each gets one fight, and its share of the rest.
        spare = len(simulator.fights) - len(shares)
        cuts = np.cumsum([0, *shares.values()]) / sum(shares.values())
        ends = ((cuts * spare).round().astype(int) + np.arange(len(cuts))).tolist()
        self.slots = {name: slice(*span) for name, span in zip(shares, pairwise(ends), strict=True)}
        self.names = [
            name for name, span in zip(shares, np.diff(ends), strict=True) for _ in range(span)
        ]
        self.copies: list[Network] = []
        self.random = np.random.default_rng(seed)
        for name, pilot in pilots.items():
            simulator.seat_pilot(self.seat, pilot, self.slots[name])

    def add_copy(self, learner: Network) -> None:
        """Self-play goes on against one of the latest copies, lest old styles be forgotten."""
        if SELF in self.slots:
            self.copies = [*self.copies, learner][-REMEMBERED:]
            chosen = self.copies[self.random.integers(len(self.copies))]
            self.simulator.seat_pilot(self.seat, chosen, self.slots[SELF])
