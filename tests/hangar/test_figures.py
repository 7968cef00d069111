"""Derived figures that the book has no example for, against arithmetic from its rules."""

import pytest
from hangar.workshop import extra, figures, sheet, weighing

from aero_env.hangar.sheet import Plate

FOILS = {"accessories": "foils"}


@pytest.mark.parametrize(
    ("changes", "top_speed", "stall_speed", "handling_class"),
    [  # 14,000 power factors and 14,000 lb make 360 mph, and bare wheels take off 30
        ({}, 330, 100, 1),
        ({"gear": {"wheelguards": 1}}, 360, 100, 1),
        ({"gear": {"retracts_into": "wings"}}, 370, 100, 1),
        ({"accessories": "streamlining"}, 365, 100, 1),
        ({"accessories": "IC"}, 330, 100, 2),
        ({"wings": "heavy lift"}, 255, 90, 1),
        ({"wings": "STOL"}, 330, 65, 0),
        ({"wings": ["STOL", "heavy lift"]}, 255, 60, 0),
        ({"wings": "swept"}, 510, 135, 1),
        ({"wings": ["swept", "STOL"]}, 510, 100, 0),
        ({"wings": "forward-swept", **FOILS}, 510, 150, 0),
        ({"extra_wings": 1}, 255, 80, 2),
        ({"propellers": ["front", "wings"]}, 330, 100, 0),
        ({"power": "small gas engine"}, 210, 100, 1),
    ],
)
def test_speeds_and_handling(changes, top_speed, stall_speed, handling_class):
    found = weighing(14_000, "plane", **changes).computed
    assert found[1:4] == (top_speed, stall_speed, handling_class)


def test_only_the_first_extra_wing_helps_handling():
    assert figures("micro", extra_wings=2)[2:4] == (20, 4)


@pytest.mark.parametrize(
    ("base", "weight", "acceleration"),
    [
        *[("plane", 28_001, 0), ("plane", 28_000, 5), ("plane", 18_666, 10)],
        *[("plane", 14_001, 10), ("plane", 14_000, 15), ("plane", 11_200, 20), ("plane", 7000, 20)],
        *[("jet", 10_667, 20), ("jet", 10_666, 25)],
        *[("helicopter", 8001, 0), ("helicopter", 8000, 5), ("helicopter", 5333, 10)],
        *[("airship", 94_001, 0), ("airship", 94_000, 5), ("airship", 20_000, 5)],
    ],
)
def test_acceleration(base, weight, acceleration):
    assert weighing(weight, base).computed.acceleration == acceleration


def test_limits_on_acceleration():
    assert figures("freighter", power="oversize gas engine").acceleration == 5
    assert figures("glider", power="thundercat", propellers="front").acceleration == 10


def test_a_turbocharger_adds_speed_but_no_acceleration():
    turbo = {"engine": "small gas engine", "options": "turbo"}
    found = weighing(17_500, "plane", power=turbo, gear={"wheelguards": 1}).computed
    assert found[:2] == (10, 240)


def test_variable_wings_have_two_ratings():
    plane = weighing(14_000, "plane", wings="variable").computed
    assert (plane.top_speed, plane.varied_top_speed, plane.varied_stall_speed) == (330, 510, 135)
    jet = weighing(16_000, "jet", wings="variable").computed
    assert (jet.top_speed, jet.stall_speed) == (770, 150)
    assert (jet.varied_top_speed, jet.varied_stall_speed) == (520, 115)
    assert extra("jet", wings="variable") == (150_000, 500)


def test_a_flying_wing():
    wing = sheet("micro", wings="flying wing")
    assert (wing.body.wing_spaces, wing.body.max_load, wing.traits.maneuver_modifier) == (
        5,
        7200,
        1,
    )


def test_vectored_thrust():
    jet = sheet("jet", power={"engine": "HP jet", "size": 10, "options": "VT"})
    assert (jet.computed.vertical_acceleration, jet.computed.vertical_top_speed) == (5, 150)
    assert jet.spaces_used("fuselage") == 12 + 2


def test_range():
    assert figures("jet", fuel=100).range == 100
    assert figures("plane", power="small gas engine", fuel=20).range == 180
    # At 216 mph, 10,000 x (360 / 240) / (216 - 75)
    assert weighing(14_000, "plane", gear={"wheelguards": 1}).computed.range == 106


def test_helicopter_rotors():
    blades = sheet("helicopter", rotor={"extra_blades": 2, "extra_tail_blades": 2, "armour": 5})
    assert (blades.points["rotor"], blades.points["tail rotor"]) == (6 + 2 + 5, 4 + 2)
    assert blades.computed.handling_class == 3
    assert extra("helicopter", accessories="CACR", rotor={"extra_blades": 1}) == (10_000, 800)
    fast = {"body": "one-man helicopter", "power": "super gas engine"}
    assert figures("helicopter", **fast).top_speed == 200
    assert figures("helicopter", **fast, accessories="CACR")[1:4] == (250, 0, 3)


def test_envelopes():
    ship = sheet("airship", envelope={"type": "semi-rigid", "gas": "hydrogen", "armour": 2})
    assert (ship.body.cost, ship.body.max_load, ship.points["envelope"]) == (71_250, 82_500, 7 + 2)
    assert ship.traits.lifting_gas == "hydrogen"
    assert extra("airship", envelope={"fans": 2}) == (-1500, -400)
    assert extra("airship", envelope={"armour": 2, "reflective": True}) == (11_000, 340)


def test_conversions():
    gyro = sheet("autogyro", power="thundercat")
    assert (gyro.body.weight, gyro.points["rotor"], gyro.computed[1:4]) == (412.5, 5, (250, 20, 3))
    assert "wing" not in gyro.points
    assert (sheet("glider").body.max_load, figures("glider")[:4]) == (3000, (0, 0, 20, 1))
    hopper = weighing(5000, "grasshopper").computed
    assert (hopper[:4], hopper.ground_acceleration, hopper.ground_top_speed) == (
        (5, 150, 0, 2),
        15,
        180,
    )
    hover = sheet("hoverplane")
    assert (hover.body.cost, hover.body.weight, hover.body.spaces) == (7000, 467, 7)


def test_a_carplane():
    plane = sheet("carplane", gear=None)
    # Body, plant, propeller, four tyres, dual drive, trailer with two wheels, and the pilot
    assert plane.computed.cost == 1200 + 6000 + 250 + 200 + 1000 + 100
    assert plane.computed.weight == 1600 + 1000 + 200 + 120 + 480 + 30 + 150
    assert (plane.computed[2:4], plane.points["wing"], plane.points["tail"]) == ((50, 2), 9, 13)


def test_an_anti_aircraft_car():
    car = figures(
        "car",
        gear="PR",
        crew=[{"role": "driver", "equipment": "targeting computer"}, "gunner"],
        mounts={"mount": "turret", "universal": True, "weapons": "VMG"},
        accessories="heavy suspension",
        armour={"front": 25, "right": 20, "left": 20, "back": 25, "top": 35, "under": 15},
    )
    assert car[:6] == (5, 115, 0, 3, 5450, 14_800)


@pytest.mark.parametrize(
    ("body", "expected"),
    [("hang glider", (0, 50, 15, 2, 210, 500)), ("rocket pack", (10, 60, 0, 2, 250, 10_000))],
)
def test_personal_fliers(body, expected):
    assert figures("emplacement", body=body)[:6] == expected


def test_a_tethered_balloon():
    balloon = sheet("balloon", balloon={"cells": 5, "tether": 10})
    assert balloon.computed[4:6] == (200 + 125 + 150, 250 + 1000 + 1000 + 200)
    assert (balloon.body.max_load, balloon.size_modifiers["envelope"].side) == (625, 3)


def test_armour_locations():
    armour = sheet("freighter", armour={"top": [6, "1/4"], "right": 3}).armour
    assert armour["top"] == (Plate(0, 6), Plate(1, 4))
    assert armour["right"] == (Plate(0, 3),) * 2
    assert sum(map(len, armour.values())) == 10
    assert sum(map(len, sheet("plane", body="large cargo airplane").armour.values())) == 18


@pytest.mark.parametrize(
    ("changes", "price"),
    [
        ({"armour": {"type": "LRFP", "front": 10}}, (750, 154)),
        ({"armour": {"radarproof": True, "front": 10}}, (900, 210)),
        ({"armour": {"front": 10}, "accessories": "sloped armor"}, (330, 140)),
        ({"armour": {"foils": 10}, **FOILS}, (3100, 340)),
        ({"gear": {"tailwheel": True}}, (-25, -15)),
        ({"gear": {"pontoons": True}}, (350, -45)),
        ({"weapons": "MG"}, (1500 + 500, 200)),
        ({"weapons": {"weapon": "MG", "at": "back"}}, (1500, 200)),
        ({"mounts": {"mount": "wing tip", "weapons": {"weapon": "MG", "link": "a"}}}, (5500, 500)),
        ({"propellers": ["front", "tail pods"]}, (2 * (600 + 1000), 2 * (250 + 250))),
    ],
)
def test_prices(changes, price):
    assert extra("plane", **changes) == price


def test_bombs_in_a_bay_are_linked_for_nothing():
    bay = {"mount": "bomb bay", "weapons": {"weapon": "B25", "count": 2}}
    assert extra("plane", mounts=bay) == (1600, 600)
    assert {bomb.link for bomb in sheet("plane", mounts=bay).weapons} == {"under bomb bay"}
