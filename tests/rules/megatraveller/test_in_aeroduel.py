"""Gunnery and damage in a fight. Bulldog on Bulldog is DM +7, with one 2d gun of penetration 6."""

import pytest
from rules.megatraveller.arena import Arena, variant
from rules.megatraveller.desk import left
from rules.table import EAST, SOUTH, dice, two

from aero_env.pilots.aeroduel.flying import fly
from aero_env.replay.aeroduel.choices import forecast
from aero_env.rules.aeroduel import damage
from aero_env.rules.aeroduel.advanced.styles import change_flight
from aero_env.rules.aeroduel.terms import Face, Flight, Note, PartKind
from aero_env.rules.common import Fate
from aero_env.rules.megatraveller.terms import Entry, Table

HIT, MISS = two(12), two(2)
AIRFRAME, ENGINE, CREW, ELECTRONICS = two(7), two(2), two(10), two(11)  # on any table up to Four


def armed(weapon, **changes):
    """With it in the nose, and an ace's instruments."""
    crew = [{"role": "pilot", "equipment": "hi-res computer"}]
    usual = {"mounts": [], "weapons": [weapon], "crew": crew, "accessories": ["radar"]}
    return variant("killerhawk", **usual | {"cargo": None} | changes)


def test_mt15_the_task_takes_range_but_not_size_speed_attitude_or_sustained_fire():
    arena = Arena("bulldog", "killerhawk").place_red(north=9, heading=EAST)
    arena.change(arena.blue, bank=1, jolt=2).shoot(*MISS)
    arena.blue.weapons[0].sustained_fire = 2
    assert arena.shoot(*MISS).dms() == {
        **{"skills": 3 + 2 + 1, "evasion": -3, "agility": 3 - 2},
        **{"computer": 2, "radar": 1, "head_up_display": 1, "range": -2},
    }
    assert arena.events(Note.SHOT)[0].needed == 11


def test_mt15_a_laser_adds_one_and_point_blank_nothing():
    dms = Arena(armed("laser")).place_red(north=0.6).shoot(*MISS).dms()
    assert (dms["laser"], "range" in dms) == (1, False)


@pytest.mark.parametrize("inches", [2, 13, 30, 50])
@pytest.mark.parametrize("gunner", [0, 3, 6])
@pytest.mark.parametrize("called", [False, True])
def test_the_odds_that_are_observed_are_those_that_are_rolled(inches, gunner, called):
    arena = Arena().place_red(north=inches)
    arena.change(arena.blue.crew[0], gunner_skill=gunner)
    observed = arena.seen()["own_hull.called_odds" if called else "contact.odds_to_hit"]
    hits = 0
    for total in range(2, 13):
        trial = Arena().place_red(north=inches)
        trial.change(trial.blue.crew[0], gunner_skill=gunner)
        trial.shoot(*two(total), orders="called_shot=crew" if called else "fire=at_any_odds")
        hits += sum(trial.results(Note.SHOT)) * (6 - abs(total - 7))
    dm = min(gunner + 4 - inches // 4, 8)
    expected = sum(6 - abs(n - 7) for n in range(3, 13) if n + dm >= (15 if called else 11))
    assert (hits, observed) == (expected, pytest.approx(expected / 36))


def test_the_damage_to_deal_allows_for_armour():
    seen = Arena().seen()  # half through AV 4 on 21 rolls in 36, and none through the engine's
    assert 30 * seen["contact.damage_to_deal"] == pytest.approx(33 / 36 * 7 * 21 / 36 / 2)


def test_mt1_fire_from_the_ground_suffers_for_speed_and_mt20_cannot_be_called():
    arena = Arena(full=True).place_red(north=6, heading=EAST, speed=90)
    assert "target_speed" not in arena.shoot(*MISS).dms()
    change_flight(arena.blue, Flight.TAXI)
    assert arena.shoot(*MISS).dms()["target_speed"] == -6
    arena.change(arena.blue, acted=0, handling_class_lost=-6)
    assert arena.legal("called_shot") == {"none"}


def test_mt2_skin_and_engines_stop_nothing_and_aeroduels_armour_is_gone():
    arena = Arena(armed("machine gun"), "killerhawk")
    arena.shoot(*HIT, 5, *AIRFRAME).shoot(*HIT, 4, *ENGINE)
    assert (left(arena.other.airframe), left(arena.other.engines[0])) == ((12, 42), (8, 30))
    assert [event.needed for event in arena.events(Entry.DAMAGE, 1)] == [1, 1]


def test_mt5_engine_armour_stops_two_dice_and_halves_three():
    assert left(Arena().shoot(*HIT, 6, 6, *ENGINE).other.engines[0]) == (10, 25)
    assert left(Arena(armed("autocannon")).shoot(*HIT, 6, 6, 3, *ENGINE).other.engines[0]) == (
        3,
        25,
    )


def test_mt14_a_heat_seeker_rolls_on_table_one_and_a_rocket_on_the_targets_own():
    for weapon, table in ("surface-to-air missile", Table.ONE), ("heavy rocket", Table.SIX):
        arena = Arena(armed(weapon), "tinderbox").place_red(north=20).shoot(*HIT, then=1)
        assert arena.events(Entry.LOCATION, 1)[0].what == table


def test_mt13_a_radar_missiles_blast_rolls_on_the_targets_table():
    arena = Arena("bulldog", "tinderbox")
    dice.load(2, 2, 2, *two(5))
    damage.blast(arena.fight, arena.red, Face.BACK, 3, 0, 5)
    assert left(arena.other.engines[0]) == (16, 55)


def test_mt16_a_called_shot_is_formidable_and_then_placed():
    arena = Arena().shoot(*two(8), *two(3), 2, 2, orders="called_shot=crew")
    assert (arena.dms()["called_shot"], left(arena.other.crew[0].points)) == (-4, (1, 5))
    assert Arena().shoot(*two(7), orders="called_shot=crew").results(Note.SHOT) == [0]


def test_mt16_a_called_shot_that_is_not_placed_still_hits():
    arena = Arena().shoot(*HIT, *two(2), 2, 2, *AIRFRAME, orders="called_shot=crew")
    assert (left(arena.other.crew[0].points), arena.other.airframe.disabled) == ((3, 5), 8)


def test_mt17_only_guns_call_shots():
    assert Arena(armed("heavy rocket")).legal("called_shot") == {"none"}
    both = armed("machine gun", weapons=["heavy rocket", "machine gun"])
    arena = Arena(both).shoot(*MISS, orders="called_shot=airframe")
    assert [shot.what for shot in arena.events(Note.SHOT)] == [1]


def test_hopeless_calls_and_aeroduels_aimed_fire_are_masked():
    arena = Arena(red="stunter")
    assert arena.legal("called_shot") == {"none", "airframe", "engine", "crew"}
    assert arena.legal("fire") == {"hold", "at_good_odds", "at_fair_odds", "at_any_odds"}
    assert arena.change(arena.own, electronics=[0, 0, 0]).legal("called_shot") == {"none"}


def test_mt19_a_maneuver_bars_calls_from_the_side_for_a_round():
    arena = Arena().place_red(east=6)
    dice.load(then=6)
    arena.play(red="maneuver=roll_left").play(red="maneuver=roll_right").turn()
    arena.shoot(*MISS, orders="called_shot=crew fire=at_any_odds")
    assert "called_shot" not in arena.dms()
    assert arena.place_red(north=6, east=3).seen()["own_hull.called_odds"] > 0  # 27 degrees off
    assert arena.place_red(north=6, east=4).seen()["own_hull.called_odds"] == 0  # 34
    assert arena.seconds(4).place_red(east=6).seen()["own_hull.called_odds"] == 0
    assert arena.seconds(1).place_red(east=6).seen()["own_hull.called_odds"] > 0


@pytest.mark.parametrize(
    ("faces", "fate"),
    [
        ((1, 2, 2, *AIRFRAME), Fate.FLYING),
        ((2, 2, 2, *AIRFRAME), Fate.DISABLED),
        ((6, 6, 6, *AIRFRAME), Fate.BROKE_UP),
        ((1, 1, 1, *CREW), Fate.CREW_OUT),
    ],
)
def test_a_disabled_airframe_or_crew_is_a_kill(faces, fate):
    arena = Arena(armed("autocannon"), "stunter")
    arena.change(arena.other.airframe, destroyed=12).shoot(*HIT, *faces)
    assert (arena.red.fate, arena.red.lost_to_fire) == (fate, fate != Fate.FLYING)


def test_a_disabled_engine_takes_its_share_of_the_thrust():
    arena = Arena(armed("autocannon"), "stormswallow")
    arena.shoot(*HIT, 6, 6, 6, *ENGINE, 2)
    assert (arena.red.design.acceleration, arena.seen()["enemy.powered"]) == (10, 1)
    assert arena.seen()["enemy.damage.propellers"] == 0.5
    assert arena.shoot(*HIT, 6, 6, 6, *ENGINE).seen()["enemy.powered"] == 0
    assert (
        not Arena(armed("autocannon"), "stunter").shoot(*HIT, 6, 6, 6, *ENGINE).red.engine_running
    )


def test_an_electronics_hit_costs_the_victim_its_dm_and_its_radar():
    arena = Arena(full=True).place_red(north=6)
    before = arena.seen()["contact.odds_to_be_hit"]
    after = arena.shoot(*HIT, 3, 3, *ELECTRONICS, 2).seen()["contact.odds_to_be_hit"]
    assert (36 * before, 36 * after) == pytest.approx((30, 26))
    assert not arena.red.electronics.radar


def test_the_observed_damage_and_the_reward_follow_the_points():
    arena = Arena().shoot(*HIT, 4, 4, *AIRFRAME).shoot(*HIT, 2, 2, *CREW)
    seen = {name[13:]: x for name, x in arena.seen().items() if name.startswith("enemy.damage.")}
    health = (6 / 10 + 1 + 6 / 8) / 3
    expected = {name: 6 / 10 for name in seen if name.startswith(("armour", "wing"))}
    expected |= {"pilot": 1 / 3, "health": health}
    assert seen == pytest.approx(dict.fromkeys(seen, 1) | expected)
    assert arena.red.shot_away == pytest.approx(1 - health)


def test_a_collision_goes_to_the_airframe_whatever_its_armour():
    arena = Arena()
    damage.ram(arena.fight, arena.red, Face.FRONT, 11)
    damage.take_stock(arena.fight, arena.red, False)
    assert (left(arena.other.airframe), arena.red.fate) == ((0, 24), Fate.COLLIDED)


def test_mt21_incendiaries_lasers_and_flamethrowers_light_hydrogen_and_nothing_else():
    incendiary = {"weapon": "machine gun", "options": "incendiary"}
    for weapon in incendiary, "light laser", "flamethrower", "machine gun":
        arena = Arena(armed(weapon), "tinderbox").shoot(*HIT, 1, *AIRFRAME)
        assert arena.seen()["enemy.burning"] == (weapon != "machine gun")
    assert (
        not Arena(armed("flamethrower"), "skyhold").shoot(*HIT, 1, *AIRFRAME).seconds(1).red.burning
    )


def test_the_log_explains_each_roll():
    said = Arena().shoot(*two(9), *two(4), 4, 3, orders="called_shot=crew").said()
    assert said[:5] == [
        "fires under turret vulcan machine gun: needs 11, +6 skills, -3 evasion, +2 computer, "
        "+1 radar, +1 head up display, -4 called shot, rolled 9: hit",
        "places the shot on the crew: Routine, needs 7, rolled 4 +5: placed",
        "7 to the pilot, against AV 4: 3 lost",
        "pilot is unconscious",
        "is knocked out: nobody aboard is conscious",
    ]


def test_a_forecast_shows_the_called_shot():
    arena = Arena().place_red(north=6)
    dice.load(then=6)
    assert forecast(arena.fight, 0, [0, 0, 0, 0, 1, 0]).warnings == []
    outlook = forecast(arena.fight, 0, [0, 0, 0, 0, 3, 0])
    assert (outlook.roll_to_hit, outlook.words["called_shot"]) == (9, "call a shot at the crew")


@pytest.mark.parametrize(
    ("inches", "veteran", "call"), [(2, True, "crew"), (22, True, "none"), (2, False, "none")]
)
def test_the_veteran_calls_a_shot_when_it_pays(inches, veteran, call):
    arena = Arena().place_red(north=inches)
    fly(arena.fight, arena.setup(), arena.blue, arena.fight.dice, veteran)
    assert arena.given(arena.blue)["called_shot"] == call


def test_the_veteran_gives_way_head_on():
    arena = Arena().place_red(north=12, east=0.2, heading=SOUTH)
    fly(arena.fight, arena.setup(), arena.blue, arena.fight.dice, True)
    assert arena.given(arena.blue)["maneuver"] == "shift_left"


def test_damage_to_one_part_reaches_only_an_engine_or_a_person():
    def pools():
        hull = arena.other
        return [sum(left(each)) for each in (hull.airframe, hull.engines[0], hull.crew[0].points)]

    arena, lost = Arena(), {}
    dice.load(then=6)
    for kind in (PartKind.WEAPON, PartKind.POWER_PLANT, PartKind.CREW):
        before, index = pools(), arena.red.parts["kind"].tolist().index(kind)
        damage.damage_part(arena.fight, arena.red, index, 1, False)
        lost[kind] = [old > new for old, new in zip(before, pools(), strict=True)]
    assert [*lost.values()] == [[False, False, False], [False, True, False], [False, False, True]]


@pytest.mark.parametrize(("points", "lost"), [(7, 0), (8, 4), (17, 8), (18, 18)])
def test_a_share_of_a_burst_counts_a_die_for_each_3_and_a_half_points(points, lost):
    """So 2, 3, 5 and 6 dice, with penetrations of 6, 8, 12 and 14, against an AV of 7."""
    arena = Arena()
    arena.other.armour_value, before = 7, sum(left(arena.other.airframe))
    dice.load(*AIRFRAME, then=6)
    damage.take_hit(arena.fight, arena.red, Face.TOP, points, 0)
    assert before - sum(left(arena.other.airframe)) == lost
