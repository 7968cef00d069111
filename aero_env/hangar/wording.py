"""Small turns of phrase for the messages about broken rules."""

from collections.abc import Iterable

from ..core.schema import Location, Problems


def quantity(count: float, thing: str) -> str:
    """Such as "1 space" or "2.5 spaces"."""
    return f"{round(count, 2):,g} {thing}{'' if count == 1 else 's'}"


def a(thing: str) -> str:
    vowel = thing.startswith(tuple("aeiouA")) and not thing.startswith("one")
    return f"{'an' if vowel else 'a'} {thing}"


def either(names: Iterable[object]) -> str:
    *others, last = map(str, names)
    return f"{', '.join(others)} or {last}" if others else last


def at_most(at: Location, count: int, thing: str, limit: int) -> Problems:
    if count > limit:
        yield at, f"{count} {thing}, and the limit is {limit}"


def repeats(at: Location, names: tuple[str, ...]) -> Problems:
    for index, name in enumerate(names):
        if name in names[:index]:
            yield (*at, index), f"{name} is listed twice"
