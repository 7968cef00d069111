"""Orders, events and record sheets in words, with every roll explained."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...core.seams import seam
from ...hangar.jetcopters import Jetcopter
from ...rules.common import Fate
from ...rules.dark_future.condition import handling
from ...rules.dark_future.control import hazard_odds
from ...rules.dark_future.damage import GEAR_DESTROYED
from ...rules.dark_future.geometry import STEP
from ...rules.dark_future.gunnery import HARDEST
from ...rules.dark_future.movement import (
    DRIFT_SAFE_SPEED,
    TURN_SAFE_SPEEDS,
    drift_side,
    level_change,
    turn_steps,
)
from ...rules.dark_future.records import Craft
from ...rules.dark_future.speed import speed_after
from ...rules.dark_future.terms import Action, Hazard, Level, Note
from ..durability import engines_out
from ..words import FATE_WORDS, Logged, Remark, logged, words

LEVEL_WORDS = ("the ground", "NOE", "low", "medium", "high")
SIDE_WORDS = {-1: "left", 1: "right"}
CONTROL_WORDS = ("it recovers", "a skid, then it recovers", "a skid", "a spin", "rotor failure")
LANDING_WORDS = ("safely", "with a scratched belly", "and the gear collapses", "in a crash")
CRITICAL_WORDS = ("the pilot", "the engine", "a weapon", "the gear", "the controls", "the rotors")
FALL_WORDS: dict[int, str] = {
    Fate.DISABLED: "its engine stops",
    Fate.ROTOR_LOST: "its rotors fail",
    Fate.COLLIDED: "its rotors are sheared off",
}


def action_words(action: int, outcome: int) -> str:
    """`outcome` is the speed or the level that it leads to."""
    if steps := turn_steps(action):
        return f"turn {abs(steps) * STEP:g}° {SIDE_WORDS[steps // abs(steps)]}"
    if level_change(action):
        return f"{words(Action(action).name)} to {LEVEL_WORDS[outcome]}"
    if Action.ACCELERATE_5 <= action <= Action.BRAKE_FULL:
        verb, _, amount = words(Action(action).name).partition(" ")
        return f"{verb}{' in full' * (amount == 'full')} to {outcome} mph"
    return words(Action(action).name) if action else "carry on"


def order_words(craft: Craft, action: int) -> str:
    """With the risk that it runs."""
    steps, change = turn_steps(action), level_change(action)
    text = action_words(action, craft.level + change if change else speed_after(craft, action))
    safe_speed = TURN_SAFE_SPEEDS[abs(steps)] if steps else DRIFT_SAFE_SPEED
    risk = hazard_odds(craft, safe_speed) if steps or drift_side(action) else 0
    return f"{text} (risk {risk:.0%})" if risk else text


def event_words(event: Logged, aircraft: Jetcopter) -> str:
    what, value, result = event.what, event.value, event.result
    dice = f"{event.roll} {'-' if value < 0 else '+'} {abs(value)} = {event.roll + value}"
    match event.kind:
        case Note.ACTION:
            return action_words(what, value)
        case Note.HAZARD:
            verdict = "loses" if result else "keeps"
            return f"hazard roll for the {words(Hazard(what).name)}, {dice}: {verdict} control"
        case Note.CONTROL_LOSS:
            return f"control loss roll, {dice}: {CONTROL_WORDS[result]}"
        case Note.SKID:
            return f"skids {SIDE_WORDS.get(what, 'straight on')} and loses {value} mph"
        case Note.SPIN:
            side = SIDE_WORDS[what // abs(what)]
            return f"spins {abs(what) * STEP:g}° {side} and loses {value} mph"
        case Note.STEADIED:
            return "comes to a hover, under control"
        case Note.ALTITUDE_TEST:
            return f"altitude test, {dice}: {'drops a level' if result else 'holds its height'}"
        case Note.ROTOR_TEST:
            return f"rotor test, {dice}: {'failed' if result else 'passed'}"
        case Note.FALLING:
            return f"{FALL_WORDS[what]}, and it falls"
        case Note.LANDING if event.roll:
            place = " on the truck" * what
            return f"landing roll, {dice}: comes down{place} {LANDING_WORDS[result]}"
        case Note.LANDING:
            return "touches down"
        case Note.DELIVERY:
            return "sets down the load"
        case Note.RAM:
            return f"{'head-on ram' if what else 'shunt'} at speed factor {value}"
        case Note.SHOT:
            shot = f"{aircraft.weapons[what].name} at range {event.needed}"
            verdict = "hit" if result else "a 1 always misses" if event.roll == 1 else "miss"
            return f"{shot} needs {min(event.needed, HARDEST)}, {dice}: {verdict}"
        case Note.DAMAGE:
            return f"damage roll, {dice}: loses {result} point{'s' * (result != 1)}"
        case Note.CRITICAL:
            return f"critical hit on {CRITICAL_WORDS[what]}"
    return FATE_WORDS[what]


@seam()
def remark(craft: Craft, event: Logged, aircraft: Jetcopter) -> Remark:
    text = event_words(event, aircraft)
    if event.kind == Note.SHOT:
        return Remark("hit" if event.result else "miss", event.seat, text, 1 - event.seat)
    return Remark(Note(event.kind).name.lower(), event.seat, text)


def remarks(fight: Any, aircraft: Sequence[Jetcopter]) -> Iterator[Remark]:
    for event in logged(fight):
        yield remark(fight.craft[event.seat], event, aircraft[event.seat])


@seam()
def damage_text(craft: Craft) -> str:
    return f"points {craft.points} of {craft.design.points}; armour {craft.design.armour}"


def troubles(craft: Craft) -> list[str]:
    conditions = {
        words(Fate(craft.fate).name): craft.fate != Fate.FLYING,
        "falling": craft.falling and not craft.fate,
        "out of control": craft.out_of_control,
        "spinning": craft.spin,
        "no pilot": craft.skill == 0,
        "gear destroyed" if craft.gear == GEAR_DESTROYED else "gear damaged": craft.gear,
        "slung load": craft.laden,
        "on the ground": craft.level == Level.GROUND and not craft.fate,
        "on the truck": craft.aboard,
    }
    return [*(name for name, applies in conditions.items() if applies), *engines_out(craft)]


def record_sheet(craft: Craft, name: str, aircraft: Jetcopter) -> list[str]:
    weapons = [
        f"{mounted.name} ({'destroyed' if weapon.destroyed else f'{weapon.shots} shots'})"
        for mounted, weapon in zip(aircraft.weapons, craft.weapons, strict=False)
    ]
    return [
        ", ".join([f"{name} ({aircraft.name})", *troubles(craft)]),
        f"  at {craft.x:z.1f} east, {craft.y:z.1f} north, {LEVEL_WORDS[craft.level]}; "
        f"heading {craft.heading * STEP:g}°, {craft.speed} mph of {craft.top_speed}",
        f"  {damage_text(craft)}; handling {handling(craft)}; skill {craft.skill}",
        f"  {', '.join(weapons) or 'unarmed'}",
    ]
