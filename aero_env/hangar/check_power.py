"""The rules on engines, propellers and fuel (pp. 6-8, 18)."""

from ..core.schema import Problems
from .catalogue import ENGINE_OPTIONS, ENGINES, Body
from .design import PODS
from .power import engine_spaces, propeller_type, tank_spaces
from .sheet import Sheet
from .wording import a, at_most, either, quantity, repeats

NO_TILT_ROTORS = ("cargo airplane", "large cargo airplane")
GRASSHOPPER_PLANTS = ("mini aircraft plant", "small aircraft plant")


def engine_families(body: Body) -> tuple[str, ...]:
    if body.kind in ("car", "carplane", "hoverplane"):
        return ("car",)
    if body.frame == "microplane":
        return ("car", "jet")
    if body.frame == "airplane":
        return ("car", "aircraft", "jet") if body.name == "small airplane" else ("aircraft", "jet")
    return {
        "jet fighter": ("jet",),
        "helicopter": ("aircraft",),
        "grasshopper": ("aircraft",),
        "airship": ("airship",),
        "balloon": ("cycle",),
    }.get(body.kind, ())


def engines_suit(sheet: Sheet) -> Problems:
    body = sheet.body
    families = engine_families(body)
    for index, entry in enumerate(sheet.aircraft.power):
        at, engine = ("power", index), ENGINES[entry.engine]
        if engine.family not in families:
            takes = f"{either(families)} engines" if families else "no engine"
            yield at, f"{a(body.title)} takes {takes}, and not the {engine.name}"
        elif body.kind == "grasshopper" and engine.name not in GRASSHOPPER_PLANTS:
            yield at, f"a grasshopper takes the {either(GRASSHOPPER_PLANTS)}"
        if engine.fuel != "jet" and (entry.size > 1 or entry.at != "fuselage"):
            yield at, "only a jet has a size, or goes anywhere but the fuselage"
    if len(sheet.engines) > 1 and any(each.type.fuel != "jet" for each in sheet.engines):
        yield ("power",), "only jets can be combined; anything else is the one engine"


def engine_options(sheet: Sheet) -> Problems:
    for index, entry in enumerate(sheet.aircraft.power):
        at, engine = ("power", index, "options"), ENGINES[entry.engine]
        yield from repeats(at, entry.options)
        for name in entry.options:
            if ENGINE_OPTIONS[name].fits not in (engine.fuel, engine.name):
                yield at, f"the {engine.name} cannot have {name}"


def jets(sheet: Sheet) -> Problems:
    body, entries = sheet.body, sheet.aircraft.power
    for index, entry in enumerate(entries):
        at = ("power", index)
        if "wing" in entry.at and body.frame != "airplane":
            yield at, "only an airplane can have jets on its wings"
        if entry.at in PODS and engine_spaces(entry) > body.pod:
            takes = quantity(engine_spaces(entry), "space")
            yield at, f"the engine takes {takes}, and its pods hold {body.pod}"
        if "vectored thrust" in entry.options:
            if any("wing" in each.at for each in entries):
                yield at, "vectored thrust cannot be combined with engines on the wings"
            if sheet.computed.acceleration < 20:
                yield at, "vectored thrust needs an acceleration of 20 without the afterburner"
    inboard = {(each.engine, each.size) for each in entries if each.at == "fuselage"}
    if len(inboard) > 1 and all(ENGINES[name].fuel == "jet" for name, _ in inboard):
        yield ("power",), "the jets in the fuselage must match each other"


def propeller_count(sheet: Sheet) -> Problems:
    body, count, at = sheet.body, len(sheet.propellers), ("propellers",)
    jet_count = sum(each.type.fuel == "jet" for each in sheet.engines)
    if not body.frame:
        return
    if count and (jet_count or (body.kind == "glider" and not sheet.engines)):
        yield at, "propellers need a power plant or gas engine to turn them"
    elif sheet.engines and max(count, jet_count) < body.least_propellers:
        least = quantity(body.least_propellers, "jet" if jet_count else "propeller")
        yield ("power",) if jet_count else at, f"{a(body.title)} needs at least {least}"
    if body.frame == "microplane":
        yield from at_most(at, count, "propellers", 3)


def propellers(sheet: Sheet) -> Problems:
    body, kind = sheet.body, propeller_type(sheet.body)
    places = {"autogyro": ("front", "back"), "carplane": ("front", "back"), "hoverplane": ("back",)}
    for index, entry in enumerate(sheet.aircraft.propellers):
        at = ("propellers", index)
        yield from at_most((*at, "armour"), entry.armour, "points", kind.most_armour)
        if entry.at not in places.get(body.kind, (entry.at,)):
            yield at, f"{a(body.kind)}'s propellers go at the {either(places[body.kind])}"
        if entry.at == "front" and entry.facing == "back":
            yield at, "a propeller on the nose faces front"
        if entry.tilt_rotor and (entry.at, entry.facing) != ("wings", "front"):
            yield at, "tilt-rotors go on the wings, facing front"
        if entry.tilt_rotor and body.name in NO_TILT_ROTORS:
            yield at, f"{a(body.name)} is too large for tilt-rotors"


def fuel(sheet: Sheet) -> Problems:
    body, burns = sheet.body, any(each.type.fuel != "electric" for each in sheet.engines)
    if burns and not sheet.tanks:
        yield ("power",), "a gas engine or jet needs a tank, listed under 'fuel'"
    if sheet.tanks and not burns:
        yield ("fuel",), "it has no engine that burns fuel"
    for index, entry in enumerate(sheet.aircraft.fuel):
        at = ("fuel", index)
        if entry.at in PODS and tank_spaces(entry.gallons) > 2 * body.pod:
            most = 20 * body.pod + 5
            yield at, f"{entry.gallons} gallons in a drop tank, and the limit is {most}"
        if entry.at == "belly" and entry.gallons != body.belly_gallons:
            yield at, "a belly tank holds 150 gallons on a small jet fighter, or 300 on a large one"
        if entry.at == "wings" and not body.wing_spaces:
            yield at, f"{a(body.title)} has no wing spaces"
        if entry.ejector and entry.at in ("fuselage", "wings"):
            yield at, "only a drop tank can have an ejector"
    on_belly = sum(tank.place == "belly" for tank in sheet.tanks)
    yield from at_most(("fuel",), on_belly, "belly tanks", 1)


RULES = (engines_suit, engine_options, jets, propeller_count, propellers, fuel)
