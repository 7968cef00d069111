"""Binds a policy's observations and choices to a scenario's by name."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.jit import kernel
from ..spaces.actions import OrderSheet

Floats = NDArray[np.floating[Any]]
Masks = NDArray[np.bool_]
Integers = NDArray[np.int64]

CLEAR_LEAD = 3e-4  # of one score over the next, in proportion; rounding is about 1e-6


def entries_of(wanted: Sequence[str], names: Sequence[str]) -> list[int]:
    """Where the entries that a policy wants lie among those that a scenario shows."""
    if missing := [name for name in wanted if name not in names]:
        raise InputError(f"it needs the observation {missing[0]!r}, which this scenario lacks")
    return [names.index(name) for name in wanted]


def parse_order(name: str, sheet: OrderSheet) -> list[int]:
    """The inverse of `OrderSheet.name`."""
    orders = dict.fromkeys(sheet.parts, 0)
    for term in [] if name == "nothing" else name.split():
        part, _, choice = term.partition("=")
        if part not in orders or choice not in sheet.parts[part]:
            raise InputError(f"it gives the order {term!r}, which this scenario lacks")
        orders[part] = sheet.parts[part].index(choice)
    return list(orders.values())


@kernel
def pick_best(
    scores: Floats, allowed: Masks, ends: Integers, actions: Integers, close: Integers
) -> int:
    """Each dimension's first choice with the highest score. List the rows in which a lead is not
    clear, and return how many there are."""
    count = 0
    for row in range(len(scores)):
        start, lead = 0, np.inf
        for dimension in range(len(ends)):
            best, first, second = start, -np.inf, -np.inf
            for column in range(start, ends[dimension]):
                score = scores[row, column] if allowed[row, column] else -np.inf
                best = column if score > first else best
                first, second = max(first, score), max(second, min(first, score))
            actions[row, dimension], start = best - start, ends[dimension]
            lead = min(lead, (first - second) / (1 + abs(first)))
        close[count] = row
        count += lead < CLEAR_LEAD
    return count


@kernel
def write_orders(
    actions: Integers, legal: Masks, ends: Integers, menu: Integers, orders: Integers
) -> None:
    """An illegal choice orders nothing."""
    for row in range(len(actions)):
        for dimension in range(len(ends)):
            column = actions[row, dimension] + (ends[dimension - 1] if dimension else 0)
            if legal[row, column]:
                for part in range(menu.shape[1]):
                    orders[row, part] = max(orders[row, part], menu[column, part])


class Menus:
    """The choices in each dimension of an action. Scores and masks have them end to end."""

    def __init__(self, names: Sequence[Sequence[str]], sheet: OrderSheet) -> None:
        menus = [np.array([parse_order(name, sheet) for name in choices]) for choices in names]
        self.sizes = [len(choices) for choices in names]
        self.ends, self.menu = np.cumsum(self.sizes, dtype=np.int64), np.vstack(menus)
        # For each dimension, the entries of a multi mask that each choice needs, by part in use.
        self.needs = [(menu + sheet.tables.first_columns).T[menu.any(axis=0)] for menu in menus]
        self.are_the_sheets = [list(choices) for choices in names] == sheet.action_names("multi")

    def legal(self, masks: Masks) -> Masks:
        if self.are_the_sheets:
            return masks
        return np.hstack([masks.take(columns, axis=1).all(axis=1) for columns in self.needs])

    def best(self, scores: Floats, allowed: Masks) -> tuple[Integers, Integers]:
        """The actions with the highest scores, and the rows in which that was close."""
        rows = len(scores)
        actions, close = np.empty((rows, len(self.ends)), np.int64), np.empty(rows, np.int64)
        return actions, close[: pick_best(scores, allowed, self.ends, actions, close)]

    def orders(self, actions: Integers, legal: Masks) -> Integers:
        orders = np.zeros((len(actions), self.menu.shape[1]), np.int64)
        write_orders(actions, legal, self.ends, self.menu, orders)
        return orders
