"""What a scenario file says of a mission: its map, where the sides enter, and their goals."""

import math
import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ...core.schema import Schema
from ...hangar.fields import Amount, Many, Whole
from ...rules.aeroduel.mission.records import MAX_GATES, MAX_GOALS
from ...rules.aeroduel.mission.terms import GoalKind
from ..schema import Name, rising

NO_CEILING = 10_000

Inches = Annotated[float, Field(ge=0.01, le=10_000)]
Offset = Annotated[float, Field(ge=-10_000, le=10_000)]
Distance = Annotated[float, Field(ge=0, le=10_000)]
Span = Annotated[tuple[Inches, Inches], AfterValidator(rising)]
Point = Annotated[tuple[Offset, Offset], Field(description="Inches east and north of the centre.")]
Heading = Annotated[int, Field(ge=0, le=360, multiple_of=15, description="Degrees from north.")]
Number = Annotated[int, Field(ge=1, le=10_000), Whole]


def spell_quota(value: Any) -> int | str:
    text = str(value).replace(" ", "").lower()
    if re.fullmatch(r"[1-9][0-9]{0,3}(\.0)?", text):
        return int(float(text))
    if not re.fullmatch(r"all|[1-9][0-9]?/[1-9][0-9]?", text):
        raise ValueError("should be a number from 1, a share such as 2/3, or 'all'")
    return text


Quota = Annotated[int | str, BeforeValidator(spell_quota)]


class Structure(Schema):
    """A box on the ground. Goals know it by its name, which several may share."""

    name: Name
    kind: Literal["building", "pylon"] = "building"
    at: Point
    size: tuple[Inches, Inches] = Field((4, 4), description="East to west, and north to south.")
    height: Inches = 2
    points: Number = 10
    walls: Amount = Field(0, description="Points that are taken off every hit.")


class Highway(Schema):
    """It runs north through the centre, with its median ditch along the west edge."""

    width: Inches = 4


class Entry(Schema):
    """Where a side starts, in place of a mirrored start."""

    at: Point = (0, 0)
    heading: Heading | Literal["any"] = 0
    short_by: Annotated[tuple[Distance, Distance], AfterValidator(rising)] = Field(
        (0, 0), description="The inches that it still has to go to that point."
    )
    aside: Distance = Field(0, description="At most, to the right or left of that course.")
    altitude: Span | None = Field(None, description="In place of start.altitude.")

    @property
    def reach(self) -> float:
        """The farthest from the centre that it can start."""
        if self.heading == "any":
            return math.hypot(*self.at) + math.hypot(self.short_by[1], self.aside)
        east, north = math.sin(math.radians(self.heading)), math.cos(math.radians(self.heading))
        ends = [(self.at[0] - back * east, self.at[1] - back * north) for back in self.short_by]
        return max(math.hypot(*end) for end in ends) + self.aside


class Zone(Schema):
    """A circle on the map."""

    at: Point
    radius: Inches = 5
    below: Inches = Field(NO_CEILING, description="The greatest altitude at which it is reached.")


class Gate(Schema):
    """It lies across its heading, and counts when it is crossed that way, at any angle."""

    at: Point
    heading: Heading = 0
    width: Inches = 8
    below: Inches = NO_CEILING


class Goal(Schema):
    """Exactly one of destroy, survive, reach, gates, bomb, drop and land."""

    destroy: Quota | None = Field(None, description="A number, a share or 'all'.")
    survive: Number | None = Field(None, description="Turns.")
    reach: Zone | None = None
    gates: Annotated[tuple[Gate, ...], Field(min_length=1, max_length=MAX_GATES)] | None = None
    bomb: Zone | None = None
    drop: Number | None = Field(None, description="Bombs, anywhere.")
    land: Number | None = Field(None, description="Aircraft at rest on the runway.")
    of: Many[str] = Field((), description="The structures or aircraft to destroy, by name.")
    count: Number = Field(1, description="Of aircraft to reach a zone, or bombs to burst in it.")

    @property
    def kinds(self) -> list[GoalKind]:
        return [kind for kind in GoalKind if getattr(self, kind.name.lower()) is not None]

    @model_validator(mode="after")
    def check_kind(self) -> Self:
        if len(self.kinds) != 1:
            raise ValueError(f"a goal has exactly one of {', '.join(GoalKind.names())}")
        if self.of and self.destroy is None:
            raise ValueError("'of' goes with destroy")
        if self.bomb and self.bomb.below < NO_CEILING:
            raise ValueError("bombs burst on the ground, so 'below' goes with reach")
        if self.count > 1 and not (self.reach or self.bomb):
            raise ValueError("'count' goes with reach or bomb")
        return self

    def needed(self, targets: int) -> int:
        """A share of the things to destroy is rounded up."""
        if isinstance(self.destroy, str):
            part, _, whole = self.destroy.replace("all", "1/1").partition("/")
            return max(1, -(-targets * int(part) // int(whole)))
        number = self.destroy or self.survive or self.drop or self.land
        return number or len(self.gates or ()) or self.count


class Assignment(Schema):
    """A side's part in a mission. With no goals, it wins by beating the other side."""

    enters: Entry | None = None
    goals: Annotated[tuple[Goal, ...], Field(max_length=MAX_GOALS)] = ()
    needs: Literal["all", "any", "in order"] = "all"

    @model_validator(mode="after")
    def check_gates(self) -> Self:
        if sum(goal.gates is not None for goal in self.goals) > 1:
            raise ValueError("a side's gates all go in one goal")
        return self


class Sequel(Schema):
    """A second fight, which one side's survivors go on to as they are if it wins the first."""

    after: Name = Field(description="That side. The other brings those that start 'later'.")
    turn_limit: Number = 90
    turn_limit_winner: Name | None = None
    sides: dict[Name, Assignment] = Field({}, description="By name.")
