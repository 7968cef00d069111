"""What the fights of every flight model have in common."""

from enum import auto
from typing import Any

from ..core.dice import Dice
from ..core.events import Log
from ..core.jit import inlined, rule
from ..core.prefetch import prefetch
from ..core.records import Array, Code, Record

NOBODY = -1  # as a seat or a team


class Fate(Code):
    """How an aircraft left the fight."""

    FLYING = auto()
    CREW_OUT = auto()
    WING_LOST = auto()
    BROKE_UP = auto()
    EXPLODED = auto()
    HIT_GROUND = auto()
    COLLIDED = auto()
    LEFT_ARENA = auto()
    ROTOR_LOST = auto()
    ENVELOPE_LOST = auto()
    ABANDONED = auto()
    WRECKED = auto()
    WAITING = auto()  # for a later part of the fight
    HIT_OBSTACLE = auto()
    DISABLED = auto()
    ESCAPED = auto()


class Seat(Record):
    """Who flies an aircraft. It lasts from one fight to the next."""

    pilot: int  # Scripted
    lapses: float  # the chance, in each step, that the rookie gives the orders instead
    dice: Dice  # the pilot's own, so that recorded orders replay without the pilot
    illegal_orders: int


class BaseCraft(Record, abstract=True):
    """A flight model adds a field with its own name, and gives the arrays their lengths."""

    seat: int
    model: int  # its place in the hangar that it was drawn from
    team: int
    fate: int  # Fate
    orders: Array[int]  # a choice for each part
    legal: Array[int]  # for each part, bit n is set if choice n is legal
    shot_away: float  # the share of its health that weapons have taken
    lost_to_fire: bool
    lost_as: int  # 1 for the first craft of the fight to be lost, and so on
    vital: bool  # its side loses with it
    bystander: bool  # its side can lose while it flies


class BaseFight(Record, abstract=True):
    """The same goes for this."""

    turn: int  # from 1
    phase: int  # the one to be played next, from 0
    steps: int  # played so far
    over: bool
    losses: int
    winner: int  # team; this and the next two are set when it is decided
    cause: int
    by_fire: bool
    seat_count: int
    seed: int
    next_fight: int  # bytes to one that a batch will soon step; 0 between steps
    dice: Dice
    agent_seats: Array[int]  # these and the next outlast it
    seats: Array[Seat]
    craft: Array[Any]
    log: Log


@inlined
def fetch_ahead(fight: BaseFight, craft: BaseCraft, quarter: int) -> None:
    """No rule, but a hint: a coming fight will want a quarter of its craft in this seat."""
    prefetch(craft, fight.next_fight, quarter, 4)


@rule
def is_flying(craft: BaseCraft) -> bool:
    return craft.fate == Fate.FLYING


@rule
def is_thrown_away(craft: BaseCraft) -> bool:
    """Whether it has been lost with no help from the enemy's weapons."""
    gone = craft.fate != Fate.FLYING and craft.fate != Fate.WAITING and craft.fate != Fate.ESCAPED
    return gone and not craft.lost_to_fire


@rule
def take_out(fight: BaseFight, craft: BaseCraft, fate: int, to_fire: bool) -> bool:
    """The first cause stands. Return whether this is it."""
    flying = is_flying(craft)
    if flying:
        fight.losses += 1
        craft.fate, craft.lost_to_fire, craft.lost_as = fate, to_fire, fight.losses
    return flying
