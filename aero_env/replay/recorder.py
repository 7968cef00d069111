"""Records a fight as it is flown, and checks a recording by flying it again."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..core.errors import InputError
from ..core.schema import validate
from ..pilots.loader import Pilot
from ..rules import RULES_VERSION
from ..scenarios.briefing import Briefing
from ..scenarios.loading import kind_of
from ..sim.games import seat_pilots
from ..sim.simulator import Simulator
from .replay import KIND, Flight, Replay, Result
from .stages import STAGES

MOTION = {"x", "y", "altitude", "heading", "speed"}

Facts = dict[Any, float]  # by the name of a field or of a gauge


class Recorder:
    """Make one just after a watched simulator's reset, and call `note_phase` after each step."""

    def __init__(self, simulator: Simulator, pilots: Sequence[str] = ()) -> None:
        self.simulator, self.position = simulator, simulator.position()
        self.seed = int(self.fight.seed)
        self.stage = STAGES[simulator.briefing.MODEL](simulator.briefing, self.fight, pilots)
        start, *opening = *simulator.passed, self.fight
        self.frames = [self.stage.frame(start)]
        self.orders: list[Any] = []
        self.result: Result | None = None
        self.note(opening)

    @property
    def fight(self) -> Any:
        return self.simulator.fights[0]

    def note_phase(self) -> None:
        self.note([*self.simulator.passed, self.fight])
        self.result = self.stage.result(self.fight) if self.fight.over else None

    def note(self, fights: Sequence[Any]) -> None:
        for fight in fights:
            if fight.steps > len(self.orders):  # as a fight decided before an agent's move is not
                self.frames.append(self.stage.frame(fight))
                self.orders.append(fight.craft["orders"][: fight.seat_count].tolist())

    def rewind(self, phases: int) -> None:
        """Forget all but the first so many phases, once the fight has been put back."""
        del self.orders[phases:], self.frames[phases + 1 :]
        self.stage.rewind(self.fight)
        self.result = None

    def replay(self) -> Replay:
        scenario, stage = self.simulator.briefing.scenario, self.stage
        flight = Flight(
            rules_version=RULES_VERSION,
            seed=self.seed,
            scenario=scenario.model_dump(mode="json"),
            aircraft=tuple(each.model_dump(mode="json") for each in stage.aircraft),
            position=self.position,
            orders=tuple(self.orders),
        )
        return Replay(
            kind=KIND,
            format=Replay.FORMAT,
            title=f"{scenario.name}, seed {self.seed}",
            units=stage.UNITS,
            sides=tuple(stage.sides),
            actors=tuple(stage.actors),
            scenery=stage.scenery,
            result=self.result,
            flight=flight,
            frames=tuple(self.frames),
        )


def record_game(
    briefing: Briefing, pilots: Sequence[Pilot], seed: int, names: Sequence[str] = ()
) -> Replay:
    """Fly one game, with the pilots and their names in the order of the sides."""
    simulator = seat_pilots(briefing, pilots, 1)
    simulator.watch()
    simulator.reset(seed)
    recorder = Recorder(simulator, [names[team] for team in briefing.teams] if names else ())
    while not recorder.fight.over:
        simulator.step()
        recorder.note_phase()
    return recorder.replay()


def fly_again(flight: Flight) -> Replay:
    # The draw from a hangar has its own dice, so hangars of one give the same fight.
    kind = kind_of(flight.scenario)
    hangars = tuple((validate(kind.AIRCRAFT, each),) for each in flight.aircraft)
    briefing = kind(validate(kind.SCENARIO, flight.scenario), hangars)
    if len(hangars) != len(briefing.names):
        raise InputError(f"it has {len(hangars)} aircraft for {len(briefing.names)} seats")
    briefing.check()
    simulator = Simulator(briefing, 1, agents=range(len(hangars)))
    simulator.watch()
    simulator.reset(flight.seed, position=flight.position)
    recorder = Recorder(simulator)
    for orders in flight.orders:
        if recorder.fight.over:
            raise InputError(f"its orders go on after the end, at {recorder.frames[-1].label}")
        simulator.take_actions(orders, simulator.actions.shape)
        simulator.step()
        recorder.note_phase()
    return recorder.replay()


def facts(replay: Replay) -> Iterator[dict[int, Facts]]:
    """For each frame and actor, what the rules decide, without the wording and the drawing."""
    names = {
        actor.id: [(gauge.group, gauge.label, gauge.layer) for gauge in actor.gauges]
        for actor in replay.actors
    }
    for frame in replay.frames:
        yield {
            id: dict(zip(names[id], state.gauges, strict=True)) | state.model_dump(include=MOTION)
            for id, state in frame.states.items()
        }


def agree(recorded: dict[int, Facts], flown: dict[int, Facts]) -> bool:
    """Record sheets may gain and lose gauges under one rules version, so those are passed over."""
    return recorded.keys() == flown.keys() and all(
        flown[id].get(name, value) == value
        for id, known in recorded.items()
        for name, value in known.items()
    )


def verify(replay: Replay) -> None:
    """Raise InputError unless the seed and the orders give the frames and result on record."""
    if (version := replay.flight.rules_version) != RULES_VERSION:
        raise InputError(
            f"the replay was flown under rules version {version}, and this is {RULES_VERSION}; "
            "it can be watched but not checked"
        )
    try:
        again = fly_again(replay.flight)
    except InputError as error:
        raise InputError(f"the replay cannot be flown again: {error}") from None
    for frame, recorded, flown in zip(again.frames, facts(replay), facts(again), strict=False):
        if not agree(recorded, flown):
            raise InputError(f"the replay does not match its orders from {frame.label}")
    endings = [
        (len(each.frames), each.result and each.result.model_dump(exclude={"text"}))
        for each in (replay, again)
    ]
    if endings[0] != endings[1]:
        raise InputError("the replay does not end as its orders do")
