"""MaskablePPO's policy, with all dimensions of the action evaluated in one pass.

The stock policy builds a distribution object for each dimension, twice over, which takes longer
than the network itself. Here a sum over each dimension's choices is one product of matrices.
"""

from typing import Any

import torch
from gymnasium import spaces
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from torch import Tensor

LIMIT = 60.0  # on a score, so that its exponential is finite with no maximum subtracted


class FusedPolicy(MaskableActorCriticPolicy):
    first_columns: Tensor  # of each dimension
    members: Tensor  # (choices, dimensions): 1 where a choice belongs
    up_to: Tensor  # (choices, choices): 1 where the first is no later in the same dimension

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        space: Any = self.action_space
        sizes = torch.tensor([space.n] if isinstance(space, spaces.Discrete) else space.nvec)
        members = torch.eye(len(sizes)).repeat_interleave(sizes, dim=0)
        self.register_buffer("first_columns", sizes.cumsum(0) - sizes, persistent=False)
        self.register_buffer("members", members, persistent=False)
        self.register_buffer("up_to", (members @ members.T).triu(), persistent=False)

    def judge(self, observations: Any, masks: Any) -> tuple[Tensor, Tensor, Tensor]:
        """The value, and every choice's score and odds. An illegal choice has odds of 0."""
        actor, critic = self.mlp_extractor(self.features_extractor(observations))
        scores = torch.nn.functional.hardtanh(self.action_net(actor), -LIMIT, LIMIT)
        odds = scores.exp()
        if masks is not None:
            odds = odds * torch.as_tensor(masks, device=odds.device).reshape(odds.shape)
        return self.value_net(critic), scores, odds

    def log_probability(self, scores: Tensor, totals: Tensor, actions: Tensor) -> Tensor:
        columns = actions.long().reshape(totals.shape) + self.first_columns
        return (scores.gather(1, columns) - totals.log()).sum(1)

    def forward(
        self, obs: Any, deterministic: bool = False, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        if deterministic:
            return super().forward(obs, deterministic, action_masks)
        values, scores, odds = self.judge(obs, action_masks)
        running = odds @ self.up_to
        totals = running[:, self.first_columns.roll(-1) - 1]
        lots = (totals * torch.rand_like(totals)) @ self.members.T
        actions = (running.lt_(lots) @ self.members).long()  # the choices that each lot passes
        shaped = actions.reshape(-1, *(self.action_space.shape or ()))
        return shaped, values, self.log_probability(scores, totals, actions)

    def evaluate_actions(
        self, obs: Any, actions: Tensor, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        values, scores, odds = self.judge(obs, action_masks)
        totals = odds @ self.members
        entropy = (totals.log() - (odds * scores) @ self.members / totals).sum(1)
        return values, self.log_probability(scores, totals, actions), entropy
