"""Gives one aircraft the flight state and the damage that a position says it has."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...core.errors import InputError
from ...hangar import Aircraft, part_names, weapon_names
from ...hangar.fields import ALIASES
from ...hangar.tables import Names
from ...hangar.upkeep import reckon_damage
from ...rules.aeroduel.advanced.styles import is_unbanked
from ...rules.aeroduel.climbing import committed_speed, height_change
from ...rules.aeroduel.control import best_handling
from ...rules.aeroduel.crashes import FIRE_MODIFIERS
from ...rules.aeroduel.crew import is_able
from ...rules.aeroduel.geometry import HEADINGS, SLACK, STEP, is_vertical
from ...rules.aeroduel.maneuvers import sink
from ...rules.aeroduel.records import Armour, Craft, Fight
from ...rules.aeroduel.terms import PHASES, Bank, Crash, Face, Pitch
from ...rules.common import is_flying
from .position import PositionFile, ThisTurn
from .schema import Scenario

WINGS = ("right wing", "left wing")
SIDES = {"left": -1, "right": 1, None: 0}


def code(word: str) -> str:
    return word.upper().replace(" ", "_")


def named[Value](
    file: PositionFile, at: tuple[str, ...], names: Names, entries: Mapping[str, Value]
) -> Iterator[tuple[str, int, Value]]:
    """Each key as it was typed, with its place among the names and its value."""
    seen = set()
    for key, value in entries.items():
        try:
            name = names.spell(key)
        except InputError as error:
            raise file.error([((*at, key), str(error))]) from None
        if name in seen:
            raise file.error([((*at, key), f"{name} is given twice")])
        seen.add(name)
        yield key, names.names.index(name), value


class Rigger:
    """Brings one undamaged aircraft to the state that the position gives it."""

    def __init__(self, file: PositionFile, key: str, fight: Fight, craft: Craft) -> None:
        self.file, self.at, self.fight, self.craft = file, ("aircraft", key), fight, craft
        self.plane = file.position.aircraft[key]

    def require(self, condition: object, text: str, *keys: str) -> None:
        if not condition:
            raise self.file.error([((*self.at, *keys), text)])

    def entries(self, key: str, kind: str, names: Sequence[str]) -> Iterator[tuple[str, int, Any]]:
        vocabulary = Names(kind, names, **ALIASES)
        return named(self.file, (*self.at, key), vocabulary, getattr(self.plane, key))

    def reduce(self, record: Any, field: str, left: int, *keys: str) -> None:
        what = {"metal": " of metal", "plastic": " of plastic"}.get(field, "")
        text = f"{left}{what} is more than the design's {record[field]}"
        self.require(left <= record[field], text, *keys)
        record[field] = left

    def rig(self, aircraft: Aircraft, scenario: Scenario) -> None:
        parts, weapons = part_names(aircraft), weapon_names(aircraft)
        self.place(scenario)
        self.set_attitude()
        self.set_armour()
        self.set_parts(parts)
        self.set_weapons(weapons)
        self.set_troubles()
        self.set_handling()
        self.set_this_turn()
        self.set_fired(weapons)

    def place(self, scenario: Scenario) -> None:
        craft, plane, arena = self.craft, self.plane, scenario.arena
        outside = f"is outside the arena, whose radius is {arena.radius:g} inches"
        self.require(math.hypot(*plane.at) <= arena.radius, outside, "at")
        self.require(plane.altitude >= SLACK, "should be above the ground, at 0", "altitude")
        too_high = f"is above the arena's ceiling of {arena.ceiling:g} inches"
        self.require(plane.altitude <= arena.ceiling, too_high, "altitude")
        craft.x, craft.y = craft.last_x, craft.last_y = plane.at
        craft.altitude = craft.last_altitude = plane.altitude
        craft.heading, craft.speed = plane.heading // STEP % HEADINGS, plane.speed

    def set_attitude(self) -> None:
        craft, plane = self.craft, self.plane
        craft.bank, craft.pitch = Bank[code(plane.bank)], Pitch[code(plane.pitch)]
        self.require(
            craft.bank + craft.pitch == 0 or not is_unbanked(craft),
            "is only for a plane",
            "bank" if craft.bank else "pitch",
        )
        vertical, banked = is_vertical(craft.pitch), craft.bank in (Bank.LEFT, Bank.RIGHT)
        self.require(not (vertical and banked), "going vertical levels the wings", "bank")
        only_vertical = "is only for a zoom climb or a steep dive"
        self.require(vertical or not plane.vertical_rolled, only_vertical, "vertical_rolled")
        self.require(banked or not plane.lag_roll, "each part of one ends banked", "lag_roll")
        adrift = plane.spinning or plane.stalled
        self.require(not (adrift and craft.pitch), "a spin or stall ends a climb or dive", "pitch")
        no_side = "needs its direction, as last_turned: left or right"
        self.require(plane.last_turned or not plane.spinning, no_side, "spinning")
        craft.vertical_rolled, craft.lag_roll = plane.vertical_rolled, plane.lag_roll
        if plane.vertical_rolled:
            craft.bank = Bank.INVERTED if craft.pitch == Pitch.ZOOM_CLIMB else Bank.LEVEL
        craft.spinning, craft.stalled = plane.spinning, plane.stalled
        craft.last_side, craft.pending_crash = SIDES[plane.last_turned], Crash[code(plane.crash)]

    def set_armour(self) -> None:
        plates = [
            *list(self.craft.armour)[: len(Face)],
            *(wing.armour for wing in self.craft.wings),
        ]
        for key, index, points in self.entries("armour", "facing", [*Face.names(), *WINGS]):
            metal, plastic = self.layers(plates[index], points, key)
            self.reduce(plates[index], "metal", metal, "armour", key)
            self.reduce(plates[index], "plastic", plastic, "armour", key)

    def layers(self, plate: Armour, points: int | str, key: str) -> tuple[int, int]:
        if isinstance(points, str):
            metal, plastic = map(int, points.split("/"))
            return metal, plastic
        both = f"give metal/plastic; undamaged, it is {plate.metal}/{plate.plastic}"
        self.require(not (points and plate.metal and plate.plastic), both, "armour", key)
        return (points, 0) if plate.metal else (0, points)

    def set_parts(self, names: list[str]) -> None:
        craft = self.craft
        for key in ("parts", "on_fire") if "megatraveller" in (craft.dtype.names or ()) else ():
            self.require(not getattr(self.plane, key), "is for Aeroduel's own damage rules", key)
        parts = [*craft.wings, *craft.parts]
        for key, index, points in self.entries("parts", "part", [*WINGS, *names]):
            self.reduce(parts[index], "points", points, "parts", key)
            lost = "with no wing, the aircraft is already destroyed"
            self.require(points or index >= len(WINGS), lost, "parts", key)
        crew = names[: craft.design.crew_count]
        for _, member, turns in self.entries("stunned", "crew member", crew):
            craft.crew[member].stunned = turns

    def set_weapons(self, names: list[str]) -> None:
        craft = self.craft
        stores = [(craft, "power_units"), *((weapon, "shots") for weapon in craft.weapons)]
        for key, index, left in self.entries("ammunition", "weapon", ["power units", *names]):
            self.reduce(*stores[index], left, "ammunition", key)
        for _, index, bonus in self.entries("sustained_fire", "weapon", names):
            craft.weapons[index].sustained_fire, craft.weapons[index].target = bonus, craft.target
            craft.sustained_fire = max(craft.sustained_fire, bonus)

    def set_troubles(self) -> None:
        craft, plane, fight = self.craft, self.plane, self.fight
        craft.burning = plane.on_fire
        reckon_damage(fight, craft, plane)
        out = "with nobody conscious, the aircraft is already out of the fight"
        self.require(is_flying(craft), out, "parts")

    def set_handling(self) -> None:
        craft, handling = self.craft, self.plane.handling
        craft.reflex_bonus = self.plane.reflex_bonus
        best = best_handling(craft)
        too_good = f"can be {best} at most, for this aircraft with this damage"
        self.require(handling is None or handling <= best, too_good, "handling")
        craft.handling = best if handling is None else handling

    def set_this_turn(self) -> None:
        craft, done = self.craft, self.plane.this_turn
        if self.fight.phase == 0:
            self.require(done == ThisTurn(), "nothing is done before phase 1", "this_turn")
            return
        craft.has_changed_speed, craft.slowed = done.changed_speed, done.speed_lost
        craft.gloc_degrees = done.degrees
        crash = Crash[code(done.crash)]
        craft.crash_fire_modifier = 0 if crash == Crash.SPIN else FIRE_MODIFIERS[crash]
        most = committed_speed(craft.speed, craft.pitch)
        craft.vertical_speed = most if done.committed is None else done.committed
        too_much = f"can be {most} mph at most, at this speed and pitch"
        self.require(craft.vertical_speed <= most, too_much, "this_turn", "committed")
        craft.traded = height_change(craft.vertical_speed, craft.pitch)
        craft.climb_rate = craft.traded / PHASES
        sink(craft)  # it has already lost the height for this attitude
        craft.altitude = self.plane.altitude

    def set_fired(self, names: list[str]) -> None:
        """Each link took a firing action, and the pilot chose first."""
        craft, links = self.craft, set()
        at, fired = (*self.at, "this_turn", "fired"), dict.fromkeys(self.plane.this_turn.fired)
        for _, index, _ in named(self.file, at, Names("weapon", names), fired):
            craft.weapons[index].has_fired, craft.weapons[index].target = True, craft.target
            links.add(craft.weapons[index].link)
        crew = craft.design.crew_count
        too_many = f"that takes {len(links)} firing actions, and its crew have {crew}"
        self.require(len(links) <= crew, too_many, "this_turn", "fired")
        able = [member for member in range(crew) if is_able(craft, member)]
        craft.acted = sum(1 << member for member in able[: len(links)])
