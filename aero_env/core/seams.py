"""Rules that differ with the layout of their first argument, a record.

The choice is made when compiling, by the fields that the record has, so it costs nothing in play.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, update_wrapper
from typing import Any, NamedTuple, cast

from .jit import callable_as, rule
from .records import FULL_LAYOUT

Rule = Callable[..., Any]
Fields = tuple[str, ...]


class Amendment(NamedTuple):
    field: str
    function: Rule
    replaces: bool


AMENDMENTS: dict[Rule, list[Amendment]] = defaultdict(list)
CHOOSERS: dict[Rule, Callable[[Fields], Rule]] = {}


def by_layout(choose: Callable[[Fields], Rule], inline: bool = False) -> Rule:
    choose = cache(choose)

    def either(record: Any, *others: Any) -> Any:
        return choose(record.dtype.names)(record, *others)

    def compiled(arguments: Any) -> Rule:
        function: Rule = either
        while function in CHOOSERS:  # each level of calls would add to the compile time
            function = CHOOSERS[function](tuple(arguments[0].fields))
        return function

    CHOOSERS[either] = choose
    return callable_as(either, compiled, inline)


def switch(rules: Mapping[str, Rule], inline: bool = False) -> Rule:
    """The rule whose key is one of the record's fields."""
    return by_layout(lambda fields: next(rules[key] for key in rules if key in fields), inline)


def constant[Value](function: Callable[[Fields], Value]) -> Callable[[Any], Value]:
    """A value that follows from the names of a record's fields."""

    def choose(fields: Fields) -> Rule:
        value = function(fields)
        return lambda record: value

    return by_layout(choose, inline=True)


def optional[Function: Rule](
    otherwise: Any = None, field: str = FULL_LAYOUT
) -> Callable[[Function], Function]:
    """A seam for the layouts with this field. In others it is `otherwise`, a value or a rule."""
    absent = otherwise if callable(otherwise) else lambda record, *others: otherwise

    def decorate(function: Function) -> Function:
        either: Rule = by_layout(
            lambda fields: amended(either, function, fields) if field in fields else absent
        )
        return cast(Function, update_wrapper(either, function, updated=()))

    return decorate


def seam[Function: Rule](inline: bool = False) -> Callable[[Function], Function]:
    """A rule that a module may replace or extend, from the module's own files."""

    def decorate(function: Function) -> Function:
        either: Rule = by_layout(lambda fields: amended(either, function, fields), inline)
        return cast(Function, update_wrapper(either, function, updated=()))

    return decorate


def amended(host: Rule, function: Rule, fields: Fields) -> Rule:
    """The last replacement that applies, and then every extension, in the order of the fields."""
    active = [each for field in fields for each in AMENDMENTS[host] if each.field == field]
    whole = next((each.function for each in active[::-1] if each.replaces), function)
    for extension in (each.function for each in active if not each.replaces):
        whole = followed(whole, extension)
    return whole


def followed(first: Rule, second: Rule) -> Rule:
    first = rule(first)

    def both(record: Any, *others: Any) -> Any:
        result = first(record, *others)
        second(record, *others)
        return result

    return both


def amends[Function: Rule](
    host: Rule, field: str, replaces: bool
) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        AMENDMENTS[host].append(Amendment(field, rule(function), replaces))
        return function

    return decorate


def replaces[Function: Rule](host: Rule, field: str) -> Callable[[Function], Function]:
    """In layouts with this field, play this rule in place of a seam."""
    return amends(host, field, True)


def extends[Function: Rule](host: Rule, field: str) -> Callable[[Function], Function]:
    """In layouts with this field, play this rule after a seam, with the same arguments."""
    return amends(host, field, False)


def usual[Function: Rule](host: Function) -> Function:
    """A seam as its host wrote it, for a replacement that falls back on it."""
    return cast(Function, rule(cast(Any, host).__wrapped__))
