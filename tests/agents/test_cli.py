import json

import pytest

from aero_agents.evaluation import wilson_interval


def test_list_names_what_is_shipped(aero):
    assert "Aero/Duel-v0" in aero("list").out
    listed = json.loads(aero("list", "--json").out)
    assert {"killerhawk", "sniper", "stunter"} <= set(listed["aircraft"])
    assert listed["pilots"] == ["random", "rookie", "veteran", "search", "ace"]


def test_eval_reports_counts_intervals_and_causes(aero):
    command = "eval", "veteran", "--vs", "rookie", "--games", 200, "--seed", 5
    result = json.loads(aero(*command, "--json").out)
    assert result["wins"] + result["losses"] + result["draws"] == result["games"] == 200
    assert result["losses"] < result["wins_by_fire"] <= result["wins"]
    assert sum(result["causes"]["win"].values()) == result["wins"]
    low, high = result["intervals"]["win"]
    assert low < result["wins"] / 200 < high
    assert f"{low:.1%} to {high:.1%}" in aero(*command).out


def test_eval_flies_each_seed_from_both_sides(aero):
    result = json.loads(aero("eval", "veteran", "--games", 100, "--json").out)
    assert result["wins"] == result["losses"] > 0
    assert result["wins_by_fire"] == result["losses_by_fire"]


def test_json_is_all_that_is_printed_even_if_the_pilot_chatters(aero, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "chatty.py").write_text(
        "print('hello')\ndef fly(seen, masks):\n    print('hm')\n    return [[0] * 4] * len(seen)"
    )
    assert json.loads(aero("eval", "chatty:fly", "--games", 2, "--json").out)["games"] == 2


def test_the_interval_is_wilsons():
    # Newcombe (1998), Statistics in Medicine 17, table II
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_train_writes_a_pilot_that_eval_flies(aero, tmp_path):
    trained = aero("train", "duel", "--out", tmp_path / "run", "--minutes", 0.02)
    assert "steps" in trained.err
    assert json.loads(aero("eval", tmp_path / "run", "--games", 4, "--json").out)["games"] == 4


def test_design_shows_computed_figures_beside_printed_ones(aero):
    report = json.loads(aero("design", "killerhawk", "--json").out)
    assert (report["stall_speed"], report["printed"]["stall_speed"], report["weight"]) == (
        90,
        45,
        9989,
    )
    assert all(figure in aero("design", "killerhawk").out for figure in ("60,030", "59,430"))


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("eval vetran", "did you mean 'veteran'"),
        ("eval rookie --scenario dual", "did you mean 'duel'"),
        ("eval runs/nothing-here", "no pilot file or run folder"),
        ("eval rookie --games 7", "even"),
        ("eval rookie --games 0", "games"),
        ("eval rookie --seed -1", "seeds"),
        ("eval rookie --split test", "pool"),
        ("train dule", "did you mean 'duel'"),
        ("train duel --minutes 0", "minutes"),
        ("train duel --algo a2c", "maskable-ppo"),
        ("design snyper", "did you mean 'sniper'"),
    ],
)
def test_bad_input_gets_one_line_and_no_traceback(aero, command, message):
    run = aero(*command.split(), status=2)
    assert run.out == ""
    assert message in run.err
    assert run.err.count("\n") == 1
