import json
import shutil

import numpy as np
import pytest
from runs import weights
from tryouts import TINY_RECIPE, save_network

from aero_agents import evaluate, sweep, train, training
from aero_env.core.files import CONFIGS, read_yaml

COMMAND = "sweep duel --recipe tiny.yaml --steps 128 --games 4 --workers 1 --out job"


@pytest.fixture(autouse=True)
def recipe(home):
    (home / "tiny.yaml").write_text(TINY_RECIPE)


def test_each_setting_is_trained_with_each_seed_and_scored(aero, home):
    settings = "--set", "network=[4],[4, 4]", "--set", "ppo.gamma=0.9", "--seeds", 2, "--seed", 5
    result = json.loads(aero(*COMMAND.split(), *settings, "--json").out)
    standings = {each["pilot"]: each for each in result["standings"]}
    assert sorted(standings) == ["network=[4,4],ppo.gamma=0.9", "network=[4],ppo.gamma=0.9"]

    run = home / "job/settings/network=[4,4],ppo.gamma=0.9/seed-6"
    config = read_yaml(run / "config.yaml").data
    assert (config["seed"], config["recipe"]["network"]) == (6, [4, 4])
    assert config["recipe"]["ppo"]["gamma"] == 0.9
    alone, by_run = evaluate(run, games=4), standings[run.parent.name]["overall"]["by_run"]
    assert len(by_run) == 2
    assert by_run[f"{run.parent.name}/seed-6"] == (alone.wins + alone.draws / 2) / 4


def test_a_run_is_what_train_makes_even_from_the_users_own_files(home):
    folder = home / "mine"
    save_network(folder / "rival/pilot.safetensors")
    shutil.copy(CONFIGS / "aircraft/sniper.yaml", folder / "plane.yaml")
    duel = (CONFIGS / "scenarios/duel.yaml").read_text()
    (folder / "fight.yaml").write_text(duel.replace("killerhawk", "plane.yaml", 1))
    (folder / "recipe.yaml").write_text(TINY_RECIPE + "opponents: {rival: 1, self: 1}")
    plan = {"steps": 128, "recipe": folder / "recipe.yaml"}

    sweep(folder / "fight.yaml", "job", seeds=[3], games=2, workers=1, **plan)
    train(folder / "fight.yaml", "alone", seed=3, quiet=True, **plan)
    assert np.array_equal(weights(home / "job/settings/default/seed-3"), weights(home / "alone"))


def test_a_failed_run_is_named_and_only_it_is_trained_again(aero, home, monkeypatch):
    def flaky(*arguments, seed, **options):
        trained.append(seed)
        if trained == [0, 1]:
            raise MemoryError("no room")
        return train(*arguments, seed=seed, **options)

    trained = []
    monkeypatch.setattr(training, "train", flaky)
    result = json.loads(aero(*COMMAND.split(), "--json", status=1).out)
    assert result["failures"] == [
        {"pilot": "default/seed-1", "where": "training", "error": "MemoryError: no room"}
    ]
    assert len(result["standings"][0]["runs"]) == 2
    result = json.loads(aero(*COMMAND.split(), "--resume", "--json").out)
    assert (trained, len(result["standings"][0]["runs"])) == ([0, 1, 2, 1], 3)
    longer = COMMAND.replace("128", "256").split()
    assert "change of budget" in aero(*longer, "--resume", status=2).err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--set ppo.gama=0.9", "did you mean 'gamma'"),
        ("--set ppo.gamma=0.9,7", "less than or equal to 1"),
        ("--set ppo.gamma", "one value or more"),
        ("--set network=[4", "KEY=VALUE"),
        ("--set threads=1 --set threads=2", "twice"),
        ("--set opponents.own:idle=1", "may not name code"),
        ("--set reward.drew=1", "did you mean 'draw'"),
        ("--set threads=1,2 --seeds 6000", "10,000 runs"),
        ("--seed -1", "seeds"),
        ("--minutes 1", "not both"),
        ("--vs vetran", "did you mean 'veteran'"),
    ],
)
def test_bad_input_is_refused_before_any_training(aero, home, options, message):
    assert message in aero(*COMMAND.split(), *options.split(), status=2).err
    assert not (home / "job").exists()
