"""The generator itself."""

from itertools import product

import numpy as np
import pytest

from aero_env.core.dice import Dice, between, next_word, odds_on_two_dice, roll, seed_dice


@pytest.fixture
def loaded_dice():
    """These tests roll the real ones."""


def seeded(seed, stream=0):
    generator = Dice.blank()
    seed_dice(generator, seed, stream)
    return generator


def rolls(seed, stream=0, count=1800):
    generator = seeded(seed, stream)
    return np.array([roll(generator, 1) for _ in range(count)])


def pairs_are_even(first, second):
    """Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand."""
    counts = np.bincount(6 * (first - 1) + second - 1, minlength=36)
    return len(counts) == 36 and ((counts - counts.mean()) ** 2 / counts.mean()).sum() < 66.6


def test_a_die_is_fair_and_has_no_memory():
    faces = rolls(1, count=7200)
    assert pairs_are_even(faces[::2], faces[1::2])


@pytest.mark.parametrize(("seed", "stream"), [(7, 1), (8, 0), (7 + 2**32, 0)])
def test_other_streams_and_seeds_are_independent(seed, stream):
    assert pairs_are_even(rolls(7), rolls(seed, stream))


def test_the_first_rolls_of_neighbouring_seeds_are_fair():
    first = np.array([roll(seeded(seed), 1) for seed in range(720)])
    assert pairs_are_even(first[::2], first[1::2])


def test_a_copy_rolls_the_same():
    generator = seeded(2**63 - 1)
    twin = generator.copy()
    assert [next_word(generator) for _ in range(20)] == [next_word(twin) for _ in range(20)]


def test_a_number_between_two_others_covers_their_span():
    generator = seeded(3)
    drawn = [between(generator, 50, 90) for _ in range(500)]
    assert 50 <= min(drawn) < 51
    assert 89 < max(drawn) < 90


@pytest.mark.parametrize("needed", range(-1, 16))
def test_the_odds_on_two_dice_are_exact(needed):
    ways = sum(a + b >= needed for a, b in product(range(1, 7), repeat=2))
    assert odds_on_two_dice(needed) == ways / 36
