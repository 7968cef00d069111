"""A standard jetcopter is 4 t, so 16/40, with two engines of 12/30, on table One. Between two with
skill 3 the DM to hit is 7 for the gunner, -4 for the target, 1 for a computer and 1 for a display.
"""

from fractions import Fraction

import numpy as np
import pytest
from rules.dark_future.desert import EAST, GROUND, MEDIUM, NOE, SOUTH, Desert, jetcopter
from rules.megatraveller.desk import left
from rules.table import dice, odds, two

from aero_env.pilots.dark_future.flying import fly
from aero_env.replay.dark_future.commentary import record_sheet, remarks
from aero_env.replay.stages import STAGES  # noqa: F401 (it amends the words)
from aero_env.rules.common import Fate
from aero_env.rules.dark_future import damage, gunnery
from aero_env.rules.dark_future.terms import Action, Note
from aero_env.rules.megatraveller.terms import Call, Entry
from aero_env.scenarios.dark_future.setup import Setup
from aero_env.spaces.dark_future.observation import OBSERVATION, observe
from aero_env.spaces.durability import FIGHTERS
from aero_env.spaces.entries import entry_names

HIT, MISS = two(12), two(2)
AIRFRAME, ENGINE, CREW, ELECTRONICS = two(7), two(4), two(10), two(11)


class Rated(Desert):
    """Red hovers straight ahead, facing away: 3 spaces off once blue has moved."""

    FEATURES = ("megatraveller",)

    def __init__(self, *guns, y=4, **red):
        super().__init__(guns=guns or ("autocannon",))
        self.with_red(y=y, **red)
        self.own, self.other = self.blue.megatraveller, self.red.megatraveller

    def call(self, place, *faces, action="none"):
        self.blue.orders[1] = Call[place.upper()]
        assert self.blue.legal[1] >> self.blue.orders[1] & 1
        self.play(action, *faces).blue.orders[1] = Call.NONE
        return self

    def tasks(self):
        return [(each.needed, each.value, each.result) for each in self.events(Entry.SHOT)]

    def setup(self):
        setup = Setup.blank()
        setup.radius, setup.turn_limit = 100, 10
        return setup

    def seen(self, seat=0):
        names = [*entry_names(OBSERVATION), *entry_names(FIGHTERS)]
        entries = np.zeros(len(names), np.float32)
        observe(self.fight, self.setup(), seat, entries)
        return dict(zip(names, entries, strict=True))


@pytest.mark.parametrize(
    ("gun", "y", "dm"),
    [
        ("autocannon", 4, 5),
        ("chain gun", 4, 5),
        ("grenade launcher", 4, 5),
        ("combat laser", 4, 6),
        ("autocannon", 5, 4),
        ("autocannon", 13, 2),
    ],
)
def test_the_gunnery_task_decides_a_hit(gun, y, dm):
    assert Rated(gun, y=y).play("fire", *two(10 - dm)).tasks() == [(11, dm, 0)]
    assert Rated(gun, y=y).play("fire", *two(11 - dm), 1, *AIRFRAME).tasks() == [(11, dm, 1)]


def test_agility_is_handling_and_a_load_counts():
    assert Rated(laden=True).play("fire", *MISS).tasks() == [(11, 6, 0)]


def test_a_missile_keeps_its_own_roll_and_cannot_be_called():
    desert = Rated("missile")
    assert desert.blue.legal[1] == 1
    desert.play("fire", 2, 3, *AIRFRAME)
    assert (len(desert.events(Note.SHOT)), left(desert.other.airframe)) == (1, (16 - 11, 40))


@pytest.mark.parametrize(("armour", "lost"), [(1, 9), (3, 9), (4, 4), (7, 4), (8, 0)])
def test_an_autocannon_does_a_die_plus_3_with_penetration_7_and_no_critical(armour, lost):
    desert = Rated()
    desert.other.armour_value = armour
    desert.play("fire", *HIT, 6, *AIRFRAME)
    assert (left(desert.other.airframe), desert.red.handling) == ((16 - lost, 40), 4)
    assert desert.red.shot_away == pytest.approx(lost / 16 / 3)


def test_a_disabled_airframe_falls_and_is_lost_to_fire():
    desert = Rated("chain gun", "chain gun").play("fire", *HIT, *HIT, 3, *AIRFRAME, 3, *AIRFRAME)
    assert (desert.red.falling, desert.red.level) == (Fate.DISABLED, MEDIUM - 1)
    dice.load(then=1)
    desert.wait(2)
    assert (desert.red.fate, desert.red.lost_to_fire) == (Fate.DISABLED, True)


def test_each_engine_takes_its_share_of_speed_and_without_any_it_falls():
    desert = Rated("chain gun", y=6)
    desert.other.engines[0].disabled = desert.other.engines[1].disabled = 6
    desert.play("fire", *HIT, 1, *ENGINE, 2)
    assert (desert.red.top_speed, desert.red.acceleration, desert.red.falling) == (90, 10, 0)
    seen = desert.seen(1)
    assert (seen["own.damage.engines"], seen["own.damage.power_plant"]) == (0.5, 0.25)
    assert desert.play("fire", *HIT, 1, *ENGINE).red.falling == Fate.DISABLED


def test_an_unconscious_pilot_leaves_it_pilotless_and_evades_nothing():
    desert = Rated(y=5).play("fire", *HIT, 1, *CREW, 1)  # the last is its altitude test
    assert (desert.red.skill, desert.red.out_of_control, desert.red.upset_by_fire) == (0, 1, 1)
    seen = desert.seen(1)
    assert (seen["own.damage.pilot"], seen["own.damage.crew"]) == (0, 0.5)
    assert desert.play("fire", *MISS).tasks()[-1] == (11, 8, 0)  # 9, within the limit


def test_lost_electronics_spoil_the_aim():
    desert = Rated(y=5, heading=SOUTH).play("fire", *HIT, 1, *ELECTRONICS, 1)
    assert desert.play("none", *MISS, red="fire").tasks()[-1] == (11, 4, 0)


def test_a_crash_goes_to_the_airframe_whatever_its_armour():
    desert = Rated()
    desert.own.armour_value = 10
    dice.load(1, 2, 3)
    damage.crash(desert.fight, desert.blue, Fate.HIT_GROUND)
    assert left(desert.own.airframe) == (16 - 6 - 3 * 3, 40)


def test_a_hard_landing_does_too():
    desert = Rated(y=50)
    desert.change(desert.blue, level=NOE).play("descend", 5, 2)
    assert (desert.blue.level, desert.blue.gear, left(desert.own.airframe)) == (GROUND, 1, (11, 40))


@pytest.mark.parametrize("action", ["none", "fire"])
def test_a_called_shot_is_formidable_and_then_placed(action):
    assert Rated().call("engine", *two(9), action=action).tasks() == [(15, 5, 0)]
    desert = Rated().call("engine", *two(10), *two(3), 2, action=action)
    assert [left(each) for each in desert.other.engines[:2]] == [(7, 30), (12, 30)]


def test_a_call_that_is_not_placed_strikes_at_random():
    desert = Rated().call("crew", *HIT, *two(2), 1, *AIRFRAME)
    assert (desert.events(Entry.PLACING)[0].value, desert.other.airframe.disabled) == (8 - 3, 12)


def test_another_action_drops_the_call():
    assert Rated().call("crew", action="brake_5").blue.weapons[0].shots == 10


def test_only_guns_with_a_chance_make_the_call_and_the_rest_fire_as_usual():
    desert = Rated("combat laser", "autocannon", "grenade launcher", y=13)
    assert desert.call("crew", *MISS * 3).tasks() == [(15, 3, 0), (11, 2, 0), (11, 2, 0)]
    desert = Rated("autocannon", "grenade launcher")
    assert desert.call("crew", *MISS * 2).tasks() == [(15, 5, 0), (11, 5, 0)]


def test_hopeless_calls_and_those_at_missing_parts_are_masked():
    desert = Rated()
    desert.other.electronics[:] = 0
    assert desert.with_red().blue.legal[1] == 0b01111
    desert.own.crew[0].gunnery = 0
    assert desert.with_red().blue.legal[1] == 1


@pytest.mark.parametrize(
    ("heading", "unsteady", "needed"), [(EAST, 0, 15), (1, 6, 15), (2, 6, 11), (SOUTH, 6, 11)]
)
def test_mt19_a_maneuvering_target_can_be_called_only_from_astern(heading, unsteady, needed):
    desert = Rated(heading=heading)
    desert.other.unsteady_seconds = unsteady
    assert desert.call("airframe", *MISS).tasks()[0][0] == needed


def test_a_maneuver_is_remembered_for_twelve_turns():
    desert = Rated(y=500).play("accelerate_5")
    assert desert.own.unsteady_seconds == 0
    desert = Rated(y=500).play("left_22").wait(12 * 6 - 2)
    assert desert.own.unsteady_seconds == 1
    assert desert.wait(1).own.unsteady_seconds == 0


def test_the_observed_odds_are_those_of_the_dice():
    def hits(call):
        desert = Rated(y=3)
        desert.blue.orders[1] = call
        dice.then = 1 if len(dice.faces) == 2 else None  # for placing it
        return gunnery.roll_to_hit(desert.fight, desert.blue, 0, desert.red, 3)

    assert odds(lambda: hits(Call.NONE))[True] == Fraction(26, 36)
    assert odds(lambda: hits(Call.CREW))[True] == Fraction(6, 36)
    seen = Rated(y=3).seen()
    names = "contact.odds_to_hit", "own_hull.called_odds", "contact.damage_to_deal"
    assert [seen[name] for name in names] == pytest.approx([26 / 36, 6 / 36, 26 / 36 * 6.5 / 30])
    assert seen["enemy_hull.called_odds"] == seen["contact.odds_to_be_hit"] == 0


def test_nothing_is_seen_of_a_hidden_enemy():
    seen = Rated(y=10).with_terrain(0, 5, 1, MEDIUM).seen()
    assert not any(value for name, value in seen.items() if name.startswith("enemy"))
    assert (seen["own_hull.called_odds"], seen["own.damage.airframe"]) == (0, 1)


@pytest.mark.parametrize(("skill", "call"), [(3, Call.NONE), (6, Call.CREW)])
def test_the_veteran_calls_a_shot_only_when_it_pays(skill, call):
    desert = Rated()
    desert.own.crew[0].gunnery = skill
    desert.change(desert.blue, speed=0, y=1).change(desert.fight, phase=1)
    fly(desert.fight, desert.setup(), desert.blue, desert.fight.dice, True)
    assert list(desert.blue.orders) == [Action.FIRE, call]


def test_the_words_and_the_record_sheet():
    desert, design = Rated(), jetcopter("standard", "autocannon")
    desert.other.engines[1].disabled = 4
    desert.call("engine", *two(10), *two(3), 2)
    assert [each.text for each in remarks(desert.fight, [design] * 2)] == [
        "autocannon, a called shot: Formidable, needs 15, rolled 10 +5: hit",
        "places the shot on the engine: Routine, needs 7, rolled 3 +8: placed",
        "5 to the engine 2, against AV 1: 5 lost",
        "engine 2 is disabled",
    ]
    title, _, points, _ = record_sheet(desert.red, "red", design)
    assert title == "red (standard), engine 2 out"
    assert "airframe 16/40, engine 1 12/30, engine 2 0/29, pilot 3/5, computer +1" in points


def test_no_odds_are_shown_for_a_call_that_mt17_or_mt19_bars():
    assert Rated("grenade launcher", y=3).seen()["own_hull.called_odds"] == 0
    desert = Rated(y=3, heading=EAST)
    assert desert.seen()["own_hull.called_odds"] > 0
    desert.other.unsteady_seconds = 6
    assert desert.with_red(y=3).seen()["own_hull.called_odds"] == 0


def test_a_missiles_odds_are_its_own_games():
    rated, plain = Rated("missile", y=3), Desert(guns=["missile"]).with_red(y=3)
    own, usual = (gunnery.odds_to_hit(t.blue, t.blue.weapons[0], t.red, 3) for t in (rated, plain))
    assert own == usual > 0
