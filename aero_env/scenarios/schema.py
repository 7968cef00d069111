"""What a scenario file says under every flight model."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, model_validator

from ..core.schema import Document, Schema

Name = Annotated[str, Field(min_length=1, max_length=80)]
Weight = Annotated[float, Field(ge=-1e6, le=1e6)]


def rising(span: tuple[float, float]) -> tuple[float, float]:
    if span[0] > span[1]:
        raise ValueError("should be [lowest, highest]")
    return span


class Shaping(Schema):
    """Rewards that are added to the outcome's +1, -1 or 0."""

    damage_dealt: Weight = Field(0, description="For shooting away all of the enemy's health.")
    damage_taken: Weight = Field(0, description="For having all of one's own shot away.")
    height_gained: Weight = Field(0, description="For each 100 inches gained on the enemy.")
    range_closed: Weight = Field(0, description="For each 100 inches nearer to the enemy.")
    approach: Weight = Field(0, description="For a whole approach, touchdown and stop.")
    objective: Weight = Field(0, description="For all the side's goals, less the other side's.")
    waypoint_closed: Weight = Field(0, description="For each 100 inches nearer to its goal.")
    draw: Weight = Field(0, description="For a draw.")
    illegal_order: Weight = Field(0, description="For each step with an illegal order.")


class BaseSide(Schema):
    name: Name
    aircraft: str
    count: int = Field(1, ge=1)

    @property
    def groups(self) -> Sequence[Any]:
        """Each has an `aircraft` and a `count`."""
        return (self,)

    @property
    def members(self) -> list[Any]:
        """One for each aircraft."""
        return [member for member in self.groups for _ in range(member.count)]


class Seat(NamedTuple):
    name: str
    team: int
    place: int  # in its side; 0 leads
    member: Any


class BaseScenario(Document):
    name: Name
    description: str = ""
    flight_model: str
    damage: str
    sides: tuple[BaseSide, ...]
    opponent: str = Field("veteran", description="Who flies against the agent by default.")
    turn_limit: int = Field(90, ge=1, le=10_000)
    reward: Shaping = Shaping()

    @property
    def seats(self) -> list[Seat]:
        return [
            Seat(
                side.name if len(side.members) == 1 else f"{side.name}_{place + 1}",
                team,
                place,
                member,
            )
            for team, side in enumerate(self.sides)
            for place, member in enumerate(side.members)
        ]

    @model_validator(mode="after")
    def check_consistency(self) -> Self:
        for broken, message in self.requirements():
            if broken:
                raise ValueError(message)
        return self

    def requirements(self) -> Iterator[tuple[bool, str]]:
        """Whether each is broken, and what to say if so."""
        sides, seats = {side.name for side in self.sides}, self.seats
        yield len(sides) < len(self.sides), "the two sides need different names"
        yield len({seat.name for seat in seats}) < len(seats), "two aircraft would share a name"
