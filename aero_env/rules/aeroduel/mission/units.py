"""Cars, AA mounts and crews on foot (p. 35, and the base game)."""

import numpy as np

from ....core.dice import roll
from ....core.events import note, note_roll
from ....core.jit import rule
from ...common import Fate
from ..advanced.upsets import suffer_upset
from ..charts import WORST_HANDLING, band, crash_modifier, inches_in_phase
from ..control import (
    control_margin,
    lower_handling_class,
    needs_control_roll,
    roll_for_crash,
    threaten,
)
from ..crashes import NO_AIMED_FIRE, or_either_side
from ..crew import PILOT, in_control, is_conscious, lose, piloting
from ..geometry import arc_holding, slide, turn_by
from ..maneuvers import DEGREES, INCHES, LISTED_DIFFICULTY, SIDE, STEPS, bits
from ..records import Craft, Fight
from ..speed import change_speed, speed_change, unused_thrust
from ..terms import Check, Crash, Face, Flight, Hazard, Maneuver, Note, Order, Throttle
from ..weapons import list_batteries
from .patches import is_paved

CAR_MANEUVERS = int(bits((INCHES > 0) | ((DEGREES > 0) & (DEGREES <= 90))))
HARD_BRAKING, TYRE_HAZARD = 1, 6  # difficulties
OFF_ROAD_CLASS, OFF_ROAD_DIFFICULTY, OFF_ROAD_CRASH = 3, 1, -3
# Crash table 2: the lowest roll of each row after the first, its steps, and its modifier to hit.
FISHTAIL_ROLLS = np.array([5, 9, 11, 15])
FISHTAILS = np.array([(1, -3), (2, -6), (1, NO_AIMED_FIRE), (2, NO_AIMED_FIRE), (3, NO_AIMED_FIRE)])
QUADRANTS = np.array([Face.FRONT, Face.RIGHT, Face.BACK, Face.LEFT])  # by quarter turns
QUARTER_TURNS = np.argsort(QUADRANTS)  # by Face


@rule
def legal_bends(craft: Craft, phase: int) -> int:
    moves = in_control(craft) and inches_in_phase(craft.speed, phase) >= 1
    return 1 << Maneuver.STRAIGHT | CAR_MANEUVERS * moves


@rule
def steer_car(fight: Fight, craft: Craft, difficulty: int) -> None:
    """The control roll for a maneuver, which leads to crash table 1."""
    craft.has_maneuvered, off_road = True, craft.mission.off_road
    if needs_control_roll(craft, difficulty) and control_margin(fight, craft, difficulty) < 0:
        roll_for_crash(fight, craft, difficulty - 3 + OFF_ROAD_CRASH * off_road, False)


@rule
def meet_hazard(fight: Fight, craft: Craft, difficulty: int, by_fire: bool) -> None:
    """The control roll for a hazard, which leads to crash table 2."""
    if craft.speed == 0 or control_margin(fight, craft, difficulty) >= 0:
        return
    cause = difficulty - 3 + OFF_ROAD_CRASH * craft.mission.off_road
    modifier = cause + crash_modifier(craft.speed, True) - piloting(craft)
    rolled = roll(fight.dice, 2)
    row = band(FISHTAIL_ROLLS, rolled + modifier)
    note_roll(fight.log, Note.CHECK, craft.seat, Check.FISHTAIL, modifier, 0, rolled, row)
    turn_by(craft, or_either_side(fight, 0) * FISHTAILS[row, 0])
    craft.crash_fire_modifier = min(craft.crash_fire_modifier, FISHTAILS[row, 1])
    craft.upset_by_fire |= by_fire
    if FISHTAILS[row, 1] == NO_AIMED_FIRE:
        roll_for_crash(fight, craft, cause, by_fire)


@rule
def lose_tyre(craft: Craft) -> None:
    lower_handling_class(craft, 2)
    threaten(craft, Hazard.TYRE_LOST, TYRE_HAZARD)
    craft.handling = WORST_HANDLING


@rule
def check_surface(fight: Fight, craft: Craft) -> None:
    """The median ditch lies along the highway's west edge, and open ground everywhere else."""
    width, duty = fight.mission.site.highway_width, craft.mission
    if width > 0 and craft.x < -width / 2 <= craft.last_x:
        lose(fight, craft, Fate.WRECKED, craft.upset_by_fire or craft.crippled_by_fire)
    off_road = not (is_paved(fight, craft) or craft.systems.off_road)
    lower_handling_class(craft, OFF_ROAD_CLASS * (int(off_road) - int(duty.off_road)))
    duty.off_road = off_road


@rule
def drive(fight: Fight, craft: Craft) -> None:
    if craft.pending_crash != Crash.NONE:
        suffer_upset(fight, craft)
    throttle, maneuver = craft.orders[Order.THROTTLE], craft.orders[Order.MANEUVER]
    change_speed(fight, craft, speed_change(craft, throttle, unused_thrust(craft)))
    if throttle == Throttle.BRAKE_HARD:
        note(fight.log, Note.STRAIN, craft.seat, Order.THROTTLE, HARD_BRAKING)
        steer_car(fight, craft, HARD_BRAKING)
    bends = maneuver != Maneuver.STRAIGHT and not craft.has_maneuvered
    if bends and legal_bends(craft, fight.phase) >> maneuver & 1:
        difficulty = LISTED_DIFFICULTY[maneuver] + OFF_ROAD_DIFFICULTY * craft.mission.off_road
        note(fight.log, Note.MANEUVER, craft.seat, maneuver, difficulty)
        slide(craft, 0.0, SIDE[maneuver] * INCHES[maneuver])
        turn_by(craft, STEPS[maneuver])
        craft.last_side = SIDE[maneuver]
        steer_car(fight, craft, difficulty)
    slide(craft, inches_in_phase(craft.speed, fight.phase), 0.0)
    check_surface(fight, craft)


@rule
def check_kill(fight: Fight, craft: Craft) -> None:
    """A unit is killed when it can neither move nor fire. One that stands still, by damage only."""
    if craft.systems.flight == Flight.FIXED:
        finished = craft.condition.weapons == 0 and craft.design.weapon_count > 0
    else:
        driven = craft.engine_running and craft.propelled and is_conscious(craft, PILOT)
        finished = craft.speed == 0 and not driven and craft.condition.ammunition == 0
    if finished:
        lose(fight, craft, Fate.WRECKED, craft.shot_away > 0)


@rule
def traverse(craft: Craft) -> None:
    """An AA mount turns a quarter of the way round toward its target, once a turn."""
    duty, seen = craft.mission, craft.sighting
    wanted = QUARTER_TURNS[arc_holding((seen.ahead, seen.right, 0.0))]
    turns = (wanted - duty.facing) % 4
    if turns != 0 and not duty.has_traversed:
        duty.facing, duty.has_traversed = (duty.facing + (3 if turns == 3 else 1)) % 4, True


@rule
def train_guns(fight: Fight, craft: Craft) -> None:
    """Suit each weapon to the target: its number to hit, and the arcs of its AA mount."""
    duty, seen, changed = craft.mission, craft.sighting, False
    grounded = fight.craft[craft.target].altitude == 0
    facing = QUADRANTS[duty.facing]
    overhead = duty.has_mount and arc_holding((seen.ahead, seen.right, 0.0)) == facing
    trained_for = 1 + int(grounded) + 2 * int(overhead) + 4 * int(facing)
    if trained_for == duty.trained_for:
        return
    duty.trained_for = trained_for
    for index in range(craft.design.weapon_count):
        weapon, gun = craft.weapons[index], duty.guns[index]
        to_hit, arcs = gun.to_hit_ground if grounded else gun.to_hit_air, weapon.arcs
        if gun.traverse:
            arcs = (1 << facing | overhead << Face.TOP) * (gun.traverse >> facing & 1)
        changed |= to_hit != weapon.to_hit or arcs != weapon.arcs
        weapon.to_hit, weapon.arcs = to_hit, arcs
    if changed:
        list_batteries(craft)
