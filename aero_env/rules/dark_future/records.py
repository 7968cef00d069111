"""A fight's whole state. Distances are spaces of 8 cm, speeds mph, and headings half arrows."""

from typing import Annotated

from ...core.events import Log
from ...core.records import Array, Module, Record
from ..common import BaseCraft, BaseFight, Seat
from ..megatraveller.records import Jetcopter, JetcopterWeapon
from ..orders import part_count

SEATS, MAX_WEAPONS, MAX_OBSTACLES, MAX_VEHICLES = 2, 4, 16, 4


class Design(Record):
    """The figures of a jetcopter that no damage changes."""

    length: float  # of the body
    width: float
    rotor: float  # radius
    points: int
    armour: int
    skill: int  # of its pilot
    braking: int
    weapon_count: int
    shots: int  # in all weapons


class Weapon(Record):
    accuracy: int
    mount_bonus: int  # to hit
    bonus: int  # to damage
    explosive: bool
    turret: bool
    shots: int
    destroyed: bool
    has_hit: bool  # and the damage is yet to be done
    megatraveller: Module[JetcopterWeapon]


class Sighting(Record):
    """The enemy as it stood after the latest phase."""

    hidden: bool  # or there is none
    ahead: float
    right: float
    distance: float  # over the ground


class Craft(BaseCraft):
    dark_future: bool
    orders: Annotated[Array[int], part_count("dark_future")]
    legal: Annotated[Array[int], part_count("dark_future")]

    x: float  # east
    y: float  # north
    level: int  # Level
    heading: int  # clockwise from north
    course: int  # its line of travel, which leaves the heading only in a spin
    speed: int
    moves: int  # in the coming phase
    initiative: int  # likewise; the highest goes first

    out_of_control: bool
    spin: int  # -1 anticlockwise, 1 clockwise, or 0
    falling: int  # the Fate that awaits it, or 0
    sheared: bool
    touching: int  # bit n is set while it is against vehicle n
    laden: bool
    aboard: bool  # a flatbed
    truck: int  # the vehicle that it is aboard

    points: int
    skill: int  # 0 with no pilot
    handling: int  # less its damage, but not its load
    top_speed: int
    acceleration: int
    gear: int  # the damaged landing gear modifier

    upset_by_fire: bool  # weapons brought on its doom, or its present loss of control

    sighting: Sighting
    design: Design
    weapons: Annotated[Array[Weapon], MAX_WEAPONS]
    megatraveller: Module[Jetcopter]


class Obstacle(Record):
    """An upright cylinder of terrain, which blocks its level and those below (DF4)."""

    x: float
    y: float
    radius: float
    level: int


class Vehicle(Record):
    """A car or a flatbed truck. It drives straight on until it is wrecked."""

    is_truck: bool
    x: float
    y: float
    heading: int
    speed: int
    moves: int  # in the coming phase
    initiative: int
    length: float
    width: float
    points: int
    armour: int


class Goal(Record):
    """The circle in which a slung load is to be set down."""

    x: float
    y: float
    radius: float


class Fight(BaseFight):
    dark_future: bool
    megatraveller: Module[bool]
    agent_seats: Annotated[Array[int], SEATS]
    seats: Annotated[Array[Seat], SEATS]
    craft: Annotated[Array[Craft], SEATS]
    obstacle_count: int
    vehicle_count: int
    goal: Goal
    obstacles: Annotated[Array[Obstacle], MAX_OBSTACLES]
    vehicles: Annotated[Array[Vehicle], MAX_VEHICLES]
    log: Log
