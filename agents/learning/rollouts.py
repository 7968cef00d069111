"""MaskablePPO's rollout buffer, without the stock one's copying."""

from collections.abc import Generator

import numpy as np
from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer, MaskableRolloutBufferSamples


class Rollouts(MaskableRolloutBuffer):
    """Its arrays are made once and never transposed."""

    def reset(self) -> None:
        if not hasattr(self, "observations"):
            super().reset()
        self.pos, self.full = 0, False

    def get(  # type: ignore[override]
        self, batch_size: int | None = None
    ) -> Generator[MaskableRolloutBufferSamples]:
        size = self.buffer_size * self.n_envs
        arrays = (
            self.observations,
            self.actions,
            self.values,
            self.log_probs,
            self.advantages,
            self.returns,
            self.action_masks,
        )
        by_step = [array.reshape(size, *array.shape[2:]) for array in arrays]
        # Batches of even size, since a last one of a few steps would make a wild update.
        for batch in np.array_split(np.random.permutation(size), -(-size // (batch_size or size))):
            picked = (array.take(batch, axis=0) for array in by_step)
            yield MaskableRolloutBufferSamples(
                *(self.to_torch(each, copy=False) for each in picked)
            )
