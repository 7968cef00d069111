"""The log of what happened in a phase. It stays off, and costs nothing, unless someone reads it."""

from typing import Annotated

from .jit import rule
from .records import Array, Record


class Event(Record):
    """Each rule system names its own kinds, and says what the other fields mean for each."""

    kind: int
    seat: int
    what: int
    value: int
    needed: int
    roll: int
    result: int


class Log(Record):
    on: bool
    count: int
    events: Annotated[Array[Event], 256, 1024]


@rule
def note_roll(
    log: Log, kind: int, seat: int, what: int, value: int, needed: int, roll: int, result: int
) -> None:
    if log.on and log.count < len(log.events):
        event = log.events[log.count]
        event.kind, event.seat, event.what, event.value = kind, seat, what, value
        event.needed, event.roll, event.result = needed, roll, result
        log.count += 1


@rule
def note(log: Log, kind: int, seat: int, what: int, value: int) -> None:
    note_roll(log, kind, seat, what, value, 0, 0, 0)
