"""The two kinds of action, their masks, and how an action becomes a phase's orders."""

from itertools import product
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ..core.jit import inlined, rule
from ..rules.aeroduel.records import ORDERS, Craft
from ..rules.aeroduel.terms import Fire, Maneuver, Order, Pitch, Throttle

ActionKind = Literal["multi", "flat"]
ACTION_KINDS = ("multi", "flat")

# A multi action has one choice for each part of the orders.
CHOICES = dict(zip(Order.names(), (Throttle, Pitch, Maneuver, Fire), strict=True))
CHOICE_COUNTS = np.array([len(choices) for choices in CHOICES.values()])
FIRST_COLUMNS = CHOICE_COUNTS.cumsum() - CHOICE_COUNTS  # of each part, in a mask


def flat_orders() -> NDArray[np.int64]:
    """Each choice alone, and the combinations that a dogfight calls for."""
    throttles = [Throttle.HOLD, Throttle.ACCELERATE_FULL]
    triggers = [Fire.HOLD, Fire.AT_FAIR_ODDS]
    everyday = [*range(Maneuver.ROLL_180), *range(Maneuver.LEFT_15, Maneuver.LEFT_60)]
    singles = np.concatenate(
        [
            np.outer(range(count), part)
            for count, part in zip(CHOICE_COUNTS, np.eye(ORDERS), strict=True)
        ]
    )
    with_maneuvers = list(product(throttles, [Pitch.LEVEL], everyday, triggers))
    with_pitches = list(product(throttles, Pitch, [Maneuver.STRAIGHT], triggers))
    orders = np.concatenate([singles, with_maneuvers, with_pitches]).astype(np.int64)
    return np.unique(orders, axis=0)


FLAT_ORDERS = flat_orders()
FLAT_COUNT = len(FLAT_ORDERS)


def order_name(orders: NDArray[np.int64]) -> str:
    """Such as "maneuver=left_30 fire=at_fair_odds". Parts that are left at 0 go unsaid."""
    parts = zip(CHOICES.items(), orders, strict=True)
    return " ".join(f"{part}={names.names()[n]}" for (part, names), n in parts if n) or "nothing"


def action_names(kind: ActionKind) -> list[list[str]]:
    """The name of each choice in each dimension of an action."""
    if kind == "flat":
        return [[order_name(orders) for orders in FLAT_ORDERS]]
    return [[f"{part}={name}" for name in choices.names()] for part, choices in CHOICES.items()]


def action_sizes(kind: ActionKind) -> list[int]:
    return [FLAT_COUNT] if kind == "flat" else CHOICE_COUNTS.tolist()


@rule
def is_legal(craft: Craft, part: int, choice: int) -> bool:
    return craft.legal[part] >> choice & 1 == 1


@rule
def is_legal_flat(craft: Craft, action: int) -> bool:
    legal = 1
    for part in range(ORDERS):
        legal &= craft.legal[part] >> FLAT_ORDERS[action, part]
    return legal == 1


@rule
def write_mask(craft: Craft, mask: NDArray[np.int8]) -> None:
    """The mask's length says which kind of action it is for."""
    if len(mask) == FLAT_COUNT:
        for action in range(FLAT_COUNT):
            mask[action] = is_legal_flat(craft, action)
        return
    for part in range(ORDERS):
        legal = craft.legal[part]
        for choice in range(CHOICE_COUNTS[part]):
            mask[FIRST_COLUMNS[part] + choice] = legal >> choice & 1


@rule
def is_in_space(action: NDArray[np.int64]) -> bool:
    if len(action) == 1:
        return bool(0 <= action[0] < FLAT_COUNT)
    inside = True
    for part in range(ORDERS):
        inside &= 0 <= action[part] < CHOICE_COUNTS[part]
    return inside


@inlined
def give_orders(craft: Craft, action: NDArray[np.int64]) -> bool:
    """An illegal choice becomes 0. Return whether all of the action was legal."""
    if len(action) == 1:
        legal = is_legal_flat(craft, action[0])
        for part in range(ORDERS):
            craft.orders[part] = FLAT_ORDERS[action[0] if legal else 0, part]
        return legal
    legal = True
    for part in range(ORDERS):
        allowed = is_legal(craft, part, action[part])
        craft.orders[part] = action[part] if allowed else 0
        legal &= allowed
    return legal
