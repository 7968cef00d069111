"""The `ansi` render mode: the last phase's dice, and each aircraft's record sheet."""

from collections.abc import Iterable
from typing import Any

from ...core.seams import seam
from ...hangar import Aircraft, part_names
from ...hangar.craft import flyable_sheet
from ...hangar.sheet import numbered
from ...hangar.tallies import Tally, lift_tallies, read, store_tallies
from ...rules.aeroduel.armour import location, sections
from ...rules.aeroduel.control import handling_class
from ...rules.aeroduel.geometry import STEP
from ...rules.aeroduel.mission.terms import MISSION
from ...rules.aeroduel.records import Armour, Craft, is_full
from ...rules.aeroduel.targeting import modifier_names
from ...rules.aeroduel.terms import PHASES, Bank, Crash, Face, Flight, Pitch
from ...rules.common import Fate
from ...scenarios.aeroduel.briefing import AeroduelBriefing
from ..words import dice_log, logged, words
from .commentary import Commentator
from .mission import objectives


def armour_text(armour: Armour) -> str:
    return f"{armour.metal}/{armour.plastic}" if armour.metal else str(armour.plastic)


def attitude(craft: Craft) -> str:
    bank = Bank(craft.bank)
    wings = f"banked {words(bank.name)}" if bank % 2 else ("upright", "inverted")[bank // 2]
    return f"{words(Pitch(craft.pitch).name)}, {wings}"


def advanced_states(craft: Any) -> dict[str, bool]:
    if not is_full(craft):
        return {}
    systems, lift = craft.systems, craft.lift
    pack = systems.airborne_flight == Flight.ROCKET_PACK
    return {
        "on the ground": systems.flight == Flight.TAXI,
        "on tow" if systems.towed else "in harness": systems.flight == Flight.CARRIED,
        "afterburner": systems.afterburning,
        "switched off" if pack else "vertical flight": systems.converted,
        "wings varied": systems.wings_varied,
        "gear down": systems.retractable and not systems.gear_up,
        "backwards": lift.slip != 0,
        "rotor damaged": lift.rotor_damaged,
        "tethered": lift.tether > 0,
        "bay open": MISSION in craft.dtype.names and craft.mission.bay_open,
        "napalm": MISSION in craft.dtype.names and craft.mission.napalmed,
        "no enemy in sight": craft.sighting.hidden and craft.target != craft.seat,
    }


def counted(craft: Craft, lines: Iterable[Tally]) -> list[str]:
    """Missiles are summed up apart."""
    shown = [each for each in lines if "racks" not in each.path] if is_full(craft) else []
    return [f"{each.label} {left}" for each in shown if (left := int(read(craft, each.path)))]


@seam()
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
        "supersonic": craft.supersonic,
    } | advanced_states(craft)
    return [name for name, applies in conditions.items() if applies]


@seam()
def damage_text(craft: Craft, aircraft: Aircraft) -> tuple[str, list[str]]:
    """What protects it, and its parts."""
    plates = [
        [craft.armour[location(face, n)] for n in range(sections(craft, face))] for face in Face
    ]
    armour = [f"{face.name[0]} {' '.join(map(armour_text, plates[face]))}" for face in Face]
    armour[Face.RIGHT], armour[Face.LEFT] = armour[Face.LEFT], armour[Face.RIGHT]
    shots = {
        weapon.part: f" ({weapon.shots} shots)"
        for weapon in list(craft.weapons)[: craft.design.weapon_count]
        if not weapon.power_per_shot
    }
    parts = [
        f"{name} {craft.parts[index].points}{shots.get(index, '')}"
        for index, name in enumerate(part_names(aircraft))
    ]
    wings = [
        f"{side} {wing.points}" + (f" + {armour_text(wing.armour)}" if wing.armour.full else "")
        for side, wing in zip(("right", "left"), craft.wings, strict=True)
    ]
    protection = f"armour {', '.join(armour)}"
    protection += f"; wings {', '.join(reversed(wings))}" if craft.wings[0].full else ""
    return protection, parts + counted(craft, lift_tallies(flyable_sheet(aircraft), craft))


def record_sheet(craft: Craft, title: str, aircraft: Aircraft) -> list[str]:
    protection, parts = damage_text(craft, aircraft)
    parts += counted(craft, store_tallies(flyable_sheet(aircraft), craft))
    if is_full(craft) and craft.electronics.full_missiles:
        parts.append(f"missiles left {craft.electronics.missiles}")
    return [
        ", ".join([title, *troubles(craft)]),
        f"  at {craft.x:z.1f} east, {craft.y:z.1f} north, {craft.altitude:.2f} up; "
        f"heading {craft.heading * STEP}°, {craft.speed} mph, {attitude(craft)}",
        f"  handling {craft.handling} of {handling_class(craft)}; {protection}",
        f"  {', '.join(parts)}",
    ]


def phase_title(fight: Any) -> str:
    """Names the phase that was played last."""
    if fight.steps == 0:
        return "Start"
    turn, phase = divmod(fight.turn * PHASES + fight.phase - 1, PHASES)
    return f"Turn {turn}, phase {phase + 1}"


def commentator_of(briefing: AeroduelBriefing, fight: Any) -> Commentator:
    structures = numbered([each.name for each in briefing.scenario.structures])
    return Commentator(
        briefing.names, briefing.aircraft_in(fight), modifier_names(fight), structures
    )


def describe_events(briefing: AeroduelBriefing, fight: Any) -> str:
    remarks = commentator_of(briefing, fight).remarks(logged(fight))
    return dice_log(phase_title(fight), remarks, briefing.names)


def describe_phase(briefing: AeroduelBriefing, fight: Any) -> str:
    lines = []
    for side, craft, aircraft in zip(
        briefing.names, fight.craft, briefing.aircraft_in(fight), strict=False
    ):
        lines += record_sheet(craft, f"{side} ({aircraft.name})", aircraft)
    for each in objectives(briefing, fight) if briefing.is_mission else ():
        lines.append(f"{each.side}: {each.text} ({each.done} of {each.needed})")
    return describe_events(briefing, fight) + "\n".join([*lines, ""])
