"""Engines, propellers and fuel (pp. 6-8, 18)."""

from collections import Counter
from collections.abc import Iterator

from ..core.schema import Location
from .airframe import envelope_of
from .armament import mount_price, smallest_size
from .catalogue import (
    ENGINE_OPTIONS,
    ENGINES,
    MOUNTS,
    PROPELLERS,
    TANKS,
    Body,
    PropellerType,
    TankType,
)
from .design import PODS, Aircraft, Engine, Propeller, Tank
from .sheet import Airscrew, FuelTank, Item, Plant, numbered, places, round_down

FUEL_WEIGHT = 6  # pounds a gallon
UNITS_PER_SPACE = 50


def engine_spaces(entry: Engine) -> float:
    bare = ENGINES[entry.engine].spaces * entry.size
    options = [ENGINE_OPTIONS[name] for name in entry.options]
    return bare + sum(bare * option.space_share + option.spaces for option in options)


def engines_of(aircraft: Aircraft) -> list[Plant]:
    plants = [
        plant(entry, place) for entry in aircraft.power for place in places(entry.at) * entry.count
    ]
    names = numbered([each.name for each in plants])
    return [each._replace(name=name) for each, name in zip(plants, names, strict=True)]


def plant(entry: Engine, place: str) -> Plant:
    engine, options = ENGINES[entry.engine], [ENGINE_OPTIONS[name] for name in entry.options]
    bare = engine.power * entry.size
    power = bare + sum(bare * option.power for option in options)
    units = UNITS_PER_SPACE * engine.spaces * (1 + sum(option.charge for option in options))
    name = {"electric": "power plant", "gas": "engine", "jet": "jet"}[engine.fuel]
    return Plant(
        name=name if place == "fuselage" else f"{place} {name}",
        type=engine,
        place=place,
        points=engine.points * entry.size,
        power=power,
        speed_power=power + sum(bare * option.speed_power for option in options),
        power_units=round_down(units) if engine.fuel == "electric" else 0,
        options=entry.options,
    )


def propeller_type(body: Body) -> PropellerType:
    return PROPELLERS.get(body.frame, PROPELLERS["airplane"])


def facing_of(entry: Propeller) -> str:
    return "back" if entry.at == "back" else entry.facing


def propellers_of(aircraft: Aircraft, body: Body) -> list[Airscrew]:
    if body.kind == "airship":
        envelope = envelope_of(aircraft)
        points = body.fan_points + envelope.fan_armour
        names = numbered(["fan"] * envelope.fans)
        return [Airscrew(name, "gondola", "front", points, False, False) for name in names]
    fitted = [(each, at) for each in aircraft.propellers for at in places(each.at) * each.count]
    names = numbered([f"{at} propeller" if len(fitted) > 1 else "propeller" for _, at in fitted])
    bare = propeller_type(body).points
    return [
        Airscrew(
            name,
            place,
            facing_of(entry),
            bare + entry.armour + (2 if entry.ducted else 0),
            entry.ducted,
            entry.tilt_rotor,
        )
        for name, (entry, place) in zip(names, fitted, strict=True)
    ]


def tank_type(entry: Tank) -> TankType:
    if entry.at == "belly":  # of racing construction, and dearer for its streamlining
        return TANKS["racing"]._replace(cost=15)
    return TANKS[entry.tank]


def tanks_of(aircraft: Aircraft) -> list[FuelTank]:
    fitted = [(each, at) for each in aircraft.fuel for at in places(each.at) * each.count]
    names = numbered([f"{at} tank" for _, at in fitted])
    return [
        FuelTank(name, tank_type(entry), place, entry.gallons, entry.ejector)
        for name, (entry, place) in zip(names, fitted, strict=True)
    ]


def tank_spaces(gallons: int) -> int:
    return (gallons + 4) // 10


def power_items(aircraft: Aircraft, body: Body) -> Iterator[Item]:
    for index, engine in enumerate(aircraft.power):
        yield from housed(engine_items(engine, ("power", index)), engine.count, engine.at)
    for index, entry in enumerate(aircraft.propellers):
        parts = propeller_items(entry, propeller_type(body), ("propellers", index))
        yield from housed(parts, entry.count, entry.at)
    yield from fuel_items(aircraft)


def housed(parts: Iterator[Item], count: int, at: str) -> Iterator[Item]:
    """An engine or propeller in a pod comes with the smallest pod that holds it."""
    items = list(parts)
    if at in PODS:
        size = smallest_size(MOUNTS["pod"], sum(item.spaces for item in items))
        items.append(Item(f"{size}-space pod", *mount_price(MOUNTS["pod"], size)))
    return (item.fitted(count, at) for item in items)


def engine_items(entry: Engine, source: Location) -> Iterator[Item]:
    engine = ENGINES[entry.engine]
    name = f"{entry.size}-space {engine.name}" if engine.fuel == "jet" else engine.name
    cost, weight, spaces = (
        each * entry.size for each in (engine.cost, engine.weight, engine.spaces)
    )
    yield Item(name, cost, weight, spaces, source=source)
    for option in (ENGINE_OPTIONS[name] for name in entry.options):
        yield Item(
            option.name,
            option.cost + cost * option.cost_share,
            option.weight + weight * option.weight_share,
            option.spaces + spaces * option.space_share,
            source=source,
        )


def propeller_items(entry: Propeller, kind: PropellerType, source: Location) -> Iterator[Item]:
    yield Item("propeller", kind.cost, kind.weight, kind.spaces, source=source)
    if entry.ducted:
        yield Item("ducted cowling", 250, 20)
    if entry.tilt_rotor:
        yield Item("tilt-rotor", 100, 75, 1, source=source)
    if points := entry.armour:
        name = f"{points}-point propeller armour"
        yield Item(name, points * kind.armour_cost, points * kind.armour_weight)


def fuel_items(aircraft: Aircraft) -> Iterator[Item]:
    price = max((ENGINES[entry.engine].fuel_cost for entry in aircraft.power), default=0)
    held: Counter[str] = Counter()
    for index, entry in enumerate(aircraft.fuel):
        tank, gallons = tank_type(entry), entry.gallons
        # The tanks in one place take the spaces of their total.
        before = tank_spaces(held[entry.at])
        held[entry.at] += gallons * entry.count
        spaces = (tank_spaces(held[entry.at]) - before) / entry.count
        name, source = f"{gallons}-gallon {tank.name} tank", ("fuel", index)
        items = [
            Item(name, gallons * tank.cost, gallons * tank.weight, spaces, source=source),
            Item(f"{gallons} gallons of fuel", gallons * price, gallons * FUEL_WEIGHT),
            *([Item("ejector", 250, 0)] if entry.ejector else []),
        ]
        yield from (item.fitted(entry.count, entry.at) for item in items)
