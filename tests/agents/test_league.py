import numpy as np
import pytest
from runs import SMALL, train

from aero_agents.learning.arena import Arena
from aero_agents.learning.league import League, copy_name
from aero_agents.learning.run import Budget, Progress
from aero_agents.learning.run_folder import read_progress
from aero_agents.recipe import Recipe
from aero_agents.training import make_plan
from aero_env import load_pilot
from aero_env.scenarios.loading import load_scenario

RANDOM = np.random.default_rng(0)


def league_of(opponents, scenario="duel", rows=2000, **recipe):
    recipe = Recipe(opponents=opponents, **recipe)
    progress = Progress(plan=make_plan(scenario, 0, Budget(steps=100), recipe, {}, [], {}))
    pilots = {name: load_pilot(name) for name in opponents.keys() - {"self", "past"}}
    return League(Arena(load_scenario(scenario), rows, "multi"), progress, pilots)


def fights_against(league, side=0):
    league.draw(load_pilot("rookie"), RANDOM)
    return {name: each.stop - each.start for name, each in league.arena.sides[side].slots.items()}


def admit(league, steps, pilot):
    league.progress.steps = steps
    league.admit(load_pilot(pilot))


def test_fights_go_to_the_opponents_that_the_learner_loses_to():
    league = league_of({"veteran": 1, "rookie": 3})
    assert fights_against(league) == pytest.approx({"veteran": 250, "rookie": 750}, abs=1)
    league.progress.form["blue"] = {"veteran": (0, 1e6), "rookie": (1e6, 1e6)}
    # Their shares become 1 x 1.15 and 3 x 0.15, on that side alone.
    assert fights_against(league) == pytest.approx({"veteran": 719, "rookie": 281}, abs=1)
    assert fights_against(league, side=1) == pytest.approx({"veteran": 250, "rookie": 750}, abs=1)


def test_the_pool_is_drawn_from_in_the_same_way():
    league = league_of({"past": 1}, rows=20)
    assert fights_against(league) == {"self": 10}
    for steps in range(10):
        admit(league, steps, "rookie")
    league.progress.form["blue"] = {copy_name(n): (40 if n == 3 else 90, 100) for n in range(10)}
    drawn = [name for _ in range(200) for name in fights_against(league)]
    assert drawn.count(copy_name(3)) > 170
    assert len(set(drawn)) == 10


def test_each_opponent_is_credited_with_its_own_fights():
    league = league_of({"veteran": 1, "random": 1}, rows=200)
    fights_against(league)
    league.arena.hand_over(np.full(200, load_pilot("rookie")))
    league.arena.seed(0)
    league.arena.reset()
    for _ in range(300):
        league.arena.step(np.zeros((200, 4), int))
    rates = league.win_rates()
    assert rates["veteran"] < 0.2 < 0.8 < rates["random"]
    league.note_form()
    fights = fights_against(league)
    assert fights["veteran"] > 3 * fights["random"]


@pytest.mark.parametrize("opponents", [{"rookie": 1}, {"self": 1, "past": 1}], ids=str)
def test_the_best_copy_is_kept_though_worse_ones_follow(opponents):
    league = league_of(opponents, rows=2)
    ratings = []
    for steps, pilot in enumerate(["random", "veteran", "rookie", "random"]):
        admit(league, steps, pilot)
        ratings.append(league.examine(RANDOM))
    assert league.progress.best == 1
    assert ratings[1] > ratings[2] > ratings[3]


def test_a_run_follows_its_curriculum_fades_its_shaping_and_keeps_its_best(tmp_path):
    recipe = SMALL.replace("n_steps: 32", "n_steps: 256").replace("1024", "4096")
    run = train(tmp_path / "run", text=recipe + "shaping_until: 0.8", steps=5 * 4096)
    progress = read_progress(run)
    met = [{key[9:] for key in row if key.startswith("win_rate/")} for row in progress.history]
    assert met == [{"rookie"}] + [{"random", "self", "past"}] * 4
    assert [row["shaping"] for row in progress.history] == pytest.approx([1, 0.75, 0.5, 0.25, 0])
    best = run / f"checkpoints/{progress.best:012d}.safetensors"
    assert (run / "pilot.safetensors").read_bytes() == best.read_bytes()


def test_without_shaping_the_rewards_are_the_outcomes():
    league = league_of({"veteran": 1}, rows=20)
    arena = league.arena
    fights_against(league)
    arena.seed(0)
    arena.reset()
    for scale, only_outcomes in [(1, False), (0, True)]:
        arena.scale_shaping(scale)
        rewards = {reward for _ in range(200) for reward in arena.step(np.zeros((20, 4), int))[1]}
        assert (rewards <= {-1, 0, 1}) == only_outcomes


@pytest.mark.parametrize(
    ("scenario", "seats"),
    [
        ("furball", [[0, 1, 2, 3], [4, 5, 6, 7]]),
        ("bombing-run", [[0, 1, 2], [3]]),
        ("airfield-raid", [[0, 1]]),
        ("landing", [[0]]),
        ("air-power-duel", [[0], [1]]),
    ],
)
def test_one_policy_flies_every_seat_that_an_agent_can(tmp_path, scenario, seats):
    arena = Arena(load_scenario(scenario), 24, "multi")
    assert [side.seats for side in arena.sides] == seats
    assert arena.reset().shape == (24, len(arena.observation_names))
    assert read_progress(train(tmp_path / "run", scenario, steps=1500)).steps >= 1500
