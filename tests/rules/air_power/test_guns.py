"""Guns, damage and the order of flight."""

import pytest
from rules.air_power.board import CARD, Jet
from rules.table import dice

from aero_env.rules.air_power import sequence
from aero_env.rules.air_power.charts import CRIPPLED, HEAVY, KILLED, LIGHT, TWO_LIGHT
from aero_env.rules.air_power.damage import take_hit
from aero_env.rules.air_power.guns import (
    OUT_OF_REACH,
    aim_modifier,
    gun_range,
    number_to_hit,
    tracking_bonus,
)
from aero_env.rules.air_power.initiative import set_order_of_flight
from aero_env.rules.air_power.terms import Flight
from aero_env.rules.common import Fate

MISS = 10


def reach(x, y, altitude=10, heading=0, last="level"):
    jet = Jet(last=last, at=(0, 0, heading)).against(x, y, altitude=altitude)
    distance = gun_range(jet.craft, jet.enemy)
    return None if distance == OUT_OF_REACH else distance


def test_the_field_of_fire():
    ahead = [(0, 0), (0, 4), (0, 8), (1, 7), (-1, 7), (0, 12), (1, 3), (2, 6), (0, -4)]
    assert [reach(*place) for place in ahead] == [0, 1, 2, 2, 2, None, None, None, None]
    along_a_hexside = [(2, 0), (4, 0), (4, 2), (2, 2), (6, 0)]
    assert [reach(*place, heading=90) for place in along_a_hexside] == [1, 2, 2, None, None]


def test_height_adds_range_and_bars_some_shots():
    assert [reach(0, 4, altitude) for altitude in (8, 9, 11, 12)] == [None, 1, 1, None]
    assert reach(0, 0, 11) is None
    climbing = [reach(0, 4, altitude, last="zoom_climb") for altitude in range(9, 15)]
    assert climbing == [None, 1, 1, 2, 2, None]
    assert [reach(0, 0, altitude, last="steep_dive") for altitude in (11, 9, 5, 4)] == [
        None,
        0,
        2,
        None,
    ]


def modifier(jet):
    return aim_modifier(jet.craft, jet.enemy)


@pytest.mark.parametrize("y", [0, 4])
def test_the_angle_off_the_tail(y):
    angles = [modifier(Jet().against(0, y, heading)) for heading in range(0, 360, 30)]
    assert angles == [-2, 0, 2, 4, 4, 3, 2, 3, 4, 4, 2, 0]


def test_astern_but_not_aligned_or_nearly_head_on():
    assert modifier(Jet().against(1, 7, 0)) == 0
    assert modifier(Jet().against(1, 7, 180)) == 3


def test_size_damage_and_a_vertical_attack_modify_the_die():
    assert modifier(Jet(size=1).against(0, 4)) == -1
    for points, added in ((LIGHT, 1), (TWO_LIGHT, 1), (HEAVY, 2), (CRIPPLED, 3)):
        jet = Jet().against(0, 4)
        jet.craft.damage = points
        assert modifier(jet) == added - 2
    for flight, added in ((Flight.STEEP_DIVE, 0), (Flight.LEVEL, 1), (Flight.ZOOM_CLIMB, 2)):
        jet = Jet(last="steep_dive").against(0, 0, altitude=9)
        jet.enemy.flight = flight
        assert modifier(jet) == added - 2


def test_tracking_earns_1_for_each_third_of_the_speed_up_to_2():
    jet = Jet(6).against(0, 28).open()
    assert [modifier(jet.give("H")) + 2 for _ in range(5)] == [0, -1, -1, -2, -2]
    assert modifier(Jet(6).against(0, 36).open().fly("H", "H", "H")) == -2  # too far at first
    assert modifier(Jet(6).against(0, 16, 90).open().fly("H", "H")) == 4  # not behind


def test_tracking_serves_the_last_fps_shot_and_ends_with_the_move():
    jet = Jet(6).against(0, 28).open().fly(*["H"] * 5)
    assert jet.give("at_any_odds", MISS).shots() == [(0, 5 + 2 + 2)]
    jet.against(0, 28, 180)  # the enemy has come round, and a reply would have no bonus
    assert modifier(jet) == 2


def chasing(**card):
    """An FP will put it one hex astern, where 5 + 2 hits."""
    return Jet(6, **card).against(0, 8).open()


def test_a_shot_hits_on_the_cards_number_or_less():
    assert chasing().give("at_any_odds", 8).enemy.damage == 0
    jet = chasing().give("at_any_odds", 7, 6)
    assert (jet.enemy.damage, jet.ammunition) == (HEAVY, 5)


def test_a_short_burst_spends_half_and_is_worse_by_1_both_ways():
    assert chasing().give("short_burst", 7).enemy.damage == 0
    jet = chasing().give("short_burst", 6, 7)
    assert (jet.enemy.damage, jet.ammunition) == (LIGHT, 5.5)


def test_an_order_to_fire_spends_nothing_below_its_odds():
    def fires(order, heading):
        return Jet().against(0, 8, heading).open().give(order, then=MISS).ammunition == 5

    assert [fires(f"at_{odds}_odds", 60) for odds in ("good", "fair", "any")] == [False, True, True]
    assert [fires(f"at_{odds}_odds", 90) for odds in ("good", "fair", "any")] == [
        False,
        False,
        True,
    ]


def test_two_shots_a_turn_while_the_ammunition_lasts():
    jet = Jet(3).against(0, 12).open().give("at_any_odds", MISS).give("at_any_odds", MISS)
    assert not jet.offers("at_any_odds")
    assert jet.finish().open().offers("at_any_odds")
    jet = chasing(gun=CARD["gun"] | {"shots": 0.5})
    assert (jet.offers("at_any_odds"), jet.offers("short_burst")) == (False, True)
    assert not jet.give("short_burst", MISS).offers("short_burst")


def test_no_shot_just_after_a_roll_or_its_prep():
    assert chasing().give("lag_roll_left at_any_odds").shots() == []
    jet = Jet(6).against(2, 10).open().give("displacement_roll_right")
    assert jet.give("displacement_roll_right at_any_odds").shots() == []
    assert len(chasing().give("slide_left at_any_odds", MISS).shots()) == 1


def head_on():
    return Jet().against(0, 8, 180).open()


def test_a_target_attacked_head_on_shoots_back_before_damage_is_done():
    jet = head_on().give("at_any_odds", 3, 3, 1, 1)
    assert jet.shots() == [(0, 3), (1, 3)]
    assert (jet.fate, jet.enemy.fate, jet.enemy.ammunition) == (Fate.BROKE_UP, Fate.BROKE_UP, 5)


def test_it_shoots_back_only_within_its_two_shots_and_if_it_chose_to():
    jet = head_on()
    jet.enemy.shots_fired = 2
    assert jet.give("at_any_odds", MISS).shots() == [(0, 3)]
    jet = head_on()
    jet.enemy.tally = Jet().open("hold_fire").tally
    assert jet.give("at_any_odds", MISS).shots() == [(0, 3)]


def after_hit(rating, roll, before=0, vulnerability=0):
    jet = Jet(gun=CARD["gun"] | {"attack_rating": rating}, vulnerability=vulnerability)
    jet.enemy.damage = before
    dice.load(roll)
    take_hit(jet.fight, jet.enemy, jet.craft, False)
    assert (jet.enemy.fate == Fate.BROKE_UP) == (jet.enemy.damage == KILLED)
    return jet.enemy.damage


def test_the_damage_chart():
    assert [after_hit(5, roll) for roll in range(1, 11)] == [9, 9, 9, 6, 6, 3, 3, 2, 1, 1]
    assert [after_hit(rating, 8) for rating in range(1, 11)] == [0, 0, 1, 1, 2, 3, 3, 3, 6, 6]
    assert (after_hit(1, 1, vulnerability=-1), after_hit(4, 9, vulnerability=2)) == (KILLED, 0)


def test_damage_adds_up_and_raises_the_rating():
    assert after_hit(4, 10) == 0
    assert after_hit(4, 10, TWO_LIGHT) == HEAVY
    assert after_hit(4, 6, HEAVY) == CRIPPLED
    assert after_hit(4, 6, CRIPPLED) == KILLED


def damaged(points, speed=5, **card):
    jet = Jet(speed, **card)
    jet.craft.damage = points
    return jet


@pytest.mark.parametrize(
    ("points", "hardest"), [(LIGHT, "bt"), (TWO_LIGHT, "ht"), (CRIPPLED, "tt")]
)
def test_damage_takes_away_the_hardest_turns_and_the_roll_rate(points, hardest):
    jet = damaged(points, traits=["high roll rate"]).open()
    assert not jet.offers("ez_left")
    jet.give("bank_left")
    assert [rate for rate in ("tt", "ht", "bt", "et") if jet.offers(f"{rate}_left")][-1] == hardest


def test_the_other_effects_of_damage():
    assert "vertical_climb" not in damaged(LIGHT, 3, traits=["high pitch rate"]).openings()
    assert [damaged(n).open().fly(*["slide_left"] * 3).x for n in (LIGHT, TWO_LIGHT)] == [-2, 0]
    assert damaged(HEAVY).open("military").accel == 0.75
    assert not damaged(HEAVY, ccc=4).open("zoom_climb").give("H").offers("V2")
    assert not damaged(HEAVY).open().offers("lag_roll_left")
    assert "half_roll_vertical_dive" not in damaged(HEAVY).openings()
    assert damaged(HEAVY, 8).move("afterburner").speed == 7
    assert [damaged(n).begin().offers("afterburner") for n in (HEAVY, CRIPPLED)] == [True, False]


def moves_first(jet, *rolls):
    dice.load(*rolls)
    set_order_of_flight(jet.fight)
    return jet.fight.order_of_flight[0] == 0


def test_the_lower_initiative_moves_first_and_a_tie_is_rolled_again():
    assert moves_first(Jet(), 3, 4)
    assert not moves_first(Jet(), 5, 5, 4, 3)


@pytest.mark.parametrize(
    ("enemy", "advantaged"),
    [
        ((0, 36), True),
        ((0, 40), False),
        ((8, 8, 60), True),
        ((8, 4, 60), False),
        ((0, 8, 0, 26), True),
        ((0, 8, 0, 27), False),
        ((0, 8, 0, 11), True),
        ((0, 8, 0, 10), False),
        ((0, 0), False),
        ((0, 8, 180), False),
    ],
)
def test_an_advantaged_aircraft_moves_later_whatever_it_rolls(enemy, advantaged):
    assert moves_first(Jet(altitude=20).against(*enemy), 1, 10) != advantaged


def test_departed_and_then_stalled_aircraft_move_first():
    jet = Jet().against(0, 8)
    jet.craft.stall = Flight.STALLED
    assert moves_first(jet, 10, 1)
    jet.enemy.stall = Flight.DEPARTED
    assert not moves_first(jet, 1, 10)


def test_enemies_on_one_spot_collide_on_a_1_at_rating_10():
    def meet(*rolls, altitude=10):
        jet = Jet().against(0, 0, altitude=altitude)
        dice.load(*rolls)
        sequence.check_collisions(jet.fight)
        return jet.damage, jet.enemy.fate

    assert meet(2) == meet(altitude=11) == (0, Fate.FLYING)
    assert meet(1, 7, 10) == (HEAVY, Fate.COLLIDED)


def test_a_move_that_ends_off_the_map_forfeits():
    for radius, fate in ((4, Fate.FLYING), (3, Fate.LEFT_ARENA)):
        jet = Jet()
        jet.fight.radius = radius
        assert jet.move().fate == fate


def test_there_is_no_shot_from_beyond_two_hexes():
    jet = Jet().against(0, 4 * 5)
    assert (reach(0, 4 * 5), number_to_hit(jet.craft, jet.enemy)) == (None, 0)


def test_tracking_helps_only_against_the_enemy_that_was_tracked():
    jet = Jet(6).against(0, 4)
    jet.tally.tracking = 4  # two thirds of its speed
    assert tracking_bonus(jet.craft, jet.enemy) == 2
    jet.craft.target = 3
    assert tracking_bonus(jet.craft, jet.enemy) == 0
