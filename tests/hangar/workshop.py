"""Small legal designs for tests to alter."""

from aero_env.hangar import Aircraft, work_out
from aero_env.hangar.validation import broken_rules

FUEL = {"fuel": 5}
GUARDED = {"gear": {"wheelguards": 1}}
BASES = {
    "micro": {"body": "large microplane", "power": "sport plant", "propellers": "back", **GUARDED},
    "plane": {"body": "large airplane", "power": "standard aircraft plant", "propellers": "front"},
    "freighter": {"body": "cargo airplane", "power": "super aircraft plant", "propellers": "wings"},
    "jet": {"body": "small jet fighter", "power": {"engine": "HP jet", "size": 8}, **FUEL},
    "helicopter": {"body": "standard helicopter", "power": "small aircraft plant"},
    "airship": {"body": "standard airship", "power": "large airship plant"},
    "car": {"body": "luxury", "power": "super car plant"},
    "pickup": {"body": "pickup", "power": "super car plant", "crew": ["pilot", "gunner"]},
    "grasshopper": {"body": "luxury", "conversion": "grasshopper", "power": "mini aircraft plant"},
    "glider": {"body": "large microplane", "conversion": "glider"},
    "balloon": {"body": "balloon", "balloon": 9},
    "emplacement": {"body": "emplacement"},
}
BASES["autogyro"] = BASES["micro"] | {"conversion": "autogyro"}
BASES["carplane"] = BASES["micro"] | {"body": "mid-size", "conversion": "carplane"}
BASES["hoverplane"] = {
    "body": "small hoverplane",
    "power": "medium car plant",
    "propellers": "back",
}


def design(base, **changes):
    return Aircraft.model_validate({"name": "Test", **BASES[base], **changes})


def sheet(base, **changes):
    return work_out(design(base, **changes))


def figures(base, **changes):
    return sheet(base, **changes).computed


def problems(base, **changes):
    return [text for _, text in broken_rules(sheet(base, **changes))]


def extra(base, **changes):
    """The cost and weight that some changes add."""
    before, after = figures(base), figures(base, **changes)
    return after.cost - before.cost, after.weight - before.weight


def weighing(pounds, base, **changes):
    """A sheet made up to a weight with cargo."""
    return sheet(base, **changes, cargo=pounds - figures(base, **changes).weight)
