"""Loads a scenario with its aircraft, and applies a user's options to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from ..core.errors import InputError, unknown
from ..core.files import Source, find, read_yaml
from ..core.schema import validate
from ..hangar import Aircraft, load_aircraft
from .schema import Scenario

Airframe = Source | Aircraft
AircraftOption = Airframe | Sequence[Airframe] | Mapping[str, Airframe]
RewardOption = Literal["shaped", "sparse"] | Mapping[str, float]


@dataclass(frozen=True)
class Briefing:
    """A scenario and the aircraft that it names: all that is needed to set up its fights."""

    scenario: Scenario
    aircraft: tuple[Aircraft, ...]  # by seat
    folder: Path = Path()  # which the scenario's relative paths start from

    @property
    def sides(self) -> list[str]:
        return [side.name for side in self.scenario.sides]

    def as_data(self) -> dict[str, Any]:
        """Plain data that stands alone, with every aircraft written out."""
        aircraft = [each.model_dump(mode="json", exclude_defaults=True) for each in self.aircraft]
        return {"scenario": self.scenario.model_dump(mode="json"), "aircraft": aircraft}

    def seat(self, side: int | str) -> int:
        if side in self.sides:
            return self.sides.index(str(side))
        if isinstance(side, Integral) and int(side) in range(len(self.sides)):
            return int(side)
        raise unknown("side", side, self.sides)


def load_scenario(
    source: Source,
    aircraft: AircraftOption | None = None,
    reward: RewardOption = "shaped",
    turn_limit: int | None = None,
) -> Briefing:
    file = read_yaml(find("scenario", "scenarios", source))
    scenario = file.parse(Scenario)
    changes: dict[str, Any] = {"reward": shaping(scenario, reward)}
    if turn_limit is not None:
        changes["turn_limit"] = turn_limit
    scenario = validate(Scenario, scenario.model_dump() | changes)

    chosen = aircraft_by_side(scenario, aircraft)
    for seat, side in enumerate(scenario.sides):
        if side.name not in chosen:
            try:
                chosen[side.name] = find("aircraft", "aircraft", side.aircraft, file.path.parent)
            except InputError as error:
                raise file.error([(("sides", seat, "aircraft"), str(error))]) from None
    designs = [chosen[side.name] for side in scenario.sides]
    loaded = {each: load_aircraft(each) for each in designs if not isinstance(each, Aircraft)}
    fleet = tuple(each if isinstance(each, Aircraft) else loaded[each] for each in designs)
    return Briefing(scenario, fleet, file.path.parent)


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
