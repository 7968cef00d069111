import json
import signal
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import pytest
from tryouts import save_network, wait_until

from aero_agents import rate
from aero_agents.tournaments import workers
from aero_agents.tournaments.matches import Match
from aero_env import InputError

FIELD = ["veteran", "random"]


@pytest.fixture
def played(monkeypatch):
    """The matches that this process has played."""
    matches, play = [], Match.play
    monkeypatch.setattr(Match, "play", lambda match: matches.append(match) or play(match))
    return matches


def job(pilots=FIELD, resume=True, **options):
    return rate(pilots, games=4, out="job", resume=resume, workers=1, **options)


def is_running(process):
    status = Path(f"/proc/{process}/stat")
    return status.exists() and status.read_text().rpartition(") ")[2][0] != "Z"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=lambda each: each.name)
@pytest.mark.slow
def test_an_interrupted_job_goes_on_without_repeating_a_match(home, played, ending):
    command = [sys.executable, "-m", "aero_agents", "rate", "--games", "4", "--workers", "2"]
    (home / "zown.py").write_text("from own import waits")  # its matches come last
    pilots = ["random", "veteran", "zown:waits"]
    with subprocess.Popen(
        [*command, *pilots, "--out", "job"],
        stderr=subprocess.PIPE,
        # A shell's background jobs ignore Ctrl-C, and pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_until(lambda: len(list(home.glob("waiting-*"))) == 2, process)
        process.send_signal(ending)
        process.wait()
        assert b"Traceback" not in process.stderr.read()
    wait_until(lambda: not any(is_running(f.name[8:]) for f in home.glob("waiting-*")), None)
    (home / "go").touch()
    kept = len((home / "job/matches.jsonl").read_text().split())

    resumed = job(pilots)
    assert 0 < kept == 12 - len(played) < 12
    assert resumed == rate(pilots, games=4, workers=1)
    assert json.loads((home / "job/results.json").read_text()) == json.loads(
        json.dumps(asdict(resumed))
    )


def test_only_a_new_or_changed_pilot_or_scenario_is_flown_again(home, played):
    job([save_network("pilot.safetensors")])
    for pilots, options, expected in [
        (["pilot.safetensors"], {}, 0),
        (["pilot.safetensors", "veteran"], {}, 4),
        (["veteran"], {"seed": 1}, 2),
        (["veteran"], {"aircraft": "sniper"}, 2),
    ]:
        played.clear()
        job(pilots, **options)
        assert len(played) == expected
    played.clear()
    job([save_network("pilot.safetensors", seed=1), "veteran"])
    assert len(played) == 4


@pytest.mark.parametrize(
    "damage",
    [
        lambda line: line[:-20],
        lambda line: line.replace(b'"outcome":[', b'"outcome":[1,'),
        lambda line: line.replace(b'"cause":[', b'"cause":[9999'),
        lambda line: b"\xff\x00" + b"[" * 100_000,
    ],
)
def test_a_damaged_line_is_played_again(home, played, damage):
    whole, journal = job(), home / "job/matches.jsonl"
    *lines, last = journal.read_bytes().split(b"\n")
    journal.write_bytes(b"\n".join([*lines, damage(last)]))
    played.clear()
    assert job() == job() == whole
    assert len(played) == 1


@pytest.mark.parametrize("changed", [{"rules": 0}, {"aero_env": "0.0"}, {"engine": "other"}])
def test_results_under_other_rules_are_never_merged(home, changed):
    job()
    card = json.loads((home / "job/job.json").read_text())
    card["versions"] |= changed
    (home / "job/job.json").write_text(json.dumps(card))
    with pytest.raises(InputError, match="never merged"):
        job()
    with pytest.raises(InputError, match="this job is for"):
        workers.perform(dict, workers.Versions(**card["versions"]))


def test_a_folder_is_never_overwritten(home):
    job(resume=False)
    with pytest.raises(InputError, match="--resume"):
        job(resume=False)
    (home / "job/job.json").write_text("[1]")
    with pytest.raises(InputError, match="no job to resume"):
        job()
    with pytest.raises(InputError, match="--out"):
        rate(FIELD, resume=True)
