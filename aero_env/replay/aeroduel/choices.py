"""What a pilot may order, and what would come of it.

A forecast plays the phase on a copy of the fight, with dice of its own. It supposes that nobody
loses control, and that every other aircraft gives no orders.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...core.dice import odds_on_two_dice, seed_dice
from ...core.errors import InputError
from ...rules.aeroduel.advanced.runways import is_on_runway
from ...rules.aeroduel.advanced.steps import use_special
from ...rules.aeroduel.advanced.styles import is_unbanked
from ...rules.aeroduel.charts import CERTAIN_LOSS, SAFE, WORST_HANDLING
from ...rules.aeroduel.control import control_roll_needed, needs_control_roll
from ...rules.aeroduel.geometry import level_frame, offset
from ...rules.aeroduel.gunnery import AIMS, fire_as_ordered
from ...rules.aeroduel.records import Craft, Fight, is_full
from ...rules.aeroduel.sequence import face_all_hazards, move_all
from ...rules.aeroduel.speed import speed_owed
from ...rules.aeroduel.targeting import (
    LOWEST_HIT,
    bears,
    best_roll_needed,
    is_exposed,
    modifier_names,
)
from ...rules.aeroduel.terms import Fire, Maneuver, News, Note, Order, Pitch, Special
from ...rules.common import Fate
from ...spaces.actions import give_orders, is_legal, order_sheet
from ..words import Logged, logged, words
from .commentary import Commentator
from .star_frontiers import sky_warnings
from .wording import order_words, throttle_words

STEADY = 1000  # a handling status that no phase can bring down to a control roll
MANEUVERS = (Note.MANEUVER, Note.VERTICAL_ROLL)
WARNINGS: dict[int, str] = {
    Note.STALL: "it stalls, and rolls on the crash table",
    Note.CRASH: "a crash result takes this phase's maneuver",
    Note.SPIN_ROLL: "it spins, and rolls to pull out",
}


@dataclass(frozen=True)
class Shot:
    weapon: int  # its place in `weapon_names`
    to_hit: int  # the weapon's own number
    modifiers: dict[str, int]
    needed: int  # on two dice
    odds: float


@dataclass(frozen=True)
class Forecast:
    """What a phase's orders come to."""

    words: dict[str, str]  # by part, as it would be carried out, with any move that is forced
    dropped: list[str]  # the parts that are illegal, or that an earlier part rules out
    difficulty: int | None  # or None, if nothing counts as a maneuver
    handling: int  # the handling status after the move
    control_roll: int | None  # the lowest on one die that keeps control; 7 if none does
    risk: float  # of losing control
    speed: int  # after the move
    inches_ahead: float  # along the heading that it had
    inches_up: float
    speed_cost: int  # added to what it loses as the next turn starts; a dive's is negative
    roll_to_hit: int | None  # the best, or None with no fire order or nothing that bears
    odds_to_hit: float  # of that roll, whether or not the order accepts it
    shots: list[Shot]  # the rolls that it would make: none, unless the order's terms are met
    warnings: list[str]


@dataclass(frozen=True)
class Choice:
    index: int  # in its part of a multi action
    name: str  # such as "left_30"
    words: str  # such as "turn 30° left"
    forecast: Forecast


def rehearsal(fight: Fight, seat: int, orders: Sequence[int]) -> Any:
    """A copy of the fight in which all have moved, and nobody has fired."""
    trial = np.array([fight])[0]
    seed_dice(trial.dice, 0, 0)
    trial.log.on, trial.log.count = True, 0
    trial.craft["orders"], trial.craft["handling"] = 0, STEADY
    give_orders(trial.craft[seat], np.array(orders))
    move_all(trial)
    return trial


def events_of(trial: Any, seat: int) -> list[Logged]:
    return [event for event in logged(trial) if event.seat == seat]


def control_rolls(craft: Craft, moved: Craft, events: list[Logged]) -> dict[str, Any]:
    """A phase has one maneuver at most, and any stall comes before it."""
    strains = [event.value for event in events if event.kind in (*MANEUVERS, Note.STRAIN)]
    handling = max(int(craft.handling + craft.jolt - moved.jolt), WORST_HANDLING)
    rolls = any(needs_control_roll(moved, difficulty) for difficulty in strains)
    needed = control_roll_needed(moved, handling) if rolls else SAFE
    stalls = any(event.kind == Note.STALL for event in events)
    return {
        "difficulty": sum(strains) if strains else None,
        "handling": handling,
        "control_roll": None if needed == SAFE else needed,
        "risk": 1.0 if stalls else max(needed - 1, 0) / (CERTAIN_LOSS - 1),
    }


def shots_in(events: list[Logged], names: Sequence[str]) -> list[Shot]:
    shots, modifiers = [], {}
    for event in events:
        if event.kind == Note.MODIFIER:
            modifiers[words(names[event.what])] = event.value
        elif event.kind == Note.SHOT:
            needed = max(event.needed - sum(modifiers.values()), LOWEST_HIT)
            shots.append(
                Shot(event.what, event.needed, modifiers, needed, odds_on_two_dice(needed))
            )
            modifiers = {}
    return shots


def gunnery(trial: Any, seat: int) -> dict[str, Any]:
    craft = trial.craft[seat]
    order, target = craft.orders[Order.FIRE], trial.craft[craft.target]
    needed, shots = None, []
    if craft.fate == Fate.FLYING:
        face_all_hazards(trial)
        use_special(trial, craft)  # which may take the firing action
    if order != Fire.HOLD and craft.fate == Fate.FLYING and not craft.sighting.hidden:
        weapons = craft.weapons[: craft.design.weapon_count]
        in_sights = any(bears(craft, weapon) for weapon in weapons)
        if in_sights and is_exposed(target, AIMS[order], craft.sighting.face):
            needed = int(best_roll_needed(craft, craft.sighting, target, AIMS[order]))
    if craft.fate == Fate.FLYING and fire_as_ordered(trial, craft):
        shots = shots_in(events_of(trial, seat), modifier_names(trial))
    needed = min((shot.needed for shot in shots), default=needed)
    odds = 0.0 if needed is None else odds_on_two_dice(needed)
    return {"roll_to_hit": needed, "odds_to_hit": odds, "shots": shots}


def fails_to_launch(trial: Any, seat: int) -> bool:
    ordered = is_full(trial) and trial.craft[seat].orders[Order.SPECIAL] == Special.LAUNCH
    return ordered and not any(event.kind == Note.SPECIAL for event in events_of(trial, seat))


def warnings(trial: Any, seat: int, events: list[Logged]) -> list[str]:
    found = [WARNINGS[event.kind] for event in events if event.kind in WARNINGS]
    found += sky_warnings(events)
    if trial.craft[seat].fate == Fate.HIT_GROUND:
        found.append("it hits the ground")
    news = [event.what for event in events if event.kind == Note.NEWS]
    if News.BELLY_LANDS in news:
        found.append("it lands on its belly")
    if News.TOUCHES_DOWN in news and not is_on_runway(trial, trial.craft[seat]):
        found.append("it touches down off the runway")
    for other in range(trial.seat_count):
        meetings = [each for each in events_of(trial, other) if each.kind == Note.COLLISION]
        if any(seat in (each.seat, each.what) for each in meetings):
            found.append("it collides, if the other aircraft flies straight on")
    return found


def carried_out(
    fight: Fight, moved: Craft, events: list[Logged], names: Commentator | None
) -> tuple[list[int], list[str]]:
    """The orders that survive, and the words for what is flown."""
    craft, orders = fight.craft[moved.seat], [int(order) for order in moved.orders]
    if moved.pitch != orders[Order.PITCH] and not is_unbanked(craft):
        orders[Order.PITCH] = 0
    if not any(event.kind in MANEUVERS for event in events) and not (
        is_unbanked(craft) and orders[Order.MANEUVER] == Maneuver.REVERSE
    ):
        orders[Order.MANEUVER] = 0
    said = [order_words(fight, moved.seat, part, order, names) for part, order in enumerate(orders)]
    for event in events:
        if event.kind == Note.THROTTLE and not orders[Order.THROTTLE]:
            said[Order.THROTTLE] = f"{throttle_words(event.value)} (forced)"
        elif event.kind == Note.PITCH and event.what != Pitch.LEVEL:
            said[Order.PITCH] = f"{words(Pitch(event.what).name)} with {event.value} mph"
            said[Order.PITCH] += "" if orders[Order.PITCH] else " (forced)"
        elif event.kind == Note.NEWS and event.what == News.TOUCHES_DOWN:
            said[Order.PITCH] += " and touch down"
    return orders, said


def forecast(
    fight: Fight, seat: int, orders: Sequence[int], names: Commentator | None = None
) -> Forecast:
    """For a whole set of orders: a choice for each part, as in a multi action."""
    sheet = order_sheet(fight.dtype.names or ())
    asked, sizes = np.asarray(orders), sheet.tables.counts
    whole = asked.shape == sizes.shape and asked.dtype.kind in "iu"
    if not whole or ((asked < 0) | (asked >= sizes)).any():
        raise InputError(f"the orders {orders!r:.80} are not of sizes {sizes.tolist()}")
    trial = rehearsal(fight, seat, orders)
    craft, moved, events = fight.craft[seat], trial.craft[seat], events_of(trial, seat)
    kept, said = carried_out(fight, moved, events, names)
    changes = sum(event.value for event in events if event.kind == Note.THROTTLE)
    moved.speed = speed = int(craft.speed) + changes  # as it was before any collision
    ahead, _, up = level_frame(craft, offset(craft, moved))
    cautions, rolls = warnings(trial, seat, events), control_rolls(craft, moved, events)
    cost, shooting = int(speed_owed(moved) - speed_owed(craft)), gunnery(trial, seat)
    if fails_to_launch(trial, seat):
        cautions.append("no missile can be launched, if the target flies straight on")
    return Forecast(
        words=dict(zip(sheet.parts, said, strict=True)),
        dropped=[part for part, differs in zip(sheet.parts, asked != kept, strict=True) if differs],
        speed=speed,
        inches_ahead=round(float(ahead), 2),
        inches_up=round(float(up), 2),
        speed_cost=cost,
        warnings=cautions,
        **rolls,
        **shooting,
    )


def choices(
    fight: Fight, seat: int, orders: Sequence[int] | None = None, names: Commentator | None = None
) -> dict[str, list[Choice]]:
    """Each part's legal choices, each forecast with the other parts as in `orders`, or at 0."""
    craft = fight.craft[seat]
    others = [0] * len(craft.orders) if orders is None else list(orders)
    return {
        name: [
            Choice(
                index,
                choice,
                order_words(fight, seat, part, index, names),
                forecast(fight, seat, [*others[:part], index, *others[part + 1 :]], names),
            )
            for index, choice in enumerate(kind)
            if is_legal(craft, part, index)
        ]
        for part, (name, kind) in enumerate(order_sheet(fight.dtype.names or ()).parts.items())
    }
