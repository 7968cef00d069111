"""An Aeroduel scenario with its aircraft."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Self

from ...core.errors import InputError
from ...core.files import YamlFile
from ...core.records import FULL_LAYOUT
from ...core.schema import Document, Location, as_options
from ...hangar import (
    Aircraft,
    Sheet,
    checked_sheet,
    design_report,
    is_on_the_ground,
    load_aircraft,
    needs_full_layout,
    random_design,
)
from ...hangar.bombload import with_bombs
from ...hangar.craft import flyable_sheet
from ...rules.aeroduel.mission.terms import MISSION
from ...rules.star_frontiers.terms import STAR_FRONTIERS
from ..briefing import Airframe, Briefing, Chosen
from ..star_frontiers import schema as star_frontiers
from .checks import problems
from .forces import forces_by_team, with_force
from .schema import POOL, Member, Pool, Scenario, Weather

# The seeds of each split's designs start here, far from those that people give random_design.
FIRST_DESIGN = {"train": 2**40, "test": 2**41}


@dataclass(frozen=True)
class AeroduelBriefing(Briefing):
    MODEL, SCENARIO, AIRCRAFT = "aeroduel", Scenario, Aircraft
    OPTIONS = (*Briefing.OPTIONS, "weather", "sky", "split", "forces")

    scenario: Scenario
    hangars: tuple[tuple[Aircraft, ...], ...]

    @classmethod
    def load(cls, file: YamlFile, *arguments: Any, **options: Any) -> Self:
        briefing = super().load(file, *arguments, **options)
        scenario, name = briefing.scenario, briefing.scenario.name
        if "split" in options and pool_designs(scenario.pool) not in briefing.hangars:
            raise InputError(f"split is for aircraft drawn from a pool, and {name} has none")

        def report(found: list[tuple[Location, str]]) -> InputError:
            """The file's lines are not to blame for craft that options have given."""
            if options.keys() & {"aircraft", "forces"}:
                return InputError("\n".join(f"{name}: {text}" for _, text in found))
            return file.error(found)

        hangars = []
        for seat, hangar in zip(scenario.seats, briefing.hangars, strict=True):
            try:
                hangars.append(bombed_up(hangar, seat.member))
            except InputError as error:
                raise report([((*scenario.locate(seat), "bombs"), str(error))]) from None
        briefing = replace(briefing, hangars=tuple(hangars))
        if found := list(dict.fromkeys(problems(briefing, cut_short="turn_limit" in options))):
            raise report(found)
        return briefing

    def check(self) -> None:
        """But for a force's limits, which a position's designs need not keep."""
        if found := [each for each in problems(self, cut_short=True) if each[0][-1] != "force"]:
            raise as_options(found)

    @classmethod
    def chosen(cls, scenario: Scenario, options: dict[str, Any]) -> Chosen:
        designs = super().chosen(scenario, options)
        for team, force in forces_by_team(scenario, options.get("forces", {})).items():
            if (team, 0) in designs:
                raise InputError(f"aircraft and forces both replace {scenario.sides[team].name}")
            designs |= {(team, place): craft.design for place, craft in enumerate(force)}
        return designs

    @classmethod
    def changes(cls, scenario: Scenario, options: dict[str, Any]) -> dict[str, Any]:
        if "split" in options:
            options["pool"] = {"split": options.pop("split")}
        if options.get("sky") == star_frontiers.NAME:
            options["sky"] = {}  # which keeps any settings that the scenario has
        sides = [side.model_dump() for side in scenario.sides]
        for team, force in forces_by_team(scenario, options.pop("forces", {})).items():
            sides[team] = with_force(scenario.sides[team], force)
        return super().changes(scenario, options) | {"sides": sides}

    @classmethod
    def hangar(cls, scenario: Scenario, design: Airframe, folder: Path) -> tuple[Aircraft, ...]:
        if design == POOL:
            return pool_designs(scenario.pool)
        if not isinstance(design, Document):
            return (load_aircraft(design, folder),)
        if not isinstance(design, Aircraft):
            raise InputError(f"{scenario.name} takes Aeroduel designs")
        return (design,)

    @staticmethod
    def report(design: Any) -> dict[str, Any]:
        return design_report(design)

    @cached_property
    def sheets(self) -> list[Sheet]:
        """By seat. The first design of a pool stands for all."""
        return [flyable_sheet(hangar[0]) for hangar in self.hangars]

    @cached_property
    def on_the_ground(self) -> list[bool]:
        return [is_on_the_ground(hangar[0]) for hangar in self.hangars]

    @cached_property
    def flyable(self) -> list[bool]:
        seats = zip(self.sheets, self.on_the_ground, strict=True)
        return [bool(sheet.crew) and not unit for sheet, unit in seats]

    @cached_property
    def is_mission(self) -> bool:
        return self.scenario.is_mission or any(self.on_the_ground)

    @cached_property
    def is_full(self) -> bool:
        """Whether its fights need the full layout, and so the advanced rules."""
        scenario = self.scenario
        plain = self.teams == [0, 1] and scenario.weather == Weather() and not scenario.runway
        plain = plain and not self.is_mission
        plain = plain and all(seat.member.starts == "flying" for seat in scenario.seats)
        return not plain or any(needs_full_layout(each) for some in self.hangars for each in some)

    @cached_property
    def features(self) -> frozenset[str]:
        wanted = {self.MODEL: True, FULL_LAYOUT: self.is_full, MISSION: self.is_mission}
        wanted[STAR_FRONTIERS] = self.scenario.sky is not None
        wanted["megatraveller"] = self.scenario.damage == "megatraveller"
        return frozenset(feature for feature in wanted if wanted[feature])


def bombed_up(hangar: tuple[Aircraft, ...], member: Member) -> tuple[Aircraft, ...]:
    if not member.bombs:
        return hangar
    return tuple(checked_sheet(with_bombs(each, member.bombs)).aircraft for each in hangar)


@lru_cache(maxsize=8)
def pool_designs(pool: Pool) -> tuple[Aircraft, ...]:
    return tuple(random_design(FIRST_DESIGN[pool.split] + n, pool.budget) for n in range(pool.size))
