"""What a pilot also sees under the advanced rules, and among many aircraft."""

import math
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from ...core.jit import rule
from ...core.records import Array, Float32, Record
from ...core.seams import optional
from ...rules.aeroduel.advanced.envelopes import has_envelope
from ...rules.aeroduel.advanced.missiles import cloud_place, missile_place, place_of
from ...rules.aeroduel.advanced.records import ENEMIES_TRACKED, FRIENDS_TRACKED, MISSILES_TRACKED
from ...rules.aeroduel.advanced.rotors import has_rotor
from ...rules.aeroduel.advanced.runways import is_on_runway
from ...rules.aeroduel.geometry import COSINE, SINE, Vector, dot, level_frame, minus
from ...rules.aeroduel.records import LEAN, Craft, Fight, seat_count
from ...rules.aeroduel.terms import Flight
from ...rules.common import NOBODY, is_flying
from ..entries import CLOSE, PER_HEIGHT_GAP, entry_names

PER_HIGH_SPEED, PER_LONG_RANGE = 1 / 1500, 1 / 1000
PER_WIND, PER_VISIBILITY, PER_MISSILES = 1 / 50, 1 / 18, 1 / 8


class Systems(Record):
    in_fight: Float32  # 0 once the aircraft is lost, while its side fights on
    rotor_borne: Float32  # it flies as a helicopter
    on_ground: Float32  # it is standing or taxiing
    carried: Float32  # it is in a harness or on a tow
    high_speed: Float32  # the speed again, for jets [1,500 mph]
    backwards: Float32  # 1 in backward flight, and 0.5 sideways
    dive_speed: Float32  # what a helicopter has to give back in its pull-out [50 mph]
    afterburner: Float32  # it is lit
    converted: Float32  # it is set for vertical flight
    wings_varied: Float32  # its variable wings are out of their first setting
    gear_up: Float32  # its landing gear is retracted
    fuel: Float32  # the share left
    missiles: Float32  # the number left [8]
    chaff: Float32  # the share left


class Quarry(Record):
    seen: Float32  # there is a target in sight
    visibility: Float32  # the modifier to hit for gloom or instruments [6]
    has_rotor: Float32  # it has a rotor to aim at
    has_envelope: Float32  # it has an envelope to aim at
    vital: Float32  # its side loses with it
    high_speed: Float32  # its speed again, for jets [1,500 mph]
    long_range: Float32  # its range again, for missiles [1,000"]
    missiles: Float32  # the number that it has left [8]


class Bearing(Record):
    """Where something is, by one's own heading. If there is no such thing, all of it is 0."""

    closeness: Float32
    direction_ahead: Float32
    direction_right: Float32
    up: Float32


class Weather(Record):
    wind_ahead: Float32  # the wind, toward the nose [50 mph]
    wind_right: Float32  # the wind, toward the right [50 mph]
    visibility: Float32  # how far one can see in cloud this turn [18"]
    in_cloud: Float32  # it is inside one
    cloud: Bearing  # the place of the nearest


class Approach(Record):
    along: Float32  # its distance from the threshold [the runway's length]
    across: Float32  # its distance from the centre line [twice the runway's width]
    heading_along: Float32  # the cosine of its heading from the runway's
    heading_across: Float32  # the sine
    height: Float32  # the altitude again, for landing [8"]
    over_it: Float32  # it is over the runway


class Advanced(Record):
    systems: Systems
    target: Quarry
    missile: Annotated[Array[Bearing], MISSILES_TRACKED]  # the places of those locked on to it
    weather: Weather
    runway: Approach


class Neighbour(Record):
    """One of the nearest aircraft in sight."""

    place: Bearing  # its place
    heading_ahead: Float32  # the cosine of its heading
    heading_right: Float32  # the sine of its heading
    health: Float32  # as in `damage`
    vital: Float32  # its side loses with it
    targeted: Float32  # it is one's target, or a friend that shares the target


class Others(Record):
    friends_left: Float32  # the share of one's own side that still flies
    enemies_left: Float32  # the share of the other side
    enemy: Annotated[Array[Neighbour], ENEMIES_TRACKED]
    friend: Annotated[Array[Neighbour], FRIENDS_TRACKED]


ADVANCED, OTHERS = Advanced.dtype, Others.dtype
ADVANCED_ENTRIES, OTHERS_ENTRIES = (len(list(entry_names(block))) for block in (ADVANCED, OTHERS))


@rule
def see_place(seen: Bearing, craft: Craft, place: Vector, radius: float) -> None:
    ahead, right, up = level_frame(craft, minus(place, place_of(craft)))
    distance = max(math.sqrt(ahead * ahead + right * right + up * up), 0.01)
    seen.closeness = CLOSE / (CLOSE + max(distance - radius, 0.0))
    seen.direction_ahead, seen.direction_right = ahead / distance, right / distance
    seen.up = up * PER_HEIGHT_GAP


@rule
def see_systems(seen: Systems, craft: Craft) -> None:
    systems, electronics = craft.systems, craft.electronics
    seen.in_fight, seen.rotor_borne = is_flying(craft), systems.flight == Flight.ROTOR
    seen.on_ground, seen.carried = systems.flight == Flight.TAXI, systems.flight == Flight.CARRIED
    seen.high_speed = craft.speed * PER_HIGH_SPEED
    seen.backwards, seen.dive_speed = (1 - COSINE[craft.lift.slip]) / 2, craft.lift.dive_speed / 50
    seen.afterburner, seen.converted = systems.afterburning, systems.converted
    seen.wings_varied, seen.gear_up = systems.wings_varied, systems.gear_up
    seen.fuel = systems.fuel / max(systems.full_fuel, 1)
    seen.missiles = craft.electronics.missiles * PER_MISSILES
    seen.chaff = electronics.chaff / max(electronics.full_chaff, 1)


@rule
def see_target(seen: Quarry, craft: Craft, target: Craft) -> None:
    seen.seen, seen.visibility = 1, craft.sighting.visibility_modifier / 6
    seen.has_rotor, seen.has_envelope, seen.vital = (
        has_rotor(target),
        has_envelope(target),
        target.vital,
    )
    seen.high_speed = target.speed * PER_HIGH_SPEED
    seen.long_range = craft.sighting.distance * PER_LONG_RANGE
    seen.missiles = target.electronics.missiles * PER_MISSILES


@rule
def see_weather(seen: Weather, fight: Fight, craft: Craft) -> None:
    sky = fight.sky
    ahead, right, _ = level_frame(craft, (sky.wind_east, sky.wind_north, 0.0))
    seen.wind_ahead, seen.wind_right = ahead * PER_WIND, right * PER_WIND
    nearest, least = NOBODY, math.inf
    for index in range(sky.cloud_count):
        apart = minus(cloud_place(sky.clouds[index]), place_of(craft))
        gap = math.sqrt(dot(apart, apart)) - sky.clouds[index].radius
        if gap < least:
            nearest, least = index, gap
    if nearest != NOBODY:
        seen.visibility, seen.in_cloud = sky.visibility * PER_VISIBILITY, least < 0
        see_place(seen.cloud, craft, cloud_place(sky.clouds[nearest]), sky.clouds[nearest].radius)


@rule
def see_runway(seen: Approach, fight: Fight, craft: Craft) -> None:
    seen.along, seen.across = craft.y / fight.runway.length, craft.x / (2 * fight.runway.width)
    seen.heading_along, seen.heading_across = COSINE[craft.heading], SINE[craft.heading]
    seen.height, seen.over_it = craft.altitude / 8, is_on_runway(fight, craft)


@rule
def see_neighbour(seen: Neighbour, craft: Craft, other: Craft) -> None:
    see_place(seen.place, craft, place_of(other), 0.0)
    turned = other.heading - craft.heading
    seen.heading_ahead, seen.heading_right = COSINE[turned], SINE[turned]
    seen.health, seen.vital = other.condition.health, other.vital
    shares_target = other.team == craft.team and other.target == craft.target
    seen.targeted = (other.seat == craft.target or shares_target) and not craft.sighting.hidden


@rule
def see_others(seen: Others, fight: Fight, craft: Craft) -> None:
    friends = enemies = friends_left = enemies_left = 0
    for seat in range(seat_count(fight)):
        friend, flying = fight.craft[seat].team == craft.team, is_flying(fight.craft[seat])
        friends, friends_left = friends + friend, friends_left + (friend and flying)
        enemies, enemies_left = enemies + (not friend), enemies_left + (flying and not friend)
    seen.friends_left, seen.enemies_left = friends_left / friends, enemies_left / max(enemies, 1)
    for place in range(ENEMIES_TRACKED):
        if craft.traffic.enemies[place] != NOBODY:
            see_neighbour(seen.enemy[place], craft, fight.craft[craft.traffic.enemies[place]])
    for place in range(FRIENDS_TRACKED):
        if craft.traffic.friends[place] != NOBODY:
            see_neighbour(seen.friend[place], craft, fight.craft[craft.traffic.friends[place]])


@optional(lambda fight, craft, entries, start: start)
def see_advanced(fight: Fight, craft: Craft, entries: NDArray[np.float32], start: int) -> int:
    """Clear all the entries, write these from the start given, and return where they end."""
    for index in range(len(entries)):
        entries[index] = 0
    end = start + ADVANCED_ENTRIES
    seen: Advanced = entries[start:end].view(ADVANCED)[0]
    see_systems(seen.systems, craft)
    if not craft.sighting.hidden:
        see_target(seen.target, craft, fight.craft[craft.target])
    for place in range(MISSILES_TRACKED):
        if craft.traffic.missiles[place] != NOBODY:
            missile = fight.ordnance.missiles[craft.traffic.missiles[place]]
            see_place(seen.missile[place], craft, missile_place(missile), 0.0)
    see_weather(seen.weather, fight, craft)
    if fight.runway.length > 0:
        see_runway(seen.runway, fight, craft)
    if seat_count(fight) <= LEAN.seats:
        return end
    see_others(entries[end : end + OTHERS_ENTRIES].view(OTHERS)[0], fight, craft)
    return end + OTHERS_ENTRIES
