"""The veteran meets each kind of goal that is flown."""

import pytest
from marks import compiled
from missions.field import load

from aero_env.pilots.scripted import Scripted
from aero_env.sim.games import play_games

AWAY = {"pilot_skill": 2, "enters": {"heading": "any", "short_by": [10, 50], "altitude": [8, 12]}}
ZONE = {"reach": {"at": [30, 30], "radius": 3, "below": 5}}
MISSIONS = {
    "reach": {"aircraft": "harrow", "goals": [ZONE]},
    "hover to a zone": {"aircraft": "kestrel", "goals": [ZONE]},
    "survive and drop": {"aircraft": "harrow", "goals": [{"survive": 15}, {"drop": 3}]},
    "land": {"aircraft": "killerhawk", "goals": [{"land": 1}]},
    "land two": {"count": 2, "goals": [{"land": 2}]},
    "land a helicopter": {"aircraft": "kestrel", "goals": [{"land": 1}]},
    "there and back": {"starts": "parked", "needs": "in order", "goals": [ZONE, {"land": 1}]},
}


@compiled
@pytest.mark.parametrize("name", MISSIONS)
def test_the_veteran_completes(name):
    (game,) = play_games(load(AWAY | MISSIONS[name]), [Scripted.VETERAN], [0])
    assert game.cause == "objective"
