from typing import Annotated

import numba
import numpy as np
import pytest
from marks import compiled

from aero_env.core.compiler import OPTIONS, KernelCompiler, translate
from aero_env.core.jit import inlined, rule
from aero_env.core.prefetch import LINE, line_offsets, prefetch
from aero_env.core.records import Array, Record
from aero_env.envs.common import read_report
from aero_env.rules.aeroduel.records import Craft
from aero_env.sim.kernels import Report

as_kernel = numba.njit(pipeline_class=KernelCompiler, **OPTIONS)


@rule
def scaled(number, factor=10, offset=0):
    return number * factor + offset


@inlined
def scaled_twice(number):
    return scaled(scaled(number))


@rule
def checked(number):
    if number < 0:
        raise ValueError("negative")
    return number


@compiled
def test_a_rule_is_translated_once_whoever_calls_it_and_with_whatever_constants():
    @rule
    def double(number):
        return 2 * number

    @inlined
    def quadruple(number):
        return double(double(number))

    before = translate.cache_info().misses
    assert as_kernel(lambda number: double(number) + quadruple(1))(5) == 14
    assert numba.njit(lambda number: double(7) + quadruple(number))(5) == 34
    assert translate.cache_info().misses - before == 2


def test_a_rule_takes_keywords_and_defaults():
    run = as_kernel(lambda n: (scaled_twice(n), scaled(n, 2), scaled(n, offset=1), scaled(0.5)))
    assert run(3) == (300, 6, 31, 5.0)


def test_an_error_in_a_rule_reaches_python():
    run = as_kernel(lambda number: scaled(checked(number)))
    assert run(4) == 40
    with pytest.raises(ValueError, match="negative"):
        run(-4)


class Locker(Record):
    first: int
    few: Annotated[Array[int], 18]
    many: Annotated[Array[int], 100]
    last: bool


@pytest.mark.parametrize("start", range(0, LINE, 8))
def test_a_prefetch_covers_every_field_but_the_rest_of_a_long_array(start):
    fetched = {(start + offset) // LINE for offset in line_offsets(Locker.dtype)}
    wanted = [*range(0, 8 * 20, 8), 8 * 119]
    assert fetched == {(start + offset) // LINE for offset in wanted}


def test_a_prefetch_changes_nothing_wherever_it_points():
    craft = np.zeros(1, Craft.dtype)
    run = as_kernel(lambda craft, distance: prefetch(craft[0], distance, 0, 1))
    for distance in (0, 2**45, -(2**62)):
        run(craft, distance)
    assert not craft.view(np.uint8).any()


def test_the_quick_reader_of_reports_follows_their_layout():
    reports = np.zeros(2, Report.dtype)
    reports[1] = (0.25, False, True, 7, 1, 2, True, 3, 4)
    assert read_report(reports, reports.itemsize) == (0.25, False, True, 7)
