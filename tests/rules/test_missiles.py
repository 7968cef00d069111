"""Guided weapons, and the ways to defeat them (pp. 30-31 and 33)."""

import math

import pytest
from hangar.workshop import design
from rules.sky import Sky
from rules.table import EAST, SOUTH, dice, two

from aero_env.rules.aeroduel.advanced.missiles import fly_missile
from aero_env.rules.aeroduel.damage import take_stock
from aero_env.rules.aeroduel.terms import Face, Flight, Note, Order
from aero_env.rules.common import Fate

TARGET = design("plane", weapons={"weapon": "MG", "at": "back"})
CHAFFER = design("plane", weapons={"weapon": "chaff dispenser", "at": "back"})
JAMMER = design("plane", accessories="radar jammer")


def armed(weapon="RGM", *options, **more):
    return design("plane", weapons={"weapon": weapon, "options": options, **more})


def launched(launcher=None, target=TARGET, speed=100, north=30, **red):
    """Blue launches from where it stands, and the missile flies its first phase."""
    sky = Sky(launcher or armed(), target, speed=speed).place_red(north=north, **red)
    return sky.fire("launch"), sky.fight.ordnance.missiles[0]


def attack(sky, missile, *rolls):
    """The aircraft stand still while the missile flies to its end. Later dice show 1."""
    dice.load(*rolls, then=1)
    while missile.phases_left:
        fly_missile(sky.fight, missile)
    return sky.checks("missile")


@pytest.mark.parametrize(
    ("weapon", "options", "inches", "turns"),
    [
        ("RGM", [], 4, 5),
        ("RGM", ["high-speed"], 8, 5),
        ("RGM", ["long-range"], 4, 20),
        ("AAM", [], 16, 10),
        ("AAM", ["high-speed", "long-range"], 32, 40),
    ],
)
def test_a_missile_flies_at_its_speed_until_its_fuel_is_gone(weapon, options, inches, turns):
    sky, missile = launched(armed(weapon, *options), speed=0, north=9000)
    assert attack(sky, missile) == []
    assert (missile.y, sky.fight.ordnance.in_flight) == (inches * 5 * turns, 0)


def test_a_missile_adds_the_launchers_speed_for_five_phases():
    sky, missile = launched(speed=350, north=900)
    places = [missile.y]
    for _ in range(6):
        fly_missile(sky.fight, missile)
        places.append(missile.y)
    assert places == [11, 22, 33, 44, 55, 59, 63]  # 550 mph, and then 200


@pytest.mark.parametrize(("weapon", "inches"), [("RGM", 1), ("AAM", 2)])
@pytest.mark.parametrize("sign", [1, -1])
def test_a_missile_changes_height_by_its_own_limit(weapon, inches, sign):
    _, missile = launched(armed(weapon), north=90, up=10 * sign)
    assert missile.altitude == 50 + inches * sign


def test_a_missile_turns_45_degrees_a_phase_at_most():
    sky, missile = launched()
    sky.place_red(east=-900)
    fly_missile(sky.fight, missile)
    assert math.degrees(math.atan2(missile.east, missile.north)) == pytest.approx(-45)


def test_a_launch_spends_a_missile_and_a_firing_action():
    sky = Sky(armed(count=2)).place_red(north=60).play("launch")
    assert "launch" not in sky.legal(Order.SPECIAL)
    assert "launch" not in sky.turn().turn("launch").legal(Order.SPECIAL)
    assert sky.fight.ordnance.launched == 2


def test_a_destroyed_racks_missiles_are_lost():
    sky = Sky(armed(count=2)).place_red(north=60)
    craft = sky.fight.craft[0]
    assert craft.electronics.missiles == 2
    for rack in craft.electronics.racks[: craft.electronics.rack_count]:
        craft.parts[rack.part].points = 0
    take_stock(sky.fight, craft, True)
    assert craft.electronics.missiles == 0
    assert "launch" not in sky.play().legal(Order.SPECIAL)


@pytest.mark.parametrize(("speed", "count"), [(100, 1), (105, 0)])
def test_above_100_mph_a_missile_must_be_launched_forward(speed, count):
    sky, _ = launched(armed(at="back"), speed=speed, north=-30)
    assert sky.fight.ordnance.launched == sky.blue.acted == count


def test_a_launch_needs_the_target_in_the_racks_arc():
    assert launched(north=-30)[0].fight.ordnance.launched == 0


def test_no_missile_locks_on_to_radarproof_armour():
    sky, _ = launched(target=design("plane", armour={"radarproof": True, "front": 5}))
    assert sky.fight.ordnance.launched == 0


def test_a_craft_that_is_carried_launches_nothing():
    sky = Sky(armed())
    assert "launch" not in sky.change(sky.blue.systems, flight=Flight.CARRIED).legal(Order.SPECIAL)


@pytest.mark.parametrize(("north", "penalty"), [(90, 0), (21, 0), (20, -1), (12, -3)])
def test_a_missile_is_at_minus_1_for_each_4_inches_under_24_at_launch(north, penalty):
    sky, missile = launched(north=north)
    sky.change(sky.red, speed=0).change(sky.blue.crew[0], gunner_skill=3, computer=2)
    assert attack(sky, missile)[0].value == penalty - 1  # the target is end on


@pytest.mark.parametrize(("speed", "penalty"), [(20, 0), (30, -1), (50, -1), (60, -2), (200, -2)])
def test_a_missile_takes_a_third_of_the_speed_penalty_rounded_up(speed, penalty):
    sky, missile = launched(heading=EAST)
    assert attack(sky.change(sky.red, speed=speed), missile)[0].value == penalty + 1  # side on


@pytest.mark.parametrize(
    ("weapon", "total", "impacts"),
    [("RGM", 6, []), ("RGM", 7, [3]), ("RGM", 8, [3]), ("RGM", 9, [3, 7]), ("AAM", 6, [4])],
)
def test_a_missile_that_hits_by_2_also_rams_for_a_fifth(weapon, total, impacts):
    sky, missile = launched(armed(weapon), speed=0, north=40)
    sky.change(sky.red, speed=0).red.design.size_modifier[Face.BACK] = 0
    attack(sky, missile, *two(total))  # a collision at 200 mph is 35d
    assert [event.value for event in sky.events(Note.IMPACT, 1)] == impacts
    assert (sky.red.shot_away > 0) == bool(impacts)


@pytest.mark.parametrize(("heading", "dice_rolled"), [(0, 15), (EAST, 35), (SOUTH, 55)])
def test_a_missile_rams_at_the_collision_speed(heading, dice_rolled):
    sky, missile = launched(speed=0, heading=heading)
    attack(sky, missile, 6, 6)
    assert sky.events(Note.IMPACT, 1)[1].value == dice_rolled // 5


def test_a_missile_kill_is_by_fire():
    sky, missile = launched(armed("AAM"), north=60, heading=SOUTH)
    attack(sky, missile, 6, 6)
    assert (sky.red.fate, sky.red.lost_to_fire) == (Fate.CREW_OUT, True)


def test_a_proximity_fuse_ignores_speed_and_never_rams():
    sky, missile = launched(armed("RGM", "proximity fuse"), heading=EAST)
    assert attack(sky, missile, 6, 6)[0].value == 1
    assert len(sky.events(Note.IMPACT, 1)) == 1


@pytest.mark.parametrize(("options", "attacks"), [([], 0), (["proximity fuse"], 1)])
def test_a_proximity_fuse_reaches_an_inch_and_a_plain_missile_half(options, attacks):
    dice.load(then=1)
    sky, _ = launched(armed("RGM", *options), north=4, up=1.9)
    assert len(sky.checks("missile")) == attacks


@pytest.mark.parametrize(("die", "attacks"), [(4, 0), (5, 1)])
def test_a_jammer_beats_a_missile_on_1_to_4(die, attacks):
    assert len(attack(*launched(target=JAMMER), die)) == attacks


@pytest.mark.parametrize(("heading", "locked"), [(0, False), (EAST, True), (SOUTH, True)])
def test_chaff_breaks_the_lock_of_a_missile_astern(heading, locked):
    sky, missile = launched(target=CHAFFER, heading=heading)
    sky.fire("", red="chaff")
    assert (missile.locked, sky.red.electronics.chaff, sky.red.acted) == (locked, 9, 1)
    assert len(attack(sky, missile)) == locked


@pytest.mark.parametrize(("turns", "locked"), [(1, False), (2, True)])
def test_chaff_lasts_until_the_end_of_the_next_turn(turns, locked):
    sky = Sky(armed(), CHAFFER).place_red(north=30).fire("", red="chaff")
    sky.fight.turn += turns
    assert sky.fire("launch").fight.ordnance.missiles[0].locked == locked


def test_a_missile_whose_target_is_lost_attacks_nobody():
    sky, missile = launched()
    assert attack(sky.change(sky.red, fate=Fate.HIT_GROUND), missile) == []


@pytest.mark.parametrize(("total", "in_flight"), [(11, 1), (12, 0)])
def test_any_hit_at_minus_10_and_range_destroys_a_missile(total, in_flight):
    sky, _ = launched(north=13)  # it is left 7" short
    sky.change(sky.red.crew[0], gunner_skill=4, computer=2)
    dice.load(*two(total))
    (shot,) = sky.fire("", red="shoot_missile").checks("interception", 1)
    assert (shot.value, shot.needed) == (-10 - 1 + 4 + 2, 7)
    assert (sky.fight.ordnance.in_flight, sky.red.weapons[0].shots) == (in_flight, 19)


def test_fire_at_a_missile_can_be_sustained():
    dice.load(then=1)
    sky = Sky(armed(), TARGET).place_red(north=60).play("launch").play(red="shoot_missile").turn()
    sky.play(red="shoot_missile")
    first, second = sky.checks("interception", 1)
    assert (first.value, second.value) == (-10 - 56 // 4, -10 - 40 // 4 + 1)


def test_only_a_missiles_target_can_shoot_at_it_and_only_with_a_gun_that_bears():
    sky, _ = launched(heading=SOUTH)
    sky.change(sky.red)
    assert "shoot_missile" not in sky.legal(Order.SPECIAL)
    assert sky.fire("", red="shoot_missile").red.acted == 0


def test_a_sam_is_fired_as_a_rocket_that_hits_aircraft_on_6():
    dice.load(1, 1)
    sky = Sky(armed("surface-to-air missile")).place_red(north=6).fire()
    assert (sky.events(Note.SHOT)[0].needed, sky.fight.ordnance.launched) == (6, 0)


@pytest.mark.parametrize(("laser", "rocket", "hits"), [(2, None, 0), (12, 3, 0), (12, 4, 1)])
def test_a_guided_rocket_hits_on_4_once_its_laser_has_hit(laser, rocket, hits):
    dice.load(*two(laser), *(two(rocket) if rocket else ()), then=1)
    sky = Sky("mach-pusher").place_red(north=6).fire()
    assert (sky.events(Note.SHOT)[0].needed, len(sky.events(Note.HIT))) == (6, hits)
