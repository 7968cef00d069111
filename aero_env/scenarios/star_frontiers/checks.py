"""Where a scenario's own obstacles may not stand. Distances are inches."""

import math
from collections.abc import Iterator
from itertools import product
from operator import le
from typing import TYPE_CHECKING

from ...core.schema import Problems
from ...rules.star_frontiers import house
from ...rules.star_frontiers.records import Obstacle, Terrain
from ..aeroduel.mission_schema import Entry
from ..aeroduel.schema import Scenario
from .plan import SkyPlan, fill_sky, lay_given

if TYPE_CHECKING:
    from ..aeroduel.briefing import AeroduelBriefing

Point = tuple[float, float]


def obstacle_problems(briefing: AeroduelBriefing) -> Problems:
    scenario, sky = briefing.scenario, briefing.scenario.sky
    if not (sky and sky.terrain and sky.obstacles):
        return
    plan, terrain = SkyPlan.blank(), Terrain.blank()
    fill_sky(plan, sky)
    lay_given(terrain, plan, scenario.arena.radius)
    for (index, _), obstacle in zip(sky.hills_first, terrain.obstacles, strict=False):
        for text in dict.fromkeys(intrusions(briefing, obstacle)):
            yield ("sky", "obstacles", index), f"obstacle {index + 1} is {text}"


def intrusions(briefing: AeroduelBriefing, obstacle: Obstacle) -> Iterator[str]:
    scenario = briefing.scenario
    for name, centre, *half_sizes in landmarks(scenario):
        if all(map(le, gaps(obstacle, centre), half_sizes, strict=True)):
            yield f"on {name}"
    for seat, centre, radius in starts(scenario):
        if math.hypot(*gaps(obstacle, centre)) > radius:
            continue
        balloon = briefing.sheets[seat].aircraft.balloon
        if briefing.on_the_ground[seat] or (balloon and balloon.tether):
            yield f"where {scenario.seats[seat].name} starts, which cannot be raised above it"
        elif obstacle.top >= house.HIGHEST_START * scenario.arena.ceiling:
            yield "where aircraft start, and too high"


def gaps(obstacle: Obstacle, point: Point) -> Point:
    """East or west, and north or south, from a point to it."""
    x, y = point
    across = max(obstacle.west - x, x - obstacle.east, 0)
    return across, max(obstacle.south - y, y - obstacle.north, 0)


def starts(scenario: Scenario) -> Iterator[tuple[int, Point, float]]:
    """Each seat, with the centre and radius of a circle that it starts in."""
    for act, team in product(range(len(scenario.acts)), range(len(scenario.sides))):
        entry = scenario.acts[act][team].enters
        for seat in scenario.seats_in(team, act):
            station = scenario.station(scenario.seats[seat])
            if act == 0 and scenario.seats[seat].member.starts in ("held", "parked"):
                continue
            if entry:
                yield seat, *way_in(entry, station)
            else:
                yield seat, (0, 0), scenario.mirrored_reach + math.hypot(*station)


def way_in(entry: Entry, station: Point) -> tuple[Point, float]:
    (x, y), (least, most), (ahead, right) = entry.at, entry.short_by, station
    if entry.heading == "any":
        return (x, y), math.hypot(most, entry.aside) + math.hypot(*station)
    sine, cosine = math.sin(math.radians(entry.heading)), math.cos(math.radians(entry.heading))
    ahead -= (least + most) / 2
    centre = x + ahead * sine + right * cosine, y + ahead * cosine - right * sine
    return centre, math.hypot((most - least) / 2, entry.aside)


def landmarks(scenario: Scenario) -> Iterator[tuple[str, Point, float, float]]:
    """What no obstacle may touch, each with its centre, half width and half length."""
    if runway := scenario.runway:
        yield "the runway", (0, runway.length / 2), runway.width / 2, runway.length / 2
    if scenario.highway:
        yield "the highway", (0, 0), scenario.highway.width / 2, scenario.arena.radius
    for built in scenario.structures:
        yield f"the structure {built.name}", built.at, built.size[0] / 2, built.size[1] / 2
    for goal in (goal for act in scenario.acts for side in act for goal in side.goals):
        for place in filter(None, (goal.reach, goal.bomb, *(goal.gates or ()))):
            yield "a goal", place.at, 0, 0
