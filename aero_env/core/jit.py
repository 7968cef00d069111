"""The project's compiler decorators.

A `rule` stays a plain Python function, which tests, tools and debuggers call as it is. It is
compiled only as part of a `kernel` that calls it. With NUMBA_DISABLE_JIT=1 kernels are plain too.
"""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, cast

import numba

from .cache import SETTINGS, Kernel
from .compiler import OPTIONS, KernelCompiler, Rule, RuleType

PACKAGE = Path(__file__).parent.parent
COMPILED_LAYERS = ("core", "rules", "scenarios", "spaces", "pilots", "sim")


def rule[Function: Rule](function: Function) -> Function:
    """Let kernels call this function."""
    return callable_as(function, lambda arguments: function, inline=False)


def inlined[Function: Rule](function: Function) -> Function:
    """A rule that is compiled into each caller. That costs compile time, so it is for the few
    that run in every phase."""
    return callable_as(function, lambda arguments: function, inline=True)


def callable_as[Function: Rule](
    function: Function, choose: Callable[[Any], Any], inline: bool
) -> Function:
    """In compiled code, a call goes to the function that is chosen for its argument types."""
    vars(function).setdefault("_numba_type_", RuleType(function.__name__, choose, inline))
    return function


def kernel[Function: Rule](function: Function) -> Function:
    """Compile an entry point from Python, and cache it on disk."""
    if SETTINGS.DISABLE_JIT:
        return function
    options = {"nopython": True, "nogil": True, **OPTIONS}
    compiled = Kernel(function, targetoptions=options, pipeline_class=KernelCompiler)
    compiled.digest = sources_digest(PACKAGE)
    return cast(Function, compiled)


def build_for[Function: Rule](compiled: Function, *arguments: Any) -> Function:
    """A kernel's build for arguments like these. It skips the microsecond that choosing one takes,
    and so it checks little: every call must have the same types and layouts."""
    if not isinstance(compiled, Kernel):
        return compiled
    return cast(Function, compiled.compile(tuple(map(numba.typeof, arguments))))


@cache
def sources_digest(package: Path) -> str:
    """A fingerprint of all the code that a kernel can contain."""
    sources = sorted(path for layer in COMPILED_LAYERS for path in (package / layer).rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
