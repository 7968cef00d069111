"""Where a mission's rules join the sequence of play."""

from ....core.seams import extends, replaces, usual
from ...common import NOBODY, is_flying
from ...orders import part_index
from .. import control, damage
from ..advanced import hovering, squadrons
from ..advanced import steps as advanced
from ..advanced.specials import free_hand
from ..advanced.styles import is_ground_unit
from ..climbing import VERTICAL
from ..crew import in_control
from ..records import Craft, Fight, seat_count
from ..terms import Flight, Maneuver, Order, Special
from .bombing import count_dive_turn, move_bay_doors
from .bursts import burn_napalm
from .falling import let_bombs_fall
from .navigation import choose_mark
from .orders import continue_stick, legal_ground_orders, take_ground_action
from .patches import check_patches, raises_dust, smoke_modifier
from .strafing import rake, strafe
from .structures import check_structures
from .terms import MISSION, Ground
from .units import check_kill, drive, legal_bends, lose_tyre, meet_hazard, train_guns, traverse

BEFORE_VIFFS = (1 << Special.VIFF) - 1
ground_part = part_index("ground")
move_usually, feel_usually = usual(hovering.hover), usual(damage.feel_propeller_loss)


@extends(advanced.amend_legal_orders, MISSION)
def amend_legal_orders(fight: Fight, craft: Craft) -> None:
    legal = craft.legal
    legal[ground_part(craft)] = legal_ground_orders(fight, craft)
    if craft.systems.flight == Flight.DRIVE:
        legal[Order.MANEUVER] = legal_bends(craft, fight.phase)
    elif craft.mission.straight_on > 0:
        legal[Order.MANEUVER] = 1 << Maneuver.STRAIGHT
        legal[Order.PITCH] &= ~VERTICAL
        legal[Order.SPECIAL] &= BEFORE_VIFFS


@replaces(hovering.hover, MISSION)
def move_unbanked(fight: Fight, craft: Craft) -> None:
    if craft.systems.flight == Flight.DRIVE:
        drive(fight, craft)
    elif craft.systems.flight == Flight.FIXED:
        craft.speed = 0  # whatever has run into it
    else:
        move_usually(fight, craft)


@replaces(control.face_hazard, MISSION)
def face_hazard(fight: Fight, craft: Craft, difficulty: int, by_fire: bool) -> None:
    if is_ground_unit(craft):
        meet_hazard(fight, craft, difficulty, by_fire)
    else:
        control.roll_for_control(fight, craft, difficulty, by_fire)
    if not in_control(craft):  # it may have recovered by the time that it next fires
        craft.mission.strafing = NOBODY


@replaces(damage.feel_propeller_loss, MISSION)
def feel_propeller_loss(craft: Craft) -> None:
    """A car's tyres are its propellers."""
    if craft.systems.flight == Flight.DRIVE:
        lose_tyre(craft)
    else:
        feel_usually(craft)


@extends(squadrons.meet_everyone, MISSION)
def meet_the_ground(fight: Fight) -> None:
    for seat in range(seat_count(fight)):
        craft = fight.craft[seat]
        fight.mission.smoky |= raises_dust(craft)
        if is_flying(craft) and craft.systems.flight != Flight.FIXED:
            check_structures(fight, craft)
            if craft.altitude == 0:
                check_patches(fight, craft)


@extends(squadrons.sight, MISSION)
def sight_through_smoke(fight: Fight, craft: Craft) -> None:
    if fight.mission.smoky and not craft.sighting.hidden:
        modifier = smoke_modifier(fight, craft, fight.craft[craft.target])
        craft.sighting.visibility_modifier += modifier
        craft.sighted.visibility_modifier += modifier
    if not craft.sighting.hidden:
        train_guns(fight, craft)


@extends(advanced.use_special, MISSION)
def attack_the_ground(fight: Fight, craft: Craft) -> None:
    order, member = craft.orders[ground_part(craft)], free_hand(craft)
    if craft.mission.has_mount and not craft.sighting.hidden:
        traverse(craft)
        train_guns(fight, craft)
    if order != Ground.NONE:
        choose_mark(fight, craft)  # where it is after the move
    strafe(fight, craft, order == Ground.STRAFE)
    if order != Ground.NONE and order != Ground.STRAFE and member != NOBODY:
        craft.acted |= take_ground_action(fight, craft, member, order) << member
    if craft.mission.stick != NOBODY:
        continue_stick(fight, craft)
    craft.mission.straight_on = max(0, craft.mission.straight_on - 1)


@extends(advanced.fly_ordnance, MISSION)
def strike_the_ground(fight: Fight) -> None:
    for seat in range(seat_count(fight)):
        if fight.craft[seat].mission.run.sweeps:
            rake(fight, fight.craft[seat])
    let_bombs_fall(fight)


@extends(advanced.end_turn, MISSION)
def end_turn(fight: Fight, craft: Craft) -> None:
    duty = craft.mission
    if duty.napalmed:
        burn_napalm(fight, craft)
    if 0 < duty.bay_due <= fight.turn:  # a sequel may have cut that turn short
        move_bay_doors(fight, craft)
    if is_ground_unit(craft):
        check_kill(fight, craft)
    count_dive_turn(craft)
    duty.has_traversed, duty.run.guns = False, 0
    for index in range(duty.dropper_count):
        duty.droppers[index].has_fired = False
