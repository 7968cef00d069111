"""The movement chart and the control chart, as the rulebook's insert prints them."""

import pytest

from aero_env.rules.aeroduel import charts

# Speed, inches in each phase, ram damage.
MOVEMENT = """
0 0 0 0 0 0 0d; 5 .5 0 0 0 0 1d-4; 10 1 0 0 0 0 1d-2; 15 1 0 .5 0 0 1d-1; 20 1 0 1 0 0 1d;
25 1 0 1 0 .5 1d; 30 1 0 1 0 1 1d; 35 1 .5 1 0 1 2d; 40 1 1 1 0 1 3d; 45 1 1 1 .5 1 4d;
50 1 1 1 1 1 5d; 55 1.5 1 1 1 1 6d; 60 2 1 1 1 1 7d; 65 2 1 1.5 1 1 8d; 70 2 1 2 1 1 9d;
75 2 1 2 1 1.5 10d; 80 2 1 2 1 2 11d; 85 2 1.5 2 1 2 12d; 90 2 2 2 1 2 13d; 95 2 2 2 1.5 2 14d;
100 2 2 2 2 2 15d; 150 3 3 3 3 3 25d; 185 4 3.5 4 3 4 32d; 200 4 4 4 4 4 35d;
255 5.5 5 5 5 5 46d; 345 7 7 7 6.5 7 64d; 440 9 9 9 8 9 83d; 445 9 9 9 8.5 9 84d;
475 10 9 10 9 9.5 90d; 530 11 10 11 10 11 101d; 765 16 15 15.5 15 15 148d;
895 18 18 18 17.5 18 174d; 900 18 18 18 18 18 175d
"""

# Speeds, the rolls that end at handling status -6 (any better status is safe), crash modifier.
CONTROL = """
0-15 . -4; 20-25 2 -3; 30-50 222 -2; 55-75 2233 -1; 80-95 22334 -1; 100-125 22344 0;
130-150 222345 0; 155-170 223345 0; 175-200 2233445 0; 205-235 2233455 1; 240-270 2334456 1;
275-300 2334556 1; 305-335 2334556 2; 340-370 2344556 2; 375-400 234456X 2; 405-435 2234456X 3;
440-470 2334456X 3; 475-500 2334566X 3; 505-550 2334456XX 4; 555-600 2344566XX 4;
605-650 2234456XXX 5; 655-700 2234566XXX 5; 705-740 2334566XXX 6; 745-760 2334456XXXX 7;
765-1200 233456XXXX 7
"""


@pytest.mark.parametrize("row", [row.strip() for row in MOVEMENT.split(";")])
def test_the_movement_chart(row):
    speed, *inches, ram = row.split()
    count, bonus = ram.split("d")
    moved = [charts.inches_in_phase(int(speed), phase) for phase in range(5)]
    assert moved == [float(each) for each in inches]
    assert charts.ram_dice(int(speed)) == (int(count), int(bonus or 0))


def test_a_turn_covers_an_inch_for_every_10_mph():
    for speed in range(0, 1205, 5):
        assert sum(charts.inches_in_phase(speed, phase) for phase in range(5)) == speed / 10


@pytest.mark.parametrize("row", [row.strip() for row in CONTROL.split(";")])
def test_the_control_chart(row):
    speeds, cells, modifier = row.split()
    low, high = map(int, speeds.split("-"))
    marks = {".": charts.SAFE, "X": charts.CERTAIN_LOSS}
    expected = [marks[cell] if cell in marks else int(cell) for cell in cells.rjust(15, ".")]
    for speed in range(low, high + 1, 5):
        assert [
            charts.control_number(speed, status, False) for status in range(8, -7, -1)
        ] == expected
        assert charts.crash_modifier(speed, False) == int(modifier)
