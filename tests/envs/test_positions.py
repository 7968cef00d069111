import json
import pickle
import re
from pathlib import Path

import numpy as np
import pytest
from flights import make, make_vec

import aero_agents
import aero_env
from aero_env import InputError
from aero_env.hangar import part_names, weapon_names
from aero_env.rules.aeroduel import wings
from aero_env.rules.aeroduel.control import handling_class
from aero_env.rules.aeroduel.speed import stall_speed
from aero_env.rules.aeroduel.terms import Bank, Crash, Face, Pitch

EXAMPLE = Path(__file__).parents[2] / "examples" / "position.yaml"
LEVEL = {"altitude": 50, "heading": 0, "speed": 100}


def position(phase=1, **blue):
    aircraft = {"blue": LEVEL | {"at": [0, 0]} | blue, "red": LEVEL | {"at": [0, 9]}}
    return {"phase": phase, "aircraft": aircraft}


def started(source, **options):
    env = make(**options)
    observation, _ = env.reset(seed=0, options={"position": source})
    return env, dict(zip(env.observation_names, observation, strict=True))


def blue_of(**blue):
    return started(position(**blue))[0].simulator.fights[0].craft[0]


def test_the_example_is_what_the_environment_starts_from():
    env, seen = started(EXAMPLE, render_mode="ansi")
    assert "at 4.0 east, 12.0 north, 36.00 up; heading 45°, 110 mph, level, banked" in env.render()
    assert "B 1/4, L 2/10, R 2/10, T 6, U 10/30; wings left 16 + 10, right 13 + 10" in env.render()
    assert seen["contact.range"] == pytest.approx((3**2 + 8**2 + 1**2) ** 0.5 / 200)
    assert seen["own.damage.armour_back"] == pytest.approx(5 / 12)
    assert seen["enemy.damage.ammunition"] == pytest.approx(30 / 40)
    assert seen["arena.time_left"] == pytest.approx(1 - 32 / 450)


def test_every_interface_starts_from_the_same_position():
    options = {"position": EXAMPLE}
    alone = make().reset(seed=1, options=options)[0]
    assert (make_vec().reset(seed=1, options=options)[0] == alone).all()
    assert (aero_env.parallel_env().reset(seed=1, options=options)[0]["blue"] == alone).all()
    envs = aero_agents.make_vec_env("duel", 2)
    envs.set_options([{}, options])
    assert (envs.reset() == alone).all(axis=1).tolist() == [False, True]
    assert not (envs.reset() == alone).all(axis=1).any()


def test_a_reset_mask_keeps_the_other_fights():
    envs = make_vec(num_envs=2)
    before, _ = envs.reset(seed=0)
    after, _ = envs.reset(options={"position": EXAMPLE, "reset_mask": np.array([False, True])})
    assert (after == before).all(axis=1).tolist() == [True, False]
    assert [envs.simulator.position(slot) is None for slot in (0, 1)] == [True, False]


def test_the_seed_still_drives_the_dice():
    def after_shooting(seed):
        envs = make_vec(num_envs=8)
        envs.reset(seed=seed, options={"position": position()})
        return envs.step([[0, 0, 0, 3]] * 8)[0]

    assert (after_shooting(0)[1:] == after_shooting(1)[:-1]).all()
    assert len(np.unique(after_shooting(0), axis=0)) > 1


def test_damage_has_its_consequences():
    tailless = blue_of(armour={"back": 0})
    assert (tailless.tail_lost, handling_class(tailless), tailless.handling) == (True, 0, 0)
    assert tailless.threat_count == 0
    glider = blue_of(parts={"Propeller": 0})
    assert (glider.propelled, handling_class(glider), glider.legal[0] & 0b1110) == (False, 0, 0)
    assert not blue_of(parts={"power plant": 0}).engine_running
    assert blue_of(stunned={"pilot": 2}).legal.tolist() == [1, 1, 1, 1]
    assert blue_of(phase=2, this_turn={"fired": "left wing autocannon"}).legal[3] == 1


def test_wing_checks_do_what_they_do_when_rolled(monkeypatch):
    fight = started(position())[0].simulator.fights[0]
    rolls = iter([10, 10, 12])  # at -2 for an airplane: damaged twice, and then it fails
    monkeypatch.setattr(wings, "roll", lambda dice, count: next(rolls))
    for _ in range(3):
        wings.check_wing(fight, fight.craft[0], 0, 0, False)
    monkeypatch.undo()
    for craft in (fight.craft[0], blue_of(wings_damaged=2, wing_failed=True)):
        assert (handling_class(craft), stall_speed(craft, Bank.LEVEL)) == (2 - 2 - 4, 45 + 10)


def read_off(craft, aircraft, phase):
    """What a referee would write down."""
    parts = zip(part_names(aircraft), craft.parts, strict=False)
    weapons = dict(zip(weapon_names(aircraft), craft.weapons, strict=False))
    sides = dict(zip(("right wing", "left wing"), craft.wings, strict=True))
    plates = dict(zip(Face.names(), craft.armour, strict=True))
    plates |= {name: wing.armour for name, wing in sides.items()}
    this_turn = {
        "changed_speed": bool(craft.has_changed_speed),
        "speed_lost": craft.slowed,
        "degrees": craft.gloc_degrees,
        "committed": craft.vertical_speed,
        "fired": [name for name, weapon in weapons.items() if weapon.has_fired],
        "crash": {0: None, -1: "turn", -3: "severe turn", -99: "diving turn"}[
            craft.crash_fire_modifier
        ],
    }
    return {
        "at": [craft.x, craft.y],
        "altitude": craft.altitude,
        "heading": craft.heading * 15,
        "speed": craft.speed,
        "bank": Bank(craft.bank).name,
        "pitch": Pitch(craft.pitch).name,
        "handling": craft.handling,
        "this_turn": this_turn if phase else None,
        "armour": {name: f"{plate.metal}/{plate.plastic}" for name, plate in plates.items()},
        "parts": {name: part.points for name, part in [*sides.items(), *parts]},
        "ammunition": {name: weapon.shots for name, weapon in weapons.items()},
        "sustained_fire": {name: weapon.sustained_fire for name, weapon in weapons.items()},
        "stunned": {"pilot": craft.crew[0].stunned},
        "on_fire": bool(craft.burning),
        "wings_damaged": craft.wings_damaged,
        "wing_failed": bool(craft.wing_failed),
        "crash": Crash(craft.pending_crash).name,
        "vertical_rolled": bool(craft.vertical_rolled),
        "lag_roll": craft.lag_roll,
    }


def test_a_position_read_off_a_real_fight_looks_and_plays_the_same():
    real, copy, compared = make_vec(num_envs=30, opponent="veteran"), make(), 0
    real.reset(seed=0)
    real.action_space.seed(0)
    aircraft = real.simulator.briefing.hangars[0][0]
    for step in range(1, 60):
        actions = real.action_space.sample() * (step % 4 == 0)
        observations, _, _, _, infos = real.step(actions)
        for slot, fight in list(enumerate(real.simulator.fights))[step % 10 :: 10]:
            falling = any(c.spinning or c.stalled or c.traded % 0.25 for c in fight.craft)
            if fight.over or falling:
                continue
            planes = [read_off(craft, aircraft, fight.phase) for craft in fight.craft]
            written = {"turn": fight.turn, "phase": fight.phase + 1}
            written["aircraft"] = dict(zip(("blue", "red"), planes, strict=True))
            seen, _ = copy.reset(options={"position": written})
            assert seen == pytest.approx(observations[slot], abs=1e-6)
            assert (copy.action_masks() == infos["action_mask"][slot]).all()
            compared += 1
    assert compared > 100


@pytest.mark.parametrize(
    ("blue", "message"),
    [
        ({"altitude": 0}, "altitude: should be above the ground"),
        ({"altitude": 101}, "altitude: is above the arena's ceiling of 100"),
        ({"at": [64, 64]}, "at: is outside the arena, whose radius is 90"),
        ({"at": [1e200, 0]}, "at: is outside the arena"),
        ({"at": [0, float("nan")]}, "finite number"),
        ({"at": [0, 9.2]}, "red: at: is within 0.5 inches of blue"),
        ({"at": [1, 2, 3]}, "at: should be [east, north]"),
        ({"heading": 50}, "heading: goes in steps of 15°; try 45 or 60"),
        ({"speed": 103}, "speed: goes in steps of 5 mph; try 100 or 105"),
        ({"speed": -5}, "speed: should be greater than or equal to 0"),
        ({"bank": "rigth"}, "did you mean 'right'"),
        ({"bank": "left", "pitch": "zoom climb"}, "bank: going vertical levels the wings"),
        ({"spinning": True}, "spinning: needs its direction"),
        ({"crash": "disaster"}, "unknown crash result"),
        ({"handling": 3}, "handling: can be 2 at most"),
        ({"handling": 1, "armour": {"back": 0}}, "handling: can be 0 at most"),
        ({"handling": -7}, "handling: should be greater than or equal to -6"),
        ({"armour": {"front": "9/10"}}, "front: 9 of metal is more than the design's 8"),
        ({"armour": {"front": 5}}, "front: give metal/plastic; undamaged, it is 8/10"),
        ({"armour": {"top": 5, "T": 4}}, "T: top is given twice"),
        ({"parts": {"propellor": 1}}, "unknown part 'propellor'; did you mean 'propeller'"),
        ({"parts": {"pilot": 1}}, "parts: with nobody conscious"),
        ({"parts": {"left wing": 0}}, "left wing: with no wing"),
        ({"ammunition": {"left wing autocannon": 11}}, "11 is more than the design's 10"),
        ({"this_turn": {"changed_speed": True}}, "this_turn: nothing is done before phase 1"),
        ({"phase": 2, "pitch": "climb", "this_turn": {"committed": 55}}, "can be 50 mph at most"),
        ({"phase": 6}, "phase: should be less than or equal to 5"),
        ({"design": "goshawk"}, "design: Goshawk needs the advanced rules"),
        ({"design": 7}, "design: should be a shipped aircraft"),
        ({"sped": 100}, "unknown key 'sped'; did you mean 'speed'"),
    ],
)
def test_an_impossible_aircraft_is_refused(blue, message):
    with pytest.raises(InputError, match=re.escape(message)):
        started(position(**blue))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("turn: 7", "turn: 91", "line 3: turn: is past the limit of 90 turns"),
        ("scenario: duel", "scenario: open-duel", "line 2: scenario: is open-duel, and the env"),
        ("top: 6", "top: 11", "line 15: aircraft.blue.armour.top: 11 of plastic is more"),
        ("  red:", "  green:", "line 18: aircraft.green: unknown side 'green'"),
        ("  red:", "  Blue:", "line 18: aircraft.Blue: blue is given twice"),
    ],
)
def test_a_files_mistake_has_its_line_and_leaves_the_fight_alone(tmp_path, old, new, message):
    path = tmp_path / "table.yaml"
    path.write_text(EXAMPLE.read_text().replace(old, new))
    env = make()
    env.reset(seed=4)
    env.step([0, 0, 1, 0])
    before = pickle.dumps(env)
    with pytest.raises(InputError, match=re.escape(f"{path}, {message}")):
        env.reset(seed=5, options={"position": path})
    assert pickle.dumps(env) == before


def test_other_mistakes_are_refused():
    with pytest.raises(InputError, match="red should be here too"):
        started({"aircraft": {"blue": position()["aircraft"]["blue"]}})
    with pytest.raises(InputError, match="a position is the path of a file or a mapping"):
        started(7)
    with pytest.raises(InputError, match="did you mean 'position'"):
        make().reset(options={"positon": EXAMPLE})
    with pytest.raises(InputError, match="blue: design: is needed"):
        started(position(), scenario="open-duel")


def test_a_position_brings_its_own_design_for_one_fight(tmp_path):
    aero_env.save_aircraft(aero_env.load_aircraft("sniper"), tmp_path / "mine.yaml")
    (tmp_path / "table.yaml").write_text(json.dumps(position(design="mine.yaml")))
    env, seen = started(tmp_path / "table.yaml", render_mode="ansi")
    assert "blue (Sniper)" in env.render()

    kept = json.loads(json.dumps(env.simulator.position()))
    (tmp_path / "mine.yaml").unlink()
    assert started(kept)[1] == seen
    assert (env.reset(seed=3)[0] == make().reset(seed=3)[0]).all()
    assert "blue (Killerhawk)" in env.render()
    assert env.simulator.position() is None


def test_a_batch_goes_on_to_ordinary_fights():
    envs = make_vec(num_envs=2, autoreset_mode="SameStep")
    envs.reset(seed=0, options={"position": position(phase=5) | {"turn": 90}})
    assert envs.step(np.zeros((2, 4), int))[2].all()
    assert envs.simulator.position() is None
    assert envs.simulator.fights["turn"].tolist() == [1, 1]
