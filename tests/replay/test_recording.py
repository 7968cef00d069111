"""Recording from a user's own script, and what the frames say."""

from pathlib import Path

import numpy as np
import pytest
from flights import fingerprint, fly_single, make, make_vec, script

import aero_env
from aero_agents.watching import watch
from aero_env import InputError, RecordParallelReplay, RecordReplay, load_replay
from aero_env.replay.recorder import verify

POSITION = Path(__file__).parents[2] / "examples" / "position.yaml"


def fly(env, seed=0, **reset):
    trace = [(env.reset(seed=seed, **reset)[0], 0.0)]
    for action in script(env.action_space):
        observation, reward, terminated, truncated, info = env.step(action)
        trace.append((observation, reward))
        if terminated or truncated:
            return trace, info
    raise AssertionError("the fight did not end")


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize("options", [{}, {"actions": "flat", "side": 1}, {"scenario": "open-duel"}])
def test_recording_leaves_a_fight_unchanged(tmp_path, options):
    env = RecordReplay(make(**options), tmp_path)
    trace, info = flight = fly(env, seed=3)
    assert fingerprint(flight) == fingerprint(fly_single(3, **options))
    assert env.saved == [tmp_path / "fight-0000.html", tmp_path / "fight-0000.json"]
    replay = load_replay(env.saved[1])
    assert (len(replay.frames), replay.result.cause) == (len(trace), info["cause"])
    assert replay.actors[options.get("side", 0)].pilot == "agent"
    assert {actor.pilot for actor in replay.actors} == {"agent", "veteran"}
    verify(replay)


@pytest.mark.parametrize("design", [None, "stunter"])
def test_a_fight_from_a_position_is_recorded_and_checked(tmp_path, design):
    plane = {"at": [0, 0], "altitude": 30, "heading": 90, "speed": 100}
    brought = {"aircraft": {"blue": plane | {"design": design}, "red": plane | {"at": [20, 5]}}}
    env = RecordReplay(make(), tmp_path, formats="json")
    fly(env, options={"position": brought if design else POSITION})
    replay = load_replay(env.saved[0])
    assert replay.frames[1].label == ("Turn 1, phase 1" if design else "Turn 7, phase 3")
    assert replay.actors[0].model == ("Stunter" if design else "Killerhawk")
    verify(replay)


def test_earlier_files_are_never_overwritten(tmp_path):
    (tmp_path / "fight-0000.json").write_text("mine")
    for _ in range(2):
        fly(RecordReplay(make(), tmp_path))
    assert (tmp_path / "fight-0000.json").read_text() == "mine"
    assert names_in(tmp_path)[1:] == [f"fight-000{n}.{s}" for n in (1, 2) for s in ("html", "json")]


def test_the_trigger_picks_episodes(tmp_path):
    env = RecordReplay(make(), tmp_path, episode_trigger=lambda n: n % 2, formats="json")
    for seed in range(4):
        fly(env, seed)
    assert [load_replay(path).flight.seed for path in env.saved] == [1, 3]


def test_fights_that_are_cut_short_are_kept_without_a_result(tmp_path):
    env = RecordReplay(make(max_episode_steps=5), tmp_path, formats="json")
    fly(env)
    for steps in (2, 0, 3):
        env.reset()
        for _ in range(steps):
            env.step(np.zeros(4, int))
    env.close()
    replays = [load_replay(path) for path in env.saved]
    assert [(len(each.frames), each.result) for each in replays] == [
        (6, None),
        (3, None),
        (4, None),
    ]
    for replay in replays:
        verify(replay)


def test_the_pettingzoo_environment_records(tmp_path):
    env = RecordParallelReplay(aero_env.parallel_env(turn_limit=2), tmp_path, formats="json")
    env.reset(seed=1)
    while env.agents:
        env.step({agent: np.zeros(4, int) for agent in env.agents})
    replay = load_replay(env.saved[0])
    assert (len(replay.frames), replay.result.text) == (11, "Draw: time runs out")
    verify(replay)


def test_mistakes_are_refused_before_any_fight(tmp_path):
    with pytest.raises(InputError, match="wraps one Aero environment, not AeroVectorEnv"):
        RecordReplay(make_vec(), tmp_path)
    with pytest.raises(InputError, match="not AeroEnv"):
        RecordParallelReplay(make(), tmp_path)
    with pytest.raises(InputError, match="did you mean 'html'"):
        RecordReplay(make(), tmp_path, formats=["htm"])
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="cannot make the folder"):
        RecordReplay(make(), tmp_path / "file")


def test_frames_follow_the_position(tmp_path):
    env = RecordReplay(make(), tmp_path, formats="json")
    fly(env, options={"position": POSITION})
    replay = load_replay(env.saved[0])
    blue, state = replay.actors[0], replay.frames[0].states[0]
    assert (state.x, state.y, state.altitude, state.heading, state.bank) == (4, 12, 36, 45, 90)
    sheet = {
        (gauge.group, gauge.label, gauge.layer): (value, gauge.full)
        for gauge, value in zip(blue.gauges, state.gauges, strict=True)
    }
    assert sheet["Armour", "back", "metal"] == (1, 2)
    assert sheet["Armour", "back", "plastic"] == (4, 10)
    assert sheet["Components", "right wing", ""] == (13, 16)
    assert sheet["Components", "left wing", ""] == (16, 16)
    assert sheet["Handling", "status", ""] == (0, 2)
    assert {arc.name: arc.weapons for arc in blue.arcs}["front"] == 3


def test_the_loser_stays_in_the_frame_that_tells_of_it():
    replay = watch("veteran", "random", "duel", 0)
    (lost,) = [event for event in replay.frames[-1].events if event.kind == "lost"]
    assert lost.actor in replay.frames[-1].states
    assert replay.result.winner == replay.actors[1 - lost.actor].side
    assert replay.result.text.endswith(lost.text)
