"""When a fight ends, who has won, and why."""

from enum import auto

from ..core.jit import inlined, rule
from ..core.records import Code
from ..rules.aeroduel.crew import is_flying, lose
from ..rules.aeroduel.records import SEATS, Fight
from ..rules.aeroduel.terms import Fate
from .setup import Setup


class Outcome(Code):
    UNDECIDED = auto()
    WIN = auto()
    LOSS = auto()
    DRAW = auto()


# Why a fight ended: the loser's Fate, or one of two kinds of draw.
CAUSES = ("undecided", *Fate.names()[1:], "turn_limit", "both_lost")
TURN_LIMIT, BOTH_LOST = CAUSES.index("turn_limit"), CAUSES.index("both_lost")


@inlined
def is_decided(fight: Fight, setup: Setup) -> bool:
    """Take out any aircraft that has left the arena, and say whether the fight is over."""
    decided = fight.turn > setup.turn_limit
    for seat in range(SEATS):
        craft = fight.craft[seat]
        if craft.x**2 + craft.y**2 > setup.radius**2 or craft.altitude > setup.ceiling:
            lose(fight, craft, Fate.LEFT_ARENA, False)
        decided = decided or not is_flying(craft)
    return decided


@rule
def verdict(fight: Fight, seat: int) -> tuple[int, int, bool]:
    """A seat's Outcome of a decided fight, its cause, and whether weapons decided it."""
    craft = fight.craft[seat]
    enemy = fight.craft[craft.target]
    if is_flying(craft) == is_flying(enemy):
        return Outcome.DRAW, TURN_LIMIT if is_flying(craft) else BOTH_LOST, False
    if is_flying(craft):
        return Outcome.WIN, enemy.fate, enemy.lost_to_fire
    return Outcome.LOSS, craft.fate, craft.lost_to_fire
