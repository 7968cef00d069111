"""Strategies that spoil sound documents. They know nothing of any one format."""

import json
from collections import defaultdict
from copy import deepcopy

from hypothesis import strategies as st

ODD_NUMBERS = [0, -1, 0.5, 1e-320, 1e308, -1e308, 2**31, 2**63, -(2**63) - 1, 10**400]
ODD_TEXTS = [
    "",
    " ",
    "2",
    "a\0b",
    "\x1b[2J\n",
    "\ud800",
    "~nobody-at-all/x",
    "x" * 5000,
    "/",
    "{0}",
]
ODD = [*ODD_NUMBERS, *ODD_TEXTS, float("nan"), float("inf"), None, True, [], {}, [[]], [1, 2]]
ODD += [{"": None}, [None]]
YAML_SIGNS = [
    *"\0\t\n\"'[]{}:,#|>&*!%@`\\\x85\u2028\ufeff",
    *("- ", "? ", ": ", "---\n", "<<: ", "= ", "%YAML 1.3\n---\n", "%TAG ! x\n---\n"),
    *("!!int ", "!!bool ", "!!binary ", "!!timestamp ", "!!set ", "!!omap "),
    *("2024-13-45 ", "0x" + "f" * 5000, "0o9", "-_", "1e999", '"\\U99999999"', '"\\ud800"'),
]


def places(value, at=()):
    """The path to everything within a value, with what is there."""
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*at, key), child
            yield from places(child, (*at, key))


def name_of(at):
    """What the same key has in common wherever it stands: its name, and how deep in lists."""
    depth = next(n for n, step in enumerate(reversed(at)) if isinstance(step, str))
    return at[-1 - depth], bool(depth)


def limits_in(part, schema):
    """The bounds and choices that a JSON Schema gives a key, and the numbers just past them."""
    for at, value in places(part):
        if at[-1] in ("minimum", "maximum", "exclusiveMinimum"):
            yield from (value, value, value - 1, value + 1, value + 1e-300)
        elif at[-1] == "enum":
            yield from value
        elif at[-1] == "$ref":
            keys = schema["$defs"][value.rpartition("/")[2]].get("properties", {})
            yield {key: each["default"] for key, each in keys.items() if "default" in each}


def vocabulary(samples, model):
    """By the name of a key, the values that it is known to take."""
    known, schema = defaultdict(dict), model.model_json_schema() if model else {}
    for at, value in (place for sample in samples for place in places(sample)):
        known[name_of(at)][repr(value)] = value
    for at, part in places(schema):
        for value in limits_in(part, schema) if at[-2:-1] == ("properties",) else ():
            for listed in (False, True):
                known[at[-1], listed][repr(value)] = value
    return {name: list(values.values()) for name, values in known.items()}


def spoil(document, known, lots):
    """Most changes are plausible, since only those get past the schema to the code behind it."""
    by_name = defaultdict(list)
    for at, value in places(document):
        by_name[name_of(at)].append((at, value))
    if not by_name:
        return
    (*path, key), value = lots.choice(by_name[name := lots.choice(list(by_name))])
    parent = document
    for step in path:
        parent = parent[step]
    choice = lots.random()
    if choice < 0.1:
        del parent[key]
    elif choice < 0.3:
        parent[key] = deepcopy(lots.choice(ODD))
    elif choice < 0.55 and type(value) in (int, float) and abs(value) < 1e300:
        parent[key] = lots.choice([*ODD_NUMBERS, value + 1, value - 1, -value, 10 * value])
    elif choice < 0.55 and isinstance(value, list):
        parent[key] = [deepcopy(each) for each in value * lots.choice([2, 5, 33])][:40]
    else:
        parent[key] = deepcopy(lots.choice(known.get(name, ODD)))


def mutants(samples, model=None):
    """A sample with one to three changes. It should list every key, defaults and all."""
    known = vocabulary(samples, model)

    def mutant(lots):
        document = deepcopy(lots.choice(samples))
        for _ in range(lots.choice([1, 1, 2, 3])):
            spoil(document, known, lots)
        return document

    return st.randoms(use_true_random=True).map(mutant)


def garbled(contents, pieces):
    """One of some files, cut short, or with a few bytes replaced."""

    @st.composite
    def garble(draw):
        content = draw(st.sampled_from(contents))
        lots = draw(st.randoms(use_true_random=True))
        for _ in range(lots.randint(1, 3)):
            start = lots.randint(0, len(content))
            if lots.random() < 0.5:  # just before a value
                start = content.find(b": ", start) + 2
            piece = draw(st.sampled_from([p.encode() for p in pieces]) | st.binary(max_size=4))
            content = content[:start] + piece + content[start + lots.choice([0, 0, 1, 8, 10**9]) :]
        return content

    return garble()


def as_yaml(document):
    """JSON is YAML too, but for the numbers that JSON lacks."""
    return json.dumps(document).replace("NaN", ".nan").replace("Infinity", ".inf")
