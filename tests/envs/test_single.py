import gymnasium as gym
import numpy as np
import pytest
from flights import fingerprint, fly_single, idle, make
from gymnasium.error import ResetNeeded

from aero_env import InputError
from aero_env.core.files import CONFIGS

NOTHING = [0, 0, 0, 0]


def named(env, observation):
    return dict(zip(env.unwrapped.observation_names, observation.tolist(), strict=True))


def order(env, *names):
    dimensions = env.unwrapped.action_names
    return [next((choices.index(n) for n in names if n in choices), 0) for choices in dimensions]


def test_the_observation_gives_the_enemys_true_place():
    env = make(opponent=idle)
    seen = named(env, env.reset(seed=4)[0])
    blue, red = env.unwrapped.simulator.fights[0].craft
    bearing = np.arctan2(red.x - blue.x, red.y - blue.y) - np.radians(15 * blue.heading)
    distance = np.hypot(red.x - blue.x, red.y - blue.y)
    assert seen["contact.range"] * 200 == pytest.approx(distance)
    assert seen["contact.direction_ahead"] == pytest.approx(np.cos(bearing), abs=1e-6)
    assert seen["contact.direction_right"] == pytest.approx(np.sin(bearing), abs=1e-6)
    assert seen["own.altitude"] * 200 == pytest.approx(blue.altitude)
    assert seen["own.speed"] * 400 == 100
    assert seen["own.damage.health"] == seen["enemy.damage.health"] == 1

    seen = named(env, env.step(order(env, "pitch=climb"))[0])
    assert seen["contact.up"] * 30 == pytest.approx(-0.5)  # 50 mph buys 2.5 inches in five phases
    assert seen["own.speed_owed"] * 100 == pytest.approx(10)


def test_both_sides_start_with_the_same_view():
    for seed in range(20):
        blue, red = (make(side=side).reset(seed=seed)[0] for side in ("blue", "red"))
        assert blue == pytest.approx(red, abs=1e-6)


def test_an_illegal_order_does_nothing_and_is_counted():
    env, twin = make(), make()
    env.reset(seed=1), twin.reset(seed=1)
    observation, *_, info = env.step(order(env, "maneuver=reverse", "throttle=accelerate_5"))
    expected, *_, twin_info = twin.step(order(twin, "throttle=accelerate_5"))
    assert np.array_equal(observation, expected)
    assert (info["illegal_orders"], twin_info["illegal_orders"]) == (1, 0)


@pytest.mark.parametrize("kind", ["multi", "flat"])
def test_the_two_forms_of_the_mask_agree(kind):
    env = make(actions=kind)
    _, info = env.reset(seed=0)
    for _ in range(10):
        assert np.array_equal(np.hstack(info["action_mask"]), env.unwrapped.action_masks())
        *_, info = env.step(env.action_space.sample(mask=info["action_mask"]))
    assert info["illegal_orders"] == 0


def test_a_flat_action_gives_the_orders_that_it_names():
    flat, multi = make(actions="flat"), make()
    assert flat.action_space.n <= 100
    for action, name in enumerate(flat.unwrapped.action_names[0]):
        flat.reset(seed=2), multi.reset(seed=2)
        if flat.unwrapped.action_masks()[action]:
            assert np.array_equal(flat.step(action)[0], multi.step(order(multi, *name.split()))[0])


def test_the_turn_limit_terminates_with_a_draw():
    env = make(turn_limit=2, opponent=idle)
    env.reset(seed=0)
    steps = [env.step(NOTHING) for _ in range(10)]
    assert [terminated for _, _, terminated, _, _ in steps] == [False] * 9 + [True]
    _, reward, _, truncated, info = steps[-1]
    assert (reward, truncated, info["outcome"], info["cause"]) == (0, False, "draw", "turn_limit")


def test_max_episode_steps_truncates_without_an_outcome():
    env = make(max_episode_steps=3)
    env.reset(seed=0)
    *_, (_, _, terminated, truncated, info) = (env.step(NOTHING) for _ in range(3))
    assert (terminated, truncated, "outcome" in info) == (False, True, False)


def test_leaving_the_arena_forfeits():
    env = make(opponent=idle, reward="sparse")
    env.reset(seed=0)
    env.unwrapped.simulator.fights[0].craft[0].x = 500
    _, reward, terminated, _, info = env.step(NOTHING)
    assert (reward, terminated) == (-1, True)
    assert (info["outcome"], info["cause"], info["by_fire"]) == ("loss", "left_arena", False)


@pytest.mark.parametrize("place", [{"x": 500}, {"altitude": -1}], ids=str)
def test_throwing_an_aircraft_away_saves_nothing_on_having_it_shot_away(place):
    env = make(opponent=idle, reward={"damage_taken": -3})
    env.reset(seed=0)
    craft = env.unwrapped.simulator.fights[0].craft[0]
    craft.shot_away = 0.25
    for name, value in place.items():
        craft[name] = value
    assert env.step(NOTHING)[1:3] == (-1 - 3 * 0.75, True)


def test_shaping_adds_named_terms_to_the_sparse_reward():
    names = make().unwrapped.observation_names
    terms = {"damage_dealt": 0, "damage_taken": -2, "illegal_order": -0.5}
    trace, info = next(
        flight
        for seed in range(50)
        if (flight := fly_single(seed, opponent="rookie", reward=terms))[1]["cause"] == "crew_out"
    )
    outcome = {"win": 1, "loss": -1}[info["outcome"]]
    lost = 1 - trace[-1][0][names.index("own.damage.health")]
    total = sum(reward for _, reward in trace)
    assert total == pytest.approx(outcome - 2 * lost - 0.5 * info["illegal_orders"], abs=1e-5)
    sparse, _ = fly_single(info["seed"], opponent="rookie", reward="sparse")
    assert [reward for _, reward in sparse] == [0] * (len(trace) - 1) + [outcome]


def test_a_later_episode_can_be_flown_again_from_its_seed():
    env = make()
    env.reset(seed=5)
    start, _ = env.reset()
    while not (step := env.step(NOTHING))[2]:
        pass
    assert step[4]["seed"] > 2**32
    assert np.array_equal(make().reset(seed=step[4]["seed"])[0], start)


def test_unseeded_environments_differ():
    assert not np.array_equal(make().reset()[0], make().reset()[0])


@pytest.mark.parametrize(
    ("aircraft", "names"),
    [
        ("sniper", ["Sniper", "Sniper"]),
        (["Stunter", "sniper"], ["Stunter", "Sniper"]),
        ({"red": "stunter"}, ["Killerhawk", "Stunter"]),
    ],
)
def test_the_aircraft_can_be_chosen(aircraft, names):
    env = make(aircraft=aircraft, render_mode="ansi")
    env.reset(seed=0)
    assert f"blue ({names[0]})" in env.render()
    assert f"red ({names[1]})" in env.render()


def test_rendering_leaves_the_fight_unchanged():
    assert fingerprint(fly_single(8, render_mode="ansi")) == fingerprint(fly_single(8))


def test_a_scenario_file_works_as_a_name_does(tmp_path):
    (path := tmp_path / "mine.yaml").write_bytes((CONFIGS / "scenarios/duel.yaml").read_bytes())
    custom = gym.make("Aero/Custom-v0", scenario=path)
    assert np.array_equal(custom.reset(seed=3)[0], make().reset(seed=3)[0])


def test_stepping_before_reset_or_after_the_end_raises():
    env = make(turn_limit=1)
    with pytest.raises(ResetNeeded, match="call reset"):
        env.step(NOTHING)
    env.reset(seed=0)
    for _ in range(5):
        env.step(NOTHING)
    with pytest.raises(ResetNeeded, match="over"):
        env.step(NOTHING)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ([0, 0, 21, 0], r"\[0, 0, 21, 0\] is outside"),
        ([-1, 0, 0, 0], r"\[-1, 0, 0, 0\] is outside"),
        ([0, 0, 0], r"shape \(4,\)"),
        (3, r"shape \(4,\)"),
        ([0.5, 0, 0, 0], "integers"),
        ([[0], 0, 0, 0], "shape"),
        (None, "None"),
    ],
)
def test_an_action_outside_the_space_is_named_and_changes_nothing(action, message):
    env, twin = make(), make()
    env.reset(seed=0), twin.reset(seed=0)
    with pytest.raises(InputError, match=message):
        env.step(action)
    assert np.array_equal(env.step(NOTHING)[0], twin.step(NOTHING)[0])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"opponent": "veteren"}, "did you mean 'veteran'"),
        ({"oponent": "veteran"}, "did you mean 'opponent'"),
        ({"aircraft": "killerhock"}, "did you mean 'killerhawk'"),
        ({"aircraft": ["sniper"] * 3}, "one for each"),
        ({"side": "green"}, "unknown side"),
        ({"side": 2}, "unknown side"),
        ({"actions": "flatt"}, "did you mean 'flat'"),
        ({"reward": "spare"}, "did you mean 'sparse'"),
        ({"reward": {"damage_delt": 1}}, "did you mean 'damage_dealt'"),
        ({"reward": {"damage_dealt": float("nan")}}, "finite"),
        ({"turn_limit": 0}, "turn_limit"),
    ],
)
def test_a_bad_option_is_explained(options, message):
    with pytest.raises(InputError, match=message):
        make(**options)


@pytest.mark.parametrize("seed", [-1, 1.5, "7"])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(InputError, match="seed"):
        make().reset(seed=seed)
