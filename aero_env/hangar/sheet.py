"""The record sheet: everything that the construction rules make of a design."""

import itertools
import math
from collections import Counter
from typing import NamedTuple

from ..core.schema import Location
from .catalogue import Body, EngineType, MountType, TankType, WeaponType
from .design import Aircraft

SLACK = 1e-6  # so that floating point does not tip a figure that is exactly on a limit
DIRECT_FIRE = ("gun", "laser", "flamethrower", "rocket", "hand weapon")
PAIRS = {"wings": "wing", "wing pods": "wing pod", "tail pods": "tail pod"}


class Item(NamedTuple):
    """A line of the bill. Its room is the fuselage, cargo, either of those, a wing or outside."""

    name: str
    cost: float
    weight: float
    spaces: float = 0  # in a wing, those in each
    room: str = "fuselage"
    source: Location = ("body",)  # the key that asked for it

    def times(self, count: int) -> Item:
        name = self.name if count == 1 else f"{count} x {self.name}"
        return Item(name, self.cost * count, self.weight * count, self.spaces * count, *self[4:])

    def fitted(self, count: int, at: str) -> Item:
        """So many of it at a place, which may be a pair of places."""
        if at == "wings":
            return self.times(2 * count)._replace(spaces=self.spaces * count, room="wing")
        item = self.times(count * len(places(at)))
        if at.startswith("envelope"):  # the frame is strengthened to carry it (p. 13)
            return item._replace(weight=2 * item.weight, spaces=0, room="outside")
        return item._replace(spaces=0, room="outside") if "pod" in at or at == "belly" else item


class Figures(NamedTuple):
    """Speeds are mph, weight pounds and range miles. What a craft lacks is 0."""

    acceleration: int = 0
    top_speed: int = 0
    stall_speed: int = 0
    handling_class: int = 0
    weight: int = 0
    cost: int = 0
    range: int = 0
    endurance: int = 0  # seconds aloft, for a free balloon or a rocket pack
    afterburner_acceleration: int = 0
    afterburner_top_speed: int = 0
    vertical_acceleration: int = 0  # on tilt-rotors or vectored thrust
    vertical_top_speed: int = 0
    varied_top_speed: int = 0  # with variable wings swept, or a jet fighter's spread
    varied_stall_speed: int = 0
    ground_acceleration: int = 0  # of a flying car
    ground_top_speed: int = 0
    ground_handling_class: int = 0


class Plate(NamedTuple):
    """The armour of one location: metal outside plastic."""

    metal: int = 0
    plastic: int = 0
    reflective_metal: bool = False
    reflective_plastic: bool = False
    fireproof_plastic: bool = False


class Aspects(NamedTuple):
    """Modifiers to hit something from each direction."""

    end: int
    side: int
    top: int  # or underneath


class Member(NamedTuple):
    name: str
    pilot_skill: int
    gunner_skill: int
    computer: int
    gloc_toughened: bool
    gloc_bonus: int  # with that
    points: int  # with body armour
    equipment: tuple[str, ...]


class Plant(NamedTuple):
    """One engine, with its options counted in."""

    name: str
    type: EngineType
    place: str
    points: int
    power: float
    speed_power: float  # the power factors that count toward top speed
    power_units: int
    options: tuple[str, ...]


class Airscrew(NamedTuple):
    """One propeller, or one of an airship's fans."""

    name: str
    place: str
    facing: str
    points: int
    ducted: bool
    tilts: bool


class FuelTank(NamedTuple):
    name: str
    type: TankType
    place: str
    gallons: int
    ejector: bool


class Station(NamedTuple):
    """One turret, pod, rack or bay."""

    name: str
    type: MountType
    place: str
    section: int
    size: int
    load: float  # spaces in use
    universal: bool
    armour: int
    ejector: bool
    source: Location


class Arm(NamedTuple):
    """One weapon. Its type has its ammunition, modifications and magazines counted in."""

    name: str
    type: WeaponType
    options: tuple[str, ...]
    place: str
    section: int
    station: Station | None
    arcs: tuple[str, ...]
    link: str  # weapons with the same one fire together; "" is none
    computer: int
    gunner_bonus: int  # from a cupola, or an AA mount of like weapons
    strips_on: int  # the lowest damage die that strips metal
    recoil: int
    side_recoil: int
    rings: tuple[tuple[int, float], ...]  # a cluster bomb's dice within each radius
    source: Location

    @property
    def direct_fire(self) -> bool:
        return self.type.family in DIRECT_FIRE


class Traits(NamedTuple):
    """What the parts change in the rules of play."""

    safe_braking: int
    foils: int
    maneuver_modifier: int
    improved_controls: bool
    improved_tail: bool
    streamlined: bool
    plant_forward: bool
    explosive: bool
    extinguisher: int
    power_units: int
    lifting_gas: str


class Sheet(NamedTuple):
    aircraft: Aircraft
    body: Body  # as converted, streamlined and so on
    wings: tuple[str, ...]  # modifications, with those that come with the body
    accessories: Counter[str]
    items: list[Item]
    computed: Figures
    printed: Figures | None  # only for an unmodified sample
    traits: Traits
    armour: dict[str, tuple[Plate, ...]]  # by face, each from nose to tail
    wing_armour: Plate
    points: dict[str, int]  # of each wing, rotor, envelope, foil, tyre and so on
    size_modifiers: dict[str, Aspects]  # by what is aimed at
    crew: list[Member]
    engines: list[Plant]
    propellers: list[Airscrew]
    tanks: list[FuelTank]
    stations: list[Station]
    weapons: list[Arm]

    @property
    def figures(self) -> Figures:
        """Those that it flies on."""
        return self.printed or self.computed

    def spaces_used(self, *rooms: str) -> float:
        return math.fsum(item.spaces for item in self.items if item.room in rooms)


def places(at: str) -> list[str]:
    return [f"right {PAIRS[at]}", f"left {PAIRS[at]}"] if at in PAIRS else [at]


def numbered(names: list[str]) -> list[str]:
    """Tell like parts apart: "gunner 1", "gunner 2"."""
    totals, numbers = Counter(names), {name: itertools.count(1) for name in names}
    return [f"{name} {next(numbers[name])}" if totals[name] > 1 else name for name in names]


def round_down(value: float, step: int = 1) -> int:
    return math.floor(value / step + SLACK) * step


def nearest(value: float, step: int = 1) -> int:
    return round_down(value + step / 2, step)


def round_up(value: float) -> int:
    return math.ceil(value - SLACK)
