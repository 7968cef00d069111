"""Flying lessons: before it learns from rewards, a pilot may learn to copy the veteran.

A mission pays only after many right orders in a row, which a new pilot seldom gives by chance.
"""

from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO

from aero_env.pilots.scripted import Scripted

from .arena import Arena

OWN_ORDERS = 0.3  # the share of steps that the pupil flies, so that it sees mistakes put right


class Instructor:
    """The veteran, with a hand on the learner's controls."""

    def __init__(self, arena: Arena, random: np.random.Generator) -> None:
        self.arena, self.random = arena, random
        self.shown: list[Any] = []  # for each step of the rollout, where it gave the orders
        self.take_controls()

    def take_controls(self) -> None:
        self.flying = self.random.random(self.arena.num_envs) >= OWN_ORDERS
        self.arena.hand_over(np.where(self.flying, Scripted.VETERAN, Scripted.NONE))

    def correct(self, actions: Any, masks: Any, dones: Any) -> None:
        """Put the orders that were flown in place of the pupil's. A new fight has lost them."""
        orders = self.arena.orders_flown()
        columns = orders + self.arena.sheet.tables.first_columns
        legal = np.take_along_axis(masks.reshape(len(orders), -1), columns, axis=1).all(axis=1)
        shown = self.flying & legal & ~dones
        actions[shown] = orders[shown]
        self.shown.append(shown)
        self.take_controls()


class Pupil(MaskablePPO):
    """While it has an instructor, an update imitates and learns values, in place of PPO's."""

    instructor: Instructor | None = None

    def _update_info_buffer(self, infos: Any, dones: Any = None) -> None:
        """The arena keeps its own record, so no row's info need be read."""

    def train(self) -> None:
        if self.instructor is None:
            super().train()
            return
        policy, buffer = self.policy, self.rollout_buffer
        policy.set_training_mode(True)
        self._update_learning_rate(policy.optimizer)
        buffer.advantages[:], self.instructor.shown = self.instructor.shown, []
        for _ in range(self.n_epochs):
            for batch in buffer.get(self.batch_size):
                values, log_probabilities, _ = policy.evaluate_actions(
                    batch.observations, batch.actions, action_masks=batch.action_masks
                )
                likelihood = log_probabilities * batch.advantages
                error = torch.nn.functional.mse_loss(batch.returns, values.flatten())
                policy.optimizer.zero_grad()
                (self.vf_coef * error - likelihood.mean()).backward()  # type: ignore[no-untyped-call]
                policy.optimizer.step()
