"""Rolls, turns, shifts, drifts, vertical rolls and the lag roll (pp. 21-22)."""

import numpy as np
from numpy.typing import NDArray

from ...core.events import note
from ...core.jit import inlined, rule
from .charts import inches_in_phase
from .climbing import is_inverted
from .control import adjusted_difficulty, strain
from .crew import in_control
from .geometry import BANK_SIDE, STEP, is_vertical, slide, turn_by
from .records import Craft, Fight
from .speed import Energy, energy_of, hold_flying_speed, spare_speed, stall_when
from .terms import Bank, Maneuver, Note, Order, Pitch

# By Maneuver, with right as positive. The reversal exists only as a vertical roll.
SIDE = np.array([0, -1, 1, 0, *[-1, 1] * 8, 1])
QUARTER_ROLLS = np.array([0, 3, 1, 2, *[0] * 17])
INCHES = np.array([0] * 4 + [0.25] * 2 + [0.5] * 2 + [0] * 13)
DEGREES = np.array([0] * 8 + [15, 15, 30, 30, 45, 45, 60, 60, 90, 90, 135, 135, 180])
STEPS = SIDE * DEGREES // STEP
LISTED_DIFFICULTY = np.array([0, 0, 0, 2, 1, 1, 3, 3, *DEGREES[8:] // STEP])

SINK = np.array([0, 0.5, 1.5, 0.5])  # inches lost in a turn, by Bank
DRIFT_COST, LAG_ROLL_COST = 10, 5  # mph
FOIL_SPEED = 60
ROLLED, DRIFTED, ROLLED_OVER = 1, 2, 3  # the parts of a lag roll

# By Bank and Maneuver. Unless banked into it, a maneuver is twice as hard, a turn twice as slow.
WITH_BANK = np.outer(BANK_SIDE, SIDE) > 0
DOUBLING = np.where(WITH_BANK | (QUARTER_ROLLS > 0), 1, 2)
SPEED_COST = DEGREES // STEP * 5 * DOUBLING + DRIFT_COST * (INCHES == 0.5)


def bits(chosen: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Sets of maneuvers, each as the bits of a number."""
    return np.asarray(chosen @ (1 << np.arange(len(Maneuver))))


SWERVES = (INCHES > 0) | (DEGREES > 0)
ROLLS = int(bits(QUARTER_ROLLS > 0))
HEADING_CHANGES = int(bits(DEGREES > 0))
UP_TO_45 = int(bits(SWERVES & (DEGREES <= 45)))
UP_TO_60 = bits(SWERVES & (DEGREES <= 60) & WITH_BANK)  # by Bank, after a lag roll
# By Bank, and by spare speed from -1 mph.
AFFORDABLE = bits(SPEED_COST[:, None] <= np.arange(-1, 31)[:, None])


@rule
def is_lag_turn(craft: Craft, maneuver: int) -> bool:
    turning_in = bool(WITH_BANK[craft.bank, maneuver] & (DEGREES[maneuver] > 0))
    return turning_in & (craft.lag_roll == ROLLED_OVER)


@rule
def lag_roll_after(craft: Craft, maneuver: int) -> int:
    """Roll onto a wing, drift that way and roll right over, in consecutive phases."""
    rolls = (craft.bank == Bank.LEVEL) & (QUARTER_ROLLS[maneuver] % 2 == 1)
    drifts = (
        (craft.lag_roll == ROLLED) & (INCHES[maneuver] == 0.5) & WITH_BANK[craft.bank, maneuver]
    )
    rolls_over = (craft.lag_roll == DRIFTED) & (maneuver == Maneuver.ROLL_180)
    return int(ROLLED * rolls + DRIFTED * drifts + ROLLED_OVER * rolls_over)


@rule
def bank_after(craft: Craft, maneuver: int) -> int:
    return (craft.bank + int(QUARTER_ROLLS[maneuver])) & 3


@rule
def speed_cost(craft: Craft, maneuver: int) -> int:
    ends_lag_roll = (craft.lag_roll == DRIFTED) & (maneuver == Maneuver.ROLL_180)
    return int(SPEED_COST[craft.bank, maneuver]) + LAG_ROLL_COST * ends_lag_roll


@inlined
def maneuver_difficulty(craft: Craft, maneuver: int) -> int:
    if is_vertical(craft.pitch):
        return adjusted_difficulty(craft, 1 if craft.pitch == Pitch.ZOOM_CLIMB else 2, False)
    listed = int(LISTED_DIFFICULTY[maneuver] * DOUBLING[craft.bank, maneuver])
    foils = craft.design.foils * bool((DEGREES[maneuver] > 0) & (craft.speed > FOIL_SPEED))
    return adjusted_difficulty(
        craft, listed - foils - craft.easing - is_lag_turn(craft, maneuver), is_inverted(craft)
    )


@inlined
def legal_maneuvers(craft: Craft, phase: int, energy: Energy) -> int:
    straight = 1 << Maneuver.STRAIGHT
    if craft.has_maneuvered or not in_control(craft):
        return straight
    if craft.speed < 50 and inches_in_phase(craft.speed, phase) < 1:
        return straight
    if is_vertical(craft.pitch):
        # The first phase is for pulling out or not. A rolled climb ends upside down.
        flies_on = (craft.pitch == Pitch.STEEP_DIVE) | (spare_speed(energy, Bank.INVERTED) >= 0)
        return straight | HEADING_CHANGES * (flies_on & (phase > 0))

    legal = UP_TO_45 | int(UP_TO_60[craft.bank]) * (craft.lag_roll == ROLLED_OVER)
    spare = min(max(spare_speed(energy, craft.bank) + 1, 0), AFFORDABLE.shape[1] - 1)
    legal &= int(AFFORDABLE[craft.bank, spare])
    if spare_speed(energy, Bank.INVERTED) >= LAG_ROLL_COST:
        return straight | legal | ROLLS  # fast enough for any attitude
    for roll in range(Maneuver.ROLL_LEFT, Maneuver.ROLL_180 + 1):
        bank = bank_after(craft, roll)
        safer = stall_when(energy.level_stall, bank) < energy.present_stall
        legal |= (safer | (speed_cost(craft, roll) <= spare_speed(energy, bank))) << roll
    return straight | legal


@rule
def is_still_legal(craft: Craft, phase: int, maneuver: int) -> bool:
    return legal_maneuvers(craft, phase, energy_of(craft)) >> maneuver & 1 == 1


@inlined
def wants_maneuver(craft: Craft, phase: int) -> bool:
    """The earlier parts of the orders may have spent the maneuver, or the speed that it needs."""
    maneuver = craft.orders[Order.MANEUVER]
    if maneuver == Maneuver.STRAIGHT or not in_control(craft):
        return False
    alone = craft.orders[Order.THROTTLE] + craft.orders[Order.PITCH] + craft.has_maneuvered == 0
    return alone or is_still_legal(craft, phase, maneuver)


@inlined
def swerve(craft: Craft, maneuver: int) -> None:
    """Turn, shift or drift, whether by choice or not, and owe the speed for it."""
    craft.slowed += speed_cost(craft, maneuver)
    slide(craft, 0.0, SIDE[maneuver] * INCHES[maneuver])
    turn_by(craft, STEPS[maneuver])


@rule
def sink(craft: Craft) -> None:
    """Wings off the level lose height, once a turn, for the worst attitude held."""
    due = max(craft.sunk, SINK[craft.bank] * (not is_vertical(craft.pitch)))
    craft.altitude -= due - craft.sunk
    craft.sunk = due


@rule
def fly_maneuver(fight: Fight, craft: Craft) -> None:
    maneuver = craft.orders[Order.MANEUVER]
    difficulty = maneuver_difficulty(craft, maneuver)
    if is_vertical(craft.pitch):
        note(fight.log, Note.VERTICAL_ROLL, craft.seat, maneuver, difficulty)
        turn_by(craft, STEPS[maneuver])
        craft.vertical_rolled = True
        craft.bank = Bank.INVERTED if craft.pitch == Pitch.ZOOM_CLIMB else Bank.LEVEL
    else:
        note(fight.log, Note.MANEUVER, craft.seat, maneuver, difficulty)
        craft.gloc_degrees += DEGREES[maneuver] * (not is_lag_turn(craft, maneuver))
        swerve(craft, maneuver)
        craft.lag_roll = lag_roll_after(craft, maneuver)
        craft.bank = bank_after(craft, maneuver)
    craft.last_side = SIDE[maneuver]
    hold_flying_speed(fight, craft)
    strain(fight, craft, difficulty)
