"""Cars, AA mounts and foot patrols (p. 35, and the base game)."""

import pytest
from rules.mission.proving_ground import CAR, PATROL, Ranges, plane, variant
from rules.table import WEST, dice, two

from aero_env.rules.aeroduel.control import handling_class, threaten
from aero_env.rules.aeroduel.damage import damage_part, take_hit
from aero_env.rules.aeroduel.sequence import face_all_hazards
from aero_env.rules.aeroduel.targeting import NO_AIMED_FIRE
from aero_env.rules.aeroduel.terms import Crash, Face, Hazard, Note, PartKind
from aero_env.rules.common import Fate

TWIN_GUNS = {"weapon": "autocannon", "count": 2, "link": "guns"}
FLAK = variant("flak-pit", mounts={"mount": "fixed AA mount", "armour": 20, "weapons": TWIN_GUNS})
AA_MOUNT = {"mount": "AA mount", "weapons": "machine gun"}
PICKUP = variant(CAR, body="pickup", mounts=[AA_MOUNT], armour={"front": 1})


def parts_of(craft, kind):
    return [index for index, part in enumerate(craft.parts) if part.kind == kind and part.full]


def fires(table, x, y, altitude=1):
    """Whether Blue fires in the next phase, at a helicopter that hovers there."""
    dice.load(then=1)
    before = len(table.events(Note.SHOT))
    table.put(1, x, y, altitude=altitude, speed=0).play("at_any_odds")
    return len(table.events(Note.SHOT)) > before


def test_a_car_follows_the_movement_chart():
    table = Ranges(CAR, speed=85)
    assert [table.play().blue.y for _ in range(5)] == [2, 3.5, 5.5, 6.5, 8.5]


@pytest.mark.parametrize(
    ("order", "speed", "difficulties"),
    [("accelerate_full", 55, []), ("brake_full", 40, []), ("brake_hard", 35, [1])],
)
def test_it_brakes_10_freely_and_15_at_d1(order, speed, difficulties):
    table = Ranges(CAR, speed=50).play(order)
    assert (table.blue.speed, table.difficulties()) == (speed, difficulties)


@pytest.mark.parametrize(
    ("order", "difficulty", "x", "heading"),
    [
        ("shift_right", 1, 0.25, 0),
        ("drift_left", 3, -0.5, 0),
        ("right_30", 2, 0.5, 2),
        ("left_90", 6, -1, 18),
    ],
)
def test_it_maneuvers_before_it_moves_and_loses_no_speed(order, difficulty, x, heading):
    dice.load(then=6)
    table = Ranges(CAR, speed=50).play(order)
    assert table.difficulties() == [difficulty]
    assert (table.blue.x, table.blue.heading) == (pytest.approx(x), heading)
    assert table.turn().blue.speed == 50


def test_a_maneuver_needs_a_full_inch_and_is_never_a_roll():
    assert Ranges(CAR, speed=5).maneuvers() == {"straight"}
    assert not Ranges(CAR, speed=10).maneuvers() & {"roll_left", "left_135", "reverse"}


@pytest.mark.parametrize(("rolled", "result"), [(3, Crash.SHIFT), (8, Crash.SEVERE_TURN)])
def test_a_failed_maneuver_goes_to_crash_table_1(rolled, result):
    """The roll has +1 for 50 mph, -2 for D1 and -2 for skill."""
    dice.load(1, *two(rolled + 2))
    table = Ranges(CAR, speed=50, handling=-2).play("left_15")
    assert [(each.value, each.result) for each in table.events(Note.CRASH_ROLL)] == [(-3, result)]


@pytest.mark.parametrize(
    ("total", "steps", "to_hit"),
    [
        (4, 1, -3),
        (5, 2, -6),
        (8, 2, -6),
        (9, 1, NO_AIMED_FIRE),
        (10, 1, NO_AIMED_FIRE),
        (11, 2, NO_AIMED_FIRE),
        (14, 2, NO_AIMED_FIRE),
        (15, 3, NO_AIMED_FIRE),
    ],
)
def test_a_failed_hazard_goes_to_crash_table_2(total, steps, to_hit):
    """The roll has +1 for 50 mph and -2 for skill, so a D4 hazard leaves it as it is."""
    extra = max(0, total - 12)
    table = Ranges(CAR, speed=50, handling=-6)
    threaten(table.blue, Hazard.ROAD, 4 + extra)
    dice.load(1, *two(total - extra), then=1)
    face_all_hazards(table.fight)
    assert min(table.blue.heading, 24 - table.blue.heading) == steps
    assert table.blue.crash_fire_modifier == to_hit
    assert len(table.events(Note.CRASH_ROLL)) == (total >= 9)


def test_off_the_road_it_is_harder_to_handle_until_it_is_back():
    table = Ranges(CAR, speed=50, x=3)
    table.change(table.site, highway_width=4).play()
    assert handling_class(table.blue) == 0
    dice.load(1, then=3)
    table.change(table.blue, handling=-2).play("left_15")
    assert table.difficulties() == [2]
    assert table.events(Note.CRASH_ROLL)[0].value == 1 - 1 - 3 - 2
    assert handling_class(table.put(0).play().blue) == 3


def test_the_ditch_wrecks_it():
    table = Ranges(CAR, speed=50, x=-0.5, heading=WEST)
    assert table.change(table.site, highway_width=4).play().blue.fate == Fate.FLYING
    assert table.play().blue.fate == Fate.WRECKED


def test_a_lost_tyre_takes_2_from_its_class_and_all_its_status():
    table = Ranges(CAR, speed=10)
    damage_part(table.fight, table.blue, parts_of(table.blue, PartKind.PROPELLER)[0], 9, False)
    assert (handling_class(table.blue), table.blue.handling) == (1, -6)
    dice.load(then=6)
    assert table.play().hazards() == [("tyre_lost", 6)]


@pytest.mark.parametrize(
    ("speed", "running", "shots", "killed"),
    [(0, False, 0, True), (20, False, 0, False), (0, True, 0, False), (0, False, 1, False)],
)
def test_a_car_is_killed_when_it_can_neither_move_nor_fire(speed, running, shots, killed):
    table = Ranges(CAR, speed=speed, engine_running=running)
    table.change(table.blue.weapons[0], shots=shots).turn()
    assert (table.blue.fate == Fate.WRECKED) == killed


def test_a_hit_from_above_meets_the_turrets_gun_first():
    table = Ranges(CAR)
    take_hit(table.fight, table.blue, Face.TOP, 35 + 2, 0)
    assert table.blue.parts[table.blue.weapons[0].part].points == 1


def test_an_aa_mount_turns_a_quarter_once_a_turn():
    assert fires(Ranges(FLAK, "mule"), 10, 0)
    assert fires(Ranges(FLAK, "mule"), -10, 0)
    table = Ranges(FLAK, "mule")
    assert [fires(table, 0, -10) for _ in range(6)] == [False] * 5 + [True]


def test_it_fires_overhead_only_in_the_quarter_that_it_faces():
    assert fires(Ranges(FLAK, "mule"), 0, 2, altitude=10)
    assert not fires(Ranges(FLAK, "mule"), 0, -2, altitude=10)


def test_one_on_a_pickup_cannot_fire_forward():
    table = Ranges(PICKUP, "mule")
    assert not any(fires(table, 0, 10) for _ in range(11))
    assert fires(Ranges(PICKUP, "mule"), 0, -10)


def test_like_guns_on_a_mount_are_plus_one():
    table = Ranges(FLAK, "mule")
    fires(table, 0, 10)
    assert [shot.needed for shot in table.events(Note.SHOT)] == [6 - 1] * 2


def test_a_fixed_mount_has_one_piece_of_armour_and_dies_with_its_guns():
    table = Ranges(FLAK)
    for face in Face:
        take_hit(table.fight, table.blue, face, 3, 0)
    assert table.blue.armour["plastic"].sum() == 20 - 18
    first, second = parts_of(table.blue, PartKind.WEAPON)
    assert table.change(table.blue.parts[first], points=0).turn().blue.fate == Fate.FLYING
    assert table.change(table.blue.parts[second], points=0).turn().blue.fate == Fate.WRECKED


@pytest.mark.parametrize(("target", "altitude", "needed"), [("mule", 2, 6), (CAR, 0, 11)])
def test_a_sam_needs_11_against_the_ground(target, altitude, needed):
    table = Ranges(plane({"weapon": "surface-to-air missile", "at": "front"}), target, altitude=2)
    fires(table, 0, 10, altitude)
    assert [shot.needed for shot in table.events(Note.SHOT)] == [needed]


@pytest.mark.parametrize(
    ("x", "y", "altitude", "reaches"),
    [(0, -19, 2, True), (0, 0, 20, True), (19, 0, 2, True), (0, 20, 2, False)],
)
def test_a_patrol_fires_in_any_direction_to_20_inches(x, y, altitude, reaches):
    assert fires(Ranges(PATROL, "mule"), x, y, altitude) == reaches


def test_a_patrol_is_minus_3_to_hit_and_a_hit_strikes_one_person():
    table = Ranges("mule", PATROL, altitude=2, speed=0)
    dice.load(6, 6, 4, 2, then=6)
    table.put(1, y=3).play("at_any_odds")
    assert table.modifiers()["target_size"] == -3
    assert sorted(table.crew_points()) == [2, 6]


@pytest.mark.parametrize(("visibility", "marked"), [(30, True), (3, False)])
def test_a_unit_that_cloud_hides_is_not_a_mark(visibility, marked):
    table = Ranges(plane(), altitude=2).put(1, y=40)
    table.fight.sky.clouds[0] = (0, 20, 1, 5, 0)  # 10" of it lie between them
    table.change(table.fight.sky, cloud_count=1, visibility=visibility).keep_log()
    assert table.blue.mission.mark.exists == marked
