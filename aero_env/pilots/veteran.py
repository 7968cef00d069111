"""The veteran looks a moment ahead, and turns its guns and its thickest armour to the enemy."""

from typing import NamedTuple

import numpy as np

from ..core.dice import Dice, between, odds_on_two_dice
from ..core.jit import inlined, rule
from ..rules.aeroduel.geometry import (
    BANK_SIDE,
    COSINE,
    SINE,
    Vector,
    arc_holding,
    tilt,
)
from ..rules.aeroduel.maneuvers import DOUBLING, SPEED_COST, STEPS, bank_after
from ..rules.aeroduel.records import Craft, Fight
from ..rules.aeroduel.speed import speed_owed
from ..rules.aeroduel.targeting import ATTITUDE_MODIFIERS, best_roll_needed
from ..rules.aeroduel.terms import PHASES, Aim, Face, Fire, Maneuver, Order, Pitch, Throttle
from ..scenarios.setup import Setup
from ..spaces.actions import is_legal
from .airmanship import HEADROOM, LOW, clear_orders, steps_home, steps_toward, try_order, turn_order


class Doctrine(NamedTuple):
    """The veteran's habits."""

    cruise: float = 135.0  # mph that it keeps up
    corner_speed: float = 49.3  # mph that it will not turn itself below
    lowest_handling: float = -2.76
    perch: float = 23.0  # inches above the enemy that it wants
    height_slack: float = 2.03  # inches either way that it lets be
    steep_gap: float = 6.11
    climb_speed: float = 60
    lead: float = -0.27  # of the enemy's path to steer for, per inch of range
    foresight: float = 0.969  # phases
    gun_range: float = 31.6  # inches within which arcs matter
    attack: float = 1.57
    attack_spent: float = 0.496
    caution: float = 1.85
    caution_spent: float = 0.1
    steadiness: float = 0.16
    pursuit: float = 0.0359
    bank_in: float = 0.628
    level: float = 0.183
    thrift: float = 0.596
    metal: float = 4.02
    depth_front: float = 20.4
    depth_back: float = 3.23
    depth_side: float = 28.5
    snap: float = 0.552
    propeller: float = 0.0144
    hard_face: float = 0.00985
    sighting_range: float = 56.2
    reserve: float = 0.508
    patience: float = 2.49
    closing: float = -0.144


DOCTRINE = Doctrine(*map(float, Doctrine()))


@inlined
def weakness(craft: Craft, face: int, doctrine: Doctrine) -> float:
    """The share of a kill that a point of damage on this face is worth."""
    armour = craft.armour[face]
    depth = doctrine.depth_side
    if face <= Face.BACK:
        shielded = (face == Face.FRONT) == craft.design.plant_forward
        depth = doctrine.depth_front if shielded else doctrine.depth_back
    return 1 / (depth + armour.plastic + doctrine.metal * armour.metal)


@rule
def keep_energy(craft: Craft, setup: Setup, dice: Dice, phase: int, doctrine: Doctrine) -> None:
    if craft.speed < doctrine.cruise:
        try_order(craft, Order.THROTTLE, Throttle.ACCELERATE_FULL)
    if phase > 0:
        return
    wanted = craft.sighting.up + doctrine.perch + between(dice, -1.0, 1.0) * doctrine.height_slack
    may_climb = craft.speed >= doctrine.climb_speed and craft.altitude < setup.ceiling - HEADROOM
    if craft.altitude < LOW or (wanted > doctrine.height_slack and may_climb):
        pitch = Pitch.CLIMB if wanted > doctrine.steep_gap else Pitch.SHALLOW_CLIMB
        try_order(craft, Order.PITCH, pitch)
    elif wanted < -doctrine.height_slack and craft.altitude > 2 * LOW:
        pitch = Pitch.DIVE if wanted < -doctrine.steep_gap else Pitch.SHALLOW_DIVE
        try_order(craft, Order.PITCH, pitch)


@rule
def choose_maneuver(craft: Craft, enemy: Craft, setup: Setup, doctrine: Doctrine) -> int:
    seen = craft.sighting
    turned = enemy.heading - craft.heading
    course = COSINE[turned], SINE[turned]
    lead = doctrine.lead * seen.distance
    home = steps_home(craft, setup)
    goal = home or steps_toward(seen.ahead + lead * course[0], seen.right + lead * course[1])
    pursuit = doctrine.pursuit * (100 if home else 1)

    soon = doctrine.foresight / 50
    ahead = seen.ahead + soon * (enemy.speed * course[0] - craft.speed)
    right = seen.right + soon * enemy.speed * course[1]
    nearness = max(0.0, 1 - seen.distance / doctrine.gun_range)
    attack = nearness * weakness(enemy, seen.face, doctrine)
    attack *= doctrine.attack if craft.legal[Order.FIRE] > 1 else doctrine.attack_spent
    danger = nearness * max(enemy.batteries[seen.face].damage, 10 * doctrine.snap)
    danger *= doctrine.caution if enemy.legal[Order.FIRE] > 1 else doctrine.caution_spent

    side = 1 if goal > 0 else -1
    gentlest = turn_order(side, 1)
    spare = craft.speed - speed_owed(craft) - (0 if home else doctrine.corner_speed)
    steps = min(
        abs(goal),
        3,
        int((craft.handling - doctrine.lowest_handling) / DOUBLING[craft.bank, gentlest]),
        int(spare / SPEED_COST[craft.bank, gentlest]),
    )
    while steps > 0 and not is_legal(craft, Order.MANEUVER, turn_order(side, steps)):
        steps -= 1

    best, most = 0, -1e9
    for option in range(4 if steps > 0 else 3):
        maneuver = turn_order(side, steps) if option == 3 else option
        if not is_legal(craft, Order.MANEUVER, maneuver):
            continue
        bank, turn = bank_after(craft, maneuver), STEPS[maneuver]
        if bank == 2:
            continue
        poise = doctrine.bank_in * (BANK_SIDE[bank] * side) * min(abs(goal), 2) + doctrine.level * (
            bank == 0
        )
        value = pursuit * (
            abs(turn) + poise - doctrine.thrift * SPEED_COST[craft.bank, maneuver] * 0.2
        )
        if nearness > 0:
            there = (
                ahead * COSINE[turn] + right * SINE[turn],
                right * COSINE[turn] - ahead * SINE[turn],
                seen.up,
            )
            arc = arc_holding(tilt(there, craft.pitch, bank))
            shaken = abs(turn) * DOUBLING[craft.bank, maneuver] - ATTITUDE_MODIFIERS[bank]
            value += attack * craft.batteries[arc].damage * (1 - doctrine.steadiness * shaken)
            value -= danger * weakness(craft, arc, doctrine)
        if value > most:
            best, most = maneuver, value
    return best


@rule
def choose_fire(craft: Craft, enemy: Craft, phase: int, doctrine: Doctrine) -> int:
    seen = craft.sighting
    soft = weakness(enemy, seen.face, doctrine)
    if soft < doctrine.propeller and enemy.propelled:
        at_propeller = odds_on_two_dice(best_roll_needed(craft, enemy, Aim.PROPELLER))
        if at_propeller * doctrine.propeller > soft * odds_on_two_dice(
            best_roll_needed(craft, enemy, Aim.BODY)
        ):
            return Fire.AT_PROPELLER
    last_chance = phase >= doctrine.patience
    if (
        last_chance
        and seen.distance < doctrine.sighting_range
        and craft.condition.ammunition > doctrine.reserve
    ):
        return Fire.AT_ANY_ODDS
    if soft < doctrine.hard_face:
        return Fire.AT_GOOD_ODDS if last_chance else Fire.HOLD
    closure = craft.speed * seen.ahead + enemy.speed * enemy.sighting.ahead
    return (
        Fire.AT_FAIR_ODDS
        if last_chance or closure < doctrine.closing * 100 * seen.distance
        else Fire.AT_GOOD_ODDS
    )


@rule
def fly_veteran(fight: Fight, setup: Setup, craft: Craft, dice: Dice, doctrine: Doctrine) -> None:
    enemy = fight.craft[craft.target]
    clear_orders(craft)
    keep_energy(craft, setup, dice, fight.phase, doctrine)
    if craft.legal[Order.MANEUVER] > 1:
        craft.orders[Order.MANEUVER] = choose_maneuver(craft, enemy, setup, doctrine)
    if craft.legal[Order.FIRE] > 1:
        craft.orders[Order.FIRE] = choose_fire(craft, enemy, fight.phase, doctrine)
