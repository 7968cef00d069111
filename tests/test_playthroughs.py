"""Each scenario replays a recorded fight, line for line.

After a change to the rules, run this file with python to write them anew, and read the diff.
"""

from pathlib import Path

import pytest
from flights import SCENARIOS
from marks import compiled

from aero_env import load_pilot
from aero_env.replay.stages import STAGES
from aero_env.scenarios.loading import load_scenario
from aero_env.sim.games import play_games, seat_pilots

FOLDER = Path(__file__).with_name("playthroughs")


def playthrough(scenario):
    """The shortest of a few fights that the guns decide, with record sheets at start and end."""
    briefing, pilots = load_scenario(scenario), [load_pilot("veteran"), load_pilot("rookie")]
    games = play_games(briefing, pilots, range(10))
    seed = min(games, key=lambda game: (not game.by_fire, game.steps)).seed
    simulator = seat_pilots(briefing, pilots, 1)
    simulator.fights["log"]["on"] = True
    simulator.reset(seed)
    fight, stage = simulator.fights[0], STAGES[briefing.MODEL]
    pages = [f"Seed {seed}: the veteran, against any rookies\n", stage.describe(briefing, fight)]
    while not fight.over:
        simulator.step()
        # A crowded fight would run to thousands of lines, so only its opening is spelt out.
        if fight.over or (fight.log.count and len("".join(pages)) < 12_000):
            pages.append((stage.describe if fight.over else stage.describe_events)(briefing, fight))
    return "".join(pages)


@compiled
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_playthrough_is_as_recorded(scenario):
    assert playthrough(scenario) == (FOLDER / f"{scenario}.txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for name in SCENARIOS:
        (FOLDER / f"{name}.txt").write_text(playthrough(name), encoding="utf-8")
