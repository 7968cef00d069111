"""A training recipe: everything but the scenario, the seed and the budget."""

from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from aero_env.core.errors import unknown
from aero_env.core.schema import Document, Schema, validate
from aero_env.rules.orders import PARTS

Algorithm = Literal["maskable-ppo", "ppo", "dqn"]
Share = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=1, le=10_000_000)]
Rate = Annotated[float, Field(gt=0, le=1)]

SELF, PAST = "self", "past"  # as opponents: the pilot in training, and earlier copies of it
MAX_ROLLOUT = 2**22  # steps

Opponents = Annotated[
    dict[str, Annotated[float, Field(gt=0, le=1e6)]], Field(min_length=1, max_length=16)
]
Points = Annotated[float, Field(ge=-50, le=50)]


class Ppo(Schema):
    """For maskable-ppo and ppo. The names are Stable-Baselines3's."""

    num_envs: int = Field(1024, ge=1, le=65_536, description="Aircraft that learn at once.")
    learning_rate: Rate = Field(0.012, description="It falls evenly to 0 over the budget.")
    n_steps: int = Field(32, ge=2, le=4096)
    batch_size: int = Field(4096, ge=2, le=MAX_ROLLOUT)
    n_epochs: int = Field(1, ge=1, le=100)
    gamma: Share = 0.99
    gae_lambda: Share = 0.9
    clip_range: Rate = 0.2
    ent_coef: Share = Field(0.004, description="It moves evenly to the next over the budget.")
    final_ent_coef: Share = 0
    vf_coef: float = Field(0.5, gt=0, le=100)


class Dqn(Schema):
    """DQN takes flat actions and ignores masks. The names are Stable-Baselines3's."""

    num_envs: int = Field(64, ge=1, le=65_536)
    learning_rate: Rate = Field(0.0005, description="It falls evenly to 0 over the budget.")
    buffer_size: Count = 500_000
    learning_starts: int = Field(10_000, ge=0)
    batch_size: Count = 512
    gamma: Share = 0.99
    n_steps: int = Field(5, ge=1, le=100)
    train_freq: Count = Field(2, description="Steps of the whole batch between updates.")
    target_update_interval: Count = 20_000
    exploration_fraction: Rate = 0.2
    exploration_final_eps: Share = 0.02


class Stage(Schema):
    """A part of the curriculum."""

    until: Rate = Field(description="The share of the budget at which it ends.")
    opponents: Opponents = Field({"veteran": 1})
    lessons: bool = Field(False, description="Copy the veteran, and do not learn from rewards.")


class Recipe(Document):
    algorithm: Algorithm = "maskable-ppo"
    actions: Literal["multi", "flat"] = "multi"
    network: list[Annotated[int, Field(ge=1, le=4096)]] = Field(
        [128, 128], min_length=1, max_length=8
    )
    activation: Literal["relu", "tanh"] = "relu"
    temperature: float = Field(
        0, ge=0, le=10, description="How freely the pilot and its copies choose."
    )
    curriculum: list[Stage] = Field([], max_length=16, description="What comes before the league.")
    opponents: Opponents = Field(
        {"veteran": 1},
        description="The league's shares; 'self' is the learner, and 'past' its earlier copies.",
    )
    reward: dict[str, float] = Field({}, description="Changes to the scenario's shaping terms.")
    shaping_until: Rate = Field(1, description="The share of the budget over which shaping fades.")
    head_start: dict[str, Points] = Field(
        {}, description="Added to the first scores of these orders, such as 'maneuver=straight'."
    )
    season_steps: Count = Field(1_000_000, description="Steps from one checkpoint to the next.")
    exam_games: int = Field(200, ge=2, le=100_000, description="For each pairing in an exam.")
    threads: int = Field(1, ge=1, le=256, description="Torch's; a run repeats only on the same.")
    ppo: Ppo = Ppo()
    dqn: Dqn = Dqn()

    @property
    def settings(self) -> Ppo | Dqn:
        return self.dqn if self.algorithm == "dqn" else self.ppo

    @property
    def stages(self) -> list[Stage]:
        """The last is the league."""
        return [*self.curriculum, Stage(until=1, opponents=self.opponents)]

    @property
    def opponent_names(self) -> list[str]:
        return list(dict.fromkeys(name for stage in self.stages for name in stage.opponents))

    @property
    def can_take_lessons(self) -> bool:
        return (self.algorithm, self.actions) == ("maskable-ppo", "multi")

    @model_validator(mode="after")
    def check_consistency(self) -> Self:
        if self.ppo.num_envs * self.ppo.n_steps > MAX_ROLLOUT:
            raise ValueError(f"num_envs times n_steps should be {MAX_ROLLOUT:,} at most")
        if any(first.until >= then.until for first, then in pairwise(self.curriculum)):
            raise ValueError("each stage of the curriculum should end after the one before it")
        if any(stage.lessons for stage in self.curriculum) and not self.can_take_lessons:
            raise ValueError("lessons need maskable-ppo and multi actions")
        parts = [part for some in PARTS.values() for part in some.items()]
        orders = [f"{part}={choice}" for part, kind in parts for choice in kind.names()]
        for name in self.head_start.keys() - orders:
            raise unknown("order in head_start", name, orders)
        return self

    def changed(self, **changes: Any) -> Recipe:
        """DQN takes flat actions, and a learner that can take no lessons goes without them."""
        if changes.get("algorithm", self.algorithm) == "dqn":
            changes |= {"actions": "flat", "temperature": 0}  # its scores are no odds
        data = self.model_dump() | changes
        if not self.model_copy(update=changes).can_take_lessons:
            data["curriculum"] = [stage for stage in data["curriculum"] if not stage["lessons"]]
        return validate(Recipe, data)
