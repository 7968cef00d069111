"""Climbs, dives and pull-outs (pp. 20-21). They are declared in the first phase, for the turn."""

import numpy as np

from ...core.events import note
from ...core.jit import rule
from .control import adjusted_difficulty, is_powered, strain
from .crew import in_control
from .geometry import is_vertical
from .records import Craft, Fight
from .speed import flying_speed, spare_speed, speed_for_height
from .terms import PHASES, Bank, Note, Order, Pitch

# By Pitch: the quarters of the speed that it commits, and inches gained for each 20 mph of them.
QUARTERS = np.array([0, 1, 2, 4, 1, 2, 4])
RISE = np.array([0, 1, 1, 1, -1, -1, -2])
PITCHES = len(Pitch)
SUDDEN_PITCH = 3  # difficulty of going from level to vertical, or back


@rule
def rise(pitch: int) -> int:
    return int(RISE[pitch])


@rule
def committed_speed(speed: int, pitch: int) -> int:
    return speed * int(QUARTERS[pitch]) // 20 * 5


@rule
def height_change(committed: int, pitch: int) -> float:
    """Inches in a turn."""
    return committed * rise(pitch) / 20


@rule
def is_inverted(craft: Craft) -> bool:
    """Nose up or down, there is no upside down; the bank only says how it will pull out."""
    return craft.bank == Bank.INVERTED and not is_vertical(craft.pitch)


@rule
def is_sudden(craft: Craft, pitch: int) -> bool:
    """Whether it skips the regular climb or dive between level and vertical flight."""
    if pitch == Pitch.LEVEL:
        return is_vertical(craft.pitch) and not craft.vertical_rolled
    return is_vertical(pitch) and craft.pitch == Pitch.LEVEL


@rule
def pitch_difficulty(craft: Craft, pitch: int) -> int:
    """The difficulty of a change of pitch, or -1 if it is no maneuver."""
    if not is_sudden(craft, pitch):
        return -1
    return adjusted_difficulty(craft, SUDDEN_PITCH, is_inverted(craft))


@rule
def bank_after_pitch(craft: Craft, pitch: int) -> int:
    return Bank.LEVEL if is_vertical(pitch) and pitch != craft.pitch else craft.bank


@rule
def may_pitch(craft: Craft, pitch: int) -> bool:
    if not in_control(craft) or craft.stalled or rise(pitch) * rise(craft.pitch) < 0:
        return False  # a level turn must come between a climb and a dive
    if craft.has_maneuvered and is_sudden(craft, pitch):
        return False
    if pitch == Pitch.ZOOM_CLIMB and not is_powered(craft):
        return False
    bank = bank_after_pitch(craft, pitch)
    committed = committed_speed(flying_speed(craft, bank), pitch)
    cost = speed_for_height(height_change(committed, pitch))
    return committed > 0 and (rise(pitch) < 0 or cost <= spare_speed(craft, bank))


@rule
def legal_pitches(craft: Craft, phase: int) -> int:
    legal = 1 << Pitch.LEVEL
    if phase == 0:
        for pitch in range(Pitch.SHALLOW_CLIMB, PITCHES):
            if may_pitch(craft, pitch):
                legal |= 1 << pitch
    return legal


@rule
def declare_pitch(fight: Fight, craft: Craft) -> None:
    pitch = craft.orders[Order.PITCH]
    if pitch != Pitch.LEVEL and not may_pitch(craft, pitch):
        pitch = Pitch.LEVEL  # the change of speed has ruled it out
    doomed_to_stall = pitch == Pitch.LEVEL and spare_speed(craft, craft.bank) < 0
    if doomed_to_stall and may_pitch(craft, Pitch.DIVE):
        pitch = Pitch.DIVE

    difficulty = pitch_difficulty(craft, pitch)
    if is_vertical(pitch) and pitch != craft.pitch:
        craft.gloc_degrees += 45
    elif pitch != Pitch.LEVEL and craft.pitch == Pitch.LEVEL:
        craft.gloc_degrees += 15
    craft.vertical_speed = committed_speed(craft.speed, pitch)
    craft.traded = height_change(craft.vertical_speed, pitch)
    craft.climb_rate = craft.traded / PHASES
    if pitch != Pitch.LEVEL or craft.pitch != Pitch.LEVEL:
        note(fight.log, Note.PITCH, craft.seat, pitch, craft.vertical_speed)
    craft.bank = bank_after_pitch(craft, pitch)
    craft.vertical_rolled = craft.vertical_rolled and is_vertical(pitch)
    craft.pitch = pitch
    if difficulty >= 0:
        note(fight.log, Note.STRAIN, craft.seat, Order.PITCH, difficulty)
        strain(fight, craft, difficulty)


@rule
def break_off_pitch(craft: Craft, phase: int) -> None:
    """A spin or stall ends the turn's climb or dive, and only the part flown is paid for."""
    craft.traded -= craft.climb_rate * (PHASES - phase)
    craft.pitch, craft.vertical_speed, craft.climb_rate = Pitch.LEVEL, 0, 0.0
    craft.vertical_rolled = False
