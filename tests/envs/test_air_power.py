"""Air Power through the interfaces, where one aircraft moves at a time."""

import subprocess
import sys

import numpy as np
import pytest
from flights import make, make_vec
from marks import compiled
from pettingzoo.test import api_test, seed_test

import aero_env
from aero_agents.evaluation import evaluate
from aero_agents.watching import live_game
from aero_env import InputError
from aero_env.core.files import shipped
from aero_env.envs.single import AeroEnv
from aero_env.pilots.scripted import Scripted
from aero_env.replay.recorder import verify
from aero_env.rules.air_power.terms import PARTS, Fire, Flight, Maneuver, Move, Order
from aero_env.scenarios.loading import load_scenario
from aero_env.sim.kernels import Restart
from aero_env.sim.simulator import Simulator

NAME, CARDS = "air-power-duel", shipped("air-power")
NOTHING = np.zeros(len(PARTS), int)


def scenario_file(folder, *lines):
    sides = "sides: [{name: blue, aircraft: saker}, {name: red, aircraft: saker}]"
    path = folder / "mine.yaml"
    path.write_text("\n".join(["name: mine", "flight_model: air-power", sides, *lines]))
    return path


def last_legal(observations, masks):
    """A policy that takes the last legal power, maneuver and fire order."""
    parts = np.hsplit(masks, np.cumsum([len(kind) for kind in PARTS.values()])[:-1])
    last = np.stack([part.shape[1] - 1 - part[:, ::-1].argmax(1) for part in parts], axis=1)
    return last * np.isin(range(len(PARTS)), [Order.POWER, Order.MANEUVER, Order.FIRE])


@compiled
def test_a_million_random_legal_orders_reach_no_dead_end(tmp_path):
    path = scenario_file(tmp_path, "arena: {radius: 200}", "start: {speed: 6, altitude: [10, 64]}")
    flights = set()
    for card in CARDS:
        simulator = Simulator(
            load_scenario(path, aircraft=card), 500, [], restart=Restart.SAME_STEP
        )
        for team in range(2):
            simulator.seat_side(team, Scripted.RANDOM)
        simulator.reset(0)
        craft = simulator.fights["craft"][:, :2]
        left, first, owed, allowed = (
            craft["tally"][name] for name in ("fps_left", "hfps_first", "vfps_owed", "vfps_allowed")
        )
        for _ in range(1_000_000 // 500 // len(CARDS)):
            simulator.step()
            can_finish = (owed <= allowed) & (owed + first * (owed > 0) <= left)
            assert (can_finish | (craft["flight"] == Flight.DEPARTED)).all()
            assert (craft["legal"] & 1).all()
            assert (craft["ammunition"] >= 0).all()
            on_hexside = (craft["x"] % 2 == 1) | ((craft["x"] - craft["y"]) % 4 != 0)
            assert not (on_hexside & (craft["heading"] % 2 == 0)).any()
            flights |= set(craft["flight"].ravel().tolist())
    assert flights == set(Flight)


@pytest.mark.parametrize("opponent", ["veteran", last_legal])
@pytest.mark.parametrize("per_side", [1, 2])
def test_every_step_is_an_order_of_the_agents(opponent, per_side):
    envs = make_vec(
        NAME,
        8,
        opponent=opponent,
        per_side=per_side,
        side="red",
        autoreset_mode="SameStep",
        turn_limit=4,
    )
    envs.reset(seed=0)
    fights, seat = envs.simulator.fights, envs.simulator.agents[0]
    for _ in range(40):
        assert (fights["mover"] == seat).all()
        envs.step(np.tile(NOTHING, (8, 1)))


def fly_out(env, seed):
    seen, over = [env.reset(seed=seed)[0]], False
    while not over:
        observation, _, terminated, truncated, info = env.step(NOTHING)
        seen.append(observation)
        over = terminated or truncated
    return np.array(seen), info


def test_a_python_pilot_flies_the_same_in_a_batch_as_alone():
    alone, _ = fly_out(make(NAME, opponent=last_legal), 12)
    envs = make_vec(NAME, 5, opponent=last_legal, threads=2)
    batched = [envs.reset(seed=10)[0][2]]
    batched += [envs.step(np.tile(NOTHING, (5, 1)))[0][2] for _ in alone[1:]]
    assert np.array_equal(batched, alone)


def test_the_step_limit_and_the_length_count_the_agents_orders():
    assert len(fly_out(make(NAME, max_episode_steps=7), 0)[0]) == 8
    seen, info = fly_out(make(NAME), 0)
    assert info["steps"] == len(seen) - 1


@pytest.mark.parametrize("side", ["blue", "red"])  # one of which waits for the other's first move
def test_a_recording_has_a_frame_for_every_order_and_changes_nothing(tmp_path, side):
    env = aero_env.RecordReplay(make(NAME, side=side), tmp_path, formats="json")
    assert np.array_equal(fly_out(env, 3)[0], fly_out(make(NAME, side=side), 3)[0])
    replay = aero_env.load_replay(env.saved[0])
    assert len(replay.frames) == env.unwrapped.simulator.fights[0].steps + 1
    assert replay.frames[0].label == "Start"
    assert {"Turn 1, blue opens", "Turn 1, red FP 4"} < {frame.label for frame in replay.frames}
    assert not np.any(np.all(np.any(replay.flight.orders, axis=2), axis=1))  # only the mover's
    assert "hexes" in [each.kind for each in replay.scenery]
    verify(replay)


def test_a_fight_that_ends_before_the_agents_first_move_is_reported_by_its_first_step(tmp_path):
    start = "start: {distance: [2, 2], angle_off: [180, 180]}"
    path = scenario_file(tmp_path, "arena: {radius: 4}", start)
    env = aero_env.RecordReplay(AeroEnv(path, opponent=lambda seen, _: NOTHING[None]), tmp_path)
    endings = {(len(seen), info["outcome"]) for seen, info in (fly_out(env, n) for n in range(6))}
    assert endings == {(2, "win"), (7, "loss")}
    for saved in env.saved[1::2]:
        verify(aero_env.load_replay(saved))


def test_the_text_tells_of_the_other_pilots_orders():
    env = make(NAME, render_mode="ansi")
    env.reset(seed=0)
    pages = [env.render()]
    for _ in range(6):
        env.step(NOTHING)
        pages.append(env.render())
    assert "Turn 1, red opens\n  red: level flight" in "".join(pages)
    assert "blue (Saker)" in pages[-1]


@pytest.mark.parametrize(
    ("scenario", "options"), [(NAME, {}), (NAME, {"per_side": 2, "actions": "flat"}), ("duel", {})]
)
@pytest.mark.filterwarnings("ignore::UserWarning")  # its advice on naming and on masks
def test_pettingzoo_accepts_the_aec_environment(scenario, options):
    api_test(aero_env.aec_env(scenario, **options), num_cycles=1000)
    seed_test(lambda: aero_env.aec_env(scenario, **options))


def test_the_aec_environment_selects_the_mover_and_pays_both_sides():
    env, totals, turns = aero_env.aec_env(NAME, reward="sparse"), {"blue": 0, "red": 0}, []
    env.reset(seed=0)
    for agent in env.agent_iter():
        _, reward, terminated, _, info = env.last()
        totals[agent] += reward
        if not terminated:
            turns.append(agent)
            assert sum(part.sum() for part in info["action_mask"]) > len(PARTS)
        env.step(None if terminated else NOTHING)
    assert (set(turns[:6]), set(turns[6:12])) in (({"blue"}, {"red"}), ({"red"}, {"blue"}))
    assert sorted(totals.values()) == [-1, 1]


def test_a_person_flies_on_with_the_same_turn_and_can_undo_it():
    game = live_game("rookie", NAME, 0)
    game.fly(NOTHING)
    turning, before = NOTHING.copy(), len(game.seen)
    turning[Order.MANEUVER] = Maneuver.HT_LEFT
    assert "FPs that the HT turn left then needs: 1." in game.menu(turning)["notes"]
    heading = int(game.fight.craft[0].heading)
    game.fly(turning, on=True)
    assert game.fight.craft[0].heading == (heading - 2) % 12
    assert game.view()["title"] == "Orders for blue: turn 2, opening the move"
    assert len(game.seen) == game.fight.steps + 1
    game.undo()
    assert (len(game.seen), game.fight.craft[0].heading) == (before, heading)


def test_two_against_two_shows_the_other_aircraft():
    env = aero_env.parallel_env(NAME, per_side=2)
    seen = dict(zip(env.observation_names, env.reset(seed=0)[0]["blue_1"], strict=True))
    assert env.agents == ["blue_1", "blue_2", "red_1", "red_2"]
    assert (seen["friend_1.place.direction_right"], seen["enemy_1.health"]) == (1, 1)
    with pytest.raises(InputError, match="per_side should be 1 or 2"):
        make(NAME, per_side=3)


def test_the_starts_are_mirrored():
    env = aero_env.parallel_env(NAME)
    moving = [env.observation_names.index("cockpit.opening")]
    for seed in range(20):
        blue, red = (np.delete(seen, moving) for seen in env.reset(seed=seed)[0].values())
        assert blue == pytest.approx(red)


@compiled
@pytest.mark.parametrize("card", CARDS)
def test_the_veteran_beats_the_others_in_every_aircraft(card):
    assert evaluate("veteran", "random", NAME, 400, aircraft=card).win_rate > 0.75
    record = evaluate("veteran", "rookie", NAME, 2000, aircraft=card)
    assert record.wins > record.losses


@compiled
@pytest.mark.slow
def test_it_compiles_no_other_flight_model():
    code = (
        "import aero_env; from aero_env.sim import kernels, turns\n"
        "env = aero_env.aec_env(); env.reset(); env.step([0] * 8)\n"
        "used = kernels.step, kernels.reset, kernels.look, turns.step_in_turn\n"
        "print([['air_power' in s[0].dtype.fields for s in k.signatures] for k in used])"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.stdout.strip() == "[[], [True], [True], [True]]", run.stderr


@pytest.mark.parametrize(
    ("term", "earned"),
    [
        ("range_closed", 0.1),
        ("height_gained", -0.1),
        ("approach", 3 / 4 - 4 / 5),
        ("damage_dealt", 0),
    ],
)
def test_the_shaping_of_an_fp_that_descends_toward_the_enemy(term, earned):
    env = make(NAME, reward={term: 1})
    env.reset(seed=0)
    env.step(NOTHING)
    own, enemy = env.unwrapped.simulator.fights[0].craft[:2]
    own.x, own.y, own.heading, enemy.x, enemy.y = 0, 0, 0, 0, 16
    descend = NOTHING.copy()
    descend[Order.MOVE] = Move.DESCEND
    assert env.step(descend)[1] == pytest.approx(earned)


def test_damage_is_paid_for_by_the_point():
    env = make(NAME)
    env.reset(seed=0)
    env.step(NOTHING)
    own, enemy = env.unwrapped.simulator.fights[0].craft[:2]
    own.x, own.y, own.heading, enemy.x, enemy.y, enemy.heading = 0, 0, 0, 0, 8, 0
    own.card.to_hit[:], enemy.card.vulnerability = 10, 3
    fire = NOTHING.copy()
    fire[Order.FIRE] = Fire.AT_ANY_ODDS
    assert env.step(fire)[1] == pytest.approx(enemy.damage / 9)
    assert 0 < enemy.damage < 9
