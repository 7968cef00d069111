"""What a run is asked to do, and how far it has come. A checkpoint holds both."""

from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, model_validator

from aero_env.core.schema import Document, Schema
from aero_env.rules import RULES_VERSION

from ..evaluation import TRAINING_SEEDS
from ..recipe import Recipe

Steps = Annotated[int, Field(ge=0, le=10**15)]
Amount = Annotated[float, Field(ge=0, le=1e15)]
Column = Annotated[str, Field(pattern="^[a-z]")]  # so that no spreadsheet takes it for a formula
Figure = Annotated[float, Field(ge=-1e39, le=1e39)]  # any finite one that torch can log
Score = tuple[Amount, Amount]  # points and games; a draw is half a point


class Budget(Schema):
    """Steps, or else minutes."""

    steps: Annotated[Steps, Field(gt=0)] | None = None
    minutes: Annotated[Amount, Field(gt=0)] | None = None

    def spent(self, steps: int, seconds: float) -> float:
        return min(1.0, steps / self.steps if self.steps else seconds / (60 * (self.minutes or 1)))


class Plan(Document):
    """All that decides a run's result."""

    source: str  # the scenario's name or whole path
    seed: int = Field(ge=0, lt=2**32)
    budget: Budget
    init: str | None = None
    command: str
    recipe: Recipe
    pilots: dict[str, str]  # the name or whole path of each of the recipe's opponents
    scenario: dict[str, Any]
    rules_version: int = RULES_VERSION
    libraries: dict[str, str]


class Progress(Document, frozen=False):
    """As it stands between two seasons."""

    plan: Plan
    steps: Steps = 0
    seconds: Amount = 0
    season: Steps = 0
    stage: int = Field(0, ge=0)
    copies: list[Steps] = Field([])  # the pool, each by the steps at which it was made
    form: dict[str, dict[str, Score]] = Field({})  # the learner's of late, by side and opponent
    exams: dict[str, dict[str, Score]] = Field({})  # by candidate and opponent
    best: Steps | None = None  # the copy with the highest rating
    history: list[dict[Column, Figure]] = Field([])  # a row for each season

    @model_validator(mode="after")
    def check_consistency(self) -> Self:
        if (
            self.stage >= len(self.plan.recipe.stages)
            or self.best not in (None, *self.copies)
            or any(steps > self.steps for steps in self.copies)
            or any(not 0 <= row.get("steps", -1) <= self.steps for row in self.history)
        ):
            raise ValueError("its progress does not agree with itself")
        return self

    @property
    def spent(self) -> float:
        return self.plan.budget.spent(self.steps, self.seconds)

    def generator(self) -> np.random.Generator:
        """All of a season's chance comes from this, so a checkpoint holds no generator's state."""
        return np.random.default_rng([self.plan.seed, self.season])


def training_seed(random: np.random.Generator) -> int:
    """Far from other such seeds, whose slots would overlap, and from all of evaluation's."""
    return TRAINING_SEEDS + int(random.integers(2**60))
