"""Sets up a fight from a seed."""

from functools import lru_cache
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from ..core.dice import Dice, between, next_word, pick, seed_dice
from ..core.jit import rule
from ..core.records import Array, Record
from ..hangar import Aircraft, build_craft
from ..rules.aeroduel.geometry import HEADINGS, STEP, slide, turn_by
from ..rules.aeroduel.records import SEATS, Craft, Fight
from ..rules.aeroduel.sequence import list_legal_orders, roll_reflexes
from ..rules.aeroduel.speed import stall_speed
from ..rules.aeroduel.targeting import sight_each_other
from ..rules.aeroduel.terms import Bank
from ..rules.aeroduel.weapons import list_batteries
from .briefing import Briefing

# Each seed gives independent streams of dice: these, and then one for each pilot.
NEXT_SEED, HANGAR, SET_UP, PLAY, FIRST_PILOT = range(5)


class Span(Record):
    low: float
    high: float


class Hangar(Record):
    """A seat's part of the fleet."""

    first: int
    count: int


class Setup(Record):
    """A scenario's numbers."""

    turn_limit: int
    radius: float
    ceiling: float
    reflex_roll: bool
    speed: int
    distance: Span
    altitude: Span
    angle_off: Span
    hangars: Annotated[Array[Hangar], SEATS]


def prepare(setup: Setup, briefing: Briefing) -> NDArray[Any]:
    """Fill in the setup, and return the fleet: an undamaged Craft for each design of each seat."""
    scenario = briefing.scenario
    setup.turn_limit, setup.reflex_roll = scenario.turn_limit, scenario.reflex_roll
    setup.radius, setup.ceiling = scenario.arena.radius, scenario.arena.ceiling
    setup.speed = scenario.start.speed
    for name in ("distance", "altitude", "angle_off"):
        setattr(setup, name, getattr(scenario.start, name))
    hangars = [
        build_hangar(designs, side.pilot_skill, side.gunner_skill)
        for designs, side in zip(briefing.hangars, scenario.sides, strict=True)
    ]
    fleet = np.zeros(sum(map(len, hangars)), Craft.dtype)
    first = 0
    for place, hangar in zip(setup.hangars, hangars, strict=True):
        place.first, place.count = first, len(hangar)
        fleet[first : first + len(hangar)] = hangar
        first += len(hangar)
    return fleet


@lru_cache(maxsize=8)
def build_hangar(
    designs: tuple[Aircraft, ...], pilot_skill: int | None, gunner_skill: int | None
) -> NDArray[Any]:
    hangar = np.array([build_craft(design) for design in designs], Craft.dtype)
    for craft in hangar:
        if pilot_skill is not None:
            craft.pilot_skill = pilot_skill
        if gunner_skill is not None:
            craft.crew["gunner_skill"] = gunner_skill
            list_batteries(craft)
    return hangar


@rule
def draw(dice: Dice, span: Span) -> float:
    return between(dice, span.low, span.high)


@rule
def entry_speed(craft: Craft, speed: int) -> int:
    """The scenario's speed, raised if need be to let it bank, and held to its top speed."""
    banked = -(-stall_speed(craft, Bank.RIGHT) // 5) * 5
    return min(max(speed, banked), craft.design.top_speed)


@rule
def place_mirrored(fight: Fight, setup: Setup) -> None:
    dice = fight.dice
    bearing = pick(dice, HEADINGS)
    distance, altitude = draw(dice, setup.distance), draw(dice, setup.altitude)
    angle_off = int(draw(dice, setup.angle_off) / STEP + 0.5) * (2 * pick(dice, 2) - 1)
    for seat in range(SEATS):
        craft = fight.craft[seat]
        craft.heading = (bearing + seat * HEADINGS // 2) % HEADINGS
        slide(craft, -distance / 2, 0.0)
        turn_by(craft, angle_off)
        craft.altitude, craft.speed = altitude, entry_speed(craft, setup.speed)


@rule
def set_up(fight: Fight, setup: Setup, fleet: NDArray[Any], seed: int) -> None:
    fight.seed, fight.turn, fight.phase, fight.steps, fight.over = seed, 1, 0, 0, False
    fight.log.count = 0
    seed_dice(fight.dice, seed, HANGAR)
    for seat in range(SEATS):
        hangar, craft = setup.hangars[seat], fight.craft[seat]
        model = pick(fight.dice, hangar.count)
        fight.craft[seat] = fleet[hangar.first + model]
        craft.seat, craft.model, craft.target = seat, model, 1 - seat
        fight.seats[seat].illegal_orders = 0
        seed_dice(fight.seats[seat].dice, seed, FIRST_PILOT + seat)
    seed_dice(fight.dice, seed, SET_UP)
    place_mirrored(fight, setup)
    sight_each_other(fight.craft[0], fight.craft[1])
    seed_dice(fight.dice, seed, PLAY)
    for seat in range(SEATS):
        if setup.reflex_roll:
            roll_reflexes(fight, fight.craft[seat])
        list_legal_orders(fight.craft[seat], fight.phase)


@rule
def next_seed(fight: Fight) -> int:
    """The seed of the fight after this one. It is 2**62 or more, far from any that people type."""
    seed_dice(fight.dice, fight.seed, NEXT_SEED)
    high = next_word(fight.dice) >> 2
    return 1 << 62 | high << 32 | next_word(fight.dice)
