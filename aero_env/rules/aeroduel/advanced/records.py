"""The state that only the full layout holds."""

from typing import Annotated

from ....core.records import Array, Record
from ..terms import Mode

MAX_RACKS, MAX_TANKS, MAX_MISSILES, MAX_CHAFF, MAX_CLOUDS = 8, 6, 64, 16, 8
ENEMIES_TRACKED, FRIENDS_TRACKED, MISSILES_TRACKED = 3, 2, 2


class Performance(Record):
    """Its figures in one Mode. A top speed of 0 means that it lacks the mode."""

    acceleration: int
    top_speed: int
    stall_speed: int


class Tank(Record):
    part: int
    gallons: int
    leak: int  # per cent for each pip of the die, and 0 once it has leaked


class Systems(Record):
    """How it flies just now, and what can change that."""

    flight: int  # Flight
    airborne_flight: int  # Flight, when it is not on the ground, carried or converted
    performance: Annotated[Array[Performance], len(Mode)]
    flying_class: int  # handling class in the air
    ground_class: int
    braking: int
    glider: bool
    unstable: bool  # forward-swept wings
    tilt_rotors: bool
    vectored_thrust: bool

    afterburning: bool
    converted: bool  # to vertical flight; for a rocket pack, switched off
    wings_varied: bool
    wings_due: int  # the turn at whose end they will have moved, or 0
    boomed: bool  # it is within a sonic boom
    in_boom: bool  # the same, and the worst crowding, while the phase's meetings are worked out
    crowding: int
    just_maneuvered: bool  # last phase
    health_seen: float  # when damage was last followed up
    braked: bool  # this turn
    thrust_vectored: bool  # this turn
    maneuvers: int  # this turn

    jets: int  # bit n is set if part n is a jet engine
    jets_out: int
    jets_struck: int  # their criticals are still to be rolled
    jets_shut_down: int  # they get one try at a restart
    fuel: int  # gallons; for a rocket pack, turns
    full_fuel: int
    tank_count: int
    tanks: Annotated[Array[Tank], MAX_TANKS]

    retractable: bool
    gear_up: bool
    gear_due: int
    off_road: bool
    on_belly: bool
    has_flown: bool  # it has taken off in this fight
    runway_near: bool  # the scenario has one, so low dives are landing approaches

    harnesses: int  # free ones
    hooks: bool
    carrier: int  # the seat that carries or tows it
    towed: bool
    drop_due: int  # the turn in which the harness lets go, or 0
    ejection_seats: bool
    mourned: bool  # its loss has been dealt with


class Lift(Record):
    """Rotors or an envelope."""

    points: int  # of the main rotor or the envelope, with any armour
    full: int
    steering: int  # of the stabilising rotor or the control surfaces
    full_steering: int
    rotor_damaged: bool
    dive_speed: int  # gained by diving, and still to be given back in the pull-out
    slip: int  # steps from its course to its heading

    armour: int  # the points that the envelope's armour adds
    hydrogen: bool
    rigid: bool
    spare_lift: int  # pounds, of a whole balloon
    lift_per_point: int
    tether: float  # inches; 0 if it is free
    cables: float  # inches that hang beneath it
    radius: float  # of the envelope
    length: float


class Rack(Record):
    """Missiles of one kind in one place."""

    part: int
    shots: int
    arcs: int
    to_hit: int
    to_hit_ground: int
    dice: int
    bonus: int
    speed: int
    turns: int
    climb: float  # inches a phase
    proximity_fuse: bool


class Electronics(Record):
    radar: bool
    search_radar: bool
    infrared: bool
    jammer: bool
    jam_roll: int  # this turn's die
    radarproof: bool
    all_metal: bool
    chaff: int
    full_chaff: int
    guns_dead_until: int  # turn
    rack_count: int
    missiles: int  # left in racks that are whole
    full_missiles: int
    racks: Annotated[Array[Rack], MAX_RACKS]


class Traffic(Record):
    """What is nearest, in order, or NOBODY."""

    enemies: Annotated[Array[int], ENEMIES_TRACKED]  # seats of those in sight
    friends: Annotated[Array[int], FRIENDS_TRACKED]
    missiles: Annotated[Array[int], MISSILES_TRACKED]  # that are locked on to it
    enemy_ranges: Annotated[Array[float], ENEMIES_TRACKED]  # squared
    friend_ranges: Annotated[Array[float], FRIENDS_TRACKED]
    missile_ranges: Annotated[Array[float], MISSILES_TRACKED]


class Missile(Record):
    phases_left: int  # 0 if there is none in this place
    number: int  # of launches before it
    owner: int
    rack: int
    target: int
    locked: bool
    x: float
    y: float
    altitude: float
    east: float  # its course, as a unit vector
    north: float
    boost: int  # the launcher's speed, for its first turn
    boost_phases: int
    short_range: int  # to-hit modifier


class Cloud(Record):
    """A sphere of cloud, or of chaff."""

    x: float
    y: float
    altitude: float
    radius: float
    until: int  # the last turn of chaff


class Sky(Record):
    wind_east: float  # mph
    wind_north: float
    wind_hazard: int  # 1 for strong winds, 2 for very strong
    drafts: int  # Drafts; those of a storm bring lightning too
    gloom: int  # to-hit modifier for night and rain
    visibility: int  # inches within a cloud, this turn
    cloud_count: int
    clouds: Annotated[Array[Cloud], MAX_CLOUDS]


class Runway(Record):
    """It runs north from the arena's centre."""

    length: float
    width: float


class Ordnance(Record):
    launched: int
    in_flight: int
    chaff_dropped: int
    chaff: Annotated[Array[Cloud], MAX_CHAFF]
    missiles: Annotated[Array[Missile], MAX_MISSILES]
