"""The reward for one step: the outcome, and named shaping terms."""

import numpy as np

from ..core.jit import inlined
from ..core.records import Record
from ..rules.aeroduel.records import Craft, Fight
from ..scenarios.victory import Outcome

OUTCOME_REWARDS = np.array([0.0, 1.0, -1.0, 0.0])  # by Outcome
PER_HUNDRED_INCHES = 0.01


class Weights(Record):
    """The fields of a scenario's Shaping."""

    damage_dealt: float
    damage_taken: float
    height_gained: float
    range_closed: float
    draw: float
    illegal_order: float


@inlined
def standing(weights: Weights, fight: Fight, craft: Craft) -> float:
    """The shaping that a position is worth. A step earns the change in it."""
    dealt, taken = fight.craft[craft.target].shot_away, craft.shot_away
    place = (
        weights.height_gained * craft.sighting.up + weights.range_closed * craft.sighting.distance
    )
    return weights.damage_dealt * dealt + weights.damage_taken * taken - place * PER_HUNDRED_INCHES


@inlined
def outcome_reward(weights: Weights, outcome: int) -> float:
    return float(OUTCOME_REWARDS[outcome]) + weights.draw * (outcome == Outcome.DRAW)
