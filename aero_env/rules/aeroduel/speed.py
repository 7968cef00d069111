"""Acceleration, braking, drag and stall speed (p. 20)."""

from typing import NamedTuple

import numpy as np

from ...core.events import note
from ...core.jit import inlined, rule
from .control import adjusted_difficulty, is_powered, strain
from .crew import PILOT, in_control, is_able
from .geometry import SLACK, is_vertical
from .records import Craft, Fight
from .terms import Bank, Note, Order, Pitch, Throttle

STALL_HALVES = np.array([2, 3, 4, 3])  # of the stall speed, by Bank
MPH_PER_INCH = 5  # paid for height, and got back for it
DRAG = 5
HARD_BRAKING = 3  # difficulty
# By Throttle: mph, and whether all the thrust (1) or all the safe braking (-1) is added to them.
FIXED_CHANGE = np.array([0, 5, 10, 0, -5, -10, 0, -5])
FULL_CHANGE = np.array([0, 0, 0, 1, 0, 0, -1, -1])


class Energy(NamedTuple):
    """What decides how near an aircraft is to the stall."""

    speed: int
    unused_thrust: int
    level_stall: int
    present_stall: int
    owed: int
    thrust: int
    top_speed: int


@rule
def stall_when(level_stall: int, bank: int) -> int:
    """The lowest whole speed at which it flies in this attitude."""
    return (level_stall * int(STALL_HALVES[bank]) + 1) // 2


@rule
def stall_speed(craft: Craft, bank: int) -> int:
    return stall_when(craft.design.stall_speed + craft.stall_speed_gained, bank)


@rule
def thrust(craft: Craft) -> int:
    return craft.design.acceleration * (is_powered(craft) & is_able(craft, PILOT))


@rule
def unused_thrust(craft: Craft) -> int:
    """The speed that it can still gain this turn."""
    available = max(0, min(thrust(craft), craft.design.top_speed - craft.speed))
    return available * (not craft.has_changed_speed | craft.spinning)


@rule
def speed_for_height(inches: float) -> int:
    """What a climb costs. It is negative for a dive."""
    return MPH_PER_INCH * int(inches * (1 + SLACK))


@rule
def speed_owed(craft: Craft) -> int:
    """What this turn's flying so far will take off its speed when the next turn starts."""
    too_fast = (craft.speed > craft.design.top_speed) & (craft.pitch < Pitch.SHALLOW_DIVE)
    drag = DRAG * (too_fast | (thrust(craft) == 0))
    return craft.slowed + speed_for_height(craft.traded) + drag


@inlined
def energy_of(craft: Craft) -> Energy:
    level, present = stall_speed(craft, Bank.LEVEL), stall_speed(craft, craft.bank)
    return Energy(
        craft.speed,
        unused_thrust(craft),
        level,
        present,
        speed_owed(craft),
        thrust(craft),
        craft.design.top_speed,
    )


@rule
def flying_speed(energy: Energy, bank: int) -> int:
    """Its speed after any acceleration that the stall forces on it, now or in this attitude."""
    needed = max(energy.present_stall, stall_when(energy.level_stall, bank))
    return energy.speed + energy.unused_thrust * (energy.speed < needed)


@rule
def is_too_slow(energy: Energy, bank: int) -> bool:
    return flying_speed(energy, bank) < stall_when(energy.level_stall, bank)


@inlined
def spare_speed(energy: Energy, bank: int) -> int:
    """The speed that it can spend in this attitude and not stall, now or next turn.

    An order that costs more is illegal: the book says that a slow aircraft must dive or
    accelerate. The result is negative if the attitude alone would stall it.
    """
    speed, stall = flying_speed(energy, bank), stall_when(energy.level_stall, bank)
    spare = speed - energy.owed + energy.thrust * (stall <= energy.top_speed) - stall
    return spare if speed >= stall else -1


@rule
def speed_change(craft: Craft, throttle: int, unused: int) -> int:
    full = int(FULL_CHANGE[throttle])
    return int(FIXED_CHANGE[throttle]) + full * (unused if full > 0 else craft.design.safe_braking)


@inlined
def legal_throttles(craft: Craft, phase: int, energy: Energy) -> int:
    """Speed changes once a turn: up in any phase, down only in the first."""
    legal = 1 << Throttle.HOLD
    margin, unused = energy.speed - energy.present_stall, energy.unused_thrust
    for throttle in range(Throttle.ACCELERATE_5, Throttle.BRAKE_5):
        change = speed_change(craft, throttle, unused)
        enough = (margin + change >= 0) | (change == unused)
        legal |= ((change > 0) & (change <= unused) & enough) << throttle
    if phase == 0 and in_control(craft):
        spare = min(margin, spare_speed(energy, craft.bank))
        for throttle in range(Throttle.BRAKE_5, Throttle.BRAKE_HARD + 1):
            legal |= (-speed_change(craft, throttle, unused) <= spare) << throttle
        if is_vertical(craft.pitch):
            legal &= ~(1 << Throttle.BRAKE_HARD)
    return legal


@rule
def change_speed(fight: Fight, craft: Craft, change: int) -> None:
    if change != 0:
        craft.speed += change
        craft.has_changed_speed = True
        note(fight.log, Note.THROTTLE, craft.seat, 0, change)


@inlined
def hold_flying_speed(fight: Fight, craft: Craft) -> None:
    """An aircraft under its stall speed accelerates if it can."""
    if craft.speed < stall_speed(craft, craft.bank):
        change_speed(fight, craft, unused_thrust(craft))


@rule
def throttle_difficulty(craft: Craft, throttle: int) -> int:
    """The difficulty of a speed change, or -1 if it is no maneuver."""
    if throttle != Throttle.BRAKE_HARD:
        return -1
    return adjusted_difficulty(craft, HARD_BRAKING, craft.bank == Bank.INVERTED)


@inlined
def work_throttle(fight: Fight, craft: Craft) -> None:
    throttle = craft.orders[Order.THROTTLE]
    if throttle == Throttle.HOLD:
        hold_flying_speed(fight, craft)
        return
    change_speed(fight, craft, speed_change(craft, throttle, unused_thrust(craft)))
    difficulty = throttle_difficulty(craft, throttle)
    if difficulty >= 0:
        note(fight.log, Note.STRAIN, craft.seat, Order.THROTTLE, difficulty)
        strain(fight, craft, difficulty)
