"""Radar-guided missiles, and the ways to defeat them (pp. 30-31 and 33)."""

import math

from ....core.dice import roll
from ....core.events import note, note_roll
from ....core.jit import rule
from ....core.seams import seam
from ...common import NOBODY, is_flying
from ..damage import blast, ram, roll_ram_damage, take_stock
from ..geometry import COSINE, SINE, SLACK, Vector, arc_of, dot, minus, nearest_point
from ..gunnery import spend_shot
from ..hits import shake
from ..records import FACES, Craft, Fight
from ..targeting import LOWEST_HIT, RANGE_STEP, SPEED_MODIFIERS, attitude_modifier, range_modifier
from ..terms import PHASES, Aim, Check, Face, News, Note
from ..weapons import aiming_bonuses, count_ammunition, count_missiles, is_loaded, list_batteries
from .records import MAX_CHAFF, MAX_MISSILES, Cloud, Missile, Rack

SLIPSTREAM = 100  # mph above which a missile must be launched forward
SHORT_RANGE = 24  # inches
CONTACT, PROXIMITY = 0.5, 1.0  # inches
CHAFF_RADIUS, CHAFF_ASTERN = 0.5, 1.0
SHARPEST_TURN = math.sqrt(0.5)  # the sine and cosine of 45 degrees
JAMMED_ON = 4  # or less
RAM_MARGIN, RAM_SHARE = 2, 5
BURST = 5  # the lowest die that strips metal
MISSILE_SIZE = -10  # to hit one


@rule
def place_of(craft: Craft) -> Vector:
    return craft.x, craft.y, craft.altitude


@rule
def missile_place(missile: Missile) -> Vector:
    return missile.x, missile.y, missile.altitude


@rule
def cloud_place(cloud: Cloud) -> Vector:
    return cloud.x, cloud.y, cloud.altitude


@rule
def rack_of(fight: Fight, missile: Missile) -> Rack:
    return fight.craft[missile.owner].electronics.racks[missile.rack]


@rule
def ready_rack(fight: Fight, craft: Craft) -> int:
    """A rack that can launch at the target now, or NOBODY."""
    arc, target = craft.sighting.arc, fight.craft[craft.target]
    if craft.sighting.hidden or target.electronics.radarproof or not is_flying(target):
        return NOBODY
    if (craft.speed > SLIPSTREAM and arc != Face.FRONT) or fight.ordnance.in_flight == MAX_MISSILES:
        return NOBODY
    for index in range(craft.electronics.rack_count):
        rack = craft.electronics.racks[index]
        if rack.shots > 0 and rack.arcs >> arc & 1 and craft.parts[rack.part].points > 0:
            return index
    return NOBODY


@rule
def launch(fight: Fight, craft: Craft, index: int) -> None:
    ordnance, rack, seen = fight.ordnance, craft.electronics.racks[index], craft.sighting
    place = 0
    while ordnance.missiles[place].phases_left > 0:
        place += 1
    missile = ordnance.missiles[place]
    missile.number, missile.phases_left = ordnance.launched, rack.turns * PHASES
    ordnance.launched, ordnance.in_flight = ordnance.launched + 1, ordnance.in_flight + 1
    missile.owner, missile.rack = craft.seat, index
    missile.target, missile.locked = craft.target, True
    missile.x, missile.y, missile.altitude = place_of(craft)
    missile.east, missile.north = SINE[craft.heading], COSINE[craft.heading]
    missile.boost, missile.boost_phases = craft.speed, PHASES
    missile.short_range = -int(max(0.0, SHORT_RANGE - seen.distance) / RANGE_STEP + SLACK)
    rack.shots -= 1
    count_missiles(craft)


@rule
def drop_chaff(fight: Fight, craft: Craft) -> None:
    ordnance = fight.ordnance
    chaff = ordnance.chaff[ordnance.chaff_dropped % MAX_CHAFF]
    chaff.x = craft.x - CHAFF_ASTERN * SINE[craft.heading]
    chaff.y = craft.y - CHAFF_ASTERN * COSINE[craft.heading]
    chaff.altitude, chaff.radius, chaff.until = craft.altitude, CHAFF_RADIUS, fight.turn + 1
    ordnance.chaff_dropped += 1
    craft.electronics.chaff -= 1


@rule
def is_behind_chaff(fight: Fight, start: Vector, end: Vector) -> bool:
    for index in range(min(fight.ordnance.chaff_dropped, MAX_CHAFF)):
        chaff = fight.ordnance.chaff[index]
        nearest = nearest_point(minus(start, cloud_place(chaff)), minus(end, cloud_place(chaff)))
        if chaff.until >= fight.turn and dot(nearest, nearest) <= chaff.radius**2:
            return True
    return False


@rule
def spend(fight: Fight, missile: Missile) -> None:
    missile.phases_left, missile.locked = 0, False
    fight.ordnance.in_flight -= 1


@rule
def steer(missile: Missile, toward: Vector, climb: float) -> None:
    """Up to 45 degrees a phase, and so many inches up or down."""
    flat = math.sqrt(toward[0] ** 2 + toward[1] ** 2)
    ahead = toward[0] * missile.east + toward[1] * missile.north
    right = toward[0] * missile.north - toward[1] * missile.east
    if ahead >= flat * SHARPEST_TURN and flat > 0:
        missile.east, missile.north = toward[0] / flat, toward[1] / flat
    else:
        side, east, north = 1.0 if right >= 0 else -1.0, missile.east, missile.north
        missile.east = (east + side * north) * SHARPEST_TURN
        missile.north = (north - side * east) * SHARPEST_TURN
    missile.altitude += min(max(toward[2], -climb), climb)


@rule
def detonate(fight: Fight, missile: Missile, speed: int, face: int) -> None:
    """Its one attack. A good enough roll rams the target as well."""
    rack, target, owner = rack_of(fight, missile), fight.craft[missile.target], missile.owner
    spend(fight, missile)
    if target.electronics.jammer and not target.plant_destroyed:
        rolled = roll(fight.dice, 1)
        jammed = 1 if rolled <= JAMMED_ON else 0
        note_roll(fight.log, Note.CHECK, target.seat, Check.JAMMING, 0, 0, rolled, jammed)
        if jammed:
            return
    modifier = missile.short_range + target.design.size_modifier[Aim.BODY * FACES + face]
    grounded = target.altitude == 0
    to_hit = rack.to_hit_ground if grounded else rack.to_hit
    if not rack.proximity_fuse:  # in the air, a third of the usual penalty, rounded up
        penalty = SPEED_MODIFIERS[min(target.speed >> (face <= Face.BACK), 80)]
        modifier += penalty if grounded else penalty // 3
    rolled = roll(fight.dice, 2)
    margin = rolled + modifier - to_hit if rolled >= LOWEST_HIT else -1
    result = 0 if margin < 0 else 2 if margin >= RAM_MARGIN and not rack.proximity_fuse else 1
    note_roll(fight.log, Note.CHECK, owner, Check.MISSILE, modifier, to_hit, rolled, result)
    if result == 0:
        return
    damage = blast(fight, target, face, rack.dice, rack.bonus, BURST)
    if result == 2:
        closing = target.speed * (1 if face == Face.FRONT else -1 if face == Face.BACK else 0)
        rammed = roll_ram_damage(fight, abs(speed + closing)) // RAM_SHARE
        ram(fight, target, face, rammed)
        damage += rammed
    shake(target, damage)
    take_stock(fight, target, True)


@seam()
def fly_missile(fight: Fight, missile: Missile) -> None:
    """It moves after the aircraft, toward where its target now is."""
    rack, target = rack_of(fight, missile), fight.craft[missile.target]
    start = missile_place(missile)
    if missile.locked and (
        not is_flying(target) or is_behind_chaff(fight, start, place_of(target))
    ):
        missile.locked = False
        note(fight.log, Note.NEWS, missile.owner, News.LOCK_LOST, 0)
    if missile.locked:
        steer(missile, minus(place_of(target), start), rack.climb)
    speed = rack.speed + (missile.boost if missile.boost_phases > 0 else 0)
    missile.x += missile.east * speed / 50
    missile.y += missile.north * speed / 50
    missile.boost_phases, missile.phases_left = missile.boost_phases - 1, missile.phases_left - 1

    from_target = minus(start, place_of(target))
    level = from_target[0], from_target[1], missile.altitude - target.altitude
    nearest = nearest_point(level, minus(missile_place(missile), place_of(target)))
    if (
        missile.locked
        and dot(nearest, nearest) <= (PROXIMITY if rack.proximity_fuse else CONTACT) ** 2
    ):
        detonate(fight, missile, speed, arc_of(target, from_target))
    elif missile.phases_left == 0 or missile.altitude < 0:
        spend(fight, missile)


@rule
def interceptor(craft: Craft, missile: Missile) -> int:
    """A weapon that can fire at the missile now, or NOBODY."""
    toward = minus(missile_place(missile), place_of(craft))
    arc = arc_of(craft, toward)
    for index in range(craft.design.weapon_count):
        weapon = craft.weapons[index]
        in_arc = weapon.arcs >> arc & 1 == 1 and dot(toward, toward) <= weapon.reach**2
        if in_arc and not weapon.has_fired and is_loaded(craft, weapon):
            return index
    return NOBODY


@rule
def shoot_missile(fight: Fight, craft: Craft, member: int, missile: Missile, index: int) -> None:
    """Any hit destroys it, and its speed is already in its size."""
    weapon = craft.weapons[index]
    east, north, up = minus(missile_place(missile), place_of(craft))
    gunner, computer, _ = aiming_bonuses(craft, member, weapon)
    quarry = NOBODY - 1 - missile.number  # in place of a seat
    weapon.sustained_fire *= weapon.target == quarry
    modifier = MISSILE_SIZE + range_modifier(math.sqrt(east * east + north * north), abs(up))
    modifier += gunner + computer + weapon.sustained_fire + attitude_modifier(craft)
    modifier += craft.crash_fire_modifier - craft.jolt
    rolled = roll(fight.dice, 2)
    hit = 1 if rolled >= max(weapon.to_hit - modifier, LOWEST_HIT) else 0
    note_roll(
        fight.log, Note.CHECK, craft.seat, Check.INTERCEPTION, modifier, weapon.to_hit, rolled, hit
    )
    weapon.target = quarry
    spend_shot(craft, weapon)
    count_ammunition(craft)
    list_batteries(craft)
    if hit:
        spend(fight, missile)
