"""The `ansi` render mode: the last phase's dice, and each aircraft's record sheet."""

from collections.abc import Sequence
from typing import Any

from ..hangar import part_names
from ..rules.aeroduel.control import handling_class
from ..rules.aeroduel.geometry import STEP
from ..rules.aeroduel.records import Armour, Craft
from ..rules.aeroduel.terms import PHASES, Bank, Crash, Face, Fate, Pitch
from ..scenarios.briefing import Briefing
from .commentary import Commentator, words


def armour_text(armour: Armour) -> str:
    return f"{armour.metal}/{armour.plastic}" if armour.metal else str(armour.plastic)


def attitude(craft: Craft) -> str:
    bank = Bank(craft.bank)
    wings = f"banked {words(bank.name)}" if bank % 2 else ("upright", "inverted")[bank // 2]
    return f"{words(Pitch(craft.pitch).name)}, {wings}"


def troubles(craft: Craft) -> list[str]:
    conditions = {
        words(Fate(craft.fate).name): craft.fate != Fate.FLYING,
        "out of control": craft.pending_crash != Crash.NONE,
        "spinning": craft.spinning,
        "stalled": craft.stalled,
        "pilot stunned": craft.crew[0].stunned > 0,
        "no power": not (craft.engine_running and craft.propelled),
        "tail lost": craft.tail_lost,
        "wing damaged": craft.wings_damaged > 0,
        "wing failed": craft.wing_failed,
        "on fire": craft.burning,
    }
    return [name for name, applies in conditions.items() if applies]


def record_sheet(craft: Craft, title: str, names: Sequence[str]) -> list[str]:
    armour = [f"{face.name[0]} {armour_text(craft.armour[face])}" for face in Face]
    armour[Face.RIGHT], armour[Face.LEFT] = armour[Face.LEFT], armour[Face.RIGHT]
    shots = {
        weapon.part: f" ({weapon.shots} shots)"
        for weapon in list(craft.weapons)[: craft.design.weapon_count]
        if not weapon.power_per_shot
    }
    parts = [
        f"{name} {craft.parts[index].points}{shots.get(index, '')}"
        for index, name in enumerate(names)
    ]
    wings = [
        f"{side} {wing.points}" + (f" + {armour_text(wing.armour)}" if wing.armour.full else "")
        for side, wing in zip(("right", "left"), craft.wings, strict=True)
    ]
    return [
        ", ".join([title, *troubles(craft)]),
        f"  at {craft.x:z.1f} east, {craft.y:z.1f} north, {craft.altitude:.2f} up; "
        f"heading {craft.heading * STEP}°, {craft.speed} mph, {attitude(craft)}",
        f"  handling {craft.handling} of {handling_class(craft)}; armour {', '.join(armour)}; "
        f"wings {', '.join(reversed(wings))}",
        f"  {', '.join(parts)}",
    ]


def phase_title(fight: Any) -> str:
    """Names the phase that was played last."""
    if fight.steps == 0:
        return "Start"
    turn, phase = divmod(fight.turn * PHASES + fight.phase - 1, PHASES)
    return f"Turn {turn}, phase {phase + 1}"


def describe_events(briefing: Briefing, fight: Any) -> str:
    commentator = Commentator(briefing.sides, briefing.aircraft_in(fight))
    remarks = commentator.remarks(fight.log.events[: fight.log.count].tolist())
    lines = [f"  {briefing.sides[remark.seat]}: {remark.text}" for remark in remarks]
    return "\n".join([phase_title(fight), *lines, ""])


def describe_phase(briefing: Briefing, fight: Any) -> str:
    lines = []
    for side, craft, aircraft in zip(
        briefing.sides, fight.craft, briefing.aircraft_in(fight), strict=True
    ):
        lines += record_sheet(craft, f"{side} ({aircraft.name})", part_names(aircraft))
    return describe_events(briefing, fight) + "\n".join([*lines, ""])
