"""Critical damage to gas engines (p. 7)."""

from fractions import Fraction

import pytest
from rules.table import Range, Table, dice, odds, two

from aero_env.rules.aeroduel.engine import nurse_engine, roll_critical
from aero_env.rules.aeroduel.terms import Critical, Face, Note

HIGHEST = {"smoke": 2, "minor": 4, "medium": 5, "heavy": 7, "cooling": 8, "oil": 9, "fuel": 10}
HIGHEST |= {"destroyed": 11, "fire": 20}


def critical(total, *faces):
    """A Stunter that took this result in turn 1."""
    t = Table("stunter")
    dice.load(1, 1, *faces)
    roll_critical(t.fight, t.blue, total - 2)
    return t


def chance_of(t, turn, trouble):
    def happens():
        t.fight.turn, t.blue.engine_running, t.blue.burning = turn, True, False
        nurse_engine(t.fight, t.blue)
        return bool(t.blue.burning if trouble == "fire" else not t.blue.engine_running)

    return odds(happens).get(True, 0)


def test_the_critical_damage_table():
    for total in range(-1, 16):
        (result,) = critical(total, 1).results(Note.CRITICAL)
        expected = next(name for name, high in HIGHEST.items() if total <= high)
        assert Critical(result).name.lower() == expected


@pytest.mark.parametrize(("damage", "modifier"), [(4, -3), (5, -2), (10, -1)])
def test_a_hit_on_a_gas_engine_rolls_2d_minus_3_and_1_for_each_5_points(damage, modifier):
    t = Range("stunter", Face.FRONT).strip(Face.FRONT).hit(3 + damage, 1, 1)
    assert [roll.value for roll in t.events(Note.CRITICAL, 1)] == [modifier]


def test_an_electric_power_plant_takes_no_criticals():
    assert not Range(face=Face.FRONT).strip(Face.FRONT).hit(10).events(Note.CRITICAL, 1)


def test_heavy_damage_rolls_again_at_minus_2_every_30_seconds():
    t = critical(6)
    dice.load(then=1)
    rolled_in = []
    for t.fight.turn in range(1, 70):
        nurse_engine(t.fight, t.blue)
        rolled_in += [t.fight.turn] * (len(t.events(Note.CRITICAL)) - 1 - len(rolled_in))
    assert (rolled_in, t.events(Note.CRITICAL)[-1].value) == ([31, 61], -2)


@pytest.mark.parametrize(
    ("total", "turbocharged", "safe_seconds", "sixths"),
    [(8, False, 10, 1), (9, False, 3, 1), (9, True, 3, 2)],
)
def test_lost_coolant_or_oil_may_seize_the_engine(total, turbocharged, safe_seconds, sixths):
    t = critical(total)
    t.blue.design.turbocharged = turbocharged
    assert chance_of(t, 1 + safe_seconds, "stop") == 0
    assert chance_of(t, 2 + safe_seconds, "stop") == Fraction(sixths, 6)


def test_a_fuel_leak_stops_the_engine_in_1d_plus_3_seconds_and_may_catch_fire():
    t = critical(10, 2)
    assert [chance_of(t, turn, "stop") for turn in (5, 6)] == [0, 1]
    assert chance_of(t, 2, "fire") == Fraction(3, 36)


def test_a_leak_takes_its_course_at_the_end_of_the_turn():
    t = critical(10, 6)
    dice.load(*two(11), then=2)
    assert not t.play("", "", "", "").blue.burning
    assert t.play().blue.burning


def test_an_11_stops_the_engine_and_a_12_sets_it_alight():
    assert not critical(11).blue.engine_running
    assert critical(12).blue.burning
