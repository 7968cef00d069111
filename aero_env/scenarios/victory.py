"""When a fight ends, who has won, and why."""

from enum import auto

from ..core.jit import inlined, optional, rule
from ..core.records import Code
from ..rules.aeroduel.advanced.records import NOBODY
from ..rules.aeroduel.advanced.runways import is_on_runway
from ..rules.aeroduel.crew import is_flying, lose
from ..rules.aeroduel.records import Fight, seat_count
from ..rules.aeroduel.sequence import take_bearings
from ..rules.aeroduel.terms import Fate, Flight
from .plan import Setup


class Outcome(Code):
    UNDECIDED = auto()
    WIN = auto()
    LOSS = auto()
    DRAW = auto()


# Why a fight ended: the Fate of the aircraft whose loss decided it, or one of these others.
CAUSES = ("undecided", *Fate.names()[1:], "turn_limit", "both_lost", "landed", "bad_landing")
TURN_LIMIT, BOTH_LOST, LANDED, BAD_LANDING = range(len(Fate), len(CAUSES))


@rule
def decide(fight: Fight, winner: int, cause: int, by_fire: bool) -> None:
    fight.winner, fight.cause, fight.by_fire = winner, cause, by_fire


@rule
def fatal_loss(fight: Fight, team: int) -> int:
    """The seat whose loss has beaten a side: a vital one, or its last to go. Or NOBODY."""
    last, fights_on = NOBODY, False
    for seat in range(seat_count(fight)):
        craft = fight.craft[seat]
        if craft.team != team or craft.bystander:
            continue
        if is_flying(craft):
            fights_on = True
        elif craft.vital:
            return seat
        elif last == NOBODY or craft.lost_as > fight.craft[last].lost_as:
            last = seat
    return NOBODY if fights_on else last


@rule
def is_side_beaten(fight: Fight) -> bool:
    first, second = fatal_loss(fight, 0), fatal_loss(fight, 1)
    if first != NOBODY and second != NOBODY:
        decide(fight, NOBODY, BOTH_LOST, False)
    elif first != second:
        loser = fight.craft[max(first, second)]
        decide(fight, 1 - loser.team, loser.fate, loser.lost_to_fire)
    return first != second


@optional(False)
def has_landed(fight: Fight, setup: Setup) -> bool:
    """A lone aircraft's flight ends at rest on its wheels, or as soon as it is off the runway."""
    craft = fight.craft[0]
    airborne = not setup.places[0].parked or craft.systems.has_flown
    if not (setup.solo and airborne and craft.systems.flight == Flight.TAXI):
        return False
    if craft.systems.on_belly or not is_on_runway(fight, craft):
        decide(fight, 1, BAD_LANDING, False)
    elif craft.speed == 0:
        decide(fight, 0, LANDED, False)
    return fight.cause != 0


@optional()
def carry_on_without(fight: Fight, losses: int) -> None:
    """Those who have just left must drop out of sightings and legal orders."""
    if fight.losses > losses:
        take_bearings(fight)


@inlined
def is_decided(fight: Fight, setup: Setup) -> bool:
    """Take out any aircraft that has left the arena, and say whether the fight is over."""
    losses = fight.losses
    for seat in range(seat_count(fight)):
        craft = fight.craft[seat]
        if craft.x**2 + craft.y**2 > setup.radius**2 or craft.altitude > setup.ceiling:
            lose(fight, craft, Fate.LEFT_ARENA, False)
    carry_on_without(fight, losses)
    if (fight.losses > 0 and is_side_beaten(fight)) or has_landed(fight, setup):
        return True
    if fight.turn > setup.turn_limit:
        decide(fight, setup.turn_limit_winner, TURN_LIMIT, False)
    return fight.turn > setup.turn_limit


@rule
def verdict(fight: Fight, seat: int) -> tuple[int, int, bool]:
    """A seat's Outcome of a decided fight, its cause, and whether weapons decided it."""
    won = Outcome.WIN if fight.winner == fight.craft[seat].team else Outcome.LOSS
    return Outcome.DRAW if fight.winner == NOBODY else won, fight.cause, fight.by_fire
