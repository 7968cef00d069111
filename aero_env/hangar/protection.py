"""Armour, the damage points of the structure, and the modifiers to hit it (pp. 5, 11-13, 31)."""

from collections import Counter
from collections.abc import Iterator

from .airframe import CELL_POINTS, balloon_of, envelope_of, gear_of, rotor_of, tyre_of, wings_of
from .catalogue import ACCESSORIES, ARMOURS, ENGINES, TYRES, ArmourType, Body
from .design import FACES, Aircraft, Armour
from .power import propeller_type
from .sheet import Airscrew, Aspects, Item, Plate


def armour_of(aircraft: Aircraft) -> Armour:
    return aircraft.armour or Armour()


def layers(armour: Armour) -> tuple[ArmourType, ArmourType]:
    """The types of its metal and of its plastic."""
    named = ARMOURS[armour.type]
    return (named, ARMOURS["plastic"]) if named.metal else (ARMOURS[armour.metal], named)


def split(points: int | str, armour: Armour) -> tuple[int, int]:
    """The metal and plastic in "4/20", or in "20" of the armour's one type."""
    if isinstance(points, str):
        metal, plastic = points.split("/")
        return int(metal), int(plastic)
    return (points, 0) if ARMOURS[armour.type].metal else (0, points)


def listed_points(armour: Armour, face: str) -> tuple[int | str, ...]:
    points = getattr(armour, face)
    return (points or (0,)) if isinstance(points, tuple) else (points,)


def plates_of(aircraft: Aircraft, body: Body) -> dict[str, tuple[Plate, ...]]:
    armour = armour_of(aircraft)
    metal, plastic = layers(armour)
    finish = metal.reflective, plastic.reflective, plastic.fireproof
    plates = {}
    for face in FACES if body.sections else ():
        listed = tuple(Plate(*split(each, armour), *finish) for each in listed_points(armour, face))
        plates[face] = listed * body.sections if len(listed) == 1 and face in FACES[2:] else listed
    return plates


def wing_plate(aircraft: Aircraft) -> Plate:
    armour = armour_of(aircraft)
    return Plate(*split(armour.wings, armour))


def hull_armour_items(
    armour: Armour, body: Body, plates: list[Plate], sloped: bool
) -> Iterator[Item]:
    cost, weight = body.armour_cost * (1.1 if sloped else 1), float(body.armour_weight)
    if armour.radarproof:  # half as much again on an aircraft (p. 19)
        share = 1 if body.kind == "car" else 1.5
        cost, weight = 2 * cost * share, weight * share
    totals = sum(plate.metal for plate in plates), sum(plate.plastic for plate in plates)
    for kind, points in zip(layers(armour), totals, strict=True):
        name = f"{points} points of {kind.name} armour"
        yield Item(name, points * cost * kind.cost, points * weight * kind.weight)


def part_armour_items(aircraft: Aircraft, body: Body, fitted: Counter[str]) -> Iterator[Item]:
    wing, area, metal = wing_plate(aircraft), 2 * body.wing_spaces, ARMOURS["metal"]
    cost, weight = wing.plastic + wing.metal * metal.cost, wing.plastic + wing.metal * metal.weight
    yield Item("wing armour", 20 * area * cost, 5 * area * weight)
    foil_points = 2 * fitted["maneuver foils"] * armour_of(aircraft).foils
    yield Item("foil armour", 5 * foil_points, 2 * foil_points)
    if rotor := aircraft.rotor:
        plastic = layers(armour_of(aircraft))[1]
        cost, weight = body.armour_cost * plastic.cost, body.armour_weight * plastic.weight / 2
        main = rotor.armour * (2 if "coaxial rotors" in fitted else 1)
        yield Item("rotor armour", 2 * cost * main, weight * main)
        yield Item("tail rotor armour", 1.5 * cost * rotor.tail_armour, weight * rotor.tail_armour)
    if envelope := aircraft.envelope:
        cost = 0.05 * body.cost * (1.1 if envelope.reflective else 1)
        yield Item("envelope armour", cost * envelope.armour, 0.02 * body.weight * envelope.armour)
        fan_points = envelope.fans * envelope.fan_armour
        yield Item("fan armour", 20 * fan_points, 5 * fan_points)


def armour_items(
    aircraft: Aircraft, body: Body, fitted: Counter[str], plates: dict[str, tuple[Plate, ...]]
) -> Iterator[Item]:
    every = [plate for side in plates.values() for plate in side]
    hull = hull_armour_items(armour_of(aircraft), body, every, "sloped armour" in fitted)
    return (item for item in (*hull, *part_armour_items(aircraft, body, fitted)) if item.cost)


def structure_points(aircraft: Aircraft, body: Body, fitted: Counter[str]) -> dict[str, int]:
    """Damage points of one of each, with any armour that adds to them."""
    gear, rotor = gear_of(aircraft), rotor_of(aircraft)
    points = {
        body.kind: body.points,
        "wing": body.wing_points,
        "tail": body.tail_points,
        "controls": body.control_points,
        "wheelguard": gear.wheelguards,
    }
    if body.rotor_points:
        points["rotor"] = body.rotor_points + rotor.extra_blades + rotor.armour
    if "coaxial rotors" in fitted:
        points["second rotor"] = points.get("rotor", 0)
    elif body.tail_rotor_points:
        points["tail rotor"] = body.tail_rotor_points + rotor.extra_tail_blades + rotor.tail_armour
    if body.kind == "airship":
        points["envelope"] = body.envelope_points + envelope_of(aircraft).armour
    if body.kind == "balloon":
        points |= {"cell": CELL_POINTS, "tether": 12 if balloon_of(aircraft).tether else 0}
    if "maneuver foils" in fitted:
        points["foil"] = ACCESSORIES["maneuver foils"].points + armour_of(aircraft).foils
    if gear.pontoons:
        points["pontoon"] = 7
    elif body.wheels:
        points["tyre"] = int(tyre_of(gear.tyres, body)[2])
    elif gear.retracts_into:
        points["tyre"] = int(TYRES["heavy-duty"].car[2])
    else:
        points["skid"] = body.skid_points
    return {part: value for part, value in points.items() if value}


def wing_aspects(aircraft: Aircraft, body: Body) -> Aspects:
    biplane = body.frame == "microplane" and aircraft.extra_wings > 0
    broad = int("heavy lift" in wings_of(aircraft) or biplane)
    return Aspects(body.wing_edge_on + broad, body.wing_edge_on + broad, body.wing_flat_on + broad)


def size_modifiers(
    aircraft: Aircraft, body: Body, points: dict[str, int], propellers: list[Airscrew], sloped: bool
) -> dict[str, Aspects]:
    """A part's modifier replaces the body's."""
    parts = {"rotor": -6, "tail rotor": -6, "skid": -8, "pontoon": -3, "foil": -2, "tether": -8}
    parts |= {"tyre": body.wheel_target, "controls": body.tail_size}
    alike = {part: modifier for part, modifier in parts.items() if part in points}
    alike |= {"turret": -2, "pod": -2} if body.mounts else {}
    if body.frame:
        kind, ducted = propeller_type(body), all(each.ducted for each in propellers)
        alike["tail"] = body.tail_size
        alike |= {"propeller": kind.ducted_target if ducted else kind.target} if propellers else {}
    if body.kind == "balloon":
        alike["envelope"] = sum(balloon_of(aircraft).cells >= cells for cells in (1, 2, 5, 10))

    sizes = {"body": Aspects(body.end_on - sloped, body.side_on - sloped, body.side_on - sloped)}
    if body.wing_points:
        sizes["wing"] = wing_aspects(aircraft, body)
    if body.kind == "airship":
        alike["propeller"] = -4
        sizes["envelope"] = Aspects(body.envelope_end_on, *[body.envelope_side_on] * 2)
    if any(ENGINES[entry.engine].fuel == "jet" for entry in aircraft.power):
        sizes["jet"] = Aspects(-3, -5, -5)
    return sizes | {part: Aspects(each, each, each) for part, each in alike.items()}
