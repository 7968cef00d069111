import copy
import os
import pickle
import subprocess
import sys

import numpy as np
import pygame
import pytest
from flights import make, make_vec, script
from gymnasium.wrappers import RecordVideo
from PIL import Image
from sketches import KINDS, SHAPES, SKETCHES, among, bombers, jets, piece, sketch, still

import aero_agents
import aero_env
from aero_env import InputError, load_pilot
from aero_env.replay.camera import VIEW, Camera
from aero_env.replay.canvas import PANEL, SIDE_COLOURS, TRACER, mix
from aero_env.replay.gif import write_gif
from aero_env.replay.ground import hex_centres
from aero_env.replay.picture import draw_frame
from aero_env.replay.recorder import record_game
from aero_env.replay.replay import Actor, Event, Frame, Scenery, State
from aero_env.replay.shapes import axes
from aero_env.replay.terrain import GOAL, rim
from aero_env.scenarios.loading import load_scenario

SHAPE = (576, 1024, 3)
BLUE, RED = SIDE_COLOURS[:2]
NOTHING = [0, 0, 0, 0]


@pytest.fixture(scope="module")
def replay():
    return record_game(load_scenario("duel"), [load_pilot("veteran"), load_pilot("rookie")], 3)


@pytest.fixture
def window(monkeypatch):
    """Returns what the window shows. No test opens a real one, or waits for it."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    return lambda: pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1)


def state(**changes):
    return State(**{"x": 0, "y": 0, "altitude": 30, "heading": 0, "speed": 100} | changes)


def scene(replay, *states, events=(), name=""):
    """The map alone, of actors with no record sheets."""
    actors = [Actor(id=id, name=name, side=replay.sides[id % 2]) for id in range(len(states))]
    frame = Frame(label=name, states=dict(enumerate(states)), events=events)
    changed = replay.model_copy(update={"actors": actors, "frames": (frame,), "result": None})
    return draw_frame(changed, 0)[: VIEW[1], : VIEW[0]]


def where(picture, colour):
    """The rows and columns of a colour's pixels."""
    return np.argwhere(np.abs(picture.astype(int) - colour).max(axis=2) < 6)


@pytest.mark.parametrize(
    ("attitude", "wing", "nose"),
    [
        ({"heading": 90}, (0, -1, 0), (1, 0, 0)),
        ({"bank": 90}, (0, 0, -1), (0, 1, 0)),
        ({"pitch": 90}, (1, 0, 0), (0, 0, 1)),
    ],
)
def test_a_shape_points_its_nose_and_right_wing(attitude, wing, nose):
    assert axes(state(**attitude))[:2] == pytest.approx(np.array([wing, nose]))


@pytest.mark.parametrize(
    ("moved", "direction"), [({"x": 30}, (0, 1)), ({"y": 30}, (-1, 0)), ({"altitude": 9}, (1, 0))]
)
def test_east_is_right_and_north_and_height_are_up(replay, moved, direction):
    picture = scene(replay, state(), state(**moved))
    apart = where(picture, RED).mean(axis=0) - where(picture, BLUE).mean(axis=0)
    assert apart / np.hypot(*apart) == pytest.approx(direction, abs=0.05)


def test_an_inverted_aircraft_shows_its_dark_belly(replay):
    upright, inverted = (where(scene(replay, state(bank=bank)), BLUE) for bank in (0, 180))
    assert len(upright) > 3 * len(inverted)


def test_a_hit_is_drawn_on_its_target(replay):
    hit = Event(kind="hit", actor=0, target=1, text="")
    picture = scene(replay, state(), state(x=30), events=(hit,))
    tracer, target = where(picture, TRACER)[:, 1], where(picture, RED)[:, 1]
    assert target.min() < tracer.max() < target.max()
    assert not where(scene(replay, state(), state(x=30)), TRACER).size


@pytest.mark.parametrize("count", [1, 5, 64])
def test_any_number_of_actors_with_any_names_are_drawn(replay, count):
    states = [state(x=10 * (id % 8), y=10 * (id // 8)) for id in range(count)]
    picture = scene(replay, *states, name="\0\n空\U0001f6e9" + "long" * 200)
    assert len(where(picture, BLUE)) > 20 * count


def map_of(replay, index=-1):
    return draw_frame(replay, index)[: VIEW[1], : VIEW[0]]


@pytest.mark.parametrize("length", [0, 9])
def test_each_kind_of_scenery_has_its_own_look(length):
    scenes = [among(piece(kind, length=2 if kind == "hexes" else length)) for kind in KINDS]
    assert len({map_of(each).tobytes() for each in [among(), *scenes]}) == len(KINDS) + 1


def test_each_shape_has_its_own_look():
    scenes = [among(cast=[("red", shape, still(), {"name": ""})]) for shape in [*SHAPES, "odd"]]
    assert len({map_of(each).tobytes() for each in scenes}) == len(scenes)


def test_a_box_lies_along_its_heading():
    box = Scenery(kind="road", x=10, y=20, radius=1, length=8, heading=90, ceiling=0)
    assert {(x, y) for x, y, _ in rim(box).round(9)} == {(6, 19), (6, 21), (14, 19), (14, 21)}


def test_a_hex_has_six_neighbours_and_two_are_due_north_and_south():
    east, north, _ = hex_centres(1).T
    bearings = np.degrees(np.arctan2(east, north))[np.hypot(east, north) > 0.99] % 360
    assert len(east) == 7
    assert sorted(bearings) == pytest.approx([0, 60, 120, 180, 240, 300])


def test_a_building_is_drawn_to_scale():
    def width(length):
        size = {"name": "", "length": length, "width": 2, "height": 2}
        return np.ptp(
            where(map_of(among(cast=[("red", "building", still(heading=90), size)])), RED)[:, 1]
        )

    assert width(8) / width(4) == pytest.approx(2, abs=0.06)


def test_a_mark_is_drawn_in_its_frame_alone():
    plain, marked = among(), among(marks=[piece("crater")])
    both = plain.model_copy(update={"frames": (marked.frames[0], plain.frames[1])})
    assert np.array_equal(map_of(both, 0), map_of(among(piece("crater")), 0))
    assert np.array_equal(map_of(both, 1), map_of(plain, 1))


def test_a_goal_is_labelled_and_progress_is_shown():
    def progress(done):
        return map_of(
            among(objectives=[{"side": "red", "text": "\0\n", "done": done, "needed": 4}])
        )

    named, bare = (map_of(among(piece("goal", label=label))) for label in ("the depot", ""))
    assert len(where(named, GOAL)) > len(where(bare, GOAL))
    half, whole = (len(where(progress(done)[54:72], mix(RED, PANEL, 0.68))) for done in (2, 4))
    assert whole / half == pytest.approx(2, abs=0.15)


@pytest.mark.parametrize(("make_up", "deck"), [(bombers, 330), (jets, 17), (among, 0)])
def test_the_grid_keeps_under_a_fight_that_is_high_or_on_hexes(make_up, deck):
    replay = make_up()
    assert Camera(list(replay.frames[0].states.values()), [], replay.scenery, 0).deck == deck


@pytest.mark.parametrize("make_up", SKETCHES)
def test_every_aircraft_is_in_view_at_any_scale(make_up):
    replay = make_up()
    aircraft = [each for each in replay.actors if each.side == "blue" and each.shape not in SHAPES]
    assert len(where(map_of(replay), BLUE)) > 30 * len(aircraft)


def test_a_hex_map_looks_the_same_in_any_unit():
    in_hexes, in_feet = (map_of(jets(hex), 0)[50:].astype(int) for hex in (1, 1760))
    assert np.abs(in_hexes - in_feet).mean() < 0.1


def test_a_fight_with_no_aircraft_is_drawn():
    assert where(map_of(sketch([], [("red", "car", still())])), RED).size


@pytest.mark.parametrize(
    "size",
    [
        {"radius": 1e-9, "ceiling": 0},
        {"radius": 1e-9, "length": 500},
        {"radius": 500, "length": 1e-9},
        {"floor": 9, "ceiling": 1},
    ],
)
def test_scenery_of_odd_sizes_is_drawn(size):
    assert where(map_of(among(*(piece(kind, **size) for kind in KINDS))), BLUE).size


def test_every_interface_draws_the_same_picture():
    single, parallel = make(render_mode="rgb_array"), aero_env.parallel_env(render_mode="rgb_array")
    vector = make_vec(num_envs=2, render_mode="rgb_array")
    sb3 = aero_agents.make_vec_env("duel", 2, seed=5, render_mode="rgb_array")
    single.reset(seed=5), parallel.reset(seed=5), vector.reset(seed=5), sb3.reset()
    picture = single.render()
    assert (picture.shape, picture.dtype) == (SHAPE, np.uint8)
    for other in (parallel.render(), vector.render()[0], sb3.render(), sb3.get_images()[0]):
        assert np.array_equal(other, picture)
    assert not np.array_equal(vector.render()[1], picture)


def test_drawing_leaves_the_fight_unchanged_and_a_reset_leaves_no_trail():
    plain, drawn = make(), make(render_mode="rgb_array")
    plain.reset(seed=2), drawn.reset(seed=2)
    start = drawn.render()
    for action in script(plain.action_space, 12):
        assert np.array_equal(plain.step(action)[0], drawn.step(action)[0])
        latest = drawn.render()
    for twin in (drawn, copy.deepcopy(drawn), pickle.loads(pickle.dumps(drawn))):
        assert np.array_equal(twin.render(), latest)
    drawn.reset(seed=2)
    assert np.array_equal(drawn.render(), start)


def test_record_video_films_a_fight(tmp_path):
    from moviepy import VideoFileClip

    env = RecordVideo(make(render_mode="rgb_array", turn_limit=1), str(tmp_path / "films"))
    env.reset(seed=0)
    for _ in range(5):
        env.step(NOTHING)
    env.close()
    with VideoFileClip(next((tmp_path / "films").glob("*.mp4"))) as clip:
        assert (list(clip.size), clip.fps, clip.duration) == ([1024, 576], 5, 6 / 5)


@pytest.mark.parametrize("interface", ["single", "vector", "sb3", "parallel"])
def test_a_window_follows_the_fight_by_itself(window, interface):
    env, action = {
        "single": lambda: (make(render_mode="human"), NOTHING),
        "vector": lambda: (make_vec(num_envs=2, render_mode="human"), [NOTHING] * 2),
        "sb3": lambda: (aero_agents.make_vec_env(render_mode="human"), np.array([NOTHING])),
        "parallel": lambda: (
            aero_env.parallel_env(render_mode="human"),
            {"blue": NOTHING, "red": NOTHING},
        ),
    }[interface]()
    env.reset()
    start = window()
    env.step(action)
    assert start.shape == SHAPE
    assert not np.array_equal(window(), start)
    assert env.render() is None
    env.close()
    assert pygame.display.get_surface() is None


def test_the_fight_goes_on_when_its_window_is_closed(window):
    env = make(render_mode="human")
    env.reset(seed=0)
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    env.step(NOTHING), env.step(NOTHING)
    assert pygame.display.get_surface() is None


@pytest.mark.slow
def test_a_window_does_not_crash_the_training_that_follows_it():
    code = """if True:
        import gymnasium, aero_env, torch
        gymnasium.make("Aero/Duel-v0", render_mode="human").reset()
        torch.optim.Adam([torch.zeros(1)])
    """
    environment = os.environ | {"SDL_VIDEODRIVER": "offscreen", "NUMBA_DISABLE_JIT": "1"}
    assert subprocess.run([sys.executable, "-c", code], env=environment).returncode == 0


def test_pictures_survive_someone_elses_pygame_quit(replay):
    before = draw_frame(replay, 0)
    pygame.quit()
    assert np.array_equal(draw_frame(replay, 0), before)


def test_a_gif_plays_the_frames_at_the_speed_of_life(replay, tmp_path):
    write_gif(replay, tmp_path / "fight.gif", slice(-4, None))
    with Image.open(tmp_path / "fight.gif") as gif:
        assert (gif.n_frames, gif.info["duration"], gif.info["loop"]) == (4, 200, 0)
        gif.seek(3)
        error = np.abs(np.array(gif.convert("RGB"), int) - draw_frame(replay, -1))
    assert error.mean() < 3
    with pytest.raises(InputError, match="cannot write"):
        write_gif(replay, tmp_path / "missing" / "fight.gif", slice(1))
    with pytest.raises(InputError, match="picks none"):
        write_gif(replay, tmp_path / "none.gif", slice(0))


def test_a_gif_hurries_long_frames(tmp_path):
    write_gif(jets(), tmp_path / "fight.gif", slice(2))
    with Image.open(tmp_path / "fight.gif") as gif:
        assert gif.info["duration"] == 500


def test_only_drawing_needs_the_extra():
    code = """if True:
        import sys
        sys.modules["pygame"] = sys.modules["PIL"] = None  # as if they were not installed
        import gymnasium, aero_env, aero_env.replay.acmi
        env = gymnasium.make("Aero/Duel-v0", render_mode="ansi")
        env.reset(), env.step([0, 0, 0, 0]), env.render(), env.close()
        try:
            gymnasium.make("Aero/Duel-v0", render_mode="rgb_array")
        except aero_env.InputError as error:
            print(error)
    """
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    run = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True)
    assert b"render extra: pip install 'pillow>=11.3' 'pygame-ce>=2.5'" in run.stdout, run.stderr
