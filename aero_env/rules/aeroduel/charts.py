"""The charts of the rulebook's insert, and its tables of dice results."""

import numpy as np
from numpy.typing import NDArray

from ...core.jit import rule
from .terms import Crash

Table = NDArray[np.int64]

WORST_HANDLING, SAFE_HANDLING = -6, 6
SAFE, CERTAIN_LOSS = 0, 7

# The Aircraft Control Chart. A row gives the top speed of its band, the roll that keeps control
# at each handling status from 6 down to -6 (. is safe, X is lost), and the crash modifier.
AIR_ROWS = (
    (15, ".............", -4),
    (25, "............2", -3),
    (50, "..........222", -2),
    (75, ".........2233", -1),
    (95, "........22334", -1),
    (125, "........22344", 0),
    (150, ".......222345", 0),
    (170, ".......223345", 0),
    (200, "......2233445", 0),
    (235, "......2233455", 1),
    (270, "......2334456", 1),
    (300, "......2334556", 1),
    (335, "......2334556", 2),
    (370, "......2344556", 2),
    (400, "......234456X", 2),
    (435, ".....2234456X", 3),
    (470, ".....2334456X", 3),
    (500, ".....2334566X", 3),
    (550, "....2334456XX", 4),
    (600, "....2344566XX", 4),
    (650, "...2234456XXX", 5),
    (700, "...2234566XXX", 5),
    (740, "...2334566XXX", 6),
    (760, "..2334456XXXX", 7),
    (765, "...233456XXXX", 7),  # and all higher speeds
)
# The chart for cars, which helicopters, airships and taxiing aircraft use too.
GROUND_ROWS = (
    (10, "............2", -3),
    (20, "...........23", -2),
    (30, "...........24", -1),
    (40, "..........234", 0),
    (50, ".........2345", 1),
    (60, "........23445", 1),
    (70, "........23456", 2),
    (80, "........34556", 2),
    (90, ".......23556X", 2),
    (100, ".......24566X", 3),
    (110, ".......3466XX", 3),
    (120, "......2356XXX", 3),
    (130, "......2456XXX", 4),
    (140, "......346XXXX", 4),
    (150, ".....2356XXXX", 4),
    (160, ".....2456XXXX", 5),
    (170, ".....346XXXXX", 5),
    (180, "....2356XXXXX", 5),
    (190, "....2456XXXXX", 6),
    (200, "....346XXXXXX", 6),
    (210, "...2356XXXXXX", 6),
    (220, "...2456XXXXXX", 7),
    (230, "...346XXXXXXX", 7),
    (240, "..2356XXXXXXX", 7),
    (250, "..2456XXXXXXX", 8),
    (260, ".2346XXXXXXXX", 8),
    (270, ".2356XXXXXXXX", 8),
    (280, "23456XXXXXXXX", 9),
    (290, "2346XXXXXXXXX", 9),
    (300, "3456XXXXXXXXX", 9),
)
ROW_BY_SPEED = np.array(
    [
        first + np.searchsorted([row[0] for row in rows[:-1]], np.arange(766))
        for first, rows in [(0, AIR_ROWS), (len(AIR_ROWS), GROUND_ROWS)]
    ]
)
CRASH_MODIFIERS = np.array([row[2] for row in AIR_ROWS + GROUND_ROWS])
CONTROL_CHART = np.array(
    [[".123456X".index(cell) for cell in row[1]] for row in AIR_ROWS + GROUND_ROWS], np.int64
)

# By CrashTable, the lowest modified roll for each Crash after NONE.
CRASH_TABLES = np.array(
    [
        [-99, 4, 6, 10, 12, 14, 16],
        [-99, -99, 2, 4, 7, 10, 13],
        [-99, -99, 3, 6, 9, 12, 19],
        [-99, -99, 4, 7, 9, 11, 13],
        [-99, 3, 5, 7, 9, 9, 11],
    ]
)

# Inches fallen and speed reached in each second of free fall (p. 25).
FALL_INCHES = np.array([2.25, 4.25, 6.5, 8.5, 10.75, 12.75, 13.0])
FALL_SPEEDS = np.array([20, 45, 65, 85, 110, 125, 130])

# The movement chart deals a turn's odd half inches to phases 1, 3, 5, 2 and 4, two to each.
PHASE_RANK = np.array([0, 3, 1, 4, 2])
ODD_INCHES = np.clip(np.arange(50)[:, None] // 5 - 2 * PHASE_RANK, 0, 2) / 2  # by speed % 50


@rule
def band(lowest: Table, value: int) -> int:
    """How many of a table's rising thresholds the value reaches."""
    reached = 0
    for threshold in lowest:
        if value >= threshold:
            reached += 1
    return reached


@rule
def inches_in_phase(speed: int, phase: int) -> float:
    speed = max(speed, 0)
    return speed // 50 + float(ODD_INCHES[speed % 50, phase])


@rule
def chart_row(speed: int, ground: bool) -> int:
    return int(ROW_BY_SPEED[int(ground), min(speed, ROW_BY_SPEED.shape[1] - 1)])


@rule
def control_number(speed: int, handling: int, ground: bool) -> int:
    """The lowest roll of one die that keeps control: SAFE, 2 to 6, or CERTAIN_LOSS."""
    return int(
        CONTROL_CHART[chart_row(speed, ground), SAFE_HANDLING - min(handling, SAFE_HANDLING)]
    )


@rule
def crash_modifier(speed: int, ground: bool) -> int:
    return int(CRASH_MODIFIERS[chart_row(speed, ground)])


@rule
def crash_result(table: int, total: int) -> int:
    return Crash.NONE + band(CRASH_TABLES[table], total)


@rule
def ram_dice(speed: int) -> tuple[int, int]:
    """The dice of a collision at this speed, and what is added to them."""
    if speed >= 20:
        return max(1, (speed - 25) // 5), 0
    if speed >= 10:
        return 1, -1 if speed >= 15 else -2
    return (1, -4) if speed >= 5 else (0, 0)
