"""The reward for one step: the outcome, and named shaping terms."""

import numpy as np

from ..core.jit import inlined, optional
from ..core.records import Record
from ..rules.aeroduel.advanced.runways import is_on_runway
from ..rules.aeroduel.crew import is_flying
from ..rules.aeroduel.geometry import SINE
from ..rules.aeroduel.records import Craft, Fight, seat_count
from ..rules.aeroduel.terms import Flight
from ..scenarios.victory import Outcome

OUTCOME_REWARDS = np.array([0.0, 1.0, -1.0, 0.0])  # by Outcome
PER_HUNDRED_INCHES = 0.01


class Weights(Record):
    """The fields of a scenario's Shaping."""

    damage_dealt: float
    damage_taken: float
    height_gained: float
    range_closed: float
    approach: float
    draw: float
    illegal_order: float


@optional(lambda fight, craft: fight.craft[craft.target].shot_away)
def shot_from_enemies(fight: Fight, craft: Craft) -> float:
    """A side shares the credit for it."""
    total = 0.0
    for seat in range(seat_count(fight)):
        total += fight.craft[seat].shot_away if fight.craft[seat].team != craft.team else 0.0
    return total


@optional(0.0)
def approach(fight: Fight, craft: Craft) -> float:
    """It rises by about 1 as an aircraft lines up, comes down, touches the runway and stops."""
    if fight.runway.length == 0:
        return 0.0
    wide = max(0.0, abs(craft.x) - fight.runway.width / 4)
    past = max(0.0, craft.y - fight.runway.length / 2)
    error = (
        (wide + past / 4) / 60
        + craft.altitude / 30
        + craft.speed / 400
        + abs(SINE[craft.heading]) / 10
    )
    down = craft.systems.flight == Flight.TAXI and is_flying(craft) and is_on_runway(fight, craft)
    return float(down / 3 - error)


@inlined
def standing(weights: Weights, fight: Fight, craft: Craft) -> float:
    """The shaping that a position is worth. A step earns the change in it."""
    seen = craft.sighting
    place = weights.height_gained * seen.up + weights.range_closed * seen.distance
    damage = (
        weights.damage_dealt * shot_from_enemies(fight, craft)
        + weights.damage_taken * craft.shot_away
    )
    return damage - place * PER_HUNDRED_INCHES + weights.approach * approach(fight, craft)


@inlined
def outcome_reward(weights: Weights, outcome: int) -> float:
    return float(OUTCOME_REWARDS[outcome]) + weights.draw * (outcome == Outcome.DRAW)
