"""Loads a scenario with its aircraft, and applies a user's options to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from ..core.errors import InputError, unknown
from ..core.files import Source, find, read_yaml
from ..core.schema import validate
from ..hangar import Aircraft, load_aircraft, needs_full_layout, random_design
from ..rules.aeroduel.records import Fight
from .schema import POOL, Pool, Scenario, Weather

Airframe = Source | Aircraft
AircraftOption = Airframe | Sequence[Airframe] | Mapping[str, Airframe]
RewardOption = Literal["shaped", "sparse"] | Mapping[str, float]


# The seeds of each split's designs start here, far from those that people give random_design.
FIRST_DESIGN = {"train": 2**40, "test": 2**41}


@dataclass(frozen=True)
class Briefing:
    """A scenario and the aircraft that it names: all that is needed to set up its fights."""

    scenario: Scenario
    hangars: tuple[tuple[Aircraft, ...], ...]  # by seat: the designs that a fight draws one of
    folder: Path = Path()  # which the scenario's relative paths start from

    @property
    def sides(self) -> list[str]:
        return [side.name for side in self.scenario.sides]

    @cached_property
    def names(self) -> list[str]:
        """By seat. A side's only aircraft has the side's name, and others are numbered."""
        return [seat.name for seat in self.scenario.seats]

    @cached_property
    def teams(self) -> list[int]:
        return [seat.team for seat in self.scenario.seats]

    @cached_property
    def is_full(self) -> bool:
        """Whether its fights need the full layout, and so the advanced rules."""
        scenario = self.scenario
        plain = self.teams == [0, 1] and scenario.weather == Weather() and not scenario.runway
        plain = plain and all(seat.member.starts == "flying" for seat in scenario.seats)
        return not plain or any(needs_full_layout(each) for some in self.hangars for each in some)

    def aircraft_in(self, fight: Fight) -> list[Aircraft]:
        """By seat, the designs that a fight drew."""
        return [hangar[fight.craft[seat].model] for seat, hangar in enumerate(self.hangars)]

    def seats_of(self, name: int | str) -> list[int]:
        """The seats of a side, given by name or number, or the seat of one aircraft."""
        if name in self.sides:
            name = self.sides.index(str(name))
        if isinstance(name, Integral) and int(name) in self.teams:
            return [seat for seat, team in enumerate(self.teams) if team == int(name)]
        if name in self.names:
            return [self.names.index(str(name))]
        raise unknown("side", name, dict.fromkeys([*self.sides, *self.names]))

    def seat(self, name: int | str) -> int:
        """That of a side's leader, or of one aircraft."""
        return self.seats_of(name)[0]


def load_scenario(
    source: Source,
    *,
    aircraft: AircraftOption | None = None,
    reward: RewardOption = "shaped",
    turn_limit: int | None = None,
    weather: Mapping[str, Any] | None = None,
    split: str | None = None,
) -> Briefing:
    file = read_yaml(find("scenario", "scenarios", source))
    scenario = file.parse(Scenario)
    changes: dict[str, Any] = {"reward": shaping(scenario, reward)}
    if turn_limit is not None:
        changes["turn_limit"] = turn_limit
    if weather is not None:
        changes["weather"] = scenario.weather.model_dump() | dict(weather)
    if split is not None:
        changes["pool"] = scenario.pool.model_dump() | {"split": split}
    scenario = validate(Scenario, scenario.model_dump() | changes)

    chosen, designs = aircraft_by_side(scenario, aircraft), []
    for team, side in enumerate(scenario.sides):
        for place, member in enumerate((side, *side.also)):
            design = chosen.get(side.name) if place == 0 else None
            try:
                if design is None and member.aircraft != POOL:
                    design = find("aircraft", "aircraft", member.aircraft, file.path.parent)
            except InputError as error:
                within = ("also", place - 1) if place else ()
                raise file.error([(("sides", team, *within, "aircraft"), str(error))]) from None
            designs += [design or POOL] * member.count
    if split is not None and POOL not in designs:
        raise InputError(f"split is for aircraft drawn from a pool, and {scenario.name} has none")
    hangars = {design: hangar_of(design, scenario.pool) for design in set(designs)}
    return Briefing(scenario, tuple(hangars[design] for design in designs), file.path.parent)


def hangar_of(design: Airframe, pool: Pool) -> tuple[Aircraft, ...]:
    if design == POOL:
        return pool_designs(pool)
    return (design if isinstance(design, Aircraft) else load_aircraft(design),)


@lru_cache(maxsize=8)
def pool_designs(pool: Pool) -> tuple[Aircraft, ...]:
    return tuple(random_design(FIRST_DESIGN[pool.split] + n, pool.budget) for n in range(pool.size))


def shaping(scenario: Scenario, reward: RewardOption) -> dict[str, float]:
    if isinstance(reward, Mapping):
        return scenario.reward.model_dump() | dict(reward)
    if reward not in ("shaped", "sparse"):
        raise unknown("reward", reward, ["shaped", "sparse"])
    return scenario.reward.model_dump() if reward == "shaped" else {}


def aircraft_by_side(scenario: Scenario, option: AircraftOption | None) -> dict[str, Airframe]:
    """One aircraft serves every side; a list gives each its own; a mapping changes those named."""
    sides = [side.name for side in scenario.sides]
    if option is None:
        return {}
    if isinstance(option, str | PathLike | Aircraft):
        return dict.fromkeys(sides, option)
    if isinstance(option, Mapping):
        if strangers := [side for side in option if side not in sides]:
            raise unknown("side", strangers[0], sides)
        return dict(option)
    if not isinstance(option, Sequence) or len(option) != len(sides):
        raise InputError(f"aircraft should be one, or one for each of {' and '.join(sides)}")
    return dict(zip(sides, option, strict=True))
