"""Rolls, turns, shifts, drifts and the lag roll (pp. 21-22)."""

import math

import pytest
from rules.table import Table, dice

from aero_env.rules.aeroduel.terms import Bank, Note, Order

LAG_ROLL = ("roll_left", "drift_left", "roll_180")


@pytest.fixture(autouse=True)
def lucky(loaded_dice):
    dice.load(then=6)


def test_the_books_60_degrees_with_wings_level():
    t = Table(speed=150).play("right_30", "right_30")
    assert (t.blue.heading, t.difficulties(), t.blue.speed) == (4, [4, 4], 150)
    assert t.turn().blue.speed == 110


def test_the_books_60_degrees_banked():
    t = Table(speed=150).turn("roll_right", "right_30", "right_30")
    assert (t.blue.heading, t.difficulties(), t.blue.speed) == (4, [0, 2, 2], 130)


def test_it_moves_the_whole_phase_and_then_turns():
    t = Table(speed=200).play("left_30")
    assert (t.blue.x, t.blue.y) == (0, 4)
    t.play()
    assert (t.blue.x, t.blue.y) == pytest.approx((-2, 4 + 4 * math.cos(math.radians(30))))


@pytest.mark.parametrize(
    ("bank", "order", "difficulty", "slowed"),
    [
        (Bank.LEFT, "left_15", 1, 5),
        (Bank.LEFT, "left_45", 3, 15),
        (Bank.LEVEL, "left_45", 6, 30),
        (Bank.RIGHT, "left_15", 2, 10),
        (Bank.INVERTED, "left_15", 4, 10),
        (Bank.LEFT, "shift_left", 1, 0),
        (Bank.LEVEL, "shift_left", 2, 0),
        (Bank.RIGHT, "drift_right", 3, 10),
        (Bank.LEVEL, "drift_right", 6, 10),
        (Bank.LEVEL, "roll_left", 0, 0),
        (Bank.LEVEL, "roll_180", 2, 0),
        (Bank.INVERTED, "roll_left", 2, 0),
    ],
)
def test_difficulty_and_speed_lost_depend_on_the_bank(bank, order, difficulty, slowed):
    t = Table(speed=150, bank=bank).turn(order)
    assert (t.difficulties(), 150 - t.blue.speed) == ([difficulty], slowed)


@pytest.mark.parametrize(("order", "east"), [("shift_left", -0.25), ("drift_right", 0.5)])
def test_shifts_and_drifts_move_sideways_on_the_same_heading(order, east):
    t = Table().play(order)
    assert (t.blue.x, t.blue.y, t.blue.heading) == (east, 2, 0)


def test_no_turn_is_over_45_degrees():
    legal = Table(speed=200, bank=Bank.LEFT).legal(Order.MANEUVER)
    assert {name for name in legal if name.startswith("left")} == {"left_15", "left_30", "left_45"}
    assert "reverse" not in legal


def test_a_phase_without_a_full_inch_allows_no_maneuver():
    t = Table("sniper", speed=45).play("", "", "")
    assert t.legal(Order.MANEUVER) == {"straight"}
    assert "shift_left" in t.play().legal(Order.MANEUVER)


@pytest.mark.parametrize(
    ("orders", "lost"),
    [
        (("roll_left",), 0.5),
        (("roll_left", "roll_right", "roll_left"), 0.5),
        (("", "", "", "", "roll_180"), 1.5),
        (("roll_left", "roll_left", "roll_left"), 1.5),
    ],
)
def test_height_is_lost_once_a_turn_for_the_worst_attitude(orders, lost):
    t = Table().turn(*orders)
    assert (t.blue.altitude, t.blue.speed) == (50 - lost, 100)


def test_the_books_lag_roll():
    t = Table(speed=150).play(*LAG_ROLL)
    assert t.blue.bank == Bank.RIGHT
    t.turn("right_45")
    assert (t.difficulties(), t.blue.speed) == ([0, 3, 2, 2], 150 - 10 - 5 - 15)


def test_a_lag_roll_allows_one_turn_of_60_without_gloc():
    t = Table(speed=150).play(*LAG_ROLL)
    assert "left_60" not in t.legal(Order.MANEUVER)
    assert "right_60" not in t.play("right_60").legal(Order.MANEUVER)
    assert (t.difficulties()[-1], t.turn().events(Note.GLOC_ROLL)) == (3, [])


def test_a_pause_breaks_a_lag_roll():
    t = Table(speed=150).play("roll_left", "drift_left", "", "roll_180")
    assert "right_60" not in t.legal(Order.MANEUVER)


@pytest.mark.parametrize(
    ("speed", "order", "difficulty"),
    [(65, "left_30", 1), (65, "left_15", 0), (60, "left_30", 2), (65, "shift_left", 1)],
)
def test_foils_ease_turns_above_60_mph(speed, order, difficulty):
    assert Table("stunter", speed=speed, bank=Bank.LEFT).play(order).difficulties() == [difficulty]


def test_forward_swept_wings_ease_every_maneuver_down_to_d0():
    t = Table()
    t.change(t.blue.design, maneuver_modifier=-2).play("roll_left", "drift_left")
    assert t.difficulties() == [0, 1]
