"""The parts of a design that have damage points in a fight."""

from collections.abc import Iterator
from typing import NamedTuple

from ..rules.aeroduel.terms import Face, Layer, PartKind
from .sheet import Arm, Sheet


class Component(NamedTuple):
    name: str
    kind: PartKind
    layer: Layer
    points: int
    flammable: bool = False


def layer_of(arm: Arm) -> Layer:
    family = arm.station.type.family if arm.station else "fixed"
    if family == "turret":
        return Layer.UNDER_TURRET if arm.place == "under" else Layer.TOP_TURRET
    if family == "fixed" and arm.place in Face.names():
        return Layer[arm.place.upper()]
    return Layer.CARGO if family == "bay" else Layer.OUTSIDE


def arcs_of(arm: Arm) -> int:
    """As bits. To an airship, all that is above its gondola is in the top arc."""
    arcs = {*arm.arcs, "top"} if arm.place.startswith("envelope") else arm.arcs
    return sum(1 << Face[arc.upper()] for arc in arcs)


def missiles(sheet: Sheet) -> list[Arm]:
    return [arm for arm in sheet.weapons if arm.type.family == "missile"]


def fired(sheet: Sheet) -> list[Arm]:
    return [arm for arm in sheet.weapons if arm.direct_fire]


def components(sheet: Sheet) -> Iterator[Component]:
    """The crew come first, then the weapons that fire directly, and then the missiles."""
    for member in sheet.crew:
        yield Component(member.name, PartKind.CREW, Layer.COCKPIT, member.points)
    for arm in fired(sheet) + missiles(sheet):
        flammable = arm.type.family == "flamethrower"
        yield Component(arm.name, PartKind.WEAPON, layer_of(arm), arm.type.points, flammable)
    for plant in sheet.engines:
        yield Component(plant.name, PartKind.POWER_PLANT, Layer.POWER_PLANT, plant.points, True)
    for propeller in sheet.propellers:
        yield Component(propeller.name, PartKind.PROPELLER, Layer.PROPELLERS, propeller.points)
    for tank in sheet.tanks:
        if tank.place == "fuselage":
            yield Component(tank.name, PartKind.CARGO, Layer.CARGO, tank.type.points)
    for arm in sheet.weapons:
        carried = not arm.direct_fire and arm.type.family != "missile"
        if carried and arm.type.points and layer_of(arm) != Layer.OUTSIDE:
            yield Component(arm.name, PartKind.CARGO, layer_of(arm), arm.type.points)
