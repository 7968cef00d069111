"""Direct fire: choosing the weapons, rolling to hit, and applying the hits."""

import numpy as np

from ...core.dice import odds_on_two_dice, roll
from ...core.events import note, note_roll
from ...core.jit import rule
from .armour import resists_fire, soak
from .burning import add_heat
from .charts import band
from .control import threaten
from .crew import is_flying
from .damage import damage_layer, penetrate, take_stock
from .geometry import offset, own_frame
from .records import Craft, Fight, Weapon
from .targeting import (
    bears,
    best_roll_needed,
    can_fire,
    has_firing_action,
    is_exposed,
    modifiers,
    roll_needed,
    turret_in_view,
)
from .terms import Aim, Face, Fire, Hazard, Layer, Note, Order
from .weapons import average_damage, count_ammunition, list_batteries
from .wings import damage_wing, lowest_wing_die

# By Fire: what it aims at, and the highest roll to hit that it accepts. A hopeless shot still
# builds up sustained fire.
AIMS = np.array([Aim.BODY] * 4 + [Aim.WING, Aim.PROPELLER, Aim.TAIL, Aim.TURRET])
WORST_ROLL = np.array([0, 7, 9, 999, 12, 12, 12, 12])
ALL_FIRE_ORDERS = (1 << len(Fire)) - 1

# The damage that adds each point to a hit's hazard (p. 24), for light and heavy aircraft.
HAZARD_DAMAGE = np.array([[1, 6, 10], [13, 13, 22]])


@rule
def legal_fire(craft: Craft, stalls: bool) -> int:
    return 1 << Fire.HOLD | ALL_FIRE_ORDERS * can_fire(craft, stalls)


@rule
def is_ready(firer: Craft, weapon: Weapon) -> bool:
    return not weapon.has_fired and bears(firer, weapon)


@rule
def best_link(fight: Fight, firer: Craft, member: int, worst_roll: int) -> int:
    """The link that promises most damage, of those that the order allows to fire; or -1."""
    target = fight.craft[firer.target]
    best, most = -1, -1.0
    for link in range(firer.design.weapon_count):
        if firer.weapons[link].link != link:
            continue
        acceptable, damage = False, 0.0
        for index in range(link, firer.design.weapon_count):
            weapon = firer.weapons[index]
            if weapon.link == link and is_ready(firer, weapon):
                added = modifiers(firer, member, weapon, target, firer.aim)
                needed = roll_needed(weapon, added)
                acceptable = acceptable or needed <= worst_roll
                damage += odds_on_two_dice(needed) * average_damage(weapon)
        if acceptable and damage > most:
            best, most = link, damage
    return best


@rule
def shoot(fight: Fight, firer: Craft, member: int, index: int) -> None:
    weapon, target = firer.weapons[index], fight.craft[firer.target]
    added = modifiers(firer, member, weapon, target, firer.aim)
    for _ in range(weapon.salvo):
        if fight.log.on:
            for place in range(len(added)):
                if added[place] != 0:
                    note(fight.log, Note.MODIFIER, firer.seat, place, added[place])
        rolled = roll(fight.dice, 2)
        hit = 1 if rolled >= roll_needed(weapon, added) else 0
        note_roll(fight.log, Note.SHOT, firer.seat, index, target.seat, weapon.to_hit, rolled, hit)
        weapon.hits += hit

    weapon.has_fired = True
    if weapon.power_per_shot > 0:
        firer.power_units -= weapon.power_per_shot
    else:
        weapon.shots -= 1
    if weapon.power_per_shot > 0 or weapon.shots == 0:
        list_batteries(firer)
    lengthwise = firer.sighting.arc <= Face.BACK
    threaten(firer, Hazard.RECOIL, weapon.recoil if lengthwise else weapon.side_recoil)


@rule
def attack(fight: Fight, firer: Craft) -> bool:
    """Each crew member with a firing action fires one link. Return whether anyone did."""
    order, target = firer.orders[Order.FIRE], fight.craft[firer.target]
    if not can_fire(firer, firer.stalled) or not is_flying(target):
        return False
    firer.aim = AIMS[order]
    hopeless = best_roll_needed(firer, target, firer.aim) > WORST_ROLL[order]
    if hopeless or not is_exposed(target, firer.aim, firer.sighting.face):
        return False

    fired = False
    for member in range(firer.design.crew_count):
        if not has_firing_action(firer, member):
            continue
        link = best_link(fight, firer, member, WORST_ROLL[order])
        if link < 0:
            continue
        for index in range(link, firer.design.weapon_count):
            weapon = firer.weapons[index]
            if weapon.link == link and is_ready(firer, weapon):
                shoot(fight, firer, member, index)
                firer.acted |= 1 << member
                fired = True
    if fired:
        count_ammunition(firer)
    return fired


@rule
def roll_damage(fight: Fight, weapon: Weapon, target: Craft) -> tuple[int, int, int]:
    """The damage, the metal that the dice strip, and the points that they would take off a wing."""
    damage, stripped, wing_points = weapon.bonus, 0, 0
    for _ in range(weapon.dice):
        die = roll(fight.dice, 1)
        damage += die
        stripped += 1 if die >= weapon.strips_on else 0
        wing_points += 1 if die >= lowest_wing_die(target, weapon.strips_on) else 0
    return max(0, damage), stripped, wing_points


@rule
def strike(fight: Fight, firer: Craft, index: int, turret: int) -> int:
    """Apply one hit, and return its damage. What a part cannot absorb is lost."""
    weapon, target = firer.weapons[index], fight.craft[firer.target]
    aim, face, laser = firer.aim, firer.sighting.face, weapon.power_per_shot > 0
    damage, stripped, wing_points = roll_damage(fight, weapon, target)
    if aim == Aim.WING:
        damage = wing_points
        face = Face.RIGHT if own_frame(target, offset(target, firer))[1] >= 0 else Face.LEFT
    elif aim == Aim.TAIL:
        face = Face.BACK
    elif aim == Aim.TURRET:  # it is shielded by the armour that it sits on
        face = Face.TOP if turret == Layer.TOP_TURRET else Face.UNDER
    note_roll(fight.log, Note.HIT, firer.seat, index, aim, face, damage, 0)

    if aim == Aim.WING:
        damage_wing(fight, target, face - Face.RIGHT, damage, stripped)
    elif aim == Aim.PROPELLER:
        damage_layer(fight, target, Layer.PROPELLERS, damage, weapon.incendiary, False)
    else:
        armour = target.armour[face]
        through = soak(armour, damage, stripped, laser)
        if through > 0 or not resists_fire(armour, laser):
            add_heat(target, weapon.heat, weapon.burn_turns)
        if aim == Aim.BODY:
            penetrate(fight, target, face, through, weapon.incendiary, False)
        elif aim == Aim.TURRET:
            damage_layer(fight, target, turret, through, weapon.incendiary, False)
    return damage


@rule
def apply_hits(fight: Fight, firer: Craft) -> None:
    """Each weapon that hit is a hazard of its own."""
    target = fight.craft[firer.target]
    turret = turret_in_view(target, firer.sighting.face) if firer.aim == Aim.TURRET else -1
    struck = False
    for index in range(firer.design.weapon_count):
        weapon = firer.weapons[index]
        if weapon.hits > 0:
            damage = 0
            for _ in range(weapon.hits):
                damage += strike(fight, firer, index, turret)
            hazard = band(HAZARD_DAMAGE[1 if target.design.heavy else 0], damage)
            threaten(target, Hazard.ENEMY_FIRE, hazard)
            weapon.hits, struck = 0, True
    if struck:
        take_stock(fight, target, True)
