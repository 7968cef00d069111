"""A run that is stopped in any way, and resumed, ends as an unbroken one does."""

import csv
import errno
import json
import os
import pickle
import shutil
import signal
import subprocess
import sys
import time
from itertools import count

import pytest
import torch
from runs import SMALL, on_a_gpu, on_each_device, recipe_file, train
from safetensors.torch import load_file, save_file
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import aero_agents
from aero_agents.learning.coach import Coach
from aero_agents.learning.run_folder import CHECKPOINT, PROGRESS_KEY, claim, read_progress
from aero_env import InputError


def result_of(run):
    """All that the folder holds, but for the times."""
    progress = read_progress(run).model_dump(exclude={"seconds": True, "history": True})
    with (run / "progress.csv").open() as file:
        rows = [row | {"seconds": None} for row in csv.DictReader(file)]
    events = EventAccumulator(str(run / "tensorboard")).Reload()
    return {
        "files": sorted(path.relative_to(run) for path in run.rglob("*") if path.name != ".lock"),
        "pilots": [path.read_bytes() for path in sorted(run.rglob("[0p]*.safetensors"))],
        "memory": {name: each.tolist() for name, each in load_file(run / CHECKPOINT).items()},
        "progress": progress,
        "rows": rows,
        "events": [(event.step, event.value) for event in events.Scalars("shaping")],
    }


def resume(run, **options):
    return aero_agents.train(options.pop("scenario", None), run, resume=True, quiet=True, **options)


def failing(original, at, error):
    calls = count(1)

    def stand_in(*arguments):
        if next(calls) == at:
            raise error
        return original(*arguments)

    return stand_in


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    return train(tmp_path_factory.mktemp("unbroken") / "run")


@pytest.fixture
def finished(unbroken, tmp_path):
    return shutil.copytree(unbroken, tmp_path / "run")


@on_each_device
@pytest.mark.parametrize(
    ("algorithm", "text"),
    [
        ("maskable-ppo", SMALL),
        ("maskable-ppo", SMALL.replace("until: 0.2", "until: 0.5, lessons: true")),
        ("ppo", SMALL),
        ("dqn", SMALL),
    ],
    ids=["league", "lessons", "ppo", "dqn"],
)
def test_after_ctrl_c_and_ctrl_c_again(tmp_path, monkeypatch, algorithm, text, device):
    options = {"text": text, "algorithm": algorithm, "device": device}
    whole, run, step = train(tmp_path / "a", **options), tmp_path / "b", Coach._on_step
    monkeypatch.setattr(Coach, "_on_step", failing(step, 100, KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        train(run, **options)
    kept = read_progress(run).steps
    assert 0 < kept < 100 * 16

    monkeypatch.setattr(pickle, "loads", None)
    monkeypatch.setattr(torch, "load", None)
    monkeypatch.setattr(Coach, "_on_step", failing(step, 100, KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        resume(run, device=device)
    assert kept < read_progress(run).steps < 4096
    result = result_of(resume(run, device=device))
    assert result == result_of(whole)
    assert len(result["events"]) == len(result["rows"]) >= 4


@pytest.mark.parametrize("write", [2, 3, 5, 6, 7, 9, 10, 20])
def test_after_a_full_disk(unbroken, tmp_path, monkeypatch, write):
    """The writes are the config and logs, and each season's copy, checkpoint and the rest."""
    full = OSError(errno.ENOSPC, "No space left on device")
    monkeypatch.setattr(os, "fsync", failing(os.fsync, write, full))
    with pytest.raises(OSError, match="No space"):
        train(tmp_path / "run")
    assert result_of(resume(tmp_path / "run")) == result_of(unbroken)


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_after_a_signal_to_the_command(tmp_path, aero, how):
    options = ["duel", "--steps", "30000", "--recipe", str(recipe_file(tmp_path))]
    run = tmp_path / "run"
    command = [sys.executable, "-m", "aero_agents", "train", *options, "--out", run]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (run / "pilot.safetensors").exists():
            time.sleep(0.01)
        with pytest.raises(InputError, match="another run is writing"), claim(run):
            pass
        process.send_signal(how)
        said = process.communicate()[1]
    assert ("aero train --resume --out" in said) == (how == signal.SIGINT)
    assert "Traceback" not in said
    assert read_progress(run).steps < 30000
    aero("train", *options, "--out", run, "--resume")
    assert result_of(run) == result_of(train(tmp_path / "whole", steps=30000))


def test_after_a_kill_that_came_before_any_checkpoint(unbroken, tmp_path):
    with claim(tmp_path / "run"):
        (tmp_path / f"run/.{CHECKPOINT}.part").write_bytes(b"half")
    assert result_of(train(tmp_path / "run", resume=True)) == result_of(unbroken)


def test_two_runs_cannot_write_to_one_folder(finished, tmp_path):
    with claim(finished), pytest.raises(InputError, match="another run is writing"):
        resume(finished)
    with claim(tmp_path / "new"), pytest.raises(InputError, match="another run is writing"):
        train(tmp_path / "new")


def test_a_finished_run_stays_as_it_is_unless_its_budget_grows(finished, unbroken, aero):
    aero("train", "--resume", "--out", finished)
    assert result_of(finished) == result_of(unbroken)
    longer = read_progress(resume(finished, steps=6144))
    assert (longer.steps, longer.stage) == (6144, 1)
    assert longer.history[:4] == read_progress(unbroken).history


@on_a_gpu
def test_a_run_moves_to_a_gpu_and_back(finished, unbroken):
    resume(finished, steps=6144, device="cuda")
    longer = read_progress(resume(finished, steps=8192))
    assert longer.steps == 8192
    assert longer.history[:4] == read_progress(unbroken).history


@pytest.mark.parametrize(
    "change",
    [
        {"seed": 1},
        {"scenario": "open-duel"},
        {"algorithm": "ppo"},
        {"recipe": "duel"},
        {"init": "ace"},
    ],
    ids=str,
)
def test_a_resumed_run_keeps_its_settings(finished, unbroken, change):
    with pytest.raises(InputError, match="was started with another"):
        resume(finished, **change)
    assert result_of(finished) == result_of(unbroken)


def rewrite(run, tensors=None, **changes):
    progress = read_progress(run).model_dump(mode="json") | changes
    tensors = {k: v.clone() for k, v in load_file(run / CHECKPOINT).items()} | (tensors or {})
    save_file(tensors, run / CHECKPOINT, {PROGRESS_KEY: json.dumps(progress)})


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda run: (run / CHECKPOINT).write_bytes(b"PK"), "is damaged"),
        (lambda run: rewrite(run, format=2), "format 2 is newer"),
        (lambda run: rewrite(run, stage=7), "does not agree"),
        (lambda run: rewrite(run, best=5), "does not agree"),
        (lambda run: rewrite(run, history=[{}]), "does not agree"),
        (lambda run: rewrite(run, {"value_net.bias": torch.zeros(3)}), "does not fit"),
        (lambda run: rewrite(run, {"value_net.bias": torch.tensor([torch.nan])}), "is damaged"),
        (lambda run: shutil.rmtree(run / "checkpoints"), "is not a pilot file"),
    ],
)
def test_a_damaged_run_is_refused_and_keeps_its_pilot(finished, damage, message):
    pilot = (finished / "pilot.safetensors").read_bytes()
    damage(finished)
    with pytest.raises(InputError, match=message):
        resume(finished, steps=5000)
    assert (finished / "pilot.safetensors").read_bytes() == pilot
