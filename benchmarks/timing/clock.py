"""How things are timed, and how the figures are printed. It needs only the standard library."""

import os
from time import perf_counter
from typing import NamedTuple

CAN_PIN = hasattr(os, "sched_setaffinity")
CORES = sorted(os.sched_getaffinity(0)) if CAN_PIN else list(range(os.cpu_count() or 1))


class Plan(NamedTuple):
    scenarios: list
    seconds: float  # for a cell of a large table
    gigabytes: float
    steps: int
    quick: bool = False


def use_cores(count):
    """For this thread, and for the threads and processes that it starts."""
    if CAN_PIN:
        os.sched_setaffinity(0, CORES[:count])


def rate(run, seconds):
    """`run` does a little work, and returns how much."""
    run()  # which refills the processor's caches
    start = perf_counter()
    done = run()
    while (spent := perf_counter() - start) < seconds:
        done += run()
    return done / spent


def best_rates(runs, seconds, rounds=3):
    """They take turns, so that a busy machine slows them alike. None stays None."""
    timed = [[run and rate(run, seconds / rounds) for run in runs] for _ in range(rounds)]
    return [each[0] and max(each) for each in zip(*timed, strict=True)]


def cell(value):
    """Three significant figures, which is more than timings repeat to."""
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, int):
        return f"{value:,}"
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if abs(rounded) >= 100 else f"{rounded:g}"


def print_row(*values):
    print("|", " | ".join(map(cell, values)), "|", flush=True)


def print_head(caption, *columns):
    print(f"\n{caption}\n")
    print_row(*columns)
    print("|---" * len(columns) + "|")
