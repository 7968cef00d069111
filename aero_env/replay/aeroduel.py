"""Translates Aeroduel's fight records into a replay's actors, scenery and frames."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..hangar import Aircraft, build_craft, part_names, weapon_names
from ..rules.aeroduel.charts import WORST_HANDLING
from ..rules.aeroduel.geometry import NOSE_UP, STEP
from ..rules.aeroduel.records import Craft, Fight
from ..rules.aeroduel.terms import PHASES, Face, Fate
from ..scenarios.briefing import Briefing
from ..scenarios.victory import CAUSES, TURN_LIMIT, Outcome, verdict
from .commentary import FATE_WORDS, Commentator, words
from .replay import Actor, Arc, Event, Frame, Gauge, Result, Scenery, State, Units
from .text import phase_title, troubles

UNITS = Units(
    distance="in", metres=4.572, speed="mph", metres_per_second=0.44704, frame_seconds=1 / PHASES
)
PITCH_DEGREES = (0, 10, 27, 90, -10, -27, -90)  # by Pitch: the slope of the flight path
BANK_DEGREES = (0, 90, 180, -90)
END_ARC = round(math.degrees(math.atan(0.5)), 2)  # to the diagonals of a 1" x 0.5" counter
# By Face: bearing, elevation and half angle.
ARCS = (
    (0, 0, END_ARC),
    (180, 0, END_ARC),
    (90, 0, 90 - END_ARC),
    (-90, 0, 90 - END_ARC),
    (0, 90, 45),
    (0, -90, 45),
)
SHEET_FACES = (Face.FRONT, Face.BACK, Face.LEFT, Face.RIGHT, Face.TOP, Face.UNDER)
FARTHEST = 10_000  # inches, for a weapon with no limit to its range

Path = tuple[str | int, ...]  # to a field of a Craft


class Line(NamedTuple):
    gauge: Gauge
    path: Path


def read(record: Any, path: Path) -> Any:
    for step in path:
        record = record[step]
    return record


def sheet_lines(aircraft: Aircraft, craft: Craft) -> Iterator[Line]:
    """The record sheet of an undamaged craft, less the things of which it has none."""

    def line(group: str, label: str, *path: str | int, layer: str = "") -> Iterator[Line]:
        if full := int(read(craft, path)):
            yield Line(Gauge(group=group, label=label, full=full, layer=layer), path)

    for face in SHEET_FACES:
        for layer in ("metal", "plastic"):
            yield from line("Armour", words(face.name), "armour", face, layer, layer=layer)
    for wing, label in ((1, "left wing"), (0, "right wing")):
        for layer in ("metal", "plastic"):
            yield from line("Armour", label, "wings", wing, "armour", layer, layer=layer)
    for wing, label in ((1, "left wing"), (0, "right wing")):
        yield from line("Components", label, "wings", wing, "points")
    for index, name in enumerate(part_names(aircraft)):
        yield from line("Components", name, "parts", index, "points")
    for index, name in enumerate(weapon_names(aircraft)):
        yield from line("Ammunition", name, "weapons", index, "shots")
    yield from line("Ammunition", "power units", "power_units")


def arcs_of(craft: Craft) -> Iterator[Arc]:
    weapons = list(craft.weapons)[: craft.design.weapon_count]
    for face, (bearing, elevation, half_angle) in zip(Face, ARCS, strict=True):
        if reaches := [weapon.reach for weapon in weapons if weapon.arcs >> face & 1]:
            yield Arc(
                name=words(face.name),
                bearing=bearing,
                elevation=elevation,
                half_angle=half_angle,
                reach=min(max(reaches), FARTHEST),
                weapons=len(reaches),
            )


class Stage:
    """One fight's actors and scenery. It serves for as long as the same aircraft are flown."""

    def __init__(self, briefing: Briefing, fight: Fight, pilots: Sequence[str] = ()) -> None:
        self.sides, self.turn_limit = briefing.sides, briefing.scenario.turn_limit
        self.aircraft = briefing.aircraft_in(fight)
        self.commentator = Commentator(self.sides, self.aircraft)
        arena = briefing.scenario.arena
        self.scenery = (Scenery(kind="arena", radius=arena.radius, ceiling=arena.ceiling),)
        self.paths: list[list[Path]] = []
        self.actors: list[Actor] = []
        for seat, craft in enumerate(fight.craft):
            self.add_actor(seat, craft.reflex_bonus, pilots[seat] if pilots else "")

    def add_actor(self, seat: int, reflex_bonus: int, pilot: str) -> None:
        aircraft, side = self.aircraft[seat], self.sides[seat]
        new = build_craft(aircraft)
        best = int(new.design.handling_class + reflex_bonus)
        handling = Gauge(group="Handling", label="status", full=best, empty=WORST_HANDLING)
        lines = [Line(handling, ("handling",)), *sheet_lines(aircraft, new)]
        self.paths.append([line.path for line in lines])
        self.actors.append(
            Actor(
                id=seat,
                name=side,
                side=side,
                model=aircraft.name,
                pilot=pilot,
                arcs=tuple(arcs_of(new)),
                gauges=tuple(line.gauge for line in lines),
            )
        )

    def frame(self, fight: Any) -> Frame:
        """The phase that was played last. It has events only if the fight's log is on."""
        remarks = self.commentator.remarks(fight.log.events[: fight.log.count].tolist())
        events = tuple(
            Event(kind=each.kind, actor=each.seat, text=each.text, target=each.target)
            for each in remarks
        )
        just_lost = {event.actor for event in events if event.kind == "lost"}
        states = {
            seat: self.state(seat, craft)
            for seat, craft in enumerate(fight.craft)
            if craft.fate == Fate.FLYING or seat in just_lost
        }
        return Frame(label=phase_title(fight), states=states, events=events)

    def state(self, seat: int, craft: Craft) -> State:
        return State(
            x=round(float(craft.x), 2),
            y=round(float(craft.y), 2),
            altitude=round(float(craft.altitude), 2),
            heading=craft.heading * STEP,
            speed=craft.speed,
            pitch=PITCH_DEGREES[craft.pitch],
            bank=BANK_DEGREES[craft.bank],
            arc_pitch=90 * NOSE_UP[craft.pitch],
            gauges=tuple(int(read(craft, path)) for path in self.paths[seat]),
            status=tuple(troubles(craft)),
        )

    def result(self, fight: Fight) -> Result | None:
        """None for a fight that goes on, or that was cut short."""
        if fight.turn <= self.turn_limit and all(each.fate == Fate.FLYING for each in fight.craft):
            return None
        for seat, side in enumerate(self.sides):
            outcome, cause, by_fire = verdict(fight, seat)
            if outcome == Outcome.WIN:
                text = f"{side} wins: {self.sides[fight.craft[seat].target]} {FATE_WORDS[cause]}"
                return Result(winner=side, cause=CAUSES[cause], by_fire=bool(by_fire), text=text)
        reason = "time runs out" if cause == TURN_LIMIT else "both are lost"
        return Result(winner=None, cause=CAUSES[cause], by_fire=False, text=f"Draw: {reason}")
