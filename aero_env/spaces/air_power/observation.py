"""What a pilot sees. Every entry lies between -1 and 1, and has its scale in brackets."""

import math
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from ...core.jit import inlined, rule
from ...core.records import Array, Float32, Record
from ...rules.air_power.damage import health
from ...rules.air_power.grid import (
    COSINE,
    SINE,
    ahead_and_right,
    bearing,
    from_middle,
    is_on_hexside,
)
from ...rules.air_power.guns import (
    SHOTS_A_TURN,
    can_aim,
    gunsight_modifier,
    has_shot_left,
    odds_to_hit,
)
from ...rules.air_power.maneuvers import fps_to_finish, is_roll
from ...rules.air_power.records import Craft, Fight
from ...rules.air_power.speed import limits, net_accel
from ...rules.air_power.terms import RATES, Figure
from ...rules.air_power.terms import Flight as FlightType
from ...rules.common import is_flying
from ...scenarios.air_power.briefing import AirPowerBriefing
from ...scenarios.air_power.setup import Setup
from ..durability import fighter_entries
from ..entries import entry_names
from .durability import see_durability

# What counts as 1.
PER_SPEED, PER_MARGIN, PER_ACCEL, PER_FPS = 1 / 14, 1 / 4, 1 / 10, 1 / 8
PER_ALTITUDE, PER_HEIGHT_GAP = 1 / 64, 1 / 8  # levels
PER_OFFSET, PER_NEAR_OFFSET, PER_RANGE = 1 / 16, 1 / 4, 1 / 48  # hexes
CLOSE = 2  # hexes at which closeness is a half
HEXES_PER_LEVEL = 1000 / 1760

CLIMB = np.array([0, 0.5, 0.25, 1, -0.5, -0.25, -1, 0, 0])  # by Flight
HARDNESS = np.array([0.2, 0.4, 0.6, 0.8, 1, *[0] * (len(Figure) - RATES)])  # by Figure


class Condition(Record):
    health: Float32
    ammunition: Float32


class Flight(Record):
    """What both pilots know of one aircraft. The enemy is the nearest."""

    speed: Float32  # its speed [14]
    altitude: Float32  # its altitude [64 levels]
    bank_right: Float32  # its bank
    climb: Float32  # sustained 0.25, zoom 0.5, vertical 1; unloaded, steep and vertical dives < 0
    turn_right: Float32  # the turn in hand, from EZ at 0.2 to ET at 1
    can_fire: Float32  # it has a shot left, and may aim
    stalled: Float32  # it is stalled
    out_of_control: Float32  # it has departed
    yet_to_move: Float32  # in this game-turn
    damage: Condition  # the share left


class Cockpit(Record):
    opening: Float32  # its next order opens a move
    fps_left: Float32  # of the move in hand [8]
    half_fp: Float32  # it carries half an FP
    hfps_first: Float32  # of the move in hand [8]
    vfps_owed: Float32  # likewise [8]
    vfps_allowed: Float32  # likewise [8]
    stall_margin: Float32  # speed above the minimum [4]
    top_margin: Float32  # speed below the maximum [4]
    accel: Float32  # net so far, with what was carried [10]
    on_hexside: Float32  # it is on one
    carrying: Float32  # FPs have gone toward a turn or maneuver
    fps_to_finish: Float32  # the FPs that the turn or maneuver in hand still needs [4]
    snap_right: Float32  # it is the maneuver in hand; -1 to the left
    slide_right: Float32  # likewise
    roll_right: Float32  # likewise
    facings: Float32  # those made in this move [4]
    gunsight: Float32  # its modifier [4]
    recovery: Float32  # the FPs until it may shoot after an ET [4]
    tracking: Float32  # the FPs in a row that it has flown behind the enemy [4]
    shots_left: Float32  # in this game-turn [2]


class Contact(Record):
    """Where the nearest enemy is, by one's own heading, and the shots that lie between."""

    ahead: Float32  # how far ahead it is [16 hexes]
    right: Float32  # how far to the right [16 hexes]
    up: Float32  # how far above [8 levels]
    near_ahead: Float32  # `ahead` again, finer [4 hexes]
    near_right: Float32  # `right` again, finer [4 hexes]
    near_up: Float32  # `up` again, finer [2 levels]
    range: Float32  # how far away [48 hexes]
    closeness: Float32  # 2 / (2 + range)
    direction_ahead: Float32  # of the unit vector toward it
    direction_right: Float32  # likewise
    direction_up: Float32  # likewise
    heading_ahead: Float32  # the cosine of its heading
    heading_right: Float32  # the sine of its heading
    aspect_ahead: Float32  # of the direction in which it sees you
    aspect_right: Float32  # likewise
    closure: Float32  # the two speeds along the line between you [14]
    odds_to_hit: Float32  # from where the two now are
    odds_to_be_hit: Float32  # likewise


class Surroundings(Record):
    centre_ahead: Float32  # how far ahead the map's centre is [the radius]
    centre_right: Float32  # how far to the right [the radius]
    edge: Float32  # the distance to the edge [the radius]
    ground: Float32  # the altitude again, finer [8 levels]
    time_left: Float32  # until the turn limit [the turn limit]


class Observation(Record):
    own: Flight
    cockpit: Cockpit
    enemy: Flight
    contact: Contact
    arena: Surroundings


class Place(Record):
    closeness: Float32
    direction_ahead: Float32
    direction_right: Float32
    up: Float32


class Neighbour(Record):
    """The farther enemy, or the wingman. All of it is 0 if there is none."""

    place: Place  # as in `contact`, but over the map
    heading_ahead: Float32  # the cosine of its heading
    heading_right: Float32  # the sine of its heading
    health: Float32  # the share left


class Others(Record):
    """With more than two aircraft: the farther enemy, and the wingman."""

    enemy: Annotated[Array[Neighbour], 1]
    friend: Annotated[Array[Neighbour], 1]


OBSERVATION, OTHERS = Observation.dtype, Others.dtype
COMMON_ENTRIES = len(list(entry_names(OBSERVATION)))


def observation_names(briefing: AirPowerBriefing) -> tuple[str, ...]:
    others = entry_names(OTHERS) if len(briefing.names) > 2 else ()
    return (*entry_names(OBSERVATION), *others, *fighter_entries(briefing.features))


@inlined
def see_flight(seen: Flight, craft: Craft) -> None:
    seen.speed, seen.altitude = craft.speed * PER_SPEED, craft.altitude * PER_ALTITUDE
    seen.bank_right, seen.climb = craft.bank, CLIMB[craft.flight]
    seen.turn_right = craft.side * HARDNESS[craft.figure]
    seen.can_fire = has_shot_left(craft) and can_aim(craft)
    seen.stalled = craft.stall == FlightType.STALLED
    seen.out_of_control = craft.stall == FlightType.DEPARTED
    seen.yet_to_move = not craft.has_moved
    seen.damage.health = health(craft)
    seen.damage.ammunition = craft.ammunition / max(craft.card.shots, 1.0)


@inlined
def see_cockpit(seen: Cockpit, fight: Fight, craft: Craft) -> None:
    tally, row, figure = craft.tally, limits(craft), craft.figure
    moving = fight.mover == craft.seat and fight.opened
    seen.opening, seen.half_fp = fight.mover == craft.seat and not moving, 2 * craft.half_fp
    if moving:
        seen.fps_left, seen.hfps_first = tally.fps_left * PER_FPS, tally.hfps_first * PER_FPS
        seen.vfps_owed, seen.vfps_allowed = tally.vfps_owed * PER_FPS, tally.vfps_allowed * PER_FPS
        seen.facings, seen.tracking = tally.facings * (1 / 4), tally.tracking * (1 / 4)
    seen.stall_margin = (craft.speed - row.minimum) * PER_MARGIN
    seen.top_margin = (row.maximum - craft.speed) * PER_MARGIN
    seen.accel = (net_accel(craft) if moving else craft.accel_carried) * PER_ACCEL
    seen.on_hexside, seen.carrying = is_on_hexside(craft), craft.progress > 0
    seen.fps_to_finish = fps_to_finish(craft) * (1 / 4)
    seen.snap_right = craft.side * (figure == Figure.SNAP)
    seen.slide_right = craft.side * (figure == Figure.SLIDE or figure == Figure.SIDESTEP)
    seen.roll_right = craft.side * is_roll(figure)
    seen.gunsight = gunsight_modifier(craft) * (1 / 4)
    seen.recovery = craft.recovery[Figure.ET] * (1 / 4)
    seen.shots_left = 1 - craft.shots_fired * (1 / SHOTS_A_TURN)


@inlined
def see_contact(seen: Contact, craft: Craft, other: Craft) -> None:
    (ahead, right), levels = bearing(craft, other), other.altitude - craft.altitude
    up = levels * HEXES_PER_LEVEL
    distance = math.sqrt(ahead * ahead + right * right + up * up)
    per_range = 1 / max(distance, 0.01)
    seen.ahead, seen.right = ahead * PER_OFFSET, right * PER_OFFSET
    seen.near_ahead, seen.near_right = ahead * PER_NEAR_OFFSET, right * PER_NEAR_OFFSET
    seen.up, seen.near_up = levels * PER_HEIGHT_GAP, levels * 0.5
    seen.range, seen.closeness = distance * PER_RANGE, CLOSE / (CLOSE + distance)
    seen.direction_ahead, seen.direction_right = ahead * per_range, right * per_range
    seen.direction_up = up * per_range

    turned = other.heading - craft.heading  # a negative index counts round from the end
    seen.heading_ahead, seen.heading_right = COSINE[turned], SINE[turned]
    back_ahead, back_right = bearing(other, craft)
    seen.aspect_ahead, seen.aspect_right = back_ahead * per_range, back_right * per_range
    seen.closure = (craft.speed * ahead + other.speed * back_ahead) * per_range * PER_SPEED
    seen.odds_to_hit = odds_to_hit(craft, other, False)
    seen.odds_to_be_hit = odds_to_hit(other, craft, False)


@inlined
def see_surroundings(seen: Surroundings, fight: Fight, craft: Craft, setup: Setup) -> None:
    per_radius = 1 / setup.radius
    ahead, right = ahead_and_right(craft.heading, -craft.x, -craft.y)
    seen.centre_ahead, seen.centre_right = ahead * per_radius, right * per_radius
    seen.edge = 1 - from_middle(craft.x, craft.y) * per_radius
    seen.ground = craft.altitude * PER_HEIGHT_GAP
    seen.time_left = 1 - (fight.turn - 1) / setup.turn_limit


@rule
def see_others(others: Others, fight: Fight, craft: Craft) -> None:
    for seat in range(fight.seat_count):
        other = fight.craft[seat]
        if seat != craft.seat and seat != craft.target and is_flying(other):
            seen = others.friend[0] if other.team == craft.team else others.enemy[0]
            (ahead, right), turned = bearing(craft, other), other.heading - craft.heading
            distance = max(math.sqrt(ahead * ahead + right * right), 0.01)
            seen.place.direction_ahead = ahead / distance
            seen.place.direction_right = right / distance
            seen.place.up = (other.altitude - craft.altitude) * PER_HEIGHT_GAP
            seen.place.closeness = CLOSE / (CLOSE + distance)
            seen.heading_ahead, seen.heading_right = COSINE[turned], SINE[turned]
            seen.health = health(other)


@rule
def observe(fight: Fight, setup: Setup, seat: int, entries: NDArray[np.float32]) -> None:
    entries[:] = 0
    seen: Observation = entries[:COMMON_ENTRIES].view(OBSERVATION)[0]
    craft = fight.craft[seat]
    see_flight(seen.own, craft)
    see_cockpit(seen.cockpit, fight, craft)
    see_flight(seen.enemy, fight.craft[craft.target])
    see_contact(seen.contact, craft, fight.craft[craft.target])
    see_surroundings(seen.arena, fight, craft, setup)
    end = len(entries) - see_durability(craft, fight.craft[craft.target], entries)
    if end > COMMON_ENTRIES:
        see_others(entries[COMMON_ENTRIES:end].view(OTHERS)[0], fight, craft)
    for index in range(len(entries)):
        entries[index] = min(max(entries[index], np.float32(-1)), np.float32(1))
