import json
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "position.yaml"


@pytest.fixture
def stubborn(tmp_path, monkeypatch):
    """A pilot that always gives the same orders, and chatters."""
    monkeypatch.chdir(tmp_path)

    def pilot(*orders):
        name = "stubborn_" + "_".join(map(str, orders))
        code = f"def fly(seen, masks):\n    print('hm')\n    return [{list(orders)}]"
        (tmp_path / f"{name}.py").write_text(code)
        return f"{name}:fly"

    return pilot


def test_the_scenarios_opponent_flies_the_last_side_by_default(aero):
    printed = aero("advise", EXAMPLE).out
    assert printed.startswith("Turn 7, phase 3: red (Killerhawk), flown by veteran\n")
    assert 'Move       3" ahead' in printed  # the chart gives 125 mph 3" in phase 3
    # Within 8" it is -1; end on, -1; banked, -1; and +2 each for the gunner and the computer.
    assert "under turret autocannon: roll 5 or more on 2d (83%)" in printed
    assert "(to hit 6, -1 range, -1 target size, -1 attitude, +2 gunner, +2 computer)" in printed


def test_orders_come_with_their_rolls(aero, stubborn):
    command = "advise", EXAMPLE, "--side", "blue", "--pilot", stubborn(3, 0, 13, 1)
    printed = aero(*command).out
    assert "accelerate 15 mph (full): 125 mph" in printed
    assert "turn 45° right" in printed
    assert "D3 takes handling to -3: roll 2 or more on 1d (17% risk)" in printed
    assert "no shot if the target flies straight on: nothing bears" in printed  # red is overhead
    assert "these orders cost 15 mph" in printed

    advice = json.loads(aero(*command, "--json").out)
    assert (advice["action"], advice["orders"]["maneuver"]) == ([3, 0, 13, 1], "right_45")
    assert (advice["difficulty"], advice["control_roll"], advice["risk"]) == (3, 2, 1 / 6)


def test_illegal_orders_are_never_advised(aero, stubborn):
    advice = json.loads(aero("advise", EXAMPLE, "--pilot", stubborn(3, 2, 20, 0), "--json").out)
    assert advice["action"] == [0, 0, 0, 0]


def test_mistakes_get_one_line(aero, tmp_path):
    path = tmp_path / "table.yaml"
    assert "cannot read" in aero("advise", path, status=2).err
    path.write_text(EXAMPLE.read_text().replace("altitude: 37", "altitude: -1"))
    message = f"aero: {path}, line 20: aircraft.red.altitude: should be above the ground, at 0\n"
    assert aero("advise", path, status=2).err == message
    assert "unknown side 'green'" in aero("advise", EXAMPLE, "--side", "green", status=2).err
    assert "unknown pilot" in aero("advise", EXAMPLE, "--pilot", "nobody", status=2).err
