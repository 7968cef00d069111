"""Wing checks (p. 25) and hits on wings (p. 5)."""

import pytest
from rules.table import Range, Table, dice, odds, two

from aero_env.rules.aeroduel.sequence import face_all_hazards
from aero_env.rules.aeroduel.speed import stall_speed
from aero_env.rules.aeroduel.terms import Bank, Face, Note, WingCheck
from aero_env.rules.aeroduel.wings import check_wing, wing_check_modifier
from aero_env.rules.common import Fate

MICROPLANE = {70: 0, 75: 1, 100: 1, 105: 2, 140: 2, 145: 3, 400: 3}
AIRPLANE = {250: 0, 255: 1, 300: 1, 305: 2, 400: 2, 405: 3, 600: 3, 605: 4, 700: 4, 705: 5}
AIRPLANE |= {750: 5, 755: 7}


def checked(*totals):
    """A Sniper at 70 mph, which has no modifier."""
    t = Table("sniper", speed=70)
    for total in totals:
        dice.load(*two(total), then=6)
        check_wing(t.fight, t.blue, 0, 0, False)
        face_all_hazards(t.fight)
    return t


@pytest.mark.parametrize(
    ("aircraft", "size", "by_speed"), [("sniper", 0, MICROPLANE), ("killerhawk", -2, AIRPLANE)]
)
def test_size_and_speed_modify_a_wing_check(aircraft, size, by_speed):
    craft = Table(aircraft).blue
    for craft.speed, modifier in by_speed.items():
        assert wing_check_modifier(craft, craft.wings[0]) == size + modifier


@pytest.mark.parametrize(
    ("aircraft", "lost", "modifier"),
    [("sniper", 1, 2), ("killerhawk", 1, -1), ("killerhawk", 8, -1), ("killerhawk", 9, 0)],
)
def test_damage_modifies_a_wing_check(aircraft, lost, modifier):
    craft = Table(aircraft, speed=70).blue
    craft.wings[0].points -= lost
    assert wing_check_modifier(craft, craft.wings[0]) == modifier


def test_the_odds_of_each_result():
    def result():
        t = Table("sniper", speed=70)
        check_wing(t.fight, t.blue, 0, 0, False)
        return t.results(Note.WING_CHECK)[0]

    chances = odds(result)
    assert [36 * chances[each] for each in WingCheck] == [21, 9, 5, 1]


def test_each_damaged_wing_costs_1_handling_class_and_5_mph_of_stall_speed():
    craft = checked(8, 9).blue
    assert (craft.handling, stall_speed(craft, Bank.LEVEL)) == (4 - 2, 40 + 10)


def test_a_failing_wing_is_a_d6_hazard_and_costs_4_handling_class():
    t = checked(10)
    assert (t.hazards(), t.blue.handling_class_lost) == ([("wing_failure", 6)], 4)


def test_a_third_damaged_wing_fails_and_a_second_failure_destroys_it():
    t = checked(8, 8, 8, 10)
    assert t.results(Note.WING_CHECK)[2:] == [WingCheck.FAILS, WingCheck.DESTROYED]
    assert (t.blue.fate, t.blue.lost_to_fire) == (Fate.WING_LOST, False)


@pytest.mark.parametrize(
    ("aircraft", "strips_on", "lost"),
    [("sniper", 6, 1), ("sniper", 5, 2), ("stunter", 6, 2), ("stunter", 5, 3), ("stunter", 4, 4)],
)
def test_a_wing_loses_a_point_for_each_high_die(aircraft, strips_on, lost):
    t = Range(aircraft, Face.LEFT, strips_on=strips_on)
    t.hit((1, 2, 3, 4, 5, 6), 1, 1, order="at_wing")
    assert [wing.full - wing.points for wing in t.red.wings] == [0, lost]


@pytest.mark.parametrize(("aircraft", "points"), [("sniper", 2), ("stunter", 4)])
def test_enough_damage_in_one_turn_forces_one_wing_check(aircraft, points):
    t, checks = Range(aircraft), []
    for _ in range(points + 1):
        checks.append(len(t.hit((6,), 1, 1, order="at_wing").events(Note.WING_CHECK, 1)))
        t.red.handling = 4
    assert checks == [0] * (points - 1) + [1, 1]


def test_the_count_toward_a_wing_check_starts_again_each_turn():
    t = Range("sniper").hit((6,), order="at_wing")
    t.change(t.fight, turn=2).hit((6,), order="at_wing")
    assert not t.events(Note.WING_CHECK, 1)


def test_plastic_wing_armour_goes_first_without_a_wing_check():
    t = Range(face=Face.RIGHT).hit((6,) * 11, order="at_wing")
    wing = t.red.wings[0]
    assert (wing.armour.plastic, wing.points, t.events(Note.WING_CHECK, 1)) == (0, 15, [])


@pytest.mark.parametrize(
    ("faces", "metal", "points", "checks"), [((5, 6), 2, 16, 0), ((4,) * 5, 4, 15, 1)]
)
def test_the_books_metal_wing_armour(faces, metal, points, checks):
    t = Range(face=Face.RIGHT, strips_on=5)
    wing = t.red.wings[0]
    t.change(wing.armour, metal=4, plastic=0).hit(faces, 1, 1, order="at_wing")
    assert (wing.armour.metal, wing.points) == (metal, points)
    assert len(t.events(Note.WING_CHECK, 1)) == checks


def test_a_wing_with_no_points_left_destroys_the_aircraft():
    t = Range("sniper").hit((6,) * 5, order="at_wing")
    assert (t.red.fate, t.red.lost_to_fire) == (Fate.WING_LOST, True)


@pytest.mark.parametrize(("by_fire", "rolled"), [(True, 2), (True, 12), (False, 12)])
def test_a_wing_that_gives_way_under_fire_is_laid_to_the_guns(by_fire, rolled):
    t = Table(speed=50)
    dice.load(*two(rolled))
    check_wing(t.fight, t.blue, 0, 0, by_fire)
    assert (t.results(Note.WING_CHECK) == [WingCheck.HOLDS]) == (rolled == 2)
    assert t.blue.crippled_by_fire == (by_fire and rolled == 12)
