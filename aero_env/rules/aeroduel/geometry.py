"""Headings, an aircraft's own frame, and firing arcs (pp. 21 and 32)."""

import numpy as np

from ...core.jit import rule
from .records import Craft
from .terms import Bank, Face, Pitch

STEP = 15  # degrees in a step of heading
HEADINGS = 360 // STEP
# Rounded, so that every machine's mathematics library gives the same table.
SINE = np.sin(np.radians(STEP * np.arange(HEADINGS))).round(12)
COSINE = np.cos(np.radians(STEP * np.arange(HEADINGS))).round(12)

# Sums such as 5 x 0.8 inches must count as 4 whole inches.
SLACK = 1e-9

Vector = tuple[float, float, float]


@rule
def turn_by(craft: Craft, degrees: int) -> None:
    craft.heading = (craft.heading + degrees // STEP) % HEADINGS


@rule
def slide(craft: Craft, ahead: float, right: float) -> None:
    sine, cosine = SINE[craft.heading], COSINE[craft.heading]
    craft.x += ahead * sine + right * cosine
    craft.y += ahead * cosine - right * sine


@rule
def degrees_apart(craft: Craft, other: Craft) -> int:
    steps = abs(craft.heading - other.heading)
    return STEP * min(steps, HEADINGS - steps)


@rule
def offset(craft: Craft, other: Craft) -> Vector:
    """How far east, north and up the other is."""
    return other.x - craft.x, other.y - craft.y, other.altitude - craft.altitude


@rule
def dot(first: Vector, second: Vector) -> float:
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2]


@rule
def is_vertical(pitch: int) -> bool:
    return pitch == Pitch.ZOOM_CLIMB or pitch == Pitch.STEEP_DIVE


@rule
def level_frame(craft: Craft, vector: Vector) -> Vector:
    """East, north and up as ahead, right and up, by the heading alone."""
    east, north, up = vector
    sine, cosine = SINE[craft.heading], COSINE[craft.heading]
    return east * sine + north * cosine, east * cosine - north * sine, up


@rule
def own_frame(craft: Craft, vector: Vector) -> Vector:
    """East, north and up as distances off the nose, the right wing and the canopy."""
    ahead, right, up = level_frame(craft, vector)
    if craft.pitch == Pitch.ZOOM_CLIMB:
        ahead, up = up, -ahead
    elif craft.pitch == Pitch.STEEP_DIVE:
        ahead, up = -up, ahead
    if craft.bank == Bank.RIGHT:
        return ahead, -up, right
    if craft.bank == Bank.LEFT:
        return ahead, up, -right
    if craft.bank == Bank.INVERTED:
        return ahead, -right, -up
    return ahead, right, up


@rule
def arc_of(craft: Craft, vector: Vector) -> int:
    """The Face whose arc holds a point that far east, north and up of the aircraft."""
    ahead, right, up = own_frame(craft, vector)
    if up * up > ahead * ahead + right * right + SLACK:  # beyond 45 degrees of elevation
        return Face.TOP if up > 0 else Face.UNDER
    if 2 * abs(right) <= abs(ahead):  # between the diagonals of a 1" x 0.5" counter
        return Face.FRONT if ahead >= 0 else Face.BACK
    return Face.RIGHT if right > 0 else Face.LEFT


@rule
def opposite(face: int) -> int:
    return face ^ 1
