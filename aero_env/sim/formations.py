"""A network and all the seats that it flies, which take their orders in one batch."""

import numpy as np

from ..core.jit import inlined, kernel
from ..core.prefetch import prefetch
from ..pilots.network import BoundNetwork
from ..pilots.scripted import clear_orders
from ..rules.common import BaseCraft
from .kernels import Integers, Masks, Observations, Records, show
from .turns import seats_due

ROWS = 512  # at a time, so that the layers' values stay in the processor's cache
SLOT, SEAT = 0, 1  # of a row's place


@inlined
def has_choice(craft: BaseCraft) -> bool:
    legal = 0
    for part in range(len(craft.legal)):
        legal |= craft.legal[part]
    return legal > 1


@kernel
def gather(
    fights: Records,
    all_settings: Records,
    seats: int,
    slots: Integers,
    observations: Observations,
    masks: Masks,
    places: Integers,
) -> tuple[int, int]:
    """A row for each of these seats that has a choice to make, until there is no more room.

    Return how many rows, and how many of the slots are done.
    """
    settings, rows, done = all_settings[0], 0, 0
    while done < len(slots) and rows + fights[slots[done]].seat_count <= len(places):
        slot, done = slots[done], done + 1
        fight, coming = fights[slot], fights[slots[min(done, len(slots) - 1)]]
        due = seats & seats_due(fight, settings)
        for seat in range(fight.seat_count if due else 0):
            prefetch(coming.craft[seat], 0, 0, 2)  # as `look` does
            if due >> seat & 1 and has_choice(fight.craft[seat]):
                show(fight, settings.setup, seat, observations[rows], masks[rows])
                places[rows, SLOT], places[rows, SEAT] = slot, seat
                rows += 1
            elif due >> seat & 1:
                clear_orders(fight.craft[seat])
    return rows, done


@kernel
def scatter(fights: Records, places: Integers, orders: Integers) -> None:
    for row in range(len(orders)):
        craft = fights[places[row, SLOT]].craft[places[row, SEAT]]
        for part in range(len(craft.orders)):
            craft.orders[part] = orders[row, part]


class Formation:
    """The same seats, as bits, in a range of fights that have so many seats each."""

    def __init__(self, pilot: BoundNetwork, span: range, seat_count: int) -> None:
        self.pilot, self.span, self.slots, self.seats = pilot, span, np.array(span, np.int64), 0
        rows = min(ROWS, len(span) * seat_count)
        self.observations = np.zeros((rows, len(pilot.known)), np.float32)
        self.masks = np.zeros((rows, pilot.sheet.mask_size), np.int8)
        self.places = np.zeros((rows, 2), np.int64)

    def give_orders(self, fights: Records, settings: Records) -> None:
        observations, masks, places = self.observations, self.masks, self.places
        slots = self.slots
        while len(slots):
            rows, done = gather(fights, settings, self.seats, slots, observations, masks, places)
            slots = slots[done:]
            if rows:
                orders = self.pilot.orders(observations[:rows], masks[:rows].view(np.bool_))
                scatter(fights, places, orders)
