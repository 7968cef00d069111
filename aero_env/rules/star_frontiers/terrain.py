"""Obstacles: how high they count, and what a line meets among them (SF21, SF23, SF24, SF29).

A set of obstacles is a number, with bit n for obstacle n.
"""

import math
from typing import Any

from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import overload

from ...core.compiler import OPTIONS
from ...core.jit import inlined, rule
from ..aeroduel.geometry import SLACK, Vector
from .records import STRIPS, Obstacle, Terrain
from .terms import METRE, SQUARE, Feature

FINE_SQUARE, FINE_STEP = 5, 10  # metres
NONE = -1  # as an obstacle


@inlined
def lesser(first: float, second: float) -> float:
    """One instruction, where `min` takes several to look out for NaN."""
    return first if first < second else second


@inlined
def greater(first: float, second: float) -> float:
    return first if first > second else second


def first_of(obstacles: int) -> int:
    return int(obstacles & -obstacles).bit_length() - 1


@overload(first_of, jit_options=OPTIONS, strict=False)  # type: ignore[arg-type]
def compiled_first_of(obstacles: Any) -> Any:
    """Numba's integers have no `bit_length`."""
    return lambda obstacles: trailing_zeros(obstacles)  # type: ignore[call-arg]


@rule
def round_up(inches: float, step: float) -> float:
    return math.ceil(inches / step - SLACK) * step


@rule
def scale_of(fine: bool) -> tuple[float, float]:
    """The inches in a square, and in a step of height."""
    return (FINE_SQUARE * METRE, FINE_STEP * METRE) if fine else (SQUARE, SQUARE)


@rule
def clear_terrain(terrain: Terrain, fine: bool, arena_radius: float) -> None:
    terrain.count, terrain.opaque, terrain.summit = 0, 0, 0.0
    terrain.square, terrain.step = scale_of(fine)
    terrain.strips_per_inch = STRIPS / (2 * arena_radius)
    for index in range(STRIPS):
        column, row = terrain.eastward[index], terrain.northward[index]
        column.begun = column.unended = row.begun = row.unended = 0


@rule
def strip_at(terrain: Terrain, inches: float) -> int:
    """The outermost strips reach on for ever."""
    return min(max(int(inches * terrain.strips_per_inch + STRIPS / 2), 0), STRIPS - 1)


@rule
def within(terrain: Terrain, west: float, east: float, south: float, north: float) -> int:
    """All the obstacles that a rectangle touches, and perhaps some that lie near it."""
    columns, rows = terrain.eastward, terrain.northward
    across = columns[strip_at(terrain, east)].begun & columns[strip_at(terrain, west)].unended
    return across & rows[strip_at(terrain, north)].begun & rows[strip_at(terrain, south)].unended


@rule
def around(terrain: Terrain, x: float, y: float, reach: float) -> int:
    return within(terrain, x - reach, x + reach, y - reach, y + reach)


@rule
def along(terrain: Terrain, start: Vector, end: Vector) -> int:
    west, east = lesser(start[0], end[0]), greater(start[0], end[0])
    return within(terrain, west, east, lesser(start[1], end[1]), greater(start[1], end[1]))


@rule
def hill_under(terrain: Terrain, new: Obstacle) -> float:
    highest = 0.0
    for index in range(terrain.count):
        hill = terrain.obstacles[index]
        across = min(hill.east, new.east) - max(hill.west, new.west)
        up = min(hill.north, new.north) - max(hill.south, new.south)
        if hill.feature == Feature.HILL and min(across, up) > SLACK:
            highest = max(highest, hill.top)
    return highest


@rule
def fill_squares(terrain: Terrain, new: Obstacle) -> None:
    """An obstacle takes up the whole of every square that it reaches into."""
    square = terrain.square
    new.west, new.east = -round_up(-new.west, square), round_up(new.east, square)
    new.south, new.north = -round_up(-new.south, square), round_up(new.north, square)


@rule
def erect(terrain: Terrain) -> None:
    """Add the obstacle in the first free place, whose top is so far its own height.

    Hills must come before what stands on them.
    """
    new, bit = terrain.obstacles[terrain.count], 1 << terrain.count
    fill_squares(terrain, new)
    new.ground = 0.0 if new.feature == Feature.HILL else hill_under(terrain, new)
    new.top = round_up(new.ground + new.top, terrain.step)
    terrain.count, terrain.summit = terrain.count + 1, max(terrain.summit, new.top)
    terrain.opaque |= bit * (new.feature != Feature.WIRE)
    west, east = strip_at(terrain, new.west), strip_at(terrain, new.east)
    south, north = strip_at(terrain, new.south), strip_at(terrain, new.north)
    for index in range(STRIPS):
        column, row = terrain.eastward[index], terrain.northward[index]
        column.begun |= bit * (index >= west)
        column.unended |= bit * (index <= east)
        row.begun |= bit * (index >= south)
        row.unended |= bit * (index <= north)


@rule
def gap(obstacle: Obstacle, x: float, y: float) -> float:
    """From a place to its sides, as squares are counted: a diagonal is no longer than a side."""
    across = greater(obstacle.west - x, x - obstacle.east)
    return greater(across, greater(obstacle.south - y, y - obstacle.north))


@rule
def height_at(terrain: Terrain, x: float, y: float) -> float:
    height, left = 0.0, around(terrain, x, y, 0.0)
    while left:
        obstacle, left = terrain.obstacles[first_of(left)], left & left - 1
        height = greater(height, obstacle.top * (gap(obstacle, x, y) <= 0))
    return height


@rule
def span_within(start: float, end: float, low: float, high: float) -> tuple[float, float]:
    """The shares of the way from start to end between which a value is within bounds."""
    rate = 1 / (end - start if abs(end - start) > SLACK else SLACK)
    first, second = (low - start) * rate, (high - start) * rate
    return lesser(first, second), greater(first, second)


@rule
def span_over(obstacle: Obstacle, start: Vector, end: Vector) -> tuple[float, float]:
    """The shares of a line between which it is over or in an obstacle. Misses come out reversed."""
    first, last = span_within(start[0], end[0], obstacle.west, obstacle.east)
    enters, leaves = span_within(start[1], end[1], obstacle.south, obstacle.north)
    return greater(greater(first, enters), 0.0), lesser(lesser(last, leaves), 1.0)


@rule
def is_struck(obstacle: Obstacle, start: Vector, end: Vector) -> bool:
    enters, leaves = span_over(obstacle, start, end)
    rise = end[2] - start[2]
    lowest = start[2] + lesser(enters * rise, leaves * rise)
    return (enters <= leaves) & (lowest <= obstacle.top + SLACK)


@rule
def screen_between(terrain: Terrain, start: Vector, end: Vector) -> int:
    """An obstacle that blocks sight and fire along a line, or NONE."""
    screen, left = NONE, along(terrain, start, end) & terrain.opaque
    while left:
        index, left = first_of(left), left & left - 1
        screen = index if is_struck(terrain.obstacles[index], start, end) else screen
    return screen
