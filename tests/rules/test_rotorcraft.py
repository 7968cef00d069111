"""Helicopters, tilt-rotors, autogyros and grasshoppers (pp. 6, 11, 15, 26-27 and 32)."""

import pytest
from hangar.workshop import design
from rules.butts import Butts, crash
from rules.sky import Sky
from rules.table import EAST, NORTH, SOUTH, dice, two

from aero_env.rules.aeroduel.advanced.rotors import check_rotor
from aero_env.rules.aeroduel.crashes import NO_AIMED_FIRE
from aero_env.rules.aeroduel.terms import Crash, Flight, Note, Order
from aero_env.rules.common import Fate

CHOPPER = design("helicopter")  # acceleration 10, HC 2, rotors of 6 and 4 points
COAXIAL = design("helicopter", accessories="coaxial rotors")
AUTOGYRO = design("autogyro")  # it stalls at 20 mph
TILT_ROTOR = design("micro", propellers={"at": "wings", "tilt_rotor": True})
JUMP_JET = design("jet", power={"engine": "HP jet", "size": 8, "options": "vectored thrust"})
HOLDS, DAMAGED, FAILED = range(3)


@pytest.fixture(autouse=True)
def lucky(loaded_dice):
    dice.load(then=6)


def both_ways(*names):
    return {each for name in names for each in (name.format("left"), name.format("right"))}


def test_a_helicopter_hovers():
    t = Sky(CHOPPER, speed=0).turn().turn()
    assert (t.blue.y, t.blue.altitude, t.blue.stalled) == (0, 50, False)


def test_a_helicopter_shifts_drifts_and_turns_up_to_45_degrees():
    gentle = both_ways("shift_{}", "drift_{}", "{}_15", "{}_30", "{}_45")
    assert Sky(CHOPPER).legal(Order.MANEUVER) == {"straight", *gentle}


@pytest.mark.parametrize(
    ("order", "difficulty"),
    [("left_15", 1), ("left_30", 2), ("left_45", 3), ("shift_left", 1), ("drift_left", 3)],
)
def test_a_helicopters_maneuvers_need_no_bank_and_cost_no_speed(order, difficulty):
    t = Sky(CHOPPER).turn(order)
    assert (t.difficulties(), t.blue.speed, t.blue.altitude) == ([difficulty], 100, 50)


def test_a_helicopter_turns_before_it_moves():
    t = Sky(CHOPPER).play("right_30")
    assert (t.blue.x, t.blue.y) == pytest.approx((1, 3**0.5))


def test_foils_ease_all_of_a_helicopters_maneuvers_above_60_mph():
    foiled = design("helicopter", accessories="maneuver foils")
    assert Sky(foiled, speed=65).play("drift_left").difficulties() == [2]
    assert Sky(foiled, speed=60).play("drift_left").difficulties() == [3]


def test_a_helicopter_pivots_freely_at_5_mph():
    t = Sky(CHOPPER, speed=5).play("right_90", "right_90")
    assert (t.blue.heading, t.difficulties()) == (SOUTH, [0, 0])


def test_a_rotation_is_d2_and_leaves_it_flying_backwards():
    t = Sky(CHOPPER, speed=20).turn("right_90", "right_90")
    assert (t.blue.heading, t.blue.x, t.blue.y) == pytest.approx((SOUTH, 0, 2))
    assert sum(t.difficulties()) == 2
    assert "right_90" not in Sky(CHOPPER, speed=25).legal(Order.MANEUVER)


def test_it_flies_backwards_at_up_to_20_mph():
    t = Sky(CHOPPER, speed=0).turn("reverse").turn("accelerate_full").turn("accelerate_full")
    assert (t.blue.heading, t.blue.y, t.blue.speed) == pytest.approx((NORTH, -3, 20))
    assert "accelerate_5" not in t.legal(Order.THROTTLE)
    assert "steep_dive" not in t.legal(Order.PITCH)


@pytest.mark.parametrize(("speed", "difficulty"), [(10, 2), (15, 3), (20, 3)])
def test_maneuvers_are_harder_backwards(speed, difficulty):
    t = Sky(CHOPPER, speed=0).turn("reverse")
    assert t.change(t.blue, speed=speed).play("left_15").difficulties() == [difficulty]


@pytest.mark.parametrize(
    ("speed", "order", "forward", "height"),
    [
        (100, "shallow_climb", 9.5, 0.25),
        (100, "climb", 9, 0.5),
        (10, "climb", 0, 0.5),
        (100, "shallow_dive", 10, -0.25),
        (0, "dive", 0, -0.5),
    ],
)
def test_climbing_takes_forward_movement_and_descending_is_free(speed, order, forward, height):
    t = Sky(CHOPPER, speed=speed).turn(order)
    assert (t.blue.y, t.blue.altitude - 50, t.blue.speed) == pytest.approx((forward, height, speed))


def test_a_helicopter_climbs_only_with_speed_to_spend_and_never_zooms():
    assert Sky(CHOPPER, speed=0).legal(Order.PITCH) == {
        "level",
        "shallow_dive",
        "dive",
        "steep_dive",
    }
    assert "zoom_climb" not in Sky(CHOPPER).legal(Order.PITCH)


def test_the_books_dive_and_pull_out():
    t = Sky(CHOPPER, speed=50)
    for _ in range(5):
        t.turn("steep_dive")
    assert (t.blue.speed, t.blue.altitude) == pytest.approx((150, 45))
    for _ in range(10):
        assert t.legal(Order.PITCH) == {"level", "steep_dive"}
        t.turn()
    assert (t.blue.speed, t.blue.altitude) == pytest.approx((100, 50))
    assert "climb" in t.legal(Order.PITCH)


@pytest.mark.parametrize(("speed", "difficulties"), [(40, []), (90, [1])])
def test_a_dive_is_d1_at_two_inches_a_phase(speed, difficulties):
    assert Sky(CHOPPER, speed=speed).turn("steep_dive").difficulties() == difficulties


def test_braking_by_10_is_safe_and_by_15_a_crash_roll():
    safe, hard = Sky(CHOPPER).play("brake_full"), Sky(CHOPPER).play("brake_hard")
    assert (safe.blue.speed, len(safe.events(Note.CRASH_ROLL))) == (90, 0)
    assert (hard.blue.speed, len(hard.events(Note.CRASH_ROLL))) == (85, 1)


def test_a_helicopter_rolls_for_control_as_a_car_does():
    (rolled,) = Sky(CHOPPER).play("left_45").events(Note.CONTROL_ROLL)
    assert (rolled.value, rolled.needed) == (-1, 2)  # an airplane is safe there


def test_a_collision_is_d4():
    dice.load(then=1)
    t = Sky(CHOPPER, CHOPPER, speed=10).place(1, north=1.2, speed=0).play()
    assert ("collision", 4) in t.hazards()


@pytest.mark.parametrize(
    ("totals", "degrees", "drop", "fire", "checks"),
    [
        ((-3, 2), 0, 0.25, 0, 0),
        ((3, 5), 45, 0.5, 0, 0),
        ((6, 8), 45, 1, -3, 0),
        ((9, 11), 45, 1.5, NO_AIMED_FIRE, 1),
        ((12, 18), 90, 0, NO_AIMED_FIRE, 1),
    ],
)
def test_crash_table_4(totals, degrees, drop, fire, checks):
    for total in totals:
        t = crash(Sky(CHOPPER, speed=0), total)
        assert (15 * t.blue.heading, 50 - t.blue.altitude) == (degrees, drop)
        assert (t.blue.crash_fire_modifier, len(t.checks("rotor"))) == (fire, checks)


def test_a_spinout_goes_on_into_a_diving_turn_the_same_way():
    t = crash(Sky(CHOPPER, speed=0), 12).play()
    assert (15 * t.blue.heading, t.blue.altitude, len(t.checks("rotor"))) == (135, 48.5, 2)


def test_a_crash_roll_of_19_destroys_it():
    assert crash(Sky(CHOPPER), 19).blue.fate == Fate.BROKE_UP


def rotor_check(t, total, *rolls):
    dice.load(*two(total), *rolls, then=1)
    check_rotor(t.fight, t.blue, False)
    return t.checks("rotor")[-1]


@pytest.mark.parametrize(
    ("total", "result"), [(7, HOLDS), (8, DAMAGED), (10, DAMAGED), (11, FAILED)]
)
def test_the_rotor_check_table(total, result):
    t = Sky(CHOPPER, speed=0)
    assert rotor_check(t, total).result == result
    assert (t.blue.fate == Fate.ROTOR_LOST) == (result == FAILED)


@pytest.mark.parametrize(
    ("speed", "modifier"),
    [(75, 0), (80, 1), (120, 1), (125, 2), (160, 2), (165, 3), (200, 3), (205, 4)],
)
def test_speed_strains_the_rotor(speed, modifier):
    assert rotor_check(Sky(CHOPPER, speed=speed), 2).value == modifier


def test_a_damaged_engine_adds_1_and_a_shot_rotor_4():
    t = Sky(CHOPPER, speed=0)
    assert rotor_check(t.change(t.part(t.blue, "power plant"), points=1), 2).value == 1
    assert rotor_check(t.change(t.blue.lift, points=5), 2).value == 5


def test_a_damaged_rotor_is_checked_each_turn_and_fails_if_damaged_again():
    t = Sky(CHOPPER, speed=0)
    rotor_check(t, 8)
    dice.load(*two(7), *two(8))
    t.turn().turn()
    assert [check.result for check in t.checks("rotor")] == [DAMAGED, HOLDS, FAILED]
    assert not t.blue.lost_to_fire


@pytest.mark.parametrize(
    ("east", "up", "rolled", "damage"),
    [(4, 0, 10, [4]), (4, 0, 9, []), (5, 0, 12, []), (2, 0.5, 12, [4]), (2, 0.75, 12, [])],
)
def test_broken_blades_hit_what_is_level_and_within_4_inches(east, up, rolled, damage):
    t = Sky(CHOPPER, speed=0).place(1, east=east, up=up)
    rotor_check(t, 11, *two(rolled))
    assert [event.value for event in t.events(Note.IMPACT, 1)] == damage


@pytest.mark.parametrize(("die", "left"), [(1, 5), (5, 5), (6, 4)])
def test_a_hit_takes_a_point_off_a_rotor_or_two_on_a_6(die, left):
    assert Butts(CHOPPER).hit("at_wing", (6, 6, 6), die).blue.lift.points == left


def test_a_helicopter_is_lost_with_its_main_rotor():
    t = Butts(CHOPPER)
    for _ in range(3):
        t.hit("at_wing", (1,), 6)
    assert (t.blue.fate, t.blue.lost_to_fire) == (Fate.ROTOR_LOST, True)


def test_without_a_stabiliser_it_rotates_leftward_at_d4_a_turn():
    t = Butts(CHOPPER, speed=50).hit("at_propeller", (1,), 6).hit("at_propeller", (1,), 6)
    t.cease_fire().play()
    assert (t.blue.heading, t.blue.x, t.blue.y) == pytest.approx((24 - EAST, 0, 1))
    assert t.legal(Order.MANEUVER) == {"straight"}
    assert t.turn().turn().hazards().count(("no_stabiliser", 4)) == 2


def test_coaxial_rotors_share_the_hits_and_the_loss_of_one_is_as_a_stabilisers():
    t = Butts(COAXIAL).hit("at_wing", (1,), 6, 1).hit("at_wing", (1,), 6, 2)
    assert (t.blue.lift.points, t.blue.lift.steering) == (4, 4)
    t.hit("at_wing", (1,), 6, 2).hit("at_wing", (1,), 6, 1)
    assert (t.blue.fate, t.news()) == (Fate.FLYING, ["stabiliser_lost"])
    assert t.hit("at_wing", (1,), 6).hit("at_wing", (1,), 6).blue.fate == Fate.ROTOR_LOST


def unpowered(**state):
    return Sky(CHOPPER, engine_running=False, **state)


def test_auto_rotation_loses_5_mph_and_half_an_inch_a_turn():
    t = unpowered().turn()
    assert (t.blue.speed, t.blue.altitude) == pytest.approx((95, 49.5))
    assert t.legal(Order.PITCH) == {"level"}


def test_a_maneuver_in_auto_rotation_is_harder_and_costs_5_mph():
    t = unpowered().turn("left_15")
    assert (t.difficulties(), t.blue.speed) == ([2], 90)


@pytest.mark.parametrize(("speed", "checks"), [(35, 0), (40, 1)])
def test_diving_past_40_mph_in_auto_rotation_is_a_rotor_check(speed, checks):
    dice.load(then=1)
    t = unpowered(speed=speed).turn("steep_dive")
    assert (t.blue.speed, t.blue.altitude, len(t.checks("rotor"))) == pytest.approx(
        (speed + 5, 49, checks)
    )


def test_auto_rotation_ends_in_a_fall_at_5_mph():
    t = unpowered(speed=10, altitude=5, crippled_by_fire=True).turn().turn()
    assert t.blue.altitude == pytest.approx(5 - 0.5 - 2.25)
    assert (t.turn().blue.fate, t.blue.lost_to_fire) == (Fate.HIT_GROUND, True)


@pytest.mark.parametrize(("total", "result"), [(4, 0), (5, 1), (8, 1), (9, 2)])
def test_the_auto_rotation_landing_table(total, result):
    dice.load(*two(2), *two(total), then=1)
    t = unpowered(speed=15, altitude=0.1, pilot_skill=0).play()
    assert [check.result for check in t.checks("auto_rotation")] == [result]
    assert (len(t.checks("rotor")), t.blue.fate == Fate.HIT_GROUND) == (1, result == 2)


def test_speed_a_damaged_rotor_and_a_wound_spoil_the_landing_and_skill_helps():
    t = unpowered(speed=20, altitude=0.1)
    t.change(t.blue.parts[0], points=2)
    dice.load(*two(8), then=1)
    assert t.play().checks("auto_rotation")[0].value == 4 + 3 + 1 - 2


def test_a_grasshopper_flies_as_a_helicopter():
    t = Sky(design("grasshopper"), speed=0).play("right_90")
    assert (t.blue.heading, t.blue.handling, t.blue.lift.points, t.blue.lift.steering) == (
        EAST,
        2,
        5,
        3,
    )


def test_a_tilt_rotor_converts_with_a_firing_action_and_flies_as_a_helicopter():
    t = Sky(TILT_ROTOR, speed=40).play("convert")
    assert (t.blue.systems.flight, t.blue.acted) == (Flight.ROTOR, 1)
    assert (t.blue.design.acceleration, t.blue.design.top_speed) == (20 - 10, 50)
    t.turn().turn("convert")
    assert t.blue.systems.flight == Flight.WINGS


def test_a_tilt_rotor_hovers_even_with_damaged_wings_and_cannot_then_convert():
    t = Sky(TILT_ROTOR, speed=40, stall_speed_gained=5).turn("convert")
    for _ in range(4):
        t.turn("brake_10")
    assert (t.blue.speed, t.blue.altitude) == (0, 50)
    assert "convert" not in t.legal(Order.SPECIAL)


@pytest.mark.parametrize(("speed", "modifiers"), [(50, []), (65, [3])])
def test_tilted_rotors_strain_the_wings_above_50_mph(speed, modifiers):
    dice.load(then=1)
    t = Sky(TILT_ROTOR, speed=speed).turn("convert")
    assert [event.value for event in t.events(Note.WING_CHECK)] == modifiers


def test_a_tilt_rotor_with_a_high_stall_speed_converts_back_at_50_mph():
    t = Sky(TILT_ROTOR, speed=45).turn("convert")
    assert "convert" not in t.change(t.blue, stall_speed_gained=30).legal(Order.SPECIAL)
    assert "convert" in t.change(t.blue, speed=50).legal(Order.SPECIAL)


def test_a_tilt_rotor_checks_a_wing_in_place_of_a_rotor():
    t = crash(Sky(TILT_ROTOR, speed=40).turn("convert"), 9)
    assert (len(t.events(Note.WING_CHECK)), t.checks("rotor")) == (1, [])


def test_a_hovering_jet_cannot_auto_rotate():
    t = Sky(JUMP_JET, speed=150).turn("convert")
    assert t.blue.systems.flight == Flight.ROTOR
    assert t.change(t.blue, engine_running=False).turn().blue.altitude == pytest.approx(50 - 2.25)


@pytest.mark.parametrize(
    ("order", "difficulty", "cost"), [("left_45", 3, 15), ("drift_left", 3, 10)]
)
def test_an_autogyro_maneuvers_as_a_microplane_with_no_bank(order, difficulty, cost):
    t = Sky(AUTOGYRO).turn(order)
    assert (t.difficulties(), t.blue.speed) == ([difficulty], 100 - cost)


def test_an_autogyro_climbs_with_at_most_half_its_speed():
    t = Sky(AUTOGYRO).turn("climb")
    assert (t.blue.y, t.blue.altitude, t.blue.speed) == pytest.approx((5, 52.5, 90))
    assert "zoom_climb" not in t.legal(Order.PITCH)


def test_an_autogyro_dives_as_a_helicopter():
    t = Sky(AUTOGYRO).turn("steep_dive")
    assert (t.blue.altitude, t.blue.speed) == pytest.approx((49, 100 + 20 + 10))
    assert t.turn().blue.altitude == pytest.approx(49.5)


def test_a_slow_autogyro_accelerates_if_it_can_and_else_auto_rotates():
    assert Sky(AUTOGYRO, speed=15).turn().blue.altitude == 50
    t = Sky(AUTOGYRO, speed=15, engine_running=False).turn("left_15")
    assert (t.blue.altitude, t.blue.heading) == pytest.approx((49.5, 23))


def test_an_autogyro_crashes_on_table_7_with_rotor_checks():
    t = crash(Sky(AUTOGYRO, speed=50), 7)
    assert [event.what for event in t.events(Note.CRASH)] == [Crash.DIVING_TURN]
    assert (len(t.checks("rotor")), t.events(Note.WING_CHECK)) == (1, [])


def test_a_damaged_rotor_counts_only_for_its_points_in_a_helicopters_health():
    """Unlike an envelope, which sets a ceiling on it."""
    t = Sky(CHOPPER)
    health = [t.change(t.blue.lift, points=left).blue.condition.health for left in (5, 2)]
    assert 1 - health[1] == pytest.approx(4 * (1 - health[0]))
    assert health[1] > 0.5
