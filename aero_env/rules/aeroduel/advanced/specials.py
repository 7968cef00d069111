"""The special orders: when each is legal, and what it does."""

from ....core.dice import roll
from ....core.events import note, note_roll
from ....core.jit import rule
from ...common import NOBODY, Fate
from ..control import is_powered
from ..crew import in_control, lose
from ..records import Craft, Fight
from ..speed import thrust
from ..targeting import can_shoot, has_firing_action
from ..terms import Bank, Check, Flight, Mode, News, Note, Special
from .carriers import LOWERING_TURNS, harness_in_reach, hook_on, let_go
from .jets import legal_viffs, switch_afterburner
from .missiles import drop_chaff, interceptor, launch, ready_rack, shoot_missile
from .styles import change_flight, has_mode, refit

SWEEP_TURNS = 4  # after the one in which it begins
EJECTS_ON = 5


@rule
def may_convert(craft: Craft) -> bool:
    """Into vertical flight it must be slow enough, and out of it fast enough or flat out."""
    systems = craft.systems
    if systems.airborne_flight == Flight.ROCKET_PACK:
        return systems.fuel > 0 and systems.flight == Flight.ROCKET_PACK
    if (
        not has_mode(craft, Mode.VERTICAL)
        or not is_powered(craft)
        or systems.flight == Flight.CARRIED
    ):
        return False
    if systems.flight == Flight.TAXI:
        return craft.speed == 0
    if not in_control(craft) or craft.bank != Bank.LEVEL or craft.lift.slip != 0:
        return False
    stall = systems.performance[Mode.NORMAL].stall_speed + craft.stall_speed_gained
    if systems.converted:
        return craft.speed >= min(stall, systems.performance[Mode.VERTICAL].top_speed)
    return systems.tilt_rotors or craft.speed <= stall + thrust(craft)


@rule
def legal_specials(fight: Fight, craft: Craft) -> int:
    systems = craft.systems
    legal = 1 << Special.NONE | legal_viffs(craft, fight.phase)
    legal |= (in_control(craft) and harness_in_reach(fight, craft) != NOBODY) << Special.HOOK_ON
    if craft.able & ~craft.acted == 0:
        return legal
    shoots = can_shoot(craft, craft.stalled) and systems.flight != Flight.CARRIED
    threatened = craft.traffic.missiles[0] != NOBODY
    launches = shoots and not craft.sighting.hidden and craft.electronics.missiles > 0
    legal |= launches << Special.LAUNCH
    legal |= (craft.electronics.chaff > 0) << Special.CHAFF
    legal |= (shoots and threatened and craft.condition.ammunition > 0) << Special.SHOOT_MISSILE
    lights = has_mode(craft, Mode.AFTERBURNER) and is_powered(craft) and not systems.converted
    legal |= lights << Special.AFTERBURNER
    legal |= may_convert(craft) << Special.CONVERT
    legal |= (has_mode(craft, Mode.VARIED_WINGS) and systems.wings_due == 0) << Special.SWEEP
    moves = systems.retractable and systems.runway_near and systems.flight < Flight.TAXI
    legal |= (moves and systems.gear_due == 0) << Special.GEAR
    held = systems.flight == Flight.CARRIED and systems.drop_due == 0
    legal |= (held or craft.lift.tether > 0) << Special.RELEASE
    doomed = craft.burning or craft.wing_failed or not is_powered(craft)
    return legal | (systems.ejection_seats and doomed) << Special.EJECT


@rule
def free_hand(craft: Craft) -> int:
    """The last crew member with a firing action, so that the pilot keeps one if anyone can."""
    member = craft.design.crew_count - 1
    while member >= 0 and not has_firing_action(craft, member):
        member -= 1
    return member


@rule
def convert(craft: Craft) -> None:
    systems = craft.systems
    systems.converted, systems.afterburning = not systems.converted, False
    if systems.flight <= Flight.ROTOR:
        change_flight(craft, Flight.ROTOR if systems.converted else Flight.WINGS)


@rule
def release(fight: Fight, craft: Craft) -> None:
    if craft.systems.towed:
        let_go(fight, craft)
    elif craft.systems.flight == Flight.CARRIED:
        craft.systems.drop_due = fight.turn + LOWERING_TURNS
    craft.lift.tether = 0.0


@rule
def use_weapon(fight: Fight, craft: Craft, member: int, special: int) -> bool:
    """Like fire, these spend nothing unless they can be done after the move."""
    if not can_shoot(craft, craft.stalled):
        return False
    if special == Special.LAUNCH:
        rack = ready_rack(fight, craft)
        if rack != NOBODY:
            note(fight.log, Note.SPECIAL, craft.seat, special, 0)
            launch(fight, craft, rack)
        return rack != NOBODY
    missile = fight.ordnance.missiles[craft.traffic.missiles[0]]
    weapon = interceptor(craft, missile) if missile.locked else NOBODY
    if weapon != NOBODY:
        shoot_missile(fight, craft, member, missile, weapon)
    return weapon != NOBODY


@rule
def take_action(fight: Fight, craft: Craft, special: int) -> None:
    """The specials that follow the move. All but hooking on are firing actions."""
    systems, member = craft.systems, free_hand(craft)
    if special == Special.HOOK_ON:
        seat = harness_in_reach(fight, craft)
        if seat != NOBODY and not craft.has_maneuvered:
            hook_on(fight, craft, seat)
        return
    if member == NOBODY or (special == Special.CONVERT and not may_convert(craft)):
        return
    if special == Special.LAUNCH or special == Special.SHOOT_MISSILE:
        craft.acted |= use_weapon(fight, craft, member, special) << member
        return
    note(fight.log, Note.SPECIAL, craft.seat, special, 0)
    craft.acted |= 1 << member
    if special == Special.CHAFF:
        drop_chaff(fight, craft)
    elif special == Special.AFTERBURNER:
        switch_afterburner(fight, craft)
    elif special == Special.CONVERT:
        convert(craft)
    elif special == Special.SWEEP:
        systems.wings_due = fight.turn + SWEEP_TURNS
    elif special == Special.GEAR:
        systems.gear_due = fight.turn + 1
    elif special == Special.RELEASE:
        release(fight, craft)
    else:
        lose(fight, craft, Fate.ABANDONED, craft.shot_away > 0)
    refit(craft)


@rule
def finish_settings(fight: Fight, craft: Craft) -> None:
    """At the end of a turn, wings and landing gear that were set moving arrive."""
    systems = craft.systems
    if 0 < systems.wings_due <= fight.turn:
        systems.wings_varied, systems.wings_due = not systems.wings_varied, 0
        craft.design.swept = not craft.design.swept
        note(fight.log, Note.NEWS, craft.seat, News.WINGS_SET, 0)
    if 0 < systems.gear_due <= fight.turn and systems.flight != Flight.TAXI:
        systems.gear_up, systems.gear_due = not systems.gear_up, 0
        note(fight.log, Note.NEWS, craft.seat, News.GEAR_SET, 1 if systems.gear_up else 0)
    elif systems.gear_due <= fight.turn:
        systems.gear_due = 0


@rule
def eject_from_wreck(fight: Fight, craft: Craft) -> None:
    """It saves the crew, and changes no result (p. 25)."""
    if craft.systems.ejection_seats and Fate.WING_LOST <= craft.fate <= Fate.BROKE_UP:
        rolled = roll(fight.dice, 2)
        clear = 1 if rolled >= EJECTS_ON else 0
        note_roll(fight.log, Note.CHECK, craft.seat, Check.EJECTION, 0, EJECTS_ON, rolled, clear)
