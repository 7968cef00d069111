"""A position file: a fight in progress, as a referee would read it off the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ...core.errors import InputError
from ...core.files import Source, as_path, find, read_yaml
from ...core.schema import Document, Problems, Schema, as_options, validate
from ...hangar.fields import Amount, Many, OneOf, Points, Skill, Whole
from ...hangar.tables import Names, essence
from ...rules.aeroduel.charts import WORST_HANDLING
from ...rules.aeroduel.geometry import STEP
from ...rules.aeroduel.terms import PHASES, Bank, Crash, Pitch
from ...rules.aeroduel.weapons import BEST_SUSTAINED_FIRE
from ..briefing import Briefing
from ..loading import load_scenario

PositionSource = Source | Mapping[str, Any]

POINTS = ("north", "north east", "east", "south east", "south", "south west", "west", "north west")
COMPASS = {
    spelling: 45 * index
    for index, point in enumerate(POINTS)
    for spelling in (essence(point), "".join(word[0] for word in point.split()))
}


def degrees(value: Any) -> Any:
    if isinstance(value, str):
        return COMPASS.get(essence(value), value.removesuffix("°"))
    return value


def in_steps_of(step: int, unit: str) -> AfterValidator:
    def check(value: int) -> int:
        if value % step:
            lower = value // step * step
            raise ValueError(f"goes in steps of {step}{unit}; try {lower} or {lower + step}")
        return value

    return AfterValidator(check)


def pair(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("should be [east, north], in inches from the arena's centre")
    return value


def name_or_design(value: Any) -> Any:
    if not isinstance(value, str | dict | PathLike | None):
        raise ValueError("should be a shipped aircraft or the path of a design file")
    return value


def word(kind: str, *names: str, **aliases: str) -> OneOf:
    return OneOf(Names(kind, [name.replace("_", " ") for name in names], **aliases))


Inches = Annotated[float, Whole]
Bonus = Annotated[Amount, Field(le=BEST_SUSTAINED_FIRE)]
Speed = Annotated[int, Field(ge=0, le=1000), in_steps_of(5, " mph")]
Heading = Annotated[int, Field(ge=0, le=360), in_steps_of(STEP, "°"), BeforeValidator(degrees)]
BankWord = Annotated[
    str, word("bank", *Bank.names(), upright="level", banked_left="left", banked_right="right")
]
PitchWord = Annotated[str, word("pitch", *Pitch.names(), zoom="zoom climb")]
CrashWord = Annotated[str, word("crash result", *Crash.names()[: Crash.DISASTER])]
SideWord = Annotated[str, word("side", "left", "right")]


class Jotted(Schema):
    """A key that is left blank takes its default."""

    @model_validator(mode="before")
    @classmethod
    def drop_blanks(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        return {key: value for key, value in data.items() if value is not None}


class ThisTurn(Jotted):
    """What an aircraft has done in the turn's earlier phases."""

    changed_speed: bool = False
    speed_lost: Speed = Field(0, description="To turns and drifts; paid as the next turn starts.")
    degrees: int = Field(0, ge=0, le=720, description="Those that count toward GLOC.")
    committed: Speed | None = Field(None, description="To its climb or dive, if speed has changed.")
    fired: Many[str] = Field((), description="Weapons, by name.")
    crash: CrashWord = Field("none", description="The worst crash result that it has suffered.")


class Plane(Jotted):
    """One aircraft. Damage is given as the points that are left."""

    design: Annotated[Any, AfterValidator(name_or_design)] = Field(
        None, description="A shipped aircraft or a path, in place of the scenario's."
    )
    at: Annotated[tuple[Inches, Inches], BeforeValidator(pair)]
    altitude: Inches
    heading: Heading = Field(description="Degrees clockwise from north, or a compass point.")
    speed: Speed
    bank: BankWord = "level"
    pitch: PitchWord = Field("level", description="This turn's; in phase 1, the last turn's.")
    handling: Annotated[int, Field(ge=WORST_HANDLING), Whole] | None = None
    this_turn: ThisTurn = ThisTurn()

    pilot_skill: Skill | None = None
    gunner_skill: Skill | None = None
    reflex_bonus: int = Field(0, ge=0, le=2)

    armour: dict[str, Points] = Field({}, description="By facing, or `left wing` or `right wing`.")
    parts: dict[str, Amount] = Field({}, description="By name, wings and crew included.")
    ammunition: dict[str, Amount] = Field({}, description="By weapon, or `power units`.")
    sustained_fire: dict[str, Bonus] = Field({}, description="The bonus to hit, by weapon.")
    stunned: dict[str, Annotated[Amount, Field(le=7)]] = Field({}, description="Turns, by member.")
    on_fire: bool = False
    engine_stopped: bool = False
    wings_damaged: int = Field(0, ge=0, le=2, description="Such results of wing checks.")
    wing_failed: bool = False

    crash: CrashWord = Field("none", description="A crash result that waits for its next move.")
    last_turned: SideWord | None = Field(None, description="In the phase before, or in its spin.")
    spinning: bool = False
    stalled: bool = False
    vertical_rolled: bool = False
    lag_roll: int = Field(0, ge=0, le=3, description="The parts of one that it has just flown.")


class Position(Document):
    scenario: str | None = Field(None, description="A shipped scenario, or a path.")
    turn: int = Field(1, ge=1)
    phase: int = Field(1, ge=1, le=PHASES, description="The one that is about to be played.")
    aircraft: dict[str, Plane] = Field(description="By side.")


@dataclass(frozen=True)
class PositionFile:
    """A position, with what is needed to follow its paths and to point at its mistakes."""

    position: Position
    error: Callable[[Problems], InputError]
    folder: Path = Path()

    def scenario_path(self) -> Path:
        try:
            return find("scenario", "scenarios", self.position.scenario or "duel", self.folder)
        except InputError as error:
            raise self.error([(("scenario",), str(error))]) from None

    def briefing(self) -> Briefing:
        """Of the scenario that it names, or else of the duel."""
        return load_scenario(self.scenario_path())


def as_position(problems: Problems) -> InputError:
    return as_options((("position", *at), text) for at, text in problems)


def read_position(source: PositionSource | PositionFile) -> PositionFile:
    if isinstance(source, PositionFile):
        return source
    if isinstance(source, Mapping):
        return PositionFile(validate(Position, dict(source), as_position), as_position)
    if not isinstance(source, str | PathLike):
        raise InputError(f"a position is the path of a file or a mapping, not {source!r:.80}")
    file = read_yaml(as_path(source))
    return PositionFile(file.parse(Position), file.error, file.path.parent)
