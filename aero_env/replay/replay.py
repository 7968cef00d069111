"""The replay file. What is drawn knows nothing of the rules, so it outlives any change to them."""

from typing import Annotated, Any, Final, Literal, Self

from pydantic import Field, model_validator

from ..core.errors import InputError
from ..core.files import Source, as_path, parse_json, read_bytes
from ..core.schema import Document, Problems, Schema, validate

KIND: Final = "aero-env replay"
MAX_BYTES = 64 * 2**20

ORDNANCE = ("missile", "bomb")
STRUCTURES = ("building", "pylon")
GROUNDED = (*STRUCTURES, "car", "truck", "gun", "cargo")
LONGEST_FRAME = 0.5  # seconds of playback

# Far beyond any fight, and yet within what the arithmetic of drawing can bear.
Measure = Annotated[float, Field(ge=-1e6, le=1e6)]
Extent = Annotated[float, Field(ge=0, le=1e6)]
Positive = Annotated[float, Field(ge=1e-9, le=1e6)]
Count = Annotated[int, Field(ge=-(10**12), le=10**12)]


class Gauge(Schema):
    """A line of a record sheet. Gauges that share a group and a label are layers of one bar."""

    group: str
    label: str
    full: Count
    empty: Count = 0
    layer: str = ""


class Arc(Schema):
    """A field of fire, in degrees from the nose: clockwise, and up."""

    name: str
    bearing: Measure
    elevation: Measure
    half_angle: Measure
    reach: Measure
    weapons: Count


class Actor(Schema):
    """Anything that moves or can be hit. A `missile` or `bomb` has no record sheet and no label.

    Besides the aircraft, the shapes are car, truck, gun, person, building, pylon and cargo.
    A `building` or `pylon` is drawn to scale. What stands on the ground has an altitude of 0.
    """

    id: int = Field(ge=0, lt=2**31)
    name: str
    side: str
    shape: str = "airplane"
    model: str = ""
    pilot: str = ""
    length: Extent = 0  # of a structure, or an envelope that rides above it
    width: Extent = 0
    height: Extent = 0  # of a structure
    arcs: tuple[Arc, ...] = ()
    gauges: tuple[Gauge, ...] = ()

    @property
    def has_envelope(self) -> bool:
        return self.length > 0 and self.shape in ("airship", "balloon")

    def is_grounded(self, altitude: float) -> bool:
        """Whether it belongs on the ground. A person may be there, or falling."""
        return self.shape in GROUNDED or (self.shape == "person" and altitude <= 0)


class Scenery(Schema):
    """An upright cylinder or, given a length, a box along its heading, `radius` to either side.

    The kinds are arena, runway, road, hill, trees, building, pylon, wire, bank (of cloud), goal,
    crater, fire, mines and smoke; `cloud`, the sphere within the cylinder; and `hexes`, a grid out
    to `radius` with `length` between centres and neighbours due north and south. Any other kind
    is drawn in outline.
    """

    kind: str
    radius: Positive
    ceiling: Measure
    floor: Measure = 0
    x: Measure = 0
    y: Measure = 0
    length: Extent = 0
    heading: Measure = 0  # degrees clockwise from north
    label: str = ""


class State(Schema):
    """An actor at the end of a frame. Angles are degrees."""

    x: Measure  # east
    y: Measure  # north
    altitude: Measure
    heading: Measure  # clockwise from north
    speed: Measure
    pitch: Measure = 0  # nose up
    bank: Measure = 0  # right wing down
    arc_pitch: Measure = 0  # of the firing arcs, which need not follow the nose
    gauges: tuple[Count, ...] = ()  # in the order of the actor's
    status: tuple[str, ...] = ()


class Event(Schema):
    """A `hit` or `miss` is drawn as a shot at any target, an `impact` or `lost` as a burst."""

    kind: str
    actor: int
    text: str
    target: int | None = None


class Objective(Schema):
    """A side's progress towards one of its victory conditions."""

    side: str
    text: str
    done: Count
    needed: Count


class Frame(Schema):
    label: str
    states: dict[int, State]  # by id, of the actors in play
    events: tuple[Event, ...] = ()
    unseen: tuple[int, ...] = ()  # in live play, the actors whose states are withheld
    marks: tuple[Scenery, ...] = ()  # scenery of this frame alone
    objectives: tuple[Objective, ...] = ()


class Units(Schema):
    distance: str
    metres: Positive  # in one of distance
    speed: str
    metres_per_second: Positive  # in one of speed
    frame_seconds: Positive


class Result(Schema):
    winner: str | None  # a side
    cause: str
    by_fire: bool
    text: str


class Flight(Schema):
    """All that is needed to fly the fight again. The documents stay plain data until then."""

    rules_version: int
    seed: int = Field(ge=0, lt=2**63)
    scenario: dict[str, Any]
    aircraft: tuple[dict[str, Any], ...]  # by seat
    position: dict[str, Any] | None = None
    orders: tuple[tuple[tuple[int, ...], ...], ...]  # by phase, and then by seat


class Replay(Document):
    kind: Literal["aero-env replay"]
    format: int
    title: str
    units: Units
    sides: tuple[str, ...]
    actors: tuple[Actor, ...] = Field(min_length=1)
    scenery: tuple[Scenery, ...]
    result: Result | None  # of a fight that was decided
    flight: Flight
    frames: tuple[Frame, ...] = Field(min_length=1)  # the first is the start

    @model_validator(mode="after")
    def check_references(self) -> Self:
        gauges = {actor.id: len(actor.gauges) for actor in self.actors}
        if len(gauges) < len(self.actors):
            raise ValueError("two actors share an id")
        if any(actor.side not in self.sides for actor in self.actors):
            raise ValueError("an actor's side is not among the sides")
        for frame in self.frames:
            named = {each for event in frame.events for each in (event.actor, event.target)}
            if (named - {None} | frame.states.keys()) - gauges.keys():
                raise ValueError(f"{frame.label} names an actor that is not listed")
            if any(len(state.gauges) != gauges[id] for id, state in frame.states.items()):
                raise ValueError(f"{frame.label} has the wrong number of gauges")
            if any(objective.side not in self.sides for objective in frame.objectives):
                raise ValueError(f"{frame.label} has an objective for a side that is not listed")
        return self

    def to_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


def load_replay(source: Source) -> Replay:
    path = as_path(source)
    content = read_bytes(path, MAX_BYTES)
    try:
        data = parse_json(content)
    except ValueError as error:
        fault = "is cut short or damaged" if KIND.encode() in content else "is not a replay"
        raise InputError(f"{path} {fault}: it is not whole JSON ({error})") from None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise InputError(f"{path} is not a replay: it does not say that its kind is {KIND!r}")

    def first_problem(problems: Problems) -> InputError:
        at, text = next(iter(problems))
        return InputError(": ".join(filter(None, [str(path), ".".join(map(str, at)), text])))

    return validate(Replay, data, first_problem)
