"""Acceleration, speed, handling and range, from a sheet's parts and weight."""

import math

from .airframe import ENVELOPES, balloon_of, envelope_of, gear_of, rotor_of
from .catalogue import ACCESSORIES, BODIES, WINGS
from .sheet import SLACK, Figures, Sheet, nearest, round_down

# The power factors for each pound that bring each 5 mph of acceleration (pp. 6, 10, 13).
PLANE_STEPS = (0.5, 0.75, 1, 1.25)
JET_STEPS = (*PLANE_STEPS, 1.5)
HELICOPTER_STEPS = (1, 1.5)
AIRSHIP_STEPS = (0.5,)
CAR_STEPS = (1 / 3, 0.5, 1)
PLANE_SPEEDS = {"electric": 720, "gas": 480, "jet": 1000}
COWLING_POWER = 1.15
HEAVY_LIFT_WEIGHT = 0.7
ROCKET_PACK_TURNS = 60


def fuel_of(sheet: Sheet) -> str:
    return sheet.engines[0].type.fuel if sheet.engines else ""


def power_factors(sheet: Sheet, for_speed: bool = False, afterburner: bool = False) -> float:
    power = math.fsum(
        (each.speed_power if for_speed else each.power)
        * (2 if afterburner and "afterburner" in each.options else 1)
        for each in sheet.engines
    )
    ducted = sheet.propellers and all(each.ducted for each in sheet.propellers)
    return power * COWLING_POWER if ducted else power


def power_steps(sheet: Sheet) -> tuple[float, ...]:
    """The power factors for each pound of its weight that each step of acceleration takes."""
    kind = sheet.body.kind
    if not sheet.body.frame:
        return {"airship": AIRSHIP_STEPS, "car": CAR_STEPS}.get(kind, HELICOPTER_STEPS)
    steps = JET_STEPS if fuel_of(sheet) == "jet" else PLANE_STEPS
    lift = HEAVY_LIFT_WEIGHT if "heavy lift" in sheet.wings else 1
    return tuple(step * lift for step in (steps[:2] if kind == "glider" else steps))


def acceleration(sheet: Sheet, power: float, steps: tuple[float, ...]) -> int:
    reached = 5 * sum(power + SLACK >= step * sheet.computed.weight for step in steps)
    return min([reached, *(each.type.best_acceleration for each in sheet.engines)])


def bare_speed(sheet: Sheet, constant: int, power: float) -> float:
    return constant * power / (power + sheet.computed.weight) if power else 0


def streamlining(sheet: Sheet) -> float:
    return 0.1 if sheet.traits.streamlined else 0


def gear_speed(sheet: Sheet) -> int:
    gear = gear_of(sheet.aircraft)
    if gear.retracts_into:
        return 10
    bare_wheels = sheet.body.frame and sheet.body.wheels and not (gear.wheelguards or gear.pontoons)
    return -30 if bare_wheels else 0


def plane_speed(sheet: Sheet, swept: bool, afterburner: bool = False) -> int:
    if not sheet.engines:
        return 0
    power = power_factors(sheet, for_speed=True, afterburner=afterburner)
    speed = bare_speed(sheet, PLANE_SPEEDS[fuel_of(sheet)], power)
    speed *= 1 + (0.5 if swept else 0) + streamlining(sheet)
    speed *= 0.8 ** (("heavy lift" in sheet.wings) + sheet.aircraft.extra_wings)
    speed = max(0, round_down(speed + gear_speed(sheet), 5))
    return min(speed, 250) if sheet.body.kind == "autogyro" else speed


def stall_speed(sheet: Sheet, wings: set[str]) -> int:
    """Pages 5 and 20. A jet fighter's listed speed is for swept wings."""
    if wings >= {"heavy lift", "STOL"}:
        share = 0.6
    elif wings >= {"swept", "STOL"}:
        share = 1
    else:
        share = math.prod(WINGS[name].stall for name in sorted(wings))
    if sheet.body.kind == "jet fighter":
        share /= WINGS["swept"].stall
    return nearest(sheet.body.stall_speed * share * 0.8**sheet.aircraft.extra_wings, 5)


def handling_class(sheet: Sheet) -> int:
    body, rotor = sheet.body, rotor_of(sheet.aircraft)
    value = body.handling_class
    value += sum(ACCESSORIES[name].handling_class for name in sheet.accessories)
    if body.frame:
        value += sum(WINGS[name].handling_class for name in sheet.wings)
        value += (sheet.aircraft.extra_wings > 0) - (len(sheet.propellers) >= 3)
    elif min(rotor.extra_blades, rotor.extra_tail_blades) >= 2:
        value += 1
    return max(0, min(value, 3) if body.rotor_points else value)


def plane_range(top_speed: int, swept: bool) -> float:
    """On a full charge, at 60% of top speed or 100 mph if that is more (p. 6)."""
    miles = 10_000 * top_speed / 240 / (max(0.6 * top_speed, 100) - 75)
    return miles * (0.75 if swept else 1)


def cruising_range(sheet: Sheet, on_a_charge: float) -> int:
    if not sheet.engines:
        return 0
    if fuel_of(sheet) == "electric":
        plant = sheet.engines[0]
        miles = on_a_charge * plant.power_units / (50 * plant.type.spaces)
    else:
        gallons = sum(tank.gallons for tank in sheet.tanks)
        miles = gallons * min(each.type.mpg for each in sheet.engines)
    return round_down(miles * (2 if sheet.body.kind == "glider" else 1))


def plane_figures(sheet: Sheet) -> Figures:
    wings = set(sheet.wings) | ({"STOL"} if sheet.body.kind == "autogyro" else set())
    if sheet.body.kind == "jet fighter" and "forward-swept" not in wings:
        wings.add("swept")
    swept = not wings.isdisjoint({"swept", "forward-swept"})
    top_speed = plane_speed(sheet, swept)
    figures = sheet.computed._replace(
        acceleration=acceleration(sheet, power_factors(sheet), power_steps(sheet)),
        top_speed=top_speed,
        stall_speed=stall_speed(sheet, wings),
        handling_class=handling_class(sheet),
        range=cruising_range(sheet, plane_range(top_speed, swept)),
    )
    if "variable" in wings:
        figures = figures._replace(
            varied_top_speed=plane_speed(sheet, not swept),
            varied_stall_speed=stall_speed(sheet, wings ^ {"swept"}),
        )
    return with_boosts(sheet, figures, swept)


def with_boosts(sheet: Sheet, figures: Figures, swept: bool) -> Figures:
    """Afterburners, vectored thrust and tilt-rotors (pp. 6, 8)."""
    options = {option for each in sheet.engines for option in each.options}
    if "afterburner" in options:
        power = power_factors(sheet, afterburner=True)
        figures = figures._replace(
            afterburner_acceleration=acceleration(sheet, power, power_steps(sheet)),
            afterburner_top_speed=plane_speed(sheet, swept, afterburner=True),
        )
    if "vectored thrust" in options:
        return figures._replace(vertical_acceleration=5, vertical_top_speed=figures.stall_speed)
    if any(each.tilts for each in sheet.propellers):
        left = max(0, figures.acceleration - 10)
        return figures._replace(vertical_acceleration=left, vertical_top_speed=50)
    return figures


def helicopter_figures(sheet: Sheet) -> Figures:
    speed = bare_speed(sheet, 300, power_factors(sheet, for_speed=True))
    speed = round_down(speed * (1 + streamlining(sheet)) + gear_speed(sheet), 5)
    top_speed = min(speed, 250 if "coaxial rotors" in sheet.accessories else 200)
    return sheet.computed._replace(
        acceleration=acceleration(sheet, power_factors(sheet), HELICOPTER_STEPS),
        top_speed=top_speed,
        handling_class=handling_class(sheet),
        range=cruising_range(sheet, 2 * top_speed),  # the formula of p. 10, at 100 mph
    )


def airship_figures(sheet: Sheet) -> Figures:
    power, share = power_factors(sheet), ENVELOPES[envelope_of(sheet.aircraft).type][2]
    return sheet.computed._replace(
        acceleration=acceleration(sheet, power, AIRSHIP_STEPS),
        top_speed=round_down(bare_speed(sheet, 285, power) * share * (1 + streamlining(sheet)), 5),
        handling_class=sheet.body.handling_class,
        range=cruising_range(sheet, 800),
    )


def car_figures(sheet: Sheet) -> Figures:
    name, fitted = sheet.body.name, sheet.accessories
    suspension = 2 if "heavy suspension" in fitted else int("improved suspension" in fitted)
    unwieldy = name == "van" or (name == "pickup" and sheet.computed.weight > 5500)
    power = math.fsum(each.power for each in sheet.engines)
    speed = bare_speed(sheet, 360, math.fsum(each.speed_power for each in sheet.engines))
    return sheet.computed._replace(
        acceleration=acceleration(sheet, power, CAR_STEPS),
        top_speed=round_down(speed * (1 + streamlining(sheet)), 5),
        handling_class=BODIES[name].handling_class + suspension - unwieldy,
        range=cruising_range(sheet, 0),
    )


def drifter_figures(sheet: Sheet) -> Figures:
    """Whatever has its figures ready-made (pp. 16-17)."""
    body = sheet.body
    endurance = ROCKET_PACK_TURNS if body.kind == "rocket pack" else 0
    if body.kind == "balloon":  # 15 hours for 100 power factors and one cell
        hours = 15 * power_factors(sheet) / 100 / balloon_of(sheet.aircraft).cells
        endurance = nearest(3600 * hours)
    return sheet.computed._replace(
        acceleration=body.acceleration,
        top_speed=body.top_speed,
        stall_speed=body.stall_speed,
        handling_class=body.handling_class,
        endurance=endurance,
    )


def figures_of(sheet: Sheet) -> Figures:
    """Complete the computed figures of a sheet that has only its weight and cost."""
    kind = sheet.body.kind
    by_kind = {
        "helicopter": helicopter_figures,
        "grasshopper": helicopter_figures,
        "airship": airship_figures,
        "car": car_figures,
    }
    figures = (plane_figures if sheet.body.frame else by_kind.get(kind, drifter_figures))(sheet)
    if kind not in ("carplane", "grasshopper"):
        return figures
    ground = car_figures(sheet)
    return figures._replace(
        ground_acceleration=ground.acceleration,
        ground_top_speed=ground.top_speed,
        ground_handling_class=ground.handling_class,
    )
