"""SF21-SF30. At 100 mph a turn is 45.72 m, and a climb gains 11.43 m in 22.86."""

from fractions import Fraction

import numpy as np
import pytest
from rules.table import SOUTH, dice, odds
from star_frontiers.heavens import HELICOPTER, INCH, JET, Outing

from aero_env.rules.aeroduel.terms import Crash, Note
from aero_env.rules.star_frontiers import low_flight
from aero_env.rules.star_frontiers.lookout import feel
from aero_env.rules.star_frontiers.terrain import NONE, screen_between

WIDE = (-100, 100)


def meets(table, *orders):
    """Whether these turns bring it up against an obstacle."""
    dice.load(then=50)
    for each in orders or [""]:
        table.turn(each)
    return bool(table.happened("meets_obstacle"))


@pytest.mark.parametrize(("fine", "east", "top"), [(False, 50, 50), (True, 10, 30)])
def test_sf21_the_fine_scale_has_smaller_squares_and_steps(fine, east, top):
    table = Outing(fine=fine).build("building", (1, 8), (1, 8), 22)
    assert table.heavens.terrain.obstacles[0].east * INCH == pytest.approx(east)
    assert table.tops() == [top]


def test_sf21_an_aerial_square_is_ten_ground_squares():
    assert Outing().heavens.terrain.square / Outing(
        fine=True
    ).heavens.terrain.square == pytest.approx(10)


@pytest.mark.parametrize("ground", [0, 100])
@pytest.mark.parametrize(
    ("height", "dives"), [(15, set()), (16, {"shallow_dive"}), (22, {"shallow_dive", "dive"})]
)
def test_sf22_no_dive_may_end_under_10_m(outing, ground, height, dives):
    table = outing().build("hill", WIDE, WIDE, ground) if ground else outing()
    legal = table.put(0, 0, ground + height).legal("pitch")
    assert {pitch for pitch in legal if "dive" in pitch} == dives


def test_sf22_landing_and_hovering_are_let_off():
    def may_descend(table, speed):
        return "shallow_dive" in table.put(0, 0, 9, speed=speed).legal("pitch")

    assert may_descend(Outing(HELICOPTER), 20)
    assert not may_descend(Outing(HELICOPTER), 25)
    table = Outing()
    assert may_descend(table.change(table.blue.systems, runway_near=True), 100)
    assert may_descend(Outing(floor=False), 100)


@pytest.mark.parametrize(("height", "hazard"), [(20, True), (50, True), (50.1, False)])
@pytest.mark.parametrize("kind", ["trees", "wire"])
def test_sf23_an_obstacle_is_a_hazard_up_to_its_height(outing, kind, height, hazard):
    table = outing().build(kind, WIDE, (0, 50), 50)
    assert table.tops() == [50]
    assert meets(table.put(0, -20, height)) == hazard


def test_sf23_a_fast_craft_cannot_skip_a_thin_wire():
    table = Outing(JET, fine=True).build("wire", WIDE, (10, 15), 30)
    assert meets(table.put(0, 0, 25, speed=500))


def test_sf24_a_hill_raises_what_stands_on_it():
    table = Outing().build("hill", (0, 100), (0, 100), 50)
    table.build("building", (50, 100), (0, 50), 125).build("building", (100, 150), (0, 50), 125)
    assert table.tops() == [50, 200, 150]


@pytest.mark.parametrize(
    ("height", "order", "stopped"), [(90, "climb", False), (88, "climb", True), (90, "", True)]
)
def test_sf25_from_its_level_only_a_climb_that_ends_above_it_passes(outing, height, order, stopped):
    table = outing().build("hill", WIDE, (0, 50), 100).put(0, -1, height)
    assert meets(table, order) == stopped


@pytest.mark.parametrize(("north", "stopped"), [(-49, True), (-50, False)])
def test_sf26_from_lower_down_it_needs_a_clear_square(north, stopped):
    table = Outing(JET).build("hill", WIDE, (0, 50), 100).put(0, north, 48, speed=500)
    assert meets(table, "climb") == stopped  # which gains 57 m in 114


@pytest.mark.parametrize(("design", "stopped"), [("killerhawk", True), (HELICOPTER, False)])
def test_sf26_a_vtol_needs_none(design, stopped):
    table = Outing(design, fine=True).build("hill", WIDE, (0, 50), 100).put(0, -1, 89)
    table.blue.climb_rate = 12 / 5 / INCH
    hill = table.heavens.terrain.obstacles[0]
    table.blue.altitude += table.blue.climb_rate
    assert low_flight.climbs_over(table.fight, table.blue, hill) != stopped


def test_sf26_evasion_leaves_it_where_the_turn_began_and_facing_back(outing):
    table = outing().build("hill", WIDE, (0, 50), 100).put(0, -40, 30)
    dice.load(80, 11)
    assert table.turn().where() == pytest.approx((0, -40, 30))
    assert (table.fate(), table.blue.heading) == ("flying", SOUTH)


def test_sf26_one_that_is_out_of_control_cannot_evade(outing):
    table = outing().build("hill", WIDE, (0, 50), 100).put(0, -1, 30, pending_crash=Crash.SPIN)
    dice.load(then=1)
    assert (table.play().fate(), table.happened("evasion_check")) == ("hit_obstacle", [])


@pytest.mark.parametrize(("level", "per_cent"), [(2, 15), (3, 10), (4, 10), (5, 5)])
def test_sf27_an_evasion_that_succeeds_may_still_crash(level, per_cent):
    table = Outing(full=False)
    table.blue.pilot_skill = level - 1
    survives = odds(lambda: bool(low_flight.evade(table.fight, table.blue)))[True]
    assert survives == Fraction(min(50 + 10 * level, 95), 100) * Fraction(100 - per_cent, 100)


@pytest.mark.parametrize(
    ("speed", "order", "stopped"),
    [(100, "shallow_dive", True), (250, "shallow_dive", False), (100, "", False)],
)
def test_sf28_a_descent_past_it_must_end_a_clear_square_away(outing, speed, order, stopped):
    table = outing(floor=False).build("trees", WIDE, (-50, 0), 50).put(0, -0.1, 53, speed=speed)
    assert meets(table, order) == stopped


@pytest.mark.parametrize(("speed", "stopped"), [(20, False), (25, True)])
def test_sf28_unless_it_hovers(speed, stopped):
    table = Outing(HELICOPTER, floor=False).build("trees", WIDE, (-50, 0), 50)
    table.put(0, -0.1, 51.5, speed=speed)
    assert meets(table, "dive") == stopped


def test_sf29_it_may_pass_along_a_side(outing):
    assert not meets(outing().build("hill", (0, 50), (0, 50), 100).put(-0.1, -20, 30), "", "")


def test_sf29_but_not_across_a_corner(outing):
    table = outing().build("hill", (0, 50), (-50, 0), 100)
    assert meets(table.put(-2, -3, 30, heading=3))  # both ends of its first move are clear


def test_sf29_nor_between_diagonal_neighbours(outing):
    table = outing().build("hill", (0, 50), (-50, 0), 100).build("hill", (-50, 0), (0, 50), 100)
    assert meets(table.put(-20, -20, 30, heading=3))


@pytest.mark.parametrize(
    ("kind", "speed", "dice_rolled", "points"),
    [("hill", 100, 13, 2), ("building", 100, 16, 1), ("building", 150, 23, 0)],
)
def test_sf30_a_crash_wrecks_the_craft_and_injures_the_crew(
    outing, kind, speed, dice_rolled, points
):
    table = outing().build(kind, WIDE, (0, 50), 100).put(0, -1, 39, speed=speed)
    dice.load(81, then=2)
    assert table.play().fate() == "hit_obstacle"
    (injury,) = table.happened("injury")
    assert (injury.needed, injury.roll, injury.result) == (dice_rolled, 2 * dice_rolled, points)
    assert len(table.events(Note.IMPACT)) == 1


@pytest.mark.parametrize(
    ("kind", "height", "hidden"), [("hill", 50, True), ("hill", 51, False), ("wire", 50, False)]
)
def test_terrain_blocks_sight_and_fire_whatever_the_instruments(outing, kind, height, hidden):
    table = outing().build(kind, WIDE, (0, 50), 50)
    table.fit_radar(table.blue)
    table.put(0, -20, height).put(0, 70, height, table.red)
    assert (table.blue.sighting.hidden, table.legal("fire") == {"hold"}) == (hidden, hidden)


def test_terrain_breaks_a_missiles_lock_and_stops_it():
    table = Outing(JET, JET).put(0, -400, 90, speed=300)
    dice.load(then=6)
    table.put(0, 600, 90, table.red, speed=300).play("launch")
    table.build("hill", WIDE, (0, 50), 100).change(table.blue, x=100).turns(2)
    assert len(table.happened("missile_stopped")) == 1
    assert (table.fight.ordnance.in_flight, table.red.condition.health) == (0, 1)


@pytest.mark.parametrize(("height", "locked"), [(50, True), (100, False)])
def test_a_missile_keeps_its_lock_over_terrain_that_does_not_screen_its_target(height, locked):
    table = Outing(JET, JET).put(0, -400, 90, speed=300)
    dice.load(then=6)
    table.put(0, 600, 90, table.red, speed=300).play("launch")
    table.build("hill", WIDE, (0, 50), height).change(table.blue, x=100).play()
    assert table.fight.ordnance.missiles[0].locked == locked


def test_lines_of_sight_agree_with_a_walk_along_them():
    random, table = np.random.default_rng(0), Outing(full=False)
    corners = random.integers(-30, 30, (60, 2)) * 50  # some lie beyond the last strips
    heights = random.integers(1, 5, 60) * 50
    for (east, north), height in zip(corners, heights, strict=True):
        table.build("hill", (east, east + 150), (north, north + 100), height)
    answers = []
    for start, end in random.uniform((-1600, -1600, 0), (1600, 1600, 300), (200, 2, 3)):
        walk = np.linspace(start, end, 4000)[:, None]
        over = ((walk[..., :2] >= corners) & (walk[..., :2] <= np.add(corners, (150, 100)))).all(
            axis=2
        )
        answers.append((over & (walk[..., 2] <= heights)).any())
        found = screen_between(table.heavens.terrain, tuple(start / INCH), tuple(end / INCH))
        assert (found != NONE) == answers[-1]
    assert 50 < sum(answers) < 150


def test_feelers_give_the_range_to_what_is_in_the_way():
    table = Outing().build("hill", (-500, 0), (100, 150), 100).build("trees", WIDE, (-50, 50), 50)
    seen, near = table.put(-20, 0, 80).observe(), 100 - 2 * INCH  # less the berth that they give it
    assert seen["terrain.ahead"] == pytest.approx(1 - near / 200)
    assert seen["terrain.left_45"] == pytest.approx(1 - near * 2**0.5 / 200)
    assert seen["terrain.right_45"] == seen["terrain.left_90"] == 0
    assert seen["terrain.clearance"] == pytest.approx(30 / INCH / 30)
    assert seen["terrain.skyline"] == pytest.approx(20 / INCH / 30)
    assert table.put(-20, 0, 111).observe()["terrain.ahead"] == 0


def test_the_scripted_pilots_feel_just_what_is_observed():
    random, table = np.random.default_rng(1), Outing(full=False)
    for east, north in random.integers(-10, 10, (20, 2)) * 50:
        table.build("hill", (east, east + 100), (north, north + 50), 100)
    for east, north, heading in random.integers((-500, -500, 0), (500, 500, 24), (30, 3)):
        seen = list(table.put(east + 0.5, north + 0.5, 50, heading=heading).observe().values())
        felt = [
            feel(table.heavens.terrain, table.blue, steps, 200 / INCH) for steps in range(-6, 7)
        ]
        assert seen[:13] == pytest.approx([1 - inches * INCH / 200 for inches in felt], abs=1e-6)
