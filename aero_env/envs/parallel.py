"""The PettingZoo parallel environment, in which an agent flies every side."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import Space
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from ..core.errors import InputError, unknown
from ..core.files import Source
from ..scenarios.briefing import AircraftOption, RewardOption, load_scenario
from ..sim.kernels import Observations
from ..sim.simulator import Simulator
from ..spaces.actions import ActionKind
from .common import (
    METADATA,
    Adapter,
    action_space_of,
    ending,
    observation_box,
    position_in,
)

Infos = dict[str, dict[str, Any]]


class AeroParallelEnv(Adapter, ParallelEnv):  # type: ignore[misc]
    """The agents are named after the scenario's sides."""

    metadata = METADATA | {"name": "aero_env", "is_parallelizable": True}

    def __init__(
        self,
        scenario: Source = "duel",
        *,
        aircraft: AircraftOption | None = None,
        reward: RewardOption = "shaped",
        turn_limit: int | None = None,
        split: str | None = None,
        actions: ActionKind = "multi",
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **strangers: Any,
    ) -> None:
        for name in strangers:
            raise unknown("option", name, AeroParallelEnv.__init__.__kwdefaults__ or ())
        briefing = load_scenario(
            scenario, aircraft=aircraft, reward=reward, turn_limit=turn_limit, split=split
        )
        seats = range(len(briefing.sides))
        self.attach(
            Simulator(briefing, 1, seats, actions, max_steps=max_episode_steps), render_mode
        )
        self.possible_agents = briefing.sides
        self.agents: list[str] = []
        self.observation_spaces = {
            agent: observation_box(self.simulator) for agent in self.possible_agents
        }
        self.action_spaces = {
            agent: action_space_of(self.simulator) for agent in self.possible_agents
        }
        self.state_space = observation_box(self.simulator, len(seats))
        self.action_shape = (len(seats), *(action_space_of(self.simulator).shape or ()))

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observations], Infos]:
        observations, self.masks = self.simulator.reset(seed, position=position_in(options))
        self.begin_pictures()
        self.agents = list(self.possible_agents)
        infos = [{"action_mask": self.sampling_mask(mask)} for mask in self.masks]
        return dict(zip(self.agents, observations, strict=True)), dict(
            zip(self.agents, infos, strict=True)
        )

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Observations], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        agents, simulator = self.agents, self.simulator
        if not agents:
            self.require_reset("step()")
            raise ResetNeeded("the fight is over; call reset() before step()")
        if not isinstance(actions, Mapping) or actions.keys() != set(agents):
            raise InputError(
                f"step() takes a dict with an action for each of {agents}, not {actions!r}"
            )
        simulator.take_actions([actions[agent] for agent in agents], self.action_shape)
        seen, self.masks = simulator.step()
        reports = simulator.reports.tolist()

        observations, rewards, terminations, truncations, infos = {}, {}, {}, {}, {}
        for row, (agent, report) in enumerate(zip(agents, reports, strict=True)):
            rewards[agent], terminated, truncated, illegal_orders, *last = report
            observations[agent] = seen[row]
            terminations[agent], truncations[agent] = terminated, truncated
            mask = self.sampling_mask(self.masks[row])
            infos[agent] = {"action_mask": mask, "illegal_orders": illegal_orders}
            if terminated or truncated:
                infos[agent] |= ending(*last)
                self.agents = []
        if self.watched:
            self.picture(0)
        return observations, rewards, terminations, truncations, infos

    def action_masks(self) -> dict[str, NDArray[np.bool_]]:
        self.require_reset("action_masks()")
        return dict(zip(self.possible_agents, self.masks.astype(np.bool_), strict=True))

    def state(self) -> Observations:
        """Every side's observation, end to end."""
        self.require_reset("state()")
        return self.simulator.look(self.simulator.agents, self.masks.shape[1])[0].ravel()

    def render(self) -> Any:
        return self.picture(0)
