"""The two kinds of action, their masks, and how an action becomes a phase's orders."""

from itertools import product
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ..core.jit import inlined, rule
from ..rules.aeroduel.records import LEAN, Craft
from ..rules.aeroduel.terms import Fire, Maneuver, Order, Pitch, Special, Target, Throttle

ActionKind = Literal["multi", "flat"]
ACTION_KINDS: tuple[ActionKind, ...] = ("multi", "flat")

# A multi action has one choice for each part of the orders. The lean layout has fewer parts.
CHOICES = dict(zip(Order.names(), (Throttle, Pitch, Maneuver, Fire, Special, Target), strict=True))
CHOICE_COUNTS = np.array([len(choices) for choices in CHOICES.values()])
FIRST_COLUMNS = CHOICE_COUNTS.cumsum() - CHOICE_COUNTS  # of each part, in a mask
MULTI_COLUMNS = int(CHOICE_COUNTS.sum())


def all_flat_orders() -> NDArray[np.int64]:
    """Each choice alone, and the combinations that a dogfight calls for. The lean ones lead."""
    throttles = [Throttle.HOLD, Throttle.ACCELERATE_FULL]
    triggers = [Fire.HOLD, Fire.AT_FAIR_ODDS]
    everyday = [*range(Maneuver.ROLL_180), *range(Maneuver.LEFT_15, Maneuver.LEFT_60)]
    parts = np.eye(len(Order), dtype=np.int64)
    alone = [
        n * part for part, count in zip(parts, CHOICE_COUNTS, strict=True) for n in range(count)
    ]
    with_maneuvers = product(throttles, [Pitch.LEVEL], everyday, triggers, [0], [0])
    with_pitches = product(throttles, Pitch, [Maneuver.STRAIGHT], triggers, [0], [0])
    orders = np.unique([*alone, *with_maneuvers, *with_pitches], axis=0)
    return orders[np.argsort(orders[:, LEAN.orders :].any(axis=1), kind="stable")]


FLAT_ORDERS = all_flat_orders()
# By the number of parts, how many of them a flat action chooses from.
FLAT_COUNTS = np.array([(~FLAT_ORDERS[:, n:].any(axis=1)).sum() for n in range(len(Order) + 1)])


def flat_orders(parts: int) -> NDArray[np.int64]:
    return FLAT_ORDERS[: FLAT_COUNTS[parts], :parts]


def order_name(orders: NDArray[np.int64]) -> str:
    """Such as "maneuver=left_30 fire=at_fair_odds". Parts that are left at 0 go unsaid."""
    parts = zip(CHOICES.items(), orders, strict=False)
    return " ".join(f"{part}={names.names()[n]}" for (part, names), n in parts if n) or "nothing"


def action_names(kind: ActionKind, parts: int) -> list[list[str]]:
    """The name of each choice in each dimension of an action."""
    if kind == "flat":
        return [[order_name(orders) for orders in flat_orders(parts)]]
    return [[f"{part}={name}" for name in names.names()] for part, names in CHOICES.items()][:parts]


@rule
def is_legal(craft: Craft, part: int, choice: int) -> bool:
    return craft.legal[part] >> choice & 1 == 1


@rule
def is_legal_flat(craft: Craft, action: int) -> bool:
    legal = 1
    for part in range(len(craft.orders)):
        legal &= craft.legal[part] >> FLAT_ORDERS[action, part]
    return legal == 1


@rule
def write_mask(craft: Craft, mask: NDArray[np.int8]) -> None:
    """The mask's length says which kind of action it is for."""
    if len(mask) > MULTI_COLUMNS:
        for action in range(len(mask)):
            mask[action] = is_legal_flat(craft, action)
        return
    for part in range(len(craft.orders)):
        legal = craft.legal[part]
        for choice in range(CHOICE_COUNTS[part]):
            mask[FIRST_COLUMNS[part] + choice] = legal >> choice & 1


@rule
def is_in_space(craft: Craft, action: NDArray[np.int64]) -> bool:
    if len(action) == 1:
        return bool(0 <= action[0] < FLAT_COUNTS[len(craft.orders)])
    inside = True
    for part in range(len(craft.orders)):
        inside &= 0 <= action[part] < CHOICE_COUNTS[part]
    return inside


@inlined
def give_orders(craft: Craft, action: NDArray[np.int64]) -> bool:
    """An illegal choice becomes 0. Return whether all of the action was legal."""
    if len(action) == 1:
        legal = is_legal_flat(craft, action[0])
        for part in range(len(craft.orders)):
            craft.orders[part] = FLAT_ORDERS[action[0] if legal else 0, part]
        return legal
    legal = True
    for part in range(len(craft.orders)):
        allowed = is_legal(craft, part, action[part])
        craft.orders[part] = action[part] if allowed else 0
        legal &= allowed
    return legal
