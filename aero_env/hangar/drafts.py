"""Unarmoured designs drawn by lot. Their sums are rough, so one may still break a rule."""

import random
from collections.abc import Callable, Sequence
from typing import Any

from .armament import mount_price
from .catalogue import (
    ACCESSORIES,
    BODIES,
    ENGINES,
    EQUIPMENT,
    MOUNTS,
    PROPELLERS,
    WEAPON_OPTIONS,
    WEAPONS,
    Body,
    EngineType,
)
from .check_power import engine_families
from .check_weapons import BIG_GUNS, HEAVY_RECOIL
from .payload import CREW_SPACES
from .power import tank_spaces

GUNS = [each for each in WEAPONS.values() if each.family in ("gun", "laser")]
LAUNCHERS = [each for each in WEAPONS.values() if each.family == "rocket" and each.shots > 1]
EXTRAS = ("fire extinguisher", "improved tail assembly", "dive brakes", "improved controls")
ENGINE_OPTIONS = {
    "electric": ("platinum catalysts", "superconductors"),
    "gas": ("blueprinting", "tubular headers", "turbocharger"),
    "jet": (),
}


class Lots:
    """Only `random()` is promised to stay the same from one Python to the next."""

    def __init__(self, seed: int) -> None:
        self.share = random.Random(seed).random

    def chance(self, odds: float) -> bool:
        return self.share() < odds

    def pick[Choice](self, choices: Sequence[Choice]) -> Choice:
        return choices[int(self.share() * len(choices))]

    def some[Choice](self, choices: Sequence[Choice], odds: float) -> list[Choice]:
        return [choice for choice in choices if self.chance(odds)]


class Draft:
    """The keys of a design file, with the spaces and money that are left."""

    def __init__(self, lots: Lots, body: Body, budget: float) -> None:
        self.lots, self.body, self.money = lots, body, budget - body.cost
        self.spaces: float = body.spaces - CREW_SPACES
        self.wing_spaces: float = body.wing_spaces
        self.electric = True
        self.keys: dict[str, Any] = {"body": body.name}

    def add(self, key: str, entry: Any, cost: float = 0, spaces: float = 0) -> None:
        self.keys.setdefault(key, []).append(entry)
        self.money, self.spaces = self.money - cost, self.spaces - spaces

    def may_buy(self, odds: float, cost: float, spaces: float = 0) -> bool:
        return self.lots.chance(odds) and cost <= self.money / 2 and spaces <= self.spaces


def add_engine(draft: Draft, spare: int) -> None:
    """One of the larger engines that leave some spaces, and money for weapons."""

    def fits(engine: EngineType) -> bool:
        spaces = engine.spaces + (engine.fuel == "gas")
        affordable = engine.cost <= 0.6 * draft.money
        return engine.family in families and affordable and spaces <= draft.spaces - spare

    lots, families = draft.lots, set(engine_families(draft.body)) - {"jet"}
    engines = sorted(filter(fits, ENGINES.values()), key=lambda engine: engine.power)
    electric = [engine for engine in engines if engine.fuel == "electric"]
    if engines := (electric[-3:] if lots.chance(0.5) else []) or engines[-5:]:
        engine = lots.pick(engines)
        options = lots.some(ENGINE_OPTIONS[engine.fuel], 0.4 * (engine.cost < draft.money / 3))
        cost = engine.cost * (1 + 0.35 * len(options))
        draft.add("power", {"engine": engine.name, "options": options}, cost, engine.spaces)
        if engine.fuel == "gas":
            add_tank(draft, lots.pick((5, 10, 15)), engine)


def add_tank(draft: Draft, gallons: int, engine: EngineType) -> None:
    tank = {"gallons": gallons, "tank": draft.lots.pick(("heavy-duty", "racing", "duelling"))}
    draft.add("fuel", tank, gallons * engine.fuel_cost, tank_spaces(gallons))
    draft.electric = False


def add_propellers(draft: Draft, places: Sequence[str]) -> None:
    lots, kind = draft.lots, PROPELLERS[draft.body.frame]
    at = lots.pick(places)
    entry = {"at": at, "ducted": lots.chance(0.5), "armour": lots.pick((0, 0, 5, 10))}
    if at == "wings":
        draft.add("propellers", entry | {"facing": lots.pick(("front", "back"))}, 2 * kind.cost)
        draft.wing_spaces -= kind.spaces
    else:
        draft.add("propellers", entry, kind.cost, kind.spaces)
    tyres = lots.pick(("standard", "heavy-duty", "puncture-resistant"))
    draft.keys["gear"] = {"tyres": tyres, "wheelguards": lots.pick((1, 1, 2, 5))}


def draw_weapon(draft: Draft, room: float, copies: int, outboard: bool) -> dict[str, Any] | None:
    """Like weapons share a link. The first is always a gun."""
    lots, micro = draft.lots, draft.body.frame == "microplane"
    barred = (*HEAVY_RECOIL, "autocannon") if micro and outboard else BIG_GUNS
    armed = "weapons" in draft.keys
    choices = [
        each
        for each in (GUNS + LAUNCHERS if armed else GUNS)
        if each.spaces <= room
        and each.name not in barred
        and copies * each.cost <= 0.6 * draft.money
        and (draft.electric or each.family != "laser")
    ]
    if not choices:
        return None
    weapon = lots.pick(choices)
    loads = [each.name for each in WEAPON_OPTIONS.values() if weapon.name in each.fits]
    draft.money -= copies * (weapon.cost + weapon.shots * weapon.shot_cost)
    options = [lots.pick(loads)] if loads and lots.chance(0.3) else []
    return {"weapon": weapon.name, "options": options}


def add_fixed_guns(draft: Draft) -> None:
    body = draft.body
    front = (body.spaces + body.cargo_spaces + 2 * body.wing_spaces) // 3
    for at in draft.lots.pick((("wings", "front"), ("front", "wings"))):
        copies = 2 if at == "wings" else 1
        room = min(draft.wing_spaces if at == "wings" else draft.spaces, front // copies)
        wanted = "weapons" not in draft.keys or draft.lots.chance(0.6)
        if wanted and (entry := draw_weapon(draft, room, copies, at == "wings")):
            spaces = WEAPONS[entry["weapon"]].spaces
            count = 2 if 2 * spaces <= room and draft.lots.chance(0.5) else 1
            draft.add("weapons", entry | {"at": at, "count": count})
            draft.spaces -= count * spaces if at == "front" else 0
            front -= int(copies * count * spaces)


def add_turret(draft: Draft, odds: float, places: Sequence[str]) -> None:
    turret, size = MOUNTS["turret"], min(draft.body.turret, 4)
    cost, _, spaces = mount_price(turret, size)
    if draft.may_buy(odds, cost, spaces) and (entry := draw_weapon(draft, size, 1, False)):
        mount = {"mount": "turret", "at": draft.lots.pick(places), "weapons": [entry]}
        draft.add("mounts", mount | {"universal": draft.lots.chance(0.7)}, cost, spaces)


def link_like_weapons(draft: Draft) -> None:
    mounted = [entry for mount in draft.keys.get("mounts", ()) for entry in mount["weapons"]]
    entries = [*draft.keys.get("weapons", ()), *mounted]
    for entry in entries:
        alike = sum(other["weapon"] == entry["weapon"] for other in entries)
        if alike > 1 or entry.get("count", 1) > 1 or entry.get("at") == "wings":
            entry["link"] = f"{entry['weapon']}s"


def add_extras(draft: Draft) -> None:
    body = draft.body
    if body.foils and draft.may_buy(0.3, 3000):
        draft.add("accessories", "maneuver foils", 3000)
    for part in (ACCESSORIES[name] for name in EXTRAS):
        cost = part.cost + part.cost_share * body.cost
        if body.kind in (part.fits or (body.kind,)) and draft.may_buy(0.2, cost, part.spaces):
            draft.add("accessories", part.name, cost, part.spaces)
    choices = (("targeting computer", "hi-res computer"), ("body armour", "gee suit"))
    offered = [EQUIPMENT[draft.lots.pick(names)] for names in choices]
    equipment = [part.name for part in offered if draft.may_buy(0.6, part.cost)]
    draft.add("crew", {"role": "pilot", "equipment": equipment})


def arm(draft: Draft, turret_odds: float, turret_places: Sequence[str]) -> None:
    add_fixed_guns(draft)
    add_turret(draft, turret_odds, turret_places)
    link_like_weapons(draft)
    add_extras(draft)


def plane(draft: Draft) -> None:
    lots = draft.lots
    slow = draft.body.stall_speed < 100
    wings = lots.pick(([], [], ["swept"], ["heavy lift"]) if slow else ([], ["heavy lift"]))
    draft.keys |= {"wings": wings, "extra_wings": lots.pick((0, 0, 0, 1) if slow else (0, 1, 2))}
    add_propellers(draft, ("front", "front", "back", "wings"))
    add_engine(draft, lots.pick((0, 1, 2, 3)))
    arm(draft, 0.4, ("top", "under"))


def autogyro(draft: Draft) -> None:
    draft.keys["conversion"], draft.wing_spaces = "autogyro", 0
    add_propellers(draft, ("front", "back"))
    add_engine(draft, 2)
    arm(draft, 0.4, ("under",))


def jet(draft: Draft) -> None:
    lots, engine = draft.lots, ENGINES[draft.lots.pick(("standard jet", "high-performance jet"))]
    most = min(0.5 * draft.spaces, 0.6 * draft.money / engine.cost)
    size = max(1, int(most * (0.6 + 0.4 * lots.share())))
    burner = engine.name != "standard jet" and lots.chance(0.5)
    entry = {"engine": engine.name, "size": size, "options": ["afterburner"] * burner}
    draft.add("power", entry, size * engine.cost * (1 + burner / 2), size + 2 * burner)
    add_tank(draft, lots.pick((25, 35, 45)), engine)
    draft.keys["gear"], draft.wing_spaces = {"retracts_into": "wings"}, draft.wing_spaces - 1.5
    arm(draft, 0.1, ("top", "under"))


def helicopter(draft: Draft) -> None:
    draft.keys["rotor"] = {"armour": draft.lots.pick((0, 5, 10))}
    add_engine(draft, 2)
    arm(draft, 0.7, ("under",))


def airship(draft: Draft) -> None:
    draft.keys["envelope"] = draft.lots.pick(("rigid", "semi-rigid", "non-rigid"))
    add_engine(draft, 4)
    arm(draft, 1, ("under",))


def car(draft: Draft) -> None:
    draft.add("accessories", "heavy suspension", 1.5 * draft.body.cost)
    add_engine(draft, 4)
    arm(draft, 1, ("top",))


def bodies(*kinds: str) -> list[Body]:
    return [body for body in BODIES.values() if body.kind in kinds]


PLANES = [body for body in bodies("microplane", "airplane") if not body.heavy]
# For each kind: its bodies, how they are fitted out, and its usual budget.
KINDS: dict[str, tuple[list[Body], Callable[[Draft], None], int]] = {
    "fighter": ([body for body in PLANES if body.handling_class >= 2], plane, 60_000),
    "microplane": (bodies("microplane"), plane, 60_000),
    "airplane": ([body for body in PLANES if body.kind == "airplane"], plane, 120_000),
    "autogyro": (PLANES, autogyro, 60_000),
    "jet fighter": (bodies("jet fighter"), jet, 1_500_000),
    "helicopter": (bodies("helicopter"), helicopter, 150_000),
    "airship": (bodies("airship"), airship, 400_000),
    "car": (bodies("car"), car, 25_000),
}
