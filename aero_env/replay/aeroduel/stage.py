"""Translates Aeroduel's fight records into a replay's actors, scenery and frames."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from types import MappingProxyType
from typing import Any

from ...hangar import build_craft
from ...hangar.craft import flyable_sheet
from ...hangar.tallies import Path, read, tallies
from ...rules.aeroduel.advanced.missiles import rack_of
from ...rules.aeroduel.advanced.styles import is_unbanked
from ...rules.aeroduel.charts import WORST_HANDLING
from ...rules.aeroduel.geometry import NOSE_UP, STEP
from ...rules.aeroduel.records import Craft, Fight, is_full
from ...rules.aeroduel.terms import PHASES, Face, Fire
from ...scenarios.aeroduel.briefing import AeroduelBriefing
from ...scenarios.aeroduel.schema import Scenario
from ..replay import Actor, Arc, Frame, Gauge, Scenery, State, Units
from ..stage import Stage, events_from
from ..words import logged, words
from .choices import choices, forecast
from .mission import FIRST_BOMB, FIRST_MISSILE, MissionScene
from .sight import known_fight, seen_frame
from .star_frontiers import sky_scenery
from .text import commentator_of, describe_events, describe_phase, phase_title, troubles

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
# By Flight.
SHAPES = (
    "airplane",
    "helicopter",
    "helicopter",
    "airship",
    "balloon",
    "hang glider",
    "parachute",
    "person",
    *["airplane"] * 2,  # no craft is built to taxi or to be carried
    "car",
    "gun",
)
FARTHEST = 10_000  # inches, for a weapon with no limit to its range


def shape_of(craft: Craft) -> str:
    if craft.design.jet_fighter:
        return "jet"
    if craft.design.on_foot:
        return "person"
    return SHAPES[craft.systems.airborne_flight] if is_full(craft) else "airplane"


def envelope_of(craft: Craft) -> dict[str, Any]:
    if not is_full(craft):
        return {}
    return {"length": float(craft.lift.length), "width": float(2 * craft.lift.radius)}


def rounded_place(thing: Any) -> dict[str, Any]:
    return {name: round(float(thing[name]), 2) for name in ("x", "y", "altitude")}


def scenery_of(scenario: Scenario, fight: Any) -> Iterator[Scenery]:
    yield Scenery(
        kind="arena",
        radius=scenario.arena.radius,
        ceiling=scenario.arena.ceiling,
        floor=scenario.arena.floor,
    )
    if runway := scenario.runway:
        middle, half_width = runway.length / 2, runway.width / 2
        yield Scenery(kind="runway", radius=half_width, ceiling=0, y=middle, length=runway.length)
    yield from sky_scenery(fight)
    for index in range(fight.sky.cloud_count if is_full(fight) else 0):
        cloud = fight.sky.clouds[index]
        x, y, altitude = rounded_place(cloud).values()
        radius = round(float(cloud.radius), 2)
        yield Scenery(
            kind="cloud",
            radius=radius,
            floor=altitude - radius,
            ceiling=altitude + radius,
            x=x,
            y=y,
        )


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


class AeroduelStage(Stage):
    UNITS = UNITS
    STANDING_ORDERS = MappingProxyType({"fire": Fire.AT_FAIR_ODDS})

    def __init__(
        self, briefing: AeroduelBriefing, fight: Fight, pilots: Sequence[str] = ()
    ) -> None:
        super().__init__(briefing, fight)
        self.features, self.commentator = briefing.features, commentator_of(briefing, fight)
        self.scenery = tuple(scenery_of(briefing.scenario, fight))
        self.paths: list[list[Path]] = []
        for seat in range(len(self.names)):
            self.add_actor(seat, fight.craft[seat].reflex_bonus, pilots[seat] if pilots else "")
        self.scene = MissionScene(briefing, fight, self.actors) if briefing.is_mission else None
        self.scenery += tuple(self.scene.scenery()) if self.scene else ()

    def add_actor(self, seat: int, reflex_bonus: int, pilot: str) -> None:
        aircraft, side = self.aircraft[seat], self.sides[self.teams[seat]]
        new = build_craft(aircraft, *self.features)
        best = int(new.design.handling_class + reflex_bonus)
        handling = Gauge(group="Handling", label="status", full=best, empty=WORST_HANDLING)
        lines = tallies(flyable_sheet(aircraft), new)
        self.paths.append([("handling",), *(line.path for line in lines)])
        gauges = [
            Gauge(
                group=each.group, label=each.label, full=int(read(new, each.path)), layer=each.layer
            )
            for each in lines
        ]
        self.actors.append(
            Actor(
                id=seat,
                name=self.names[seat],
                side=side,
                shape=shape_of(new),
                model=aircraft.name,
                pilot=pilot,
                **envelope_of(new),
                arcs=tuple(arcs_of(new)),
                gauges=(handling, *gauges),
            )
        )

    def frame(self, fight: Any) -> Frame:
        events = events_from(self.commentator.remarks(logged(fight)))
        shown = self.craft_shown(fight, events)
        states = {seat: self.state(seat, craft) for seat, craft in shown.items()}
        states |= dict(self.missiles(fight))
        frame = Frame(label=phase_title(fight), states=states, events=events)
        return self.scene.added_to(frame, fight) if self.scene else frame

    def state(self, seat: int, craft: Craft) -> State:
        return State(
            **rounded_place(craft),
            heading=craft.heading * STEP,
            speed=craft.speed,
            pitch=0 if is_unbanked(craft) else PITCH_DEGREES[craft.pitch],
            bank=BANK_DEGREES[craft.bank],
            arc_pitch=90 * NOSE_UP[craft.pitch],
            gauges=tuple(int(read(craft, path)) for path in self.paths[seat]),
            status=tuple(troubles(craft)),
        )

    def missiles(self, fight: Any) -> Iterator[tuple[int, State]]:
        """Each becomes an actor when it is first seen."""
        flying = fight.ordnance.missiles if is_full(fight) and fight.ordnance.in_flight else ()
        for missile in flying:
            if missile.phases_left > 0:
                id, owner = FIRST_MISSILE + int(missile.number), self.actors[missile.owner]
                if all(actor.id != id for actor in self.actors):
                    name = f"missile {missile.number + 1}"
                    self.actors.append(Actor(id=id, name=name, side=owner.side, shape="missile"))
                yield (
                    id,
                    State(
                        **rounded_place(missile),
                        heading=round(math.degrees(math.atan2(missile.east, missile.north)) % 360),
                        speed=rack_of(fight, missile).speed,
                    ),
                )

    def rewind(self, fight: Any) -> None:
        """Forget the missiles that it has yet to launch."""
        launched = fight.ordnance.launched if is_full(fight) else 0
        gone = range(FIRST_MISSILE + launched, FIRST_BOMB)
        self.actors[:] = [actor for actor in self.actors if actor.id not in gone]
        if self.scene:
            self.scene.rewind(fight)

    @staticmethod
    def describe(briefing: Any, fight: Any) -> str:
        return describe_phase(briefing, fight)

    @staticmethod
    def describe_events(briefing: Any, fight: Any) -> str:
        return describe_events(briefing, fight)

    def seen_frame(self, fight: Any, seat: int, frame: Frame) -> Frame:
        return seen_frame(fight, seat, frame, self.actors)

    def menu(self, fight: Any, seat: int, orders: Sequence[int]) -> dict[str, Any]:
        """Each choice is forecast together with the rest of these orders."""
        known = known_fight(fight, seat)
        legal = choices(known, seat, orders, self.commentator)
        return {
            "orders": list(orders),
            "choices": {part: [asdict(each) for each in some] for part, some in legal.items()},
            "forecast": asdict(forecast(known, seat, orders, self.commentator)),
        }
