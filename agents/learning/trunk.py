"""The hidden layers, which the policy and its value share."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import torch
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import Tensor, nn

LEAST_VARIANCE = 0.02  # so that an entry which seldom changes is not blown up


class Trunk(BaseFeaturesExtractor):
    """It learns as if each observation had mean 0 and variance 1, which is much the quicker.

    That scaling is folded into the first layer, so it costs nothing, and a pilot file needs none.
    """

    mean: Tensor
    scale: Tensor

    def __init__(self, space: Any, sizes: Sequence[int], activation: str) -> None:
        super().__init__(space, sizes[-1])
        self.linears = nn.ModuleList(nn.Linear(*each) for each in pairwise([*space.shape, *sizes]))
        self.activation = activation
        self.register_buffer("mean", torch.zeros(space.shape))
        self.register_buffer("scale", torch.ones(space.shape))

    def fit_scale(self, observations: Tensor) -> None:
        self.mean.copy_(observations.mean(0))
        self.scale.copy_((observations.var(0, correction=0) + LEAST_VARIANCE).rsqrt())

    def layers(self) -> list[tuple[Tensor, Tensor]]:
        """The weights and biases, for observations as they come."""
        (weights, biases), *others = self.learnt()
        weights = weights * self.scale
        return [(weights, biases - weights @ self.mean), *others]

    def set_layers(self, layers: Sequence[tuple[Tensor, Tensor]]) -> None:
        """The inverse of `layers`."""
        (weights, biases), *others = layers
        first = weights / self.scale, biases + weights @ self.mean
        for own, given in zip(self.learnt(), [first, *others], strict=True):
            own[0].data.copy_(given[0])
            own[1].data.copy_(given[1])

    def learnt(self) -> list[tuple[Any, Any]]:
        return [(linear.weight, linear.bias) for linear in self.linears]

    def forward(self, values: Tensor) -> Tensor:
        for weights, biases in self.layers():
            values = nn.functional.linear(values, weights, biases)
            values = values.relu_() if self.activation == "relu" else values.tanh_()
        return values
