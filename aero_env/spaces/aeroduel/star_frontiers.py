"""What a pilot also sees under the Star Frontiers sky."""

import math

import numpy as np
from numpy.typing import NDArray

from ...core.jit import rule
from ...core.records import Float32, Record
from ...core.seams import optional
from ...rules.aeroduel.geometry import level_frame
from ...rules.aeroduel.records import Craft, Fight, is_full
from ...rules.aeroduel.terms import PHASES
from ...rules.star_frontiers import house
from ...rules.star_frontiers.lookout import (
    FEELERS,
    PER_EAST,
    PER_NORTH,
    edges_of,
    look_out,
    nearness,
)
from ...rules.star_frontiers.records import Heavens, Terrain
from ...rules.star_frontiers.terms import METRE, ROUND, SQUARE, STAR_FRONTIERS, TURNS
from ...rules.star_frontiers.terrain import first_of, greater
from ..entries import CLOSE, PER_HEIGHT_GAP, entry_names
from .advanced import Bearing, see_place

PER_DRIFT = ROUND / (3 * SQUARE)
PER_UNSEEN, PER_HIDING = 1 / (2 * ROUND), 1 / (house.HIDING_TO_ESCAPE * PHASES)


class Ground(Record):
    """Level feelers come first: 0 if 200 m are clear, rising to 1 at an obstacle.

    They meet what is not 10 m below, and give it a berth of 2".
    """

    left_90: Float32  # a feeler
    left_75: Float32  # likewise
    left_60: Float32  # likewise
    left_45: Float32  # likewise
    left_30: Float32  # likewise
    left_15: Float32  # likewise
    ahead: Float32  # likewise
    right_15: Float32  # likewise
    right_30: Float32  # likewise
    right_45: Float32  # likewise
    right_60: Float32  # likewise
    right_75: Float32  # likewise
    right_90: Float32  # likewise
    clearance: Float32  # its height above what is beneath [30"]
    skyline: Float32  # the highest top in the 200 m square ahead, less its own altitude [30"]


class Air(Record):
    drift_ahead: Float32  # the wind, toward the nose [3 squares a round]
    drift_right: Float32  # the wind, toward the right [3 squares a round]
    turbulence: Float32  # 0.5 if moderate, and 1 if severe
    in_cloud: Float32  # it is in a bank
    hiding: Float32  # its time there unseen [6 turns]
    bank: Bearing  # the place of the nearest bank
    turn_of_round: Float32  # from 0 for the first to 1 for the sixth
    dived: Float32  # height lost in this round [twice the dive limit]
    falling: Float32  # what is left of a fall [30 phases]
    sliding: Float32  # what is left of a slide to the right [150 m]


class Search(Record):
    in_sight: Float32  # the target is seen
    unseen_for: Float32  # the time since it was [12 turns]
    last_seen: Bearing  # the place where it was then, or where it started


class StarFrontiers(Record):
    terrain: Ground
    sky: Air
    search: Search


BLOCK = StarFrontiers.dtype
ENTRIES = len(list(entry_names(BLOCK)))


@rule
def see_feelers(entries: NDArray[np.float32], terrain: Terrain, craft: Craft, left: int) -> None:
    per_east, per_north = PER_EAST[craft.heading], PER_NORTH[craft.heading]
    while left:
        edges, left = edges_of(terrain.obstacles[first_of(left)], craft), left & left - 1
        for feeler in range(FEELERS):
            near = nearness(edges, per_east[feeler], per_north[feeler])
            entries[feeler] = greater(entries[feeler], near)


@rule
def see_nearest_bank(seen: Bearing, heavens: Heavens, craft: Craft) -> None:
    """The way to its axis, at the height within it that is nearest to one's own."""
    place, least = (0.0, 0.0, 0.0), math.inf
    for index in range(heavens.bank_count):
        bank = heavens.banks[index]
        height = min(max(craft.altitude, bank.floor), bank.top)
        flat = math.sqrt((bank.x - craft.x) ** 2 + (bank.y - craft.y) ** 2)
        apart = max(flat - bank.radius, 0.0) + abs(height - craft.altitude)
        if apart < least:
            place, least = (bank.x, bank.y, height), apart
    if heavens.bank_count > 0:
        see_place(seen, craft, place, 0.0)
        seen.closeness = CLOSE / (CLOSE + least)


@rule
def see_air(seen: Air, fight: Fight, craft: Craft) -> None:
    heavens, own = fight.star_frontiers, craft.star_frontiers
    ahead, right, _ = level_frame(craft, (heavens.drift_east, heavens.drift_north, 0.0))
    seen.drift_ahead, seen.drift_right = ahead * PER_DRIFT, right * PER_DRIFT
    seen.turbulence = heavens.turbulence / 2
    seen.in_cloud, seen.hiding = own.in_cloud, own.hiding * PER_HIDING
    see_nearest_bank(seen.bank, heavens, craft)
    seen.turn_of_round = (fight.turn - 1) % TURNS * (1 / (TURNS - 1))
    seen.dived = own.dived / (2 * own.dive_limit * METRE)
    seen.falling = own.fall.phases_left * (1 / ROUND)
    seen.sliding = own.slide * own.slide_phases * (1 / (house.FAST_SLIDE * ROUND))


@rule
def see_search(seen: Search, craft: Craft) -> None:
    own = craft.star_frontiers
    seen.in_sight, seen.unseen_for = not craft.sighting.hidden, own.unseen * PER_UNSEEN
    last = own.last_seen
    see_place(seen.last_seen, craft, (last.x, last.y, last.altitude), 0.0)


@optional(lambda fight, craft, entries, start: start, STAR_FRONTIERS)
def see_sky(fight: Fight, craft: Craft, entries: NDArray[np.float32], start: int) -> int:
    """Write these from the start given, and return where they end."""
    end, terrain = start + ENTRIES, fight.star_frontiers.terrain
    if not is_full(fight):  # or else they are clear already
        for index in range(len(entries)):
            entries[index] = 0
    view = look_out(terrain, craft)
    see_feelers(entries[start:end], terrain, craft, view.obstacles)
    seen: StarFrontiers = entries[start:end].view(BLOCK)[0]
    seen.terrain.clearance = (craft.altitude - view.ground) * PER_HEIGHT_GAP
    seen.terrain.skyline = (view.skyline - craft.altitude) * PER_HEIGHT_GAP
    see_air(seen.sky, fight, craft)
    see_search(seen.search, craft)
    return end
