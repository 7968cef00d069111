"""The sequence of play."""

from ...core.dice import roll
from ...core.jit import inlined, rule
from .burning import burn, check_ignition
from .climbing import legal_pitches
from .collisions import check_crowding, collide, paths_cross, threaten_crowding
from .control import best_handling, face_hazards, recover_handling, threaten
from .crew import check_gloc, is_flying
from .damage import take_stock
from .engine import nurse_engine
from .gunnery import apply_hits, attack, legal_fire
from .maneuvers import legal_maneuvers
from .movement import move
from .records import Craft, Fight
from .speed import energy_of, is_too_slow, legal_throttles, speed_owed
from .targeting import sight_each_other
from .terms import PHASES, Fire, Hazard, Order, Pitch
from .weapons import keep_sights


@rule
def roll_reflexes(fight: Fight, craft: Craft) -> None:
    """Once a fight: 5 adds 1 to the handling class, and 6 or more adds 2."""
    craft.reflex_bonus = min(max(roll(fight.dice, 1) + craft.pilot_skill - 4, 0), 2)
    craft.handling = best_handling(craft)


@rule
def list_legal_orders(craft: Craft, phase: int) -> None:
    """Each part's choices, supposing that the other parts are left at 0."""
    energy = energy_of(craft)
    craft.legal[Order.THROTTLE] = legal_throttles(craft, phase, energy)
    craft.legal[Order.PITCH] = legal_pitches(craft, energy) if phase == 0 else 1 << Pitch.LEVEL
    craft.legal[Order.MANEUVER] = legal_maneuvers(craft, phase, energy)
    craft.legal[Order.FIRE] = legal_fire(craft, is_too_slow(energy, craft.bank))


@inlined
def move_all(fight: Fight) -> None:
    for seat in range(len(fight.craft)):
        fight.craft[seat].shot_away_before = fight.craft[seat].shot_away
        if is_flying(fight.craft[seat]):
            move(fight, fight.craft[seat])
    craft, other = fight.craft[0], fight.craft[1]
    sight_each_other(craft, other)
    if is_flying(craft) and is_flying(other):
        if paths_cross(craft, other):
            collide(fight, craft, other)
        check_crowding(craft)
        check_crowding(other)


@inlined
def fire_all(fight: Fight) -> None:
    """Fire is simultaneous: every attack is rolled before any damage is done."""
    fired = False
    for seat in range(len(fight.craft)):
        craft = fight.craft[seat]
        if craft.orders[Order.FIRE] != Fire.HOLD and is_flying(craft) and attack(fight, craft):
            fired = True
    if fired:
        for seat in range(len(fight.craft)):
            apply_hits(fight, fight.craft[seat])


@rule
def face_all_hazards(fight: Fight) -> None:
    for seat in range(len(fight.craft)):
        if fight.craft[seat].threat_count > 0:
            face_hazards(fight, fight.craft[seat])


@rule
def end_turn(fight: Fight, craft: Craft) -> None:
    if craft.design.gas_engine and craft.engine_running:
        nurse_engine(fight, craft)
        if not craft.engine_running:
            take_stock(fight, craft, craft.shot_away > 0)
    check_ignition(fight, craft)
    if craft.burning:
        burn(fight, craft)
        face_hazards(fight, craft)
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
    if not craft.propelled:
        threaten(craft, Hazard.NO_PROPELLER, 1)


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
    for seat in range(len(fight.craft)):
        craft = fight.craft[seat]
        if fight.phase == 0 and is_flying(craft):
            end_turn(fight, craft)
            start_turn(craft)
        craft.has_maneuvered, craft.jolt = False, 0
    if fight.phase == 0:
        fight.turn += 1
        face_all_hazards(fight)
    for seat in range(len(fight.craft)):
        list_legal_orders(fight.craft[seat], fight.phase)
