"""Where the advanced rules join the sequence of play."""

from ....core.jit import rule
from ....core.seams import optional, seam
from ...common import NOBODY, is_flying
from ..control import is_powered, threaten
from ..records import Craft, Fight, seat_count
from ..speed import DRAG
from ..terms import PHASES, Crash, Flight, Hazard, Mode, Order, Pitch, Special, Target, Throttle
from ..wings import check_wing
from .carriers import ride
from .envelopes import burn_envelope, has_envelope
from .hovering import BACKWARDS, hover, legal_hover_maneuvers, legal_hover_pitches, spins_round
from .jets import burn_fuel, check_tanks, roll_jet_criticals, try_restarts, viff
from .missiles import fly_missile
from .records import ENEMIES_TRACKED, MAX_MISSILES
from .rotors import check_rotor
from .runways import can_take_off, take_off
from .specials import eject_from_wreck, finish_settings, legal_specials, take_action
from .squadrons import (
    BOOM_HAZARD,
    keep_a_target,
    man_turrets,
    meet_everyone,
    take_target_order,
    watch_traffic,
)
from .styles import STYLES, glides, refit, reset_drag
from .weather import weather_the_turn

GLIDER_SINK = 0.25  # inches a turn
ONLY_NOTHING = 1


@optional(False)
def stand_down(craft: Craft) -> bool:
    """A craft that is out of the fight takes no orders. Return whether it is one."""
    if is_flying(craft):
        return False
    for part in range(len(craft.legal)):
        craft.legal[part] = ONLY_NOTHING
    return True


@optional()
def amend_legal_orders(fight: Fight, craft: Craft) -> None:
    legal, flight, first = craft.legal, craft.systems.flight, fight.phase == 0
    if flight != Flight.WINGS:
        legal[Order.PITCH] = legal_hover_pitches(craft) if first else ONLY_NOTHING
        legal[Order.MANEUVER] = legal_hover_maneuvers(craft, fight.phase)
    if flight == Flight.TAXI and first and can_take_off(craft):
        legal[Order.PITCH] |= 1 << Pitch.SHALLOW_CLIMB
    if Flight.AIRSHIP <= flight <= Flight.ROCKET_PACK:
        legal[Order.THROTTLE] &= ~(1 << Throttle.BRAKE_HARD)
    inert = flight == Flight.CARRIED or flight == Flight.FIXED
    if inert or STYLES[flight].windblown or craft.systems.on_belly:
        legal[Order.THROTTLE] = ONLY_NOTHING
    if craft.sighting.hidden or flight == Flight.CARRIED:
        legal[Order.FIRE] = ONLY_NOTHING
    legal[Order.SPECIAL], legal[Order.TARGET] = legal_specials(fight, craft), ONLY_NOTHING
    for place in range(ENEMIES_TRACKED):
        seat = craft.traffic.enemies[place]
        legal[Order.TARGET] |= (seat != NOBODY and seat != craft.target) << Target.NEAREST + place


@optional(False)
def scan_sky(fight: Fight) -> bool:
    for seat in range(seat_count(fight)):
        craft = fight.craft[seat]
        watch_traffic(fight, craft)
        if is_flying(craft):
            keep_a_target(fight, craft)
        elif not craft.systems.mourned:
            craft.systems.mourned = True
            eject_from_wreck(fight, craft)
    return True


@optional(False)
def move_otherwise(fight: Fight, craft: Craft) -> bool:
    """Move a craft that is not flying on wings, and return whether it is one."""
    systems, special = craft.systems, craft.orders[Order.SPECIAL]
    craft.easing = 0
    if special >= Special.VIFF:
        viff(fight, craft, special)
    systems.braked |= craft.orders[Order.THROTTLE] >= Throttle.BRAKE_5
    if systems.flight == Flight.TAXI and craft.orders[Order.PITCH] != Pitch.LEVEL:
        take_off(fight, craft)
    if systems.unstable and not is_powered(craft) and systems.flight == Flight.WINGS:
        craft.pending_crash = max(craft.pending_crash, Crash.SPIN)  # with no way out (p. 5)
        craft.upset_by_fire = craft.crippled_by_fire
    if systems.glider and glides(craft):
        pitch = craft.orders[Order.PITCH] if fight.phase == 0 else craft.pitch
        craft.altitude -= GLIDER_SINK / PHASES if pitch == Pitch.LEVEL else 0.0
    if systems.flight != Flight.WINGS and systems.flight != Flight.CARRIED:
        hover(fight, craft)
        return True
    return systems.flight == Flight.CARRIED


@optional(False)
def meet_all(fight: Fight) -> bool:
    for seat in range(seat_count(fight)):
        craft = fight.craft[seat]
        craft.systems.just_maneuvered = craft.has_maneuvered
        if is_flying(craft) and craft.systems.flight == Flight.CARRIED:
            ride(fight, craft)
        elif craft.systems.glider and fight.phase == 0 and craft.traded > 0 and glides(craft):
            craft.slowed += DRAG  # or a climb of under an inch would be free
    meet_everyone(fight)
    for seat in range(seat_count(fight)):
        if is_flying(fight.craft[seat]):
            take_target_order(fight, fight.craft[seat])
    return True


@optional()
def use_special(fight: Fight, craft: Craft) -> None:
    if Special.NONE < craft.orders[Order.SPECIAL] < Special.VIFF:
        take_action(fight, craft, craft.orders[Order.SPECIAL])


@optional(False)
def fire_at_will(fight: Fight, craft: Craft) -> bool:
    manned = craft.design.crew_count > 1 and craft.systems.flight != Flight.CARRIED
    return manned and seat_count(fight) > 2 and man_turrets(fight, craft)


@rule
def follow_up_damage(fight: Fight, craft: Craft) -> None:
    while craft.systems.jets_struck:
        roll_jet_criticals(fight, craft)
    check_tanks(fight, craft)
    refit(craft)


@seam()
def fly_ordnance(fight: Fight) -> None:
    for index in range(min(fight.ordnance.launched, MAX_MISSILES)):
        if fight.ordnance.missiles[index].phases_left > 0:
            fly_missile(fight, fight.ordnance.missiles[index])


@optional()
def finish_fire(fight: Fight) -> None:
    """Missiles fly last, so that the guns have had their chance at them."""
    fly_ordnance(fight)
    for seat in range(seat_count(fight)):
        craft = fight.craft[seat]
        if is_flying(craft) and craft.condition.health != craft.systems.health_seen:
            follow_up_damage(fight, craft)
            craft.systems.health_seen = craft.condition.health


@optional()
def end_turn(fight: Fight, craft: Craft) -> None:
    systems = craft.systems
    if craft.burning and has_envelope(craft):
        burn_envelope(fight, craft)
    if systems.jets_shut_down:
        try_restarts(fight, craft)
    burn_fuel(fight, craft)
    finish_settings(fight, craft)
    too_fast = craft.speed - systems.performance[Mode.VERTICAL].top_speed
    if systems.tilt_rotors and systems.converted and too_fast > 0:
        check_wing(fight, craft, 0, too_fast // 5, False)


@rule
def start_own_turn(fight: Fight, craft: Craft) -> None:
    systems, flight = craft.systems, craft.systems.flight
    systems.thrust_vectored, systems.braked, systems.maneuvers = False, False, 0
    if flight != Flight.CARRIED:
        systems.carrier = NOBODY
    if craft.speed == 0 and craft.lift.slip != BACKWARDS:
        craft.lift.slip = 0
    refit(craft)
    reset_drag(craft)
    threaten(craft, Hazard.SONIC_BOOM, BOOM_HAZARD if systems.boomed else 0)
    threaten(craft, Hazard.NO_STABILISER, 4 if spins_round(craft) else 0)
    if craft.lift.rotor_damaged and flight != Flight.TAXI:
        check_rotor(fight, craft, craft.crippled_by_fire)


@optional()
def start_turn(fight: Fight) -> None:
    for seat in range(seat_count(fight)):
        if is_flying(fight.craft[seat]):
            start_own_turn(fight, fight.craft[seat])
    weather_the_turn(fight)
