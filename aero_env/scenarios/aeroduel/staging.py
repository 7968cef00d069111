"""Checks a position against its scenario and designs, and turns it into the engine's records."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...core.errors import InputError
from ...core.schema import validate
from ...hangar import Aircraft, load_aircraft, needs_full_layout, part_names
from ...hangar.tables import Names
from ...rules.aeroduel.collisions import TOUCHING, crowding_by
from ...rules.aeroduel.records import Fight
from ...rules.aeroduel.sequence import take_bearings
from ..briefing import Briefing
from ..loading import read_scenario
from ..schema import Seat
from .briefing import AeroduelBriefing
from .plan import first_target, fitted
from .position import Plane, PositionFile, PositionSource, read_position
from .rigging import Rigger, named
from .schema import Scenario
from .setup import join_fight

Positions = PositionSource | list[PositionSource | None] | None  # one for all, or one for each


@dataclass(frozen=True)
class Staged:
    """A position that is ready to be copied into fights."""

    briefing: AeroduelBriefing  # whose hangars end with any design that the position brings
    craft: NDArray[Any]  # by seat
    turn: int
    phase: int
    data: dict[str, Any]  # plain data, which needs no other file to give the position again

    def apply(self, fights: NDArray[Any], slots: Sequence[int]) -> None:
        """To fights that have just been set up, which keep their seeds and dice."""
        fights["craft"][slots, : len(self.craft)] = self.craft
        fights["turn"][slots], fights["phase"][slots] = self.turn, self.phase
        # In the lean layout nothing else differs between fights, so one can stand for all.
        alike = self.briefing.features == {self.briefing.MODEL}
        for slot in slots[:1] if alike else slots:
            settle_in(fights[slot])
        if alike:
            fights["craft"][slots] = fights["craft"][slots[0]]


def settle_in(fight: Any) -> None:
    flown = fight.craft[: fight.seat_count]
    for craft in flown:
        join_fight(fight, craft)
    take_bearings(fight)
    for craft in flown:
        others = [other for other in flown if other.seat != craft.seat]
        craft.crowding = max((crowding_by(craft, other) for other in others), default=0)


def keys_by_seat(file: PositionFile, briefing: AeroduelBriefing) -> list[str]:
    given, sides = file.position.aircraft, briefing.names
    keys = {side: side for side in sides if side in given}
    others = {key: key for key in given if key not in keys}
    for key, seat, _ in named(file, ("aircraft",), Names("side", sides), others):
        if keys.setdefault(sides[seat], key) != key:
            raise file.error([(("aircraft", key), f"{sides[seat]} is given twice")])
    if missing := [side for side in sides if side not in keys]:
        raise file.error([(("aircraft",), f"{' and '.join(missing)} should be here too")])
    return [keys[side] for side in sides]


def design_of(file: PositionFile, key: str, own: Sequence[Aircraft]) -> Aircraft:
    design = file.position.aircraft[key].design
    try:
        if isinstance(design, dict):
            aircraft = validate(Aircraft, design)
        elif design is not None:
            aircraft = load_aircraft(design, file.folder)
        elif len(own) == 1:
            aircraft = own[0]
        else:
            raise InputError("is needed, since the scenario draws this aircraft from a pool")
        part_names(aircraft)  # it refuses what the engine cannot fly
    except InputError as error:
        raise file.error([(("aircraft", key, "design"), str(error))]) from None
    return aircraft


def check_fight(file: PositionFile, scenario: Scenario) -> None:
    position = file.position
    if position.scenario is not None:
        name = read_scenario(file.scenario_path()).name
        if name != scenario.name:
            text = f"is {name}, and the environment plays {scenario.name}"
            raise file.error([(("scenario",), text)])
    if position.turn > scenario.turn_limit:
        raise file.error([(("turn",), f"is past the limit of {scenario.turn_limit} turns")])
    places = {key: (*plane.at, plane.altitude) for key, plane in position.aircraft.items()}
    for first, second in combinations(places, 2):
        if math.dist(places[first], places[second]) < TOUCHING:
            text = f"is within {TOUCHING} inches of {first}, which is a collision"
            raise file.error([(("aircraft", second, "at"), text)])


def plain(plane: Plane, aircraft: Aircraft) -> dict[str, Any]:
    data = plane.model_dump(mode="json", exclude_defaults=True, exclude={"design"})
    return data if plane.design is None else data | {"design": aircraft.model_dump(mode="json")}


def stage(
    source: PositionSource | PositionFile, briefing: AeroduelBriefing, drawn: Sequence[int]
) -> Staged:
    """`drawn` gives, by seat, how many of the hangar's designs are the scenario's own."""
    file, scenario = read_position(source), briefing.scenario
    if briefing.is_mission:
        raise InputError(f"{scenario.name} is a mission, and a position holds no bombs or goals")
    keys = keys_by_seat(file, briefing)
    check_fight(file, scenario)
    aircraft = [
        design_of(file, key, hangar[:count])
        for key, hangar, count in zip(keys, briefing.hangars, drawn, strict=False)
    ]
    hangars = tuple(
        hangar if design in hangar else (*hangar, design)
        for hangar, design in zip(briefing.hangars, aircraft, strict=True)
    )
    fight: Any = Fight.blank(*briefing.features)
    fight.turn, fight.phase, fight.seat_count = (
        file.position.turn,
        file.position.phase - 1,
        len(keys),
    )
    for index, (key, seat) in enumerate(zip(keys, scenario.seats, strict=True)):
        fight.craft[index] = new_craft(file, key, seat, aircraft[index], briefing)
        craft = fight.craft[index]
        craft.seat, craft.team, craft.vital = index, seat.team, seat.member.vital
        craft.target, craft.model = (
            first_target(briefing, index),
            hangars[index].index(aircraft[index]),
        )
        Rigger(file, key, fight, craft).rig(aircraft[index], scenario)
    planes = {
        name: plain(file.position.aircraft[key], design)
        for name, key, design in zip(briefing.names, keys, aircraft, strict=True)
    }
    data = {"turn": file.position.turn, "phase": file.position.phase, "aircraft": planes}
    craft = np.array(fight.craft[: len(keys)])
    return Staged(
        replace(briefing, hangars=hangars), craft, int(fight.turn), int(fight.phase), data
    )


def new_craft(
    file: PositionFile, key: str, seat: Seat, aircraft: Aircraft, briefing: AeroduelBriefing
) -> Any:
    plane, member = file.position.aircraft[key], seat.member
    if needs_full_layout(aircraft) and not briefing.is_full:
        text = f"{aircraft.name} needs the advanced rules; name it in the scenario or in aircraft="
        raise file.error([(("aircraft", key, "design"), text)])
    skills = plane.model_dump(include={"pilot_skill", "gunner_skill"}, exclude_none=True)
    changes = skills | {"wear": None} | ({"crew": ()} if skills or plane.design else {})
    return fitted(aircraft, member.model_copy(update=changes), briefing.features)


def stage_all(
    position: Positions, which: NDArray[np.bool_], briefing: Briefing, setup: Any
) -> list[tuple[Staged, list[int]]]:
    """For the chosen slots of a batch, before any fight changes. Each comes with its slots."""
    sources = position if isinstance(position, list) else [position] * len(which)
    if len(sources) != len(which):
        raise InputError(f"give one position, or a list of {len(which)}, not {len(sources)}")
    if not isinstance(briefing, AeroduelBriefing):
        raise InputError("only Aeroduel's fights can start from a position")
    starts: dict[int, tuple[Staged, list[int]]] = {}
    for slot, source in enumerate(sources):
        if which[slot] and source is not None:
            if id(source) not in starts:
                starts[id(source)] = stage(source, briefing, setup.places["models"]), []
                briefing = starts[id(source)][0].briefing
            starts[id(source)][1].append(slot)
    return list(starts.values())
