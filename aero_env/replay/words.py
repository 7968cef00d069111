"""What every flight model's commentary shares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..rules.common import Fate
from ..scenarios.victory import BAD_LANDING, BOTH_LOST, LANDED, OBJECTIVE, TURN_LIMIT

FATE_WORDS: dict[int, str] = {
    Fate.CREW_OUT: "is knocked out: nobody aboard is conscious",
    Fate.WING_LOST: "loses a wing",
    Fate.BROKE_UP: "breaks up in the air",
    Fate.EXPLODED: "explodes",
    Fate.HIT_GROUND: "hits the ground",
    Fate.COLLIDED: "is wrecked in the collision",
    Fate.LEFT_ARENA: "leaves the arena and forfeits",
    Fate.ROTOR_LOST: "loses its rotor",
    Fate.ENVELOPE_LOST: "falls, with its envelope gone",
    Fate.ESCAPED: "escapes through the cloud",
    Fate.ABANDONED: "is abandoned by its crew",
    Fate.WRECKED: "is wrecked",
    Fate.WAITING: "has yet to arrive",
    Fate.HIT_OBSTACLE: "crashes into an obstacle",
    Fate.DISABLED: "is disabled and forced down",
}
ENDING_WORDS = {
    Fate.ESCAPED: "one side escapes through the cloud",
    TURN_LIMIT: "time runs out",
    BOTH_LOST: "both are lost",
    LANDED: "it has landed",
    BAD_LANDING: "it is off the runway, or on its belly",
    OBJECTIVE: "its goals are met",
}


class Logged(NamedTuple):
    """An Event, as plain numbers."""

    kind: int
    seat: int
    what: int
    value: int
    needed: int
    roll: int
    result: int


@dataclass(frozen=True)
class Remark:
    kind: str
    seat: int
    text: str
    target: int | None = None  # the seat shot at


def logged(fight: Any) -> list[Logged]:
    """The events of the step that was played last."""
    return [Logged(*event) for event in fight.log.events[: fight.log.count].tolist()]


def dice_log(title: str, remarks: Iterable[Remark], names: Sequence[str]) -> str:
    return "\n".join([title, *(f"  {names[each.seat]}: {each.text}" for each in remarks), ""])


def words(name: str) -> str:
    return name.lower().replace("_", " ")
