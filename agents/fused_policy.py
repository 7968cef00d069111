"""MaskablePPO's policy, with all dimensions of the action evaluated in one pass.

The stock policy builds a distribution object for each dimension, twice over, which takes longer
than the network itself. This computes the same probabilities with a few whole-row operations.
"""

from typing import Any

import torch
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from torch import Tensor

from .export import choice_counts

ILLEGAL = -1e8  # the score of a masked choice, as in sb3-contrib


class FusedPolicy(MaskableActorCriticPolicy):
    first_columns: Tensor

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.sizes = choice_counts(self.action_space)
        sizes = torch.tensor(self.sizes)
        self.register_buffer("first_columns", sizes.cumsum(0) - sizes, persistent=False)

    def judge(self, observations: Any, masks: Any) -> tuple[Tensor, Tensor]:
        """The value, and the log-probability of every choice of every dimension, as columns."""
        actor, critic = self.mlp_extractor(observations)
        scores = self.action_net(actor)
        if masks is not None:
            legal = torch.as_tensor(masks, dtype=torch.bool, device=scores.device)
            scores = torch.where(legal.reshape(scores.shape), scores, ILLEGAL)
        # With the batch along each row, the sums over a few choices run in vector instructions.
        parts = torch.split(scores.T.contiguous(), self.sizes)
        return self.value_net(critic), torch.cat([part.log_softmax(0) for part in parts])

    def log_probability(self, choices: Tensor, actions: Tensor) -> Tensor:
        rows = actions.long().reshape(-1, len(self.sizes)) + self.first_columns
        return choices.gather(0, rows.T).sum(0)

    def forward(
        self, obs: Any, deterministic: bool = False, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        values, choices = self.judge(obs, action_masks)
        ranked = choices
        if not deterministic:  # the largest after Gumbel noise is a fair sample
            ranked = choices - (-torch.rand_like(choices).clamp_(min=1e-20).log_()).log_()
        actions = torch.stack(
            [part.max(0).indices for part in torch.split(ranked, self.sizes)], dim=1
        )
        shaped = actions.reshape(-1, *(self.action_space.shape or ()))
        return shaped, values, self.log_probability(choices, actions)

    def evaluate_actions(
        self, obs: Any, actions: Tensor, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        values, choices = self.judge(obs, action_masks)
        entropy = -(choices.exp() * choices).sum(0)
        return values, self.log_probability(choices, actions), entropy
