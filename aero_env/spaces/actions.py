"""The two kinds of action, their masks, and how an action becomes a step's orders."""

from collections.abc import Collection
from functools import cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.jit import inlined, rule
from ..core.seams import constant
from ..rules.common import BaseCraft
from ..rules.orders import COMBINATIONS, PARTS, parts_of

ActionKind = Literal["multi", "flat"]
ACTION_KINDS: tuple[ActionKind, ...] = ("multi", "flat")
Integers = NDArray[np.int64]


class Tables(NamedTuple):
    counts: Integers  # of each part's choices
    first_columns: Integers  # of each part, in the mask of a multi action
    flat: Integers  # the orders that each flat action gives


class OrderSheet:
    """The orders of one layout. A multi action has a choice for each part."""

    def __init__(self, features: frozenset[str]) -> None:
        self.parts = {name: kind.names() for name, kind in parts_of(features).items()}
        counts = np.array([len(choices) for choices in self.parts.values()])
        single = [{part: n} for part, choices in self.parts.items() for n in range(len(choices))]
        joint = [each for feature in features for each in COMBINATIONS.get(feature, ())]
        rows = [[orders.get(part, 0) for part in self.parts] for orders in single + joint]
        self.tables = Tables(counts, counts.cumsum() - counts, np.unique(rows, axis=0))
        self.mask_size = int(counts.sum())  # of a multi action

    def name(self, orders: Integers) -> str:
        """Such as "maneuver=left_30 fire=at_fair_odds". Parts that are left at 0 go unsaid."""
        parts = zip(self.parts.items(), orders, strict=True)
        return " ".join(f"{part}={names[n]}" for (part, names), n in parts if n) or "nothing"

    def action_names(self, kind: ActionKind) -> list[list[str]]:
        """The name of each choice in each dimension of an action."""
        if kind == "flat":
            return [[self.name(orders) for orders in self.tables.flat]]
        return [[f"{part}={name}" for name in names] for part, names in self.parts.items()]


cached_sheet = cache(OrderSheet)


def order_sheet(fields: Collection[str]) -> OrderSheet:
    """For a layout's features, or the names of a Craft's fields."""
    return cached_sheet(frozenset(PARTS.keys() & fields))


tables_of = constant(lambda fields: order_sheet(fields).tables)


@rule
def is_legal(craft: BaseCraft, part: int, choice: int) -> bool:
    return craft.legal[part] >> choice & 1 == 1


@rule
def is_legal_flat(craft: BaseCraft, action: int) -> bool:
    legal, flat = 1, tables_of(craft).flat
    for part in range(len(craft.orders)):
        legal &= craft.legal[part] >> flat[action, part]
    return legal == 1


@rule
def write_mask(craft: BaseCraft, mask: NDArray[np.int8]) -> None:
    """The mask's length says which kind of action it is for."""
    counts, first_columns, flat = tables_of(craft)
    if len(mask) == len(flat):
        for action in range(len(flat)):
            mask[action] = is_legal_flat(craft, action)
        return
    for part in range(len(craft.orders)):
        legal = craft.legal[part]
        for choice in range(counts[part]):
            mask[first_columns[part] + choice] = legal >> choice & 1


@rule
def is_in_space(craft: BaseCraft, action: Integers) -> bool:
    counts, _, flat = tables_of(craft)
    if len(action) == 1:
        return bool(0 <= action[0] < len(flat))
    inside = True
    for part in range(len(craft.orders)):
        inside &= 0 <= action[part] < counts[part]
    return inside


@inlined
def give_orders(craft: BaseCraft, action: Integers) -> bool:
    """An illegal choice becomes 0. Return whether all of the action was legal."""
    if len(action) == 1:
        legal = is_legal_flat(craft, action[0])
        for part in range(len(craft.orders)):
            craft.orders[part] = tables_of(craft).flat[action[0] if legal else 0, part]
        return legal
    legal = True
    for part in range(len(craft.orders)):
        allowed = is_legal(craft, part, action[part])
        craft.orders[part] = action[part] if allowed else 0
        legal &= allowed
    return legal
