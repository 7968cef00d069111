"""The exception for bad input, and help in wording it."""

import shlex
from collections.abc import Iterable
from difflib import get_close_matches
from importlib.metadata import requires
from numbers import Integral
from typing import Any


class InputError(ValueError):
    """A name, file, option or action is wrong. The message says which, and how to put it right."""


class PilotError(InputError):
    """A user's own pilot raised, or returned nonsense. The message names it."""


def positive(name: str, value: Any, limit: int) -> int:
    if not isinstance(value, Integral) or not 1 <= int(value) <= limit:
        raise InputError(f"{name} should be a whole number from 1 to {limit:,}, not {value!r}")
    return int(value)


def shorten(text: str, most: int = 100) -> str:
    return text if len(text) <= most else f"{text[:most]}..."


def unknown(kind: str, name: object, known: Iterable[str]) -> InputError:
    """The error for a name that is not among those known, with the nearest one."""
    known, name = list(known), shorten(str(name))
    nearest = get_close_matches(name.lower(), known, n=1)
    advice = f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(known)}"
    return InputError(f"unknown {kind} {name!r}; {advice}")


def missing_extra(use: str, extra: str) -> InputError:
    """It names the libraries, since that works however the project itself was installed."""
    needs = (each.partition(";") for each in requires("aero-env") or ())
    libraries = shlex.join(library for library, _, when in needs if f'"{extra}"' in when)
    return InputError(f"{use} needs the {extra} extra: pip install {libraries}")
