"""A fight's whole state. Speeds, FPs and accel come in halves and quarters, exact as floats."""

from typing import Annotated

from ...core.events import Log
from ...core.records import Array, Module, Record
from ..common import BaseCraft, BaseFight, Seat
from ..megatraveller.records import Jet
from ..orders import part_count
from .terms import RATES, Band

SEATS = 4
GUN_RANGES = 3
CLIMB_PARTS = 24  # of a level: a climb figure in halves may be halved twice and cut by a third


class Limits(Record):
    """A card's row for one band."""

    minimum: float
    maximum: float
    dive: float
    climb: float  # the CCC
    afterburner_climb: float


class Card(Record):
    military: float  # accel
    afterburner: float  # or 0
    idle: float  # speed lost
    speedbrakes: float  # FPs
    cruise_speed: float
    climb_speed: float
    ceiling: int
    rates: int  # how many of the turn rates it has
    roll_decel: float
    vertical_roll_decel: float
    transonic_drag: float  # added to the usual
    high_pitch_rate: bool
    high_roll_rate: bool
    low_roll_rate: bool
    high_bleed_rate: bool
    rapid_accel: bool
    viff: bool
    attack_rating: int
    shots: float
    target_size: int
    vulnerability: int
    turn_drag: Annotated[Array[float], RATES]
    gunsight: Annotated[Array[int], RATES]
    to_hit: Annotated[Array[int], GUN_RANGES]
    bands: Annotated[Array[Limits], len(Band)]


class Tally(Record):
    """The move in hand, or the last one. Each opening starts a blank one."""

    fps: int
    fps_left: int
    hfps_first: int  # still to be spent before a VFP
    vfps_owed: int  # in an unloaded dive, these three count unloaded HFPs
    vfps_allowed: int
    vfps: int
    unloaded: bool  # its latest FP
    changed_level: bool  # by the free descent
    popped_up: bool
    half_rolled: bool
    vectored: bool  # it has made a VIFF turn
    snapped: bool
    holds_fire: bool  # when attacked head-on
    start_altitude: int
    setting: int  # Setting
    climb: int  # the CCC that applies, in CLIMB_PARTS
    cheap_levels: int  # left to a sustained climb
    rates: int  # how many of the turn rates its speed and flight allow
    turn_drag: float
    turned: bool
    facings: int
    rolls: int
    slides: int
    slide_wait: int  # FPs before it may prepare another
    barrel_level: int  # asked for on a first roll, and given on the second
    tracking: int  # FPs
    accel: float  # less decel


class Craft(BaseCraft):
    air_power: bool
    orders: Annotated[Array[int], part_count("air_power")]
    legal: Annotated[Array[int], part_count("air_power")]

    target: int  # the seat of the nearest enemy
    quality: int  # Quality
    x: int  # see `grid`
    y: int
    heading: int
    altitude: int
    climbed: int  # CLIMB_PARTS above it
    speed: float
    half_fp: float  # carried
    accel_carried: float
    flight: int  # Flight
    last_flight: int
    stall: int  # STALLED or DEPARTED, when it cannot fly this game-turn; otherwise 0
    turns_fallen: int  # in that state

    bank: int  # LEFT, 0 or RIGHT
    figure: int  # Figure
    side: int
    progress: int  # FPs spent toward it
    band_begun: int
    barrel_rolls: int  # rolls that it has just made in a row
    sidestepped: bool  # and has not flown forward since
    rolling: bool  # its latest FP was a roll or its prep
    recovery: Annotated[Array[int], RATES]  # FPs until each turn rate is forgotten

    rank: int  # the lowest moves first in this game-turn
    has_moved: bool  # in this game-turn
    shots_fired: int  # in this game-turn
    ammunition: float
    damage: int  # points
    tally: Tally
    card: Card
    megatraveller: Module[Jet]


class Fight(BaseFight):
    """Its `phase` is the mover's place in the order of flight, and its `steps` count orders."""

    air_power: bool
    megatraveller: Module[bool]
    mover: int  # seat; the simulator plays in turn the fights that have this and the next two
    agent_steps: int
    pause: int
    last_mover: int  # who gave the last order
    last_turn: int  # and when
    opened: bool  # the mover has given its opening order
    radius: int  # hexes
    order_of_flight: Annotated[Array[int], SEATS]
    agent_seats: Annotated[Array[int], SEATS]
    seats: Annotated[Array[Seat], SEATS]
    craft: Annotated[Array[Craft], SEATS]
    log: Log
