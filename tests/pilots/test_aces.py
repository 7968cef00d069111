"""The shipped pilots, and the skill that tempers them."""

import copy
import json
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path
from runpy import run_path
from types import SimpleNamespace

import gymnasium as gym
import numpy as np
import pytest
from flights import SCENARIOS, make

import aero_agents
from aero_agents.training import load_recipe
from aero_agents.watching import live_game
from aero_env import InputError, load_pilot
from aero_env.core.files import CONFIGS
from aero_env.pilots.ace import ace_of
from aero_env.pilots.network import Card, Network
from aero_env.rules import RULES_VERSION
from aero_env.scenarios.loading import load_scenario
from aero_env.sim.games import play_games, seat_pilots

ROOT = Path(__file__).parents[2]
aces = SimpleNamespace(**run_path(ROOT / "benchmarks/aces.py"))
RETRAIN = "the ace is stale: docs/aces.md says how to train and measure it again"


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_ace_is_small_and_was_made_by_todays_recipe_under_todays_rules(scenario):
    card, own = aces.read_card(scenario), ace_of(scenario).card
    env = make(scenario).unwrapped
    assert (CONFIGS / f"pilots/{scenario}.safetensors").stat().st_size < 1_000_000
    assert card.command == own.origin["command"]
    assert card.command.startswith(f"aero train {scenario} --seed {card.seed} --steps ")
    assert card.rules_version == own.rules_version == RULES_VERSION, RETRAIN
    assert (own.observations, own.actions) == (list(env.observation_names), env.action_names), (
        RETRAIN
    )
    recipe = dict(pairwise(card.command.split())).get("--recipe", scenario)
    start = aces.start_of(card.command)
    assert card.start == aces.weights_digest(start), RETRAIN
    assert card.recipe == aces.recipe_digest(load_recipe(recipe, start=start)[0]), RETRAIN


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_ace_flies_the_fights_that_it_did_when_it_was_measured(scenario):
    assert aces.fights_digest(scenario) == aces.read_card(scenario).fights, RETRAIN


def test_a_change_to_the_enemy_shows_in_those_fights(monkeypatch):
    stiffer = lambda name: load_scenario(name, aircraft={"red": "bulldog"})  # noqa: E731
    monkeypatch.setitem(aces.fights_digest.__globals__, "load_scenario", stiffer)
    assert aces.fights_digest("duel") != aces.read_card("duel").fights


def test_the_duels_card_is_what_an_evaluation_gives():
    assert aces.measure("duel", "ace", "veteran") == aces.read_card("duel").results[0]


def test_the_published_table_is_that_of_the_cards():
    assert aces.table() in (ROOT / "docs/aces.md").read_text(encoding="utf-8")


def test_the_ace_needs_no_torch():
    make(opponent="ace").reset()
    script = (
        "import sys, gymnasium, aero_env\n"
        "env = gymnasium.make('Aero/Duel-v0', opponent='ace')\n"
        "env.reset(); env.step(env.action_space.sample())\n"
        "sys.exit('torch' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def flights(pilot, scenario="duel", seeds=range(20)):
    return play_games(load_scenario(scenario), [load_pilot("veteran"), load_pilot(pilot)], seeds)


@pytest.mark.parametrize("scenario", ["duel", "jet-duel", "furball", "jetcopter-duel"])
def test_a_scenario_of_ones_own_has_the_ace_of_the_likest(tmp_path, scenario):
    text = (CONFIGS / f"scenarios/{scenario}.yaml").read_text()
    (own := tmp_path / "own.yaml").write_text(text.replace(f"name: {scenario}", "name: mine"))
    simulator = seat_pilots(load_scenario(own), [load_pilot("ace")], 1)
    assert simulator.roster.formations[0].pilot.network is ace_of(scenario)


def test_a_choice_is_the_same_in_a_batch_of_any_size():
    assert flights("ace", seeds=range(200))[:10] == [
        flights("ace", seeds=[n])[0] for n in range(10)
    ]


@pytest.mark.parametrize("scenario", ["duel", "air-power-duel"])
def test_skill_runs_from_the_rookie_to_the_ace(scenario):
    assert (
        flights("ace:1", scenario)
        == flights("ace", scenario)
        == flights(f"{scenario}-ace", scenario)
    )
    assert flights("ace:0", scenario) == flights("rookie", scenario) != flights("ace:.5", scenario)


def test_more_skill_wins_more():
    rates = [aero_agents.evaluate(f"ace:{n / 4}", "veteran", games=600).win_rate for n in range(5)]
    assert np.diff(rates).min() > 0.05


def observations_of(env, steps=40):
    return np.array([env.step(np.zeros(4, int))[0] for _ in range(steps)])


def test_skill_is_an_option_and_follows_the_seed():
    envs = [
        gym.make("Aero/Duel-v0", **options)
        for options in ({"skill": 0.5}, {"opponent": "ace", "skill": 0.5}, {"opponent": "ace:0.5"})
    ]
    for env in envs:
        env.reset(seed=1)
    envs.append(copy.deepcopy(envs[0]))
    envs.append(other := make(opponent="ace"))
    other.reset(seed=1)
    first, *alike, unlike = map(observations_of, envs)
    assert all(np.array_equal(first, each) for each in alike)
    assert not np.array_equal(first, unlike)


@pytest.mark.parametrize(
    "options",
    [
        {"skill": 1.5},
        {"skill": "high"},
        {"skill": float("nan")},
        {"opponent": "ace:2"},
        {"opponent": "ace:-1"},
        {"opponent": "ace:50%"},
        {"opponent": "ace:0.5", "skill": 0.5},
    ],
    ids=str,
)
def test_a_skill_outside_0_to_1_is_refused(options):
    with pytest.raises(InputError, match="skill"):
        make(**options)


def test_advice_and_play_take_a_skill(aero):
    def orders(*options):
        said = aero("advise", ROOT / "examples/position.yaml", "--json", *options).out
        return json.loads(said)["orders"]

    assert orders("--skill", 0) == orders("--pilot", "rookie") != orders("--pilot", "ace")
    assert orders("--skill", 1) == orders("--pilot", "ace")
    game = live_game(None, "duel", 0, skill=0.25)
    assert game.names[1] == "ace at skill 0.25"
    assert game.fight.seats[1].lapses == load_pilot("ace:0.25").lapses


def test_a_pilot_with_a_temperature_follows_its_odds():
    simulator = make().unwrapped.simulator
    names, choices = simulator.observation_names, ["fire=hold", "fire=at_any_odds", "fire=at_tail"]
    card = Card(
        observations=names, actions=[choices], activation="relu", masked=True, temperature=1
    )
    pilot = Network(card, [(np.zeros((3, len(names))), np.log([0.6, 0.3, 0.1]))])
    seen = np.random.default_rng(0).uniform(-1, 1, (5000, len(names))).astype(np.float32)
    orders = pilot.bind(names, simulator.sheet).orders(seen, np.ones((5000, 44), bool))
    chosen = Counter(map(simulator.sheet.name, orders))
    shares = [chosen[name] / 5000 for name in ("nothing", *choices[1:])]
    assert shares == pytest.approx([0.6, 0.3, 0.1], abs=0.05)
