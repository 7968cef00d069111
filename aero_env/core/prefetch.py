"""Asks the processor for a record before it is needed. It changes no result.

A large batch is out of the processor's cache by its next step, and then waits on memory for half
its time. So each fight asks for a later one as it plays. A processor takes about a dozen requests
at once, so they are made in shares, with work between.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from .compiler import Rule
from .jit import callable_as

LINE = 64  # bytes that are fetched together
SHORT = 144  # bytes of an array that is fetched whole; of a longer one, only the start is
READ, KEEP_NEAR, DATA = (ir.IntType(32)(flag) for flag in (0, 3, 1))


def prefetch(record: Any, distance: int, share: int, shares: int) -> None:
    """One share of the record that lies so many bytes after this one. Any address is safe."""


def field_offsets(dtype: np.dtype[Any], start: int) -> Iterator[int]:
    if dtype.shape:
        yield from range(start, start + (dtype.itemsize if dtype.itemsize <= SHORT else 1), 8)
    elif dtype.fields:
        for kind, offset, *_ in dtype.fields.values():
            yield from field_offsets(kind, start + offset)
    else:
        yield start


def line_offsets(dtype: np.dtype[Any]) -> list[int]:
    """Enough to touch every field, wherever in a line the record begins."""
    chosen = [0]
    for offset, following in pairwise([*field_offsets(dtype, 0), dtype.itemsize + LINE]):
        if following - chosen[-1] > LINE and offset > chosen[-1]:
            chosen.append(offset)
    return chosen


@intrinsic
def prefetch_line(typing: Any, record: Any, offset: Any) -> Any:
    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        start = builder.bitcast(arguments[0], cgutils.voidptr_t)
        operands = [builder.gep(start, arguments[1:]), READ, KEEP_NEAR, DATA]
        kind = ir.FunctionType(ir.VoidType(), [each.type for each in operands])
        name = "llvm.prefetch.p0"
        builder.call(cgutils.get_or_insert_function(builder.module, kind, name), operands)
        return context.get_dummy_value()

    return types.none(record, types.int64), write


@cache
def compiled_prefetch(kind: Any) -> Rule:
    offsets = np.array(line_offsets(kind.dtype))
    count = len(offsets)

    def prefetch_share(record: Any, distance: int, share: int, shares: int) -> None:
        for index in range(share * count // shares, (share + 1) * count // shares):
            prefetch_line(record, distance + offsets[index])  # type: ignore[call-arg]

    return prefetch_share


callable_as(prefetch, lambda arguments: compiled_prefetch(arguments[0]), inline=True)
