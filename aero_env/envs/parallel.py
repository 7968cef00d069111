"""The PettingZoo parallel environment."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import Space
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from ..core.errors import InputError
from ..core.files import Source
from ..pilots.loader import PilotSource, load_pilot
from ..pilots.scripted import Scripted
from ..rules.common import Fate
from ..scenarios.victory import CAUSES
from ..sim.kernels import Masks, Observations, Report
from ..sim.simulator import Simulator
from ..spaces.actions import ActionKind
from .common import (
    METADATA,
    Adapter,
    action_space_of,
    briefing_for,
    ending,
    observation_box,
    position_in,
    read_report,
)

Infos = dict[str, dict[str, Any]]
REPORT = Report.dtype.itemsize
STILL_IN = {Fate.FLYING.value, Fate.WAITING.value}
MAPPINGS = dict, Mapping  # the first is much the quicker to test for


class AeroParallelEnv(Adapter, ParallelEnv):  # type: ignore[misc]
    """The agents are named after their aircraft, and fly all those that `pilots` does not."""

    metadata = METADATA | {"name": "aero_env", "is_parallelizable": True}

    def __init__(
        self,
        scenario: Source = "duel",
        *,
        pilots: Mapping[str, PilotSource] | None = None,
        keep_lost: bool = False,
        actions: ActionKind = "multi",
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        briefing = briefing_for(scenario, options, AeroParallelEnv.__init__.__kwdefaults__ or ())
        taken = {seat for name in pilots or () for seat in briefing.seats_of(name)}
        seats = [seat for seat in range(len(briefing.names)) if briefing.flyable[seat]]
        seats = [seat for seat in seats if seat not in taken]
        if not seats:
            raise InputError("pilots leaves no aircraft for an agent to fly")
        simulator = Simulator(briefing, 1, seats, actions, max_steps=max_episode_steps)
        for team in range(len(briefing.sides)):
            simulator.seat_side(team, Scripted.VETERAN)
        for name, pilot in (pilots or {}).items():
            simulator.seat_side(name, load_pilot(pilot, actions))
        self.attach(simulator, render_mode)
        self.possible_agents = [briefing.names[seat] for seat in seats]
        self.rows = {agent: row for row, agent in enumerate(self.possible_agents)}
        self.agents: list[str] = []
        self.lost_leave = not keep_lost and len(briefing.names) > len(briefing.sides)
        self.observation_spaces = {
            each: observation_box(simulator) for each in self.possible_agents
        }
        self.action_spaces = {each: action_space_of(simulator) for each in self.possible_agents}
        self.state_space = observation_box(simulator, len(seats))
        self.no_action = np.zeros(action_space_of(simulator).shape or (), np.int64)
        self.no_actions = dict.fromkeys(self.possible_agents, self.no_action)
        self.action_shape = (len(seats), *self.no_action.shape)

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observations], Infos]:
        return self.begin(*self.simulator.reset(seed, position=position_in(options)))

    def begin(self, seen: Observations, masks: Masks) -> tuple[dict[str, Observations], Infos]:
        self.begin_pictures()
        over, lost = self.simulator.fights["over"][0], self.lost() if self.lost_leave else {}
        rows = {agent: row for agent, row in self.rows.items() if not (over or row in lost)}
        self.agents, self.masks = list(rows), masks
        infos = {agent: {"action_mask": self.sampling_mask(masks[n])} for agent, n in rows.items()}
        return {agent: seen[row] for agent, row in rows.items()}, infos

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Observations], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        agents, simulator = self.agents, self.simulator
        if not agents:
            self.require_reset("step()")
            raise ResetNeeded("the fight is over; call reset() before step()")
        if not isinstance(actions, MAPPINGS) or actions.keys() != set(agents):
            raise InputError(
                f"step() takes a dict with an action for each of {agents}, not {actions!r}"
            )
        simulator.take_actions([*{**self.no_actions, **actions}.values()], self.action_shape)
        seen, self.masks = simulator.step()
        reports, lost = simulator.reports, self.lost() if self.lost_leave else {}

        observations, rewards, terminations, truncations, infos = {}, {}, {}, {}, {}
        for agent in agents:
            row = self.rows[agent]
            reward, terminated, truncated, illegal_orders = read_report(reports, row * REPORT)
            info = {
                "action_mask": self.sampling_mask(self.masks[row]),
                "illegal_orders": illegal_orders,
            }
            if row in lost and not terminated:
                # It is paid as for a lost fight, so that being shot down is never the easy way.
                reward, terminated, info["cause"] = reward - 1, True, CAUSES[lost[row]]
            if terminated or truncated:
                info |= ending(*reports.item(row)[4:])
                self.agents = [each for each in self.agents if each != agent]
            observations[agent], rewards[agent], infos[agent] = seen[row], reward, info
            terminations[agent], truncations[agent] = terminated, truncated
        if self.watched:
            self.picture(0)
        return observations, rewards, terminations, truncations, infos

    def lost(self) -> dict[int, int]:
        """The Fate of each row that has left the fight. One that has yet to enter it has not."""
        fates = self.simulator.fights["craft"]["fate"][0].tolist()
        seats = enumerate(self.simulator.agents)
        return {row: fates[seat] for row, seat in seats if fates[seat] not in STILL_IN}

    def action_masks(self) -> dict[str, NDArray[np.bool_]]:
        self.require_reset("action_masks()")
        return dict(zip(self.possible_agents, self.masks.astype(np.bool_), strict=True))

    def state(self) -> Observations:
        """Every agent's observation, end to end."""
        self.require_reset("state()")
        return self.simulator.look()[0].ravel()

    def render(self) -> Any:
        return self.picture(0)
