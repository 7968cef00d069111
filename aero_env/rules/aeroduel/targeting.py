"""What bears on a target, and the roll that it needs (pp. 31-32)."""

import math
from typing import NamedTuple

from ...core.dice import odds_on_two_dice
from ...core.jit import rule
from .crashes import NO_AIMED_FIRE
from .crew import is_able, wound_penalty
from .damage import intact_parts
from .geometry import SLACK, arc_of, degrees_apart, is_vertical, offset
from .records import FACES, Craft, Weapon
from .terms import Aim, Bank, Face, Layer

POINT_BLANK = 4
RANGE_STEP = 4  # inches for each -1
BEST_SUSTAINED_FIRE = 2
LOWEST_HIT = 3  # a natural 2 always misses


class Sighting(NamedTuple):
    """One aircraft as another sees it."""

    arc: int  # the firer's Face toward the target
    face: int  # the target's Face toward the firer
    distance: float
    range_modifier: int
    speed_modifier: int


class Modifiers(NamedTuple):
    """Everything that is added to a roll to hit."""

    range: int
    speed: int
    target_size: int
    gunner: int
    computer: int
    sustained_fire: int
    attitude: int
    maneuver: int
    loss_of_control: int


@rule
def range_modifier(horizontal: float, vertical: float) -> int:
    if max(horizontal, vertical) + SLACK < 1:
        return POINT_BLANK
    return -int(horizontal / RANGE_STEP + SLACK) - int(vertical / RANGE_STEP + SLACK)


@rule
def speed_modifier(firer: Craft, target: Craft, arc: int, face: int) -> int:
    """From the speed at which the target crosses the sights. Top and under count as sides."""
    relative = abs(target.speed - firer.speed)
    if face <= Face.BACK:
        in_line = arc <= Face.BACK and arc != face  # one is following the other
        crossing = (relative if in_line else target.speed) // 2
    elif arc > Face.BACK and degrees_apart(firer, target) <= 90:
        crossing = relative
    else:
        crossing = target.speed
    return min(max(2 - crossing // 10, -6), 0) + (1 if target.speed == 0 else 0)


@rule
def sight(firer: Craft, target: Craft) -> Sighting:
    east, north, up = offset(firer, target)
    arc, face = arc_of(firer, (east, north, up)), arc_of(target, (-east, -north, -up))
    flat = east * east + north * north
    return Sighting(
        arc,
        face,
        math.sqrt(flat + up * up),
        range_modifier(math.sqrt(flat), abs(up)),
        speed_modifier(firer, target, arc, face),
    )


@rule
def attitude_modifier(craft: Craft) -> int:
    if craft.bank == Bank.LEVEL or is_vertical(craft.pitch):
        return 0
    return -3 if craft.bank == Bank.INVERTED else -1


@rule
def sustained_fire(weapon: Weapon, turn: int) -> int:
    return min(weapon.streak, BEST_SUSTAINED_FIRE) if weapon.last_fired >= turn - 1 else 0


@rule
def modifiers(
    firer: Craft, member: int, weapon: Weapon, target: Craft, seen: Sighting, aim: int, turn: int
) -> Modifiers:
    gunner = firer.crew[member]
    computers_work = firer.condition.power_plant > 0
    return Modifiers(
        seen.range_modifier,
        seen.speed_modifier,
        target.design.size_modifier[aim * FACES + seen.face],
        gunner.gunner_skill - wound_penalty(firer, member),
        max(gunner.computer, weapon.computer) if computers_work else 0,
        sustained_fire(weapon, turn),
        attitude_modifier(firer),
        -firer.jolt,
        firer.crash_fire_modifier,
    )


@rule
def roll_needed(weapon: Weapon, all_modifiers: Modifiers) -> int:
    needed = weapon.to_hit
    for modifier in all_modifiers:
        needed -= modifier
    return max(needed, LOWEST_HIT)


@rule
def bears(firer: Craft, weapon: Weapon, seen: Sighting) -> bool:
    """Whether the weapon has the target in arc and in reach, and something to fire."""
    if not weapon.arcs >> seen.arc & 1 or seen.distance > weapon.reach:
        return False
    if weapon.power_per_shot > 0:
        loaded = firer.engine_running and firer.power_units >= weapon.power_per_shot
    else:
        loaded = weapon.shots > 0
    return loaded and firer.parts[weapon.part].points > 0


@rule
def turret_in_view(target: Craft, face: int) -> int:
    """The Layer of a working turret that shows from this side, or -1."""
    if face != Face.TOP and intact_parts(target, Layer.UNDER_TURRET) > 0:
        return Layer.UNDER_TURRET
    if face != Face.UNDER and intact_parts(target, Layer.TOP_TURRET) > 0:
        return Layer.TOP_TURRET
    return -1


@rule
def is_exposed(target: Craft, aim: int, face: int) -> bool:
    if aim == Aim.PROPELLER:
        return target.propelled
    if aim == Aim.TAIL:
        return not target.tail_lost
    return aim != Aim.TURRET or turret_in_view(target, face) >= 0


@rule
def has_firing_action(craft: Craft, member: int) -> bool:
    return is_able(craft, member) and not craft.crew[member].has_acted


@rule
def next_gunner(craft: Craft) -> int:
    """The first crew member who could fire now, or -1."""
    if not (craft.spinning or craft.stalled or craft.crash_fire_modifier == NO_AIMED_FIRE):
        for member in range(craft.design.crew_count):
            if has_firing_action(craft, member):
                return member
    return -1


@rule
def average_damage(weapon: Weapon) -> float:
    return weapon.salvo * (3.5 * weapon.dice + weapon.bonus)


@rule
def prospects(firer: Craft, target: Craft, seen: Sighting, turn: int) -> tuple[float, float]:
    """The best odds of a hit on the body from here, and the damage to expect from all weapons.

    It does not ask whether this turn's firing actions are spent.
    """
    best = damage = 0.0
    for index in range(firer.design.weapon_count):
        weapon = firer.weapons[index]
        if bears(firer, weapon, seen):
            needed = roll_needed(weapon, modifiers(firer, 0, weapon, target, seen, Aim.BODY, turn))
            odds = odds_on_two_dice(needed)
            best, damage = max(best, odds), damage + odds * average_damage(weapon)
    return best, damage
