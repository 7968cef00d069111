"""Input that is odd or past a limit, each with the message that it gets."""

import json
from pathlib import Path

import numpy as np
import pytest

from aero_env import InputError, load_aircraft, load_pilot, load_replay
from aero_env.pilots.network import Network
from aero_env.replay.recorder import verify
from aero_env.rules import RULES_VERSION
from aero_env.scenarios.aeroduel.position import read_position
from aero_env.scenarios.loading import load_scenario

DUEL = "name: x\nsides: [{name: a, aircraft: sniper}, {name: b, aircraft: sniper}]\n"
REPLAY = Path(__file__).parents[1] / "replay/format-1.json"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("reward: {draw: 1e308}", "reward.draw: should be less than or equal to 1000000"),
        ("arena: {radius: 1e-320}", "arena.radius: should be greater than or equal to 0.01"),
        ("start: {distance: [true, 9]}", "start.distance: should be a number, not true or false"),
        ("weather: {wind: true}", "weather.wind: should be a number, not true or false"),
        ('description: "\\e[2J"', "line 3: text may hold no control characters"),
        ('description: "\\ud800"', "line 3: text may hold no control characters"),
        ("turn_limit: !!int ''", "line 3: tags"),
        ("[a, b]: 1", "line 3: a key should be a word"),
        (f"flight_model: 0x{'f' * 5000}", "line 3: a number has more digits than the limit of 64"),
        (f"structures: [{'1,' * 5000}]", "line 3: there are more values than the limit of 4,096"),
    ],
    ids=lambda text: text[:30],
)
def test_a_scenario(tmp_path, line, message):
    (tmp_path / "odd.yaml").write_text(DUEL + line)
    with pytest.raises(InputError, match=message):
        load_scenario(tmp_path / "odd.yaml")


def test_a_message_lists_no_more_than_fifty_problems(tmp_path):
    (tmp_path / "odd.yaml").write_text(DUEL + "".join(f"key{n}: 1\n" for n in range(200)))
    with pytest.raises(InputError) as error:
        load_scenario(tmp_path / "odd.yaml")
    assert len(str(error.value).splitlines()) == 50


@pytest.mark.parametrize("name", ["~nobody-at-all/x", "a\0b", "\ud800", "x" * 300], ids=range(4))
@pytest.mark.parametrize(
    "read", [load_aircraft, load_scenario, read_position, load_pilot, load_replay]
)
def test_a_path_that_can_name_no_file(read, name):
    with pytest.raises(InputError, match=r"file|cannot read"):
        read(name)


@pytest.mark.parametrize("weight", [np.nan, 1e300, 3e38, 1j])
def test_a_pilots_weights_are_real_numbers_that_cannot_overflow(weight):
    pilot = load_pilot(Path(__file__).with_name("samples") / "pilot-1.safetensors")
    with pytest.raises(InputError, match="weights"):
        Network(
            pilot.card,
            [(np.full(weights.shape, weight), biases) for weights, biases in pilot.layers],
        )


def altered_replay(folder, change):
    change(data := json.loads(REPLAY.read_bytes()))
    (folder / "odd.json").write_text(json.dumps(data))
    return load_replay(folder / "odd.json")


def test_a_replay_holds_no_number_too_large_to_draw(tmp_path):
    with pytest.raises(InputError, match=r"frames\.0\.states\.0\.x: should be less"):
        altered_replay(tmp_path, lambda data: data["frames"][0]["states"]["0"].update(x=1e308))


def test_a_replay_is_not_flown_in_a_scenario_that_no_file_could_hold(tmp_path):
    def park_with_no_runway(data):
        data["flight"]["rules_version"] = RULES_VERSION
        data["flight"]["scenario"]["sides"][0]["starts"] = "parked"

    with pytest.raises(InputError, match="no runway to start parked on"):
        verify(altered_replay(tmp_path, park_with_no_runway))
