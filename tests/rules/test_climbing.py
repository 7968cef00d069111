"""Climbs, dives and what is flown from them (pp. 20-22)."""

import pytest
from rules.table import EAST, NORTH, SOUTH, Table, dice

from aero_env.rules.aeroduel.terms import Bank, Crash, Order, Pitch

CLIMBS = {"shallow_climb", "climb", "zoom_climb"}
DIVES = {"shallow_dive", "dive", "steep_dive"}


@pytest.fixture(autouse=True)
def lucky(loaded_dice):
    dice.load(then=6)


def test_the_books_climb_from_200_mph():
    t = Table(speed=200).turn("climb")
    assert (t.blue.altitude, t.blue.y, t.blue.speed) == pytest.approx((55, 10, 175))
    t.turn("zoom_climb")
    assert (t.blue.altitude, t.blue.y, t.blue.speed) == pytest.approx((63.75, 10, 135))
    assert t.difficulties() == []
    assert t.play("level").difficulties() == [3]


@pytest.mark.parametrize(
    ("order", "forward", "height", "speed", "difficulties"),
    [
        ("shallow_climb", 12, 2, 150, []),
        ("climb", 8, 4, 140, []),
        ("zoom_climb", 0, 8, 120, [3]),
        ("shallow_dive", 12, -2, 170, []),
        ("dive", 8, -4, 180, []),
        ("steep_dive", 0, -16, 240, [3]),
    ],
)
def test_each_inch_of_height_is_traded_for_5_mph(order, forward, height, speed, difficulties):
    t = Table(speed=160).turn(order)
    assert (t.blue.y, t.blue.altitude - 50, t.blue.speed) == pytest.approx((forward, height, speed))
    assert t.difficulties() == difficulties


def test_height_comes_a_fifth_each_phase_and_is_paid_for_next_turn():
    t = Table(speed=200).play("climb", "")
    assert (t.blue.altitude, t.blue.speed) == pytest.approx((52, 200))


def test_a_climb_or_dive_is_declared_only_in_the_first_phase():
    assert Table().play().legal(Order.PITCH) == {"level"}


@pytest.mark.parametrize(("first", "barred"), [("climb", DIVES), ("dive", CLIMBS)])
def test_a_level_turn_comes_between_a_climb_and_a_dive(first, barred):
    t = Table(speed=150).turn(first)
    assert not barred & t.legal(Order.PITCH)
    assert barred <= t.turn().legal(Order.PITCH)


@pytest.mark.parametrize(("gentle", "steep"), [("climb", "zoom_climb"), ("dive", "steep_dive")])
def test_a_regular_climb_or_dive_leads_in_and_out_of_the_vertical_for_free(gentle, steep):
    t = Table(speed=200, altitude=200).turn(gentle).turn(steep).turn(gentle).turn()
    assert t.difficulties() == []


def test_a_plain_pull_out_is_d3_and_keeps_the_heading():
    t = Table().turn("steep_dive").play("level")
    assert (t.difficulties(), t.blue.heading, t.blue.bank) == ([3, 3], NORTH, Bank.LEVEL)


def test_going_vertical_takes_the_phases_maneuver():
    t = Table(speed=150).play("zoom_climb left_15")
    assert (t.difficulties(), t.blue.heading) == ([3], NORTH)


def test_in_vertical_flight_the_only_maneuver_is_the_vertical_roll():
    t = Table().play("steep_dive")
    assert not any(word in name for name in t.legal(Order.MANEUVER) for word in ("roll", "ift"))
    assert t.turn("right_90").blue.heading == EAST
    assert (t.blue.speed, t.legal(Order.MANEUVER)) == (150, {"straight"})


def test_an_immelmann_reverses_course_higher_and_upside_down():
    t = Table(speed=200).turn("zoom_climb", "reverse").play("level")
    assert (t.blue.heading, t.blue.bank, t.blue.speed) == (SOUTH, Bank.INVERTED, 150)
    assert (t.blue.y, t.blue.altitude) == pytest.approx((-3, 50 + 10 - 1.5))
    assert t.difficulties() == [3, 1]
    assert t.play("roll_180").blue.bank == Bank.LEVEL


def test_a_split_s_reverses_course_lower_and_upright():
    t = Table().turn("steep_dive", "reverse").play("level")
    assert (t.blue.heading, t.blue.bank, t.blue.speed) == (SOUTH, Bank.LEVEL, 150)
    assert (t.blue.y, t.blue.altitude) == pytest.approx((-3, 40))
    assert t.difficulties() == [3, 2]


def test_a_loop_is_an_immelmann_a_turn_inverted_and_a_split_s():
    t = Table(speed=200).turn("zoom_climb", "reverse").turn()
    t.turn("steep_dive", "reverse").play("level")
    assert (t.blue.heading, t.blue.bank, t.blue.pitch) == (NORTH, Bank.LEVEL, Pitch.LEVEL)
    assert (t.blue.altitude, t.blue.speed) == pytest.approx((50 + 10 - 1.5 - 15, 150 + 75))
    assert t.difficulties() == [3, 1, 3 + 2, 2]


def test_a_climb_too_slow_to_end_inverted_allows_no_vertical_roll():
    assert Table(speed=90).play("zoom_climb").legal(Order.MANEUVER) == {"straight"}


def test_a_pilot_who_is_not_in_control_makes_no_pull_out_maneuver():
    t = Table(speed=150).turn("zoom_climb")
    assert t.change(t.blue, pending_crash=Crash.SHIFT).play().difficulties() == [3]
    t = Table(speed=150).turn("zoom_climb")
    assert t.change(t.blue.crew[0], stunned=2).play().difficulties() == [3]
