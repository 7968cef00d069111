"""Jet engines, vectored thrust, special wings and the sound barrier (pp. 5, 7-8, 22-23 and 32)."""

import pytest
from hangar.workshop import design
from rules.sky import Sky
from rules.table import Table, dice, odds, two

from aero_env.rules.aeroduel.advanced.steps import finish_fire
from aero_env.rules.aeroduel.control import is_powered, roll_for_crash
from aero_env.rules.aeroduel.crew import check_gloc
from aero_env.rules.aeroduel.damage import damage_part, penetrate, take_stock
from aero_env.rules.aeroduel.terms import Bank, Face, Flight, Note, Order, Pitch
from aero_env.rules.common import Fate

ENGINE = {"engine": "HP jet", "size": 8}
JET = design("jet", fuel=100)
TWIN = design("jet", fuel=100, power=ENGINE | {"size": 4, "count": 2, "options": "afterburner"})
HARRIER = design("jet", fuel=100, power=ENGINE | {"size": 10, "options": "VT"})
VIFFS = {"viff", "pop_up", "roll_and_dive"}


def strike(sky, index, damage, *rolls):
    """Weapons damage a part of Blue. Its pilot is part 0, and then come its jets and its tank."""
    dice.load(*rolls)
    damage_part(sky.fight, sky.blue, index, damage, False)
    take_stock(sky.fight, sky.blue, True)
    finish_fire(sky.fight)
    assert not dice.faces
    return sky


def test_an_afterburner_gives_the_second_rating_until_it_is_switched_off():
    sky = Sky("goshawk", speed=300).turn("afterburner", "accelerate_full")
    assert (sky.blue.speed, sky.blue.design.top_speed) == (325, 1200)
    sky.turn("afterburner", "accelerate_full")
    assert (sky.blue.speed, sky.blue.design.top_speed) == (345, 905)


def test_switching_an_afterburner_is_a_firing_action():
    sky = Sky("goshawk", speed=300).play("afterburner")
    assert (sky.legal(Order.FIRE), sky.legal(Order.SPECIAL)) == ({"hold"}, {"none"})
    assert "afterburner" not in Sky(JET, speed=300).legal(Order.SPECIAL)


def test_an_afterburner_burns_a_gallon_an_engine_in_each_turn_that_it_runs_at_all():
    sky = Sky(TWIN, speed=300)
    orders = ["", "afterburner", "", "afterburner", ""]
    assert [sky.turn(each).blue.systems.fuel for each in orders] == [100, 98, 96, 94, 94]


def test_the_engines_stop_with_the_last_of_the_fuel():
    dice.load(then=6)
    sky = Sky(TWIN, speed=300)
    sky.change(sky.blue.systems, fuel=2).turn("afterburner")
    assert not is_powered(sky.blue)
    assert sky.news() == ["out_of_fuel"]
    assert not sky.blue.crippled_by_fire
    assert "afterburner" not in sky.legal(Order.SPECIAL)


@pytest.mark.parametrize(
    ("tank", "die", "left"),
    [("economy", 1, 80), ("heavy-duty", 4, 20), ("economy", 6, 0), ("racing", 6, 70)],
)
def test_a_breached_tank_leaks_20_per_cent_a_pip_or_5_if_it_is_compartmented(tank, die, left):
    sky = Sky(design("jet", fuel={"gallons": 100, "tank": tank}), speed=300)
    assert strike(sky, 2, 4, die).blue.systems.fuel == left


def test_a_breached_tank_has_half_its_points_and_a_second_breach_empties_it():
    sky = Sky(design("jet", fuel={"gallons": 100, "tank": "duelling"}), speed=300)
    assert strike(sky, 2, 7).blue.systems.fuel == 100
    assert strike(sky, 2, 1, 2).blue.systems.fuel == 90
    assert strike(sky, 2, 3).blue.systems.fuel == 90
    assert strike(sky, 2, 1).blue.systems.fuel == 0
    assert sky.blue.crippled_by_fire
    assert not is_powered(sky.blue)


@pytest.mark.parametrize(
    ("die", "powered", "burning", "points"),
    [
        (1, True, False, 7),
        (2, True, False, 7),
        (3, False, False, 7),
        (4, True, True, 7),
        (5, False, False, 0),
    ],
)
def test_a_damaged_jet_rolls_on_the_critical_table(die, powered, burning, points):
    blue = strike(Sky(JET, speed=300), 1, 1, die).blue
    assert (is_powered(blue), blue.burning, blue.parts[1].points) == (powered, burning, points)


def test_an_exploding_jet_does_a_point_for_each_space():
    sky = Sky(design("jet", fuel={"gallons": 5, "tank": "duelling"}, power=ENGINE | {"size": 5}))
    assert strike(sky, 1, 1, 6).part(sky.blue, "fuselage tank").points == 8 - 5
    assert sky.blue.parts[1].points == 0


@pytest.mark.parametrize(("die", "restarts"), [(3, True), (4, False)])
def test_a_jet_that_shut_down_has_one_try_at_restarting_on_1_to_3(die, restarts):
    sky = strike(Sky(JET, speed=300), 1, 1, 3)
    sky.blue.threat_count = sky.blue.ignition = 0
    dice.load(die, then=6)
    assert is_powered(sky.turn().turn().blue) == restarts
    assert len(sky.checks("restart")) == 1


def test_only_the_loss_of_the_last_jet_is_a_d4_hazard():
    sky = Sky(TWIN, speed=300)
    full = sky.blue.design.acceleration
    strike(sky, 1, 4, 1).play()
    assert (sky.hazards(), sky.blue.design.acceleration) == ([], full // 10 * 5)
    strike(sky, 2, 4, 1)
    dice.load(then=6)
    assert sky.play().hazards() == [("propeller_lost", 4 - 1)]  # its tail is an improved one


@pytest.mark.parametrize(
    ("face", "chances"),
    [
        (Face.FRONT, {"pilot": 0.5, "jet": 0.5}),
        (Face.BACK, {"fuselage tank": 1}),
        (Face.RIGHT, {"jet": 1}),
        (Face.UNDER, {"jet": 1}),
        (Face.LEFT, {"pilot": 0.5, "fuselage tank": 0.5}),
        (Face.TOP, {"pilot": 0.5, "fuselage tank": 0.5}),
    ],
)
def test_a_jet_fighter_has_its_own_damage_paths(face, chances):
    def first_hit():
        sky = Sky(JET)
        penetrate(sky.fight, sky.blue, face, 1, False, False)
        return ["pilot", "jet", "fuselage tank"][sky.events(Note.PART_HIT)[0].what]

    assert odds(first_hit) == chances


def test_a_shot_aimed_at_a_jet_passes_no_armour():
    sky = Sky("stunter", "goshawk", speed=300).place_red(north=6, speed=300)
    dice.load(6, 6, 3, 1, then=6)
    sky.fire("at_propeller")
    assert sky.modifiers()["target_size"] == -3
    assert (sky.part(sky.red, "jet").points, sky.red.armour[Face.BACK].plastic) == (12 - 3, 40)


def test_viffing_needs_vectored_thrust_and_a_turn_without_braking():
    assert not VIFFS & Sky(JET, speed=300).legal(Order.SPECIAL)
    assert VIFFS & Sky(HARRIER, speed=300).legal(Order.SPECIAL) == {"viff", "pop_up"}
    assert not VIFFS & Sky(HARRIER, speed=300).play("brake_5").legal(Order.SPECIAL)


def test_viffing_accelerates_and_burns_2_gallons_an_engine_for_the_turn():
    sky = Sky(HARRIER, speed=300).turn("viff brake_10", "viff")
    assert (sky.blue.speed, sky.blue.systems.fuel) == (300 + sky.blue.design.acceleration, 98)


@pytest.mark.parametrize(
    ("bank", "maneuver", "difficulty", "slowed"),
    [
        (Bank.LEVEL, "shift_left", 1, 0),
        (Bank.LEVEL, "drift_left", 3, 10),
        (Bank.LEFT, "left_45", 3 - 2, 15 + 5),
        (Bank.LEVEL, "left_15", 2, 10),
    ],
)
def test_a_viff_frees_slides_from_the_bank_and_eases_banked_turns(
    bank, maneuver, difficulty, slowed
):
    dice.load(then=6)
    sky = Sky(HARRIER, speed=300, bank=bank).play(f"viff {maneuver}")
    assert (sky.difficulties(), sky.blue.slowed) == ([difficulty], slowed)


def test_a_pop_up_gains_an_inch_after_a_phase_straight_and_level():
    sky = Sky(HARRIER, speed=300).play("pop_up")
    assert sky.blue.altitude == 51
    assert "pop_up" not in sky.legal(Order.SPECIAL)
    assert "pop_up" in sky.play().legal(Order.SPECIAL)
    assert "pop_up" not in Sky(HARRIER, speed=300, bank=Bank.LEFT).legal(Order.SPECIAL)
    assert "pop_up" not in Sky(HARRIER, speed=300).play("climb").legal(Order.SPECIAL)


def test_a_roll_and_dive_goes_from_a_climb_to_a_dive_at_d2():
    dice.load(then=6)
    sky = Sky(HARRIER, speed=400).play("zoom_climb")
    top = sky.blue.altitude
    sky.play("roll_and_dive")
    assert (sky.blue.bank, sky.blue.pitch) == (Bank.INVERTED, Pitch.DIVE)
    assert (sky.difficulties(), sky.blue.gloc_degrees) == ([3, 2], 45 + 15)
    assert sky.blue.altitude < top


def test_on_vertical_thrust_a_jet_accelerates_by_5_up_to_its_stall_speed():
    assert "convert" not in Sky(HARRIER, speed=300).legal(Order.SPECIAL)
    blue = Sky(HARRIER, speed=150).turn("convert").blue
    assert (blue.systems.flight, blue.systems.fuel) == (Flight.ROTOR, 98)
    assert (blue.design.acceleration, blue.design.top_speed, blue.design.stall_speed) == (5, 150, 0)


def test_variable_wings_change_four_turns_after_the_one_in_which_they_start():
    sky = Sky(design("jet", wings="variable"), speed=300).turn("sweep")
    assert "sweep" not in sky.legal(Order.SPECIAL)
    assert [sky.turn().blue.design.stall_speed for _ in range(4)] == [150, 150, 150, 115]
    assert not sky.blue.design.swept


def test_forward_swept_wings_spin_for_good_once_the_power_fails():
    dice.load(then=1)
    unstable = design("plane", wings="forward-swept", accessories="maneuver foils")
    sky = Sky(unstable, speed=200, engine_running=False, pilot_skill=6).play("", "", "")
    assert (sky.blue.spinning, len(sky.events(Note.WING_CHECK))) == (True, 3)
    assert sky.legal(Order.MANEUVER) == {"straight"}


@pytest.mark.parametrize(
    ("speed", "drag"), [(650, 0), (655, 5), (695, 5), (700, 10), (745, 10), (750, 15), (900, 15)]
)
def test_turbulence_slows_an_aircraft_above_650_mph(speed, drag):
    dice.load(then=6)
    assert Sky("goshawk", speed=speed).turn().blue.speed == speed - drag


@pytest.mark.parametrize(("speed", "drag", "checks"), [(650, 0, 0), (655, 10, 1), (700, 20, 1)])
def test_turbulence_is_doubled_without_streamlining_and_checks_unswept_wings(speed, drag, checks):
    dice.load(then=1)
    table = Table(speed=speed)
    table.change(table.blue.design, top_speed=800).turn()
    assert (table.blue.speed, len(table.events(Note.WING_CHECK))) == (speed - drag, checks)


def test_the_sound_barrier_is_a_d2_hazard_each_time_that_it_is_reached():
    dice.load(then=6)
    sky = Sky("stormswallow", speed=740).play("accelerate_10", "", "")
    assert sky.hazards() == [("sound_barrier", 2)]
    sky.turn().change(sky.blue, speed=740).play("", "accelerate_10")
    assert sky.hazards() == [("sound_barrier", 2)] * 2


@pytest.mark.parametrize(("east", "booms"), [(5, 1), (5.5, 0)])
def test_a_sonic_boom_is_a_d2_hazard_within_5_inches(east, booms):
    dice.load(then=6)
    sky = Sky("stunter", "goshawk").place_red(east, north=2 - 16, speed=800).play()
    assert sky.hazards() == [("sonic_boom", 2)] * booms


def test_a_sonic_boom_adds_to_flying_close_and_comes_again_as_a_turn_starts():
    dice.load(then=6)
    sky = Sky("goshawk", "goshawk", speed=800, supersonic=True)
    sky.place_red(east=1.5, speed=800, supersonic=True).turn()
    assert sky.hazards() == [("near_miss", 2 - 1), ("sonic_boom", 2 - 1)] * 2  # improved tails


@pytest.mark.parametrize(("equipment", "stunned"), [([], 1), (["gee suit"], 0)])
def test_a_gee_suit_adds_1_to_the_gloc_roll(equipment, stunned):
    suited = design("jet", crew=[{"role": "pilot", "equipment": equipment}])
    sky = Sky(suited, speed=550, gloc_degrees=180)  # the example on p. 23 needs a 9
    dice.load(*two(8))
    check_gloc(sky.fight, sky.blue)
    assert sky.blue.crew[0].stunned == stunned


def test_a_crew_with_ejection_seats_may_abandon_a_doomed_aircraft():
    assert "eject" not in Sky("goshawk", speed=300).legal(Order.SPECIAL)
    assert "eject" not in Sky(JET, speed=300, burning=True).legal(Order.SPECIAL)
    blue = Sky("goshawk", speed=300, burning=True).play("eject").blue
    assert (blue.fate, blue.lost_to_fire) == (Fate.ABANDONED, False)


@pytest.mark.parametrize(("total", "clear"), [(4, 0), (5, 1)])
def test_ejecting_from_a_disaster_succeeds_on_5_or_more(total, clear):
    sky = Sky("goshawk", speed=300)
    dice.load(6, 6, *two(total))
    roll_for_crash(sky.fight, sky.blue, 10, False)
    assert [roll.result for roll in sky.change(sky.blue).checks("ejection")] == [clear]
    assert sky.blue.fate == Fate.BROKE_UP
