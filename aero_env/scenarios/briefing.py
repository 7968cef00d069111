"""A scenario with its aircraft, and the options that change them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

from ..core.errors import InputError, unknown
from ..core.files import Source, YamlFile
from ..core.schema import Document, Location, Schema, validate
from ..rules.common import BaseFight
from ..rules.megatraveller.terms import MODULE
from .schema import BaseScenario

Airframe = Source | Document
AircraftOption = Airframe | Sequence[Airframe] | Mapping[str, Airframe]
Chosen = dict[tuple[int, int], Airframe]  # the designs that options give, by team and group
RewardOption = Literal["shaped", "sparse"] | Mapping[str, float]


@dataclass(frozen=True)
class Briefing:
    """All that is needed to set up a scenario's fights. Each flight model has a subclass."""

    MODEL: ClassVar[str]  # the field that marks the flight model's records
    SCENARIO: ClassVar[type[BaseScenario]]
    AIRCRAFT: ClassVar[type[Document]]
    DESIGNS: ClassVar[str] = "aircraft"  # the folder of those that are shipped
    OPTIONS: ClassVar[tuple[str, ...]] = ("aircraft", "reward", "turn_limit", "damage")

    scenario: BaseScenario
    hangars: tuple[tuple[Any, ...], ...]  # by seat: the designs that a fight draws one of
    folder: Path = Path()  # which the scenario's relative paths start from

    @classmethod
    def load(cls, file: YamlFile, reward: RewardOption = "shaped", **options: Any) -> Self:
        scenario = file.parse(cls.SCENARIO)
        chosen, hangars = cls.chosen(scenario, options), []
        options.pop("aircraft", None)
        changes = cls.changes(scenario, options) | {"reward": shaping(scenario, reward)}
        scenario = validate(cls.SCENARIO, scenario.model_dump() | changes)
        for team, side in enumerate(scenario.sides):
            for place, member in enumerate(side.groups):
                if (team, place) in chosen:
                    hangar = cls.hangar(scenario, chosen[team, place], Path())
                else:
                    try:
                        hangar = cls.hangar(scenario, member.aircraft, file.path.parent)
                    except InputError as error:
                        within: Location = ("also", place - 1) if place else ()
                        at: Location = ("sides", team, *within, "aircraft")
                        raise file.error([(at, str(error))]) from None
                hangars += [hangar] * member.count
        return cls(scenario, tuple(hangars), file.path.parent)

    def check(self) -> None:
        """Raise InputError for what `load` would have refused, in one that was made otherwise."""

    @classmethod
    def chosen(cls, scenario: Any, options: dict[str, Any]) -> Chosen:
        leaders = aircraft_by_side(scenario, options.get("aircraft"))
        sides = enumerate(scenario.sides)
        return {(team, 0): leaders[side.name] for team, side in sides if side.name in leaders}

    @classmethod
    def changes(cls, scenario: Any, options: dict[str, Any]) -> dict[str, Any]:
        """An option replaces the scenario's key. A mapping changes only the entries it has."""
        return {key: merged(getattr(scenario, key), value) for key, value in options.items()}

    @classmethod
    def hangar(cls, scenario: Any, design: Airframe, folder: Path) -> tuple[Any, ...]:
        """The designs that a name, a path from the folder or a loaded design stands for."""
        raise NotImplementedError

    @staticmethod
    def report(design: Any) -> dict[str, Any]:
        """A design's record sheet, ready for JSON."""
        raise NotImplementedError

    @cached_property
    def features(self) -> frozenset[str]:
        """Those of its records' layout."""
        return frozenset({self.MODEL} | ({self.scenario.damage} & {MODULE}))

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
    def flyable(self) -> list[bool]:
        """By seat, whether an agent can take it. The referee's pilots have the rest."""
        return [True] * len(self.names)

    def aircraft_in(self, fight: BaseFight) -> list[Any]:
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

    @property
    def first_seat(self) -> int:
        """The agent's, unless it asks for another."""
        return self.flyable.index(True) if any(self.flyable) else self.seat(self.sides[0])

    def seat(self, name: int | str) -> int:
        """That of a side's first aircraft, or of one aircraft."""
        if seats := [seat for seat in self.seats_of(name) if self.flyable[seat]]:
            return seats[0]
        raise InputError(f"{name} has no aircraft for an agent to fly; the referee drives it")


def merged(old: Any, new: Any) -> Any:
    merges = isinstance(old, Schema) and isinstance(new, Mapping)
    return old.model_dump() | dict(new) if merges else new


def shaping(scenario: BaseScenario, reward: RewardOption) -> dict[str, float]:
    if isinstance(reward, Mapping):
        return scenario.reward.model_dump() | dict(reward)
    if reward not in ("shaped", "sparse"):
        raise unknown("reward", reward, ["shaped", "sparse"])
    return scenario.reward.model_dump() if reward == "shaped" else {}


def aircraft_by_side(scenario: BaseScenario, option: AircraftOption | None) -> dict[str, Airframe]:
    """One aircraft serves every side; a list gives each its own; a mapping changes those named."""
    sides = [side.name for side in scenario.sides]
    if option is None:
        return {}
    if isinstance(option, str | PathLike | Document):
        return dict.fromkeys(sides, option)
    if isinstance(option, Mapping):
        if strangers := [side for side in option if side not in sides]:
            raise unknown("side", strangers[0], sides)
        return dict(option)
    if not isinstance(option, Sequence) or len(option) != len(sides):
        raise InputError(f"aircraft should be one, or one for each of {' and '.join(sides)}")
    return dict(zip(sides, option, strict=True))
