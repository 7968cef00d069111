"""The Muon optimiser, which evens out each weight matrix's step over all its directions.

Torch's own takes only matrices, and works in bfloat16, which most CPUs must emulate.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

MOMENTUM, MEMORY = 0.9, 0.99  # of the gradient, and of its square
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)  # the coefficients of Jordan and others, 2024
ROUNDS = 4
DECAY = 0.02  # of a matrix, times the rate; steps of even size would let it grow without end
ADAMS_STEP = 0.2  # its usual size, which Muon's is matched to, so that one rate serves both


def orthogonalised(matrix: Tensor) -> Tensor:
    """With each singular value brought near to 1."""
    if len(matrix) > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    a, b, c = NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(ROUNDS):
        square = matrix @ matrix.T
        matrix = matrix.addmm(square.addmm(square, square, beta=b, alpha=c), matrix, beta=a)
    return matrix


class Muon(torch.optim.Optimizer):
    """Biases and single rows take Adam's step."""

    def __init__(self, parameters: Iterable[Tensor], lr: float) -> None:
        super().__init__(parameters, {"lr": lr})

    def moments(self, parameter: Tensor) -> Tensor:
        """The running means of its gradient and of the square of that."""
        state = self.state[parameter]
        if not state:
            state["moments"] = parameter.new_zeros(2, *parameter.shape)
        return torch.as_tensor(state["moments"])

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for parameter in group["params"]:
            if (gradient := parameter.grad) is None:
                continue
            mean, square = self.moments(parameter)
            mean.lerp_(gradient, 1 - MOMENTUM)
            if parameter.ndim == 2 and min(parameter.shape) > 1:
                size = ADAMS_STEP * max(parameter.shape) ** 0.5
                step = orthogonalised(gradient.lerp(mean, MOMENTUM)) * size + DECAY * parameter
            else:
                step = mean / (square.lerp_(gradient**2, 1 - MEMORY).sqrt() + 1e-5)
            parameter.sub_(step, alpha=group["lr"])
