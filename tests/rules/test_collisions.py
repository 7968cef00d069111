"""Flying near another aircraft, and into it (p. 24)."""

import pytest
from rules.table import EAST, NORTH, SOUTH, WEST, Table, dice, odds

from aero_env.rules.aeroduel import collisions
from aero_env.rules.aeroduel.armour import soak_collision
from aero_env.rules.aeroduel.records import Armour
from aero_env.rules.aeroduel.terms import Face, Note, Pitch
from aero_env.rules.common import Fate

NEAR, WAKE = ("near_miss", 2), ("wake", 4)


@pytest.mark.parametrize(
    ("east", "north", "up", "blue", "red"),
    [
        (2, 0, 0, [NEAR], [NEAR]),
        (0, 0, 2, [NEAR], [NEAR]),
        (1.5, 0, 1.5, [], []),
        (0, 4, 0, [WAKE], []),
        (0, 4.25, 0, [], []),
        (0, 1.5, 0, [WAKE], [NEAR]),
    ],
)
def test_within_2_inches_is_d2_and_within_4_behind_is_d4(east, north, up, blue, red):
    dice.load(then=6)
    t = Table().place_red(east, north, up).play()
    assert (t.hazards(0), t.hazards(1)) == (blue, red)


def test_the_hazard_comes_on_entry_and_again_as_each_turn_starts():
    t = Table().place_red(east=2)
    assert [len(t.play().hazards()) for _ in range(6)] == [1, 1, 1, 1, 2, 2]


@pytest.mark.parametrize(("apart", "count"), [(0.45, 1), (0.55, 0)])
def test_paths_that_pass_within_half_an_inch_collide_even_in_mid_phase(apart, count):
    dice.load(then=1)
    t = Table(speed=250).place_red(north=5, up=apart, heading=SOUTH, speed=250).play()
    assert len(t.events(Note.COLLISION)) == count


@pytest.mark.parametrize(
    ("speed", "red", "closing", "faces", "after"),
    [
        (150, (0, 3, SOUTH), 250, (Face.FRONT, Face.FRONT), (25, 0)),
        (150, (0, 1, NORTH), 50, (Face.FRONT, Face.BACK), (125, 125)),
        (250, (-2, 5, EAST), 250, (Face.FRONT, Face.RIGHT), (125, 100)),
        (100, (0.75, 0, NORTH - 1), 0, (Face.RIGHT, Face.LEFT), (100, 100)),
    ],
    ids=["head-on", "rear-end", "T-bone", "sideswipe"],
)
def test_each_kind_of_collision(speed, red, closing, faces, after):
    dice.load(then=1)
    east, north, heading = red
    t = Table(speed=speed).place_red(east, north, heading=heading % 24).play()
    assert t.events(Note.COLLISION)[0].value == closing
    assert tuple(t.events(Note.IMPACT, seat)[0].what for seat in (0, 1)) == faces
    assert (t.blue.speed, t.red.speed) == after


def test_each_takes_the_ram_damage_times_the_others_modifier_and_a_microplane_double():
    dice.load(1, 1, 1, 1, 2, then=1)
    t = Table(red="sniper", speed=150).place_red(north=1).play()
    assert [t.events(Note.IMPACT, seat)[0].value for seat in (0, 1)] == [6 * 2 // 3, 6 * 2 * 2]


@pytest.mark.parametrize(
    ("weight", "thirds"), [(2000, 1), (2001, 2), (4000, 2), (8000, 3), (12000, 6), (12001, 9)]
)
def test_the_damage_modifier_by_weight(weight, thirds):
    craft = Table().blue
    craft.design.weight = weight
    assert collisions.thirds_of_mass(craft) == thirds


def test_a_collision_is_a_d5_hazard_and_a_wing_check_for_both():
    dice.load(*[1] * 9, then=6)
    t = Table(speed=150).place_red(north=1).play()
    for seat in (0, 1):
        assert ("collision", 5) in t.hazards(seat)
        assert len(t.events(Note.WING_CHECK, seat)) == 1


def test_a_fast_head_on_collision_destroys_both_and_not_by_fire():
    dice.load(then=4)
    t = Table().place_red(north=3, heading=SOUTH).play()
    assert [(c.fate, c.lost_to_fire) for c in t.fight.craft] == [(Fate.COLLIDED, False)] * 2


def test_a_crash_that_a_collision_causes_is_not_by_fire():
    t = Table(speed=450, handling=20).place_red(north=1, speed=400, pilot_skill=0, handling=-6)
    t.change(t.red.armour[Face.BACK], metal=0)
    dice.load(*[1] * 9, then=6)  # 10 points take the tail, and at 400 mph -6 is XX
    t.play()
    assert (t.red.tail_lost, t.red.fate, t.red.lost_to_fire) == (True, Fate.BROKE_UP, False)


def test_a_square_crossing_favours_neither_seat(monkeypatch):
    monkeypatch.setattr(collisions, "roll_ram_damage", lambda fight, speed: 0)
    monkeypatch.setattr(collisions, "suffer_collision", lambda *details: None)

    def speeds():
        t = Table().place_red(east=2, north=2, heading=WEST)
        t.blue.handling = t.red.handling = 20
        assert t.play().events(Note.COLLISION)
        return t.blue.speed, t.red.speed

    chances = odds(speeds)
    assert chances == {(red, blue): chance for (blue, red), chance in chances.items()}


def test_nose_to_nose_is_head_on_whatever_the_headings():
    dice.load(then=1)
    t = Table(pitch=Pitch.ZOOM_CLIMB).place_red(up=3, pitch=Pitch.STEEP_DIVE)
    assert t.play("zoom_climb", red="steep_dive").events(Note.COLLISION)[0].value == 200


@pytest.mark.parametrize(
    ("damage", "metal", "plastic", "through"),
    [(3, 9, 5, 0), (4, 8, 5, 0), (15, 5, 5, 0), (30, 5, 5, 0), (32, 5, 3, 0), (40, 5, 0, 5)],
)
def test_metal_stops_thrice_its_value_and_loses_a_third_of_that_up_to_half(
    damage, metal, plastic, through
):
    armour = Armour.blank()
    armour.metal, armour.plastic = 10, 5
    assert (soak_collision(armour, damage), armour.metal, armour.plastic) == (
        through,
        metal,
        plastic,
    )
