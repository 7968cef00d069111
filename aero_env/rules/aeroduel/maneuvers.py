"""Rolls, turns, shifts, drifts, vertical rolls and the lag roll (pp. 21-22)."""

import numpy as np

from ...core.events import note
from ...core.jit import rule
from .charts import inches_in_phase
from .climbing import is_inverted
from .control import adjusted_difficulty, strain
from .crew import in_control
from .geometry import STEP, is_vertical, slide, turn_by
from .records import Craft, Fight
from .speed import hold_flying_speed, spare_speed, stall_speed
from .terms import Bank, Maneuver, Note, Order, Pitch

# By Maneuver, with right as positive. The reversal exists only as a vertical roll.
SIDE = np.array([0, -1, 1, 0, *[-1, 1] * 8, 1])
QUARTER_ROLLS = np.array([0, 3, 1, 2, *[0] * 17])
INCHES = np.array([0] * 4 + [0.25] * 2 + [0.5] * 2 + [0] * 13)
DEGREES = np.array([0] * 8 + [15, 15, 30, 30, 45, 45, 60, 60, 90, 90, 135, 135, 180])
LISTED_DIFFICULTY = np.array([0, 0, 0, 2, 1, 1, 3, 3, *DEGREES[8:] // STEP])

BANK_SIDE = np.array([0, 1, 0, -1])
SINK = np.array([0, 0.5, 1.5, 0.5])  # inches lost in a turn, by Bank
HEADING_CHANGES = sum(1 << maneuver for maneuver in Maneuver if DEGREES[maneuver])
DRIFT_COST, LAG_ROLL_COST = 10, 5  # mph
FOIL_SPEED = 60
ROLLED, DRIFTED, ROLLED_OVER = 1, 2, 3  # the parts of a lag roll


@rule
def banked_toward(craft: Craft, side: int) -> bool:
    return int(BANK_SIDE[craft.bank]) == side


@rule
def is_lag_turn(craft: Craft, maneuver: int) -> bool:
    turning = int(DEGREES[maneuver]) > 0
    return craft.lag_roll == ROLLED_OVER and turning and banked_toward(craft, SIDE[maneuver])


@rule
def is_drift(maneuver: int) -> bool:
    return maneuver == Maneuver.DRIFT_LEFT or maneuver == Maneuver.DRIFT_RIGHT


@rule
def lag_roll_after(craft: Craft, maneuver: int) -> int:
    """Roll onto a wing, drift that way and roll right over, in consecutive phases."""
    if craft.bank == Bank.LEVEL and QUARTER_ROLLS[maneuver] % 2 == 1:
        return ROLLED
    if craft.lag_roll == ROLLED and is_drift(maneuver) and banked_toward(craft, SIDE[maneuver]):
        return DRIFTED
    return ROLLED_OVER if craft.lag_roll == DRIFTED and maneuver == Maneuver.ROLL_180 else 0


@rule
def bank_after(craft: Craft, maneuver: int) -> int:
    return (craft.bank + int(QUARTER_ROLLS[maneuver])) % 4


@rule
def speed_cost(craft: Craft, maneuver: int) -> int:
    if is_drift(maneuver):
        return DRIFT_COST
    if maneuver == Maneuver.ROLL_180:
        return LAG_ROLL_COST if craft.lag_roll == DRIFTED else 0
    return int(DEGREES[maneuver]) // STEP * (5 if banked_toward(craft, SIDE[maneuver]) else 10)


@rule
def maneuver_difficulty(craft: Craft, maneuver: int) -> int:
    if is_vertical(craft.pitch):
        return adjusted_difficulty(craft, 1 if craft.pitch == Pitch.ZOOM_CLIMB else 2, False)
    listed = int(LISTED_DIFFICULTY[maneuver])
    if maneuver >= Maneuver.SHIFT_LEFT and not banked_toward(craft, SIDE[maneuver]):
        listed *= 2
    if DEGREES[maneuver] > 0 and craft.speed > FOIL_SPEED:
        listed -= craft.design.foils
    if is_lag_turn(craft, maneuver):
        listed -= 1
    return adjusted_difficulty(craft, listed, is_inverted(craft))


@rule
def legal_maneuvers(craft: Craft, phase: int) -> int:
    legal = 1 << Maneuver.STRAIGHT
    if craft.has_maneuvered or not in_control(craft) or inches_in_phase(craft.speed, phase) < 1:
        return legal
    if is_vertical(craft.pitch):
        # The first phase is for pulling out or not. A rolled climb ends upside down.
        flies_on = craft.pitch == Pitch.STEEP_DIVE or spare_speed(craft, Bank.INVERTED) >= 0
        return legal | HEADING_CHANGES if phase > 0 and flies_on else legal

    for maneuver in range(Maneuver.ROLL_LEFT, Maneuver.SHIFT_LEFT):
        bank = bank_after(craft, maneuver)
        safer = stall_speed(craft, bank) < stall_speed(craft, craft.bank)
        if safer or speed_cost(craft, maneuver) <= spare_speed(craft, bank):
            legal |= 1 << maneuver
    spare = spare_speed(craft, craft.bank)
    for maneuver in range(Maneuver.SHIFT_LEFT, Maneuver.LEFT_90):
        allowed = maneuver < Maneuver.LEFT_60 or is_lag_turn(craft, maneuver)
        if allowed and speed_cost(craft, maneuver) <= spare:
            legal |= 1 << maneuver
    return legal


@rule
def swerve(craft: Craft, maneuver: int) -> None:
    """Turn, shift or drift, whether by choice or not, and owe the speed for it."""
    craft.slowed += speed_cost(craft, maneuver)
    slide(craft, 0.0, SIDE[maneuver] * INCHES[maneuver])
    turn_by(craft, SIDE[maneuver] * DEGREES[maneuver])


@rule
def sink(craft: Craft) -> None:
    """Wings off the level lose height, once a turn, for the worst attitude held."""
    due = 0.0 if is_vertical(craft.pitch) else SINK[craft.bank]
    if due > craft.sunk:
        craft.altitude -= due - craft.sunk
        craft.sunk = due


@rule
def fly_maneuver(fight: Fight, craft: Craft) -> None:
    maneuver = craft.orders[Order.MANEUVER]
    # An earlier part of the orders may have spent the maneuver, or the speed that it needs.
    if maneuver == Maneuver.STRAIGHT or not legal_maneuvers(craft, fight.phase) >> maneuver & 1:
        craft.last_side = craft.lag_roll = 0
        return
    difficulty = maneuver_difficulty(craft, maneuver)
    if is_vertical(craft.pitch):
        note(fight.log, Note.VERTICAL_ROLL, craft.seat, maneuver, difficulty)
        turn_by(craft, SIDE[maneuver] * DEGREES[maneuver])
        craft.vertical_rolled = True
        craft.bank = Bank.INVERTED if craft.pitch == Pitch.ZOOM_CLIMB else Bank.LEVEL
    else:
        note(fight.log, Note.MANEUVER, craft.seat, maneuver, difficulty)
        if not is_lag_turn(craft, maneuver):
            craft.gloc_degrees += DEGREES[maneuver]
        swerve(craft, maneuver)
        craft.lag_roll = lag_roll_after(craft, maneuver)
        craft.bank = bank_after(craft, maneuver)
    craft.last_side = SIDE[maneuver]
    hold_flying_speed(fight, craft)
    strain(fight, craft, difficulty)
