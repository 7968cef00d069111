"""Releasing bombs, their fall and their scatter (pp. 18 and 34-35)."""

import pytest
from rules.mission.proving_ground import CAR, Ranges, bombs, plane
from rules.table import EAST, dice, two

from aero_env.rules.aeroduel.armour import location
from aero_env.rules.aeroduel.damage import take_hit
from aero_env.rules.aeroduel.mission import falling
from aero_env.rules.aeroduel.mission.records import MAX_BOMBS
from aero_env.rules.aeroduel.terms import Bank, Face, Order, Pitch

BOMBER, THREE = plane(bombs()), plane(bombs(count=3))
LINKED = plane(bombs(count=3, link="stick"), bombs())
TWO_HANDS = plane(bombs(count=3), crew=["pilot", "gunner"])
BAY = plane(mounts=[{"mount": "bomb bay", "weapons": {"weapon": "100-lb bomb", "count": 2}}])
RELEASES = {"bomb", "bomb_now", "stick", "dive_bomb"}


def dropped(table):
    return table.mission.bombs_dropped


def until_it_strikes(table):
    """The phases that it takes."""
    phases = 0
    while table.mission.bombs_falling:
        table.play()
        phases += 1
    return phases


@pytest.mark.parametrize(
    ("second", "drop", "mph_lost"),
    [
        (1, 2.5, 0),
        (2, 7.5, 25),
        (3, 15, 50),
        (4, 25, 75),
        (5, 38, 100),
        (6, 51, 125),
        (7, 64, 150),
    ],
)
def test_the_table_of_a_bombs_progress(second, drop, mph_lost):
    assert falling.fallen(5 * second) == drop
    assert falling.fall_time(drop) == 5 * second
    forward = falling.thrown(300, 5 * second) - falling.thrown(300, 5 * second - 5)
    assert forward == (300 - mph_lost) / 10


def test_a_bomb_from_a_mile_up_goes_195_inches_and_strikes_in_the_30th_second():
    table = Ranges(BOMBER, altitude=352, speed=300).play("bomb_now")
    bomb = table.mission.bombs[0]
    assert bomb.target_y - table.blue.y == 195
    assert 29 * 5 < bomb.phases <= 30 * 5
    assert falling.thrown(300, 11 * 5) < falling.thrown(300, 12 * 5) == 195


def test_a_bomb_strikes_when_and_where_the_table_says():
    """From 7.5" that is two seconds, at 100 and then 75 mph, after the bomber's own move of 2"."""
    table = Ranges(BOMBER, altitude=7.5).put(1, y=2 + 10 + 7.5).play("bomb_now")
    dice.load(6, 6, then=1)
    assert until_it_strikes(table) == 10
    assert table.impacts() == [(Face.TOP, 4)]


@pytest.mark.parametrize(
    ("margins", "count", "bonus"),
    [
        ((0, 1), 1, -2),
        ((-1, -2), 1, 1),
        ((-3, -4), 2, 0),
        ((-5, -6), 3, 0),
        ((-7, -10), 5, 0),
        ((-11, -30), 10, 0),
    ],
)
def test_the_table_of_scatter(margins, count, bonus):
    fight = Ranges(BOMBER).fight
    for margin in margins:
        dice.load(1, *[5] * count)
        assert falling.scatter(fight, margin, 1000.0) == (5 * count + bonus, 0)
        assert dice.faces == []


def test_a_bomb_that_makes_its_roll_by_two_does_not_scatter_and_none_scatters_less_than_nothing():
    fight = Ranges(BOMBER).fight
    assert falling.scatter(fight, 2, 1000.0) == (0, 0)
    dice.load(1, 1)
    assert falling.scatter(fight, 0, 1000.0) == (0, 0)


@pytest.mark.parametrize(
    ("way", "ahead", "right"), [(1, 3, 0), (2, 3, 6), (3, 3, -6), (4, 0, 3), (5, 0, -3), (6, -3, 0)]
)
def test_it_scatters_from_the_bombers_heading_with_dice_for_each_distance(way, ahead, right):
    table = Ranges(BOMBER, altitude=2.5, heading=EAST).play("bomb_now")
    dice.load(*two(8), way, 2, 5)
    until_it_strikes(table)
    bomb = table.mission.bombs[0]
    assert (bomb.target_x, bomb.target_y) == (12 + ahead, -right)


def test_skill_a_computer_and_the_dark_count_but_not_the_height():
    table = Ranges(BOMBER, altitude=15)
    table.change(table.blue.crew[0], gunner_skill=3, computer=2).change(table.fight.sky, gloom=-3)
    dice.load(then=6)
    until_it_strikes(table.play("bomb_now"))
    (check,) = table.checks("bomb")
    assert (check.needed, check.value) == (9, 2)


def test_a_laser_guided_bomb_needs_6():
    laser = {"weapon": "targeting laser", "at": "front"}
    design = plane(bombs(100, "laser-guided"), laser, accessories=["laser guidance link"])
    table = Ranges(design, altitude=2.5).play("bomb_now")
    dice.load(*two(8), then=1)
    until_it_strikes(table)
    assert [(check.needed, check.result) for check in table.checks("bomb")] == [(6, 2)]


def test_a_natural_two_misses():
    table = Ranges(BOMBER, altitude=2.5)
    table.change(table.blue.crew[0], gunner_skill=10).play("bomb_now")
    dice.load(1, 1, 6, 4)
    until_it_strikes(table)
    assert table.mission.bombs[0].target_y == 12 - (4 + 1)


@pytest.mark.parametrize(
    ("state", "order", "goes"),
    [
        ({}, "climb", True),
        ({}, "dive", True),
        ({}, "left_15", True),
        ({}, "roll_left", False),
        ({"bank": Bank.INVERTED}, "", False),
        ({"pitch": Pitch.DIVE}, "steep_dive", False),
    ],
)
def test_the_underside_must_face_the_ground(state, order, goes):
    dice.load(then=6)
    table = Ranges(BOMBER, speed=250, **state).play(f"bomb_now {order}")
    assert (dropped(table), table.blue.acted) == (goes, goes)


@pytest.mark.parametrize(("car_speed", "phases"), [(0, 5), (50, 19)])
def test_the_order_to_bomb_waits_for_the_mark_and_leads_it(car_speed, phases):
    """The bomb goes 10" in 5 phases. The car is 20" off, and covers 0 or 1" a phase."""
    table = Ranges(BOMBER, altitude=2.5).put(1, y=20 + car_speed * 4 / 50, speed=car_speed)
    table.play(*["bomb"] * (phases - 2))
    assert dropped(table) == 0
    assert any(dropped(table.play("bomb")) for _ in range(10))
    dice.load(6, 6, then=6)
    until_it_strikes(table)
    assert abs(table.mission.bombs[0].target_y - table.red.y) <= 1


def test_the_order_to_bomb_holds_when_the_mark_is_wide():
    table = Ranges(BOMBER, altitude=2.5).put(1, x=2.5, y=16).play(*["bomb"] * 6)
    assert dropped(table) == 0


def test_a_release_takes_a_firing_action_and_the_bomb():
    table = Ranges(plane(bombs(count=2))).play("bomb_now")
    assert (dropped(table), table.ground_orders()) == (1, set())
    assert table.turn().ground_orders() == RELEASES
    assert table.turn("bomb_now").ground_orders() == set()


def test_linked_bombs_fall_together_or_one_a_phase():
    assert dropped(Ranges(LINKED).play("bomb_now")) == 3
    table = Ranges(LINKED).play("stick", "", "", "")
    assert list(table.mission.bombs["y"][: dropped(table)]) == [2, 4, 6]


def test_a_bomber_flies_straight_for_one_phase_even_if_a_gunner_dropped():
    table = Ranges(TWO_HANDS).play("bomb_now")
    assert (table.blue.acted, table.maneuvers()) == (0b10, {"straight"})
    assert "left_15" in table.play().maneuvers()


def test_nor_may_it_pull_straight_up_or_down_in_that_phase():
    table = Ranges(BOMBER, speed=250).play("", "", "", "", "bomb_now")
    pitches = table.legal(Order.PITCH)
    assert "dive" in pitches
    assert not pitches & {"zoom_climb", "steep_dive"}


def test_nor_make_a_sudden_dive():
    table = Ranges(TWO_HANDS, altitude=4).put(1, y=12).play("bomb_now", "dive_bomb")
    assert dropped(table) == 1
    dice.load(then=6)
    assert dropped(table.play("dive_bomb")) == 2


def test_a_bomb_that_is_shot_away_cannot_fall_and_one_that_has_gone_stops_no_shots():
    table = Ranges(BOMBER)
    dice.load(then=1)
    take_hit(table.fight, table.blue, Face.UNDER, 102, 0)
    assert (table.change(table.blue).ground_orders(), table.crew_points(0)) == (set(), [3])
    table = Ranges(BOMBER).play("bomb_now")
    take_hit(table.fight, table.blue, Face.UNDER, 101, 0)
    assert table.crew_points(0) == [2]


def test_bay_doors_started_in_turn_5_are_open_after_turn_6():
    table = Ranges(BAY)
    table.change(table.fight, turn=5)
    assert table.ground_orders() == {"bay"}
    assert table.play("", "bay").blue.acted == 1
    assert table.turn().ground_orders() == table.play("", "", "", "").ground_orders() == set()
    assert (table.play().ground_orders(), table.fight.turn) == (RELEASES | {"bay"}, 7)
    assert dropped(table.play("bomb_now")) == 2


def test_doors_whose_last_turn_was_cut_short_still_arrive():
    table = Ranges(BAY).turn("bay")
    assert table.change(table.fight, turn=3).turn().blue.mission.bay_open


def test_an_open_bay_has_no_armour():
    table = Ranges(BAY).turn("bay").turn()
    under = table.blue.armour[Face.UNDER]
    dice.load(then=1)
    take_hit(table.fight, table.blue, Face.UNDER, 1, 0)
    assert (under.plastic, table.crew_points(0)) == (100, [2])
    take_hit(table.fight, table.change(table.blue).turn("bay").turn().blue, Face.UNDER, 1, 0)
    assert (under.plastic, table.crew_points(0)) == (99, [2])


@pytest.mark.parametrize(("section", "lost"), [(1, 1), (2, 0), (3, 1)])
def test_only_the_bays_own_section_is_bare(section, lost):
    """Elsewhere, 13 points go through 12 of metal and into the plastic."""
    table = Ranges("bb-17b").turn("bay").turn()
    dice.load(section, then=2)
    take_hit(table.fight, table.blue, Face.UNDER, 13, 0)
    assert table.blue.armour[location(Face.UNDER, section - 1)].plastic == 20 - lost


def test_the_books_dive_bomber():
    """At 15", 20" from its target and 200 mph: a range of 25", 7 phases, -6, and 12" of scatter."""
    assert falling.dive_range(20, 15) == falling.dive_range(15, 20) == 25
    table = Ranges(BOMBER, altitude=15, speed=200).put(1, y=24)
    dice.load(then=6)
    table.change(table.blue.crew[0], gunner_skill=3).play("dive_bomb")
    dice.load(*two(3), 6, *[6] * 5)
    assert until_it_strikes(table) == 7
    assert table.checks("bomb")[0].value == 3 - 6
    assert table.mission.bombs[0].target_y == 24 - 12


def test_a_third_of_the_lesser_distance_is_rounded_up():
    assert falling.dive_range(20, 16) == 26


def test_a_diagonal_scatter_is_held_to_half_the_range_too():
    dice.load(2, *[3] * 5, *[4] * 5)
    assert falling.scatter(Ranges(BOMBER).fight, -7, 10.0) == pytest.approx((6, 8))


@pytest.mark.parametrize(
    ("inches", "speed", "phase", "phases"),
    [(2, 85, 0, 2), (2, 85, 4, 1), (8.5, 85, 2, 5), (9, 85, 4, 6), (1000, 5, 0, 10_000)],
)
def test_a_dive_bomb_follows_the_movement_chart(inches, speed, phase, phases):
    """85 mph is 2, 1.5, 2, 1 and 2 inches."""
    assert falling.dive_time(inches, speed, phase) == phases


def test_a_sudden_dive_is_d3_and_loses_a_quarter_inch():
    dice.load(then=6)
    table = Ranges(BOMBER, altitude=4).put(1, y=10).play("dive_bomb")
    assert (dropped(table), table.difficulties(), table.blue.altitude) == (1, [3], 3.75)


def test_one_that_is_diving_already_needs_none():
    table = Ranges(BOMBER, altitude=4).put(1, y=10).play("shallow_dive dive_bomb")
    assert (dropped(table), table.difficulties()) == (1, [])


@pytest.mark.parametrize(
    ("order", "x", "y"),
    [("shallow_climb", 0, 10), ("left_15", 0, 10), ("dive roll_left", 0, 10), ("", 8, 10)],
)
def test_a_dive_bomber_waits_unless_it_can_dive_with_level_wings_at_the_mark(order, x, y):
    dice.load(then=6)
    table = Ranges(BOMBER, altitude=4, speed=200).put(1, x, y).play(f"dive_bomb {order}")
    assert dropped(table) == 0


@pytest.mark.parametrize(("y", "goes"), [(15.5, True), (17, False)])
def test_it_waits_for_a_roll_of_12_or_less(y, goes):
    """A range of 16" is -4, so that the bomb would need 13."""
    dice.load(then=6)
    assert dropped(Ranges(BOMBER, altitude=3).put(1, y=y).play("dive_bomb")) == goes


@pytest.mark.parametrize(
    ("dives", "bonus"),
    [([], 0), ([1], 1), ([1, 1, 1], 3), ([1, 1, 1, 1], 3), ([1, 1, 0], 0), ([1, 0, 1], 1)],
)
def test_each_turn_of_an_unbroken_dive_adds_one_up_to_three(dives, bonus):
    dice.load(then=6)
    table = Ranges(BOMBER, altitude=100, speed=150).put(1, y=500)
    for diving in dives:
        table.turn("shallow_dive" * diving)
    table.change(table.blue, altitude=4, speed=100).put(1, y=table.blue.y + 5)
    assert table.play("dive dive_bomb").mission.bombs[0].modifier == bonus - 1


@pytest.mark.parametrize(("speed", "y"), [(200, 10), (100, 6), (100, 10)])
def test_a_dive_bomb_leads_a_moving_car(speed, y):
    dice.load(then=6)
    table = Ranges(BOMBER, CAR, altitude=6, speed=speed).put(1, y=y, speed=50)
    until_it_strikes(table.change(table.blue.crew[0], gunner_skill=6).play("dive_bomb"))
    assert table.impacts() == [(Face.TOP, 24)]


def test_a_full_sky_takes_no_more_bombs():
    table = Ranges(THREE)
    table.mission.bombs["phases_left"] = 100
    table.change(table.mission, bombs_dropped=MAX_BOMBS, bombs_falling=MAX_BOMBS).play("bomb_now")
    assert (dropped(table), table.blue.acted) == (MAX_BOMBS, 0)
    table.mission.bombs[5].phases_left, table.mission.bombs_falling = 0, MAX_BOMBS - 1
    assert table.play("bomb_now").mission.bombs[5].number == MAX_BOMBS


def test_no_record_of_an_earlier_fight_lies_among_this_ones_bombs():
    table = Ranges(THREE, altitude=2.5)
    table.mission.bombs["number"] = 99
    dice.load(then=6)
    table.turn("bomb_now").turn().turn("bomb_now")
    assert list(table.mission.bombs["number"][:2]) == [0, 1]
