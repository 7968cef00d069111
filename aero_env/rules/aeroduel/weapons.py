"""The state of an aircraft's own weapons, whatever they are pointed at."""

from ...core.jit import rule
from ...core.seams import optional, seam
from .crew import is_conscious, wound_penalty
from .records import FACES, Craft, Weapon

BEST_SUSTAINED_FIRE = 2
NO_WEAPON = 99  # to hit


@rule
def is_loaded(craft: Craft, weapon: Weapon) -> bool:
    if craft.parts[weapon.part].points == 0:
        return False
    if weapon.power_per_shot > 0:
        return craft.engine_running and craft.power_units >= weapon.power_per_shot
    return weapon.shots > 0


@rule
def average_damage(weapon: Weapon) -> float:
    return weapon.salvo * (3.5 * weapon.dice + weapon.bonus)


@seam()
def aiming_bonuses(craft: Craft, member: int, weapon: Weapon) -> tuple[int, int, int]:
    """For the gunner, the computer, which goes with the power plant, and sustained fire."""
    gunner = craft.crew[member]
    computer = max(gunner.computer, weapon.computer) if not craft.plant_destroyed else 0
    sustained = weapon.sustained_fire if weapon.target == craft.target else 0
    return gunner.gunner_skill - wound_penalty(craft, member), computer, sustained


@rule
def list_batteries(craft: Craft) -> None:
    for arc in range(FACES):
        battery = craft.batteries[arc]
        battery.to_hit, battery.damage, battery.reach = NO_WEAPON, 0.0, 0.0
    for index in range(craft.design.weapon_count):
        weapon = craft.weapons[index]
        if not is_loaded(craft, weapon):
            continue
        to_hit = NO_WEAPON
        for member in range(craft.design.crew_count):
            if is_conscious(craft, member):
                gunner, computer, sustained = aiming_bonuses(craft, member, weapon)
                to_hit = min(to_hit, weapon.to_hit - gunner - computer - sustained)
        for arc in range(FACES):
            if weapon.arcs >> arc & 1:
                battery = craft.batteries[arc]
                battery.to_hit, battery.reach = (
                    min(battery.to_hit, to_hit),
                    max(battery.reach, weapon.reach),
                )
                battery.damage += average_damage(weapon)


@rule
def lose_sustained_fire(craft: Craft, target: int) -> None:
    """That which it has on one seat."""
    craft.sustained_fire = 0
    for index in range(craft.design.weapon_count):
        weapon = craft.weapons[index]
        weapon.sustained_fire *= weapon.target != target
        craft.sustained_fire = max(craft.sustained_fire, weapon.sustained_fire)
    list_batteries(craft)


@optional()
def count_missiles(craft: Craft) -> None:
    left = 0
    for index in range(craft.electronics.rack_count):
        rack = craft.electronics.racks[index]
        left += rack.shots if craft.parts[rack.part].points > 0 else 0
    craft.electronics.missiles = left


@rule
def count_ammunition(craft: Craft) -> None:
    """Shots and laser power count alike."""
    count_missiles(craft)
    left = craft.power_units
    for index in range(craft.design.weapon_count):
        weapon = craft.weapons[index]
        if craft.parts[weapon.part].points > 0:
            left += weapon.shots
    full = craft.design.full_ammunition + craft.design.full_power_units
    craft.condition.ammunition = left / max(full, 1)


@seam()
def keep_sights(craft: Craft) -> None:
    """As a turn starts, weapons that fired in the last gain sustained fire, and others lose it."""
    craft.sustained_fire, changed = 0, False
    for index in range(craft.design.weapon_count):
        weapon = craft.weapons[index]
        bonus = min(weapon.sustained_fire + 1, BEST_SUSTAINED_FIRE) * weapon.has_fired
        changed |= bonus != weapon.sustained_fire
        weapon.sustained_fire, weapon.has_fired = bonus, False
        craft.sustained_fire = max(craft.sustained_fire, bonus)
    if changed:
        list_batteries(craft)
