"""The referee's pilots. They read only what an observation shows, and obey the same masks."""

from enum import auto

from ..core.dice import Dice, pick
from ..core.jit import inlined, rule
from ..core.records import Code
from ..rules.aeroduel.records import Craft, Fight
from ..scenarios.plan import Setup
from ..spaces.actions import CHOICE_COUNTS, is_legal
from .anything import fly_anything
from .rookie import fly_rookie
from .veteran import doctrine_for, fly_veteran


class Scripted(Code):
    NONE = auto()  # the orders come from outside
    RANDOM = auto()
    ROOKIE = auto()
    VETERAN = auto()


@rule
def fly_at_random(craft: Craft, dice: Dice) -> None:
    for part in range(len(craft.orders)):
        choice = 0
        if craft.legal[part] != 1:
            choice = pick(dice, CHOICE_COUNTS[part])
            while not is_legal(craft, part, choice):
                choice = pick(dice, CHOICE_COUNTS[part])
        craft.orders[part] = choice


@inlined
def fly_scripted(fight: Fight, setup: Setup, seat: int) -> None:
    pilot, dice, craft = fight.seats[seat].pilot, fight.seats[seat].dice, fight.craft[seat]
    if pilot == Scripted.RANDOM:
        fly_at_random(craft, dice)
    elif pilot == Scripted.NONE or fly_anything(
        fight, setup, craft, dice, pilot == Scripted.VETERAN
    ):
        return
    elif pilot == Scripted.VETERAN:
        fly_veteran(fight, setup, craft, dice, doctrine_for(craft))
    else:
        fly_rookie(fight, setup, craft)
