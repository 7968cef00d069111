"""The `rgb_array` and `human` render modes. Only they import this, since it imports pygame."""

from collections import deque
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..replay.canvas import Canvas
from ..replay.picture import TRAIL, Painter
from ..replay.replay import Frame
from ..replay.stages import STAGES
from ..replay.window import Window
from ..sim.simulator import Simulator


class Reel:
    """The latest frames that were drawn of one fight, which give the next its trails."""

    def __init__(self, simulator: Simulator, fight: Any) -> None:
        self.seed, self.steps = int(fight.seed), -1
        self.stage = STAGES[simulator.briefing.MODEL](simulator.briefing, fight)
        self.title = simulator.briefing.scenario.name
        self.frames: deque[Frame] = deque(maxlen=TRAIL)

    def draw(self, fight: Any, passed: Sequence[Any]) -> Canvas:
        if fight.steps != self.steps:
            states = [each for each in passed if each.seed == fight.seed]
            self.frames += map(self.stage.frame, [*states, fight])
            self.steps = int(fight.steps)
        stage = self.stage  # which gains an actor with each missile
        painter = Painter(self.title, stage.UNITS, stage.sides, stage.actors, stage.scenery)
        return painter.draw(self.frames, stage.result(fight) if fight.over else None)


class Screen:
    """It keeps nothing of pygame's, so that an environment can still be copied and pickled."""

    def __init__(self, simulator: Simulator) -> None:
        self.simulator = simulator
        self.reels: dict[int, Reel] = {}
        self.window = Window(STAGES[simulator.briefing.MODEL].UNITS.frame_seconds)

    def forget_unplayed(self) -> None:
        """A fight that is reset may have the same seed as the last."""
        steps = self.simulator.fights["agent_steps" if self.simulator.in_turn else "steps"]
        self.reels = {slot: reel for slot, reel in self.reels.items() if steps[slot] > 0}

    def draw(self, slot: int) -> Canvas:
        fight = self.simulator.fights[slot]
        if slot not in self.reels or self.reels[slot].seed != fight.seed:
            self.reels[slot] = Reel(self.simulator, fight)
        return self.reels[slot].draw(fight, self.simulator.passed)

    def pixels(self, slot: int) -> NDArray[np.uint8]:
        return self.draw(slot).pixels()

    def show(self, slot: int) -> None:
        if not self.window.dismissed:
            self.window.show(self.draw(slot))

    def close(self) -> None:
        self.window.close()
