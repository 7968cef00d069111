"""The reward for one step: the outcome, and named shaping terms."""

import numpy as np

from ..core.jit import rule
from ..core.records import Record

OUTCOME_REWARDS = np.array([0.0, 1.0, -1.0, 0.0])  # by Outcome


class Weights(Record):
    """The fields of a scenario's Shaping."""

    damage_dealt: float
    damage_taken: float
    illegal_order: float


@rule
def reward(weights: Weights, outcome: int, dealt: float, taken: float, legal: bool) -> float:
    shaping = weights.damage_dealt * dealt + weights.damage_taken * taken
    return float(OUTCOME_REWARDS[outcome]) + shaping + (0.0 if legal else weights.illegal_order)
