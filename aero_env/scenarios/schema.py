"""A scenario file."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ..core.schema import Document, Schema


def rising(span: tuple[float, float]) -> tuple[float, float]:
    if span[0] > span[1]:
        raise ValueError("should be [lowest, highest]")
    return span


Inches = Annotated[float, Field(gt=0, le=10_000)]
Degrees = Annotated[float, Field(ge=0, le=180)]
Skill = Annotated[int, Field(ge=0, le=6)]
Name = Annotated[str, Field(min_length=1, max_length=80)]


POOL = "pool"


class Side(Schema):
    name: Name
    aircraft: str = Field(
        description="A shipped aircraft, a path from this file's folder, or 'pool' for a fresh "
        "draw from the scenario's pool in each fight."
    )
    pilot_skill: Skill | None = Field(None, description="In place of the design's.")
    gunner_skill: Skill | None = Field(None, description="For all the crew, likewise.")


class Pool(Schema):
    """Random gun fighters. The two splits have no design in common."""

    size: int = Field(256, ge=1, le=4096, description="Designs in each split.")
    budget: float | None = Field(None, gt=0, description="Dollars for each design, at most.")
    split: Literal["train", "test"] = "train"


class Arena(Schema):
    """A cylinder standing on the ground. An aircraft that leaves it forfeits."""

    radius: Inches = 90
    ceiling: Inches = 100


class Start(Schema):
    """Both aircraft start level, as mirror images through the arena's centre."""

    speed: int = Field(100, ge=5, le=1000, multiple_of=5)
    distance: Annotated[tuple[Inches, Inches], AfterValidator(rising)] = (50, 90)
    altitude: Annotated[tuple[Inches, Inches], AfterValidator(rising)] = (30, 50)
    angle_off: Annotated[tuple[Degrees, Degrees], AfterValidator(rising)] = Field(
        (0, 120), description="Degrees between each nose and the other aircraft, to either side."
    )


class Shaping(Schema):
    """Rewards that are added to the outcome's +1, -1 or 0."""

    damage_dealt: float = Field(0, description="For shooting away all of the enemy's health.")
    damage_taken: float = Field(0, description="For having all of one's own shot away.")
    height_gained: float = Field(0, description="For each 100 inches gained on the enemy.")
    range_closed: float = Field(0, description="For each 100 inches nearer to the enemy.")
    draw: float = Field(0, description="For a draw.")
    illegal_order: float = Field(0, description="For each step with an illegal order.")


class Scenario(Document):
    name: Name
    description: str = ""
    sides: tuple[Side, Side]
    opponent: str = Field("veteran", description="Who flies against the agent by default.")
    turn_limit: int = Field(90, ge=1, le=10_000)
    reflex_roll: bool = False
    pool: Pool = Pool()
    observe_designs: bool = Field(False, description="Add the aircraft's figures to observations.")
    arena: Arena = Arena()
    start: Start = Start()
    reward: Shaping = Shaping()

    @model_validator(mode="after")
    def check_consistency(self) -> Self:
        if self.sides[0].name == self.sides[1].name:
            raise ValueError("the two sides need different names")
        if self.start.distance[1] / 2 >= self.arena.radius:
            raise ValueError("start.distance would put the aircraft outside the arena")
        if self.start.altitude[1] >= self.arena.ceiling:
            raise ValueError("start.altitude would put the aircraft above arena.ceiling")
        return self
