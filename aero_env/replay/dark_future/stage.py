"""Translates Dark Future's fight records into a replay's actors, scenery and frames."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ...core.seams import seam
from ...hangar.jetcopters import Jetcopter, build_jetcopter
from ...rules.common import Fate
from ...rules.dark_future.damage import GEAR_DESTROYED
from ...rules.dark_future.geometry import STEP
from ...rules.dark_future.gunnery import CORRIDOR, REACH, prospects, view_on_firing
from ...rules.dark_future.landing import NO_TRUCK, truck_below
from ...rules.dark_future.movement import ALTITUDES
from ...rules.dark_future.records import Craft
from ...rules.dark_future.terms import PHASES, TURN_SECONDS, Action, Level
from ...scenarios.dark_future.briefing import DarkFutureBriefing
from ...scenarios.dark_future.schema import CHASSIS, Scenario
from ...scenarios.dark_future.setup import traffic_of
from ..durability import ORDER_WORDS
from ..replay import Actor, Arc, Frame, Objective, Scenery, State, Units
from ..stage import Stage, events_from, gauges_of
from ..words import dice_log
from .commentary import LEVEL_WORDS, order_words, record_sheet, remarks, troubles

# Terrain is drawn to half way between the level that it blocks and the next.
TOPS = (ALTITUDES + np.append(ALTITUDES[1:], ALTITUDES[-1] + 2)) / 2
SLING = 1.0  # spaces that a load is drawn below its jetcopter
FIXED_HALF_ANGLE = round(math.degrees(math.atan(CORRIDOR / 2 / REACH)), 2)


def scenery_of(scenario: Scenario) -> Iterator[Scenery]:
    radius = scenario.arena.radius
    yield Scenery(kind="arena", radius=radius, ceiling=round(TOPS[Level.HIGH], 2))
    for vehicle in scenario.traffic:
        x, half_width = vehicle.at[0], CHASSIS[vehicle.kind].width * 0.75
        if abs(x) < radius:
            length = round(2 * math.sqrt(radius**2 - x**2), 2)
            yield Scenery(kind="road", radius=half_width, ceiling=0, x=x, length=length)
    for each in scenario.terrain:
        (x, y), top = each.at, round(TOPS[Level[each.level.upper()]], 2)
        yield Scenery(kind=each.kind, radius=each.radius, ceiling=top, x=x, y=y)
    if goal := scenario.goal:
        yield Scenery(kind="goal", radius=goal.radius, ceiling=0, x=goal.at[0], y=goal.at[1])


def arcs_of(aircraft: Jetcopter) -> Iterator[Arc]:
    turrets = sum(each.mount == "turret" for each in aircraft.weapons)
    fixed = len(aircraft.weapons) - turrets
    for name, half_angle, count in (("front", FIXED_HALF_ANGLE, fixed), ("turret", 180, turrets)):
        if count:
            yield Arc(
                name=name, bearing=0, elevation=0, half_angle=half_angle, reach=REACH, weapons=count
            )


@seam()
def damage_readings(craft: Craft) -> dict[tuple[str, str, str], int]:
    return {("Components", "damage points", ""): craft.points}


def readings(craft: Craft, aircraft: Jetcopter) -> dict[tuple[str, str, str], int]:
    """The lines of a record sheet, by group, label and layer."""
    guns = enumerate(zip(aircraft.weapons, craft.weapons, strict=False), 1)
    return {
        ("Handling", "handling", ""): craft.handling,
        ("Handling", "pilot's skill", ""): craft.skill,
        **damage_readings(craft),
        ("Components", "top speed", ""): craft.top_speed,
        ("Components", "landing gear", ""): GEAR_DESTROYED - craft.gear,
    } | {
        ("Ammunition", f"{mounted.name} {number}", ""): 0 if weapon.destroyed else weapon.shots
        for number, (mounted, weapon) in guns
    }


@seam()
def shot_odds(craft: Craft, enemy: Craft, called: bool) -> float:
    """In the coming phase. Only a module calls shots."""
    return prospects(craft, enemy, view_on_firing(craft, enemy))[0]


def state_of(thing: Any, altitude: float, **more: Any) -> State:
    return State(
        x=round(float(thing.x), 2),
        y=round(float(thing.y), 2),
        altitude=round(float(altitude), 2),
        heading=thing.heading * STEP,
        speed=thing.speed,
        **more,
    )


def phase_title(fight: Any) -> str:
    """Names the phase that was played last."""
    turn, phase = divmod(fight.steps - 1, PHASES)
    return f"Turn {turn + 1}, phase {phase + 1}" if fight.steps else "Start"


class DarkFutureStage(Stage):
    """Its actors are the jetcopters, then the vehicles, and last any load."""

    UNITS = Units(
        distance="spaces",
        metres=4.572,
        speed="mph",
        metres_per_second=0.44704,
        frame_seconds=TURN_SECONDS / PHASES,
    )

    def __init__(
        self, briefing: DarkFutureBriefing, fight: Any, pilots: Sequence[str] = ()
    ) -> None:
        super().__init__(briefing, fight, pilots)
        self.scenario = scenario = briefing.scenario
        self.scenery = tuple(scenery_of(scenario))
        for seat, (aircraft, side) in enumerate(zip(self.aircraft, scenario.sides, strict=True)):
            full = readings(
                build_jetcopter(aircraft, side.pilot_skill, *briefing.features), aircraft
            )
            self.add_actor(
                name=side.name,
                side=side.name,
                shape="helicopter",
                model=aircraft.name,
                pilot=pilots[seat] if pilots else "",
                arcs=tuple(arcs_of(aircraft)),
                gauges=gauges_of(full),
            )
        for vehicle in traffic_of(scenario):
            self.add_actor(name=vehicle.kind, side=self.sides[0], shape=vehicle.kind)
        if scenario.goal:
            self.add_actor(name="load", side=self.sides[0], shape="cargo")

    def add_actor(self, **fields: Any) -> None:
        self.actors.append(Actor(id=len(self.actors), **fields))

    def frame(self, fight: Any) -> Frame:
        events = events_from(remarks(fight, self.aircraft))
        shown = self.craft_shown(fight, events)
        states = {seat: self.state(craft) for seat, craft in shown.items()}
        for id, vehicle in enumerate(fight.vehicles[: fight.vehicle_count], len(self.names)):
            states[id] = state_of(vehicle, 0, status=() if vehicle.points else ("wrecked",))
        if self.scenario.goal:
            states[self.actors[-1].id] = self.load(fight)
        objectives = tuple(self.objectives(fight.craft[0]))
        return Frame(label=phase_title(fight), states=states, events=events, objectives=objectives)

    def state(self, craft: Craft) -> State:
        gauges = tuple(map(int, readings(craft, self.aircraft[craft.seat]).values()))
        level = [LEVEL_WORDS[craft.level]] if craft.level > Level.GROUND else []
        status = (*level, *troubles(craft))
        return state_of(craft, ALTITUDES[craft.level], gauges=gauges, status=status)

    def load(self, fight: Any) -> State:
        if fight.craft[0].laden:
            return state_of(fight.craft[0], max(ALTITUDES[fight.craft[0].level] - SLING, 0))
        return State(x=fight.goal.x, y=fight.goal.y, altitude=0, heading=0, speed=0)

    def objectives(self, craft: Craft) -> Iterator[Objective]:
        landed = craft.aboard and craft.fate == Fate.FLYING
        tasks = {"Set down the load": not craft.laden, "Land on the truck": landed}
        for text, done in tasks.items() if self.scenario.goal else ():
            yield Objective(side=self.sides[0], text=text, done=int(done), needed=1)

    @staticmethod
    def describe_events(briefing: Any, fight: Any) -> str:
        said = remarks(fight, briefing.aircraft_in(fight))
        return dice_log(phase_title(fight), said, briefing.names)

    @staticmethod
    def describe(briefing: Any, fight: Any) -> str:
        seats = zip(fight.craft, briefing.names, briefing.aircraft_in(fight), strict=False)
        lines = [line for seat in seats for line in record_sheet(*seat)]
        lines += [
            f"{traffic.kind} at {each.x:z.1f} east, {each.y:z.1f} north, going {traffic.going} "
            f"at {each.speed} mph; points {each.points}"
            for traffic, each in zip(traffic_of(briefing.scenario), fight.vehicles, strict=False)
        ]
        return DarkFutureStage.describe_events(briefing, fight) + "\n".join([*lines, ""])

    def seen_frame(self, fight: Any, seat: int, frame: Frame) -> Frame:
        """Of an enemy behind terrain it tells only its shots, and its loss."""
        enemy = 1 - seat
        if fight.seat_count == 1 or not fight.craft[seat].sighting.hidden:
            return frame
        return Frame(
            label=frame.label,
            states={id: state for id, state in frame.states.items() if id != enemy},
            events=tuple(
                event
                for event in frame.events
                if event.actor != enemy or event.target == seat or event.kind == "lost"
            ),
            unseen=(enemy,) if enemy in frame.states else (),
        )

    def choice_words(self, fight: Any, seat: int, part: str, choice: int) -> str:
        craft, enemy = fight.craft[seat], fight.craft[1 - seat]
        called = part == "called_shot"
        text = ORDER_WORDS[part, choice] if called else order_words(craft, choice)
        if (choice if called else choice == Action.FIRE) and not craft.sighting.hidden:
            odds = shot_odds(craft, enemy, called)
            return f"{text} ({f'hit {odds:.0%}' if odds else 'no shot'} if it flies straight)"
        if choice == Action.DESCEND and truck_below(fight, craft) != NO_TRUCK:
            return "land on the truck"
        return text
