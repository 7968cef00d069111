"""What a pilot also sees in a mission."""

import math

import numpy as np
from numpy.typing import NDArray

from ...core.dice import odds_on_two_dice
from ...core.jit import rule
from ...core.records import Array, Float32, Record
from ...core.seams import optional
from ...rules.aeroduel.crew import PILOT
from ...rules.aeroduel.geometry import COSINE, SINE, level_frame
from ...rules.aeroduel.mission import bombing
from ...rules.aeroduel.mission.navigation import way_through
from ...rules.aeroduel.mission.records import Gate
from ...rules.aeroduel.mission.structures import gap_to
from ...rules.aeroduel.mission.terms import MISSION, GoalKind
from ...rules.aeroduel.records import Craft, Fight
from ...rules.aeroduel.terms import PHASES
from ...rules.common import NOBODY, is_flying
from ..entries import entry_names
from .advanced import Bearing, see_place

PER_LOW_HEIGHT, PER_NEAR, PER_FAR, PER_BOMBS, PER_MARK_SPEED = 1 / 10, 1 / 10, 1 / 100, 1 / 8, 1 / 2


class Pursuit(Record):
    """The first of its side's goals that is not yet met, by GoalKind."""

    destroy: Float32
    survive: Float32
    reach: Float32
    gates: Float32
    bomb: Float32
    drop: Float32
    land: Float32


class Point(Record):
    """A point on the map, by one's own heading."""

    place: Bearing  # its place
    range: Float32  # its distance on the map [100"]
    across: Float32  # how far it lies to the right [10"]


class Passage(Record):
    heading_ahead: Float32  # the cosine of the way through the next gate
    heading_right: Float32  # the sine
    headroom: Float32  # the room under the gate's top, or a zone's [10"]


class Bombsight(Record):
    bombs: Float32  # the number left [8]
    bay_open: Float32  # 0.5 while the doors move
    impact_ahead: Float32  # where the mark will be from where a bomb would strike [25"]
    impact_right: Float32  # likewise [10"]
    on_target: Float32  # `bomb` would release now
    dive_odds: Float32  # of making a dive bomb's roll from here
    strafing: Float32  # a strafing run is under way


class Objectives(Record):
    progress: Float32  # its side's share of its goals; damage counts half toward one to destroy
    enemy_progress: Float32  # the other side's
    time_left: Float32  # of this fight [its turn limit]
    sequel: Float32  # this fight is the second
    height: Float32  # the altitude again, for low flying [10"]
    goal: Pursuit  # the kind of the first goal that is not yet met
    waypoint: Point  # the point that this goal leads to
    next_waypoint: Point  # for gates, the point after it
    gate: Passage
    mark: Point  # the point that ground attacks aim at
    mark_moves_ahead: Float32  # how far the mark moves in a phase [2"]
    mark_moves_right: Float32  # likewise [2"]
    target_on_ground: Float32  # its target is on the ground
    bombsight: Bombsight
    structure: Bearing  # the place of the top of the nearest structure that is not behind


class MissionView(Record):
    mission: Objectives


VIEW = MissionView.dtype
ENTRIES = len(list(entry_names(VIEW)))
FIRST_GOAL = list(entry_names(VIEW)).index("mission.goal.destroy")


@rule
def see_point(seen: Point, craft: Craft, x: float, y: float, altitude: float) -> None:
    see_place(seen.place, craft, (x, y, altitude), 0.0)
    ahead, right, _ = level_frame(craft, (x - craft.x, y - craft.y, 0.0))
    seen.range, seen.across = math.sqrt(ahead * ahead + right * right) * PER_FAR, right * PER_NEAR


@rule
def see_gates(seen: Objectives, craft: Craft, gates: Array[Gate], count: int) -> None:
    duty, gate = craft.mission, gates[craft.mission.gates_passed]
    turned = gate.heading - craft.heading
    seen.gate.heading_ahead, seen.gate.heading_right = COSINE[turned], SINE[turned]
    if duty.gates_passed + 1 < count:
        x, y = way_through(gates[duty.gates_passed + 1], duty.waypoint_x, duty.waypoint_y)
        see_point(seen.next_waypoint, craft, x, y, craft.altitude)
    seen.gate.headroom = (gate.below - craft.altitude) * PER_LOW_HEIGHT


@rule
def see_bombsight(seen: Bombsight, fight: Fight, craft: Craft) -> None:
    duty, index = craft.mission, bombing.next_store(craft, NOBODY)
    seen.bombs, seen.strafing = bombing.bombs_left(craft) * PER_BOMBS, duty.strafing != NOBODY
    seen.bay_open = 0.5 if duty.bay_due else duty.bay_open
    if index != NOBODY and duty.mark.exists:
        store = duty.stores[index]
        ahead, right = bombing.bombsight_error(craft, store)
        seen.impact_ahead, seen.impact_right = ahead * PER_FAR * 4, right * PER_NEAR
        seen.on_target = bombing.is_on_target(craft, store)
        if bombing.has_mark_ahead(craft):
            modifier = bombing.dive_modifier(craft, bombing.dive_aim(craft, fight.phase)[2])
            modifier += bombing.bombing_skill(fight, craft, PILOT)
            seen.dive_odds = odds_on_two_dice(store.to_hit - modifier)


@rule
def see_structure(seen: Bearing, fight: Fight, craft: Craft) -> None:
    """The nearest that still stands, and is not behind."""
    site, nearest, least = fight.mission.site, NOBODY, math.inf
    for index in range(site.structure_count):
        structure = site.structures[index]
        gap = gap_to(structure, craft.x, craft.y)
        ahead, _, _ = level_frame(craft, (structure.x - craft.x, structure.y - craft.y, 0.0))
        if structure.points > 0 and gap < least and ahead > -1:
            nearest, least = index, gap
    if nearest != NOBODY:
        structure = site.structures[nearest]
        radius = min(structure.half_width, structure.half_length)
        see_place(seen, craft, (structure.x, structure.y, structure.height), radius)


@rule
def see_objectives(seen: Objectives, fight: Fight, craft: Craft) -> None:
    mission, duty, mark = fight.mission, craft.mission, craft.mission.mark
    turns = mission.last_turn + 1 - mission.first_turn
    seen.time_left = (mission.last_turn + 1 - fight.turn - fight.phase / PHASES) / turns
    seen.progress = mission.tasks[craft.team].progress
    seen.enemy_progress, seen.sequel = mission.tasks[1 - craft.team].progress, mission.act
    if not is_flying(craft):
        return
    seen.height = craft.altitude * PER_LOW_HEIGHT
    seen.target_on_ground = not craft.sighting.hidden and fight.craft[craft.target].altitude == 0
    if duty.has_waypoint:
        see_point(seen.waypoint, craft, duty.waypoint_x, duty.waypoint_y, craft.altitude)
    if mark.exists:
        see_point(seen.mark, craft, mark.x, mark.y, 0.0)
        ahead, right, _ = level_frame(craft, (mark.east, mark.north, 0.0))
        seen.mark_moves_ahead = ahead * PER_MARK_SPEED
        seen.mark_moves_right = right * PER_MARK_SPEED
    see_bombsight(seen.bombsight, fight, craft)
    see_structure(seen.structure, fight, craft)


@optional(lambda fight, craft, entries, start: start, MISSION)
def see_mission(fight: Fight, craft: Craft, entries: NDArray[np.float32], start: int) -> int:
    """Write these entries from the start given, and return where they end."""
    view: MissionView = entries[start : start + ENTRIES].view(VIEW)[0]
    task = fight.mission.tasks[craft.team]
    see_objectives(view.mission, fight, craft)
    if task.current < task.goal_count:
        goal = task.goals[task.current]
        entries[start + FIRST_GOAL + goal.kind] = 1
        if goal.kind == GoalKind.GATES and is_flying(craft):
            see_gates(view.mission, craft, task.gates, goal.needed)
        elif goal.kind == GoalKind.REACH:
            view.mission.gate.headroom = (goal.below - craft.altitude) * PER_LOW_HEIGHT
    return start + ENTRIES
