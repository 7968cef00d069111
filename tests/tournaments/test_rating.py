import json
from dataclasses import asdict

import numpy as np
import pytest
from tryouts import save_network

from aero_agents import evaluate, rate
from aero_agents.tally import Tally
from aero_env import InputError
from aero_env.rules import RULES_VERSION
from aero_env.scenarios.loading import load_scenario
from aero_env.sim.simulator import Simulator

FIELD = ["random", "veteran", "rookie"]


def quickly(pilots, games=20, **options):
    return rate(pilots, games=games, workers=1, **options)


def test_the_command_gives_ratings_best_first_with_the_rookie_at_1000(aero):
    result = json.loads(aero("rate", "random", "veteran", "--workers", 1, "--json").out)
    veteran, rookie, random = result["ratings"]
    assert [each["pilot"] for each in result["ratings"]] == ["veteran", "rookie", "random"]
    assert rookie["low"] == rookie["elo"] == rookie["high"] == 1000
    assert random["low"] < random["elo"] < random["high"] < 1000 < veteran["low"] < veteran["elo"]
    assert (result["seeds"], result["versions"]["rules"]) == ([0, 99], RULES_VERSION)


def test_a_pairing_over_several_matches_is_what_eval_measures(home):
    pilot = save_network("pilot.safetensors")
    pairings = quickly([pilot], games=520, seed=7).pairings
    for pairing in pairings:
        alone = asdict(evaluate(pairing.pilot, pairing.opponent, games=520, seed=7))
        assert asdict(pairing.tally) == {key: alone[key] for key in Tally.__annotations__}
        assert pairing.score == (alone["wins"] + alone["draws"] / 2) / 520
    assert len(pairings) == 2


def test_the_order_of_entry_changes_nothing():
    assert quickly(FIELD) == quickly(FIELD[::-1]) == quickly(FIELD[:2])


def test_two_copies_of_a_pilot_tie(home):
    files = [save_network("a.safetensors"), save_network("z/pilot.safetensors").split("/")[0]]
    ratings = quickly([*files, "veteran", "veteran", "rookie", "rookie"]).ratings
    figures = {each.pilot: (each.elo, each.low, each.high) for each in ratings}
    assert figures["veteran"] == figures["veteran (2)"] != figures["z"]
    assert figures["a.safetensors"] == figures["z"]
    assert figures["rookie (2)"] == (1000, 1000, 1000)


def test_a_pilot_that_is_merely_called_rookie_is_not_the_anchor():
    ratings = quickly({"rookie": "veteran"}).ratings
    assert [(each.pilot, each.elo == 1000) for each in ratings] == [
        ("rookie", False),
        ("rookie (2)", True),
    ]


def test_workers_and_this_process_play_the_same_games(home):
    def idle(seen, masks):
        calls.append(len(seen))
        return np.zeros((len(seen), 4), int)

    calls = []
    pilots = ["veteran", save_network("pilot.safetensors"), "own:idle", idle]
    assert rate(pilots, games=20, workers=2) == quickly(pilots)
    assert calls


@pytest.mark.parametrize(
    ("pilot", "error"),
    [
        ("own:raises", "RuntimeError: <b>lost my goggles"),
        ("own:babbles", "should return integers"),
        ("own:overreaches", "outside a space"),
        ("own:quits", "SystemExit"),
    ],
)
def test_a_pilot_that_fails_is_named_and_the_other_results_are_kept(aero, home, pilot, error):
    command = "rate", "own:chatty", "veteran", "--games", 10, "--workers", 1
    result = json.loads(aero(*command, pilot, "--json", status=1).out)
    (failure,) = result["failures"]
    assert failure["pilot"] == pilot
    assert error in failure["error"]
    assert result | {"failures": []} == json.loads(aero(*command, "--json").out)


def test_a_failure_is_reported_even_if_no_game_is_left(aero, home):
    printed = aero("rate", "own:raises", "--games", 2, "--workers", 1, "--out", "job", status=1)
    assert "own:raises" in printed.out
    assert "goggles" in (home / "job/report.html").read_text("utf-8")


@pytest.mark.slow
def test_a_pilot_that_kills_its_worker_is_named_and_no_other(home):
    result = rate(["own:crashes", "own:idle"], games=2, workers=2)
    assert [failure.pilot for failure in result.failures] == ["own:crashes"]
    assert result.ratings == quickly(["own:idle"], games=2).ratings


def test_a_workers_death_loses_no_game(home):
    result = rate(["own:crashes_once"], games=10, workers=2)
    assert (home / "crashed").exists()
    assert result == quickly(["own:crashes_once"], games=10)


def test_the_figures_of_style_are_of_what_the_pilot_sees():
    """The pilot keeps its own samples, of the fights that have yet to end."""
    names = Simulator(load_scenario("duel"), 1, []).observation_names
    seen = []

    def idle(observations, masks):
        seen.append(dict(zip(names, observations[0], strict=True)))
        return np.zeros((len(observations), 4), int)

    ratings = {each.pilot: each for each in quickly([idle], games=2, seed=3).ratings}
    starts = [n for n, each in enumerate(seen) if each["arena.time_left"] == 1]
    samples = [each for game in np.split(seen, starts[1:]) for each in game[::7]]
    style = ratings["idle"].style
    assert style["speed"] == pytest.approx(400 * np.mean([s["own.speed"] for s in samples]), 1e-4)
    for figure, entry in {"above_enemy": "contact.up", "has_a_shot": "contact.odds_to_hit"}.items():
        assert style[figure] == pytest.approx(np.mean([s[entry] > 0 for s in samples]), abs=1e-3)
    assert style != ratings["rookie"].style


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("vetran", "did you mean 'veteran'"),
        ("rookie", "besides the rookie"),
        ("veteran --games 3", "even"),
        ("veteran random --games 4000000", "limit"),
        ("veteran --seed 4294967290", "training draws"),
        ("veteran --scenario landing", "flown alone"),
        ("own:idle --scenario ground-attack", "no aircraft for own:idle"),
        ("needy.safetensors", "needy.safetensors cannot be rated in duel"),
        ("broken:fly", "ZeroDivisionError"),
        ("veteran --workers 0", "workers"),
        ("veteran --ray local", "HOST:PORT"),
        ("veteran --ray auto --workers 2", "--workers or --ray"),
        ("veteran --json --markdown", "not both"),
    ],
)
def test_bad_input_is_refused_before_a_folder_is_made(aero, home, command, message):
    save_network("needy.safetensors", needs="own_design.crew")
    (home / "broken.py").write_text("1 / 0")
    printed = aero("rate", *command.split(), "--out", "job", status=2)
    assert message in printed.err
    assert not (home / "job").exists()


@pytest.mark.parametrize("pilots", ["veteran", [], ["veteran"] * 101])
def test_the_pilots_are_a_list_of_a_sane_length(pilots):
    with pytest.raises(InputError, match="pilot"):
        rate(pilots)


def test_eval_flies_one_side_with_one_sides_aircraft_replaced(aero):
    command = "eval", "veteran", "--games", 21, "--side", "red"
    result = json.loads(aero(*command, "--aircraft", "red=sniper", "--json").out)
    expected = evaluate("veteran", games=21, side="red", aircraft=["killerhawk", "sniper"])
    assert result["wins_by_side"] == {"red": expected.wins}
    assert result["mean_turns"] == expected.mean_turns
    assert "veteran as red against veteran" in aero(*command).out
    for wrong, message in [("green=gnat", "unknown side"), ("red=gnat", "each"), ("gnat", "each")]:
        printed = aero(*command, "--aircraft", "red=sniper", "--aircraft", wrong, status=2)
        assert message in printed.err
