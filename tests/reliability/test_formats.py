"""A sample of each stored format still reads as it did, and a newer one is refused by name.

A change of format adds a sample. Those that are here are never rewritten.
"""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import numpy as np
import onnx
import pytest
from flights import make
from safetensors import safe_open
from safetensors.numpy import load_file, save_file

from aero_agents import train
from aero_agents.designs import load_design
from aero_agents.evaluation import evaluation_seeds
from aero_agents.learning.run_folder import read_progress
from aero_agents.recipe import Recipe
from aero_agents.tournaments import jobs
from aero_agents.tournaments.benchmark import fingerprint
from aero_agents.tournaments.matches import Match
from aero_agents.tournaments.rating import rate
from aero_agents.tournaments.suite import load_suite
from aero_agents.tournaments.workers import Versions
from aero_env import InputError, load_aircraft, load_pilot, load_replay, save_aircraft
from aero_env.core.files import CONFIGS, read_yaml
from aero_env.pilots.network import CARD_KEY
from aero_env.scenarios.aeroduel.position import read_position
from aero_env.scenarios.loading import load_scenario

SAMPLES = Path(__file__).with_name("samples")
NEWER = r"format 2 is newer than this aero-env reads \(1\)"


def design(path):
    return load_design(str(path))[1]


def scenario(path):
    return load_scenario(path).scenario


# For each sample, how to read something from it, and what the file says of that.
TYPED = {
    "aircraft": (lambda path: design(path).name, "Lancer"),
    "air-power-aircraft": (lambda path: design(path).gun.to_hit, (7, 5, 3)),
    "dark-future-aircraft": (lambda path: design(path).weapons[1].mount, "side"),
    "scenario": (lambda path: scenario(path).sides[0].goals[0].destroy, "1/2"),
    "air-power-scenario": (lambda path: scenario(path).start.altitude, (10, 16)),
    "dark-future-scenario": (lambda path: len(scenario(path).trucks), 1),
    "position": (lambda path: read_position(path).position.aircraft["red"].speed, 125),
    "training": (lambda path: read_yaml(path).parse(Recipe).ppo.num_envs, 64),
    "suite": (lambda path: load_suite(path)[1][1].name, "windy v veteran"),
}


@pytest.mark.parametrize("kind", TYPED)
def test_a_typed_file_of_format_1_reads(kind):
    read, expected = TYPED[kind]
    assert read(SAMPLES / f"{kind}-1.yaml") == expected


@pytest.mark.parametrize("version", ["2\nnovelty: 1", "'2'"])
@pytest.mark.parametrize("kind", TYPED)
def test_a_newer_typed_file_is_refused(kind, version, tmp_path):
    text = (SAMPLES / f"{kind}-1.yaml").read_text().replace("format: 1", f"format: {version}")
    (tmp_path / "new.yaml").write_text(text)
    with pytest.raises(InputError, match=f"new.yaml.*{NEWER}"):
        TYPED[kind][0](tmp_path / "new.yaml")


def test_every_file_that_is_shipped_or_saved_says_its_format(tmp_path):
    save_aircraft(load_aircraft("sniper"), tmp_path / "saved.yaml")
    for path in [tmp_path / "saved.yaml", *CONFIGS.glob("*/*.yaml")]:
        assert "format: 1" in path.read_text("utf-8").splitlines(), path


@pytest.mark.parametrize("sample", ["pilot-1.safetensors", "pilot-1.onnx"])
def test_a_pilot_of_format_1_flies(sample):
    """It turns towards its enemy."""
    simulator = make().unwrapped.simulator
    names, sheet = simulator.observation_names, simulator.sheet
    seen = np.zeros((2, len(names)), np.float32)
    seen[:, names.index("contact.direction_right")] = 0.5, -0.5
    pilot = load_pilot(SAMPLES / sample).bind(names, sheet)
    orders = pilot.orders(seen, np.ones((2, sum(simulator.action_sizes)), bool))
    assert [*map(sheet.name, orders)] == ["maneuver=right_15", "maneuver=left_15"]


def test_a_newer_pilot_is_refused(tmp_path):
    with safe_open(sample := SAMPLES / "pilot-1.safetensors", "numpy") as file:
        card = json.loads(file.metadata()[CARD_KEY]) | {"format": 2}
    save_file(load_file(sample), tmp_path / "new.safetensors", {CARD_KEY: json.dumps(card)})
    with pytest.raises(InputError, match=f"new.safetensors.*{NEWER}"):
        load_pilot(tmp_path / "new.safetensors")


def test_a_newer_export_is_refused(tmp_path):
    model = onnx.load(SAMPLES / "pilot-1.onnx")
    onnx.helper.set_model_props(model, {"aero_env.format": "2"})
    onnx.save(model, tmp_path / "new.onnx")
    with pytest.raises(InputError, match=f"new.onnx.*{NEWER}"):
        load_pilot(tmp_path / "new.onnx")


def test_a_run_of_format_1_resumes(tmp_path):
    """It has made 128 steps in two seasons. The tests of resuming refuse a newer one."""
    run = shutil.copytree(SAMPLES / "run-1", tmp_path / "run")
    progress = read_progress(train(None, run, steps=192, resume=True, quiet=True))
    assert [row["steps"] for row in progress.history] == progress.copies == [64, 128, 192]


def test_a_newer_replay_is_refused(tmp_path):
    sample = json.loads((SAMPLES.parents[1] / "replay/format-1.json").read_bytes())
    (tmp_path / "new.json").write_text(json.dumps(sample | {"format": 2}))
    with pytest.raises(InputError, match=f"new.json.*{NEWER}"):
        load_replay(tmp_path / "new.json")


@pytest.fixture
def job(tmp_path, monkeypatch):
    """The sample, as if this were the engine that flew it."""
    folder = shutil.copytree(SAMPLES / "job-1", tmp_path / "job")
    card = json.loads((folder / "job.json").read_bytes())
    monkeypatch.setattr(jobs, "versions", lambda: Versions(**card["versions"]))
    return folder


def test_a_job_of_format_1_resumes_and_gives_results_of_format_1(job, monkeypatch):
    monkeypatch.delattr(Match, "play")
    kept = json.loads((job / "results.json").read_bytes())
    results = asdict(rate(["veteran"], games=4, out=job, resume=True, workers=1))
    written = json.loads((job / "results.json").read_bytes())
    assert written | {"versions": kept["versions"]} == kept
    assert results["format"] == 1


def test_a_newer_job_is_refused(job):
    (job / "job.json").write_text('{"format": 2}')
    with pytest.raises(InputError, match=f"job: {NEWER}"):
        rate(["veteran"], games=4, out=job, resume=True)


def test_the_standard_suite_is_as_published():
    """If this fails, scores can no longer be compared: undo the change, or ship standard-2."""
    plan, contests = load_suite("standard-1")
    assert fingerprint(contests, evaluation_seeds(plan.first_seed, plan.games)) == (
        "f5c3029af3ac9076"
    )
