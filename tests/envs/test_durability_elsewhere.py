"""`damage="megatraveller"` under Air Power and Dark Future."""

import json

import numpy as np
import pytest
from flights import (
    KINDS,
    assert_plain_python_agrees,
    fingerprint,
    fly_parallel,
    fly_single,
    fly_vector,
    idle,
    make,
    make_vec,
)
from gymnasium.utils.env_checker import check_env
from marks import compiled
from pettingzoo.test import parallel_api_test

import aero_env
from aero_agents import evaluate
from aero_agents.watching import live_game
from aero_env.core.errors import InputError
from aero_env.core.files import CONFIGS
from aero_env.replay.recorder import verify
from aero_env.scenarios.loading import load_scenario
from aero_env.sim.models import MODELS

RATED = {"damage": "megatraveller"}
DUELS = ["jetcopter-duel", "air-power-duel"]
CASES = [
    *((name, RATED) for name in (*DUELS, "jetcopter-delivery")),
    (DUELS[1], RATED | {"per_side": 2}),
]
each_case = pytest.mark.parametrize(("scenario", "options"), CASES)
each_duel = pytest.mark.parametrize("scenario", DUELS)


def with_line(tmp_path, folder, name, line):
    path = tmp_path / f"{name}.yaml"
    path.write_text(f"{(CONFIGS / folder / path.name).read_text(encoding='utf-8')}\n{line}\n")
    return path


@each_case
def test_it_adds_called_shots_and_entries_after_the_rest(scenario, options):
    plain = make(scenario, **options | {"damage": None}).unwrapped
    rated = make(scenario, **options).unwrapped
    assert rated.action_names[:-1] == plain.action_names
    assert rated.action_names[-1][1] == "called_shot=airframe"
    count, names = len(plain.observation_names), rated.observation_names
    assert names[:count] == plain.observation_names
    assert len(set(names)) == len(names) > count


@each_duel
def test_it_is_a_scenario_key_and_leaves_nothing_in_the_record_when_off(scenario, tmp_path):
    path = with_line(tmp_path, "scenarios", scenario, "damage: megatraveller")
    on = load_scenario(path)
    off = load_scenario(path, damage=on.scenario.flight_model)
    layouts = [str(MODELS[on.MODEL].fight.layout(*each.features)) for each in (on, off)]
    assert ["megatraveller" in layout for layout in layouts] == [True, False]
    with pytest.raises(InputError, match=r"damage: should be '.*' or 'megatraveller'"):
        load_scenario(scenario, damage="aeroduel")


@each_case
@pytest.mark.parametrize("kind", KINDS)
@compiled
def test_the_interfaces_keep_their_contracts_and_fly_one_fight(scenario, options, kind):
    options = options | {"actions": kind, "turn_limit": 10}
    check_env(make(scenario, **options).unwrapped, skip_render_check=True)
    parallel_api_test(aero_env.parallel_env(scenario, **options), num_cycles=50)
    alone = fingerprint(fly_single(7, scenario=scenario, **options))
    assert fingerprint(fly_vector(7, 1, scenario=scenario, num_envs=2, **options)) == alone
    unopposed = fly_single(3, scenario=scenario, opponent=idle, teammates=idle, **options)
    assert fingerprint(fly_parallel(3, scenario, **options)) == fingerprint(unopposed)


@each_duel
def test_the_invariants_hold_under_random_orders(scenario):
    envs = make_vec(scenario, 64, actions="flat", opponent="veteran", **RATED)
    before, infos = envs.reset(seed=0)
    damage = [n for n, name in enumerate(envs.observation_names) if name.startswith("own.damage.")]
    random, restarting, shot_down = np.random.default_rng(0), np.zeros(64, bool), 0
    for _ in range(500):
        actions = (random.random(infos["action_mask"].shape) * infos["action_mask"]).argmax(1)
        after, rewards, ended, _, infos = envs.step(actions)
        assert after in envs.observation_space
        assert np.isfinite(rewards).all()
        assert not infos["illegal_orders"].any()
        assert (after[:, damage] <= before[:, damage])[~restarting].all()
        before, restarting = after, ended
        shot_down += infos["by_fire"][ended].sum() if ended.any() else 0
    assert shot_down > 0


@each_duel
@compiled
def test_plain_python_flies_the_same_fight_as_compiled_code(scenario):
    assert_plain_python_agrees(4, scenario=scenario, turn_limit=20, **RATED)


@each_duel
@compiled
def test_a_person_plays_it_to_a_kill_and_the_replay_verifies(scenario):
    game, offered = live_game("rookie", scenario, 1, **RATED), set()
    while not game.fight.over:
        menu = game.menu(game.hint("veteran"))
        offered |= {each["words"].partition(" (")[0] for each in menu["choices"]["called_shot"]}
        game.fly(menu["orders"])
    replay = game.recorder.replay()
    verify(replay)
    assert "call a shot at the engine" in offered
    assert replay.result.by_fire
    assert {"hit", "location", "damage"} <= {e.kind for f in replay.frames for e in f.events}
    for actor in replay.actors:
        assert tuple(each.full for each in actor.gauges) == replay.frames[0].states[actor.id].gauges
        assert ("engine 2", "destroyed") in {(each.label, each.layer) for each in actor.gauges}


@each_duel
def test_skill_still_decides_a_duel(scenario):
    for opponent, least in [("random", 0.75), ("rookie", 0.5)]:
        result = evaluate("veteran", opponent, scenario, games=1000, **RATED)
        assert result.wins + result.draws / 2 >= least * result.games


@each_duel
def test_the_text_shows_the_ratings(scenario):
    env = make(scenario, render_mode="ansi", **RATED)
    env.reset(seed=0)
    assert "pilot 3/5, computer +1" in env.render()


@pytest.mark.parametrize(
    ("name", "tonnes", "airframe", "engines", "table", "agility"),
    [
        ("wasp", 2, 9, [9], "one", 5),
        ("drayhorse", 7, 25, [9, 9], "one", 3),
        ("saker", 10, 33, [8, 8], "two", 5),
        ("dunlin", 8, 28, [8, 8], "two", 5),
    ],
)
def test_design_shows_the_ratings(aero, name, tonnes, airframe, engines, table, agility):
    rated = json.loads(aero("design", name, "--json").out)["megatraveller"]
    assert (rated["loaded_tonnes"], rated["airframe"]["disabled"]) == (tonnes, airframe)
    assert [each["rating"] for each in rated["engines"]] == engines
    assert (rated["table"], rated["agility"]) == (table, agility)
    assert f"{airframe}/{airframe * 5 // 2}, AV 1" in aero("design", name).out


def test_a_card_may_give_its_own_figures(aero, tmp_path):
    """These are the rule text's Laramie."""
    keys = "{tonnes: 27, thrust: 25, engines: 2, agility: 0, armour_value: 6, radar: false}"
    path = with_line(tmp_path, "air-power", "saker", f"durability: {keys}")
    rated = json.loads(aero("design", path, "--json").out)["megatraveller"]
    assert rated["airframe"] == {"disabled": 74, "destroyed": 185, "armour_value": 6}
    assert [each["disabled"] for each in rated["engines"]] == [20, 20]
    assert (rated["table"], rated["agility"], rated["electronics"]["radar"]) == ("standard", 0, 0)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("{engine_armour: true}", "2 t of armour is over 25% of its 4 t"),
        ("{tech_level: 5, armour_value: 10}", "1.44 t of armour"),
        ("{engines: 5}", "less than or equal to 4"),
        ("{tonnes: 0}", "greater than or equal to 0.5"),
        ("{tonnes: true}", "should be a number"),
        ("{thrust: 3}", "thrust"),
    ],
)
def test_figures_that_make_no_sense_are_refused(tmp_path, keys, message):
    path = with_line(tmp_path, "jetcopters", "shrike", f"durability: {keys}")
    with pytest.raises(InputError, match=message):
        load_scenario("jetcopter-duel", aircraft=path)
