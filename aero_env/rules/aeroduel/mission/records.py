"""The state that only a mission holds."""

from typing import Annotated

from ....core.records import Array, Record

MAX_STORES, MAX_DROPPERS, MAX_GUNS, MAX_PLATES = 24, 4, 16, 19
MAX_BOMBS, MAX_PATCHES, MAX_STRUCTURES, MAX_GOALS, MAX_GATES = 64, 96, 16, 6, 32
COUNTERS_PER_SPACE = 4  # of a scatterpack
BARE = MAX_PLATES - 1  # the armour location that is always empty


class Store(Record):
    """One bomb."""

    held: bool
    in_bay: bool
    part: int  # or NOBODY, where no shot can reach it
    link: int  # those that fall together share a number
    to_hit: int
    load: int  # Load
    dice: int
    bonus: int
    burst: float
    spaces: int


class Dropper(Record):
    part: int  # likewise
    litter: int  # Litter
    shots: int
    has_fired: bool  # this turn


class Gun(Record):
    """What a mission adds to the Weapon of the same index."""

    strafes: bool
    burst: float
    to_hit_air: int
    to_hit_ground: int
    traverse: int  # the arcs that its AA mount may fire into, as bits; or 0


class Mark(Record):
    """The thing on the ground that a craft's ground attacks are aimed at."""

    exists: bool
    x: float
    y: float
    east: float  # inches a phase
    north: float
    radius: float
    structure: int  # or NOBODY


class Run(Record):
    """A strafing run."""

    arc: int  # the Face of its guns
    spot: float  # inches ahead at which they strike the ground
    guns: int  # that have spent this turn's shot on it, as bits
    skill: int
    sweeps: bool  # in this phase, whose damage is still to be done
    units: int  # that it has attacked since it last paused, as bits
    structures: int


class Duty(Record):
    """A craft's part in a mission."""

    mark: Mark
    has_waypoint: bool
    waypoint_x: float
    waypoint_y: float
    to_go: float  # inches, to the end of its present goal
    gates_passed: int

    straight_on: int  # phases for which a release keeps it from maneuvering
    dive_turns: int  # spent diving toward the mark
    stick: int  # the link whose bombs are falling one a phase, or NOBODY
    stick_skill: int
    strafing: int  # the link that is on automatic, or NOBODY
    run: Run

    bays: int  # the armour locations of their doors, as bits
    bay_open: bool
    bay_due: int  # the turn at whose end they will have moved, or 0
    has_mount: bool  # an AA mount
    facing: int  # of that: quarter turns to the right
    trained_for: int  # what its weapons were last suited to, as a number from 1
    has_traversed: bool  # this turn
    off_road: bool
    napalmed: bool
    maintained: bool

    store_count: int
    dropper_count: int
    plates: Annotated[Array[int], MAX_PLATES]  # the armour that meets a hit on each location
    droppers: Annotated[Array[Dropper], MAX_DROPPERS]
    guns: Annotated[Array[Gun], MAX_GUNS]
    stores: Annotated[Array[Store], MAX_STORES]


class Bomb(Record):
    """One in the air. Where it strikes is rolled for when it arrives."""

    phases_left: int  # with the one in which it is released; 0 if there is none in this place
    phases: int  # of its fall
    number: int  # of bombs before it
    struck: int  # the step in which it did, or 0
    owner: int
    store: int
    heading: int
    speed: int
    dived: bool
    x: float  # where it was released
    y: float
    altitude: float
    target_x: float
    target_y: float
    modifier: int
    most_scatter: float


class Patch(Record):
    """A box on the ground, along a heading. Smoke is the sphere of its half width."""

    litter: int  # Litter
    x: float
    y: float
    altitude: float
    heading: int
    half_length: float
    half_width: float
    until: int  # its last turn


class Structure(Record):
    """A box that stands on the ground, square to the compass."""

    x: float
    y: float
    half_width: float  # east and west
    half_length: float
    height: float
    walls: int  # taken off every hit
    points: int
    full: int


class Gate(Record):
    x: float
    y: float
    heading: int  # on which it is flown through
    half_width: float
    below: float
    onward: float  # inches from here to the last


class Goal(Record):
    kind: int  # GoalKind
    needed: int
    done: int
    seats: int  # that count toward it, as bits
    structures: int
    x: float
    y: float
    radius: float
    below: float


class Task(Record):
    """What a side must do. With no goals, that is to beat the other side."""

    needs: int  # Needs
    goal_count: int
    current: int  # the first goal that is not yet met
    progress: float  # from 0 to 1
    goals: Annotated[Array[Goal], MAX_GOALS]
    gates: Annotated[Array[Gate], MAX_GATES]


class Site(Record):
    """What stands on the map. A highway runs north through the arena's centre."""

    highway_width: float
    structure_count: int
    structures: Annotated[Array[Structure], MAX_STRUCTURES]


class Mission(Record):
    act: int  # 1 in a sequel
    first_turn: int  # of this act
    last_turn: int
    bombs_dropped: int
    bombs_falling: int
    patches_laid: int
    smoky: bool  # there may be smoke or dust
    tasks: Annotated[Array[Task], 2]  # by team
    site: Site
    bombs: Annotated[Array[Bomb], MAX_BOMBS]
    patches: Annotated[Array[Patch], MAX_PATCHES]
