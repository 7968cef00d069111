import numba
import numpy as np
import pytest

from aero_env.core.records import Module, Record
from aero_env.core.seams import AMENDMENTS, constant, extends, optional, replaces, seam, usual
from aero_env.sim import models  # noqa: F401 - it brings in every module


class Tally(Record):
    digits: int
    first: Module[bool]
    second: Module[bool]


@seam()
def write(tally):
    tally.digits = 1


write_usually = usual(write)


@extends(write, "second")
def append_3(tally):
    tally.digits = 10 * tally.digits + 3


@replaces(write, "first")
def write_12(tally):
    write_usually(tally)
    tally.digits = 10 * tally.digits + 2


@extends(write, "first")
def append_4(tally):
    tally.digits = 10 * tally.digits + 4


@optional(0, "second")
def seven(tally):
    return 7


field_count = constant(len)


def summary(tallies):
    write(tallies[0])
    return tallies[0].digits, seven(tallies[0]), field_count(tallies[0])


@pytest.mark.parametrize("run", [summary, numba.njit(summary)], ids=["plain", "compiled"])
@pytest.mark.parametrize(
    ("features", "expected"),
    [
        ((), (1, 0, 1)),
        (("first",), (124, 0, 2)),
        (("second",), (13, 7, 2)),
        (("second", "first"), (1243, 7, 3)),
    ],
)
def test_a_layout_chooses_the_rules(run, features, expected):
    assert run(np.zeros(1, Tally.layout(*features))) == expected


def test_no_two_modules_replace_one_seam():
    replaced = {
        host.__name__: {each.field for each in amendments if each.replaces}
        for host, amendments in AMENDMENTS.items()
    }
    assert {name: fields for name, fields in replaced.items() if len(fields) > 1} == {}
    assert replaced["survey"] == {"megatraveller"}
