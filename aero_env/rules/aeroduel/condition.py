"""Sums up an aircraft's record sheet, so that observing it need not read every part."""

from ...core.jit import rule
from .armour import points_of
from .crew import PILOT, UNHURT, muster
from .records import FACES, Armour, Craft, Wing
from .terms import Face, PartKind
from .weapons import count_ammunition, list_batteries


@rule
def share(left: int, full: int) -> float:
    return left / full if full > 0 else 0.0


@rule
def armour_share(armour: Armour) -> float:
    return share(points_of(armour), armour.full)


@rule
def wing_points(wing: Wing) -> tuple[int, int]:
    return wing.points + points_of(wing.armour), wing.full + wing.armour.full


@rule
def part_points(craft: Craft, first_kind: int, last_kind: int) -> tuple[int, int]:
    left = full = 0
    for index in range(craft.design.part_count):
        part = craft.parts[index]
        if first_kind <= part.kind <= last_kind:
            left, full = left + part.points, full + part.full
    return left, full


@rule
def parts_share(craft: Craft, kind: int) -> float:
    left, full = part_points(craft, kind, kind)
    return share(left, full)


@rule
def survey(craft: Craft) -> None:
    condition = craft.condition
    condition.armour_front = armour_share(craft.armour[Face.FRONT])
    condition.armour_back = armour_share(craft.armour[Face.BACK])
    condition.armour_right = armour_share(craft.armour[Face.RIGHT])
    condition.armour_left = armour_share(craft.armour[Face.LEFT])
    condition.armour_top = armour_share(craft.armour[Face.TOP])
    condition.armour_under = armour_share(craft.armour[Face.UNDER])
    right, full_wing = wing_points(craft.wings[0])
    left, _ = wing_points(craft.wings[1])
    condition.wing_right, condition.wing_left = share(right, full_wing), share(left, full_wing)
    condition.pilot = share(min(craft.parts[PILOT].points, UNHURT), UNHURT)
    condition.power_plant = parts_share(craft, PartKind.POWER_PLANT)
    condition.propellers = parts_share(craft, PartKind.PROPELLER)
    condition.weapons = parts_share(craft, PartKind.WEAPON)
    muster(craft)
    count_ammunition(craft)
    list_batteries(craft)

    points, full = part_points(craft, PartKind.CREW, PartKind.CARGO)
    for face in range(FACES):
        points, full = points + points_of(craft.armour[face]), full + craft.armour[face].full
    condition.health = share(points + right + left, full + 2 * full_wing)
