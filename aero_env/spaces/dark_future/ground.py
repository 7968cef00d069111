"""What a jetcopter's pilot sees of terrain, traffic and a delivery."""

import math

from ...core.jit import inlined, rule
from ...core.records import Float32, Record
from ...rules.dark_future.geometry import COSINE, HEADINGS, SINE, frame, length_of, place_of
from ...rules.dark_future.landing import can_land_on, is_over_goal
from ...rules.dark_future.records import Craft, Fight
from ...rules.dark_future.speed import speed_factor
from ...rules.dark_future.terms import Level
from ...rules.dark_future.terrain import clear_run, is_blocked
from ...scenarios.dark_future.setup import TRUCK
from ..entries import CLOSE

PER_LEVEL, PER_NEAR = 1 / Level.HIGH, 1 / 4  # the second is for spaces
LOOKOUT = 10.0  # spaces


class Place(Record):
    """By one's own heading, over the ground."""

    closeness: Float32
    direction_ahead: Float32
    direction_right: Float32


class Ground(Record):
    blocked_ahead: Float32  # how soon it would hit terrain: 1 at once, and 0 from 10 spaces
    blocked_left: Float32  # the same, half an arrow to the left
    blocked_right: Float32  # the same, half an arrow to the right
    blocked_below: Float32  # descending here would hit terrain
    terrain: Place  # the nearest, which is as close as its edge
    terrain_level: Float32  # the level that it blocks [4]
    vehicle: Place  # the nearest


class Task(Record):
    laden: Float32  # it still has its load
    over_goal: Float32  # it is over the goal with its load
    over_bed: Float32  # descending would land it on the truck
    next: Place  # the goal, and then the truck


class Truck(Record):
    """Where one is by the truck's own heading. All of it is 0 until the load is down."""

    along: Float32  # how far ahead of the truck [10 spaces]
    across: Float32  # how far to its right [4 spaces]
    heading_ahead: Float32  # the cosine of the truck's heading
    heading_right: Float32  # the sine
    factors_faster: Float32  # the truck's SF less its own [3]


class Delivery(Record):
    """These follow the Observation in a scenario with a goal."""

    task: Task
    truck: Truck


@rule
def see_place(seen: Place, craft: Craft, x: float, y: float, radius: float) -> None:
    """Its closeness is that of its edge."""
    ahead, right = place_of(craft, x, y)
    distance = max(length_of(ahead, right), 0.01)
    seen.closeness = CLOSE / (CLOSE + max(distance - radius, 0.0))
    seen.direction_ahead, seen.direction_right = ahead / distance, right / distance


@rule
def blockage(fight: Fight, craft: Craft, steps: int) -> float:
    return 1 - clear_run(fight, craft, (craft.heading + steps) % HEADINGS, LOOKOUT, 0.0) / LOOKOUT


@inlined
def see_ground(seen: Ground, fight: Fight, craft: Craft) -> None:
    nearest, least = 0, math.inf
    for index in range(fight.obstacle_count):
        obstacle = fight.obstacles[index]
        gap = length_of(obstacle.x - craft.x, obstacle.y - craft.y) - obstacle.radius
        if gap < least:
            nearest, least = index, gap
    if fight.obstacle_count > 0:
        obstacle = fight.obstacles[nearest]
        see_place(seen.terrain, craft, obstacle.x, obstacle.y, obstacle.radius)
        seen.terrain_level = obstacle.level * PER_LEVEL
    if least < LOOKOUT + craft.design.rotor:
        seen.blocked_ahead = blockage(fight, craft, 0)
        seen.blocked_left = blockage(fight, craft, -1)
        seen.blocked_right = blockage(fight, craft, 1)
    if least < craft.design.rotor:
        seen.blocked_below = is_blocked(fight, craft, craft.x, craft.y, craft.level - 1)

    least = math.inf
    for index in range(fight.vehicle_count):
        vehicle = fight.vehicles[index]
        gap = length_of(vehicle.x - craft.x, vehicle.y - craft.y)
        if gap < least:
            least = gap
            see_place(seen.vehicle, craft, vehicle.x, vehicle.y, 0.0)


@inlined
def see_delivery(seen: Delivery, fight: Fight, craft: Craft) -> None:
    task, truck = seen.task, fight.vehicles[TRUCK]
    task.laden, task.over_goal = craft.laden, craft.laden and is_over_goal(fight, craft)
    if craft.laden:
        see_place(task.next, craft, fight.goal.x, fight.goal.y, 0.0)
        return
    task.over_bed = can_land_on(craft, truck)
    see_place(task.next, craft, truck.x, truck.y, 0.0)
    along, across = frame(truck.heading, craft.x - truck.x, craft.y - truck.y)
    seen.truck.along, seen.truck.across = along / LOOKOUT, across * PER_NEAR
    turned = truck.heading - craft.heading
    seen.truck.heading_ahead, seen.truck.heading_right = COSINE[turned], SINE[turned]
    seen.truck.factors_faster = (speed_factor(truck.speed) - speed_factor(craft.speed)) / 3
