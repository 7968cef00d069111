"""Gravity-induced loss of consciousness (p. 23)."""

from fractions import Fraction

import pytest
from rules.table import Table, dice, odds, two

from aero_env.rules.aeroduel.crew import check_gloc
from aero_env.rules.aeroduel.terms import Bank, Note, Order


def safe_rolls(speed, *orders):
    dice.load(then=6)
    t = Table("sniper", speed=speed, bank=Bank.LEFT, handling=20, altitude=200).turn(*orders)
    return [roll.needed for roll in t.events(Note.GLOC_ROLL)]


def test_the_books_dive_and_two_turns_at_330_need_a_5():
    assert safe_rolls(330, "dive left_45", "left_45") == [5]


def test_the_books_180_degrees_at_550_need_a_9():
    assert safe_rolls(550, *["left_45"] * 4) == [9]


def test_going_vertical_counts_as_45_degrees():
    assert safe_rolls(300, "steep_dive") == [3]


def test_rolls_and_straight_flight_need_no_roll_at_any_speed():
    assert safe_rolls(550, "roll_180", "roll_180") == []


@pytest.mark.parametrize(("gee_suit", "safe", "equal"), [(0, 30, 3), (1, 33, 2)])
def test_an_equal_roll_stuns_for_a_turn_and_a_lower_for_1d_plus_1(gee_suit, safe, equal):
    t = Table(gloc_degrees=120)
    pilot = t.blue.crew[0]

    def stunned():
        pilot.stunned, pilot.gloc_bonus = 0, gee_suit
        check_gloc(t.fight, t.blue)
        return pilot.stunned

    longer = dict.fromkeys(range(2, 8), Fraction(36 - safe - equal, 36 * 6))
    assert odds(stunned) == {0: Fraction(safe, 36), 1: Fraction(equal, 36), **longer}


def test_a_stunned_pilot_gives_no_orders_and_recovers_no_handling():
    dice.load(*two(4))
    t = Table(gloc_degrees=120, handling=-6).turn()
    assert all(len(t.legal(part)) == 1 for part in list(Order)[:4])
    assert t.blue.handling == -2
    t.turn()
    assert (t.blue.handling, t.blue.speed) == (-2, 95)
    assert all(len(t.legal(part)) > 1 for part in list(Order)[:4])


def test_everyone_aboard_rolls():
    dice.load(6, 6, *two(4))
    t = Table(gloc_degrees=120)
    assert t.add_gunner(t.blue).turn().results(Note.GLOC_ROLL) == [0, 1]
