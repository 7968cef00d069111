"""The Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.files import Source
from ..sim.kernels import Masks, Observations, Restart
from .common import (
    METADATA,
    Adapter,
    action_space_of,
    against_opponent,
    ending,
    observation_box,
    position_in,
    read_report,
)


class AeroEnv(Adapter, gymnasium.Env[Observations, Any]):
    """One fight against a pilot. A step is one phase; docs/environments.md lists the options."""

    metadata = METADATA

    def __init__(
        self, scenario: Source | None = None, render_mode: str | None = None, **options: Any
    ) -> None:
        if scenario is None:
            raise InputError("give the scenario's file, as scenario=PATH")
        self.attach(against_opponent(scenario, 1, Restart.NEVER, **options), render_mode)
        self.observation_space = observation_box(self.simulator)
        self.action_space = action_space_of(self.simulator)
        self.action_shape = self.action_space.shape or ()
        self.in_fight = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        views = self.simulator.reset(seed, position=position_in(options))
        super().reset(seed=None if seed is None else int(seed))
        return self.begin(*views)

    def begin(
        self, observations: Observations, masks: Masks
    ) -> tuple[Observations, dict[str, Any]]:
        self.masks, self.in_fight = masks, not self.simulator.fights["over"][0]
        self.begin_pictures()
        return observations[0], {"action_mask": self.sampling_mask(self.masks[0])}

    def step(self, action: Any) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        if not self.in_fight:
            self.require_reset("step()")
            raise ResetNeeded("the fight is over; call reset() before step()")
        simulator = self.simulator
        simulator.take_actions(action, self.action_shape)
        observations, self.masks = simulator.step()
        reward, terminated, truncated, illegal_orders = read_report(simulator.reports)
        info = {"action_mask": self.sampling_mask(self.masks[0]), "illegal_orders": illegal_orders}
        if terminated or truncated:
            self.in_fight = False
            info |= ending(*simulator.reports.item()[4:])
        if self.watched:
            self.picture(0)
        return observations[0], reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal choices of every dimension, end to end, as sb3-contrib wants them."""
        self.require_reset("action_masks()")
        return np.array(self.masks[0], np.bool_)

    def render(self) -> Any:
        return self.picture(0)
