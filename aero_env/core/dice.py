"""Dice that live inside a fight's record, so that a copy of the fight rolls the same.

The generator is Doty-Humphrey's SFC32. Its 32-bit words sit in 64-bit fields, so nothing
overflows, and plain Python and compiled code agree.
"""

import numpy as np

from .jit import rule
from .records import Record

WORD = 2**32 - 1
WARM_UP = 15  # rounds after which neighbouring seeds have nothing in common

# The chance that two dice total the index or more.
TWO_DICE_AT_LEAST = np.array([36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0]) / 36


class Dice(Record):
    a: int
    b: int
    c: int
    counter: int


@rule
def next_word(dice: Dice) -> int:
    word = (dice.a + dice.b + dice.counter) & WORD
    dice.counter = (dice.counter + 1) & WORD
    dice.a = dice.b ^ (dice.b >> 9)
    dice.b = (dice.c + (dice.c << 3)) & WORD
    dice.c = (((dice.c << 21) | (dice.c >> 11)) + word) & WORD
    return word


@rule
def seed_dice(dice: Dice, seed: int, stream: int) -> None:
    """Start one of a seed's independent streams."""
    dice.a, dice.b, dice.c, dice.counter = stream, seed & WORD, seed >> 32, 1
    for _ in range(WARM_UP):
        next_word(dice)


@rule
def pick(dice: Dice, choices: int) -> int:
    """One of 0 to choices - 1. Every roll in the rules comes from here."""
    return (next_word(dice) * choices) >> 32


@rule
def roll(dice: Dice, count: int) -> int:
    """The total of some six-sided dice."""
    total = 0
    for _ in range(count):
        total += 1 + pick(dice, 6)
    return total


@rule
def between(dice: Dice, low: float, high: float) -> float:
    return low + (high - low) * next_word(dice) / (WORD + 1)


@rule
def odds_on_two_dice(needed: int) -> float:
    return float(TWO_DICE_AT_LEAST[min(max(needed, 0), 13)])
