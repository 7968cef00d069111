"""The trained pilots that are shipped, one for each scenario, and the skill that tempers them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from numbers import Real
from typing import Any

from ..core.errors import InputError
from ..core.files import CONFIGS, shipped
from ..scenarios.loading import read_scenario
from ..scenarios.schema import BaseScenario
from ..spaces.actions import OrderSheet
from .network import Network, load_network

FOLDER = CONFIGS / "pilots"


@cache
def ace_of(scenario: str) -> Network:
    return load_network(FOLDER / f"{scenario}.safetensors")


def named_aces() -> dict[str, str]:
    """Such as "furball-ace", each with its scenario."""
    return {f"{scenario}-ace": scenario for scenario in shipped("pilots", ".safetensors")}


@dataclass(frozen=True)
class Ace:
    """That of the scenario in which it is seated, or of the likest one whose ace can fly there."""

    def choose(self, scenario: BaseScenario, names: Sequence[str], sheet: OrderSheet) -> Network:
        def likeness(name: str) -> tuple[bool, int, int]:
            other = read_scenario(name)
            shared = len(designs_in(other) & designs_in(scenario))
            known = len(ace_of(name).card.observations)
            return len(other.sides) == len(scenario.sides), shared, known

        scenarios = named_aces().values()
        if scenario.name in scenarios and ace_of(scenario.name).fits(names, sheet):
            return ace_of(scenario.name)
        if able := [name for name in scenarios if ace_of(name).fits(names, sheet)]:
            return ace_of(max(able, key=likeness))
        raise InputError(f"no shipped ace can fly in {scenario.name}; train a pilot for it")


def designs_in(scenario: BaseScenario) -> set[str]:
    return {str(seat.member.aircraft) for seat in scenario.seats}


@dataclass(frozen=True)
class Tempered:
    """At skill 1 the pilot gives every order, and at 0 the rookie does."""

    pilot: Any
    skill: float

    def __post_init__(self) -> None:
        if not isinstance(self.skill, Real) or not 0 <= self.skill <= 1:
            raise InputError(f"skill should be a number from 0 to 1, not {self.skill!r}")
        if isinstance(self.pilot, Tempered):
            raise InputError("the skill is given twice: in the pilot's name, and by itself")

    @property
    def lapses(self) -> float:
        """The share of its steps that the rookie flies."""
        return 1 - self.skill
