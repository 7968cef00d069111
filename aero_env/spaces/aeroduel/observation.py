"""What a pilot sees. Every entry lies between -1 and 1.

The manual's tables are made from the comments here. A scale in brackets is what reads as 1.
"""

import math
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from ...core.jit import inlined, rule
from ...core.records import Array, Float32, Record
from ...rules.aeroduel.climbing import QUARTERS, RISE
from ...rules.aeroduel.control import handling_class, is_powered
from ...rules.aeroduel.crew import PILOT, in_control, is_able
from ...rules.aeroduel.geometry import BANK_SIDE, COSINE, SINE, UPRIGHT, level_frame
from ...rules.aeroduel.records import FACES, LEAN, Condition, Craft, Fight
from ...rules.aeroduel.speed import speed_owed, stall_speed, unused_thrust
from ...rules.aeroduel.targeting import prospects, view_back
from ...rules.aeroduel.terms import PHASES, Bank, Face, Order
from ...scenarios.aeroduel.briefing import AeroduelBriefing
from ...scenarios.aeroduel.plan import Setup
from ..durability import Durabilities
from ..entries import (
    CLOSE,
    PER_ALTITUDE,
    PER_DAMAGE,
    PER_HANDLING,
    PER_HEIGHT_GAP,
    PER_OFFSET,
    PER_RANGE,
    PER_SPEED,
    PER_SPEED_CHANGE,
    entry_names,
)
from .advanced import Advanced, Others, see_advanced
from .durability import see_durability
from .mission import MissionView, see_mission
from .star_frontiers import StarFrontiers, see_sky

CLIMB = QUARTERS * RISE / 8  # by Pitch: height gained, as a share of what a steep dive loses


ByFace = Annotated[Array[Float32], FACES]


class Flight(Record):
    """What both pilots know of one aircraft."""

    speed: Float32  # its speed [400 mph]
    speed_owed: Float32  # what this turn's flying will take off the next's speed [100 mph]
    altitude: Float32  # above the arena's floor [200"]
    bank_right: Float32  # the sine of the bank
    upright: Float32  # the cosine of the bank
    climb: Float32  # height gained, as a share of what a steep dive loses; a zoom climb is 0.5
    handling: Float32  # handling status [6]
    can_fire: Float32  # someone aboard has a firing action, and may use it
    sustained_fire: Float32  # the best bonus that a weapon has built up [2]
    out_of_control: Float32  # spinning, due a crash result, or with no pilot able to fly
    powered: Float32  # its power plant drives it
    burning: Float32  # it is on fire
    damage: Condition  # the share left; `health` is of all points, and at most an envelope's


class Cockpit(Record):
    stall_margin: Float32  # speed above the stall, in this attitude [100 mph]
    handling_class: Float32  # after damage [6]
    can_accelerate: Float32  # it can still gain speed in this turn
    gloc: Float32  # the turning that counts toward this turn's GLOC roll [180°]
    lag_roll: Float32  # the parts of a lag roll that it has just flown [3]
    vertical_rolled: Float32  # it has made a vertical roll in this zoom climb or steep dive
    stalled: Float32  # it is falling
    stunned: Float32  # turns until the pilot recovers [7]


class Contact(Record):
    """Where the enemy is, by one's own heading as if in level flight, and the shots between."""

    ahead: Float32  # how far ahead it is [60"]
    right: Float32  # how far to the right [60"]
    up: Float32  # how far above [30"]
    range: Float32  # how far away [200"]
    closeness: Float32  # 8 / (8 + range)
    direction_ahead: Float32  # of the unit vector toward it
    direction_right: Float32  # likewise
    direction_up: Float32  # likewise
    heading_ahead: Float32  # the cosine of its heading
    heading_right: Float32  # the sine of its heading
    aspect_ahead: Float32  # of the direction in which it sees you
    aspect_right: Float32  # likewise
    closure: Float32  # the two speeds along the line between you [400 mph]
    in_arc: ByFace  # which of your arcs holds it
    shows: ByFace  # which face it shows you
    odds_to_hit: Float32  # of the best shot at its body from here, even if this turn's is spent
    odds_to_be_hit: Float32  # the same, for its shot
    damage_to_deal: Float32  # those odds times the mean damage of all weapons that bear [30]
    damage_to_take: Float32  # the same, for its shot [30]


class Surroundings(Record):
    centre_ahead: Float32  # how far ahead the arena's centre is [the radius]
    centre_right: Float32  # how far to the right [the radius]
    edge: Float32  # the distance to the edge [the radius]
    ceiling: Float32  # the room above [30"]
    time_left: Float32  # until the turn limit [the turn limit]
    phase: Float32  # the one to be played, from 0 for the first to 1 for the fifth
    first_phase: Float32  # it is the first


class Figures(Record):
    """An aircraft's design, with its armour and weapons as they now stand."""

    acceleration: Float32  # in mph a turn [25]
    top_speed: Float32  # as built [1,000 mph]
    stall_speed: Float32  # in level flight [200 mph]
    handling_class: Float32  # as built [6]
    foils: Float32  # as built [3]
    microplane: Float32  # it is one
    plant_forward: Float32  # its power plant is at the front
    crew: Float32  # as built [4]
    target_size: Float32  # the modifier to hit it from the side [4]
    shots: Float32  # a full load of ammunition [100]
    metal: ByFace  # metal armour now on each face [20]
    plastic: ByFace  # plastic armour now on each face [80]
    firepower: ByFace  # the mean damage of the loaded weapons in each arc [60]
    accuracy: ByFace  # 12 less the best number to hit in each arc, with gunner and computer [16]


class Designs(Record):
    """These follow the Observation in a scenario that has `observe_designs`."""

    own_design: Figures
    enemy_design: Figures


class Observation(Record):
    own: Flight
    cockpit: Cockpit
    enemy: Flight
    contact: Contact
    arena: Surroundings


def observation_names(briefing: AeroduelBriefing) -> tuple[str, ...]:
    blocks = {
        Observation: True,
        Advanced: briefing.is_full,
        Others: len(briefing.names) > LEAN.seats,
        MissionView: briefing.is_mission,
        StarFrontiers: briefing.scenario.sky is not None,
        Durabilities: "megatraveller" in briefing.features,
        Designs: briefing.scenario.observe_designs,
    }
    return tuple(
        name for block, seen in blocks.items() if seen for name in entry_names(block.dtype)
    )


OBSERVATION, DESIGNS = Observation.dtype, Designs.dtype
COMMON_ENTRIES = len(list(entry_names(OBSERVATION)))


@inlined
def see_flight(seen: Flight, craft: Craft, floor: float) -> None:
    seen.speed = craft.speed * PER_SPEED
    seen.speed_owed = speed_owed(craft) * PER_SPEED_CHANGE
    seen.altitude = (craft.altitude - floor) * PER_ALTITUDE
    seen.bank_right = BANK_SIDE[craft.bank]
    seen.upright = UPRIGHT[craft.bank]
    seen.climb = CLIMB[craft.pitch]
    seen.handling = craft.handling * PER_HANDLING
    seen.can_fire = craft.legal[Order.FIRE] >> 1 & 1
    seen.sustained_fire = craft.sustained_fire / 2
    seen.out_of_control = not in_control(craft)
    seen.powered = is_powered(craft)
    seen.burning = craft.burning
    seen.damage = craft.condition


@inlined
def see_cockpit(seen: Cockpit, craft: Craft) -> None:
    seen.stall_margin = (craft.speed - stall_speed(craft, craft.bank)) * PER_SPEED_CHANGE
    seen.handling_class = handling_class(craft) * PER_HANDLING
    seen.can_accelerate = min(unused_thrust(craft), 1)
    seen.gloc = craft.gloc_degrees * (1 / 180)
    seen.lag_roll = craft.lag_roll * (1 / 3)
    seen.vertical_rolled = craft.vertical_rolled
    seen.stalled = craft.stalled
    seen.stunned = 0 if is_able(craft, PILOT) else craft.crew[PILOT].stunned / 7


@inlined
def see_contact(seen: Contact, craft: Craft, other: Craft) -> None:
    sighting = craft.sighting
    ahead, right, up = sighting.ahead, sighting.right, sighting.up
    per_range = 1 / max(sighting.distance, 0.01)
    seen.ahead, seen.right, seen.up = ahead * PER_OFFSET, right * PER_OFFSET, up * PER_HEIGHT_GAP
    seen.range = sighting.distance * PER_RANGE
    seen.closeness = CLOSE / (CLOSE + sighting.distance)
    seen.direction_ahead = ahead * per_range
    seen.direction_right = right * per_range
    seen.direction_up = up * per_range

    turned = other.heading - craft.heading  # a negative index counts round from the end
    seen.heading_ahead, seen.heading_right = COSINE[turned], SINE[turned]
    back = view_back(craft, other)
    seen.aspect_ahead, seen.aspect_right = back.ahead * per_range, back.right * per_range
    seen.closure = (craft.speed * ahead + other.speed * back.ahead) * per_range * PER_SPEED

    for face in range(FACES):
        seen.in_arc[face] = seen.shows[face] = 0
    seen.in_arc[sighting.arc] = seen.shows[sighting.face] = 1
    seen.odds_to_hit, damage = prospects(craft, sighting, other)
    seen.damage_to_deal = damage * PER_DAMAGE
    seen.odds_to_be_hit, damage = prospects(other, back, craft)
    seen.damage_to_take = damage * PER_DAMAGE


@inlined
def see_surroundings(seen: Surroundings, fight: Fight, craft: Craft, setup: Setup) -> None:
    per_radius = 1 / setup.radius
    ahead, right, _ = level_frame(craft, (-craft.x, -craft.y, 0.0))
    seen.centre_ahead, seen.centre_right = ahead * per_radius, right * per_radius
    seen.edge = 1 - math.sqrt(ahead * ahead + right * right) * per_radius
    seen.ceiling = (setup.ceiling - craft.altitude) * PER_HEIGHT_GAP
    seen.time_left = 1 - ((fight.turn - 1) * PHASES + fight.phase) / (setup.turn_limit * PHASES)
    seen.phase = fight.phase / (PHASES - 1)
    seen.first_phase = max(1 - fight.phase, 0)


@rule
def see_figures(seen: Figures, craft: Craft) -> None:
    design = craft.design
    seen.acceleration = design.acceleration * (1 / 25)
    seen.top_speed, seen.stall_speed = (
        design.top_speed * (1 / 1000),
        stall_speed(craft, Bank.LEVEL) / 200,
    )
    seen.handling_class, seen.foils = design.handling_class * PER_HANDLING, design.foils * (1 / 3)
    seen.microplane, seen.plant_forward = design.microplane, design.plant_forward
    seen.crew = design.crew_count / 4
    seen.target_size = design.size_modifier[Face.RIGHT] / 4
    seen.shots = design.full_ammunition * (1 / 100)
    for face in range(FACES):
        armour, battery = craft.armour[face], craft.batteries[face]
        seen.metal[face], seen.plastic[face] = armour.metal * (1 / 20), armour.plastic * (1 / 80)
        seen.firepower[face] = battery.damage * (1 / 60)
        seen.accuracy[face] = max(12 - battery.to_hit, 0) * (1 / 16)


@rule
def observe(fight: Fight, setup: Setup, seat: int, entries: NDArray[np.float32]) -> None:
    """All that is known of an enemy out of sight is that it is."""
    seen: Observation = entries[:COMMON_ENTRIES].view(OBSERVATION)[0]
    craft = fight.craft[seat]
    enemy, hidden = fight.craft[craft.target], craft.sighting.hidden
    end = see_advanced(fight, craft, entries, COMMON_ENTRIES)
    end = see_mission(fight, craft, entries, end)
    end = see_sky(fight, craft, entries, end)
    end += see_durability(fight, craft, entries, end)
    see_flight(seen.own, craft, setup.floor)
    see_cockpit(seen.cockpit, craft)
    if not hidden:
        see_flight(seen.enemy, enemy, setup.floor)
        see_contact(seen.contact, craft, enemy)
    see_surroundings(seen.arena, fight, craft, setup)
    if len(entries) > end:
        designs: Designs = entries[end:].view(DESIGNS)[0]
        see_figures(designs.own_design, craft)
        if not hidden:
            see_figures(designs.enemy_design, enemy)
    for index in range(len(entries)):
        entries[index] = min(max(entries[index], np.float32(-1)), np.float32(1))
