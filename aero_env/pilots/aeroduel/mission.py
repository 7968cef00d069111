"""The rookie and the veteran in a mission: they pursue its goals, and drive its ground units."""

from ...core.dice import Dice, pick
from ...core.jit import rule
from ...core.seams import extends, optional
from ...rules.aeroduel.advanced.runways import is_on_runway
from ...rules.aeroduel.advanced.styles import is_ground_unit
from ...rules.aeroduel.charts import WORST_HANDLING, control_number
from ...rules.aeroduel.geometry import level_frame, offset
from ...rules.aeroduel.mission.records import Goal
from ...rules.aeroduel.mission.steps import ground_part
from ...rules.aeroduel.mission.terms import MISSION, GoalKind, Ground
from ...rules.aeroduel.records import Craft, Fight
from ...rules.aeroduel.terms import Fire, Flight, Order, Pitch, Special, Target, Throttle
from ...rules.common import NOBODY, is_flying
from ...scenarios.aeroduel.plan import Setup
from ..scripted import clear_orders, try_order
from . import anything
from .airmanship import steps_toward, turn_order
from .ground_attack import attack_mark, open_bay
from .racing import race
from .rookie import GUN_RANGE
from .transit import pass_the_time, reach_zone, return_to_land

ROAD_SPEED, GAP = 55, 1.5  # mph; inches between cars
LANE_LEAD = 8.0  # inches ahead that a driver steers for


@rule
def fire_at_will(craft: Craft, veteran: bool) -> None:
    """A rookie blazes away."""
    if craft.traffic.enemies[0] != craft.target:
        try_order(craft, Order.TARGET, Target.NEAREST)
    if veteran:
        try_order(craft, Order.FIRE, Fire.AT_FAIR_ODDS)
    elif craft.traffic.enemy_ranges[0] < GUN_RANGE**2:
        try_order(craft, Order.FIRE, Fire.AT_ANY_ODDS)


@rule
def is_tailgating(fight: Fight, craft: Craft) -> bool:
    for friend in craft.traffic.friends:
        if friend != NOBODY:
            other = fight.craft[friend]
            ahead, right, _ = level_frame(craft, offset(craft, other))
            if 0 < ahead < GAP + max(craft.speed - other.speed, 0) / 4 and abs(right) < 0.6:
                return True
    return False


@rule
def drive(fight: Fight, setup: Setup, craft: Craft, dice: Dice, veteran: bool) -> None:
    """North along the highway, if there is one. A veteran changes speed under falling bombs."""
    width, wanted = fight.mission.site.highway_width, ROAD_SPEED
    if veteran and fight.mission.bombs_falling > 0:
        wanted += 20 * (2 * pick(dice, 2) - 1)
    if width == 0 or craft.y > 0.9 * setup.radius - craft.speed / 2 or is_tailgating(fight, craft):
        wanted = 0
    if craft.speed < wanted:
        throttle = Throttle.ACCELERATE_FULL if craft.speed + 10 < wanted else Throttle.ACCELERATE_5
        try_order(craft, Order.THROTTLE, throttle)
    elif craft.speed > wanted and not try_order(craft, Order.THROTTLE, Throttle.BRAKE_10):
        try_order(craft, Order.THROTTLE, Throttle.BRAKE_5)
    lane = min(max(craft.x, -width / 4), width / 4)
    ahead, right, _ = level_frame(craft, (lane - craft.x, LANE_LEAD, 0.0))
    steps = steps_toward(ahead, right)
    after = max(craft.handling - 1, WORST_HANDLING)
    if steps != 0 and (veteran or control_number(craft.speed, after, True) == 0):
        try_order(craft, Order.MANEUVER, turn_order(steps, 1))


@rule
def pursue(fight: Fight, setup: Setup, craft: Craft, goal: Goal, veteran: bool) -> None:
    """A goal that is not an attack."""
    if goal.kind == GoalKind.GATES:
        race(fight, craft, fight.mission.tasks[craft.team], veteran)
    elif goal.kind == GoalKind.LAND:
        return_to_land(fight, setup, craft, goal, veteran)
    elif goal.kind == GoalKind.REACH:
        reach_zone(setup, craft, goal)
    else:
        pass_the_time(setup, craft)
        if goal.kind == GoalKind.DROP or fight.turn + 2 - fight.mission.first_turn >= goal.needed:
            open_bay(craft)
        if goal.kind == GoalKind.DROP:
            try_order(craft, ground_part(craft), Ground.BOMB_NOW)


@optional(False, MISSION)
def fly_mission(fight: Fight, setup: Setup, craft: Craft, dice: Dice, veteran: bool) -> bool:
    """Return whether it gave the orders. A fight with other aircraft needs nothing new."""
    task, flight = fight.mission.tasks[craft.team], craft.systems.flight
    goal = task.goals[min(task.current, len(task.goals) - 1)]
    attacks = goal.kind == GoalKind.DESTROY or goal.kind == GoalKind.BOMB
    attacks = attacks or task.current == task.goal_count
    has_mark = craft.mission.mark.exists or is_ground_unit(craft)
    landed = goal.kind == GoalKind.LAND and craft.systems.has_flown and is_on_runway(fight, craft)
    clear_orders(craft)
    if not is_flying(craft):
        return True
    if flight == Flight.TAXI and not landed and task.goal_count > 0:
        try_order(craft, Order.THROTTLE, Throttle.ACCELERATE_FULL)
        try_order(craft, Order.PITCH, Pitch.SHALLOW_CLIMB)
    elif flight == Flight.DRIVE:
        drive(fight, setup, craft, dice, veteran)
    elif flight == Flight.CARRIED or (attacks and not has_mark):
        return False
    elif flight != Flight.FIXED and attacks:
        attack_mark(fight, setup, craft, veteran)
    elif flight != Flight.FIXED:
        pursue(fight, setup, craft, goal, veteran)
    fire_at_will(craft, veteran)
    return True


@extends(anything.fly_anything, MISSION)
def save_a_missile(fight: Fight, setup: Setup, craft: Craft, dice: Dice, veteran: bool) -> None:
    """A veteran keeps its last for the sequel."""
    saves = veteran and fight.mission.act == 0 and craft.team == setup.mission.carried_over
    if saves and craft.orders[Order.SPECIAL] == Special.LAUNCH and craft.electronics.missiles == 1:
        craft.orders[Order.SPECIAL] = Special.NONE
