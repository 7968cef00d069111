"""Translates a record sheet into the record that the engine flies."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..core.errors import InputError
from ..rules.aeroduel import records
from ..rules.aeroduel.condition import survey
from ..rules.aeroduel.records import Craft
from ..rules.aeroduel.terms import Aim, Face, Layer, PartKind
from .design import Aircraft
from .sheet import Arm, Aspects, Plate, Sheet
from .validation import checked_sheet

TURRET_LAYERS = {"top": Layer.TOP_TURRET, "under": Layer.UNDER_TURRET}


class Component(NamedTuple):
    name: str
    kind: PartKind
    layer: Layer
    points: int
    flammable: bool = False


def layer_of(arm: Arm) -> Layer:
    if arm.station is None:
        return Layer.OUTSIDE if "wing" in arm.place else Layer[arm.place.upper()]
    if arm.station.type.family == "turret":
        return TURRET_LAYERS[arm.place]
    return Layer.CARGO if arm.station.type.family == "bay" else Layer.OUTSIDE


def fired(sheet: Sheet) -> list[Arm]:
    return [arm for arm in sheet.weapons if arm.direct_fire]


def components(sheet: Sheet) -> Iterator[Component]:
    """The crew come first, and then the weapons that the engine fires."""
    for member in sheet.crew:
        yield Component(member.name, PartKind.CREW, Layer.COCKPIT, member.points)
    for arm in fired(sheet):
        flammable = arm.type.family == "flamethrower"
        yield Component(arm.name, PartKind.WEAPON, layer_of(arm), arm.type.points, flammable)
    for plant in sheet.engines:
        yield Component(plant.name, PartKind.POWER_PLANT, Layer.POWER_PLANT, plant.points, True)
    for propeller in sheet.propellers:
        yield Component(propeller.name, PartKind.PROPELLER, Layer.PROPELLERS, propeller.points)
    for tank in sheet.tanks:
        if tank.place == "fuselage":
            yield Component(tank.name, PartKind.CARGO, Layer.CARGO, tank.type.points)
    for arm in sheet.weapons:
        if not arm.direct_fire and arm.type.points and layer_of(arm) != Layer.OUTSIDE:
            yield Component(arm.name, PartKind.CARGO, layer_of(arm), arm.type.points)


def obstacles(sheet: Sheet) -> Iterator[str]:
    """Why the engine cannot fly a legal design."""
    if sheet.body.kind not in ("microplane", "airplane") or not sheet.propellers:
        yield "the engine flies only microplanes and airplanes with propellers"
        return
    if sheet.body.sections > 1:
        yield f"it has {2 + 4 * sheet.body.sections} armour locations, and the engine keeps 6"
    for what, count, limit in (
        ("crew", len(sheet.crew), records.MAX_CREW),
        ("weapons", len(fired(sheet)), records.MAX_WEAPONS),
        ("parts with damage points", len(list(components(sheet))), records.MAX_PARTS),
    ):
        if count > limit:
            yield f"it has {count} {what}, and the engine keeps {limit}"
    for link in dict.fromkeys(arm.link for arm in fired(sheet) if arm.link):
        kinds = sorted({arm.type.name for arm in fired(sheet) if arm.link == link})
        if len(kinds) > 1:
            yield f"link {link!r} joins {' and '.join(kinds)}, but only like weapons aim together"


@lru_cache(maxsize=64)
def flyable_sheet(aircraft: Aircraft) -> Sheet:
    sheet = checked_sheet(aircraft)
    if reasons := list(obstacles(sheet)):
        raise InputError(f"{aircraft.name} cannot be flown: {'; '.join(reasons)}")
    return sheet


def part_names(aircraft: Aircraft) -> list[str]:
    return [part.name for part in components(flyable_sheet(aircraft))]


def weapon_names(aircraft: Aircraft) -> list[str]:
    return [arm.name for arm in fired(flyable_sheet(aircraft))]


def build_craft(aircraft: Aircraft) -> Craft:
    """An undamaged aircraft, which still needs a seat, a target, a position and a speed."""
    sheet, craft = flyable_sheet(aircraft), Craft.blank()
    fill_design(craft.design, sheet)
    fill_armour(craft, sheet)
    fill_parts(craft, sheet)
    fill_weapons(craft, sheet)
    craft.engine_running = craft.propelled = True
    craft.handling, craft.pilot_skill = sheet.figures.handling_class, sheet.crew[0].pilot_skill
    survey(craft)
    return craft


def fill_design(design: records.Design, sheet: Sheet) -> None:
    figures, traits, body = sheet.figures, sheet.traits, sheet.body
    design.acceleration, design.handling_class = figures.acceleration, figures.handling_class
    design.top_speed, design.stall_speed = figures.top_speed, figures.stall_speed
    design.weight = figures.weight
    design.safe_braking, design.foils = traits.safe_braking, traits.foils
    design.maneuver_modifier = traits.maneuver_modifier
    design.improved_controls, design.improved_tail = traits.improved_controls, traits.improved_tail
    design.streamlined, design.plant_forward = traits.streamlined, traits.plant_forward
    design.explosive, design.extinguisher = traits.explosive, traits.extinguisher
    design.microplane, design.heavy = body.frame == "microplane", body.heavy
    design.wing_check_modifier = body.wing_check
    design.gas_engine = sheet.engines[0].type.fuel == "gas"
    design.turbocharged = "turbocharger" in sheet.engines[0].options
    for aim in Aim:
        end, side, top = sheet.size_modifiers.get(aim.name.lower(), Aspects(0, 0, 0))
        for face, modifier in enumerate((end, end, side, side, top, top)):
            design.size_modifier[aim * records.FACES + face] = modifier


def fill_plate(armour: records.Armour, plate: Plate) -> None:
    armour.metal, armour.plastic = plate.metal, plate.plastic
    armour.full = plate.metal + plate.plastic
    armour.reflective_metal = plate.reflective_metal
    armour.reflective_plastic = plate.reflective_plastic
    armour.fireproof_plastic = plate.fireproof_plastic


def fill_armour(craft: Craft, sheet: Sheet) -> None:
    for index, face in enumerate(Face.names()):
        fill_plate(craft.armour[index], sheet.armour[face][0])
    for wing in craft.wings:
        wing.points = wing.full = sheet.points["wing"]
        fill_plate(wing.armour, sheet.wing_armour)


def fill_parts(craft: Craft, sheet: Sheet) -> None:
    parts = list(components(sheet))
    craft.design.part_count, craft.design.crew_count = len(parts), len(sheet.crew)
    for part, component in zip(craft.parts, parts, strict=False):
        part.kind, part.layer, part.flammable = component.kind, component.layer, component.flammable
        part.points = part.full = component.points
    for seat, member in zip(craft.crew, sheet.crew, strict=False):
        seat.gunner_skill, seat.computer = member.gunner_skill, member.computer
        seat.gloc_bonus = member.gloc_bonus


def fill_weapons(craft: Craft, sheet: Sheet) -> None:
    arms = fired(sheet)
    links = [arm.link for arm in arms]
    for index, arm in enumerate(arms):
        weapon = craft.weapons[index]
        fill_weapon(weapon, arm)
        weapon.part = len(sheet.crew) + index
        weapon.link = links.index(arm.link) if arm.link else index
    craft.design.weapon_count = len(arms)
    craft.design.full_ammunition = sum(arm.type.shots for arm in arms)
    if any(arm.type.power_per_shot for arm in arms):  # otherwise it would count as ammunition
        craft.power_units = craft.design.full_power_units = sheet.traits.power_units


def fill_weapon(weapon: records.Weapon, arm: Arm) -> None:
    kind = arm.type
    weapon.arcs = sum(1 << Face[arc.upper()] for arc in arm.arcs)
    weapon.shots, weapon.power_per_shot = kind.shots, kind.power_per_shot
    weapon.to_hit, weapon.computer = kind.to_hit - arm.gunner_bonus, arm.computer
    weapon.reach, weapon.salvo = kind.reach, kind.salvo
    weapon.dice, weapon.bonus, weapon.strips_on = kind.dice, kind.bonus, arm.strips_on
    weapon.heat, weapon.burn_turns = kind.heat, kind.burn_turns
    weapon.incendiary = kind.family in ("laser", "flamethrower")
    weapon.recoil, weapon.side_recoil = arm.recoil, arm.side_recoil
