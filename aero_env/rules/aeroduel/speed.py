"""Acceleration, braking, drag and stall speed (p. 20)."""

import numpy as np

from ...core.events import note
from ...core.jit import rule
from .control import adjusted_difficulty, is_powered, strain
from .crew import PILOT, in_control, is_able
from .geometry import SLACK, is_vertical
from .records import Craft, Fight
from .terms import Bank, Note, Order, Pitch, Throttle

STALL_HALVES = np.array([2, 3, 4, 3])  # of the stall speed, by Bank
MPH_PER_INCH = 5  # paid for height, and got back for it
DRAG = 5
HARD_BRAKING = 3  # difficulty


@rule
def stall_speed(craft: Craft, bank: int) -> int:
    """The lowest whole speed at which it flies in this attitude."""
    level = craft.design.stall_speed + craft.stall_speed_gained
    return (level * int(STALL_HALVES[bank]) + 1) // 2


@rule
def thrust(craft: Craft) -> int:
    return craft.design.acceleration if is_powered(craft) and is_able(craft, PILOT) else 0


@rule
def unused_thrust(craft: Craft) -> int:
    """The speed that it can still gain this turn."""
    if craft.has_changed_speed or craft.spinning:
        return 0
    return max(0, min(thrust(craft), craft.design.top_speed - craft.speed))


@rule
def speed_for_height(inches: float) -> int:
    """What a climb costs. It is negative for a dive."""
    return MPH_PER_INCH * int(inches + (SLACK if inches > 0 else -SLACK))


@rule
def speed_owed(craft: Craft) -> int:
    """What this turn's flying so far will take off its speed when the next turn starts."""
    owed = craft.slowed + speed_for_height(craft.traded)
    too_fast = craft.speed > craft.design.top_speed and craft.pitch < Pitch.SHALLOW_DIVE
    return owed + DRAG if thrust(craft) == 0 or too_fast else owed


@rule
def flying_speed(craft: Craft, bank: int) -> int:
    """Its speed after any acceleration that the stall forces on it, now or in this attitude."""
    needed = max(stall_speed(craft, craft.bank), stall_speed(craft, bank))
    return craft.speed + (unused_thrust(craft) if craft.speed < needed else 0)


@rule
def spare_speed(craft: Craft, bank: int) -> int:
    """The speed that it can spend in this attitude and not stall, now or next turn.

    An order that costs more is illegal: the book says that a slow aircraft must dive or
    accelerate. The result is negative if the attitude alone would stall it.
    """
    speed, stall = flying_speed(craft, bank), stall_speed(craft, bank)
    if speed < stall:
        return -1
    next_thrust = thrust(craft) if stall <= craft.design.top_speed else 0
    return speed - speed_owed(craft) + next_thrust - stall


@rule
def speed_change(craft: Craft, throttle: int) -> int:
    if throttle == Throttle.ACCELERATE_FULL:
        return unused_thrust(craft)
    if throttle < Throttle.BRAKE_5:
        return 5 * (throttle - Throttle.HOLD)
    if throttle < Throttle.BRAKE_FULL:
        return -5 * (1 + throttle - Throttle.BRAKE_5)
    return -craft.design.safe_braking - 5 * (throttle - Throttle.BRAKE_FULL)


@rule
def legal_throttles(craft: Craft, phase: int) -> int:
    """Speed changes once a turn: up in any phase, down only in the first."""
    legal = 1 << Throttle.HOLD
    if craft.has_changed_speed:
        return legal
    margin, available = craft.speed - stall_speed(craft, craft.bank), unused_thrust(craft)
    for throttle in range(Throttle.ACCELERATE_5, Throttle.BRAKE_5):
        change = speed_change(craft, throttle)
        if 0 < change <= available and (margin + change >= 0 or change == available):
            legal |= 1 << throttle
    if phase == 0 and in_control(craft):
        spare = min(margin, spare_speed(craft, craft.bank))
        hardest = Throttle.BRAKE_FULL if is_vertical(craft.pitch) else Throttle.BRAKE_HARD
        for throttle in range(Throttle.BRAKE_5, hardest + 1):
            if -speed_change(craft, throttle) <= spare:
                legal |= 1 << throttle
    return legal


@rule
def change_speed(fight: Fight, craft: Craft, change: int) -> None:
    if change != 0:
        craft.speed += change
        craft.has_changed_speed = True
        note(fight.log, Note.THROTTLE, craft.seat, 0, change)


@rule
def hold_flying_speed(fight: Fight, craft: Craft) -> None:
    """An aircraft under its stall speed accelerates if it can."""
    change_speed(fight, craft, flying_speed(craft, craft.bank) - craft.speed)


@rule
def throttle_difficulty(craft: Craft, throttle: int) -> int:
    """The difficulty of a speed change, or -1 if it is no maneuver."""
    if throttle != Throttle.BRAKE_HARD:
        return -1
    return adjusted_difficulty(craft, HARD_BRAKING, craft.bank == Bank.INVERTED)


@rule
def work_throttle(fight: Fight, craft: Craft) -> None:
    throttle = craft.orders[Order.THROTTLE]
    change_speed(fight, craft, speed_change(craft, throttle))
    hold_flying_speed(fight, craft)
    difficulty = throttle_difficulty(craft, throttle)
    if difficulty >= 0:
        note(fight.log, Note.STRAIN, craft.seat, Order.THROTTLE, difficulty)
        strain(fight, craft, difficulty)
