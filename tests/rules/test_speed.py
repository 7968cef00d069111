"""Acceleration, braking and unpowered flight (p. 20)."""

import pytest
from rules.table import EAST, Table, dice

from aero_env.rules.aeroduel.terms import Order


def test_an_aircraft_flies_its_speed_along_its_heading():
    t = Table(speed=85, heading=EAST)
    assert [t.play().blue.x for _ in range(5)] == [2, 3.5, 5.5, 6.5, 8.5]
    assert (t.blue.y, t.blue.altitude, t.blue.speed) == (0, 50, 85)
    assert (t.fight.turn, t.fight.phase) == (2, 0)


@pytest.mark.parametrize(
    ("order", "speed"),
    [
        ("accelerate_5", 105),
        ("accelerate_10", 110),
        ("accelerate_full", 115),
        ("brake_5", 95),
        ("brake_10", 90),
        ("brake_full", 85),
    ],
)
def test_a_change_of_speed_is_immediate_and_no_maneuver(order, speed):
    t = Table().play(order)
    assert (t.blue.speed, t.difficulties()) == (speed, [])


def test_speed_changes_once_a_turn():
    t = Table().play("", "", "accelerate_5")
    assert t.legal(Order.THROTTLE) == {"hold"}
    assert "accelerate_5" in t.turn().legal(Order.THROTTLE)


def test_braking_is_for_the_first_phase():
    assert not any("brake" in order for order in Table().play().legal(Order.THROTTLE))


def test_the_engine_gives_no_more_than_its_acceleration_or_the_top_speed():
    assert "accelerate_10" not in Table("sniper").legal(Order.THROTTLE)
    assert Table(speed=250).play("accelerate_full").blue.speed == 255


def test_braking_20_is_a_d3_and_takes_the_phases_maneuver():
    t = Table().play("brake_hard left_15")
    assert (t.blue.speed, t.difficulties(), t.blue.heading) == (80, [3], 0)


def test_dive_brakes_add_5_to_both_kinds_of_braking():
    for order, speed in (("brake_full", 80), ("brake_hard", 75)):
        t = Table()
        assert t.change(t.blue.design, safe_braking=20).play(order).blue.speed == speed


def test_above_top_speed_it_slows_5_a_turn_unless_it_dives():
    assert Table(speed=280).turn().blue.speed == 275
    assert Table(speed=280).turn("shallow_dive").blue.speed == 280 + 15


def test_without_power_it_slows_5_a_turn_and_cannot_accelerate_or_zoom():
    t = Table(speed=150, engine_running=False)
    assert not any("accelerate" in order for order in t.legal(Order.THROTTLE))
    assert {"climb", "zoom_climb"} & t.legal(Order.PITCH) == {"climb"}
    assert t.turn().blue.speed == 145


def test_without_power_every_maneuver_is_d1_harder():
    dice.load(then=6)
    assert Table(engine_running=False).play("roll_left", "left_30").difficulties() == [1, 3]
