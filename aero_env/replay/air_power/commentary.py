"""Air Power's events, aircraft and orders in words."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...core.seams import seam
from ...rules.air_power.charts import CRIPPLED, HEAVY, KILLED, TWO_LIGHT, band_of
from ...rules.air_power.maneuvers import FIGURES, SIDES
from ...rules.air_power.pitch import forced_move, may_fly_level, spare_hfps
from ...rules.air_power.records import Craft
from ...rules.air_power.terms import (
    PARTS,
    RATES,
    Band,
    Check,
    Figure,
    Flight,
    Move,
    Note,
    Opening,
    Power,
)
from ...rules.common import Fate
from ..durability import ORDER_WORDS, engines_out
from ..words import FATE_WORDS, Logged, Remark, logged, words

FLIGHT_WORDS = {Flight.LEVEL: "level flight"}
ENTRY_WORDS = {
    Opening.HALF_ROLL_STEEP_DIVE: " by a half roll",
    Opening.HALF_ROLL_VERTICAL_DIVE: " by a half roll",
    Opening.VIFF_STEEP_DIVE: " by a VIFF pitch",
    Opening.VIFF_VERTICAL_DIVE: " by a VIFF pitch",
    Opening.VERTICAL_REVERSE: " by a vertical reverse",
}
# What is rolled for, and the words for failing and for passing.
CHECK_WORDS = {
    Check.STALL: ("to keep control in a stall", "departs", "keeps it"),
    Check.MANEUVER: ("to keep control in the maneuver", "departs", "keeps it"),
    Check.RECOVERY: ("to recover", "fails", "recovers"),
    Check.COLLISION: ("to miss the enemy in its hex", "they collide", "they miss"),
}
DAMAGE_WORDS = {KILLED: "killed", CRIPPLED: "crippled", HEAVY: "heavy damage"}
DAMAGE_WORDS |= {TWO_LIGHT: "light damage twice", 1: "light damage", 0: "no damage"}


def side_word(steps: int) -> str:
    return "right" if steps > 0 else "left"


def angle_words(steps: int) -> str:
    return f"{30 * abs(steps)}° {side_word(steps)}"


def figure_words(figure: int) -> str:
    name = Figure(figure).name
    return f"{name} turn" if figure < RATES else {"SNAP": "snap turn"}.get(name, words(name))


def flight_words(flight: int) -> str:
    return FLIGHT_WORDS.get(Flight(flight), words(Flight(flight).name))


def damage_words(points: int) -> str:
    return next(text for least, text in DAMAGE_WORDS.items() if points >= least)


@seam()
def remark(fight: Any, event: Logged, names: Sequence[str], sides: Sequence[str]) -> Remark:
    kind, seat, what, value, needed, roll, result = event
    match kind:
        case Note.INITIATIVE:
            text = f"initiative for the turn: {sides[0]} rolls {roll}, {sides[1]} {needed}"
            return Remark("initiative", seat, text)
        case Note.OPENED if what >= Flight.STALLED:
            return Remark("crash", seat, f"falls, {flight_words(what)}")
        case Note.OPENED:
            return Remark("pitch", seat, flight_words(what) + ENTRY_WORDS.get(Opening(value), ""))
        case Note.FACED:
            return Remark("maneuver", seat, f"{figure_words(what)}: faces {angle_words(value)}")
        case Note.EXECUTED:
            return Remark("maneuver", seat, f"{figure_words(what)} to the {side_word(value)}")
        case Note.VERTICAL_ROLL:
            return Remark("maneuver", seat, f"vertical roll, {angle_words(value)}")
        case Note.SPEED:
            return Remark("throttle", seat, f"speed changes by {value / 2:+}")
        case Note.CHECK:
            aim, *outcomes = CHECK_WORDS[Check(what)]
            bound = "less" if what == Check.RECOVERY else "more"
            text = f"needs {needed} or {bound} {aim}, rolls {roll}: {outcomes[result]}"
            return Remark("control", seat, text)
        case Note.DEPARTED:
            return Remark("crash", seat, f"spins {angle_words(value)}")
        case Note.SHOT:
            outcome = "hit" if result else "miss"
            text = f"fires at {names[what]} at range {value}, needs {needed} or less, rolls {roll}"
            return Remark(outcome, seat, f"{text}: {outcome}", what)
        case Note.DAMAGE:
            return Remark("impact", seat, f"rolls {roll} at rating {what}: {damage_words(value)}")
    return Remark("lost", seat, "is shot down" if what == Fate.BROKE_UP else FATE_WORDS[what])


def remarks(fight: Any, names: Sequence[str], sides: Sequence[str]) -> list[Remark]:
    return [remark(fight, event, names, sides) for event in logged(fight)]


def troubles(craft: Craft) -> Iterator[str]:
    if craft.fate != Fate.FLYING and not (craft.fate == Fate.BROKE_UP and craft.damage):
        yield words(Fate(craft.fate).name)
    if craft.stall:
        yield flight_words(craft.stall)
    if craft.damage:
        yield damage_words(craft.damage)
    yield from engines_out(craft)
    if craft.ammunition == 0:
        yield "out of ammunition"


@seam()
def record_sheet(craft: Craft, title: str) -> list[str]:
    wings = f"banked {side_word(craft.bank)}" if craft.bank else "wings level"
    return [
        ", ".join([title, *troubles(craft)]),
        f"  at x {craft.x}, y {craft.y}, level {craft.altitude} "
        f"({Band(band_of(craft.altitude)).name}); heading {30 * craft.heading}°, "
        f"speed {craft.speed}, {flight_words(craft.flight)}, {wings}",
        f"  accel carried {craft.accel_carried:z}, FP carried {craft.half_fp}, "
        f"shots {craft.ammunition:g}",
    ]


def move_words(craft: Craft, move: int) -> str:
    if move == Move.FORWARD and craft.tally.fps_left > 0 and spare_hfps(craft) == 0:
        return f"{move_words(craft, forced_move(craft))} (forced)"
    if move == Move.DESCEND:
        return "forward, unloaded" if craft.flight == Flight.UNLOADED_DIVE else "forward and down 1"
    if Move.VERTICAL_1 <= move <= Move.VERTICAL_3:
        verb = "climb" if craft.flight < Flight.STEEP_DIVE else "dive"
        first = craft.flight == Flight.SUSTAINED_CLIMB and craft.tally.vfps == 0
        return verb if first else f"{verb} {move - Move.VERTICAL_1 + 1}"
    return words(Move(move).name)


def choice_words(craft: Craft, part: str, choice: int) -> str:
    if part == "flight" and choice == Opening.LEVEL and (craft.stall or not may_fly_level(craft)):
        return f"{flight_words(craft.stall or Flight.STEEP_DIVE)} (forced)"
    if part == "power" and choice >= Power.HALVES_1:
        return f"{(choice - Power.HALVES_1 + 1) / 2} accel"
    if part == "brakes" and choice:
        return f"cancel {choice / 2} FP"
    if part == "move":
        return move_words(craft, choice)
    if part == "maneuver" and choice:
        return f"{figure_words(FIGURES[choice])} {side_word(SIDES[choice])}"
    if part not in PARTS:
        return ORDER_WORDS[part, choice]
    return words(PARTS[part].names()[choice]).replace("viff", "VIFF")
