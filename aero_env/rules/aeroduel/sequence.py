"""The sequence of play. The steps that come from `advanced` do nothing in the lean layout."""

from ...core.dice import roll
from ...core.jit import inlined, rule
from ...core.seams import seam
from ..common import fetch_ahead, is_flying
from .advanced import steps as advanced
from .burning import burn, check_ignition
from .climbing import legal_pitches
from .collisions import check_crowding, collide, crowding, paths_cross, threaten_crowding
from .control import best_handling, face_hazards, recover_handling, threaten
from .crew import check_gloc
from .damage import take_stock
from .engine import nurse_engine
from .gunnery import fire_as_ordered, legal_fire
from .hits import apply_hits
from .maneuvers import legal_maneuvers
from .movement import begin_move, move
from .records import Craft, Fight, seat_count
from .sound import SPEED_OF_SOUND, TURBULENT, cross_sound_barrier, meet_sound_barrier
from .speed import energy_of, is_too_slow, legal_throttles, speed_owed
from .targeting import line_up
from .terms import PHASES, Bulk, Hazard, Order, Pitch
from .weapons import keep_sights


@rule
def roll_reflexes(fight: Fight, craft: Craft) -> None:
    """Once a fight: 5 adds 1 to the handling class, and 6 or more adds 2."""
    craft.reflex_bonus = min(max(roll(fight.dice, 1) + craft.pilot_skill - 4, 0), 2)
    craft.handling = best_handling(craft)


@seam()
def list_legal_orders(fight: Fight, craft: Craft) -> None:
    """Each part's choices, supposing that the other parts are left at 0."""
    if advanced.stand_down(craft):
        return
    energy, phase = energy_of(craft), fight.phase
    craft.legal[Order.THROTTLE] = legal_throttles(craft, phase, energy)
    craft.legal[Order.PITCH] = legal_pitches(craft, energy) if phase == 0 else 1 << Pitch.LEVEL
    craft.legal[Order.MANEUVER] = legal_maneuvers(craft, phase, energy)
    craft.legal[Order.FIRE] = legal_fire(craft, is_too_slow(energy, craft.bank))
    advanced.amend_legal_orders(fight, craft)


@seam()
def take_bearings(fight: Fight) -> None:
    """Bring the sightings and the legal orders up to date with aircraft that were just placed."""
    if not advanced.scan_sky(fight):
        craft, other = fight.craft[0], fight.craft[1]
        line_up(craft, other, craft.sighting, other.sighting)
    for seat in range(seat_count(fight)):
        list_legal_orders(fight, fight.craft[seat])


@inlined
def meet(fight: Fight, craft: Craft, other: Craft) -> None:
    line_up(craft, other, craft.sighting, other.sighting)
    if is_flying(craft) and is_flying(other):
        if paths_cross(craft, other):
            collide(fight, craft, other)
        check_crowding(craft, crowding(craft.sighting.distance, craft.sighting.face))
        check_crowding(other, crowding(other.sighting.distance, other.sighting.face))


@seam(inline=True)
def move_craft(fight: Fight, craft: Craft) -> None:
    if not advanced.move_otherwise(fight, craft):
        move(fight, craft)


@seam(inline=True)
def move_all(fight: Fight) -> None:
    for seat in range(seat_count(fight)):
        craft = fight.craft[seat]
        fetch_ahead(fight, craft, 1)
        begin_move(craft)
        if is_flying(craft):
            move_craft(fight, craft)
        if craft.supersonic != (craft.speed >= SPEED_OF_SOUND):
            cross_sound_barrier(craft)
    if not advanced.meet_all(fight):
        meet(fight, fight.craft[0], fight.craft[1])


@seam(inline=True)
def fire_all(fight: Fight) -> None:
    """Fire is simultaneous: every attack is rolled before any damage is done."""
    fired = False
    for seat in range(seat_count(fight)):
        craft = fight.craft[seat]
        fetch_ahead(fight, craft, 2)
        if is_flying(craft):
            advanced.use_special(fight, craft)
            fired |= fire_as_ordered(fight, craft)
            fired |= advanced.fire_at_will(fight, craft)
    if fired:
        for seat in range(seat_count(fight)):
            apply_hits(fight, fight.craft[seat])
    advanced.finish_fire(fight)


@rule
def face_all_hazards(fight: Fight) -> None:
    for seat in range(seat_count(fight)):
        if fight.craft[seat].threat_count > 0:
            face_hazards(fight, fight.craft[seat])


@seam()
def end_turn(fight: Fight, craft: Craft) -> None:
    if craft.design.gas_engine and craft.engine_running:
        nurse_engine(fight, craft)
        if not craft.engine_running:
            take_stock(fight, craft, craft.shot_away > 0)
    check_ignition(fight, craft)
    if craft.burning:
        burn(fight, craft)
        face_hazards(fight, craft)
    if craft.speed > TURBULENT:
        meet_sound_barrier(fight, craft)
    advanced.end_turn(fight, craft)
    owed = speed_owed(craft)
    recover_handling(craft)  # before GLOC, which stuns for the turns to come
    check_gloc(fight, craft)
    craft.speed = max(0, craft.speed - owed)


@rule
def start_turn(craft: Craft) -> None:
    craft.has_changed_speed = False
    craft.slowed = craft.vertical_speed = craft.gloc_degrees = 0
    craft.crash_fire_modifier = craft.ignition = 0
    craft.traded = craft.climb_rate = craft.sunk = 0.0
    if craft.acted or craft.sustained_fire:
        keep_sights(craft)
    craft.acted = 0
    threaten_crowding(craft)
    if not craft.propelled and craft.design.bulk < Bulk.SMALL_AIRSHIP:
        threaten(craft, Hazard.NO_THRUST, 1)


@rule
def play_phase(fight: Fight) -> None:
    """Carry out every aircraft's orders, which must be among those last listed as legal."""
    fight.log.count = 0
    move_all(fight)
    face_all_hazards(fight)
    fire_all(fight)
    face_all_hazards(fight)

    fight.steps += 1
    fight.phase = (fight.phase + 1) % PHASES
    for seat in range(seat_count(fight)):
        craft = fight.craft[seat]
        if fight.phase == 0 and is_flying(craft):
            end_turn(fight, craft)
            start_turn(craft)
        craft.has_maneuvered, craft.jolt = False, 0
    if fight.phase == 0:
        fight.turn += 1
        advanced.start_turn(fight)
        face_all_hazards(fight)
    advanced.scan_sky(fight)
    for seat in range(seat_count(fight)):
        fetch_ahead(fight, fight.craft[seat], 3)
        list_legal_orders(fight, fight.craft[seat])
