"""Direct fire: choosing the weapons, rolling to hit, and applying the hits."""

import numpy as np

from ...core.dice import odds_on_two_dice, roll
from ...core.events import note, note_roll
from ...core.jit import rule
from .armour import resists_fire, soak
from .burning import add_heat
from .charts import band
from .condition import count_ammunition
from .control import threaten
from .crew import is_flying
from .damage import damage_layer, penetrate, take_stock
from .geometry import offset, own_frame
from .records import Craft, Fight, Weapon
from .targeting import (
    Sighting,
    average_damage,
    bears,
    has_firing_action,
    is_exposed,
    modifiers,
    next_gunner,
    roll_needed,
    sight,
    sustained_fire,
    turret_in_view,
)
from .terms import Aim, Face, Fire, Hazard, Layer, Note, Order
from .wings import damage_wing, lowest_wing_die

# By Fire: what it aims at, and the highest roll to hit that it accepts. A hopeless shot still
# builds up sustained fire.
AIMS = np.array([Aim.BODY] * 4 + [Aim.WING, Aim.PROPELLER, Aim.TAIL, Aim.TURRET])
WORST_ROLL = np.array([0, 7, 9, 999, 12, 12, 12, 12])
ALL_FIRE_ORDERS = (1 << len(Fire)) - 1

# The damage that adds each point to a hit's hazard (p. 24), for light and heavy aircraft.
HAZARD_DAMAGE = np.array([[1, 6, 10], [13, 13, 22]])


@rule
def legal_fire(craft: Craft) -> int:
    armed = craft.condition.ammunition > 0
    return ALL_FIRE_ORDERS if armed and next_gunner(craft) >= 0 else 1 << Fire.HOLD


@rule
def is_ready(fight: Fight, firer: Craft, weapon: Weapon, seen: Sighting) -> bool:
    return weapon.last_fired < fight.turn and bears(firer, weapon, seen)


@rule
def best_link(fight: Fight, firer: Craft, member: int, seen: Sighting, worst_roll: int) -> int:
    """The link that promises most damage, of those that the order allows to fire; or -1."""
    target = fight.craft[firer.target]
    best, most = -1, -1.0
    for link in range(firer.design.weapon_count):
        acceptable, damage = False, 0.0
        for index in range(link, firer.design.weapon_count):
            weapon = firer.weapons[index]
            if weapon.link == link and is_ready(fight, firer, weapon, seen):
                added = modifiers(firer, member, weapon, target, seen, firer.aim, fight.turn)
                needed = roll_needed(weapon, added)
                acceptable = acceptable or needed <= worst_roll
                damage += odds_on_two_dice(needed) * average_damage(weapon)
        if acceptable and damage > most:
            best, most = link, damage
    return best


@rule
def shoot(fight: Fight, firer: Craft, member: int, index: int, seen: Sighting) -> None:
    weapon, target = firer.weapons[index], fight.craft[firer.target]
    added = modifiers(firer, member, weapon, target, seen, firer.aim, fight.turn)
    for _ in range(weapon.salvo):
        if fight.log.on:
            for place in range(len(added)):
                if added[place] != 0:
                    note(fight.log, Note.MODIFIER, firer.seat, place, added[place])
        rolled = roll(fight.dice, 2)
        hit = 1 if rolled >= roll_needed(weapon, added) else 0
        note_roll(fight.log, Note.SHOT, firer.seat, index, target.seat, weapon.to_hit, rolled, hit)
        weapon.hits += hit

    weapon.streak, weapon.last_fired = sustained_fire(weapon, fight.turn) + 1, fight.turn
    if weapon.power_per_shot > 0:
        firer.power_units -= weapon.power_per_shot
    else:
        weapon.shots -= 1
    threaten(firer, Hazard.RECOIL, weapon.recoil if seen.arc <= Face.BACK else weapon.side_recoil)


@rule
def attack(fight: Fight, firer: Craft) -> bool:
    """Each crew member with a firing action fires one link. Return whether anyone did."""
    order, target = firer.orders[Order.FIRE], fight.craft[firer.target]
    if order == Fire.HOLD or next_gunner(firer) < 0 or not is_flying(target):
        return False
    seen = sight(firer, target)
    firer.aim, firer.face_aimed_at = AIMS[order], seen.face
    if not is_exposed(target, firer.aim, seen.face):
        return False

    fired = False
    for member in range(firer.design.crew_count):
        if not has_firing_action(firer, member):
            continue
        link = best_link(fight, firer, member, seen, WORST_ROLL[order])
        for index in range(firer.design.weapon_count):
            weapon = firer.weapons[index]
            if weapon.link == link and is_ready(fight, firer, weapon, seen):
                shoot(fight, firer, member, index, seen)
                firer.crew[member].has_acted = fired = True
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
def strike(fight: Fight, firer: Craft, index: int) -> int:
    """Apply one hit, and return its damage. What a part cannot absorb is lost."""
    weapon, target = firer.weapons[index], fight.craft[firer.target]
    aim, face, laser = firer.aim, firer.face_aimed_at, weapon.power_per_shot > 0
    damage, stripped, wing_points = roll_damage(fight, weapon, target)
    turret = turret_in_view(target, face) if aim == Aim.TURRET else -1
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
    struck = False
    for index in range(firer.design.weapon_count):
        weapon = firer.weapons[index]
        if weapon.hits > 0:
            damage = 0
            for _ in range(weapon.hits):
                damage += strike(fight, firer, index)
            hazard = band(HAZARD_DAMAGE[1 if target.design.heavy else 0], damage)
            threaten(target, Hazard.ENEMY_FIRE, hazard)
            weapon.hits, struck = 0, True
    if struck:
        take_stock(fight, target, True)
