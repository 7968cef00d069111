"""A large batch's step, shared among threads. Kernels release the GIL."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from typing import Any

from numpy.typing import NDArray

from .kernels import Records, check_actions

Step = Callable[..., int]  # a kernel, which returns the row of an action out of range, or -1


@cache
def thread_pool(process: int) -> ThreadPoolExecutor:
    """One for each process, since a forked child inherits no threads."""
    return ThreadPoolExecutor(thread_name_prefix="aero-env")


def step_in_threads(
    step: Step,
    threads: int,
    fights: Records,
    settings: Records,
    fleet: Records,
    *by_row: NDArray[Any],
) -> int:
    """The first of the arrays with a row for each agent has the actions."""
    # No thread may start if any action is out of range.
    if not settings[0].resuming and (outside := check_actions(fleet, by_row[0])) >= 0:
        return outside
    agents = len(by_row[0]) // len(fights)

    def step_part(start: int, end: int) -> None:
        rows = slice(start * agents, end * agents)
        step(fights[start:end], settings, fleet, *(array[rows] for array in by_row))

    mine, *others = pairwise(len(fights) * n // threads for n in range(threads + 1))
    jobs = [thread_pool(os.getpid()).submit(step_part, *part) for part in others]
    step_part(*mine)
    for job in jobs:
        job.result()
    return -1
