"""The fights that a learner trains in, as one Stable-Baselines3 VecEnv."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from aero_env.envs.common import action_space_of, observation_box
from aero_env.pilots.loader import Pilot
from aero_env.pilots.scripted import Scripted
from aero_env.scenarios.briefing import Briefing
from aero_env.scenarios.victory import Outcome
from aero_env.sim.kernels import Masks, Observations, Restart
from aero_env.sim.simulator import Simulator
from aero_env.spaces.actions import ActionKind

from ..evaluation import teams_for


class Side:
    """The fights in which the learner has one side. Each aircraft that it flies is a row."""

    def __init__(self, briefing: Briefing, team: int, rows: int, actions: ActionKind) -> None:
        self.team, self.name = team, briefing.sides[team]
        self.seats = [seat for seat in briefing.seats_of(team) if briefing.flyable[seat]]
        self.size = max(1, rows // len(self.seats))
        self.simulator = Simulator(briefing, self.size, self.seats, actions, Restart.SAME_STEP)
        self.outcomes = np.zeros((self.size, len(Outcome)), np.int64)  # counts, for each slot
        self.slots: dict[str, slice] = {}  # of each opponent

    def share_out(self, shares: Mapping[str, float]) -> None:
        """Each opponent gets one fight, if there are enough, and its share of the rest."""
        least = min(1, self.size // len(shares))
        cuts = np.cumsum([0, *shares.values()]) / sum(shares.values())
        ends = (cuts * (self.size - least * len(shares))).round() + least * np.arange(len(cuts))
        spans = zip(shares, pairwise(ends.astype(int).tolist()), strict=True)
        self.slots = {name: slice(*span) for name, span in spans if span[0] < span[1]}
        self.simulator.roster.clear()
        self.simulator.seat_side(self.team, Scripted.VETERAN)
        self.outcomes[:] = 0

    def seat(self, name: str, opponent: Pilot) -> None:
        for seat, team in enumerate(self.simulator.briefing.teams):
            if team != self.team and name in self.slots:
                self.simulator.seat_pilot(seat, opponent, self.slots[name])

    def record(self) -> dict[str, NDArray[np.int64]]:
        """The count of each Outcome against each opponent, since the fights were shared out."""
        return {name: self.outcomes[slots].sum(axis=0) for name, slots in self.slots.items()}

    def step(self, actions: NDArray[Any]) -> tuple[Observations, Masks]:
        self.simulator.actions[:] = actions.reshape(self.simulator.actions.shape)
        views = self.simulator.step()
        outcomes = self.simulator.reports["outcome"][:: len(self.seats)]
        ended = np.flatnonzero(outcomes)
        self.outcomes[ended, outcomes[ended]] += 1
        return views


class Arena(VecEnv):
    """One policy flies every aircraft of a side, and has each side in some of the fights."""

    render_mode = None

    def __init__(self, briefing: Briefing, rows: int, actions: ActionKind) -> None:
        teams = teams_for(briefing, None, None) or [briefing.first_seat]  # which says why not
        self.briefing = briefing
        self.sides = [Side(briefing, team, rows // len(teams), actions) for team in teams]
        ends = list(accumulate((side.size * len(side.seats) for side in self.sides), initial=0))
        self.rows = [slice(*span) for span in pairwise(ends)]
        first = self.sides[0].simulator
        self.observation_names, self.action_names = first.observation_names, first.action_names
        self.sheet, self.num_envs = first.sheet, ends[-1]
        super().__init__(self.num_envs, observation_box(first), action_space_of(first))
        self.no_infos: list[dict[str, Any]] = [{}] * self.num_envs

    def scale_shaping(self, scale: float) -> None:
        for side in self.sides:
            for term, weight in self.briefing.scenario.reward:
                side.simulator.settings["weights"][term] = scale * weight

    def hand_over(self, pilots: NDArray[Any]) -> None:
        """A Scripted pilot for each row. NONE leaves it to the learner."""
        for side, rows in zip(self.sides, self.rows, strict=True):
            seats = side.simulator.fights["seats"]
            seats["pilot"][:, side.seats] = pilots[rows].reshape(side.size, -1)

    def orders_flown(self) -> NDArray[np.int64]:
        """In the last step, for each row whose fight goes on."""
        orders = [side.simulator.fights["craft"]["orders"][:, side.seats] for side in self.sides]
        return np.vstack([each.reshape(-1, each.shape[-1]) for each in orders])

    def show(self, views: Sequence[tuple[Observations, Masks]]) -> Observations:
        observations, masks = map(np.concatenate, zip(*views, strict=True))
        self.masks = masks.astype(np.float32)
        return np.asarray(observations)

    def reset(self) -> Observations:
        starts = zip(self.sides, self.rows, strict=True)
        return self.show([side.simulator.reset(self._seeds[rows.start]) for side, rows in starts])

    def step_async(self, actions: NDArray[Any]) -> None:
        self.actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        parts = zip(self.sides, self.rows, strict=True)
        observations = self.show([side.step(self.actions[rows]) for side, rows in parts])
        reports = [side.simulator.reports for side in self.sides]
        rewards = np.concatenate([each["reward"] for each in reports], dtype=np.float32)
        dones = np.concatenate([each["terminated"] for each in reports])
        return observations, rewards, dones, self.no_infos

    def action_masks(self) -> NDArray[np.float32]:
        return self.masks

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        """One answer for all the rows. MaskablePPO stacks masks, and is slow with many."""
        return [getattr(self, method_name)(*args, **kwargs)]

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        setattr(self, attr_name, value)

    def env_is_wrapped(self, wrapper_class: Any, indices: VecEnvIndices = None) -> list[bool]:
        return [False]

    def close(self) -> None:
        """It holds nothing that needs closing."""
