"""What a jetcopter's pilot sees. An entry named as in Aeroduel has its meaning and its scale."""

import numpy as np
from numpy.typing import NDArray

from ...core.jit import inlined, rule
from ...core.records import Float32, Record
from ...rules.dark_future.condition import (
    adverse_control,
    handling,
    has_landed,
    health,
    in_control,
    optimum_control,
    takes_orders,
)
from ...rules.dark_future.damage import GEAR_DESTROYED, working_weapons
from ...rules.dark_future.geometry import COSINE, SINE, frame, length_of, place_of
from ...rules.dark_future.gunnery import prospects, shots_left, view_of, view_on_firing
from ...rules.dark_future.movement import ALTITUDES, may_maneuver
from ...rules.dark_future.records import Craft, Fight
from ...rules.dark_future.speed import speed_factor
from ...rules.dark_future.terms import ACTION, PHASES, Action
from ...scenarios.dark_future.briefing import DarkFutureBriefing
from ...scenarios.dark_future.setup import Setup
from ..actions import is_legal
from ..durability import fighter_entries
from ..entries import (
    CLOSE,
    PER_ALTITUDE,
    PER_DAMAGE,
    PER_HANDLING,
    PER_HEIGHT_GAP,
    PER_OFFSET,
    PER_RANGE,
    PER_SPEED,
    entry_names,
)
from .durability import see_durability
from .ground import PER_LEVEL, PER_NEAR, Delivery, Ground, see_delivery, see_ground


class Condition(Record):
    """The share that is left of each thing that can be shot away."""

    pilot: Float32
    gear: Float32
    weapons: Float32
    ammunition: Float32
    health: Float32


class Flight(Record):
    """What both pilots know of one jetcopter."""

    speed: Float32  # its speed [400 mph]
    speed_factor: Float32  # its SF [10]
    altitude: Float32  # its level's height [200 spaces]
    level: Float32  # from 0 on the ground [4]
    handling: Float32  # with damage and any load [6]
    can_maneuver: Float32  # it may do more than shoot in the coming phase
    can_fire: Float32  # it may shoot in the coming phase
    out_of_control: Float32  # it has lost control
    powered: Float32  # it is not falling
    damage: Condition  # the share left; the pilot's is of skill


class Cockpit(Record):
    optimum_control: Float32  # its rating now [6]
    adverse_control: Float32  # likewise [6]
    can_accelerate: Float32  # in the coming phase
    hovering: Float32  # aloft and in control, at speed 0


class Contact(Record):
    """Where the enemy is, by one's own heading, and the shots that lie between."""

    ahead: Float32  # how far ahead it is [60 spaces]
    right: Float32  # how far to the right [60 spaces]
    up: Float32  # how far above [30 spaces]
    off_line: Float32  # `right` again, for aiming [4 spaces]
    levels_up: Float32  # `up` again [4 levels]
    same_level: Float32  # their rotors can meet
    range: Float32  # how far away [200 spaces]
    closeness: Float32  # 8 / (8 + range)
    direction_ahead: Float32  # of the unit vector toward it
    direction_right: Float32  # likewise
    direction_up: Float32  # likewise
    heading_ahead: Float32  # the cosine of its heading
    heading_right: Float32  # the sine of its heading
    aspect_ahead: Float32  # of the direction in which it sees you
    aspect_right: Float32  # likewise
    closure: Float32  # the two speeds along the line between you [400 mph]
    odds_to_hit: Float32  # of the best shot from here
    odds_to_be_hit: Float32  # the same, for its shot
    odds_on_firing: Float32  # of a shot in the coming phase, if the enemy flies straight on
    damage_to_deal: Float32  # `odds_to_hit` times the mean damage of the weapons that bear [30]
    damage_to_take: Float32  # the same, for its shot [30]


class Surroundings(Record):
    centre_ahead: Float32  # how far ahead the arena's centre is [the radius]
    centre_right: Float32  # how far to the right [the radius]
    edge: Float32  # the distance to the edge [the radius]
    time_left: Float32  # until the turn limit [the turn limit]
    phase: Float32  # the one to be played, from 0 for the first to 1 for the sixth
    first_phase: Float32  # it is the first


class Observation(Record):
    own: Flight
    cockpit: Cockpit
    enemy: Flight
    contact: Contact
    arena: Surroundings
    ground: Ground


OBSERVATION, DELIVERY = Observation.dtype, Delivery.dtype
COMMON_ENTRIES = len(list(entry_names(OBSERVATION)))


def observation_names(briefing: DarkFutureBriefing) -> tuple[str, ...]:
    task = entry_names(DELIVERY) if briefing.scenario.goal else ()
    return (*entry_names(OBSERVATION), *task, *fighter_entries(briefing.features))


@inlined
def see_flight(seen: Flight, craft: Craft, phase: int) -> None:
    seen.speed, seen.speed_factor = craft.speed * PER_SPEED, speed_factor(craft.speed) * (1 / 10)
    seen.altitude, seen.level = ALTITUDES[craft.level] * PER_ALTITUDE, craft.level * PER_LEVEL
    seen.handling = handling(craft) * PER_HANDLING
    seen.can_maneuver = takes_orders(craft) and may_maneuver(craft, phase)
    seen.can_fire = is_legal(craft, ACTION, Action.FIRE)
    seen.out_of_control, seen.powered = not in_control(craft), not craft.falling
    design, left = craft.design, seen.damage
    left.pilot, left.gear = craft.skill / design.skill, 1 - craft.gear / GEAR_DESTROYED
    left.weapons = working_weapons(craft) / max(design.weapon_count, 1)
    left.ammunition = shots_left(craft) / max(design.shots, 1)
    left.health = health(craft)


@inlined
def see_cockpit(seen: Cockpit, craft: Craft) -> None:
    seen.optimum_control = optimum_control(craft) * PER_HANDLING
    seen.adverse_control = adverse_control(craft) * PER_HANDLING
    seen.can_accelerate = is_legal(craft, ACTION, Action.ACCELERATE_FULL)
    seen.hovering = craft.speed == 0 and takes_orders(craft) and not has_landed(craft)


@rule
def closing(craft: Craft, other: Craft) -> float:
    """Its speed toward the other, times the range. In a spin it does not go where it points."""
    return craft.speed * frame(craft.course, other.x - craft.x, other.y - craft.y)[0]


@inlined
def see_contact(seen: Contact, craft: Craft, other: Craft) -> None:
    ahead, right, back = craft.sighting.ahead, craft.sighting.right, other.sighting
    up = ALTITUDES[other.level] - ALTITUDES[craft.level]
    distance = length_of(craft.sighting.distance, up)
    per_range = 1 / max(distance, 0.01)
    seen.ahead, seen.right, seen.up = ahead * PER_OFFSET, right * PER_OFFSET, up * PER_HEIGHT_GAP
    seen.off_line, seen.levels_up = right * PER_NEAR, (other.level - craft.level) * PER_LEVEL
    seen.same_level = other.level == craft.level
    seen.range, seen.closeness = distance * PER_RANGE, CLOSE / (CLOSE + distance)
    seen.direction_ahead, seen.direction_right = ahead * per_range, right * per_range
    seen.direction_up = up * per_range

    turned = other.heading - craft.heading  # a negative index counts round from the end
    seen.heading_ahead, seen.heading_right = COSINE[turned], SINE[turned]
    seen.aspect_ahead, seen.aspect_right = back.ahead * per_range, back.right * per_range
    seen.closure = (closing(craft, other) + closing(other, craft)) * per_range * PER_SPEED

    seen.odds_to_hit, damage = prospects(craft, other, view_of(craft, other))
    seen.damage_to_deal = damage * PER_DAMAGE
    seen.odds_to_be_hit, damage = prospects(other, craft, view_of(other, craft))
    seen.damage_to_take = damage * PER_DAMAGE
    seen.odds_on_firing = prospects(craft, other, view_on_firing(craft, other))[0]


@inlined
def see_surroundings(seen: Surroundings, fight: Fight, craft: Craft, setup: Setup) -> None:
    per_radius = 1 / setup.radius
    ahead, right = place_of(craft, 0.0, 0.0)
    seen.centre_ahead, seen.centre_right = ahead * per_radius, right * per_radius
    seen.edge = 1 - length_of(ahead, right) * per_radius
    seen.time_left = 1 - fight.steps / (setup.turn_limit * PHASES)
    seen.phase, seen.first_phase = fight.phase / (PHASES - 1), fight.phase == 0


@rule
def observe(fight: Fight, setup: Setup, seat: int, entries: NDArray[np.float32]) -> None:
    """Nothing is known of an enemy behind terrain."""
    for index in range(len(entries)):
        entries[index] = 0
    seen: Observation = entries[:COMMON_ENTRIES].view(OBSERVATION)[0]
    craft, enemy = fight.craft[seat], fight.craft[1 - seat]
    see_flight(seen.own, craft, fight.phase)
    see_cockpit(seen.cockpit, craft)
    if not craft.sighting.hidden:
        see_flight(seen.enemy, enemy, fight.phase)
        see_contact(seen.contact, craft, enemy)
    see_surroundings(seen.arena, fight, craft, setup)
    see_ground(seen.ground, fight, craft)
    end = len(entries) - see_durability(craft, enemy, entries)
    if end > COMMON_ENTRIES:
        see_delivery(entries[COMMON_ENTRIES:end].view(DELIVERY)[0], fight, craft)
    for index in range(len(entries)):
        entries[index] = min(max(entries[index], np.float32(-1)), np.float32(1))
