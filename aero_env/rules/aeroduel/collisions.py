"""Flying too near another aircraft, and into it (p. 24)."""

import math

from ...core.dice import pick
from ...core.events import note
from ...core.jit import rule
from .control import threaten
from .damage import ram, roll_ram_damage, take_stock
from .geometry import Vector, arc_of, degrees_apart, dot, nearest_point, offset
from .records import Craft, Fight
from .terms import Face, Hazard, Note
from .wings import check_weaker_wing

TOUCHING, NEAR, IN_WAKE = 0.5, 2.0, 4.0  # inches
NEAR_HAZARD, WAKE_HAZARD = 2, 4


@rule
def crowding(distance: float, face: int) -> int:
    """The hazard of flying so far off that Face of another craft; the larger, if both apply."""
    if distance > IN_WAKE:
        return 0
    return WAKE_HAZARD if face == Face.BACK else NEAR_HAZARD if distance <= NEAR else 0


@rule
def crowding_by(craft: Craft, other: Craft) -> int:
    from_other = offset(other, craft)
    return crowding(math.sqrt(dot(from_other, from_other)), arc_of(other, from_other))


@rule
def threaten_crowding(craft: Craft) -> None:
    hazard = Hazard.WAKE if craft.crowding == WAKE_HAZARD else Hazard.NEAR_MISS
    threaten(craft, hazard, craft.crowding)


@rule
def check_crowding(craft: Craft, hazard: int) -> None:
    """The hazard comes on entering the space, and again as each turn starts there."""
    before, craft.crowding = craft.crowding, hazard
    if craft.crowding > before:
        threaten_crowding(craft)


@rule
def offset_before(craft: Craft, other: Craft) -> Vector:
    up = other.last_altitude - craft.last_altitude
    return other.last_x - craft.last_x, other.last_y - craft.last_y, up


@rule
def paths_cross(craft: Craft, other: Craft) -> bool:
    """Whether they came to touch during the phase, each moving evenly along a straight line."""
    start = offset_before(craft, other)
    nearest = nearest_point(start, offset(craft, other))
    return dot(nearest, nearest) <= TOUCHING**2 < dot(start, start)


@rule
def thirds_of_mass(craft: Craft) -> int:
    """The damage modifier for its weight, times three."""
    weight = craft.design.weight
    return (1 if weight <= 2000 else 2) if weight <= 4000 else 3 * ((weight - 1) // 4000)


@rule
def round_up_to_5(speed: int, divisor: int) -> int:
    return -(-speed // (5 * divisor)) * 5


@rule
def temporary_speed(craft: Craft, other: Craft) -> int:
    own, both = thirds_of_mass(craft), thirds_of_mass(craft) + thirds_of_mass(other)
    quarters = (8 * own + both) // (2 * both)  # its share of the mass, to the nearest quarter
    return round_up_to_5(craft.speed * quarters, 4)


@rule
def exchange_speed(rammer: Craft, rammed: Craft, noses: int) -> int:
    """Set the speeds that follow a collision, and return the collision speed."""
    angle = 180 if noses == 2 else degrees_apart(rammer, rammed)
    first, second = temporary_speed(rammer, rammed), temporary_speed(rammed, rammer)
    closing = rammer.speed + rammed.speed if angle > 90 else abs(rammer.speed - rammed.speed)
    if 45 < angle < 135:  # T-bone
        closing, rammer.speed = rammer.speed, first
    elif noses == 0:  # sideswipe
        closing = round_up_to_5(closing, 4)
    elif angle >= 135:  # head-on
        rammer.speed, rammed.speed = max(0, first - second), max(0, second - first)
    else:  # rear-end
        rammer.speed = rammed.speed = first + second
    return closing


@rule
def suffer_collision(fight: Fight, craft: Craft, other: Craft, face: int, damage: int) -> None:
    ram(fight, craft, face, damage * thirds_of_mass(other) // 3)
    take_stock(fight, craft, False)
    threaten(craft, Hazard.COLLISION, craft.design.collision_hazard)
    check_weaker_wing(fight, craft, False)


@rule
def collide(fight: Fight, craft: Craft, other: Craft) -> None:
    face = arc_of(craft, offset_before(craft, other))
    other_face = arc_of(other, offset_before(other, craft))
    nose, other_nose = 1 if face == Face.FRONT else 0, 1 if other_face == Face.FRONT else 0
    # The rammer is the one that led with its nose, or else the faster, or else either.
    if (nose - other_nose or craft.speed - other.speed or 1 - 2 * pick(fight.dice, 2)) > 0:
        speed = exchange_speed(craft, other, nose + other_nose)
    else:
        speed = exchange_speed(other, craft, nose + other_nose)
    note(fight.log, Note.COLLISION, craft.seat, other.seat, speed)
    damage = roll_ram_damage(fight, speed)
    suffer_collision(fight, craft, other, face, damage)
    suffer_collision(fight, other, craft, other_face, damage)
