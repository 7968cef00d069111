"""The time and memory that each duel of a batch takes, and whether memory grows. Linux only."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from .clock import best_rates, print_head, print_row
from .runs import under_way, vector

STATUS = Path("/proc/self/statm")


def resident_kilobytes():
    return int(STATUS.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1024


def cost_of_a_duel(size, seconds):
    vector("duel", 16)()
    before = resident_kilobytes()
    run = vector("duel", size)
    (rate,) = best_rates([run], seconds)
    return 1e9 / rate, (resident_kilobytes() - before) / size


def growth(steps):
    run, sizes = vector("duel", 1024), []
    for share in (0.01, 0.99):
        done = 0
        while done < share * steps:
            done += run()
        sizes.append(resident_kilobytes())
    return sizes[1] - sizes[0]


def in_new_process(function, *arguments):
    """Where no memory that was freed earlier can hide what this takes."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def memory(plan):
    if not STATUS.exists():
        print("\nThis part needs Linux.")
        return
    caption = "For each duel of a batch, with its observations and the actions drawn for it."
    print_head(caption, "Duels", "ns a step", "Resident KB")
    for size in (4096, 16384, 65536):
        if size * under_way("duel").layout.itemsize <= plan.gigabytes * 2**30:
            print_row(size, *in_new_process(cost_of_a_duel, size, 15 * plan.seconds))
    grown = in_new_process(growth, plan.steps)
    print(
        f"\nOver {plan.steps:,} steps of 1,024 duels, after the first 1%, it grew {grown:,.0f} KB."
    )
