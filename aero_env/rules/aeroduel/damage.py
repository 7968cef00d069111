"""How damage works inward through an aircraft (p. 32)."""

import numpy as np

from ...core.dice import pick, roll
from ...core.events import note
from ...core.jit import rule
from .armour import points_of, soak, soak_collision
from .charts import ram_dice
from .condition import survey
from .control import is_powered, lower_handling_class, threaten
from .crew import PILOT, UNHURT, is_conscious, lose
from .engine import roll_critical, stop_engine
from .geometry import opposite
from .records import Craft, Fight
from .terms import Face, Fate, Hazard, Layer, Note, PartKind

ONE_OF_THREE, NOTHING = -1, -2  # the cockpit, power plant or cargo at random; no layer at all


def paths(*fore_and_aft: Layer) -> list[list[int]]:
    """The layers that a hit on each Face passes through."""
    lengthwise: list[int] = [Layer.FRONT, *fore_and_aft, Layer.CARGO, Layer.BACK]
    across = [[face, ONE_OF_THREE, opposite(face), NOTHING, NOTHING] for face in list(Face)[2:]]
    return [lengthwise, lengthwise[::-1], *across]


# With the power plant behind the cockpit, and ahead of it.
PATHS = np.array([paths(Layer.COCKPIT, Layer.POWER_PLANT), paths(Layer.POWER_PLANT, Layer.COCKPIT)])


@rule
def intact_parts(craft: Craft, layer: int) -> int:
    count = 0
    for index in range(craft.design.part_count):
        if craft.parts[index].layer == layer and craft.parts[index].points > 0:
            count += 1
    return count


@rule
def lose_propeller(craft: Craft) -> None:
    threaten(craft, Hazard.PROPELLER_LOST, 4)
    if not craft.propeller_lost:
        craft.propeller_lost = True
        lower_handling_class(craft, 2)
    craft.propelled = intact_parts(craft, Layer.PROPELLERS) > 0


@rule
def damage_part(fight: Fight, craft: Craft, index: int, damage: int, incendiary: bool) -> int:
    """Return what the part does not absorb. It works fully until its last point is gone."""
    part = craft.parts[index]
    taken = min(damage, part.points)
    if taken == 0:
        return damage
    part.points -= taken
    note(fight.log, Note.PART_HIT, craft.seat, index, part.points)
    if part.flammable:
        craft.ignition = max(craft.ignition, 4 if incendiary else 2)
    if index == PILOT and part.points < UNHURT:
        threaten(craft, Hazard.PILOT_HIT, 2)
    elif part.kind == PartKind.PROPELLER and part.points == 0:
        lose_propeller(craft)
    elif part.kind == PartKind.POWER_PLANT:
        if craft.design.gas_engine:
            roll_critical(fight, craft, taken // 5 - 3)
        if part.points == 0:
            stop_engine(fight, craft)
    return damage - taken


@rule
def damage_layer(
    fight: Fight, craft: Craft, layer: int, damage: int, incendiary: bool, shared: bool
) -> int:
    """Return what passes. A shot strikes one part at random; a collision is shared by all."""
    left = intact_parts(craft, layer)
    struck = 1 + pick(fight.dice, left) if left > 1 and not shared else left
    for index in range(craft.design.part_count):
        if craft.parts[index].layer == layer and craft.parts[index].points > 0:
            if shared or left == struck:
                share = (damage + left - 1) // left if shared else damage
                damage += damage_part(fight, craft, index, share, incendiary) - share
            left -= 1
    return damage


@rule
def penetrate(
    fight: Fight, craft: Craft, face: int, damage: int, incendiary: bool, shared: bool
) -> None:
    """Carry what the armour let through across the fuselage, and out by the far side."""
    for layer in PATHS[1 if craft.design.plant_forward else 0, face]:
        if damage == 0:
            return
        if layer == ONE_OF_THREE:
            layer = Layer.COCKPIT + pick(fight.dice, 3)
        damage = damage_layer(fight, craft, layer, damage, incendiary, shared)
    far_side = craft.armour[opposite(face)]
    far_side.plastic -= min(damage, far_side.plastic)


@rule
def roll_ram_damage(fight: Fight, speed: int) -> int:
    dice, bonus = ram_dice(speed)
    return max(0, roll(fight.dice, dice) + bonus)


@rule
def ram(fight: Fight, craft: Craft, face: int, damage: int) -> None:
    if craft.design.microplane:
        damage *= 2
    note(fight.log, Note.IMPACT, craft.seat, face, damage)
    penetrate(fight, craft, face, soak_collision(craft.armour[face], damage), False, True)


@rule
def blast(fight: Fight, craft: Craft, face: int) -> None:
    """One die of damage from an explosion nearby."""
    damage = roll(fight.dice, 1)
    note(fight.log, Note.IMPACT, craft.seat, face, damage)
    stripped = 1 if damage == 6 else 0
    penetrate(fight, craft, face, soak(craft.armour[face], damage, stripped, False), False, False)


@rule
def take_stock(fight: Fight, craft: Craft, by_fire: bool) -> None:
    """Draw the consequences of the damage just done."""
    tail = craft.armour[Face.BACK]
    if tail.full > 0 and points_of(tail) == 0 and not craft.tail_lost:
        craft.tail_lost = True
        lower_handling_class(craft, 2)
        threaten(craft, Hazard.TAIL_LOST, 4)

    anyone_conscious = False
    for member in range(craft.design.crew_count):
        anyone_conscious = anyone_conscious or is_conscious(craft, member)
    if not anyone_conscious:
        lose(fight, craft, Fate.CREW_OUT if by_fire else Fate.COLLIDED, by_fire)

    health = craft.condition.health
    survey(craft)
    if by_fire:
        craft.shot_away += health - craft.condition.health
        whole = is_powered(craft) and is_conscious(craft, PILOT)
        if craft.tail_lost or craft.propeller_lost or not whole:
            craft.crippled_by_fire = True
