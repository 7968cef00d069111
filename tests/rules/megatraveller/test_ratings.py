import math

import pytest
from rules.megatraveller.printed import ENGINE_CHART, STOCK

from aero_env.core.errors import InputError
from aero_env.rules import megatraveller as mt
from aero_env.rules.megatraveller.ratings import airship_armour_value


@pytest.mark.parametrize(
    ("tech_level", "thrust", "rating"),
    [(8, 50, 18), (13, 50, 23), (8, 49.9, 17), (8, 500, 18), (3, 1, 5), (15, 50, 23)],
)
def test_mt3_an_engine_is_rated_by_tech_level_and_thrust(tech_level, thrust, rating):
    assert mt.engine_rating(tech_level, thrust) == rating


def test_mt4_the_chart_of_ratings():
    assert [str(mt.engine_points(rating)) for rating in range(5, 24)] == ENGINE_CHART.split()


@pytest.mark.parametrize(
    ("tech_level", "lift", "rating"), [(10, 4.8, 12), (8, 26, 21), (8, 99, 23)]
)
def test_mt6_a_helicopters_engine_is_rated_by_lift_with_no_limit_of_ten(tech_level, lift, rating):
    assert mt.rotor_engine_rating(tech_level, lift) == rating


@pytest.mark.parametrize("name", STOCK)
def test_mt7_the_stock_aircraft(name):
    airframe, *groups = STOCK[name].split()
    parts = [group.partition("x") for group in groups]
    engines = [points for points, _, count in parts for _ in range(int(count or 1))]
    stock = mt.stock_aircraft(name.title())
    assert (str(stock.airframe), list(map(str, stock.engines))) == (airframe, engines)


@pytest.mark.parametrize(("name", "total"), [("mexico city", (120, 300)), ("lombard", (54, 135))])
def test_the_worked_examples_engines_together(name, total):
    assert tuple(map(sum, zip(*mt.stock_aircraft(name).engines, strict=True))) == total


@pytest.mark.parametrize(
    ("tonnes", "points"), [(4, (16, 40)), (2, (9, 22)), (25, (69, 172)), (0.05, (1, 2))]
)
def test_mt8_an_airframe_is_rated_by_tonnage(tonnes, points):
    assert mt.airframe_points(tonnes) == points


@pytest.mark.parametrize(
    ("tech_level", "added", "percent"),
    [(8, 0, 0), (8, 1, 2.5), (8, 5, 12.5), (5, 9, 36), (10, 9, 18), (13, 9, 13.84)],
)
def test_mt9_armour_takes_a_share_of_the_mass(tech_level, added, percent):
    assert mt.armour_mass_percent(tech_level, 1 + added) == pytest.approx(percent, abs=0.01)


def test_mt10_an_airships_armour_follows_its_envelope():
    assert (airship_armour_value(rigid=True), airship_armour_value(rigid=False)) == (1, 0)


@pytest.mark.parametrize(
    ("volume", "rigid", "points"),
    [(50_000, False, (115, 684)), (200_000, True, (523, 2076)), (200_000, False, (349, 2076))],
)
def test_mt11_an_airship_is_rated_by_volume(volume, rigid, points):
    assert mt.airship_points(volume, rigid) == points


@pytest.mark.parametrize(
    ("formula", "arguments", "message"),
    [
        (mt.armour_mass_percent, (8, 11), "armour value should be from 1 to 10"),
        (mt.armour_mass_percent, (0, 2), "tech level"),
        (mt.engine_points, (24,), "rating should be from 5 to 23"),
        (mt.engine_rating, (8, -1), "thrust"),
        (mt.rotor_engine_rating, (8, math.inf), "lift"),
        (mt.airframe_points, (math.nan,), "tonnage"),
        (mt.airship_points, (-5, True), "volume"),
        (mt.location_table, (0, 4), "hull"),
        (mt.location_on, (mt.Table.ONE, 13), "roll"),
        (mt.stock_aircraft, ("Larami",), "did you mean 'laramie'"),
    ],
)
def test_a_figure_that_makes_no_sense_is_refused(formula, arguments, message):
    with pytest.raises(InputError, match=message):
        formula(*arguments)
