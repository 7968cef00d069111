"""The body as it is built, and what is built into it: wings, rotors, envelopes and wheels."""

from collections import Counter
from collections.abc import Iterator

from .catalogue import ACCESSORIES, BODIES, TYRES, WINGS, Body
from .design import Aircraft, Balloon, Envelope, Gear, Rotor
from .sheet import Item, round_down, round_up

ROTORCRAFT = ("helicopter", "grasshopper", "autogyro")
CELL_LIFT, CELL_POINTS = 125, 5
# Shares of a rigid airship's cost, load and speed (p. 12).
ENVELOPES = {"rigid": (1, 1, 1), "semi-rigid": (0.75, 1.5, 0.75), "non-rigid": (0.5, 1, 0.5)}
# The share of spaces that streamlining and sloped armour leave, for none, one and both.
SPACE_LEFT = (1, 0.9, 0.85)


def gear_of(aircraft: Aircraft) -> Gear:
    return aircraft.gear or Gear()


def rotor_of(aircraft: Aircraft) -> Rotor:
    return aircraft.rotor or Rotor()


def envelope_of(aircraft: Aircraft) -> Envelope:
    return aircraft.envelope or Envelope()


def balloon_of(aircraft: Aircraft) -> Balloon:
    return aircraft.balloon or Balloon()


def wings_of(aircraft: Aircraft) -> tuple[str, ...]:
    built_in = ("heavy lift", "STOL") if aircraft.conversion == "glider" else ()
    return tuple(dict.fromkeys(aircraft.wings + built_in))


def accessories_of(aircraft: Aircraft) -> Counter[str]:
    fitted = Counter(name for mount in aircraft.mounts for name in mount.accessories)
    for entry in aircraft.accessories:
        fitted[entry.accessory] += entry.count * (2 if entry.at == "wings" else 1)
    return fitted


def can_convert(body: Body, conversion: str) -> bool:
    return {
        "autogyro": bool(body.frame and body.rotor_points),
        "glider": body.kind == "microplane",
        "carplane": body.tail_points > 0,
        "grasshopper": body.name in ("mid-size", "sedan", "luxury"),
    }[conversion]


def as_microplane(body: Body, handling_class: int) -> Body:
    """A carplane or hoverplane is a microplane in the air (p. 15)."""
    like = BODIES["small microplane"]
    return body._replace(
        frame="microplane",
        cost=2 * body.cost,
        handling_class=handling_class,
        stall_speed=50,
        least_propellers=1,
        foils=like.foils,
        wing_edge_on=like.wing_edge_on,
        wing_flat_on=like.wing_flat_on,
        tail_size=like.tail_size,
    )


def convert(body: Body, conversion: str) -> Body:
    """Pages 11 and 14-16."""
    body = body._replace(kind=conversion)
    if conversion == "autogyro":
        return body._replace(
            weight=0.75 * body.weight,
            handling_class=min(body.handling_class, 3),
            wing_spaces=0,
            wing_points=0,
            extra_wing=0,
        )
    if conversion == "glider":
        return body._replace(max_load=body.max_load // 2)
    if conversion == "carplane":
        return as_microplane(body, 2)
    return body._replace(handling_class=2, rotor_points=5, tail_rotor_points=3, foils=1)


def as_hoverplane(body: Body) -> Body:
    return as_microplane(body, 1)._replace(
        weight=body.weight + round_up(body.weight / 3),
        spaces=body.spaces - round_up(body.spaces / 4),
    )


def inflate(body: Body, envelope: Envelope) -> Body:
    """Pages 12-13."""
    cost, load, _ = ENVELOPES[envelope.type]
    hydrogen = envelope.gas == "hydrogen"
    points = {"semi-rigid": round_up(body.envelope_points / 3), "non-rigid": 3}
    return body._replace(
        cost=body.cost * cost * (0.95 if hydrogen else 1),
        max_load=round_down(body.max_load * load * (1.1 if hydrogen else 1)),
        envelope_points=points.get(envelope.type, body.envelope_points),
    )


def bare_body(aircraft: Aircraft) -> Body:
    body = BODIES[aircraft.body]
    if aircraft.conversion and can_convert(body, aircraft.conversion):
        body = convert(body, aircraft.conversion)
    if body.kind == "hoverplane":
        return as_hoverplane(body)
    if body.kind == "airship":
        return inflate(body, envelope_of(aircraft))
    if body.kind == "balloon":
        return body._replace(max_load=CELL_LIFT * balloon_of(aircraft).cells)
    # The catalogue also gives what a body would have if it were converted.
    if body.kind not in ROTORCRAFT:
        body = body._replace(rotor_points=0)
    return body if body.frame else body._replace(wing_points=0, tail_points=0)


def body_of(aircraft: Aircraft, accessories: Counter[str]) -> Body:
    body = bare_body(aircraft)
    room = SPACE_LEFT[("streamlining" in accessories) + ("sloped armour" in accessories)]
    load = 1 + sum(ACCESSORIES[name].load_share for name in accessories)
    flying_wing = "flying wing" in aircraft.wings
    return body._replace(
        spaces=round_down(body.spaces * room),
        cargo_spaces=round_down(body.cargo_spaces * room),
        wing_spaces=round_up(body.wing_spaces * (1.5 if flying_wing else 1)),
        max_load=round_down(body.max_load * load * (1.2 if flying_wing else 1)),
    )


def airframe_items(aircraft: Aircraft, body: Body) -> Iterator[Item]:
    yield Item(body.title, body.cost, body.weight)
    yield from wing_items(aircraft, body)
    yield from gear_items(aircraft, body)
    if body.kind in ROTORCRAFT:
        yield from blade_items(aircraft)
    if body.kind == "airship" and (pairs := (envelope_of(aircraft).fans - 4) // 2):
        yield Item(f"{envelope_of(aircraft).fans} fans in place of 4", 1500 * pairs, 400 * pairs)
    if body.kind == "balloon":
        yield from balloon_items(balloon_of(aircraft))
    if body.kind == "grasshopper":
        yield Item("folding rotors", 15_000, 0, 1)
    if body.kind == "carplane":
        wheel_cost, wheel_weight, _ = TYRES["standard"].cycle
        yield Item("wing and tail trailer", 2 * wheel_cost, body.max_load / 10 + 2 * wheel_weight)
        yield Item("dual-purpose drive", 1000, 0)


def wing_items(aircraft: Aircraft, body: Body) -> Iterator[Item]:
    for name in wings_of(aircraft):
        wing = WINGS[name]
        share = wing.jet_weight_share if body.kind == "jet fighter" else wing.weight_share
        label = name if name.endswith("wing") else f"{name} wings"
        yield Item(label, body.cost * wing.cost_share, body.weight * share)
    if aircraft.extra_wings:
        extra = Item("extra wing", body.cost * body.extra_wing, body.weight * body.extra_wing)
        yield extra.times(aircraft.extra_wings)


def blade_items(aircraft: Aircraft) -> Iterator[Item]:
    rotor = rotor_of(aircraft)
    rotors = 2 if "coaxial rotors" in accessories_of(aircraft) else 1
    if rotor.extra_blades:
        yield Item("extra rotor blade", 1000, 200).times(rotor.extra_blades * rotors)
    if rotor.extra_tail_blades:
        yield Item("extra tail rotor blade", 250, 50).times(rotor.extra_tail_blades)


def balloon_items(balloon: Balloon) -> Iterator[Item]:
    # A cell of gas needs no heater, and holds one cubic inch (pp. 16, 36).
    cost = {"hot air": 200, "helium": 50 + 50, "hydrogen": 50 + 5}[balloon.gas]
    yield Item(f"{balloon.gas} cell", cost, 25).times(balloon.cells)
    if balloon.tether:
        yield Item("tether and ground winch", 100 * balloon.tether + 200, 15 * balloon.tether)


def tyre_of(name: str, body: Body) -> tuple[float, ...]:
    """Cost, weight and damage points."""
    tyre = TYRES[name]
    return {"cycle": tyre.cycle, "car": tyre.car, "truck": tyre.truck}[body.wheel_size]


def gear_items(aircraft: Aircraft, body: Body) -> Iterator[Item]:
    """Pages 9, 16, 18 and 19."""
    gear = gear_of(aircraft)
    if gear.pontoons:
        wheels_weight = body.wheels * tyre_of("standard", body)[1]
        yield Item("pontoons", 500, wheels_weight / 2 if body.wheels else 50)
    elif body.wheels:
        yield from wheel_items(gear, body)
    elif gear.retracts_into:
        cost, weight, _ = TYRES["heavy-duty"].car
        yield Item("heavy-duty car tyre", cost, weight).times(3)
    if gear.retracts_into:
        listed = BODIES[body.name]
        spaces = 3 if listed.spaces + listed.cargo_spaces > 30 else 2
        item = Item("retractable gear", 1500, 150, spaces, source=("gear",))
        in_wings = gear.retracts_into == "wings"
        yield item._replace(spaces=spaces / 2, room="wing") if in_wings else item
    elif body.kind == "glider":
        yield Item("wheel well", 0, 0, 1)


def wheel_items(gear: Gear, body: Body) -> Iterator[Item]:
    cost, weight, _ = tyre_of(gear.tyres, body)
    if gear.off_road:
        cost, weight = 1.2 * cost, weight + 5
        yield Item("off-road suspension", 5 * body.cost, 0)
    wheels = body.wheels - (body.wheels // 3 if gear.tailwheel else 0)
    yield Item(f"{gear.tyres} {body.wheel_size} tyre", cost, weight).times(wheels)
    if gear.tailwheel:
        cost, weight, _ = tyre_of("standard", body)
        yield Item("tailwheel", cost / 2, weight / 2)
    if points := gear.wheelguards:
        weight = points * (2 if body.wheel_size == "cycle" else 4)
        guard = Item(f"{points}-point wheelguard", 10 * points, weight)
        yield guard.times(4 if body.wheels == 4 else 3)
