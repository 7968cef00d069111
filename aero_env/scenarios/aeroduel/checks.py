"""What makes a well-formed scenario unplayable, with the place in its file that is at fault."""

import math
from collections.abc import Hashable, Iterator
from itertools import product
from typing import TYPE_CHECKING

from ...core.errors import InputError, unknown
from ...core.files import canonical
from ...core.schema import Location, Problems
from ...hangar.limits import Force, Unit, objections
from ...hangar.mission import of_family
from ...hangar.skills import controls, piloting
from ...hangar.upkeep import worn_craft
from ..star_frontiers.checks import obstacle_problems
from .forces import crew_of
from .mission_schema import Entry, Goal
from .schema import Scenario
from .subjects import subjects_of

if TYPE_CHECKING:
    from .briefing import AeroduelBriefing


def problems(briefing: AeroduelBriefing, cut_short: bool) -> Problems:
    """An option may cut a fight too short for its goals, as a file may not."""
    scenario = briefing.scenario
    yield from map_problems(scenario)
    yield from obstacle_problems(briefing)
    for seat in range(len(scenario.seats)):
        yield from craft_problems(briefing, seat)
    for team, side in enumerate(scenario.sides):
        for text in force_problems(briefing, team):
            yield ("sides", team, "force"), f"the force of {side.name} is not legal: {text}"
    for act, team in product(range(len(scenario.acts)), range(len(scenario.sides))):
        name, assignment = scenario.sides[team].name, scenario.acts[act][team]
        at: Location = ("sequel", "sides", name) if act else ("sides", team)
        yield from start_problems(briefing, team, act, at)
        if len(scenario.sides) == 1 and not assignment.goals:
            yield from ((at, text) for text in landing_problems(scenario))
        for index, goal in enumerate(assignment.goals):
            texts = [*shortages(briefing, goal, team, act), *misplacings(scenario, goal)]
            limit = scenario.sequel.turn_limit if scenario.sequel and act else scenario.turn_limit
            if (goal.survive or 0) > limit and not cut_short:
                texts.append(f"it needs {goal.survive} turns, and the turn limit is {limit}")
            for text in texts:
                yield (*at, "goals", index), f"{name} cannot meet a goal: {text}"


def map_problems(scenario: Scenario) -> Problems:
    if scenario.runway and scenario.runway.length >= scenario.arena.radius:
        yield ("runway",), "the runway leaves the arena"
    for index, structure in enumerate(scenario.structures):
        if math.hypot(*structure.at) >= scenario.arena.radius:
            yield ("structures", index, "at"), f"{structure.name} is outside the arena"


def landing_problems(scenario: Scenario) -> Iterator[str]:
    if not scenario.runway:
        yield "one side with no goals must land, which needs a runway"
    if len(scenario.seats) > 1:
        yield "one side with no goals can have only one aircraft"


def craft_problems(briefing: AeroduelBriefing, index: int) -> Problems:
    scenario, sheet = briefing.scenario, briefing.sheets[index]
    member, at = scenario.seats[index].member, scenario.locate(scenario.seats[index])
    name, places = sheet.aircraft.name, len(sheet.crew)
    if len(briefing.hangars[index]) > 1 and (member.crew or member.wear):
        yield at, "aircraft from a pool can have no crew or wear"
        return
    if len(member.crew) > places:
        yield (*at, "crew"), f"{name} has places for a crew of {places}, not {len(member.crew)}"
    if member.crew and piloting(member.crew[0], sheet) is None:
        skills = " or ".join(dict(controls(sheet)))
        yield (*at, "crew"), f"the first of {name}'s crew cannot fight in it without {skills}"
    if briefing.on_the_ground[index] and member.starts in ("held", "parked"):
        yield (*at, "starts"), f"{name} is a ground unit, which cannot start {member.starts}"
    elif member.starts == "parked" and not scenario.runway:
        yield (*at, "starts"), f"{name} has no runway to start parked on"
    if scenario.arena.floor and (briefing.on_the_ground[index] or member.starts == "parked"):
        yield ("arena", "floor"), f"{name} starts on the ground, which is below arena.floor"
    try:
        if member.wear:
            worn_craft(sheet.aircraft, member.wear, *briefing.features)
    except InputError as error:
        yield (*at, "wear"), str(error)


def force_problems(briefing: AeroduelBriefing, team: int) -> list[str]:
    """Craft that start later are no part of the force."""
    scenario, units = briefing.scenario, []
    force = scenario.sides[team].force
    for index in scenario.seats_in(team, 0) if force != Force() else ():
        member, sheet = scenario.seats[index].member, briefing.sheets[index]
        if len(briefing.hangars[index]) > 1:
            return ["aircraft from a pool cannot be held to its limits"]
        units.append(Unit(sheet, crew_of(member, sheet), paid_for=member.wear is not None))
    return objections(units, force)


def start_problems(briefing: AeroduelBriefing, team: int, act: int, side: Location) -> Problems:
    scenario, taken = briefing.scenario, dict[Hashable, str]()
    entry, seats = scenario.acts[act][team].enters, scenario.seats
    for index in scenario.seats_in(team, act):
        seat, member = seats[index], seats[index].member
        if act == 0 and member.starts in ("held", "parked"):
            continue
        station, reach = scenario.station(seat), entry.reach if entry else scenario.mirrored_reach
        if reach + math.hypot(*station) >= scenario.arena.radius:
            at = (*side, "enters") if entry else ("start", "distance")
            yield at, f"{seat.name} could start outside the arena"
        aloft = not briefing.on_the_ground[index]
        first = taken.setdefault((station, aloft, member.altitude), seat.name)
        if first != seat.name and member.starts != "held":
            yield (*scenario.locate(seat), "at"), f"{first} and {seat.name} start at one place"
        balloon = briefing.sheets[index].aircraft.balloon
        if aloft and not (balloon and balloon.tether):
            yield from altitude_problems(scenario, index, entry, side)


def altitude_problems(
    scenario: Scenario, index: int, entry: Entry | None, side: Location
) -> Problems:
    seat = scenario.seats[index]
    at: Location = ("start",)
    lowest, highest = scenario.start.altitude
    if seat.member.altitude:
        at, lowest, highest = scenario.locate(seat), seat.member.altitude, seat.member.altitude
    elif entry and entry.altitude:
        at, (lowest, highest) = (*side, "enters"), entry.altitude
    if highest >= scenario.arena.ceiling:
        yield (*at, "altitude"), f"{seat.name} could start above arena.ceiling"
    if lowest <= scenario.arena.floor:
        yield (*at, "altitude"), f"{seat.name} could start below arena.floor"


def shortages(briefing: AeroduelBriefing, goal: Goal, team: int, act: int) -> Iterator[str]:
    scenario, sheets = briefing.scenario, briefing.sheets
    names = [sheets[seat].aircraft.name for seat in scenario.seats_in(1 - team, act)]
    known = dict.fromkeys(map(canonical, [*names, *(each.name for each in scenario.structures)]))
    strangers = [name for name in goal.of if canonical(name) not in known]
    yield from (str(unknown("thing to destroy", name, known)) for name in strangers if known)
    subjects = subjects_of(goal, scenario, sheets, team, act)
    needed, what, count = goal.needed(subjects.number), "craft", subjects.number
    if goal.destroy:
        what = "to destroy"
    elif goal.bomb or goal.drop:
        what = "bomb" if needed == 1 else "bombs"
        count = sum(len(of_family(sheets[seat], "bomb")) for seat in subjects.seats)
    elif goal.survive or goal.gates:
        needed = 1
    if needed > count and not (strangers and known):
        yield f"it needs {needed} {what}, and there {'is' if count == 1 else 'are'} {count}"


def misplacings(scenario: Scenario, goal: Goal) -> Iterator[str]:
    arena = scenario.arena
    if goal.land and not scenario.runway:
        yield "there is no runway to land on"
    elif goal.land and arena.floor:
        yield "the runway is below arena.floor"
    for place in filter(None, (goal.reach, goal.bomb, *(goal.gates or ()))):
        where = f"[{place.at[0]:g}, {place.at[1]:g}]"
        if math.hypot(*place.at) >= arena.radius:
            yield f"{where} is outside the arena"
        if place.below <= arena.floor:
            yield f"{where} is to be passed below arena.floor"
