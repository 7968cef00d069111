"""Shooting and damage."""

from fractions import Fraction

import pytest
from rules.dark_future.desert import HIGH, LOW, NOE, SOUTH, Desert
from rules.table import dice, odds

from aero_env.rules.common import Fate
from aero_env.rules.dark_future.damage import hit_vehicle, take_hit
from aero_env.rules.dark_future.gunnery import prospects, view_on_firing
from aero_env.rules.dark_future.terms import Note


def sixths_that_hit(gun, red, mph=0):
    """It also holds the forecast, which pilots go by, to what happens."""
    hits = 0
    for face in range(1, 7):
        desert = Desert(guns=[gun], speed=mph).with_red(**red)
        forecast, _ = prospects(desert.blue, desert.red, view_on_firing(desert.blue, desert.red))
        dice.load(face, then=1)
        hits += sum(shot.result for shot in desert.play("fire").events(Note.SHOT))
    assert forecast == hits / 6
    return hits


@pytest.mark.parametrize(
    ("name", "accuracy", "bonus"),
    [
        ("machine gun", 2, 1),
        ("autocannon", 1, 3),
        ("combat laser", 2, 3),
        ("chain gun", 3, 5),
        ("grenade launcher", 0, 2),
        ("missile", 2, 8),
    ],
)
def test_each_weapon_has_its_accuracy_and_damage(name, accuracy, bonus):
    assert sixths_that_hit((name, "side"), {"y": 6}) == 1 + accuracy
    desert = Desert(guns=[name], speed=0).with_red(y=6).play("fire", 6, 4)
    assert desert.red.points == 18 - (4 + bonus - 3)
    assert desert.red.shot_away == pytest.approx((4 + bonus - 3) / 18)


@pytest.mark.parametrize(
    ("red", "mph", "sixths"),
    [
        ({"y": 3}, 0, 5),  # a 1 misses
        ({"y": 5}, 0, 4),
        ({"y": 5.1}, 0, 3),
        ({"y": 5, "level": LOW}, 0, 3),
        ({"y": 12}, 0, 3),
        ({"y": 12.1}, 0, 0),
        ({"y": 12, "level": HIGH}, 0, 0),
        ({"y": 5, "level": NOE}, 0, 0),
        ({"y": -5}, 0, 0),
        ({"y": 6}, 80, 4),  # it moves first
        ({"y": 6}, 81, 3),
        ({"y": 4, "speed": 81}, 0, 3),  # and so does a faster target
        ({"y": 5, "speed": 20}, 0, 4),
        ({"y": 9, "speed": 81}, 81, 1),
    ],
)
def test_the_roll_to_hit(red, mph, sixths):
    assert sixths_that_hit("autocannon", red, mph) == sixths


def test_a_turret_fires_all_round_and_at_any_level():
    assert sixths_that_hit(("autocannon", "turret"), {"x": 3, "y": -4, "level": NOE}) == 3


def test_only_the_weapons_that_bear_spend_a_shot():
    desert = Desert(guns=["autocannon", ("missile", "turret")], speed=0).with_red(x=5)
    assert list(desert.play("fire", 1).blue.weapons["shots"][:2]) == [10, 9]
    dice.load(then=1)
    desert.with_red(y=5)
    for _ in range(10):
        desert.play("fire")
    assert list(desert.blue.weapons["shots"][:2]) == [0, 0]
    assert "fire" not in desert.legal()


@pytest.mark.parametrize(
    ("blue_mph", "red_mph", "destroyed"),
    [(40, 40, [True, True]), (60, 40, [False, True]), (40, 60, [True, False])],
)
def test_the_faster_fires_first_and_equals_fire_together(blue_mph, red_mph, destroyed):
    desert = Desert(speed=blue_mph, points=1)
    desert.with_red(y=8, heading=SOUTH, speed=red_mph, points=1)
    dice.load(then=5)
    desert.play("fire", red="fire")
    assert [craft.falling == Fate.DISABLED for craft in desert.fight.craft] == destroyed
    assert [craft.upset_by_fire for craft in desert.fight.craft] == destroyed


@pytest.mark.parametrize(("gun", "safe"), [("grenade launcher", 50), ("missile", 30)])
def test_an_explosive_hit_is_a_hazard(gun, safe):
    def fire_at(mph, *faces):
        return Desert(guns=[gun], speed=0).with_red(y=5, speed=mph).play("fire", 6, 1, *faces).red

    assert not fire_at(safe).out_of_control
    assert fire_at(safe + 1, 6).out_of_control


@pytest.mark.parametrize(("points", "passed"), [(0, 0), (4, 0), (5, 1), (9, 2), (13, 2), (14, 3)])
def test_each_quarter_of_its_points_costs_speed_acceleration_and_handling(points, passed):
    desert = Desert(speed=180)
    dice.load(1)
    take_hit(desert.fight, blue := desert.blue, points + 2)
    assert blue.top_speed == blue.speed == 180 - 10 * passed
    assert (blue.acceleration, blue.handling) == (20 - 3 * passed, 4 - passed)


def test_at_no_points_it_falls_and_the_weapons_take_the_credit():
    desert = Desert(speed=0).with_red(y=6, points=2).play("fire", 6, 2)
    assert (desert.red.handling, desert.red.legal[0]) == (0, 1)
    assert (desert.wait(2).red.fate, desert.red.lost_to_fire) == (Fate.DISABLED, True)


def test_a_natural_six_is_a_critical_even_if_the_armour_holds():
    def effects():
        desert = Desert("large", guns=["autocannon", "missile"])
        before = desert.blue.copy()
        take_hit(desert.fight, blue := desert.blue, -2)
        fields = ("points", "skill", "top_speed", "gear", "handling", "falling")
        changes = [(name, blue[name] - before[name]) for name in fields]
        changes += [(f"gun {n}", gun.destroyed) for n, gun in enumerate(blue.weapons)]
        return tuple(change for change in changes if change[1])

    chances = odds(effects)
    assert chances.pop(()) == Fraction(5, 6) + Fraction(5, 216)
    assert {change: 36 * chance for (change,), chance in chances.items()} == {
        ("skill", -1): 1,
        ("top_speed", -20): 1,
        ("gun 0", True): Fraction(1, 2),
        ("gun 1", True): Fraction(1, 2),
        ("gear", 1): 1,
        ("handling", -1): 1,
        ("falling", Fate.ROTOR_LOST): Fraction(1, 6),
    }


@pytest.mark.parametrize(
    ("red", "by_fire"), [({"out_of_control": True}, True), ({"falling": Fate.COLLIDED}, False)]
)
def test_weapons_take_the_credit_for_a_pilot_unless_it_was_falling(red, by_fire):
    desert = Desert(speed=0).with_red(y=6, skill=1).wait(1)
    desert.change(desert.red, **red).play("fire", 6, 6, 1)
    dice.load(then=6)
    assert (desert.red.skill, desert.wait(18).red.lost_to_fire) == (0, by_fire)


@pytest.mark.parametrize(("control_die", "shots"), [(1, 9), (5, 10)])
def test_a_shot_is_still_fired_if_control_is_lost_and_regained_before_it(control_die, shots):
    desert = Desert(guns=["grenade launcher"], speed=80).with_red(y=6, speed=55)
    desert.change(desert.red, heading=SOUTH)
    dice.load(6, 1, 6, control_die, then=1)  # a hit, no damage, and a failed hazard roll
    assert desert.play("fire", red="fire").events(Note.CONTROL_LOSS)
    assert desert.red.weapons[0].shots == shots


@pytest.mark.parametrize(("blue", "red"), [({"aboard": True}, {}), ({}, {"fate": Fate.LEFT_ARENA})])
def test_no_shot_is_forecast_from_a_flatbed_or_at_a_lost_jetcopter(blue, red):
    desert = Desert(speed=0, **blue).with_red(y=6, **red)
    assert prospects(desert.blue, desert.red, view_on_firing(desert.blue, desert.red)) == (0, 0)


@pytest.mark.parametrize(
    ("size", "figures"),
    [("small", (12, 2, 5, 200)), ("standard", (18, 3, 4, 180)), ("large", (24, 4, 3, 160))],
)
def test_each_size_has_its_points_armour_handling_and_top_speed(size, figures):
    blue = Desert(size).blue
    assert (blue.points, blue.design.armour, blue.handling, blue.top_speed) == figures


@pytest.mark.parametrize(("points", "speed"), [(7, 40), (6, 0)])
def test_a_vehicle_with_no_points_left_stops(points, speed):
    """A 6, and 3 for the gun, less a car's armour of 3."""
    desert = Desert().with_vehicle("car", x=50, speed=40, points=points)
    dice.load(6)
    hit_vehicle(desert.fight, desert.vehicle, 3)
    assert (desert.vehicle.points, desert.vehicle.speed) == (points - 6, speed)
