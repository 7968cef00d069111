"""The names and the scales of an observation's entries."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..rules.aeroduel.terms import Face

# What counts as 1. The values are reciprocals, since multiplying is much the quicker.
PER_SPEED, PER_SPEED_CHANGE = 1 / 400, 1 / 100  # mph
PER_ALTITUDE, PER_OFFSET, PER_HEIGHT_GAP, PER_RANGE = 1 / 200, 1 / 60, 1 / 30, 1 / 200  # inches
PER_HANDLING, PER_DAMAGE = 1 / 6, 1 / 30
CLOSE = 8  # inches at which closeness is a half


def entry_names(dtype: np.dtype[Any], prefix: str = "") -> Iterator[str]:
    """An array of numbers has one for each Face, and an array of records is numbered from 1."""
    for name in dtype.names or ():
        field = dtype[name]
        if field.base.names and field.shape:
            for number in range(1, field.shape[0] + 1):
                yield from entry_names(field.base, f"{prefix}{name}_{number}.")
        elif field.names:
            yield from entry_names(field, f"{prefix}{name}.")
        elif field.shape:
            yield from (f"{prefix}{name}.{face}" for face in Face.names())
        else:
            yield prefix + name
