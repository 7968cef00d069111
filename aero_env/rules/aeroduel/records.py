"""A fight's whole state. Distances are inches of 15 feet, speeds mph, and damage points."""

from typing import Annotated, NamedTuple

from ...core.events import Log
from ...core.records import Array, Extra, Float32, Module, Record
from ...core.seams import optional
from ..common import BaseCraft, BaseFight, Seat
from ..megatraveller.aeroduel.records import Ratings
from ..orders import part_count
from ..star_frontiers.records import Flier, Heavens
from .advanced.records import Electronics, Lift, Ordnance, Runway, Sky, Systems, Traffic
from .mission.records import Duty, Mission
from .terms import Aim, Face


class Capacity(NamedTuple):
    seats: int
    crew: int
    weapons: int
    parts: int
    sections: int  # armour locations along a side


LEAN, FULL = Capacity(2, 4, 12, 24, 1), Capacity(32, 8, 16, 48, 4)
MAX_HAZARDS = 36  # in one step; a craft that meets more is long since out of control
LONGEST_BURN = 4  # turns
FACES, AIMS = len(Face), len(Aim)


class Design(Record):
    """The figures that no damage changes. An afterburner, a landing and the like change some."""

    acceleration: int
    top_speed: int
    stall_speed: int
    safe_braking: int
    handling_class: int
    foils: int  # pairs of maneuver foils
    maneuver_modifier: int  # added to the difficulty of every maneuver, by the type of wing
    improved_controls: bool
    improved_tail: bool
    streamlined: bool
    microplane: bool
    swept: bool
    has_tail: bool  # that goes with the back armour
    bulk: int  # Bulk
    ground_chart: bool  # it rolls for control as a car does
    crash_table: int  # CrashTable
    collision_hazard: int
    sections: int  # armour locations along a side
    jet_fighter: bool
    on_foot: bool
    plant_forward: bool  # the power plant lies ahead of the cockpit
    fires_downward: bool
    gas_engine: bool
    turbocharged: bool
    explosive: bool  # it carries fuel, rockets or the like
    extinguisher: int  # the highest roll that puts out a fire, or 0
    wing_check_modifier: int  # by size (p. 25)
    weight: int  # pounds
    crew_count: int
    weapon_count: int
    part_count: int
    full_ammunition: int  # shots in all weapons that use ammunition
    full_power_units: int
    size_modifier: Annotated[Array[int], AIMS * FACES]  # to be hit, at index aim * FACES + face


class Armour(Record):
    """Metal outside plastic. Either may be 0."""

    metal: int
    plastic: int
    full: int  # both together, undamaged
    reflective_metal: bool
    reflective_plastic: bool
    fireproof_plastic: bool


class Wing(Record):
    armour: Armour
    points: int
    full: int
    last_hit: int  # turn
    lost_then: int  # points, in that turn
    checked_then: bool


class Part(Record):
    """Anything with damage points: a crew member, a power plant, a weapon, a propeller, cargo."""

    kind: int  # PartKind
    layer: int  # Layer
    points: int
    full: int
    flammable: bool  # damage to it may start a fire


class Crew(Record):
    """The first is the pilot. Crew member i is part i, with 3 points and any body armour."""

    gunner_skill: int
    computer: int  # to-hit bonus of this seat's computer
    gloc_bonus: int
    stunned: int  # turns


class Weapon(Record):
    arcs: int  # bit Face is set for each arc that it covers
    part: int
    shots: int
    power_per_shot: int  # a laser draws on the aircraft's power units, and has no shots
    to_hit: int
    computer: int  # to-hit bonus of a computer that serves this weapon alone
    reach: float  # the range beyond which it cannot fire
    dice: int
    bonus: int  # added to the damage dice
    salvo: int  # rolls to hit in one shot
    link: int  # weapons that are aimed together share a number: the index of the first of them
    strips_on: int  # the lowest damage die that strips metal: 6, or 5 for burst, or 4 for HESH
    heat: int  # fire modifier
    burn_turns: int
    incendiary: bool  # a laser or flamethrower
    recoil: int  # hazard of firing it
    side_recoil: int  # the same, to any arc but front and back
    guided: bool  # by a laser, whose number to hit it uses
    has_fired: bool  # this turn
    sustained_fire: int  # to-hit bonus for the turns just past
    target: int  # seat; this and the rest are of its latest shot
    aim: int  # Aim
    face: int  # Face
    turret: int  # Layer
    hits: int  # scored this phase, and not yet applied


class EngineTrouble(Record):
    """The turn from which each of a gas engine's critical hits tells, or 0."""

    heavy_damage: int
    cooling: int
    oil: int
    fuel: int


class Threat(Record):
    """A hazard that waits for its control roll."""

    hazard: int  # Hazard
    difficulty: int


class Condition(Record):
    """The share that is left of each thing that can be shot away."""

    armour_front: Float32
    armour_back: Float32
    armour_right: Float32
    armour_left: Float32
    armour_top: Float32
    armour_under: Float32
    wing_right: Float32
    wing_left: Float32
    pilot: Float32
    power_plant: Float32
    propellers: Float32
    weapons: Float32
    ammunition: Float32
    health: Float32  # of all points together


class Battery(Record):
    """All the weapons that can fire into one arc."""

    to_hit: int  # the best of them, with gunner, computer and sustained fire
    damage: float  # if all of them hit, on average
    reach: float


class Sighting(Record):
    """An aircraft's target as it stands after the latest move."""

    ahead: float  # by the heading alone, as if in level flight
    right: float
    up: float
    distance: float
    range_modifier: int
    visibility_modifier: int
    hidden: bool  # or there is no target
    arc: int  # its own Face toward the target
    face: int  # the target's Face toward it


class Craft(BaseCraft):
    aeroduel: bool
    target: int  # seat
    orders: Annotated[Array[int], part_count("aeroduel")]
    legal: Annotated[Array[int], part_count("aeroduel")]

    x: float  # east
    y: float  # north
    altitude: float
    girth: Extra[float]  # inches that an envelope reaches from it
    last_x: float  # where the phase began
    last_y: float
    last_altitude: float
    heading: int  # steps of 15 degrees, clockwise from north
    bank: int  # Bank
    pitch: int  # Pitch
    speed: int
    vertical_speed: int  # the part of the speed spent on climbing or diving
    climb_rate: float  # inches a phase
    handling: int  # handling status
    pilot_skill: int
    reflex_bonus: int
    handling_class_lost: int
    stall_speed_gained: int

    # This phase
    has_maneuvered: bool
    jolt: int  # difficulty of its maneuvers and hazards
    easing: int  # taken off its maneuver's difficulty by vectored thrust
    threat_count: int

    # This turn
    has_changed_speed: bool
    acted: int  # bit n is set if crew member n has spent the firing action
    slowed: int  # speed that its maneuvers will cost at the start of the next
    traded: float  # height gained by climbing, less that lost by diving and falling
    sunk: float  # height lost for flying banked or inverted
    gloc_degrees: int
    crash_fire_modifier: int
    ignition: int  # the highest roll on which damage to its parts starts a fire

    # Until further notice
    last_side: int  # of the last maneuver: -1 left, 1 right, 0 if it flew straight
    lag_roll: int  # how many of its three parts have just been flown
    vertical_rolled: bool
    crowding: int  # difficulty of flying so near another aircraft
    pending_crash: int  # Crash
    spinning: bool
    spin_phases: int
    stalled: bool
    supersonic: bool
    fall_phases: int
    engine_running: bool
    plant_destroyed: bool
    propelled: bool  # it has a propeller left
    propeller_lost: bool
    tail_lost: bool
    burning: bool
    wings_damaged: int  # results of wing checks
    wing_failed: bool
    power_units: int
    sustained_fire: int  # the best of its weapons' bonuses

    # For the result
    crippled_by_fire: bool  # weapons took its power, its pilot or part of its handling
    upset_by_fire: bool  # weapons brought on its latest loss of control
    shot_away_before: float  # as the phase began

    sighting: Sighting

    # Summaries of what follows them, which `survey` keeps up to date
    able: int  # bit n is set if crew member n is conscious and not stunned
    condition: Condition
    batteries: Annotated[Array[Battery], FACES]

    design: Design
    crew: Annotated[Array[Crew], LEAN.crew, FULL.crew]
    heat: Annotated[Array[int], LONGEST_BURN + 1]  # fire modifiers for this turn and the next few
    trouble: EngineTrouble
    wings: Annotated[Array[Wing], 2]  # right, left
    weapons: Annotated[Array[Weapon], LEAN.weapons, FULL.weapons]
    parts: Annotated[Array[Part], LEAN.parts, FULL.parts]
    armour: Annotated[
        Array[Armour], FACES, 3 + 4 * FULL.sections
    ]  # see `location`; the last is bare
    threats: Annotated[Array[Threat], MAX_HAZARDS]

    is_full: Extra[bool]
    sighted: Extra[Sighting]  # as its target sees it
    traffic: Extra[Traffic]
    systems: Extra[Systems]
    lift: Extra[Lift]
    electronics: Extra[Electronics]
    mission: Module[Duty]
    star_frontiers: Module[Flier]
    megatraveller: Module[Ratings]


class Fight(BaseFight):
    aeroduel: bool
    agent_seats: Annotated[Array[int], LEAN.seats, FULL.seats]
    seats: Annotated[Array[Seat], LEAN.seats, FULL.seats]
    is_full: Extra[bool]
    sky: Extra[Sky]
    runway: Extra[Runway]
    ordnance: Extra[Ordnance]
    mission: Module[Mission]
    star_frontiers: Module[Heavens]
    megatraveller: Module[bool]
    craft: Annotated[Array[Craft], LEAN.seats, FULL.seats]
    log: Log


@optional(False)
def is_full(record: Craft | Fight) -> bool:
    return True


@optional(LEAN.seats)
def seat_count(fight: Fight) -> int:
    return fight.seat_count
