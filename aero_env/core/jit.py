"""The project's compiler decorators.

A `rule` stays a plain Python function, which tests, tools and debuggers call as it is. It is
compiled only as part of a `kernel` that calls it. With NUMBA_DISABLE_JIT=1 kernels are plain too.
"""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from numba.extending import register_jitable

from .cache import SETTINGS, Kernel

Function = TypeVar("Function", bound=Callable[..., Any])

PACKAGE = Path(__file__).parent.parent
COMPILED_LAYERS = ("core", "rules", "scenarios", "spaces", "pilots", "sim")

# Rules allocate nothing, so they need no reference counts, and they never divide by zero.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def rule(function: Function) -> Function:
    """Let kernels call this function."""
    return register_jitable(**OPTIONS, forceinline=False)(function)


def inlined(function: Function) -> Function:
    """A rule that is compiled into each caller. That costs compile time, so it is for the few
    that run in every phase."""
    return register_jitable(**OPTIONS, forceinline=True)(function)


def kernel(function: Function) -> Function:
    """Compile an entry point from Python, and cache it on disk."""
    if SETTINGS.DISABLE_JIT:
        return function
    compiled = Kernel(function, targetoptions={"nopython": True, "nogil": True, **OPTIONS})
    compiled.digest = sources_digest(PACKAGE)
    return cast(Function, compiled)


@cache
def sources_digest(package: Path) -> str:
    """A fingerprint of all the code that a kernel can contain."""
    sources = sorted(path for layer in COMPILED_LAYERS for path in (package / layer).rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
