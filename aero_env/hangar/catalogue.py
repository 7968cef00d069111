"""The parts on sale. The files in configs/catalogue hold the figures and explain the columns."""

import math
from typing import NamedTuple

from .tables import Table


class Body(NamedTuple):
    name: str
    kind: str
    frame: str = ""  # whose rules for wings and propellers it follows
    cost: float = 0
    weight: float = 0
    max_load: int = 0  # 0 where only its power limits it
    spaces: int = 0
    cargo_spaces: int = 0
    wing_spaces: int = 0
    handling_class: int = 0
    acceleration: int = 0
    top_speed: int = 0
    stall_speed: int = 0
    armour_cost: int = 0
    armour_weight: int = 0
    sections: int = 0  # armour locations along each side
    heavy: bool = False
    wing_check: int = 0

    turret: int = 0
    pod: int = 0
    mounts: int = 0
    foils: int = 0
    extra_wing: float = 0
    wheels: int = 0
    wheel_size: str = "car"
    least_propellers: int = 0
    belly_gallons: int = 0

    points: int = 0
    wing_points: int = 0
    tail_points: int = 0
    rotor_points: int = 0
    tail_rotor_points: int = 0
    skid_points: int = 0
    control_points: int = 0
    fan_points: int = 0
    envelope_points: int = 0

    length: int = 0
    diameter: int = 0
    volume: int = 0

    end_on: int = 0
    side_on: int = 0
    wing_edge_on: int = 0
    wing_flat_on: int = 0
    envelope_end_on: int = 0
    envelope_side_on: int = 0
    tail_size: int = 0
    wheel_target: int = -3

    @property
    def title(self) -> str:
        """Such as "small airplane", or once it is converted "small airplane autogyro"."""
        return self.name if self.kind in self.name else f"{self.name} {self.kind}"


class WingType(NamedTuple):
    name: str
    cost_share: float
    weight_share: float
    stall: float
    jet_weight_share: float = 0
    handling_class: int = 0
    maneuver_modifier: int = 0
    goes_with: tuple[str, ...] = ()


class EngineType(NamedTuple):
    name: str
    family: str
    fuel: str
    cost: int
    weight: int
    spaces: int
    points: int
    power: int
    mpg: int = 0
    fuel_cost: int = 0
    best_acceleration: int = 25


class EngineOption(NamedTuple):
    name: str
    fits: str
    cost_share: float = 0
    weight_share: float = 0
    space_share: float = 0
    cost: int = 0
    weight: int = 0
    spaces: int = 0
    power: float = 0
    speed_power: float = 0
    charge: float = 0


class PropellerType(NamedTuple):
    name: str
    cost: int
    weight: int
    spaces: int
    points: int
    armour_cost: int
    armour_weight: int
    most_armour: int
    target: int
    ducted_target: int


class TankType(NamedTuple):
    name: str
    cost: int
    weight: int
    points: int
    leak: int


class TyreType(NamedTuple):
    name: str
    cycle: tuple[float, ...]
    car: tuple[float, ...]
    truck: tuple[float, ...]


class ArmourType(NamedTuple):
    name: str
    cost: float
    weight: float
    metal: bool = False
    reflective: bool = False
    fireproof: bool = False


class WeaponType(NamedTuple):
    name: str
    family: str
    to_hit: int = 0
    to_hit_ground: int = 0  # where it differs
    dice: int = 0
    bonus: int = 0
    salvo: int = 1
    points: int = 0
    cost: int = 0
    weight: int = 0
    spaces: float = 0
    shots: int = 0
    shot_cost: float = 0
    shot_weight: float = 0
    heat_cost: int = 0
    power_per_shot: int = 0
    burst: float = 0
    area_effect: bool = False
    strafes: bool = False
    heat: int = 0
    burn_turns: int = 0
    reach: float = math.inf
    flight_turns: int = 0
    speed: int = 0
    climb: int = 0


class WeaponOption(NamedTuple):
    name: str
    fits: tuple[str, ...]
    cost: float
    weight: float
    load: bool = False
    extra_cost: int = 0
    per_die: int = 0
    heat: int = 0
    burn_turns: int = 0


class MountType(NamedTuple):
    name: str
    family: str
    places: tuple[str, ...]
    costs: tuple[int, ...]
    weights: tuple[int, ...]
    spaces: tuple[int, ...]
    sizes: tuple[int, ...] = ()
    per_space: bool = False
    holds: tuple[str, ...] = ()
    armour_cost: int = 0
    armour_weight: int = 0


class AccessoryType(NamedTuple):
    name: str
    cost: int = 0
    weight: int = 0
    spaces: float = 0
    points: int = 0
    cost_share: float = 0
    weight_share: float = 0
    load_share: float = 0
    handling_class: int = 0
    computer: int = 0
    gloc: int = 0
    extinguishes: int = 0
    charge: int = 0
    group: str = ""
    needs: str = ""
    fits: tuple[str, ...] = ()


class Sample(NamedTuple):
    name: str
    fingerprint: str


BODIES = Table("body", "bodies", Body)
WINGS = Table("wing modification", "wings", WingType)
ENGINES = Table("engine", "engines", EngineType)
ENGINE_OPTIONS = Table("engine option", "engine-options", EngineOption)
PROPELLERS = Table("propeller", "propellers", PropellerType)
TANKS = Table("tank", "tanks", TankType)
TYRES = Table("tyre", "tyres", TyreType)
ARMOURS = Table("armour", "armour", ArmourType)
WEAPONS = Table("weapon", "weapons", WeaponType)
WEAPON_OPTIONS = Table("weapon option", "weapon-options", WeaponOption)
MOUNTS = Table("mount", "mounts", MountType)
ACCESSORIES = Table("accessory", "accessories", AccessoryType)
EQUIPMENT = Table("crew equipment", "equipment", AccessoryType)
COMPUTERS = Table("weapon computer", "computers", AccessoryType)
SAMPLES = Table("sample", "samples", Sample)
