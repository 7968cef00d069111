"""Endless legal designs: drafts are drawn until one is sound, and it is then armoured."""

import math
import operator
from typing import Any

from ..core.errors import InputError
from .catalogue import ARMOURS
from .construction import work_out
from .design import FACES, Aircraft
from .drafts import KINDS, Draft, Lots
from .performance import power_factors, power_steps
from .sheet import Sheet
from .tables import Names
from .validation import broken_rules

KIND_NAMES = Names("kind of design", KINDS, jet="jet fighter")
MOST_DRAFTS = 500
LEAST_ARMOUR, MOST_ARMOUR = 48, 200  # points of plastic for every six locations
FACE_SHARES = (5, 5, 4, 4, 2, 3)
ARMOUR_TYPES = ("plastic", "plastic", "plastic", "fireproof", "laser-reflective")


def random_design(seed: int, budget: float | None = None, kind: str = "fighter") -> Aircraft:
    """A legal, airworthy and armed design that costs no more than the budget, in dollars.

    A "fighter" is a propeller plane with a gun that bears forward, which can bank at 100 mph.
    """
    kind = KIND_NAMES.spell(str(kind))
    bodies, fit_out, usual_budget = KINDS[kind]
    money, lots = checked_budget(usual_budget if budget is None else budget), Lots(checked(seed))
    bodies = [body for body in bodies if body.cost < 0.6 * money]
    for _ in range(MOST_DRAFTS if bodies else 0):
        draft = Draft(lots, lots.pick(bodies), money)
        fit_out(draft)
        if "weapons" in draft.keys and "power" in draft.keys:
            keys = {"name": f"{kind.capitalize()} {seed}", **draft.keys}
            if aircraft := finish(keys, lots, money, kind):
                return aircraft
    raise InputError(f"found no {kind} for ${money:,.0f}; the usual budget is ${usual_budget:,}")


def checked(seed: int) -> int:
    if not hasattr(seed, "__index__") or not 0 <= seed < 2**128:
        raise InputError(f"the seed must be a whole number from 0, below 2**128, not {seed!r}")
    return operator.index(seed)


def checked_budget(budget: Any) -> float:
    if not hasattr(budget, "__float__") or not 0 < budget <= 1e9:
        raise InputError(f"the budget must be dollars above 0, up to a billion, not {budget!r}")
    return float(budget)


def finish(keys: dict[str, Any], lots: Lots, budget: float, kind: str) -> Aircraft | None:
    bare = work_out(Aircraft.model_validate(keys))
    if not is_fit(bare, kind) or not (armour := draw_armour(bare, lots, budget)):
        return None
    sheet = work_out(Aircraft.model_validate(keys | {"armour": armour}))
    sound = is_fit(sheet, kind) and sheet.computed.cost <= budget and not broken_rules(sheet)
    return sheet.aircraft if sound else None


def is_fit(sheet: Sheet, kind: str) -> bool:
    """A banked plane stalls at half as much again, and turning costs it speed."""
    figures = sheet.computed
    if kind != "fighter":
        return figures.acceleration > 0 and figures.top_speed >= 2 * figures.stall_speed
    agile = figures.handling_class >= 2 and figures.stall_speed <= 65
    return agile and figures.acceleration > 0 and figures.top_speed >= 160


def spare_weight(sheet: Sheet, lots: Lots) -> float:
    """What it can take on for its present acceleration, or for a step less."""
    steps, reached = power_steps(sheet), sheet.computed.acceleration // 5
    step = steps[max(0, reached - 1 - lots.pick((0, 1, 1)))]
    limit = power_factors(sheet) / step
    return min(limit, sheet.body.max_load or limit) - sheet.computed.weight - 1


def draw_armour(sheet: Sheet, lots: Lots, budget: float) -> dict[str, Any] | None:
    body, kind = sheet.body, ARMOURS[lots.pick(ARMOUR_TYPES)]
    by_weight = spare_weight(sheet, lots) / (body.armour_weight * kind.weight)
    by_cost = (budget - sheet.computed.cost - 1) / (body.armour_cost * kind.cost)
    points = min(min(by_weight, by_cost) / body.sections, MOST_ARMOUR * (0.5 + lots.share() / 2))
    if points < LEAST_ARMOUR:
        return None
    return {"type": kind.name, **spread(points, lots)}


def spread(points: float, lots: Lots) -> dict[str, int | str]:
    """Share the points among the faces. A point of metal weighs as much as five of plastic."""
    shares = [share * (0.6 + 0.8 * lots.share()) for share in FACE_SHARES]
    shares[3] = shares[2]
    total, metal_share = math.fsum(shares), lots.pick((0, 0, 0.5))
    faces: dict[str, int | str] = {}
    for face, share in zip(FACES, shares, strict=True):
        worth = int(points * share / total)
        metal = int(worth * metal_share / 5)
        faces[face] = f"{metal}/{worth - 5 * metal}" if metal else worth
    return faces
