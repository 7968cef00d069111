"""The rules on bodies, wings, rotors, envelopes, landing gear and armour."""

from itertools import combinations

from ..core.schema import Problems
from .airframe import ROTORCRAFT, gear_of
from .catalogue import ARMOURS, BODIES, WINGS
from .design import FACES
from .protection import armour_of, listed_points
from .sheet import Sheet
from .wording import a, at_most, quantity, repeats

PERSONAL = ("hang glider", "parachute", "rocket pack")
LARGEST_ENVELOPE = {"non-rigid": "medium airship", "semi-rigid": "large airship"}
MOST_ARMOUR = 10  # on a rotor, fan, foil, wheelguard or pod


def keys_apply(sheet: Sheet) -> Problems:
    aircraft, body = sheet.aircraft, sheet.body
    applies = {
        "wings": body.wing_points,
        "extra_wings": body.extra_wing,
        "rotor": body.kind in ROTORCRAFT,
        "envelope": body.kind == "airship",
        "balloon": body.kind == "balloon",
        "propellers": body.frame and body.kind != "jet fighter",
        "gear": body.wheels or body.skid_points,
        "armour": body.sections,
        "passengers": body.kind not in PERSONAL,
    }
    for key, allowed in applies.items():
        if getattr(aircraft, key) and not allowed:
            yield (key,), f"does not apply to {a(body.title)}"
    if aircraft.conversion and aircraft.conversion != body.kind:
        yield ("conversion",), f"{a(body.name)} cannot be made into {a(aircraft.conversion)}"


def wings(sheet: Sheet) -> Problems:
    """Page 5."""
    at = ("wings",)
    yield from repeats(at, sheet.aircraft.wings)
    for one, other in combinations(sheet.wings, 2):
        if other not in WINGS[one].goes_with:
            yield at, f"{one} and {other} cannot be combined"
    for name in sheet.wings:
        if sheet.body.kind == "jet fighter" and not WINGS[name].jet_weight_share:
            yield at, f"a jet fighter's wings are swept already, and cannot be made {name}"
    if "forward-swept" in sheet.wings:
        if not sheet.traits.foils:
            yield at, "forward-swept wings need maneuver foils"
        if sheet.aircraft.extra_wings:
            yield at, "forward-swept wings cannot be combined with an extra wing"


def rotors(sheet: Sheet) -> Problems:
    """Pages 11 and 14."""
    if not (rotor := sheet.aircraft.rotor):
        return
    yield from at_most(("rotor", "extra_blades"), rotor.extra_blades, "extra blades", 3)
    yield from at_most(("rotor", "extra_tail_blades"), rotor.extra_tail_blades, "extra blades", 3)
    yield from at_most(("rotor", "armour"), rotor.armour, "points", MOST_ARMOUR)
    yield from at_most(("rotor", "tail_armour"), rotor.tail_armour, "points", MOST_ARMOUR)
    if (rotor.extra_tail_blades or rotor.tail_armour) and "tail rotor" not in sheet.points:
        yield ("rotor",), "it has no tail rotor to add to"
    if (rotor.extra_blades or rotor.extra_tail_blades) and sheet.body.kind == "grasshopper":
        yield ("rotor",), "a grasshopper cannot have extra blades"


def envelopes(sheet: Sheet) -> Problems:
    """Pages 12, 13 and 16."""
    if balloon := sheet.aircraft.balloon:
        yield from at_most(("balloon", "cells"), balloon.cells, "cells", 15)
    if not (envelope := sheet.aircraft.envelope) or sheet.body.kind != "airship":
        return
    spaces, largest = BODIES[sheet.body.name].spaces, LARGEST_ENVELOPE.get(envelope.type)
    if largest and spaces > BODIES[largest].spaces:
        yield ("envelope",), f"a {envelope.type} envelope lifts nothing larger than a {largest}"
    if largest and sheet.traits.streamlined:
        yield ("envelope",), "only a rigid airship can be streamlined"
    if envelope.fans % 2:
        yield ("envelope", "fans"), "fans come in pairs"
    yield from at_most(("envelope", "fans"), envelope.fans, "fans", max(4, spaces // 10))
    yield from at_most(("envelope", "fan_armour"), envelope.fan_armour, "points", MOST_ARMOUR)
    points = sheet.body.envelope_points
    yield from at_most(("envelope", "armour"), envelope.armour, "points", points)


def landing_gear(sheet: Sheet) -> Problems:
    """Pages 9, 11, 16 and 18."""
    body, gear = sheet.body, gear_of(sheet.aircraft)
    plane = body.frame in ("microplane", "airplane") and body.wheels
    yield from at_most(("gear", "wheelguards"), gear.wheelguards, "points", MOST_ARMOUR)
    if gear.wheelguards and (gear.pontoons or not body.wheels):
        yield ("gear", "wheelguards"), "it has no wheels to guard"
    if gear.retracts_into and gear.pontoons:
        yield ("gear", "retracts_into"), "pontoons cannot be retracted"
    elif gear.retracts_into and body.kind in ("car", "grasshopper"):
        yield ("gear", "retracts_into"), f"{a(body.kind)} cannot have retractable gear"
    if gear.tailwheel and not plane:
        yield ("gear", "tailwheel"), "only microplanes and airplanes can have a tailwheel"
    if gear.off_road and body.kind != "car" and not (plane and sheet.computed.weight < 5000):
        yield ("gear", "off_road"), "off-road gear is for cars, and for planes under 5,000 lb"
    if body.kind == "glider" and sheet.engines and not gear.retracts_into:
        yield ("gear",), "a powered glider needs retractable gear"


def hull_armour(sheet: Sheet) -> Problems:
    armour, sections = armour_of(sheet.aircraft), sheet.body.sections
    if not ARMOURS[armour.metal].metal:
        yield ("armour", "metal"), f"{armour.metal} is not a metal"
    for face in (*FACES, "wings"):
        listed = listed_points(armour, face)
        if len(listed) not in (1, sections) and sections:
            has = quantity(sections, "armour location")
            yield ("armour", face), f"{len(listed)} values, for a side with {has}"
        if ARMOURS[armour.type].metal and any(isinstance(points, str) for points in listed):
            yield ("armour", face), "for metal over plastic, 'type' names the plastic"


def part_armour(sheet: Sheet) -> Problems:
    """Pages 5 and 18."""
    body, wing, foils = sheet.body, sheet.wing_armour, armour_of(sheet.aircraft).foils
    if (wing.metal or wing.plastic) and (body.frame == "microplane" or not body.wing_points):
        yield ("armour", "wings"), "only an airplane's or a jet fighter's wings can be armoured"
    elif 5 * wing.metal + wing.plastic > 40:
        yield ("armour", "wings"), "a wing carries 40 points of plastic or 8 of metal at most"
    yield from at_most(("armour", "foils"), foils, "points", MOST_ARMOUR)
    if foils and not sheet.traits.foils:
        yield ("armour", "foils"), "it has no maneuver foils to armour"


RULES = (keys_apply, wings, rotors, envelopes, landing_gear, hull_armour, part_armour)
